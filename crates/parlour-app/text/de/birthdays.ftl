## Birthdays. Write the examples in the order of day and month that the language reads.

birthday-error-too-long = Das ist zu lang für ein Geburtsdatum: Erlaubt sind höchstens { $limit } Zeichen.
birthday-error-empty = Damit klar ist, wer anfängt, gib ein Geburtsdatum ein, etwa 14.3.1990 oder 14. März 1990.
birthday-error-not-a-date = Das ist kein Datum. Schreib es so: 14.3.1990 oder 14. März 1990.
birthday-error-missing-month-and-day = Tag und Monat fehlen. Gib das ganze Datum ein, etwa 14.3.1990 oder 14. März 1990.
birthday-error-missing-day = Der Tag fehlt. Gib das ganze Datum ein, etwa 14.3.1990 oder 14. März 1990.
birthday-error-missing-year = Das Jahr fehlt. Gib das ganze Datum ein, etwa 14.3.1990 oder 14. März 1990.
birthday-error-year-not-four-digits = Damit das Jahrhundert klar ist, braucht das Jahr vier Ziffern, etwa 1990.
birthday-error-too-early = Das Datum liegt vor { $year }. Bitte prüfe das Jahr.
birthday-error-in-the-future = Das Datum liegt in der Zukunft. Bitte prüfe das Jahr.
birthday-error-unknown-month = Dieser Monat ist unbekannt. Schreib ihn auf Deutsch, etwa Oktober oder Okt., oder als Zahl.
birthday-error-ambiguous = Das kann der { $day }. { $month } oder der { $other_day }. { $other_month } sein. Bitte wähle aus oder schreib den Monat als Wort.
birthday-error-month-comes-first = In Zahlen steht der Monat zuerst. Für den { $day }. { $month } gib { $numbers } ein.
birthday-error-day-comes-first = In Zahlen steht der Tag zuerst. Für den { $day }. { $month } gib { $numbers } ein.
birthday-error-no-such-month = Die Monate gehen von 1 bis 12, einen Monat { $month } gibt es nicht.
birthday-error-day-zero = Die Tage beginnen bei 1, einen Tag 0 gibt es nicht.
birthday-error-no-such-day = Der { $month } hat { $length } Tage, einen { $day }. { $month } gibt es nicht.
birthday-error-no-such-day-that-year = Der { $month } { $year } hat { $length } Tage, einen { $day }. { $month } gibt es also nicht.
birthday-error-wrong-weekday = Dieser Tag war ein { $weekday }. Bitte prüfe das Datum oder lass den Wochentag weg.
