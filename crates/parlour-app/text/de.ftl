## The language itself. These are facts about it, not sentences to translate.

language-name = Deutsch
language-date-order = day-first
language-least-grouped-number = 1000
language-ignored-date-words = am den der
language-other-month-names =
    { $number ->
        [1] Jänner
        [3] Mrz Maerz
       *[other] { "" }
    }

## Names of the games

parlour-title = Parlour
connect-four-title = Vier gewinnt
match-three-title = Match-3
hi-q-title = Solitär
tab-title = { $game } · Parlour

## Numbers, lists and dates

number-group = { $thousands }.{ $rest }
two-sentences = { $first } { $second }
list-comma = { $first }, { $second }
list-and = { $first } und { $last }
list-or = { $first } oder { $last }
date-short = { $day }. { $month } { $year }
date-full = { $weekday }, { $day }. { $month } { $year }
month =
    { $number ->
        [1] Januar
        [2] Februar
        [3] März
        [4] April
        [5] Mai
        [6] Juni
        [7] Juli
        [8] August
        [9] September
        [10] Oktober
        [11] November
       *[12] Dezember
    }
month-short =
    { $number ->
        [1] Jan.
        [2] Feb.
        [3] März
        [4] Apr.
        [5] Mai
        [6] Juni
        [7] Juli
        [8] Aug.
        [9] Sept.
        [10] Okt.
        [11] Nov.
       *[12] Dez.
    }
weekday =
    { $number ->
        [0] Montag
        [1] Dienstag
        [2] Mittwoch
        [3] Donnerstag
        [4] Freitag
        [5] Samstag
       *[6] Sonntag
    }

## Controls that several pages have

close = Schließen
cancel = Abbrechen
dismiss = Ausblenden
back = Zurück
new-game = Neues Spiel
hint = Tipp
undo = Zurück
redo = Vor
pause = Pause
time-label = Zeit
stars-earned = { $stars } von 3 Sternen
key-tab = Tab
key-enter = Eingabe
key-arrows = Pfeiltasten
key-enter-or-space = Eingabe, Leertaste
key-escape = Esc
key-undo = Strg+Z
key-redo = Strg+Umschalt+Z

## The header, and what screen readers find

games-navigation = Spiele
notices-region = Hinweise
news-region = Spielmeldungen
dialog-contents = Inhalt
help = Hilfe
help-rules = Regeln
help-keys = Tasten

## Notices

sound-unavailable = Der Ton ist nicht verfügbar. Das Spiel läuft ohne ihn weiter.
storage-not-kept = Der Speicher dieses Browsers ist gesperrt oder voll. Deine Ergebnisse gehen nach diesem Besuch verloren.
storage-set-aside = Einige gespeicherte Daten waren nicht lesbar und wurden beiseitegelegt. Der Rest ist in Ordnung.
storage-game-dropped = Für ein weiteres offenes Spiel war kein Platz, darum wurde dieses entfernt: { $title } ({ $details }).
link-not-opened = Der Link ließ sich nicht öffnen.
stored-game-missing = Das Spiel ist in diesem Browser nicht gespeichert.
own-game-waits = Du hast noch ein anderes Spiel offen.
back-to-own-game = Weiterspielen
language-unavailable = Die Texte für { $language } fehlen oder sind beschädigt. Parlour läuft vorerst auf Englisch.

## When the game cannot run. The loader shows these, so they have no blanks.

loader-reload = Neu laden
loader-crash = Etwas ist schiefgegangen
loader-crash-advice = Das Spiel wurde unterbrochen, ist aber gespeichert. Lade die Seite neu, um weiterzuspielen.
loader-no-wasm = WebAssembly ist ausgeschaltet
loader-no-wasm-advice = Parlour braucht WebAssembly. Schalte es ein oder nimm einen anderen Browser.
loader-too-old = Dieser Browser ist zu alt
loader-too-old-advice = Parlour braucht eine neuere Version von Chrome, Edge, Firefox oder Safari.
loader-no-bundle = Eine Datei fehlt
loader-no-bundle-advice = Das Programmpaket in www/bundle fehlt oder ist beschädigt. Entpacke den ganzen Ordner.
loader-no-start = Das Spiel konnte nicht starten
loader-no-start-advice = Das WebAssembly-Paket ist beschädigt oder wird blockiert.

## Other tabs

other-tab-game = In einem anderen Tab wurde ein neuerer Spielstand gespeichert.
other-tab-game-paused = In einem anderen Tab wurde ein neuerer Spielstand gespeichert. Dieses Spiel pausiert deshalb.
load-other-game = Laden
conflict-title = Pause
conflict-explanation = Dieses Spiel wurde in einem anderen Tab fortgesetzt. Du kannst auch diesen Stand behalten, aber ohne Wertung.
load-newer-version = Neueren Stand laden
keep-this-version = Diesen behalten

## Whether a game counts

standing-assisted = Mit Hilfe
standing-today = Spiel des Tages
standing-last-night = Spiel vom { $date }
standing-help = Ungewertet: mit Hilfe
standing-link = Ungewertet: aus einem Link
standing-another-day = Ungewertet: Spiel vom { $date }
standing-practice = Ungewertet: Übung
standing-shown = Ungewertet: vom Coach gezeigt
standing-two-tabs = Ungewertet: in zwei Tabs gespielt

## The top 10

placing-at = Platz { $rank } in den Top 10.
placing-earlier = Dein früheres Ergebnis in diesem Spiel bleibt auf Platz { $rank } der Top 10.
placing-outside = Für die Top 10 hat es diesmal nicht gereicht.
placing-unranked = Dieses Spiel wird nicht gewertet.
top-ten = Top 10
column-rank = Nr.
column-name = Name
column-score = Punkte
column-level = Level
column-swaps = Züge
column-pegs = Kugeln
column-time = Zeit
column-date = Datum
note-cleared = geschafft
note-centre = Mitte
note-assisted = mit Hilfe
new-entry = neu
your-name = Dein Name
change-name = Name ändern
save-name = Speichern
name-saved = Als { $name } gespeichert.
name-needed = Bitte gib einen Namen ein.
name-too-long = Der Name ist zu lang: Erlaubt sind höchstens { $limit } Zeichen.
name-too-large = Der Name braucht zu viel Speicherplatz. Versuch es mit weniger Emojis oder Akzenten.

## Today's games

streak =
    { $days ->
        [one] Serie: { $days } Tag
       *[other] Serie: { $days } Tage
    }
day-to-share =
    Parlour { $game } { $date }: { $result }. Serie: { $days ->
        [one] { $days } Tag
       *[other] { $days } Tage
    }.
day-to-share-late = Parlour { $game } { $date }: { $result }. Nachgeholt.
day-played-late = Nachgeholt
day-done = Fertig
day-level-won =
    { $swaps ->
        [one] { $swaps } Zug, Par { $par }
       *[other] { $swaps } Züge, Par { $par }
    }
day-level-won-with-help =
    { $swaps ->
        [one] { $swaps } Zug mit Hilfe, Par { $par }
       *[other] { $swaps } Züge mit Hilfe, Par { $par }
    }
copy-result = Ergebnis kopieren
result-to-copy = Dein Ergebnis

## Unfinished games

unfinished-games = Offene Spiele
bring-back = Zurückholen
unfinished-details =
    { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Züge
    } · { $time } · { $date }
unfinished-day = Spiel vom { $date }
unfinished-computer = Gegen { $level }
unfinished-win-in = Rätsel: Sieg in { $moves }
unfinished-timed = Spiel auf Zeit
unfinished-relaxed = Spiel ohne Uhr
computer-level =
    { $level ->
        [1] Neuling
        [2] Amateur
        [3] Könner
        [4] Profi
       *[5] Perfekt
    }
peg-puzzle-title =
    { $grade ->
        [1] Leichtes Rätsel
        [2] Mittleres Rätsel
       *[3] Schweres Rätsel
    }
peg-start-title =
    { $start ->
        [standard] Standard
        [cross] Kreuz
        [plus] Plus
        [fireplace] Kamin
        [pyramid] Pyramide
        [arrow] Pfeil
        [diamond] Raute
       *[custom] Eigene Aufstellung
    }

## Sharing

share = Teilen
share-what = Was möchtest du teilen?
share-day = Das Spiel vom { $date }
share-link = Link
share-code = Code
copy-link = Link kopieren
copy-code = Code kopieren
copied = Kopiert
copied-aloud = In die Zwischenablage kopiert.
link-copied = Link kopiert.
code-copied = Code kopiert.
copy-refused = Der Browser hat das Kopieren nicht erlaubt. Der Text ist markiert, du kannst ihn selbst kopieren.
share-advice-on-disk = Dieser Link führt auf deine eigene Festplatte. Schick Freunden lieber den Code: Den können sie bei sich in Parlour einfügen.
share-advice-hosted = Wer Parlour auf der Festplatte hat, kann stattdessen den Code einfügen.
paste-code = Code von Freunden einfügen
open-code = Öffnen

