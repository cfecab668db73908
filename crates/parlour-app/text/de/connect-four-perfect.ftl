## Connect Four: Beat Perfect. The player is always red.

c4-perfect-title = Schlag „Perfekt“
c4-perfect-stored = Schlag „Perfekt“: { $name }
c4-perfect-share = Dieser Schritt
c4-perfect-step-done = { $name }, geschafft
c4-perfect-ending = Die letzten { $tokens } Steine
c4-perfect-opening = Die Eröffnung
c4-perfect-whole-game = Vom leeren Brett an
c4-perfect-second-try = Ein zweiter Versuch
c4-perfect-start-again = Von vorn

## What is asked

c4-perfect-setting-up = Eine Gewinnstellung wird aufgebaut …
c4-perfect-unavailable = „Perfekt“ kann ohne Engine und Eröffnungsbuch nicht spielen. Lade die Seite neu.
c4-perfect-ending-prompt = Du spielst Rot und stehst auf Gewinn. Bring es gegen „Perfekt“ zu Ende.
c4-perfect-opening-prompt = Du spielst Rot. Spiel deine ersten sechs Züge auswendig.
c4-perfect-guided-prompt = Du spielst Rot und beginnst in der Mitte, in D. Diesmal wird dir jeder Zug gezeigt.
c4-perfect-whole-game-prompt = Du spielst Rot und beginnst. Ein Sieg ohne Fehler und Tipp bringt die Krone.
c4-perfect-second-try-prompt = Hier hast du den Sieg vergeben. Finde für Rot einen Zug, der ihn sichert.
c4-perfect-still-won = Du stehst weiter auf Gewinn.

## The moves of the opening

c4-perfect-on-top = Spiel { $column }, auf den Stein von „Perfekt“. Das ist die übliche Antwort.
c4-perfect-block = Spiel { $column }, um einen Vierer zu blocken.
c4-perfect-remember = Spiel { $column }. Diesen Zug musst du dir merken.
c4-perfect-wins-too = Spalte { $column } gewinnt auch. Spiel { $simpler }, dann bleibst du in deinen Varianten.

## A move that lets the win go

c4-perfect-draws = Spalte { $column } führt nur zum Remis.
c4-perfect-loses = Spalte { $column } verliert.
c4-perfect-spoils = „Perfekt“ bekommt { $cell } und zerstört den Vierer, der gewonnen hätte.
c4-perfect-is-first = „Perfekt“ kommt dir mit einem Vierer zuvor.
c4-perfect-taken-back = Versuch eine andere Spalte. Diese Stellung kommt später wieder.

## The end of a step

c4-perfect-clean =
    { $count ->
        [0] Ohne Fehler und Tipp! Dieser Schritt ist geschafft.
        [one] Ohne Fehler und Tipp! Noch einmal, dann ist der Schritt geschafft.
       *[other] Ohne Fehler und Tipp! Noch { $count }-mal, dann ist der Schritt geschafft.
    }
c4-perfect-with-help = Gewonnen, aber mit Fehler oder Tipp. Versuch es jetzt ganz ohne.
c4-perfect-opening-with-help = Das ist eine Variante der Eröffnung. Versuch es jetzt ohne Hilfe.
c4-perfect-mended = Das sichert den Sieg. Diese Stellung kommt nicht wieder.
c4-perfect-returns = Das sichert den Sieg. Diese Stellung kommt später wieder.
c4-perfect-crowned = Du hast „Perfekt“ geschlagen!
c4-perfect-crowned-lead = Vom leeren Brett an, ohne Fehler und Tipp. Besser kann niemand spielen. Die Krone gehört dir.
