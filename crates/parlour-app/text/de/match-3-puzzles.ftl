## Match-3's puzzles: links, after “That link could not be opened.”

gems-fault-no-gems = Das Rätsel hat keine Steine.
gems-fault-too-large = Das Rätsel ist zu groß: Erlaubt sind höchstens 8 Reihen und 8 Spalten.
gems-fault-too-many = Das Rätsel hat { $gems } Steine, erlaubt sind höchstens { $limit }.
gems-fault-uneven-row = Reihe { $row } ist nicht so lang wie Reihe 1.
gems-fault-floating = Der Stein auf { $place } schwebt über einer Lücke.
gems-fault-not-a-swap = „{ $text }“ ist kein Zug wie a1-b1.
gems-no-gem = Auf { $place } liegt kein Stein.
