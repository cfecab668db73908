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
relay-has-path = Escribe solo la dirección del servidor: { $address }. Parlour elige el tema.

## Connect Four: the list of friends' games

friend-games = Partidas con amigos
friend-invitation = Invitación
friend-not-sent = Sin enviar
friend-may-have-moved = Quizá { $name } ya jugó
friend-waits-for-you = { $name } te espera
friend-details =
    { $carrier ->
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
friend-join-as-black = Llevas las negras.
friend-join-which = Es la primera vez que esta partida se abre en este dispositivo. ¿Cuál de los dos eres? Con otro nombre, solo podrás mirar.
friend-join-live = Esta partida es en vivo. Al unirte te conectas a { $relay }, que ve tu dirección IP, pero no puede leer los nombres ni las jugadas.
friend-join = Unirme a la partida
friend-i-am = Soy { $name }
friend-which-seat = ¿Qué color llevas?
friend-same-name = Esta invitación es de { $name }, que también es tu nombre.
friend-seat-red = Rojas: la invitación es mía
friend-seat-black = Negras: me invitaron
friend-was-that-you = ¿Fuiste tú?
friend-done-in-your-name = Esto se hizo en tu nombre, pero no en este dispositivo.
friend-act-moves =
    { $count ->
        [one] Una ficha en la columna { $columns }.
       *[other] Fichas en las columnas { $columns }.
    }
friend-act-replaces = Eso sustituye tu jugada en { $columns }.
friend-act-resigned = Una rendición.
friend-acts-in-game = Partida { $game }: { $acts }
friend-if-so = Quedaría así: { $status }
friend-that-was-me = Sí, fui yo en otro dispositivo
friend-leave-as-it-is = No, dejarlo así
friend-watch-instead-question = ¿Prefieres mirar?
friend-seat-taken = { $inviter } juega con { $guest }, que aceptó primero. Tus jugadas no forman parte de su partida.
friend-watch-instead = Sí, mirar su partida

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
friend-earlier-game = Esta fue la partida { $game }. Ya empezó la revancha.
friend-to-rematch = Ir a la revancha
friend-previous-game = Partida anterior
friend-watching = Ya hay dos jugadores, así que solo puedes mirar.
friend-only-watching = Solo los dos jugadores pueden poner fichas.
friend-not-your-turn = Todavía no te toca.
friend-resign = Rendirme
friend-resign-question = ¿Quieres rendirte?
friend-resign-warning = Ganará tu rival, pero siempre queda la revancha.
friend-all-games = Partidas

## Connect Four: sending

friend-link-to-send = Enlace para enviar
friend-send-link = Enviar enlace
friend-send-first = Envíaselo a un amigo, que te responderá con otro enlace.
friend-send = Envíaselo a { $name }.
friend-send-invitation = Envía esta invitación a un amigo. Lo demás es en vivo.
friend-send-instead = También puedes enviar esto.
friend-send-code = Tu rival pega el código en «Compartir».
friend-link-holds = Contiene el identificador de la partida, las jugadas y los dos nombres.
friend-live-link-holds = Contiene el identificador y la clave de la partida, el servidor, las jugadas y los dos nombres.
friend-share-match = Esta partida, para tu rival
relay-connecting = Conectando con { $relay }…
relay-connected = En vivo a través de { $relay }.
relay-sending = Enviando…
relay-sent = Enviado a { $relay }.
relay-not-sent = Sin enviar: { $cause }
relay-disconnected = Sin conexión: { $cause }
relay-unreachable = { $relay } no responde. Reintentando.
relay-busy = { $relay } recibió demasiadas solicitudes. Se reintentará más tarde.
relay-quota-spent = { $relay } no acepta hoy más mensajes de tu red. Se agotó su límite diario.
relay-closed = { $relay } no admite usuarios sin cuenta.
relay-not-ntfy = { $relay } no responde como un servidor ntfy.
relay-refused = { $relay } lo rechazó, con el error { $status }.
relay-cannot-encrypt = los navegadores solo cifran en páginas HTTPS o guardadas en el disco.

## Connect Four: friends' links

friend-link-old = Ese enlace es antiguo. Esta es la posición más reciente.
friend-link-own = Ese es tu propio enlace. Tiene que abrirlo tu rival.
friend-link-cut-short = Parece incompleto: le falta «{ $field }». Pide que te lo envíen de nuevo.
friend-link-damaged = El campo «{ $field }» está dañado. Pide que te envíen el enlace de nuevo.
friend-link-changes-move = Enlace rechazado: cambia la jugada { $number } de la columna { $was } a la { $now }.
friend-link-changes-earlier-move = Enlace rechazado: cambia la jugada { $number } de la partida { $game } de la columna { $was } a la { $now }.
friend-link-after-resigning = Enlace rechazado: la jugada { $number } es de alguien que ya se había rendido.
friend-link-worsens-result = Enlace rechazado: cambia tu resultado en la partida { $game }.
friend-link-other-guest = Enlace rechazado: en él { $other } lleva las negras, pero las lleva { $guest }.
