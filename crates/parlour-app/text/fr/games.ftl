## Other tabs

conflict-title = En pause
conflict-explanation = Cette partie a continué dans un autre onglet. Tu peux aussi garder cette version, mais hors classement.
load-newer-version = Charger la plus récente
keep-this-version = Garder celle-ci

## Whether a game counts

standing-assisted = Avec aide
with-help = { $what }, avec aide
standing-today = Partie du jour
standing-last-night = Partie du { $date }
standing-help = Non classée : avec aide
standing-link = Non classée : via un lien
standing-another-day = Non classée : partie du { $date }
standing-practice = Non classée : entraînement
standing-shown = Non classée : jouée par le coach
standing-two-tabs = Non classée : jouée dans deux onglets

## The top 10

placing-at = Numéro { $rank } du top 10.
placing-earlier = Ton précédent résultat pour cette partie reste numéro { $rank } du top 10.
placing-outside = Pas de top 10 cette fois.
placing-unranked = Cette partie n’est pas classée.
top-ten = Top 10
column-rank = Nº
column-name = Nom
column-score = Score
column-level = Niveau
column-swaps = Échanges
column-pegs = Billes
column-time = Temps
column-date = Date
note-cleared = réussi
note-centre = centre
note-assisted = avec aide
new-entry = nouveau
your-name = Ton nom
default-name = Joueur
change-name = Changer de nom
save-name = Valider
name-saved = Nom enregistré : { $name }.
name-needed = Il faut un nom.
name-too-long = Ce nom est trop long : { $limit } caractères au maximum.
name-too-large = Ce nom prend trop de place. Essaie avec moins d’émojis ou d’accents.

## Today's games

streak =
    { $days ->
        [one] Série : { $days } jour
       *[other] Série : { $days } jours
    }
day-played-late = Joué en retard
day-counted = Compte pour le { $date }
day-help-lasts = Toute aide dans une partie du jour figure dans son résultat, même si tu recommences.
day-done = Terminé
day-unplayed = Pas joué
day-lost = Perdu
day-result-late = { $result } (joué en retard)
day-next-game = Ensuite : { $game }
day-see-result = Résultat du jour
day-share-number = Parlour #{ $number }
day-share-game = { $game } : { $result }
day-share-part = { $part }.
day-level-won =
    { $swaps ->
        [one] { $swaps } échange (par : { $par })
       *[other] { $swaps } échanges (par : { $par })
    }
day-level-won-with-help =
    { $swaps ->
        [one] { $swaps } échange avec aide (par : { $par })
       *[other] { $swaps } échanges avec aide (par : { $par })
    }
copy-result = Copier le résultat
result-to-copy = Ton résultat

## Unfinished games

stored-day = { $game } du { $date }
stored-against = Contre { $opponent }
stored-against-unnamed = Contre un ami
stored-against-computer = Ordinateur : { $level }
stored-win-in = Défi : gagner en { $moves }
stored-timed = Partie chrono
stored-relaxed = Partie détente
stored-level = Aventure, niveau { $number }
stored-rated-puzzle = Défi classé
stored-mistake = Une de tes erreurs
stored-lesson = Leçon, étape { $step }
stored-moves =
    { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    }
stored-swaps =
    { $swaps ->
        [one] { $swaps } échange
       *[other] { $swaps } échanges
    }
stored-jumps =
    { $jumps ->
        [one] { $jumps } saut
       *[other] { $jumps } sauts
    }
stored-details = { $first } · { $second }
stored-without-moves = { $date } · résultat seul
stored-finished = Terminée
stored-unfinished = En cours
stored-won = Gagnée
stored-lost = Perdue
stored-points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
stored-perfect = Sans-faute
your-games = Tes parties
your-games-which = Quel jeu
your-games-all = Tous
your-games-only-unfinished = Seulement les parties en cours
your-games-none = Chaque partie que tu joues est gardée ici, dès son premier coup.
your-games-none-unfinished = Tu n’as aucune partie en cours.
your-games-elsewhere = Ce navigateur garde à part les parties de chaque page. La page de chaque jeu a sa propre liste.
your-games-more = Afficher la suite
stored-remove = Supprimer : { $title }, { $details }
stored-removed = Partie supprimée : { $title }.
stored-undo-removal = Annuler
stored-restored = Partie rétablie : { $title }.
back-to-last-game = Revenir à ta dernière partie
stored-game-is-back = Partie rétablie.
computer-level =
    { $level ->
        [1] Débutant
        [2] Amateur
        [3] Confirmé
        [4] Expert
       *[5] Parfait
    }
peg-puzzle-title =
    { $grade ->
        [1] Défi facile
        [2] Défi moyen
       *[3] Défi difficile
    }
peg-start-title =
    { $start ->
        [standard] Standard
        [cross] Croix
        [plus] Plus
        [fireplace] Cheminée
        [pyramid] Pyramide
        [arrow] Flèche
        [diamond] Losange
       *[custom] Départ perso
    }