## Settings

settings = Einstellungen
setting-sound = Ton
setting-music = Musik
setting-turn-dialogs = Vier gewinnt zu zweit: Dialog vor jedem Zug
setting-letter-keys = Buchstaben und Ziffern als Tastenkürzel
setting-language = Sprache
language-automatic = Automatisch
setting-theme = Design
theme-system = System
theme-light = Hell
theme-dark = Dunkel
setting-motion = Animationen
motion-system = System
motion-reduced = Reduziert
motion-full = Voll
storage-per-page = Dieser Browser speichert für jede Datei auf der Festplatte getrennt. Einstellungen und Sicherung gelten daher nur für diese Seite.
your-data = Deine Daten
backup-explanation = Eine Sicherung enthält Ergebnisse, Spiele und Einstellungen. Beim Laden kommen die Ergebnisse und Spiele zu deinen hinzu, deine Einstellungen werden ersetzt.
backup-advice = Safari löscht die Daten einer Website nach einer Woche ohne Besuch, und eine installierte App startet leer. Mit einer Sicherung holst du alles zurück.
export-backup = Sicherung anlegen
import-backup = Sicherung laden
exported = Als { $file } gesichert.
export-values-left-out =
    { $count ->
        [one] Ein Eintrag hat nicht hineingepasst. Er bleibt in diesem Browser.
       *[other] { $count } Einträge haben nicht hineingepasst. Sie bleiben in diesem Browser.
    }
export-refused = Der Browser hat die Datei nicht erstellt.
imported = Sicherung geladen.
import-nothing-new = Die Sicherung enthielt nichts Neues.
import-not-kept = Die Sicherung ließ sich nicht speichern, weil der Speicher dieses Browsers gesperrt oder voll ist. Sie gilt nur für diesen Besuch.
import-games-left-out =
    { $games ->
        [one] Ein offenes Spiel wurde aus Platzmangel weggelassen.
       *[other] { $games } offene Spiele wurden aus Platzmangel weggelassen.
    }
import-later-parts =
    { $parts ->
        [one] Ein Teil stammt aus einer neueren Version von Parlour und wird für sie aufbewahrt.
       *[other] { $parts } Teile stammen aus einer neueren Version von Parlour und werden für sie aufbewahrt.
    }
import-unreadable = Die Datei wurde nicht geladen: Sie ist nicht lesbar. Es wurde nichts geändert.
clear-scores = Top 10 löschen
clear-scores-question = Alle Top 10 löschen?
clear-scores-warning = Damit leerst du die Top 10 aller Spiele. Das lässt sich nicht rückgängig machen.
clear-scores-confirm = Löschen
scores-cleared = Top 10 gelöscht.
set-aside-count =
    { $count ->
        [one] Ein gespeicherter Wert war nicht lesbar. Eine Kopie davon wird aufbewahrt.
       *[other] { $count } gespeicherte Werte waren nicht lesbar. Kopien davon werden aufbewahrt.
    }
remove-set-aside = Kopien entfernen
set-aside-removed = Die Kopien wurden entfernt.

## The home page

home-lead = Setz dich dazu.
home-pitch-connect-four = Spiel gegen Freunde oder den Computer.
home-pitch-match-three = Tausche Juwelen und zünde Sterne.
home-pitch-hi-q = Der Brettspielklassiker, mit Coach.
home-games = Die drei Spiele
home-play = Spielen
home-continue = Fortsetzen
home-play-game = Spielen: { $game }
home-continue-game = Fortsetzen: { $game }

## Games that wait for the player

home-waiting = Das wartet auf dich
home-your-turn = Du bist dran
home-show-more = { $count } mehr anzeigen

## Today's games

home-today = Spiele des Tages
home-challenge-win-in = Sieg in { $moves }
home-challenge-level = Ein Level
home-day-begun = Begonnen
home-day-late = Nachgeholt
home-streak-elsewhere = Deine Ergebnisse und deine Serie siehst du im jeweiligen Spiel.
home-streak-none = Beende ein Spiel und starte eine Serie.
home-streak-lost = Beende ein Spiel und starte eine neue Serie. Dein Rekord: { $best }.
home-streak =
    { $days ->
        [one] Bisher { $days } Tag. Schau morgen wieder vorbei.
       *[other] { $days } Tage in Folge, das ist dein Rekord.
    }
home-streak-at-stake =
    { $days ->
        [one] Bisher { $days } Tag. Beende ein Spiel, dann geht die Serie weiter.
       *[other] { $days } Tage in Folge. Beende ein Spiel und brich deinen Rekord.
    }
home-streak-and-best =
    { $days ->
        [one] Bisher { $days } Tag. Dein Rekord: { $best }.
       *[other] { $days } Tage in Folge. Dein Rekord: { $best }.
    }

## The week and the calendar

home-week = Diese Woche
home-day-played = { $date }, gespielt
home-day-played-late = { $date }, nachgeholt
home-calendar = Kalender
home-month = { $month } { $year }
home-earlier-month = Voriger Monat
home-later-month = Nächster Monat
home-calendar-key = Goldene Tage hast du am Tag selbst gespielt, gestrichelte nachgeholt. Nachholen ändert nichts an deiner Serie.
home-calendar-elsewhere = Dieser Browser speichert die Ergebnisse getrennt auf der Seite jedes Spiels. Deshalb fehlen sie hier.
weekday-initial =
    { $number ->
        [0] Mo
        [1] Di
        [2] Mi
        [3] Do
        [4] Fr
        [5] Sa
       *[6] So
    }

## The result to send to friends, line by line

home-share-heading = Parlour, { $date }
home-share-game = { $game }: { $result }
home-share-game-late = { $game }: { $result } (nachgeholt)

## The home page's help

home-help-pick = Such dir ein Spiel aus. Jedes hat seine eigene Hilfe mit Regeln und Tasten.
home-help-today = Die drei Spiele des Tages sind für alle gleich. Spielst du Tag für Tag eins davon zu Ende, wächst deine Serie.
home-help-calendar = Im Kalender findest du die Spiele der letzten zwölf Monate. Holst du eins nach, wird sein Tag markiert. An deiner Serie ändert das nichts.
home-help-storage = Ergebnisse und offene Spiele bleiben in diesem Browser. In den Einstellungen kannst du sie sichern.
home-help-tab = Zwischen den Spielen wechseln
home-help-enter = Spiel öffnen

## Connect Four: help and notices

c4-help-aim = Werft abwechselnd einen Stein in eine Spalte. Wer zuerst einen Vierer hat, also vier Steine in einer Linie, gewinnt. Die Richtung ist egal.
c4-help-players = Spieler 1 hat Rot, Spieler 2 Schwarz. Wer älter ist, fängt an. Geburtsdaten werden nie gespeichert.
c4-help-top-ten = Die schnellsten Siege kommen in die Top 10. Gegen den Computer hat jede Stufe ihre eigene Liste. Partien mit Tipp oder zurückgenommenem Zug zählen dafür nicht.
c4-help-review = Nach der Partie fragt dich die Analyse an der entscheidenden Stelle nach einem besseren Zug und erklärt ihn dann. „Sieg in 7“ zählt nur die Steine der Seite, die gewinnt. Ein Ring ist eine Drohung: ein Feld, das einen Vierer ergäbe. In ungeraden Reihen ist er durchgezogen, in geraden gepunktet. Blass ist er, wenn eine tiefere Drohung zuerst kommt.
c4-help-puzzles = In einem Rätsel gewinnt genau ein erster Zug in der angegebenen Zügezahl, oder genau einer rettet die Partie. Ein falscher Zug oder ein Tipp senkt deine Rätselwertung.
c4-help-arrows = Spalte wechseln, mit Auf und Ab ihre Felder lesen
c4-help-enter = Stein einwerfen oder den Dialog vor dem Zug schließen
c4-key-columns = A bis G, 1 bis 7
c4-help-columns = Stein in diese Spalte werfen
c4-key-hint = H
c4-help-hint = Tipp: gegen den Computer, in Rätseln und Lektionen
c4-help-undo = Zug zurücknehmen, gegen den Computer oder beim Schnellstart; in der Analyse einen Zug zurück
c4-help-redo = In der Analyse einen Zug vor
c4-no-book = Das Eröffnungsbuch fehlt oder ist beschädigt. Zu Beginn einer Partie gibt es daher kein perfektes Spiel und keine genauen Ergebnisse.
c4-no-engine = Die Engine ist nicht verfügbar. Der Computer spielt weiter, aber nicht perfekt, und es gibt keine Analyse.

