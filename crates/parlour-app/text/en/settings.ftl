## Settings

settings = Settings
setting-sound = Sound
setting-music = Music
setting-vibration = Vibration in Match-3
setting-turn-dialogs = Turn dialogs in two-player Connect Four
setting-letter-keys = Letter and digit keys as shortcuts
setting-language = Language
# Follows the browser’s languages.
language-automatic = Automatic
setting-theme = Theme
theme-system = System
theme-light = Light
theme-dark = Dark
setting-motion = Motion
motion-system = As the system
motion-reduced = Reduced
motion-full = Full
storage-per-page = This browser keeps separate storage for each file on disk, so players, settings and backups cover this page only.
your-data = Your data
settings-version = Parlour, version { $version }
backup-explanation = A backup holds scores, games and settings. Importing one adds its scores and games to yours, and replaces your settings.
export-backup = Export backup
import-backup = Import backup
exported = Exported as { $file }.
room-explanation = Export a backup first: it holds every move. Making room then removes the moves of your oldest finished games. Their results, your unfinished games and your games with friends all stay.
make-room = Make room
room-made =
    { $games ->
        [0] No finished game has moves that would make room.
        [one] The moves of one old game were removed. Its result stays.
       *[other] The moves of { $games } old games were removed. Their results stay.
    }
export-refused = This browser would not make the file.
imported = Backup imported.
import-nothing-new = Everything in it was already here.
import-not-kept = The backup could not be kept, because this browser’s storage is blocked or full. It lasts for this visit only.
import-later-parts =
    { $parts ->
        [one] One part cannot be used by this version of Parlour, and has been set aside.
       *[other] { $parts } parts cannot be used by this version of Parlour, and have been set aside.
    }
import-unreadable = That file was not imported: it could not be read. Nothing was changed.
clear-scores = Clear scores
clear-scores-question = Clear all scores?
clear-scores-warning = This empties the top 10 of every game. It cannot be undone.
clear-scores-confirm = Clear
scores-cleared = Scores cleared.
set-aside-count =
    { $count ->
        [one] One stored value could not be read, and a copy of it is being kept.
       *[other] { $count } stored values could not be read, and copies of them are being kept.
    }
remove-set-aside = Remove the copies
set-aside-removed = The copies were removed.

## Why a backup was refused

backup-error-too-large = That file was not imported: it is larger than the limit of 64 MB. Nothing was changed.
backup-error-empty = That file was not imported: it is empty. Nothing was changed.
backup-error-not-text = That file was not imported: it is not text in UTF-8 or UTF-16. Nothing was changed.
backup-error-cut-short = That file was not imported: it is cut short. Nothing was changed.
backup-error-not-json = That file was not imported: it is not valid JSON at line { $line }, column { $column }. Nothing was changed.
backup-error-not-backup = That file was not imported: it is not a Parlour backup. Nothing was changed.
backup-error-later = That file was not imported: it comes from a later version of Parlour (format { $version }). Nothing was changed.
backup-error-damaged-file = That file was not imported: it is damaged, as its “{ $field }” is missing or wrong. Nothing was changed.
backup-error-foreign-key = That file was not imported: it holds “{ $key }”, and Parlour stores nothing under that name. Nothing was changed.
backup-error-damaged-value = That file was not imported: “{ $key }” is damaged, as its “{ $field }” is missing or wrong. Nothing was changed.
backup-error-damaged-entry = That file was not imported: “{ $key }” is damaged, as entry { $entry } has a missing or wrong “{ $field }”. Nothing was changed.
backup-error-illegal-game = That file was not imported: “{ $key }” is damaged, as its moves are not a legal game. Nothing was changed.
backup-error-illegal-entry = That file was not imported: “{ $key }” is damaged, as the moves of entry { $entry } are not a legal game. Nothing was changed.
