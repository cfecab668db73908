## Who is playing

players-title = Quién juega
players-button = Quién juega: { $name }
players-explanation = Cada jugador tiene sus partidas, sus estrellas y su racha. Los top 10 son de todos.
player-is-playing = Jugando ahora
player-unnamed = Aún sin nombre
player-namesake = { $name } ({ $number })
player-add = Añadir un jugador
player-add-confirm = Añadir
player-edit = Editar a { $name }
player-edit-title = Nombre e imagen
player-name = Nombre
player-picture = Imagen
player-picture-name =
    { $number ->
        [0] Zorro
        [1] Búho
        [2] Gato
        [3] Rana
        [4] Oso
        [5] Conejo
        [6] Panda
        [7] Cerdo
        [8] Perro
       *[9] Pingüino
    }
player-name-taken = Ya hay otro jugador con ese nombre.
player-now-playing = Ahora juega { $name }.
player-keeps-page = Aquí sigue jugando { $name }.
player-switch-to = Cambiar a { $name }
player-switch-not-kept = No se puede cambiar de jugador porque el almacenamiento del navegador está lleno o bloqueado.

## Removing a player

player-remove = Borrar este jugador
player-remove-question = ¿Borrar a { $name }?
player-removal-counted = Vas a borrar { $holdings }.
player-removal-warning = Perderá para siempre su camino, su puntuación, sus retos y su racha, salvo que exportes antes una copia. Seguirá en los top 10.
player-remove-confirm = Borrar
player-removed = Se borró a { $name }.
holdings-games =
    { $count ->
        [one] { $count } partida
       *[other] { $count } partidas
    }
holdings-stars =
    { $count ->
        [one] { $count } estrella
       *[other] { $count } estrellas
    }
holdings-day-results =
    { $count ->
        [one] { $count } resultado diario
       *[other] { $count } resultados diarios
    }

## Whose a backup is, and what it brought

import-same-person = ¿Es la misma persona?
import-stranger = Este jugador de la copia no figura en el dispositivo. Si unes a dos jugadores, ya no podrás separarlos.
import-stranger-played =
    { $games ->
        [one] { $games } partida, el { $date }
       *[other] { $games } partidas, la última el { $date }
    }
import-stranger-without-games = Sin partidas guardadas
import-same-as = Sí, es { $name }
import-someone-else = No, es un jugador nuevo
import-called-off = La copia no se importó. Todo sigue como estaba.
import-arrivals = Datos importados
import-new-player = Jugador nuevo
import-other-progress = Progreso actualizado
import-no-news = Sin partidas ni progreso nuevos

## Moving to another device

move-title = Pasar a otro dispositivo
move-explanation = Una sola copia incluye a todos los jugadores, con sus partidas y su progreso. Aquí no se borra nada.
move-step-send = Envía la copia al otro dispositivo, por correo o en un mensaje.
move-step-open-site = Allí, guarda el archivo y abre { $address }
move-step-open-folder = Allí, guarda el archivo y abre Parlour.
move-step-import = En «Ajustes», pulsa «Importar copia» y elige el archivo.
move-send = Enviar copia
move-sent = Copia compartida.
move-cancelled = La copia no se envió.

## Installing, in a browser that deletes a site's data

install-offer = Si no instalas Parlour, Safari borra tu progreso tras una semana sin entrar.
install-show-how = Instalar…
install-title = Instalar Parlour
install-explanation = Safari nunca borra los datos de una app instalada. La app empieza vacía, así que llévate una copia.
install-step-save = Guarda una copia en tus archivos.
install-step-add = En el menú Compartir del navegador, elige «Añadir a pantalla de inicio» o, en un Mac, «Añadir al Dock».
install-step-import = Abre la app. En «Ajustes», pulsa «Importar copia» y elige el archivo.
install-save = Guardar copia
install-bring-along = ¿Jugabas en el navegador? Importa tu copia para recuperarlo todo.
