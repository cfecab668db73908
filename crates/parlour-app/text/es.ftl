## The language itself. These are facts about it, not sentences to translate.

language-name = Español
language-date-order = day-first
language-least-grouped-number = 10000
language-ignored-date-words = el de del º ro
language-other-month-names =
    { $number ->
        [9] setiembre
       *[other] { "" }
    }

## Names of the games

parlour-title = Parlour
connect-four-title = Conecta 4
match-three-title = Match-3
hi-q-title = Senku
tab-title = { $game } · Parlour

## Numbers, lists and dates

number-group = { $thousands }.{ $rest }
two-sentences = { $first } { $second }
list-comma = { $first }, { $second }
list-and = { $first } y { $last }
list-or = { $first } o { $last }
date-short = { $day } { $month } { $year }
date-full = { $weekday }, { $day } de { $month } de { $year }
month =
    { $number ->
        [1] enero
        [2] febrero
        [3] marzo
        [4] abril
        [5] mayo
        [6] junio
        [7] julio
        [8] agosto
        [9] septiembre
        [10] octubre
        [11] noviembre
       *[12] diciembre
    }
month-short =
    { $number ->
        [1] ene
        [2] feb
        [3] mar
        [4] abr
        [5] may
        [6] jun
        [7] jul
        [8] ago
        [9] sep
        [10] oct
        [11] nov
       *[12] dic
    }
weekday =
    { $number ->
        [0] lunes
        [1] martes
        [2] miércoles
        [3] jueves
        [4] viernes
        [5] sábado
       *[6] domingo
    }

## Controls that several pages have

close = Cerrar
cancel = Cancelar
dismiss = Cerrar aviso
back = Volver
new-game = Nueva partida
hint = Pista
undo = Deshacer
redo = Rehacer
pause = Pausa
time-label = Tiempo
stars-earned = { $stars } de 3 estrellas
key-tab = Tab
key-enter = Intro
key-arrows = Flechas
key-enter-or-space = Intro, Espacio
key-escape = Esc
key-undo = Ctrl+Z
key-redo = Ctrl+Mayús+Z

## The header, and what screen readers find

games-navigation = Juegos
notices-region = Avisos
news-region = Novedades de la partida
dialog-contents = Contenido
help = Ayuda
help-rules = Reglas
help-keys = Teclas

## Notices

sound-unavailable = El sonido no está disponible. Puedes seguir jugando sin él.
storage-not-kept = El almacenamiento del navegador está lleno o bloqueado, así que los resultados se perderán al salir.
storage-set-aside = Algunos datos guardados no se pudieron leer y quedaron apartados. El resto está intacto.
storage-game-dropped = No cabían más partidas sin terminar, así que se eliminó esta: { $title } ({ $details }).
link-not-opened = No se pudo abrir el enlace.
stored-game-missing = Esa partida no está guardada en este navegador.
own-game-waits = Tienes otra partida en curso.
back-to-own-game = Retomarla
language-unavailable = El texto en { $language } falta o está dañado, así que por ahora Parlour está en inglés.

## When the game cannot run. The loader shows these, so they have no blanks.

loader-reload = Recargar
loader-crash = Algo salió mal
loader-crash-advice = El juego se detuvo, pero tu partida está guardada. Recarga la página para seguir.
loader-no-wasm = WebAssembly está desactivado
loader-no-wasm-advice = Parlour necesita WebAssembly. Actívalo o usa otro navegador.
loader-too-old = Este navegador es demasiado antiguo
loader-too-old-advice = Parlour necesita una versión más reciente de Chrome, Edge, Firefox o Safari.
loader-no-bundle = Falta un archivo
loader-no-bundle-advice = El paquete del juego, en www/bundle, falta o está dañado. Descomprime la carpeta entera.
loader-no-start = No se pudo iniciar el juego
loader-no-start-advice = Su paquete de WebAssembly está dañado o bloqueado.

## Other tabs

other-tab-game = Hay una partida más reciente guardada en otra pestaña.
other-tab-game-paused = Hay una partida más reciente guardada en otra pestaña, así que esta queda en pausa.
load-other-game = Cargarla
conflict-title = En pausa
conflict-explanation = Esta partida continuó en otra pestaña. También puedes conservar esta versión, pero no puntuará.
load-newer-version = Cargar la más reciente
keep-this-version = Conservar esta

## Whether a game counts

standing-assisted = Con ayuda
standing-today = Partida de hoy
standing-last-night = Partida del { $date }
standing-help = No puntúa: con ayuda
standing-link = No puntúa: desde un enlace
standing-another-day = No puntúa: partida del { $date }
standing-practice = No puntúa: práctica
standing-shown = No puntúa: jugó el entrenador
standing-two-tabs = No puntúa: jugada en dos pestañas

## The top 10

placing-at = Puesto { $rank } del top 10.
placing-earlier = Tu resultado anterior en esta partida conserva el puesto { $rank } del top 10.
placing-outside = Esta vez no entras en el top 10.
placing-unranked = Esta partida no puntúa.
top-ten = Top 10
column-rank = N.º
column-name = Nombre
column-score = Puntos
column-level = Nivel
column-swaps = Cambios
column-pegs = Fichas
column-time = Tiempo
column-date = Fecha
note-cleared = superado
note-centre = centro
note-assisted = con ayuda
new-entry = nuevo
your-name = Tu nombre
change-name = Cambiar nombre
save-name = Guardar
name-saved = Guardado como { $name }.
name-needed = Escribe un nombre.
name-too-long = Ese nombre es demasiado largo: el máximo es de { $limit } caracteres.
name-too-large = Ese nombre ocupa demasiado para guardarlo. Prueba con menos emojis o acentos.

## Today's games

streak =
    { $days ->
        [one] Racha: { $days } día
       *[other] Racha: { $days } días
    }
day-to-share =
    Parlour, { $game }, { $date }: { $result }. Racha: { $days ->
        [one] { $days } día
       *[other] { $days } días
    }.
day-to-share-late = Parlour, { $game }, { $date }: { $result }. Fuera de fecha.
day-played-late = Fuera de fecha
day-done = Hecho
day-level-won =
    { $swaps ->
        [one] { $swaps } cambio, par { $par }
       *[other] { $swaps } cambios, par { $par }
    }
day-level-won-with-help =
    { $swaps ->
        [one] { $swaps } cambio con ayuda, par { $par }
       *[other] { $swaps } cambios con ayuda, par { $par }
    }
copy-result = Copiar resultado
result-to-copy = Tu resultado

## Unfinished games

unfinished-games = Partidas sin terminar
bring-back = Recuperar
unfinished-details =
    { $moves ->
        [one] { $moves } jugada
       *[other] { $moves } jugadas
    } · { $time } · { $date }
unfinished-day = Partida del { $date }
unfinished-computer = Contra el { $level }
unfinished-win-in = Reto: gana en { $moves }
unfinished-timed = Partida contrarreloj
unfinished-relaxed = Partida sin prisa
computer-level =
    { $level ->
        [1] Principiante
        [2] Aficionado
        [3] Avanzado
        [4] Experto
       *[5] Perfecto
    }
peg-puzzle-title =
    { $grade ->
        [1] Reto fácil
        [2] Reto intermedio
       *[3] Reto difícil
    }
peg-start-title =
    { $start ->
        [standard] Estándar
        [cross] Cruz
        [plus] Signo más
        [fireplace] Chimenea
        [pyramid] Pirámide
        [arrow] Flecha
        [diamond] Rombo
       *[custom] Tu propia figura
    }

## Sharing

