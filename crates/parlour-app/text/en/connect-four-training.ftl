## Connect Four: puzzles

c4-training = Puzzles and lessons
c4-training-about = Today’s puzzle, and the road to Perfect
c4-rated-puzzles = Rated puzzles
c4-rated-puzzles-about = They grow harder as you improve
c4-rating = Rating
c4-rating-gain = +{ $points }
c4-rating-loss = −{ $points }
c4-rating-now = Your rating is { $rating }.
c4-own-mistakes = Your mistakes
c4-no-mistakes = Slips in your games come back here
c4-mistakes-due =
    { $count ->
        [one] { $count } is ready for another try
       *[other] { $count } are ready for another try
    }
c4-mistake-waits =
    { $days ->
        [1] The next comes back tomorrow
       *[other] The next comes back in { $days } days
    }
c4-pick-length = Or pick a length, unrated
c4-win-prompt = Only one first move does it.
c4-hold-task = Find the only move that holds
c4-hold-prompt = You are red. Every other move loses.
c4-mistake-prompt =
    { $colour ->
        [red] You were red
       *[black] You were black
    } in this game, and played { $played }.
c4-not-in-time = Column { $column } does not win in { $moves }.
c4-does-not-hold = Column { $column } does not hold.
c4-not-the-move = Column { $column } is not the move.
# $tokens is 0 unless the answer wins.
c4-answered =
    { $colour ->
        [red] Red
       *[black] Black
    } { $tokens ->
        [0] answers in column { $column }.
        [1] wins at once in column { $column }.
       *[other] answers in column { $column }, and wins in { $tokens }.
    }
c4-try-once-more = Try again
c4-solved-first-try = First try. Well played!
c4-solved-in-the-end = You got there.
c4-mistake-mended = This one will not come back.
c4-mistake-returns = This one will come back in a few days.

## Connect Four: lessons

