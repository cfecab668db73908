//! Decides on which board moves are played that were pasted without a link.

use parlour_core::hi_q::{HiQ, Hole};
use parlour_records::GameId;

use super::checked;
use super::notation::{self, is_number};
use crate::link::Link;
use crate::{Text, text};

/// `here` is the game whose page is open, and `start` the link to the start of the board that it shows.
pub(crate) fn read_bare_moves(
    pasted: &str,
    here: Option<GameId>,
    start: Option<Link>,
) -> Result<(GameId, Link), Text> {
    if let Some(columns) = notation::bare_moves_of(GameId::ConnectFour, pasted) {
        let columns = columns?;
        // Away from Connect Four's page, a number such as 1990 is more likely no game than a mistyped one.
        if here != Some(GameId::ConnectFour) && columns.contains(['0', '8', '9']) {
            return Err(text::link_error_not_a_code());
        }
        return play(GameId::ConnectFour, Link::new(), &columns);
    }
    let jumps = notation::jumps(pasted).ok_or_else(text::link_error_not_a_code)?;
    let are_numbered = jumps.split('-').next().is_some_and(is_number);
    let on_peg_board = |start: Link| match are_numbered {
        true => play_numbered(&start, &jumps),
        false => play(GameId::HiQ, start, &jumps),
    };
    match here.zip(start) {
        Some((GameId::HiQ, start)) => on_peg_board(start),
        // With no peg board in view, numbers that are no game on the standard one may be a date or a score.
        _ if are_numbered => on_peg_board(Link::new()).map_err(|_| text::link_error_not_a_code()),
        // Swaps are written as jumps are, but no swap is a jump, so only one of the two games can take them.
        Some((game, start)) => {
            play(game, start, &jumps).or_else(|fault| on_peg_board(Link::new()).map_err(|_| fault))
        }
        None => on_peg_board(Link::new()),
    }
}

fn play(game: GameId, start: Link, moves: &str) -> Result<(GameId, Link), Text> {
    Ok((game, checked(game, start.with("moves", moves))?))
}

/// Books number the holes in reading order, from 1, and programs from 0.
fn play_numbered(start: &Link, jumps: &str) -> Result<(GameId, Link), Text> {
    let round = start.to_round::<HiQ>()?;
    let holes: Vec<Hole> = round.setup().layout().holes().iter().collect();
    let play_from = |first, jumps| play(GameId::HiQ, start.clone(), &with_names(jumps, &holes, first));
    play_from(1, jumps).or_else(|fault_from_one| {
        // If neither numbering works, the useful fault is that of the numbering in which the first jump is legal.
        let opening = jumps.split(',').next().unwrap_or(jumps);
        let is_from_zero = play_from(1, opening).is_err() && play_from(0, opening).is_ok();
        play_from(0, jumps).map_err(|fault| if is_from_zero { fault } else { fault_from_one })
    })
}

/// `a3-a1` for `4-1`. A number that has no hole stays, for the game's reader to refuse.
fn with_names(jumps: &str, holes: &[Hole], first_number: usize) -> String {
    let name = |number: &str| {
        let hole =
            number.parse::<usize>().ok().and_then(|number| holes.get(number.checked_sub(first_number)?));
        hole.map_or_else(|| number.to_owned(), Hole::to_string)
    };
    let chains = jumps.split(',').map(|chain| chain.split('-').map(name).collect::<Vec<_>>().join("-"));
    chains.collect::<Vec<_>>().join(",")
}
