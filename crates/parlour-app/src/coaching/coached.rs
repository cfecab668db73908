//! What the coach needs of a game, and what it then does for the player.

use parlour_core::Game;

use super::{Assistance, Demonstration};
use crate::session::{Recorded, Session, UnrankedReason};
use crate::sound::Sound;
use crate::{Context, Event, Text, text};

/// What the player has asked of the coach in one game.
#[derive(Default)]
pub struct Coaching {
    /// The help that the player has asked for, kept until the solver has the answer.
    awaited: Option<Assistance>,
    demonstration: Demonstration,
    /// Whether the last move's cost is still to be announced, once it is proven.
    may_announce_loss: bool,
}

impl Coaching {
    /// Whether the player is waiting for the solver, which should then give a quick answer before it looks for a proof.
    pub(crate) fn is_waiting(&self) -> bool {
        self.awaited.is_some() || self.demonstration.is_playing()
    }

    pub(crate) fn pause_demonstration(&mut self) {
        if self.demonstration != Demonstration::Off {
            (self.demonstration, self.awaited) = (Demonstration::Paused, None);
        }
    }

    /// Ends "Show me", because the player has picked up a piece and so wants to play on alone.
    pub(crate) fn end_demonstration(&mut self) {
        self.pause_demonstration();
        self.demonstration = Demonstration::Off;
    }

    /// Stops the demonstration and any wait for help, while another screen is in the game's place.
    pub(crate) fn stand_by(&mut self) {
        self.pause_demonstration();
        self.awaited = None;
    }

    /// Puts off the demonstration's next move, for a game whose last one has only now come to rest.
    pub(crate) fn leave_time_to_look(&mut self, cx: &mut Context) {
        if self.demonstration.is_playing() {
            self.awaited = None;
            self.demonstration.wait_for_next(cx);
        }
    }

    pub(crate) fn handle(&mut self, cx: &Context, event: &Event) {
        match event {
            Event::Wake if self.demonstration.take_due(cx) => self.awaited = Some(Assistance::Show),
            Event::Pause => self.pause_demonstration(),
            _ => {}
        }
    }
}

type Move<C> = <<C as Coached>::Rules as Game>::Move;

/// A game on the screen that has a coach. The game writes the methods that have no body here.
pub trait Coached {
    type Rules: Recorded;

    fn session(&self) -> &Session<Self::Rules>;
    fn session_mut(&mut self) -> &mut Session<Self::Rules>;
    fn coaching(&self) -> &Coaching;
    fn coaching_mut(&mut self) -> &mut Coaching;

    // What the solver has found so far.

    /// Whether the solver runs, and this game allows its help.
    fn has_coach(&self) -> bool;
    /// The move that a hint points out and that "Show me" plays, as soon as there is one to give.
    fn best_move(&self) -> Option<Move<Self>>;
    /// Whether the position on the board is proven worse than the start.
    fn has_slipped(&self) -> bool;
    /// How many of the moves played left the position as good as the start, once that is known.
    fn last_winning(&self) -> Option<usize>;
    /// What the last move cost, if it is proven to have cost anything.
    fn loss(&self) -> Option<Text>;

    /// Whether the position is proven lost, in a game that then has no move worth giving.
    fn is_hopeless(&self) -> bool {
        false
    }

    // How the game does things and shows them.

    fn make_move(&mut self, cx: &mut Context, chosen: Move<Self>);
    /// Takes back the last move. It is called only when a move has been played.
    fn take_back(&mut self, cx: &mut Context);
    /// Goes to the position after this many moves.
    fn return_to(&mut self, cx: &mut Context, move_count: usize);
    fn show_hint(&mut self, cx: &mut Context, best: Move<Self>);
    /// Writes on the status line, and tells screen readers.
    fn tell(&mut self, cx: &mut Context, words: Text);
    /// Drops whatever the player had begun on the board, and turns the solver to the position that is now there.
    fn follow_position(&mut self, cx: &mut Context);

    // What the player can ask for.

    fn demonstration(&self) -> Demonstration {
        self.coaching().demonstration
    }

    fn can_undo(&self) -> bool {
        self.session().round().place() > 0
    }

    /// The move that Redo would play.
    fn undone_move(&self) -> Option<Move<Self>> {
        let round = self.session().round();
        round.history().get(round.place()).copied()
    }

