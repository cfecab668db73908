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
export-values-left-out =
    { $count ->
        [one] A backup holds only so much, so one stored item was left out. It is still in this browser.
       *[other] A backup holds only so much, so { $count } stored items were left out. They are still in this browser.
    }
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

## The home page

home-lead = Pull up a chair.
home-pitch-connect-four = Play a friend or the computer.
home-pitch-match-three = Swap gems and set off stars.
home-pitch-hi-q = Peg solitaire, with a coach.
home-games = The three games
home-play = Play
home-continue = Continue
# What a screen reader calls those two buttons. Each must begin with its button's word.
home-play-game = Play { $game }
home-continue-game = Continue { $game }

## Games that wait for the player

home-waiting = Waiting for you
home-your-turn = Your turn
# Reveals the rest of the list.
home-show-more = Show { $count } more

## Today's games

home-today = Today’s games
home-challenge-win-in = Win in { $moves }
# Stands in for the level's par, for the moment that it takes to find.
home-challenge-level = One level
home-day-begun = Begun
# On a game that was finished after its day.
home-day-late = Late
home-streak-elsewhere = Each game shows your results and streak.
home-streak-none = Finish one to start a streak.
home-streak-lost = Finish one to start a new streak. Your best is { $best }.
home-streak =
    { $days ->
        [one] { $days } day so far. Come back tomorrow.
       *[other] { $days } days in a row, your best yet.
    }
home-streak-at-stake =
    { $days ->
        [one] { $days } day so far. Finish one to keep it going.
       *[other] { $days } days in a row. Finish one to beat your best.
    }
home-streak-and-best =
    { $days ->
        [one] { $days } day so far. Your best is { $best }.
       *[other] { $days } days in a row. Your best is { $best }.
    }

## The week and the calendar

home-week = This week
home-day-played = { $date }, played
home-day-played-late = { $date }, played late
home-calendar = Calendar
home-month = { $month } { $year }
home-earlier-month = Earlier month
home-later-month = Later month
home-calendar-key = Gold days were played on the day, dashed ones later. A late game leaves your streak as it is.
home-calendar-elsewhere = This browser keeps each game’s results in its own page, so they do not show here.
# One or two letters, to fit a small circle.
weekday-initial =
    { $number ->
        [0] Mo
        [1] Tu
        [2] We
        [3] Th
        [4] Fr
        [5] Sa
       *[6] Su
    }

## The result to send to friends, line by line

home-share-heading = Parlour, { $date }
home-share-game = { $game }: { $result }
home-share-game-late = { $game }: { $result } (played late)

## The home page's help

home-help-pick = Pick a game. Each has its own help, with its rules and keys.
home-help-today = Today’s three games are the same for everyone. Finish any of them on days in a row to build a streak.
home-help-calendar = The calendar has the games of the past year. Playing one late marks its day, and leaves your streak as it is.
home-help-storage = Scores and games in progress stay in this browser. The settings can back them up.
home-help-tab = Move between the games
home-help-enter = Open one

# In these messages $seat is "you", "computer" or "named", and $name is what that player is called.
# $result is "wins", "draws" or "loses", and $tokens is how many more the winner plays, or 0 if that is not known.

## Connect Four: help and notices