## Connect Four: links

c4-share-position = Diese Stellung
c4-share-game = Die ganze Partie
c4-share-puzzle = Dieses Rätsel, von Anfang an
c4-share-empty = Ein leeres Analysebrett

## Connect Four: the players

c4-you = Du
c4-computer = Der Computer
c4-computer-card = Computer
c4-colour-as-name =
    { $colour ->
        [red] Rot
       *[black] Schwarz
    }
c4-name-with-colour =
    { $name } { $colour ->
        [red] (Rot)
       *[black] (Schwarz)
    }
c4-player-card =
    { $name }, { $colour ->
        [red] Rot
       *[black] Schwarz
    }
c4-tokens-left =
    { $count ->
        [one] Stein übrig
       *[other] Steine übrig
    }
c4-line-open = { $length } in einer Linie,{ "\u000A" }noch { $missing } zum Vierer
c4-line-blocked = { $length } in einer Linie,{ "\u000A" }kein Vierer möglich

## Connect Four: the board

c4-board = Vier-gewinnt-Brett
c4-cell =
    { $cell }, { $token ->
        [red] rot
        [black] schwarz
       *[empty] leer
    }
c4-cell-winning = Gewinnlinie
c4-cell-last = letzter Zug
c4-cell-hint = Tipp
c4-cell-lit = markiert
c4-cell-threat =
    { $colour ->
        [red]
            { $kind ->
                [odd] rote Drohung in ungerader Reihe
                [even] rote Drohung in gerader Reihe
               *[dead] tote rote Drohung
            }
       *[black]
            { $kind ->
                [odd] schwarze Drohung in ungerader Reihe
                [even] schwarze Drohung in gerader Reihe
               *[dead] tote schwarze Drohung
            }
    }
c4-outcome =
    { $result ->
        [draws] Remis
        [wins]
            { $tokens ->
                [0] Sieg
               *[other] Sieg in
            }
       *[loses]
            { $tokens ->
                [0] Verlust
               *[other] Verlust in
            }
    }
c4-verdict =
    { $result ->
        [draws] hält Remis
        [wins]
            { $tokens ->
                [0] gewinnt
                [one] gewinnt in { $tokens } Zug
               *[other] gewinnt in { $tokens } Zügen
            }
       *[loses]
            { $tokens ->
                [0] verliert
                [one] verliert in { $tokens } Zug
               *[other] verliert in { $tokens } Zügen
            }
    }

## Connect Four: the first screen

c4-player-number =
    { $colour ->
        [red] Spieler 1
       *[black] Spieler 2
    }
c4-plays-colour =
    { $colour ->
        [red] spielt Rot
       *[black] spielt Schwarz
    }
c4-name = Name
c4-birthday = Geburtsdatum
c4-birthday-example = Wer älter ist, beginnt. Beispiel: 14.3.1990
c4-birthday-alternative = Ich meine den { $date }
c4-date-not-set = Auf diesem Gerät ist kein Datum eingestellt, daher lässt sich das Geburtsdatum nicht prüfen.
c4-next = Weiter
c4-start = Start
c4-now-player-two = Jetzt Spieler 2, mit Schwarz.
c4-other-ways = Weitere Spielmodi
c4-play-computer = Gegen den Computer
c4-play-computer-about = Fünf Gegner warten auf dich
c4-todays-puzzle = Rätsel des Tages
c4-todays-puzzle-about = Finde den einzigen Gewinnzug
c4-two-player-scores = Partien zu zweit

## Connect Four: levels and puzzles

c4-level = Stufe
c4-level-character =
    { $level ->
        [1] Greift zu, wenn er einen Sieg sieht, übersieht aber viel.
        [2] Blockt deine Linien, tappt aber in Fallen.
        [3] Stellt Fallen und durchschaut die einfachen.
        [4] Denkt weit voraus. Da hilft nur ein ausgefeilter Plan.
       *[5] Irrt nie. Gewinnen kannst du nur, wenn du anfängst, und zwar in der Mitte.
    }
c4-who-starts = Wer fängt an?
c4-puzzles = Rätsel
c4-win-in = Sieg in { $moves }

## Connect Four: playing

c4-ok = OK
c4-remarks = Kommentare
c4-use-banner = Lieber als Banner zeigen
c4-turn =
    { $name } { $colour ->
        [red] (Rot) ist dran
        [black] (Schwarz) ist dran
       *[none] ist dran
    }
c4-your-turn = Du bist dran
c4-thinking = Denkt nach …
c4-played =
    { $seat ->
        [you] Du hast
        [computer] Der Computer hat
       *[named] { $name } hat
    } { $cell } gespielt: { $length } in einer Linie.
c4-column-full = Spalte { $column } ist voll. Nimm eine andere.
c4-taken-back = Dein letzter Zug ist zurückgenommen.
c4-hint-searching = Der beste Zug wird gesucht …
c4-hint-best =
    Spalte { $column } ist am besten: Der Zug { $result ->
        [draws] hält Remis
        [wins] gewinnt in { $tokens ->
                [one] { $tokens } Zug
               *[other] { $tokens } Zügen
            }
       *[loses] verliert in { $tokens ->
                [one] { $tokens } Zug
               *[other] { $tokens } Zügen
            }
    }.
c4-hint-guess = Spalte { $column } sieht gut aus.
c4-four-in-a-row = Vier gewinnt!
c4-win-message =
    { $seat ->
        [computer] Diesmal hat der Computer gewonnen.
        [you] Glückwunsch! Du hast in { $time } gewonnen!
       *[named] Glückwunsch! { $name } hat in { $time } gewonnen!
    }
c4-draw-message = Remis: Niemand hat einen Vierer.

## Connect Four: a puzzle

c4-puzzle = Rätsel
c4-puzzle-task =
    Rot gewinnt in { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Zügen
    }
c4-hint-answer = Spalte { $column } ist richtig.
c4-solved-message = Gelöst! Gut gespielt.
c4-solved-heading = Gelöst
c4-solved-with-hint = „Sieg in { $moves }“ in { $time } gelöst, mit Tipp
c4-solved-unaided =
    „Sieg in { $moves }“ in { $time } gelöst, { $slips ->
        [0] auf Anhieb
        [one] nach { $slips } Fehlversuch
       *[other] nach { $slips } Fehlversuchen
    }
c4-solved-summary = { $solution }.
c4-already-solved = Schon geschafft: { $solution }
c4-next-puzzle = Nächstes Rätsel

## Connect Four: the result

c4-result = Ergebnis
c4-moves = Züge
c4-winner =
    { $seat ->
        [you] Du gewinnst!
        [computer] Der Computer gewinnt
       *[named] { $name } gewinnt!
    }
c4-draw-heading = Remis
c4-game-length =
    { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Züge
    } in { $time }.
c4-see-review = Die Analyse zeigt, wo die Partie gekippt ist.
c4-fastest-wins = schnellste Siege
c4-fastest-wins-against = schnellste Siege gegen { $level }
c4-rematch = Revanche
c4-review = Analyse

## Connect Four: the quick game

quick-game = Schnellstart
quick-game-summary = Direkt ans Brett
quick-game-of = Schnellstart: { $names }
match-score-label = Stand
match-score = { $red }:{ $black }
quick-names = Namen
quick-name-of =
    { $colour ->
        [red] Name für Rot
       *[black] Name für Schwarz
    }
quick-warnings = Vor drohenden Vierern warnen
quick-warn = { $name } warnen
quick-warning =
    Achtung: { $name } droht mit einem Vierer in { $count ->
        [one] Spalte { $columns }
       *[other] den Spalten { $columns }
    }.
quick-taken-back = Der letzte Zug ist zurückgenommen.
quick-help = Beim Schnellstart müsst ihr nichts eintragen, und die Partie zählt nicht für die Top 10. Mit „Zurück“ macht ihr einen Zug rückgängig. Ihr fangt abwechselnd an, und wer mag, lässt sich warnen.

## Connect Four: inviting a friend

friend-play = Gegen Freunde
friend-play-summary = Per Link oder live
friend-help = Spielst du gegen Freunde, schickst du nach jedem Zug einen Link, bei einer Live-Partie nur eine Einladung. Tipps und Analyse sind bis zum Ende gesperrt.
friend-by-link-explanation = Du spielst Rot und fängst an. Nach jedem Zug schickst du einen Link und bekommst einen zurück. Oder wähle „Live“, dann kommen die Züge von selbst an.
friend-live = Live
friend-live-explanation = Du schickst eine Einladung, danach laufen die Züge automatisch und verschlüsselt über diesen ntfy-Server. Er sieht eure beiden IP-Adressen.
friend-relay = Server
friend-invite = Partie starten
friend-no-randomness = Dieser Browser kann die Zufallszahlen nicht erzeugen, die eine Partie gegen Freunde braucht.
relay-not-an-address = Gib für den Server eine Webadresse an, etwa https://ntfy.sh.
relay-not-secure = Die Adresse des Servers muss mit https:// beginnen, außer bei localhost oder 127.0.0.1.

