//! The page's addresses, and its links for others.

use parlour_core::Date;
use parlour_records::{DrillName, PerfectStep, PuzzleName};

use super::GameRound;
use super::friend::FriendLink;
use super::perfect::steps;
use super::review::ReviewPlace;
use super::training::{Choice, STAGE_COUNT};
use crate::link::Link;
use crate::navigation::SCREEN;
use crate::{ShareLink, Text, text};

/// The field that names an earlier game of a friend's match, from 1.
const ROUND: &str = "round";

#[derive(Clone, Default)]
pub enum Route {
    /// The stored game that the address names, or else player one's form.
    #[default]
    Main,
    SecondPlayer,
    Opponents,
    Friends,
    /// Whatever the road suggests to this player.
    NextStep,
    /// The review of the stored game. In a friend's match `game_index` says which.
    Review {
        game_index: Option<usize>,
        place: ReviewPlace,
    },
    Analysis(GameRound, ReviewPlace),
    /// A match, at its latest game unless `game_index` names another. With all of it in the address, a reload
    /// keeps it even if storage does not.
    Friend {
        link: Box<FriendLink>,
        game_index: Option<usize>,
    },
    Puzzle {
        seed: u32,
        win_in: u32,
    },
    /// A step of "Beat Perfect", or else whatever is next there.
    Perfect(Option<PerfectStep>),
    Daily(Date),
    Training(Choice),
}

impl crate::Route for Route {
    fn read(link: &Link) -> Result<Self, Text> {
        parlour_extras::run(|| read(link.clone()))
    }

    fn write(&self) -> Link {
        let screen = |name| Link::new().with(SCREEN, name);
        let round = |game_index: &Option<usize>| game_index.map(|index| index + 1);
        match self {
            Self::Main => Link::new(),
            Self::SecondPlayer => screen("second-player"),
            Self::Opponents => screen("opponents"),
            Self::Friends => screen("friends"),
            Self::NextStep => screen("next-step"),
            Self::Review { game_index, place } => {
                place.add_to(screen("review").with_some(ROUND, round(game_index)))
            }
            Self::Analysis(game, place) => place.add_to(Link::of_round(game)),
            Self::Friend { link, game_index } => link.to_link().with_some(ROUND, round(game_index)),
            Self::Perfect(step) => Link::new().with("perfect", step.map_or("next", steps::link_name)),
            Self::Puzzle { seed, win_in } => Link::new().with("puzzle", seed).with("in", win_in),
            Self::Daily(date) => Link::new().with("daily", date),
            Self::Training(Choice::Menu) => Link::new().with("practice", "menu"),
            Self::Training(Choice::Stage(index)) => {
                Link::new().with("practice", "menu").with("stage", index + 1)
            }
            Self::Training(Choice::Drill(DrillName { pattern, side, seed })) => {
                Link::new().with("drill", pattern).with("side", side).with("seed", seed)
            }
            Self::Training(Choice::RatedPuzzle) => Link::new().with("practice", "puzzles"),
            Self::Training(Choice::Mistake) => Link::new().with("practice", "mistakes"),
            Self::Training(Choice::Defence { seed, lose_in }) => {
                Link::new().with("hold", seed).with("in", lose_in)
            }
            Self::Training(Choice::Lesson { id, step_index }) => {
                Link::new().with("lesson", id).with_some("step", (*step_index > 0).then(|| step_index + 1))
            }
        }
    }

    fn is_step_from(&self, earlier: &Self) -> bool {
        match (self, earlier) {
            (Self::Analysis(game, _), Self::Analysis(before, _)) => {
                game.setup() == before.setup() && game.history().starts_with(before.history())
            }
            (Self::Friend { link, .. }, Self::Friend { link: before, .. }) => {
                link.state.id == before.state.id
            }
            // An exercise is a new screen already while the worker makes it, and before it has a game.
            (Self::Training(choice), Self::Training(before)) => choice.is_road() == before.is_road(),
            _ => std::mem::discriminant(self) == std::mem::discriminant(earlier),
        }
    }

    fn is_passed_through(&self) -> bool {
        matches!(self, Self::SecondPlayer)
    }

