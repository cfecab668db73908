## Connect Four: help and notices

c4-help-aim = Take turns to drop a token into a column. Four in a row, in any direction, wins.
c4-help-players = Player one is red and player two is black. The older moves first. Birthdays are never stored.
c4-help-top-ten = The fastest wins make the top 10. Against the computer each level has its own, and a hint or an undo keeps a game off it.
c4-help-review = After a game, the review shows your last slip, and lets you look for a better move. “Wins in 7” counts the winner’s own tokens. A ring is a threat: a cell that would make four. It is solid on an odd row, dotted on an even row, and faint if a lower threat comes first.
c4-help-puzzles = In a puzzle, exactly one first move wins in the number of moves given, or exactly one holds. A wrong move or a hint lowers your puzzle rating.
c4-help-arrows = Move along the columns, and up and down to read them
c4-help-enter = Drop a token, or close a turn dialog
c4-key-columns = A to G, 1 to 7
c4-help-columns = Drop a token in that column
c4-key-hint = H
c4-help-hint = Hint, against the computer or in a puzzle or lesson
c4-help-undo = Undo against the computer or in a quick game; a move back in a review
c4-help-redo = A move forward in a review
c4-no-book = The opening book is missing or damaged, so Expert plays in place of Perfect, and there are no exact results early in a game.
c4-no-engine = The engine is unavailable, so Expert plays in place of Perfect, and there are no exact results.

## Connect Four: links

c4-share-position = This position
c4-share-game = The whole game
c4-share-puzzle = This puzzle, from its start
c4-share-empty = An empty analysis board

## Connect Four: the players

c4-you = You
c4-computer = The computer
# On its card, where there is room for one word.
c4-computer-card = Computer
c4-colour-as-name =
    { $colour ->
        [red] Red
       *[black] Black
    }
c4-name-with-colour =
    { $name } { $colour ->
        [red] (red)
       *[black] (black)
    }
c4-player-card =
    { $name }, { $colour ->
        [red] red
       *[black] black
    }
# Follows the number, which stands by itself.
c4-tokens-left =
    { $count ->
        [one] token left
       *[other] tokens left
    }
c4-line-open = { $length } in a row,{ "\u000A" }{ $missing } short of four
c4-line-with-gap = { $length } with a gap,{ "\u000A" }{ $missing } short of four
# The longest run cannot become a four, but another line can.
c4-line-elsewhere = { $length } in a row, blocked;{ "\u000A" }{ $missing } short of four
c4-line-blocked = { $length } in a row,{ "\u000A" }no four possible

## Connect Four: the board

c4-board = Connect Four board
c4-cell =
    { $cell }, { $token ->
        [red] red
        [black] black
       *[empty] empty
    }
c4-cell-winning = winning line
c4-cell-last = last move
c4-cell-hint = hint
c4-cell-lit = marked
# $threat is "odd" or "even", after the threat's row, or "dead".
c4-cell-threat =
    { $colour ->
        [red]
            { $threat ->
                [odd] red threat on an odd row
                [even] red threat on an even row
               *[dead] dead red threat
            }
       *[black]
            { $threat ->
                [odd] black threat on an odd row
                [even] black threat on an even row
               *[dead] dead black threat
            }
    }
# Stands above a column. The number of tokens follows on a line of its own, if it is known.
c4-outcome =
    { $result ->
        [draws] Draw
        [wins]
            { $tokens ->
                [0] Wins
               *[other] Wins in
            }
       *[loses]
            { $tokens ->
                [0] Loses
               *[other] Loses in
            }
    }
c4-verdict =
    { $result ->
        [draws] draws
        [wins]
            { $tokens ->
                [0] wins
               *[other] wins in { $tokens }
            }
       *[loses]
            { $tokens ->
                [0] loses
               *[other] loses in { $tokens }
            }
    }

## Connect Four: the first screen

c4-player-number =
    { $colour ->
        [red] Player one
       *[black] Player two
    }
c4-plays-colour =
    { $colour ->
        [red] plays red
       *[black] plays black
    }
c4-name = Name
c4-birthday = Birthday
c4-birthday-example = The older player starts. Type it like 3/14/1990.
c4-birthday-alternative = I mean { $date }
c4-date-not-set = This device’s date is not set, so a birthday cannot be checked.
c4-next = Next
c4-start = Start
c4-now-player-two = Now player two, who plays black.
c4-one-screen = Two players at this screen
c4-other-ways = Other ways to play
c4-play-computer = Play the computer
c4-play-computer-about = Five opponents to beat
c4-todays-puzzle = Today’s puzzle
c4-todays-puzzle-about = Find the one move that wins
c4-two-player-scores = Two-player games

## Connect Four: levels and puzzles

