## Connect Four: the review

c4-graph = Diagramm, wer nach jedem Zug auf Gewinn stand: Rot über der Linie, Schwarz darunter
c4-move-slider = Zug
c4-move-of = { $shown } von { $moves }
c4-first-position = Zum Anfang
c4-previous-move = Voriger Zug
c4-next-move = Nächster Zug
c4-last-position = Zum Ende
c4-try-again = Ab hier neu versuchen
c4-back-to-game = Zurück zur Partie
c4-not-dropped-full = Kein Stein eingeworfen: Spalte { $column } ist voll.
c4-not-dropped-over = Kein Stein eingeworfen: Die Partie ist vorbei.
c4-no-exact-result = Kein genaues Ergebnis
c4-has-won =
    { $colour ->
        [red] Rot hat gewonnen
       *[black] Schwarz hat gewonnen
    }
c4-drawn = Remis
c4-will-win =
    { $colour ->
        [red] Rot gewinnt in { $tokens ->
                [one] { $tokens } Zug
               *[other] { $tokens } Zügen
            }
       *[black] Schwarz gewinnt in { $tokens ->
                [one] { $tokens } Zug
               *[other] { $tokens } Zügen
            }
    }
c4-will-draw = Remis bei bestem Spiel
c4-empty-board = Das leere Brett.
c4-starting-position = Die Ausgangsstellung.
c4-move-caption = Zug { $number }: { $comment }
c4-plain-move =
    { $seat ->
        [you] Du hast
        [computer] Der Computer hat
       *[named] { $name } hat
    } { $column } gespielt.
c4-plain-mistake =
    { $seat ->
        [you] Du hast
        [computer] Der Computer hat
       *[named] { $name } hat
    } { $played } gespielt und in Spalte { $column } { $mistake ->
        [missed-win] einen Sieg übersehen
        [left-four] einen Vierer nicht geblockt
        [under-threat] den Weg zum gegnerischen Gewinnfeld frei gemacht
        [allowed-double] eine Doppeldrohung zugelassen
       *[missed-double] eine Doppeldrohung verpasst
    }.
c4-better-column =
    Spalte { $column } hätte { $result ->
        [draws] das Remis gehalten
        [wins]
            { $tokens ->
                [1] sofort gewonnen
               *[other] in { $tokens } Zügen gewonnen
            }
       *[loses] die Niederlage hinausgezögert
    }.
c4-lost-from-start =
    { $colour ->
        [red] Rot stand von Anfang an auf Verlust, und Schwarz hat den Sieg nie aus der Hand gegeben.
       *[black] Schwarz stand von Anfang an auf Verlust, und Rot hat den Sieg nie aus der Hand gegeben.
    }
c4-no-blunder = Kein Zug hat etwas verschenkt.
c4-explore = Wirf Steine ein und probier Züge aus. Jede Spalte zeigt ihr genaues Ergebnis.
c4-turning-point-searching = Der entscheidende Zug wird gesucht …
c4-turning-point-unknown = Wo die Partie gekippt ist, lässt sich hier nicht berechnen.
c4-close-review = Fertig
c4-deep-mistake =
    { $seat ->
        [you] Du hast
        [computer] Der Computer hat
       *[named] { $name } hat
    } { $played } gespielt. { $result ->
        [draws] Das reicht nur zum Remis
        [wins] Das gewinnt in { $tokens ->
                [one] { $tokens } Zug
               *[other] { $tokens } Zügen
            }
       *[loses] Das verliert in { $tokens ->
                [one] { $tokens } Zug
               *[other] { $tokens } Zügen
            }
    }.
c4-turned-on = Mit Zug { $number } ist die Partie gekippt.
c4-cost =
    Zug { $number } { $cost ->
        [game] war der Verlustzug
        [win] vergab den Sieg
        [risk] hätte die Partie kosten können
        [slow] war ein Umweg
        [slip] war ein Patzer
        [missed] verpasste einen Sieg
       *[quick] beschleunigte das Ende
    }
c4-decision =
    Zug { $number } { $reason ->
        [odd] schuf die entscheidende Drohung
        [even] schuf die entscheidende Drohung
       *[other] gewann die Partie
    }
c4-find-better-move = Besseren Zug finden
c4-find-better =
    { $seat ->
        [you] Du hast
        [computer] Der Computer hat
       *[named] { $name } hat
    } hier { $played } gespielt. Findest du einen besseren Zug?
c4-already-lost =
    { $colour ->
        [red] Rot
       *[black] Schwarz
    } konnte gegen bestes Spiel nicht gewinnen, hätte aber länger durchhalten können.
c4-right-guess = Genau!
c4-slip-missed =
    { $reason ->
        [four] Mit den markierten Steinen war sofort ein Vierer möglich.
        [double] Mit den markierten Steinen war eine Doppeldrohung möglich.
        [stacked] Mit den markierten Steinen waren zwei Drohungen übereinander möglich.
        [forcing] Mit den markierten Steinen hätte eine Kette von Drohungen gewonnen.
       *[other] Die markierten Steine hätten dem Gegner keinen sicheren Zug gelassen.
    }
