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
