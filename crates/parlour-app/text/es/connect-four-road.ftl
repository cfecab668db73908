c4-road-title = El camino a Perfecto
c4-road-stages = Etapas
c4-stage-name =
    { $number ->
        [1] 1. Primeros pasos
        [2] 2. Dos a la vez
        [3] 3. Trampas
        [4] 4. Pares e impares
       *[5] 5. La cima
    }
c4-stage-complete = ¡Etapa { $number } completada!
c4-road-steps-done = Pasos completados: { $done } de { $count }
c4-road-next-step = Siguiente paso
c4-road-next = Siguiente: { $step }
c4-road-finished = Has recorrido todo el camino.
c4-road-lesson = Lección
c4-road-lesson-left = Lección: vas por el paso { $step }
c4-road-drills = Ejercicios: { $done } de { $count } a la primera
c4-road-perfect-course = Aprende a vencer a Perfecto
c4-road-beat = Vence a { $opponent }
c4-you-are-red = Llevas las rojas
c4-lesson-watch = Ejemplo: { $lesson }
c4-lesson-my-turn = Me toca
c4-lesson-show-again = Ejemplo
c4-lesson-complete = ¡Lección completada!
c4-drills-complete = ¡Serie completada!
c4-drills-progress = A la primera
c4-next-drill = Siguiente ejercicio
c4-drill-to-attack = Atacar
c4-drill-to-defend = Defender
c4-share-drill = Este ejercicio
c4-stored-drill = Ejercicio: { $name }
c4-preparing = Preparando el tablero…
c4-drills-unavailable = Los ejercicios necesitan el motor, que no pudo iniciarse aquí.
c4-drills-name =
    { $drill ->
        [four] Encuentra la cuarta
        [under] La casilla de arriba
        [double] Dobles amenazas
        [stacked] Amenazas apiladas
        [forcing] Forzar al rival
        [odd] Filas impares
       *[even] Filas pares
    }
c4-drill-attack =
    { $drill ->
        [four] Puedes conectar cuatro. ¿Dónde?
        [under] Las negras jugaron debajo de tu amenaza. Gana la partida.
        [double] Amenaza con ganar en dos lugares a la vez.
        [stacked] Obliga a las negras a bloquear justo debajo de otra amenaza tuya.
        [forcing] Fuerza un bloqueo que te prepare dos amenazas.
        [odd] Empezaste tú. Crea una amenaza impar: las negras tendrán que jugar debajo.
       *[even] Empezaron las negras. Crea una amenaza par: tendrán que jugar debajo.
    }
c4-drill-defence =
    { $drill ->
        [four] Las negras van a conectar cuatro. Impídelo.
        [under] Algunas columnas darían la victoria a las negras. Elige una segura.
        [double] Las negras preparan una doble amenaza. Evítala.
        [stacked] Las negras preparan amenazas apiladas. Evítalas.
        [forcing] Las negras quieren forzar un bloqueo y crear luego dos amenazas. Arruina su plan.
        [odd] Las negras empezaron y buscan una amenaza impar. No dejes que ganen así.
       *[even] Las negras juegan segundas y buscan una amenaza par. No dejes que ganen así.
    }
c4-drill-won =
    { $drill ->
        [four] ¡Cuatro en línea en { $cells }!
        [under] La ficha negra te sirvió de escalón hasta { $cells }.
        [double] Amenazas en { $cells }. Las negras solo pueden bloquear una.
        [stacked] Amenazas en { $cells }. Al bloquear la de abajo, se abre la de arriba.
        [forcing] Las negras tienen que bloquear. Después amenazas en { $cells }.
        [odd] Tu amenaza impar es { $cells }. Las columnas se llenan de dos en dos hasta que las negras juegan debajo.
       *[even] Tu amenaza par es { $cells }. Las columnas se llenan de dos en dos hasta que las negras juegan debajo.
    }
c4-drill-held =
    { $drill ->
        [four] Bloqueado. Las negras necesitaban { $cells }.
        [under] A salvo. Las negras siguen sin llegar a { $cells }.
       *[double] Bien visto. Las negras esperaban ganar con { $cells }.
    }
c4-drill-allowed =
    { $drill ->
        [four] { $cells } queda libre, y las negras conectan cuatro ahí.
        [under] Las negras juegan sobre tu ficha y conectan cuatro en { $cells }.
        [double] Las negras crean una doble amenaza en { $cells }. Solo puedes bloquear una.
        [stacked] Las negras apilan amenazas en { $cells }. Al bloquear la de abajo, se abre la de arriba.
        [forcing] Las negras te obligan a bloquear y luego amenazan { $cells }.
        [odd] Las negras logran una amenaza impar en { $cells }. Las columnas se llenan de dos en dos hasta que juegas debajo.
       *[even] Las negras logran una amenaza par en { $cells }. Las columnas se llenan de dos en dos hasta que juegas debajo.
    }
c4-missed-four = La columna { $column } no conecta cuatro, pero otra lo habría hecho. Busca tres fichas tuyas en línea.
c4-wasted-threat = Así las negras bloquean tu amenaza en { $cell }. Déjales la casilla de debajo.
c4-advice =
    { $key ->
        [double] La columna { $column } no amenaza en dos lugares. Busca una casilla que lo haga.
        [centre] La columna { $column } deja las mejores casillas a las negras. Por el centro pasan más líneas.
        [stacked] La columna { $column } es demasiado lenta. Usa dos amenazas, una justo encima de la otra.
        [forcing] La columna { $column } pierde la iniciativa. Encadena amenazas hasta tener dos a la vez.
        [odd] La columna { $column } deja escapar la victoria. Necesitas una amenaza duradera en la fila 3 o 5.
        [even] La columna { $column } deja escapar la victoria. Necesitas una amenaza duradera en la fila 2, 4 o 6.
       *[follow] La columna { $column } regala una casilla par a las negras. Responde sobre su última ficha.
    }