c4-help-aim = Take turns to drop a token into a column. Four in a row, in any direction, wins.
c4-help-players = Player one is red and player two is black. The older moves first. Birthdays are never stored.
c4-help-top-ten = The fastest wins make the top 10. Against the computer each level has its own, and a hint or an undo keeps a game off it.
c4-help-review = After a game, the review asks for a better move than the one that mattered, and then shows why. “Wins in 7” counts the winner’s own tokens. A ring is a threat: a cell that would make four. It is solid on an odd row, dotted on an even row, and faint if a lower threat comes first.
c4-help-puzzles = In a puzzle, exactly one first move wins in the number of moves given, or exactly one holds. A wrong move or a hint lowers your puzzle rating.
c4-help-arrows = Move along the columns, and up and down to read them
c4-help-enter = Drop a token, or close a turn dialog
c4-key-columns = A to G, 1 to 7
c4-help-columns = Drop a token in that column
c4-key-hint = H
c4-help-hint = Hint, against the computer or in a puzzle or lesson
c4-help-undo = Undo against the computer or in a quick game; a move back in a review
c4-help-redo = A move forward in a review
c4-no-book = The opening book is missing or damaged, so perfect play and exact results are unavailable early in a game.
c4-no-engine = The engine is unavailable. The computer plays on, but not perfectly, and has no review.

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
# $kind is "odd" or "even", after the threat's row, or "dead".
c4-cell-threat =
    { $colour ->
        [red]
            { $kind ->
                [odd] red threat on an odd row
                [even] red threat on an even row
               *[dead] dead red threat
            }
       *[black]
            { $kind ->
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
# $colour is "none" unless both players have the same name.
c4-turn =
    { $name }{ $colour ->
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
    Column { $column } is best: it { $result ->
        [draws] draws
        [wins] wins in { $tokens }
       *[loses] loses in { $tokens }
    }.
c4-hint-guess = Column { $column } looks good.
c4-four-in-a-row = Four in a row!
c4-win-message =
    { $seat ->
        [computer] The computer won this one.
        [you] Congratulations! You won in { $time }!
       *[named] Congratulations! { $name } won in { $time }!
    }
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
quick-game-summary = Straight to the board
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
quick-help = A quick game needs no form and stays off the top 10. Undo takes a token back, the starts alternate, and either player can ask for warnings.

## Connect Four: inviting a friend

friend-play = Play a friend
friend-play-summary = By link, or live
friend-help = Against a friend, you send a link after each move, or one invitation if the game is live. Hints and the review stay shut until the end.
friend-by-link-explanation = You play red and start. After each move you send a link, and your friend sends one back. Or tick Live, and the moves travel by themselves.
friend-live = Live
friend-live-explanation = You send one invitation, and the moves travel by themselves, encrypted, through this ntfy server. It sees both players’ internet addresses.
friend-relay = Relay
friend-invite = Start the game
friend-no-randomness = This browser cannot make the random numbers that a game with a friend needs.
relay-not-an-address = The relay must be a web address, such as https://ntfy.sh.
relay-not-secure = The relay’s address must start with https://, unless it is localhost or 127.0.0.1.

## Connect Four: the list of friends' games

friend-games = Games with friends
friend-invitation = Invitation
friend-details =
    { $kind ->
        [live] Live
       *[link] By link
    }{ $game ->
        [1] { "" }
       *[other] { " " }· game { $game }
    } · { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }
friend-remove = Remove
friend-remove-game = Remove the game: { $title }
friend-remove-question = Remove this game?
friend-remove-warning = It goes from this device only, and your friend is not told. Opening its link brings it back.

## Connect Four: accepting a link

friend-invited-by = { $name } invites you to play
friend-game-between = A game between { $red } and { $black }
friend-join-by-link = You play black. Your name goes into the links that you send back.
friend-join-which = This device has not seen this game yet. Which of them are you? Under any other name you can watch.
friend-join-live = This game is live. Joining connects to { $relay }, which sees your internet address, but cannot read names or moves.
friend-join = Join the game
friend-i-am = I am { $name }

## Connect Four: a friend's game

friend-unnamed = Your friend
friend-your-turn = Your turn
friend-turn = { $name }'s turn
friend-unnamed-turn = Your friend's turn
friend-you-won = You won
friend-won = { $name } won
friend-draw = A draw
friend-you-resigned = You resigned
friend-resigned = { $name } resigned
friend-both-resigned = Both resigned: a draw
friend-joined = { $name } has joined.
# $result is one of the six results above.
friend-rematch-begun = A rematch has begun. The last game: { $result }.
friend-moved-elsewhere = The game includes what was played for you on another device.
friend-move-replaced = Another device moved for you first, so its move stands.
friend-watching = Both seats are taken, so you are watching.
friend-only-watching = Only the two players can move.
friend-not-your-turn = It is not your turn yet.
friend-resign = Resign
friend-resign-question = Resign this game?
friend-resign-warning = Your friend wins it. You can still play a rematch.
friend-all-games = All games

## Connect Four: sending

friend-link-to-send = Link to send
friend-send-link = Send link
friend-send-first = Send this to a friend, who answers with a link.
friend-send = Send this to { $name }.
friend-send-invitation = Send this invitation to a friend. The rest is live.
friend-send-instead = You can send this link instead.
friend-send-code = Codes are pasted under Share, at the top.
friend-link-holds = It holds the game’s id, the moves and both names.
friend-live-link-holds = It holds the game’s id and key, the relay, the moves and both names.
friend-share-match = This game, for your friend
# $relay is a host name, such as ntfy.sh.
relay-connecting = Connecting to { $relay }…
relay-connected = Live through { $relay }.
relay-sending = Sending…
relay-sent = Sent to { $relay }.
relay-not-sent-unreachable = Not sent: { $relay } cannot be reached. Trying again.
relay-not-sent-busy = Not sent: { $relay } has had too many requests. Trying again later.
relay-disconnected = No connection to { $relay }, so moves cannot arrive. Trying again.
relay-cannot-encrypt = Nothing can be sent live, because browsers encrypt only for pages on HTTPS or on disk.

## Connect Four: friends' links

friend-link-old = That is an older link. This is the latest position.
friend-link-own = That is your own link. It is for your friend to open.
# These two follow the sentence “That link could not be opened.”
friend-link-cut-short = It seems to be cut short: its “{ $field }” is missing. Ask your friend to send it again.
friend-link-damaged = Its “{ $field }” is damaged. Ask your friend to send it again.
friend-link-changes-move = That link was refused, because it changes move { $number } from column { $was } to column { $now }.
friend-link-changes-earlier-move = That link was refused, because it changes move { $number } of game { $game } from column { $was } to column { $now }.
friend-link-after-resigning = That link was refused, because move { $number } is by a player who had resigned.
friend-link-other-guest = That link was refused, because it has { $other } playing black, and { $guest } has that seat.

# $seat, $name, $result and $tokens are as in the rest of Connect Four's messages.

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
    { $loser ->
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
       *[quick] hastened the end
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
c4-wrong-guess =
    { $fault ->
        [full] Column { $column } is full.
        [same] Column { $column } is the move that was played.
        [no-better] Column { $column } is no better.
        [draws] Column { $column } only draws, and there is a win.
       *[loses] Column { $column } loses.
    } Try another.
c4-show-answer = Show me
c4-show-why = Show why
c4-play-on = Play it out
c4-best-line = Best line
c4-no-line = The best line cannot be worked out here.
c4-missed-line = Column { $column } was the way, and the board shows where it leads.
c4-line-without-reason = This is how it goes with best play.
c4-pattern-is-coming = Here is what is coming, { $moves } moves on with best play.
# $owner and $opponent are "Red" or "Black". $cells is a list such as "B1 and F1", with $count cells in it.
c4-pattern =
    { $kind ->
        [four] { $owner } can make four at { $cells }.
        [under] { $opponent } has played right under { $owner }’s threat at { $cells }.
        [wasted] { $owner } has played under its own threat at { $cells }, so { $opponent } can block it.
        [double] { $owner } has a double threat at { $cells }, and one token cannot block both.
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
c4-shares = Moves that kept the result
c4-share = { $percent }%
c4-no-share = nothing to keep
c4-odd-threat = Odd threat
c4-even-threat = Even threat
c4-dead-threat = Dead

## Connect Four: the opponents

c4-choose-opponent = Choose your opponent
c4-other-opponents = Opponents
c4-not-played = Not played yet
c4-record = { $wins } won · { $draws } drawn · { $losses } lost
c4-try-next = Try next
c4-ready-for = You have this one’s measure. Ready for { $level }?
c4-play-level = Play { $level }

## Connect Four: puzzles

c4-training = Puzzles and lessons
c4-training-about = Today’s puzzle, and ways to get better
c4-rated-puzzles = Rated puzzles
c4-rated-puzzles-about = They grow harder as you improve
c4-rating = Rating
c4-rating-gain = +{ $points }
c4-rating-loss = −{ $points }
c4-rating-now = Your rating is { $rating }.
c4-own-mistakes = Your mistakes
c4-no-mistakes = Slips in your games come back here
c4-mistakes-due =
    { $count ->
        [one] { $count } is ready for another try
       *[other] { $count } are ready for another try
    }
c4-mistake-waits =
    { $days ->
        [1] The next comes back tomorrow
       *[other] The next comes back in { $days } days
    }
c4-pick-length = Or pick a length, unrated
c4-win-prompt = Only one first move does it.
c4-hold-task = Find the only move that holds
c4-hold-prompt = You are red. Every other move loses.
c4-mistake-prompt =
    { $colour ->
        [red] You were red
       *[black] You were black
    } in this game, and played { $played }.
c4-not-in-time = Column { $column } does not win in { $moves }.
c4-does-not-hold = Column { $column } does not hold.
c4-not-the-move = Column { $column } is not the move.
# $tokens is 0 unless the answer wins.
c4-answered =
    { $colour ->
        [red] Red
       *[black] Black
    } { $tokens ->
        [0] answers in column { $column }.
        [1] wins at once in column { $column }.
       *[other] answers in column { $column }, and wins in { $tokens }.
    }
c4-try-once-more = Try again
c4-solved-first-try = First try. Well played!
c4-solved-in-the-end = You got there.
c4-mistake-mended = That’s the move. This one will not come back.
c4-mistake-returns = That’s the move. This one will come back in a few days.

## Connect Four: lessons

c4-lessons = Lessons
c4-lessons-done = Lessons done
c4-lessons-unavailable = The lessons could not be loaded. Their file in the assets folder is missing or damaged.
c4-no-such-lesson = There is no lesson of that name.
c4-share-lesson = This lesson
c4-lesson-is-done = Done
c4-lesson-is-next = Next
c4-lesson-length =
    { $count ->
        [one] { $count } move to find
       *[other] { $count } moves to find
    }
c4-lesson-progress = Steps done
c4-next-step = Continue
c4-next-lesson = Next lesson
c4-finish = Finish
# The keys are named by the lessons' file. The player is always red. A lesson has a title, and each of its steps
# has a line that sets the task and one, ending in "done", for a right move.
c4-lesson-words =
    { $key ->
        [lesson-block] Block a three
        [lesson-block-column] Black has three in a column. Stop the fourth.
        [lesson-block-column-done] That’s it. Before every move, look for three.
        [lesson-block-gap] Three with a gap are just as dangerous. Where must you play?
        [lesson-block-gap-done] Well spotted. The gap is closed.
        [lesson-block-diagonal] No lights this time. Black is about to win. Can you see where?
        [lesson-block-diagonal-done] Good eyes! Diagonals are the easiest to miss.
        [lesson-under] Look above your move
        [lesson-under-avoid] Black would win at C2, but can’t reach it yet. Play a move that keeps it that way.
        [lesson-under-avoid-done] Right. A cell like C2 is a threat, and a token under it would be a gift.
        [lesson-under-punish] Now black has played under your threat. Take the gift.
        [lesson-under-punish-done] Four in a row, thanks to black’s help.
        [lesson-double] The double threat
        [lesson-double-row] You have two in a row and room on both sides. Threaten to win in two places at once.
        [lesson-double-row-done] Lovely. Black can block only one end.
        [lesson-double-cross] One token can serve two lines. Find the cell where yours cross.
        [lesson-double-cross-done] A column and a diagonal at once. Black has to choose.
        [lesson-double-finish] Black blocked the column. Finish the other line.
        [lesson-double-finish-done] That’s how a double threat wins.
        [lesson-prevent] See it coming
        [lesson-prevent-row] Black has two in a row with both ends open. Act now, before there are three.
        [lesson-prevent-row-done] Just in time. With one end closed, you can always block the other.
        [lesson-prevent-cross] A black token at D3 would make two threats. Spoil the plan.
        [lesson-prevent-cross-done] Good. Take the crossing cell, or break one of the lines, and the double threat is gone.
        [lesson-centre] Take the centre
        [lesson-centre-first] You start. Only one column wins against perfect play. Which has the most room around it?
        [lesson-centre-first-done] Yes! Every row of four and every diagonal needs the middle column.
        [lesson-centre-again] Black wants the centre too. Where now?
        [lesson-centre-again-done] The centre again. Even one column to the side would have lost.
        [lesson-stacked] Stack two threats
        [lesson-stacked-make] One move threatens both lit cells, one above the other. Find it.
        [lesson-stacked-make-done] Now black has to block the lower one.
        [lesson-stacked-finish] And that block is your stepping stone.
        [lesson-stacked-finish-done] Stacked threats leave no way out.
        [lesson-stacked-add] You already threaten C3. Add a threat right under it.
        [lesson-stacked-add-done] C2 and C3 are both yours.
        [lesson-stacked-fill] There’s no need to wait. Start filling that column.
        [lesson-stacked-fill-done] Black must block C2, and then you win at C3.
        [lesson-forcing] Keep the lead
        [lesson-forcing-start] When you threaten four, you choose black’s move. Make black play at C2.
        [lesson-forcing-start-done] Black has no choice.
        [lesson-forcing-use] Black’s block has opened a new cell. Use it.
        [lesson-forcing-use-done] A double threat, and black never had a free move.
        [lesson-forcing-finish] One end is blocked. Take the other.
        [lesson-forcing-finish-done] Three moves, all planned from the first.
        [lesson-odd] Odd threats
        [lesson-odd-make] You moved first, so the odd rows tend to fall to you. Make a threat in row 3.
        [lesson-odd-make-done] D3 can wait. When the board fills, black will run out of safe moves.
        [lesson-odd-keep] Here is such an ending. Your threat is at A3. Don’t spoil it.
        [lesson-odd-keep-done] Patient! Playing under it would have let black block.
        [lesson-odd-wait] Keep waiting.
        [lesson-odd-wait-done] Black has only one column left.
        [lesson-odd-finish] Black had to play under your threat. Collect your win.
        [lesson-odd-finish-done] That’s the power of an odd threat.
        [lesson-even] Even threats
        [lesson-even-make] Black moved first, so the even rows tend to fall to you. Make a threat in row 4.
        [lesson-even-make-done] C4 is just what the second player needs.
        [lesson-even-dead] Black’s threat at B3 is dead, because yours at B2 comes first. Keep your win.
        [lesson-even-dead-done] Well judged. Leave that column for black to start.
        [lesson-follow] Follow up
        [lesson-follow-start] Your threat at E4 is in an even row. Answer on top of black’s token, and the even rows are yours.
        [lesson-follow-start-done] That is called following up.
        [lesson-follow-again] Black tries another column. Follow.
        [lesson-follow-again-done] Another even cell for you.
        [lesson-follow-last] Once more, without the lights.
        [lesson-follow-last-done] Black is out of safe moves.
        [lesson-follow-finish] Follow up one last time.
        [lesson-follow-finish-done] You won by answering, move for move. Well played!
       *[other] Your move.
    }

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
match-three-about-relaxed = Take all the time you like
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
match-three-last-result = Last result
match-three-show-timed-scores = Timed games
match-three-show-relaxed-scores = Relaxed games
match-three-timed-scores = timed games
match-three-relaxed-scores = relaxed games
match-three-share-deal = This deal from the start
match-three-share-position = This position

## Match-3: the board

match-three-board = Match-3 board
match-three-colour =
    { $colour ->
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

## The journey: what a cell holds. Each follows the cell's place and a comma.

journey-row-blaster = { $colour } blaster, clears its row
journey-column-blaster = { $colour } blaster, clears its column
journey-bomb = { $colour } bomb
journey-prism = prism
journey-key = key
journey-crate =
    { $hits ->
        [one] crate, { $hits } hit to break
       *[other] crate, { $hits } hits to break
    }
journey-chained = chained
journey-moss = moss
journey-empty = empty
journey-on-ice =
    { $layers ->
        [1] on ice
       *[other] on thick ice
    }
journey-exit = exit

## The journey: the map

journey-title = Journey
journey-about = Sixty levels, no clock
journey-stars-of = { $stars } of { $most } stars
journey-play-level = Play level { $number }
journey-locked = Level { $number }, locked
journey-map = Map
journey-chapter-name =
    { $number ->
        [1] The Workshop
        [2] The Frozen Lake
        [3] The Warehouse
        [4] The Dungeon
        [5] The Clock Tower
       *[6] The Old Wood
    }
journey-chapter-idea =
    { $number ->
        [1] Blasters, bombs and prisms
        [2] Ice to crack
        [3] Crates to break
        [4] Chains to snap
        [5] Keys to bring down
       *[6] Moss that spreads
    }
journey-level-name =
    { $number ->
        [1] Four in a row
        [2] Round the corner
        [3] Five alive
        [4] Better together
        [5] Fireworks
        [6] Hourglass
        [7] Six colours
        [8] Landslide
        [9] Twin towers
        [10] The crown
        [11] First frost
        [12] Skating rink
        [13] Thick ice
        [14] Cold corners
        [15] Icicles
        [16] Snowflake
        [17] Ice floes
        [18] Fishing hole
        [19] Lake bed
        [20] Glacier
        [21] Special delivery
        [22] Sturdy stuff
        [23] Pyramid
        [24] The dam
        [25] Pillars
        [26] Powder keg
        [27] Cold store
        [28] Staircase
        [29] Funnel
        [30] Strongroom
        [31] Weakest link
        [32] Necklace
        [33] Portcullis
        [34] Frozen fetters
        [35] The cage
        [36] Chequers
        [37] Two cells
        [38] Anchor
        [39] Drawbridge
        [40] The keep
        [41] Down and out
        [42] Long way down
        [43] Short cut
        [44] Trapdoors
        [45] Wishing well
        [46] Lock and chain
        [47] Edge of the world
        [48] Stepping stones
        [49] Pendulum
        [50] Midnight
        [51] Green shoots
        [52] Four patches
        [53] Hedgerow
        [54] Old stump
        [55] Ivy
        [56] Lost keys
        [57] Brambles
        [58] Fairy ring
        [59] Deep roots
       *[60] Heart of the wood
    }

## The journey: a level's card

journey-day-title = Level of { $date }
journey-practice-title = Practice
journey-par =
    { $swaps ->
        [one] Par is { $swaps } swap
       *[other] Par is { $swaps } swaps
    }
journey-within =
    { $swaps ->
        [one] You have { $swaps } swap.
       *[other] You have { $swaps } swaps.
    }
journey-at-most = { $swaps } or fewer
journey-continue = Continue
journey-note-today = Everyone gets the same gems today.
journey-note-practice = There is no goal here, so try things out.
journey-note-position = This link starts part of the way in, so it does not count.
journey-note-not-reached = You have not reached this level yet, so it earns no stars.
journey-earns-no-stars = Earns no stars

## The journey: goals. Each is an item of a list.

journey-goals = Goals
journey-goal-gems =
    { $count ->
        [one] { $count } { $colour } gem
       *[other] { $count } { $colour } gems
    }
journey-goal-ice =
    { $count ->
        [one] { $count } patch of ice
       *[other] { $count } patches of ice
    }
journey-goal-crates =
    { $count ->
        [one] { $count } crate
       *[other] { $count } crates
    }
journey-goal-chains =
    { $count ->
        [one] { $count } chain
       *[other] { $count } chains
    }
journey-goal-moss =
    { $count ->
        [one] { $count } clump of moss
       *[other] { $count } clumps of moss
    }
journey-goal-keys =
    { $count ->
        [one] { $count } key
       *[other] { $count } keys
    }
journey-still-needed = Still to go: { $goals }.

## The journey: playing

journey-swaps-label = Swaps left
journey-swaps-left =
    { $swaps ->
        [one] { $swaps } swap left.
       *[other] { $swaps } swaps left.
    }
journey-lesson =
    { $number ->
        [1] Line up four to make a blaster.
        [2] An L or a T makes a bomb.
        [3] Five in a line make a prism.
        [4] Swap two specials with each other.
        [5] Every pair of specials does something new.
        [11] Match on the ice to crack it.
        [21] Match next to a crate to break it.
        [31] Match a chained gem to free it.
        [41] Clear the way under a key.
       *[51] Match next to moss to clear it.
    }
journey-lesson-follow-up =
    { $number ->
        [1] Match a blaster to clear its whole line.
        [2] Match a bomb to clear all round it.
        [3] Swap a prism with any gem to clear that colour.
        [4] Two bombs make a bigger bang.
        [5] Try a prism with a blaster or a bomb.
        [11] Blasts crack ice too.
        [21] Blasts break crates too.
        [31] A chained gem cannot move until it is free.
        [41] Keys leave at the bottom of the board.
       *[51] Moss spreads after any swap that clears none.
    }
journey-lesson-swap = Swap { $from } and { $to }.
journey-refused-chained = A chained gem cannot move. Match it to free it.
journey-refused-no-piece = There is no gem there to swap with.
journey-start-again = Start again
journey-skip = Skip
journey-goals-met = You did it!
journey-swaps-left-over =
    { $swaps ->
        [one] { $swaps } swap to spare: +{ $points }
       *[other] { $swaps } swaps to spare: +{ $points }
    }

## The journey: what a swap did

journey-gems-cleared =
    { $count ->
        [one] { $count } gem cleared.
       *[other] { $count } gems cleared.
    }
journey-made = New at { $cell }: { $piece }.
journey-fired-row = The blaster at { $cell } cleared its row.
journey-fired-column = The blaster at { $cell } cleared its column.
journey-fired-bomb = The bomb at { $cell } went off.
journey-fired-prism = A prism cleared every { $colour } gem.
journey-fired-cross = Two blasters cleared the row and column of { $cell }.
journey-fired-wide-cross = A blaster and a bomb cleared three rows and three columns round { $cell }.
journey-fired-big-bomb = Two bombs went off together at { $cell }.
journey-fired-prism-blasters = Every { $colour } gem became a blaster.
journey-fired-prism-bombs = Every { $colour } gem became a bomb.
journey-fired-whole-board = Two prisms hit the whole board.
journey-many-fired =
    { $count ->
        [one] { $count } special went off.
       *[other] { $count } specials went off.
    }
journey-key-collected = A key left at { $cell }.
journey-moss-spread = Moss spread to { $cell }.

## The journey: a level's result

journey-won = Level complete!
journey-complete = Journey complete!
journey-out-of-swaps = Out of swaps
journey-practice-over = Practice over
journey-scored = You scored { $points } points.
journey-won-in =
    { $swaps ->
        [one] Won in { $swaps } swap.
       *[other] Won in { $swaps } swaps.
    }
journey-next-star = Win in { $swaps } for another star.
journey-on-par = That is par!
journey-under-par = That is { $swaps } under par!
journey-next-level = Next level
journey-try-again = Try again
journey-other-deal = Try other gems

## The journey: "Show me"

journey-show-me = Show me
journey-showing = Watch one way to win with these gems.
journey-stop-showing = Stop
journey-your-turn = Your turn
journey-proofs-missing = The winning swaps could not be loaded. Check that the whole Parlour folder is there, or that you are online.

## The journey: help, saves and links

journey-help-goals = In the journey there is no clock. Meet a level’s goals within its swaps, and use fewer for more stars. Every deal can be won.
journey-help-specials = There, four in a line make a blaster, an L or a T a bomb, and five a prism. Swap two specials with each other for something bigger.
journey-help-obstacles = Match on ice, next to crates and moss, and through chains. Bring keys to the bottom.
journey-help-status = In the journey, hear the goals and swaps left
journey-unfinished = Journey, level { $number }
journey-unfinished-details =
    { $swaps ->
        [one] { $swaps } swap, { $date }
       *[other] { $swaps } swaps, { $date }
    }
journey-error-not-a-cell = There is no cell “{ $text }”: they run from a1 to i9.
journey-error-not-a-level = The level is a number from 1 to { $last } or a date such as 2001-03-04, not “{ $text }”.
journey-error-no-level = It names neither a level nor a board.
journey-error-no-piece = One of the cells has nothing to swap.
journey-error-chained = A chained gem cannot move.

## Hi-Q: the board

peg-board = Hi-Q board
peg-aim-centre = Peg solitaire: leave one, in the centre.
peg-aim-hole = Peg solitaire: leave one, at { $hole }.
peg-aim-anywhere = Peg solitaire: leave one, anywhere.
peg-figure-pegs = Pegs left
peg-figure-jumps = Jumps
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
peg-legend = A cracked marble can never jump or be jumped.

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
peg-try-again = Try again
peg-new-game =
    { $pegs ->
        [one] A new game, with { $pegs } peg.
       *[other] A new game, with { $pegs } pegs.
    }
peg-way-back = “Bring back” returns to the last one.
peg-last-game = Your last game: { $title } ({ $details })
peg-game-is-back = The last game is back.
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

peg-coach = Coach in Hi-Q
peg-coach-possible = Perfect is still on
peg-coach-close = Close to perfect
peg-coach-lost = Perfect has gone
peg-coach-imperfect = No perfect finish
peg-coach-slipped = The best has gone
peg-coach-unsure = Not sure yet
peg-coach-thinking = Thinking…
peg-coach-unavailable = No coach today
peg-play-on = Carry on if you like.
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
peg-no-worker = The coach and hints are unavailable. The game goes on without them.
peg-jump-cost =
    { $pegs ->
        [1] That jump cost a peg.
       *[other] That jump cost { $pegs } pegs.
    }
peg-jump-cost-finish = That jump cost the best finish.
peg-hint = Hint: jump from { $from } to { $to }.
peg-rewind = Back to where it slipped
peg-still-winning = Nothing has slipped yet.
peg-show-me = Show me
peg-step = Step
peg-show-question = Let the coach play?
peg-show-warning = This game will not count once the coach has played in it. “Try again” will then give you a fresh try.
peg-show-confirm = Show me anyway

## Hi-Q: results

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
peg-record-moves = The record is { $moves }, by Bergholt in 1912.
peg-record-equalled = That equals the record, which nobody can beat.
peg-record-set = Your best on this board!
peg-record-perfect = Best: perfect in { $moves } moves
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
peg-rule-stranded = A dull, cracked marble is stranded: whatever you do, it will never jump or be jumped.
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
peg-centre-unsolvable = The centre has none: colour the diagonals in three colours, and from there the three counts of pegs stay all odd or all even, which one peg cannot be.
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

## Hi-Q: the course

peg-course = The course
peg-course-note = Learn to clear the board in packages, from three pegs to the full game.
peg-course-puzzles = All puzzles of the course
peg-course-missing = The course is missing or damaged. It should be in Parlour’s folder “assets”.
peg-course-title = Course, puzzle { $number }
peg-course-puzzle = Puzzle { $number }
peg-course-puzzle-done = Puzzle { $number }, done
peg-course-play = Play puzzle { $number }
peg-course-next = Next
peg-course-finished = That was the last puzzle of the course.
peg-package-three = Three in a line
peg-package-six = Block of six
peg-package-l = L of six
peg-catalyst = Catalyst
# One line for each puzzle, by its id.
peg-course-lesson =
    { $id ->
        [two-jumps] Jump a peg over its neighbour into an empty hole. Leave one peg, in the centre.
        [chain] One peg can jump again and again. A whole chain counts as one move.
        [there-and-back] Jump out over the end of the three, refill that end, and jump back.
        [catalyst] The peg that goes out and comes back is the catalyst. It needs an empty hole opposite.
        [three-then-jump] Clear the three first. Its catalyst comes back in time for the last jump.
        [three-twice] A catalyst is never used up. Let the same peg clear both threes.
        [three-borrowed] A peg of one three can be the catalyst for the other.
        [three-makes-room] Order matters: one three is standing in the hole that the other needs.
        [three-threes] Three threes. For each, look for an end with a peg on one side and a hole on the other.
        [four-threes] Four threes. Before you clear one, check that no other still needs its pegs.
        [six] A block of two by three goes in six jumps, and its catalyst ends where it began.
        [six-from-afar] This catalyst waits one hole away. Jump out of the block towards it.
        [six-across] A catalyst also works across the block’s short end: a peg on one side, a hole on the other.
        [six-arm] Each arm of the board is a six. Its catalyst is in line with one edge.
        [six-long-side] Two pegs along an arm’s long side are a catalyst too, if the next two holes are empty.
        [three-and-six] Clear the three to open the hole that the six needs.
        [two-sixes] Two sixes. Find the catalyst of each before you start.
        [l] An L of six pegs has its catalyst beside the long leg, next to the last peg but one.
        [l-in-line] An L’s catalyst can also stand in line with the long leg, beyond the corner.
        [l-and-jump] An L, then one jump. The full game will end just like this.
        [three-and-l] Clear the three, and the L’s catalyst has room to jump.
        [six-and-l] The six borrows its catalyst from the L, so the L must wait.
        [one-of-each] A three, a six and an L. Clear them one at a time.
        [two-ls] Two Ls. Look for the long leg of each.
        [four-packages] Four packages. Begin with one whose catalyst is ready.
        [last-fourteen] The full game’s last fourteen pegs: an arm, the L and one jump.
        [last-twenty] Twenty pegs: the bottom arm, then the ending that you know.
        [last-twenty-six] Twenty-six pegs: three arms, clockwise from the right, then the L.
        [full-board] The full board: two threes, three sixes, an L and the last jump.
       *[on-your-own] Now the same game, with no packages shown and no hints. You know the way.
    }

## Links. Each message follows the sentence “That link could not be opened.”

link-error-not-a-code = That is not a code. One looks like hi-q#moves=d2-d4.
link-error-no-game = That code names no game. One starts with connect-four#, match-3# or hi-q#.
link-error-too-long = It is too long: the limit is 16 KB.
link-error-too-many-fields = It has more than { $limit } settings.
link-error-repeated-field = The setting “{ $name }” is given twice.
link-error-unknown-field = This game has no setting “{ $name }”.
link-error-missing-field = The setting “{ $name }” is missing.
# $choices is a list with commas. Its words are the same in every language.
link-error-not-a-choice = The setting “{ $name }” cannot be “{ $text }”. Its choices are: { $choices }.
link-error-not-in-range = The setting “{ $name }” is a whole number from { $least } to { $most }, not “{ $text }”.
link-error-not-a-field = “{ $text }” should be a name, “=” and a value.
link-error-not-a-date = “{ $text }” is not a date such as 2001-03-04.
link-error-not-a-column = “{ $text }” is not a column from 1 to 7.
link-error-not-a-hole = There is no hole “{ $text }”.
link-error-not-a-jump = “{ $text }” is not a jump such as d2-d4.
link-error-not-a-straight-jump = The jump { $text } does not go two holes along a row or column.
link-error-not-a-place = “{ $text }” is not a place from a1 to h8.
link-error-not-a-match-three-move = “{ $text }” is not a move such as a1-b1, hint or stop.
link-error-not-milliseconds = “{ $text }” is not a time in milliseconds.
# In these three, $cause is a whole sentence from this section.
link-error-unreadable-move = There is a mistake in move { $number }. { $cause }
link-error-refused-move = The rules do not allow move { $number } ({ $text }). { $cause }
link-error-unknown-start = The start must be a name such as “cross”, or a list of holes. { $cause }
link-error-wrong-row = There is a mistake in move { $number }. It says { $written }, but that token lands on { $landing }.
link-error-unknown-rules = Version “{ $text }” of the rules is unknown. The latest here is { $latest }.
link-error-board-length = The board needs 64 letters, but has { $length }.
link-error-board-letter = The board has “{ $letter }” at { $place }, but the colours are r, o, y, g, b and p.
link-error-board-has-match = The board already has a match at { $place }.
link-error-column-full = Column { $column } is full.
link-error-game-over = The game is already over.
link-error-not-neighbours = The tiles are not neighbours.
link-error-no-match = The swap makes no match.
link-error-out-of-time = Time has run out.
link-error-no-hints-left = No hints are left on this level.
link-error-no-peg = Hole { $hole } has no peg.
link-error-hole-taken = Hole { $hole } is not empty.
link-error-other = Part of it cannot be read.

## Birthdays. Write the examples in the order of day and month that the language reads.

birthday-error-too-long = That is too long for a birthday: the limit is { $limit } characters.
birthday-error-empty = To see who moves first, a birthday is needed, such as 3/14/1990 or March 14, 1990.
birthday-error-not-a-date = That is not a date. Try one like 3/14/1990 or March 14, 1990.
birthday-error-missing-month-and-day = The month and the day are missing. Type the whole date, such as 3/14/1990 or March 14, 1990.
birthday-error-missing-day = The day is missing. Type the whole date, such as 3/14/1990 or March 14, 1990.
birthday-error-missing-year = The year is missing. Type the whole date, such as 3/14/1990 or March 14, 1990.
birthday-error-year-not-four-digits = To tell the century, the year needs four digits, such as 1990.
birthday-error-too-early = That date is before { $year }. Please check the year.
birthday-error-in-the-future = That date is in the future. Please check the year.
birthday-error-unknown-month = That is an unknown month. Use its English name, such as March or Mar., or its number.
birthday-error-ambiguous = That could be { $month } { $day } or { $other_month } { $other_day }. Please choose one, or write the month as a word.
birthday-error-month-comes-first = In numbers, the month comes first. For { $month } { $day }, type { $numbers }.
birthday-error-day-comes-first = In numbers, the day comes first. For { $month } { $day }, type { $numbers }.
birthday-error-no-such-month = Months go from 1 to 12, so there is no month { $month }.
birthday-error-day-zero = Days count from 1, so there is no day 0.
birthday-error-no-such-day = { $month } has { $length } days, so there is no { $month } { $day }.
birthday-error-no-such-day-that-year = { $month } { $year } has { $length } days, so there is no { $month } { $day }.
birthday-error-wrong-weekday = That date was a { $weekday }. Please check it, or leave the weekday out.

## Why a backup was refused

backup-error-too-large = That file was not imported: it is larger than the limit of 2 MB. Nothing was changed.
backup-error-empty = That file was not imported: it is empty. Nothing was changed.
backup-error-not-text = That file was not imported: it is not text in UTF-8 or UTF-16. Nothing was changed.
backup-error-cut-short = That file was not imported: it is cut short. Nothing was changed.
backup-error-not-json = That file was not imported: it is not valid JSON at line { $line }, column { $column }. Nothing was changed.
backup-error-not-backup = That file was not imported: it is not a Parlour backup. Nothing was changed.
backup-error-later = That file was not imported: it comes from a later version of Parlour (format { $version }). Nothing was changed.
backup-error-damaged-file = That file was not imported: it is damaged, as its “{ $field }” is missing or wrong. Nothing was changed.
backup-error-too-many-values = That file was not imported: it holds more than { $limit } values. Nothing was changed.
backup-error-foreign-key = That file was not imported: it holds “{ $key }”, and Parlour stores nothing under that name. Nothing was changed.
backup-error-damaged-value = That file was not imported: “{ $key }” is damaged, as its “{ $field }” is missing or wrong. Nothing was changed.
backup-error-damaged-entry = That file was not imported: “{ $key }” is damaged, as entry { $entry } has a missing or wrong “{ $field }”. Nothing was changed.
backup-error-illegal-game = That file was not imported: “{ $key }” is damaged, as its moves are not a legal game. Nothing was changed.
backup-error-illegal-entry = That file was not imported: “{ $key }” is damaged, as the moves of entry { $entry } are not a legal game. Nothing was changed.
