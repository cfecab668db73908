## Match-3's puzzles: the list

gems-title = Défis
gems-about = Tout éliminer, avec un coach
gems-lead = Pas de nouvelles gemmes, pas de chrono. Élimine-les toutes.
gems-tally = Réussis : { $cleared }. Étoiles : { $stars }.
gems-headway = Défis : { $done } sur { $count }
gems-play = Faire le défi { $number }
gems-has-tick = réussi
gems-has-star = réussi, avec une étoile
gems-missing = Les défis numérotés sont absents ou endommagés. Ils devraient se trouver dans le dossier « assets » de Parlour.
gems-group =
    { $group ->
        [1] Trois à la suite
        [2] L’ordre compte
        [3] Fais-les tomber
        [4] Un échange, deux lignes
        [5] Garde une gemme
       *[6] Garde le pont
    }
gems-idea =
    { $group ->
        [1] Vide la grille : elle ne se remplit pas.
        [2] Le bon échange peut venir trop tôt.
        [3] Certaines gemmes se rejoignent en tombant.
        [4] Tire parti des deux gemmes échangées.
        [5] Si tu en alignes trop, il peut en manquer.
       *[6] Aucune gemme ne franchit une colonne vide.
    }
gems-endless = Sans fin
gems-endless-about = Un nouveau défi à chaque fois, toujours faisable.
gems-grade =
    { $grade ->
        [1] Facile
        [2] Moyen
       *[3] Difficile
    }
gems-grade-about =
    { $grade ->
        [1] 3 ou 4 échanges
        [2] 5 ou 6 échanges
       *[3] 7 ou 8 échanges
    }

## Match-3's puzzles: the board

gems-numbered = { $number }. { $name }
gems-stored = Défi { $number }
gems-made =
    { $grade ->
        [1] Défi facile
        [2] Défi moyen
       *[3] Défi difficile
    }
gems-linked = Défi
gems-par = Par
gems-par-is = Le par est de { $swaps }.
gems-restart = Rejouer
gems-share = Ce défi
gems-left =
    { $gems ->
        [one] Il reste { $gems } gemme.
       *[other] Il reste { $gems } gemmes.
    }
gems-swapped = Échanger { $from } et { $to } a éliminé { $cleared } gemmes.
gems-refused-gap = Une gemme ne peut pas aller sur une case vide.
gems-back-before = Retour avant l’échange { $number }.
gems-too-few = Trop peu de gemmes de couleur { $colours } pour un alignement.
gems-cut-off = Une colonne vide isole des gemmes de couleur { $colours }.
gems-stranded = isolée
gems-stranded-at = Gemmes isolées : { $places }.
gems-standing-helped = Avec aide : pas d’étoile
gems-standing-shown = Joué par le coach

## Match-3's puzzles: the coach

gems-coach-clearable = C’est faisable
gems-coach-over-par = Faisable, au-delà du par
gems-coach-swaps =
    { $swaps ->
        [one] Il faut encore { $swaps } échange.
       *[other] Il faut encore { $swaps } échanges.
    }
gems-coach-lost = C’est raté
gems-coach-go-back = D’ici, impossible de tout éliminer.
gems-coach-impossible = Sans issue
gems-cannot-be-cleared = Cette grille ne peut pas être vidée.
gems-swap-lost-it = Après cet échange, la grille ne peut plus être vidée.
gems-swap-was-slow = Il y avait plus court.
gems-hint = Indice : échange { $from } et { $to }.
gems-hint-shown = Échange les deux gemmes indiquées.

## Match-3's puzzles: results

gems-cleared = Réussi !
gems-cleared-in-par = Par réussi !
gems-all-cleared = Les soixante sont réussis !
gems-shown = Voilà la solution
gems-stuck = Grille bloquée
gems-cleared-in =
    { $swaps ->
        [one] Il a fallu { $swaps } échange.
       *[other] Il a fallu { $swaps } échanges.
    }
gems-star-earned = Cela vaut une étoile.
gems-star-wants = Pour l’étoile, réussis en { $swaps } sans aide.
gems-your-turn = À toi de jouer.
gems-more-without-end = Il y en a d’autres, sans fin.
gems-next = Défi suivant
gems-another = Autre défi
gems-more = Autres défis

## Match-3's puzzles: help

gems-help = Dans un défi, la grille ne se remplit pas, et il faut éliminer toutes les gemmes. Le par est le plus petit nombre d’échanges pour y parvenir. Réussir vaut une coche ; égaler le par sans annulation ni indice vaut une étoile. L’avis du coach ne te pénalise pas ; tu peux le désactiver dans les réglages.
gems-key-undo = Annuler, dans un défi (Cmd+Z sur Mac)

## Match-3's puzzles: links, after “That link could not be opened.”

gems-fault-no-gems = Le défi n’a aucune gemme.
gems-fault-too-large = Le défi est trop grand : 8 rangées et 8 colonnes au maximum.
gems-fault-too-many = Le défi a { $gems } gemmes, mais la limite est de { $limit }.
gems-fault-uneven-row = La rangée { $row } n’a pas la longueur de la rangée 1.
gems-fault-floating = La gemme en { $place } flotte au-dessus du vide.
gems-fault-not-a-swap = « { $text } » n’est pas un échange du type a1-b1.
gems-no-gem = Il n’y a pas de gemme en { $place }.

## Match-3's puzzles: what each numbered one shows

gems-name =
    { $number ->
        [1] Ruban
        [2] Galet
        [3] Chapeau
        [4] Botte
        [5] Paquet
        [6] Miche
        [7] Fauteuil
        [8] Bol
        [9] Chaumière
        [10] Nœud
        [11] Toboggan
        [12] Tasse
        [13] Bougie
        [14] Tente
        [15] Canard
        [16] Drapeau
        [17] Podium
        [18] Locomotive
        [19] Portail
        [20] Chameau
        [21] Cheminée
        [22] Bouteille
        [23] Cascade
        [24] Sapin
        [25] Phare
        [26] Fusée
        [27] Cactus
        [28] Volcan
        [29] Sablier
        [30] Girafe
        [31] Jumeaux
        [32] Hibou
        [33] Chat
        [34] Papillon
        [35] Cœur
        [36] Voilier
        [37] Jour et nuit
        [38] Crabe
        [39] Losange
        [40] Moulin
        [41] Tirelire
        [42] Gâteau
        [43] Fleur
        [44] Escargot
        [45] Couronne
        [46] Baleine
        [47] Sourire
        [48] Pyramide
        [49] Fontaine
        [50] Trésor
        [51] Deux tours
        [52] Vallée
        [53] Drakkar
        [54] Pont-levis
        [55] Vagues
        [56] Chauve-souris
        [57] Cathédrale
        [58] Palais
        [59] Temple
       *[60] Château
    }
