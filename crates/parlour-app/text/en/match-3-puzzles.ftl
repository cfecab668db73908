## Match-3's puzzles: the list

gems-title = Puzzles
gems-about = Clear every gem, with a coach
gems-lead = No new gems fall, and there is no clock. Clear them all.
gems-tally = Cleared: { $cleared }. Stars: { $stars }.
gems-headway = Puzzles: { $done } of { $count }
gems-play = Play puzzle { $number }
gems-has-tick = cleared
gems-has-star = cleared, with a star
gems-missing = The numbered puzzles are missing or damaged. They belong in Parlour’s “assets” folder.
gems-group =
    { $group ->
        [1] Three in a row
        [2] The order matters
        [3] Let it fall
        [4] One swap, two runs
        [5] Save a gem for later
       *[6] Keep the bridge
    }
gems-idea =
    { $group ->
        [1] Clear every gem. No new ones fall.
        [2] The right swap can come too soon.
        [3] Some gems meet only by falling.
        [4] Make both gems of a swap count.
        [5] A long match can leave too few behind.
       *[6] No gem can cross an empty column.
    }
gems-endless = Without end
gems-endless-about = A new puzzle every time, and each can be cleared.
gems-grade =
    { $grade ->
        [1] Easy
        [2] Medium
       *[3] Hard
    }
gems-grade-about =
    { $grade ->
        [1] 3 or 4 swaps
        [2] 5 or 6 swaps
       *[3] 7 or 8 swaps
    }

## Match-3's puzzles: the board

gems-numbered = { $number }. { $name }
gems-stored = Puzzle { $number }
gems-made =
    { $grade ->
        [1] Easy puzzle
        [2] Medium puzzle
       *[3] Hard puzzle
    }
gems-linked = Puzzle
gems-par = Par
gems-par-is = Par is { $swaps }.
gems-restart = Start again
gems-share = This puzzle
gems-left =
    { $gems ->
        [one] { $gems } gem left.
       *[other] { $gems } gems left.
    }
# A swap clears at least three.
gems-swapped = Swapping { $from } and { $to } cleared { $cleared } gems.
gems-refused-gap = A gem cannot move into a gap.
gems-back-before = Back before swap { $number }.
gems-too-few = Too few { $colours } gems are left to make a match.
gems-cut-off = An empty column has cut off { $colours } gems.
gems-stranded = stranded
gems-stranded-at = Stranded: { $places }.
gems-standing-helped = With help: no star
gems-standing-shown = Shown by the coach

## Match-3's puzzles: the coach

gems-coach-clearable = It can be cleared
gems-coach-over-par = Still on, but over par
gems-coach-swaps =
    { $swaps ->
        [one] It takes { $swaps } swap from here.
       *[other] It takes { $swaps } swaps from here.
    }
gems-coach-lost = It has slipped
gems-coach-go-back = From here it cannot be cleared.
gems-coach-impossible = No way through
gems-cannot-be-cleared = This board cannot be cleared.
gems-swap-lost-it = After that swap the board cannot be cleared.
gems-swap-was-slow = There was a shorter way.
gems-hint = Hint: swap { $from } and { $to }.
gems-hint-shown = Swap the two marked gems.

## Match-3's puzzles: results

gems-cleared = Cleared!
gems-cleared-in-par = Cleared in par!
gems-all-cleared = All sixty cleared!
gems-shown = That is the way
gems-stuck = No match is possible
gems-cleared-in =
    { $swaps ->
        [one] It took { $swaps } swap.
       *[other] It took { $swaps } swaps.
    }
gems-star-earned = That earns a star.
gems-star-wants = For a star, clear it in { $swaps } without help.
gems-your-turn = Now try it yourself.
gems-more-without-end = There are more, without end.
gems-next = Next puzzle
gems-another = Another puzzle
gems-more = More puzzles

## Match-3's puzzles: help

gems-help = In a puzzle no new gems fall, and you must clear them all. Par is the fewest swaps that do it. Clearing earns a tick, and par without undo or hints a star. The coach’s verdict is free, and Settings can switch it off.
gems-key-undo = Undo, in a puzzle (Cmd+Z on a Mac)

## Match-3's puzzles: links, after “That link could not be opened.”

gems-fault-no-gems = The puzzle has no gems.
gems-fault-too-large = The puzzle is too large: the limit is 8 rows and 8 columns.
gems-fault-too-many = The puzzle has { $gems } gems, but the limit is { $limit }.
gems-fault-uneven-row = Row { $row } is not as long as row 1.
gems-fault-floating = The gem at { $place } is floating over a gap.
gems-fault-not-a-swap = “{ $text }” is not a swap such as a1-b1.
gems-no-gem = There is no gem at { $place }.

## Match-3's puzzles: what each numbered one shows

gems-name =
    { $number ->
        [1] Ribbon
        [2] Pebble
        [3] Hat
        [4] Boot
        [5] Parcel
        [6] Loaf
        [7] Armchair
        [8] Bowl
        [9] Cottage
        [10] Bow
        [11] Slide
        [12] Teacup
        [13] Candle
        [14] Tent
        [15] Duck
        [16] Flag
        [17] Podium
        [18] Steam engine
        [19] Gate
        [20] Camel
        [21] Chimney
        [22] Bottle
        [23] Waterfall
        [24] Fir tree
        [25] Lighthouse
        [26] Rocket
        [27] Cactus
        [28] Volcano
        [29] Hourglass
        [30] Giraffe
        [31] Twins
        [32] Owl
        [33] Cat
        [34] Butterfly
        [35] Heart
        [36] Sailing boat
        [37] Day and night
        [38] Crab
        [39] Diamond
        [40] Windmill
        [41] Piggy bank
        [42] Cake
        [43] Flower
        [44] Snail
        [45] Crown
        [46] Whale
        [47] Smile
        [48] Pyramid
        [49] Fountain
        [50] Treasure
        [51] Two towers
        [52] Valley
        [53] Longship
        [54] Drawbridge
        [55] Waves
        [56] Bat
        [57] Cathedral
        [58] Palace
        [59] Temple
       *[60] Castle
    }
