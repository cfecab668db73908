use parlour_core::connect_four::Colour;
use parlour_core::hi_q::{ClassicBoard, Start};
use parlour_records::{
    ExerciseSource, FriendMatch, GameId, GameRecord, GameStage, GemPuzzleName, JourneyLevel, Mode, Outcome,
    QuickMatch,
};

use crate::connect_four::perfect;
use crate::text::choice;
use crate::{Context, Text, navigation, text};

/// A stored game in words that tell it from the others. They need no replay.
#[derive(Clone, Debug, PartialEq)]
pub struct GameSummary {
    pub id: String,
    pub game: GameId,
    /// Its mode, or who plays it.
    pub title: Text,
    /// Its moves, time and date.
    pub details: Text,
    /// How it ended, or that it has not.
    pub result: Text,
    pub is_over: bool,
    /// Opens this very game from any of the pages, unless its moves have given way.
    pub address: Option<String>,
}

impl GameSummary {
    pub(crate) fn of(cx: &Context, record: &GameRecord) -> Self {
        let address = navigation::page_address(record.game(), &navigation::continue_link(&record.id));
        Self {
            id: record.id.clone(),
            game: record.game(),
            title: title(record),
            details: details(cx, record),
            result: result(record),
            is_over: record.stage == GameStage::Over,
            address: (!record.has_lost_moves).then_some(address),
        }
    }
}

fn title(record: &GameRecord) -> Text {
    let of_day =
        |date| text::StoredDay { game: text::game_title(record.game()), date: text::short_date(date) }.text();
    if let Some(date) = record.day {
        return of_day(date);
    }
    match &record.mode {
        Mode::TwoPlayer { red, black } => {
            text::ListAnd { first: Text::name(red), last: Text::name(black) }.text()
        }
        Mode::Quick(quick) => quick_title(quick),
        Mode::Computer { level, .. } => {
            text::stored_against_computer(text::computer_level(u32::from(*level)))
        }
        Mode::Friend(friend) => match (friend.is_watching, friend.side) {
            (false, side) => friend
                .name(side.other())
                .map_or_else(text::stored_against_unnamed, |name| text::stored_against(Text::name(name))),
            (true, _) => text::ListAnd {
                first: friend_name(friend, Colour::Red),
                last: friend_name(friend, Colour::Black),
            }
            .text(),
        },
        Mode::Puzzle { win_in, .. } => text::stored_win_in(*win_in),
        Mode::Exercise { source, .. } => match source {
            ExerciseSource::RatedPuzzle(_) => text::stored_rated_puzzle(),
            ExerciseSource::LinkedPuzzle(_) => text::c4_puzzle(),
            ExerciseSource::Mistake { .. } => text::stored_mistake(),
            ExerciseSource::Drill(name) => text::c4_stored_drill(text::c4_drills_name(name.pattern)),
            ExerciseSource::Lesson { step, .. } => text::stored_lesson(step.saturating_add(1)),
        },
        Mode::BeatPerfect { step, .. } => text::c4_perfect_stored(perfect::step_name(*step)),
        Mode::Timed => text::stored_timed(),
        Mode::Relaxed => text::stored_relaxed(),
        Mode::Journey { level: JourneyLevel::Number(number), .. } => text::stored_level(*number),
        Mode::Journey { level: JourneyLevel::Day(date), .. } => of_day(*date),
        Mode::Journey { level: JourneyLevel::Practice, .. } => text::journey_practice_title(),
        Mode::GemPuzzle { name: GemPuzzleName::Number(number), .. } => text::gems_stored(*number),
        Mode::GemPuzzle { name: GemPuzzleName::Made { grade, .. }, .. } => text::gems_made(u32::from(*grade)),
        Mode::LinkedGemPuzzle => text::gems_linked(),
        Mode::Pegs => match (record.round_field("board"), record.round_field("start")) {
            (Some(board), _) => {
                board.parse::<ClassicBoard>().map_or_else(|_| text::peg_own_board(), text::peg_board_title)
            }
            (None, Some(start)) => {
                text::peg_start_title(start.parse::<Start>().map_or(choice::Start::Custom, Into::into))
            }
            (None, None) => text::peg_start_title(Start::Standard),
        },
        Mode::PegPuzzle { grade } => text::peg_puzzle_title(u32::from(*grade)),
        Mode::Course { number, .. } => text::peg_course_title(*number),
    }
}

