## The language itself. These are facts about it, not sentences to translate.

language-name = Français
language-date-order = day-first
language-least-grouped-number = 1000
language-ignored-date-words = le er
language-other-month-names =
    { $number ->
       *[other] { "" }
    }

## Names of the games

parlour-title = Parlour
connect-four-title = Puissance 4
match-three-title = Match-3
hi-q-title = Solitaire
tab-title = { $game } · Parlour

## Numbers, lists and dates

number-group = { $thousands } { $rest }
two-sentences = { $first } { $second }
list-comma = { $first }, { $second }
list-and = { $first } et { $last }
list-or = { $first } ou { $last }
date-short =
    { $day ->
        [1] 1er
       *[other] { $day }
    } { $month } { $year }
date-full =
    { $weekday } { $day ->
        [1] 1er
       *[other] { $day }
    } { $month } { $year }
month =
    { $number ->
        [1] janvier
        [2] février
        [3] mars
        [4] avril
        [5] mai
        [6] juin
        [7] juillet
        [8] août
        [9] septembre
        [10] octobre
        [11] novembre
       *[12] décembre
    }
month-short =
    { $number ->
        [1] janv.
        [2] févr.
        [3] mars
        [4] avr.
        [5] mai
        [6] juin
        [7] juil.
        [8] août
        [9] sept.
        [10] oct.
        [11] nov.
       *[12] déc.
    }
weekday =
    { $number ->
        [0] lundi
        [1] mardi
        [2] mercredi
        [3] jeudi
        [4] vendredi
        [5] samedi
       *[6] dimanche
    }

## Controls that several pages have

close = Fermer
cancel = Annuler
dismiss = Masquer
back = Retour
new-game = Nouvelle partie
hint = Indice
undo = Annuler
redo = Rétablir
pause = Pause
time-label = Temps
stars-earned =
    { $stars ->
        [one] { $stars } étoile sur 3
       *[other] { $stars } étoiles sur 3
    }
key-tab = Tab
key-enter = Entrée
key-arrows = Flèches
key-enter-or-space = Entrée, Espace
key-escape = Échap
key-undo = Ctrl+Z
key-redo = Ctrl+Maj+Z

## The header, and what screen readers find

games-navigation = Jeux
notices-region = Messages
news-region = Annonces du jeu
dialog-contents = Contenu
help = Aide
help-rules = Règles
help-keys = Touches

## Notices

sound-unavailable = Le son est indisponible. La partie continue en silence.
storage-not-kept = Le stockage de ce navigateur est bloqué ou plein : les scores seront perdus après cette visite.
storage-set-aside = Certaines données enregistrées étaient illisibles. Elles ont été mises de côté, et le reste est intact.
storage-game-dropped = Il n’y avait plus de place pour une autre partie en cours. Celle-ci a donc été supprimée : { $title } ({ $details }).
link-not-opened = Impossible d’ouvrir ce lien.
stored-game-missing = Cette partie n’est pas enregistrée dans ce navigateur.
own-game-waits = Tu as une autre partie en cours.
back-to-own-game = Y retourner

language-unavailable = Les textes ({ $language }) sont absents ou endommagés : Parlour reste en anglais pour l’instant.

## When the game cannot run. The loader shows these, so they have no blanks.

loader-reload = Recharger
loader-crash = Un problème est survenu
loader-crash-advice = La partie s’est arrêtée, mais elle est enregistrée. Recharge la page pour la reprendre.
loader-no-wasm = WebAssembly est désactivé
loader-no-wasm-advice = Parlour a besoin de WebAssembly. Active-le ou change de navigateur.
loader-too-old = Ce navigateur est trop ancien
loader-too-old-advice = Parlour a besoin d’une version plus récente de Chrome, Edge, Firefox ou Safari.
loader-no-bundle = Il manque un fichier
loader-no-bundle-advice = Le module du jeu, dans www/bundle, est absent ou endommagé. Décompresse le dossier en entier.
loader-no-start = Le jeu n’a pas pu démarrer
loader-no-start-advice = Son module WebAssembly est endommagé ou bloqué.

## Other tabs

other-tab-game = Une partie plus récente a été enregistrée dans un autre onglet.
other-tab-game-paused = Une partie plus récente a été enregistrée dans un autre onglet. Celle-ci est donc en pause.
load-other-game = La charger
conflict-title = En pause
conflict-explanation = Cette partie a continué dans un autre onglet. Tu peux aussi garder cette version, mais hors classement.
load-newer-version = Charger la plus récente
keep-this-version = Garder celle-ci

## Whether a game counts

standing-assisted = Avec aide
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
day-to-share =
    Parlour, { $game } du { $date } : { $result }. Série : { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    }.
day-to-share-late = Parlour, { $game } du { $date } : { $result }. Joué en retard.
day-played-late = Joué en retard
day-done = Terminé
day-level-won =
    { $swaps ->
        [one] { $swaps } échange, référence { $par }
       *[other] { $swaps } échanges, référence { $par }
    }
day-level-won-with-help =
    { $swaps ->
        [one] { $swaps } échange avec aide, référence { $par }
       *[other] { $swaps } échanges avec aide, référence { $par }
    }
copy-result = Copier le résultat
result-to-copy = Ton résultat

## Unfinished games

unfinished-games = Parties en cours
bring-back = Récupérer
unfinished-details =
    { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    } · { $time } · { $date }
unfinished-day = Partie du { $date }
unfinished-computer = Ordinateur : { $level }
unfinished-win-in = Défi : gagner en { $moves }
unfinished-timed = Partie chrono
unfinished-relaxed = Partie détente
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

## Sharing

share = Partager
share-what = Que partager ?
share-day = La partie du { $date }
share-link = Lien
share-code = Code
copy-link = Copier le lien
copy-code = Copier le code
copied = Copié
copied-aloud = Copié dans le presse-papiers.
link-copied = Lien copié.
code-copied = Code copié.
copy-refused = Le navigateur a refusé la copie. Le texte est sélectionné : à toi de le copier.
share-advice-on-disk = Ce lien mène à ton propre disque. Envoie plutôt le code à tes amis, qui le colleront dans leur Parlour.
share-advice-hosted = Tes amis qui ont Parlour sur leur disque peuvent aussi coller le code.
paste-code = Colle le code d’un ami
open-code = Ouvrir

## Settings

settings = Réglages
setting-sound = Son
setting-music = Musique
setting-turn-dialogs = Annoncer chaque tour dans une fenêtre (Puissance 4 à deux)
setting-letter-keys = Raccourcis clavier (lettres et chiffres)
setting-language = Langue
language-automatic = Automatique
setting-theme = Thème
theme-system = Système
theme-light = Clair
theme-dark = Sombre
setting-motion = Animations
motion-system = Système
motion-reduced = Réduites
motion-full = Toutes
storage-per-page = Ce navigateur sépare les données de chaque fichier du disque : les réglages et la sauvegarde ne valent que pour cette page.
your-data = Tes données
backup-explanation = Une sauvegarde contient scores, parties et réglages. L’importer ajoute ses scores et ses parties aux tiens, et remplace tes réglages.
backup-advice = Safari efface les données d’un site après une semaine sans visite, et une appli installée repart de zéro. Une sauvegarde permet de tout retrouver.
export-backup = Exporter mes données
import-backup = Importer mes données
exported = Sauvegarde exportée : { $file }.
export-values-left-out =
    { $count ->
        [one] Faute de place, { $count } élément n’y figure pas. Il reste dans ce navigateur.
       *[other] Faute de place, { $count } éléments n’y figurent pas. Ils restent dans ce navigateur.
    }
export-refused = Le navigateur a refusé de créer le fichier.
imported = Sauvegarde importée.
import-nothing-new = Tout son contenu était déjà là.
import-not-kept = La sauvegarde n’a pas pu être conservée, car le stockage de ce navigateur est bloqué ou plein. Elle ne vaut que pour cette visite.
import-games-left-out =
    { $games ->
        [one] { $games } partie en cours n’a pas été importée, faute de place.
       *[other] { $games } parties en cours n’ont pas été importées, faute de place.
    }
import-later-parts =
    { $parts ->
        [one] { $parts } élément vient d’une version plus récente de Parlour. Il est conservé pour cette version-là.
       *[other] { $parts } éléments viennent d’une version plus récente de Parlour. Ils sont conservés pour cette version-là.
    }
import-unreadable = Ce fichier n’a pas été importé : il est illisible. Rien n’a été modifié.
clear-scores = Effacer les scores
clear-scores-question = Effacer tous les scores ?
clear-scores-warning = Le top 10 de chaque jeu sera vidé. C’est définitif.
clear-scores-confirm = Effacer
scores-cleared = Scores effacés.
set-aside-count =
    { $count ->
        [one] { $count } donnée enregistrée était illisible. Une copie en est conservée.
       *[other] { $count } données enregistrées étaient illisibles. Des copies en sont conservées.
    }
remove-set-aside = Supprimer les copies
set-aside-removed = Les copies ont été supprimées.

## The home page

home-lead = Viens, installe-toi.
home-pitch-connect-four = Défie un ami ou l’ordinateur.
home-pitch-match-three = Aligne les gemmes, fais exploser les étoiles.
home-pitch-hi-q = Le casse-tête à billes, avec un coach.
home-games = Les trois jeux
home-play = Jouer
home-continue = Continuer
home-play-game = Jouer au { $game }
home-continue-game = Continuer la partie de { $game }

## Games that wait for the player

home-waiting = On t’attend
home-your-turn = À toi de jouer
home-show-more = { $count } de plus

## Today's games

home-today = Parties du jour
home-challenge-win-in = Gagner en { $moves }
home-challenge-level = Un niveau
home-day-begun = En cours
home-day-late = En retard
home-streak-elsewhere = Chaque jeu affiche tes résultats et ta série.
home-streak-none = Termines-en une pour lancer une série.
home-streak-lost = Termines-en une pour lancer une nouvelle série. Ton record : { $best }.
home-streak =
    { $days ->
        [one] { $days } jour pour l’instant. Reviens demain.
       *[other] { $days } jours d’affilée, c’est ton record.
    }
home-streak-at-stake =
    { $days ->
        [one] { $days } jour pour l’instant. Termine une partie pour prolonger ta série.
       *[other] { $days } jours d’affilée. Termine une partie pour battre ton record.
    }
