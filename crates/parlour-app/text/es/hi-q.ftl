## Hi-Q: the board

peg-board = Tablero de Senku
peg-aim-centre = Deja una sola ficha, en el centro.
peg-aim-hole = Deja una sola ficha, en { $hole }.
peg-aim-anywhere = Deja una sola ficha, donde sea.
peg-figure-pegs = Fichas
peg-figure-moves = Jugadas
peg-todays-puzzle = Reto de hoy
peg-hole-filled = { $hole }, ficha
peg-hole-empty = { $hole }, vacío
peg-hole-blank = { $hole }, sin hueco
peg-mark-stranded = aislada
peg-mark-can-jump = puede saltar
peg-mark-selected = seleccionada
peg-mark-target = destino posible
peg-mark-hint = pista
peg-mark-goal = meta
peg-mark-solvable = inicio con solución
peg-mark-package = en el grupo
peg-mark-catalyst = catalizador
peg-legend = Una ficha agrietada ya no puede saltar ni ser capturada.

## Hi-Q: moving pegs

peg-picked = Elegiste { $hole }. Puede saltar a { $targets }.
peg-put-back = Soltaste { $hole }.
peg-pick-first = Primero elige una ficha.
peg-has-no-jump = La ficha de { $hole } no puede saltar.
peg-cannot-land = La ficha de { $from } no puede saltar a { $to }.
peg-jumped = { $from } saltó sobre { $over } hasta { $to }.
peg-undid = Se deshizo el salto de { $from } a { $to }.
peg-back-before = Volviste a la posición anterior al salto { $number }.
peg-now-stranded = Nuevas fichas aisladas: { $holes }.
peg-count-left =
    { $pegs ->
        [one] Queda { $pegs } ficha.
       *[other] Quedan { $pegs } fichas.
    }

## Hi-Q: changing games

peg-controls = Ayuda y resultados
peg-play-again = Jugar de nuevo
peg-another-puzzle = Otro reto
peg-new-game =
    { $pegs ->
        [one] Nueva partida, con { $pegs } ficha.
       *[other] Nueva partida, con { $pegs } fichas.
    }
peg-boards = Tableros
peg-board-name =
    { $board ->
        [french] Francés
        [diamond-41] Rombo 41
        [wiegleb] Wiegleb
        [triangle] Trián­gulo
       *[english] Inglés
    }
peg-board-title =
    { $board ->
        [french] Tablero francés
        [diamond-41] Tablero en rombo
        [wiegleb] Tablero de Wiegleb
        [triangle] Triángulo
       *[english] Tablero inglés
    }
peg-own-board = Tu propio tablero
peg-hole-count =
    { $holes ->
        [one] { $holes } hueco
       *[other] { $holes } huecos
    }
peg-classic-starts = Figuras clásicas
peg-puzzles = Retos
peg-making-puzzle = Preparando el reto…
peg-puzzles-note = En todos se puede dejar una sola ficha en el centro. Cuanto más difícil es el reto, menos saltos iniciales llevan a la solución.
peg-grade =
    { $grade ->
        [1] Fácil
        [2] Intermedio
       *[3] Difícil
    }
peg-count =
    { $pegs ->
        [one] { $pegs } ficha
       *[other] { $pegs } fichas
    }
peg-best-left =
    { $pegs ->
        [one] Récord: { $pegs } ficha
       *[other] Récord: { $pegs } fichas
    }
peg-share-position = Esta posición
peg-share-start = La posición inicial

## Hi-Q: the coach

peg-coach-possible = Aún puede ser perfecto
peg-coach-close = Casi perfecto
peg-coach-lost = Ya no será perfecto
peg-coach-imperfect = Sin final perfecto
peg-coach-slipped = Adiós al mejor final
peg-coach-unsure = Aún no está claro
peg-can-be-done = Tiene solución
peg-cannot-be-done = No tiene solución
peg-best-reachable =
    { $pegs ->
        [one] Puedes terminar con { $pegs } ficha.
       *[other] Puedes terminar con { $pegs } fichas.
    }
peg-best-proven =
    { $pegs ->
        [one] El mínimo demostrado es de { $pegs } ficha.
       *[other] El mínimo demostrado es de { $pegs } fichas.
    }
peg-best-found =
    { $pegs ->
        [one] El mínimo encontrado hasta ahora es de { $pegs } ficha.
       *[other] El mínimo encontrado hasta ahora es de { $pegs } fichas.
    }
peg-one-off-centre = 1 ficha, pero no en el centro.
peg-one-off-hole = 1 ficha, pero no en { $hole }.
peg-no-table = La tabla del entrenador falta o está dañada, así que tardará más en responder.
peg-jump-cost =
    { $pegs ->
        [1] Ese salto te costó una ficha.
       *[other] Ese salto te costó { $pegs } fichas.
    }
peg-jump-cost-finish = Ese salto te costó el mejor final.
peg-hint = Pista: salta de { $from } a { $to }.

## Hi-Q: results

peg-nothing-to-play = No hay partida
peg-lone-peg = Una ficha sola no tiene sobre qué saltar.
peg-no-first-jump = Un salto necesita dos fichas y un hueco vacío, en línea.
peg-perfect = ¡Perfecto!
peg-so-close = ¡Por poco!
peg-no-jumps-left = No quedan saltos.
peg-summary =
    { $pegs ->
        [one] { $moves ->
            [one] Queda { $pegs } ficha tras { $moves } jugada.
           *[other] Queda { $pegs } ficha tras { $moves } jugadas.
        }
       *[other] { $moves ->
            [one] Quedan { $pegs } fichas tras { $moves } jugada.
           *[other] Quedan { $pegs } fichas tras { $moves } jugadas.
        }
    }
