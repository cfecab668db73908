## Hi-Q: the course

peg-course = El curso
peg-course-note = Aprende a despejar el tablero por grupos, desde tres fichas hasta la partida completa.
peg-course-puzzles = Todos los retos del curso
peg-course-missing = El curso falta o está dañado. Debería estar en la carpeta «assets» de Parlour.
peg-course-title = Curso, reto { $number }
peg-course-puzzle = Reto { $number }
peg-course-puzzle-done = Reto { $number }, hecho
peg-course-play = Jugar el reto { $number }
peg-course-next = Siguiente
peg-course-finished = Ese era el último reto del curso.
peg-package-three = Trío en línea
peg-package-six = Bloque de seis
peg-package-l = L de seis
peg-catalyst = Catalizador
peg-course-lesson =
    { $id ->
        [two-jumps] Salta con una ficha sobre su vecina hasta un hueco vacío. Deja solo una, en el centro.
        [chain] Una ficha puede saltar varias veces seguidas. Toda la cadena cuenta como una jugada.
        [there-and-back] Salta sobre el extremo del trío, ocúpalo de nuevo y vuelve con otro salto.
        [catalyst] La ficha que va y vuelve es el catalizador. Necesita un hueco vacío al otro lado.
        [three-then-jump] Quita primero el trío. Su catalizador vuelve a tiempo para el último salto.
        [three-twice] El catalizador nunca se gasta. Usa la misma ficha para quitar los dos tríos.
        [three-borrowed] Una ficha de un trío puede servir de catalizador para el otro.
        [three-makes-room] El orden importa: un trío ocupa el hueco que necesita el otro.
        [three-threes] Tres tríos. En cada uno, busca un extremo con una ficha a un lado y un hueco al otro.
        [four-threes] Cuatro tríos. Antes de quitar uno, comprueba que ningún otro necesite sus fichas.
        [six] Un bloque de dos por tres se quita en seis saltos, y su catalizador termina donde empezó.
        [six-from-afar] Este catalizador espera a un hueco de distancia. Salta hacia él desde el bloque.
        [six-across] El catalizador también puede cruzar el extremo corto del bloque: ficha a un lado, hueco al otro.
        [six-arm] Cada brazo del tablero es un bloque de seis. Su catalizador está alineado con uno de los bordes.
        [six-long-side] Dos fichas junto al lado largo de un brazo también hacen de catalizador, si los dos huecos siguientes están vacíos.
        [three-and-six] Quita el trío para abrir el hueco que necesita el bloque.
        [two-sixes] Dos bloques. Busca el catalizador de cada uno antes de empezar.
        [l] Una L de seis fichas tiene su catalizador junto al tramo largo, al lado de la penúltima ficha.
        [l-in-line] El catalizador de una L también puede estar alineado con el tramo largo, más allá de la esquina.
        [l-and-jump] Una L y luego un salto. La partida completa terminará justo así.
        [three-and-l] Quita el trío y el catalizador de la L tendrá espacio para saltar.
        [six-and-l] El bloque toma prestada una ficha de la L como catalizador, así que la L debe esperar.
        [one-of-each] Un trío, un bloque y una L. Quítalos uno por uno.
        [two-ls] Dos eles. Busca el tramo largo de cada una.
        [four-packages] Cuatro grupos. Empieza por uno que tenga listo su catalizador.
        [last-fourteen] Las últimas catorce fichas de la partida completa: un brazo, la L y un salto.
        [last-twenty] Veinte fichas: el brazo de abajo y luego el final que ya conoces.
        [last-twenty-six] Veintiséis fichas: tres brazos, en sentido horario desde el derecho, y luego la L.
        [full-board] El tablero completo: dos tríos, tres bloques, una L y el último salto.
       *[on-your-own] Ahora la misma partida, sin grupos marcados ni pistas. Ya conoces el camino.
    }
