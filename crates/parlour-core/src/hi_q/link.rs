//! A position in a link: `board=french&empty=c1`, or `board=custom&holes=CODE&pegs=CODE&finish=b2`.
//!
//! The English board with its finish in the centre has a short form: `start=cross`, `start=d2,d3`, or no
//! field at all for the standard game.

use super::hole::{SIDE, STRIDE};
use super::rules::usual_finish;
use super::{BoardFault, ClassicBoard, HiQ, Hole, Holes, Layout, Start};
use crate::error::excerpt;
use crate::link::{Fields, Linked};
use crate::{Notation, ReadError, ReadErrorKind};

const CUSTOM: &str = "custom";
const ANYWHERE: &str = "any";
/// Two digits in this base hold one row of a code, with column `a` as the lowest bit.
const BASE: u32 = 32;

impl Linked<Self> for HiQ {
    const MOVE_SEPARATOR: Option<char> = Some(',');
    const READS_CHAINS: bool = true;

    fn read_setup(fields: &mut Fields) -> Result<Self, ReadError> {
        if !["board", "empty", "holes", "pegs", "finish"].into_iter().any(|name| fields.has(name)) {
            return fields.take("start").map_or(Ok(Start::Standard.into()), |text| read_short_form(&text));
        }
        let layout = read_layout(fields)?;
        let pegs = read_pegs(fields, layout)?;
        let finish = match fields.take("finish") {
            None => usual_finish(layout, pegs),
            Some(text) if text.eq_ignore_ascii_case(ANYWHERE) => None,
            Some(text) => Some(text.parse()?),
        };
        Ok(Self::new(layout, pegs, finish)?)
    }

    fn write_setup(start: &Self) -> Vec<(&'static str, String)> {
        if start.is_english_to_centre() {
            return write_short_form(start).map(|text| ("start", text)).into_iter().collect();
        }
        let mut fields = match start.layout.board() {
            Some(board) => vec![("board", board.to_string())],
            None => vec![("board", CUSTOM.to_owned()), ("holes", encode(start.layout.holes()))],
        };
        // Even the default empty hole is written, so that a later release is free to choose another.
        fields.push(match start.only_empty() {
            Some(empty) => ("empty", empty.to_string()),
            None => ("pegs", encode(start.pegs)),
        });
        if start.finish != usual_finish(start.layout, start.pegs) {
            fields.push(("finish", start.finish.map_or(ANYWHERE.to_owned(), |hole| hole.to_string())));
        }
        fields
    }
}

fn read_short_form(text: &str) -> Result<HiQ, ReadError> {
    if let Ok(named) = text.parse::<Start>() {
        return Ok(named.into());
    }
    let board = ClassicBoard::English.holes();
    let read_hole = |name: &str| {
        let hole = name.parse::<Hole>().ok().filter(|&hole| board.contains(hole));
        hole.ok_or_else(|| ReadError::unreadable(Notation::Hole, name))
    };
    let pegs: Result<Holes, ReadError> = text.split(',').map(read_hole).collect();
    pegs.map(HiQ::english_to_centre).map_err(|cause| ReadErrorKind::UnknownStart { cause }.into())
}

fn write_short_form(start: &HiQ) -> Option<String> {
    match start.named_start() {
        Some(Start::Standard) => None,
        Some(named) => Some(named.to_string()),
        None => Some(start.pegs.iter().map(|hole| hole.to_string()).collect::<Vec<_>>().join(",")),
    }
}

fn read_layout(fields: &mut Fields) -> Result<Layout, ReadError> {
    let name = fields.take("board").ok_or(BoardFault::MissingBoard)?;
    if name.eq_ignore_ascii_case(CUSTOM) {
        Ok(Layout::custom(decode(&fields.take("holes").unwrap_or_default())?)?)
    } else {
        Ok(name.parse::<ClassicBoard>()?.into())
    }
}

fn read_pegs(fields: &mut Fields, layout: Layout) -> Result<Holes, ReadError> {
    let empty = match (fields.take("empty"), fields.take("pegs")) {
        (Some(_), Some(_)) => return Err(BoardFault::EmptyAndPegs.into()),
        (None, Some(code)) => return Ok(decode(&code)?),
        (Some(empty), None) => empty.parse()?,
        (None, None) => layout.board().ok_or(BoardFault::NoPegs)?.default_empty(),
    };
    layout.require([empty])?;
    Ok(layout.holes().without(empty))
}

/// Two digits for each row, down to the last that has a hole.
fn encode(holes: Holes) -> String {
    let rows = (0..SIDE).map(|row| holes.0 >> (row * STRIDE)).take_while(|&rest| rest != 0);
    let rows = rows.map(|rest| (rest % (1 << SIDE)) as u32);
    rows.flat_map(|row| [row / BASE, row % BASE]).filter_map(|digit| char::from_digit(digit, BASE)).collect()
}

fn decode(code: &str) -> Result<Holes, BoardFault> {
    let digits: Option<Vec<u32>> = code.chars().map(|digit| digit.to_digit(BASE)).collect();
    let digits = digits.filter(|digits| digits.len().is_multiple_of(2));
    let digits = digits.ok_or_else(|| BoardFault::BadCode(excerpt(code)))?;
    let mut holes = 0;
    for (row, pair) in digits.chunks_exact(2).enumerate() {
        let columns = pair[0] * BASE + pair[1];
        if row >= SIDE || columns >> SIDE != 0 {
            return Err(BoardFault::TooLarge);
        }
        holes |= u128::from(columns) << (row * STRIDE);
    }
    Ok(Holes(holes))
}
