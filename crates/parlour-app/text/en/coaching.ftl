## The coach, in any game that has one

coach-setting = Coach in Hi-Q and gem puzzles
coach-thinking = Thinking…
coach-unavailable = No coach today
coach-play-on = Carry on if you like.
coach-no-worker = The coach and hints are unavailable. The game goes on without them.
coach-rewind = Back to where it slipped
coach-nothing-slipped = Nothing has slipped yet.
coach-hopeless = No move wins from here. Go back to where it slipped.
coach-show-me = Show me
coach-step = Step
coach-show-question = Let the coach play?
coach-show-warning = This game will not count once the coach has played in it. “Try again” will then give you a fresh try.
coach-show-confirm = Show me anyway
coach-try-again = Try again
