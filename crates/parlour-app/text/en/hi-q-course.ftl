## Hi-Q: the course

peg-learn = Learn
peg-course = The course
peg-course-note = Learn to clear the board in packages, from three pegs to the full game.
peg-course-offer = Learn to solve it
peg-course-progress = { $done } of { $count } done
peg-course-missing = The course is missing or damaged. It should be in Parlour’s folder “assets”.
peg-course-title = Course, puzzle { $number }
peg-course-puzzle = Puzzle { $number }
peg-course-puzzle-done = Puzzle { $number }, done
peg-course-play = Play puzzle { $number }
peg-course-next = Next
peg-course-finished = You have finished the course!
peg-course-farewell = Now you can clear the full board. Take the plan to a wooden one.
peg-tick-earned = You have earned this puzzle’s tick.
peg-tick-kept = You keep the tick that you earned before.
peg-tick-not-own = No tick: it takes a game that is all your own.
peg-tick-not-yet = No tick yet: it takes one peg, in the centre.
peg-package-three = Three in a line
peg-package-six = Block of six
peg-package-l = L of six
peg-last-jump = The last jump
peg-catalyst = Catalyst
# One line for each puzzle, by its id.
peg-course-lesson =
    { $id ->
        [two-jumps] Jump a peg over its neighbour into an empty hole. Leave one peg, in the centre.
        [chain] One peg can jump again and again. A whole chain counts as one move.
        [there-and-back] Jump out over the end of the three, refill that end, and jump back.
        [catalyst] The peg that goes out and comes back is the catalyst. It needs an empty hole opposite.
        [three-then-jump] Clear the three first. Its catalyst comes back in time for the last jump.
        [three-twice] A catalyst is never used up. Let the same peg clear both threes.
        [three-borrowed] A peg of one three can be the catalyst for the other.
        [three-makes-room] Order matters: one three is standing in the hole that the other needs.
        [three-threes] Three threes. For each, look for an end with a peg on one side and a hole on the other.
        [four-threes] Four threes. Before you clear one, check that no other still needs its pegs.
        [six] A block of two by three goes in six jumps, and its catalyst ends where it began.
        [six-from-afar] This catalyst waits one hole away. Jump out of the block towards it.
        [six-across] A catalyst also works across the block’s short end: a peg on one side, a hole on the other.
        [six-arm] Each arm of the board is a six. Its catalyst is in line with one edge.
        [six-long-side] Two pegs along an arm’s long side are a catalyst too, if the next two holes are empty.
        [three-and-six] Clear the three to open the hole that the six needs.
        [two-sixes] Two sixes. Find the catalyst of each before you start.
        [l] An L of six pegs has its catalyst beside the long leg, next to the last peg but one.
        [l-in-line] An L’s catalyst can also stand in line with the long leg, beyond the corner.
        [l-and-jump] An L, then one jump. The full game will end just like this.
        [three-and-l] Clear the three, and the L’s catalyst has room to jump.
        [six-and-l] The six borrows its catalyst from the L, so the L must wait.
        [one-of-each] A three, a six and an L. Clear them one at a time.
        [two-ls] Two Ls. Look for the long leg of each.
        [four-packages] Four packages. Begin with one whose catalyst is ready.
        [last-fourteen] The full game’s last fourteen pegs: an arm, the L and one jump.
        [last-twenty] Twenty pegs: the bottom arm, then the ending that you know.
        [last-twenty-six] Twenty-six pegs: three arms, clockwise from the right, then the L.
        [full-board] The full board: two threes, three sixes, an L and the last jump.
       *[on-your-own] Now the same game, with no packages shown and no hints. You know the way.
    }

## Hi-Q: a new package, and the plan

peg-package-heading = A package
peg-package-meaning = A package is a few jumps that clear one shape and change nothing else. This one clears the three marked pegs.
peg-catalyst-heading = Its catalyst
peg-catalyst-meaning = The catalyst is a peg and an empty hole beside the shape. The package borrows them, and leaves them as they were.
peg-three-how = Three jumps, in the order of the arrows: out, refill, and back.
peg-six-how = Six jumps, in the order of the arrows, clear a block of two by three.
peg-l-how = Six jumps, in the order of the arrows, clear an L. The catalyst goes first and comes back last.
peg-last-jump-how = Two pegs are left, in line with the centre.
peg-package-cleared = Cleared
peg-package-restored = The shape has gone, and the catalyst is as it was.
peg-your-turn = Your turn
peg-see-again = See it again
peg-plan = The plan
peg-plan-note = How to clear the full board, one package at a time
peg-plan-overview = Seven steps
peg-plan-summary = Two threes, three sixes, an L and the last jump. Each peg shows the step that clears it.
peg-plan-step = { $number }. { $name }
peg-plan-end = One peg, in the centre. The same seven steps work every time.
peg-mark-step = step { $number }
peg-printed-plan = Plan to print
peg-printed-plan-note = On one page, to take to a wooden board
peg-printed-plan-title = How to solve peg solitaire
peg-printed-plan-lead = Start with the centre empty, and play each picture’s arrows in order. They clear the shaded pegs, and leave the framed catalyst as it was.
peg-print = Print
