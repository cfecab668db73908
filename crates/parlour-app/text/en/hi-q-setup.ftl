## Hi-Q: choosing the empty hole

peg-choose-hole = Choose the empty hole.
peg-solvable-legend = A gold dot marks each start that leads to one peg.
peg-hole-solvable = From { $hole } you can get down to one peg.
peg-hole-unsolvable = From { $hole }, more than one peg is always left.
peg-hole-unknown = No way to one peg is known from { $hole }.
peg-centre-unsolvable = The centre has none: colour the diagonals in three colours, and from there the three counts of pegs stay all odd or all even, which one peg cannot be.
peg-notes = Notes
peg-play = Play
peg-back = Back

## Hi-Q: the editor

peg-make-your-own = Make your own
peg-make-your-own-note = Or copy a real one
peg-editor-controls = Tools
peg-editor-tool = Press or drag to add and remove
peg-editor-share = Get link
peg-tool-pegs = Pegs
peg-tool-holes = Holes
peg-tool-finish = Finish
peg-editor-counts = Holes: { $holes }. Pegs: { $pegs }.
peg-editor-full = A board can have { $limit } holes at most.
peg-editor-unfinished = Nothing to play yet
peg-editor-fill = Fill
peg-editor-clear = Clear
peg-editor-start-from = Start from
peg-template-game = This game
peg-template-blank = Nothing

## Hi-Q: impossible boards, in the editor and after “That link could not be opened.”

peg-fault-no-holes = The board has no holes.
peg-fault-too-many-holes = The board has { $holes } holes, but the limit is { $limit }.
peg-fault-too-large = The board is too large: the limit is 9 rows and 9 columns.
peg-fault-no-pegs = The board has no pegs.
peg-fault-no-such-hole = This board has no hole { $hole }.
peg-fault-no-such-jump = There is no jump from { $from } to { $to }.
peg-fault-diagonal = This board has no diagonal jumps.
peg-fault-bad-code = “{ $code }” should have two characters from 0 to 9 and a to v for each row.
peg-fault-empty-and-pegs = It has both “empty” and “pegs”, but only one can be used.
