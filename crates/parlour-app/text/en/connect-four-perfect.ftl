## Connect Four: Beat Perfect. The player is always red.

c4-perfect-title = Beat Perfect
c4-perfect-stored = Beat Perfect: { $name }
c4-perfect-share = This step
c4-perfect-step-done = { $name }, done
c4-perfect-ending = The last { $tokens } tokens
c4-perfect-opening = The opening
c4-perfect-whole-game = From the empty board
c4-perfect-second-try = A second try
c4-perfect-start-again = Start again

## What is asked

c4-perfect-setting-up = Setting up a won position…
c4-perfect-unavailable = Perfect cannot play without its engine and its opening book. Reload the page to try again.
c4-perfect-ending-prompt = You are red, and you can force a win. Finish the game against Perfect.
c4-perfect-opening-prompt = You are red. Play your first six moves from memory.
c4-perfect-guided-prompt = You are red, and start in the middle: play D. This first run shows each move.
c4-perfect-whole-game-prompt = You are red, and you start. Win with no slip and no hint to take the crown.
c4-perfect-second-try-prompt = You let the win go here before. Find a red move that keeps it.
c4-perfect-still-won = The win is still yours.

## The moves of the opening

c4-perfect-on-top = Play { $column }, on top of Perfect’s token. That is the usual answer.
c4-perfect-block = Play { $column }, to block a four.
c4-perfect-remember = Play { $column }. This is a move to remember.
c4-perfect-wins-too = Column { $column } wins too. Play { $simpler }, which keeps to the lines that you are learning.

## A move that lets the win go

c4-perfect-draws = Column { $column } only draws.
c4-perfect-loses = Column { $column } loses.
c4-perfect-spoils = Perfect gets { $cell }, and spoils the four that would have won.
c4-perfect-is-first = Perfect makes four before you can.
c4-perfect-taken-back = Try another column. This position will come again later.

## The end of a step

c4-perfect-clean =
    { $count ->
        [0] No slip and no hint! This step is done.
        [one] No slip and no hint! Once more, and this step is done.
       *[other] No slip and no hint! { $count } more like that, and this step is done.
    }
c4-perfect-with-help = You won, after a slip or a hint. Now try it with neither.
c4-perfect-opening-with-help = That is one line of the opening. Now try it with no help.
c4-perfect-mended = That keeps the win. This position will not come back.
c4-perfect-returns = That keeps the win. This position will come again later.
c4-perfect-crowned = You beat Perfect!
c4-perfect-crowned-lead = From the empty board, with no slip and no hint. Nobody can play this game better. The crown is yours.