home-streak-and-best =
    { $days ->
        [one] { $days } jour pour l’instant. Ton record : { $best }.
       *[other] { $days } jours d’affilée. Ton record : { $best }.
    }

## The week and the calendar

home-week = Cette semaine
home-day-played = { $date }, joué
home-day-played-late = { $date }, joué en retard
home-calendar = Calendrier
home-month = { $month } { $year }
home-earlier-month = Mois précédent
home-later-month = Mois suivant
home-calendar-key = En doré, les parties jouées le jour même ; en pointillé, celles jouées plus tard. Une partie en retard ne change rien à ta série.
home-calendar-elsewhere = Ce navigateur garde les résultats de chaque jeu sur sa propre page : ils n’apparaissent pas ici.
weekday-initial =
    { $number ->
        [0] Lu
        [1] Ma
        [2] Me
        [3] Je
        [4] Ve
        [5] Sa
       *[6] Di
    }

## The result to send to friends, line by line

home-share-heading = Parlour, { $date }
home-share-game = { $game } : { $result }
home-share-game-late = { $game } : { $result } (joué en retard)

## The home page's help

home-help-pick = Choisis un jeu. Chacun a son aide, avec ses règles et ses touches.
home-help-today = Les trois parties du jour sont les mêmes pour tout le monde. Termines-en au moins une chaque jour pour faire une série.
home-help-calendar = Le calendrier contient les parties des douze derniers mois. Si tu en joues une en retard, sa date est cochée, mais ta série ne change pas.
home-help-storage = Les scores et les parties en cours restent dans ce navigateur. Tu peux les sauvegarder dans les réglages.
home-help-tab = Passer d’un jeu à l’autre
home-help-enter = Ouvrir un jeu

## Connect Four: help and notices

c4-help-aim = Chacun son tour, on lâche un jeton dans une colonne. Pour gagner, il faut en aligner quatre, dans n’importe quel sens.
c4-help-players = Le joueur 1 a les rouges, le joueur 2 les noirs. La personne la plus âgée commence. Les dates de naissance ne sont jamais enregistrées.
c4-help-top-ten = Les victoires les plus rapides entrent au top 10. Contre l’ordinateur, chaque niveau a le sien, et prendre un indice ou annuler un coup met la partie hors classement.
c4-help-review = Après la partie, l’analyse te demande de trouver mieux que le coup décisif, puis t’explique pourquoi. « Gagne en 7 » ne compte que les jetons du vainqueur. Un anneau marque une menace : une case où un jeton en alignerait quatre. Il est continu sur une rangée impaire, en pointillé sur une rangée paire, et pâle si une menace plus basse passe avant.
c4-help-puzzles = Dans un défi, un seul premier coup gagne dans le nombre de coups indiqué, ou un seul évite la défaite. Une erreur ou un indice fait baisser ta cote.
c4-help-arrows = Changer de colonne ; haut et bas pour en parcourir les cases
c4-help-enter = Jouer un jeton, ou fermer la fenêtre du tour
c4-key-columns = A à G, 1 à 7
c4-help-columns = Jouer un jeton dans cette colonne
c4-key-hint = H
c4-help-hint = Indice, contre l’ordinateur, dans un défi ou une leçon
c4-help-undo = Annuler un coup contre l’ordinateur ou en partie rapide ; reculer d’un coup dans l’analyse
c4-help-redo = Avancer d’un coup dans l’analyse
c4-no-book = La bibliothèque d’ouvertures est absente ou endommagée : pas de jeu parfait ni de résultats exacts en début de partie.
c4-no-engine = Le moteur est indisponible. L’ordinateur joue quand même, mais pas parfaitement, et il n’y a pas d’analyse.

## Connect Four: links

c4-share-position = Cette position
c4-share-game = Toute la partie
c4-share-puzzle = Ce défi, depuis le début
c4-share-empty = Une grille d’analyse vide

## Connect Four: the players

c4-you = Toi
c4-computer = L’ordinateur
c4-computer-card = Ordinateur
c4-colour-as-name =
    { $colour ->
        [red] Rouge
       *[black] Noir
    }
c4-name-with-colour =
    { $name } { $colour ->
        [red] (rouge)
       *[black] (noir)
    }
c4-player-card =
    { $name }, { $colour ->
        [red] rouge
       *[black] noir
    }
c4-tokens-left =
    { $count ->
        [one] jeton
       *[other] jetons
    }
c4-line-open =
    { $length ->
        [one] { $length } aligné
       *[other] { $length } alignés
    },{ "\u000A" }il en manque { $missing }
c4-line-blocked =
    { $length ->
        [one] { $length } aligné
       *[other] { $length } alignés
    },{ "\u000A" }quatre impossible

## Connect Four: the board

c4-board = Grille de Puissance 4
c4-cell =
    { $cell }, { $token ->
        [red] rouge
        [black] noir
       *[empty] vide
    }
c4-cell-winning = ligne gagnante
c4-cell-last = dernier coup
c4-cell-hint = indice
c4-cell-lit = case marquée
c4-cell-threat =
    { $colour ->
        [red]
            { $kind ->
                [odd] menace rouge sur une rangée impaire
                [even] menace rouge sur une rangée paire
               *[dead] menace rouge morte
            }
       *[black]
            { $kind ->
                [odd] menace noire sur une rangée impaire
                [even] menace noire sur une rangée paire
               *[dead] menace noire morte
            }
    }
c4-outcome =
    { $result ->
        [draws] Nul
        [wins]
            { $tokens ->
                [0] Gagne
               *[other] Gagne en
            }
       *[loses]
            { $tokens ->
                [0] Perd
               *[other] Perd en
            }
    }
c4-verdict =
    { $result ->
        [draws] fait match nul
        [wins]
            { $tokens ->
                [0] gagne
               *[other] gagne en { $tokens }
            }
       *[loses]
            { $tokens ->
                [0] perd
               *[other] perd en { $tokens }
            }
    }

## Connect Four: the first screen

c4-player-number =
    { $colour ->
        [red] Joueur 1
       *[black] Joueur 2
    }
c4-plays-colour =
    { $colour ->
        [red] a les rouges
       *[black] a les noirs
    }
c4-name = Nom
c4-birthday = Date de naissance
c4-birthday-example = La personne la plus âgée commence. Exemple : 14/3/1990.
c4-birthday-alternative = C’est le { $date }
c4-date-not-set = La date de cet appareil n’est pas réglée : impossible de vérifier une date de naissance.
c4-next = Suivant
c4-start = Jouer
c4-now-player-two = Au tour du joueur 2, qui a les noirs.
c4-other-ways = Autres façons de jouer
c4-play-computer = Défier l’ordinateur
c4-play-computer-about = Cinq adversaires à battre
c4-todays-puzzle = Défi du jour
c4-todays-puzzle-about = Trouve le seul coup gagnant
c4-two-player-scores = Parties à deux

## Connect Four: levels and puzzles

c4-level = Niveau
c4-level-character =
    { $level ->
        [1] Gagne s’il en voit l’occasion, mais en rate beaucoup.
        [2] Bloque tes lignes, mais tombe dans les pièges.
        [3] Tend des pièges et voit venir les plus simples.
        [4] Voit très loin. Seul un plan bien mûri peut le battre.
       *[5] Ne se trompe jamais. Ta seule chance : commencer, et au centre.
    }
c4-who-starts = Qui commence ?
c4-puzzles = Défis
c4-win-in = Gagner en { $moves }

## Connect Four: playing

c4-ok = OK
c4-remarks = Commentaires
c4-use-banner = Utiliser un bandeau
c4-turn =
    À { $name } { $colour ->
        [red] de jouer (rouge)
        [black] de jouer (noir)
       *[none] de jouer
    }
c4-your-turn = À toi de jouer
c4-thinking = Réflexion…
c4-played =
    { $seat ->
        [you] Tu as
        [computer] L’ordinateur a
       *[named] { $name } a
    } joué en { $cell } : { $length ->
        [one] { $length } jeton aligné
       *[other] { $length } jetons alignés
    }.
c4-column-full = La colonne { $column } est pleine. Choisis-en une autre.
c4-taken-back = Ton dernier coup est annulé.
c4-hint-searching = Recherche du meilleur coup…
c4-hint-best =
    La colonne { $column } est la meilleure : elle { $result ->
        [draws] mène au match nul
        [wins] gagne en { $tokens }
       *[loses] perd en { $tokens }
    }.
c4-hint-guess = La colonne { $column } a l’air bonne.
c4-four-in-a-row = Puissance 4 !
c4-win-message =
    { $seat ->
        [computer] Cette fois, l’ordinateur a gagné.
        [you] Bravo ! Tu as gagné en { $time } !
       *[named] Bravo ! { $name } a gagné en { $time } !
    }
c4-draw-message = Match nul : personne n’a aligné quatre jetons.

## Connect Four: a puzzle

c4-puzzle = Défi
c4-puzzle-task = Rouge joue et gagne en { $moves }
c4-hint-answer = Il faut jouer en colonne { $column }.
c4-solved-message = Résolu ! Bien joué.
c4-solved-heading = Résolu
c4-solved-with-hint = Gain en { $moves } trouvé en { $time }, avec un indice
c4-solved-unaided =
    Gain en { $moves } trouvé en { $time }, { $slips ->
        [0] au premier essai
        [one] après { $slips } erreur
       *[other] après { $slips } erreurs
    }
c4-solved-summary = { $solution }.
c4-already-solved = Déjà résolu. { $solution }
c4-next-puzzle = Défi suivant

## Connect Four: the result

c4-result = Résultat
c4-moves = Coups
c4-winner =
    { $seat ->
        [you] Tu as gagné !
        [computer] L’ordinateur a gagné
       *[named] { $name } a gagné !
    }
c4-draw-heading = Match nul
c4-game-length =
    { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    } en { $time }.
c4-see-review = L’analyse montre où la partie a basculé.
c4-fastest-wins = victoires les plus rapides
c4-fastest-wins-against = victoires les plus rapides, niveau { $level }
c4-rematch = Revanche
c4-review = Analyse

## Connect Four: the quick game

quick-game = Partie rapide
quick-game-summary = Pour jouer tout de suite
quick-game-of = Partie rapide : { $names }
match-score-label = Match
match-score = { $red }–{ $black }
quick-names = Noms
quick-name-of =
    { $colour ->
        [red] Nom de Rouge
       *[black] Nom de Noir
    }
