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
