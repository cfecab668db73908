## Connect Four: help and notices

c4-help-aim = Werft abwechselnd einen Stein in eine Spalte. Wer zuerst einen Vierer hat, also vier Steine in einer Linie, gewinnt. Die Richtung ist egal.
c4-help-players = Spieler 1 hat Rot, Spieler 2 Schwarz. Wer älter ist, fängt an. Geburtsdaten werden nie gespeichert.
c4-help-top-ten = Die schnellsten Siege kommen in die Top 10. Gegen den Computer hat jede Stufe ihre eigene Liste. Partien mit Tipp oder zurückgenommenem Zug zählen dafür nicht.
c4-help-review = Nach der Partie zeigt die Analyse deinen letzten Patzer und lässt dich einen besseren Zug suchen. „Sieg in 7“ zählt nur die Steine der Seite, die gewinnt. Ein Ring ist eine Drohung: ein Feld, das einen Vierer ergäbe. In ungeraden Reihen ist er durchgezogen, in geraden gepunktet. Blass ist er, wenn eine Drohung weiter unten zuerst greift.
c4-help-puzzles = In einem Rätsel gewinnt genau ein erster Zug in der angegebenen Zügezahl, oder genau einer rettet die Partie. Ein falscher Zug oder ein Tipp senkt deine Rätselwertung.
c4-help-arrows = Spalte wechseln, mit Auf und Ab ihre Felder lesen
c4-help-enter = Stein einwerfen oder den Dialog vor dem Zug schließen
c4-key-columns = A bis G, 1 bis 7
c4-help-columns = Stein in diese Spalte werfen
c4-key-hint = H
c4-help-hint = Tipp: gegen den Computer, in Rätseln und Lektionen
c4-help-undo = Zug zurücknehmen, gegen den Computer oder beim Schnellstart; in der Analyse einen Zug zurück
c4-help-redo = In der Analyse einen Zug vor
c4-no-book = Das Eröffnungsbuch fehlt oder ist beschädigt. Daher spielt „Profi“ statt „Perfekt“, und zu Beginn einer Partie gibt es keine genauen Ergebnisse.
c4-no-engine = Die Engine ist nicht verfügbar. Daher spielt „Profi“ statt „Perfekt“, und es gibt keine genauen Ergebnisse.

## Connect Four: links

c4-share-position = Diese Stellung
c4-share-game = Die ganze Partie
c4-share-puzzle = Dieses Rätsel, von Anfang an
c4-share-empty = Ein leeres Analysebrett

## Connect Four: the players

c4-you = Du
c4-computer = Der Computer
c4-computer-card = Computer
c4-colour-as-name =
    { $colour ->
        [red] Rot
       *[black] Schwarz
    }
c4-name-with-colour =
    { $name } { $colour ->
        [red] (Rot)
       *[black] (Schwarz)
    }
c4-player-card =
    { $name }, { $colour ->
        [red] Rot
       *[black] Schwarz
    }
c4-tokens-left =
    { $count ->
        [one] Stein übrig
       *[other] Steine übrig
    }
c4-line-open = { $length } in einer Linie,{ "\u000A" }noch { $missing } zum Vierer
c4-line-with-gap = { $length } mit Lücke,{ "\u000A" }noch { $missing } zum Vierer
c4-line-elsewhere = { $length } blockiert,{ "\u000A" }anderswo noch { $missing }
c4-line-blocked = { $length } in einer Linie,{ "\u000A" }kein Vierer möglich

## Connect Four: the board

c4-board = Vier-gewinnt-Brett
c4-cell =
    { $cell }, { $token ->
        [red] rot
        [black] schwarz
       *[empty] leer
    }
c4-cell-winning = Gewinnlinie
c4-cell-last = letzter Zug
c4-cell-hint = Tipp
c4-cell-lit = markiert
c4-cell-threat =
    { $colour ->
        [red]
            { $threat ->
                [odd] rote Drohung in ungerader Reihe
                [even] rote Drohung in gerader Reihe
               *[dead] tote rote Drohung
            }
       *[black]
            { $threat ->
                [odd] schwarze Drohung in ungerader Reihe
                [even] schwarze Drohung in gerader Reihe
               *[dead] tote schwarze Drohung
            }
    }
