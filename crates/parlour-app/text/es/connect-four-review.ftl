## Connect Four: the review

c4-graph = Gráfico de quién iba ganando tras cada jugada: las rojas por encima de la línea, las negras por debajo
c4-move-slider = Jugada
c4-move-of = { $shown } de { $moves }
c4-first-position = Posición inicial
c4-previous-move = Jugada anterior
c4-next-move = Jugada siguiente
c4-last-position = Posición final
c4-try-again = Jugar desde aquí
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
    { $colour ->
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
        [slip] fue un descuido
        [missed] pasó por alto una victoria
       *[quick] adelantó el final
    }
c4-decision =
    La jugada { $number } { $reason ->
        [odd] creó la amenaza ganadora
        [even] creó la amenaza ganadora
       *[other] ganó la partida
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
c4-slip-missed =
    { $reason ->
        [four] Las fichas iluminadas ya permitían conectar cuatro.
        [double] Las fichas iluminadas permitían una doble amenaza.
        [stacked] Las fichas iluminadas permitían dos amenazas, una sobre otra.
        [forcing] Las fichas iluminadas permitían ganar con una amenaza tras otra.
       *[other] Las fichas iluminadas permitían dejar al rival sin jugada segura.
    }
c4-look-for-defence =
    { $reason ->
        [four] Busca la jugada que impide a { $opponent } conectar cuatro.
        [under] Busca una jugada que no deje a { $opponent } ganar justo encima.
        [double] Busca una jugada que no dé a { $opponent } una doble amenaza.
        [stacked] Busca una jugada que impida a { $opponent } ganar con amenazas apiladas.
        [forcing] Busca una jugada que corte la serie de amenazas de { $opponent }.
       *[other] Busca una jugada que no agote tan pronto las casillas seguras.
    }
c4-better-wins =
    La columna { $column } { $reason ->
        [four] conecta cuatro.
        [double] gana con una doble amenaza: una ficha no bloquea las dos casillas.
        [stacked] gana con amenazas apiladas: bloquear la de abajo abre la de arriba.
        [forcing] gana con una amenaza tras otra, hasta que una no se puede bloquear.
       *[other] gana, porque el rival pronto tendrá que jugar bajo una amenaza.
    }
c4-better-holds =
    La columna { $column } { $reason ->
        [four] bloquea la línea.
        [under] evita jugar bajo la amenaza.
        [double] frena la doble amenaza antes de que aparezca.
        [stacked] impide que las amenazas apiladas ganen ahora.
        [forcing] corta la serie de amenazas antes de que empiece.
       *[other] deja en reserva una jugada segura.
    }
c4-slip-under = Así, { $opponent } puede ganar justo encima, en { $cell }.
c4-better-gives-no-step = Con la columna { $column }, { $opponent } no llega a { $cell }, la casilla que necesita.
c4-better-gains-time = La columna { $column } amenaza con ganar, así que { $opponent } tiene que bloquear antes.
c4-look-for-win = Busca la jugada que fuerza la victoria.
c4-better-keeps-result = La columna { $column } no regala nada.
c4-four-was-open = La cuarta casilla había quedado libre.
c4-guess-again = Probar otra
c4-better-move = Mejor jugada
c4-practise-this = Practicar
c4-deeper = A fondo
c4-wrong-guess =
    { $fault ->
        [same] La columna { $column } es la jugada que se hizo.
        [no-better] La columna { $column } no es mejor.
        [draws] La columna { $column } solo empata, y se puede ganar.
       *[loses] La columna { $column } pierde.
    }
c4-show-answer = Solución
c4-show-why = Ver por qué
c4-play-on = Ver el final
c4-best-line = Mejor variante
c4-no-line = No es posible calcular la mejor variante.
c4-line-without-reason = Así sigue la partida con juego perfecto.
c4-pattern-is-coming = Así queda tras { $moves } jugadas perfectas.
c4-moves-later =
    { $moves ->
        [one] Una jugada después: { $pattern }
       *[other] { $moves } jugadas después: { $pattern }
    }
c4-pattern =
    { $reason ->
        [four] { $owner } puede conectar cuatro en { $cells }.
        [under] { $opponent } jugó justo debajo de la amenaza de { $owner } en { $cells }.
        [wasted] { $owner } jugó debajo de su propia amenaza en { $cells }, y ahora { $opponent } puede bloquearla.
        [double]
            { $count ->
                [2] { $owner } tiene una doble amenaza en { $cells }, y una sola ficha no puede bloquear las dos.
               *[other] { $owner } tiene amenazas en { $cells }, y una sola ficha no puede bloquearlas todas.
            }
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
c4-odd-threat = Amenaza impar
c4-even-threat = Amenaza par
c4-dead-threat = Amenaza anulada
