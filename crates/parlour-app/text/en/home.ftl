## The home page

home-lead = Three classic games. No account and no ads.
home-pitch-connect-four = Play a friend or the computer, then see the move on which the game turned.
home-pitch-match-three = Swap gems, set off stars and beat the clock through ten levels. Or take your time.
home-pitch-hi-q = Jump the pegs down to one in the centre, with a coach who knows every ending.
home-unfinished = Under way: { $title }
home-today = Today’s games
home-today-connect-four = Today’s winning line
home-today-match-three = Today’s gems
home-today-hi-q = Today’s pegs
home-streak-elsewhere = Your streak shows in the game.
home-streak =
    { $days ->
        [0] Finish it to start a streak.
        [one] Streak: { $days } day. Keep it going.
       *[other] Streak: { $days } days. Keep it going.
    }
home-help-pick = Pick a game. Each has its own help, with its rules and keys.
home-help-today = Today’s games are the same for everyone. Finish one on days in a row to build a streak.
home-help-storage = Scores and games in progress stay in this browser. The settings can back them up.
home-help-tab = Move between the games
home-help-enter = Open one
