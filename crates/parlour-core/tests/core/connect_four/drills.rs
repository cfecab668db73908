//! A plain search, which knows only the rules, confirms each drill's answers and that its pattern is the reason.

use std::collections::{HashMap, HashSet};

use parlour_core::Game;
use parlour_core::connect_four::DrillPattern::{Double, Even, Forcing, Four, Odd, Stacked, Under};
use parlour_core::connect_four::DrillSide::{Attack, Defence};
use parlour_core::connect_four::{
    Cell, Colour, Column, ConnectFour, Drill, DrillPattern, DrillSearch, DrillSide,
};

use super::{after, forces_a_win, minimax, wins_at_once};

const SEEDS: u64 = 20;

fn drill(pattern: DrillPattern, side: DrillSide, seed: u64) -> Drill {
    let mut search = DrillSearch::new(pattern, side, seed);
    (0..200_000).find_map(|_| search.try_one_game()).expect("the pattern turns up")
}

/// Whether a token of `colour` in `cell` would be one of four in a row.
fn completes(game: &ConnectFour, colour: Colour, cell: Cell) -> bool {
    let run = |right: isize, up: isize| {
        let token = |distance: isize| {
            let column = Column::new(cell.column().index().checked_add_signed(right * distance)?)?;
            game.token(Cell::new(column, cell.row().checked_add_signed(up * distance)?)?)
        };
        (1..4).take_while(|&distance| token(distance) == Some(colour)).count()
    };
    [(1, 0), (0, 1), (1, 1), (1, -1)].into_iter().any(|(right, up)| run(right, up) + run(-right, -up) >= 3)
}

/// The cells that the side to move has to block.
fn to_block(game: &ConnectFour) -> Vec<Cell> {
    let landings = game.moves().into_iter().filter_map(|column| game.landing(column));
    landings.filter(|&cell| completes(game, game.to_move().other(), cell)).collect()
}

/// The two threats that one token cannot stop, and whether they are stacked.
fn two_threats(game: &ConnectFour) -> (Vec<Cell>, bool) {
    let [lower] = to_block(game)[..] else { return (to_block(game), false) };
    let upper = Cell::new(lower.column(), lower.row() + 1).unwrap();
    assert!(completes(game, game.to_move().other(), upper));
    (vec![lower, upper], true)
}

struct Checker {
    pattern: DrillPattern,
    seen: HashMap<ConnectFour, i32>,
}

impl Checker {
    fn wins(&mut self, game: &ConnectFour) -> Vec<Column> {
        let mut moves = game.moves();
        moves.retain(|&column| match self.pattern {
            Four | Under => forces_a_win(game, column, 1),
            Double | Stacked => forces_a_win(game, column, 2),
            Forcing => forces_a_win(game, column, 3),
            Odd | Even => minimax(&after(game, column), &mut self.seen) < 0,
        });
        moves
    }

    /// `game` came from `before` by a token in `last`, and the side to move wins it by `line`.
    fn check_reason(&mut self, before: &ConnectFour, last: Column, line: &[Column], threats: &[Cell]) {
        let game = &after(before, last);
        let next = after(game, line[0]);
        assert!(self.wins(game).contains(&line[0]));
        let has_win_in = |tokens| game.moves().into_iter().any(|column| forces_a_win(game, column, tokens));
        match self.pattern {
            Four => assert_eq!(to_block(before).len(), 1, "a three was left open"),
            Under => assert!(to_block(before).is_empty() && line == [last]),
            Double | Stacked => {
                assert!(!has_win_in(1) && threats.len() >= 2);
                assert_eq!(two_threats(&next), (threats.to_vec(), self.pattern == Stacked));
            }
            Forcing => {
                assert!(!has_win_in(2) && threats.len() >= 2);
                assert_eq!(to_block(&next), [next.landing(line[1]).unwrap()]);
                assert!(forces_a_win(&after(&next, line[1]), line[2], 2));
                assert_eq!(two_threats(&after(&after(&next, line[1]), line[2])).0, threats);
            }
            Odd | Even => {
                assert!(!has_win_in(3));
                self.check_waiting_game(game, line, threats[0]);
            }
        }
    }

