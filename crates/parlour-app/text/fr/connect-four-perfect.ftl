## Connect Four: Beat Perfect. The player is always red.

c4-perfect-title = Battre Parfait
c4-perfect-stored = Battre Parfait : { $name }
c4-perfect-share = Cette étape
c4-perfect-step-done = { $name }, terminé
c4-perfect-ending = Les { $tokens } derniers jetons
c4-perfect-opening = L’ouverture
c4-perfect-whole-game = Depuis la grille vide
c4-perfect-second-try = Un deuxième essai
c4-perfect-start-again = Recommencer

## What is asked

c4-perfect-setting-up = Préparation d’une position gagnante…
c4-perfect-unavailable = Parfait ne peut pas jouer sans son moteur et sa bibliothèque d’ouvertures. Recharge la page pour réessayer.
c4-perfect-ending-prompt = Tu as les rouges, et tu peux forcer la victoire. Termine la partie contre Parfait.
c4-perfect-opening-prompt = Tu as les rouges. Joue tes six premiers coups de mémoire.
c4-perfect-guided-prompt = Tu as les rouges et tu commences au centre, en D. Pour débuter, chaque coup est indiqué.
c4-perfect-whole-game-prompt = Tu as les rouges et tu commences. Gagne sans faute ni indice pour décrocher la couronne.
c4-perfect-second-try-prompt = Ici, tu avais laissé filer la victoire. Trouve un coup rouge qui la préserve.
c4-perfect-still-won = Tu tiens toujours la victoire.

## The moves of the opening

c4-perfect-on-top = Joue en { $column }, sur le jeton de Parfait. C’est la réponse habituelle.
c4-perfect-block = Joue en { $column } pour bloquer un alignement.
c4-perfect-remember = Joue en { $column }. C’est un coup à retenir.
c4-perfect-wins-too = La colonne { $column } gagne aussi. Joue en { $simpler } pour rester dans les variantes que tu apprends.

## A move that lets the win go

c4-perfect-draws = La colonne { $column } ne mène qu’au match nul.
c4-perfect-loses = La colonne { $column } perd.
c4-perfect-spoils = Parfait prend { $cell } et casse l’alignement qui aurait gagné.
c4-perfect-is-first = Parfait en aligne quatre avant toi.
c4-perfect-taken-back = Essaie une autre colonne. Cette position reviendra plus tard.

## The end of a step

c4-perfect-clean =
    { $count ->
        [0] Sans faute ni indice ! Cette étape est terminée.
        [one] Sans faute ni indice ! Encore une fois, et l’étape est terminée.
       *[other] Sans faute ni indice ! Encore { $count } fois, et l’étape est terminée.
    }
c4-perfect-with-help = Gagné, après une erreur ou un indice. Essaie maintenant sans l’un ni l’autre.
c4-perfect-opening-with-help = Voilà une variante de l’ouverture. Essaie maintenant sans aide.
c4-perfect-mended = Ce coup préserve la victoire. Cette position ne reviendra plus.
c4-perfect-returns = Ce coup préserve la victoire. Cette position reviendra plus tard.
c4-perfect-crowned = Tu as battu Parfait !
c4-perfect-crowned-lead = Depuis la grille vide, sans faute ni indice. Personne ne peut mieux jouer. La couronne est à toi.
