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
# Reveals the rest of the list.
home-show-more = Show { $count } more
home-mistakes = Your mistakes
home-mistakes-due = { $count } to put right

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

## The home page's help

home-help-pick = Pick a game. Each has its own help, with its rules and keys.
home-help-today = Today’s three games are the same for everyone. Finish any of them on days in a row to build a streak.
home-help-calendar = The calendar has the games of the past year. Playing one late marks its day, and leaves your streak as it is.
home-help-stars = A day’s game earns three stars if it is flawless: solved at the first try, won within par or finished perfectly, and without help.
home-help-players = Sharing this device? “Who’s playing” gives each of you your own games, stars and streak.
home-help-storage = Scores and games in progress stay in this browser. The settings can back them up.
home-help-tab = Move between the games
home-help-enter = Open one

## A day's result, alone and beside the other players'

home-results = Results
home-household = Everyone’s results
home-household-played = Played
home-household-hidden = The others’ results show once you have played that game yourself.

## Where the player has got to, on each game's card

home-road = The road to Perfect: { $done } of { $count } steps
home-beaten = You have beaten { $opponent }.
home-next-lesson = Next lesson
home-next-drills = Next drills
home-journey = { $place }: { $stars }
home-next-level = Level { $number }
home-course = Course: { $done } of { $count } puzzles
home-course-done = Course finished.
home-pars =
    { $count ->
        [one] { $count } par made.
       *[other] { $count } pars made.
    }
home-next-in-course = Next puzzle
home-next-par = Go for par

## The short record above "Your games"

home-record = Your record
home-record-graph = Your rating went from { $first } to { $now }, and was { $highest } at its highest.
home-record-opponents = Opponents beaten
home-record-beaten = { $opponent }: beaten
home-record-unbeaten = { $opponent }: not yet
home-record-stars = Match-3 stars
home-record-pars = Pars
home-record-streak = Best streak