share = Compartir
share-what = Qué compartir
share-day = La partida del { $date }
share-link = Enlace
share-code = Código
copy-link = Copiar enlace
copy-code = Copiar código
copied = Copiado
copied-aloud = Copiado al portapapeles.
link-copied = Enlace copiado.
code-copied = Código copiado.
copy-refused = El navegador no permitió copiarlo. Ya está seleccionado para que lo copies tú.
share-advice-on-disk = Este enlace apunta a tu propio disco. Envía mejor el código, para que la otra persona lo pegue en su Parlour.
share-advice-hosted = Quien tenga Parlour en su disco puede pegar el código en lugar de abrir el enlace.
paste-code = Pega el código que te enviaron
open-code = Abrir

## Settings

settings = Ajustes
setting-sound = Sonido
setting-music = Música
setting-turn-dialogs = Avisos de turno en Conecta 4 para dos
setting-letter-keys = Atajos con letras y números
setting-language = Idioma
language-automatic = Automático
setting-theme = Tema
theme-system = Sistema
theme-light = Claro
theme-dark = Oscuro
setting-motion = Animaciones
motion-system = Según el sistema
motion-reduced = Reducidas
motion-full = Completas
storage-per-page = Este navegador guarda por separado los datos de cada archivo del disco, así que los ajustes y la copia de seguridad solo valen para esta página.
your-data = Tus datos
backup-explanation = La copia de seguridad incluye resultados, partidas y ajustes. Al importarla, sus resultados y partidas se suman a los tuyos, y sus ajustes reemplazan los actuales.
backup-advice = Safari borra los datos de un sitio si pasas una semana sin visitarlo, y una app recién instalada empieza vacía. Con una copia de seguridad lo recuperas todo.
export-backup = Exportar copia
import-backup = Importar copia
exported = Copia exportada como { $file }.
export-values-left-out =
    { $count ->
        [one] Falta un dato que no cabía en la copia. Sigue en este navegador.
       *[other] Faltan { $count } datos que no cabían en la copia. Siguen en este navegador.
    }
export-refused = El navegador no permitió crear el archivo.
imported = Copia importada.
import-nothing-new = Ya tenías todo lo que contiene.
import-not-kept = No se pudo guardar la copia porque el almacenamiento del navegador está lleno o bloqueado. Solo durará hasta que salgas.
import-games-left-out =
    { $games ->
        [one] Se omitió una partida sin terminar por falta de espacio.
       *[other] Se omitieron { $games } partidas sin terminar por falta de espacio.
    }
import-later-parts =
    { $parts ->
        [one] Una parte viene de una versión más reciente de Parlour y queda guardada para esa versión.
       *[other] { $parts } partes vienen de una versión más reciente de Parlour y quedan guardadas para esa versión.
    }
import-unreadable = El archivo no se importó: no se pudo leer. Todo sigue como estaba.
clear-scores = Borrar resultados
clear-scores-question = ¿Borrar todos los resultados?
clear-scores-warning = Se vaciará el top 10 de todos los juegos. No se puede deshacer.
clear-scores-confirm = Borrar
scores-cleared = Resultados borrados.
set-aside-count =
    { $count ->
        [one] Un dato guardado no se pudo leer y se conserva aparte.
       *[other] { $count } datos guardados no se pudieron leer y se conservan aparte.
    }
remove-set-aside = Eliminar esos datos
set-aside-removed = Se eliminaron los datos apartados.

## The home page

home-lead = Pasa y toma asiento.
home-pitch-connect-four = Juega con un amigo o contra la máquina.
home-pitch-match-three = Combina gemas y haz estallar estrellas.
home-pitch-hi-q = El solitario de fichas, con entrenador.
home-games = Los tres juegos
home-play = Jugar
home-continue = Continuar
home-play-game = Jugar a { $game }
home-continue-game = Continuar con { $game }

## Games that wait for the player

home-waiting = Te esperan
home-your-turn = Te toca
home-show-more = Ver { $count } más

## Today's games

home-today = Partidas de hoy
home-challenge-win-in = Gana en { $moves }
home-challenge-level = Un nivel
home-day-begun = En curso
home-day-late = Tarde
home-streak-elsewhere = Cada juego muestra tus resultados y tu racha.
home-streak-none = Termina una para empezar una racha.
home-streak-lost = Termina una para empezar otra racha. Tu récord es de { $best }.
home-streak =
    { $days ->
        [one] Llevas { $days } día. Vuelve mañana.
       *[other] { $days } días seguidos: tu mejor racha.
    }
home-streak-at-stake =
    { $days ->
        [one] Llevas { $days } día. Termina una para mantener la racha.
       *[other] { $days } días seguidos. Termina una para batir tu récord.
    }
home-streak-and-best =
    { $days ->
        [one] Llevas { $days } día. Tu récord es de { $best }.
       *[other] { $days } días seguidos. Tu récord es de { $best }.
    }

## The week and the calendar

home-week = Esta semana
home-day-played = { $date }, jugado
home-day-played-late = { $date }, jugado fuera de fecha
home-calendar = Calendario
home-month = { $month } de { $year }
home-earlier-month = Mes anterior
home-later-month = Mes siguiente
home-calendar-key = En dorado, los días jugados a tiempo; con borde discontinuo, los jugados después. Jugar fuera de fecha no cambia tu racha.
home-calendar-elsewhere = Este navegador guarda los resultados de cada juego en su propia página, por eso no aparecen aquí.
weekday-initial =
    { $number ->
        [0] Lu
        [1] Ma
        [2] Mi
        [3] Ju
        [4] Vi
        [5] Sá
       *[6] Do
    }

## The result to send to friends, line by line

home-share-heading = Parlour, { $date }
home-share-game = { $game }: { $result }
home-share-game-late = { $game }: { $result } (fuera de fecha)

## The home page's help

home-help-pick = Elige un juego. Cada uno tiene su propia ayuda, con las reglas y las teclas.
home-help-today = Las tres partidas de hoy son iguales para todo el mundo. Termina al menos una cada día para alargar tu racha.
home-help-calendar = En el calendario están las partidas del último año. Si juegas una fuera de fecha, su día queda marcado, pero tu racha no cambia.
home-help-storage = Los resultados y las partidas en curso se guardan en este navegador. En «Ajustes» puedes hacer una copia de seguridad.
home-help-tab = Pasar de un juego a otro
home-help-enter = Abrir un juego

## Connect Four: help and notices

c4-help-aim = Por turnos, cada jugador suelta una ficha en una columna. Gana quien pone cuatro en línea, en cualquier dirección.
c4-help-players = El jugador 1 lleva las rojas y el jugador 2, las negras. Empieza el de más edad. Las fechas de nacimiento nunca se guardan.
c4-help-top-ten = Las victorias más rápidas entran en el top 10. Contra la máquina hay uno por nivel, y la partida no puntúa si pides una pista o deshaces una jugada.
c4-help-review = Tras la partida, el análisis te pide mejorar la jugada decisiva y luego te explica por qué. «Gana en 7» cuenta solo las fichas de quien gana. Un aro marca una amenaza: una casilla que completaría cuatro en línea. Es continuo en las filas impares, punteado en las pares y tenue si hay otra amenaza más abajo que llega antes.
c4-help-puzzles = En cada reto hay una sola primera jugada que gana en el número de turnos indicado, o una sola que salva la partida. Los errores y las pistas bajan tu puntuación de retos.
c4-help-arrows = Moverse entre columnas; arriba y abajo para leerlas
c4-help-enter = Soltar una ficha o cerrar un aviso de turno
c4-key-columns = A–G, 1–7
c4-help-columns = Soltar una ficha en esa columna
c4-key-hint = H
c4-help-hint = Pista, contra la máquina o en un reto o lección
c4-help-undo = Deshacer, contra la máquina o en una partida rápida; retroceder una jugada en el análisis
c4-help-redo = Avanzar una jugada en el análisis
c4-no-book = El libro de aperturas falta o está dañado, así que al principio de la partida no hay juego perfecto ni resultados exactos.
c4-no-engine = El motor no está disponible. La máquina sigue jugando, pero no a la perfección, y no hay análisis.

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
        [one] ficha
       *[other] fichas
    }
