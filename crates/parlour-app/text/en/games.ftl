## Other tabs

other-tab-game = A newer game was saved in another tab.
other-tab-game-paused = A newer game was saved in another tab, so this one is paused.
load-other-game = Load it
conflict-title = Paused
conflict-explanation = This game went on in another tab. You can keep this version too, but unranked.
load-newer-version = Load the newer game
keep-this-version = Keep this one

## Whether a game counts

standing-assisted = With help
# $what is a result, or the name of a day’s game.
with-help = { $what }, with help
standing-today = Today’s game
standing-last-night = Game of { $date }
standing-help = Unranked: with help
standing-link = Unranked: from a link
standing-another-day = Unranked: game of { $date }
standing-practice = Unranked: practice
standing-shown = Unranked: shown by the coach
standing-two-tabs = Unranked: played in two tabs

## The top 10

placing-at = Number { $rank } in the top 10.
placing-earlier = Your earlier finish of this game keeps place { $rank } in the top 10.
placing-outside = Not in the top 10 this time.
placing-unranked = This game is not ranked.
top-ten = Top 10
column-rank = #
column-name = Name
column-score = Score
column-level = Level
column-swaps = Swaps
column-pegs = Pegs
column-time = Time
column-date = Date
note-cleared = cleared
note-centre = centre
note-assisted = assisted
new-entry = new
your-name = Your name
# Stands in a top 10 for a player who has given no name.
default-name = Player
change-name = Change name
save-name = Save
name-saved = Saved as { $name }.
name-needed = A name is needed.
name-too-long = That name is too long: the limit is { $limit } characters.
name-too-large = That name takes too much room to store. Try it with fewer emoji or accents.

## Today's games

streak =
    { $days ->
        [one] Streak: { $days } day
       *[other] Streak: { $days } days
    }
day-to-share =
    Parlour { $game }, { $date }: { $result }. Streak: { $days ->
        [one] { $days } day
       *[other] { $days } days
    }.
day-to-share-late = Parlour { $game }, { $date }: { $result }. Played late.
day-played-late = Played late
day-counted = Counted for { $date }
day-help-lasts = Help with a day’s game is noted in its result, even if you start again.
day-done = Done
day-level-won =
    { $swaps ->
        [one] { $swaps } swap, par { $par }
       *[other] { $swaps } swaps, par { $par }
    }
day-level-won-with-help =
    { $swaps ->
        [one] { $swaps } swap with help, par { $par }
       *[other] { $swaps } swaps with help, par { $par }
    }
copy-result = Copy result
result-to-copy = Your result

## Unfinished games

unfinished-games = Unfinished games
bring-back = Bring back
unfinished-details =
    { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    } · { $time } · { $date }
unfinished-swaps =
    { $swaps ->
        [one] { $swaps } swap
       *[other] { $swaps } swaps
    } · { $time } · { $date }
unfinished-jumps =
    { $jumps ->
        [one] { $jumps } jump
       *[other] { $jumps } jumps
    } · { $time } · { $date }
unfinished-day = Game of { $date }
unfinished-computer = Against { $level }
unfinished-win-in = Puzzle: win in { $moves }
unfinished-timed = Timed game
unfinished-relaxed = Relaxed game
computer-level =
    { $level ->
        [1] Beginner
        [2] Casual
        [3] Skilled
        [4] Expert
       *[5] Perfect
    }
peg-puzzle-title =
    { $grade ->
        [1] Easy puzzle
        [2] Medium puzzle
       *[3] Hard puzzle
    }
peg-start-title =
    { $start ->
        [standard] Standard
        [cross] Cross
        [plus] Plus
        [fireplace] Fireplace
        [pyramid] Pyramid
        [arrow] Arrow
        [diamond] Diamond
       *[custom] Your own start
    }
