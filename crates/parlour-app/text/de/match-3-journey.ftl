## The journey: what a cell holds. Each follows the cell's place and a comma.

journey-row-blaster = Blitz in { $colour }, räumt seine Reihe ab
journey-column-blaster = Blitz in { $colour }, räumt seine Spalte ab
journey-bomb = Bombe in { $colour }
journey-prism = Prisma
journey-key = Schlüssel
journey-crate =
    { $hits ->
        [one] Kiste, zerbricht nach { $hits } Treffer
       *[other] Kiste, zerbricht nach { $hits } Treffern
    }
journey-chained = angekettet
journey-moss = Moos
journey-empty = leer
journey-on-ice =
    { $layers ->
        [1] auf Eis
       *[other] auf dickem Eis
    }
journey-exit = Ausgang

## The journey: the map

journey-title = Reise
journey-about = Ziele erfüllen, Orte aufbauen
journey-stars-of = { $stars } von { $most } Sternen
journey-play-level = Level { $number } spielen
journey-locked = Level { $number }, gesperrt
journey-map = Karte
journey-previous-chapter = Voriges Kapitel
journey-next-chapter = Nächstes Kapitel
journey-improve = Mehr Sterne in Level { $number }
journey-hard = Schweres Level
journey-endless-level = Der endlose Weg
journey-endless-chapter = Der endlose Weg, Runde { $visit }
journey-making = Das Level entsteht …
journey-next-thing =
    { $stars ->
        [one] Noch { $stars } Stern, dann kommt { $thing }.
       *[other] Noch { $stars } Sterne, dann kommt { $thing }.
    }
journey-new-thing = Neu dank deiner Sterne: { $thing }!
journey-all-built = Hier ist alles gebaut.
journey-built-so-far = Schon da: { $things }.
journey-place =
    { $number ->
        [1] Das Häuschen eines Juwelenschleifers auf grünen Hügeln im Morgenlicht.
        [2] Eine Hütte an einem zugefrorenen See unter verschneiten Gipfeln.
        [3] Ein Lagerhaus am Ende eines Stegs im Abendrot.
        [4] Ein Burgtor tief in einer Höhle.
        [5] Ein Uhrturm über den Dächern einer Stadt am Abend.
       *[6] Ein Riesenbaum mit einer Tür in einem nebligen Wald.
    }
journey-thing =
    { $number ->
        [1] ein Kirschbaum
        [2] ein Karren voller Juwelen
        [3] ein Kristallgarten
        [4] eine Windmühle
        [5] ein Ballon
        [6] ein Regenbogen
        [7] ein Schneemann
        [8] eine Pinguinfamilie
        [9] ein Lichterbaum
        [10] ein Iglu
        [11] ein Eispalast
        [12] das Nordlicht
        [13] ein Ausguck für die Katze
        [14] ein Ruderboot
        [15] eine Glockenboje
        [16] ein Segelschiff
        [17] ein Leuchtturm
        [18] ein Feuerwerk
        [19] eine Feuerschale
        [20] eine Schatztruhe
        [21] eine Kristallgrotte
        [22] ein schlafender Drache
        [23] ein freundliches Gespenst
        [24] ein Himmel voller Glühwürmchen
        [25] ein Blumenstand
        [26] ein Springbrunnen
        [27] eine Straßenlaterne
        [28] ein Karussell
        [29] ein Luftschiff
        [30] ein Laternenfest
        [31] ein Pilzhaus
        [32] ein dösender Fuchs
        [33] ein Ast für die Eule
        [34] ein Wunschbrunnen
        [35] ein weißer Hirsch
       *[36] eine Krone aus goldenen Blüten
    }
journey-chapter-name =
    { $number ->
        [1] Die Werkstatt
        [2] Der Eissee
        [3] Das Lagerhaus
        [4] Das Verlies
        [5] Der Uhrturm
       *[6] Der alte Wald
    }
journey-chapter-idea =
    { $number ->
        [1] Blitze, Bomben und Prismen
        [2] Brich das Eis
        [3] Knack die Kisten
        [4] Spreng die Ketten
        [5] Bring die Schlüssel nach unten
       *[6] Das Moos wuchert
    }
