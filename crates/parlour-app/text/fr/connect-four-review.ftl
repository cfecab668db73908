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
    { $colour ->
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
        [slip] était une erreur
        [missed] a raté la victoire
       *[quick] a précipité la fin
    }
c4-decision =
    Le coup { $number } { $reason ->
        [odd] a créé la menace gagnante
        [even] a créé la menace gagnante
       *[other] a été décisif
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
c4-slip-missed =
    { $reason ->
        [four] Les jetons allumés permettaient d’en aligner quatre tout de suite.
        [double] Les jetons allumés permettaient une double menace.
        [stacked] Les jetons allumés permettaient deux menaces, l’une au-dessus de l’autre.
        [forcing] Les jetons allumés permettaient de gagner en enchaînant les menaces.
       *[other] Les jetons allumés permettaient de priver l’adversaire de tout coup sûr.
    }
c4-look-for-defence =
    { $reason ->
        [four] Trouve le coup qui empêche { $opponent } d’en aligner quatre.
        [under] Trouve un coup qui ne laisse pas { $opponent } gagner juste au-dessus.
        [double] Trouve un coup qui ne laisse pas de double menace à { $opponent }.
        [stacked] Trouve un coup qui empêche { $opponent } de gagner par des menaces superposées.
        [forcing] Trouve un coup qui casse la série de menaces de { $opponent }.
       *[other] Trouve un coup qui ne te prive pas si vite de cases sûres.
    }
c4-better-wins =
    La colonne { $column } { $reason ->
        [four] aligne quatre jetons.
        [double] gagne par une double menace : un seul jeton ne bloque pas les deux cases.
        [stacked] gagne par des menaces superposées : bloquer celle du bas ouvre celle du haut.
        [forcing] gagne en enchaînant les menaces, dont la dernière est imparable.
       *[other] gagne, car l’adversaire devra bientôt jouer sous une menace.
    }
c4-better-holds =
    La colonne { $column } { $reason ->
        [four] bloque l’alignement.
        [under] évite la case sous la menace.
        [double] désamorce la double menace.
        [stacked] empêche les menaces superposées de gagner tout de suite.
        [forcing] coupe court à la série de menaces.
       *[other] garde un coup sûr en réserve.
    }
c4-slip-under = Cela laisse { $opponent } gagner juste au-dessus, en { $cell }.
c4-better-gives-no-step = La colonne { $column } laisse hors de portée la case { $cell }, dont { $opponent } a besoin.
c4-better-gains-time = La colonne { $column } crée une menace immédiate : { $opponent } doit d’abord bloquer.
c4-look-for-win = Trouve le coup qui force la victoire.
c4-better-keeps-result = La colonne { $column } ne concède rien.
c4-four-was-open = La quatrième case était restée libre.
c4-guess-again = Essayer un autre coup
c4-better-move = Meilleur coup
c4-practise-this = S’entraîner
c4-deeper = Approfondir
c4-wrong-guess =
    { $fault ->
        [same] La colonne { $column }, c’est le coup qui a été joué.
        [no-better] La colonne { $column } ne vaut pas mieux.
        [draws] La colonne { $column } ne mène qu’au match nul, alors qu’on peut gagner.
       *[loses] La colonne { $column } perd.
    }
c4-show-answer = Solution
c4-show-why = Pourquoi ?
c4-play-on = Jouer la suite
c4-best-line = Meilleure suite
c4-no-line = Impossible de calculer la meilleure suite ici.
c4-line-without-reason = Voici la suite si chacun joue au mieux.
c4-pattern-is-coming = Voici ce qui arrive { $moves } coups plus tard, si chacun joue au mieux.
c4-moves-later =
    { $moves ->
        [one] Un coup plus tard : { $pattern }
       *[other] { $moves } coups plus tard : { $pattern }
    }
c4-pattern =
    { $reason ->
        [four] { $owner } peut en aligner quatre en { $cells }.
        [under] { $opponent } a joué juste sous la menace de { $owner } en { $cells }.
        [wasted] { $owner } a joué sous sa propre menace en { $cells } : { $opponent } peut donc la bloquer.
        [double]
            { $count ->
                [2] { $owner } a une double menace en { $cells }, et un seul jeton ne peut pas bloquer les deux.
               *[other] { $owner } a des menaces en { $cells }, et un seul jeton ne peut pas toutes les bloquer.
            }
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
c4-odd-threat = Menace impaire
c4-even-threat = Menace paire
c4-dead-threat = Menace morte
