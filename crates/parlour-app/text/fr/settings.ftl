## Settings

settings = Réglages
setting-sound = Son
setting-music = Musique
setting-vibration = Vibrations dans Match-3
setting-turn-dialogs = Annoncer chaque tour dans une fenêtre (Puissance 4 à deux)
setting-letter-keys = Raccourcis clavier (lettres et chiffres)
setting-language = Langue
language-automatic = Automatique
setting-theme = Thème
theme-system = Système
theme-light = Clair
theme-dark = Sombre
setting-motion = Animations
motion-system = Système
motion-reduced = Réduites
motion-full = Toutes
storage-per-page = Ce navigateur sépare les données de chaque fichier du disque : les joueurs, les réglages et la sauvegarde ne valent que pour cette page.
your-data = Tes données
settings-version = Parlour, version { $version }
backup-explanation = Une sauvegarde contient scores, parties et réglages. L’importer ajoute ses scores et ses parties aux tiens, et remplace tes réglages.
export-backup = Exporter mes données
import-backup = Importer mes données
exported = Sauvegarde exportée : { $file }.
room-explanation = Exporte d’abord une sauvegarde : elle contient tous les coups. Faire de la place supprime ensuite les coups de tes plus anciennes parties terminées. Leurs résultats, tes parties en cours et tes parties entre amis restent.
make-room = Faire de la place
room-made =
    { $games ->
        [0] Aucune partie terminée ne permet de libérer de la place.
        [one] Les coups d’une ancienne partie ont été supprimés. Son résultat reste.
       *[other] Les coups de { $games } anciennes parties ont été supprimés. Leurs résultats restent.
    }
export-refused = Le navigateur a refusé de créer le fichier.
imported = Sauvegarde importée.
import-nothing-new = Tout son contenu était déjà là.
import-not-kept = La sauvegarde n’a pas pu être conservée, car le stockage de ce navigateur est bloqué ou plein. Elle ne vaut que pour cette visite.
import-later-parts =
    { $parts ->
        [one] Un élément est inutilisable par cette version de Parlour et a été mis de côté.
       *[other] { $parts } éléments sont inutilisables par cette version de Parlour et ont été mis de côté.
    }
import-unreadable = Ce fichier n’a pas été importé : il est illisible. Rien n’a été modifié.
clear-scores = Effacer les scores
clear-scores-question = Effacer tous les scores ?
clear-scores-warning = Le top 10 de chaque jeu sera vidé. C’est définitif.
clear-scores-confirm = Effacer
scores-cleared = Scores effacés.
set-aside-count =
    { $count ->
        [one] { $count } donnée enregistrée était illisible. Une copie en est conservée.
       *[other] { $count } données enregistrées étaient illisibles. Des copies en sont conservées.
    }
remove-set-aside = Supprimer les copies
set-aside-removed = Les copies ont été supprimées.

## Why a backup was refused

backup-error-too-large = Ce fichier n’a pas été importé : il dépasse la limite de 64 Mo. Rien n’a été modifié.
backup-error-empty = Ce fichier n’a pas été importé : il est vide. Rien n’a été modifié.
backup-error-not-text = Ce fichier n’a pas été importé : ce n’est pas du texte en UTF-8 ou UTF-16. Rien n’a été modifié.
backup-error-cut-short = Ce fichier n’a pas été importé : il est tronqué. Rien n’a été modifié.
backup-error-not-json = Ce fichier n’a pas été importé : son JSON est invalide à la ligne { $line }, colonne { $column }. Rien n’a été modifié.
backup-error-not-backup = Ce fichier n’a pas été importé : ce n’est pas une sauvegarde de Parlour. Rien n’a été modifié.
backup-error-later = Ce fichier n’a pas été importé : il vient d’une version plus récente de Parlour (format { $version }). Rien n’a été modifié.
backup-error-damaged-file = Ce fichier n’a pas été importé : il est endommagé, car son champ « { $field } » est absent ou incorrect. Rien n’a été modifié.
backup-error-foreign-key = Ce fichier n’a pas été importé : il contient « { $key } », et Parlour n’enregistre rien sous ce nom. Rien n’a été modifié.
backup-error-damaged-value = Ce fichier n’a pas été importé : « { $key } » est endommagé, car son champ « { $field } » est absent ou incorrect. Rien n’a été modifié.
backup-error-damaged-entry = Ce fichier n’a pas été importé : « { $key } » est endommagé, car le champ « { $field } » de l’entrée { $entry } est absent ou incorrect. Rien n’a été modifié.
backup-error-illegal-game = Ce fichier n’a pas été importé : « { $key } » est endommagé, car ses coups ne respectent pas les règles. Rien n’a été modifié.
backup-error-illegal-entry = Ce fichier n’a pas été importé : « { $key } » est endommagé, car les coups de l’entrée { $entry } ne respectent pas les règles. Rien n’a été modifié.
