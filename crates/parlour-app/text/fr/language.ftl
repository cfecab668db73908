## The language itself. These are facts about it, not sentences to translate.

language-name = Français
language-date-order = day-first
language-least-grouped-number = 1000
language-ignored-date-words = le er
language-other-month-names =
    { $number ->
       *[other] { "" }
    }
