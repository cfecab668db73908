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
storage-not-kept = Der Speicher dieses Browsers ist gesperrt oder voll. Spiele und Ergebnisse gehen nach diesem Besuch verloren.
storage-set-aside = Einige gespeicherte Daten waren nicht lesbar und wurden beiseitegelegt. Der Rest ist in Ordnung.
storage-later-version = Ein Teil deiner Daten stammt aus einer neueren Version von Parlour. Diese hier nutzt und ändert ihn nicht. Spiel bitte mit der neueren.
storage-nearly-full = Der Speicher für Parlour ist in diesem Browser fast voll.
see-what-to-do = Platz schaffen …
link-not-opened = Der Link ließ sich nicht öffnen.
stored-game-missing = Das Spiel ist in diesem Browser nicht gespeichert.
stored-game-without-moves = Von diesem Spiel ist nur das Ergebnis gespeichert. Seine Züge wurden entfernt, um Platz zu schaffen.
own-game-waits = Du hast noch ein anderes Spiel offen.
back-to-own-game = Weiterspielen
language-unavailable = Die Texte für { $language } fehlen oder sind beschädigt. Parlour läuft vorerst auf Englisch.
extras-unavailable = Dieser Teil von Parlour konnte nicht geladen werden. Prüfe deine Verbindung oder entpacke den ganzen Ordner und lade die Seite dann neu.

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
