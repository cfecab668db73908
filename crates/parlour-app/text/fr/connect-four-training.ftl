## Connect Four: puzzles

c4-training = Défis et leçons
c4-training-about = Le défi du jour, et la route vers Parfait
c4-rated-puzzles = Défis classés
c4-rated-puzzles-about = Ils se corsent avec tes progrès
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
c4-mistake-mended = Cette position ne reviendra plus.
c4-mistake-returns = Cette position reviendra dans quelques jours.

## Connect Four: lessons

c4-lessons-unavailable = Impossible de charger les leçons. Leur fichier, dans le dossier « assets », est absent ou endommagé.
c4-no-such-lesson = Aucune leçon ne porte ce nom.
c4-share-lesson = Cette leçon
c4-lesson-is-done = Terminée
c4-lesson-is-next = Suivante
c4-lesson-progress = Étapes terminées
c4-next-step = Continuer
c4-finish = Terminer
c4-lesson-words =
    { $key ->
        [lesson-block] Bloque une ligne
        [lesson-block-show] Noir aligne trois jetons. Rouge prend la quatrième case, juste à temps.
        [lesson-block-column] Noir a empilé trois jetons. Barre la route au quatrième.
        [lesson-block-column-done] C’est ça. Avant chaque coup, cherche les lignes de trois.
        [lesson-block-gap] Trois jetons avec un trou, c’est tout aussi dangereux. Où dois-tu jouer ?
        [lesson-block-gap-done] Bien vu. Le trou est bouché.
        [lesson-block-diagonal] Noir est sur le point de gagner, et aucune case n’est allumée. Vois-tu où ?
        [lesson-block-diagonal-done] Tu as l’œil ! Ce sont les diagonales qu’on oublie le plus.
        [lesson-under] Regarde au-dessus
        [lesson-under-show] Noir a besoin de E2, mais ne peut pas l’atteindre. Rouge joue dessous, et Noir gagne par-dessus.
        [lesson-under-avoid] Noir gagnerait en C2, mais ne peut pas encore y jouer. Fais en sorte que ça dure.
        [lesson-under-avoid-done] Exact. Une case comme C2 est une menace : jouer juste en dessous serait un cadeau.
        [lesson-under-punish] On échange les couleurs : la menace est à toi, et Noir a joué dessous. Profite du cadeau.
        [lesson-under-punish-done] Quatre jetons alignés. Merci, Noir !
        [lesson-double] La double menace
        [lesson-double-show] Rouge aligne trois jetons, libres des deux côtés. C’est une double menace : Noir ne peut pas tout bloquer.
        [lesson-double-row] Tu as deux jetons alignés et de la place de chaque côté. Menace de gagner à deux endroits à la fois.
        [lesson-double-row-done] Joli ! Noir ne peut bloquer qu’un côté.
        [lesson-double-cross] Un même jeton peut servir deux lignes. Trouve la case où les tiennes se croisent.
        [lesson-double-cross-done] Une colonne et une diagonale d’un coup. Noir doit choisir.
        [lesson-double-finish] Noir a bloqué la colonne. Termine l’autre ligne.
        [lesson-double-finish-done] Voilà comment on gagne avec une double menace.
        [lesson-prevent] Vois venir le danger
        [lesson-prevent-show] Rouge ignore les deux jetons noirs alignés. Un coup plus tard, c’est une double menace : trop tard.
        [lesson-prevent-row] Noir a deux jetons alignés, avec de la place des deux côtés. Agis avant qu’il y en ait trois.
        [lesson-prevent-row-done] Juste à temps. Un côté est fermé : tu pourras toujours bloquer l’autre.
        [lesson-prevent-cross] Voici la grille de la leçon précédente, couleurs échangées. Noir vise D3 et deux menaces : déjoue ce plan.
        [lesson-prevent-cross-done] Bien. Prends la case du croisement ou coupe une des lignes, et adieu la double menace.
        [lesson-centre] Prends le centre
        [lesson-centre-show] Rouge construit depuis le bord. Un seul jeton noir au milieu gâche toute la rangée.
        [lesson-centre-first] Tu commences, et une seule colonne gagne face à un jeu parfait. Laquelle a le plus d’espace autour d’elle ?
        [lesson-centre-first-done] Oui ! À l’horizontale comme en diagonale, toute ligne de quatre passe par la colonne du milieu.
        [lesson-centre-again] Noir aussi veut le centre. Où jouer maintenant ?
        [lesson-centre-again-done] Encore au centre. À une colonne près, c’était perdu.
        [lesson-stacked] Superpose deux menaces
        [lesson-stacked-show] Rouge menace E3 et E4, l’une sur l’autre. Noir bloque celle du bas, et Rouge gagne par-dessus.
        [lesson-stacked-make] Un même coup menace les deux cases allumées, l’une au-dessus de l’autre. Trouve-le.
        [lesson-stacked-make-done] Noir est obligé de bloquer celle du bas.
        [lesson-stacked-finish] Et son jeton te sert de marchepied.
        [lesson-stacked-finish-done] Deux menaces superposées, c’est imparable.
        [lesson-stacked-add] Tu menaces déjà C3. Ajoute une menace juste en dessous.
        [lesson-stacked-add-done] C2 et C3 sont à toi.
        [lesson-stacked-fill] Inutile d’attendre. Commence à remplir cette colonne.
        [lesson-stacked-fill-done] Noir doit bloquer en C2, et tu gagnes ensuite en C3.
        [lesson-forcing] Garde l’initiative
        [lesson-forcing-show] Rouge menace C4 : Noir doit bloquer. Rouge crée alors une double menace en E4 et F3.
        [lesson-forcing-start] Quand tu menaces de gagner, tu dictes son coup à Noir. Force-le à jouer en C2.
        [lesson-forcing-start-done] Noir n’a pas le choix.
        [lesson-forcing-use] En bloquant, Noir a ouvert une nouvelle case. Profites-en.
        [lesson-forcing-use-done] Une double menace, et Noir n’a jamais eu son mot à dire.
        [lesson-forcing-finish] Un côté est bloqué. Prends l’autre.
        [lesson-forcing-finish-done] Trois coups, tous prévus dès le premier.
        [lesson-odd] Les menaces impaires
        [lesson-odd-show] Rouge a commencé et menace B3, sur une rangée impaire. Les cases se remplissent par paires, et Noir finit par jouer dessous.
        [lesson-odd-make] Tu as commencé : les rangées impaires ont donc tendance à te revenir. Crée une menace sur la rangée 3.
        [lesson-odd-make-done] D3 peut attendre. Quand la grille se remplira, Noir finira à court de coups sûrs.
        [lesson-odd-keep] Dans cette fin de partie, ta menace est en A3. Ne la gâche pas.
        [lesson-odd-keep-done] Belle patience ! Jouer en dessous aurait permis à Noir de bloquer.
        [lesson-odd-wait] Attends encore.
        [lesson-odd-wait-done] Noir n’a plus qu’une colonne.
        [lesson-odd-finish] Noir a dû jouer sous ta menace. À toi la victoire.
        [lesson-odd-finish-done] C’est toute la force d’une menace impaire.
        [lesson-even] Les menaces paires
        [lesson-even-show] Rouge joue en second et menace A4, sur une rangée paire. Les cases se remplissent par paires, et Noir finit par jouer dessous.
        [lesson-even-make] Noir a commencé : les rangées paires ont donc tendance à te revenir. Crée une menace sur la rangée 4.
        [lesson-even-make-done] C4, c’est exactement ce qu’il faut quand on joue en second.
        [lesson-even-dead] La menace de Noir en B3 est morte, car la tienne en B2 passe avant. Ne laisse pas filer la victoire.
        [lesson-even-dead-done] Bien vu. Laisse Noir entamer cette colonne.
        [lesson-follow] Suis l’adversaire
        [lesson-follow-show] Rouge joue au-dessus de chaque jeton noir. Toutes les cases paires lui reviennent, et la dernière gagne.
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
