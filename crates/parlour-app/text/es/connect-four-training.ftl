## Connect Four: puzzles

c4-training = Retos y lecciones
c4-training-about = El reto de hoy y el camino a Perfecto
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
c4-pick-length = O elige tú el reto (no puntúa)
c4-win-prompt = Solo hay una primera jugada válida.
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
c4-solved-first-try = A la primera. ¡Bien jugado!
c4-solved-in-the-end = Lo conseguiste.
c4-mistake-mended = Este reto ya no volverá.
c4-mistake-returns = Este reto volverá en unos días.

## Connect Four: lessons

c4-lessons-unavailable = No se pudieron cargar las lecciones. Su archivo, en la carpeta «assets», falta o está dañado.
c4-no-such-lesson = No hay ninguna lección con ese nombre.
c4-share-lesson = Esta lección
c4-lesson-is-done = Hecho
c4-lesson-is-next = Siguiente
c4-lesson-progress = Pasos completados
c4-next-step = Continuar
c4-finish = Terminar
c4-lesson-words =
    { $key ->
        [lesson-block] Bloquea tres en línea
        [lesson-block-show] Las negras alinean tres. Las rojas ocupan la cuarta casilla justo a tiempo.
        [lesson-block-column] Las negras tienen tres en una columna. No dejes que pongan la cuarta.
        [lesson-block-column-done] Eso es. Antes de cada jugada, mira si hay tres en línea.
        [lesson-block-gap] Tres fichas con un hueco en medio son igual de peligrosas. ¿Dónde tienes que jugar?
        [lesson-block-gap-done] Bien visto. Hueco tapado.
        [lesson-block-diagonal] Las negras están a punto de ganar, y esta vez no se ilumina nada. ¿Ves dónde?
        [lesson-block-diagonal-done] ¡Buen ojo! Las diagonales son las que más se escapan.
        [lesson-under] Mira lo que queda encima
        [lesson-under-show] Las negras necesitan E2, pero no llegan. Las rojas juegan debajo, y las negras ganan encima.
        [lesson-under-avoid] Las negras ganarían en C2, pero aún no llegan. Juega de modo que sigan sin llegar.
        [lesson-under-avoid-done] Exacto. Una casilla como C2 es una amenaza, y poner una ficha debajo sería un regalo.
        [lesson-under-punish] Cambiamos los colores: ahora la amenaza es tuya, y las negras jugaron debajo. Aprovecha el regalo.
        [lesson-under-punish-done] Cuatro en línea, cortesía de las negras.
        [lesson-double] La doble amenaza
        [lesson-double-show] Las rojas alinean tres con los extremos libres. Es una doble amenaza: solo se puede tapar uno.
        [lesson-double-row] Tienes dos en línea y espacio a ambos lados. Amenaza con ganar en dos lugares a la vez.
        [lesson-double-row-done] Genial. Las negras solo pueden bloquear un extremo.
        [lesson-double-cross] Una ficha puede servir para dos líneas. Busca la casilla donde se cruzan las tuyas.
        [lesson-double-cross-done] Columna y diagonal a la vez. Las negras tienen que elegir.
        [lesson-double-finish] Las negras bloquearon la columna. Completa la otra línea.
        [lesson-double-finish-done] Así se gana con una doble amenaza.
        [lesson-prevent] Anticípate
        [lesson-prevent-show] Las rojas ignoran dos fichas negras en línea. Una jugada después hay doble amenaza, y ya es tarde.
        [lesson-prevent-row] Las negras tienen dos en línea con los extremos libres. Actúa ya, antes de que sean tres.
        [lesson-prevent-row-done] Justo a tiempo. Con un extremo cerrado, siempre podrás bloquear el otro.
        [lesson-prevent-cross] Es el tablero de la lección anterior, con los colores cambiados. Las negras quieren D3 y dos amenazas: arruina su plan.
        [lesson-prevent-cross-done] Bien. Si ocupas el cruce o cortas una de las líneas, adiós a la doble amenaza.
        [lesson-centre] Ocupa el centro
        [lesson-centre-show] Las rojas construyen desde el borde. Una sola ficha negra en el centro estropea toda la fila.
        [lesson-centre-first] Empiezas tú, y solo una columna gana ante un juego perfecto. ¿Cuál tiene más espacio alrededor?
        [lesson-centre-first-done] ¡Sí! Toda línea de cuatro horizontal o diagonal pasa por la columna central.
        [lesson-centre-again] Las negras también quieren el centro. ¿Y ahora?
        [lesson-centre-again-done] Otra vez el centro. Incluso en la columna de al lado habrías perdido.
        [lesson-stacked] Apila dos amenazas
        [lesson-stacked-show] Las rojas amenazan E3 y E4, una sobre otra. Las negras bloquean la de abajo, y las rojas ganan encima.
        [lesson-stacked-make] Hay una jugada que amenaza las dos casillas iluminadas, una encima de la otra. Encuéntrala.
        [lesson-stacked-make-done] Ahora las negras tienen que bloquear la de abajo.
        [lesson-stacked-finish] Y ese bloqueo te sirve de escalón.
        [lesson-stacked-finish-done] Las amenazas apiladas no dejan escapatoria.
        [lesson-stacked-add] Ya amenazas C3. Crea otra amenaza justo debajo.
        [lesson-stacked-add-done] C2 y C3 ya son tuyas.
        [lesson-stacked-fill] No hace falta esperar. Empieza a llenar esa columna.
        [lesson-stacked-fill-done] Las negras tienen que bloquear C2, y entonces tú ganas en C3.
        [lesson-forcing] Lleva la iniciativa
        [lesson-forcing-show] Las rojas amenazan C4 y las negras deben bloquear. Luego llega una doble amenaza en E4 y F3.
        [lesson-forcing-start] Cuando amenazas con conectar cuatro, decides tú dónde juegan las negras. Oblígalas a jugar en C2.
        [lesson-forcing-start-done] Las negras no tienen opción.
        [lesson-forcing-use] El bloqueo de las negras deja otra casilla a tu alcance. Aprovéchala.
        [lesson-forcing-use-done] Doble amenaza, y las negras no pudieron elegir ni una vez.
        [lesson-forcing-finish] Un extremo está bloqueado. Juega en el otro.
        [lesson-forcing-finish-done] Tres jugadas, planeadas desde la primera.
        [lesson-odd] Amenazas impares
        [lesson-odd-show] Las rojas empezaron y amenazan B3, en fila impar. Las columnas se llenan de dos en dos hasta que las negras juegan debajo.
        [lesson-odd-make] Empezaste tú, así que suelen tocarte las filas impares. Crea una amenaza en la fila 3.
        [lesson-odd-make-done] D3 puede esperar. Cuando se llene el tablero, las negras se quedarán sin jugadas seguras.
        [lesson-odd-keep] En este final, tu amenaza está en A3. No la eches a perder.
        [lesson-odd-keep-done] ¡Así, con paciencia! Si hubieras jugado debajo, las negras la habrían bloqueado.
        [lesson-odd-wait] Sigue esperando.
        [lesson-odd-wait-done] A las negras solo les queda una columna.
        [lesson-odd-finish] Las negras tuvieron que jugar debajo de tu amenaza. Remata la partida.
        [lesson-odd-finish-done] Esa es la fuerza de una amenaza impar.
        [lesson-even] Amenazas pares
        [lesson-even-show] Las rojas juegan segundas y amenazan A4, en fila par. Las columnas se llenan de dos en dos hasta que las negras juegan debajo.
        [lesson-even-make] Empezaron las negras, así que suelen tocarte las filas pares. Crea una amenaza en la fila 4.
        [lesson-even-make-done] C4 es justo lo que necesita el segundo jugador.
        [lesson-even-dead] La amenaza negra en B3 está anulada, porque la tuya en B2 llega antes. No dejes escapar la victoria.
        [lesson-even-dead-done] Bien pensado. Deja que las negras abran esa columna.
        [lesson-follow] Sigue al rival
        [lesson-follow-show] Las rojas responden sobre cada ficha negra. Así se llevan todas las casillas pares, y la última gana.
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