    fn stands_alone(&self) -> bool {
        matches!(self, Self::Training(_) | Self::Perfect(_))
    }
}

fn read(mut link: Link) -> Result<Route, Text> {
    if FriendLink::recognises(&link) {
        let game_index = take_game_index(&mut link);
        return Ok(Route::Friend { link: Box::new(FriendLink::read(&link)?), game_index });
    }
    if let Some(date) = link.day()? {
        return Ok(Route::Daily(date));
    }
    if let Some(choice) = read_training(&mut link)? {
        return Ok(Route::Training(choice));
    }
    if link.get("puzzle").is_some() {
        link.only(&["puzzle", "in"])?;
        let (seed, win_in) = (link.number("puzzle", 0..=u32::MAX)?, link.number("in", PuzzleName::LENGTHS)?);
        return Ok(Route::Puzzle { seed, win_in });
    }
    if let Some(name) = link.get("perfect") {
        link.only(&["perfect"])?;
        return Ok(Route::Perfect(steps::of_link_name(name)));
    }
    let place = ReviewPlace::take_from(&mut link);
    let route = match link.get(SCREEN) {
        Some("second-player") => Route::SecondPlayer,
        Some("opponents") => Route::Opponents,
        Some("friends") => Route::Friends,
        Some("next-step") => Route::NextStep,
        Some("review") => Route::Review { game_index: take_game_index(&mut link), place },
        _ => return Ok(Route::Analysis(link.to_round()?, place)),
    };
    link.only(&[SCREEN])?;
    Ok(route)
}

fn read_training(link: &mut Link) -> Result<Option<Choice>, Text> {
    if link.get("hold").is_some() {
        link.only(&["hold", "in"])?;
        let (seed, lose_in) = (link.number("hold", 0..=u32::MAX)?, link.number("in", PuzzleName::LENGTHS)?);
        return Ok(Some(Choice::Defence { seed, lose_in }));
    }
    if let Some(pattern) = link.get("drill") {
        link.only(&["drill", "side", "seed"])?;
        let (pattern, side) = (pattern.parse()?, link.get("side").unwrap_or("attack").parse()?);
        return Ok(Some(Choice::Drill(DrillName {
            pattern,
            side,
            seed: link.number("seed", 0..=u32::MAX)?,
        })));
    }
    if let Some(id) = link.take("lesson") {
        link.only(&["step"])?;
        let step_index = link.take_count("step").map_or(0, |step| step.saturating_sub(1));
        return Ok(Some(Choice::Lesson { id, step_index }));
    }
    let Some(part) = link.get("practice") else { return Ok(None) };
    link.only(&["practice", "stage"])?;
    Ok(Some(match part {
        "puzzles" => Choice::RatedPuzzle,
        "mistakes" => Choice::Mistake,
        _ if link.has("stage") => Choice::Stage(link.number("stage", 1..=STAGE_COUNT as u32)? as usize - 1),
        _ => Choice::Menu,
    }))
}

fn take_game_index(link: &mut Link) -> Option<usize> {
    link.take_count(ROUND)?.checked_sub(1)
}

fn share(label: Text, route: &Route) -> ShareLink {
    ShareLink { label, fragment: crate::Route::write(route).to_fragment() }
}

pub(super) fn puzzle_link(PuzzleName { is_defence, length, seed }: PuzzleName) -> ShareLink {
    let route = match is_defence {
        true => Route::Training(Choice::Defence { seed, lose_in: length }),
        false => Route::Puzzle { seed, win_in: length },
    };
    share(text::c4_share_puzzle(), &route)
}

pub(super) fn lesson_link(id: &str) -> ShareLink {
    share(text::c4_share_lesson(), &Route::Training(Choice::lesson(id)))
}

pub(super) fn drill_link(name: DrillName) -> ShareLink {
    share(text::c4_share_drill(), &Route::Training(Choice::Drill(name)))
}

pub(super) fn perfect_link(step: PerfectStep) -> ShareLink {
    share(text::c4_perfect_share(), &Route::Perfect(Some(step)))
}

pub(super) fn position_link(round: &GameRound) -> ShareLink {
    ShareLink { label: text::c4_share_position(), fragment: round.to_link() }
}
