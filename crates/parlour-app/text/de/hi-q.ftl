## Hi-Q: the board

peg-board = Solitärbrett
peg-aim-centre = Lass eine Kugel übrig, in der Mitte.
peg-aim-hole = Lass eine Kugel übrig, auf { $hole }.
peg-aim-anywhere = Lass eine Kugel übrig, egal wo.
peg-figure-pegs = Kugeln
peg-figure-moves = Züge
peg-todays-puzzle = Rätsel des Tages
peg-hole-filled = { $hole }, Kugel
peg-hole-empty = { $hole }, leer
peg-hole-blank = { $hole }, kein Loch
peg-mark-stranded = gestrandet
peg-mark-can-jump = kann springen
peg-mark-selected = ausgewählt
peg-mark-target = Landung möglich
peg-mark-hint = Tipp
peg-mark-goal = Ziel
peg-mark-solvable = lösbarer Start
peg-mark-package = im Paket
peg-mark-catalyst = Helfer
peg-legend = Eine rissige Kugel kann nie mehr springen oder übersprungen werden.

## Hi-Q: moving pegs

peg-picked = { $hole } ausgewählt. Die Kugel kann auf { $targets } landen.
peg-put-back = { $hole } zurückgelegt.
peg-pick-first = Wähle zuerst eine Kugel.
peg-has-no-jump = Die Kugel auf { $hole } kann nicht springen.
peg-cannot-land = Die Kugel auf { $from } kann nicht auf { $to } landen.
peg-jumped = Von { $from } über { $over } nach { $to } gesprungen.
peg-undid = Sprung von { $from } nach { $to } zurückgenommen.
peg-back-before = Zurück zur Stellung vor Sprung { $number }.
peg-now-stranded = Jetzt gestrandet: { $holes }.
peg-count-left =
    { $pegs ->
        [one] Noch { $pegs } Kugel.
       *[other] Noch { $pegs } Kugeln.
    }

## Hi-Q: changing games

peg-controls = Hilfe und Ergebnisse
peg-play-again = Noch mal
peg-another-puzzle = Neues Rätsel
peg-new-game =
    { $pegs ->
        [one] Neues Spiel mit { $pegs } Kugel.
       *[other] Neues Spiel mit { $pegs } Kugeln.
    }
peg-boards = Bretter
peg-board-name =
    { $board ->
        [french] Franzö{ "\u00AD" }sisch
        [diamond-41] Raute 41
        [wiegleb] Wiegleb
        [triangle] Dreieck
       *[english] Englisch
    }
peg-board-title =
    { $board ->
        [french] Französisches Brett
        [diamond-41] Rautenbrett
        [wiegleb] Wieglebs Brett
        [triangle] Dreieck
       *[english] Englisches Brett
    }
peg-own-board = Eigenes Brett
peg-hole-count =
    { $holes ->
        [one] { $holes } Loch
       *[other] { $holes } Löcher
    }
peg-classic-starts = Klassische Figuren
peg-puzzles = Rätsel
peg-making-puzzle = Das Rätsel wird vorbereitet …
peg-puzzles-note = Jedes lässt sich bis auf eine Kugel in der Mitte abräumen. Je schwerer, desto weniger erste Sprünge führen zum Ziel.
peg-grade =
    { $grade ->
        [1] Leicht
        [2] Mittel
       *[3] Schwer
    }
peg-count =
    { $pegs ->
        [one] { $pegs } Kugel
       *[other] { $pegs } Kugeln
    }
peg-best-left =
    { $pegs ->
        [one] Rekord: { $pegs } Kugel übrig
       *[other] Rekord: { $pegs } Kugeln übrig
    }
peg-share-position = Diese Stellung
peg-share-start = Die Aufstellung

## Hi-Q: the coach

peg-coach-possible = Perfekt ist noch drin
peg-coach-close = Fast perfekt ist drin
peg-coach-lost = Perfekt ist dahin
peg-coach-imperfect = Perfekt geht hier nicht
peg-coach-slipped = Bestwert verpasst
peg-coach-unsure = Noch unklar
peg-can-be-done = Das ist lösbar
peg-cannot-be-done = Das ist nicht lösbar
peg-best-reachable =
    { $pegs ->
        [one] Erreichbar: { $pegs } Kugel.
       *[other] Erreichbar: { $pegs } Kugeln.
    }
