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
relay-has-path = Type the relay’s address alone, as { $address }. Parlour chooses the topic.

## Connect Four: the list of friends' games

friend-games = Games with friends
friend-invitation = Invitation
friend-not-sent = Not sent
friend-may-have-moved = { $name } may have moved
# In the tab's title, while another screen shows.
friend-waits-for-you = { $name } is waiting for you
friend-details =
    { $carrier ->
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
friend-join-as-black = You play black.
friend-join-which = This device has not seen this game yet. Which of them are you? Under any other name you can watch.
friend-join-live = This game is live. Joining connects to { $relay }, which sees your internet address, but cannot read names or moves.
friend-join = Join the game
friend-i-am = I am { $name }
friend-which-seat = Which seat is yours?
friend-same-name = This invitation was made by { $name }, which is your name too.
friend-seat-red = Red: I made the invitation
friend-seat-black = Black: I was invited
friend-was-that-you = Was that you?
friend-done-in-your-name = This was done in your name, but not on this device.
friend-act-moves =
    { $count ->
        [one] A token in column { $columns }.
       *[other] Tokens in columns { $columns }.
    }
friend-act-replaces = That replaces your move in { $columns }.
friend-act-resigned = A resignation.
friend-acts-in-game = Game { $game }: { $acts }
# $status is whose turn it would be, or how the game would have ended.
friend-if-so = Then: { $status }
friend-that-was-me = Yes, that was me on another device
friend-leave-as-it-is = No, change nothing
friend-watch-instead-question = Watch instead?
friend-seat-taken = { $inviter } is playing with { $guest }, who accepted first. Your moves are not part of their game.
friend-watch-instead = Yes, watch their game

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
friend-earlier-game = This was game { $game }. A rematch has begun.
friend-to-rematch = To the rematch
friend-previous-game = Previous game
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
friend-send-instead = You can send this instead.
friend-send-code = Your friend pastes the code under Share.
friend-link-holds = It holds the game’s id, the moves and both names.
friend-live-link-holds = It holds the game’s id and key, the relay, the moves and both names.
friend-share-match = This game, for your friend
# $relay is a host name, such as ntfy.sh.
relay-connecting = Connecting to { $relay }…
relay-connected = Live through { $relay }.
relay-sending = Sending…
relay-sent = Sent to { $relay }.
# In these two, $cause is one of the messages that follow them.
relay-not-sent = Not sent: { $cause }
relay-disconnected = No connection: { $cause }
relay-unreachable = { $relay } cannot be reached. Trying again.
relay-busy = { $relay } has had too many requests. Trying again later.
relay-quota-spent = { $relay } takes no more messages from your network today. Its daily limit is used up.
relay-closed = { $relay } is closed to people without an account.
relay-not-ntfy = { $relay } does not answer as an ntfy server does.
relay-refused = { $relay } refused, with error { $status }.
relay-cannot-encrypt = browsers encrypt only for pages on HTTPS or on disk.

## Connect Four: friends' links

friend-link-old = That is an older link. This is the latest position.
friend-link-own = That is your own link. It is for your friend to open.
# These two follow the sentence “That link could not be opened.”
friend-link-cut-short = It seems to be cut short: its “{ $field }” is missing. Ask your friend to send it again.
friend-link-damaged = Its “{ $field }” is damaged. Ask your friend to send it again.
friend-link-changes-move = That link was refused, because it changes move { $number } from column { $was } to column { $now }.
friend-link-changes-earlier-move = That link was refused, because it changes move { $number } of game { $game } from column { $was } to column { $now }.
friend-link-after-resigning = That link was refused, because move { $number } is by a player who had resigned.
friend-link-worsens-result = That link was refused, because it changes your result in game { $game }.
friend-link-other-guest = That link was refused, because it has { $other } playing black, and { $guest } has that seat.

# $seat, $name, $result and $tokens are as in the rest of Connect Four's messages.
