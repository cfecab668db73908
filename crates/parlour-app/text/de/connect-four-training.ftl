## Connect Four: puzzles

c4-training = Rätsel und Lektionen
c4-training-about = Das Rätsel des Tages und der Weg zu „Perfekt“
c4-rated-puzzles = Wertungsrätsel
c4-rated-puzzles-about = Je besser du wirst, desto kniffliger
c4-rating = Wertung
c4-rating-gain = +{ $points }
c4-rating-loss = −{ $points }
c4-rating-now = Deine Wertung liegt bei { $rating }.
c4-own-mistakes = Deine Fehler
c4-no-mistakes = Hier übst du die Patzer aus deinen Partien
c4-mistakes-due =
    { $count ->
        [one] { $count } wartet auf einen neuen Versuch
       *[other] { $count } warten auf einen neuen Versuch
    }
c4-mistake-waits =
    { $days ->
        [1] Der nächste ist morgen wieder dran
       *[other] Der nächste ist in { $days } Tagen wieder dran
    }
c4-pick-length = Oder wähle eine Länge, ohne Wertung
c4-win-prompt = Nur ein Startzug führt zum Ziel.
c4-hold-task = Finde den einzigen rettenden Zug
c4-hold-prompt = Du spielst Rot. Jeder andere Zug verliert.
c4-mistake-prompt =
    { $colour ->
        [red] Du hattest in dieser Partie Rot
       *[black] Du hattest in dieser Partie Schwarz
    } und hast { $played } gespielt.
c4-not-in-time =
    Spalte { $column } gewinnt nicht in { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Zügen
    }.
c4-does-not-hold = Spalte { $column } rettet die Partie nicht.
c4-not-the-move = Spalte { $column } ist nicht richtig.
c4-answered =
    { $colour ->
        [red] Rot
       *[black] Schwarz
    } { $tokens ->
        [0] antwortet in Spalte { $column }.
        [1] gewinnt sofort in Spalte { $column }.
       *[other] antwortet in Spalte { $column } und gewinnt in { $tokens } Zügen.
    }
c4-try-once-more = Neuer Versuch
c4-solved-first-try = Auf Anhieb. Gut gespielt!
c4-solved-in-the-end = Geschafft!
c4-mistake-mended = Diese Stellung kommt nicht wieder.
c4-mistake-returns = Diese Stellung kommt in ein paar Tagen wieder.

## Connect Four: lessons

