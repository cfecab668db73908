//! Our solver beside the crate `connect-four-ai`: one thread, no book, and 64 MiB of table each.

use std::fs;
use std::path::Path;
use std::time::{Duration, Instant};

use connect_four_ai::{Position, Solver};
use fastrand::Rng;
use lab::connect_four::{digits, random_round};
use parlour_core::connect_four::{ConnectFour, Engine};
use parlour_core::{Game, Round};

use crate::say;

/// When the tables are cleared, which is never timed.
#[derive(Clone, Copy, PartialEq)]
enum Clear {
    Once,
    EachPosition,
}

pub struct Set {
    name: String,
    clear: Clear,
    cases: Vec<Case>,
}

struct Case {
    round: Round<ConnectFour>,
    score: Option<i32>,
}

#[derive(Default)]
struct Cost {
    time: Duration,
    nodes: u64,
}

pub fn read(folder: &Path) -> Result<Vec<Set>, String> {
    let read_set = |(name, count, clear): (&str, usize, Clear)| {
        let path = folder.join(format!("Test_{name}"));
        let text = fs::read_to_string(&path).map_err(|cause| format!("{}: {cause}", path.display()))?;
        let cases = text.lines().zip(1..).take(count).map(|(line, number)| {
            read_case(line).map_err(|cause| format!("{}, line {number}: {cause}", path.display()))
        });
        let cases: Vec<Case> = cases.collect::<Result<_, _>>()?;
        if cases.is_empty() {
            return Err(format!("{} is empty", path.display()));
        }
        Ok(Set { name: name.into(), clear, cases })
    };
    let sets = [
        ("L2_R2", 1000, Clear::Once),
        ("L1_R1", 1000, Clear::Once),
        ("L1_R2", 100, Clear::EachPosition),
        ("L1_R3", 10, Clear::EachPosition),
    ];
    sets.into_iter().map(read_set).collect()
}

fn read_case(line: &str) -> Result<Case, String> {
    let (moves, score) = line.split_once(' ').ok_or("a score must follow the moves")?;
    let round =
        Round::<ConnectFour>::from_link(&format!("moves={moves}")).map_err(|cause| cause.to_string())?;
    if round.game().outcome().is_some() {
        return Err("the game is already over".into());
    }
    Ok(Case {
        round, score: Some(score.trim().parse().map_err(|_| format!("“{score}” is not a score"))?)
    })
}

pub fn seeded() -> Vec<Set> {
    let mut rng = Rng::with_seed(1);
    let sets = [(18, 1000, Clear::Once), (12, 100, Clear::EachPosition), (7, 10, Clear::EachPosition)];
    let seeded_set = |(tokens, count, clear)| Set {
        name: format!("{tokens} random tokens"),
        clear,
        cases: (0..count).map(|_| Case { round: random_round(&mut rng, tokens), score: None }).collect(),
    };
    sets.map(seeded_set).into()
}

/// The solvers take turns at each position, so that a busy spell of the machine slows both.
pub fn compare(sets: &[Set]) -> Result<(), String> {
    say("| Set | Positions | Parlour, mean ms | nodes | connect-four-ai, mean ms | nodes | Speed-up |")?;
    say("| --- | ---: | ---: | ---: | ---: | ---: | ---: |")?;
    let (mut engine, mut solver) = (Engine::new(), Solver::empty());
    for set in sets {
        let (mut ours, mut peers) = (Cost::default(), Cost::default());
        for (index, case) in set.cases.iter().enumerate() {
            if index == 0 || set.clear == Clear::EachPosition {
                engine.forget();
                solver.reset();
            }
            let moves = digits(&case.round);
            let position = Position::from_moves(&moves).map_err(|cause| format!("{moves}: {cause}"))?;
            let before = engine.nodes();
            let our_score = ours.time(|| engine.score(case.round.game()));
            let peers_score = peers.time(|| solver.solve(&position).into());
            ours.nodes += engine.nodes() - before;
            peers.nodes += solver.explored_positions as u64;
            let expected = case.score.unwrap_or(peers_score);
            if [our_score, peers_score] != [expected; 2] {
                return Err(format!(
                    "{moves} should score {expected}: ours is {our_score}, the peer's {peers_score}"
                ));
            }
        }
        let count = set.cases.len();
        let speed_up = peers.time.div_duration_f64(ours.time);
        say(&format!(
            "| {} | {count} | {} | {} | {speed_up:.1}× |",
            set.name,
            ours.means(count),
            peers.means(count)
        ))?;
    }
    Ok(())
}

impl Cost {
    fn time(&mut self, solve: impl FnOnce() -> i32) -> i32 {
        let start = Instant::now();
        let score = solve();
        self.time += start.elapsed();
        score
    }

    fn means(&self, count: usize) -> String {
        format!("{:.2} | {}", self.time.as_secs_f64() * 1000.0 / count as f64, self.nodes / count as u64)
    }
}