quick-warnings = Avertir quand l’adversaire menace de gagner
quick-warn = Avertir { $name }
quick-warning =
    Attention : { $name } menace de gagner { $count ->
        [one] en colonne { $columns }
       *[other] en colonnes { $columns }
    }.
quick-taken-back = Le dernier jeton est retiré.
quick-help = Une partie rapide se joue sans formulaire et ne compte pas pour le top 10. « Annuler » retire le dernier jeton, on commence à tour de rôle, et chacun peut demander à être averti des menaces.

## Connect Four: inviting a friend

friend-play = Défier un ami
friend-play-summary = Par lien ou en direct
friend-help = Contre un ami, tu envoies un lien après chaque coup, ou une seule invitation si la partie est en direct. Pas d’indices ni d’analyse avant la fin.
friend-by-link-explanation = Tu as les rouges et tu commences. Après chaque coup, tu envoies un lien, et ton adversaire t’en renvoie un. Ou coche « En direct », et les coups voyagent tout seuls.
friend-live = En direct
friend-live-explanation = Tu envoies une seule invitation, puis les coups passent tout seuls, chiffrés, par ce serveur ntfy. Celui-ci voit l’adresse IP des deux joueurs.
friend-relay = Relais
friend-invite = Lancer la partie
friend-no-randomness = Ce navigateur ne peut pas tirer les nombres aléatoires nécessaires à une partie entre amis.
relay-not-an-address = Le relais doit être une adresse web, comme https://ntfy.sh.
relay-not-secure = L’adresse du relais doit commencer par https://, sauf pour localhost ou 127.0.0.1.

## Connect Four: the list of friends' games

friend-games = Parties entre amis
friend-invitation = Invitation
friend-details =
    { $kind ->
        [live] En direct
       *[link] Par lien
    }{ $game ->
        [1] { "" }
       *[other] { " " }· partie { $game }
    } · { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    }
friend-remove = Supprimer
friend-remove-game = Supprimer la partie : { $title }
friend-remove-question = Supprimer cette partie ?
friend-remove-warning = Elle ne disparaît que de cet appareil, et ton adversaire n’en saura rien. Rouvre son lien pour la retrouver.

## Connect Four: accepting a link

friend-invited-by = { $name } t’invite à jouer
friend-game-between = Une partie entre { $red } et { $black }
friend-join-by-link = Tu as les noirs. Ton nom figurera dans les liens que tu renverras.
friend-join-which = Cet appareil ne connaît pas encore cette partie. Qui es-tu ? Sous un autre nom, tu peux la regarder.
friend-join-live = Cette partie est en direct. En la rejoignant, tu te connectes à { $relay }, qui voit ton adresse IP, mais ne peut lire ni les noms ni les coups.
friend-join = Rejoindre la partie
friend-i-am = Je suis { $name }

## Connect Four: a friend's game

friend-unnamed = Ton adversaire
friend-your-turn = À toi de jouer
friend-turn = À { $name } de jouer
friend-unnamed-turn = À ton adversaire
friend-you-won = Tu as gagné
friend-won = { $name } a gagné
friend-draw = Match nul
friend-you-resigned = Tu as abandonné
friend-resigned = { $name } a abandonné
friend-both-resigned = Double abandon : match nul
friend-joined = { $name } a rejoint la partie.
friend-rematch-begun = La revanche a commencé. Partie précédente : { $result }.
friend-moved-elsewhere = La partie inclut les coups joués en ton nom sur un autre appareil.
friend-move-replaced = Un autre appareil a déjà joué en ton nom : c’est son coup qui compte.
friend-watching = Les deux places sont prises : tu regardes la partie.
friend-only-watching = Seuls les deux adversaires peuvent jouer.
friend-not-your-turn = Ce n’est pas encore ton tour.
friend-resign = Abandonner
friend-resign-question = Abandonner la partie ?
friend-resign-warning = Ton adversaire l’emporte. Tu pourras toujours prendre ta revanche.
friend-all-games = Mes parties

## Connect Four: sending

friend-link-to-send = Lien à envoyer
friend-send-link = Envoyer le lien
friend-send-first = Envoie ce lien à un ami, qui t’en renverra un autre.
friend-send = Envoie ce lien à { $name }.
friend-send-invitation = Envoie cette invitation à un ami. La suite se joue en direct.
friend-send-instead = Tu peux envoyer ce lien à la place.
friend-send-code = Pour coller un code, ouvre « Partager », en haut.
friend-link-holds = Il contient l’identifiant de la partie, les coups et les deux noms.
friend-live-link-holds = Il contient l’identifiant et la clé de la partie, le relais, les coups et les deux noms.
friend-share-match = Cette partie, pour ton adversaire
relay-connecting = Connexion à { $relay }…
relay-connected = En direct via { $relay }.
relay-sending = Envoi…
relay-sent = Envoyé à { $relay }.
relay-not-sent-unreachable = Non envoyé : { $relay } est injoignable. Nouvel essai en cours.
relay-not-sent-busy = Non envoyé : { $relay } a reçu trop de demandes. Nouvel essai plus tard.
relay-disconnected = Pas de connexion à { $relay } : les coups ne peuvent pas arriver. Nouvel essai en cours.
relay-cannot-encrypt = Le direct est impossible : les navigateurs ne chiffrent que sur les pages en HTTPS ou sur disque.

## Connect Four: friends' links

friend-link-old = Ce lien n’est plus à jour. Voici la dernière position.
friend-link-own = Ce lien est le tien : c’est à ton adversaire de l’ouvrir.
friend-link-cut-short = Il semble tronqué : le champ « { $field } » manque. Demande à ton adversaire de le renvoyer.
friend-link-damaged = Le champ « { $field } » est endommagé. Demande à ton adversaire de renvoyer le lien.
friend-link-changes-move = Ce lien a été refusé : il déplace le coup { $number } de la colonne { $was } à la colonne { $now }.
friend-link-changes-earlier-move = Ce lien a été refusé : dans la partie { $game }, il déplace le coup { $number } de la colonne { $was } à la colonne { $now }.
friend-link-after-resigning = Ce lien a été refusé : le coup { $number } vient de quelqu’un qui avait abandonné.
friend-link-other-guest = Ce lien a été refusé : il donne les noirs à { $other }, alors que { $guest } occupe cette place.

## Connect Four: the review

c4-graph = Courbe de l’avantage après chaque coup : Rouge au-dessus de la ligne, Noir en dessous
c4-move-slider = Coup
c4-move-of = { $shown } sur { $moves }
c4-first-position = Première position
c4-previous-move = Coup précédent
c4-next-move = Coup suivant
c4-last-position = Dernière position
c4-try-again = Rejouer à partir d’ici
c4-back-to-game = Retour à la partie
c4-not-dropped-full = Jeton non joué : la colonne { $column } est pleine.
c4-not-dropped-over = Jeton non joué : la partie est finie.
c4-no-exact-result = Pas de résultat exact
c4-has-won =
    { $colour ->
        [red] Rouge a gagné
       *[black] Noir a gagné
    }
c4-drawn = Match nul
c4-will-win =
    { $colour ->
        [red] Rouge gagne en { $tokens }
       *[black] Noir gagne en { $tokens }
    }
c4-will-draw = Match nul en jouant au mieux
c4-empty-board = La grille vide.
c4-starting-position = La position de départ.
c4-move-caption = Coup { $number } : { $comment }
c4-plain-move =
    { $seat ->
        [you] Tu as
        [computer] L’ordinateur a
       *[named] { $name } a
    } joué en { $column }.
c4-plain-mistake =
    { $seat ->
        [you] Tu as
        [computer] L’ordinateur a
       *[named] { $name } a
    } joué en { $played } et { $mistake ->
        [missed-win] raté une victoire
        [left-four] oublié de bloquer
        [under-threat] ouvert la case gagnante de l’adversaire
        [allowed-double] permis une double menace
       *[missed-double] raté une double menace
    } en colonne { $column }.
c4-better-column =
    La colonne { $column } permettait de { $result ->
        [draws] faire match nul
        [wins]
            { $tokens ->
                [1] gagner tout de suite
               *[other] gagner en { $tokens }
            }
       *[loses] tenir plus longtemps
    }.
c4-lost-from-start =
    { $loser ->
        [red] La partie était perdue d’avance pour Rouge, et Noir n’a jamais laissé filer la victoire.
       *[black] La partie était perdue d’avance pour Noir, et Rouge n’a jamais laissé filer la victoire.
    }
c4-no-blunder = Personne n’a fait de cadeau.
c4-explore = Joue des jetons pour explorer. Chaque colonne affiche son résultat exact.
c4-turning-point-searching = Recherche du coup qui a fait basculer la partie…
c4-turning-point-unknown = Impossible de savoir ici où la partie a basculé.
c4-close-review = Fermer
c4-deep-mistake =
    { $seat ->
        [you] Tu as
        [computer] L’ordinateur a
       *[named] { $name } a
    } joué en { $played }, { $result ->
        [draws] un coup qui ne mène qu’au match nul
        [wins] un coup qui gagne en { $tokens }
       *[loses] un coup qui perd en { $tokens }
    }.
c4-turned-on = La partie a basculé au coup { $number }.
c4-cost =
    Le coup { $number } { $cost ->
        [game] a été fatal
        [win] a coûté la victoire
        [risk] aurait pu être fatal
        [slow] a retardé la victoire
       *[quick] a précipité la fin
    }
c4-find-better-move = Trouver mieux
c4-find-better =
    Ici, { $seat ->
        [you] tu as
        [computer] l’ordinateur a
       *[named] { $name } a
    } joué en { $played }. Vois-tu un meilleur coup ?
c4-already-lost =
    { $colour ->
        [red] Rouge
       *[black] Noir
    } ne pouvait pas gagner face à un jeu parfait, mais aurait pu tenir plus longtemps.
c4-right-guess = C’est ça !
c4-wrong-guess =
    { $fault ->
        [full] La colonne { $column } est pleine.
        [same] La colonne { $column } est celle qui a été jouée.
        [no-better] La colonne { $column } ne vaut pas mieux.
        [draws] La colonne { $column } ne mène qu’au match nul, alors qu’on peut gagner.
       *[loses] La colonne { $column } est perdante.
    } Essaies-en une autre.
