## Hi-Q: the course

peg-learn = Lernen
peg-course = Der Kurs
peg-course-note = Lerne, das Brett Paket für Paket abzuräumen, von drei Kugeln bis zum ganzen Spiel.
peg-course-offer = Zum Kurs
peg-course-progress = { $done } von { $count } gelöst
peg-course-missing = Der Kurs fehlt oder ist beschädigt. Er gehört in den Ordner „assets“ von Parlour.
peg-course-title = Kurs, Rätsel { $number }
peg-course-puzzle = Rätsel { $number }
peg-course-puzzle-done = Rätsel { $number }, gelöst
peg-course-play = Rätsel { $number } spielen
peg-course-next = Weiter
peg-course-finished = Du hast den Kurs geschafft!
peg-course-farewell = Jetzt schaffst du das ganze Brett. Probier den Plan auch auf einem Holzbrett aus.
peg-tick-earned = Das Häkchen hast du dir verdient.
peg-tick-kept = Dein Häkchen von früher bleibt.
peg-tick-not-own = Kein Häkchen: Dafür musst du alles selbst spielen.
peg-tick-not-yet = Noch kein Häkchen: Nur eine Kugel darf bleiben, in der Mitte.
peg-package-three = Dreier
peg-package-six = Sechserblock
peg-package-l = Sechser-L
peg-last-jump = Der letzte Sprung
peg-catalyst = Helfer
peg-course-lesson =
    { $id ->
        [two-jumps] Spring mit einer Kugel über ihre Nachbarin in ein leeres Loch. Am Ende soll eine übrig bleiben, in der Mitte.
        [chain] Eine Kugel darf mehrmals hintereinander springen. Die ganze Kette zählt als ein Zug.
        [there-and-back] Spring über das Ende des Dreiers, füll die Lücke wieder auf und spring zurück.
        [catalyst] Die Kugel, die hin- und zurückspringt, ist der Helfer. Er braucht gegenüber ein leeres Loch.
        [three-then-jump] Räum zuerst den Dreier ab. Sein Helfer ist rechtzeitig zum letzten Sprung zurück.
        [three-twice] Ein Helfer wird nie verbraucht. Räum beide Dreier mit derselben Kugel ab.
        [three-borrowed] Eine Kugel aus dem einen Dreier kann der Helfer für den anderen sein.
        [three-makes-room] Auf die Reihenfolge kommt es an: Ein Dreier besetzt das Loch, das der andere braucht.
        [three-threes] Drei Dreier. Such bei jedem ein Ende mit einer Kugel auf der einen Seite und einem Loch auf der anderen.
        [four-threes] Vier Dreier. Bevor du einen abräumst, schau, ob ein anderer seine Kugeln noch braucht.
        [six] Ein Block aus zwei mal drei Kugeln ist in sechs Sprüngen weg, und sein Helfer landet wieder am alten Platz.
        [six-from-afar] Dieser Helfer wartet ein Loch weiter. Spring aus dem Block auf ihn zu.
        [six-across] Ein Helfer wirkt auch quer über die Schmalseite des Blocks: auf einer Seite eine Kugel, auf der anderen ein Loch.
        [six-arm] Jeder Arm des Bretts ist ein Sechser. Sein Helfer liegt in der Verlängerung einer Kante.
        [six-long-side] Auch zwei Kugeln an der Längsseite eines Arms taugen als Helfer, wenn die nächsten zwei Löcher leer sind.
        [three-and-six] Räum den Dreier ab, dann wird das Loch frei, das der Sechser braucht.
        [two-sixes] Zwei Sechser. Such für jeden den Helfer, bevor du anfängst.
        [l] Bei einem L aus sechs Kugeln liegt der Helfer am langen Schenkel, neben der vorletzten Kugel.
        [l-in-line] Der Helfer eines L kann auch in der Verlängerung des langen Schenkels liegen, hinter der Ecke.
        [l-and-jump] Ein L, dann ein Sprung. Genau so endet später das ganze Spiel.
        [three-and-l] Räum den Dreier ab, dann hat der Helfer des L Platz zum Springen.
        [six-and-l] Der Sechser leiht sich seinen Helfer vom L. Das L muss also warten.
        [one-of-each] Ein Dreier, ein Sechser und ein L. Räum sie nacheinander ab.
        [two-ls] Zweimal ein L. Such bei jedem den langen Schenkel.
        [four-packages] Vier Pakete. Fang mit einem an, dessen Helfer schon bereitliegt.
        [last-fourteen] Die letzten vierzehn Kugeln des ganzen Spiels: ein Arm, das L und ein Sprung.
        [last-twenty] Zwanzig Kugeln: erst der untere Arm, dann der Schluss, den du schon kennst.
        [last-twenty-six] Sechsundzwanzig Kugeln: drei Arme, von rechts im Uhrzeigersinn, dann das L.
        [full-board] Das volle Brett: zwei Dreier, drei Sechser, ein L und der letzte Sprung.
       *[on-your-own] Jetzt dasselbe Spiel ohne markierte Pakete und ohne Tipps. Du kennst den Weg.
    }

## Hi-Q: a new package, and the plan

peg-package-heading = Ein Paket
peg-package-meaning = Ein Paket ist eine kurze Sprungfolge, die eine Form abräumt und sonst nichts ändert. Dieses räumt die drei markierten Kugeln ab.
peg-catalyst-heading = Sein Helfer
peg-catalyst-meaning = Eine Kugel und ein leeres Loch neben der Form bilden den Helfer. Das Paket leiht sich beide und gibt sie unverändert zurück.
peg-three-how = Drei Sprünge, in der Reihenfolge der Pfeile: hin, auffüllen, zurück.
peg-six-how = Sechs Sprünge, in der Reihenfolge der Pfeile, räumen zwei mal drei Kugeln ab.
peg-l-how = Sechs Sprünge, in der Reihenfolge der Pfeile, räumen ein L ab. Der Helfer springt zuerst und kehrt zuletzt zurück.
peg-last-jump-how = Zwei Kugeln sind übrig, in einer Linie mit der Mitte.
peg-package-cleared = Abgeräumt
peg-package-restored = Die Form ist weg, und der Helfer ist wieder wie vorher.
peg-your-turn = Du bist dran
peg-see-again = Noch mal ansehen
peg-plan = Der Plan
peg-plan-note = Das volle Brett, Paket für Paket
peg-plan-overview = Sieben Schritte
peg-plan-summary = Zwei Dreier, drei Sechser, ein L und der letzte Sprung. Jede Kugel trägt die Nummer ihres Schritts.
peg-plan-step = { $number }. { $name }
peg-plan-end = Eine Kugel, in der Mitte. Dieselben sieben Schritte klappen jedes Mal.
peg-mark-step = Schritt { $number }
peg-printed-plan = Plan zum Drucken
peg-printed-plan-note = Auf einer Seite, für ein Brett aus Holz
peg-printed-plan-title = So löst du Solitär
peg-printed-plan-lead = Beginne mit leerer Mitte und spiel die Pfeile jedes Bildes der Reihe nach. Sie räumen die hinterlegten Kugeln ab und lassen den umrahmten Helfer, wie er war.
peg-print = Drucken
