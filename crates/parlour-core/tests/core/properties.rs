//! What must hold for every game, checked over seeded random play.

use std::fmt::Debug;

use parlour_core::connect_four::{self, Cell, Colour, Column, ConnectFour};
use parlour_core::gem_puzzle::{self, GemPuzzle, Generator, Grade};
use parlour_core::hi_q::{self, HiQ, Start};
use parlour_core::journey::{self, Journey, Level, Swap};
use parlour_core::match_three::{MatchThree, Mode, Move, Place, Setup};
use parlour_core::{Date, Game, Round};

use crate::bots::Dice;
use crate::match_three::board_d;

const ROUNDS: u64 = 40;
const LONGEST_ROUND: usize = 60;

/// What the suite needs to know about a game.
trait Subject: Game {
    /// The board as a page would hold it.
    type Picture: Debug + PartialEq;

    fn any_setup(dice: &mut Dice) -> Self::Setup;
    /// A move that may well be refused.
    fn any_move(&self, dice: &mut Dice) -> Self::Move;
    fn picture(&self) -> Self::Picture;
    fn apply(picture: &mut Self::Picture, event: &Self::Event);
}

impl Subject for ConnectFour {
    type Picture = Vec<(Cell, Colour)>;

    fn any_setup(dice: &mut Dice) -> Colour {
        dice.pick(&[Colour::Red, Colour::Black]).unwrap()
    }

    fn any_move(&self, dice: &mut Dice) -> Column {
        dice.pick(&Column::ALL).unwrap()
    }

    fn picture(&self) -> Self::Picture {
        Cell::all().filter_map(|cell| Some((cell, self.token(cell)?))).collect()
    }

    fn apply(picture: &mut Self::Picture, event: &Self::Event) {
        let connect_four::Event::Dropped(colour, cell) = *event;
        picture.push((cell, colour));
        picture.sort_by_key(|&(cell, _)| cell);
    }
}

impl Subject for HiQ {
    type Picture = hi_q::Holes;

    fn any_setup(dice: &mut Dice) -> Self {
        let named = HiQ::from(dice.pick(Start::NAMED).unwrap());
        let pegs = named.layout().holes().iter().filter(|_| dice.below(3) > 0).collect();
        let listed = HiQ::new(named.layout(), pegs, named.finish()).unwrap();
        let any = crate::hi_q::any_start(dice);
        dice.pick(&[Start::Standard.into(), named, listed, any, any]).unwrap()
    }

    fn any_move(&self, dice: &mut Dice) -> hi_q::Jump {
        let from = crate::hi_q::any_of(self.layout().holes(), dice);
        let jumps: Vec<_> = crate::hi_q::square().filter_map(|to| hi_q::Jump::new(from, to)).collect();
        dice.pick(&jumps).unwrap()
    }

    fn picture(&self) -> Self::Picture {
        self.pegs()
    }

    fn apply(picture: &mut Self::Picture, event: &Self::Event) {
        let hi_q::Event::Jumped(jump) = *event;
        *picture = picture.without(jump.from()).without(jump.over()).with(jump.to());
    }
}

impl Subject for MatchThree {
    type Picture = crate::match_three::Picture;

    fn any_setup(dice: &mut Dice) -> Setup {
        let setup = Setup::new(dice.below(4) as u64 * (u64::MAX / 3))
            .with_mode(dice.pick(&[Mode::Timed, Mode::Relaxed]).unwrap());
        let opening = board_d(&[(dice.below(8), dice.below(8), 'P')]);
        let link = format!("{}&board={opening}", Round::<Self>::new(setup).to_link());
        dice.pick(&[setup, *Round::<Self>::from_link(&link).unwrap().setup()]).unwrap()
    }

    fn any_move(&self, dice: &mut Dice) -> Move {
        let at_ms = (self.clock_ms() + dice.below(50_000) as u32).saturating_sub(5_000);
        let places: Vec<Place> = Place::all().collect();
        let from = dice.pick(&places).unwrap();
        let near: Vec<Place> = Place::all().filter(|to| to.is_next_to(from)).collect();
        match (dice.below(60), dice.pick(&self.moves())) {
            (0, _) => Move::Stop { at_ms },
            (1..20, _) => Move::Hint,
            (20..30, Some(Move::Swap { from, to, .. })) => Move::Swap { from: to, to: from, at_ms },
            (30..40, _) => Move::Swap { from, to: dice.pick(&places).unwrap(), at_ms },
            _ => Move::Swap { from, to: dice.pick(&near).unwrap(), at_ms },
        }
    }