peg-best-proven =
    { $pegs ->
        [one] Bewiesener Bestwert: { $pegs } Kugel.
       *[other] Bewiesener Bestwert: { $pegs } Kugeln.
    }
peg-best-found =
    { $pegs ->
        [one] Bestwert bisher: { $pegs } Kugel.
       *[other] Bestwert bisher: { $pegs } Kugeln.
    }
peg-one-off-centre = 1 Kugel, aber nicht in der Mitte.
peg-one-off-hole = 1 Kugel, aber nicht auf { $hole }.
peg-no-table = Die Tabelle für den Coach fehlt oder ist beschädigt. Er braucht deshalb länger für seine Antworten.
peg-jump-cost =
    { $pegs ->
        [1] Dieser Sprung hat eine Kugel gekostet.
       *[other] Dieser Sprung hat { $pegs } Kugeln gekostet.
    }
peg-jump-cost-finish = Dieser Sprung hat das beste Ergebnis gekostet.
peg-hint = Tipp: Spring von { $from } nach { $to }.

## Hi-Q: results

peg-nothing-to-play = Nichts zu spielen
peg-lone-peg = Eine Kugel allein kann nichts überspringen.
peg-no-first-jump = Ein Sprung braucht zwei Kugeln und dahinter ein leeres Loch.
peg-perfect = Perfekt!
peg-so-close = Ganz knapp!
peg-no-jumps-left = Kein Sprung mehr möglich.
peg-summary =
    { $pegs ->
        [one]
            { $moves ->
                [one] { $pegs } Kugel übrig nach { $moves } Zug.
               *[other] { $pegs } Kugel übrig nach { $moves } Zügen.
            }
       *[other]
            { $moves ->
                [one] { $pegs } Kugeln übrig nach { $moves } Zug.
               *[other] { $pegs } Kugeln übrig nach { $moves } Zügen.
            }
    }
peg-record-set = Dein Rekord auf diesem Brett!
peg-record-perfect =
    { $moves ->
        [one] Rekord: perfekt in { $moves } Zug
       *[other] Rekord: perfekt in { $moves } Zügen
    }
peg-record-with-help =
    Rekord: perfekt in { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Zügen
    }, mit Hilfe
peg-perfect-in = Perfekt in { $time }
peg-perfect-with-help = Perfekt in { $time }, mit Hilfe
peg-left-in =
    { $pegs ->
        [one] { $pegs } Kugel übrig nach { $time }
       *[other] { $pegs } Kugeln übrig nach { $time }
    }
peg-left-with-help =
    { $pegs ->
        [one] { $pegs } Kugel übrig nach { $time }, mit Hilfe
       *[other] { $pegs } Kugeln übrig nach { $time }, mit Hilfe
    }
peg-day-done = Das Rätsel dieses Tages hast du zu Ende gespielt.
peg-your-jumps = Deine Sprünge
peg-listed = { $number }. { $jump }
peg-listed-costly =
    { $pegs ->
        [1] { $number }. { $jump } kostete eine Kugel
       *[other] { $number }. { $jump } kostete { $pegs } Kugeln
    }
peg-listed-cost-finish = { $number }. { $jump } kostete das beste Ergebnis
peg-list-title =
    { $start ->
        [cross] Kreuz
        [plus] Plus
        [fireplace] Kamin
        [pyramid] Pyramide
        [arrow] Pfeil
        [diamond] Raute
       *[standard] Standardbrett
    }
peg-attempts = Übrige Kugeln in den letzten Versuchen
peg-attempts-aloud = Übrige Kugeln in den letzten Versuchen, ältester zuerst: { $counts }

## Hi-Q: help

