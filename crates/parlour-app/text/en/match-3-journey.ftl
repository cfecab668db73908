## The journey: what a cell holds. Each follows the cell's place and a comma.

journey-row-blaster = { $colour } blaster, clears its row
journey-column-blaster = { $colour } blaster, clears its column
journey-bomb = { $colour } bomb
journey-prism = prism
journey-key = key
journey-crate =
    { $hits ->
        [one] crate, { $hits } hit to break
       *[other] crate, { $hits } hits to break
    }
journey-chained = chained
journey-moss = moss
journey-empty = empty
journey-on-ice =
    { $layers ->
        [1] on ice
       *[other] on thick ice
    }
journey-exit = exit

## The journey: the map

journey-title = Journey
journey-about = Goals to meet, places to build
journey-stars-of = { $stars } of { $most } stars
journey-play-level = Play level { $number }
journey-locked = Level { $number }, locked
journey-map = Map
journey-previous-chapter = Previous chapter
journey-next-chapter = Next chapter
journey-improve = More stars in level { $number }
journey-hard = Hard level
journey-endless-level = The endless road
journey-endless-chapter = The endless road, visit { $visit }
journey-making = Making the level…
journey-next-thing =
    { $stars ->
        [one] { $stars } more star builds { $thing }.
       *[other] { $stars } more stars build { $thing }.
    }
journey-new-thing = Your stars have built { $thing }!
journey-all-built = Everything here is built.
journey-built-so-far = Built so far: { $things }.
journey-place =
    { $number ->
        [1] A gem cutter’s cottage on green hills, at dawn.
        [2] A cabin by a frozen lake, under snowy peaks.
        [3] A warehouse at the end of a pier, at sunset.
        [4] A castle gate deep in a cavern.
        [5] A clock tower over a town’s roofs, in the evening.
       *[6] A giant tree with a door, in a misty wood.
    }
journey-thing =
    { $number ->
        [1] a cherry tree
        [2] a cart of gems
        [3] a crystal garden
        [4] a windmill
        [5] a balloon
        [6] a rainbow
        [7] a snowman
        [8] a family of penguins
        [9] a tree of lights
        [10] an igloo
        [11] an ice palace
        [12] the northern lights
        [13] a cat’s lookout
        [14] a rowing boat
        [15] a bell buoy
        [16] a sailing ship
        [17] a lighthouse
        [18] a firework display
        [19] a brazier
        [20] a treasure chest
        [21] a crystal grotto
        [22] a sleeping dragon
        [23] a friendly ghost
        [24] a sky of glow-worms
        [25] a flower stall
        [26] a fountain
        [27] a street lamp
        [28] a carousel
        [29] an airship
        [30] a lantern festival
        [31] a toadstool house
        [32] a dozing fox
        [33] an owl’s perch
        [34] a wishing well
        [35] a white stag
       *[36] a crown of golden blossom
    }
journey-chapter-name =
    { $number ->
        [1] The Workshop
        [2] The Frozen Lake
        [3] The Warehouse
        [4] The Dungeon
        [5] The Clock Tower
       *[6] The Old Wood
    }
journey-chapter-idea =
    { $number ->
        [1] Blasters, bombs and prisms
        [2] Ice to crack
        [3] Crates to break
        [4] Chains to snap
        [5] Keys to bring down
       *[6] Moss that spreads
    }
journey-level-name =
    { $number ->
        [1] Four in a row
        [2] Round the corner
        [3] Five alive
        [4] Better together
        [5] Fireworks
        [6] Hourglass
        [7] Six colours
        [8] Landslide
        [9] Twin towers
        [10] The crown
        [11] First frost
        [12] Skating rink
        [13] Thick ice
        [14] Cold corners
        [15] Icicles
        [16] Snowflake
        [17] Ice floes
        [18] Fishing hole
        [19] Lake bed
        [20] Glacier
        [21] Special delivery
        [22] Sturdy stuff
        [23] Pyramid
        [24] The dam
        [25] Pillars
        [26] Powder keg
        [27] Cold store
        [28] Staircase
        [29] Funnel
        [30] Strongroom
        [31] Weakest link
        [32] Necklace
        [33] Portcullis
        [34] Frozen fetters
        [35] The cage
        [36] Chequers
        [37] Two cells
        [38] Anchor
        [39] Drawbridge
        [40] The keep
        [41] Down and out
        [42] Long way down
        [43] Short cut
        [44] Trapdoors
        [45] Wishing well
        [46] Lock and chain
        [47] Edge of the world
        [48] Stepping stones
        [49] Pendulum
        [50] Midnight
        [51] Green shoots
        [52] Four patches
        [53] Hedgerow
        [54] Old stump
        [55] Ivy
        [56] Lost keys
        [57] Brambles
        [58] Fairy ring
        [59] Deep roots
       *[60] Heart of the wood
    }

