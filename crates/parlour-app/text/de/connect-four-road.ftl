c4-road-title = Weg zu „Perfekt“
c4-road-stages = Etappen
c4-stage-name =
    { $number ->
        [1] 1. Erste Schritte
        [2] 2. Zwei auf einmal
        [3] 3. Fallen
        [4] 4. Gerade und ungerade
       *[5] 5. Der Gipfel
    }
c4-stage-complete = Etappe { $number } geschafft!
c4-road-steps-done = Schritte geschafft: { $done } von { $count }
c4-road-next-step = Nächster Schritt
c4-road-next = Weiter: { $step }
c4-road-finished = Du bist den ganzen Weg gegangen.
c4-road-lesson = Lektion
c4-road-lesson-left = Lektion, weiter bei Schritt { $step }
c4-road-drills = Übungen: { $done } von { $count } auf Anhieb
c4-road-perfect-course = Lerne, „Perfekt“ zu schlagen
c4-road-beat = Schlag „{ $opponent }“
c4-you-are-red = Du spielst Rot
c4-lesson-watch = Beispiel: { $lesson }
c4-lesson-my-turn = Jetzt ich
c4-lesson-show-again = Beispiel
c4-lesson-complete = Lektion geschafft!
c4-drills-complete = Übungen gelöst!
c4-drills-progress = Auf Anhieb
c4-next-drill = Nächste Übung
c4-drill-to-attack = Angreifen
c4-drill-to-defend = Verteidigen
c4-share-drill = Diese Übung
c4-stored-drill = Übung: { $name }
c4-preparing = Das Brett wird aufgebaut …
c4-drills-unavailable = Die Übungen brauchen die Engine, die sich hier nicht starten ließ.
c4-drills-name =
    { $drill ->
        [four] Vierer erkennen
        [under] Das Feld darüber
        [double] Doppeldrohungen
        [stacked] Gestapelte Drohungen
        [forcing] Zwingende Züge
        [odd] Ungerade Reihen
       *[even] Gerade Reihen
    }
c4-drill-attack =
    { $drill ->
        [four] Du kannst einen Vierer bilden. Wo?
        [under] Schwarz hat unter deine Drohung gespielt. Hol dir den Sieg.
        [double] Drohe an zwei Stellen zugleich.
        [stacked] Zwing Schwarz, direkt unter deiner zweiten Drohung zu blocken.
        [forcing] Erzwinge einen Block, nach dem du doppelt drohen kannst.
        [odd] Du hast angefangen. Drohe in einer ungeraden Reihe so, dass Schwarz darunter spielen muss.
       *[even] Schwarz hat angefangen. Drohe in einer geraden Reihe so, dass Schwarz darunter spielen muss.
    }
c4-drill-defence =
    { $drill ->
        [four] Schwarz steht vor einem Vierer. Verhindere ihn.
        [under] Manche Spalten schenken Schwarz einen Vierer. Wähl eine sichere.
        [double] Schwarz plant eine Doppeldrohung. Verhindere sie.
        [stacked] Schwarz plant gestapelte Drohungen. Verhindere sie.
        [forcing] Schwarz will einen Block erzwingen und dann doppelt drohen. Durchkreuze den Plan.
        [odd] Schwarz hat angefangen und will in einer ungeraden Reihe drohen. Das darf nicht zum Sieg führen.
       *[even] Schwarz zieht als Zweiter und will in einer geraden Reihe drohen. Das darf nicht zum Sieg führen.
    }
c4-drill-won =
    { $drill ->
        [four] Ein Vierer auf { $cells }!
        [under] Der schwarze Stein war dein Sprungbrett nach { $cells }.
        [double] Du drohst auf { $cells }. Schwarz kann nur ein Feld blocken.
        [stacked] Du drohst auf { $cells }. Der Block unten macht das obere Feld frei.
        [forcing] Schwarz muss blocken. Dann drohst du auf { $cells }.
        [odd] Deine ungerade Drohung liegt auf { $cells }. Die Spalten füllen sich paarweise, bis Schwarz darunter spielen muss.
       *[even] Deine gerade Drohung liegt auf { $cells }. Die Spalten füllen sich paarweise, bis Schwarz darunter spielen muss.
    }
c4-drill-held =
    { $drill ->
        [four] Geblockt. Schwarz brauchte { $cells }.
        [under] Sicher. Schwarz kommt noch immer nicht an { $cells } heran.
       *[double] Gut gesehen. Schwarz wollte mit { $cells } gewinnen.
    }
c4-drill-allowed =
    { $drill ->
        [four] So bleibt { $cells } frei, und Schwarz bildet dort einen Vierer.
        [under] Schwarz spielt auf deinen Stein und bildet auf { $cells } einen Vierer.
        [double] Schwarz droht doppelt, auf { $cells }. Du kannst nur ein Feld blocken.
        [stacked] Schwarz stapelt Drohungen auf { $cells }. Der Block unten macht das obere Feld frei.
        [forcing] Schwarz zwingt dich zum Block und droht dann auf { $cells }.
        [odd] Schwarz hat nun eine ungerade Drohung auf { $cells }. Die Spalten füllen sich paarweise, bis du darunter spielen musst.
       *[even] Schwarz hat nun eine gerade Drohung auf { $cells }. Die Spalten füllen sich paarweise, bis du darunter spielen musst.
    }
c4-missed-four = Spalte { $column } ergibt keinen Vierer, eine andere hätte gewonnen. Such drei deiner Steine in einer Linie.
c4-wasted-threat = So kann Schwarz deine Drohung auf { $cell } blocken. Überlass Schwarz das Feld darunter.
c4-advice =
    { $key ->
        [double] Mit Spalte { $column } drohst du nicht doppelt. Finde das Feld, mit dem das gelingt.
        [centre] Spalte { $column } überlässt Schwarz die besten Felder. Durch die Mitte laufen mehr Linien.
        [stacked] Spalte { $column } ist zu langsam. Nutze zwei Drohungen direkt übereinander.
        [forcing] Spalte { $column } gibt die Initiative ab. Drohe weiter, bis du zwei Drohungen zugleich hast.
        [odd] Spalte { $column } vergibt den Sieg. Du brauchst eine bleibende Drohung in Reihe 3 oder 5.
        [even] Spalte { $column } vergibt den Sieg. Du brauchst eine bleibende Drohung in Reihe 2, 4 oder 6.
       *[follow] Spalte { $column } schenkt Schwarz ein gerades Feld. Wirf deinen Stein auf den letzten schwarzen.
    }
