## Hi-Q: par and medals

peg-par = Par
peg-to-beat = À battre
peg-par-is =
    { $moves ->
        [1] Le par est de { $moves } coup.
       *[other] Le par est de { $moves } coups.
    }
peg-par-tag = Par { $moves }
peg-shortest-known = Notre solution la plus courte tient en { $moves } coups.
peg-par-proven = Impossible de faire plus court.
peg-par-unproven = Nous n’avons pas trouvé plus court, mais c’est peut-être possible.
peg-par-chains = Les sauts enchaînés d’une même bille font un coup.
peg-beat-known = C’est plus court que toutes nos solutions.
peg-bronze = Bronze
peg-silver = Argent
peg-gold = Or
peg-medal-won = { $medal } !
peg-medal-moves =
    { $moves ->
        [1] { $moves } coup
       *[other] { $moves } coups
    }
peg-medal-unaided = { $moves }, sans aide
peg-medal-earned = { $medal }, médaille gagnée
peg-bronze-takes = Pour le bronze : { $moves } coups.
peg-silver-takes = Pour l’argent : { $moves } coups.
peg-gold-takes = Pour l’or : { $moves }, sans aide.
peg-your-best =
    { $moves ->
        [1] Ton record est de { $moves } coup.
       *[other] Ton record est de { $moves } coups.
    }

## Hi-Q: the shortest solution

peg-shortest = Solution la plus courte
peg-shortest-found = Notre solution
peg-shortest-is-help = La regarder compte comme une aide.
peg-move-of = Coup { $number } sur { $moves }
peg-chain =
    { $jumps ->
        [1] Un seul saut.
       *[other] Une même bille enchaîne { $jumps } sauts.
    }
peg-by-bergholt = Ernest Bergholt a trouvé cette solution en 1912.