## The journey: a level's card

journey-day-title = Level of { $date }
journey-practice-title = Practice
journey-par =
    { $swaps ->
        [one] Par is { $swaps } swap
       *[other] Par is { $swaps } swaps
    }
journey-within =
    { $swaps ->
        [one] You have { $swaps } swap.
       *[other] You have { $swaps } swaps.
    }
journey-at-most =
    { $swaps ->
        [one] { $swaps } swap
       *[other] { $swaps } swaps or fewer
    }
journey-continue = Continue
journey-note-today = Everyone gets the same gems today.
journey-note-hints = A hint or “Show me” marks this day’s result “with help”, even if you start again.
journey-note-helped = You have had help with this level, so a win now is marked “with help”.
journey-note-practice = There is no goal here, so try things out.
journey-note-position = This link starts part of the way in, so it does not count.
journey-note-not-reached = You have not reached this level yet, so it earns no stars.
journey-earns-no-stars = Earns no stars

## The journey: goals. Each is an item of a list.

journey-goals = Goals
journey-goal-gems =
    { $count ->
        [one] { $count } { $colour } gem
       *[other] { $count } { $colour } gems
    }
journey-goal-ice =
    { $count ->
        [one] { $count } patch of ice
       *[other] { $count } patches of ice
    }
journey-goal-crates =
    { $count ->
        [one] { $count } crate
       *[other] { $count } crates
    }
journey-goal-chains =
    { $count ->
        [one] { $count } chain
       *[other] { $count } chains
    }
journey-goal-moss =
    { $count ->
        [one] { $count } clump of moss
       *[other] { $count } clumps of moss
    }
journey-goal-keys =
    { $count ->
        [one] { $count } key
       *[other] { $count } keys
    }
journey-still-needed = Still to go: { $goals }.

## The journey: playing

journey-swaps-label = Swaps left
journey-swaps-left =
    { $swaps ->
        [one] { $swaps } swap left.
       *[other] { $swaps } swaps left.
    }
journey-lesson =
    { $number ->
        [1] Line up four to make a blaster.
        [2] An L or a T makes a bomb.
        [3] Five in a line make a prism.
        [4] Swap two specials with each other.
        [5] Every pair of specials does something new.
        [11] Match on the ice to crack it.
        [21] Match next to a crate to break it.
        [31] Match a chained gem to free it.
        [41] Clear the way under a key.
       *[51] Match next to moss to clear it.
    }
journey-lesson-follow-up =
    { $number ->
        [1] Match a blaster to clear its whole line.
        [2] Match a bomb to clear all round it.
        [3] Swap a prism with any gem to clear that colour.
        [4] A pair goes off on the cell that you move to.
        [5] Try a prism with a blaster or a bomb.
        [11] Blasts crack ice too.
        [21] Blasts break crates too.
        [31] A chained gem cannot move until it is free.
        [41] Keys leave at the bottom of the board.
       *[51] Moss spreads after any swap that clears none.
    }
journey-tip =
    { $level ->
        [1] Match a blaster to clear the line that it points along.
        [2] Match a bomb to clear all round it.
        [3] Swap a prism with any gem to clear that colour.
        [4] Swap two specials with each other for a bigger blast.
        [11] Match on the ice to crack it.
        [13] Thick ice takes two matches.
        [21] Match next to a crate to break it.
        [22] A sturdy crate takes two or three hits.
        [31] A chained gem cannot move. Match it to free it.
        [41] Clear the way under a key, down to the bottom.
       *[51] Match next to moss to clear it, or it spreads.
    }
