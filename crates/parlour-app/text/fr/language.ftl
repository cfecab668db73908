## The language itself. These are facts about it, not sentences to translate.

language-name = Français
language-date-order = day-first
language-least-grouped-number = 1000
language-ignored-date-words = le er e ème
language-other-month-names =
    { $number ->
       *[other] { "" }
    }
language-day-words =
    { $number ->
        [1] premier, un
        [2] deux, deuxième
        [3] trois, troisième
        [4] quatre, quatrième
        [5] cinq, cinquième
        [6] six, sixième
        [7] sept, septième
        [8] huit, huitième
        [9] neuf, neuvième
        [10] dix, dixième
        [11] onze, onzième
        [12] douze, douzième
        [13] treize, treizième
        [14] quatorze, quatorzième
        [15] quinze, quinzième
        [16] seize, seizième
        [17] dix-sept, dix-septième
        [18] dix-huit, dix-huitième
        [19] dix-neuf, dix-neuvième
        [20] vingt, vingtième
        [21] vingt et un, vingt et unième
        [22] vingt-deux, vingt-deuxième
        [23] vingt-trois, vingt-troisième
        [24] vingt-quatre, vingt-quatrième
        [25] vingt-cinq, vingt-cinquième
        [26] vingt-six, vingt-sixième
        [27] vingt-sept, vingt-septième
        [28] vingt-huit, vingt-huitième
        [29] vingt-neuf, vingt-neuvième
        [30] trente, trentième
        [31] trente et un, trente et unième
       *[other] { "" }
    }