c4-lessons-unavailable = Die Lektionen ließen sich nicht laden. Ihre Datei im Ordner „assets“ fehlt oder ist beschädigt.
c4-no-such-lesson = Eine Lektion mit diesem Namen gibt es nicht.
c4-share-lesson = Diese Lektion
c4-lesson-is-done = Fertig
c4-lesson-is-next = Jetzt
c4-lesson-progress = Schritte geschafft
c4-next-step = Weiter
c4-finish = Beenden
c4-lesson-words =
    { $key ->
        [lesson-block] Dreier blocken
        [lesson-block-show] Schwarz hat drei in einer Linie. Rot besetzt gerade noch das vierte Feld.
        [lesson-block-column] Schwarz hat drei Steine übereinander. Verhindere den Vierer.
        [lesson-block-column-done] Genau. Halte vor jedem Zug nach Dreiern Ausschau.
        [lesson-block-gap] Drei Steine mit Lücke sind genauso gefährlich. Wohin muss dein Stein?
        [lesson-block-gap-done] Gut erkannt. Die Lücke ist zu.
        [lesson-block-diagonal] Schwarz steht kurz vor dem Sieg, und diesmal ist nichts markiert. Siehst du, wo?
        [lesson-block-diagonal-done] Gutes Auge! Diagonalen übersieht man am leichtesten.
        [lesson-under] Der Blick nach oben
        [lesson-under-show] Schwarz braucht E2, kommt aber nicht hin. Rot spielt darunter, und Schwarz gewinnt obendrauf.
        [lesson-under-avoid] Schwarz würde auf C2 gewinnen, kommt aber noch nicht hin. Sorg mit deinem Zug dafür, dass es so bleibt.
        [lesson-under-avoid-done] Richtig. Ein Feld wie C2 ist eine Drohung, und ein Stein darunter wäre ein Geschenk.
        [lesson-under-punish] Die Farben sind getauscht: Jetzt drohst du, und Schwarz hat darunter gespielt. Nimm das Geschenk an.
        [lesson-under-punish-done] Ein Vierer, mit freundlicher Hilfe von Schwarz.
        [lesson-double] Die Doppeldrohung
        [lesson-double-show] Rot baut einen Dreier mit zwei offenen Enden. Das ist eine Doppeldrohung: Schwarz kann nur ein Ende blocken.
        [lesson-double-row] Du hast zwei Steine nebeneinander und Platz auf beiden Seiten. Drohe an zwei Stellen zugleich.
        [lesson-double-row-done] Sehr schön. Schwarz kann nur ein Ende blocken.
        [lesson-double-cross] Ein Stein kann zu zwei Linien gehören. Finde das Feld, auf dem sich deine Linien kreuzen.
        [lesson-double-cross-done] Spalte und Diagonale zugleich. Schwarz muss sich entscheiden.
        [lesson-double-finish] Schwarz hat die Spalte geblockt. Mach die andere Linie voll.
        [lesson-double-finish-done] So gewinnt man mit einer Doppeldrohung.
        [lesson-prevent] Gefahr früh erkennen
        [lesson-prevent-show] Rot ignoriert die zwei schwarzen Steine. Einen Zug später droht Schwarz doppelt, und es ist zu spät.
        [lesson-prevent-row] Schwarz hat zwei Steine nebeneinander, beide Enden sind offen. Greif ein, bevor es drei werden.
        [lesson-prevent-row-done] Gerade noch rechtzeitig. Ist ein Ende zu, kannst du das andere immer blocken.
        [lesson-prevent-cross] Das Brett der letzten Lektion, mit getauschten Farben. Schwarz will D3 und zwei Drohungen: Durchkreuze den Plan.
        [lesson-prevent-cross-done] Gut. Besetze den Schnittpunkt oder unterbrich eine der Linien, und die Doppeldrohung ist vom Tisch.
        [lesson-centre] Die Mitte besetzen
        [lesson-centre-show] Rot baut vom Rand her. Ein schwarzer Stein in der Mitte verdirbt die ganze Reihe.
        [lesson-centre-first] Du fängst an, und gegen perfektes Spiel gewinnt nur eine Spalte. Welche hat ringsum am meisten Platz?
        [lesson-centre-first-done] Ja! Jeder waagerechte und jeder diagonale Vierer braucht die mittlere Spalte.
        [lesson-centre-again] Schwarz will auch in die Mitte. Wohin jetzt?
        [lesson-centre-again-done] Wieder in die Mitte. Schon mit der Nachbarspalte hättest du verloren.
        [lesson-stacked] Drohungen stapeln
        [lesson-stacked-show] Rot droht auf E3 und E4, direkt übereinander. Schwarz blockt unten, und Rot gewinnt obendrauf.
        [lesson-stacked-make] Mit einem Zug drohst du auf beiden markierten Feldern, direkt übereinander. Finde ihn.
        [lesson-stacked-make-done] Jetzt muss Schwarz das untere blocken.
        [lesson-stacked-finish] Und genau dieser Stein ist dein Sprungbrett.
        [lesson-stacked-finish-done] Gegen gestapelte Drohungen hilft nichts mehr.
        [lesson-stacked-add] Du drohst schon auf C3. Bau direkt darunter eine zweite Drohung auf.
        [lesson-stacked-add-done] Jetzt drohst du auf C2 und C3.
        [lesson-stacked-fill] Du brauchst nicht zu warten. Fang an, die Spalte zu füllen.
        [lesson-stacked-fill-done] Schwarz muss C2 blocken, dann gewinnst du auf C3.
        [lesson-forcing] Am Drücker bleiben
        [lesson-forcing-show] Rot droht auf C4, also muss Schwarz blocken. Dann droht Rot doppelt, auf E4 und F3.
        [lesson-forcing-start] Wenn du mit einem Vierer drohst, bestimmst du den Zug von Schwarz. Zwing Schwarz auf C2.
        [lesson-forcing-start-done] Schwarz hat keine Wahl.
        [lesson-forcing-use] Durch den Block von Schwarz ist ein neues Feld erreichbar. Nutze es.
        [lesson-forcing-use-done] Eine Doppeldrohung, und Schwarz hatte nie die Wahl.
        [lesson-forcing-finish] Ein Ende ist geblockt. Nimm das andere.
        [lesson-forcing-finish-done] Drei Züge, alle von Anfang an geplant.
        [lesson-odd] Ungerade Drohungen
        [lesson-odd-show] Rot hat angefangen und droht auf B3, in einer ungeraden Reihe. Die Spalten füllen sich paarweise, bis Schwarz darunter spielen muss.
        [lesson-odd-make] Du hast angefangen, also fallen die ungeraden Reihen meist an dich. Bau eine Drohung in Reihe 3 auf.
        [lesson-odd-make-done] D3 kann warten. Wenn sich das Brett füllt, gehen Schwarz die sicheren Züge aus.
        [lesson-odd-keep] In diesem Endspiel drohst du auf A3. Mach dir das nicht kaputt.
        [lesson-odd-keep-done] Geduld zahlt sich aus! Hättest du darunter gespielt, hätte Schwarz blocken können.
        [lesson-odd-wait] Warte weiter ab.
        [lesson-odd-wait-done] Schwarz bleibt nur noch eine Spalte.
        [lesson-odd-finish] Schwarz musste unter deine Drohung spielen. Hol dir den Sieg.
        [lesson-odd-finish-done] So stark ist eine ungerade Drohung.
        [lesson-even] Gerade Drohungen
        [lesson-even-show] Rot zieht als Zweiter und droht auf A4, in einer geraden Reihe. Die Spalten füllen sich paarweise, bis Schwarz darunter spielen muss.
        [lesson-even-make] Schwarz hat angefangen, also fallen die geraden Reihen meist an dich. Bau eine Drohung in Reihe 4 auf.
        [lesson-even-make-done] Wer nicht angefangen hat, braucht genau so ein Feld wie C4.
        [lesson-even-dead] Die schwarze Drohung auf B3 ist tot, denn deine auf B2 kommt zuerst. Gib den Sieg nicht her.
        [lesson-even-dead-done] Gut überlegt. Den ersten Stein in dieser Spalte überlässt du Schwarz.
        [lesson-follow] Nachziehen
        [lesson-follow-show] Rot setzt auf jeden schwarzen Stein einen eigenen. So bekommt Rot alle geraden Felder, und das letzte gewinnt.
        [lesson-follow-start] Deine Drohung auf E4 liegt in einer geraden Reihe. Wirf deinen Stein immer auf den letzten schwarzen, dann gehören die geraden Reihen dir.
        [lesson-follow-start-done] Das nennt man Nachziehen.
        [lesson-follow-again] Schwarz versucht es in einer anderen Spalte. Zieh nach.
        [lesson-follow-again-done] Noch ein gerades Feld für dich.
        [lesson-follow-last] Noch einmal, ohne Markierung.
        [lesson-follow-last-done] Schwarz hat keinen sicheren Zug mehr.
        [lesson-follow-finish] Zieh ein letztes Mal nach.
        [lesson-follow-finish-done] Zug um Zug nur geantwortet und so gewonnen. Gut gespielt!
       *[other] Du bist dran.
    }
