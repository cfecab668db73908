## Who is playing

players-title = Wer spielt
players-button = Wer spielt: { $name }
players-explanation = Jeder hat eigene Spiele, eigene Sterne und eine eigene Serie. Die Top 10 gelten für alle.
player-is-playing = Spielt gerade
player-unnamed = Noch ohne Namen
player-namesake = { $name } ({ $number })
player-add = Spieler hinzufügen
player-add-confirm = Hinzufügen
player-edit = { $name } bearbeiten
player-edit-title = Name und Bild
player-name = Name
player-picture = Bild
player-picture-name =
    { $number ->
        [0] Fuchs
        [1] Eule
        [2] Katze
        [3] Frosch
        [4] Bär
        [5] Hase
        [6] Panda
        [7] Schwein
        [8] Hund
       *[9] Pinguin
    }
player-name-taken = So heißt schon ein anderer Spieler.
player-now-playing = Jetzt spielt { $name }.
player-keeps-page = Hier spielt noch { $name }.
player-switch-to = Zu { $name }
player-switch-not-kept = Der Spieler lässt sich nicht wechseln, weil der Speicher dieses Browsers gesperrt oder voll ist.

## Removing a player

player-remove = Spieler entfernen
player-remove-question = { $name } entfernen?
player-removal-counted = Damit löschst du { $holdings }.
player-removal-warning = Lernstand, Wertung, Häkchen und Serie gehen verloren, wenn du nicht vorher eine Sicherung anlegst. Die Einträge in den Top 10 bleiben.
player-remove-confirm = Entfernen
player-removed = { $name } wurde entfernt.
holdings-games =
    { $count ->
        [one] { $count } Spiel
       *[other] { $count } Spiele
    }
holdings-stars =
    { $count ->
        [one] { $count } Stern
       *[other] { $count } Sterne
    }
holdings-day-results =
    { $count ->
        [one] { $count } Tagesergebnis
       *[other] { $count } Tagesergebnisse
    }

## Whose a backup is, and what it brought

import-same-person = Ist das dieselbe Person?
import-stranger = Dieser Spieler aus der Sicherung ist auf dem Gerät unbekannt. Zusammengelegte Spieler lassen sich nicht mehr trennen.
import-stranger-played =
    { $games ->
        [one] { $games } Spiel, am { $date }
       *[other] { $games } Spiele, das letzte am { $date }
    }
import-stranger-without-games = Keine gespeicherten Spiele
import-same-as = Ja, das ist { $name }
import-someone-else = Nein, als neuen Spieler anlegen
import-called-off = Die Sicherung wurde nicht geladen. Es wurde nichts geändert.
import-arrivals = Das ist angekommen
import-new-player = Neuer Spieler
import-other-progress = Fortschritt aktualisiert
import-no-news = Keine neuen Spiele oder Fortschritte

## Moving to another device

move-title = Auf ein anderes Gerät umziehen
move-explanation = Eine Sicherung nimmt alle Spieler mit, samt Spielen und Fortschritt. Hier wird nichts gelöscht.
move-step-send = Schick die Sicherung an das andere Gerät, etwa per Mail oder Nachricht.
move-step-open-site = Speichere dort die Datei und öffne { $address }
move-step-open-folder = Speichere dort die Datei und öffne Parlour.
move-step-import = Wähle in den Einstellungen „Sicherung laden“ und dann die Datei.
move-send = Sicherung senden
move-sent = Die Sicherung wurde weitergegeben.
move-cancelled = Die Sicherung wurde nicht gesendet.

## Installing, in a browser that deletes a site's data

install-offer = Safari löscht deinen Fortschritt nach einer Woche Pause, außer du installierst Parlour.
install-show-how = Installieren …
install-title = Parlour installieren
install-explanation = Die Daten einer installierten App löscht Safari nie. Die App startet aber leer, nimm also eine Sicherung mit.
install-step-save = Speichere eine Sicherung in deinen Dateien.
install-step-add = Wähle im Teilen-Menü des Browsers „Zum Home-Bildschirm“, am Mac „Zum Dock hinzufügen“.
install-step-import = Öffne die App. Wähle in ihren Einstellungen „Sicherung laden“ und dann die Datei.
install-save = Sicherung speichern
install-bring-along = Schon im Browser gespielt? Lade deine Sicherung, dann ist alles wieder da.
