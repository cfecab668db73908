//! The puzzles' sentences that depend on the state of the game.

use parlour_core::gem_puzzle::{Event, GemPuzzle, Grade, Stranded, WithPar};
use parlour_records::GemPuzzleName;

use super::attempt::name_and_par;
use super::findings::Finding;
use super::{PuzzleMark, PuzzleMarks, PuzzleSession};
use crate::coaching::{CoachLine, CoachTone};
use crate::match_three::piece::colour_name;
use crate::{Text, text};

/// What a puzzle is called, or with `None` one from a link.
pub fn title(name: Option<GemPuzzleName>) -> Text {
    match name {
        Some(GemPuzzleName::Number(number)) => {
            text::GemsNumbered { number, name: text::gems_name(number) }.text()
        }
        Some(GemPuzzleName::Made { grade, .. }) => text::gems_made(u32::from(grade)),
        None => text::gems_linked(),
    }
}

/// The idea of a numbered puzzle's group. Any other puzzle has that of the first group, which is the aim itself.
pub fn lead(name: Option<GemPuzzleName>) -> Text {
    let number = if let Some(GemPuzzleName::Number(number)) = name { number } else { 1 };
    text::gems_idea(number.div_ceil(WithPar::PER_GROUP))
}

/// What a screen reader calls a puzzle in the list.
pub fn listed(number: u32, mark: Option<PuzzleMark>) -> Text {
    let mark =
        mark.map(|mark| if mark == PuzzleMark::Star { text::gems_has_star() } else { text::gems_has_tick() });
    text::commas([title(Some(GemPuzzleName::Number(number)))].into_iter().chain(mark))
}

/// How many of a grade, or of the numbered puzzles, are cleared, once any is.
pub fn tally(marks: &PuzzleMarks, grade: Option<Grade>) -> Option<Text> {
    let (cleared, stars) = marks.counts(grade);
    (cleared > 0).then(|| text::GemsTally { cleared, stars }.text())
}

pub(super) fn opening(session: &PuzzleSession) -> Text {
    let (name, par) = name_and_par(session).unzip();
    let details = [lead(name), text::gems_left(session.game().gem_count())];
    let details = text::sentences(details.into_iter().chain(par.map(text::gems_par_is)));
    text::MatchThreeBannerAloud { title: title(name), details }.text()
}

/// What a screen reader hears once a swap has run its course. After the last, the result says what is left.
pub(super) fn swap_report(before: &GemPuzzle, events: &[Event], session: &PuzzleSession) -> Option<Text> {
    let (Some(Event::Swapped(swap)), after) = (events.first(), session.game()) else { return None };
    let cleared = before.gem_count() - after.gem_count();
    let mut report =
        vec![text::GemsSwapped { from: swap.from.to_string(), to: swap.to.to_string(), cleared }.text()];
    report.extend((!session.is_over()).then(|| text::gems_left(after.gem_count())));
    let all_stranded = after.stranded();
    if all_stranded != before.stranded() && !all_stranded.is_empty() {
        let places =
            all_stranded.iter().flat_map(|gems| &gems.places).map(|place| Text::of(place.to_string()));
        report.extend([stranded(&all_stranded), text::gems_stranded_at(text::all_of(places))]);
    }
    Some(text::sentences(report))
}

/// Why some gems are lit.
pub(super) fn stranded(stranded: &[Stranded]) -> Text {
    let sentence = |is_cut_off: bool| {
        let mut colours = Vec::new();
        for gems in stranded.iter().filter(|gems| gems.is_cut_off == is_cut_off) {
            if !colours.contains(&gems.colour) {
                colours.push(gems.colour);
            }
        }
        let names = text::all_of(colours.iter().map(|&colour| colour_name(colour)));
        let sentence = if is_cut_off { text::gems_cut_off(names) } else { text::gems_too_few(names) };
        (!colours.is_empty()).then_some(sentence)
    };
    text::sentences([false, true].into_iter().filter_map(sentence))
}

/// The verdict on a position that `played` swaps led to.
pub(super) fn verdict(finding: Finding, played: u32, par: Option<u32>) -> CoachLine {
    let Finding::Clearable(swaps, _) = finding else {
        let (heading, detail) = (text::gems_coach_lost(), text::gems_coach_go_back());
        return CoachLine { tone: CoachTone::Lost, heading, detail, fewest: None };
    };
    let (tone, heading) = match par {
        Some(par) if played + swaps > par => (CoachTone::Close, text::gems_coach_over_par()),
        _ => (CoachTone::Perfect, text::gems_coach_clearable()),
    };
    CoachLine { tone, heading, detail: text::gems_coach_swaps(swaps), fewest: Some(swaps) }
}

/// The verdict on a puzzle that was lost before the first swap.
pub(super) fn impossible() -> CoachLine {
    let (heading, detail) = (text::gems_coach_impossible(), text::gems_cannot_be_cleared());
    CoachLine { tone: CoachTone::Lost, heading, detail, fewest: None }
}
