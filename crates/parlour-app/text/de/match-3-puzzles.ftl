## Match-3's puzzles: the list

gems-title = Rätsel
gems-about = Alles abräumen, mit Coach
gems-lead = Keine neuen Juwelen, keine Uhr. Räum alle ab.
gems-tally = Gelöst: { $cleared }. Sterne: { $stars }.
gems-headway = Rätsel: { $done } von { $count }
gems-play = Rätsel { $number } spielen
gems-has-tick = gelöst
gems-has-star = gelöst, mit Stern
gems-missing = Die nummerierten Rätsel fehlen oder sind beschädigt. Sie gehören in den Ordner „assets“ von Parlour.
gems-group =
    { $group ->
        [1] Drei in einer Linie
        [2] Die Reihenfolge zählt
        [3] Im freien Fall
        [4] Ein Zug, zwei Kombis
        [5] Spar ein Juwel auf
       *[6] Halte die Brücke
    }
gems-idea =
    { $group ->
        [1] Räum alle Juwelen ab. Neue kommen nicht.
        [2] Der richtige Zug kann zu früh kommen.
        [3] Manche Juwelen treffen sich erst im Fallen.
        [4] Nutze beide Juwelen eines Zugs.
        [5] Lange Kombis können zu wenig übrig lassen.
       *[6] Kein Juwel kommt über eine leere Spalte.
    }
gems-endless = Endlos
gems-endless-about = Jedes Mal ein neues Rätsel, und jedes ist lösbar.
gems-grade =
    { $grade ->
        [1] Leicht
        [2] Mittel
       *[3] Schwer
    }
gems-grade-about =
    { $grade ->
        [1] 3 oder 4 Züge
        [2] 5 oder 6 Züge
       *[3] 7 oder 8 Züge
    }

## Match-3's puzzles: the board

gems-numbered = { $number }. { $name }
gems-stored = Rätsel { $number }
gems-made =
    { $grade ->
        [1] Leichtes Rätsel
        [2] Mittleres Rätsel
       *[3] Schweres Rätsel
    }
gems-linked = Rätsel
gems-par = Par
gems-par-is = Par: { $swaps }.
gems-restart = Von vorn
gems-share = Dieses Rätsel
gems-left =
    { $gems ->
        [one] Noch { $gems } Juwel.
       *[other] Noch { $gems } Juwelen.
    }
gems-swapped = Der Tausch von { $from } und { $to } hat { $cleared } Juwelen abgeräumt.
gems-refused-gap = Ein Juwel lässt sich nicht in eine Lücke ziehen.
gems-back-before = Zurück zur Stellung vor Zug { $number }.
gems-too-few = In { $colours } bleiben zu wenige Juwelen für eine Kombi.
gems-cut-off = Eine leere Spalte hat Juwelen in { $colours } abgeschnitten.
gems-stranded = gestrandet
gems-stranded-at = Gestrandet: { $places }.
gems-standing-helped = Mit Hilfe: kein Stern
gems-standing-shown = Vom Coach gezeigt

## Match-3's puzzles: the coach

gems-coach-clearable = Das ist lösbar
gems-coach-over-par = Lösbar, aber über Par
gems-coach-swaps =
    { $swaps ->
        [one] Du brauchst noch { $swaps } Zug.
       *[other] Du brauchst noch { $swaps } Züge.
    }
gems-coach-lost = Das ging schief
gems-coach-go-back = Von hier aus ist es nicht lösbar.
gems-coach-impossible = Unlösbar
gems-cannot-be-cleared = Dieses Brett lässt sich nicht abräumen.
gems-swap-lost-it = Nach diesem Zug lässt sich das Brett nicht mehr abräumen.
gems-swap-was-slow = Es gab einen kürzeren Weg.
gems-hint = Tipp: Tausche { $from } und { $to }.
gems-hint-shown = Tausche die beiden markierten Juwelen.

## Match-3's puzzles: results

gems-cleared = Gelöst!
gems-cleared-in-par = Par geschafft!
gems-all-cleared = Alle sechzig gelöst!
gems-shown = So geht es
gems-stuck = Keine Kombi mehr möglich
gems-cleared-in =
    { $swaps ->
        [one] Das war { $swaps } Zug.
       *[other] Das waren { $swaps } Züge.
    }
gems-star-earned = Das gibt einen Stern.
gems-star-wants =
    Einen Stern gibt es bei { $swaps ->
        [one] { $swaps } Zug
       *[other] { $swaps } Zügen
    } ohne Hilfe.
gems-your-turn = Jetzt bist du dran.
gems-more-without-end = Unter „Endlos“ geht es weiter.
gems-next = Nächstes Rätsel
gems-another = Neues Rätsel
gems-more = Mehr Rätsel

## Match-3's puzzles: help

gems-help = Im Rätsel kommen keine neuen Juwelen, und alle müssen weg. Par ist die kleinste Zahl von Zügen, mit der das geht. Fürs Lösen gibt es ein Häkchen, für Par ohne „Zurück“ und „Tipp“ einen Stern. Die Einschätzung des Coachs zählt nicht als Hilfe und lässt sich in den Einstellungen abschalten.
gems-key-undo = Im Rätsel einen Zug zurücknehmen (am Mac Cmd+Z)

## Match-3's puzzles: links, after “That link could not be opened.”

gems-fault-no-gems = Das Rätsel hat keine Juwelen.
gems-fault-too-large = Das Rätsel ist zu groß: Erlaubt sind höchstens 8 Reihen und 8 Spalten.
gems-fault-too-many = Das Rätsel hat { $gems } Juwelen, erlaubt sind höchstens { $limit }.
gems-fault-uneven-row = Reihe { $row } ist nicht so lang wie Reihe 1.
gems-fault-floating = Das Juwel auf { $place } schwebt über einer Lücke.
gems-fault-not-a-swap = „{ $text }“ ist kein Zug wie a1-b1.
gems-no-gem = Auf { $place } liegt kein Juwel.

## Match-3's puzzles: what each numbered one shows

gems-name =
    { $number ->
        [1] Band
        [2] Kiesel
        [3] Hut
        [4] Stiefel
        [5] Päckchen
        [6] Brotlaib
        [7] Sessel
        [8] Schale
        [9] Häuschen
        [10] Schleife
        [11] Rutsche
        [12] Teetasse
        [13] Kerze
        [14] Zelt
        [15] Ente
        [16] Flagge
        [17] Podest
        [18] Dampflok
        [19] Tor
        [20] Kamel
        [21] Kamin
        [22] Flasche
        [23] Wasserfall
        [24] Tanne
        [25] Leuchtturm
        [26] Rakete
        [27] Kaktus
        [28] Vulkan
        [29] Sanduhr
        [30] Giraffe
        [31] Zwillinge
        [32] Eule
        [33] Katze
        [34] Falter
        [35] Herz
        [36] Segelboot
        [37] Tag und Nacht
        [38] Krabbe
        [39] Raute
        [40] Windrad
        [41] Sparschwein
        [42] Torte
        [43] Blume
        [44] Schnecke
        [45] Krone
        [46] Wal
        [47] Lächeln
        [48] Pyramide
        [49] Brunnen
        [50] Schatz
        [51] Zwei Türme
        [52] Tal
        [53] Langschiff
        [54] Zugbrücke
        [55] Wellen
        [56] Fledermaus
        [57] Dom
        [58] Palast
        [59] Tempel
       *[60] Burg
    }
