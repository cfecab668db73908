## Hi-Q: the board

peg-board = Plateau de solitaire
peg-aim-centre = Ne laisse qu’une bille, au centre.
peg-aim-hole = Ne laisse qu’une bille, en { $hole }.
peg-aim-anywhere = Ne laisse qu’une bille, n’importe où.
peg-figure-pegs = Billes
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
peg-new-game =
    { $pegs ->
        [one] Nouvelle partie, avec { $pegs } bille.
       *[other] Nouvelle partie, avec { $pegs } billes.
    }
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
peg-making-puzzle = Le défi se prépare…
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

peg-coach-possible = Sans-faute possible
peg-coach-close = Presque parfait
peg-coach-lost = Sans-faute manqué
peg-coach-imperfect = Sans-faute impossible
peg-coach-slipped = Meilleur score manqué
peg-coach-unsure = Difficile à dire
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
peg-jump-cost =
    { $pegs ->
        [1] Ce saut te coûte une bille.
       *[other] Ce saut te coûte { $pegs } billes.
    }
peg-jump-cost-finish = Ce saut te coûte le meilleur score.
peg-hint = Indice : saute de { $from } à { $to }.

## Hi-Q: results

peg-nothing-to-play = Rien à jouer
peg-lone-peg = Une bille seule n’a rien à prendre.
peg-no-first-jump = Pour sauter, il faut deux billes et un trou vide à la suite.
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
peg-record-set = Ton record sur ce plateau !
peg-record-perfect =
    { $moves ->
        [1] Record : sans-faute en { $moves } coup
       *[other] Record : sans-faute en { $moves } coups
    }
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
peg-rule-par = Le par est le plus petit nombre de coups pour un sans-faute. S’en approcher vaut le bronze ou l’argent ; l’égaler sans aide vaut l’or. « Pourquoi ? » et la solution la plus courte comptent comme une aide.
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
peg-centre-unsolvable = Choisis le centre pour voir pourquoi il n’a pas de point.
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
peg-editor-no-room = Trop de trous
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
