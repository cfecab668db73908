## Hi-Q: the board

peg-board = Hi-Q board
peg-aim-centre = Peg solitaire: leave one, in the centre.
peg-aim-hole = Peg solitaire: leave one, at { $hole }.
peg-aim-anywhere = Peg solitaire: leave one, anywhere.
peg-figure-pegs = Pegs left
peg-figure-moves = Moves
peg-todays-puzzle = Today’s puzzle
peg-hole-filled = { $hole }, peg
peg-hole-empty = { $hole }, empty
peg-hole-blank = { $hole }, no hole
peg-mark-stranded = stranded
peg-mark-can-jump = can jump
peg-mark-selected = selected
peg-mark-target = can land here
peg-mark-hint = hint
peg-mark-goal = finish here
peg-mark-solvable = solvable start
peg-mark-package = in the package
peg-mark-catalyst = catalyst
peg-legend = A cracked peg can never jump or be jumped.

## Hi-Q: moving pegs

peg-picked = Picked { $hole }. It can land at { $targets }.
peg-put-back = Put { $hole } back.
peg-pick-first = Pick a peg first.
peg-has-no-jump = The peg at { $hole } has no jump.
peg-cannot-land = The peg at { $from } cannot land at { $to }.
peg-jumped = { $from } jumped over { $over } to { $to }.
peg-undid = Undid { $from } to { $to }.
peg-back-before = Back before jump { $number }.
peg-now-stranded = Now stranded: { $holes }.
peg-count-left =
    { $pegs ->
        [one] { $pegs } peg left.
       *[other] { $pegs } pegs left.
    }

## Hi-Q: changing games

peg-controls = Help and results
peg-play-again = Play again
peg-another-puzzle = Another puzzle
peg-new-game =
    { $pegs ->
        [one] A new game, with { $pegs } peg.
       *[other] A new game, with { $pegs } pegs.
    }
peg-boards = Boards
peg-board-name =
    { $board ->
        [french] French
        [diamond-41] Diamond 41
        [wiegleb] Wiegleb
        [triangle] Triangle
       *[english] English
    }
peg-board-title =
    { $board ->
        [french] French board
        [diamond-41] Diamond board
        [wiegleb] Wiegleb’s board
        [triangle] Triangle
       *[english] English board
    }
peg-own-board = Your own board
peg-hole-count =
    { $holes ->
        [one] { $holes } hole
       *[other] { $holes } holes
    }
peg-classic-starts = Classic starts
peg-puzzles = Puzzles
peg-making-puzzle = Making the puzzle…
peg-puzzles-note = Each can be played down to one peg in the centre. Harder ones forgive fewer first jumps.
peg-grade =
    { $grade ->
        [1] Easy
        [2] Medium
       *[3] Hard
    }
peg-count =
    { $pegs ->
        [one] { $pegs } peg
       *[other] { $pegs } pegs
    }
peg-best-left =
    { $pegs ->
        [one] Best: { $pegs } peg left
       *[other] Best: { $pegs } pegs left
    }
peg-share-position = This position
peg-share-start = The start

## Hi-Q: the coach

peg-coach-possible = Perfect is still on
peg-coach-close = Close to perfect
peg-coach-lost = Perfect has gone
peg-coach-imperfect = No perfect finish
peg-coach-slipped = The best has gone
peg-coach-unsure = Not sure yet
peg-can-be-done = It can be done
peg-cannot-be-done = It can’t be done
peg-best-reachable =
    { $pegs ->
        [one] You can get down to { $pegs } peg.
       *[other] You can get down to { $pegs } pegs.
    }
peg-best-proven =
    { $pegs ->
        [one] The best is { $pegs } peg, proven.
       *[other] The best is { $pegs } pegs, proven.
    }
peg-best-found =
    { $pegs ->
        [one] The best found so far is { $pegs } peg.
       *[other] The best found so far is { $pegs } pegs.
    }
peg-one-off-centre = 1 peg, but not in the centre.
peg-one-off-hole = 1 peg, but not at { $hole }.
peg-no-table = The coach’s table is missing or damaged, so quick answers are unavailable. It will be slower.
peg-jump-cost =
    { $pegs ->
        [1] That jump cost a peg.
       *[other] That jump cost { $pegs } pegs.
    }
peg-jump-cost-finish = That jump cost the best finish.
peg-hint = Hint: jump from { $from } to { $to }.

## Hi-Q: results

peg-nothing-to-play = Nothing to play
peg-lone-peg = One peg alone has nothing to jump over.
peg-no-first-jump = A jump needs two pegs and then an empty hole, in a line.
peg-perfect = Perfect!
peg-so-close = So close!
peg-no-jumps-left = No jumps left.
peg-summary =
    { $pegs ->
        [one] { $moves ->
            [one] Down to { $pegs } peg in { $moves } move.
           *[other] Down to { $pegs } peg in { $moves } moves.
        }
       *[other] { $moves ->
            [one] Down to { $pegs } pegs in { $moves } move.
           *[other] Down to { $pegs } pegs in { $moves } moves.
        }
    }
