## Other tabs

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
day-played-late = Played late
day-counted = Counted for { $date }
day-help-lasts = Help with a day’s game is noted in its result, even if you start again.
day-done = Done
day-unplayed = Not played
day-lost = Lost
day-result-late = { $result } (played late)
day-next-game = Next: { $game }
day-see-result = Today’s result
day-share-number = Parlour #{ $number }
day-share-game = { $game }: { $result }
day-share-part = { $part }.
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

stored-day = { $game } of { $date }
stored-against = Against { $opponent }
stored-against-unnamed = Against a friend
stored-against-computer = Against { $level }
stored-win-in = Puzzle: win in { $moves }
stored-timed = Timed game
stored-relaxed = Relaxed game
stored-level = Journey, level { $number }
stored-rated-puzzle = Rated puzzle
stored-mistake = One of your mistakes
stored-lesson = Lesson, step { $step }
stored-moves =
    { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }
stored-swaps =
    { $swaps ->
        [one] { $swaps } swap
       *[other] { $swaps } swaps
    }
stored-jumps =
    { $jumps ->
        [one] { $jumps } jump
       *[other] { $jumps } jumps
    }
stored-details = { $first } · { $second }
stored-without-moves = { $date } · result only
stored-finished = Finished
stored-unfinished = Unfinished
stored-won = Won
stored-lost = Lost
stored-points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
stored-perfect = Perfect
your-games = Your games
your-games-which = Which game
your-games-all = All
your-games-only-unfinished = Only unfinished games
your-games-none = Every game that you play is kept here, from its first move.
your-games-none-unfinished = You have no unfinished games.
your-games-elsewhere = This browser keeps each page’s games apart. Each game’s page has its own list.
your-games-more = Show more
stored-remove = Remove: { $title }, { $details }
stored-removed = Removed: { $title }.
stored-undo-removal = Undo
stored-restored = Back in the list: { $title }.
back-to-last-game = Back to your last game
stored-game-is-back = That game is back.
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
