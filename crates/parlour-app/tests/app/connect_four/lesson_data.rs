//! The engine confirms everything that the lessons teach.

use std::collections::HashSet;

use parlour_app::connect_four::training::lesson_format::{Lesson, LessonStep, StepTask, columns, parse};
use parlour_app::text;
use parlour_core::Game;
use parlour_core::connect_four::{BestLine, Column, ConnectFour, Engine, Outcome, Verdict};

use crate::worker;

const SCRIPT: &str = include_str!("../../../../../assets/connect-four-lessons.js");

/// The shipped lessons, with lines counted as in their file.
fn lessons() -> Vec<Lesson> {
    let [head, text, ";\n"] = SCRIPT.split('`').collect::<Vec<_>>()[..] else {
        panic!("expected one template")
    };
    assert!(head.ends_with("\n(self.parlourTables ??= {})['connect-four-lessons'] = "));
    assert!(!text.contains(['\\', '$']), "JavaScript would read the text differently");
    let blank_lines = "\n".repeat(head.matches('\n').count());
    parse(&(blank_lines + text)).unwrap_or_else(|fault| panic!("{fault}"))
}

fn steps() -> Vec<LessonStep> {
    lessons().into_iter().flat_map(|lesson| lesson.steps).collect()
}

fn engine_with_book() -> Engine {
    let mut engine = Engine::compact();
    engine.load_book(&worker::asset("connect-four-book").unwrap()).unwrap();
    engine
}

fn after(game: &ConnectFour, column: Column) -> ConnectFour {
    let mut next = *game;
    next.play(column).unwrap();
    next
}

/// By a plain search that knows only the rules.
fn forces_a_win(game: &ConnectFour, column: Column, tokens: u32) -> bool {
    let next = after(game, column);
    if next.outcome().is_some() || tokens <= 1 {
        return matches!(next.outcome(), Some(Outcome::Win(_)));
    }
    let mut defended = next.moves().into_iter().map(|defence| after(&next, defence));
    defended.all(|game| game.moves().into_iter().any(|column| forces_a_win(&game, column, tokens - 1)))
}

fn is_right(engine: &mut Engine, game: &ConnectFour, task: StepTask, column: Column) -> bool {
    let next = after(game, column);
    match task {
        StepTask::Win => engine.score(&next) < 0,
        StepTask::WinWithin(tokens) => forces_a_win(game, column, tokens),
        StepTask::Survive(tokens) => {
            !next.moves().into_iter().any(|reply| forces_a_win(&next, reply, tokens))
        }
    }
}

/// Every claim that is true of `game`, in the lessons' words.
fn facts(engine: &mut Engine, game: &ConnectFour) -> Vec<String> {
    let mover = game.to_move();
    let has_started = game.tokens_left(mover) == game.tokens_left(mover.other());
    let mut facts = vec![format!("first {}", if has_started { mover } else { mover.other() })];
    for threat in game.threats() {
        let rows = if threat.is_odd() { "odd" } else { "even" };
        let state = if threat.is_dead { " dead" } else { "" };
        facts.push(format!("threat {} {} {rows}{state}", threat.colour, threat.cell));
    }
    let mut line = BestLine::new(game);
    assert!(engine.follow(&mut line, u64::MAX));
    match line.verdict() {
        Some(verdict @ (Verdict::Wins(Some(tokens)) | Verdict::Loses(Some(tokens)))) => {
            let winner = if matches!(verdict, Verdict::Wins(_)) { mover } else { mover.other() };
            facts.extend([format!("result {winner}"), format!("result {winner} {tokens}")]);
        }
        Some(Verdict::Draws) => facts.push("result draw".into()),
        _ => {}
    }
    if let Some(reason) = line.reason() {
        let cells: Vec<_> = reason.threats.iter().map(ToString::to_string).collect();
        facts.push(format!("reason {:?} {} {}", reason.kind, reason.colour, cells.join(" ")));
    }
    facts
}

#[test]
fn the_accepted_moves_are_exactly_the_right_ones() {
    let mut engine = engine_with_book();
    for step in steps() {
        let game = step.round.game();
        let mut right = game.moves();
        right.retain(|&column| is_right(&mut engine, game, step.task, column));
        assert_eq!(step.accepted, right, "the step at line {}", step.line);
    }
}

