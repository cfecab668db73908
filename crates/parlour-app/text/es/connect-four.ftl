## Connect Four: help and notices

c4-help-aim = Por turnos, cada jugador suelta una ficha en una columna. Gana quien pone cuatro en línea, en cualquier dirección.
c4-help-players = El jugador 1 lleva las rojas y el jugador 2, las negras. Empieza el de más edad. Las fechas de nacimiento nunca se guardan.
c4-help-top-ten = Las victorias más rápidas entran en el top 10. Contra la máquina hay uno por nivel, y la partida no puntúa si pides una pista o deshaces una jugada.
c4-help-review = Tras la partida, el análisis muestra tu último descuido y te deja buscar una jugada mejor. «Gana en 7» cuenta solo las fichas de quien gana. Un aro marca una amenaza: una casilla que completaría cuatro en línea. Es continuo en las filas impares, punteado en las pares y tenue si hay otra amenaza más abajo que llega antes.
c4-help-puzzles = En cada reto hay un solo comienzo que gana en las jugadas indicadas, o una sola que salva la partida. Los errores y las pistas bajan tu puntuación de retos.
c4-help-arrows = Moverse entre columnas; arriba y abajo para leerlas
c4-help-enter = Soltar una ficha o cerrar un aviso de turno
c4-key-columns = A–G, 1–7
c4-help-columns = Soltar una ficha en esa columna
c4-key-hint = H
c4-help-hint = Pista, contra la máquina o en un reto o lección
c4-help-undo = Deshacer, contra la máquina o en una partida rápida; retroceder una jugada en el análisis
c4-help-redo = Avanzar una jugada en el análisis
c4-no-book = El libro de aperturas falta o está dañado, así que Experto juega en lugar de Perfecto y no hay resultados exactos al principio de la partida.
c4-no-engine = El motor no está disponible, así que Experto juega en lugar de Perfecto y no hay resultados exactos.

## Connect Four: links

c4-share-position = Esta posición
c4-share-game = La partida entera
c4-share-puzzle = Este reto, desde el principio
c4-share-empty = Un tablero de análisis vacío

## Connect Four: the players

c4-you = Tú
c4-computer = La máquina
c4-computer-card = Máquina
c4-colour-as-name =
    { $colour ->
        [red] Rojo
       *[black] Negro
    }
c4-name-with-colour =
    { $name } { $colour ->
        [red] (rojas)
       *[black] (negras)
    }
c4-player-card =
    { $name }, { $colour ->
        [red] con las rojas
       *[black] con las negras
    }
c4-tokens-left =
    { $count ->
        [one] restante
       *[other] restantes
    }
c4-line-open = { $length } en línea,{ "\u000A" }a { $missing } de ganar
c4-line-with-gap = { $length } con un hueco,{ "\u000A" }a { $missing } de ganar
c4-line-elsewhere = { $length } sin salida;{ "\u000A" }a { $missing } en otra línea
c4-line-blocked = { $length } en línea,{ "\u000A" }no llega a cuatro

## Connect Four: the board

c4-board = Tablero de Conecta 4
c4-cell =
    { $cell }, { $token ->
        [red] roja
        [black] negra
       *[empty] vacía
    }
c4-cell-winning = línea ganadora
c4-cell-last = última jugada
c4-cell-hint = pista
c4-cell-lit = marcada
c4-cell-threat =
    { $colour ->
        [red]
            { $threat ->
                [odd] amenaza roja en fila impar
                [even] amenaza roja en fila par
               *[dead] amenaza roja anulada
            }
       *[black]
            { $threat ->
                [odd] amenaza negra en fila impar
                [even] amenaza negra en fila par
               *[dead] amenaza negra anulada
            }
    }
c4-outcome =
    { $result ->
        [draws] Empata
        [wins]
            { $tokens ->
                [0] Gana
               *[other] Gana en
            }
       *[loses]
            { $tokens ->
                [0] Pierde
               *[other] Pierde en
            }
    }
c4-verdict =
    { $result ->
        [draws] empata
        [wins]
            { $tokens ->
                [0] gana
               *[other] gana en { $tokens }
            }
       *[loses]
            { $tokens ->
                [0] pierde
               *[other] pierde en { $tokens }
            }
    }

## Connect Four: the first screen

c4-player-number =
    { $colour ->
        [red] Jugador 1
       *[black] Jugador 2
    }
c4-plays-colour =
    { $colour ->
        [red] lleva las rojas
       *[black] lleva las negras
    }
c4-name = Nombre
c4-birthday = Fecha de nacimiento
c4-birthday-example = Empieza el de más edad. Ejemplo: 14/3/1990.
c4-birthday-alternative = Quiero decir { $date }
c4-date-not-set = Este dispositivo no tiene la fecha configurada, así que no se puede comprobar la de nacimiento.
c4-next = Siguiente
c4-start = Empezar
c4-now-player-two = Ahora el jugador 2, que lleva las negras.
c4-one-screen = Dos jugadores en esta pantalla
c4-other-ways = Otras formas de jugar
c4-play-computer = Contra la máquina
c4-play-computer-about = Cinco rivales por vencer
c4-todays-puzzle = Reto de hoy
c4-todays-puzzle-about = Encuentra la única jugada ganadora
c4-two-player-scores = Partidas para dos

## Connect Four: levels and puzzles

c4-level = Nivel
c4-level-character =
    { $level ->
        [1] Gana si ve la ocasión, pero se le escapan muchas.
        [2] Bloquea tus líneas, pero cae en las trampas.
        [3] Tiende trampas y ve venir las más sencillas.
        [4] Piensa a largo plazo. Solo cae ante un gran plan.
       *[5] Nunca falla. Solo puedes ganar si empiezas tú, y por el centro.
    }
