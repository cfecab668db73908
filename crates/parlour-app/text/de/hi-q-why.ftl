## Hi-Q: walkthroughs

peg-slide-heading = { $heading }:
peg-slide-count = { $number } von { $count }
peg-previous = Zurück
peg-watch = Abspielen
peg-done = Fertig

## Hi-Q: why the best finish has gone

peg-why = Warum?
peg-why-lost-perfect = Sprung { $number } kostete das perfekte Ende
peg-why-lost-best = Sprung { $number } kostete das beste Ergebnis
peg-why-kept =
    { $safe ->
        [one] { $safe } von { $all } Sprüngen war sicher.
       *[other] { $safe } von { $all } Sprüngen waren sicher.
    }
peg-why-kept-at-least =
    { $safe ->
        [one] Mindestens { $safe } von { $all } Sprüngen war sicher.
       *[other] Mindestens { $safe } von { $all } Sprüngen waren sicher.
    }
peg-why-undecided =
    { $jumps ->
        [one] Bei einem weiteren ist es unklar.
       *[other] Bei { $jumps } weiteren ist es unklar.
    }
peg-why-yours = Deiner, { $jump }, ist durchgestrichen.
peg-why-safe = Sicher: { $jumps }
peg-why-out-of-reach = Außer Reichweite
peg-why-stranded =
    { $pegs ->
        [one] Nach diesem Sprung kommt nichts mehr an die Kugel auf { $holes } heran.
       *[other] Nach diesem Sprung kommt nichts mehr an die Kugeln auf { $holes } heran.
    }
peg-why-no-finisher = Keine Kugel kommt ins Ziel
peg-why-finishers = Kugeln springen zwei Löcher weit, ins Ziel geht es also nur von markierten Löchern. Dieser Sprung nahm dort die letzte Kugel.
peg-why-colours = Drei Farben
peg-colours-count = Auf A, B und C liegen { $a }, { $b } und { $c } Kugeln, und jeder Sprung ändert jede Zahl um eins.
peg-colours-alike = Sie bleiben also alle gerade oder alle ungerade und werden nie 1, 0 und 0.
peg-colours-miss = Also bleibt { $last } die Ausnahme und behält die letzte Kugel, doch das Ziel liegt auf { $finish }.
peg-why-left-behind = Was übrig bleibt
peg-why-best-line-ends = Der beste Weg von dort endet auf { $holes }:
peg-why-best-leaves = Der beste Weg von dort lässt { $pegs } Kugeln übrig, auf { $holes }.
peg-why-found-leaves = Der beste Weg, den der Coach gefunden hat, lässt { $pegs } Kugeln übrig, auf { $holes }.
peg-mark-colour = Farbe { $letter }
peg-mark-finisher = führt ins Ziel
peg-mark-left-behind = bleibt übrig
peg-slips-taken-back =
    { $slips ->
        [one] { $slips } Fehler zurückgenommen.
       *[other] { $slips } Fehler zurückgenommen.
    }