## Connect Four: the list of friends' games

friend-games = Partien mit Freunden
friend-invitation = Einladung
friend-details =
    { $kind ->
        [live] Live
       *[link] Per Link
    }{ $game ->
        [1] { "" }
       *[other] { " " }· Partie { $game }
    } · { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Züge
    }
friend-remove = Entfernen
friend-remove-game = Partie entfernen: { $title }
friend-remove-question = Diese Partie entfernen?
friend-remove-warning = Sie verschwindet nur von diesem Gerät, dein Gegenüber erfährt nichts davon. Über den Link zur Partie holst du sie zurück.

## Connect Four: accepting a link

friend-invited-by = { $name } lädt dich zu einer Partie ein
friend-game-between = Eine Partie: { $red } gegen { $black }
friend-join-by-link = Du spielst Schwarz. Dein Name steht in den Links, die du zurückschickst.
friend-join-which = Dieses Gerät kennt die Partie noch nicht. Wer von beiden bist du? Unter einem anderen Namen kannst du zuschauen.
friend-join-live = Diese Partie läuft live. Wenn du mitspielst, verbindest du dich mit { $relay }. Der Server sieht deine IP-Adresse, kann aber weder Namen noch Züge lesen.
friend-join = Mitspielen
friend-i-am = Ich bin { $name }

## Connect Four: a friend's game

friend-unnamed = Dein Gegenüber
friend-your-turn = Du bist dran
friend-turn = { $name } ist dran
friend-unnamed-turn = Dein Gegenüber ist dran
friend-you-won = Du hast gewonnen
friend-won = { $name } hat gewonnen
friend-draw = Remis
friend-you-resigned = Du hast aufgegeben
friend-resigned = { $name } hat aufgegeben
friend-both-resigned = Beide haben aufgegeben: Remis
friend-joined = { $name } ist jetzt dabei.
friend-rematch-begun = Die Revanche hat begonnen. Letzte Partie: { $result }.
friend-moved-elsewhere = Die Partie enthält auch die Züge, die auf einem anderen Gerät für dich gespielt wurden.
friend-move-replaced = Ein anderes Gerät hat zuerst für dich gezogen. Dessen Zug gilt.
friend-watching = Beide Plätze sind besetzt, du schaust zu.
friend-only-watching = Wer zuschaut, kann nicht ziehen.
friend-not-your-turn = Du bist noch nicht dran.
friend-resign = Aufgeben
friend-resign-question = Diese Partie aufgeben?
friend-resign-warning = Dann gewinnt dein Gegenüber. Eine Revanche ist trotzdem möglich.
friend-all-games = Alle Partien

## Connect Four: sending

friend-link-to-send = Link zum Senden
friend-send-link = Link senden
friend-send-first = Schick den Link jemandem, mit dem du spielen willst. Du bekommst einen zurück.
friend-send = Schick den Link an { $name }.
friend-send-invitation = Schick jemandem diese Einladung. Alles Weitere läuft live.
friend-send-instead = Du kannst stattdessen diesen Link schicken.
friend-send-code = Codes fügt man oben unter „Teilen“ ein.
friend-link-holds = Er enthält die Kennung der Partie, die Züge und beide Namen.
friend-live-link-holds = Er enthält Kennung und Schlüssel der Partie, den Server, die Züge und beide Namen.
friend-share-match = Diese Partie, für dein Gegenüber
relay-connecting = Verbindung zu { $relay } wird aufgebaut …
relay-connected = Live über { $relay }.
relay-sending = Wird gesendet …
relay-sent = An { $relay } gesendet.
relay-not-sent-unreachable = Nicht gesendet: { $relay } ist nicht erreichbar. Neuer Versuch läuft.
relay-not-sent-busy = Nicht gesendet: { $relay } hat zu viele Anfragen bekommen. Später folgt ein neuer Versuch.
relay-disconnected = Keine Verbindung zu { $relay }, daher kommen keine Züge an. Neuer Versuch läuft.
relay-cannot-encrypt = Live lässt sich nichts senden, denn Browser verschlüsseln nur auf Seiten, die über HTTPS oder von der Festplatte kommen.

## Connect Four: friends' links

