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
journey-about = Supera niveles y crea paisajes
journey-stars-of = { $stars } de { $most } estrellas
journey-play-level = Jugar el nivel { $number }
journey-locked = Nivel { $number }, bloqueado
journey-map = Mapa
journey-previous-chapter = Capítulo anterior
journey-next-chapter = Siguiente capítulo
journey-improve = Más estrellas en el nivel { $number }
journey-hard = Nivel difícil
journey-endless-level = El camino sin fin
journey-endless-chapter = El camino sin fin, visita { $visit }
journey-making = Creando el nivel…
journey-next-thing =
    { $stars ->
        [one] Falta { $stars } estrella para { $thing }.
       *[other] Faltan { $stars } estrellas para { $thing }.
    }
journey-new-thing = ¡Tus estrellas han traído { $thing }!
journey-all-built = Aquí ya está todo construido.
journey-built-so-far = Ya tienes { $things }.
journey-place =
    { $number ->
        [1] La casita de un tallador de gemas entre colinas verdes, al amanecer.
        [2] Una cabaña junto a un lago helado, bajo picos nevados.
        [3] Un almacén al final de un muelle, al atardecer.
        [4] La puerta de un castillo en lo hondo de una caverna.
        [5] Una torre con reloj sobre los tejados, al anochecer.
       *[6] Un árbol gigante con una puerta, en un bosque con niebla.
    }
journey-thing =
    { $number ->
        [1] un cerezo
        [2] un carro de gemas
        [3] un jardín de cristales
        [4] un molino
        [5] un globo
        [6] un arcoíris
        [7] un muñeco de nieve
        [8] una familia de pingüinos
        [9] un abeto con luces
        [10] un iglú
        [11] un palacio de hielo
        [12] una aurora boreal
        [13] el mirador del gato
        [14] una barca de remos
        [15] una boya con campana
        [16] un velero
        [17] un faro
        [18] un castillo de fuegos artificiales
        [19] un brasero
        [20] un cofre del tesoro
        [21] una gruta de cristal
        [22] un dragón dormido
        [23] un fantasma simpático
        [24] un cielo de luciérnagas
        [25] un puesto de flores
        [26] una fuente
        [27] una farola
        [28] un carrusel
        [29] un dirigible
        [30] una fiesta de farolillos
        [31] una casita en una seta
        [32] un zorro dormilón
        [33] la rama del búho
        [34] un pozo de los deseos
        [35] un ciervo blanco
       *[36] una copa de flores doradas
    }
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
journey-at-most =
    { $swaps ->
        [one] { $swaps } cambio
       *[other] { $swaps } cambios o menos
    }
journey-continue = Continuar
journey-note-today = Hoy todo el mundo juega con las mismas gemas.
journey-note-hints = Pedir una pista o la solución marca el resultado del día como «con ayuda», aunque empieces de nuevo.
journey-note-helped = Ya tuviste ayuda en este nivel, así que una victoria constará como «con ayuda».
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
        [4] La pareja estalla en la casilla de destino.
        [5] Prueba un prisma con un rayo o una bomba.
        [11] Las explosiones también rompen el hielo.
        [21] Las explosiones también rompen cajas.
        [31] Una gema encadenada no se mueve hasta que la liberes.
        [41] Las llaves salen por la parte de abajo del tablero.
       *[51] Si un cambio no quita musgo, el musgo se extiende.
    }
journey-tip =
    { $level ->
        [1] Combina un rayo para despejar la línea a la que apunta.
        [2] Combina una bomba para despejar lo que la rodea.
        [3] Intercambia un prisma con una gema para eliminar ese color.
        [4] Intercambia dos especiales entre sí para un efecto mayor.
        [11] Combina gemas sobre el hielo para romperlo.
        [13] El hielo grueso necesita dos combinaciones.
        [21] Combina gemas junto a una caja para romperla.
        [22] Una caja reforzada aguanta dos o tres golpes.
        [31] Una gema encadenada no se mueve. Combínala para liberarla.
        [41] Despeja el camino bajo la llave, hasta abajo.
       *[51] Combina gemas junto al musgo, o se extenderá.
    }
journey-direction = Mueve { $from } a { $to }.
journey-stir = Un cambio posible: { $from } con { $to }.
journey-last-swaps =
    { $swaps ->
        [1] ¡Último cambio!
       *[other] Solo quedan { $swaps } cambios.
    }
journey-praise =
    { $rank ->
        [1] ¡Bien!
        [2] ¡Brillante!
        [3] ¡Deslumbrante!
       *[4] ¡Magnífico!
    }
journey-refused-chained = Una gema encadenada no se puede mover. Combínala para liberarla.
journey-refused-no-piece = Ahí no hay ninguna gema que intercambiar.
journey-start-again = Reiniciar
journey-skip = Omitir
journey-goals-met = ¡Lo lograste!
journey-swaps-left-over =
    { $swaps ->
        [one] Te sobra { $swaps } cambio
       *[other] Te sobran { $swaps } cambios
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
journey-chapter-complete = ¡Capítulo completado!
journey-farewell =
    { $place ->
        [1] La última gema está tallada. Sopla un viento frío del norte…
        [2] El hielo quedó atrás. Las gaviotas llaman desde el puerto…
        [3] La última caja está guardada. Debajo asoma una escalera…
        [4] No queda ni una cadena. Allá arriba suena una campana…
        [5] El viejo reloj vuelve a andar. Sus agujas señalan el bosque…
       *[6] El bosque está en paz. Un sendero vuelve a las colinas…
    }
journey-ending = Del taller al corazón del bosque, reuniste { $stars } de { $most } estrellas. Gracias por jugar. El camino sigue, con niveles nuevos.
journey-keep-going = Seguir el camino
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

journey-show-me = Solución
journey-showing = Mira una forma de ganar con estas gemas.
journey-stop-showing = Parar
journey-your-turn = Te toca
journey-proofs-missing = No se pudo cargar la solución. Comprueba que la carpeta de Parlour esté completa o que tengas conexión.

## The journey: help, saves and links

journey-help-goals = No hay reloj. Cumple los objetivos de cada nivel antes de agotar los cambios: cuantos menos uses, más estrellas. Siempre se puede ganar.
journey-help-specials = Cuatro en línea crean un rayo; una L o una T, una bomba; y cinco, un prisma. Intercambia dos gemas especiales entre sí para un efecto mayor.
journey-help-obstacles = Combina gemas sobre el hielo y junto a las cajas o el musgo. Las encadenadas se liberan al combinarlas. Lleva las llaves hasta abajo.
journey-help-stars = Cada cinco estrellas aparece algo nuevo en el paisaje del capítulo. Tras el nivel 60 hay más niveles, iguales para todos.
journey-help-status = En la aventura, oír los objetivos y los cambios que quedan
journey-error-not-a-cell = No existe la casilla «{ $text }»: van de a1 a i9.
journey-error-not-a-level = El nivel debe ser un número del 1 al { $last } o una fecha del tipo 2001-03-04, no «{ $text }».
journey-error-no-level = No indica ni un nivel ni un tablero.
journey-error-no-piece = En una de las casillas no hay nada que intercambiar.
journey-error-chained = Una gema encadenada no se puede mover.
