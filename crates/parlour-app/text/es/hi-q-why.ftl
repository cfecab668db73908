## Hi-Q: walkthroughs

peg-slide-heading = { $heading }:
peg-slide-count = { $number } de { $count }
peg-previous = Anterior
peg-watch = Ver
peg-done = Listo

## Hi-Q: why the best finish has gone

peg-why = ¿Por qué?
peg-why-lost-perfect = El salto { $number } costó el final perfecto
peg-why-lost-best = El salto { $number } costó el mejor final
peg-why-kept =
    { $safe ->
        [one] { $safe } de { $all } saltos lo conservaba.
       *[other] { $safe } de { $all } saltos lo conservaban.
    }
peg-why-kept-at-least =
    { $safe ->
        [one] Al menos { $safe } de { $all } saltos lo conservaba.
       *[other] Al menos { $safe } de { $all } saltos lo conservaban.
    }
peg-why-undecided =
    { $jumps ->
        [one] El entrenador duda de { $jumps } más.
       *[other] El entrenador duda de { $jumps } más.
    }
peg-why-yours = El tuyo, { $jump }, está tachado.
peg-why-safe = Sin riesgo: { $jumps }
peg-why-out-of-reach = Fuera de alcance
peg-why-stranded =
    { $pegs ->
        [one] Tras ese salto, nada puede alcanzar ya la ficha de { $holes }.
       *[other] Tras ese salto, nada puede alcanzar ya las fichas de { $holes }.
    }
peg-why-no-finisher = Ninguna ficha puede llegar
peg-why-finishers = Cada salto avanza dos huecos, así que solo las fichas de los marcados llegan a la meta. El tuyo quitó la última.
peg-why-colours = Tres colores
peg-colours-count = Los colores A, B y C tienen { $a }, { $b } y { $c } fichas, y un salto suma o resta 1 a cada cifra.
peg-colours-alike = Siempre serán todas pares o todas impares: nunca 1, 0 y 0.
peg-colours-miss = Así que { $last } siempre será el distinto y tendrá la última ficha, pero la meta está en { $finish }.
peg-why-left-behind = Lo que queda
peg-why-best-line-ends = La mejor continuación acaba en { $holes }:
peg-why-best-leaves = La mejor continuación deja { $pegs } fichas, en { $holes }.
peg-why-found-leaves = La mejor continuación que halló el entrenador deja { $pegs } fichas, en { $holes }.
peg-mark-colour = color { $letter }
peg-mark-finisher = lleva a la meta
peg-mark-left-behind = queda al final
peg-slips-taken-back =
    { $slips ->
        [one] { $slips } error deshecho.
       *[other] { $slips } errores deshechos.
    }
