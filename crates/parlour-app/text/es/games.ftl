## Other tabs

conflict-title = En pausa
conflict-explanation = Esta partida continuó en otra pestaña. También puedes conservar esta versión, pero no puntuará.
load-newer-version = Cargar la más reciente
keep-this-version = Conservar esta

## Whether a game counts

standing-assisted = Con ayuda
with-help = { $what }, con ayuda
standing-today = Partida de hoy
standing-last-night = Partida del { $date }
standing-help = No puntúa: con ayuda
standing-link = No puntúa: desde un enlace
standing-another-day = No puntúa: partida del { $date }
standing-practice = No puntúa: práctica
standing-shown = No puntúa: jugó el entrenador
standing-two-tabs = No puntúa: en dos pestañas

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
default-name = Jugador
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
day-played-late = Fuera de fecha
day-counted = Contó para el { $date }
day-help-lasts = Si usas ayuda en una partida del día, constará en el resultado aunque empieces de nuevo.
day-done = Hecho
day-unplayed = Sin jugar
day-lost = Perdida
day-result-late = { $result } (fuera de fecha)
day-next-game = Siguiente: { $game }
day-see-result = Resultado de hoy
day-share-number = Parlour #{ $number }
day-share-game = { $game }: { $result }
day-share-part = { $part }.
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

stored-day = { $game } del { $date }
stored-against = Contra { $opponent }
stored-against-unnamed = Contra un amigo
stored-against-computer = Contra { $level }
stored-win-in = Reto: gana en { $moves }
stored-timed = Partida contrarreloj
stored-relaxed = Partida sin prisa
stored-level = Aventura, nivel { $number }
stored-rated-puzzle = Reto puntuado
stored-mistake = Uno de tus errores
stored-lesson = Lección, paso { $step }
stored-moves =
    { $moves ->
        [one] { $moves } jugada
       *[other] { $moves } jugadas
    }
stored-swaps =
    { $swaps ->
        [one] { $swaps } cambio
       *[other] { $swaps } cambios
    }
stored-jumps =
    { $jumps ->
        [one] { $jumps } salto
       *[other] { $jumps } saltos
    }
stored-details = { $first } · { $second }
stored-without-moves = { $date } · solo el resultado
stored-finished = Terminada
stored-unfinished = Sin terminar
stored-won = Ganada
stored-lost = Perdida
stored-points =
    { $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    }
stored-perfect = Perfecta
your-games = Tus partidas
your-games-which = Qué juego
your-games-all = Todos
your-games-only-unfinished = Solo partidas sin terminar
your-games-none = Cada partida que juegues se guarda aquí desde la primera jugada.
your-games-none-unfinished = No tienes partidas sin terminar.
your-games-elsewhere = Este navegador guarda por separado las partidas de cada juego. Encontrarás cada lista en su página.
your-games-more = Mostrar más
stored-remove = Eliminar: { $title }, { $details }
stored-removed = Partida eliminada: { $title }.
stored-undo-removal = Deshacer
stored-restored = De nuevo en la lista: { $title }.
back-to-last-game = Volver a tu última partida
stored-game-is-back = Partida recuperada.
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
