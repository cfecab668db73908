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
storage-not-kept = El almacenamiento del navegador está lleno o bloqueado, así que las partidas y los resultados se perderán al salir.
storage-set-aside = Algunos datos guardados no se pudieron leer y quedaron apartados. El resto está intacto.
storage-later-version = Una versión más reciente de Parlour guardó parte de tus datos. Esta no los usa ni los modifica, así que juega en la nueva.
storage-nearly-full = A Parlour casi no le queda espacio en este navegador.
see-what-to-do = Liberar espacio…
link-not-opened = No se pudo abrir el enlace.
stored-game-missing = Esa partida no está guardada en este navegador.
stored-game-without-moves = De esa partida solo queda el resultado. Sus jugadas se borraron para liberar espacio.
own-game-waits = Tienes otra partida en curso.
back-to-own-game = Retomarla
language-unavailable = El texto en { $language } falta o está dañado, así que por ahora Parlour está en inglés.
extras-unavailable = No se pudo cargar esa parte de Parlour. Comprueba la conexión o descomprime toda la carpeta, y luego recarga la página.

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