    fn picture(&self) -> Self::Picture {
        crate::match_three::picture(self)
    }

    fn apply(picture: &mut Self::Picture, event: &Self::Event) {
        crate::match_three::apply(picture, event);
    }
}

impl Subject for Journey {
    type Picture = crate::journey::picture::Picture;

    fn any_setup(dice: &mut Dice) -> journey::Setup {
        let (number, deal) = (dice.below(Level::COUNT as usize), dice.below(journey::Setup::DEALS as usize));
        match dice.below(20) {
            0 => journey::Setup::day(Date::new(2027, 1, 1 + deal as u8).unwrap()),
            1..4 => journey::Setup::practice(board_d(&[]).parse().unwrap(), dice.below(2) as u64),
            _ => journey::Setup::new(1 + number as u32, 1 + deal as u32).unwrap(),
        }
    }

    fn any_move(&self, dice: &mut Dice) -> journey::Move {
        let mut any_cell = || journey::Cell::new(dice.below(9), dice.below(9)).unwrap();
        let any_swap = Swap { from: any_cell(), to: any_cell() };
        match (dice.below(60), dice.pick(&self.moves())) {
            (0..3, _) => journey::Move::Stop,
            (3..15, _) => journey::Move::Hint,
            (15..30, Some(journey::Move::Swap(Swap { from, to }))) => {
                journey::Move::Swap(Swap { from: to, to: from })
            }
            _ => journey::Move::Swap(any_swap),
        }
    }

    fn picture(&self) -> Self::Picture {
        Self::Picture::of(self)
    }

    fn apply(picture: &mut Self::Picture, event: &Self::Event) {
        picture.apply(event);
    }
}

impl Subject for GemPuzzle {
    type Picture = [[Option<gem_puzzle::Colour>; Place::SIDE]; Place::SIDE];

    fn any_setup(dice: &mut Dice) -> Self {
        match dice.below(2) {
            0 => Generator::new(Grade::Easy, dice.below(1000) as u32).finish().start,
            _ => crate::gem_puzzle::any_heap(dice, 36),
        }
    }

    fn any_move(&self, dice: &mut Dice) -> gem_puzzle::Swap {
        let from = Place::new(dice.below(self.rows()), dice.below(self.columns())).unwrap();
        let near: Vec<Place> = Place::all().filter(|to| to.is_next_to(from) || dice.below(60) == 0).collect();
        gem_puzzle::Swap { from, to: dice.pick(&near).unwrap() }
    }

    fn picture(&self) -> Self::Picture {
        std::array::from_fn(|row| std::array::from_fn(|column| self.gem(Place::new(row, column)?)))
    }

    fn apply(picture: &mut Self::Picture, event: &Self::Event) {
        let mut put = |place: Place, gem| std::mem::replace(&mut picture[place.row()][place.column()], gem);
        match event {
            gem_puzzle::Event::Swapped(swap) => {
                let moved = put(swap.from, None);
                let other = put(swap.to, moved);
                put(swap.from, other);
            }
            gem_puzzle::Event::Cleared { gems, .. } => {
                gems.iter().for_each(|&(place, colour)| assert_eq!(put(place, None), Some(colour)));
            }
            gem_puzzle::Event::Fell(falls) => falls.iter().for_each(|fall| {
                let gem = put(fall.from, None);
                assert_eq!(put(fall.to, gem), None);
            }),
        }
    }
}

/// Shows `check` a copy of every position of the seeded rounds, the first and the last included.
fn for_each_position<G: Subject>(mut check: impl FnMut(Round<G>, &mut Dice)) {
    for seed in 0..ROUNDS {
        let mut dice = Dice(seed);
        let mut round = Round::<G>::new(G::any_setup(&mut dice));
        for _ in 0..LONGEST_ROUND {
            check(round.clone(), &mut dice);
            let Some(offered) = dice.pick(&round.game().moves()) else { break };
            if round.play(round.game().any_move(&mut dice)).is_err() {
                round.play(offered).unwrap();
            }
        }
    }
}

fn each_offered_move_is_accepted<G: Subject>() {
    for_each_position::<G>(|round, _| {
        let game = round.game();
        assert_eq!(game.moves().is_empty(), game.outcome().is_some(), "{}", round.to_text());
        for offered in game.moves() {
            assert_eq!(game.clone().play(offered).err(), None, "{offered} after {}", round.to_text());
        }
    });
}

