## Hi-Q: par and medals

peg-par = Par
peg-to-beat = Rekord
peg-par-is =
    { $moves ->
        [one] Par: { $moves } Zug.
       *[other] Par: { $moves } Züge.
    }
peg-par-tag = Par { $moves }
peg-shortest-known = Unsere kürzeste Lösung braucht { $moves } Züge.
peg-par-proven = Kürzer geht es nicht.
peg-par-unproven = Wir haben keinen kürzeren Weg gefunden, aber es kann einen geben.
peg-par-chains = Eine Sprungkette mit einer Kugel zählt als ein Zug.
peg-beat-known = Das ist kürzer als alle unsere Lösungen.
peg-bronze = Bronze
peg-silver = Silber
peg-gold = Gold
peg-medal-won = { $medal }!
peg-medal-moves =
    { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Züge
    }
peg-medal-unaided = { $moves }, ohne Hilfe
peg-medal-earned = { $medal }, gewonnen
peg-bronze-takes = Bronze gibt es bei { $moves } Zügen.
peg-silver-takes = Silber gibt es bei { $moves } Zügen.
peg-gold-takes =
    Gold gibt es bei { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Zügen
    } ohne Hilfe.
peg-your-best =
    { $moves ->
        [one] Dein Rekord: { $moves } Zug.
       *[other] Dein Rekord: { $moves } Züge.
    }

## Hi-Q: the shortest solution

peg-shortest = Kürzeste Lösung
peg-shortest-found = Unsere Lösung
peg-shortest-is-help = Zuschauen zählt als Hilfe.
peg-move-of = Zug { $number } von { $moves }
peg-chain =
    { $jumps ->
        [one] Ein Sprung.
       *[other] Eine Kugel springt { $jumps }-mal.
    }
peg-by-bergholt = Ernest Bergholt fand diese Lösung 1912.