c4-show-answer = Solution
c4-show-why = Pourquoi ?
c4-play-on = Jouer la suite
c4-best-line = Meilleure suite
c4-no-line = Impossible de calculer la meilleure suite ici.
c4-missed-line = Il fallait jouer en colonne { $column }. La grille montre la suite.
c4-line-without-reason = Voici la suite si chacun joue au mieux.
c4-pattern-is-coming = Voici ce qui arrive { $moves } coups plus tard, si chacun joue au mieux.
c4-pattern =
    { $kind ->
        [four] { $owner } peut en aligner quatre en { $cells }.
        [under] { $opponent } a joué juste sous la menace de { $owner } en { $cells }.
        [wasted] { $owner } a joué sous sa propre menace en { $cells } : { $opponent } peut donc la bloquer.
        [double] { $owner } a une double menace en { $cells }, et un seul jeton ne peut pas bloquer les deux.
        [stacked] { $owner } a des menaces superposées en { $cells } : bloquer celle du bas ouvre celle du haut.
        [forcing] { $owner } enchaîne les menaces en { $cells }, et { $opponent } finit par ne plus pouvoir bloquer.
        [odd]
            { $count ->
                [one] { $owner } a une menace impaire en { $cells }, et { $opponent } finira à court de coups sûrs.
               *[other] { $owner } a des menaces impaires en { $cells }, et { $opponent } finira à court de coups sûrs.
            }
       *[even]
            { $count ->
                [one] { $owner } a une menace paire en { $cells }, et { $opponent } finira à court de coups sûrs.
               *[other] { $owner } a des menaces paires en { $cells }, et { $opponent } finira à court de coups sûrs.
            }
    }
c4-move-list = Coups de la partie
c4-listed-move =
    { $mark ->
        [blunder] Coup { $number }, { $cell }, une erreur décisive
        [mistake] Coup { $number }, { $cell }, une erreur
       *[none] Coup { $number }, { $cell }
    }
c4-shares = Coups qui ont préservé le résultat
c4-share = { $percent } %
c4-no-share = rien à préserver
c4-odd-threat = Menace impaire
c4-even-threat = Menace paire
c4-dead-threat = Morte

## Connect Four: the opponents

c4-choose-opponent = Choisis ton adversaire
c4-other-opponents = Adversaires
c4-not-played = Jamais affronté
c4-record =
    { $wins ->
        [one] { $wins } victoire
       *[other] { $wins } victoires
    } · { $draws ->
        [one] { $draws } nul
       *[other] { $draws } nuls
    } · { $losses ->
        [one] { $losses } défaite
       *[other] { $losses } défaites
    }
c4-try-next = À essayer
c4-ready-for = Celui-ci n’a plus de secret pour toi. On passe au niveau { $level } ?
c4-play-level = Niveau { $level }

## Connect Four: puzzles

c4-training = Défis et leçons
c4-training-about = Le défi du jour, et de quoi progresser
c4-rated-puzzles = Défis classés
c4-rated-puzzles-about = Plus tu progresses, plus ils se corsent
c4-rating = Cote
c4-rating-gain = +{ $points }
c4-rating-loss = −{ $points }
c4-rating-now = Ta cote est de { $rating }.
c4-own-mistakes = Tes erreurs
c4-no-mistakes = Les faux pas de tes parties reviennent ici
c4-mistakes-due =
    { $count ->
        [one] { $count } position à retenter
       *[other] { $count } positions à retenter
    }
c4-mistake-waits =
    { $days ->
        [1] La prochaine revient demain
       *[other] La prochaine revient dans { $days } jours
    }
c4-pick-length = Ou choisis un défi non classé :
c4-win-prompt = Un seul premier coup y parvient.
c4-hold-task = Trouve la seule parade
c4-hold-prompt = Tu as les rouges. Tous les autres coups perdent.
c4-mistake-prompt =
    Dans cette partie, { $colour ->
        [red] tu avais les rouges
       *[black] tu avais les noirs
    } et tu as joué en { $played }.
c4-not-in-time = La colonne { $column } ne gagne pas en { $moves }.
c4-does-not-hold = La colonne { $column } ne te sauve pas.
c4-not-the-move = La colonne { $column } n’est pas la bonne.
c4-answered =
    { $colour ->
        [red] Rouge
       *[black] Noir
    } { $tokens ->
        [0] répond en colonne { $column }.
        [1] gagne aussitôt en colonne { $column }.
       *[other] répond en colonne { $column } et gagne en { $tokens }.
    }
c4-try-once-more = Réessayer
c4-solved-first-try = Au premier essai. Bien joué !
c4-solved-in-the-end = Tu as fini par trouver.
c4-mistake-mended = C’est le bon coup. Cette position ne reviendra plus.
c4-mistake-returns = C’est le bon coup. Cette position reviendra dans quelques jours.

## Connect Four: lessons

c4-lessons = Leçons
c4-lessons-done = Leçons terminées
c4-lessons-unavailable = Impossible de charger les leçons. Leur fichier, dans le dossier « assets », est absent ou endommagé.
c4-no-such-lesson = Aucune leçon ne porte ce nom.
c4-share-lesson = Cette leçon
c4-lesson-is-done = Terminée
c4-lesson-is-next = À suivre
c4-lesson-length =
    { $count ->
        [one] { $count } coup à trouver
       *[other] { $count } coups à trouver
    }
c4-lesson-progress = Étapes terminées
c4-next-step = Continuer
c4-next-lesson = Leçon suivante
c4-finish = Terminer
c4-lesson-words =
    { $key ->
        [lesson-block] Bloque une ligne
        [lesson-block-column] Noir a empilé trois jetons. Barre la route au quatrième.
        [lesson-block-column-done] C’est ça. Avant chaque coup, cherche les lignes de trois.
        [lesson-block-gap] Trois jetons avec un trou, c’est tout aussi dangereux. Où dois-tu jouer ?
        [lesson-block-gap-done] Bien vu. Le trou est bouché.
        [lesson-block-diagonal] Cette fois, aucune case n’est allumée. Noir est sur le point de gagner. Vois-tu où ?
        [lesson-block-diagonal-done] Tu as l’œil ! Ce sont les diagonales qu’on oublie le plus.
        [lesson-under] Regarde au-dessus
        [lesson-under-avoid] Noir gagnerait en C2, mais ne peut pas encore y jouer. Fais en sorte que ça dure.
        [lesson-under-avoid-done] Exact. Une case comme C2 est une menace : jouer juste en dessous serait un cadeau.
        [lesson-under-punish] Cette fois, Noir a joué sous ta menace. Profite du cadeau.
        [lesson-under-punish-done] Quatre jetons alignés. Merci, Noir !
        [lesson-double] La double menace
        [lesson-double-row] Tu as deux jetons alignés et de la place de chaque côté. Menace de gagner à deux endroits à la fois.
        [lesson-double-row-done] Joli ! Noir ne peut bloquer qu’un côté.
        [lesson-double-cross] Un même jeton peut servir deux lignes. Trouve la case où les tiennes se croisent.
        [lesson-double-cross-done] Une colonne et une diagonale d’un coup. Noir doit choisir.
        [lesson-double-finish] Noir a bloqué la colonne. Termine l’autre ligne.
        [lesson-double-finish-done] Voilà comment on gagne avec une double menace.
        [lesson-prevent] Vois venir le danger
        [lesson-prevent-row] Noir a deux jetons alignés, avec de la place des deux côtés. Agis avant qu’il y en ait trois.
        [lesson-prevent-row-done] Juste à temps. Un côté est fermé : tu pourras toujours bloquer l’autre.
        [lesson-prevent-cross] Un jeton noir en D3 créerait deux menaces. Déjoue ce plan.
        [lesson-prevent-cross-done] Bien. Prends la case du croisement ou coupe une des lignes, et adieu la double menace.
        [lesson-centre] Prends le centre
        [lesson-centre-first] Tu commences. Une seule colonne gagne face à un jeu parfait. Laquelle a le plus d’espace autour d’elle ?
        [lesson-centre-first-done] Oui ! À l’horizontale comme en diagonale, toute ligne de quatre passe par la colonne du milieu.
        [lesson-centre-again] Noir aussi veut le centre. Où jouer maintenant ?
        [lesson-centre-again-done] Encore au centre. À une colonne près, c’était perdu.
        [lesson-stacked] Superpose deux menaces
        [lesson-stacked-make] Un même coup menace les deux cases allumées, l’une au-dessus de l’autre. Trouve-le.
        [lesson-stacked-make-done] Noir est obligé de bloquer celle du bas.
        [lesson-stacked-finish] Et son jeton te sert de marchepied.
        [lesson-stacked-finish-done] Deux menaces superposées, c’est imparable.
        [lesson-stacked-add] Tu menaces déjà C3. Ajoute une menace juste en dessous.
        [lesson-stacked-add-done] C2 et C3 sont à toi.
        [lesson-stacked-fill] Inutile d’attendre. Commence à remplir cette colonne.
        [lesson-stacked-fill-done] Noir doit bloquer en C2, et tu gagnes ensuite en C3.
        [lesson-forcing] Garde l’initiative
        [lesson-forcing-start] Quand tu menaces de gagner, tu dictes son coup à Noir. Force-le à jouer en C2.
        [lesson-forcing-start-done] Noir n’a pas le choix.
        [lesson-forcing-use] En bloquant, Noir a ouvert une nouvelle case. Profites-en.
        [lesson-forcing-use-done] Une double menace, et Noir n’a jamais eu son mot à dire.
        [lesson-forcing-finish] Un côté est bloqué. Prends l’autre.
        [lesson-forcing-finish-done] Trois coups, tous prévus dès le premier.
        [lesson-odd] Les menaces impaires
        [lesson-odd-make] Tu as commencé : les rangées impaires ont donc tendance à te revenir. Crée une menace sur la rangée 3.
        [lesson-odd-make-done] D3 peut attendre. Quand la grille se remplira, Noir finira à court de coups sûrs.
        [lesson-odd-keep] Voici une fin de partie de ce genre. Ta menace est en A3. Ne la gâche pas.
        [lesson-odd-keep-done] Belle patience ! Jouer en dessous aurait permis à Noir de bloquer.
        [lesson-odd-wait] Attends encore.
        [lesson-odd-wait-done] Noir n’a plus qu’une colonne.
        [lesson-odd-finish] Noir a dû jouer sous ta menace. À toi la victoire.
        [lesson-odd-finish-done] C’est toute la force d’une menace impaire.
        [lesson-even] Les menaces paires
        [lesson-even-make] Noir a commencé : les rangées paires ont donc tendance à te revenir. Crée une menace sur la rangée 4.
        [lesson-even-make-done] C4, c’est exactement ce qu’il faut quand on joue en second.
        [lesson-even-dead] La menace de Noir en B3 est morte, car la tienne en B2 passe avant. Ne laisse pas filer la victoire.
        [lesson-even-dead-done] Bien vu. Laisse Noir entamer cette colonne.
        [lesson-follow] Suis l’adversaire
        [lesson-follow-start] Ta menace en E4 est sur une rangée paire. Réponds juste au-dessus du jeton noir, et les rangées paires sont à toi.
        [lesson-follow-start-done] C’est ce qu’on appelle suivre l’adversaire.
        [lesson-follow-again] Noir tente une autre colonne. Suis-le.
        [lesson-follow-again-done] Encore une case paire pour toi.
        [lesson-follow-last] Encore une fois, sans les cases allumées.
        [lesson-follow-last-done] Noir est à court de coups sûrs.
        [lesson-follow-finish] Suis-le une dernière fois.
        [lesson-follow-finish-done] Tu as gagné en répondant coup pour coup. Bien joué !
       *[other] À toi de jouer.
    }

