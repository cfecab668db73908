## Hi-Q: par and medals

peg-par = Par
peg-to-beat = A batir
peg-par-is =
    { $moves ->
        [one] El par es de { $moves } jugada.
       *[other] El par es de { $moves } jugadas.
    }
peg-par-tag = Par { $moves }
peg-shortest-known = Nuestra solución más corta tiene { $moves } jugadas.
peg-par-proven = Es imposible en menos.
peg-par-unproven = No hemos encontrado otra más corta, pero puede haberla.
peg-par-chains = Varios saltos seguidos con una ficha son una jugada.
peg-beat-known = Tu solución es más corta que las nuestras.
peg-bronze = Bronce
peg-silver = Plata
peg-gold = Oro
peg-medal-won = ¡{ $medal }!
peg-medal-moves =
    { $moves ->
        [one] { $moves } jugada
       *[other] { $moves } jugadas
    }
peg-medal-unaided = { $moves }, sin ayuda
peg-medal-earned = { $medal }, medalla ganada
peg-bronze-takes = Para el bronce, hazlo en { $moves } jugadas.
peg-silver-takes = Para la plata, hazlo en { $moves } jugadas.
peg-gold-takes = Para el oro, hazlo en { $moves } y sin ayuda.
peg-your-best =
    { $moves ->
        [one] Tu récord es de { $moves } jugada.
       *[other] Tu récord es de { $moves } jugadas.
    }

## Hi-Q: the shortest solution

peg-shortest = Solución óptima
peg-shortest-found = Nuestra solución
peg-shortest-is-help = Verla cuenta como ayuda.
peg-move-of = Jugada { $number } de { $moves }
peg-chain =
    { $jumps ->
        [one] Un solo salto.
       *[other] Una ficha encadena { $jumps } saltos.
    }
peg-by-bergholt = Ernest Bergholt halló esta solución en 1912.
