## Hi-Q: walkthroughs

peg-slide-heading = { $heading } :
peg-slide-count = { $number } sur { $count }
peg-previous = Précédent
peg-watch = Lecture
peg-done = Terminé

## Hi-Q: why the best finish has gone

peg-why = Pourquoi ?
peg-why-lost-perfect = Le saut { $number } a coûté le sans-faute
peg-why-lost-best = Le saut { $number } a coûté le meilleur score
peg-why-kept =
    { $safe ->
        [1] { $safe } saut sur { $all } le préservait.
       *[other] { $safe } sauts sur { $all } le préservaient.
    }
peg-why-kept-at-least =
    { $safe ->
        [1] Au moins { $safe } saut sur { $all } le préservait.
       *[other] Au moins { $safe } sauts sur { $all } le préservaient.
    }
peg-why-undecided =
    { $jumps ->
        [1] Pour { $jumps } autre, le coach ne sait pas.
       *[other] Pour { $jumps } autres, le coach ne sait pas.
    }
peg-why-yours = Le tien, { $jump }, est barré.
peg-why-safe = Sans risque : { $jumps }
peg-why-out-of-reach = Hors d’atteinte
peg-why-stranded =
    { $pegs ->
        [1] Après ce saut, plus rien ne peut atteindre la bille en { $holes }.
       *[other] Après ce saut, plus rien ne peut atteindre les billes en { $holes }.
    }
peg-why-no-finisher = L’arrivée est inaccessible
peg-why-finishers = Une bille avance de deux trous à la fois : seules celles des trous marqués peuvent atteindre l’arrivée. Ce saut a pris la dernière.
peg-why-colours = Trois couleurs
peg-colours-count = Les couleurs A, B et C ont { $a }, { $b } et { $c } billes, et chaque saut modifie ces trois totaux de 1.
peg-colours-alike = Ils restent donc tous pairs ou tous impairs : jamais 1, 0 et 0.
peg-colours-miss = { $last } reste donc à part et garde la dernière bille, mais l’arrivée est sur { $finish }.
peg-why-left-behind = Ce qui reste
peg-why-best-line-ends = La meilleure suite finit en { $holes } :
peg-why-best-leaves = La meilleure suite laisse { $pegs } billes, en { $holes }.
peg-why-found-leaves = La meilleure suite trouvée par le coach laisse { $pegs } billes, en { $holes }.
peg-mark-colour = couleur { $letter }
peg-mark-finisher = mène à l’arrivée
peg-mark-left-behind = reste à la fin
peg-slips-taken-back =
    { $slips ->
        [1] { $slips } erreur corrigée.
       *[other] { $slips } erreurs corrigées.
    }
