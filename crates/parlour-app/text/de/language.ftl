## The language itself. These are facts about it, not sentences to translate.

language-name = Deutsch
language-date-order = day-first
language-least-grouped-number = 1000
language-ignored-date-words = am den der
language-other-month-names =
    { $number ->
        [1] Jänner
        [3] Mrz Maerz
       *[other] { "" }
    }