journey-level-name =
    { $number ->
        [1] Vier am Stück
        [2] Um die Ecke
        [3] Fünferreihe
        [4] Gemeinsam stark
        [5] Feuerwerk
        [6] Sanduhr
        [7] Sechs Farben
        [8] Erdrutsch
        [9] Doppelturm
        [10] Die Krone
        [11] Erster Frost
        [12] Eisbahn
        [13] Dickes Eis
        [14] Kalte Ecken
        [15] Eiszapfen
        [16] Schneeflocke
        [17] Eisschollen
        [18] Angelloch
        [19] Seegrund
        [20] Gletscher
        [21] Eilzustellung
        [22] Hartes Holz
        [23] Pyramide
        [24] Der Damm
        [25] Säulen
        [26] Pulverfass
        [27] Kühlhaus
        [28] Treppe
        [29] Trichter
        [30] Tresorraum
        [31] Das schwächste Glied
        [32] Halskette
        [33] Fallgitter
        [34] Frostige Fesseln
        [35] Der Käfig
        [36] Schachbrett
        [37] Zwei Zellen
        [38] Anker
        [39] Zugbrücke
        [40] Der Bergfried
        [41] Ab nach unten
        [42] Langer Abstieg
        [43] Abkürzung
        [44] Falltüren
        [45] Wunschbrunnen
        [46] Schloss und Kette
        [47] Am Rand der Welt
        [48] Trittsteine
        [49] Pendel
        [50] Mitternacht
        [51] Erstes Grün
        [52] Vier Beete
        [53] Hecke
        [54] Alter Baumstumpf
        [55] Efeu
        [56] Verlorene Schlüssel
        [57] Dornenranken
        [58] Hexenring
        [59] Tiefe Wurzeln
       *[60] Das Herz des Waldes
    }

## The journey: a level's card

journey-day-title = Level vom { $date }
journey-practice-title = Übung
journey-par =
    { $swaps ->
        [one] Par: { $swaps } Zug
       *[other] Par: { $swaps } Züge
    }
journey-within =
    { $swaps ->
        [one] Du hast { $swaps } Zug.
       *[other] Du hast { $swaps } Züge.
    }
journey-at-most =
    { $swaps ->
        [one] { $swaps } Zug
       *[other] höchstens { $swaps } Züge
    }
journey-continue = Fortsetzen
journey-note-today = Heute bekommen alle dieselben Juwelen.
journey-note-hints = Nach einem Tipp oder „Zeig’s mir“ steht im Tagesergebnis „mit Hilfe“, auch wenn du neu anfängst.
journey-note-helped = Du hattest bei diesem Level Hilfe, darum gilt ein Sieg jetzt als „mit Hilfe“.
journey-note-practice = Hier gibt es kein Ziel. Probier einfach herum.
journey-note-position = Dieser Link beginnt mitten im Level und zählt deshalb nicht.
journey-note-not-reached = Dieses Level hast du noch nicht erreicht, darum gibt es keine Sterne.
journey-earns-no-stars = Bringt keine Sterne

## The journey: goals. Each is an item of a list.

journey-goals = Ziele
journey-goal-gems =
    { $count ->
        [one] { $count } Juwel in { $colour }
       *[other] { $count } Juwelen in { $colour }
    }
journey-goal-ice =
    { $count ->
        [one] { $count } Eisfeld
       *[other] { $count } Eisfelder
    }
journey-goal-crates =
    { $count ->
        [one] { $count } Kiste
       *[other] { $count } Kisten
    }
journey-goal-chains =
    { $count ->
        [one] { $count } Kette
       *[other] { $count } Ketten
    }
journey-goal-moss =
    { $count ->
        [one] { $count } Moosfeld
       *[other] { $count } Moosfelder
    }
journey-goal-keys =
    { $count ->
        [one] { $count } Schlüssel
       *[other] { $count } Schlüssel
    }
journey-still-needed = Noch offen: { $goals }.

## The journey: playing

journey-swaps-label = Züge übrig
journey-swaps-left =
    { $swaps ->
        [one] Noch { $swaps } Zug.
       *[other] Noch { $swaps } Züge.
    }