peg-record-set = ¡Tu récord en este tablero!
peg-record-perfect =
    { $moves ->
        [one] Récord: perfecto en { $moves } jugada
       *[other] Récord: perfecto en { $moves } jugadas
    }
peg-record-with-help = Récord: perfecto en { $moves } jugadas, con ayuda
peg-perfect-in = Partida perfecta en { $time }
peg-perfect-with-help = Partida perfecta en { $time }, con ayuda
peg-left-in =
    { $pegs ->
        [one] { $pegs } ficha restante en { $time }
       *[other] { $pegs } fichas restantes en { $time }
    }
peg-left-with-help =
    { $pegs ->
        [one] { $pegs } ficha restante en { $time }, con ayuda
       *[other] { $pegs } fichas restantes en { $time }, con ayuda
    }
peg-day-done = Ya terminaste el reto de este día.
peg-your-jumps = Tus saltos
peg-listed = { $number }. { $jump }
peg-listed-costly =
    { $pegs ->
        [1] { $number }. { $jump } costó una ficha
       *[other] { $number }. { $jump } costó { $pegs } fichas
    }
peg-listed-cost-finish = { $number }. { $jump } costó el mejor final
peg-list-title =
    { $start ->
        [cross] cruz
        [plus] signo más
        [fireplace] chimenea
        [pyramid] pirámide
        [arrow] flecha
        [diamond] rombo
       *[standard] tablero estándar
    }
peg-attempts = Fichas restantes en los últimos intentos
peg-attempts-aloud = Fichas restantes en los últimos intentos, del más antiguo al más reciente: { $counts }

## Hi-Q: help

peg-rule-jump = Una ficha salta sobre otra vecina, en horizontal o en vertical, y cae en un hueco vacío. La ficha sobre la que salta queda capturada y se retira. En el triángulo se salta en la dirección de cualquiera de los tres lados.
peg-rule-move = Arrastra una ficha, o tócala y luego toca un hueco. Las fichas con un aro brillante pueden saltar.
peg-rule-aim = Deja el menor número posible de fichas. Si queda solo una, la partida es perfecta; si hay un hueco con aro dorado, la ficha debe acabar en él.
peg-rule-moves = Varios saltos seguidos con la misma ficha cuentan como una jugada. La partida estándar se puede resolver en 18 jugadas, ni una menos.
peg-rule-par = El par es el mínimo de jugadas para un final perfecto. Acercarte da bronce o plata, y el par sin ayuda da oro. «¿Por qué?» y «Solución óptima» cuentan como ayuda.
peg-rule-stranded = Una ficha sin brillo y agrietada está aislada: hagas lo que hagas, ya no podrá saltar ni ser capturada.
peg-rule-help = La opinión del entrenador no penaliza, y puedes desactivarla en «Ajustes». Si deshaces, pides pistas o retrocedes, la partida cuenta como «con ayuda» y queda por debajo de otra igual sin ayuda. Si usas «Solución», no puntúa.
peg-key-arrows = Mover el cursor
peg-key-enter = Elegir una ficha y luego un hueco
peg-key-escape = Soltar la ficha
peg-key-undo = Deshacer (Cmd+Z en Mac)

## Hi-Q: choosing the empty hole

peg-choose-hole = Elige el hueco vacío.
peg-solvable-legend = Los puntos dorados marcan los inicios que permiten dejar una sola ficha.
peg-hole-solvable = Desde { $hole } puedes dejar una sola ficha.
peg-hole-unsolvable = Desde { $hole } siempre queda más de una ficha.
peg-hole-unknown = Desde { $hole } no se conoce ninguna forma de dejar una sola ficha.
peg-centre-unsolvable = El centro no tiene punto: elígelo y verás por qué.
peg-notes = Notas
peg-play = Jugar
peg-back = Volver

## Hi-Q: the editor

peg-make-your-own = Crea el tuyo
peg-make-your-own-note = O copia uno real
peg-editor-controls = Herramientas
peg-editor-tool = Toca o arrastra para poner y quitar
peg-editor-share = Crear enlace
peg-tool-pegs = Fichas
peg-tool-holes = Huecos
peg-tool-finish = Meta
peg-editor-counts = Huecos: { $holes }. Fichas: { $pegs }.
peg-editor-no-room = No caben más
peg-editor-full = Un tablero puede tener { $limit } huecos como máximo.
peg-editor-unfinished = Aún no se puede jugar
peg-editor-fill = Llenar
peg-editor-clear = Vaciar
peg-editor-start-from = Plantillas
peg-template-game = Esta partida
peg-template-blank = En blanco

## Hi-Q: impossible boards, in the editor and after “That link could not be opened.”

peg-fault-no-holes = El tablero no tiene huecos.
peg-fault-too-many-holes = El tablero tiene { $holes } huecos, pero el máximo es de { $limit }.
peg-fault-too-large = El tablero es demasiado grande: el máximo es de 9 filas y 9 columnas.
peg-fault-no-pegs = El tablero no tiene fichas.
peg-fault-no-such-hole = En este tablero no existe el hueco { $hole }.
peg-fault-no-such-jump = No se puede saltar de { $from } a { $to }.
peg-fault-diagonal = En este tablero no se salta en diagonal.
peg-fault-bad-code = «{ $code }» debería tener dos caracteres por fila, del 0 al 9 o de la «a» a la «v».
peg-fault-empty-and-pegs = Contiene «empty» y «pegs», pero solo se puede usar uno de los dos.
