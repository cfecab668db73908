## Sharing

share = Partager
share-what = Que partager ?
share-day = La partie du { $date }
share-link = Lien
share-code = Code
copy-link = Copier le lien
copy-code = Copier le code
copied = Copié
copied-aloud = Copié dans le presse-papiers.
link-copied = Lien copié.
code-copied = Code copié.
copy-refused = Le navigateur a refusé la copie. Le texte est sélectionné : à toi de le copier.
share-advice-on-disk = Ce lien mène à ton propre disque. Envoie plutôt le code à tes amis, qui le colleront dans leur Parlour.
share-advice-hosted = Tes amis qui ont Parlour sur leur disque peuvent aussi coller le code.
paste-code = Colle le code d’un ami
open-code = Ouvrir
