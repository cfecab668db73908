## Match-3's puzzles: links, after “That link could not be opened.”

gems-fault-no-gems = The puzzle has no gems.
gems-fault-too-large = The puzzle is too large: the limit is 8 rows and 8 columns.
gems-fault-too-many = The puzzle has { $gems } gems, but the limit is { $limit }.
gems-fault-uneven-row = Row { $row } is not as long as row 1.
gems-fault-floating = The gem at { $place } is floating over a gap.
gems-fault-not-a-swap = “{ $text }” is not a swap such as a1-b1.
gems-no-gem = There is no gem at { $place }.
