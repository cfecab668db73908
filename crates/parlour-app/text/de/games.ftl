## Other tabs

conflict-title = Pause
conflict-explanation = Dieses Spiel wurde in einem anderen Tab fortgesetzt. Du kannst auch diesen Stand behalten, aber ohne Wertung.
load-newer-version = Neueren Stand laden
keep-this-version = Diesen behalten

## Whether a game counts

standing-assisted = Mit Hilfe
with-help = { $what }, mit Hilfe
standing-today = Spiel des Tages
standing-last-night = Spiel vom { $date }
standing-help = Ungewertet: mit Hilfe
standing-link = Ungewertet: aus einem Link
standing-another-day = Ungewertet: Spiel vom { $date }
standing-practice = Ungewertet: Übung
standing-shown = Ungewertet: vom Coach gezeigt
standing-two-tabs = Ungewertet: in zwei Tabs gespielt

## The top 10

placing-at = Platz { $rank } in den Top 10.
placing-earlier = Dein früheres Ergebnis in diesem Spiel bleibt auf Platz { $rank } der Top 10.
placing-outside = Für die Top 10 hat es diesmal nicht gereicht.
placing-unranked = Dieses Spiel wird nicht gewertet.
top-ten = Top 10
column-rank = Nr.
column-name = Name
column-score = Punkte
column-level = Level
column-swaps = Züge
column-pegs = Kugeln
column-time = Zeit
column-date = Datum
note-cleared = geschafft
note-centre = Mitte
note-assisted = mit Hilfe
new-entry = neu
your-name = Dein Name
default-name = Spieler
change-name = Name ändern
save-name = Speichern
name-saved = Als { $name } gespeichert.
name-needed = Bitte gib einen Namen ein.
name-too-long = Der Name ist zu lang: Erlaubt sind höchstens { $limit } Zeichen.
name-too-large = Der Name braucht zu viel Speicherplatz. Versuch es mit weniger Emojis oder Akzenten.

## Today's games

streak =
    { $days ->
        [one] Serie: { $days } Tag
       *[other] Serie: { $days } Tage
    }
day-played-late = Nachgeholt
day-counted = Zählt für den { $date }
day-help-lasts = Nutzt du bei einem Spiel des Tages Hilfe, steht das im Ergebnis, auch wenn du neu anfängst.
day-done = Fertig
day-unplayed = Nicht gespielt
day-lost = Verloren
day-result-late = { $result } (nachgeholt)
day-next-game = Weiter: { $game }
day-see-result = Ergebnis des Tages
day-share-number = Parlour #{ $number }
day-share-game = { $game }: { $result }
day-share-part = { $part }.
day-level-won =
    { $swaps ->
        [one] { $swaps } Zug, Par { $par }
       *[other] { $swaps } Züge, Par { $par }
    }
day-level-won-with-help =
    { $swaps ->
        [one] { $swaps } Zug mit Hilfe, Par { $par }
       *[other] { $swaps } Züge mit Hilfe, Par { $par }
    }
copy-result = Ergebnis kopieren
result-to-copy = Dein Ergebnis

## Unfinished games

stored-day = { $game } vom { $date }
stored-against = Gegen { $opponent }
stored-against-unnamed = Gegen einen Freund
stored-against-computer = Gegen { $level }
stored-win-in = Rätsel: Sieg in { $moves }
stored-timed = Spiel auf Zeit
stored-relaxed = Spiel ohne Uhr
stored-level = Reise, Level { $number }
stored-rated-puzzle = Wertungsrätsel
stored-mistake = Einer deiner Fehler
stored-lesson = Lektion, Schritt { $step }
stored-moves =
    { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Züge
    }
stored-swaps =
    { $swaps ->
        [one] { $swaps } Zug
       *[other] { $swaps } Züge
    }
stored-jumps =
    { $jumps ->
        [one] { $jumps } Sprung
       *[other] { $jumps } Sprünge
    }
stored-details = { $first } · { $second }
stored-without-moves = { $date } · nur das Ergebnis
stored-finished = Beendet
stored-unfinished = Offen
stored-won = Gewonnen
stored-lost = Verloren
stored-points =
    { $points ->
        [one] { $points } Punkt
       *[other] { $points } Punkte
    }
stored-perfect = Perfekt
your-games = Deine Spiele
your-games-which = Welches Spiel
your-games-all = Alle
your-games-only-unfinished = Nur offene Spiele
your-games-none = Jedes Spiel, das du spielst, wird ab dem ersten Zug hier aufbewahrt.
your-games-none-unfinished = Du hast keine offenen Spiele.
your-games-elsewhere = Dieser Browser speichert die Spiele jeder Seite getrennt. Jede Spielseite hat ihre eigene Liste.
your-games-more = Mehr anzeigen
stored-remove = Entfernen: { $title }, { $details }
stored-removed = Entfernt: { $title }.
stored-undo-removal = Rückgängig
stored-restored = Wieder in der Liste: { $title }.
back-to-last-game = Zurück zum letzten Spiel
stored-game-is-back = Das Spiel ist wieder da.
computer-level =
    { $level ->
        [1] Neuling
        [2] Amateur
        [3] Könner
        [4] Profi
       *[5] Perfekt
    }
peg-puzzle-title =
    { $grade ->
        [1] Leichtes Rätsel
        [2] Mittleres Rätsel
       *[3] Schweres Rätsel
    }
peg-start-title =
    { $start ->
        [standard] Standard
        [cross] Kreuz
        [plus] Plus
        [fireplace] Kamin
        [pyramid] Pyramide
        [arrow] Pfeil
        [diamond] Raute
       *[custom] Eigene Aufstellung
    }
