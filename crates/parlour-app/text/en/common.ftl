## The language itself. These are facts about it, not sentences to translate.

# Its own name for itself, as Settings lists it.
language-name = English
# How a birthday in numbers is read: month-first or day-first.
language-date-order = month-first
# The least number whose thousands are grouped, in plain digits.
language-least-grouped-number = 1000
# Small words and endings that a typed birthday may hold, between spaces: "le er" for "le 1er mars 1990".
language-ignored-date-words = { "" }
# Further spellings of a month in a typed birthday, between spaces: "[3] Mrz". Its full and short names are known.
language-other-month-names =
    { $number ->
       *[other] { "" }
    }

## Names of the games

parlour-title = Parlour
connect-four-title = Connect Four
match-three-title = Match-3
hi-q-title = Hi-Q
tab-title = { $game } · Parlour

## Numbers, lists and dates

number-group = { $thousands },{ $rest }
two-sentences = { $first } { $second }
list-comma = { $first }, { $second }
list-and = { $first } and { $last }
list-or = { $first } or { $last }
date-short = { $month } { $day }, { $year }
date-full = { $weekday }, { $month } { $day }, { $year }
month =
    { $number ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    }
month-short =
    { $number ->
        [1] Jan
        [2] Feb
        [3] Mar
        [4] Apr
        [5] May
        [6] Jun
        [7] Jul
        [8] Aug
        [9] Sep
        [10] Oct
        [11] Nov
       *[12] Dec
    }
weekday =
    { $number ->
        [0] Monday
        [1] Tuesday
        [2] Wednesday
        [3] Thursday
        [4] Friday
        [5] Saturday
       *[6] Sunday
    }

## Controls that several pages have

close = Close
cancel = Cancel
dismiss = Dismiss
back = Back
new-game = New game
hint = Hint
undo = Undo
redo = Redo
pause = Pause
time-label = Time
stars-earned = { $stars } of 3 stars
key-tab = Tab
key-enter = Enter
key-arrows = Arrows
key-enter-or-space = Enter, Space
key-escape = Escape
key-undo = Ctrl+Z
key-redo = Ctrl+Shift+Z

## The header, and what screen readers find

games-navigation = Games
notices-region = Notices
news-region = Game news
dialog-contents = Contents
help = Help
help-rules = Rules
help-keys = Keys

## Notices

sound-unavailable = Sound is unavailable. The game goes on without it.
storage-not-kept = This browser’s storage is blocked or full, so scores will not be kept after this visit.
storage-set-aside = Some stored data could not be read. It has been set aside, and the rest is intact.
storage-game-dropped = There was no room for another unfinished game, so this one was removed: { $title } ({ $details }).
link-not-opened = That link could not be opened.
stored-game-missing = That game is not stored in this browser.
own-game-waits = You have another game under way.
back-to-own-game = Back to it

# Shown only in English, when a language cannot be loaded.
language-unavailable = The text in { $language } is missing or damaged, so Parlour is in English for now.

## When the game cannot run. The loader shows these, so they have no blanks.

loader-reload = Reload
loader-crash = Something went wrong
loader-crash-advice = The game stopped, but it is saved. Reload to resume it.
loader-no-wasm = WebAssembly is off
loader-no-wasm-advice = Parlour needs WebAssembly. Switch it on, or use another browser.
loader-too-old = This browser is too old
loader-too-old-advice = Parlour needs a newer Chrome, Edge, Firefox or Safari.
loader-no-bundle = A file is missing
loader-no-bundle-advice = The game’s bundle, in www/bundle, is missing or damaged. Unpack the whole folder.
loader-no-start = The game could not start
loader-no-start-advice = Its WebAssembly bundle is damaged or blocked.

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
    Parlour { $game } { $date }: { $result }. Streak: { $days ->
        [one] { $days } day
       *[other] { $days } days
    }.
day-to-share-late = Parlour { $game } { $date }: { $result }. Played late.
day-played-late = Played late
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

## Sharing

share = Share
share-what = What to share
share-day = The game of { $date }
share-link = Link
share-code = Code
copy-link = Copy link
copy-code = Copy code
copied = Copied
copied-aloud = Copied to the clipboard.
link-copied = Link copied.
code-copied = Code copied.
copy-refused = This browser would not copy it. It is selected, for you to copy.
share-advice-on-disk = This link points to your own disk. Send a friend the code, to paste into their copy.
share-advice-hosted = A friend who has Parlour on disk can paste the code instead.
paste-code = Paste a friend’s code
open-code = Open

## Settings

settings = Settings
setting-sound = Sound
setting-music = Music
setting-turn-dialogs = Turn dialogs in two-player Connect Four
setting-letter-keys = Letter and digit keys as shortcuts
setting-language = Language
# Follows the browser’s languages.
language-automatic = Automatic
setting-theme = Theme
theme-system = System
theme-light = Light
theme-dark = Dark
setting-motion = Motion
motion-system = As the system
motion-reduced = Reduced
motion-full = Full
storage-per-page = This browser keeps separate storage for each file on disk, so settings and backup cover this page only.
your-data = Your data
backup-explanation = A backup holds scores, games and settings. Importing one adds its scores and games to yours, and replaces your settings.
backup-advice = Safari deletes a site’s data after a week without a visit, and an installed app starts empty. A backup brings everything back.
export-backup = Export backup
import-backup = Import backup
exported = Exported as { $file }.
export-refused = This browser would not make the file.
imported = Backup imported.
import-nothing-new = Everything in it was already here.
import-not-kept = The backup could not be kept, because this browser’s storage is blocked or full. It lasts for this visit only.
import-games-left-out =
    { $games ->
        [one] One unfinished game was left out, as there is no room for it.
       *[other] { $games } unfinished games were left out, as there is no room for them.
    }
import-later-parts =
    { $parts ->
        [one] One part comes from a later version of Parlour, and is kept for that version.
       *[other] { $parts } parts come from a later version of Parlour, and are kept for that version.
    }
import-unreadable = That file was not imported: it could not be read. Nothing was changed.
clear-scores = Clear scores
clear-scores-question = Clear all scores?
clear-scores-warning = This empties the top 10 of every game. It cannot be undone.
clear-scores-confirm = Clear
scores-cleared = Scores cleared.
set-aside-count =
    { $count ->
        [one] One stored value could not be read, and a copy of it is being kept.
       *[other] { $count } stored values could not be read, and copies of them are being kept.
    }
remove-set-aside = Remove the copies
set-aside-removed = The copies were removed.
