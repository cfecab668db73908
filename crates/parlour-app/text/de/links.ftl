## Links. Each message follows the sentence “That link could not be opened.”

link-error-not-a-code = Das ist kein Code. Ein Code sieht so aus: hi-q#moves=d2-d4.
link-error-no-game = Der Code nennt kein Spiel. Er muss mit connect-four#, match-3# oder hi-q# beginnen.
link-error-several-games = Der Text enthält mehr als ein Spiel. Füge nur eines ein.
link-error-unclear-end = Es ist unklar, ob „{ $word }“ zum Link gehört. Füge den Link ohne die Wörter danach ein.
link-error-too-long = Er ist zu lang: Erlaubt sind höchstens 16 KB.
link-error-too-many-fields = Er enthält mehr als { $limit } Angaben.
link-error-repeated-field = Die Angabe „{ $name }“ kommt doppelt vor.
link-error-unknown-field = Dieses Spiel kennt keine Angabe „{ $name }“.
link-error-missing-field = Die Angabe „{ $name }“ fehlt.
link-error-not-a-choice = Die Angabe „{ $name }“ darf nicht „{ $text }“ lauten. Möglich sind: { $choices }.
link-error-not-in-range = Die Angabe „{ $name }“ muss eine ganze Zahl von { $least } bis { $most } sein, nicht „{ $text }“.
link-error-not-a-field = „{ $text }“ müsste aus einem Namen, „=“ und einem Wert bestehen.
link-error-not-a-date = „{ $text }“ ist kein Datum wie 2001-03-04.
link-error-not-a-column = „{ $text }“ ist keine Spalte von 1 bis 7.
link-error-not-a-hole = Es gibt kein Loch „{ $text }“.
link-error-not-a-jump = „{ $text }“ ist kein Sprung wie d2-d4.
link-error-not-a-place = „{ $text }“ ist kein Feld von a1 bis h8.
link-error-not-a-match-three-move = „{ $text }“ ist kein Zug wie a1-b1, hint oder stop.
link-error-not-milliseconds = „{ $text }“ ist keine Zeit in Millisekunden.
link-error-unreadable-move = Zug { $number } enthält einen Fehler. { $cause }
link-error-refused-move = Zug { $number } ({ $text }) verstößt gegen die Regeln. { $cause }
link-error-unknown-start = Die Aufstellung muss ein Name wie „cross“ oder eine Liste von Löchern sein. { $cause }
link-error-wrong-row = Zug { $number } enthält einen Fehler. Dort steht { $written }, aber der Stein landet auf { $landing }.
link-error-unknown-rules = Die Regelversion „{ $text }“ ist unbekannt. Die neueste hier ist { $latest }.
link-error-board-length = Das Brett braucht 64 Buchstaben, hat aber { $length }.
link-error-board-letter = Auf { $place } steht „{ $letter }“, die Farben heißen aber r, o, y, g, b und p.
link-error-board-has-match = Auf { $place } liegt schon eine Kombi.
link-error-column-full = Spalte { $column } ist voll.
link-error-game-over = Das Spiel ist schon vorbei.
link-error-not-neighbours = Die Steine sind nicht benachbart.
link-error-no-match = Der Tausch ergibt keine Kombi.
link-error-out-of-time = Die Zeit ist abgelaufen.
link-error-no-hints-left = In diesem Level gibt es keine Tipps mehr.
link-error-no-peg = Im Loch { $hole } liegt keine Kugel.
link-error-hole-taken = Das Loch { $hole } ist nicht leer.
link-error-other = Ein Teil davon ist nicht lesbar.
