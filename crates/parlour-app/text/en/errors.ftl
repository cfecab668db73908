## Links. Each message follows the sentence “That link could not be opened.”

link-error-not-a-code = That is not a code. One looks like hi-q#moves=d2-d4.
link-error-no-game = That code names no game. One starts with connect-four#, match-3# or hi-q#.
link-error-too-long = It is too long: the limit is 16 KB.
link-error-too-many-fields = It has more than { $limit } settings.
link-error-repeated-field = The setting “{ $name }” is given twice.
link-error-unknown-field = This game has no setting “{ $name }”.
link-error-missing-field = The setting “{ $name }” is missing.
# $choices is a list with commas. Its words are the same in every language.
link-error-not-a-choice = The setting “{ $name }” cannot be “{ $text }”. Its choices are: { $choices }.
link-error-not-in-range = The setting “{ $name }” is a whole number from { $least } to { $most }, not “{ $text }”.
link-error-not-a-field = “{ $text }” should be a name, “=” and a value.
link-error-not-a-date = “{ $text }” is not a date such as 2001-03-04.
link-error-not-a-column = “{ $text }” is not a column from 1 to 7.
link-error-not-a-hole = There is no hole “{ $text }”.
link-error-not-a-jump = “{ $text }” is not a jump such as d2-d4.
link-error-not-a-straight-jump = The jump { $text } does not go two holes along a row or column.
link-error-not-a-place = “{ $text }” is not a place from a1 to h8.
link-error-not-a-match-three-move = “{ $text }” is not a move such as a1-b1, hint or stop.
link-error-not-milliseconds = “{ $text }” is not a time in milliseconds.
# In these three, $cause is a whole sentence from this section.
link-error-unreadable-move = There is a mistake in move { $number }. { $cause }
link-error-refused-move = The rules do not allow move { $number } ({ $text }). { $cause }
link-error-unknown-start = The start must be a name such as “cross”, or a list of holes. { $cause }
link-error-wrong-row = There is a mistake in move { $number }. It says { $written }, but that token lands on { $landing }.
link-error-unknown-rules = Version “{ $text }” of the rules is unknown. The latest here is { $latest }.
link-error-board-length = The board needs 64 letters, but has { $length }.
link-error-board-letter = The board has “{ $letter }” at { $place }, but the colours are r, o, y, g, b and p.
link-error-board-has-match = The board already has a match at { $place }.
link-error-column-full = Column { $column } is full.
link-error-game-over = The game is already over.
link-error-not-neighbours = The tiles are not neighbours.
link-error-no-match = The swap makes no match.
link-error-out-of-time = Time has run out.
link-error-no-hints-left = No hints are left on this level.
link-error-no-peg = Hole { $hole } has no peg.
link-error-hole-taken = Hole { $hole } is not empty.
link-error-other = Part of it cannot be read.

## Birthdays. Write the examples in the order of day and month that the language reads.

birthday-error-too-long = That is too long for a birthday: the limit is { $limit } characters.
birthday-error-empty = To see who moves first, a birthday is needed, such as 3/14/1990 or March 14, 1990.
birthday-error-not-a-date = That is not a date. Try one like 3/14/1990 or March 14, 1990.
birthday-error-missing-month-and-day = The month and the day are missing. Type the whole date, such as 3/14/1990 or March 14, 1990.
birthday-error-missing-day = The day is missing. Type the whole date, such as 3/14/1990 or March 14, 1990.
birthday-error-missing-year = The year is missing. Type the whole date, such as 3/14/1990 or March 14, 1990.
birthday-error-year-not-four-digits = To tell the century, the year needs four digits, such as 1990.
birthday-error-too-early = That date is before { $year }. Please check the year.
birthday-error-in-the-future = That date is in the future. Please check the year.
birthday-error-unknown-month = That is an unknown month. Use its English name, such as March or Mar., or its number.
birthday-error-ambiguous = That could be { $month } { $day } or { $other_month } { $other_day }. Please choose one, or write the month as a word.
birthday-error-month-comes-first = In numbers, the month comes first. For { $month } { $day }, type { $numbers }.
birthday-error-day-comes-first = In numbers, the day comes first. For { $month } { $day }, type { $numbers }.
birthday-error-no-such-month = Months go from 1 to 12, so there is no month { $month }.
birthday-error-day-zero = Days count from 1, so there is no day 0.
birthday-error-no-such-day = { $month } has { $length } days, so there is no { $month } { $day }.
birthday-error-no-such-day-that-year = { $month } { $year } has { $length } days, so there is no { $month } { $day }.
birthday-error-wrong-weekday = That date was a { $weekday }. Please check it, or leave the weekday out.

## Why a backup was refused

backup-error-too-large = That file was not imported: it is larger than the limit of 2 MB. Nothing was changed.
backup-error-empty = That file was not imported: it is empty. Nothing was changed.
backup-error-not-text = That file was not imported: it is not text in UTF-8 or UTF-16. Nothing was changed.
backup-error-cut-short = That file was not imported: it is cut short. Nothing was changed.
backup-error-not-json = That file was not imported: it is not valid JSON at line { $line }, column { $column }. Nothing was changed.
backup-error-not-backup = That file was not imported: it is not a Parlour backup. Nothing was changed.
backup-error-later = That file was not imported: it comes from a later version of Parlour (format { $version }). Nothing was changed.
backup-error-damaged-file = That file was not imported: it is damaged, as its “{ $field }” is missing or wrong. Nothing was changed.
backup-error-too-many-values = That file was not imported: it holds more than { $limit } values. Nothing was changed.
backup-error-foreign-key = That file was not imported: it holds “{ $key }”, and Parlour stores nothing under that name. Nothing was changed.
backup-error-damaged-value = That file was not imported: “{ $key }” is damaged, as its “{ $field }” is missing or wrong. Nothing was changed.
backup-error-damaged-entry = That file was not imported: “{ $key }” is damaged, as entry { $entry } has a missing or wrong “{ $field }”. Nothing was changed.
backup-error-illegal-game = That file was not imported: “{ $key }” is damaged, as its moves are not a legal game. Nothing was changed.
backup-error-illegal-entry = That file was not imported: “{ $key }” is damaged, as the moves of entry { $entry } are not a legal game. Nothing was changed.