journey-lesson =
    { $number ->
        [1] Vier in einer Linie ergeben einen Blitz.
        [2] Ein L oder T ergibt eine Bombe.
        [3] Fünf in einer Linie ergeben ein Prisma.
        [4] Tausche zwei Extras miteinander.
        [5] Jedes Paar von Extras wirkt anders.
        [11] Bilde eine Kombi auf dem Eis, um es zu brechen.
        [21] Knack eine Kiste mit einer Kombi daneben.
        [31] Eine Kombi befreit ein angekettetes Juwel.
        [41] Räum den Weg unter einem Schlüssel frei.
       *[51] Entferne Moos mit einer Kombi daneben.
    }
journey-lesson-follow-up =
    { $number ->
        [1] In einer Kombi räumt der Blitz seine ganze Linie ab.
        [2] In einer Kombi räumt die Bombe ringsum alles ab.
        [3] Tausche Prisma und Juwel, um dessen Farbe abzuräumen.
        [4] Ein Paar zündet auf dem Feld, auf das du ziehst.
        [5] Probier ein Prisma mit einem Blitz oder einer Bombe.
        [11] Auch Explosionen brechen das Eis.
        [21] Auch Explosionen knacken Kisten.
        [31] Ein angekettetes Juwel sitzt fest, bis es befreit ist.
        [41] Schlüssel verlassen das Brett am unteren Rand.
       *[51] Das Moos wuchert nach jedem Zug, der keins entfernt.
    }
journey-tip =
    { $level ->
        [1] In einer Kombi räumt der Blitz in seiner Richtung alles ab.
        [2] In einer Kombi räumt die Bombe ringsum alles ab.
        [3] Tausche Prisma und Juwel, um dessen Farbe abzuräumen.
        [4] Tausche zwei Extras miteinander, dann wirken sie stärker.
        [11] Bilde eine Kombi auf dem Eis, um es zu brechen.
        [13] Dickes Eis braucht zwei Kombis.
        [21] Knack eine Kiste mit einer Kombi daneben.
        [22] Eine stabile Kiste braucht zwei oder drei Treffer.
        [31] Ein angekettetes Juwel sitzt fest. Eine Kombi befreit es.
        [41] Räum den Weg unter einem Schlüssel bis ganz unten frei.
       *[51] Entferne Moos mit einer Kombi daneben, sonst wuchert es.
    }
journey-direction = Zieh { $from } nach { $to }.
journey-stir = Ein möglicher Zug: { $from } und { $to }.
journey-last-swaps =
    { $swaps ->
        [1] Letzter Zug!
       *[other] Nur noch { $swaps } Züge.
    }
journey-praise =
    { $rank ->
        [1] Schön!
        [2] Glänzend!
        [3] Grandios!
       *[4] Sagenhaft!
    }
journey-refused-chained = Ein angekettetes Juwel sitzt fest. Befreie es mit einer Kombi.
journey-refused-no-piece = Dort liegt kein Juwel zum Tauschen.
journey-start-again = Von vorn
journey-skip = Vorspulen
journey-goals-met = Geschafft!
journey-swaps-left-over =
    { $swaps ->
        [one] { $swaps } Zug übrig
       *[other] { $swaps } Züge übrig
    }

## The journey: what a swap did

journey-gems-cleared =
    { $count ->
        [one] { $count } Juwel abgeräumt.
       *[other] { $count } Juwelen abgeräumt.
    }
journey-made = Neu auf { $cell }: { $piece }.
journey-fired-row = Der Blitz auf { $cell } hat seine Reihe abgeräumt.
journey-fired-column = Der Blitz auf { $cell } hat seine Spalte abgeräumt.
journey-fired-bomb = Die Bombe auf { $cell } ist explodiert.
journey-fired-prism = Ein Prisma hat alle Juwelen in { $colour } abgeräumt.
journey-fired-cross = Zwei Blitze haben Reihe und Spalte von { $cell } abgeräumt.
journey-fired-wide-cross = Blitz und Bombe haben rund um { $cell } drei Reihen und drei Spalten abgeräumt.
journey-fired-big-bomb = Auf { $cell } sind zwei Bomben zugleich explodiert.
journey-fired-prism-blasters = Alle Juwelen in { $colour } sind zu Blitzen geworden.
journey-fired-prism-bombs = Alle Juwelen in { $colour } sind zu Bomben geworden.
journey-fired-whole-board = Zwei Prismen haben das ganze Brett getroffen.
journey-many-fired =
    { $count ->
        [one] { $count } Extra gezündet.
       *[other] { $count } Extras gezündet.
    }
