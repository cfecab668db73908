//! Reading the text of a level.

use parlour_core::journey::{Colour, Journey, Level, Line, Obstacle, Piece};

use super::cell;
use crate::bots::Dice;

const GOOD: &str = "# A comment.
colours: 4
goals: ice, 5 red
swaps: 9
stars: 6 3
lesson: a2-a3
board:
_  k  .  @
r- b| g* yx=
.  1  3~ m";

#[test]
fn every_word_of_a_drawing_is_read() {
    let game = Journey::deal(&GOOD.replace('\n', "\r\n").parse().unwrap(), 0);
    let board = game.board();
    assert_eq!((board.rows(), board.columns(), board.has(cell("a1"))), (3, 4, false));
    let pieces = [
        ("b1", Piece::Key),
        ("d1", Piece::Prism),
        ("a2", Piece::Blaster(Colour::Red, Line::Row)),
        ("b2", Piece::Blaster(Colour::Blue, Line::Column)),
        ("c2", Piece::Bomb(Colour::Green)),
        ("d2", Piece::Gem(Colour::Yellow)),
    ];
    for (name, piece) in pieces {
        assert_eq!(board.piece(cell(name)), Some(piece));
    }
    let hits =
        |name| Vec::from_iter(Obstacle::ALL.iter().map(|&obstacle| board.hits_left(cell(name), obstacle)));
    assert_eq!(["d2", "b3", "c3", "d3"].map(hits), [[2, 0, 1, 0], [0, 1, 0, 0], [1, 3, 0, 0], [0, 0, 0, 1]]);
    assert_eq!(Vec::from_iter(game.goals().iter().map(|goal| goal.total)), [2, 5]);
    assert_eq!(game.level().star_limits(), [9, 6, 3]);
}

#[test]
fn a_wrong_level_names_its_line_and_fault() {
    let cases = [
        ("colours: 4", "colours: 7", "line 2: “colours” is a number from 4 to 6, not “7”"),
        ("colours: 4", "colours 4", "line 2: a line before “board:” is a setting, such as “swaps: 20”"),
        ("colours: 4", "", "line 7: “colours:” must come before the board"),
        ("swaps: 9", "colours: 5", "line 4: “colours” is given twice"),
        (
            "swaps",
            "moves",
            "line 4: “moves” is none of the settings: colours, goals, swaps, stars, deals, lesson, board",
        ),
        ("6 3", "10 3", "line 5: the limit for two stars is a number from 1 to 9, not “10”"),
        ("6 3", "6 7", "line 5: the limit for three stars is a number from 1 to 6, not “7”"),
        ("6 3", "6", "line 5: “stars” is the most swaps for two stars and for three, such as “15 10”"),
        ("5 red", "5 purple", "line 3: “purple” is no colour of this level"),
        ("5 red", "0 red", "line 3: a goal's count is a number from 1 to 999, not “0”"),
        ("5 red", "ice", "line 3: “ice” repeats an earlier goal"),
        ("5 red", "keys, moss, crates, chains", "line 3: a level has at most 4 goals"),
        ("5 red", "fun", "line 3: a goal is ice, crates, chains, moss, keys or one like “20 red”, not “fun”"),
        ("yx=\n.  1  3~", "yx\n.  1  3", "line 3: the goal is ice, but the board has none"),
        ("a2-a3", "a1-a2", "line 6: “lesson” is a swap of two neighbours on the board, such as “a1-b1”"),
        ("lesson: a2-a3", "deals: 1 2", "line 6: “deals” is 8 whole numbers, the seed of each deal"),
        ("board:", "board: .", "line 7: the board starts on the line after “board:”"),
        ("g*", "é", "line 9: c2 is “é”, which is nothing that a cell can hold"),
        ("g*", "o", "line 9: c2 is “o”, which is no colour of this level"),
        ("b| g*", "r r", "line 9: a2 is already part of a match"),
        ("3~ m", "3~", "line 10: this row has 3 cells, but the first has 4"),
        ("3~ m", "3~ k", "line 10: d3 has a key that is already at the bottom"),
        ("_  k", ". . . . . . . k", "line 8: a board has at most 9 rows and 9 columns"),
        (&GOOD[GOOD.find('_').unwrap()..], "_", "line 7: the board has no cells"),
        (GOOD, "", "line 1: the level ends without “board:”"),
    ];
    for (right, wrong, message) in cases {
        assert_eq!(GOOD.replace(right, wrong).parse::<Level>().unwrap_err().to_string(), message);
    }
}

#[test]
fn a_damaged_level_is_dealt_or_refused_at_one_of_its_lines() {
    let slips = ["", "\n", " ", ":", ",", "#", "_", "~", "k", "r", "0", "99999999999", "é", "😀"];
    let mut dice = Dice(3);
    for _ in 0..2000 {
        let mut text = GOOD.to_owned();
        let start = dice.below(text.len());
        text.replace_range(start..text.len().min(start + dice.below(4)), dice.pick(&slips).unwrap());
        match text.parse::<Level>() {
            Ok(level) => assert_eq!(Journey::deal(&level, 0).swaps_left(), level.swaps()),
            Err(error) => {
                let names = |line| error.to_string().starts_with(&format!("line {line}: "));
                assert!((1..=text.lines().count()).any(names), "{error}");
            }
        }
    }
}
