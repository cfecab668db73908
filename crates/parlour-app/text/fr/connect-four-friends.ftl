## Connect Four: inviting a friend

friend-play = Défier un ami
friend-play-summary = Par lien ou en direct
friend-help = Contre un ami, tu envoies un lien après chaque coup, ou une seule invitation si la partie est en direct. Pas d’indices ni d’analyse avant la fin.
friend-by-link-explanation = Tu as les rouges et tu commences. Après chaque coup, tu envoies un lien, et ton adversaire t’en renvoie un. Ou coche « En direct », et les coups voyagent tout seuls.
friend-live = En direct
friend-live-explanation = Tu envoies une seule invitation, puis les coups passent tout seuls, chiffrés, par ce serveur ntfy. Celui-ci voit l’adresse IP des deux joueurs.
friend-relay = Relais
friend-invite = Lancer la partie
friend-no-randomness = Ce navigateur ne peut pas tirer les nombres aléatoires nécessaires à une partie entre amis.
relay-not-an-address = Le relais doit être une adresse web, comme https://ntfy.sh.
relay-not-secure = L’adresse du relais doit commencer par https://, sauf pour localhost ou 127.0.0.1.
relay-has-path = Tape l’adresse du relais seule : { $address }. Parlour choisit le sujet.

## Connect Four: the list of friends' games

friend-games = Parties entre amis
friend-invitation = Invitation
friend-not-sent = Non envoyé
friend-may-have-moved = { $name } a peut-être joué
friend-waits-for-you = { $name } t’attend
friend-details =
    { $carrier ->
        [live] En direct
       *[link] Par lien
    }{ $game ->
        [1] { "" }
       *[other] { " " }· partie { $game }
    } · { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    }
friend-remove = Supprimer
friend-remove-game = Supprimer la partie : { $title }
friend-remove-question = Supprimer cette partie ?
friend-remove-warning = Elle ne disparaît que de cet appareil, et ton adversaire n’en saura rien. Rouvre son lien pour la retrouver.

## Connect Four: accepting a link

friend-invited-by = { $name } t’invite à jouer
friend-game-between = Une partie entre { $red } et { $black }
friend-join-by-link = Tu as les noirs. Ton nom figurera dans les liens que tu renverras.
friend-join-as-black = Tu as les noirs.
friend-join-which = Cet appareil ne connaît pas encore cette partie. Qui es-tu ? Sous un autre nom, tu peux la regarder.
friend-join-live = Cette partie est en direct. En la rejoignant, tu te connectes à { $relay }, qui voit ton adresse IP, mais ne peut lire ni les noms ni les coups.
friend-join = Rejoindre la partie
friend-i-am = Je suis { $name }
friend-which-seat = Quelle place est la tienne ?
friend-same-name = L’invitation est signée { $name }, et c’est aussi ton nom.
friend-seat-red = Les rouges : c’est moi qui invite
friend-seat-black = Les noirs : on m’invite
friend-was-that-you = C’était toi ?
friend-done-in-your-name = Voici ce qui a été fait en ton nom, mais pas sur cet appareil.
friend-act-moves =
    { $count ->
        [one] Un jeton dans la colonne { $columns }.
       *[other] Des jetons dans les colonnes { $columns }.
    }
friend-act-replaces = Cela remplace ton coup en { $columns }.
friend-act-resigned = Un abandon.
friend-acts-in-game = Partie { $game } : { $acts }
friend-if-so = Dans ce cas : { $status }
friend-that-was-me = Oui, c’était moi, sur un autre appareil
friend-leave-as-it-is = Non, ne rien changer
friend-watch-instead-question = Regarder la partie ?
friend-seat-taken = { $inviter } joue avec { $guest }, qui a accepté en premier. Tes coups ne comptent pas dans leur partie.
friend-watch-instead = Oui, regarder leur partie

## Connect Four: a friend's game

friend-unnamed = Ton adversaire
friend-your-turn = À toi de jouer
friend-turn = À { $name } de jouer
friend-unnamed-turn = À ton ami de jouer
friend-you-won = Tu as gagné
friend-won = { $name } a gagné
friend-draw = Match nul
friend-you-resigned = Tu as abandonné
friend-resigned = { $name } a abandonné
friend-both-resigned = Double abandon : match nul
friend-joined = { $name } a rejoint la partie.
friend-rematch-begun = La revanche a commencé. Partie précédente : { $result }.
friend-earlier-game = C’était la partie { $game }. La revanche a commencé.
friend-to-rematch = Voir la revanche
friend-previous-game = Partie précédente
friend-watching = Les deux places sont prises : tu regardes la partie.
friend-only-watching = Seuls les deux adversaires peuvent jouer.
friend-not-your-turn = Ce n’est pas encore ton tour.
friend-resign = Abandonner
friend-resign-question = Abandonner la partie ?
friend-resign-warning = Ton adversaire l’emporte. Tu pourras toujours prendre ta revanche.
friend-all-games = Parties

## Connect Four: sending

friend-link-to-send = Lien à envoyer
friend-send-link = Envoyer le lien
friend-send-first = Envoie ce lien à un ami, qui t’en renverra un autre.
friend-send = Envoie ce lien à { $name }.
friend-send-invitation = Envoie cette invitation à un ami. La suite se joue en direct.
friend-send-instead = Tu peux envoyer ceci à la place.
friend-send-code = Ton adversaire colle le code dans « Partager ».
friend-link-holds = Il contient l’identifiant de la partie, les coups et les deux noms.
friend-live-link-holds = Le lien contient l’identifiant et la clé de la partie, le relais, les coups et les deux noms.
friend-share-match = Cette partie, pour ton adversaire
relay-connecting = Connexion à { $relay }…
relay-connected = En direct via { $relay }.
relay-sending = Envoi…
relay-sent = Envoyé à { $relay }.
relay-not-sent = Non envoyé : { $cause }
relay-disconnected = Pas de connexion : { $cause }
relay-unreachable = { $relay } est injoignable. Nouvel essai en cours.
relay-busy = { $relay } a reçu trop de demandes. Nouvel essai plus tard.
relay-quota-spent = { $relay } n’accepte plus de messages de ton réseau aujourd’hui. Son quota du jour est épuisé.
relay-closed = { $relay } exige un compte.
relay-not-ntfy = { $relay } ne répond pas comme un serveur ntfy.
relay-refused = { $relay } a refusé, avec l’erreur { $status }.
relay-cannot-encrypt = les navigateurs ne chiffrent que sur les pages en HTTPS ou sur disque.

## Connect Four: friends' links

friend-link-old = Ce lien n’est plus à jour. Voici la dernière position.
friend-link-own = Ce lien est le tien : c’est à ton adversaire de l’ouvrir.
friend-link-cut-short = Il semble tronqué : le champ « { $field } » manque. Demande à ton adversaire de le renvoyer.
friend-link-damaged = Le champ « { $field } » est endommagé. Demande à ton adversaire de renvoyer le lien.
friend-link-changes-move = Ce lien a été refusé : il déplace le coup { $number } de la colonne { $was } à la colonne { $now }.
friend-link-changes-earlier-move = Ce lien a été refusé : dans la partie { $game }, il déplace le coup { $number } de la colonne { $was } à la colonne { $now }.
friend-link-after-resigning = Ce lien a été refusé : le coup { $number } vient de quelqu’un qui avait abandonné.
friend-link-worsens-result = Ce lien a été refusé : il change ton résultat dans la partie { $game }.
friend-link-other-guest = Ce lien a été refusé : il donne les noirs à { $other }, alors que { $guest } occupe cette place.
