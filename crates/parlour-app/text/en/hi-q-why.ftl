## Hi-Q: walkthroughs

peg-slide-heading = { $heading }:
peg-slide-count = { $number } of { $count }
peg-previous = Previous
peg-watch = Watch
peg-done = Done

## Hi-Q: why the best finish has gone

peg-why = Why?
peg-why-lost-perfect = Jump { $number } lost the perfect finish
peg-why-lost-best = Jump { $number } lost the best finish
peg-why-kept = { $safe } of { $all } jumps kept it.
peg-why-kept-at-least = At least { $safe } of { $all } jumps kept it.
peg-why-undecided =
    { $jumps ->
        [one] The coach cannot tell about { $jumps } other.
       *[other] The coach cannot tell about { $jumps } others.
    }
peg-why-yours = Yours, { $jump }, is crossed out.
peg-why-safe = Safe: { $jumps }
peg-why-out-of-reach = Out of reach
peg-why-stranded =
    { $pegs ->
        [one] After that jump, nothing can ever reach the peg at { $holes }.
       *[other] After that jump, nothing can ever reach the pegs at { $holes }.
    }
peg-why-no-finisher = No peg can get home
peg-why-finishers = A peg moves two holes at a time, so only one on a marked hole could reach the finish. That jump took the last.
peg-why-colours = Three colours
peg-colours-count = Colours A, B and C hold { $a }, { $b } and { $c } pegs, and every jump changes each count by one.
peg-colours-alike = So they stay all odd or all even, and never become 1, 0 and 0.
peg-colours-miss = So { $last } stays the odd one out and keeps the last peg, but the finish is on { $finish }.
peg-why-left-behind = What is left behind
peg-why-best-line-ends = The best line from there ends at { $holes }:
peg-why-best-leaves = The best line from there leaves { $pegs } pegs, at { $holes }.
peg-why-found-leaves = The best line that the coach has found leaves { $pegs } pegs, at { $holes }.
peg-mark-colour = colour { $letter }
peg-mark-finisher = leads to the finish
peg-mark-left-behind = left behind
peg-slips-taken-back =
    { $slips ->
        [one] { $slips } slip taken back.
       *[other] { $slips } slips taken back.
    }
