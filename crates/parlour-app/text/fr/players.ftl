## Who is playing

players-title = Qui joue ?
players-button = Qui joue ? { $name }
players-explanation = Chacun a ses parties, ses étoiles et sa série. Les top 10 sont communs.
player-is-playing = Joue en ce moment
player-unnamed = Pas encore de nom
player-namesake = { $name } ({ $number })
player-add = Ajouter un joueur
player-add-confirm = Ajouter
player-edit = Modifier { $name }
player-edit-title = Nom et image
player-name = Nom
player-picture = Image
player-picture-name =
    { $number ->
        [0] Renard
        [1] Hibou
        [2] Chat
        [3] Grenouille
        [4] Ours
        [5] Lapin
        [6] Panda
        [7] Cochon
        [8] Chien
       *[9] Manchot
    }
player-name-taken = Un autre joueur porte déjà ce nom.
player-now-playing = C’est { $name } qui joue.
player-keeps-page = { $name } joue toujours ici.
player-switch-to = Passer à { $name }
player-switch-not-kept = Impossible de changer de joueur, car le stockage de ce navigateur est bloqué ou plein.

## Removing a player

player-remove = Retirer ce joueur
player-remove-question = Retirer { $name } ?
player-removal-counted = Cela efface { $holdings }.
player-removal-warning = Son parcours, sa cote, ses coches et sa série seront perdus, sauf si tu exportes d’abord tes données. Ses scores restent dans les top 10.
player-remove-confirm = Retirer
player-removed = { $name } ne fait plus partie des joueurs.
holdings-games =
    { $count ->
        [one] { $count } partie
       *[other] { $count } parties
    }
holdings-stars =
    { $count ->
        [one] { $count } étoile
       *[other] { $count } étoiles
    }
holdings-day-results =
    { $count ->
        [one] { $count } résultat du jour
       *[other] { $count } résultats du jour
    }

## Whose a backup is, and what it brought

import-same-person = Est-ce la même personne ?
import-stranger = Cet appareil ne connaît pas ce joueur de la sauvegarde. Réunir deux joueurs est définitif.
import-stranger-played =
    { $games ->
        [one] { $games } partie, le { $date }
       *[other] { $games } parties, la dernière le { $date }
    }
import-stranger-without-games = Aucune partie enregistrée
import-same-as = Oui, c’est { $name }
import-someone-else = Non, c’est un nouveau joueur
import-called-off = La sauvegarde n’a pas été importée. Rien n’a été modifié.
import-arrivals = Données importées
import-new-player = Nouveau joueur
import-other-progress = Progression mise à jour
import-no-news = Rien de nouveau

## Moving to another device

move-title = Changer d’appareil
move-explanation = Une seule sauvegarde emporte tous les joueurs, avec leurs parties et leur progression. Rien n’est effacé ici.
move-step-send = Envoie la sauvegarde à l’autre appareil, par e-mail ou par message.
move-step-open-site = Là-bas, enregistre le fichier et ouvre { $address }
move-step-open-folder = Là-bas, enregistre le fichier et ouvre Parlour.
move-step-import = Dans Réglages, appuie sur « Importer mes données » et choisis le fichier.
move-send = Envoyer la sauvegarde
move-sent = La sauvegarde a été transmise.
move-cancelled = La sauvegarde n’a pas été envoyée.

## Installing, in a browser that deletes a site's data

install-offer = Safari efface ta progression après une semaine d’absence, sauf si tu installes Parlour.
install-show-how = Installer…
install-title = Installer Parlour
install-explanation = Safari n’efface jamais les données d’une appli installée. Elle démarre vide : emporte une sauvegarde.
install-step-save = Enregistre une sauvegarde dans tes fichiers.
install-step-add = Dans le menu Partager du navigateur, choisis « Sur l’écran d’accueil », ou sur Mac « Ajouter au Dock ».
install-step-import = Ouvre l’appli. Dans ses Réglages, appuie sur « Importer mes données » et choisis le fichier.
install-save = Enregistrer la sauvegarde
install-bring-along = Tu jouais dans le navigateur ? Importe ta sauvegarde pour tout retrouver.
