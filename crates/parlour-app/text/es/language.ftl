## The language itself. These are facts about it, not sentences to translate.

language-name = Español
language-date-order = day-first
language-least-grouped-number = 10000
language-ignored-date-words = el de del º ro
language-other-month-names =
    { $number ->
        [9] setiembre
       *[other] { "" }
    }