    fn can_ask(&self, cx: &Context, assistance: Assistance) -> bool {
        self.has_coach()
            && match assistance {
                Assistance::Hint | Assistance::Show => !self.session().is_over(),
                Assistance::Step => self.demonstration() != Demonstration::Off,
                // With the verdict switched off, a button that came and went would give the verdict away.
                Assistance::Rewind => self.can_undo() && (!cx.settings().coach || self.has_slipped()),
            }
    }

    /// Gives the assistance as soon as the solver can.
    fn ask(&mut self, cx: &Context, assistance: Assistance) {
        if self.can_ask(cx, assistance) {
            let coaching = self.coaching_mut();
            coaching.awaited = Some(assistance);
            coaching.demonstration = match assistance {
                Assistance::Show => Demonstration::Playing { next_move: None },
                Assistance::Step => Demonstration::Paused,
                Assistance::Hint | Assistance::Rewind => Demonstration::Off,
            };
        }
    }

    fn undo(&mut self, cx: &mut Context) {
        if self.can_undo() {
            self.take_back(cx);
            self.take_over(cx);
        }
    }

    fn redo(&mut self, cx: &mut Context) {
        if let Some(undone) = self.undone_move() {
            self.make_move(cx, undone);
            self.follow_own_move(cx);
        }
    }

    fn go_to(&mut self, cx: &mut Context, move_count: usize) {
        if move_count < self.session().round().history().len() {
            self.return_to(cx, move_count);
            self.take_over(cx);
        }
    }

    // What a game calls as things happen.

    /// Follows a move that the player has just made.
    fn follow_own_move(&mut self, cx: &mut Context) {
        self.take_over(cx);
        self.coaching_mut().may_announce_loss = !self.session().is_over();
    }

    /// Follows a change that the player made, which ends any demonstration.
    fn take_over(&mut self, cx: &mut Context) {
        *self.coaching_mut() = Coaching::default();
        self.follow_position(cx);
    }

    /// Acts on what the solver now knows. The page calls this after every message.
    fn act_on_findings(&mut self, cx: &mut Context) {
        if !self.has_coach() {
            self.coaching_mut().end_demonstration();
            self.coaching_mut().awaited = None;
        }
        // The verdict is quiet for screen readers: they hear it only when it changes for the worse.
        if self.coaching().may_announce_loss
            && cx.settings().coach
            && let Some(loss) = self.loss()
        {
            self.coaching_mut().may_announce_loss = false;
            cx.say(loss);
        }
        grant_request(self, cx);
    }
}

fn grant_request<C: Coached + ?Sized>(game: &mut C, cx: &mut Context) {
    let Some(assistance) = game.coaching().awaited else { return };
    match (assistance, game.best_move(), game.last_winning()) {
        (Assistance::Hint, Some(best), _) => {
            game.coaching_mut().awaited = None;
            game.session_mut().mark_assisted(cx);
            cx.sound(Sound::Hint);
            game.show_hint(cx, best);
        }
        (Assistance::Show | Assistance::Step, Some(best), _) => {
            demonstrate(game, cx, |game, cx| game.make_move(cx, best))
        }
        (Assistance::Hint, None, _) if game.is_hopeless() => {
            game.coaching_mut().awaited = None;
            game.session_mut().mark_assisted(cx);
            game.tell(cx, text::coach_hopeless());
        }
        (Assistance::Show | Assistance::Step, None, Some(winning)) if game.is_hopeless() => {
            demonstrate(game, cx, |game, cx| game.return_to(cx, winning))
        }
        (Assistance::Rewind, _, Some(winning)) if winning < game.session().round().place() => {
            game.go_to(cx, winning)
        }
        (Assistance::Rewind, _, Some(_)) => {
            game.coaching_mut().awaited = None;
            game.tell(cx, text::coach_nothing_slipped());
        }
        _ => {}
    }
}

/// Takes a step for the player, after which the game no longer counts.
fn demonstrate<C: Coached + ?Sized>(game: &mut C, cx: &mut Context, act: impl FnOnce(&mut C, &mut Context)) {
    if !game.session().was_shown() {
        game.session_mut().forfeit(cx, UnrankedReason::Shown);
    }
    act(game, cx);
    game.follow_position(cx);
    let mut demonstration = if game.session().is_over() { Demonstration::Off } else { game.demonstration() };
    demonstration.wait_for_next(cx);
    *game.coaching_mut() = Coaching { demonstration, ..Coaching::default() };
}
