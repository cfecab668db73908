## Hi-Q: par and medals

peg-par = Par
peg-to-beat = To beat
peg-par-is =
    { $moves ->
        [one] Par is { $moves } move.
       *[other] Par is { $moves } moves.
    }
peg-par-tag = Par { $moves }
peg-shortest-known = Our shortest solution takes { $moves } moves.
peg-par-proven = It cannot be done in fewer.
peg-par-unproven = We have found no shorter way, but there may be one.
peg-par-chains = A chain of jumps by one peg is one move.
peg-beat-known = That is shorter than any solution that we have found.
peg-bronze = Bronze
peg-silver = Silver
peg-gold = Gold
peg-medal-won = { $medal }!
peg-medal-moves =
    { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }
peg-medal-unaided = { $moves }, without help
peg-medal-earned = { $medal }, earned
peg-bronze-takes = Bronze takes { $moves } moves.
peg-silver-takes = Silver takes { $moves } moves.
peg-gold-takes = Gold takes { $moves }, without help.
peg-your-best =
    { $moves ->
        [one] Your best is { $moves } move.
       *[other] Your best is { $moves } moves.
    }

## Hi-Q: the shortest solution

peg-shortest = Shortest solution
peg-shortest-found = Our solution
peg-shortest-is-help = Watching it counts as help.
peg-move-of = Move { $number } of { $moves }
peg-chain =
    { $jumps ->
        [one] One jump.
       *[other] One peg makes { $jumps } jumps.
    }
peg-by-bergholt = Ernest Bergholt found this solution in 1912.
