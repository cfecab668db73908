//! The two solver examples, run as the programs that they are.

use std::io::Write;
use std::process::{Command, Stdio};

const CONNECT_FOUR: &[&str] = &["connect_four_solve"];
const HI_Q: &[&str] = &["hi_q_analyse"];

/// Standard output, standard error and the exit status.
pub fn run(example: &[&str], input: &[u8]) -> (String, String, i32) {
    let mut child = Command::new(env!("CARGO"))
        .args(["run", "--quiet", "--package", "parlour-core"])
        // With this test's own features, the library need not be built again.
        .args(cfg!(feature = "generators").then_some("--all-features"))
        .arg("--example")
        .args(example)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdin.take().unwrap().write_all(input).unwrap();
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (text(output.stdout), text(output.stderr), output.status.code().unwrap())
}

/// `lines` is answered with `answers`, however it was saved.
pub fn assert_answers(example: &[&str], lines: &str, answers: &str) {
    for input in [
        lines,
        &lines.replace('\n', "\r"),
        lines.trim_end_matches('\n'),
        &format!("\u{FEFF}{}", lines.replace('\n', "\r\n")),
    ] {
        assert_eq!(run(example, input.as_bytes()), (answers.to_owned(), String::new(), 0), "{input:?}");
    }
}

#[test]
fn connect_four_scores_each_line() {
    assert_answers(CONNECT_FOUR, "4453\n\n717171 anything\n  4\n", "4453 -2\n 1\n717171 18\n4 -1\n");
    assert_answers(&["connect_four_solve", "--", "--no-book"], "717171\n", "717171 18\n");
}

#[test]
fn connect_four_explains_a_position_and_its_last_move() {
    let answer = "4455 18\tthreats: none\tbest line: CBF\treason: after 1 token, red has a double threat at B1 and F1\t\
        last move: black’s E loses in 2, where C wins in 19: after 2 tokens, red has a double threat at B1 and F1\n\
        717171 18\tthreats: red G4 (even), black A4 (even)\tbest line: G\treason: red can make four at G4\t\
        last move: black’s A loses in 1, where G loses in 17: after 1 token, red can make four at G4\n";
    let output = run(&["connect_four_solve", "--", "--explain"], b"4455\n717171\n");
    assert_eq!(output, (answer.to_owned(), String::new(), 0));
}

#[test]
fn connect_four_names_each_bad_line_and_answers_the_others() {
    let complaints = "line 1: move 3 is wrong: “8” is not a column from 1 to 7\n\
        line 3: move 7 (4) is wrong: column D is full\n\
        line 4: the game is already over\n\
        line 5: it is not UTF-8 text\n";
    assert_eq!(
        run(CONNECT_FOUR, b"448\n4453\n4444444\n7171717\n4\xFF\n717171\n"),
        ("4453 -2\n717171 18\n".to_owned(), complaints.to_owned(), 1)
    );
}

fn hi_q_rows() -> Vec<&'static str> {
    include_str!("hi_q/english/positions.tsv").split_inclusive('\n').skip(1).step_by(60).collect()
}

#[test]
fn hi_q_gives_five_columns_for_each_line() {
    let rows = hi_q_rows().concat();
    let jumps: String = rows.lines().map(|row| format!("{}\n", &row[..row.find('\t').unwrap()])).collect();
    assert_answers(HI_Q, &jumps, &rows);
    assert_eq!(run(HI_Q, rows.as_bytes()), (rows, String::new(), 0));
}

#[test]
fn hi_q_names_each_bad_line_and_answers_the_others() {
    let row = hi_q_rows()[0];
    let complaints = "line 1: jump 1 is wrong: there is no hole “a1”\n\
        line 3: jump 2 (d2-d4) is wrong: d2 has no peg\n\
        line 4: it is not UTF-8 text\n";
    let input = [b"a1-a3\n", row.as_bytes(), b"d2-d4 d2-d4\n\xFF\n", row.as_bytes()].concat();
    assert_eq!(run(HI_Q, &input), (row.repeat(2), complaints.to_owned(), 1));
}

#[test]
fn an_unknown_argument_is_refused() {
    for example in [CONNECT_FOUR[0], HI_Q[0]] {
        let (output, complaint, status) = run(&[example, "--", "--fast"], b"");
        assert!(output.is_empty() && complaint.contains(example) && status == 2, "{complaint}");
    }
}