## Match-3: help

match-three-help-swap = Échange deux gemmes voisines pour en aligner au moins trois de même couleur. Fais glisser une gemme, ou appuie dessus puis sur sa voisine. Chaque échange réussi ajoute une seconde.
match-three-help-goal = Atteins l’objectif avant la fin du chrono. Chaque seconde restante rapporte 50 points. Réussis le niveau 10 pour gagner.
match-three-help-patterns = Les gemmes à motif valent plus : uni 10, croix 20, cercle 30, carré 40, triangle 50, étoile 60. Pour aligner, seule la couleur compte.
match-three-help-stars = Une étoile alignée détruit toute sa rangée ou sa colonne. Chaque vague d’une cascade rapporte davantage, jusqu’à cinq fois plus.
match-three-help-hints = Tu as trois indices par niveau. Le mode détente propose les mêmes niveaux, sans chrono.
match-three-keys-move = Flèches, Z Q S D (W A S D en QWERTY)
match-three-keys-pause = P, Échap
match-three-help-move = Déplacer le curseur
match-three-help-select = Choisir une gemme, puis sa voisine
match-three-help-pause = Mettre en pause et reprendre

## Match-3: the title

match-three-example-swap = Échange deux gemmes pour en aligner trois de même couleur.
match-three-example-star = Aligne une étoile pour balayer toute sa ligne.
match-three-example-patterns = Les motifs rapportent plus, peu importe la couleur.
match-three-about-relaxed = Prends tout ton temps
match-three-menu = Menu
match-three-lead-today = Partie du jour : tout le monde a les mêmes gemmes.
match-three-lead-today-done = Tu as terminé la partie du jour. Si tu la rejoues, c’est ton meilleur résultat qui compte.
match-three-lead-another-day = Partie du { $date }. Ce n’est pas celle du jour : elle ne compte donc pas.
match-three-lead-last-night = Partie du { $date } : tout le monde a les mêmes gemmes.
match-three-lead-link = Partie ouverte via un lien. Elle n’est pas classée.
match-three-lead-relaxed-link = Partie détente ouverte via un lien. Elle n’est pas classée.
match-three-tile-values = Valeur des motifs
match-three-play = Jouer
match-three-play-relaxed = Mode détente
match-three-play-today = Niveau du jour
match-three-last-result = Dernier résultat
match-three-show-timed-scores = Parties chrono
match-three-show-relaxed-scores = Parties détente
match-three-timed-scores = parties chrono
match-three-relaxed-scores = parties détente
match-three-share-deal = Cette grille, depuis le début
match-three-share-position = Cette position

## Match-3: the board

match-three-board = Grille de Match-3
# Feminine, and each must take an "s" in the plural: hence "orangée", as "orange" is invariable.
match-three-colour =
    { $colour ->
        [red] rouge
        [orange] orangée
        [yellow] jaune
        [green] verte
        [blue] bleue
       *[purple] violette
    }
match-three-pattern =
    { $pattern ->
        [flat] uni
        [cross] croix
        [circle] cercle
        [square] carré
        [triangle] triangle
       *[star] étoile
    }
match-three-tile = gemme { $colour }, motif { $pattern }
match-three-cell = { $cell }, { $piece }
match-three-hinted-cell = { $cell }, { $piece }, indice
match-three-selected = Sélection : { $cell }, { $piece }.
match-three-cannot-select = Rien à échanger en { $cell } : { $contents }.
match-three-deselected = Case { $cell } désélectionnée.
match-three-no-match = Échanger { $from } et { $to } n’aligne rien.
match-three-hint =
    Indice : échange { $from } et { $to }. { $hints ->
        [0] C’était le dernier.
        [one] Il te reste { $hints } indice.
       *[other] Il te reste { $hints } indices.
    }
match-three-no-hints = Il ne reste plus d’indice pour ce niveau.

## Match-3: figures

match-three-level-label = Niveau
match-three-score-label = Score
match-three-swaps-label = Échanges
match-three-seconds-label = Secondes
match-three-notes = Notes
match-three-goal-label = Objectif
match-three-seconds-left =
    { $seconds ->
        [one] Il reste { $seconds } seconde.
       *[other] Il reste { $seconds } secondes.
    }

## Match-3: what a swap did

match-three-seconds-added = +{ $seconds } s
match-three-multiplied-points = { $points } ×{ $multiplier }
match-three-row-destroyed = L’étoile en { $cell } a détruit sa rangée.
match-three-column-destroyed = L’étoile en { $cell } a détruit sa colonne.
match-three-tiles-cleared =
    { $tiles ->
        [one] { $tiles } gemme éliminée, { $points } points.
       *[other] { $tiles } gemmes éliminées, { $points } points.
    }
match-three-progress = { $progress } sur { $goal }.

## Match-3: banners

match-three-banner-aloud = { $title } : { $details }
match-three-level = Niveau { $level }
match-three-reach = Atteins { $points } points.
match-three-pattern-value =
    { $pattern ->
        [cross] Croix : { $points } points.
        [circle] Cercle : { $points } points.
        [square] Carré : { $points } points.
        [triangle] Triangle : { $points } points.
       *[star] Étoile : { $points } points.
    }
match-three-level-cleared = Niveau { $level } réussi !
match-three-time-bonus =
    { $seconds ->
        [one] { $seconds } seconde restante : +{ $points }
       *[other] { $seconds } secondes restantes : +{ $points }
    }
match-three-no-moves = Aucun échange possible
match-three-shuffling = On mélange la grille.

## Match-3: pausing and ending

match-three-paused = En pause
match-three-paused-aloud = En pause.
match-three-resume = Reprendre
match-three-end = Terminer
match-three-end-question = Terminer la partie ?
match-three-end-timed = Ton score actuel sera ton résultat.
match-three-end-relaxed = Ton résultat sera ton niveau et ton score actuels.

## Match-3: the result

match-three-result = Résultat
match-three-won = Tu as gagné !
match-three-time-up = Temps écoulé
match-three-game-over = Partie terminée
match-three-summary =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }, niveau { $level }
match-three-summary-aloud =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }, niveau { $level }.
match-three-no-swap = Tu n’as fait aucun échange : cette partie ne compte pas.
match-three-play-again = Rejouer

## The journey: what a cell holds. Each follows the cell's place and a comma.

journey-row-blaster = fusée { $colour }, balaie sa rangée
journey-column-blaster = fusée { $colour }, balaie sa colonne
journey-bomb = bombe { $colour }
journey-prism = prisme
journey-key = clé
journey-crate =
    { $hits ->
        [one] caisse, se casse en { $hits } coup
       *[other] caisse, se casse en { $hits } coups
    }
journey-chained = enchaînée
journey-moss = mousse
journey-empty = vide
journey-on-ice =
    { $layers ->
        [1] sur de la glace
       *[other] sur de la glace épaisse
    }
journey-exit = sortie

## The journey: the map

journey-title = Aventure
journey-about = Soixante niveaux, sans chrono
journey-stars-of =
    { $stars ->
        [one] { $stars } étoile sur { $most }
       *[other] { $stars } étoiles sur { $most }
    }
journey-play-level = Jouer le niveau { $number }
journey-locked = Niveau { $number }, verrouillé
journey-map = Carte
journey-chapter-name =
    { $number ->
        [1] L’Atelier
        [2] Le Lac gelé
        [3] L’Entrepôt
        [4] Les Oubliettes
        [5] Le Beffroi
       *[6] La Vieille Forêt
    }
journey-chapter-idea =
    { $number ->
        [1] Fusées, bombes et prismes
        [2] De la glace à briser
        [3] Des caisses à casser
        [4] Des chaînes à rompre
        [5] Des clés à faire descendre
       *[6] De la mousse qui s’étend
    }
journey-level-name =
    { $number ->
        [1] Quatre à la suite
        [2] Au tournant
        [3] Cinq sur cinq
        [4] L’union fait la force
        [5] Feu d’artifice
        [6] Sablier
        [7] Six couleurs
        [8] Éboulement
        [9] Les deux tours
        [10] La couronne
        [11] Premières gelées
        [12] Patinoire
        [13] Glace épaisse
        [14] Coins givrés
        [15] Stalactites
        [16] Flocon
        [17] Banquise
        [18] Trou de pêche
        [19] Au fond du lac
        [20] Glacier
        [21] Livraison spéciale
        [22] Du solide
        [23] Pyramide
        [24] Le barrage
        [25] Piliers
        [26] Poudrière
        [27] Chambre froide
        [28] Escalier
        [29] Entonnoir
        [30] Chambre forte
        [31] Le maillon faible
        [32] Collier
        [33] La herse
        [34] Chaînes de givre
        [35] La cage
        [36] Damier
        [37] Deux cachots
        [38] L’ancre
        [39] Pont-levis
        [40] Le donjon
        [41] Sortie par le bas
        [42] Longue descente
        [43] Raccourci
        [44] Trappes
        [45] Puits à souhaits
        [46] À double tour
        [47] Le bout du monde
        [48] De pierre en pierre
        [49] Balancier
        [50] Minuit
        [51] Jeunes pousses
        [52] Quatre parterres
        [53] La haie
        [54] Vieille souche
        [55] Lierre
        [56] Clés perdues
        [57] Ronces
        [58] Cercle des fées
        [59] Racines profondes
       *[60] Au cœur de la forêt
    }

