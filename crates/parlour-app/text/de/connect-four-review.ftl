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
        [draws] Remis gehalten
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
       *[quick] beschleunigte das Ende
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
c4-wrong-guess =
    { $fault ->
        [full] Spalte { $column } ist voll.
        [same] Spalte { $column } war der Zug aus der Partie.
        [no-better] Spalte { $column } ist nicht besser.
        [draws] Spalte { $column } reicht nur zum Remis, dabei ist ein Sieg drin.
       *[loses] Spalte { $column } verliert.
    } Versuch eine andere.
c4-show-answer = Zeig’s mir
c4-show-why = Warum?
c4-play-on = Durchspielen
c4-best-line = Beste Zugfolge
c4-no-line = Die beste Zugfolge lässt sich hier nicht berechnen.
c4-missed-line = Richtig war Spalte { $column }. Das Brett zeigt, wohin das führt.
c4-line-without-reason = So geht es bei bestem Spiel weiter.
c4-pattern-is-coming = So steht es bei bestem Spiel { $moves } Züge später.
c4-pattern =
    { $reason ->
        [four] { $owner } kann auf { $cells } einen Vierer bilden.
        [under] { $opponent } hat direkt unter die Drohung von { $owner } auf { $cells } gespielt.
        [wasted] { $owner } hat unter die eigene Drohung auf { $cells } gespielt, nun kann { $opponent } sie blocken.
        [double] { $owner } hat eine Doppeldrohung auf { $cells }, und ein Stein kann nicht beide Felder blocken.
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
c4-shares = Züge, die nichts verschenkt haben
c4-share = { $percent } %
c4-no-share = nichts zu verschenken
c4-odd-threat = Ungerade Drohung
c4-even-threat = Gerade Drohung
c4-dead-threat = Tote Drohung
