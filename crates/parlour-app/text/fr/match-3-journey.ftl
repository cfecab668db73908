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
journey-about = Des objectifs, des lieux à bâtir
journey-stars-of =
    { $stars ->
        [one] { $stars } étoile sur { $most }
       *[other] { $stars } étoiles sur { $most }
    }
journey-play-level = Jouer au niveau { $number }
journey-locked = Niveau { $number }, verrouillé
journey-map = Carte
journey-previous-chapter = Chapitre précédent
journey-next-chapter = Chapitre suivant
journey-improve = Faire mieux au niveau { $number }
journey-hard = Niveau difficile
journey-endless-level = La route sans fin
journey-endless-chapter = La route sans fin, visite { $visit }
journey-making = Création du niveau…
journey-next-thing =
    { $stars ->
        [one] Encore { $stars } étoile pour { $thing }.
       *[other] Encore { $stars } étoiles pour { $thing }.
    }
journey-new-thing = Tes étoiles ont fait apparaître { $thing } !
journey-all-built = Ici, tout est bâti.
journey-built-so-far = Déjà en place : { $things }.
journey-place =
    { $number ->
        [1] La chaumière d’un tailleur de gemmes sur des collines vertes, à l’aube.
        [2] Un chalet au bord d’un lac gelé, sous des sommets enneigés.
        [3] Un entrepôt au bout d’un ponton, au couchant.
        [4] La porte d’un château au fond d’une caverne.
        [5] Un beffroi au-dessus des toits, le soir.
       *[6] Un arbre géant percé d’une porte, dans une forêt brumeuse.
    }
journey-thing =
    { $number ->
        [1] un cerisier
        [2] un chariot de gemmes
        [3] un jardin de cristaux
        [4] un moulin
        [5] une montgolfière
        [6] un arc-en-ciel
        [7] un bonhomme de neige
        [8] une famille de manchots
        [9] un sapin illuminé
        [10] un igloo
        [11] un palais de glace
        [12] une aurore boréale
        [13] le perchoir du chat
        [14] une barque
        [15] une bouée à cloche
        [16] un voilier
        [17] un phare
        [18] un feu d’artifice
        [19] un brasero
        [20] un coffre au trésor
        [21] une grotte de cristal
        [22] un dragon endormi
        [23] un gentil fantôme
        [24] un ciel de vers luisants
        [25] un étal de fleurs
        [26] une fontaine
        [27] un réverbère
        [28] un manège
        [29] un dirigeable
        [30] une fête des lanternes
        [31] une maison champignon
        [32] un renard assoupi
        [33] le perchoir de la chouette
        [34] un puits à souhaits
        [35] un cerf blanc
       *[36] une couronne de fleurs d’or
    }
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
        [one] Par : { $swaps } échange
       *[other] Par : { $swaps } échanges
    }
journey-within =
    { $swaps ->
        [one] Tu as droit à { $swaps } échange.
       *[other] Tu as droit à { $swaps } échanges.
    }
journey-at-most =
    { $swaps ->
        [one] { $swaps } échange
       *[other] { $swaps } échanges ou moins
    }
journey-continue = Continuer
journey-note-today = Aujourd’hui, tout le monde a les mêmes gemmes.
journey-note-hints = Avec un indice ou « Solution », le résultat du jour sera noté « avec aide », même si tu recommences.
journey-note-helped = Tu as eu de l’aide sur ce niveau : une victoire sera notée « avec aide ».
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
        [4] Une paire explose sur la case d’arrivée.
        [5] Essaie un prisme avec une fusée ou une bombe.
        [11] Les explosions brisent aussi la glace.
        [21] Les explosions cassent aussi les caisses.
        [31] Tant qu’elle est enchaînée, une gemme ne bouge pas.
        [41] Les clés sortent par le bas de la grille.
       *[51] La mousse s’étend après chaque échange qui n’en enlève pas.
    }
journey-tip =
    { $level ->
        [1] Aligne une fusée pour balayer la ligne qu’elle vise.
        [2] Aligne une bombe pour tout faire sauter autour.
        [3] Échange un prisme avec une gemme pour éliminer sa couleur.
        [4] Échange deux bonus entre eux pour frapper plus fort.
        [11] Aligne des gemmes sur la glace pour la briser.
        [13] La glace épaisse demande deux alignements.
        [21] Aligne des gemmes près d’une caisse pour la casser.
        [22] Une caisse renforcée demande deux ou trois coups.
        [31] Une gemme enchaînée ne bouge pas. Aligne-la pour la libérer.
        [41] Dégage le passage sous une clé, jusqu’en bas.
       *[51] Aligne des gemmes près de la mousse, sinon elle s’étend.
    }
journey-direction = Déplace { $from } vers { $to }.
journey-stir = Un échange possible : { $from } et { $to }.
journey-last-swaps =
    { $swaps ->
        [1] Dernier échange !
       *[other] Plus que { $swaps } échanges.
    }
journey-praise =
    { $rank ->
        [1] Joli !
        [2] Brillant !
        [3] Éblouissant !
       *[4] Magnifique !
    }
journey-refused-chained = Une gemme enchaînée ne bouge pas. Aligne-la pour la libérer.
journey-refused-no-piece = Il n’y a pas de gemme à échanger ici.
journey-start-again = Recommencer
journey-skip = Passer
journey-goals-met = Tu as réussi !
journey-swaps-left-over =
    { $swaps ->
        [one] { $swaps } échange d’avance
       *[other] { $swaps } échanges d’avance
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
journey-chapter-complete = Chapitre terminé !
journey-farewell =
    { $place ->
        [1] La dernière gemme est taillée. Un vent froid souffle du nord…
        [2] La glace est derrière toi. Les mouettes appellent depuis le port…
        [3] La dernière caisse est rangée. Dessous, un escalier descend…
        [4] Toutes les chaînes sont rompues. Là-haut, une cloche sonne…
        [5] La vieille horloge repart. Ses aiguilles montrent la forêt…
       *[6] La forêt est en paix. Un sentier ramène aux collines…
    }
journey-ending = De l’atelier au cœur de la forêt, tu as réuni { $stars } étoiles sur { $most }. Merci d’avoir joué. La route continue, avec de nouveaux niveaux.
journey-keep-going = Continuer la route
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
journey-on-par = Tu égales le par !
journey-under-par = C’est { $swaps } de moins que le par !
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

journey-help-goals = Pas de chrono. Atteins les objectifs du niveau avec les échanges accordés : moins tu en utilises, plus tu gagnes d’étoiles. Chaque grille a une solution.
journey-help-specials = Quatre gemmes alignées donnent une fusée, un L ou un T une bombe, et cinq un prisme. Échange deux de ces bonus entre eux pour frapper plus fort.
journey-help-obstacles = Fais des alignements sur la glace, à côté des caisses et de la mousse, et avec les gemmes enchaînées. Amène les clés tout en bas.
journey-help-stars = Toutes les cinq étoiles, quelque chose apparaît dans le décor du chapitre. Après le niveau 60, les niveaux continuent, les mêmes pour tous.
journey-help-status = Dans l’aventure, annoncer les objectifs et les échanges restants
journey-error-not-a-cell = Il n’y a pas de case « { $text } » : elles vont de a1 à i9.
journey-error-not-a-level = Le niveau doit être un nombre de 1 à { $last } ou une date du type 2001-03-04, et non « { $text } ».
journey-error-no-level = Il n’indique ni niveau ni grille.
journey-error-no-piece = L’une des cases n’a rien à échanger.
journey-error-chained = Une gemme enchaînée ne bouge pas.
