## Connect Four: Beat Perfect. The player is always red.

c4-perfect-title = Vence a Perfecto
c4-perfect-stored = Vence a Perfecto: { $name }
c4-perfect-share = Este paso
c4-perfect-step-done = { $name }, hecho
c4-perfect-ending = Las últimas { $tokens } fichas
c4-perfect-opening = La apertura
c4-perfect-whole-game = Desde el tablero vacío
c4-perfect-second-try = Un segundo intento
c4-perfect-start-again = Reiniciar

## What is asked

c4-perfect-setting-up = Preparando una posición ganada…
c4-perfect-unavailable = Perfecto no puede jugar sin su motor y su libro de aperturas. Recarga la página para reintentarlo.
c4-perfect-ending-prompt = Llevas las rojas y puedes forzar la victoria. Remata la partida contra Perfecto.
c4-perfect-opening-prompt = Llevas las rojas. Haz tus seis primeras jugadas de memoria.
c4-perfect-guided-prompt = Llevas las rojas y empiezas en el centro, en D. Esta vez te indicamos cada jugada.
c4-perfect-whole-game-prompt = Llevas las rojas y empiezas. Gana sin fallos ni pistas para llevarte la corona.
c4-perfect-second-try-prompt = Aquí se te escapó la victoria. Busca cómo conservarla con las rojas.
c4-perfect-still-won = La victoria sigue siendo tuya.

## The moves of the opening

c4-perfect-on-top = Juega en { $column }, sobre la ficha de Perfecto. Es la respuesta habitual.
c4-perfect-block = Juega en { $column } para que no conecte cuatro.
c4-perfect-remember = Juega en { $column }. Esta jugada hay que recordarla.
c4-perfect-wins-too = La columna { $column } también gana. Juega en { $simpler } para seguir la variante que estudias.

## A move that lets the win go

c4-perfect-draws = La columna { $column } solo empata.
c4-perfect-loses = La columna { $column } pierde.
c4-perfect-spoils = Perfecto ocupa { $cell } y rompe la línea que habría ganado.
c4-perfect-is-first = Perfecto conecta cuatro antes que tú.
c4-perfect-taken-back = Prueba otra columna. Esta posición volverá más adelante.

## The end of a step

c4-perfect-clean =
    { $count ->
        [0] ¡Sin fallos ni pistas! Paso completado.
        [one] ¡Sin fallos ni pistas! Una vez más y completas el paso.
       *[other] ¡Sin fallos ni pistas! { $count } veces más y completas el paso.
    }
c4-perfect-with-help = Ganaste, pero con algún fallo o pista. Ahora inténtalo sin ellos.
c4-perfect-opening-with-help = Esa es una variante de la apertura. Ahora inténtalo sin ayuda.
c4-perfect-mended = Así conservas la victoria. Esta posición no volverá.
c4-perfect-returns = Así conservas la victoria. Esta posición volverá más adelante.
c4-perfect-crowned = ¡Venciste a Perfecto!
c4-perfect-crowned-lead = Desde el tablero vacío, sin fallos ni pistas. Nadie puede jugar mejor. La corona es tuya.