c4-level = Level
c4-level-character =
    { $level ->
        [1] Takes a win when it sees one, and misses plenty.
        [2] Blocks your lines, but walks into traps.
        [3] Sets traps, and sees the simple ones coming.
        [4] Looks far ahead. Only a deep plan beats it.
       *[5] Never errs. You can win only by starting, in the middle.
    }
c4-who-starts = Who starts
c4-puzzles = Puzzles
c4-win-in = Win in { $moves }

## Connect Four: playing

c4-ok = OK
c4-remarks = Remarks
c4-use-banner = Use a banner instead
# $added-colour is "none" unless both players have the same name.
c4-turn =
    { $name }{ $added-colour ->
        [red] 's turn (red)
        [black] 's turn (black)
       *[none] 's turn
    }
c4-your-turn = Your turn
c4-thinking = Thinking…
c4-played =
    { $seat ->
        [you] You
        [computer] The computer
       *[named] { $name }
    } played { $cell }: { $length } in a row.
c4-column-full = Column { $column } is full. Choose another.
c4-taken-back = Your last move is taken back.
c4-hint-searching = Looking for the best move…
c4-hint-best =
    Column { $column } { $result ->
        [draws] holds the draw.
        [wins] keeps you winning.
       *[loses] holds out longest.
    }
c4-which-column = Show column
# The first half of a hint. $cells is a list of the cells that are lit, and $opponent is "Red" or "Black".
c4-clue =
    { $clue ->
        [four] Look at { $cells }: you can make four now.
        [double] Look at { $cells }: you can make two threats at once.
        [stacked] Look at { $cells }: two threats, one above the other, will win.
        [forcing] Look at { $cells }: keep threatening, and { $opponent } cannot block for ever.
        [prepare] Look at { $cells }: one move sets up a four that { $opponent } cannot stop.
        [block] Look at { $cells }: { $opponent } is about to make four.
        [prevent] Look at { $cells }: most moves let { $opponent } force a four there.
        [threaten] Look at { $cells }: a third token in that line makes a threat.
        [deny] Look at { $cells }: take a cell in that line before { $opponent } does.
        [wait] Your threat at { $cells } keeps { $opponent } out of that column, so play elsewhere.
        [build] Nobody threatens four, so build on the open line { $cells }.
       *[pass] Of { $cells }, find the cell that gives { $opponent } least.
    }
c4-hint-guess = Column { $column } looks good.
c4-four-in-a-row = Four in a row!
c4-win-message = Congratulations! { $name } won in { $time }!
c4-draw-message = It’s a draw: nobody has four in a row.

## Connect Four: a puzzle

c4-puzzle = Puzzle
c4-puzzle-task = Red to win in { $moves }
c4-hint-answer = Column { $column } is the move.
c4-solved-message = Solved! Well played.
c4-solved-heading = Solved
c4-solved-with-hint = Win in { $moves } solved in { $time }, with a hint
c4-solved-unaided =
    Win in { $moves } solved in { $time }, { $slips ->
        [0] first try
        [one] after { $slips } wrong move
       *[other] after { $slips } wrong moves
    }
c4-solved-summary = { $solution }.
c4-already-solved = Already done: { $solution }
c4-next-puzzle = Next puzzle

## Connect Four: the result

c4-final-board = The board at the end of the game
c4-result = Result
c4-moves = Moves
c4-winner =
    { $seat ->
        [you] You win!
        [computer] The computer wins
       *[named] { $name } wins!
    }
c4-draw-heading = A draw
c4-game-length =
    { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    } in { $time }.
c4-see-review = The review shows where the game turned.
c4-fastest-wins = fastest wins
c4-fastest-wins-against = fastest wins against { $level }
c4-rematch = Rematch
c4-review = Review

## Connect Four: the quick game

quick-game = Quick game
quick-game-summary = Two players, no form
quick-game-of = Quick game: { $names }
match-score-label = Match
# Red's wins, then black's.
match-score = { $red }–{ $black }
quick-names = Names
quick-name-of =
    { $colour ->
        [red] Red’s name
       *[black] Black’s name
    }
quick-warnings = Warn when the other player threatens four
quick-warn = Warn { $name }
# $columns is a list of letters.
quick-warning =
    Watch out: { $name } threatens four in { $count ->
        [one] column { $columns }
       *[other] columns { $columns }
    }.
quick-taken-back = The last token is taken back.
quick-second-try = A second try: the score stays.
quick-help = A quick game needs no form and stays off the top 10. Undo takes a token back, the starts alternate, and either player can ask for warnings.

## Connect Four: the opponents

c4-choose-opponent = Choose your opponent
c4-other-opponents = Opponents
c4-not-played = Not played yet
c4-record = { $wins } won · { $draws } drawn · { $losses } lost
c4-try-next = Try next
c4-ready-for = You have this one’s measure. Ready for { $level }?
c4-play-level = Play { $level }
