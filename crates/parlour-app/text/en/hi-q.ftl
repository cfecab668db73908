## Hi-Q: the board

peg-board = Hi-Q board
peg-instructions = Jump a peg over its neighbour to remove it. Leave one, in the centre.
peg-figure-pegs = Pegs left
peg-todays-puzzle = Today’s puzzle
peg-hole-filled = { $hole }, peg
peg-hole-empty = { $hole }, empty
peg-mark-stranded = stranded
peg-mark-can-jump = can jump
peg-mark-selected = selected
peg-mark-target = can land here
peg-mark-hint = hint
peg-legend = Stranded: a peg with this mark can never jump or be jumped.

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

peg-controls = Controls and records
peg-try-again = Try again
peg-new-game =
    { $pegs ->
        [one] A new game, with { $pegs } peg.
       *[other] A new game, with { $pegs } pegs.
    }
peg-way-back = “Bring back” returns to the last one.
peg-last-game = The last game: { $title } ({ $details })
peg-game-is-back = The last game is back.
peg-more-boards = More boards
peg-classic-starts = Classic starts
peg-puzzles = Puzzles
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

peg-coach = Coach
peg-coach-possible = A perfect finish is still possible.
peg-coach-done = Nothing could be better.
peg-coach-lost = The centre finish is out of reach.
peg-coach-thinking = Thinking…
peg-coach-unavailable = The coach is unavailable.
peg-fewest-label = Fewest pegs reachable:
peg-no-table = The coach’s table is missing or damaged, so quick answers are unavailable. It will be slower.
peg-no-worker = The coach and hints are unavailable. The game goes on without them.
peg-jump-cost =
    { $pegs ->
        [0] That jump cost the centre.
        [1] That jump cost a peg.
       *[other] That jump cost { $pegs } pegs.
    }
peg-best-now =
    { $pegs ->
        [one] The best finish is now { $pegs } peg.
       *[other] The best finish is now { $pegs } pegs.
    }
peg-hint = Hint: jump from { $from } to { $to }.
peg-rewind = Back to my last winning position
peg-still-winning = This position is still a winning one.
peg-show-me = Show me
peg-step = Step
peg-show-question = Let the coach play?
peg-show-warning = This game will not count once the coach has played in it. “Try again” will then give you a fresh try.
peg-show-confirm = Show me anyway

## Hi-Q: results

peg-perfect = Perfect! One peg, in the centre.
peg-no-jumps-left =
    { $pegs ->
        [1] One peg left, but off the centre.
       *[other] No jumps left: { $pegs } pegs remain.
    }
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
        [0] { $number }. { $jump } cost the centre
        [1] { $number }. { $jump } cost a peg
       *[other] { $number }. { $jump } cost { $pegs } pegs
    }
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

peg-rule-jump = A peg jumps over a neighbour, along a row or column, into an empty hole. The jumped peg is removed.
peg-rule-move = Drag a peg, or press it and then a hole. Pegs with a bright ring can jump.
peg-rule-aim = Leave as few pegs as you can. One peg in the centre is perfect.
peg-rule-stranded = A grey peg with a cross is stranded: whatever you do, it will never jump or be jumped.
peg-rule-help = The coach’s line is free. Undo, hints and going back mark a game as assisted, which ranks below an equal unassisted one. A game that used “Show me” makes no entry.
peg-key-arrows = Move the cursor
peg-key-enter = Pick a peg, then a hole
peg-key-escape = Put the peg down
peg-key-undo = Undo (Cmd+Z on a Mac)
