## Connect Four: inviting a friend

friend-play = Gegen Freunde
friend-play-summary = Per Link oder live
friend-help = Spielst du gegen Freunde, schickst du nach jedem Zug einen Link, bei einer Live-Partie nur eine Einladung. Tipps und Analyse sind bis zum Ende gesperrt.
friend-by-link-explanation = Du spielst Rot und fängst an. Nach jedem Zug schickst du einen Link und bekommst einen zurück. Oder wähle „Live“, dann kommen die Züge von selbst an.
friend-live = Live
friend-live-explanation = Du schickst eine Einladung, danach laufen die Züge automatisch und verschlüsselt über diesen ntfy-Server. Er sieht eure beiden IP-Adressen.
friend-relay = Server
friend-invite = Partie starten
friend-no-randomness = Dieser Browser kann die Zufallszahlen nicht erzeugen, die eine Partie gegen Freunde braucht.
relay-not-an-address = Gib für den Server eine Webadresse an, etwa https://ntfy.sh.
relay-not-secure = Die Adresse des Servers muss mit https:// beginnen, außer bei localhost oder 127.0.0.1.
relay-has-path = Gib nur die Adresse des Servers an: { $address }. Das Thema wählt Parlour.

## Connect Four: the list of friends' games

friend-games = Partien mit Freunden
friend-invitation = Einladung
friend-not-sent = Nicht gesendet
friend-may-have-moved = { $name } hat vielleicht gezogen
friend-waits-for-you = { $name } wartet auf dich
friend-details =
    { $carrier ->
        [live] Live
       *[link] Per Link
    }{ $game ->
        [1] { "" }
       *[other] { " " }· Partie { $game }
    } · { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Züge
    }
friend-remove = Entfernen
friend-remove-game = Partie entfernen: { $title }
friend-remove-question = Diese Partie entfernen?
friend-remove-warning = Sie verschwindet nur von diesem Gerät, dein Gegenüber erfährt nichts davon. Über den Link zur Partie holst du sie zurück.

## Connect Four: accepting a link

friend-invited-by = { $name } lädt dich zu einer Partie ein
friend-game-between = Eine Partie: { $red } gegen { $black }
friend-join-by-link = Du spielst Schwarz. Dein Name steht in den Links, die du zurückschickst.
friend-join-as-black = Du spielst Schwarz.
friend-join-which = Dieses Gerät kennt die Partie noch nicht. Wer von beiden bist du? Unter einem anderen Namen kannst du zuschauen.
friend-join-live = Diese Partie läuft live. Wenn du mitspielst, verbindest du dich mit { $relay }. Der Server sieht deine IP-Adresse, kann aber weder Namen noch Züge lesen.
friend-join = Mitspielen
friend-i-am = Ich bin { $name }
friend-which-seat = Welcher Platz ist deiner?
friend-same-name = Diese Einladung stammt von { $name }, und so heißt du auch.
friend-seat-red = Rot: Ich habe eingeladen
friend-seat-black = Schwarz: Ich wurde eingeladen
friend-was-that-you = Warst du das?
friend-done-in-your-name = Das geschah in deinem Namen, aber nicht auf diesem Gerät.
friend-act-moves =
    { $count ->
        [one] Ein Stein in Spalte { $columns }.
       *[other] Steine in den Spalten { $columns }.
    }
friend-act-replaces = Das ersetzt deinen Zug in { $columns }.
friend-act-resigned = Partie aufgegeben.
friend-acts-in-game = Partie { $game }: { $acts }
friend-if-so = Danach: { $status }
friend-that-was-me = Ja, das war ich, am anderen Gerät
friend-leave-as-it-is = Nein, nichts ändern
friend-watch-instead-question = Stattdessen zuschauen?
friend-seat-taken = { $guest } hat zuerst zugesagt und spielt mit { $inviter }. Deine Züge gehören nicht zu dieser Partie.
friend-watch-instead = Ja, zuschauen

## Connect Four: a friend's game

