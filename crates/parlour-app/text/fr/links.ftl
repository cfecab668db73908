## Links. Each message follows the sentence “That link could not be opened.”

link-error-not-a-code = Ce n’est pas un code. Un code ressemble à hi-q#moves=d2-d4.
link-error-no-game = Ce code n’indique aucun jeu. Il doit commencer par connect-four#, match-3# ou hi-q#.
link-error-several-games = Ce texte contient plusieurs parties. N’en colle qu’une.
link-error-unclear-end = Impossible de savoir si « { $word } » fait partie du lien. Colle le lien sans les mots qui le suivent.
link-error-too-long = Il est trop long : la limite est de 16 Ko.
link-error-too-many-fields = Il a plus de { $limit } paramètres.
link-error-repeated-field = Le paramètre « { $name } » apparaît deux fois.
link-error-unknown-field = Ce jeu n’a pas de paramètre « { $name } ».
link-error-missing-field = Il manque le paramètre « { $name } ».
link-error-not-a-choice = Le paramètre « { $name } » ne peut pas valoir « { $text } ». Valeurs possibles : { $choices }.
link-error-not-in-range = Le paramètre « { $name } » doit être un entier de { $least } à { $most }, et non « { $text } ».
link-error-not-a-field = « { $text } » devrait se composer d’un nom, de « = » et d’une valeur.
link-error-not-a-date = « { $text } » n’est pas une date du type 2001-03-04.
link-error-not-a-column = « { $text } » n’est pas une colonne de 1 à 7.
link-error-not-a-hole = Il n’y a pas de trou « { $text } ».
link-error-not-a-jump = « { $text } » n’est pas un saut du type d2-d4.
link-error-not-a-place = « { $text } » n’est pas une case de a1 à h8.
link-error-not-a-match-three-move = « { $text } » n’est pas un coup du type a1-b1, hint ou stop.
link-error-not-milliseconds = « { $text } » n’est pas une durée en millisecondes.
link-error-unreadable-move = Il y a une erreur au coup { $number }. { $cause }
link-error-refused-move = Les règles interdisent le coup { $number } ({ $text }). { $cause }
link-error-unknown-start = Le départ doit être un nom, comme « cross », ou une liste de trous. { $cause }
link-error-wrong-row = Il y a une erreur au coup { $number }. Il indique { $written }, mais ce jeton tombe en { $landing }.
link-error-unknown-rules = La version « { $text } » des règles est inconnue. Ici, la plus récente est la { $latest }.
link-error-board-length = La grille doit compter 64 lettres, mais elle en a { $length }.
link-error-board-letter = La grille contient « { $letter } » en { $place }, mais les couleurs sont r, o, y, g, b et p.
link-error-board-has-match = La grille contient déjà un alignement en { $place }.
link-error-column-full = La colonne { $column } est pleine.
link-error-game-over = La partie est déjà finie.
link-error-not-neighbours = Les gemmes ne sont pas voisines.
link-error-no-match = Cet échange n’aligne rien.
link-error-out-of-time = Le temps est écoulé.
link-error-no-hints-left = Il ne reste plus d’indice pour ce niveau.
link-error-no-peg = Il n’y a pas de bille en { $hole }.
link-error-hole-taken = Le trou { $hole } n’est pas vide.
link-error-other = Il est en partie illisible.
