## Birthdays. Write the examples in the order of day and month that the language reads.

birthday-error-too-long = Es demasiado largo para ser una fecha: el máximo es de { $limit } caracteres.
birthday-error-empty = Para saber quién empieza hace falta una fecha de nacimiento, como 14/3/1990 o 14 de marzo de 1990.
birthday-error-not-a-date = Eso no es una fecha. Prueba con algo como 14/3/1990 o 14 de marzo de 1990.
birthday-error-missing-month-and-day = Faltan el día y el mes. Escribe la fecha completa, como 14/3/1990 o 14 de marzo de 1990.
birthday-error-missing-day = Falta el día. Escribe la fecha completa, como 14/3/1990 o 14 de marzo de 1990.
birthday-error-missing-year = Falta el año. Escribe la fecha completa, como 14/3/1990 o 14 de marzo de 1990.
birthday-error-year-not-four-digits = Para saber el siglo, el año debe tener cuatro cifras, como 1990.
birthday-error-too-early = Esa fecha es anterior a { $year }. Revisa el año.
birthday-error-in-the-future = Esa fecha aún no ha llegado. Revisa el año.
birthday-error-unknown-month = No se reconoce ese mes. Escribe su nombre en español, como marzo o mar., o su número.
birthday-error-ambiguous = Podría ser el { $day } de { $month } o el { $other_day } de { $other_month }. Elige una de las dos fechas o escribe el mes con letras.
birthday-error-month-comes-first = En números, el mes va primero. Para el { $day } de { $month }, escribe { $numbers }.
birthday-error-day-comes-first = En números, el día va primero. Para el { $day } de { $month }, escribe { $numbers }.
birthday-error-no-such-month = Los meses van del 1 al 12, así que no existe el mes { $month }.
birthday-error-day-zero = Los días empiezan en el 1, así que no existe el día 0.
birthday-error-no-such-day = No existe el { $day } de { $month }: ese mes tiene { $length } días.
birthday-error-no-such-day-that-year = No existe el { $day } de { $month } de { $year }: ese año, el mes tiene { $length } días.
birthday-error-wrong-weekday = Esa fecha cayó en { $weekday }. Revísala o quita el día de la semana.
