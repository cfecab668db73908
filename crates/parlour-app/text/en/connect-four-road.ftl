## Connect Four: the road

c4-road-title = The road to Perfect
c4-road-stages = Stages
c4-stage-name =
    { $number ->
        [1] 1. First steps
        [2] 2. Two at once
        [3] 3. Traps
        [4] 4. Odd and even
       *[5] 5. The summit
    }
c4-stage-complete = Stage { $number } complete!
c4-road-steps-done = Steps done: { $done } of { $count }
c4-road-next-step = Next step
c4-road-next = Next: { $step }
c4-road-finished = You have come all the way.
c4-road-lesson = Lesson
c4-road-lesson-left = Lesson, left at step { $step }
c4-road-drills = Drills: { $done } of { $count } at the first try
c4-road-perfect-course = Learn to beat Perfect
c4-road-beat = Beat { $opponent }

## Connect Four: lessons and drills. The player is always red.

c4-you-are-red = You are red
c4-lesson-watch = Watch: { $lesson }
c4-lesson-my-turn = My turn
c4-lesson-show-again = Example
c4-lesson-complete = Lesson complete!
c4-drills-complete = Set complete!
c4-drills-progress = At the first try
c4-next-drill = Next drill
c4-drill-to-attack = Attack
c4-drill-to-defend = Defend
c4-share-drill = This drill
c4-stored-drill = Drill: { $name }
c4-preparing = Setting up the board…
c4-drills-unavailable = Drills need the engine, which could not start here.
c4-drills-name =
    { $drill ->
        [four] Spot the four
        [under] The cell above
        [double] Double threats
        [stacked] Stacked threats
        [forcing] Forcing moves
        [odd] Odd rows
       *[even] Even rows
    }
c4-drill-attack =
    { $drill ->
        [four] You can make four. Where?
        [under] Black has played under your threat. Take the win.
        [double] Threaten four in two places at once.
        [stacked] Make Black block right under another of your threats.
        [forcing] Force a block that sets up two threats for you.
        [odd] You moved first. Make a threat in an odd row that Black must play under.
       *[even] Black moved first. Make a threat in an even row that Black must play under.
    }
c4-drill-defence =
    { $drill ->
        [four] Black is about to make four. Stop it.
        [under] Some columns would give Black four. Play a safe one.
        [double] Black is planning a double threat. Spoil it.
        [stacked] Black is planning stacked threats. Spoil them.
        [forcing] Black plans to force a block, and then make two threats. Spoil the plan.
        [odd] Black moved first, and wants a threat in an odd row. Don’t let it win.
       *[even] Black moved second, and wants a threat in an even row. Don’t let it win.
    }
# $cells is one cell, or a list such as "B1 and F1".
c4-drill-won =
    { $drill ->
        [four] Four in a row at { $cells }!
        [under] Black’s token lifted you to { $cells }.
        [double] You threaten { $cells }. Black can block only one.
        [stacked] You threaten { $cells }. Blocking the lower opens the upper.
        [forcing] Black has to block. Then you threaten { $cells }.
        [odd] Your odd threat is { $cells }. The columns fill in pairs until Black must play under it.
       *[even] Your even threat is { $cells }. The columns fill in pairs until Black must play under it.
    }
c4-drill-held =
    { $drill ->
        [four] Blocked. Black needed { $cells }.
        [under] Safe. Black still cannot reach { $cells }.
       *[double] Well seen. Black hoped to win with { $cells }.
    }
c4-drill-allowed =
    { $drill ->
        [four] That leaves { $cells } open, and Black makes four there.
        [under] Black plays on top of your token, and makes four at { $cells }.
        [double] Black makes a double threat at { $cells }. You can block only one.
        [stacked] Black stacks threats at { $cells }. Blocking the lower opens the upper.
        [forcing] Black makes you block, and then threatens { $cells }.
        [odd] Black gets an odd threat at { $cells }. The columns fill in pairs until you must play under it.
       *[even] Black gets an even threat at { $cells }. The columns fill in pairs until you must play under it.
    }
c4-missed-four = Column { $column } does not make four, and another would have. Look for three of yours in a line.
c4-wasted-threat = That lets Black block your threat at { $cell }. Leave the cell under it to Black.
# For a wrong move that does not lose at once. The key is the id of a lesson or the name of a pattern.
c4-advice =
    { $key ->
        [double] Column { $column } does not threaten four in two places. Find a cell that does.
        [centre] Column { $column } leaves the best cells to Black. More lines of four run through the middle.
        [stacked] Column { $column } is too slow. Use two threats, one right above the other.
        [forcing] Column { $column } loses the lead. Keep threatening four, until you have two threats at once.
        [odd] Column { $column } lets the win go. You need a lasting threat in row 3 or 5.
        [even] Column { $column } lets the win go. You need a lasting threat in row 2, 4 or 6.
       *[follow] Column { $column } gives Black an even cell. Answer on top of Black’s last token.
    }
