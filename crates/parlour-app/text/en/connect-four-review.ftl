## Connect Four: the review

c4-graph = Graph of who was winning after each move: red above the line, black below
c4-move-slider = Move
c4-move-of = { $shown } of { $moves }
c4-first-position = First position
c4-previous-move = Previous move
c4-next-move = Next move
c4-last-position = Last position
c4-try-again = Try again from here
c4-back-to-game = Back to the game
c4-not-dropped-full = No token dropped: column { $column } is full.
c4-not-dropped-over = No token dropped: the game is over.
c4-no-exact-result = No exact result
c4-has-won =
    { $colour ->
        [red] Red has won
       *[black] Black has won
    }
c4-drawn = Drawn
c4-will-win =
    { $colour ->
        [red] Red wins in { $tokens }
       *[black] Black wins in { $tokens }
    }
c4-will-draw = A draw with best play
c4-empty-board = The empty board.
c4-starting-position = The starting position.
c4-move-caption = Move { $number }: { $comment }
c4-plain-move =
    { $seat ->
        [you] You
        [computer] The computer
       *[named] { $name }
    } played { $column }.
c4-plain-mistake =
    { $seat ->
        [you] You
        [computer] The computer
       *[named] { $name }
    } played { $played } and { $mistake ->
        [missed-win] missed a win
        [left-four] left a four open
        [under-threat] played under the opponent’s winning cell
        [allowed-double] allowed a double threat
       *[missed-double] missed a double threat
    } in column { $column }.
c4-better-column =
    Column { $column } would have { $result ->
        [draws] drawn
        [wins]
            { $tokens ->
                [1] won at once
               *[other] won in { $tokens }
            }
       *[loses] held out longer
    }.
c4-lost-from-start =
    { $colour ->
        [red] Red’s game was lost from the start, and Black never let the win slip.
       *[black] Black’s game was lost from the start, and Red never let the win slip.
    }
c4-no-blunder = No move gave anything away.
c4-explore = Drop tokens to explore. Each column shows its exact result.
c4-turning-point-searching = Looking for the move on which the game turned…
c4-turning-point-unknown = Where the game turned cannot be worked out here.
c4-close-review = Done
c4-deep-mistake =
    { $seat ->
        [you] You
        [computer] The computer
       *[named] { $name }
    } played { $played }, { $result ->
        [draws] which only draws
        [wins] which wins in { $tokens }
       *[loses] which loses in { $tokens }
    }.
c4-turned-on = The game turned on move { $number }.
c4-cost =
    Move { $number } { $cost ->
        [game] lost the game
        [win] let the win slip
        [risk] could have lost the game
        [slow] took the long way
        [slip] was a slip
        [missed] missed a win
       *[quick] hastened the end
    }
c4-decision =
    Move { $number } { $reason ->
        [odd] made the winning threat
        [even] made the winning threat
       *[other] won the game
    }
c4-find-better-move = Find a better move
c4-find-better =
    { $seat ->
        [you] You
        [computer] The computer
       *[named] { $name }
    } played { $played } here. Can you find a better move?
c4-already-lost =
    { $colour ->
        [red] Red
       *[black] Black
    } could not win against best play, but could have held out longer.
c4-right-guess = That’s it!
c4-slip-missed =
    { $reason ->
        [four] The lit tokens could have become a four at once.
        [double] The lit tokens could have made a double threat.
        [stacked] The lit tokens could have made two threats, one above the other.
        [forcing] The lit tokens could have won by one threat after another.
       *[other] The lit tokens could have left the opponent with no safe move.
    }
c4-look-for-defence =
    { $reason ->
        [four] Find the move that stops { $opponent }’s four.
        [under] Find a move that does not let { $opponent } win on top of it.
        [double] Find a move that gives { $opponent } no double threat.
        [stacked] Find a move that keeps { $opponent } from winning with stacked threats.
        [forcing] Find a move that stops { $opponent }’s run of threats.
       *[other] Find a move that does not run out of safe cells so soon.
    }
c4-better-wins =
    Column { $column } { $reason ->
        [four] makes four in a row.
        [double] wins with a double threat: one token cannot block both cells.
        [stacked] wins with stacked threats: blocking the lower opens the upper.
        [forcing] wins by one threat after another, until one cannot be blocked.
       *[other] wins, as the opponent soon has to play under a threat.
    }
c4-better-holds =
    Column { $column } { $reason ->
        [four] blocks the four.
        [under] keeps out from under the threat.
        [double] stops the double threat before it starts.
        [stacked] keeps the stacked threats from winning now.
        [forcing] breaks the run of threats before it starts.
       *[other] keeps a safe move in hand.
    }
c4-slip-under = That lets { $opponent } win on top of it, at { $cell }.
c4-better-gives-no-step = Column { $column } leaves { $cell }, which { $opponent } needs, out of reach.
c4-better-gains-time = Column { $column } threatens four, so { $opponent } has to block first.
c4-look-for-win = Find the move that forces a four.
c4-better-keeps-result = Column { $column } gives nothing away.
c4-four-was-open = The fourth cell had been left open.
c4-guess-again = Try another
c4-better-move = Better move
c4-practise-this = Practise this
c4-deeper = Deeper
c4-wrong-guess =
    { $fault ->
        [same] Column { $column } is the move that was played.
        [no-better] Column { $column } is no better.
        [draws] Column { $column } only draws, and there is a win.
       *[loses] Column { $column } loses.
    }
c4-show-answer = Show me
c4-show-why = Show why
c4-play-on = Play it out
c4-best-line = Best line
c4-no-line = The best line cannot be worked out here.
c4-line-without-reason = This is how it goes with best play.
c4-pattern-is-coming = Here is what is coming, { $moves } moves on with best play.
# $pattern is a whole sentence: `c4-pattern`.
c4-moves-later =
    { $moves ->
        [one] A move later: { $pattern }
       *[other] { $moves } moves later: { $pattern }
    }
# $owner and $opponent are "Red" or "Black". $cells is a list such as "B1 and F1", with $count cells in it.
c4-pattern =
    { $reason ->
        [four] { $owner } can make four at { $cells }.
        [under] { $opponent } has played right under { $owner }’s threat at { $cells }.
        [wasted] { $owner } has played under its own threat at { $cells }, so { $opponent } can block it.
        [double]
            { $count ->
                [2] { $owner } has a double threat at { $cells }, and one token cannot block both.
               *[other] { $owner } has threats at { $cells }, and one token cannot block them all.
            }
        [stacked] { $owner } has stacked threats at { $cells }: blocking the lower opens the upper.
        [forcing] { $owner } threatens { $cells } in turn, and { $opponent } has to block until it cannot.
        [odd]
            { $count ->
                [one] { $owner } has an odd threat at { $cells }, and { $opponent } will run out of safe moves.
               *[other] { $owner } has odd threats at { $cells }, and { $opponent } will run out of safe moves.
            }
       *[even]
            { $count ->
                [one] { $owner } has an even threat at { $cells }, and { $opponent } will run out of safe moves.
               *[other] { $owner } has even threats at { $cells }, and { $opponent } will run out of safe moves.
            }
    }
c4-move-list = Moves of the game
c4-listed-move =
    { $mark ->
        [blunder] Move { $number }, { $cell }, gave the result away
        [mistake] Move { $number }, { $cell }, a mistake
       *[none] Move { $number }, { $cell }
    }
c4-odd-threat = Odd threat
c4-even-threat = Even threat
c4-dead-threat = Dead threat
