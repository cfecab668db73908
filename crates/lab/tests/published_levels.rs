//! The table in `docs/journey.md` and the shipped proofs are current, and the table meets its aims.

use lab::journey::files::{self, LevelFile};
use lab::journey::{endless, prove, table};
use parlour_core::journey::Level;

const MANUAL: &str = include_str!("../../../docs/journey.md");

struct Row {
    text: &'static str,
    star_limits: [u32; 3],
    goal_seeking: u32,
    random: u32,
}

fn published() -> Vec<Row> {
    let (_, table) = MANUAL.split_once(table::HEADING).unwrap();
    let row = |text: &'static str| {
        let figures: Vec<u32> =
            text.split('|').filter_map(|cell| cell.trim_matches([' ', '%']).parse().ok()).collect();
        let [_, one, two, three, goal_seeking, random] = figures[..] else { panic!("{text}") };
        Row { text, star_limits: [one, two, three], goal_seeking, random }
    };
    table.trim().lines().map(row).collect()
}

fn level_files() -> Vec<LevelFile> {
    (1..=Level::COUNT).map(|number| LevelFile::read(number).unwrap()).collect()
}

#[test]
fn the_table_has_the_limits_of_every_level() {
    let limits = Vec::from_iter(level_files().iter().map(|file| file.level.star_limits()));
    assert_eq!(Vec::from_iter(published().iter().map(|row| row.star_limits)), limits);
}

/// Measuring every row would take too long, so these stand for the first chapter and the last.
#[test]
fn the_bots_still_win_as_often_as_published() {
    for number in [1, 60] {
        assert_eq!(
            table::row(&LevelFile::read(number).unwrap()).unwrap(),
            published()[number as usize - 1].text
        );
    }
}

#[test]
fn the_journey_starts_easy_and_ends_hard() {
    let rows = published();
    rows[..5].iter().for_each(|row| assert!(row.goal_seeking >= 90, "{}", row.text));
    rows.iter().step_by(10).for_each(|row| assert!(row.goal_seeking >= 75, "{}", row.text));
    rows[51..].iter().for_each(|row| assert!((25..=50).contains(&row.goal_seeking), "{}", row.text));
    let chapters =
        Vec::from_iter(rows.chunks(10).map(|rows| rows.iter().map(|row| row.goal_seeking).sum::<u32>()));
    assert!(chapters.is_sorted_by(|earlier, later| earlier > later) && chapters[5] <= 500, "{chapters:?}");
}

#[test]
fn an_easier_level_follows_each_hard_one() {
    let rows = published();
    for number in (7..60).filter(|number| Level::is_hard(*number as u32)) {
        let [before, hard, after] = [number - 2, number - 1, number].map(|index| rows[index].goal_seeking);
        assert!(before > hard && after >= hard + 5, "level {number}");
    }
}

#[test]
fn after_chapter_one_random_play_wins_at_most_half_as_often() {
    published()[10..].iter().for_each(|row| assert!(2 * row.random <= row.goal_seeking, "{}", row.text));
}

#[test]
fn the_shipped_proofs_are_what_the_command_makes() {
    let shipped = std::fs::read_to_string(files::PROOFS).unwrap();
    assert!(prove::script(&level_files()).unwrap() == shipped, "run `cargo xtask tables match-3`");
}

/// The long run measures every level that the aims are stated for.
#[test]
fn the_endless_levels_meet_their_aims() {
    let count = if std::env::var_os("PARLOUR_ALL").is_some() { usize::MAX } else { 20 };
    let levels =
        Vec::from_iter(endless::MEASURED.take(count).map(|number| endless::measure(number).unwrap()));
    let seeking = endless::runs_of_ten(&levels, |level| level.seeking);
    assert!(seeking.iter().all(|rate| (0.25..=0.7).contains(rate)), "{seeking:?}");
    let random = endless::runs_of_ten(&levels, |level| level.random);
    assert!(random.iter().all(|&rate| rate < 0.1), "{random:?}");
    for pair in levels.windows(2) {
        assert_ne!(pair[0].shape, pair[1].shape, "level {}", pair[0].number);
        assert!(
            !Level::is_hard(pair[0].number) || pair[1].seeking > pair[0].seeking,
            "level {}",
            pair[0].number
        );
    }
}