fn a_refused_move_changes_nothing<G: Subject>() {
    let mut refusals = 0;
    for_each_position::<G>(|mut round, dice| {
        // An undone move must survive a refusal too.
        round.go_to(round.place().saturating_sub(dice.below(2)));
        let chosen = round.game().any_move(dice);
        let before = round.clone();
        if round.play(chosen).is_err() {
            refusals += 1;
            assert_eq!(round, before);
            assert!(!round.game().moves().contains(&chosen));
        }
    });
    assert!(refusals >= 20, "only {refusals} moves were refused");
}

fn old_board_plus_events_equals_new_board<G: Subject>() {
    for_each_position::<G>(|round, dice| {
        for chosen in round.game().moves().into_iter().chain([round.game().any_move(dice)]) {
            let mut game = round.game().clone();
            let mut picture = game.picture();
            game.play(chosen).iter().flatten().for_each(|event| G::apply(&mut picture, event));
            assert_eq!(picture, game.picture(), "{chosen} after {}", round.to_text());
        }
    });
}

fn the_text_of_a_round_replays_to_the_same_state<G: Subject>() {
    for_each_position::<G>(|mut round, dice| {
        assert_eq!(Round::from_text(&round.to_text()).as_ref(), Ok(&round));
        round.go_to(dice.below(round.place() + 1));
        let mut saved = Round::<G>::from_text(&round.to_text()).unwrap();
        saved.go_to(round.place());
        assert_eq!(saved, round);
        let linked = Round::<G>::from_link(&round.to_link()).unwrap();
        assert_eq!((linked.game(), linked.history()), (round.game(), round.played()));
    });
}

fn undo_then_redo_comes_back<G: Subject>() {
    let mut previous: Option<G> = None;
    for_each_position::<G>(|mut round, _| {
        let before = round.clone();
        assert_eq!(round.redo(), None);
        assert_eq!(round.undo(), before.played().last().copied());
        if let Some(&last) = before.played().last() {
            let mut earlier = previous.take().unwrap();
            assert_eq!(round.game(), &earlier);
            assert_eq!(round.redo(), earlier.play(last).ok());
        }
        assert_eq!(round, before);
        previous = Some(round.game().clone());
    });
}

fn a_new_move_forgets_the_undone_ones<G: Subject>() {
    for_each_position::<G>(|mut round, dice| {
        let history = round.history().to_vec();
        let place = dice.below(history.len() + 1);
        round.go_to(place);
        let Some(chosen) = dice.pick(&round.game().moves()) else { return };
        round.play(chosen).unwrap();
        let is_redo = history.get(place) == Some(&chosen);
        assert_eq!(round.history(), if is_redo { history } else { [&history[..place], &[chosen]].concat() });
    });
}

/// Whatever a cut or a slip does to a link, it is read or refused with a cause.
fn a_damaged_link_never_panics<G: Subject>() {
    let slips = ["", "&", "=", ",", "-", "@", "%", "%F0", "9", "99999999999", "é", "😀", " "];
    for_each_position::<G>(|round, dice| {
        let mut link = round.to_link();
        let start = dice.below(link.len());
        link.replace_range(start..link.len().min(start + dice.below(4)), dice.pick(&slips).unwrap());
        match Round::<G>::from_link(&link) {
            Ok(read) => assert_eq!(Round::from_link(&read.to_link()), Ok(read), "{link}"),
            Err(cause) => assert!((10..200).contains(&cause.to_string().chars().count()), "{link}: {cause}"),
        }
    });
}

macro_rules! for_every_game {
    ($($property:ident),* $(,)?) => {$(
        mod $property {
            #[test]
            fn connect_four() {
                super::$property::<super::ConnectFour>();
            }

            #[test]
            fn gem_puzzle() {
                super::$property::<super::GemPuzzle>();
            }

            #[test]
            fn hi_q() {
                super::$property::<super::HiQ>();
            }

            #[test]
            fn journey() {
                super::$property::<super::Journey>();
            }

            #[test]
            fn match_three() {
                super::$property::<super::MatchThree>();
            }
        }
    )*};
}

for_every_game!(
    each_offered_move_is_accepted,
    a_refused_move_changes_nothing,
    old_board_plus_events_equals_new_board,
    the_text_of_a_round_replays_to_the_same_state,
    undo_then_redo_comes_back,
    a_new_move_forgets_the_undone_ones,
    a_damaged_link_never_panics,
);
