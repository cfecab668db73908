## Match-3: help

match-three-help-swap = Tausche zwei Nachbarn so, dass mindestens drei einer Farbe in einer Linie liegen: Das ist eine Kombi. Zieh dazu einen Stein oder tippe erst ihn an, dann seinen Nachbarn. Jeder Tausch mit Kombi bringt eine Sekunde mehr.
match-three-help-goal = Erreiche das Ziel, bevor die Zeit abläuft. Jede übrige Sekunde bringt 50 Punkte. Schaffst du Level 10, hast du gewonnen.
match-three-help-patterns = Steine mit Muster sind mehr wert: schlicht 10, Kreuz 20, Kreis 30, Quadrat 40, Dreieck 50, Stern 60. Passen muss nur die Farbe.
match-three-help-stars = Ein Stern in einer Kombi räumt seine ganze Reihe oder Spalte ab. Jede Welle einer Kettenreaktion bringt mehr Punkte, bis zum Fünffachen.
match-three-help-hints = Pro Level hast du drei Tipps. Im Modus „Ohne Uhr“ spielst du dieselben Level in aller Ruhe.
match-three-keys-move = Pfeiltasten, W A S D
match-three-keys-pause = P, Esc
match-three-help-move = Cursor bewegen
match-three-help-select = Erst einen Stein wählen, dann seinen Nachbarn
match-three-help-pause = Pausieren und fortsetzen

## Match-3: the title

match-three-example-swap = Drei einer Farbe in einer Linie: eine Kombi!
match-three-example-star = Ein Stern in der Kombi räumt seine Linie ab.
match-three-example-patterns = Muster bringen mehr Punkte, in jeder Farbe.
match-three-example-specials = Größere Kombis ergeben Blitze, Bomben und Prismen.
match-three-examples-points = Mit und ohne Uhr
match-three-about-relaxed = Punkte sammeln in aller Ruhe
match-three-about-timed = Punkte sammeln auf Zeit
match-three-about-today = Täglich neu, für alle gleich
match-three-menu = Menü
match-three-lead-today = Spiel des Tages: Alle bekommen dieselben Steine.
match-three-lead-today-done = Das Spiel des Tages hast du schon beendet. Spielst du es noch einmal, zählt das bessere Ergebnis.
match-three-lead-another-day = Das Spiel vom { $date }. Es ist nicht das von heute und zählt deshalb nicht.
match-three-lead-last-night = Das Spiel vom { $date }: Alle bekommen dieselben Steine.
match-three-lead-link = Ein Spiel aus einem Link. Es wird nicht gewertet.
match-three-lead-relaxed-link = Ein Spiel ohne Uhr aus einem Link. Es wird nicht gewertet.
match-three-tile-values = Punkte je Muster
match-three-play = Spielen
match-three-play-relaxed = Ohne Uhr
match-three-play-today = Level des Tages
match-three-show-timed-scores = Spiele auf Zeit
match-three-show-relaxed-scores = Spiele ohne Uhr
match-three-timed-scores = Spiele auf Zeit
match-three-relaxed-scores = Spiele ohne Uhr
match-three-share-deal = Dieses Spiel von Anfang an
match-three-share-position = Diese Stellung

## Match-3: the board

match-three-board = Match-3-Brett
match-three-colour =
    { $tile-colour ->
        [red] Rot
        [orange] Orange
        [yellow] Gelb
        [green] Grün
        [blue] Blau
       *[purple] Lila
    }
match-three-pattern =
    { $pattern ->
        [flat] schlicht
        [cross] mit Kreuz
        [circle] mit Kreis
        [square] mit Quadrat
        [triangle] mit Dreieck
       *[star] mit Stern
    }
match-three-tile = { $colour } { $pattern }
match-three-cell = { $cell }, { $piece }
match-three-hinted-cell = { $cell }, { $piece }, Tipp
match-three-selected = Ausgewählt: { $cell }, { $piece }.
match-three-cannot-select = Auf { $cell } gibt es nichts zu tauschen: { $contents }.
match-three-deselected = { $cell } abgewählt.
match-three-no-match = Der Tausch von { $from } und { $to } ergibt keine Kombi.
match-three-hint =
    Tipp: Tausche { $from } und { $to }. { $hints ->
        [0] Das war der letzte Tipp.
        [one] Noch { $hints } Tipp.
       *[other] Noch { $hints } Tipps.
    }
match-three-no-hints = In diesem Level gibt es keine Tipps mehr.

## Match-3: figures

match-three-level-label = Level
match-three-score-label = Punkte
match-three-swaps-label = Züge
match-three-seconds-label = Sekunden übrig
match-three-notes = Erläuterungen
match-three-goal-label = Ziel
match-three-seconds-left =
    { $seconds ->
        [one] Noch { $seconds } Sekunde.
       *[other] Noch { $seconds } Sekunden.
    }

## Match-3: what a swap did

match-three-seconds-added = +{ $seconds } s
match-three-multiplied-points = { $points } ×{ $multiplier }
match-three-row-destroyed = Der Stern auf { $cell } hat seine Reihe abgeräumt.
match-three-column-destroyed = Der Stern auf { $cell } hat seine Spalte abgeräumt.
match-three-tiles-cleared =
    { $tiles ->
        [one] { $tiles } Stein abgeräumt, Punkte: { $points }.
       *[other] { $tiles } Steine abgeräumt, Punkte: { $points }.
    }
match-three-progress = { $progress } von { $goal }.

## Match-3: banners

match-three-banner-aloud = { $title }: { $details }
match-three-level = Level { $level }
match-three-reach = Erreiche { $points } Punkte.
match-three-pattern-value =
    { $pattern ->
        [cross] Kreuz: { $points } Punkte.
        [circle] Kreis: { $points } Punkte.
        [square] Quadrat: { $points } Punkte.
        [triangle] Dreieck: { $points } Punkte.
       *[star] Stern: { $points } Punkte.
    }
match-three-level-cleared = Level { $level } geschafft!
match-three-time-bonus =
    { $seconds ->
        [one] { $seconds } Sekunde übrig: +{ $points }
       *[other] { $seconds } Sekunden übrig: +{ $points }
    }
match-three-no-moves = Kein Zug mehr möglich
match-three-shuffling = Es wird neu gemischt.

## Match-3: pausing and ending

match-three-paused = Pause
match-three-paused-aloud = Spiel pausiert.
match-three-resume = Weiter
match-three-end = Beenden
match-three-end-question = Dieses Spiel beenden?
match-three-end-timed = Deine bisherigen Punkte zählen als Ergebnis.
match-three-end-relaxed = Dein Level und deine bisherigen Punkte zählen als Ergebnis.

## Match-3: the result

match-three-result = Ergebnis
match-three-won = Gewonnen!
match-three-time-up = Die Zeit ist um
match-three-game-over = Spiel vorbei
match-three-summary = { $points } Punkte, Level { $level }
match-three-summary-aloud = { $points } Punkte, Level { $level }.
match-three-no-swap = Du hast keinen Zug gemacht, darum zählt dieses Spiel nicht.
match-three-play-again = Noch mal
