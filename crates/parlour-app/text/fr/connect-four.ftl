## Connect Four: help and notices

c4-help-aim = Chacun son tour, on lâche un jeton dans une colonne. Pour gagner, il faut en aligner quatre, dans n’importe quel sens.
c4-help-players = Le joueur 1 a les rouges, le joueur 2 les noirs. La personne la plus âgée commence. Les dates de naissance ne sont jamais enregistrées.
c4-help-top-ten = Les victoires les plus rapides entrent au top 10. Contre l’ordinateur, chaque niveau a le sien, et prendre un indice ou annuler un coup met la partie hors classement.
c4-help-review = Après la partie, l’analyse montre ta dernière erreur et te laisse chercher un meilleur coup. « Gagne en 7 » ne compte que les jetons du vainqueur. Un anneau marque une menace : une case où un jeton en alignerait quatre. Il est continu sur une rangée impaire, en pointillé sur une rangée paire, et pâle si une menace plus basse passe avant.
c4-help-puzzles = Dans un défi, un seul premier coup gagne dans le nombre de coups indiqué, ou un seul évite la défaite. Une erreur ou un indice fait baisser ta cote.
c4-help-arrows = Changer de colonne ; haut et bas pour en parcourir les cases
c4-help-enter = Jouer un jeton, ou fermer la fenêtre du tour
c4-key-columns = A à G, 1 à 7
c4-help-columns = Jouer un jeton dans cette colonne
c4-key-hint = H
c4-help-hint = Indice, contre l’ordinateur, dans un défi ou une leçon
c4-help-undo = Annuler un coup contre l’ordinateur ou en partie rapide ; reculer d’un coup dans l’analyse
c4-help-redo = Avancer d’un coup dans l’analyse
c4-no-book = La bibliothèque d’ouvertures est absente ou endommagée : Expert joue à la place de Parfait, et il n’y a pas de résultats exacts en début de partie.
c4-no-engine = Le moteur est indisponible : Expert joue à la place de Parfait, et il n’y a pas de résultats exacts.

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
        [one] restant
       *[other] restants
    }
c4-line-open =
    { $length ->
        [one] { $length } aligné
       *[other] { $length } alignés
    },{ "\u000A" }il en manque { $missing }
c4-line-with-gap = { $length } avec un trou,{ "\u000A" }il en manque { $missing }
c4-line-elsewhere =
    { $length ->
        [one] { $length } aligné, bloqué
       *[other] { $length } alignés, bloqués
    } ;{ "\u000A" }{ $missing } à poser ailleurs
c4-line-blocked =
    { $length ->
        [one] { $length } aligné
       *[other] { $length } alignés
    },{ "\u000A" }gain impossible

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
            { $threat ->
                [odd] menace rouge sur une rangée impaire
                [even] menace rouge sur une rangée paire
               *[dead] menace rouge morte
            }
       *[black]
            { $threat ->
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
c4-one-screen = À deux sur cet écran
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
    À { $name } { $added-colour ->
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
    La colonne { $column } { $result ->
        [draws] assure le match nul.
        [wins] préserve ta victoire.
       *[loses] résiste le plus longtemps.
    }
c4-which-column = Quelle colonne ?
c4-clue =
    { $clue ->
        [four] Regarde { $cells } : tu peux en aligner quatre.
        [double] Regarde { $cells } : tu peux créer deux menaces à la fois.
        [stacked] Regarde { $cells } : deux menaces superposées te feront gagner.
        [forcing] Regarde { $cells } : enchaîne les menaces, { $opponent } ne pourra pas tout bloquer.
        [prepare] Regarde { $cells } : un coup prépare un alignement que { $opponent } ne pourra pas bloquer.
        [block] Regarde { $cells } : { $opponent } va en aligner quatre.
        [prevent] Regarde { $cells } : la plupart des coups laissent { $opponent } y forcer la victoire.
        [threaten] Regarde { $cells } : un troisième jeton dans cette ligne crée une menace.
        [deny] Regarde { $cells } : prends une case de cette ligne avant { $opponent }.
        [wait] Ta menace en { $cells } gêne { $opponent } dans cette colonne : joue ailleurs.
        [build] Personne ne menace de gagner : construis sur la ligne libre { $cells }.
       *[pass] Parmi { $cells }, trouve la case qui aide le moins { $opponent }.
    }
c4-hint-guess = La colonne { $column } a l’air bonne.
c4-four-in-a-row = Puissance 4 !
c4-win-message = Bravo ! { $name } a gagné en { $time } !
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

c4-final-board = La grille à la fin de la partie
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
quick-game-summary = À deux, sans formulaire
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
       *[other] dans les colonnes { $columns }
    }.
quick-taken-back = Le dernier jeton est retiré.
quick-second-try = Nouvel essai : le score ne change pas.
quick-help = Une partie rapide se joue sans formulaire et ne compte pas pour le top 10. « Annuler » retire le dernier jeton, on commence à tour de rôle, et chacun peut demander à être averti des menaces.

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
