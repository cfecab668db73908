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
home-show-more = Ver { $count } más
home-mistakes = Tus errores
home-mistakes-due = { $count } por corregir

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

## The home page's help

home-help-pick = Elige un juego. Cada uno tiene su propia ayuda, con las reglas y las teclas.
home-help-today = Las tres partidas de hoy son iguales para todo el mundo. Termina al menos una cada día para alargar tu racha.
home-help-calendar = En el calendario están las partidas del último año. Si juegas una fuera de fecha, su día queda marcado, pero tu racha no cambia.
home-help-stars = Una partida del día vale tres estrellas si es impecable: resuelta a la primera, ganada dentro del par o con un final perfecto, y sin ayuda.
home-help-players = ¿Compartes este dispositivo? «Quién juega» da a cada uno sus partidas, sus estrellas y su racha.
home-help-storage = Los resultados y las partidas en curso se guardan en este navegador. En «Ajustes» puedes hacer una copia de seguridad.
home-help-tab = Pasar de un juego a otro
home-help-enter = Abrir un juego

## A day's result, alone and beside the other players'

home-results = Resultados
home-household = Los resultados de todos
home-household-played = Jugada
home-household-hidden = Los resultados de los demás aparecen cuando juegas esa misma partida.

## Where the player has got to, on each game's card

home-road = El camino a Perfecto: { $done } de { $count }
home-beaten = Has vencido a { $opponent }.
home-next-lesson = Siguiente lección
home-next-drills = Siguientes ejercicios
home-journey = { $place }: { $stars }
home-next-level = Nivel { $number }
home-course = Curso: { $done } de { $count } retos
home-course-done = Curso terminado.
home-pars =
    { $count ->
        [one] { $count } par logrado.
       *[other] { $count } pares logrados.
    }
home-next-in-course = Siguiente reto
home-next-par = A por el par

## The short record above "Your games"

home-record = Tu palmarés
home-record-graph = Tu puntuación pasó de { $first } a { $now }, con un máximo de { $highest }.
home-record-opponents = Rivales vencidos
home-record-beaten = { $opponent }: vencido
home-record-unbeaten = { $opponent }: aún no
home-record-stars = Estrellas Match-3
home-record-pars = Pares
home-record-streak = Mejor racha
