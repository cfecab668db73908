//! What the card beside the board says, and what it offers to do next.

use super::{Activity, Review, ReviewMessage, comments, quiz};
use crate::{Text, text};

pub struct Card {
    pub heading: Text,
    pub words: Text,
    /// Where the game turned.
    pub conclusion: Text,
    pub offers: Vec<Offer>,
}

pub struct Offer {
    pub label: Text,
    pub message: ReviewMessage,
    /// Whether it is the likeliest next step.
    pub is_main: bool,
}

impl Card {
    pub fn of(review: &Review) -> Self {
        let Review { variation, activity, .. } = review;
        let unknown = if review.is_thinking {
            text::c4_turning_point_searching
        } else {
            text::c4_turning_point_unknown
        };
        Self {
            heading: heading(review),
            words: activity.words().unwrap_or_else(|| comments::last_move(&variation.line, &review.movers)),
            conclusion: comments::turning_point(&variation.game).unwrap_or_else(unknown),
            offers: offers(review),
        }
    }
}

fn heading(Review { variation, activity, can_solve, .. }: &Review) -> Text {
    if let Activity::Asking(quiz) = activity {
        return comments::cost(&variation.game, quiz.move_index);
    }
    let waiting = if *can_solve { text::c4_thinking } else { text::c4_no_exact_result };
    activity.heading().or_else(|| comments::outlook(&variation.line)).unwrap_or_else(waiting)
}

fn offers(review: &Review) -> Vec<Offer> {
    use ReviewMessage::*;
    let Review { variation, activity, seats, .. } = review;
    let offer = |label, message| Offer { label, message, is_main: false };
    let has_mistake = || quiz::mistake_to_ask(&variation.game, seats).move_index().is_some();
    let main = match activity {
        Activity::Searching => return Vec::new(),
        Activity::Asking(_) => return vec![offer(text::c4_show_answer(), Explain)],
        Activity::Preparing { .. } | Activity::Returning(_) => None,
        Activity::Showing(shown) => {
            let has_more = variation.line.moves_shown() < variation.line.moves().len();
            (has_more && !shown.playback.is_running()).then(|| offer(text::c4_play_on(), PlayOn))
        }
        _ if variation.last_mistake().is_some() => Some(offer(text::c4_show_why(), Explain)),
        _ => (has_mistake() && !variation.has_strayed())
            .then(|| offer(text::c4_find_better_move(), FindBetterMove)),
    };
    // A line that the engine shows is best play already.
    let is_shown = review.demonstration().is_some();
    let offers = [
        main.map(|main| Offer { is_main: true, ..main }),
        (variation.is_open() && !is_shown).then(|| offer(text::c4_best_line(), BestLine)),
        variation.is_open().then(|| offer(text::c4_try_again(), TryAgain)),
        (variation.has_strayed() || is_shown).then(|| offer(text::c4_back_to_game(), BackToGame)),
    ];
    offers.into_iter().flatten().collect()
}