fn quick_title(quick: &QuickMatch) -> Text {
    match (quick.red.name.as_str(), quick.black.name.as_str()) {
        ("", "") => text::quick_game(),
        ("", name) | (name, "") => text::quick_game_of(Text::name(name)),
        (red, black) => {
            text::quick_game_of(text::ListAnd { first: Text::name(red), last: Text::name(black) }.text())
        }
    }
}

fn friend_name(friend: &FriendMatch, colour: Colour) -> Text {
    friend.name(colour).map_or_else(text::friend_unnamed, Text::name)
}

fn details(cx: &Context, record: &GameRecord) -> Text {
    // A game that was saved while the system's date was set ahead must not show a date in the future.
    let date = cx.date_at(record.saved_at.min(cx.now.wall_time)).map(text::short_date).unwrap_or_default();
    if record.has_lost_moves {
        return text::stored_without_moves(date);
    }
    let not_swaps = record.round.matches("hint").count() + record.round.matches("stop").count();
    let moves = match record.game() {
        GameId::ConnectFour => text::stored_moves(record.place - record.mode.given_moves()),
        GameId::MatchThree => text::stored_swaps(record.place.saturating_sub(not_swaps)),
        GameId::HiQ => text::stored_jumps(record.place),
    };
    let is_timed = !matches!(
        record.mode,
        Mode::Friend(_)
            | Mode::Exercise { .. }
            | Mode::BeatPerfect { .. }
            | Mode::Journey { .. }
            | Mode::GemPuzzle { .. }
            | Mode::LinkedGemPuzzle
    );
    let parts = [Some(moves), is_timed.then(|| text::duration(record.elapsed_ms)), Some(date)];
    parts
        .into_iter()
        .flatten()
        .reduce(|first, second| text::StoredDetails { first, second }.text())
        .unwrap_or_default()
}

fn result(record: &GameRecord) -> Text {
    match record.outcome {
        None if record.stage == GameStage::Over => text::stored_finished(),
        None => text::stored_unfinished(),
        Some(Outcome::Win(winner)) => win(&record.mode, winner),
        Some(Outcome::Draw) => text::friend_draw(),
        Some(Outcome::Solved) => text::c4_solved_heading(),
        Some(Outcome::Points(points)) => text::stored_points(points),
        Some(Outcome::LevelWon { stars: 0 }) => text::stored_won(),
        Some(Outcome::LevelWon { stars }) => text::stars_earned(stars),
        Some(Outcome::LevelLost) => text::stored_lost(),
        Some(Outcome::PegsLeft(pegs)) => text::peg_count(pegs),
        Some(Outcome::PerfectFinish) => text::stored_perfect(),
    }
}

fn win(mode: &Mode, winner: Colour) -> Text {
    let as_player = |player| if winner == player { text::stored_won() } else { text::stored_lost() };
    let by_colour = || text::c4_colour_as_name(winner);
    text::friend_won(match mode {
        Mode::Computer { plays_red: true, .. } => return as_player(Colour::Red),
        Mode::Computer { .. } => return as_player(Colour::Black),
        Mode::Friend(friend) if !friend.is_watching => return as_player(friend.side),
        Mode::Puzzle { .. } => return text::c4_solved_heading(),
        Mode::Friend(friend) => friend_name(friend, winner),
        Mode::TwoPlayer { red, black } => Text::name(if winner == Colour::Red { red } else { black }),
        Mode::Quick(quick) if !quick[winner].name.is_empty() => Text::name(&quick[winner].name),
        _ => by_colour(),
    })
}
