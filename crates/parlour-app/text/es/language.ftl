## The language itself. These are facts about it, not sentences to translate.

language-name = Español
language-date-order = day-first
language-least-grouped-number = 10000
language-ignored-date-words = el día de del º ro ero
language-other-month-names =
    { $number ->
        [9] setiembre
       *[other] { "" }
    }
language-day-words =
    { $number ->
        [1] primero, primer, uno
        [2] dos, segundo
        [3] tres, tercero
        [4] cuatro, cuarto
        [5] cinco, quinto
        [6] seis, sexto
        [7] siete, séptimo
        [8] ocho, octavo
        [9] nueve, noveno
        [10] diez, décimo
        [11] once, decimoprimero, undécimo
        [12] doce, decimosegundo, duodécimo
        [13] trece, decimotercero
        [14] catorce, decimocuarto
        [15] quince, decimoquinto
        [16] dieciséis, decimosexto
        [17] diecisiete, decimoséptimo
        [18] dieciocho, decimoctavo
        [19] diecinueve, decimonoveno
        [20] veinte, vigésimo
        [21] veintiuno, vigésimo primero
        [22] veintidós, vigésimo segundo
        [23] veintitrés, vigésimo tercero
        [24] veinticuatro, vigésimo cuarto
        [25] veinticinco, vigésimo quinto
        [26] veintiséis, vigésimo sexto
        [27] veintisiete, vigésimo séptimo
        [28] veintiocho, vigésimo octavo
        [29] veintinueve, vigésimo noveno
        [30] treinta, trigésimo
        [31] treinta y uno, trigésimo primero
       *[other] { "" }
    }
