## Match-3: help

match-three-help-swap = Intercambia dos piezas vecinas para alinear tres o más del mismo color. Arrastra una pieza, o tócala y luego toca su vecina. Cada cambio que forma una combinación te da un segundo más.
match-three-help-goal = Alcanza el objetivo antes de que se acabe el tiempo. Cada segundo que sobra suma 50 puntos. Supera el nivel 10 para ganar.
match-three-help-patterns = Las piezas con símbolo valen más: lisa 10, cruz 20, círculo 30, cuadrado 40, triángulo 50, estrella 60. Solo tiene que coincidir el color.
match-three-help-stars = Una estrella que entra en una combinación destruye toda su fila o su columna. Cada oleada de una cascada da más puntos, hasta multiplicarlos por cinco.
match-three-help-hints = Tienes tres pistas por nivel. El modo sin prisa tiene los mismos niveles, pero sin reloj.
match-three-keys-move = Flechas, W A S D
match-three-keys-pause = P, Esc
match-three-help-move = Mover el cursor
match-three-help-select = Elegir una pieza y luego su vecina
match-three-help-pause = Pausar y reanudar

## Match-3: the title

match-three-example-swap = Alinea tres piezas del mismo color.
match-three-example-star = Combina una estrella para despejar su línea.
match-three-example-patterns = Los símbolos dan más puntos, sea cual sea el color.
match-three-example-specials = Las combinaciones grandes crean rayos, bombas y prismas.
match-three-examples-points = Con reloj o sin prisa
match-three-about-relaxed = Suma puntos, sin reloj
match-three-about-timed = Suma puntos a contrarreloj
match-three-about-today = Uno al día, igual para todos
match-three-menu = Menú
match-three-lead-today = Partida de hoy: las mismas piezas para todo el mundo.
match-three-lead-today-done = Ya terminaste la partida de hoy. Si la repites, cuenta tu mejor resultado.
match-three-lead-another-day = Partida del { $date }. No es la de hoy, así que ya no puntúa.
match-three-lead-last-night = Partida del { $date }: las mismas piezas para todo el mundo.
match-three-lead-link = Partida abierta desde un enlace. No puntúa.
match-three-lead-relaxed-link = Partida sin prisa abierta desde un enlace. No puntúa.
match-three-tile-values = Cuánto vale cada símbolo
match-three-play = Jugar
match-three-play-relaxed = Modo sin prisa
match-three-play-today = Nivel de hoy
match-three-show-timed-scores = Contrarreloj
match-three-show-relaxed-scores = Sin prisa
match-three-timed-scores = partidas contrarreloj
match-three-relaxed-scores = partidas sin prisa
match-three-share-deal = Esta partida desde el principio
match-three-share-position = Esta posición

## Match-3: the board

match-three-board = Tablero de Match-3
match-three-colour =
    { $tile-colour ->
        [red] rojo
        [orange] naranja
        [yellow] amarillo
        [green] verde
        [blue] azul
       *[purple] morado
    }
match-three-pattern =
    { $pattern ->
        [flat] lisa
        [cross] cruz
        [circle] círculo
        [square] cuadrado
        [triangle] triángulo
       *[star] estrella
    }
match-three-tile = { $pattern } de color { $colour }
match-three-cell = { $cell }, { $piece }
match-three-hinted-cell = { $cell }, { $piece }, pista
match-three-selected = Elegiste { $cell }, { $piece }.
match-three-cannot-select = No hay nada que intercambiar en { $cell }: { $contents }.
match-three-deselected = Soltaste { $cell }.
match-three-no-match = Intercambiar { $from } con { $to } no forma ninguna combinación.
match-three-hint =
    Pista: intercambia { $from } con { $to }. { $hints ->
        [one] Queda { $hints } pista.
       *[other] Quedan { $hints } pistas.
    }
match-three-no-hints = No quedan pistas en este nivel.

## Match-3: figures

match-three-level-label = Nivel
match-three-score-label = Puntos
match-three-swaps-label = Cambios
match-three-seconds-label = Segundos
match-three-notes = Notas
match-three-goal-label = Objetivo
match-three-seconds-left =
    { $seconds ->
        [one] Queda { $seconds } segundo.
       *[other] Quedan { $seconds } segundos.
    }

## Match-3: what a swap did

match-three-seconds-added = +{ $seconds } s
match-three-multiplied-points = { $points } ×{ $multiplier }
match-three-row-destroyed = La estrella de { $cell } destruyó su fila.
match-three-column-destroyed = La estrella de { $cell } destruyó su columna.
match-three-tiles-cleared =
    { $tiles ->
        [one] { $tiles } pieza eliminada: { $points } puntos.
       *[other] { $tiles } piezas eliminadas: { $points } puntos.
    }
match-three-progress = { $progress } de { $goal }.

## Match-3: banners

match-three-banner-aloud = { $title }: { $details }
match-three-level = Nivel { $level }
match-three-reach = Consigue { $points } puntos.
match-three-pattern-value =
    { $pattern ->
        [cross] Cruz: { $points } puntos.
        [circle] Círculo: { $points } puntos.
        [square] Cuadrado: { $points } puntos.
        [triangle] Triángulo: { $points } puntos.
       *[star] Estrella: { $points } puntos.
    }
match-three-level-cleared = ¡Nivel { $level } superado!
match-three-time-bonus =
    { $seconds ->
        [one] { $seconds } segundo de sobra: +{ $points }
       *[other] { $seconds } segundos de sobra: +{ $points }
    }
match-three-no-moves = No quedan jugadas
match-three-shuffling = Mezclando el tablero.

## Match-3: pausing and ending

match-three-paused = En pausa
match-three-paused-aloud = En pausa.
match-three-resume = Reanudar
match-three-end = Terminar
match-three-end-question = ¿Terminar esta partida?
match-three-end-timed = Contarán los puntos que llevas hasta ahora.
match-three-end-relaxed = Contarán el nivel y los puntos que llevas hasta ahora.

## Match-3: the result

match-three-result = Resultado
match-three-won = ¡Ganaste!
match-three-time-up = Se acabó el tiempo
match-three-game-over = Fin de la partida
match-three-summary = { $points } puntos, nivel { $level }
match-three-summary-aloud = { $points } puntos, nivel { $level }.
match-three-no-swap = No hiciste ningún cambio, así que esta partida no puntúa.
match-three-play-again = Jugar de nuevo