friend-unnamed = Dein Gegenüber
friend-your-turn = Du bist dran
friend-turn = { $name } ist dran
friend-unnamed-turn = Dein Gegenüber ist dran
friend-you-won = Du hast gewonnen
friend-won = { $name } hat gewonnen
friend-draw = Remis
friend-you-resigned = Du hast aufgegeben
friend-resigned = { $name } hat aufgegeben
friend-both-resigned = Beide haben aufgegeben: Remis
friend-joined = { $name } ist jetzt dabei.
friend-rematch-begun = Die Revanche hat begonnen. Letzte Partie: { $result }.
friend-earlier-game = Das war Partie { $game }. Die Revanche hat begonnen.
friend-to-rematch = Zur Revanche
friend-previous-game = Vorige Partie
friend-watching = Beide Plätze sind besetzt, du schaust zu.
friend-only-watching = Wer zuschaut, kann nicht ziehen.
friend-not-your-turn = Du bist noch nicht dran.
friend-resign = Aufgeben
friend-resign-question = Diese Partie aufgeben?
friend-resign-warning = Dann gewinnt dein Gegenüber. Eine Revanche ist trotzdem möglich.
friend-all-games = Alle Partien

## Connect Four: sending

friend-link-to-send = Link zum Senden
friend-send-link = Link senden
friend-send-first = Schick den Link jemandem, mit dem du spielen willst. Du bekommst einen zurück.
friend-send = Schick den Link an { $name }.
friend-send-invitation = Schick jemandem diese Einladung. Alles Weitere läuft live.
friend-send-instead = Du kannst stattdessen dies hier schicken.
friend-send-code = Dein Gegenüber fügt den Code unter „Teilen“ ein.
friend-link-holds = Er enthält die Kennung der Partie, die Züge und beide Namen.
friend-live-link-holds = Der Link enthält Kennung und Schlüssel der Partie, den Server, die Züge und beide Namen.
friend-share-match = Diese Partie, für dein Gegenüber
relay-connecting = Verbindung zu { $relay } wird aufgebaut …
relay-connected = Live über { $relay }.
relay-sending = Wird gesendet …
relay-sent = An { $relay } gesendet.
relay-not-sent = Nicht gesendet: { $cause }
relay-disconnected = Keine Verbindung: { $cause }
relay-unreachable = { $relay } ist nicht erreichbar. Neuer Versuch läuft.
relay-busy = { $relay } hat zu viele Anfragen bekommen. Später folgt ein neuer Versuch.
relay-quota-spent = { $relay } nimmt heute keine Nachrichten mehr aus deinem Netz an. Das Tageslimit ist erreicht.
relay-closed = { $relay } ist ohne Konto nicht zugänglich.
relay-not-ntfy = { $relay } antwortet nicht wie ein ntfy-Server.
relay-refused = { $relay } hat die Anfrage mit Fehler { $status } abgelehnt.
relay-cannot-encrypt = Browser verschlüsseln nur auf Seiten, die über HTTPS oder von der Festplatte kommen.

## Connect Four: friends' links

friend-link-old = Das ist ein älterer Link. Hier siehst du die aktuelle Stellung.
friend-link-own = Das ist dein eigener Link. Er ist für dein Gegenüber gedacht.
friend-link-cut-short = Er scheint abgeschnitten zu sein: „{ $field }“ fehlt. Lass ihn dir noch einmal schicken.
friend-link-damaged = Die Angabe „{ $field }“ ist beschädigt. Lass dir den Link noch einmal schicken.
friend-link-changes-move = Der Link wurde abgelehnt, weil er Zug { $number } von Spalte { $was } in Spalte { $now } verlegt.
friend-link-changes-earlier-move = Der Link wurde abgelehnt, weil er Zug { $number } der Partie { $game } von Spalte { $was } in Spalte { $now } verlegt.
friend-link-after-resigning = Der Link wurde abgelehnt, weil Zug { $number } von jemandem stammt, der schon aufgegeben hatte.
friend-link-worsens-result = Der Link wurde abgelehnt, weil er dein Ergebnis in Partie { $game } ändert.
friend-link-other-guest = Der Link wurde abgelehnt, weil darin { $other } Schwarz spielt. Diesen Platz hat aber schon { $guest }.