    fn check_waiting_game(&mut self, game: &ConnectFour, line: &[Column], threat: Cell) {
        let (winner, mut now) = (game.to_move(), after(game, line[0]));
        let has_started = game.tokens_left(winner) == game.tokens_left(winner.other());
        assert_eq!([has_started, threat.row().is_multiple_of(2)], [self.pattern == Odd; 2]);
        assert!(!completes(game, winner, threat) && completes(&now, winner, threat), "the move makes it");
        let [waiting @ .., under, four] = &line[1..] else { panic!("the line is too short") };
        for &column in waiting {
            let next = after(&now, column);
            assert_eq!(minimax(&now, &mut self.seen), -minimax(&next, &mut self.seen), "a best move");
            now = next;
        }
        // Nothing is threatened, so the loser loses only because it has to move.
        assert_eq!(to_block(&now), []);
        assert!(now.moves().into_iter().all(|column| wins_at_once(&after(&now, column), column)));
        assert_eq!((under, after(&now, *under).landing(*four)), (four, Some(threat)));
    }
}

#[test]
fn in_attack_exactly_the_right_moves_win_and_each_by_the_pattern() {
    for pattern in DrillPattern::ALL {
        for seed in 0..SEEDS {
            println!("{pattern} {seed}");
            let Drill { round, right, sequels } = drill(pattern, Attack, seed);
            let mut checker = Checker { pattern, seen: HashMap::new() };
            assert_eq!(round.game().to_move(), Colour::Red);
            assert_eq!(checker.wins(round.game()), right);
            assert_eq!(Vec::from_iter(sequels.iter().map(|sequel| sequel.moves[0])), right);
            let (before, last) = (round.game_at(round.place() - 1), round.played()[round.place() - 1]);
            for sequel in sequels {
                checker.check_reason(&before, last, &sequel.moves, &sequel.threats);
            }
        }
    }
}

#[test]
fn in_defence_exactly_the_right_moves_hold_and_every_other_loses_to_the_pattern() {
    for pattern in DrillPattern::ALL {
        for seed in 0..SEEDS {
            println!("{pattern} {seed}");
            let Drill { round, right, sequels } = drill(pattern, Defence, seed);
            let (game, mut checker) = (round.game(), Checker { pattern, seen: HashMap::new() });
            let (holding, losing): (Vec<_>, Vec<_>) =
                game.moves().into_iter().partition(|&column| checker.wins(&after(game, column)).is_empty());
            assert_eq!((game.to_move(), holding), (Colour::Red, right));
            assert_eq!(Vec::from_iter(sequels.iter().map(|sequel| sequel.moves[0])), losing);
            for sequel in sequels {
                checker.check_reason(game, sequel.moves[0], &sequel.moves[1..], &sequel.threats);
            }
        }
    }
}

#[test]
fn seeds_give_different_drills() {
    for pattern in DrillPattern::ALL {
        for side in [Attack, Defence] {
            let games: HashSet<_> = (0..5).map(|seed| *drill(pattern, side, seed).round.game()).collect();
            assert_eq!(games.len(), 5, "{pattern} {side}");
        }
    }
}

#[test]
fn a_seed_means_the_same_drill_for_ever() {
    let pinned = [
        ["34455263555", "5434363"],
        ["474357242643743132", "3452567314335544433"],
        ["3534653335522272354", "3227134456446654413"],
        ["54227135375454432", "322523353554424433"],
        ["462545553154435222676667", "132435655644344"],
        ["13446644447532772251562133556622", "56666544445247453536336722257"],
        ["663364431335374255442564155", "3573452142532235335566666444"],
    ];
    for (pattern, expected) in DrillPattern::ALL.into_iter().zip(pinned) {
        let digits =
            |side| String::from_iter(drill(pattern, side, 5).round.played().iter().map(Column::to_string));
        assert_eq!([Attack, Defence].map(digits), expected, "{pattern}");
    }
}
