## Match-3: help

match-three-help-swap = Swap two neighbours to line up three or more of one colour. Drag a tile, or press it and then its neighbour. A swap that makes a match adds a second.
match-three-help-goal = Reach the goal before time runs out. Each second left adds 50 points. Clear level 10 to win.
match-three-help-patterns = Tiles are worth more with a pattern: flat 10, cross 20, circle 30, square 40, triangle 50, star 60. Only colour has to match.
match-three-help-stars = A star in a match destroys its whole row or column. Each wave of a cascade scores more, up to five times.
match-three-help-hints = You have three hints a level. Relaxed mode has the same levels and no clock.
match-three-keys-move = Arrows, W A S D
match-three-keys-pause = P, Escape
match-three-help-move = Move the cursor
match-three-help-select = Select a tile, then its neighbour
match-three-help-pause = Pause and resume

## Match-3: the title

match-three-example-swap = Swap to line up three of a colour.
match-three-example-star = Match a star to clear its whole line.
match-three-example-patterns = Patterns score more, in any colour.
match-three-example-specials = Bigger matches make blasters, bombs and prisms.
match-three-examples-points = Timed and relaxed
match-three-about-relaxed = Points, with no clock
match-three-about-timed = Score against the clock
match-three-about-today = New each day, the same for all
match-three-menu = Menu
match-three-lead-today = Today’s game: everyone gets the same tiles.
match-three-lead-today-done = You have finished today’s game. If you play it again, your better result counts.
match-three-lead-another-day = The game of { $date }. It is not today’s, so playing it now does not count.
match-three-lead-last-night = The game of { $date }: everyone gets the same tiles.
match-three-lead-link = A game from a link. It is not ranked.
match-three-lead-relaxed-link = A relaxed game from a link. It is not ranked.
match-three-tile-values = What patterns are worth
match-three-play = Play
match-three-play-relaxed = Relaxed mode
match-three-play-today = Today’s level
match-three-show-timed-scores = Timed games
match-three-show-relaxed-scores = Relaxed games
match-three-timed-scores = timed games
match-three-relaxed-scores = relaxed games
match-three-share-deal = This deal from the start
match-three-share-position = This position

## Match-3: the board

match-three-board = Match-3 board
match-three-colour =
    { $tile-colour ->
        [red] red
        [orange] orange
        [yellow] yellow
        [green] green
        [blue] blue
       *[purple] purple
    }
match-three-pattern =
    { $pattern ->
        [flat] flat
        [cross] cross
        [circle] circle
        [square] square
        [triangle] triangle
       *[star] star
    }
# Such as "red star".
match-three-tile = { $colour } { $pattern }
match-three-cell = { $cell }, { $piece }
match-three-hinted-cell = { $cell }, { $piece }, hint
match-three-selected = Selected { $cell }, { $piece }.
match-three-cannot-select = Nothing to swap at { $cell }: { $contents }.
match-three-deselected = Deselected { $cell }.
match-three-no-match = Swapping { $from } and { $to } makes no match.
match-three-hint =
    Hint: swap { $from } and { $to }. { $hints ->
        [one] { $hints } hint left.
       *[other] { $hints } hints left.
    }
match-three-no-hints = No hints are left on this level.

## Match-3: figures

match-three-level-label = Level
match-three-score-label = Score
match-three-swaps-label = Swaps
match-three-seconds-label = Seconds left
match-three-notes = Notes
match-three-goal-label = Goal
match-three-seconds-left =
    { $seconds ->
        [one] { $seconds } second left.
       *[other] { $seconds } seconds left.
    }

## Match-3: what a swap did

match-three-seconds-added = +{ $seconds } s
match-three-multiplied-points = { $points } ×{ $multiplier }
match-three-row-destroyed = The star at { $cell } destroyed its row.
match-three-column-destroyed = The star at { $cell } destroyed its column.
match-three-tiles-cleared =
    { $tiles ->
        [one] { $tiles } tile cleared for { $points }.
       *[other] { $tiles } tiles cleared for { $points }.
    }
match-three-progress = { $progress } of { $goal }.

## Match-3: banners

match-three-banner-aloud = { $title }: { $details }
match-three-level = Level { $level }
match-three-reach = Reach { $points } points.
match-three-pattern-value =
    { $pattern ->
        [cross] Cross: { $points } points.
        [circle] Circle: { $points } points.
        [square] Square: { $points } points.
        [triangle] Triangle: { $points } points.
       *[star] Star: { $points } points.
    }
match-three-level-cleared = Level { $level } cleared!
match-three-time-bonus =
    { $seconds ->
        [one] { $seconds } second left: +{ $points }
       *[other] { $seconds } seconds left: +{ $points }
    }
match-three-no-moves = No moves left
match-three-shuffling = Shuffling the board.

## Match-3: pausing and ending

match-three-paused = Paused
match-three-paused-aloud = Paused.
match-three-resume = Resume
match-three-end = End game
match-three-end-question = End this game?
match-three-end-timed = Your score so far is your result.
match-three-end-relaxed = Your level and score so far are your result.

## Match-3: the result

match-three-result = Result
match-three-won = You won!
match-three-time-up = Time’s up
match-three-game-over = Game over
match-three-summary = { $points } points, level { $level }
match-three-summary-aloud = { $points } points, level { $level }.
match-three-no-swap = No swap was made, so this game does not count.
match-three-play-again = Play again
