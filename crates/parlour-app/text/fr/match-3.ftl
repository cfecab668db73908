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
match-three-example-specials = Les grands alignements donnent fusées, bombes et prismes.
match-three-examples-points = Chrono et détente
match-three-about-relaxed = Des points, sans chrono
match-three-about-timed = Marque des points contre la montre
match-three-about-today = Un par jour, le même pour tous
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
    { $tile-colour ->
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
match-three-end-relaxed = Ton niveau et ton score actuels seront ton résultat.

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
