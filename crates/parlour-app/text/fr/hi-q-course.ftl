## Hi-Q: the course

peg-learn = Apprendre
peg-course = Le cours
peg-course-note = Apprends à vider le plateau figure par figure, de trois billes à la partie complète.
peg-course-offer = Suivre le cours
peg-course-progress = { $done } sur { $count }
peg-course-missing = Le cours est absent ou endommagé. Il devrait se trouver dans le dossier « assets » de Parlour.
peg-course-title = Cours, exercice { $number }
peg-course-puzzle = Exercice { $number }
peg-course-puzzle-done = Exercice { $number }, terminé
peg-course-play = Faire l’exercice { $number }
peg-course-next = Suivant
peg-course-finished = Tu as terminé le cours !
peg-course-farewell = Tu sais vider tout le plateau. Essaie le plan sur un vrai jeu en bois.
peg-tick-earned = Exercice validé.
peg-tick-kept = Cet exercice reste validé.
peg-tick-not-own = Exercice non validé : il faut jouer chaque saut toi-même.
peg-tick-not-yet = Pas encore validé : il faut une seule bille, au centre.
peg-package-three = Trio en ligne
peg-package-six = Bloc de six
peg-package-l = L de six
peg-last-jump = Le dernier saut
peg-catalyst = Catalyseur
peg-course-lesson =
    { $id ->
        [two-jumps] Fais sauter une bille par-dessus sa voisine, dans un trou vide. N’en laisse qu’une, au centre.
        [chain] Une même bille peut sauter plusieurs fois de suite. Tout l’enchaînement compte pour un coup.
        [there-and-back] Saute par-dessus le bout du trio, rebouche ce trou, puis saute en sens inverse.
        [catalyst] La bille qui fait l’aller-retour est le catalyseur. Il lui faut un trou vide en face.
        [three-then-jump] Élimine d’abord le trio. Son catalyseur revient à temps pour le dernier saut.
        [three-twice] Un catalyseur ne s’use jamais. Élimine les deux trios avec la même bille.
        [three-borrowed] Une bille d’un trio peut servir de catalyseur à l’autre.
        [three-makes-room] L’ordre compte : un trio occupe le trou dont l’autre a besoin.
        [three-threes] Trois trios. Pour chacun, cherche un bout avec une bille d’un côté et un trou de l’autre.
        [four-threes] Quatre trios. Avant d’en éliminer un, vérifie qu’aucun autre n’a encore besoin de ses billes.
        [six] Un bloc de deux sur trois s’élimine en six sauts, et son catalyseur revient à sa place.
        [six-from-afar] Ce catalyseur attend un trou plus loin. Saute hors du bloc, dans sa direction.
        [six-across] Un catalyseur fonctionne aussi en travers du petit côté du bloc : une bille d’un côté, un trou de l’autre.
        [six-arm] Chaque branche du plateau est un bloc de six. Son catalyseur est dans le prolongement d’un bord.
        [six-long-side] Deux billes le long du grand côté d’une branche font aussi un catalyseur, si les deux trous suivants sont vides.
        [three-and-six] Élimine le trio pour libérer le trou dont le bloc a besoin.
        [two-sixes] Deux blocs de six. Repère le catalyseur de chacun avant de commencer.
        [l] Un L de six billes a son catalyseur contre la grande barre, à côté de l’avant-dernière bille.
        [l-in-line] Le catalyseur d’un L peut aussi être dans le prolongement de la grande barre, au-delà du coin.
        [l-and-jump] Un L, puis un saut. La partie complète finira exactement ainsi.
        [three-and-l] Élimine le trio, et le catalyseur du L aura la place de sauter.
        [six-and-l] Le bloc emprunte son catalyseur au L : le L doit donc attendre.
        [one-of-each] Un trio, un bloc et un L. Élimine-les un par un.
        [two-ls] Deux L. Cherche la grande barre de chacun.
        [four-packages] Quatre figures. Commence par une figure dont le catalyseur est prêt.
        [last-fourteen] Les quatorze dernières billes de la partie complète : une branche, le L et un saut.
        [last-twenty] Vingt billes : la branche du bas, puis la fin que tu connais.
        [last-twenty-six] Vingt-six billes : trois branches, dans le sens horaire en partant de la droite, puis le L.
        [full-board] Le plateau complet : deux trios, trois blocs, un L et le dernier saut.
       *[on-your-own] Et maintenant la même partie, sans figures affichées ni indices. Tu connais le chemin.
    }

## Hi-Q: a new package, and the plan

peg-package-heading = Une figure
peg-package-meaning = Une figure est une suite de sauts qui élimine une forme sans rien changer d’autre. Celle-ci élimine les trois billes marquées.
peg-catalyst-heading = Son catalyseur
peg-catalyst-meaning = Le catalyseur, c’est une bille et un trou vide à côté de la forme. La figure les emprunte, puis les rend tels quels.
peg-three-how = Trois sauts, dans l’ordre des flèches : on part, on rebouche, on revient.
peg-six-how = Six sauts, dans l’ordre des flèches, éliminent un bloc de deux sur trois.
peg-l-how = Six sauts, dans l’ordre des flèches, éliminent un L. Le catalyseur part le premier et revient le dernier.
peg-last-jump-how = Il reste deux billes, alignées avec le centre.
peg-package-cleared = Éliminé
peg-package-restored = La forme a disparu, et le catalyseur n’a pas changé.
peg-your-turn = À toi
peg-see-again = Revoir
peg-plan = Le plan
peg-plan-note = Pour vider tout le plateau, figure par figure
peg-plan-overview = Sept étapes
peg-plan-summary = Deux trios, trois blocs, un L et le dernier saut. Chaque bille porte le numéro de son étape.
peg-plan-step = { $number }. { $name }
peg-plan-end = Une seule bille, au centre. Ces sept étapes marchent à tous les coups.
peg-mark-step = étape { $number }
peg-printed-plan = Plan à imprimer
peg-printed-plan-note = Sur une page, pour un plateau en bois
peg-printed-plan-title = Comment réussir le solitaire
peg-printed-plan-lead = Pars avec le centre vide, et joue dans l’ordre les flèches de chaque dessin. Elles éliminent les billes sur fond coloré, et laissent tel quel le catalyseur encadré.
peg-print = Imprimer