c4-line-open = { $length } en línea,{ "\u000A" }a { $missing } de ganar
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
            { $kind ->
                [odd] amenaza roja en fila impar
                [even] amenaza roja en fila par
               *[dead] amenaza roja anulada
            }
       *[black]
            { $kind ->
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
    Le toca a { $name }{ $colour ->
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
    La mejor columna es la { $column }: { $result ->
        [draws] empata
        [wins] gana en { $tokens }
       *[loses] pierde en { $tokens }
    }.
c4-hint-guess = La columna { $column } parece buena.
c4-four-in-a-row = ¡Cuatro en línea!
c4-win-message =
    { $seat ->
        [computer] Esta vez ganó la máquina.
        [you] ¡Felicidades! ¡Ganaste en { $time }!
       *[named] ¡Felicidades! ¡{ $name } ganó en { $time }!
    }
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
        [0] al primer intento
        [one] tras { $slips } error
       *[other] tras { $slips } errores
    }
c4-solved-summary = { $solution }.
c4-already-solved = Ya completado: { $solution }
c4-next-puzzle = Siguiente reto

## Connect Four: the result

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
c4-fastest-wins-against = victorias más rápidas contra el nivel { $level }
c4-rematch = Revancha
c4-review = Análisis

## Connect Four: the quick game

quick-game = Partida rápida
quick-game-summary = Directo al tablero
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
quick-help = La partida rápida no pide datos ni cuenta para el top 10. «Deshacer» retira una ficha, cada vez empieza uno y los dos pueden pedir avisos.

## Connect Four: inviting a friend

friend-play = Jugar con un amigo
friend-play-summary = Por enlace o en vivo
friend-help = Para jugar con un amigo, envías un enlace tras cada jugada, o una sola invitación si la partida es en vivo. No hay pistas ni análisis hasta el final.
friend-by-link-explanation = Llevas las rojas y empiezas tú. Tras cada jugada envías un enlace, y tu rival te responde con otro. O marca «En vivo», y las jugadas viajan solas.
friend-live = En vivo
friend-live-explanation = Envías una sola invitación y las jugadas viajan solas, cifradas, a través de este servidor ntfy. El servidor ve la dirección IP de ambos jugadores.
friend-relay = Servidor
friend-invite = Empezar la partida
friend-no-randomness = Este navegador no puede generar los números aleatorios que hacen falta para jugar con un amigo.
relay-not-an-address = El servidor debe ser una dirección web, como https://ntfy.sh.
relay-not-secure = La dirección del servidor debe empezar por https://, salvo que sea localhost o 127.0.0.1.

## Connect Four: the list of friends' games

friend-games = Partidas con amigos
friend-invitation = Invitación
friend-details =
    { $kind ->
        [live] En vivo
       *[link] Por enlace
    }{ $game ->
        [1] { "" }
       *[other] { " " }· partida { $game }
    } · { $moves ->
        [one] { $moves } jugada
       *[other] { $moves } jugadas
    }
friend-remove = Eliminar
friend-remove-game = Eliminar la partida: { $title }
friend-remove-question = ¿Eliminar esta partida?
friend-remove-warning = Solo se elimina de este dispositivo, sin avisar a tu rival. Puedes recuperarla abriendo su enlace.

## Connect Four: accepting a link

friend-invited-by = { $name } te invita a jugar
friend-game-between = Partida de { $red } contra { $black }
friend-join-by-link = Llevas las negras. Tu nombre irá en los enlaces con los que respondas.
friend-join-which = Es la primera vez que esta partida se abre en este dispositivo. ¿Cuál de los dos eres? Con otro nombre, solo podrás mirar.
friend-join-live = Esta partida es en vivo. Al unirte te conectas a { $relay }, que ve tu dirección IP, pero no puede leer los nombres ni las jugadas.
friend-join = Unirme a la partida
friend-i-am = Soy { $name }

## Connect Four: a friend's game

friend-unnamed = Tu rival
friend-your-turn = Te toca
friend-turn = Le toca a { $name }
friend-unnamed-turn = Le toca a tu rival
friend-you-won = Ganaste
friend-won = Ganó { $name }
friend-draw = Empate
friend-you-resigned = Te rendiste
friend-resigned = { $name } se rindió
friend-both-resigned = Empate: ambos se rindieron
friend-joined = { $name } se unió a la partida.
friend-rematch-begun = Empieza la revancha. Partida anterior: { $result }.
friend-moved-elsewhere = La partida incluye lo que se jugó en tu nombre desde otro dispositivo.
friend-move-replaced = Otro dispositivo jugó antes en tu nombre, así que vale esa jugada.
friend-watching = Ya hay dos jugadores, así que solo puedes mirar.
friend-only-watching = Solo los dos jugadores pueden poner fichas.
friend-not-your-turn = Todavía no te toca.
friend-resign = Rendirme
friend-resign-question = ¿Quieres rendirte?
friend-resign-warning = Ganará tu rival, pero siempre queda la revancha.
friend-all-games = Mis partidas

## Connect Four: sending

friend-link-to-send = Enlace para enviar
friend-send-link = Enviar enlace
friend-send-first = Envíaselo a un amigo, que te responderá con otro enlace.
friend-send = Envíaselo a { $name }.
friend-send-invitation = Envía esta invitación a un amigo. Lo demás es en vivo.
friend-send-instead = También puedes enviar este enlace.
friend-send-code = Los códigos se pegan arriba, en «Compartir».
friend-link-holds = Contiene el identificador de la partida, las jugadas y los dos nombres.
friend-live-link-holds = Contiene el identificador y la clave de la partida, el servidor, las jugadas y los dos nombres.
friend-share-match = Esta partida, para tu rival
relay-connecting = Conectando con { $relay }…
relay-connected = En vivo a través de { $relay }.
relay-sending = Enviando…
relay-sent = Enviado a { $relay }.
relay-not-sent-unreachable = Sin enviar: { $relay } no responde. Reintentando.
relay-not-sent-busy = Sin enviar: { $relay } recibió demasiadas solicitudes. Se reintentará más tarde.
relay-disconnected = No hay conexión con { $relay }, así que no llegan las jugadas. Reintentando.
relay-cannot-encrypt = No se puede enviar nada en vivo: los navegadores solo cifran en páginas HTTPS o guardadas en el disco.

## Connect Four: friends' links

friend-link-old = Ese enlace es antiguo. Esta es la posición más reciente.
friend-link-own = Ese es tu propio enlace. Tiene que abrirlo tu rival.
friend-link-cut-short = Parece incompleto: le falta «{ $field }». Pide que te lo envíen de nuevo.
friend-link-damaged = El campo «{ $field }» está dañado. Pide que te envíen el enlace de nuevo.
friend-link-changes-move = Enlace rechazado: cambia la jugada { $number } de la columna { $was } a la { $now }.
friend-link-changes-earlier-move = Enlace rechazado: cambia la jugada { $number } de la partida { $game } de la columna { $was } a la { $now }.
friend-link-after-resigning = Enlace rechazado: la jugada { $number } es de alguien que ya se había rendido.
friend-link-other-guest = Enlace rechazado: en él { $other } lleva las negras, pero las lleva { $guest }.

## Connect Four: the review

c4-graph = Gráfico de quién iba ganando tras cada jugada: las rojas por encima de la línea, las negras por debajo
c4-move-slider = Jugada
c4-move-of = { $shown } de { $moves }
c4-first-position = Posición inicial
c4-previous-move = Jugada anterior
c4-next-move = Jugada siguiente
c4-last-position = Posición final
c4-try-again = Reintentar desde aquí
c4-back-to-game = Volver a la partida
c4-not-dropped-full = La ficha no entra: la columna { $column } está llena.
c4-not-dropped-over = La ficha no entra: la partida ya terminó.
c4-no-exact-result = Sin resultado exacto
c4-has-won =
    { $colour ->
        [red] Ganaron las rojas
       *[black] Ganaron las negras
    }
c4-drawn = Empate
c4-will-win =
    { $colour ->
        [red] Las rojas ganan en { $tokens }
       *[black] Las negras ganan en { $tokens }
    }
c4-will-draw = Empate con juego perfecto
c4-empty-board = El tablero vacío.
c4-starting-position = La posición inicial.
c4-move-caption = Jugada { $number }: { $comment }
c4-plain-move =
    { $seat ->
        [you] Jugaste
        [computer] La máquina jugó
       *[named] { $name } jugó
    } en { $column }.
c4-plain-mistake =
    { $seat ->
        [you] Jugaste
        [computer] La máquina jugó
       *[named] { $name } jugó
    } en { $played }, { $mistake ->
        [missed-win] dejando escapar la victoria
        [left-four] dejando sin bloquear un cuatro en línea
        [under-threat] justo debajo de la casilla ganadora del rival,
        [allowed-double] permitiendo una doble amenaza
       *[missed-double] dejando escapar una doble amenaza
    } en la columna { $column }.
c4-better-column =
    La columna { $column } { $result ->
        [draws] empataba
        [wins]
            { $tokens ->
                [1] ganaba en el acto
               *[other] ganaba en { $tokens }
            }
       *[loses] permitía resistir más
    }.
c4-lost-from-start =
    { $loser ->
        [red] Las rojas tenían la partida perdida desde el principio, y las negras no perdonaron.
       *[black] Las negras tenían la partida perdida desde el principio, y las rojas no perdonaron.
    }
c4-no-blunder = Nadie regaló nada.
c4-explore = Suelta fichas para explorar. Cada columna muestra su resultado exacto.
c4-turning-point-searching = Buscando la jugada que decidió la partida…
c4-turning-point-unknown = No es posible calcular dónde se decidió la partida.
c4-close-review = Listo
c4-deep-mistake =
    { $seat ->
        [you] Jugaste
        [computer] La máquina jugó
       *[named] { $name } jugó
    } en { $played }, { $result ->
        [draws] que solo empata
        [wins] que gana en { $tokens }
       *[loses] que pierde en { $tokens }
    }.
c4-turned-on = La partida se decidió en la jugada { $number }.
c4-cost =
    La jugada { $number } { $cost ->
        [game] costó la partida
        [win] dejó escapar la victoria
        [risk] pudo costar la partida
        [slow] retrasó la victoria
       *[quick] adelantó el final
    }
c4-find-better-move = Buscar una jugada mejor
c4-find-better =
    { $seat ->
        [you] Jugaste
        [computer] La máquina jugó
       *[named] { $name } jugó
    } en { $played }. ¿Ves una jugada mejor?
c4-already-lost =
    { $colour ->
        [red] Las rojas
       *[black] Las negras
    } no podían ganar ante un juego perfecto, pero sí resistir más.
c4-right-guess = ¡Eso es!
c4-wrong-guess =
    { $fault ->
        [full] La columna { $column } está llena.
        [same] La columna { $column } es la que se jugó.
        [no-better] La columna { $column } no es mejor.
        [draws] La columna { $column } solo empata, y se puede ganar.
       *[loses] La columna { $column } pierde.
    } Prueba otra.
c4-show-answer = Ver solución
c4-show-why = Ver por qué
c4-play-on = Ver el final
c4-best-line = Mejor variante
c4-no-line = No es posible calcular la mejor variante.
c4-missed-line = Había que jugar en la columna { $column }: el tablero muestra adónde lleva.
c4-line-without-reason = Así sigue la partida con juego perfecto.
c4-pattern-is-coming = Así queda tras { $moves } jugadas perfectas.
c4-pattern =
    { $kind ->
        [four] { $owner } puede conectar cuatro en { $cells }.
        [under] { $opponent } jugó justo debajo de la amenaza de { $owner } en { $cells }.
        [wasted] { $owner } jugó debajo de su propia amenaza en { $cells }, y ahora { $opponent } puede bloquearla.
        [double] { $owner } tiene una doble amenaza en { $cells }, y una sola ficha no puede bloquear las dos.
        [stacked] { $owner } tiene amenazas apiladas en { $cells }: al bloquear la de abajo, se abre la de arriba.
        [forcing] { $owner } encadena amenazas en { $cells }, y { $opponent } tiene que bloquear hasta que ya no puede.
        [odd]
            { $count ->
                [one] { $owner } tiene una amenaza impar en { $cells }, y { $opponent } se quedará sin jugadas seguras.
               *[other] { $owner } tiene amenazas impares en { $cells }, y { $opponent } se quedará sin jugadas seguras.
            }
       *[even]
            { $count ->
                [one] { $owner } tiene una amenaza par en { $cells }, y { $opponent } se quedará sin jugadas seguras.
               *[other] { $owner } tiene amenazas pares en { $cells }, y { $opponent } se quedará sin jugadas seguras.
            }
    }
c4-move-list = Jugadas de la partida
c4-listed-move =
    { $mark ->
        [blunder] Jugada { $number }, { $cell }, error que cambió el resultado
        [mistake] Jugada { $number }, { $cell }, error
       *[none] Jugada { $number }, { $cell }
    }
c4-shares = Jugadas que mantuvieron el resultado
c4-share = { $percent } %
c4-no-share = sin opciones
c4-odd-threat = Amenaza impar
c4-even-threat = Amenaza par
c4-dead-threat = Anulada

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
c4-ready-for = Este nivel ya lo dominas. ¿Te atreves con el { $level }?
c4-play-level = Retar al { $level }

## Connect Four: puzzles

c4-training = Retos y lecciones
c4-training-about = El reto de hoy y formas de mejorar
c4-rated-puzzles = Retos puntuados
c4-rated-puzzles-about = Se complican a medida que mejoras
c4-rating = Puntuación
c4-rating-gain = +{ $points }
c4-rating-loss = −{ $points }
c4-rating-now = Tu puntuación es de { $rating }.
c4-own-mistakes = Tus errores
c4-no-mistakes = Aquí repasarás los errores de tus partidas
c4-mistakes-due =
    { $count ->
        [one] Tienes { $count } para repasar
       *[other] Tienes { $count } para repasar
    }
c4-mistake-waits =
    { $days ->
        [1] El próximo vuelve mañana
       *[other] El próximo vuelve en { $days } días
    }
c4-pick-length = O elige la duración (no puntúa)
c4-win-prompt = Solo una primera jugada lo consigue.
c4-hold-task = Encuentra la única jugada que te salva
c4-hold-prompt = Llevas las rojas. Con cualquier otra jugada pierdes.
c4-mistake-prompt =
    En esta partida llevabas { $colour ->
        [red] las rojas
       *[black] las negras
    } y jugaste en { $played }.
c4-not-in-time = La columna { $column } no gana en { $moves }.
c4-does-not-hold = La columna { $column } no te salva.
c4-not-the-move = La columna { $column } no es la correcta.
c4-answered =
    { $colour ->
        [red] Las rojas
       *[black] Las negras
    } { $tokens ->
        [0] responden en la columna { $column }.
        [1] ganan en el acto en la columna { $column }.
       *[other] responden en la columna { $column } y ganan en { $tokens }.
    }
c4-try-once-more = Reintentar
c4-solved-first-try = Al primer intento. ¡Bien jugado!
c4-solved-in-the-end = Lo conseguiste.
c4-mistake-mended = Esa es la jugada. Este reto ya no volverá.
c4-mistake-returns = Esa es la jugada. Este reto volverá en unos días.

## Connect Four: lessons

c4-lessons = Lecciones
c4-lessons-done = Lecciones completadas
c4-lessons-unavailable = No se pudieron cargar las lecciones. Su archivo, en la carpeta «assets», falta o está dañado.
c4-no-such-lesson = No hay ninguna lección con ese nombre.
c4-share-lesson = Esta lección
c4-lesson-is-done = Hecha
c4-lesson-is-next = Siguiente
c4-lesson-length =
    { $count ->
        [one] { $count } jugada por descubrir
       *[other] { $count } jugadas por descubrir
    }
c4-lesson-progress = Pasos completados
c4-next-step = Continuar
c4-next-lesson = Siguiente lección
c4-finish = Terminar
c4-lesson-words =
    { $key ->
        [lesson-block] Bloquea tres en línea
        [lesson-block-column] Las negras tienen tres en una columna. No dejes que pongan la cuarta.
        [lesson-block-column-done] Eso es. Antes de cada jugada, mira si hay tres en línea.
        [lesson-block-gap] Tres fichas con un hueco en medio son igual de peligrosas. ¿Dónde tienes que jugar?
        [lesson-block-gap-done] Bien visto. Hueco tapado.
        [lesson-block-diagonal] Esta vez, sin casillas iluminadas. Las negras están a punto de ganar. ¿Ves dónde?
        [lesson-block-diagonal-done] ¡Buen ojo! Las diagonales son las que más se escapan.
        [lesson-under] Mira lo que queda encima
        [lesson-under-avoid] Las negras ganarían en C2, pero aún no llegan. Juega de modo que sigan sin llegar.
        [lesson-under-avoid-done] Exacto. Una casilla como C2 es una amenaza, y poner una ficha debajo sería un regalo.
        [lesson-under-punish] Las negras acaban de jugar debajo de tu amenaza. Aprovecha el regalo.
        [lesson-under-punish-done] Cuatro en línea, cortesía de las negras.
        [lesson-double] La doble amenaza
        [lesson-double-row] Tienes dos en línea y espacio a ambos lados. Amenaza con ganar en dos lugares a la vez.
        [lesson-double-row-done] Genial. Las negras solo pueden bloquear un extremo.
        [lesson-double-cross] Una ficha puede servir para dos líneas. Busca la casilla donde se cruzan las tuyas.
        [lesson-double-cross-done] Columna y diagonal a la vez. Las negras tienen que elegir.
        [lesson-double-finish] Las negras bloquearon la columna. Completa la otra línea.
        [lesson-double-finish-done] Así se gana con una doble amenaza.
        [lesson-prevent] Anticípate
        [lesson-prevent-row] Las negras tienen dos en línea con los extremos libres. Actúa ya, antes de que sean tres.
        [lesson-prevent-row-done] Justo a tiempo. Con un extremo cerrado, siempre podrás bloquear el otro.
        [lesson-prevent-cross] Una ficha negra en D3 crearía dos amenazas. Arruina su plan.
        [lesson-prevent-cross-done] Bien. Si ocupas el cruce o cortas una de las líneas, adiós a la doble amenaza.
        [lesson-centre] Ocupa el centro
        [lesson-centre-first] Empiezas tú. Solo una columna gana ante un juego perfecto. ¿Cuál tiene más espacio alrededor?
        [lesson-centre-first-done] ¡Sí! Toda línea de cuatro horizontal o diagonal pasa por la columna central.
        [lesson-centre-again] Las negras también quieren el centro. ¿Y ahora?
        [lesson-centre-again-done] Otra vez el centro. Incluso en la columna de al lado habrías perdido.
        [lesson-stacked] Apila dos amenazas
        [lesson-stacked-make] Hay una jugada que amenaza las dos casillas iluminadas, una encima de la otra. Encuéntrala.
        [lesson-stacked-make-done] Ahora las negras tienen que bloquear la de abajo.
        [lesson-stacked-finish] Y ese bloqueo te sirve de escalón.
        [lesson-stacked-finish-done] Las amenazas apiladas no dejan escapatoria.
        [lesson-stacked-add] Ya amenazas C3. Crea otra amenaza justo debajo.
        [lesson-stacked-add-done] C2 y C3 ya son tuyas.
        [lesson-stacked-fill] No hace falta esperar. Empieza a llenar esa columna.
        [lesson-stacked-fill-done] Las negras tienen que bloquear C2, y entonces tú ganas en C3.
        [lesson-forcing] Lleva la iniciativa
        [lesson-forcing-start] Cuando amenazas con conectar cuatro, decides tú dónde juegan las negras. Oblígalas a jugar en C2.
        [lesson-forcing-start-done] Las negras no tienen opción.
        [lesson-forcing-use] El bloqueo de las negras deja otra casilla a tu alcance. Aprovéchala.
        [lesson-forcing-use-done] Doble amenaza, y las negras no pudieron elegir ni una vez.
        [lesson-forcing-finish] Un extremo está bloqueado. Juega en el otro.
        [lesson-forcing-finish-done] Tres jugadas, planeadas desde la primera.
        [lesson-odd] Amenazas impares
        [lesson-odd-make] Empezaste tú, así que suelen tocarte las filas impares. Crea una amenaza en la fila 3.
        [lesson-odd-make-done] D3 puede esperar. Cuando se llene el tablero, las negras se quedarán sin jugadas seguras.
        [lesson-odd-keep] Aquí tienes un final así. Tu amenaza está en A3. No la eches a perder.
        [lesson-odd-keep-done] ¡Así, con paciencia! Si hubieras jugado debajo, las negras la habrían bloqueado.
        [lesson-odd-wait] Sigue esperando.
        [lesson-odd-wait-done] A las negras solo les queda una columna.
        [lesson-odd-finish] Las negras tuvieron que jugar debajo de tu amenaza. Remata la partida.
        [lesson-odd-finish-done] Esa es la fuerza de una amenaza impar.
        [lesson-even] Amenazas pares
        [lesson-even-make] Empezaron las negras, así que suelen tocarte las filas pares. Crea una amenaza en la fila 4.
        [lesson-even-make-done] C4 es justo lo que necesita el segundo jugador.
        [lesson-even-dead] La amenaza negra en B3 está anulada, porque la tuya en B2 llega antes. No dejes escapar la victoria.
        [lesson-even-dead-done] Bien pensado. Deja que las negras abran esa columna.
        [lesson-follow] Sigue al rival
        [lesson-follow-start] Tu amenaza en E4 está en una fila par. Responde encima de la ficha negra y las filas pares serán tuyas.
        [lesson-follow-start-done] A eso se le llama seguir al rival.
        [lesson-follow-again] Las negras prueban otra columna. Síguelas.
        [lesson-follow-again-done] Otra casilla par para ti.
        [lesson-follow-last] Otra vez, ahora sin casillas iluminadas.
        [lesson-follow-last-done] Las negras ya no tienen jugadas seguras.
        [lesson-follow-finish] Síguelas una última vez.
        [lesson-follow-finish-done] Ganaste respondiendo jugada a jugada. ¡Muy bien!
       *[other] Te toca.
    }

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
match-three-about-relaxed = Tómate el tiempo que quieras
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
match-three-last-result = Último resultado
match-three-show-timed-scores = Contrarreloj
match-three-show-relaxed-scores = Sin prisa
match-three-timed-scores = partidas contrarreloj
match-three-relaxed-scores = partidas sin prisa
match-three-share-deal = Esta partida desde el principio
match-three-share-position = Esta posición

## Match-3: the board

match-three-board = Tablero de Match-3
match-three-colour =
    { $colour ->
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

## The journey: what a cell holds. Each follows the cell's place and a comma.

journey-row-blaster = rayo { $colour }, despeja su fila
journey-column-blaster = rayo { $colour }, despeja su columna
journey-bomb = bomba de color { $colour }
journey-prism = prisma
journey-key = llave
journey-crate =
    { $hits ->
        [one] caja, se rompe con { $hits } golpe
       *[other] caja, se rompe con { $hits } golpes
    }
journey-chained = con cadena
journey-moss = musgo
journey-empty = vacía
journey-on-ice =
    { $layers ->
        [1] sobre hielo
       *[other] sobre hielo grueso
    }
journey-exit = salida

## The journey: the map

journey-title = Aventura
journey-about = Sesenta niveles, sin reloj
journey-stars-of = { $stars } de { $most } estrellas
journey-play-level = Jugar el nivel { $number }
journey-locked = Nivel { $number }, bloqueado
journey-map = Mapa
journey-chapter-name =
    { $number ->
        [1] El taller
        [2] El lago helado
        [3] El almacén
        [4] La mazmorra
        [5] La torre del reloj
       *[6] El viejo bosque
    }
journey-chapter-idea =
    { $number ->
        [1] Rayos, bombas y prismas
        [2] Hielo que romper
        [3] Cajas que destrozar
        [4] Cadenas que soltar
        [5] Llaves que bajar
       *[6] Musgo que se extiende
    }
journey-level-name =
    { $number ->
        [1] Cuatro en línea
        [2] Doblar la esquina
        [3] Choca esos cinco
        [4] Mejor en pareja
        [5] Fuegos artificiales
        [6] Reloj de arena
        [7] Seis colores
        [8] Derrumbe
        [9] Las dos torres
        [10] La corona
        [11] Primera helada
        [12] Pista de patinaje
        [13] Hielo grueso
        [14] Rincones fríos
        [15] Carámbanos
        [16] Copo de nieve
        [17] Témpanos
        [18] Pesca en el hielo
        [19] Fondo del lago
        [20] Glaciar
        [21] Entrega especial
        [22] Duras de pelar
        [23] Pirámide
        [24] El dique
        [25] Pilares
        [26] Polvorín
        [27] Cámara frigorífica
        [28] Escalera
        [29] Embudo
        [30] Caja fuerte
        [31] El eslabón más débil
        [32] Collar
        [33] La reja
        [34] Grilletes helados
        [35] La jaula
        [36] Damero
        [37] Dos celdas
        [38] Ancla
        [39] Puente levadizo
        [40] El torreón
        [41] Salida por abajo
        [42] Largo descenso
        [43] Atajo
        [44] Trampillas
        [45] Pozo de los deseos
        [46] Cadena y candado
        [47] El confín del mundo
        [48] De piedra en piedra
        [49] Péndulo
        [50] Medianoche
        [51] Brotes verdes
        [52] Cuatro parcelas
        [53] Seto
        [54] El viejo tocón
        [55] Hiedra
        [56] Llaves perdidas
        [57] Zarzas
        [58] Círculo de hadas
        [59] Raíces profundas
       *[60] Corazón del bosque
    }

## The journey: a level's card

journey-day-title = Nivel del { $date }
journey-practice-title = Práctica
journey-par =
    { $swaps ->
        [one] Par: { $swaps } cambio
       *[other] Par: { $swaps } cambios
    }
journey-within =
    { $swaps ->
        [one] Tienes { $swaps } cambio.
       *[other] Tienes { $swaps } cambios.
    }
journey-at-most = { $swaps } o menos
journey-continue = Continuar
journey-note-today = Hoy todo el mundo juega con las mismas gemas.
journey-note-practice = Aquí no hay objetivo: prueba lo que quieras.
journey-note-position = Este enlace abre el nivel ya empezado, así que no puntúa.
journey-note-not-reached = Aún no has llegado a este nivel, así que no da estrellas.
journey-earns-no-stars = No da estrellas

## The journey: goals. Each is an item of a list.

journey-goals = Objetivos
journey-goal-gems =
    { $count ->
        [one] { $count } gema de color { $colour }
       *[other] { $count } gemas de color { $colour }
    }
journey-goal-ice =
    { $count ->
        [one] { $count } placa de hielo
       *[other] { $count } placas de hielo
    }
journey-goal-crates =
    { $count ->
        [one] { $count } caja
       *[other] { $count } cajas
    }
journey-goal-chains =
    { $count ->
        [one] { $count } cadena
       *[other] { $count } cadenas
    }
journey-goal-moss =
    { $count ->
        [one] { $count } mata de musgo
       *[other] { $count } matas de musgo
    }
journey-goal-keys =
    { $count ->
        [one] { $count } llave
       *[other] { $count } llaves
    }
journey-still-needed = Por conseguir: { $goals }.

## The journey: playing

journey-swaps-label = Restantes
journey-swaps-left =
    { $swaps ->
        [one] Queda { $swaps } cambio.
       *[other] Quedan { $swaps } cambios.
    }
journey-lesson =
    { $number ->
        [1] Alinea cuatro para crear un rayo.
        [2] Una L o una T crea una bomba.
        [3] Cinco en línea crean un prisma.
        [4] Intercambia dos gemas especiales entre sí.
        [5] Cada pareja de especiales hace algo distinto.
        [11] Combina gemas sobre el hielo para romperlo.
        [21] Combina gemas junto a una caja para romperla.
        [31] Combina una gema encadenada para liberarla.
        [41] Despeja el camino bajo la llave.
       *[51] Combina gemas junto al musgo para quitarlo.
    }
journey-lesson-follow-up =
    { $number ->
        [1] Combina un rayo para despejar toda su línea.
        [2] Combina una bomba para despejar lo que la rodea.
        [3] Intercambia un prisma con una gema para eliminar ese color.
        [4] Con dos bombas, la explosión es mayor.
        [5] Prueba un prisma con un rayo o una bomba.
        [11] Las explosiones también rompen el hielo.
        [21] Las explosiones también rompen cajas.
        [31] Una gema encadenada no se mueve hasta que la liberes.
        [41] Las llaves salen por la parte de abajo del tablero.
       *[51] Si un cambio no quita musgo, el musgo se extiende.
    }
journey-lesson-swap = Intercambia { $from } con { $to }.
journey-refused-chained = Una gema encadenada no se puede mover. Combínala para liberarla.
journey-refused-no-piece = Ahí no hay ninguna gema que intercambiar.
journey-start-again = Reiniciar
journey-skip = Omitir
journey-goals-met = ¡Lo lograste!
journey-swaps-left-over =
    { $swaps ->
        [one] { $swaps } cambio de sobra: +{ $points }
       *[other] { $swaps } cambios de sobra: +{ $points }
    }

## The journey: what a swap did

journey-gems-cleared =
    { $count ->
        [one] { $count } gema eliminada.
       *[other] { $count } gemas eliminadas.
    }
journey-made = Aparece en { $cell }: { $piece }.
journey-fired-row = El rayo de { $cell } despejó su fila.
journey-fired-column = El rayo de { $cell } despejó su columna.
journey-fired-bomb = Estalló la bomba de { $cell }.
journey-fired-prism = Un prisma eliminó todas las gemas de color { $colour }.
journey-fired-cross = Dos rayos despejaron la fila y la columna de { $cell }.
journey-fired-wide-cross = Un rayo y una bomba despejaron tres filas y tres columnas alrededor de { $cell }.
journey-fired-big-bomb = Dos bombas estallaron a la vez en { $cell }.
journey-fired-prism-blasters = Todas las gemas de color { $colour } se convirtieron en rayos.
journey-fired-prism-bombs = Todas las gemas de color { $colour } se convirtieron en bombas.
journey-fired-whole-board = Dos prismas barrieron todo el tablero.
journey-many-fired =
    { $count ->
        [one] Se activó { $count } gema especial.
       *[other] Se activaron { $count } gemas especiales.
    }
journey-key-collected = Salió una llave por { $cell }.
journey-moss-spread = El musgo se extendió a { $cell }.

## The journey: a level's result

journey-won = ¡Nivel superado!
journey-complete = ¡Aventura completada!
journey-out-of-swaps = No quedan cambios
journey-practice-over = Fin de la práctica
journey-scored = Conseguiste { $points } puntos.
journey-won-in =
    { $swaps ->
        [one] Ganaste en { $swaps } cambio.
       *[other] Ganaste en { $swaps } cambios.
    }
journey-next-star = Hazlo en { $swaps } para llevarte otra estrella.
journey-on-par = ¡Justo en el par!
journey-under-par = ¡{ $swaps } bajo par!
journey-next-level = Siguiente nivel
journey-try-again = Reintentar
journey-other-deal = Otras gemas

## The journey: "Show me"

journey-show-me = Ver solución
journey-showing = Mira una forma de ganar con estas gemas.
journey-stop-showing = Parar
journey-your-turn = Te toca
journey-proofs-missing = No se pudo cargar la solución. Comprueba que la carpeta de Parlour esté completa o que tengas conexión.

## The journey: help, saves and links

journey-help-goals = En la aventura no hay reloj. Cumple los objetivos de cada nivel antes de agotar los cambios: cuantos menos uses, más estrellas. Siempre se puede ganar.
journey-help-specials = En la aventura, cuatro en línea crean un rayo; una L o una T, una bomba; y cinco, un prisma. Intercambia dos gemas especiales entre sí para un efecto mayor.
journey-help-obstacles = Combina gemas sobre el hielo y junto a las cajas o el musgo. Las encadenadas se liberan al combinarlas. Lleva las llaves hasta abajo.
journey-help-status = En la aventura, oír los objetivos y los cambios que quedan
journey-unfinished = Aventura, nivel { $number }
journey-unfinished-details =
    { $swaps ->
        [one] { $swaps } cambio, { $date }
       *[other] { $swaps } cambios, { $date }
    }
journey-error-not-a-cell = No existe la casilla «{ $text }»: van de a1 a i9.
journey-error-not-a-level = El nivel debe ser un número del 1 al { $last } o una fecha del tipo 2001-03-04, no «{ $text }».
journey-error-no-level = No indica ni un nivel ni un tablero.
journey-error-no-piece = En una de las casillas no hay nada que intercambiar.
journey-error-chained = Una gema encadenada no se puede mover.

## Hi-Q: the board

peg-board = Tablero de Senku
peg-aim-centre = Deja una sola ficha, en el centro.
peg-aim-hole = Deja una sola ficha, en { $hole }.
peg-aim-anywhere = Deja una sola ficha, donde sea.
peg-figure-pegs = Fichas
peg-figure-jumps = Saltos
peg-figure-moves = Jugadas
peg-todays-puzzle = Reto de hoy
peg-hole-filled = { $hole }, ficha
peg-hole-empty = { $hole }, vacío
peg-hole-blank = { $hole }, sin hueco
peg-mark-stranded = aislada
peg-mark-can-jump = puede saltar
peg-mark-selected = seleccionada
peg-mark-target = puede caer aquí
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
peg-try-again = Reintentar
peg-new-game =
    { $pegs ->
        [one] Nueva partida, con { $pegs } ficha.
       *[other] Nueva partida, con { $pegs } fichas.
    }
peg-way-back = Con «Recuperar» vuelves a la anterior.
peg-last-game = Tu última partida: { $title } ({ $details })
peg-game-is-back = Partida anterior recuperada.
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

peg-coach = Entrenador en Senku
peg-coach-possible = Aún puede ser perfecto
peg-coach-close = Casi perfecto
peg-coach-lost = Ya no será perfecto
peg-coach-imperfect = Sin final perfecto
peg-coach-slipped = Adiós al mejor final
peg-coach-unsure = Aún no está claro
peg-coach-thinking = Pensando…
peg-coach-unavailable = Hoy sin entrenador
peg-play-on = Sigue si quieres.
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
peg-no-worker = El entrenador y las pistas no están disponibles. Puedes seguir jugando sin ellos.
peg-jump-cost =
    { $pegs ->
        [1] Ese salto te costó una ficha.
       *[other] Ese salto te costó { $pegs } fichas.
    }
peg-jump-cost-finish = Ese salto te costó el mejor final.
peg-hint = Pista: salta de { $from } a { $to }.
peg-rewind = Volver al error
peg-still-winning = Por ahora no hay errores.
peg-show-me = Solución
peg-step = Un paso
peg-show-question = ¿Dejar que juegue el entrenador?
peg-show-warning = Si el entrenador juega, esta partida no puntuará. Después podrás empezar de cero con «Reintentar».
peg-show-confirm = Ver la solución

## Hi-Q: results

peg-perfect = ¡Perfecto!
peg-so-close = ¡Por poco!
peg-no-jumps-left = No quedan saltos.
peg-summary =
    { $pegs ->
        [one] { $moves ->
            [one] Dejaste { $pegs } ficha en { $moves } jugada.
           *[other] Dejaste { $pegs } ficha en { $moves } jugadas.
        }
       *[other] { $moves ->
            [one] Dejaste { $pegs } fichas en { $moves } jugada.
           *[other] Dejaste { $pegs } fichas en { $moves } jugadas.
        }
    }
peg-record-moves = El récord es de { $moves } jugadas y lo logró Bergholt en 1912.
peg-record-equalled = Igualaste el récord, que es insuperable.
peg-record-set = ¡Tu mejor marca en este tablero!
peg-record-perfect = Récord: perfecto en { $moves } jugadas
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
        [cross] la cruz
        [plus] el signo más
        [fireplace] la chimenea
        [pyramid] la pirámide
        [arrow] la flecha
        [diamond] el rombo
       *[standard] el tablero estándar
    }
peg-attempts = Fichas restantes en los últimos intentos
peg-attempts-aloud = Fichas restantes en los últimos intentos, del más antiguo al más reciente: { $counts }

## Hi-Q: help

peg-rule-jump = Una ficha salta sobre otra vecina, en horizontal o en vertical, y cae en un hueco vacío. La ficha sobre la que salta queda capturada y se retira. En el triángulo se salta en la dirección de cualquiera de los tres lados.
peg-rule-move = Arrastra una ficha, o tócala y luego toca un hueco. Las fichas con un aro brillante pueden saltar.
peg-rule-aim = Deja el menor número posible de fichas. Si queda solo una, la partida es perfecta; si hay un hueco con aro dorado, debe terminar ahí.
peg-rule-moves = Varios saltos seguidos con la misma ficha cuentan como una jugada. La partida estándar se puede resolver en 18 jugadas, ni una menos.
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
peg-centre-unsolvable = Desde el centro no se puede: si pintas las diagonales de tres colores y cuentas las fichas de cada color, las tres cifras serán siempre todas pares o todas impares, algo imposible con una sola ficha.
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

## Links. Each message follows the sentence “That link could not be opened.”

link-error-not-a-code = Eso no es un código. Los códigos son así: hi-q#moves=d2-d4.
link-error-no-game = Ese código no indica ningún juego. Debe empezar por connect-four#, match-3# o hi-q#.
link-error-too-long = Es demasiado largo: el máximo es de 16 KB.
link-error-too-many-fields = Tiene más de { $limit } parámetros.
link-error-repeated-field = El parámetro «{ $name }» aparece dos veces.
link-error-unknown-field = Este juego no tiene el parámetro «{ $name }».
link-error-missing-field = Falta el parámetro «{ $name }».
link-error-not-a-choice = El parámetro «{ $name }» no puede ser «{ $text }». Las opciones son: { $choices }.
link-error-not-in-range = El parámetro «{ $name }» debe ser un número entero entre { $least } y { $most }, no «{ $text }».
link-error-not-a-field = «{ $text }» debería tener un nombre, «=» y un valor.
link-error-not-a-date = «{ $text }» no es una fecha del tipo 2001-03-04.
link-error-not-a-column = «{ $text }» no es una columna del 1 al 7.
link-error-not-a-hole = No existe el hueco «{ $text }».
link-error-not-a-jump = «{ $text }» no es un salto del tipo d2-d4.
link-error-not-a-straight-jump = El salto { $text } no avanza dos huecos por una fila o una columna.
link-error-not-a-place = «{ $text }» no es una casilla entre a1 y h8.
link-error-not-a-match-three-move = «{ $text }» no es una jugada del tipo a1-b1, hint o stop.
link-error-not-milliseconds = «{ $text }» no es un tiempo en milisegundos.
link-error-unreadable-move = Hay un error en la jugada { $number }. { $cause }
link-error-refused-move = Las reglas no permiten la jugada { $number } ({ $text }). { $cause }
link-error-unknown-start = La posición inicial debe ser un nombre, como «cross», o una lista de huecos. { $cause }
link-error-wrong-row = Hay un error en la jugada { $number }. Dice { $written }, pero esa ficha cae en { $landing }.
link-error-unknown-rules = No se reconoce la versión «{ $text }» de las reglas. Aquí la más reciente es la { $latest }.
link-error-board-length = El tablero necesita 64 letras, pero tiene { $length }.
link-error-board-letter = El tablero tiene «{ $letter }» en { $place }, pero los colores son r, o, y, g, b y p.
link-error-board-has-match = El tablero ya tiene una combinación en { $place }.
link-error-column-full = La columna { $column } está llena.
link-error-game-over = La partida ya terminó.
link-error-not-neighbours = Las piezas no son vecinas.
link-error-no-match = El cambio no forma ninguna combinación.
link-error-out-of-time = Se acabó el tiempo.
link-error-no-hints-left = No quedan pistas en este nivel.
link-error-no-peg = No hay ficha en el hueco { $hole }.
link-error-hole-taken = El hueco { $hole } está ocupado.
link-error-other = Hay una parte que no se puede leer.

## Birthdays. Write the examples in the order of day and month that the language reads.

birthday-error-too-long = Es demasiado largo para ser una fecha: el máximo es de { $limit } caracteres.
birthday-error-empty = Para saber quién empieza hace falta una fecha de nacimiento, como 14/3/1990 o 14 de marzo de 1990.
birthday-error-not-a-date = Eso no es una fecha. Prueba con algo como 14/3/1990 o 14 de marzo de 1990.
birthday-error-missing-month-and-day = Faltan el día y el mes. Escribe la fecha completa, como 14/3/1990 o 14 de marzo de 1990.
birthday-error-missing-day = Falta el día. Escribe la fecha completa, como 14/3/1990 o 14 de marzo de 1990.
birthday-error-missing-year = Falta el año. Escribe la fecha completa, como 14/3/1990 o 14 de marzo de 1990.
birthday-error-year-not-four-digits = Para saber el siglo, el año debe tener cuatro cifras, como 1990.
birthday-error-too-early = Esa fecha es anterior a { $year }. Revisa el año.
birthday-error-in-the-future = Esa fecha aún no ha llegado. Revisa el año.
birthday-error-unknown-month = No se reconoce ese mes. Escribe su nombre en español, como marzo o mar., o su número.
birthday-error-ambiguous = Podría ser el { $day } de { $month } o el { $other_day } de { $other_month }. Elige una de las dos fechas o escribe el mes con letras.
birthday-error-month-comes-first = En números, el mes va primero. Para el { $day } de { $month }, escribe { $numbers }.
birthday-error-day-comes-first = En números, el día va primero. Para el { $day } de { $month }, escribe { $numbers }.
birthday-error-no-such-month = Los meses van del 1 al 12, así que no existe el mes { $month }.
birthday-error-day-zero = Los días empiezan en el 1, así que no existe el día 0.
birthday-error-no-such-day = No existe el { $day } de { $month }: ese mes tiene { $length } días.
birthday-error-no-such-day-that-year = No existe el { $day } de { $month } de { $year }: ese año, el mes tiene { $length } días.
birthday-error-wrong-weekday = Esa fecha cayó en { $weekday }. Revísala o quita el día de la semana.

## Why a backup was refused

backup-error-too-large = El archivo no se importó: supera el máximo de 2 MB. Todo sigue como estaba.
backup-error-empty = El archivo no se importó: está vacío. Todo sigue como estaba.
backup-error-not-text = El archivo no se importó: no es texto en UTF-8 ni en UTF-16. Todo sigue como estaba.
backup-error-cut-short = El archivo no se importó: está incompleto. Todo sigue como estaba.
backup-error-not-json = El archivo no se importó: el JSON no es válido en la línea { $line }, columna { $column }. Todo sigue como estaba.
backup-error-not-backup = El archivo no se importó: no es una copia de seguridad de Parlour. Todo sigue como estaba.
backup-error-later = El archivo no se importó: viene de una versión más reciente de Parlour (formato { $version }). Todo sigue como estaba.
backup-error-damaged-file = El archivo no se importó: está dañado, porque el campo «{ $field }» falta o es incorrecto. Todo sigue como estaba.
backup-error-too-many-values = El archivo no se importó: contiene más de { $limit } valores. Todo sigue como estaba.
backup-error-foreign-key = El archivo no se importó: contiene «{ $key }», y Parlour no guarda nada con ese nombre. Todo sigue como estaba.
backup-error-damaged-value = El archivo no se importó: «{ $key }» está dañado, porque su campo «{ $field }» falta o es incorrecto. Todo sigue como estaba.
backup-error-damaged-entry = El archivo no se importó: «{ $key }» está dañado, porque en la entrada { $entry } el campo «{ $field }» falta o es incorrecto. Todo sigue como estaba.
backup-error-illegal-game = El archivo no se importó: «{ $key }» está dañado, porque sus jugadas no forman una partida válida. Todo sigue como estaba.
backup-error-illegal-entry = El archivo no se importó: «{ $key }» está dañado, porque las jugadas de la entrada { $entry } no forman una partida válida. Todo sigue como estaba.
