## Links. Each message follows the sentence “That link could not be opened.”

link-error-not-a-code = That is not a code. One looks like hi-q#moves=d2-d4.
link-error-no-game = That code names no game. One starts with connect-four#, match-3# or hi-q#.
link-error-several-games = That text holds more than one game. Paste just one.
link-error-unclear-end = It is not clear whether “{ $word }” is part of the link. Paste the link without the words after it.
link-error-too-long = It is too long: the limit is 16 KB.
link-error-too-many-fields = It has more than { $limit } settings.
link-error-repeated-field = The setting “{ $name }” is given twice.
link-error-unknown-field = This game has no setting “{ $name }”.
link-error-missing-field = The setting “{ $name }” is missing.
# $choices is a list with commas. Its words are the same in every language.
link-error-not-a-choice = The setting “{ $name }” cannot be “{ $text }”. Its choices are: { $choices }.
link-error-not-in-range = The setting “{ $name }” is a whole number from { $least } to { $most }, not “{ $text }”.
link-error-not-a-field = “{ $text }” should be a name, “=” and a value.
link-error-not-a-date = “{ $text }” is not a date such as 2001-03-04.
link-error-not-a-column = “{ $text }” is not a column from 1 to 7.
link-error-not-a-hole = There is no hole “{ $text }”.
link-error-not-a-jump = “{ $text }” is not a jump such as d2-d4.
link-error-not-a-place = “{ $text }” is not a place from a1 to h8.
link-error-not-a-match-three-move = “{ $text }” is not a move such as a1-b1, hint or stop.
link-error-not-milliseconds = “{ $text }” is not a time in milliseconds.
# In these three, $cause is a whole sentence from this section.
link-error-unreadable-move = There is a mistake in move { $number }. { $cause }
link-error-refused-move = The rules do not allow move { $number } ({ $text }). { $cause }
link-error-unknown-start = The start must be a name such as “cross”, or a list of holes. { $cause }
link-error-wrong-row = There is a mistake in move { $number }. It says { $written }, but that token lands on { $landing }.
link-error-unknown-rules = Version “{ $text }” of the rules is unknown. The latest here is { $latest }.
link-error-board-length = The board needs 64 letters, but has { $length }.
link-error-board-letter = The board has “{ $letter }” at { $place }, but the colours are r, o, y, g, b and p.
link-error-board-has-match = The board already has a match at { $place }.
link-error-column-full = Column { $column } is full.
link-error-game-over = The game is already over.
link-error-not-neighbours = The tiles are not neighbours.
link-error-no-match = The swap makes no match.
link-error-out-of-time = Time has run out.
link-error-no-hints-left = No hints are left on this level.
link-error-no-peg = Hole { $hole } has no peg.
link-error-hole-taken = Hole { $hole } is not empty.
link-error-other = Part of it cannot be read.