## The journey: a level's card

journey-day-title = Niveau du { $date }
journey-practice-title = Entraînement
journey-par =
    { $swaps ->
        [one] Référence : { $swaps } échange
       *[other] Référence : { $swaps } échanges
    }
journey-within =
    { $swaps ->
        [one] Tu as droit à { $swaps } échange.
       *[other] Tu as droit à { $swaps } échanges.
    }
journey-at-most = { $swaps } ou moins
journey-continue = Continuer
journey-note-today = Aujourd’hui, tout le monde a les mêmes gemmes.
journey-note-practice = Pas d’objectif ici : essaie ce que tu veux.
journey-note-position = Ce lien s’ouvre sur une partie déjà entamée : elle ne compte pas.
journey-note-not-reached = Tu n’as pas encore atteint ce niveau : il ne rapporte pas d’étoiles.
journey-earns-no-stars = Aucune étoile en jeu

## The journey: goals. Each is an item of a list.

journey-goals = Objectifs
journey-goal-gems =
    { $count ->
        [one] { $count } gemme { $colour }
       *[other] { $count } gemmes { $colour }s
    }
journey-goal-ice =
    { $count ->
        [one] { $count } plaque de glace
       *[other] { $count } plaques de glace
    }
journey-goal-crates =
    { $count ->
        [one] { $count } caisse
       *[other] { $count } caisses
    }
journey-goal-chains =
    { $count ->
        [one] { $count } chaîne
       *[other] { $count } chaînes
    }
journey-goal-moss =
    { $count ->
        [one] { $count } touffe de mousse
       *[other] { $count } touffes de mousse
    }
journey-goal-keys =
    { $count ->
        [one] { $count } clé
       *[other] { $count } clés
    }
journey-still-needed = Encore { $goals }.

## The journey: playing

journey-swaps-label = Échanges
journey-swaps-left =
    { $swaps ->
        [one] { $swaps } échange restant.
       *[other] { $swaps } échanges restants.
    }
journey-lesson =
    { $number ->
        [1] Aligne quatre gemmes pour créer une fusée.
        [2] Un L ou un T donne une bombe.
        [3] Cinq gemmes alignées donnent un prisme.
        [4] Échange deux bonus entre eux.
        [5] Chaque paire de bonus a son propre effet.
        [11] Aligne des gemmes sur la glace pour la briser.
        [21] Aligne des gemmes près d’une caisse pour la casser.
        [31] Aligne une gemme enchaînée pour la libérer.
        [41] Dégage le passage sous une clé.
       *[51] Aligne des gemmes près de la mousse pour l’enlever.
    }
journey-lesson-follow-up =
    { $number ->
        [1] Aligne une fusée pour balayer toute sa ligne.
        [2] Aligne une bombe pour tout faire sauter autour.
        [3] Échange un prisme avec une gemme pour éliminer sa couleur.
        [4] Deux bombes font encore plus de dégâts.
        [5] Essaie un prisme avec une fusée ou une bombe.
        [11] Les explosions brisent aussi la glace.
        [21] Les explosions cassent aussi les caisses.
        [31] Tant qu’elle est enchaînée, une gemme ne bouge pas.
        [41] Les clés sortent par le bas de la grille.
       *[51] La mousse s’étend après chaque échange qui n’en enlève pas.
    }
journey-lesson-swap = Échange { $from } et { $to }.
journey-refused-chained = Une gemme enchaînée ne bouge pas. Aligne-la pour la libérer.
journey-refused-no-piece = Il n’y a pas de gemme à échanger ici.
journey-start-again = Recommencer
journey-skip = Passer
journey-goals-met = Tu as réussi !
journey-swaps-left-over =
    { $swaps ->
        [one] { $swaps } échange économisé : +{ $points }
       *[other] { $swaps } échanges économisés : +{ $points }
    }

## The journey: what a swap did

journey-gems-cleared =
    { $count ->
        [one] { $count } gemme éliminée.
       *[other] { $count } gemmes éliminées.
    }
journey-made = Nouveau bonus en { $cell } : { $piece }.
journey-fired-row = La fusée en { $cell } a balayé sa rangée.
journey-fired-column = La fusée en { $cell } a balayé sa colonne.
journey-fired-bomb = La bombe en { $cell } a explosé.
journey-fired-prism = Un prisme a éliminé toutes les gemmes { $colour }s.
journey-fired-cross = Deux fusées ont balayé la rangée et la colonne de { $cell }.
journey-fired-wide-cross = Une fusée et une bombe ont balayé trois rangées et trois colonnes autour de { $cell }.
journey-fired-big-bomb = Deux bombes ont explosé ensemble en { $cell }.
journey-fired-prism-blasters = Chaque gemme { $colour } est devenue une fusée.
journey-fired-prism-bombs = Chaque gemme { $colour } est devenue une bombe.
journey-fired-whole-board = Deux prismes ont frappé toute la grille.
journey-many-fired =
    { $count ->
        [one] { $count } bonus déclenché.
       *[other] { $count } bonus déclenchés.
    }
journey-key-collected = Une clé est sortie en { $cell }.
journey-moss-spread = La mousse s’est étendue en { $cell }.

## The journey: a level's result

journey-won = Niveau réussi !
journey-complete = Aventure terminée !
journey-out-of-swaps = Plus aucun échange
journey-practice-over = Fin de l’entraînement
journey-scored =
    { $points ->
        [one] Tu as marqué { $points } point.
       *[other] Tu as marqué { $points } points.
    }
journey-won-in =
    { $swaps ->
        [one] Gagné en { $swaps } échange.
       *[other] Gagné en { $swaps } échanges.
    }
journey-next-star = Gagne en { $swaps } pour décrocher une étoile de plus.
journey-on-par = Tu égales la référence !
journey-under-par = C’est { $swaps } de moins que la référence !
journey-next-level = Niveau suivant
journey-try-again = Rejouer
journey-other-deal = Changer de gemmes

## The journey: "Show me"

journey-show-me = Solution
journey-showing = Voici une façon de gagner avec ces gemmes.
journey-stop-showing = Stop
journey-your-turn = À toi de jouer
journey-proofs-missing = Impossible de charger la solution. Vérifie que le dossier Parlour est complet, ou que tu es en ligne.

## The journey: help, saves and links

journey-help-goals = Dans l’aventure, pas de chrono. Atteins les objectifs du niveau avec les échanges accordés : moins tu en utilises, plus tu gagnes d’étoiles. Chaque grille a une solution.
journey-help-specials = Dans l’aventure, quatre gemmes alignées donnent une fusée, un L ou un T une bombe, et cinq un prisme. Échange deux de ces bonus entre eux pour frapper plus fort.
journey-help-obstacles = Fais des alignements sur la glace, à côté des caisses et de la mousse, et avec les gemmes enchaînées. Amène les clés tout en bas.
journey-help-status = Dans l’aventure, annoncer les objectifs et les échanges restants
journey-unfinished = Aventure, niveau { $number }
journey-unfinished-details =
    { $swaps ->
        [one] { $swaps } échange, { $date }
       *[other] { $swaps } échanges, { $date }
    }
journey-error-not-a-cell = Il n’y a pas de case « { $text } » : elles vont de a1 à i9.
journey-error-not-a-level = Le niveau doit être un nombre de 1 à { $last } ou une date du type 2001-03-04, et non « { $text } ».
journey-error-no-level = Il n’indique ni niveau ni grille.
journey-error-no-piece = L’une des cases n’a rien à échanger.
journey-error-chained = Une gemme enchaînée ne bouge pas.

## Hi-Q: the board

peg-board = Plateau de solitaire
peg-aim-centre = Ne laisse qu’une bille, au centre.
peg-aim-hole = Ne laisse qu’une bille, en { $hole }.
peg-aim-anywhere = Ne laisse qu’une bille, n’importe où.
peg-figure-pegs = Billes
peg-figure-jumps = Sauts
peg-figure-moves = Coups
peg-todays-puzzle = Défi du jour
peg-hole-filled = { $hole }, bille
peg-hole-empty = { $hole }, vide
peg-hole-blank = { $hole }, pas de trou
peg-mark-stranded = isolée
peg-mark-can-jump = peut sauter
peg-mark-selected = sélectionnée
peg-mark-target = saut possible ici
peg-mark-hint = indice
peg-mark-goal = finir ici
peg-mark-solvable = départ gagnant
peg-mark-package = dans la figure
peg-mark-catalyst = catalyseur
peg-legend = Une bille fêlée ne pourra plus ni sauter ni être prise.

## Hi-Q: moving pegs

peg-picked = Bille { $hole } choisie. Elle peut sauter en { $targets }.
peg-put-back = Bille { $hole } reposée.
peg-pick-first = Choisis d’abord une bille.
peg-has-no-jump = La bille en { $hole } ne peut pas sauter.
peg-cannot-land = La bille en { $from } ne peut pas aller en { $to }.
peg-jumped = { $from } a sauté en { $to } par-dessus { $over }.
peg-undid = Saut de { $from } à { $to } annulé.
peg-back-before = Retour avant le saut { $number }.
peg-now-stranded = Ce saut isole { $holes }.
peg-count-left =
    { $pegs ->
        [one] Il reste { $pegs } bille.
       *[other] Il reste { $pegs } billes.
    }

## Hi-Q: changing games

peg-controls = Aide et résultats
peg-play-again = Rejouer
peg-another-puzzle = Autre défi
peg-try-again = Réessayer
peg-new-game =
    { $pegs ->
        [one] Nouvelle partie, avec { $pegs } bille.
       *[other] Nouvelle partie, avec { $pegs } billes.
    }