#[test]
fn every_reply_is_a_best_defence() {
    let mut engine = engine_with_book();
    for step in steps() {
        let Some(reply) = step.reply else { continue };
        for &column in &step.accepted {
            let game = after(step.round.game(), column);
            assert_eq!(
                engine.score(&game),
                -engine.score(&after(&game, reply)),
                "the step at line {}",
                step.line
            );
        }
    }
}

#[test]
fn every_claim_is_true() {
    let mut engine = engine_with_book();
    let shows = lessons().into_iter().filter_map(|lesson| lesson.show).map(|show| (show.round, show.claims));
    for (round, claims) in shows.chain(steps().into_iter().map(|step| (step.round, step.claims))) {
        for claim in &claims {
            let conditional = claim.text.strip_prefix("after ").and_then(|rest| rest.split_once(' '));
            let (moves, fact) = conditional.unwrap_or(("", &claim.text));
            let moves = columns(moves).unwrap_or_else(|cause| panic!("line {}: {cause}", claim.line));
            let game = moves.into_iter().fold(*round.game(), |game, column| after(&game, column));
            let facts = facts(&mut engine, &game);
            assert!(
                facts.iter().any(|known| known == fact),
                "line {}: “{fact}” is not among {facts:?}",
                claim.line
            );
        }
    }
}

#[test]
fn each_lesson_makes_claims_and_each_message_exists_and_is_used_once() {
    let (lessons, mut messages) = (lessons(), HashSet::new());
    assert_eq!(lessons.len(), 10);
    for lesson in &lessons {
        assert!(lesson.steps.iter().any(|step| !step.claims.is_empty()), "{}", lesson.id);
        let lines = lesson.steps.iter().flat_map(|step| [&step.prompt, &step.praise]);
        for message in lines.chain([&lesson.title, &lesson.show.as_ref().unwrap().words]) {
            assert!(messages.insert(message), "{message}");
            assert_ne!(text::c4_lesson_words(message).to_string(), text::c4_lesson_words("").to_string());
        }
    }
}

#[test]
fn a_step_without_a_position_goes_on_after_the_reply() {
    let text = "version 1\nlesson a b # note\nstep c d\nposition D\ntask win\naccept C\nreply E\n\
        step e f\nlight A1 G6\ntask survive 2\naccept A B";
    let [first, second] = &parse(text).unwrap()[0].steps[..] else { panic!("expected two steps") };
    assert_eq!((first.continues, second.continues), (false, true));
    assert_eq!(second.round.to_link(), "moves=435&first=black");
    assert_eq!(second.lit.iter().map(ToString::to_string).collect::<Vec<_>>(), ["A1", "G6"]);
}

#[test]
fn a_fault_names_its_line_and_cause() {
    let fault = |text: &str| parse(text).unwrap_err().to_string();
    assert_eq!(fault(""), "line 1: the text must start with “version 1”");
    assert_eq!(fault("\nversion 2"), "line 2: the text must start with “version 1”");
    assert_eq!(fault("version 1\nstep a b"), "line 2: expected “lesson ID TITLE”");
    assert_eq!(fault("version 1\nlesson a b"), "line 2: the lesson has no step");
    assert_eq!(fault("version 1\nlesson a b\ntask win"), "line 3: expected “step PROMPT PRAISE”");
    assert_eq!(
        fault("version 1\nlesson a b\nshow c\nposition DDDDDD\nplay D"),
        "line 5: a shown move is illegal: column D is full"
    );
    for (lines, message) in [
        ("position DH", "line 4: “H” is not a column from A to G"),
        ("position DDDDDDD", "line 4: move 7 is illegal: column D is full"),
        ("light A7", "line 4: “A7” is not a cell from A1 to G6"),
        ("task win 0", "line 4: “0” is not a count from 1 to 5"),
        ("task dance", "line 4: “task dance” is not a line of a step"),
        ("task win;task win", "line 5: the step already has “task”"),
        (
            "task win",
            "line 3: the step needs a position, or a step before it with one accepted move and a reply",
        ),
        ("position -", "line 3: the step has no task"),
        ("position -;task win", "line 3: the step accepts no move"),
        ("position DDDDDD;task win;accept D", "line 3: an accepted move is illegal: column D is full"),
        (
            "position ABABAB;task win;accept A;reply B",
            "line 3: the reply is illegal: the game is already over",
        ),
        (
            "position -;task win;accept D;lesson a b;step c d;position -;task win;accept D",
            "line 7: there is already a lesson “a”",
        ),
    ] {
        assert_eq!(fault(&format!("version 1\nlesson a b\nstep c d\n{}", lines.replace(';', "\n"))), message);
    }
}