journey-direction = Move { $from } to { $to }.
journey-stir = One swap that works: { $from } and { $to }.
journey-last-swaps =
    { $swaps ->
        [1] Last swap!
       *[other] Only { $swaps } swaps left.
    }
journey-praise =
    { $rank ->
        [1] Lovely!
        [2] Brilliant!
        [3] Dazzling!
       *[4] Magnificent!
    }
journey-refused-chained = A chained gem cannot move. Match it to free it.
journey-refused-no-piece = There is no gem there to swap with.
journey-start-again = Start again
journey-skip = Skip
journey-goals-met = You did it!
journey-swaps-left-over =
    { $swaps ->
        [one] { $swaps } swap to spare
       *[other] { $swaps } swaps to spare
    }

## The journey: what a swap did

journey-gems-cleared =
    { $count ->
        [one] { $count } gem cleared.
       *[other] { $count } gems cleared.
    }
journey-made = New at { $cell }: { $piece }.
journey-fired-row = The blaster at { $cell } cleared its row.
journey-fired-column = The blaster at { $cell } cleared its column.
journey-fired-bomb = The bomb at { $cell } went off.
journey-fired-prism = A prism cleared every { $colour } gem.
journey-fired-cross = Two blasters cleared the row and column of { $cell }.
journey-fired-wide-cross = A blaster and a bomb cleared three rows and three columns round { $cell }.
journey-fired-big-bomb = Two bombs went off together at { $cell }.
journey-fired-prism-blasters = Every { $colour } gem became a blaster.
journey-fired-prism-bombs = Every { $colour } gem became a bomb.
journey-fired-whole-board = Two prisms hit the whole board.
journey-many-fired =
    { $count ->
        [one] { $count } special went off.
       *[other] { $count } specials went off.
    }
journey-key-collected = A key left at { $cell }.
journey-moss-spread = Moss spread to { $cell }.

## The journey: a level's result

journey-won = Level complete!
journey-complete = Journey complete!
journey-chapter-complete = Chapter complete!
journey-farewell =
    { $place ->
        [1] The last gem is cut. A cold wind blows from the north…
        [2] The ice is behind you. Gulls are calling from the harbour…
        [3] The last crate is stowed. Under it, a stair leads down…
        [4] Every chain is broken. Far above, a bell is ringing…
        [5] The old clock ticks again. Its hands point to the wood…
       *[6] The wood is at peace. A path leads back to the hills…
    }
journey-ending = From the workshop to the heart of the wood, you gathered { $stars } of { $most } stars. Thank you for playing. The road goes on from here, with new levels.
journey-keep-going = Keep going
journey-out-of-swaps = Out of swaps
journey-practice-over = Practice over
journey-scored = You scored { $points } points.
journey-won-in =
    { $swaps ->
        [one] Won in { $swaps } swap.
       *[other] Won in { $swaps } swaps.
    }
journey-next-star = Win in { $swaps } for another star.
journey-on-par = That is par!
journey-under-par = That is { $swaps } under par!
journey-next-level = Next level
journey-try-again = Try again
journey-other-deal = Try other gems

## The journey: "Show me"

journey-show-me = Show me
journey-showing = Watch one way to win with these gems.
journey-stop-showing = Stop
journey-your-turn = Your turn
journey-proofs-missing = The winning swaps could not be loaded. Check that the whole Parlour folder is there, or that you are online.

## The journey: help, saves and links

journey-help-goals = There is no clock. Meet a level’s goals within its swaps, and use fewer for more stars. Every deal can be won.
journey-help-specials = Four in a line make a blaster, an L or a T a bomb, and five a prism. Swap two specials with each other for something bigger.
journey-help-obstacles = Match on ice, next to crates and moss, and through chains. Bring keys to the bottom.
journey-help-stars = Every five stars build something in a chapter’s place. After level 60 the levels go on, the same for everyone.
journey-help-status = In the journey, hear the goals and swaps left
journey-error-not-a-cell = There is no cell “{ $text }”: they run from a1 to i9.
journey-error-not-a-level = The level is a number from 1 to { $last } or a date such as 2001-03-04, not “{ $text }”.
journey-error-no-level = It names neither a level nor a board.
journey-error-no-piece = One of the cells has nothing to swap.
journey-error-chained = A chained gem cannot move.
