## The language itself. These are facts about it, not sentences to translate.

# Its own name for itself, as Settings lists it.
language-name = English
# How a birthday in numbers is read: month-first or day-first.
language-date-order = month-first
# The least number whose thousands are grouped, in plain digits.
language-least-grouped-number = 1000
# Small words and endings that a typed birthday may hold, between spaces: "le er" for "le 1er mars 1990".
language-ignored-date-words = { "" }
# Further spellings of a month in a typed birthday, between spaces: "[3] Mrz". Its full and short names are known.
language-other-month-names =
    { $number ->
       *[other] { "" }
    }
# Each day of a month in words, with commas between its forms: "[1] premier, un". The English ones are known.
language-day-words =
    { $number ->
       *[other] { "" }
    }
