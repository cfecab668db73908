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
home-show-more = { $count } de plus
home-mistakes = Tes erreurs
home-mistakes-due = { $count } à corriger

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

## The home page's help

home-help-pick = Choisis un jeu. Chacun a son aide, avec ses règles et ses touches.
home-help-today = Les trois parties du jour sont les mêmes pour tout le monde. Termines-en au moins une chaque jour pour prolonger ta série.
home-help-calendar = Le calendrier contient les parties des douze derniers mois. Si tu en joues une en retard, sa date est cochée, mais ta série ne change pas.
home-help-stars = Une partie du jour vaut trois étoiles si elle est irréprochable : résolue au premier essai, gagnée sans dépasser le par ou finie sur un sans-faute, le tout sans aide.
home-help-players = Vous êtes plusieurs sur cet appareil ? « Qui joue ? » donne à chacun ses parties, ses étoiles et sa série.
home-help-storage = Les scores et les parties en cours restent dans ce navigateur. Tu peux les sauvegarder dans les réglages.
home-help-tab = Passer d’un jeu à l’autre
home-help-enter = Ouvrir un jeu

## A day's result, alone and beside the other players'

home-results = Résultats
home-household = Les résultats de chacun
home-household-played = Joué
home-household-hidden = Les résultats des autres s’affichent une fois que tu as joué la même partie.

## Where the player has got to, on each game's card

home-road = En route vers Parfait : { $done } sur { $count }
home-beaten = Tu as battu { $opponent }.
home-next-lesson = Leçon suivante
home-next-drills = Exercices suivants
home-journey = { $place } : { $stars }
home-next-level = Niveau { $number }
home-course = Cours : { $done } sur { $count }
home-course-done = Cours terminé.
home-pars =
    { $count ->
        [one] { $count } par réussi.
       *[other] { $count } pars réussis.
    }
home-next-in-course = Exercice suivant
home-next-par = Viser le par

## The short record above "Your games"

home-record = Ton palmarès
home-record-graph = Ta cote est passée de { $first } à { $now }, avec un sommet à { $highest }.
home-record-opponents = Adversaires battus
home-record-beaten = { $opponent } : battu
home-record-unbeaten = { $opponent } : pas encore
home-record-stars = Étoiles Match-3
home-record-pars = Pars
home-record-streak = Meilleure série
