## Who is playing

players-title = Who’s playing
# What a screen reader calls the button that shows the player. It must begin with the title.
players-button = Who’s playing: { $name }
players-explanation = Each player has their own games, stars and streak. The top 10s are shared.
player-is-playing = Playing now
player-unnamed = No name yet
player-namesake = { $name } ({ $number })
player-add = Add a player
player-add-confirm = Add
player-edit = Edit { $name }
player-edit-title = Name and picture
player-name = Name
player-picture = Picture
player-picture-name =
    { $number ->
        [0] Fox
        [1] Owl
        [2] Cat
        [3] Frog
        [4] Bear
        [5] Rabbit
        [6] Panda
        [7] Pig
        [8] Dog
       *[9] Penguin
    }
player-name-taken = Another player has that name.
player-now-playing = { $name } is playing now.
player-keeps-page = { $name } is still playing here.
player-switch-to = Switch to { $name }
player-switch-not-kept = The player cannot be changed, because this browser’s storage is blocked or full.

## Removing a player

player-remove = Remove this player
player-remove-question = Remove { $name }?
# $holdings is a list, such as "12 games and 40 stars".
player-removal-counted = This deletes { $holdings }.
player-removal-warning = Their road, rating, ticks and streak go for good, unless you export a backup first. Their top 10 entries stay.
player-remove-confirm = Remove
player-removed = { $name } was removed.
holdings-games =
    { $count ->
        [one] { $count } game
       *[other] { $count } games
    }
holdings-stars =
    { $count ->
        [one] { $count } star
       *[other] { $count } stars
    }
holdings-day-results =
    { $count ->
        [one] { $count } daily result
       *[other] { $count } daily results
    }

## Whose a backup is, and what it brought

import-same-person = Is this the same person?
import-stranger = This device does not know this player from the backup. Joining two players cannot be undone.
import-stranger-played =
    { $games ->
        [one] { $games } game, on { $date }
       *[other] { $games } games, the last on { $date }
    }
import-stranger-without-games = No stored games
import-same-as = Yes, the same as { $name }
import-someone-else = No, add as a new player
import-called-off = The backup was not imported. Nothing was changed.
import-arrivals = What arrived
import-new-player = New player
import-other-progress = Progress brought up to date
import-no-news = No new games or progress

## Moving to another device

move-title = Move to another device
move-explanation = One backup carries every player, with all their games and progress. Nothing is removed here.
move-step-send = Send the backup to the other device, by mail or a message, say.
move-step-open-site = There, save the file and open { $address }
move-step-open-folder = There, save the file and open Parlour.
move-step-import = In Settings, press “Import backup” and choose the file.
move-send = Send backup
move-sent = The backup was handed over.
move-cancelled = The backup was not sent.

## Installing, in a browser that deletes a site's data

install-offer = Safari deletes your progress after a week away, unless you install Parlour.
install-show-how = Install…
install-title = Install Parlour
install-explanation = Safari never deletes an installed app’s data. The app starts empty, so take a backup along.
install-step-save = Save a backup to your files.
install-step-add = In the browser’s Share menu, choose “Add to Home Screen”, or on a Mac “Add to Dock”.
install-step-import = Open the app. In its Settings, press “Import backup” and choose the file.
install-save = Save backup
install-bring-along = Played in the browser before? Import your backup to bring it all along.