c4-outcome =
    { $result ->
        [draws] Remis
        [wins]
            { $tokens ->
                [0] Sieg
               *[other] Sieg in
            }
       *[loses]
            { $tokens ->
                [0] Verlust
               *[other] Verlust in
            }
    }
c4-verdict =
    { $result ->
        [draws] hält das Remis
        [wins]
            { $tokens ->
                [0] gewinnt
                [one] gewinnt in { $tokens } Zug
               *[other] gewinnt in { $tokens } Zügen
            }
       *[loses]
            { $tokens ->
                [0] verliert
                [one] verliert in { $tokens } Zug
               *[other] verliert in { $tokens } Zügen
            }
    }

## Connect Four: the first screen

c4-player-number =
    { $colour ->
        [red] Spieler 1
       *[black] Spieler 2
    }
c4-plays-colour =
    { $colour ->
        [red] spielt Rot
       *[black] spielt Schwarz
    }
c4-name = Name
c4-birthday = Geburtsdatum
c4-birthday-example = Wer älter ist, beginnt. Beispiel: 14.3.1990
c4-birthday-alternative = Ich meine den { $date }
c4-date-not-set = Auf diesem Gerät ist kein Datum eingestellt, daher lässt sich das Geburtsdatum nicht prüfen.
c4-next = Weiter
c4-start = Start
c4-now-player-two = Jetzt Spieler 2, mit Schwarz.
c4-one-screen = Zu zweit an diesem Bildschirm
c4-other-ways = Weitere Spielmodi
c4-play-computer = Gegen den Computer
c4-play-computer-about = Fünf Gegner warten auf dich
c4-todays-puzzle = Rätsel des Tages
c4-todays-puzzle-about = Finde den einzigen Gewinnzug
c4-two-player-scores = Partien zu zweit

## Connect Four: levels and puzzles

c4-level = Stufe
c4-level-character =
    { $level ->
        [1] Greift zu, wenn er einen Sieg sieht, übersieht aber viel.
        [2] Blockt deine Linien, tappt aber in Fallen.
        [3] Stellt Fallen und durchschaut die einfachen.
        [4] Denkt weit voraus. Da hilft nur ein ausgefeilter Plan.
       *[5] Irrt nie. Gewinnen kannst du nur, wenn du anfängst, und zwar in der Mitte.
    }
c4-who-starts = Wer fängt an?
c4-puzzles = Rätsel
c4-win-in = Sieg in { $moves }

## Connect Four: playing

c4-ok = OK
c4-remarks = Kommentare
c4-use-banner = Lieber als Banner zeigen
c4-turn =
    { $name } { $added-colour ->
        [red] (Rot) ist dran
        [black] (Schwarz) ist dran
       *[none] ist dran
    }
c4-your-turn = Du bist dran
c4-thinking = Denkt nach …
c4-played =
    { $seat ->
        [you] Du hast
        [computer] Der Computer hat
       *[named] { $name } hat
    } { $cell } gespielt: { $length } in einer Linie.
c4-column-full = Spalte { $column } ist voll. Nimm eine andere.
c4-taken-back = Dein letzter Zug ist zurückgenommen.
c4-hint-searching = Der beste Zug wird gesucht …
c4-hint-best =
    Spalte { $column } { $result ->
        [draws] hält das Remis.
        [wins] hält dich auf Siegkurs.
       *[loses] hält am längsten stand.
    }
