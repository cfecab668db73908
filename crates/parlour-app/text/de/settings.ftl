## Settings

settings = Einstellungen
setting-sound = Ton
setting-music = Musik
setting-vibration = Vibration in Match-3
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
storage-per-page = Dieser Browser speichert für jede Datei auf der Festplatte getrennt. Spieler, Einstellungen und Sicherung gelten daher nur für diese Seite.
your-data = Deine Daten
settings-version = Parlour, Version { $version }
backup-explanation = Eine Sicherung enthält Ergebnisse, Spiele und Einstellungen. Beim Laden kommen die Ergebnisse und Spiele zu deinen hinzu, deine Einstellungen werden ersetzt.
export-backup = Sicherung anlegen
import-backup = Sicherung laden
exported = Als { $file } gesichert.
room-explanation = Lege zuerst eine Sicherung an: Sie enthält jeden Zug. „Platz schaffen“ entfernt dann die Züge deiner ältesten beendeten Spiele. Ihre Ergebnisse, deine offenen Spiele und deine Spiele mit Freunden bleiben.
make-room = Platz schaffen
room-made =
    { $games ->
        [0] Bei den beendeten Spielen lässt sich kein Platz gewinnen.
        [one] Die Züge eines alten Spiels wurden entfernt. Sein Ergebnis bleibt.
       *[other] Die Züge von { $games } alten Spielen wurden entfernt. Ihre Ergebnisse bleiben.
    }
export-refused = Der Browser hat die Datei nicht erstellt.
imported = Sicherung geladen.
import-nothing-new = Die Sicherung enthielt nichts Neues.
import-not-kept = Die Sicherung ließ sich nicht speichern, weil der Speicher dieses Browsers gesperrt oder voll ist. Sie gilt nur für diesen Besuch.
import-later-parts =
    { $parts ->
        [one] Einen Teil kann diese Version von Parlour nicht nutzen. Er wurde beiseitegelegt.
       *[other] { $parts } Teile kann diese Version von Parlour nicht nutzen. Sie wurden beiseitegelegt.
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

## Why a backup was refused

backup-error-too-large = Die Datei wurde nicht geladen: Sie ist größer als die erlaubten 64 MB. Es wurde nichts geändert.
backup-error-empty = Die Datei wurde nicht geladen: Sie ist leer. Es wurde nichts geändert.
backup-error-not-text = Die Datei wurde nicht geladen: Sie enthält keinen Text in UTF-8 oder UTF-16. Es wurde nichts geändert.
backup-error-cut-short = Die Datei wurde nicht geladen: Sie ist unvollständig. Es wurde nichts geändert.
backup-error-not-json = Die Datei wurde nicht geladen: In Zeile { $line }, Spalte { $column } steht kein gültiges JSON. Es wurde nichts geändert.
backup-error-not-backup = Die Datei wurde nicht geladen: Sie ist keine Parlour-Sicherung. Es wurde nichts geändert.
backup-error-later = Die Datei wurde nicht geladen: Sie stammt aus einer neueren Version von Parlour (Format { $version }). Es wurde nichts geändert.
backup-error-damaged-file = Die Datei wurde nicht geladen: Sie ist beschädigt, denn „{ $field }“ fehlt oder ist falsch. Es wurde nichts geändert.
backup-error-foreign-key = Die Datei wurde nicht geladen: Sie enthält „{ $key }“, und unter diesem Namen speichert Parlour nichts. Es wurde nichts geändert.
backup-error-damaged-value = Die Datei wurde nicht geladen: „{ $key }“ ist beschädigt, denn „{ $field }“ fehlt oder ist falsch. Es wurde nichts geändert.
backup-error-damaged-entry = Die Datei wurde nicht geladen: „{ $key }“ ist beschädigt, denn „{ $field }“ in Eintrag { $entry } fehlt oder ist falsch. Es wurde nichts geändert.
backup-error-illegal-game = Die Datei wurde nicht geladen: „{ $key }“ ist beschädigt, denn die Züge ergeben kein gültiges Spiel. Es wurde nichts geändert.
backup-error-illegal-entry = Die Datei wurde nicht geladen: „{ $key }“ ist beschädigt, denn die Züge in Eintrag { $entry } ergeben kein gültiges Spiel. Es wurde nichts geändert.