c4-look-for-defence =
    { $reason ->
        [four] Finde den Zug, der den Vierer von { $opponent } verhindert.
        [under] Finde einen Zug, nach dem { $opponent } nicht direkt darüber gewinnt.
        [double] Finde einen Zug, der { $opponent } keine Doppeldrohung erlaubt.
        [stacked] Finde einen Zug, nach dem { $opponent } nicht mit gestapelten Drohungen gewinnt.
        [forcing] Finde einen Zug, der die Drohungskette von { $opponent } stoppt.
       *[other] Finde einen Zug, nach dem die sicheren Felder nicht so schnell ausgehen.
    }
c4-better-wins =
    Spalte { $column } { $reason ->
        [four] macht den Vierer voll.
        [double] gewinnt mit einer Doppeldrohung: Ein Stein blockt nicht beide Felder.
        [stacked] gewinnt mit gestapelten Drohungen: Wer unten blockt, macht oben frei.
        [forcing] gewinnt mit einer Drohung nach der anderen, bis eine nicht mehr zu blocken ist.
       *[other] gewinnt, denn der Gegner muss bald unter eine Drohung spielen.
    }
c4-better-holds =
    Spalte { $column } { $reason ->
        [four] blockt den Vierer.
        [under] meidet das Feld unter der Drohung.
        [double] verhindert die Doppeldrohung, bevor sie entsteht.
        [stacked] verhindert, dass die gestapelten Drohungen jetzt gewinnen.
        [forcing] stoppt die Drohungskette, bevor sie beginnt.
       *[other] hält einen sicheren Zug in Reserve.
    }
c4-slip-under = Dann gewinnt { $opponent } direkt darüber, auf { $cell }.
c4-better-gives-no-step = Nach Spalte { $column } kommt { $opponent } nicht an das Gewinnfeld { $cell } heran.
c4-better-gains-time = Spalte { $column } droht mit einem Vierer, also muss { $opponent } erst blocken.
c4-look-for-win = Finde den Zug, der den Vierer erzwingt.
c4-better-keeps-result = Spalte { $column } verschenkt nichts.
c4-four-was-open = Das vierte Feld war frei geblieben.
c4-guess-again = Anderen Zug versuchen
c4-better-move = Besserer Zug
c4-practise-this = Üben
c4-deeper = Details
c4-wrong-guess =
    { $fault ->
        [same] Spalte { $column } ist der Zug, der gespielt wurde.
        [no-better] Spalte { $column } ist nicht besser.
        [draws] Spalte { $column } reicht nur zum Remis, dabei ist ein Sieg drin.
       *[loses] Spalte { $column } verliert.
    }
c4-show-answer = Zeig’s mir
c4-show-why = Warum?
c4-play-on = Durchspielen
c4-best-line = Beste Zugfolge
c4-no-line = Die beste Zugfolge lässt sich hier nicht berechnen.
c4-line-without-reason = So geht es bei bestem Spiel weiter.
c4-pattern-is-coming = So steht es bei bestem Spiel { $moves } Züge später.
c4-moves-later =
    { $moves ->
        [one] Einen Zug später: { $pattern }
       *[other] { $moves } Züge später: { $pattern }
    }
c4-pattern =
    { $reason ->
        [four] { $owner } kann auf { $cells } einen Vierer bilden.
        [under] { $opponent } hat direkt unter die Drohung von { $owner } auf { $cells } gespielt.
        [wasted] { $owner } hat unter die eigene Drohung auf { $cells } gespielt, nun kann { $opponent } sie blocken.
        [double]
            { $count ->
                [2] { $owner } hat eine Doppeldrohung auf { $cells }, und ein Stein kann nicht beide Felder blocken.
               *[other] { $owner } droht auf { $cells }, und ein Stein kann nicht alle Felder blocken.
            }
        [stacked] { $owner } hat gestapelte Drohungen auf { $cells }: Wer die untere blockt, macht die obere frei.
        [forcing] { $owner } droht nacheinander auf { $cells }, und { $opponent } muss blocken, bis es nicht mehr geht.
        [odd]
            { $count ->
                [one] { $owner } hat eine ungerade Drohung auf { $cells }, und { $opponent } wird irgendwann keinen sicheren Zug mehr haben.
               *[other] { $owner } hat ungerade Drohungen auf { $cells }, und { $opponent } wird irgendwann keinen sicheren Zug mehr haben.
            }
       *[even]
            { $count ->
                [one] { $owner } hat eine gerade Drohung auf { $cells }, und { $opponent } wird irgendwann keinen sicheren Zug mehr haben.
               *[other] { $owner } hat gerade Drohungen auf { $cells }, und { $opponent } wird irgendwann keinen sicheren Zug mehr haben.
            }
    }
c4-move-list = Züge der Partie
c4-listed-move =
    { $mark ->
        [blunder] Zug { $number }, { $cell }, ein grober Patzer
        [mistake] Zug { $number }, { $cell }, ein Fehler
       *[none] Zug { $number }, { $cell }
    }
c4-odd-threat = Ungerade Drohung
c4-even-threat = Gerade Drohung
c4-dead-threat = Tote Drohung