journey-key-collected = Ein Schlüssel hat das Brett bei { $cell } verlassen.
journey-moss-spread = Das Moos hat sich auf { $cell } ausgebreitet.

## The journey: a level's result

journey-won = Level geschafft!
journey-complete = Reise geschafft!
journey-chapter-complete = Kapitel geschafft!
journey-farewell =
    { $place ->
        [1] Das letzte Juwel ist geschliffen. Von Norden weht es kalt …
        [2] Das Eis liegt hinter dir. Vom Hafen rufen die Möwen …
        [3] Die letzte Kiste ist verstaut. Darunter führt eine Treppe hinab …
        [4] Alle Ketten sind gesprengt. Hoch oben läutet eine Glocke …
        [5] Die alte Uhr tickt wieder. Ihre Zeiger weisen zum Wald …
       *[6] Im Wald herrscht Frieden. Ein Pfad führt zurück zu den Hügeln …
    }
journey-ending = Von der Werkstatt bis ins Herz des Waldes hast du { $stars } von { $most } Sternen gesammelt. Danke fürs Spielen. Der Weg geht weiter, mit neuen Leveln.
journey-keep-going = Weiterreisen
journey-out-of-swaps = Keine Züge mehr
journey-practice-over = Übung beendet
journey-scored = Du hast { $points } Punkte geholt.
journey-won-in =
    { $swaps ->
        [one] In { $swaps } Zug gewonnen.
       *[other] In { $swaps } Zügen gewonnen.
    }
journey-next-star =
    Schaffst du es in { $swaps ->
        [one] { $swaps } Zug
       *[other] { $swaps } Zügen
    }, gibt es einen Stern mehr.
journey-on-par = Genau Par!
journey-under-par = { $swaps } unter Par!
journey-next-level = Nächstes Level
journey-try-again = Neuer Versuch
journey-other-deal = Andere Juwelen

## The journey: "Show me"

journey-show-me = Zeig’s mir
journey-showing = Schau zu: So kannst du mit diesen Juwelen gewinnen.
journey-stop-showing = Stopp
journey-your-turn = Du bist dran
journey-proofs-missing = Die Lösung ließ sich nicht laden. Prüfe, ob der Parlour-Ordner vollständig ist oder ob du online bist.

## The journey: help, saves and links

journey-help-goals = Hier läuft keine Uhr. Erreiche die Ziele eines Levels, bevor dir die Züge ausgehen. Je weniger du brauchst, desto mehr Sterne gibt es. Jedes Level ist lösbar, egal wie die Juwelen liegen.
journey-help-specials = Vier in einer Linie ergeben einen Blitz, ein L oder T eine Bombe und fünf ein Prisma. Tauschst du zwei solche Extras miteinander, wirken sie noch stärker.
journey-help-obstacles = Bilde Kombis auf Eis, neben Kisten und Moos und mit angeketteten Juwelen. Bring Schlüssel ganz nach unten.
journey-help-stars = Für je fünf Sterne entsteht am Schauplatz des Kapitels etwas Neues. Nach Level 60 geht es weiter, mit denselben Leveln für alle.
journey-help-status = Ziele und übrige Züge ansagen (Reise)
journey-error-not-a-cell = Es gibt kein Feld „{ $text }“: Die Felder gehen von a1 bis i9.
journey-error-not-a-level = Das Level muss eine Zahl von 1 bis { $last } oder ein Datum wie 2001-03-04 sein, nicht „{ $text }“.
journey-error-no-level = Er nennt weder ein Level noch ein Brett.
journey-error-no-piece = Auf einem der Felder liegt nichts zum Tauschen.
journey-error-chained = Ein angekettetes Juwel sitzt fest.