c4-who-starts = Quién empieza
c4-puzzles = Retos
c4-win-in = Gana en { $moves }

## Connect Four: playing

c4-ok = OK
c4-remarks = Comentarios
c4-use-banner = Usar un aviso discreto
c4-turn =
    Le toca a { $name }{ $added-colour ->
        [red] { " " }(rojas)
        [black] { " " }(negras)
       *[none] { "" }
    }
c4-your-turn = Te toca
c4-thinking = Pensando…
c4-played =
    { $seat ->
        [you] Jugaste
        [computer] La máquina jugó
       *[named] { $name } jugó
    } en { $cell }: { $length } en línea.
c4-column-full = La columna { $column } está llena. Elige otra.
c4-taken-back = Se deshizo tu última jugada.
c4-hint-searching = Buscando la mejor jugada…
c4-hint-best =
    La columna { $column } { $result ->
        [draws] asegura el empate.
        [wins] conserva la victoria.
       *[loses] resiste más tiempo.
    }
c4-which-column = Ver columna
c4-clue =
    { $clue ->
        [four] Mira { $cells }: ya puedes conectar cuatro.
        [double] Mira { $cells }: puedes crear dos amenazas a la vez.
        [stacked] Mira { $cells }: ganarás con dos amenazas, una sobre otra.
        [forcing] Mira { $cells }: sigue amenazando y { $opponent } no podrá bloquearlo todo.
        [prepare] Mira { $cells }: una jugada prepara una línea que { $opponent } no puede parar.
        [block] Mira { $cells }: { $opponent } está a punto de conectar cuatro.
        [prevent] Mira { $cells }: tras casi cualquier jugada, { $opponent } fuerza ahí la victoria.
        [threaten] Mira { $cells }: una tercera ficha en esa línea crea una amenaza.
        [deny] Mira { $cells }: ocupa una casilla de esa línea antes que { $opponent }.
        [wait] Tu amenaza en { $cells } frena a { $opponent } en esa columna: juega en otra.
        [build] Nadie amenaza con ganar: construye en la línea libre { $cells }.
       *[pass] Entre { $cells }, busca la casilla que menos ayude a { $opponent }.
    }
c4-hint-guess = La columna { $column } parece buena.
c4-four-in-a-row = ¡Cuatro en línea!
c4-win-message = ¡Felicidades! ¡{ $name } ganó en { $time }!
c4-draw-message = Empate: nadie tiene cuatro en línea.

## Connect Four: a puzzle

c4-puzzle = Reto
c4-puzzle-task = Las rojas ganan en { $moves }
c4-hint-answer = Juega en la columna { $column }.
c4-solved-message = ¡Resuelto! Bien jugado.
c4-solved-heading = Resuelto
c4-solved-with-hint = «Gana en { $moves }» resuelto en { $time }, con pista
c4-solved-unaided =
    «Gana en { $moves }» resuelto en { $time }, { $slips ->
        [0] a la primera
        [one] tras { $slips } error
       *[other] tras { $slips } errores
    }
c4-solved-summary = { $solution }.
c4-already-solved = Ya completado: { $solution }
c4-next-puzzle = Siguiente reto

## Connect Four: the result

c4-final-board = El tablero al final de la partida
c4-result = Resultado
c4-moves = Jugadas
c4-winner =
    { $seat ->
        [you] ¡Ganaste!
        [computer] Gana la máquina
       *[named] ¡Gana { $name }!
    }
c4-draw-heading = Empate
c4-game-length =
    { $moves ->
        [one] { $moves } jugada
       *[other] { $moves } jugadas
    } en { $time }.
c4-see-review = El análisis muestra dónde se decidió la partida.
c4-fastest-wins = victorias más rápidas
c4-fastest-wins-against = victorias más rápidas contra { $level }
c4-rematch = Revancha
c4-review = Análisis

## Connect Four: the quick game

quick-game = Partida rápida
quick-game-summary = Para dos, sin formulario
quick-game-of = Partida rápida: { $names }
match-score-label = Marcador
match-score = { $red }–{ $black }
quick-names = Nombres
quick-name-of =
    { $colour ->
        [red] Quién lleva las rojas
       *[black] Quién lleva las negras
    }
quick-warnings = Avisar si el rival está a punto de ganar
quick-warn = Avisar a { $name }
quick-warning =
    Cuidado: { $name } amenaza con conectar cuatro en { $count ->
        [one] la columna { $columns }
       *[other] las columnas { $columns }
    }.
quick-taken-back = Se retiró la última ficha.
quick-second-try = Otro intento: el marcador no cambia.
quick-help = La partida rápida no pide datos ni cuenta para el top 10. «Deshacer» retira una ficha, se empieza por turnos y cada jugador puede pedir avisos.

## Connect Four: the opponents

c4-choose-opponent = Elige a tu rival
c4-other-opponents = Rivales
c4-not-played = Aún sin jugar
c4-record =
    { $wins ->
        [one] { $wins } victoria
       *[other] { $wins } victorias
    } · { $draws ->
        [one] { $draws } empate
       *[other] { $draws } empates
    } · { $losses ->
        [one] { $losses } derrota
       *[other] { $losses } derrotas
    }
c4-try-next = Sugerido
c4-ready-for = Este nivel ya lo dominas. ¿Te atreves con { $level }?
c4-play-level = Retar a { $level }
