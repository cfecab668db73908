//! What the card beside the board says, and what it offers to do next.

use parlour_core::Game;
use parlour_core::connect_four::{Outcome, ReasonKind};

use super::{Activity, CoachScene, Review, ReviewMessage, SceneKind, comments, quiz};
use crate::connect_four::Message;
use crate::connect_four::training::TrainingMessage;
use crate::{Text, text};

pub struct Card {
    pub heading: Text,
    pub words: Text,
    /// Where the game turned.
    pub conclusion: Text,
    pub offers: Vec<CardButton>,
}

pub struct CardButton {
    pub label: Text,
    pub message: Message,
    /// Whether it is the likeliest next step.
    pub is_main: bool,
}

impl Card {
    pub fn of(review: &Review) -> Self {
        let unknown = if review.is_thinking {
            text::c4_turning_point_searching
        } else {
            text::c4_turning_point_unknown
        };
        Self {
            heading: heading(review),
            words: words(review),
            conclusion: comments::turning_point(&review.variation.game).unwrap_or_else(unknown),
            offers: offers(review),
        }
    }
}

fn words(review: &Review) -> Text {
    let line = &review.variation.line;
    match review.engine_line() {
        // What the line promised has come and gone.
        Some(shown) if shown.is_best_line && line.round.game().outcome().is_some() => {
            text::c4_line_without_reason()
        }
        _ => review.activity.words().unwrap_or_else(|| comments::last_move(line, &review.movers)),
    }
}

fn heading(Review { variation, activity, can_solve, slip, .. }: &Review) -> Text {
    let (game, line) = (&variation.game, &variation.line);
    match (activity, slip) {
        (Activity::Coaching(CoachScene { scene: SceneKind::Decision, start, pattern, .. }), _) => {
            text::C4Decision { number: game.number(*start), reason: *pattern }.text()
        }
        (Activity::Coaching(_), Some(slip)) => comments::cost_of_slip(game, slip),
        (Activity::Asking(quiz), _) => comments::cost(game, quiz.move_index),
        // A best line says how many moves are left from its own length, without waiting for the solver.
        (Activity::Showing(shown), _) if shown.is_best_line => {
            match line.round.game_at(line.moves().end).outcome() {
                Some(Outcome::Win(colour)) if variation.is_open() => {
                    text::C4WillWin { colour, tokens: (line.moves().end - line.round.place()).div_ceil(2) }
                        .text()
                }
                _ => comments::outlook(line).unwrap_or_else(text::c4_will_draw),
            }
        }
        _ => {
            let waiting = if *can_solve { text::c4_thinking } else { text::c4_no_exact_result };
            activity.heading().or_else(|| comments::outlook(line)).unwrap_or_else(waiting)
        }
    }
}

fn offer(label: Text, message: impl Into<Message>) -> CardButton {
    CardButton { label, message: message.into(), is_main: false }
}

impl CardButton {
    fn main(self) -> Self {
        Self { is_main: true, ..self }
    }
}

fn offers(review: &Review) -> Vec<CardButton> {
    use ReviewMessage::*;
    let Review { variation, activity, seats, .. } = review;
    let has_mistake =
        || review.slip.is_some() || quiz::mistake_to_ask(&variation.game, seats).move_index().is_some();
    let main = match activity {
        Activity::Coaching(coaching) => return coachs_offers(review, coaching),
        Activity::Searching { .. } => return Vec::new(),
        Activity::Asking(_) => return vec![offer(text::c4_show_answer(), Explain)],
        _ if activity.is_secret() => return vec![offer(text::c4_guess_again(), FindBetterMove).main()],
        Activity::Preparing { .. } | Activity::Returning(_) => None,
        Activity::Showing(shown) => {
            let has_more = variation.line.moves_shown() < variation.line.moves().len();
            (has_more && !shown.playback.is_running()).then(|| offer(text::c4_play_on(), PlayOn))
        }
        _ if variation.last_mistake().is_some() => Some(offer(text::c4_show_why(), Explain)),
        _ => (has_mistake() && !variation.has_strayed())
            .then(|| offer(text::c4_find_better_move(), FindBetterMove)),
    };
    let shown = review.engine_line();
    let best_line = match shown {
        None => variation.is_open().then(text::c4_best_line),
        Some(shown) => (!shown.is_best_line).then(text::c4_better_move),
    };
    let offers = [
        main.map(CardButton::main),
        best_line.map(|label| offer(label, BestLine)),
        (variation.is_open() || shown.is_some()).then(|| offer(text::c4_try_again(), TryAgain)),
        (variation.has_strayed() || shown.is_some()).then(|| offer(text::c4_back_to_game(), BackToGame)),
    ];
    offers.into_iter().flatten().collect()
}

/// The buttons of a coach's scene. There are at most three, and one always leads to the exact verdict.
fn coachs_offers(review: &Review, coaching: &CoachScene) -> Vec<CardButton> {
    use ReviewMessage::*;
    let show_me = offer(text::c4_show_answer(), Explain);
    let practise = |is_defence| {
        offer(text::c4_practise_this(), TrainingMessage::Practise { pattern: coaching.pattern, is_defence })
    };
    let line = &review.variation.line;
    let mut offers = match (coaching.scene, &review.slip) {
        (SceneKind::Slip, _) => vec![offer(text::c4_find_better_move(), FindBetterMove).main(), show_me],
        (SceneKind::Question, _) => vec![show_me],
        (SceneKind::Guess(_), _) if coaching.is_wrong => {
            vec![offer(text::c4_guess_again(), FindBetterMove).main(), show_me]
        }
        (SceneKind::Guess(_) | SceneKind::Better(_), slip) => {
            let is_defence =
                slip.as_ref().is_some_and(|found| found.slip.reason().colour != line.mover(coaching.start));
            vec![practise(is_defence).main(), offer(text::c4_try_again(), TryAgain)]
        }
        (SceneKind::Decision, Some(_)) => {
            vec![offer(text::c4_find_better_move(), FindBetterMove).main(), practise(false)]
        }
        (SceneKind::Decision, None) => {
            let has_more = coaching.pattern != ReasonKind::Four && line.moves_shown() < line.moves().len();
            let play_on = has_more.then(|| offer(text::c4_play_on(), PlayOn));
            [practise(!review.is_won_by_player()).main()].into_iter().chain(play_on).collect()
        }
    };
    offers.push(offer(text::c4_deeper(), Deeper));
    offers
}
