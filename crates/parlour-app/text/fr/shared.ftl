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
storage-not-kept = Le stockage de ce navigateur est bloqué ou plein : les parties et les scores seront perdus après cette visite.
storage-set-aside = Certaines données enregistrées étaient illisibles. Elles ont été mises de côté, et le reste est intact.
storage-later-version = Une version plus récente de Parlour a enregistré certaines de tes données. Celle-ci ne les utilise pas et n’y touche pas : joue plutôt avec la nouvelle.
storage-nearly-full = Le stockage de Parlour dans ce navigateur est presque plein.
see-what-to-do = Faire de la place…
link-not-opened = Impossible d’ouvrir ce lien.
stored-game-missing = Cette partie n’est pas enregistrée dans ce navigateur.
stored-game-without-moves = Seul le résultat de cette partie est gardé. Ses coups ont été supprimés pour faire de la place.
own-game-waits = Tu as une autre partie en cours.
back-to-own-game = Y retourner

language-unavailable = Les textes ({ $language }) sont absents ou endommagés : Parlour reste en anglais pour l’instant.
extras-unavailable = Cette partie de Parlour n’a pas pu être chargée. Vérifie ta connexion ou décompresse le dossier en entier, puis recharge la page.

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
