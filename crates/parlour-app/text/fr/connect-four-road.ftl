c4-road-title = En route vers Parfait
c4-road-stages = Paliers
c4-stage-name =
    { $number ->
        [1] 1. Premiers pas
        [2] 2. Coup double
        [3] 3. Les pièges
        [4] 4. Pair et impair
       *[5] 5. Le sommet
    }
c4-stage-complete = Palier { $number } franchi !
c4-road-steps-done = Étapes terminées : { $done } sur { $count }
c4-road-next-step = Étape suivante
c4-road-next = Ensuite : { $step }
c4-road-finished = Tu as fait tout le chemin.
c4-road-lesson = Leçon
c4-road-lesson-left = Leçon, arrêtée à l’étape { $step }
c4-road-drills = Exercices : { $done } sur { $count } au 1er essai
c4-road-perfect-course = Apprends à battre Parfait
c4-road-beat = Bats { $opponent }
c4-you-are-red = Tu joues Rouge
c4-lesson-watch = Exemple : { $lesson }
c4-lesson-my-turn = À moi
c4-lesson-show-again = Exemple
c4-lesson-complete = Leçon terminée !
c4-drills-complete = Série réussie !
c4-drills-progress = Au 1er essai
c4-next-drill = Exercice suivant
c4-drill-to-attack = Attaquer
c4-drill-to-defend = Défendre
c4-share-drill = Cet exercice
c4-stored-drill = Exercice : { $name }
c4-preparing = Préparation de la grille…
c4-drills-unavailable = Les exercices ont besoin du moteur, qui n’a pas pu démarrer ici.
c4-drills-name =
    { $drill ->
        [four] La quatrième case
        [under] La case du dessus
        [double] Doubles menaces
        [stacked] Menaces superposées
        [forcing] Coups forçants
        [odd] Rangées impaires
       *[even] Rangées paires
    }
c4-drill-attack =
    { $drill ->
        [four] Tu peux en aligner quatre. Où ?
        [under] Noir a joué sous ta menace. À toi la victoire.
        [double] Menace de gagner à deux endroits à la fois.
        [stacked] Force Noir à bloquer juste sous une autre de tes menaces.
        [forcing] Force Noir à bloquer, pour créer ensuite deux menaces.
        [odd] Tu as commencé. Crée sur une rangée impaire une menace sous laquelle Noir devra jouer.
       *[even] Noir a commencé. Crée sur une rangée paire une menace sous laquelle il devra jouer.
    }
c4-drill-defence =
    { $drill ->
        [four] Noir va en aligner quatre. Bloque-le.
        [under] Certaines colonnes feraient gagner Noir. Choisis-en une sûre.
        [double] Noir prépare une double menace. Déjoue-la.
        [stacked] Noir prépare des menaces superposées. Déjoue-les.
        [forcing] Noir veut te forcer à bloquer, puis créer deux menaces. Déjoue ce plan.
        [odd] Noir a commencé et vise une menace impaire. Ne le laisse pas gagner ainsi.
       *[even] Noir joue en second et vise une menace paire. Ne le laisse pas gagner ainsi.
    }
c4-drill-won =
    { $drill ->
        [four] Quatre jetons alignés en { $cells } !
        [under] Le jeton noir t’a ouvert la case { $cells }.
        [double] Tu menaces { $cells }. Noir ne peut bloquer qu’une case.
        [stacked] Tu menaces { $cells }. Bloquer la case du bas ouvre celle du haut.
        [forcing] Noir doit bloquer. Ensuite, tu menaces { $cells }.
        [odd] Ta menace impaire est en { $cells }. Les cases se remplissent par paires, et Noir finira par jouer dessous.
       *[even] Ta menace paire est en { $cells }. Les cases se remplissent par paires, et Noir finira par jouer dessous.
    }
c4-drill-held =
    { $drill ->
        [four] Bloqué. Noir avait besoin de { $cells }.
        [under] Bien joué. Noir ne peut toujours pas atteindre { $cells }.
       *[double] Bien vu. Noir comptait gagner avec { $cells }.
    }
c4-drill-allowed =
    { $drill ->
        [four] { $cells } reste libre, et Noir y aligne quatre jetons.
        [under] Noir joue sur ton jeton et en aligne quatre en { $cells }.
        [double] Noir crée une double menace en { $cells }. Tu ne peux bloquer qu’une case.
        [stacked] Noir superpose des menaces en { $cells }. Bloquer celle du bas ouvre celle du haut.
        [forcing] Noir te force à bloquer, puis menace { $cells }.
        [odd] Noir obtient une menace impaire en { $cells }. Les cases se remplissent par paires, et tu finiras par jouer dessous.
       *[even] Noir obtient une menace paire en { $cells }. Les cases se remplissent par paires, et tu finiras par jouer dessous.
    }
c4-missed-four = La colonne { $column } ne gagne pas, mais une autre gagnait. Cherche trois de tes jetons sur une ligne.
c4-wasted-threat = Noir peut alors bloquer ta menace en { $cell }. Laisse-lui la case du dessous.
c4-advice =
    { $key ->
        [double] La colonne { $column } ne crée pas deux menaces. Cherche une case qui le permet.
        [centre] La colonne { $column } laisse les meilleures cases à Noir. Davantage de lignes passent par le centre.
        [stacked] La colonne { $column } est trop lente. Utilise deux menaces, l’une juste au-dessus de l’autre.
        [forcing] La colonne { $column } perd l’initiative. Enchaîne les menaces jusqu’à en avoir deux à la fois.
        [odd] La colonne { $column } laisse filer la victoire. Il te faut une menace durable sur la rangée 3 ou 5.
        [even] La colonne { $column } laisse filer la victoire. Il te faut une menace durable sur la rangée 2, 4 ou 6.
       *[follow] La colonne { $column } offre une case paire à Noir. Joue au-dessus de son dernier jeton.
    }
