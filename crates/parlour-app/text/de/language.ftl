## The language itself. These are facts about it, not sentences to translate.

language-name = Deutsch
language-date-order = day-first
language-least-grouped-number = 1000
language-ignored-date-words = am den der te ten ter ste sten ster
language-other-month-names =
    { $number ->
        [1] Jänner
        [3] Mrz Maerz
       *[other] { "" }
    }
language-day-words =
    { $number ->
        [1] erste, ersten, erster
        [2] zweite, zweiten, zweiter
        [3] dritte, dritten, dritter
        [4] vierte, vierten, vierter
        [5] fünfte, fünften, fünfter, fuenfte, fuenften, fuenfter
        [6] sechste, sechsten, sechster
        [7] siebte, siebten, siebter, siebente, siebenten, siebenter
        [8] achte, achten, achter
        [9] neunte, neunten, neunter
        [10] zehnte, zehnten, zehnter
        [11] elfte, elften, elfter
        [12] zwölfte, zwölften, zwölfter, zwoelfte, zwoelften, zwoelfter
        [13] dreizehnte, dreizehnten, dreizehnter
        [14] vierzehnte, vierzehnten, vierzehnter
        [15] fünfzehnte, fünfzehnten, fünfzehnter, fuenfzehnte, fuenfzehnten, fuenfzehnter
        [16] sechzehnte, sechzehnten, sechzehnter
        [17] siebzehnte, siebzehnten, siebzehnter
        [18] achtzehnte, achtzehnten, achtzehnter
        [19] neunzehnte, neunzehnten, neunzehnter
        [20] zwanzigste, zwanzigsten, zwanzigster
        [21] einundzwanzigste, einundzwanzigsten, einundzwanzigster
        [22] zweiundzwanzigste, zweiundzwanzigsten, zweiundzwanzigster
        [23] dreiundzwanzigste, dreiundzwanzigsten, dreiundzwanzigster
        [24] vierundzwanzigste, vierundzwanzigsten, vierundzwanzigster
        [25] fünfundzwanzigste, fünfundzwanzigsten, fünfundzwanzigster,
            fuenfundzwanzigste, fuenfundzwanzigsten, fuenfundzwanzigster
        [26] sechsundzwanzigste, sechsundzwanzigsten, sechsundzwanzigster
        [27] siebenundzwanzigste, siebenundzwanzigsten, siebenundzwanzigster
        [28] achtundzwanzigste, achtundzwanzigsten, achtundzwanzigster
        [29] neunundzwanzigste, neunundzwanzigsten, neunundzwanzigster
        [30] dreißigste, dreißigsten, dreißigster
        [31] einunddreißigste, einunddreißigsten, einunddreißigster
       *[other] { "" }
    }