c4-lessons-unavailable = The lessons could not be loaded. Their file in the assets folder is missing or damaged.
c4-no-such-lesson = There is no lesson of that name.
c4-share-lesson = This lesson
c4-lesson-is-done = Done
c4-lesson-is-next = Next
c4-lesson-progress = Steps done
c4-next-step = Continue
c4-finish = Finish
# The keys are named by the lessons' file. The player is always red. A lesson has a title and a "show", and each
# step has a line that sets the task and one, ending in "done", for a right move.
c4-lesson-words =
    { $key ->
        [lesson-block] Block a three
        [lesson-block-show] Black lines up three. Red takes the fourth cell, just in time.
        [lesson-block-column] Black has three in a column. Stop the fourth.
        [lesson-block-column-done] That’s it. Before every move, look for three.
        [lesson-block-gap] Three with a gap are just as dangerous. Where must you play?
        [lesson-block-gap-done] Well spotted. The gap is closed.
        [lesson-block-diagonal] Black is about to win, and nothing is lit this time. Can you see where?
        [lesson-block-diagonal-done] Good eyes! Diagonals are the easiest to miss.
        [lesson-under] Look above your move
        [lesson-under-show] Black needs E2, but cannot reach it. Red plays under it, and Black wins on top.
        [lesson-under-avoid] Black would win at C2, but can’t reach it yet. Play a move that keeps it that way.
        [lesson-under-avoid-done] Right. A cell like C2 is a threat, and a token under it would be a gift.
        [lesson-under-punish] The colours are swapped: now the threat is yours, and Black has played under it. Take the gift.
        [lesson-under-punish-done] Four in a row, thanks to Black’s help.
        [lesson-double] The double threat
        [lesson-double-show] Red makes three with both ends open. That is a double threat: Black can block only one.
        [lesson-double-row] You have two in a row and room on both sides. Threaten to win in two places at once.
        [lesson-double-row-done] Lovely. Black can block only one end.
        [lesson-double-cross] One token can serve two lines. Find the cell where yours cross.
        [lesson-double-cross-done] A column and a diagonal at once. Black has to choose.
        [lesson-double-finish] Black blocked the column. Finish the other line.
        [lesson-double-finish-done] That’s how a double threat wins.
        [lesson-prevent] See it coming
        [lesson-prevent-show] Red ignores Black’s two in a row. One move later it is a double threat, and too late.
        [lesson-prevent-row] Black has two in a row with both ends open. Act now, before there are three.
        [lesson-prevent-row-done] Just in time. With one end closed, you can always block the other.
        [lesson-prevent-cross] The last lesson’s board, with the colours swapped. Black wants D3 and two threats, so spoil the plan.
        [lesson-prevent-cross-done] Good. Take the crossing cell, or break one of the lines, and the double threat is gone.
        [lesson-centre] Take the centre
        [lesson-centre-show] Red builds from the side. One black token in the middle spoils the whole row.
        [lesson-centre-first] You start, and only one column wins against perfect play. Which has the most room around it?
        [lesson-centre-first-done] Yes! Every row of four and every diagonal needs the middle column.
        [lesson-centre-again] Black wants the centre too. Where now?
        [lesson-centre-again-done] The centre again. Even one column to the side would have lost.
        [lesson-stacked] Stack two threats
        [lesson-stacked-show] Red threatens E3 and E4, one above the other. Black blocks the lower, and Red wins on top.
        [lesson-stacked-make] One move threatens both lit cells, one above the other. Find it.
        [lesson-stacked-make-done] Now Black has to block the lower one.
        [lesson-stacked-finish] And that block is your stepping stone.
        [lesson-stacked-finish-done] Stacked threats leave no way out.
        [lesson-stacked-add] You already threaten C3. Add a threat right under it.
        [lesson-stacked-add-done] C2 and C3 are both yours.
        [lesson-stacked-fill] There’s no need to wait. Start filling that column.
        [lesson-stacked-fill-done] Black must block C2, and then you win at C3.
        [lesson-forcing] Keep the lead
        [lesson-forcing-show] Red threatens C4, so Black has to block. Then Red makes a double threat at E4 and F3.
        [lesson-forcing-start] When you threaten four, you choose Black’s move. Make Black play at C2.
        [lesson-forcing-start-done] Black has no choice.
        [lesson-forcing-use] Black’s block has opened a new cell. Use it.
        [lesson-forcing-use-done] A double threat, and Black never had a free move.
        [lesson-forcing-finish] One end is blocked. Take the other.
        [lesson-forcing-finish-done] Three moves, all planned from the first.
        [lesson-odd] Odd threats
        [lesson-odd-show] Red moved first, and threatens B3 in an odd row. The columns fill in pairs until Black must play under it.
        [lesson-odd-make] You moved first, so the odd rows tend to fall to you. Make a threat in row 3.
        [lesson-odd-make-done] D3 can wait. When the board fills, Black will run out of safe moves.
        [lesson-odd-keep] In this ending your threat is at A3. Don’t spoil it.
        [lesson-odd-keep-done] Patient! Playing under it would have let Black block.
        [lesson-odd-wait] Keep waiting.
        [lesson-odd-wait-done] Black has only one column left.
        [lesson-odd-finish] Black had to play under your threat. Collect your win.
        [lesson-odd-finish-done] That’s the power of an odd threat.
        [lesson-even] Even threats
        [lesson-even-show] Red moved second, and threatens A4 in an even row. The columns fill in pairs until Black must play under it.
        [lesson-even-make] Black moved first, so the even rows tend to fall to you. Make a threat in row 4.
        [lesson-even-make-done] C4 is just what the second player needs.
        [lesson-even-dead] Black’s threat at B3 is dead, because yours at B2 comes first. Keep your win.
        [lesson-even-dead-done] Well judged. Leave that column for Black to start.
        [lesson-follow] Follow up
        [lesson-follow-show] Red answers on top of each black token. So every even cell falls to Red, and the last one wins.
        [lesson-follow-start] Your threat at E4 is in an even row. Answer on top of Black’s token, and the even rows are yours.
        [lesson-follow-start-done] That is called following up.
        [lesson-follow-again] Black tries another column. Follow.
        [lesson-follow-again-done] Another even cell for you.
        [lesson-follow-last] Once more, without the lights.
        [lesson-follow-last-done] Black is out of safe moves.
        [lesson-follow-finish] Follow up one last time.
        [lesson-follow-finish-done] You won by answering, move for move. Well played!
       *[other] Your move.
    }