peg-record-set = Your best on this board!
peg-record-perfect =
    { $moves ->
        [one] Best: perfect in { $moves } move
       *[other] Best: perfect in { $moves } moves
    }
peg-record-with-help = Best: perfect in { $moves } moves, with help
peg-perfect-in = Perfect in { $time }
peg-perfect-with-help = Perfect in { $time }, with help
peg-left-in =
    { $pegs ->
        [one] { $pegs } peg left in { $time }
       *[other] { $pegs } pegs left in { $time }
    }
peg-left-with-help =
    { $pegs ->
        [one] { $pegs } peg left in { $time }, with help
       *[other] { $pegs } pegs left in { $time }, with help
    }
peg-day-done = You have finished this day’s puzzle.
peg-your-jumps = Your jumps
peg-listed = { $number }. { $jump }
peg-listed-costly =
    { $pegs ->
        [1] { $number }. { $jump } cost a peg
       *[other] { $number }. { $jump } cost { $pegs } pegs
    }
peg-listed-cost-finish = { $number }. { $jump } cost the best finish
peg-list-title =
    { $start ->
        [cross] cross board
        [plus] plus board
        [fireplace] fireplace board
        [pyramid] pyramid board
        [arrow] arrow board
        [diamond] diamond board
       *[standard] standard board
    }
peg-attempts = Pegs left in recent attempts
peg-attempts-aloud = Pegs left in recent attempts, oldest first: { $counts }

## Hi-Q: help

peg-rule-jump = A peg jumps over a neighbour, along a row or column, into an empty hole. The jumped peg is removed. On the triangle, pegs jump along all three sides’ directions.
peg-rule-move = Drag a peg, or press it and then a hole. Pegs with a bright ring can jump.
peg-rule-aim = Leave as few pegs as you can. One peg is perfect, and where a hole has a brass ring it must finish there.
peg-rule-moves = A chain of jumps by one peg counts as one move. The standard game can be done in 18 moves, and no fewer.
peg-rule-par = Par is the fewest moves that make a perfect finish. Coming close earns bronze or silver, and par without help earns gold. “Why?” and the shortest solution count as help.
peg-rule-stranded = A dull, cracked peg is stranded: whatever you do, it will never jump or be jumped.
peg-rule-help = The coach’s verdict is free, and Settings can switch it off. Undo, hints and going back mark a game as assisted, which ranks below an equal unassisted one. A game that used “Show me” makes no entry.
peg-key-arrows = Move the cursor
peg-key-enter = Pick a peg, then a hole
peg-key-escape = Put the peg down
peg-key-undo = Undo (Cmd+Z on a Mac)

## Hi-Q: choosing the empty hole

peg-choose-hole = Choose the empty hole.
peg-solvable-legend = A gold dot marks each start that leads to one peg.
peg-hole-solvable = From { $hole } you can get down to one peg.
peg-hole-unsolvable = From { $hole }, more than one peg is always left.
peg-hole-unknown = No way to one peg is known from { $hole }.
peg-centre-unsolvable = Choose the centre to see why it has none.
peg-notes = Notes
peg-play = Play
peg-back = Back

## Hi-Q: the editor

peg-make-your-own = Make your own
peg-make-your-own-note = Or copy a real one
peg-editor-controls = Tools
peg-editor-tool = Press or drag to add and remove
peg-editor-share = Get link
peg-tool-pegs = Pegs
peg-tool-holes = Holes
peg-tool-finish = Finish
peg-editor-counts = Holes: { $holes }. Pegs: { $pegs }.
peg-editor-no-room = No room for more
peg-editor-full = A board can have { $limit } holes at most.
peg-editor-unfinished = Nothing to play yet
peg-editor-fill = Fill
peg-editor-clear = Clear
peg-editor-start-from = Start from
peg-template-game = This game
peg-template-blank = Nothing

## Hi-Q: impossible boards, in the editor and after “That link could not be opened.”

peg-fault-no-holes = The board has no holes.
peg-fault-too-many-holes = The board has { $holes } holes, but the limit is { $limit }.
peg-fault-too-large = The board is too large: the limit is 9 rows and 9 columns.
peg-fault-no-pegs = The board has no pegs.
peg-fault-no-such-hole = This board has no hole { $hole }.
peg-fault-no-such-jump = There is no jump from { $from } to { $to }.
peg-fault-diagonal = This board has no diagonal jumps.
peg-fault-bad-code = “{ $code }” should have two characters from 0 to 9 and a to v for each row.
peg-fault-empty-and-pegs = It has both “empty” and “pegs”, but only one can be used.