c4-which-column = Welche Spalte?
c4-clue =
    { $clue ->
        [four] Schau auf { $cells }: Du kannst jetzt einen Vierer bilden.
        [double] Schau auf { $cells }: Du kannst zwei Drohungen auf einmal aufstellen.
        [stacked] Schau auf { $cells }: Zwei Drohungen übereinander gewinnen.
        [forcing] Schau auf { $cells }: Drohe weiter, { $opponent } kann nicht ewig blocken.
        [prepare] Schau auf { $cells }: Ein Zug bereitet einen Vierer vor, den { $opponent } nicht stoppen kann.
        [block] Schau auf { $cells }: { $opponent } steht vor einem Vierer.
        [prevent] Schau auf { $cells }: Nach den meisten Zügen erzwingt { $opponent } dort einen Vierer.
        [threaten] Schau auf { $cells }: Ein dritter Stein in dieser Linie schafft eine Drohung.
        [deny] Schau auf { $cells }: Besetze ein Feld dieser Linie, bevor { $opponent } es tut.
        [wait] Deine Drohung auf { $cells } sperrt diese Spalte für { $opponent }, also spiel woanders.
        [build] Niemand droht mit einem Vierer, also bau die offene Linie { $cells } aus.
       *[pass] Finde unter { $cells } das Feld, das { $opponent } am wenigsten hilft.
    }
c4-hint-guess = Spalte { $column } sieht gut aus.
c4-four-in-a-row = Vier gewinnt!
c4-win-message = Glückwunsch! { $name } hat in { $time } gewonnen!
c4-draw-message = Remis: Niemand hat einen Vierer.

## Connect Four: a puzzle

c4-puzzle = Rätsel
c4-puzzle-task =
    Rot gewinnt in { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Zügen
    }
c4-hint-answer = Spalte { $column } ist richtig.
c4-solved-message = Gelöst! Gut gespielt.
c4-solved-heading = Gelöst
c4-solved-with-hint = „Sieg in { $moves }“ in { $time } gelöst, mit Tipp
c4-solved-unaided =
    „Sieg in { $moves }“ in { $time } gelöst, { $slips ->
        [0] auf Anhieb
        [one] mit { $slips } Fehler
       *[other] mit { $slips } Fehlern
    }
c4-solved-summary = { $solution }.
c4-already-solved = Schon geschafft: { $solution }
c4-next-puzzle = Nächstes Rätsel

## Connect Four: the result

c4-final-board = Das Brett am Ende der Partie
c4-result = Ergebnis
c4-moves = Züge
c4-winner =
    { $seat ->
        [you] Du gewinnst!
        [computer] Der Computer gewinnt
       *[named] { $name } gewinnt!
    }
c4-draw-heading = Remis
c4-game-length =
    { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Züge
    } in { $time }.
c4-see-review = Die Analyse zeigt, wo die Partie gekippt ist.
c4-fastest-wins = schnellste Siege
c4-fastest-wins-against = schnellste Siege gegen { $level }
c4-rematch = Revanche
c4-review = Analyse

## Connect Four: the quick game

quick-game = Schnellstart
quick-game-summary = Zu zweit, ohne Formular
quick-game-of = Schnellstart: { $names }
match-score-label = Stand
match-score = { $red }:{ $black }
quick-names = Namen
quick-name-of =
    { $colour ->
        [red] Name für Rot
       *[black] Name für Schwarz
    }
quick-warnings = Vor drohenden Vierern warnen
quick-warn = { $name } warnen
quick-warning =
    Achtung: { $name } droht mit einem Vierer in { $count ->
        [one] Spalte { $columns }
       *[other] den Spalten { $columns }
    }.
quick-taken-back = Der letzte Zug ist zurückgenommen.
quick-second-try = Neuer Versuch: Der Spielstand bleibt.
quick-help = Beim Schnellstart müsst ihr nichts eintragen, und die Partie zählt nicht für die Top 10. Mit „Zurück“ macht ihr einen Zug rückgängig. Ihr fangt abwechselnd an, und wer mag, lässt sich warnen.

## Connect Four: the opponents

c4-choose-opponent = Wähle deinen Gegner
c4-other-opponents = Gegner
c4-not-played = Noch nicht gespielt
c4-record = { $wins } gewonnen · { $draws } remis · { $losses } verloren
c4-try-next = Empfohlen
c4-ready-for = Diesen Gegner hast du im Griff. Bereit für „{ $level }“?
c4-play-level = Gegen { $level }
