## Hi-Q: the course

peg-learn = Aprender
peg-course = El curso
peg-course-note = Aprende a despejar el tablero por grupos, desde tres fichas hasta la partida completa.
peg-course-offer = Hacer el curso
peg-course-progress = { $done } de { $count }
peg-course-missing = El curso falta o está dañado. Debería estar en la carpeta «assets» de Parlour.
peg-course-title = Curso, reto { $number }
peg-course-puzzle = Reto { $number }
peg-course-puzzle-done = Reto { $number }, hecho
peg-course-play = Jugar el reto { $number }
peg-course-next = Siguiente
peg-course-finished = ¡Terminaste el curso!
peg-course-farewell = Ya sabes despejar todo el tablero. Prueba el plan en uno de madera.
peg-tick-earned = Reto superado: ya tiene su marca.
peg-tick-kept = Conservas la marca que ya tenías.
peg-tick-not-own = Sin marca: tienes que hacer tú todos los saltos.
peg-tick-not-yet = Aún sin marca: hay que dejar una ficha, en el centro.
peg-package-three = Trío en línea
peg-package-six = Bloque de seis
peg-package-l = L de seis
peg-last-jump = El último salto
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

## Hi-Q: a new package, and the plan

peg-package-heading = Un grupo
peg-package-meaning = Un grupo es una forma que se quita con unos pocos saltos, sin cambiar nada más. Este tiene las tres fichas marcadas.
peg-catalyst-heading = Su catalizador
peg-catalyst-meaning = El catalizador es una ficha y un hueco vacío junto a la forma. El grupo los toma prestados y los deja como estaban.
peg-three-how = Tres saltos, en el orden de las flechas: ida, relleno y vuelta.
peg-six-how = Seis saltos, en el orden de las flechas, quitan un bloque de dos por tres.
peg-l-how = Seis saltos, en el orden de las flechas, quitan una L. El catalizador sale primero y vuelve al final.
peg-last-jump-how = Quedan dos fichas, en línea con el centro.
peg-package-cleared = Despejado
peg-package-restored = La forma ya no está, y el catalizador sigue igual.
peg-your-turn = Te toca
peg-see-again = Ver otra vez
peg-plan = El plan
peg-plan-note = Cómo despejar todo el tablero, grupo a grupo
peg-plan-overview = Siete pasos
peg-plan-summary = Dos tríos, tres bloques, una L y el último salto. Cada ficha lleva el número de su paso.
peg-plan-step = { $number }. { $name }
peg-plan-end = Una ficha, en el centro. Los mismos siete pasos sirven siempre.
peg-mark-step = paso { $number }
peg-printed-plan = Plan para imprimir
peg-printed-plan-note = En una página, para un tablero de madera
peg-printed-plan-title = Cómo resolver el Senku
peg-printed-plan-lead = Empieza con el centro vacío y sigue en orden las flechas de cada dibujo. Quitan las fichas sombreadas y dejan como estaba el catalizador, que va enmarcado.
peg-print = Imprimir
