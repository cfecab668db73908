//! Looks for short solutions of Hi-Q's named starts, classic boards and larger course puzzles, and keeps in
//! `assets/hi-q-solutions.js` whichever are shorter than those that it holds, or newly proven.
//!
//! The arguments are the beam's width, a part of the links of the starts to try, and the three weights of its measure.

use std::process::ExitCode;

use cpu_time::ThreadTime;
use parlour_core::Round;
use parlour_core::hi_q::generators::{BeamSettings, search_by_beam};
use parlour_core::hi_q::{ClassicBoard, Coach, HiQ, Solution, Start};

const SHIPPED: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../assets/hi-q-solutions.js");
const COURSE: &str = include_str!("../../../../assets/hi-q-course.js");
const USAGE: &str = "the arguments are [WIDTH [FILTER [MOVE_COST RESOURCE_WORTH LONELY_COST]]]";
const USUAL: BeamSettings = BeamSettings { width: 20_000, move_cost: 12, resource_worth: 4, lonely_cost: 8 };

fn main() -> ExitCode {
    lab::finish(improve_all().map_err(|cause| format!("hi-q-solutions: {cause}")))
}

fn improve_all() -> Result<(), String> {
    let (settings, filter) = read_arguments().ok_or(USAGE)?;
    let script =
        std::fs::read_to_string(SHIPPED).map_err(|cause| format!("cannot read {SHIPPED}: {cause}"))?;
    let list = script.split('`').nth_back(1).unwrap_or_default();
    let mut solutions = Solution::read_list(list).map_err(|cause| cause.to_string())?;
    for start in starts() {
        let link = Round::<HiQ>::new(start).to_link();
        let place = solutions.iter().position(|solution| solution.start() == start);
        let known = place.map(|place| &solutions[place]);
        if !link.contains(&filter) || known.is_some_and(Solution::is_shortest) {
            continue;
        }
        let began = ThreadTime::now();
        let best = improve(start, known, settings);
        let claim = best.as_ref().map_or("no solution".to_owned(), |best| {
            format!("{} moves{}", best.moves(), if best.is_shortest() { ", proven" } else { "" })
        });
        println!("{link}: {claim} ({:.1} s)", began.elapsed().as_secs_f64());
        match (place, best) {
            (Some(place), Some(best)) => solutions[place] = best,
            (_, best) => solutions.extend(best),
        }
        write(&solutions)?;
    }
    Ok(())
}

fn read_arguments() -> Option<(BeamSettings, String)> {
    let mut arguments = std::env::args().skip(1);
    let width = arguments.next().map_or(Ok(USUAL.width), |width| width.parse()).ok()?;
    let filter = arguments.next().unwrap_or_default();
    let weights: Vec<i32> = arguments.map(|weight| weight.parse().ok()).collect::<Option<_>>()?;
    let settings = match weights[..] {
        [] => BeamSettings { width, ..USUAL },
        [move_cost, resource_worth, lonely_cost] => {
            BeamSettings { width, move_cost, resource_worth, lonely_cost }
        }
        _ => return None,
    };
    Some((settings, filter))
}

/// One of each set of mirror images.
fn starts() -> Vec<HiQ> {
    let holes = ClassicBoard::ALL.iter().flat_map(|&board| {
        board.solvable().iter().filter_map(move |empty| HiQ::with_empty(board.into(), empty).ok())
    });
    let course = COURSE
        .lines()
        .filter_map(|line| Round::<HiQ>::from_link(&format!("start={}", line.split('|').nth(2)?)).ok());
    let course = course
        .map(|round| *round.setup())
        .filter(|start| start.pegs().count() > Coach::MOST_PEGS_FOR_SHORTEST);
    let mut starts: Vec<HiQ> = Vec::new();
    for start in Start::NAMED.iter().map(|&named| named.into()).chain(holes).chain(course) {
        if starts.iter().all(|other| other.first_image() != start.first_image()) {
            starts.push(start);
        }
    }
    starts
}

/// The known solution, or a shorter one. A beam that has room for every position proves its answer.
fn improve(start: HiQ, known: Option<&Solution>, settings: BeamSettings) -> Option<Solution> {
    let most_moves = known.map_or(start.pegs().count() as usize, Solution::moves) - 1;
    let found = search_by_beam(&start, most_moves, settings);
    let jumps = found.line.or(known.map(|known| known.jumps().to_vec()))?;
    Solution::new(start, jumps, found.is_exhaustive)
}

fn write(solutions: &[Solution]) -> Result<(), String> {
    let list: String = solutions.iter().map(|solution| format!("{solution};\n")).collect();
    let script = format!(
        "// Kept by `cargo xtask tables hi-q-solutions`. The standard game's is Ernest Bergholt's, of 1912.\n\
         (self.parlourTables ??= {{}})['hi-q-solutions'] = `\n{list}`;\n"
    );
    std::fs::write(SHIPPED, script).map_err(|cause| format!("cannot write {SHIPPED}: {cause}"))
}