peg-way-back = « Récupérer » te ramène à la précédente.
peg-last-game = Ta dernière partie : { $title } ({ $details })
peg-game-is-back = Ta dernière partie est récupérée.
peg-boards = Plateaux
peg-board-name =
    { $board ->
        [french] Fran­çais
        [diamond-41] Losange 41
        [wiegleb] Wiegleb
        [triangle] Triangle
       *[english] Anglais
    }
peg-board-title =
    { $board ->
        [french] Plateau français
        [diamond-41] Plateau en losange
        [wiegleb] Plateau de Wiegleb
        [triangle] Triangle
       *[english] Plateau anglais
    }
peg-own-board = Plateau perso
peg-hole-count =
    { $holes ->
        [one] { $holes } trou
       *[other] { $holes } trous
    }
peg-classic-starts = Départs classiques
peg-puzzles = Défis
peg-puzzles-note = Dans chaque défi, tu peux finir avec une seule bille, au centre. Plus il est difficile, moins le premier saut pardonne.
peg-grade =
    { $grade ->
        [1] Facile
        [2] Moyen
       *[3] Difficile
    }
peg-count =
    { $pegs ->
        [one] { $pegs } bille
       *[other] { $pegs } billes
    }
peg-best-left =
    { $pegs ->
        [one] Record : { $pegs } bille
       *[other] Record : { $pegs } billes
    }
peg-share-position = Cette position
peg-share-start = Le départ

## Hi-Q: the coach

peg-coach = Coach au Solitaire
peg-coach-possible = Sans-faute possible
peg-coach-close = Presque parfait
peg-coach-lost = Sans-faute manqué
peg-coach-imperfect = Sans-faute impossible
peg-coach-slipped = Meilleur score manqué
peg-coach-unsure = Difficile à dire
peg-coach-thinking = Réflexion…
peg-coach-unavailable = Le coach est absent
peg-play-on = Continue si tu veux.
peg-can-be-done = C’est faisable
peg-cannot-be-done = C’est impossible
peg-best-reachable =
    { $pegs ->
        [one] Tu peux finir avec { $pegs } bille.
       *[other] Tu peux finir avec { $pegs } billes.
    }
peg-best-proven =
    { $pegs ->
        [one] Au mieux { $pegs } bille, c’est prouvé.
       *[other] Au mieux { $pegs } billes, c’est prouvé.
    }
peg-best-found =
    { $pegs ->
        [one] Meilleur score trouvé jusqu’ici : { $pegs } bille.
       *[other] Meilleur score trouvé jusqu’ici : { $pegs } billes.
    }
peg-one-off-centre = 1 bille, mais pas au centre.
peg-one-off-hole = 1 bille, mais pas en { $hole }.
peg-no-table = La table de calcul du coach est absente ou endommagée. Il mettra plus de temps à répondre.
peg-no-worker = Le coach et les indices sont indisponibles. La partie continue sans eux.
peg-jump-cost =
    { $pegs ->
        [1] Ce saut te coûte une bille.
       *[other] Ce saut te coûte { $pegs } billes.
    }
peg-jump-cost-finish = Ce saut te coûte le meilleur score.
peg-hint = Indice : saute de { $from } à { $to }.
peg-rewind = Corriger l’erreur
peg-still-winning = Aucune erreur pour l’instant.
peg-show-me = Solution
peg-step = Avancer
peg-show-question = Laisser jouer le coach ?
peg-show-warning = Dès que le coach aura joué, cette partie ne comptera plus. « Réessayer » te permettra ensuite de repartir de zéro.
peg-show-confirm = Voir quand même

## Hi-Q: results

peg-perfect = Sans faute !
peg-so-close = Presque !
peg-no-jumps-left = Plus aucun saut possible.
peg-summary =
    { $pegs ->
        [one] { $moves ->
            [one] Il reste { $pegs } bille après { $moves } coup.
           *[other] Il reste { $pegs } bille après { $moves } coups.
        }
       *[other] { $moves ->
            [one] Il reste { $pegs } billes après { $moves } coup.
           *[other] Il reste { $pegs } billes après { $moves } coups.
        }
    }
peg-record-moves = Le record est de { $moves } coups, établi par Bergholt en 1912.
peg-record-equalled = Tu égales le record absolu.
peg-record-set = Ton meilleur score sur ce plateau !
peg-record-perfect = Record : sans-faute en { $moves } coups
peg-record-with-help = Record : sans-faute en { $moves } coups, avec aide
peg-perfect-in = Sans-faute en { $time }
peg-perfect-with-help = Sans-faute en { $time }, avec aide
peg-left-in =
    { $pegs ->
        [one] { $pegs } bille restante en { $time }
       *[other] { $pegs } billes restantes en { $time }
    }
peg-left-with-help =
    { $pegs ->
        [one] { $pegs } bille restante en { $time }, avec aide
       *[other] { $pegs } billes restantes en { $time }, avec aide
    }
peg-day-done = Tu as terminé ce défi du jour.
peg-your-jumps = Tes sauts
peg-listed = { $number }. { $jump }
peg-listed-costly =
    { $pegs ->
        [1] { $number }. { $jump } a coûté une bille
       *[other] { $number }. { $jump } a coûté { $pegs } billes
    }
peg-listed-cost-finish = { $number }. { $jump } a coûté le meilleur score
peg-list-title =
    { $start ->
        [cross] départ en croix
        [plus] départ en signe plus
        [fireplace] départ en cheminée
        [pyramid] départ en pyramide
        [arrow] départ en flèche
        [diamond] départ en losange
       *[standard] départ standard
    }
peg-attempts = Billes restantes aux derniers essais
peg-attempts-aloud = Billes restantes aux derniers essais, du plus ancien au plus récent : { $counts }

## Hi-Q: help

peg-rule-jump = Une bille saute par-dessus sa voisine, sur une rangée ou une colonne, pour arriver dans un trou vide. La voisine est prise et quitte le plateau. Sur le triangle, on saute parallèlement aux trois côtés.
peg-rule-move = Fais glisser une bille, ou appuie dessus puis sur un trou. Les billes cerclées de lumière peuvent sauter.
peg-rule-aim = Laisse le moins de billes possible. Une seule, c’est le sans-faute ; si un trou est cerclé de laiton, c’est là qu’elle doit finir.
peg-rule-moves = Les sauts enchaînés d’une même bille comptent pour un coup. La partie standard peut se réussir en 18 coups, pas moins.
peg-rule-stranded = Une bille terne et fêlée est isolée : quoi que tu fasses, elle ne pourra plus ni sauter ni être prise.
peg-rule-help = L’avis du coach ne te pénalise pas ; tu peux le désactiver dans les réglages. Si tu annules un saut, prends un indice ou corriges une erreur, la partie est notée « avec aide » et, à égalité, passe après une partie sans aide. Avec « Solution », elle n’est pas classée.
peg-key-arrows = Déplacer le curseur
peg-key-enter = Choisir une bille, puis un trou
peg-key-escape = Reposer la bille
peg-key-undo = Annuler (Cmd+Z sur Mac)

## Hi-Q: choosing the empty hole

peg-choose-hole = Choisis le trou vide.
peg-solvable-legend = Un point doré marque chaque départ qui permet de finir avec une seule bille.
peg-hole-solvable = En partant de { $hole }, tu peux finir avec une seule bille.
peg-hole-unsolvable = En partant de { $hole }, il reste toujours plusieurs billes.
peg-hole-unknown = En partant de { $hole }, on ne connaît aucun moyen de finir avec une seule bille.
peg-centre-unsolvable = Pas de point au centre. Colorie les diagonales en trois couleurs et compte les billes de chacune : avec ce départ, les trois totaux restent tous pairs ou tous impairs, ce qui est impossible avec une seule bille.
peg-notes = Notes
peg-play = Jouer
peg-back = Retour

## Hi-Q: the editor

peg-make-your-own = Crée le tien
peg-make-your-own-note = Ou copie un vrai jeu
peg-editor-controls = Outils
peg-editor-tool = Appuie ou glisse pour modifier
peg-editor-share = Créer un lien
peg-tool-pegs = Billes
peg-tool-holes = Trous
peg-tool-finish = Arrivée
peg-editor-counts = Trous : { $holes }. Billes : { $pegs }.
peg-editor-full = Un plateau peut avoir { $limit } trous au maximum.
peg-editor-unfinished = Rien à jouer pour l’instant
peg-editor-fill = Remplir
peg-editor-clear = Vider
peg-editor-start-from = Modèle
peg-template-game = Cette partie
peg-template-blank = Aucun

## Hi-Q: impossible boards, in the editor and after “That link could not be opened.”

peg-fault-no-holes = Le plateau n’a aucun trou.
peg-fault-too-many-holes = Le plateau a { $holes } trous, mais la limite est de { $limit }.
peg-fault-too-large = Le plateau est trop grand : 9 rangées et 9 colonnes au maximum.
peg-fault-no-pegs = Le plateau n’a aucune bille.
peg-fault-no-such-hole = Ce plateau n’a pas de trou { $hole }.
peg-fault-no-such-jump = Il n’y a pas de saut de { $from } à { $to }.
peg-fault-diagonal = Sur ce plateau, on ne saute pas en diagonale.
peg-fault-bad-code = « { $code } » devrait avoir deux caractères par rangée, de 0 à 9 et de a à v.
peg-fault-empty-and-pegs = Il contient à la fois « empty » et « pegs », mais il n’en faut qu’un.

## Hi-Q: the course

