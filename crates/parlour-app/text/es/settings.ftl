## Settings

settings = Ajustes
setting-sound = Sonido
setting-music = Música
setting-vibration = Vibración en Match-3
setting-turn-dialogs = Avisos de turno en Conecta 4 para dos
setting-letter-keys = Atajos con letras y números
setting-language = Idioma
language-automatic = Automático
setting-theme = Tema
theme-system = Sistema
theme-light = Claro
theme-dark = Oscuro
setting-motion = Animaciones
motion-system = Sistema
motion-reduced = Reducidas
motion-full = Completas
storage-per-page = Este navegador guarda por separado los datos de cada archivo del disco, así que los jugadores, los ajustes y la copia de seguridad solo valen para esta página.
your-data = Tus datos
settings-version = Parlour, versión { $version }
backup-explanation = La copia de seguridad incluye resultados, partidas y ajustes. Al importarla, sus resultados y partidas se suman a los tuyos, y sus ajustes reemplazan los actuales.
export-backup = Exportar copia
import-backup = Importar copia
exported = Copia exportada como { $file }.
room-explanation = Exporta antes una copia: incluye todas las jugadas. Al liberar espacio se borran las jugadas de tus partidas terminadas más antiguas. Sus resultados, tus partidas sin terminar y las partidas con amigos se conservan.
make-room = Liberar espacio
room-made =
    { $games ->
        [0] No hay partidas terminadas con jugadas que borrar.
        [one] Se borraron las jugadas de una partida antigua. Su resultado se conserva.
       *[other] Se borraron las jugadas de { $games } partidas antiguas. Sus resultados se conservan.
    }
export-refused = El navegador no permitió crear el archivo.
imported = Copia importada.
import-nothing-new = Ya tenías todo lo que contiene.
import-not-kept = No se pudo guardar la copia porque el almacenamiento del navegador está lleno o bloqueado. Solo durará hasta que salgas.
import-later-parts =
    { $parts ->
        [one] Esta versión de Parlour no puede usar una parte, que quedó apartada.
       *[other] Esta versión de Parlour no puede usar { $parts } partes, que quedaron apartadas.
    }
import-unreadable = El archivo no se importó: no se pudo leer. Todo sigue como estaba.
clear-scores = Borrar resultados
clear-scores-question = ¿Borrar todos los resultados?
clear-scores-warning = Se vaciará el top 10 de todos los juegos. No se puede deshacer.
clear-scores-confirm = Borrar
scores-cleared = Resultados borrados.
set-aside-count =
    { $count ->
        [one] Un dato guardado no se pudo leer y se conserva aparte.
       *[other] { $count } datos guardados no se pudieron leer y se conservan aparte.
    }
remove-set-aside = Eliminar esos datos
set-aside-removed = Se eliminaron los datos apartados.

## Why a backup was refused

backup-error-too-large = El archivo no se importó: supera el máximo de 64 MB. Todo sigue como estaba.
backup-error-empty = El archivo no se importó: está vacío. Todo sigue como estaba.
backup-error-not-text = El archivo no se importó: no es texto en UTF-8 ni en UTF-16. Todo sigue como estaba.
backup-error-cut-short = El archivo no se importó: está incompleto. Todo sigue como estaba.
backup-error-not-json = El archivo no se importó: el JSON no es válido en la línea { $line }, columna { $column }. Todo sigue como estaba.
backup-error-not-backup = El archivo no se importó: no es una copia de seguridad de Parlour. Todo sigue como estaba.
backup-error-later = El archivo no se importó: viene de una versión más reciente de Parlour (formato { $version }). Todo sigue como estaba.
backup-error-damaged-file = El archivo no se importó: está dañado, porque el campo «{ $field }» falta o es incorrecto. Todo sigue como estaba.
backup-error-foreign-key = El archivo no se importó: contiene «{ $key }», y Parlour no guarda nada con ese nombre. Todo sigue como estaba.
backup-error-damaged-value = El archivo no se importó: «{ $key }» está dañado, porque su campo «{ $field }» falta o es incorrecto. Todo sigue como estaba.
backup-error-damaged-entry = El archivo no se importó: «{ $key }» está dañado, porque en la entrada { $entry } el campo «{ $field }» falta o es incorrecto. Todo sigue como estaba.
backup-error-illegal-game = El archivo no se importó: «{ $key }» está dañado, porque sus jugadas no forman una partida válida. Todo sigue como estaba.
backup-error-illegal-entry = El archivo no se importó: «{ $key }» está dañado, porque las jugadas de la entrada { $entry } no forman una partida válida. Todo sigue como estaba.
