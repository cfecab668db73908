## Match-3's puzzles: the list

gems-title = Retos
gems-about = Vacía el tablero, con entrenador
gems-lead = No caen gemas nuevas y no hay reloj. Elimínalas todas.
gems-tally = Resueltos: { $cleared }. Estrellas: { $stars }.
gems-headway = Retos: { $done } de { $count }
gems-play = Jugar el reto { $number }
gems-has-tick = resuelto
gems-has-star = resuelto, con estrella
gems-missing = Los retos numerados faltan o están dañados. Deberían estar en la carpeta «assets» de Parlour.
gems-group =
    { $group ->
        [1] Tres en línea
        [2] El orden importa
        [3] Deja que caigan
        [4] Un cambio, dos líneas
        [5] Guarda una gema
       *[6] Conserva el puente
    }
gems-idea =
    { $group ->
        [1] Elimina todas las gemas. No caen más.
        [2] Un buen cambio puede llegar antes de tiempo.
        [3] Algunas gemas solo se juntan al caer.
        [4] Aprovecha las dos gemas de un cambio.
        [5] Tras una línea larga pueden faltar gemas.
       *[6] Ninguna gema cruza una columna vacía.
    }
gems-endless = Sin fin
gems-endless-about = Un reto nuevo cada vez, siempre con solución.
gems-grade =
    { $grade ->
        [1] Fácil
        [2] Intermedio
       *[3] Difícil
    }
gems-grade-about =
    { $grade ->
        [1] 3 o 4 cambios
        [2] 5 o 6 cambios
       *[3] 7 u 8 cambios
    }

## Match-3's puzzles: the board

gems-numbered = { $number }. { $name }
gems-stored = Reto { $number }
gems-made =
    { $grade ->
        [1] Reto fácil
        [2] Reto intermedio
       *[3] Reto difícil
    }
gems-linked = Reto
gems-par = Par
gems-par-is = El par es de { $swaps }.
gems-restart = Reiniciar
gems-share = Este reto
gems-left =
    { $gems ->
        [one] Queda { $gems } gema.
       *[other] Quedan { $gems } gemas.
    }
gems-swapped = Intercambiaste { $from } con { $to }: { $cleared } gemas eliminadas.
gems-refused-gap = Una gema no se puede mover a un hueco.
gems-back-before = Volviste a la posición anterior al cambio { $number }.
gems-too-few = Quedan muy pocas gemas de color { $colours } para combinarlas.
gems-cut-off = Una columna vacía aisló gemas de color { $colours }.
gems-stranded = aislada
gems-stranded-at = Aisladas: { $places }.
gems-standing-helped = Con ayuda: sin estrella
gems-standing-shown = Jugó el entrenador

## Match-3's puzzles: the coach

gems-coach-clearable = Tiene solución
gems-coach-over-par = Se puede, pero sobre par
gems-coach-swaps =
    { $swaps ->
        [one] Hace falta { $swaps } cambio más.
       *[other] Hacen falta { $swaps } cambios más.
    }
gems-coach-lost = Ya no se puede
gems-coach-go-back = Desde aquí no tiene solución.
gems-coach-impossible = Sin salida
gems-cannot-be-cleared = Este tablero no se puede vaciar.
gems-swap-lost-it = Tras ese cambio ya no se puede vaciar el tablero.
gems-swap-was-slow = Había un camino más corto.
gems-hint = Pista: intercambia { $from } con { $to }.
gems-hint-shown = Intercambia las dos gemas marcadas.

## Match-3's puzzles: results

gems-cleared = ¡Resuelto!
gems-cleared-in-par = ¡Resuelto al par!
gems-all-cleared = ¡Los sesenta, resueltos!
gems-shown = Así se hace
gems-stuck = No hay jugadas posibles
gems-cleared-in =
    { $swaps ->
        [one] Hizo falta { $swaps } cambio.
       *[other] Hicieron falta { $swaps } cambios.
    }
gems-star-earned = Te llevas una estrella.
gems-star-wants = Para la estrella, resuélvelo en { $swaps } sin ayuda.
gems-your-turn = Ahora te toca a ti.
gems-more-without-end = Hay más en «Sin fin».
gems-next = Siguiente reto
gems-another = Otro reto
gems-more = Más retos

## Match-3's puzzles: help

gems-help = En los retos no caen gemas nuevas y hay que eliminarlas todas. El par es el mínimo de cambios necesario. Si resuelves el reto, ganas una marca; si logras el par sin deshacer ni pedir pistas, una estrella. La opinión del entrenador no penaliza, y puedes desactivarla en «Ajustes».
gems-key-undo = Deshacer, en un reto (Cmd+Z en Mac)

## Match-3's puzzles: links, after “That link could not be opened.”

gems-fault-no-gems = El reto no tiene gemas.
gems-fault-too-large = El reto es demasiado grande: el máximo es de 8 filas y 8 columnas.
gems-fault-too-many = El reto tiene { $gems } gemas, pero el máximo es de { $limit }.
gems-fault-uneven-row = La fila { $row } no mide lo mismo que la fila 1.
gems-fault-floating = La gema de { $place } flota sobre un hueco.
gems-fault-not-a-swap = «{ $text }» no es un cambio del tipo a1-b1.
gems-no-gem = No hay ninguna gema en { $place }.

## Match-3's puzzles: what each numbered one shows

gems-name =
    { $number ->
        [1] Cinta
        [2] Guijarro
        [3] Sombrero
        [4] Bota
        [5] Paquete
        [6] Hogaza
        [7] Sillón
        [8] Cuenco
        [9] Casita
        [10] Lazo
        [11] Tobogán
        [12] Taza
        [13] Vela
        [14] Carpa
        [15] Pato
        [16] Bandera
        [17] Podio
        [18] Locomotora
        [19] Verja
        [20] Camello
        [21] Chimenea
        [22] Botella
        [23] Cascada
        [24] Abeto
        [25] Faro
        [26] Cohete
        [27] Cactus
        [28] Volcán
        [29] Reloj de arena
        [30] Jirafa
        [31] Gemelos
        [32] Búho
        [33] Gato
        [34] Mariposa
        [35] Corazón
        [36] Velero
        [37] Día y noche
        [38] Cangrejo
        [39] Rombo
        [40] Molinillo
        [41] Hucha
        [42] Tarta
        [43] Flor
        [44] Caracol
        [45] Corona
        [46] Ballena
        [47] Sonrisa
        [48] Pirámide
        [49] Fuente
        [50] Tesoro
        [51] Dos torres
        [52] Valle
        [53] Drakkar
        [54] Puente levadizo
        [55] Olas
        [56] Murciélago
        [57] Catedral
        [58] Palacio
        [59] Templo
       *[60] Castillo
    }