peg-rule-jump = Eine Kugel springt waagerecht oder senkrecht über eine Nachbarkugel in ein leeres Loch. Die übersprungene Kugel kommt vom Brett. Auf dem Dreieck wird parallel zu allen drei Seiten gesprungen.
peg-rule-move = Zieh eine Kugel auf ein Loch oder tippe beide nacheinander an. Kugeln mit hellem Ring können springen.
peg-rule-aim = Lass so wenige Kugeln wie möglich übrig. Eine einzige ist perfekt. Hat ein Loch einen Messingring, muss sie dort landen.
peg-rule-moves = Eine Kette von Sprüngen mit derselben Kugel zählt als ein Zug. Das Standardspiel ist in 18 Zügen zu schaffen, schneller geht es nicht.
peg-rule-par = Par ist die kleinste Zahl von Zügen für ein perfektes Ende. Wer nah herankommt, holt Bronze oder Silber, Par ohne Hilfe bringt Gold. „Warum?“ und die kürzeste Lösung zählen als Hilfe.
peg-rule-stranded = Eine matte, rissige Kugel ist gestrandet: Was du auch tust, sie wird nie mehr springen oder übersprungen werden.
peg-rule-help = Die Einschätzung des Coachs zählt nicht als Hilfe und lässt sich in den Einstellungen abschalten. Nutzt du „Zurück“, „Tipp“ oder „Zurück zum Fehler“, gilt das Spiel als „mit Hilfe“ und steht hinter einem gleich guten ohne Hilfe. Ein Spiel mit „Zeig’s mir“ wird nicht eingetragen.
peg-key-arrows = Cursor bewegen
peg-key-enter = Erst eine Kugel wählen, dann ein Loch
peg-key-escape = Kugel zurücklegen
peg-key-undo = Sprung zurücknehmen (am Mac Cmd+Z)

## Hi-Q: choosing the empty hole

peg-choose-hole = Wähle das leere Loch.
peg-solvable-legend = Ein goldener Punkt zeigt, von wo aus du es bis auf eine Kugel schaffst.
peg-hole-solvable = Von { $hole } aus schaffst du es bis auf eine Kugel.
peg-hole-unsolvable = Von { $hole } aus bleibt immer mehr als eine Kugel übrig.
peg-hole-unknown = Von { $hole } aus ist kein Weg bis auf eine Kugel bekannt.
peg-centre-unsolvable = Wähle die Mitte, um zu sehen, warum er dort fehlt.
peg-notes = Erläuterungen
peg-play = Spielen
peg-back = Schließen

## Hi-Q: the editor

peg-make-your-own = Selbst bauen
peg-make-your-own-note = Oder ein echtes nachbauen
peg-editor-controls = Werkzeuge
peg-editor-tool = Zum Ändern tippen oder ziehen
peg-editor-share = Als Link
peg-tool-pegs = Kugeln
peg-tool-holes = Löcher
peg-tool-finish = Ziel
peg-editor-counts = Löcher: { $holes }. Kugeln: { $pegs }.
peg-editor-no-room = Kein Platz mehr
peg-editor-full = Ein Brett kann höchstens { $limit } Löcher haben.
peg-editor-unfinished = Noch nicht spielbar
peg-editor-fill = Füllen
peg-editor-clear = Leeren
peg-editor-start-from = Vorlage
peg-template-game = Dieses Spiel
peg-template-blank = Keine

## Hi-Q: impossible boards, in the editor and after “That link could not be opened.”

peg-fault-no-holes = Das Brett hat keine Löcher.
peg-fault-too-many-holes = Das Brett hat { $holes } Löcher, erlaubt sind höchstens { $limit }.
peg-fault-too-large = Das Brett ist zu groß: Erlaubt sind höchstens 9 Reihen und 9 Spalten.
peg-fault-no-pegs = Auf dem Brett liegen keine Kugeln.
peg-fault-no-such-hole = Dieses Brett hat kein Loch { $hole }.
peg-fault-no-such-jump = Von { $from } nach { $to } gibt es keinen Sprung.
peg-fault-diagonal = Auf diesem Brett wird nicht diagonal gesprungen.
peg-fault-bad-code = „{ $code }“ müsste pro Reihe zwei Zeichen von 0 bis 9 und a bis v haben.
peg-fault-empty-and-pegs = Er enthält „empty“ und „pegs“, erlaubt ist aber nur eins davon.
