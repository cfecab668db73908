//! The opening book: the exact score of every position of up to [`DEEPEST`] tokens that offers a real choice.
//!
//! It holds no keys. Each score is a Huffman code, chosen by a [`BookClue`], and each bit of that code is the
//! parity of some bits of a shard, picked by a hash of the position: a ribbon retrieval structure (Dillinger
//! and Walzer). The generator solves for the shards' bits. Since any position reads as some score, [`covers`]
//! alone says which ones mean anything.
//!
//! The payload is [`MAGIC`] and then sections, each behind its length in two bytes, low byte first: one
//! Huffman tree for each context, then the shards.

mod clue;
#[cfg(feature = "generators")]
mod write;

#[cfg(feature = "generators")]
pub use write::write_book;

use self::clue::{BookClue, CONTEXTS};
use super::bitboard::several;
use super::position::Position;
use crate::rng::Rng;
use crate::{ReadError, table};

/// Changes with anything that changes how a book is read.
const MAGIC: &[u8] = b"C4B1";
const DEEPEST: i32 = 11;
/// A tree is a list of pairs of branches, the root last. A branch below this value is the number of an
/// earlier pair; any other is a leaf, which holds a score plus [`LEAF_ZERO`].
const FIRST_LEAF: u8 = 128;
const LEAF_ZERO: i32 = 192;
/// How many bytes of a shard one equation spans.
const SPAN: usize = 16;

#[derive(Default)]
pub(super) struct Book {
    trees: Vec<Vec<u8>>,
    shards: Vec<Vec<u8>>,
}

impl Book {
    pub fn read(script_or_text: &str) -> Result<Self, ReadError> {
        let payload = table::unwrap(script_or_text)?;
        Self::parse(&payload)
            .ok_or_else(|| ReadError::new("the table is not this version's Connect Four book"))
    }

    fn parse(payload: &[u8]) -> Option<Self> {
        let mut rest = payload.strip_prefix(MAGIC)?;
        let mut sections = Vec::new();
        while let Some((&length, body)) = rest.split_first_chunk() {
            let (section, later) = body.split_at_checked(u16::from_le_bytes(length).into())?;
            sections.push(section.to_vec());
            rest = later;
        }
        let shards = (sections.len() > CONTEXTS).then(|| sections.split_off(CONTEXTS))?;
        shards.iter().all(|shard| shard.len() >= SPAN).then_some(Self { trees: sections, shards })
    }

    pub fn score(&self, position: &Position) -> Option<i32> {
        if !covers(position) || self.shards.is_empty() {
            return None;
        }
        match BookClue::of(position, &|next| self.score(next)) {
            BookClue::Score(score) => Some(score),
            BookClue::Context(context) => self.decode(position.key(), self.trees.get(context)?.as_chunks().0),
        }
    }

    fn decode(&self, key: u64, mut tree: &[[u8; 2]]) -> Option<i32> {
        let shard = &self.shards[shard_of(key, self.shards.len())];
        for (start, picked) in equations(key, shard.len()) {
            let bits = u128::from_le_bytes(*shard[start..].first_chunk()?);
            let (pair, earlier) = tree.split_last()?;
            match pair[(bits & picked).count_ones() as usize % 2] {
                leaf @ FIRST_LEAF.. => {
                    return Some(i32::from(leaf) - LEAF_ZERO).filter(|score| score.abs() <= 18);
                }
                number => tree = earlier.get(..=number.into())?,
            }
        }
        None
    }
}

/// A win in one needs no book, and a forced move leads to a position that is in it or just beyond.
fn covers(position: &Position) -> bool {
    position.tokens <= DEEPEST && position.winning_moves() == 0 && several(position.safe_moves())
}

fn shard_of(key: u64, shards: usize) -> usize {
    Rng::new(key).below(shards)
}

/// For each bit of a position's code: the byte where its span starts, and the bits that it picks there. They
/// depend on the shard's length, so a shard without a solution gets new equations by growing.
fn equations(key: u64, shard_length: usize) -> impl Iterator<Item = (usize, u128)> {
    let mut rng = Rng::new(key ^ (shard_length as u64) << 49);
    std::iter::repeat_with(move || {
        // Starts beyond either end are moved to it, so that the outermost bytes get their share.
        let start = rng.below(shard_length - SPAN / 2).saturating_sub(SPAN / 4).min(shard_length - SPAN);
        (start, u128::from(rng.next()) << 64 | u128::from(rng.next()))
    })
}
