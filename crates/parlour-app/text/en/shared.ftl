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
storage-not-kept = This browser’s storage is blocked or full, so games and scores will not be kept after this visit.
storage-set-aside = Some stored data could not be read. It has been set aside, and the rest is intact.
storage-later-version = A newer Parlour has stored some of your data. This copy neither uses nor changes it, so please play in the newer one.
storage-nearly-full = This browser’s storage for Parlour is nearly full.
see-what-to-do = Make room…
link-not-opened = That link could not be opened.
stored-game-missing = That game is not stored in this browser.
stored-game-without-moves = Only the result of that game is kept. Its moves were removed to make room.
own-game-waits = You have another game under way.
back-to-own-game = Back to it

# Shown only in English, when a language cannot be loaded.
language-unavailable = The text in { $language } is missing or damaged, so Parlour is in English for now.
extras-unavailable = That part of Parlour could not be loaded. Check your connection or unpack the whole folder, and then reload the page.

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