friend-link-old = Das ist ein älterer Link. Hier siehst du die aktuelle Stellung.
friend-link-own = Das ist dein eigener Link. Er ist für dein Gegenüber gedacht.
friend-link-cut-short = Er scheint abgeschnitten zu sein: „{ $field }“ fehlt. Lass ihn dir noch einmal schicken.
friend-link-damaged = Die Angabe „{ $field }“ ist beschädigt. Lass dir den Link noch einmal schicken.
friend-link-changes-move = Der Link wurde abgelehnt, weil er Zug { $number } von Spalte { $was } in Spalte { $now } verlegt.
friend-link-changes-earlier-move = Der Link wurde abgelehnt, weil er Zug { $number } der Partie { $game } von Spalte { $was } in Spalte { $now } verlegt.
friend-link-after-resigning = Der Link wurde abgelehnt, weil Zug { $number } von jemandem stammt, der schon aufgegeben hatte.
friend-link-other-guest = Der Link wurde abgelehnt, weil darin { $other } Schwarz spielt. Diesen Platz hat aber schon { $guest }.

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
    { $loser ->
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
    { $kind ->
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

## Connect Four: the opponents

c4-choose-opponent = Wähle deinen Gegner
c4-other-opponents = Gegner
c4-not-played = Noch nicht gespielt
c4-record = { $wins } gewonnen · { $draws } remis · { $losses } verloren
c4-try-next = Empfohlen
c4-ready-for = Diesen Gegner hast du im Griff. Bereit für die Stufe { $level }?
c4-play-level = Gegen { $level }

## Connect Four: puzzles

c4-training = Rätsel und Lektionen
c4-training-about = Das Rätsel des Tages und mehr zum Üben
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
c4-win-prompt = Nur ein erster Zug führt zum Ziel.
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
c4-mistake-mended = Genau! Diese Stellung kommt nicht mehr dran.
c4-mistake-returns = Genau! In ein paar Tagen kommt diese Stellung wieder dran.

## Connect Four: lessons

c4-lessons = Lektionen
c4-lessons-done = Lektionen geschafft
c4-lessons-unavailable = Die Lektionen ließen sich nicht laden. Ihre Datei im Ordner „assets“ fehlt oder ist beschädigt.
c4-no-such-lesson = Eine Lektion mit diesem Namen gibt es nicht.
c4-share-lesson = Diese Lektion
c4-lesson-is-done = Fertig
c4-lesson-is-next = Jetzt
c4-lesson-length =
    { $count ->
        [one] Finde { $count } Zug
       *[other] Finde { $count } Züge
    }
c4-lesson-progress = Schritte geschafft
c4-next-step = Weiter
c4-next-lesson = Nächste Lektion
c4-finish = Beenden
c4-lesson-words =
    { $key ->
        [lesson-block] Dreier blocken
        [lesson-block-column] Schwarz hat drei Steine übereinander. Verhindere den Vierer.
        [lesson-block-column-done] Genau. Halte vor jedem Zug nach Dreiern Ausschau.
        [lesson-block-gap] Drei Steine mit Lücke sind genauso gefährlich. Wohin muss dein Stein?
        [lesson-block-gap-done] Gut erkannt. Die Lücke ist zu.
        [lesson-block-diagonal] Diesmal leuchtet nichts. Schwarz steht kurz vor dem Sieg. Siehst du, wo?
        [lesson-block-diagonal-done] Gutes Auge! Diagonalen übersieht man am leichtesten.
        [lesson-under] Der Blick nach oben
        [lesson-under-avoid] Schwarz würde auf C2 gewinnen, kommt aber noch nicht hin. Sorg mit deinem Zug dafür, dass es so bleibt.
        [lesson-under-avoid-done] Richtig. Ein Feld wie C2 ist eine Drohung, und ein Stein darunter wäre ein Geschenk.
        [lesson-under-punish] Jetzt hat Schwarz unter deine Drohung gespielt. Nimm das Geschenk an.
        [lesson-under-punish-done] Ein Vierer, mit freundlicher Hilfe von Schwarz.
        [lesson-double] Die Doppeldrohung
        [lesson-double-row] Du hast zwei Steine nebeneinander und Platz auf beiden Seiten. Drohe an zwei Stellen zugleich.
        [lesson-double-row-done] Sehr schön. Schwarz kann nur ein Ende blocken.
        [lesson-double-cross] Ein Stein kann zu zwei Linien gehören. Finde das Feld, auf dem sich deine Linien kreuzen.
        [lesson-double-cross-done] Spalte und Diagonale zugleich. Schwarz muss sich entscheiden.
        [lesson-double-finish] Schwarz hat die Spalte geblockt. Mach die andere Linie voll.
        [lesson-double-finish-done] So gewinnt man mit einer Doppeldrohung.
        [lesson-prevent] Gefahr früh erkennen
        [lesson-prevent-row] Schwarz hat zwei Steine nebeneinander, beide Enden sind offen. Greif ein, bevor es drei werden.
        [lesson-prevent-row-done] Gerade noch rechtzeitig. Ist ein Ende zu, kannst du das andere immer blocken.
        [lesson-prevent-cross] Mit einem Stein auf D3 hätte Schwarz zwei Drohungen. Durchkreuze den Plan.
        [lesson-prevent-cross-done] Gut. Besetze den Schnittpunkt oder unterbrich eine der Linien, und die Doppeldrohung ist vom Tisch.
        [lesson-centre] Die Mitte besetzen
        [lesson-centre-first] Du fängst an. Gegen perfektes Spiel gewinnt nur eine Spalte. Welche hat ringsum am meisten Platz?
        [lesson-centre-first-done] Ja! Jeder waagerechte und jeder diagonale Vierer braucht die mittlere Spalte.
        [lesson-centre-again] Schwarz will auch in die Mitte. Wohin jetzt?
        [lesson-centre-again-done] Wieder in die Mitte. Schon mit der Nachbarspalte hättest du verloren.
        [lesson-stacked] Drohungen stapeln
        [lesson-stacked-make] Mit einem Zug drohst du auf beiden leuchtenden Feldern, direkt übereinander. Finde ihn.
        [lesson-stacked-make-done] Jetzt muss Schwarz das untere blocken.
        [lesson-stacked-finish] Und genau dieser Stein ist dein Sprungbrett.
        [lesson-stacked-finish-done] Gegen gestapelte Drohungen hilft nichts mehr.
        [lesson-stacked-add] Du drohst schon auf C3. Bau direkt darunter eine zweite Drohung auf.
        [lesson-stacked-add-done] Jetzt drohst du auf C2 und C3.
        [lesson-stacked-fill] Du brauchst nicht zu warten. Fang an, die Spalte zu füllen.
        [lesson-stacked-fill-done] Schwarz muss C2 blocken, dann gewinnst du auf C3.
        [lesson-forcing] Am Drücker bleiben
        [lesson-forcing-start] Wenn du mit einem Vierer drohst, bestimmst du den Zug von Schwarz. Zwing Schwarz auf C2.
        [lesson-forcing-start-done] Schwarz hat keine Wahl.
        [lesson-forcing-use] Durch den Block von Schwarz ist ein neues Feld erreichbar. Nutze es.
        [lesson-forcing-use-done] Eine Doppeldrohung, und Schwarz hatte nie die Wahl.
        [lesson-forcing-finish] Ein Ende ist geblockt. Nimm das andere.
        [lesson-forcing-finish-done] Drei Züge, alle von Anfang an geplant.
        [lesson-odd] Ungerade Drohungen
        [lesson-odd-make] Du hast angefangen, also fallen die ungeraden Reihen meist an dich. Bau eine Drohung in Reihe 3 auf.
        [lesson-odd-make-done] D3 kann warten. Wenn sich das Brett füllt, gehen Schwarz die sicheren Züge aus.
        [lesson-odd-keep] Hier ist so ein Endspiel. Du drohst auf A3. Mach dir das nicht kaputt.
        [lesson-odd-keep-done] Geduld zahlt sich aus! Hättest du darunter gespielt, hätte Schwarz blocken können.
        [lesson-odd-wait] Warte weiter ab.
        [lesson-odd-wait-done] Schwarz bleibt nur noch eine Spalte.
        [lesson-odd-finish] Schwarz musste unter deine Drohung spielen. Hol dir den Sieg.
        [lesson-odd-finish-done] So stark ist eine ungerade Drohung.
        [lesson-even] Gerade Drohungen
        [lesson-even-make] Schwarz hat angefangen, also fallen die geraden Reihen meist an dich. Bau eine Drohung in Reihe 4 auf.
        [lesson-even-make-done] Wer nicht angefangen hat, braucht genau so ein Feld wie C4.
        [lesson-even-dead] Die schwarze Drohung auf B3 ist tot, denn deine auf B2 kommt zuerst. Gib den Sieg nicht her.
        [lesson-even-dead-done] Gut überlegt. Den ersten Stein in dieser Spalte überlässt du Schwarz.
        [lesson-follow] Nachziehen
        [lesson-follow-start] Deine Drohung auf E4 liegt in einer geraden Reihe. Wirf deinen Stein immer auf den letzten schwarzen, dann gehören die geraden Reihen dir.
        [lesson-follow-start-done] Das nennt man Nachziehen.
        [lesson-follow-again] Schwarz versucht es in einer anderen Spalte. Zieh nach.
        [lesson-follow-again-done] Noch ein gerades Feld für dich.
        [lesson-follow-last] Noch einmal, ohne leuchtende Felder.
        [lesson-follow-last-done] Schwarz hat keinen sicheren Zug mehr.
        [lesson-follow-finish] Zieh ein letztes Mal nach.
        [lesson-follow-finish-done] Zug um Zug nur geantwortet und so gewonnen. Gut gespielt!
       *[other] Du bist dran.
    }

## Match-3: help

match-three-help-swap = Tausche zwei Nachbarn so, dass mindestens drei einer Farbe in einer Linie liegen: Das ist eine Kombi. Zieh dazu einen Stein oder tippe erst ihn an, dann seinen Nachbarn. Jeder Tausch mit Kombi bringt eine Sekunde mehr.
match-three-help-goal = Erreiche das Ziel, bevor die Zeit abläuft. Jede übrige Sekunde bringt 50 Punkte. Schaffst du Level 10, hast du gewonnen.
match-three-help-patterns = Steine mit Muster sind mehr wert: schlicht 10, Kreuz 20, Kreis 30, Quadrat 40, Dreieck 50, Stern 60. Passen muss nur die Farbe.
match-three-help-stars = Ein Stern in einer Kombi räumt seine ganze Reihe oder Spalte ab. Jede Welle einer Kettenreaktion bringt mehr Punkte, bis zum Fünffachen.
match-three-help-hints = Pro Level hast du drei Tipps. Im Modus „Ohne Uhr“ spielst du dieselben Level in aller Ruhe.
match-three-keys-move = Pfeiltasten, W A S D
match-three-keys-pause = P, Esc
match-three-help-move = Cursor bewegen
match-three-help-select = Erst einen Stein wählen, dann seinen Nachbarn
match-three-help-pause = Pausieren und fortsetzen

## Match-3: the title

match-three-example-swap = Bring drei einer Farbe in eine Linie: Das ist eine Kombi.
match-three-example-star = Ein Stern in der Kombi räumt die ganze Linie ab.
match-three-example-patterns = Muster bringen mehr Punkte, in jeder Farbe.
match-three-about-relaxed = Spiel in aller Ruhe
match-three-menu = Menü
match-three-lead-today = Spiel des Tages: Alle bekommen dieselben Steine.
match-three-lead-today-done = Das Spiel des Tages hast du schon beendet. Spielst du es noch einmal, zählt das bessere Ergebnis.
match-three-lead-another-day = Das Spiel vom { $date }. Es ist nicht das von heute und zählt deshalb nicht.
match-three-lead-last-night = Das Spiel vom { $date }: Alle bekommen dieselben Steine.
match-three-lead-link = Ein Spiel aus einem Link. Es wird nicht gewertet.
match-three-lead-relaxed-link = Ein Spiel ohne Uhr aus einem Link. Es wird nicht gewertet.
match-three-tile-values = Punkte je Muster
match-three-play = Spielen
match-three-play-relaxed = Ohne Uhr
match-three-play-today = Level des Tages
match-three-last-result = Letztes Ergebnis
match-three-show-timed-scores = Spiele auf Zeit
match-three-show-relaxed-scores = Spiele ohne Uhr
match-three-timed-scores = Spiele auf Zeit
match-three-relaxed-scores = Spiele ohne Uhr
match-three-share-deal = Dieses Spiel von Anfang an
match-three-share-position = Diese Stellung

## Match-3: the board

match-three-board = Match-3-Brett
match-three-colour =
    { $colour ->
        [red] Rot
        [orange] Orange
        [yellow] Gelb
        [green] Grün
        [blue] Blau
       *[purple] Lila
    }
match-three-pattern =
    { $pattern ->
        [flat] schlicht
        [cross] mit Kreuz
        [circle] mit Kreis
        [square] mit Quadrat
        [triangle] mit Dreieck
       *[star] mit Stern
    }
match-three-tile = { $colour } { $pattern }
match-three-cell = { $cell }, { $piece }
match-three-hinted-cell = { $cell }, { $piece }, Tipp
match-three-selected = Ausgewählt: { $cell }, { $piece }.
match-three-cannot-select = Auf { $cell } gibt es nichts zu tauschen: { $contents }.
match-three-deselected = { $cell } abgewählt.
match-three-no-match = Der Tausch von { $from } und { $to } ergibt keine Kombi.
match-three-hint =
    Tipp: Tausche { $from } und { $to }. { $hints ->
        [0] Das war der letzte Tipp.
        [one] Noch { $hints } Tipp.
       *[other] Noch { $hints } Tipps.
    }
match-three-no-hints = In diesem Level gibt es keine Tipps mehr.

## Match-3: figures

match-three-level-label = Level
match-three-score-label = Punkte
match-three-swaps-label = Züge
match-three-seconds-label = Sekunden übrig
match-three-notes = Erläuterungen
match-three-goal-label = Ziel
match-three-seconds-left =
    { $seconds ->
        [one] Noch { $seconds } Sekunde.
       *[other] Noch { $seconds } Sekunden.
    }

## Match-3: what a swap did

match-three-seconds-added = +{ $seconds } s
match-three-multiplied-points = { $points } ×{ $multiplier }
match-three-row-destroyed = Der Stern auf { $cell } hat seine Reihe abgeräumt.
match-three-column-destroyed = Der Stern auf { $cell } hat seine Spalte abgeräumt.
match-three-tiles-cleared =
    { $tiles ->
        [one] { $tiles } Stein abgeräumt, Punkte: { $points }.
       *[other] { $tiles } Steine abgeräumt, Punkte: { $points }.
    }
match-three-progress = { $progress } von { $goal }.

## Match-3: banners

match-three-banner-aloud = { $title }: { $details }
match-three-level = Level { $level }
match-three-reach = Erreiche { $points } Punkte.
match-three-pattern-value =
    { $pattern ->
        [cross] Kreuz: { $points } Punkte.
        [circle] Kreis: { $points } Punkte.
        [square] Quadrat: { $points } Punkte.
        [triangle] Dreieck: { $points } Punkte.
       *[star] Stern: { $points } Punkte.
    }
match-three-level-cleared = Level { $level } geschafft!
match-three-time-bonus =
    { $seconds ->
        [one] { $seconds } Sekunde übrig: +{ $points }
       *[other] { $seconds } Sekunden übrig: +{ $points }
    }
match-three-no-moves = Kein Zug mehr möglich
match-three-shuffling = Es wird neu gemischt.

## Match-3: pausing and ending

match-three-paused = Pause
match-three-paused-aloud = Spiel pausiert.
match-three-resume = Weiter
match-three-end = Beenden
match-three-end-question = Dieses Spiel beenden?
match-three-end-timed = Deine bisherigen Punkte zählen als Ergebnis.
match-three-end-relaxed = Dein Level und deine bisherigen Punkte zählen als Ergebnis.

## Match-3: the result

match-three-result = Ergebnis
match-three-won = Gewonnen!
match-three-time-up = Die Zeit ist um
match-three-game-over = Spiel vorbei
match-three-summary = { $points } Punkte, Level { $level }
match-three-summary-aloud = { $points } Punkte, Level { $level }.
match-three-no-swap = Du hast keinen Zug gemacht, darum zählt dieses Spiel nicht.
match-three-play-again = Noch mal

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
journey-about = 60 Level ohne Zeitdruck
journey-stars-of = { $stars } von { $most } Sternen
journey-play-level = Level { $number } spielen
journey-locked = Level { $number }, gesperrt
journey-map = Karte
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
        [3] Alle fünfe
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
journey-at-most = höchstens { $swaps }
journey-continue = Fortsetzen
journey-note-today = Heute bekommen alle dieselben Juwelen.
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
        [3] Mit einem Juwel getauscht, räumt das Prisma dessen Farbe ab.
        [4] Mit zwei Bomben knallt es lauter.
        [5] Probier ein Prisma mit einem Blitz oder einer Bombe.
        [11] Auch Explosionen brechen das Eis.
        [21] Auch Explosionen knacken Kisten.
        [31] Ein angekettetes Juwel sitzt fest, bis es befreit ist.
        [41] Schlüssel verlassen das Brett am unteren Rand.
       *[51] Das Moos wuchert nach jedem Zug, der keins entfernt.
    }
journey-lesson-swap = Tausche { $from } und { $to }.
journey-refused-chained = Ein angekettetes Juwel sitzt fest. Befreie es mit einer Kombi.
journey-refused-no-piece = Dort liegt kein Juwel zum Tauschen.
journey-start-again = Von vorn
journey-skip = Auslassen
journey-goals-met = Geschafft!
journey-swaps-left-over =
    { $swaps ->
        [one] { $swaps } Zug übrig: +{ $points }
       *[other] { $swaps } Züge übrig: +{ $points }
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

journey-help-goals = Auf der Reise läuft keine Uhr. Erreiche die Ziele eines Levels, bevor dir die Züge ausgehen. Je weniger du brauchst, desto mehr Sterne gibt es. Jedes Level ist lösbar, egal wie die Juwelen liegen.
journey-help-specials = Dort ergeben vier in einer Linie einen Blitz, ein L oder T eine Bombe und fünf ein Prisma. Tauschst du zwei solche Extras miteinander, wirken sie noch stärker.
journey-help-obstacles = Bilde Kombis auf Eis, neben Kisten und Moos und mit angeketteten Juwelen. Bring Schlüssel ganz nach unten.
journey-help-status = Ziele und übrige Züge ansagen (Reise)
journey-unfinished = Reise, Level { $number }
journey-unfinished-details =
    { $swaps ->
        [one] { $swaps } Zug, { $date }
       *[other] { $swaps } Züge, { $date }
    }
journey-error-not-a-cell = Es gibt kein Feld „{ $text }“: Die Felder gehen von a1 bis i9.
journey-error-not-a-level = Das Level muss eine Zahl von 1 bis { $last } oder ein Datum wie 2001-03-04 sein, nicht „{ $text }“.
journey-error-no-level = Er nennt weder ein Level noch ein Brett.
journey-error-no-piece = Auf einem der Felder liegt nichts zum Tauschen.
journey-error-chained = Ein angekettetes Juwel sitzt fest.

## Hi-Q: the board

peg-board = Solitärbrett
peg-aim-centre = Lass eine Kugel übrig, in der Mitte.
peg-aim-hole = Lass eine Kugel übrig, auf { $hole }.
peg-aim-anywhere = Lass eine Kugel übrig, egal wo.
peg-figure-pegs = Kugeln
peg-figure-jumps = Sprünge
peg-figure-moves = Züge
peg-todays-puzzle = Rätsel des Tages
peg-hole-filled = { $hole }, Kugel
peg-hole-empty = { $hole }, leer
peg-hole-blank = { $hole }, kein Loch
peg-mark-stranded = gestrandet
peg-mark-can-jump = kann springen
peg-mark-selected = ausgewählt
peg-mark-target = Landung möglich
peg-mark-hint = Tipp
peg-mark-goal = Ziel
peg-mark-solvable = lösbarer Start
peg-mark-package = im Paket
peg-mark-catalyst = Helfer
peg-legend = Eine rissige Kugel kann nie mehr springen oder übersprungen werden.

## Hi-Q: moving pegs

peg-picked = { $hole } ausgewählt. Die Kugel kann auf { $targets } landen.
peg-put-back = { $hole } zurückgelegt.
peg-pick-first = Wähle zuerst eine Kugel.
peg-has-no-jump = Die Kugel auf { $hole } kann nicht springen.
peg-cannot-land = Die Kugel auf { $from } kann nicht auf { $to } landen.
peg-jumped = Von { $from } über { $over } nach { $to } gesprungen.
peg-undid = Sprung von { $from } nach { $to } zurückgenommen.
peg-back-before = Zurück zur Stellung vor Sprung { $number }.
peg-now-stranded = Jetzt gestrandet: { $holes }.
peg-count-left =
    { $pegs ->
        [one] Noch { $pegs } Kugel.
       *[other] Noch { $pegs } Kugeln.
    }

## Hi-Q: changing games

peg-controls = Hilfe und Ergebnisse
peg-play-again = Noch mal
peg-another-puzzle = Anderes Rätsel
peg-try-again = Neuer Versuch
peg-new-game =
    { $pegs ->
        [one] Neues Spiel mit { $pegs } Kugel.
       *[other] Neues Spiel mit { $pegs } Kugeln.
    }
peg-way-back = Mit „Zurückholen“ bekommst du das vorige wieder.
peg-last-game = Dein letztes Spiel: { $title } ({ $details })
peg-game-is-back = Das letzte Spiel ist wieder da.
peg-boards = Bretter
peg-board-name =
    { $board ->
        [french] Franzö{ "\u00AD" }sisch
        [diamond-41] Raute 41
        [wiegleb] Wiegleb
        [triangle] Dreieck
       *[english] Englisch
    }
peg-board-title =
    { $board ->
        [french] Französisches Brett
        [diamond-41] Rautenbrett
        [wiegleb] Wieglebs Brett
        [triangle] Dreieck
       *[english] Englisches Brett
    }
peg-own-board = Eigenes Brett
peg-hole-count =
    { $holes ->
        [one] { $holes } Loch
       *[other] { $holes } Löcher
    }
peg-classic-starts = Klassische Figuren
peg-puzzles = Rätsel
peg-puzzles-note = Jedes lässt sich bis auf eine Kugel in der Mitte abräumen. Je schwerer, desto weniger erste Sprünge führen zum Ziel.
peg-grade =
    { $grade ->
        [1] Leicht
        [2] Mittel
       *[3] Schwer
    }
peg-count =
    { $pegs ->
        [one] { $pegs } Kugel
       *[other] { $pegs } Kugeln
    }
peg-best-left =
    { $pegs ->
        [one] Rekord: { $pegs } Kugel übrig
       *[other] Rekord: { $pegs } Kugeln übrig
    }
peg-share-position = Diese Stellung
peg-share-start = Die Aufstellung

## Hi-Q: the coach

peg-coach = Solitär: Coach anzeigen
peg-coach-possible = Perfekt ist noch drin
peg-coach-close = Fast perfekt ist drin
peg-coach-lost = Perfekt ist verpasst
peg-coach-imperfect = Perfekt geht hier nicht
peg-coach-slipped = Bestwert verpasst
peg-coach-unsure = Noch unklar
peg-coach-thinking = Denkt nach …
peg-coach-unavailable = Heute ohne Coach
peg-play-on = Spiel ruhig weiter.
peg-can-be-done = Das ist lösbar
peg-cannot-be-done = Das ist nicht lösbar
peg-best-reachable =
    { $pegs ->
        [one] Erreichbar: { $pegs } Kugel.
       *[other] Erreichbar: { $pegs } Kugeln.
    }
peg-best-proven =
    { $pegs ->
        [one] Bewiesener Bestwert: { $pegs } Kugel.
       *[other] Bewiesener Bestwert: { $pegs } Kugeln.
    }
peg-best-found =
    { $pegs ->
        [one] Bestwert bisher: { $pegs } Kugel.
       *[other] Bestwert bisher: { $pegs } Kugeln.
    }
peg-one-off-centre = 1 Kugel, aber nicht in der Mitte.
peg-one-off-hole = 1 Kugel, aber nicht auf { $hole }.
peg-no-table = Die Tabelle für den Coach fehlt oder ist beschädigt. Er braucht deshalb länger für seine Antworten.
peg-no-worker = Coach und Tipps sind nicht verfügbar. Das Spiel läuft ohne sie weiter.
peg-jump-cost =
    { $pegs ->
        [1] Dieser Sprung hat eine Kugel gekostet.
       *[other] Dieser Sprung hat { $pegs } Kugeln gekostet.
    }
peg-jump-cost-finish = Dieser Sprung hat das beste Ergebnis gekostet.
peg-hint = Tipp: Spring von { $from } nach { $to }.
peg-rewind = Zurück zum Fehler
peg-still-winning = Bisher ist nichts schiefgegangen.
peg-show-me = Zeig’s mir
peg-step = Schritt
peg-show-question = Soll der Coach spielen?
peg-show-warning = Sobald der Coach mitspielt, zählt dieses Spiel nicht mehr. Mit „Neuer Versuch“ fängst du danach von vorn an.
peg-show-confirm = Trotzdem zeigen

## Hi-Q: results

peg-perfect = Perfekt!
peg-so-close = Ganz knapp!
peg-no-jumps-left = Kein Sprung mehr möglich.
peg-summary =
    { $pegs ->
        [one]
            { $moves ->
                [one] { $pegs } Kugel übrig nach { $moves } Zug.
               *[other] { $pegs } Kugel übrig nach { $moves } Zügen.
            }
       *[other]
            { $moves ->
                [one] { $pegs } Kugeln übrig nach { $moves } Zug.
               *[other] { $pegs } Kugeln übrig nach { $moves } Zügen.
            }
    }
peg-record-moves = Der Rekord liegt bei { $moves } Zügen, aufgestellt 1912 von Bergholt.
peg-record-equalled = Rekord eingestellt! Besser geht es nicht.
peg-record-set = Dein bestes Ergebnis auf diesem Brett!
peg-record-perfect =
    Rekord: perfekt in { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Zügen
    }
peg-record-with-help =
    Rekord: perfekt in { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Zügen
    }, mit Hilfe
peg-perfect-in = Perfekt in { $time }
peg-perfect-with-help = Perfekt in { $time }, mit Hilfe
peg-left-in =
    { $pegs ->
        [one] { $pegs } Kugel übrig nach { $time }
       *[other] { $pegs } Kugeln übrig nach { $time }
    }
peg-left-with-help =
    { $pegs ->
        [one] { $pegs } Kugel übrig nach { $time }, mit Hilfe
       *[other] { $pegs } Kugeln übrig nach { $time }, mit Hilfe
    }
peg-day-done = Das Rätsel dieses Tages hast du zu Ende gespielt.
peg-your-jumps = Deine Sprünge
peg-listed = { $number }. { $jump }
peg-listed-costly =
    { $pegs ->
        [1] { $number }. { $jump } kostete eine Kugel
       *[other] { $number }. { $jump } kostete { $pegs } Kugeln
    }
peg-listed-cost-finish = { $number }. { $jump } kostete das beste Ergebnis
peg-list-title =
    { $start ->
        [cross] Kreuz
        [plus] Plus
        [fireplace] Kamin
        [pyramid] Pyramide
        [arrow] Pfeil
        [diamond] Raute
       *[standard] Standardbrett
    }
peg-attempts = Übrige Kugeln in den letzten Versuchen
peg-attempts-aloud = Übrige Kugeln in den letzten Versuchen, ältester zuerst: { $counts }

## Hi-Q: help

peg-rule-jump = Eine Kugel springt waagerecht oder senkrecht über eine Nachbarkugel in ein leeres Loch. Die übersprungene Kugel kommt vom Brett. Auf dem Dreieck wird parallel zu allen drei Seiten gesprungen.
peg-rule-move = Zieh eine Kugel auf ein Loch oder tippe beide nacheinander an. Kugeln mit hellem Ring können springen.
peg-rule-aim = Lass so wenige Kugeln wie möglich übrig. Eine einzige ist perfekt. Hat ein Loch einen Messingring, muss sie dort landen.
peg-rule-moves = Eine Kette von Sprüngen mit derselben Kugel zählt als ein Zug. Das Standardspiel ist in 18 Zügen zu schaffen, schneller geht es nicht.
peg-rule-stranded = Eine matte, rissige Kugel ist gestrandet: Was du auch tust, sie wird nie mehr springen oder übersprungen werden.
peg-rule-help = Die Einschätzung des Coachs zählt nicht als Hilfe und lässt sich in den Einstellungen abschalten. Nutzt du „Zurück“, „Tipp“ oder „Zurück zum Fehler“, gilt das Spiel als „mit Hilfe“ und steht hinter einem gleich guten ohne Hilfe. Ein Spiel mit „Zeig’s mir“ wird nicht eingetragen.
peg-key-arrows = Cursor bewegen
peg-key-enter = Erst eine Kugel wählen, dann ein Loch
peg-key-escape = Kugel zurücklegen
peg-key-undo = Sprung zurücknehmen (am Mac Cmd+Z)

## Hi-Q: choosing the empty hole

peg-choose-hole = Wähle das leere Loch.
peg-solvable-legend = Ein goldener Punkt zeigt, von wo aus du es bis auf eine Kugel schaffst.
peg-hole-solvable = Von { $hole } aus schaffst du es bis auf eine Kugel.
peg-hole-unsolvable = Von { $hole } aus bleibt immer mehr als eine Kugel übrig.
peg-hole-unknown = Von { $hole } aus ist kein Weg bis auf eine Kugel bekannt.
peg-centre-unsolvable = Die Mitte hat keinen: Färbt man die Diagonalen in drei Farben, sind die drei Kugelzahlen bei diesem Start immer alle gerade oder alle ungerade. Mit nur einer Kugel geht das nicht.
peg-notes = Erläuterungen
peg-play = Spielen
peg-back = Schließen

## Hi-Q: the editor

peg-make-your-own = Selbst bauen
peg-make-your-own-note = Oder ein echtes nachbauen
peg-editor-controls = Werkzeuge
peg-editor-tool = Zum Ändern tippen oder ziehen
peg-editor-share = Link holen
peg-tool-pegs = Kugeln
peg-tool-holes = Löcher
peg-tool-finish = Ziel
peg-editor-counts = Löcher: { $holes }. Kugeln: { $pegs }.
peg-editor-full = Ein Brett kann höchstens { $limit } Löcher haben.
peg-editor-unfinished = Noch nicht spielbar
peg-editor-fill = Füllen
peg-editor-clear = Leeren
peg-editor-start-from = Vorlage
peg-template-game = Dieses Spiel
peg-template-blank = Keine

## Hi-Q: impossible boards, in the editor and after “That link could not be opened.”

peg-fault-no-holes = Das Brett hat keine Löcher.
peg-fault-too-many-holes = Das Brett hat { $holes } Löcher, erlaubt sind höchstens { $limit }.
peg-fault-too-large = Das Brett ist zu groß: Erlaubt sind höchstens 9 Reihen und 9 Spalten.
peg-fault-no-pegs = Auf dem Brett liegen keine Kugeln.
peg-fault-no-such-hole = Dieses Brett hat kein Loch { $hole }.
peg-fault-no-such-jump = Von { $from } nach { $to } gibt es keinen Sprung.
peg-fault-diagonal = Auf diesem Brett wird nicht diagonal gesprungen.
peg-fault-bad-code = „{ $code }“ müsste pro Reihe zwei Zeichen von 0 bis 9 und a bis v haben.
peg-fault-empty-and-pegs = Er enthält „empty“ und „pegs“, erlaubt ist aber nur eins davon.

## Hi-Q: the course

peg-course = Der Kurs
peg-course-note = Lerne, das Brett Paket für Paket abzuräumen, von drei Kugeln bis zum ganzen Spiel.
peg-course-puzzles = Alle Rätsel des Kurses
peg-course-missing = Der Kurs fehlt oder ist beschädigt. Er gehört in den Ordner „assets“ von Parlour.
peg-course-title = Kurs, Rätsel { $number }
peg-course-puzzle = Rätsel { $number }
peg-course-puzzle-done = Rätsel { $number }, gelöst
peg-course-play = Rätsel { $number } spielen
peg-course-next = Weiter
peg-course-finished = Das war das letzte Rätsel im Kurs.
peg-package-three = Dreier
peg-package-six = Sechserblock
peg-package-l = Sechser-L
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
        [two-ls] Zwei L. Such bei jedem den langen Schenkel.
        [four-packages] Vier Pakete. Fang mit einem an, dessen Helfer schon bereitliegt.
        [last-fourteen] Die letzten vierzehn Kugeln des ganzen Spiels: ein Arm, das L und ein Sprung.
        [last-twenty] Zwanzig Kugeln: erst der untere Arm, dann der Schluss, den du schon kennst.
        [last-twenty-six] Sechsundzwanzig Kugeln: drei Arme, von rechts im Uhrzeigersinn, dann das L.
        [full-board] Das volle Brett: zwei Dreier, drei Sechser, ein L und der letzte Sprung.
       *[on-your-own] Jetzt dasselbe Spiel ohne markierte Pakete und ohne Tipps. Du kennst den Weg.
    }

## Links. Each message follows the sentence “That link could not be opened.”

link-error-not-a-code = Das ist kein Code. Ein Code sieht so aus: hi-q#moves=d2-d4.
link-error-no-game = Der Code nennt kein Spiel. Er muss mit connect-four#, match-3# oder hi-q# beginnen.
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
link-error-not-a-straight-jump = Der Sprung { $text } führt nicht waagerecht oder senkrecht zwei Löcher weiter.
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

## Birthdays. Write the examples in the order of day and month that the language reads.

birthday-error-too-long = Das ist zu lang für ein Geburtsdatum: Erlaubt sind höchstens { $limit } Zeichen.
birthday-error-empty = Damit klar ist, wer anfängt, gib ein Geburtsdatum ein, etwa 14.3.1990 oder 14. März 1990.
birthday-error-not-a-date = Das ist kein Datum. Schreib es so: 14.3.1990 oder 14. März 1990.
birthday-error-missing-month-and-day = Tag und Monat fehlen. Gib das ganze Datum ein, etwa 14.3.1990 oder 14. März 1990.
birthday-error-missing-day = Der Tag fehlt. Gib das ganze Datum ein, etwa 14.3.1990 oder 14. März 1990.
birthday-error-missing-year = Das Jahr fehlt. Gib das ganze Datum ein, etwa 14.3.1990 oder 14. März 1990.
birthday-error-year-not-four-digits = Damit das Jahrhundert klar ist, braucht das Jahr vier Ziffern, etwa 1990.
birthday-error-too-early = Das Datum liegt vor { $year }. Bitte prüfe das Jahr.
birthday-error-in-the-future = Das Datum liegt in der Zukunft. Bitte prüfe das Jahr.
birthday-error-unknown-month = Dieser Monat ist unbekannt. Schreib ihn auf Deutsch, etwa Oktober oder Okt., oder als Zahl.
birthday-error-ambiguous = Das kann der { $day }. { $month } oder der { $other_day }. { $other_month } sein. Bitte wähle aus oder schreib den Monat als Wort.
birthday-error-month-comes-first = In Zahlen steht der Monat zuerst. Für den { $day }. { $month } gib { $numbers } ein.
birthday-error-day-comes-first = In Zahlen steht der Tag zuerst. Für den { $day }. { $month } gib { $numbers } ein.
birthday-error-no-such-month = Die Monate gehen von 1 bis 12, einen Monat { $month } gibt es nicht.
birthday-error-day-zero = Die Tage beginnen bei 1, einen Tag 0 gibt es nicht.
birthday-error-no-such-day = Der { $month } hat { $length } Tage, einen { $day }. { $month } gibt es nicht.
birthday-error-no-such-day-that-year = Der { $month } { $year } hat { $length } Tage, einen { $day }. { $month } gibt es also nicht.
birthday-error-wrong-weekday = Dieser Tag war ein { $weekday }. Bitte prüfe das Datum oder lass den Wochentag weg.

## Why a backup was refused

backup-error-too-large = Die Datei wurde nicht geladen: Sie ist größer als die erlaubten 2 MB. Es wurde nichts geändert.
backup-error-empty = Die Datei wurde nicht geladen: Sie ist leer. Es wurde nichts geändert.
backup-error-not-text = Die Datei wurde nicht geladen: Sie enthält keinen Text in UTF-8 oder UTF-16. Es wurde nichts geändert.
backup-error-cut-short = Die Datei wurde nicht geladen: Sie ist unvollständig. Es wurde nichts geändert.
backup-error-not-json = Die Datei wurde nicht geladen: In Zeile { $line }, Spalte { $column } steht kein gültiges JSON. Es wurde nichts geändert.
backup-error-not-backup = Die Datei wurde nicht geladen: Sie ist keine Parlour-Sicherung. Es wurde nichts geändert.
backup-error-later = Die Datei wurde nicht geladen: Sie stammt aus einer neueren Version von Parlour (Format { $version }). Es wurde nichts geändert.
backup-error-damaged-file = Die Datei wurde nicht geladen: Sie ist beschädigt, denn „{ $field }“ fehlt oder ist falsch. Es wurde nichts geändert.
backup-error-too-many-values = Die Datei wurde nicht geladen: Sie enthält mehr als { $limit } Werte. Es wurde nichts geändert.
backup-error-foreign-key = Die Datei wurde nicht geladen: Sie enthält „{ $key }“, und unter diesem Namen speichert Parlour nichts. Es wurde nichts geändert.
backup-error-damaged-value = Die Datei wurde nicht geladen: „{ $key }“ ist beschädigt, denn „{ $field }“ fehlt oder ist falsch. Es wurde nichts geändert.
backup-error-damaged-entry = Die Datei wurde nicht geladen: „{ $key }“ ist beschädigt, denn „{ $field }“ in Eintrag { $entry } fehlt oder ist falsch. Es wurde nichts geändert.
backup-error-illegal-game = Die Datei wurde nicht geladen: „{ $key }“ ist beschädigt, denn die Züge ergeben kein gültiges Spiel. Es wurde nichts geändert.
backup-error-illegal-entry = Die Datei wurde nicht geladen: „{ $key }“ ist beschädigt, denn die Züge in Eintrag { $entry } ergeben kein gültiges Spiel. Es wurde nichts geändert.
