//! What screen readers hear after a cascade. Wave by wave would be too fast to follow.

use parlour_core::journey::{Blast, Cell, Event, Piece};

use super::translate::piece_of;
use crate::match_three::piece::colour_name;
use crate::{Text, text};

/// More specials than this in one cascade are only counted.
const MOST_NAMED: usize = 3;

pub(crate) fn of_move(events: &[Event]) -> Text {
    let (mut blasts, mut cleared, mut news) = (Vec::new(), 0, Vec::new());
    let mut specials: Vec<(Cell, Piece)> = Vec::new();
    for event in events {
        match *event {
            Event::Fired { cell, blast, .. } => blasts.push(fired(blast, cell.to_string())),
            Event::Cleared { ref pieces, .. } => {
                cleared += pieces.len();
                specials.retain(|(cell, _)| pieces.iter().all(|gone| gone.cell != *cell));
            }
            Event::Made { cell, piece, .. } => specials.push((cell, piece)),
            // A new special is announced where it comes to rest.
            Event::Fell(ref falls) => {
                for (cell, _) in &mut specials {
                    *cell = falls.iter().find(|fall| fall.from == Some(*cell)).map_or(*cell, |fall| fall.to);
                }
            }
            Event::Shuffled(ref moves) => {
                for (cell, _) in &mut specials {
                    *cell = moves.iter().find(|moved| moved.from == *cell).map_or(*cell, |moved| moved.to);
                }
            }
            Event::KeyCollected { cell, .. } => news.push(text::journey_key_collected(cell.to_string())),
            Event::MossSpread { to, .. } => news.push(text::journey_moss_spread(to.to_string())),
            _ => {}
        }
    }
    if blasts.len() > MOST_NAMED {
        blasts = vec![text::journey_many_fired(blasts.len())];
    }
    let made = specials.into_iter().map(|(cell, piece)| {
        text::JourneyMade { cell: cell.to_string(), piece: piece_of(piece).name() }.text()
    });
    text::sentences(blasts.into_iter().chain([text::journey_gems_cleared(cleared)]).chain(made).chain(news))
}

fn fired(blast: Blast, cell: String) -> Text {
    match blast {
        Blast::Row => text::journey_fired_row(cell),
        Blast::Column => text::journey_fired_column(cell),
        Blast::Bomb => text::journey_fired_bomb(cell),
        Blast::Prism(colour) => text::journey_fired_prism(colour_name(colour)),
        Blast::Cross => text::journey_fired_cross(cell),
        Blast::WideCross => text::journey_fired_wide_cross(cell),
        Blast::BigBomb => text::journey_fired_big_bomb(cell),
        Blast::PrismBlasters(colour) => text::journey_fired_prism_blasters(colour_name(colour)),
        Blast::PrismBombs(colour) => text::journey_fired_prism_bombs(colour_name(colour)),
        Blast::WholeBoard => text::journey_fired_whole_board(),
    }
}