peg-course = Le cours
peg-course-note = Apprends à vider le plateau figure par figure, de trois billes à la partie complète.
peg-course-puzzles = Tous les exercices du cours
peg-course-missing = Le cours est absent ou endommagé. Il devrait se trouver dans le dossier « assets » de Parlour.
peg-course-title = Cours, exercice { $number }
peg-course-puzzle = Exercice { $number }
peg-course-puzzle-done = Exercice { $number }, terminé
peg-course-play = Faire l’exercice { $number }
peg-course-next = Suivant
peg-course-finished = C’était le dernier exercice du cours.
peg-package-three = Trio en ligne
peg-package-six = Bloc de six
peg-package-l = L de six
peg-catalyst = Catalyseur
peg-course-lesson =
    { $id ->
        [two-jumps] Fais sauter une bille par-dessus sa voisine, dans un trou vide. N’en laisse qu’une, au centre.
        [chain] Une même bille peut sauter plusieurs fois de suite. Tout l’enchaînement compte pour un coup.
        [there-and-back] Saute par-dessus le bout du trio, rebouche ce trou, puis saute en sens inverse.
        [catalyst] La bille qui fait l’aller-retour est le catalyseur. Il lui faut un trou vide en face.
        [three-then-jump] Élimine d’abord le trio. Son catalyseur revient à temps pour le dernier saut.
        [three-twice] Un catalyseur ne s’use jamais. Élimine les deux trios avec la même bille.
        [three-borrowed] Une bille d’un trio peut servir de catalyseur à l’autre.
        [three-makes-room] L’ordre compte : un trio occupe le trou dont l’autre a besoin.
        [three-threes] Trois trios. Pour chacun, cherche un bout avec une bille d’un côté et un trou de l’autre.
        [four-threes] Quatre trios. Avant d’en éliminer un, vérifie qu’aucun autre n’a encore besoin de ses billes.
        [six] Un bloc de deux sur trois s’élimine en six sauts, et son catalyseur revient à sa place.
        [six-from-afar] Ce catalyseur attend un trou plus loin. Saute hors du bloc, dans sa direction.
        [six-across] Un catalyseur fonctionne aussi en travers du petit côté du bloc : une bille d’un côté, un trou de l’autre.
        [six-arm] Chaque branche du plateau est un bloc de six. Son catalyseur est dans le prolongement d’un bord.
        [six-long-side] Deux billes le long du grand côté d’une branche font aussi un catalyseur, si les deux trous suivants sont vides.
        [three-and-six] Élimine le trio pour libérer le trou dont le bloc a besoin.
        [two-sixes] Deux blocs de six. Repère le catalyseur de chacun avant de commencer.
        [l] Un L de six billes a son catalyseur contre la grande barre, à côté de l’avant-dernière bille.
        [l-in-line] Le catalyseur d’un L peut aussi être dans le prolongement de la grande barre, au-delà du coin.
        [l-and-jump] Un L, puis un saut. La partie complète finira exactement ainsi.
        [three-and-l] Élimine le trio, et le catalyseur du L aura la place de sauter.
        [six-and-l] Le bloc emprunte son catalyseur au L : le L doit donc attendre.
        [one-of-each] Un trio, un bloc et un L. Élimine-les un par un.
        [two-ls] Deux L. Cherche la grande barre de chacun.
        [four-packages] Quatre figures. Commence par une figure dont le catalyseur est prêt.
        [last-fourteen] Les quatorze dernières billes de la partie complète : une branche, le L et un saut.
        [last-twenty] Vingt billes : la branche du bas, puis la fin que tu connais.
        [last-twenty-six] Vingt-six billes : trois branches, dans le sens horaire en partant de la droite, puis le L.
        [full-board] Le plateau complet : deux trios, trois blocs, un L et le dernier saut.
       *[on-your-own] Et maintenant la même partie, sans figures affichées ni indices. Tu connais le chemin.
    }

## Links. Each message follows the sentence “That link could not be opened.”

link-error-not-a-code = Ce n’est pas un code. Un code ressemble à hi-q#moves=d2-d4.
link-error-no-game = Ce code n’indique aucun jeu. Il doit commencer par connect-four#, match-3# ou hi-q#.
link-error-too-long = Il est trop long : la limite est de 16 Ko.
link-error-too-many-fields = Il a plus de { $limit } paramètres.
link-error-repeated-field = Le paramètre « { $name } » apparaît deux fois.
link-error-unknown-field = Ce jeu n’a pas de paramètre « { $name } ».
link-error-missing-field = Il manque le paramètre « { $name } ».
link-error-not-a-choice = Le paramètre « { $name } » ne peut pas valoir « { $text } ». Valeurs possibles : { $choices }.
link-error-not-in-range = Le paramètre « { $name } » doit être un entier de { $least } à { $most }, et non « { $text } ».
link-error-not-a-field = « { $text } » devrait se composer d’un nom, de « = » et d’une valeur.
link-error-not-a-date = « { $text } » n’est pas une date du type 2001-03-04.
link-error-not-a-column = « { $text } » n’est pas une colonne de 1 à 7.
link-error-not-a-hole = Il n’y a pas de trou « { $text } ».
link-error-not-a-jump = « { $text } » n’est pas un saut du type d2-d4.
link-error-not-a-straight-jump = Le saut { $text } n’avance pas de deux trous sur une rangée ou une colonne.
link-error-not-a-place = « { $text } » n’est pas une case de a1 à h8.
link-error-not-a-match-three-move = « { $text } » n’est pas un coup du type a1-b1, hint ou stop.
link-error-not-milliseconds = « { $text } » n’est pas une durée en millisecondes.
link-error-unreadable-move = Il y a une erreur au coup { $number }. { $cause }
link-error-refused-move = Les règles interdisent le coup { $number } ({ $text }). { $cause }
link-error-unknown-start = Le départ doit être un nom, comme « cross », ou une liste de trous. { $cause }
link-error-wrong-row = Il y a une erreur au coup { $number }. Il indique { $written }, mais ce jeton tombe en { $landing }.
link-error-unknown-rules = La version « { $text } » des règles est inconnue. Ici, la plus récente est la { $latest }.
link-error-board-length = La grille doit compter 64 lettres, mais elle en a { $length }.
link-error-board-letter = La grille contient « { $letter } » en { $place }, mais les couleurs sont r, o, y, g, b et p.
link-error-board-has-match = La grille contient déjà un alignement en { $place }.
link-error-column-full = La colonne { $column } est pleine.
link-error-game-over = La partie est déjà finie.
link-error-not-neighbours = Les gemmes ne sont pas voisines.
link-error-no-match = Cet échange n’aligne rien.
link-error-out-of-time = Le temps est écoulé.
link-error-no-hints-left = Il ne reste plus d’indice pour ce niveau.
link-error-no-peg = Il n’y a pas de bille en { $hole }.
link-error-hole-taken = Le trou { $hole } n’est pas vide.
link-error-other = Il est en partie illisible.

## Birthdays. Write the examples in the order of day and month that the language reads.

birthday-error-too-long = C’est trop long pour une date de naissance : { $limit } caractères au maximum.
birthday-error-empty = Pour savoir qui commence, il faut une date de naissance, comme 14/3/1990 ou 14 mars 1990.
birthday-error-not-a-date = Ce n’est pas une date. Essaie par exemple 14/3/1990 ou 14 mars 1990.
birthday-error-missing-month-and-day = Il manque le jour et le mois. Tape la date entière, comme 14/3/1990 ou 14 mars 1990.
birthday-error-missing-day = Il manque le jour. Tape la date entière, comme 14/3/1990 ou 14 mars 1990.
birthday-error-missing-year = Il manque l’année. Tape la date entière, comme 14/3/1990 ou 14 mars 1990.
birthday-error-year-not-four-digits = Pour connaître le siècle, il faut une année à quatre chiffres, comme 1990.
birthday-error-too-early = Cette date est antérieure à { $year }. Vérifie l’année.
birthday-error-in-the-future = Cette date est dans le futur. Vérifie l’année.
birthday-error-unknown-month = Ce mois est inconnu. Écris son nom en français, comme février ou févr., ou son numéro.
birthday-error-ambiguous =
    Est-ce le { $day ->
        [1] 1er
       *[other] { $day }
    } { $month } ou le { $other_day ->
        [1] 1er
       *[other] { $other_day }
    } { $other_month } ? Choisis, ou écris le mois en toutes lettres.
birthday-error-month-comes-first = En chiffres, le mois vient en premier. Pour le { $day } { $month }, tape { $numbers }.
birthday-error-day-comes-first = En chiffres, le jour vient en premier. Pour le { $day } { $month }, tape { $numbers }.
birthday-error-no-such-month = Les mois vont de 1 à 12 : il n’y a pas de mois { $month }.
birthday-error-day-zero = Les jours commencent à 1 : il n’y a pas de jour 0.
birthday-error-no-such-day = Le { $day } { $month } n’existe pas : ce mois compte { $length } jours.
birthday-error-no-such-day-that-year = Le { $day } { $month } { $year } n’existe pas : ce mois-là compte { $length } jours.
birthday-error-wrong-weekday = Cette date tombait un { $weekday }. Vérifie-la, ou n’indique pas le jour de la semaine.

## Why a backup was refused

backup-error-too-large = Ce fichier n’a pas été importé : il dépasse la limite de 2 Mo. Rien n’a été modifié.
backup-error-empty = Ce fichier n’a pas été importé : il est vide. Rien n’a été modifié.
backup-error-not-text = Ce fichier n’a pas été importé : ce n’est pas du texte en UTF-8 ou UTF-16. Rien n’a été modifié.
backup-error-cut-short = Ce fichier n’a pas été importé : il est tronqué. Rien n’a été modifié.
backup-error-not-json = Ce fichier n’a pas été importé : son JSON est invalide à la ligne { $line }, colonne { $column }. Rien n’a été modifié.
backup-error-not-backup = Ce fichier n’a pas été importé : ce n’est pas une sauvegarde de Parlour. Rien n’a été modifié.
backup-error-later = Ce fichier n’a pas été importé : il vient d’une version plus récente de Parlour (format { $version }). Rien n’a été modifié.
backup-error-damaged-file = Ce fichier n’a pas été importé : il est endommagé, car son champ « { $field } » est absent ou incorrect. Rien n’a été modifié.
backup-error-too-many-values = Ce fichier n’a pas été importé : il contient plus de { $limit } valeurs. Rien n’a été modifié.
backup-error-foreign-key = Ce fichier n’a pas été importé : il contient « { $key } », et Parlour n’enregistre rien sous ce nom. Rien n’a été modifié.
backup-error-damaged-value = Ce fichier n’a pas été importé : « { $key } » est endommagé, car son champ « { $field } » est absent ou incorrect. Rien n’a été modifié.
backup-error-damaged-entry = Ce fichier n’a pas été importé : « { $key } » est endommagé, car le champ « { $field } » de l’entrée { $entry } est absent ou incorrect. Rien n’a été modifié.
backup-error-illegal-game = Ce fichier n’a pas été importé : « { $key } » est endommagé, car ses coups ne respectent pas les règles. Rien n’a été modifié.
backup-error-illegal-entry = Ce fichier n’a pas été importé : « { $key } » est endommagé, car les coups de l’entrée { $entry } ne respectent pas les règles. Rien n’a été modifié.
