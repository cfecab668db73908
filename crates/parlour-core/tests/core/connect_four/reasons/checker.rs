//! Says whether a reason is true of a line, by replaying the line on a plain board.

use std::collections::{BTreeSet, HashMap};

use parlour_core::connect_four::{Cell, Column, ConnectFour, Reason, ReasonKind};

use super::board::{Board, above};

type Check = Result<(), &'static str>;

fn require(is_true: bool, fault: &'static str) -> Check {
    if is_true { Ok(()) } else { Err(fault) }
}

/// `line` starts in `game` and goes to the end.
pub fn check(game: &ConnectFour, line: &[Column], reason: &Reason) -> Check {
    let mut boards = vec![Board::of(game)];
    for &column in line {
        boards.push(boards[boards.len() - 1].after(column));
    }
    let Reason { colour: owner, ref threats, shows_after, decides_after, .. } = *reason;
    require(shows_after <= decides_after && decides_after < line.len(), "it lies beyond the line")?;
    let last = boards[line.len() - 1];
    let ends_in_four = last.is_threat(owner, last.landing(line[line.len() - 1]).unwrap());
    require(last.to_move == owner && ends_in_four, "the owner does not win the line")?;

    let (shown, decided) = (boards[shows_after], boards[decides_after]);
    require(threats.iter().all(|&cell| shown.token(cell).is_none()), "a lit threat is taken")?;
    let standing = if reason.kind == ReasonKind::ForcingMoves { &threats[..1] } else { threats };
    require(!standing.is_empty(), "nothing is lit")?;
    let stand = |board: Board| standing.iter().all(|&cell| board.is_threat(owner, cell));
    require(stand(shown), "a lit cell is no threat")?;
    let partners: BTreeSet<_> = standing.iter().flat_map(|&cell| shown.partners(owner, cell)).collect();
    require(partners.iter().eq(&reason.tokens), "the lit tokens are not those of the fours")?;

    let moves_left = line.len() - decides_after;
    match reason.kind {
        ReasonKind::Four => {
            require(moves_left == 1 && shown.wins(owner) == *threats, "the four is not there to take")?;
            require(shows_after == 0 || !boards[0].wins(owner).is_empty(), "there was nothing to block")
        }
        ReasonKind::UnderThreat => {
            let opened = boards[0].landing(line[0]).and_then(above);
            require(line.len() == 2 && threats.iter().eq(&opened), "the move was not under the threat")
        }
        ReasonKind::WastedThreat => require(shows_after == 0 && threats.len() == 1, "it is not at hand"),
        ReasonKind::DoubleThreat => {
            require(shows_after == decides_after && moves_left == 2, "the game goes on")?;
            require(is_double(&decided, threats), "there is no double threat")
        }
        ReasonKind::StackedThreats => {
            require(shows_after == 0 || !stand(boards[shows_after - 1]), "it showed earlier")?;
            require(moves_left == 2 && is_stack(&decided, threats), "no stack decides")
        }
        ReasonKind::ForcingMoves => {
            require(moves_left == 2, "the game goes on")?;
            check_run(&boards[shows_after..=decides_after], threats)
        }
        ReasonKind::OddThreat | ReasonKind::EvenThreat => {
            require(shows_after == 0 || !stand(boards[shows_after - 1]), "it showed earlier")?;
            require(decided.to_move != owner && stand(decided), "the threat is gone")?;
            check_parity(&decided, threats, reason.kind == ReasonKind::OddThreat)
        }
    }
}

/// Whether the side to move faces exactly these wins, in several columns, and has none itself.
fn is_double(board: &Board, threats: &[Cell]) -> bool {
    threats.len() >= 2 && board.wins(board.to_move.other()) == threats && board.wins(board.to_move).is_empty()
}

/// Whether the side to move has to block the lower of these two, and so opens the upper.
fn is_stack(board: &Board, threats: &[Cell]) -> bool {
    let (owner, &[lower, upper]) = (board.to_move.other(), threats) else { return false };
    board.wins(owner) == [lower]
        && above(lower) == Some(upper)
        && board.is_threat(owner, upper)
        && board.wins(board.to_move).is_empty()
}

/// `boards` goes from the defender's first turn in the run to the last.
fn check_run(boards: &[Board], threats: &[Cell]) -> Check {
    let blocks = boards.len() / 2;
    require(blocks >= 1 && threats.len() > blocks, "one move is no run")?;
    for (pair, &threat) in boards.chunks_exact(2).zip(threats) {
        let defender = pair[0].to_move;
        let is_forced = pair[0].wins(defender.other()) == [threat] && pair[0].wins(defender).is_empty();
        require(is_forced && pair[1].token(threat) == Some(defender), "a move was not forced")?;
    }
    let (last, ending) = (&boards[boards.len() - 1], &threats[blocks..]);
    require(is_double(last, ending) || is_stack(last, ending), "the last threat can be met")
}

/// The side to move is the one who has run out of safe moves.
fn check_parity(board: &Board, threats: &[Cell], is_odd: bool) -> Check {
    let owner = board.to_move.other();
    require(threats.iter().all(|cell| (cell.row() + 1) % 2 == usize::from(is_odd)), "the row is wrong")?;
    let owner_started = Cell::all().filter(|&cell| board.token(cell).is_some()).count() % 2 == 1;
    require(owner_started == is_odd || is_odd && threats.len() >= 2, "the row does not favour the owner")?;
    let closed: Vec<_> = board.playable().into_iter().filter_map(above).collect();
    require(threats.iter().all(|cell| closed.contains(cell)), "the threat closes no column")?;
    require(board.wins(owner).is_empty(), "the loser is busy blocking")?;
    let opens_a_four = |cell: &Cell| !board.after(cell.column()).wins(owner).is_empty();
    if board.playable().iter().all(opens_a_four) {
        return Ok(());
    }
    let mut seen = HashMap::new();
    require(board.is_won_by(owner, &mut seen), "a safe move is left")?;
    require(!board.passed().is_won_by(owner, &mut seen), "a waiting move would not have helped")
}
