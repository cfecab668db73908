## Hi-Q: the course

peg-course = The course
peg-course-note = Learn to clear the board in packages, from three pegs to the full game.
peg-course-puzzles = All puzzles of the course
peg-course-missing = The course is missing or damaged. It should be in Parlour’s folder “assets”.
peg-course-title = Course, puzzle { $number }
peg-course-puzzle = Puzzle { $number }
peg-course-puzzle-done = Puzzle { $number }, done
peg-course-play = Play puzzle { $number }
peg-course-next = Next
peg-course-finished = That was the last puzzle of the course.
peg-package-three = Three in a line
peg-package-six = Block of six
peg-package-l = L of six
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
