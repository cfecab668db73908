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
home-show-more = { $count } mehr anzeigen
home-mistakes = Deine Fehler
home-mistakes-due = { $count } zum Üben

## Today's games

home-today = Spiele des Tages
home-challenge-win-in = Sieg in { $moves }
home-challenge-level = Ein Level
home-day-begun = Begonnen
home-day-late = Nachgeholt
home-streak-elsewhere = Deine Ergebnisse und deine Serie siehst du im jeweiligen Spiel.
home-streak-none = Beende eins davon und starte eine Serie.
home-streak-lost = Beende eins davon und starte eine neue Serie. Dein Rekord: { $best }.
home-streak =
    { $days ->
        [one] Bisher { $days } Tag. Schau morgen wieder vorbei.
       *[other] { $days } Tage in Folge, das ist dein Rekord.
    }
home-streak-at-stake =
    { $days ->
        [one] Bisher { $days } Tag. Beende eins davon, dann geht die Serie weiter.
       *[other] { $days } Tage in Folge. Beende eins davon und brich deinen Rekord.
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

## The home page's help

home-help-pick = Such dir ein Spiel aus. Jedes hat seine eigene Hilfe mit Regeln und Tasten.
home-help-today = Die drei Spiele des Tages sind für alle gleich. Spielst du Tag für Tag eins davon zu Ende, wächst deine Serie.
home-help-calendar = Im Kalender findest du die Spiele der letzten zwölf Monate. Holst du eins nach, wird sein Tag markiert. An deiner Serie ändert das nichts.
home-help-stars = Ein Spiel des Tages bringt drei Sterne, wenn es makellos ist: im ersten Versuch gelöst, mit Par oder besser gewonnen oder perfekt beendet, und das ohne Hilfe.
home-help-players = Ihr teilt euch dieses Gerät? Mit „Wer spielt“ hat jeder eigene Spiele, eigene Sterne und eine eigene Serie.
home-help-storage = Ergebnisse und offene Spiele bleiben in diesem Browser. In den Einstellungen kannst du sie sichern.
home-help-tab = Zwischen den Spielen wechseln
home-help-enter = Spiel öffnen

## A day's result, alone and beside the other players'

home-results = Ergebnisse
home-household = Die Ergebnisse aller
home-household-played = Gespielt
home-household-hidden = Die Ergebnisse der anderen siehst du, sobald du das Spiel selbst gespielt hast.

## Where the player has got to, on each game's card

home-road = Weg zu „Perfekt“: { $done } von { $count }
home-beaten = Du hast „{ $opponent }“ besiegt.
home-next-lesson = Nächste Lektion
home-next-drills = Nächste Übungen
home-journey = { $place }: { $stars }
home-next-level = Level { $number }
home-course = Kurs: { $done } von { $count } Rätseln
home-course-done = Kurs geschafft.
home-pars =
    { $count ->
        [one] Einmal Par erreicht.
       *[other] { $count }-mal Par erreicht.
    }
home-next-in-course = Nächstes Rätsel
home-next-par = Auf Par spielen

## The short record above "Your games"

home-record = Deine Bilanz
home-record-graph = Deine Wertung lag anfangs bei { $first } und liegt jetzt bei { $now }. Der Höchststand war { $highest }.
home-record-opponents = Besiegte Gegner
home-record-beaten = { $opponent }: besiegt
home-record-unbeaten = { $opponent }: noch nicht
home-record-stars = Match-3-Sterne
home-record-pars = Pars
home-record-streak = Beste Serie
