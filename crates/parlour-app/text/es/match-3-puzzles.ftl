## Match-3's puzzles: links, after “That link could not be opened.”

gems-fault-no-gems = El reto no tiene piezas.
gems-fault-too-large = El reto es demasiado grande: el máximo es de 8 filas y 8 columnas.
gems-fault-too-many = El reto tiene { $gems } piezas, pero el máximo es de { $limit }.
gems-fault-uneven-row = La fila { $row } no mide lo mismo que la fila 1.
gems-fault-floating = La pieza de { $place } flota sobre un hueco.
gems-fault-not-a-swap = «{ $text }» no es un cambio del tipo a1-b1.
gems-no-gem = No hay ninguna pieza en { $place }.
