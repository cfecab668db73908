//! The `pegs_analyse` example, run as the program that it is.

use crate::command_line::{assert_answers, run};

const PEGS: &[&str] = &["pegs_analyse"];

#[test]
fn each_line_gets_four_columns() {
    let rows: String = include_str!("positions.tsv").split_inclusive('\n').step_by(40).collect();
    let questions: String =
        rows.lines().map(|row| format!("{}\n", row.rsplit_once('\t').unwrap().0)).collect();
    assert_answers(PEGS, &questions, &rows);
}

#[test]
fn each_bad_line_is_named_and_the_others_are_answered() {
    let input = b"french d4\ntriangle\ta1\t\t\xFF\nfrench\ta1\t\ntriangle\ta1\ta3-a1 a3-a1\n\xFF\ta1\n";
    let complaints = "line 1: it should have a board, the empty hole and the jumps, with tabs between them\n\
        line 3: this board has no hole a1\n\
        line 4: jump 2 (a3-a1) is wrong: a3 has no peg\n\
        line 5: it is not UTF-8 text\n";
    assert_eq!(run(PEGS, input), ("triangle\ta1\t\t1\n".to_owned(), complaints.to_owned(), 1));
}
