## Birthdays. Write the examples in the order of day and month that the language reads.

birthday-error-too-long = C’est trop long pour une date de naissance : { $limit } caractères au maximum.
birthday-error-empty = Pour savoir qui commence, il faut une date de naissance, comme 14/3/1990 ou 14 mars 1990.
birthday-error-not-a-date = Ce n’est pas une date. Essaie par exemple 14/3/1990 ou 14 mars 1990.
birthday-error-missing-month-and-day = Il manque le jour et le mois. Tape la date entière, comme 14/3/1990 ou 14 mars 1990.
birthday-error-missing-day = Il manque le jour. Tape la date entière, comme 14/3/1990 ou 14 mars 1990.
birthday-error-missing-year = Il manque l’année. Tape la date entière, comme 14/3/1990 ou 14 mars 1990.
birthday-error-year-not-four-digits = Pour connaître le siècle, il faut une année à quatre chiffres, comme 1990.
birthday-error-too-early = Cette date est antérieure à { $year }. Vérifie l’année.
birthday-error-in-the-future = Cette date est dans le futur. Vérifie l’année.
birthday-error-unknown-month = Ce mois est inconnu. Écris son nom en français, comme février ou févr., ou son numéro.
birthday-error-ambiguous =
    Est-ce le { $day ->
        [1] 1er
       *[other] { $day }
    } { $month } ou le { $other_day ->
        [1] 1er
       *[other] { $other_day }
    } { $other_month } ? Choisis, ou écris le mois en toutes lettres.
birthday-error-month-comes-first = En chiffres, le mois vient en premier. Pour le { $day } { $month }, tape { $numbers }.
birthday-error-day-comes-first = En chiffres, le jour vient en premier. Pour le { $day } { $month }, tape { $numbers }.
birthday-error-no-such-month = Les mois vont de 1 à 12 : il n’y a pas de mois { $month }.
birthday-error-day-zero = Les jours commencent à 1 : il n’y a pas de jour 0.
birthday-error-no-such-day = Le { $day } { $month } n’existe pas : ce mois compte { $length } jours.
birthday-error-no-such-day-that-year = Le { $day } { $month } { $year } n’existe pas : ce mois-là compte { $length } jours.
birthday-error-wrong-weekday = Cette date tombait un { $weekday }. Vérifie-la, ou n’indique pas le jour de la semaine.
