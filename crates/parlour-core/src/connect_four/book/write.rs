//! Makes the book from the scores of the positions one token deeper.

use std::collections::{BTreeMap, HashMap};

use super::{BookClue, CONTEXTS, DEEPEST, FIRST_LEAF, LEAF_ZERO, MAGIC, SPAN, covers, equations, shard_of};
use crate::connect_four::bitboard::each;
use crate::connect_four::position::Position;
use crate::table;

/// About 400 bytes a shard. Longer ones need more slack to have a solution, shorter ones more lengths.
const POSITIONS_PER_SHARD: usize = 1000;

type Code = Vec<bool>;

/// The book's script. `known` lists positions of 12 tokens with their scores: the first player's tokens, the
/// second player's, each with bit `7 * column + row` set, and the score. One of two mirror images will do.
///
/// # Errors
/// A position that is needed is not in `known`.
pub fn write_book(known: &[(u64, u64, i32)], progress: &mut dyn FnMut(&str)) -> Result<String, String> {
    let scores = minimax(known, progress)?;
    let book = |position: &Position| scores.get(&position.key()).map(|&(_, score)| score);
    let mut coded = Vec::new();
    let mut counts = vec![BTreeMap::new(); CONTEXTS];
    for (&key, (position, score)) in &scores {
        if let BookClue::Context(context) = BookClue::of(position, &book) {
            coded.push((key, context, score));
            *counts[context].entry(*score).or_insert(0) += 1;
        }
    }
    let (trees, codes): (Vec<_>, Vec<_>) = counts.iter().map(huffman).unzip();

    let shard_count = coded.len().div_ceil(POSITIONS_PER_SHARD);
    let mut shards = vec![Vec::new(); shard_count];
    for (key, context, score) in coded {
        shards[shard_of(key, shard_count)].push((key, &codes[context][score]));
    }
    let bits: usize = shards.iter().flatten().map(|(_, code)| code.len()).sum();
    progress(&format!("packing {} scores, whose codes take {} bytes", scores.len(), bits / 8));

    let mut payload = MAGIC.to_vec();
    for section in trees.into_iter().chain(shards.iter().map(|entries| smallest_shard(entries))) {
        payload.extend(u16::try_from(section.len()).expect("a section is a few hundred bytes").to_le_bytes());
        payload.extend(section);
    }
    Ok(table::wrap("connect-four-book", &payload))
}

/// Every position that the book covers, with its score, by key.
fn minimax(
    known: &[(u64, u64, i32)],
    progress: &mut dyn FnMut(&str),
) -> Result<HashMap<u64, (Position, i32)>, String> {
    let mut layers = vec![vec![Position::default()]];
    for tokens in 1..=DEEPEST {
        let mut next = HashMap::new();
        for position in &layers[layers.len() - 1] {
            let children = each(position.playable() & !position.my_threats).map(|cell| position.after(cell));
            next.extend(children.map(|child| (child.key(), child)));
        }
        progress(&format!("{} positions of {tokens} tokens", next.len()));
        layers.push(next.into_values().collect());
    }

    let mut deeper: HashMap<u64, i32> =
        known.iter().map(|&(first, second, score)| (Position::new(first, second).key(), score)).collect();
    let mut scored = HashMap::new();
    for layer in layers.into_iter().rev() {
        let mut scores = HashMap::new();
        for position in layer.into_iter().filter(|position| position.winning_moves() == 0) {
            let mut best = position.loss_to(1);
            for cell in each(position.safe_moves()) {
                let score =
                    deeper.get(&position.after(cell).key()).ok_or("a position of 12 tokens is missing")?;
                best = best.max(-score);
            }
            scores.insert(position.key(), best);
            scored.extend(covers(&position).then_some((position.key(), (position, best))));
        }
        deeper = scores;
    }
    Ok(scored)
}

/// The tree for scores that occur this often, and the code of each.
fn huffman(counts: &BTreeMap<i32, u32>) -> (Vec<u8>, BTreeMap<i32, Code>) {
    let mut codes: BTreeMap<i32, Code> = counts.keys().map(|&score| (score, Code::new())).collect();
    let mut forest: Vec<_> =
        counts.iter().map(|(&score, &count)| (count, (score + LEAF_ZERO) as u8, vec![score])).collect();
    if forest.len() == 1 {
        // Even the only score needs a pair of branches to hang from.
        forest.push((0, FIRST_LEAF, Vec::new()));
    }
    let mut tree = Vec::new();
    while forest.len() > 1 {
        forest.sort();
        let mut joined = (0, (tree.len() / 2) as u8, Vec::new());
        for (bit, (count, branch, scores)) in [false, true].into_iter().zip(forest.drain(..2)) {
            for score in &scores {
                codes.entry(*score).or_default().insert(0, bit);
            }
            tree.push(branch);
            joined.0 += count;
            joined.2.extend(scores);
        }
        forest.push(joined);
    }
    (tree, codes)
}

fn smallest_shard(entries: &[(u64, &Code)]) -> Vec<u8> {
    let bits: usize = entries.iter().map(|(_, code)| code.len()).sum();
    (SPAN.max(bits / 8)..)
        .find_map(|length| solve(entries, length))
        .expect("a long enough shard has a solution")
}

/// Gaussian elimination over GF(2). Every row is one span wide, so it takes about linear time. With the free
/// bits left clear, the solution does not depend on the order of the entries.
fn solve(entries: &[(u64, &Code)], length: usize) -> Option<Vec<u8>> {
    let mut rows = vec![(0_u128, false); 8 * length];
    for (key, code) in entries {
        for ((start, mut picked), &(mut parity)) in equations(*key, length).zip(*code) {
            let mut pivot = 8 * start;
            while picked != 0 {
                pivot += picked.trailing_zeros() as usize;
                picked >>= picked.trailing_zeros();
                if rows[pivot].0 == 0 {
                    rows[pivot] = (picked, parity);
                }
                picked ^= rows[pivot].0;
                parity ^= rows[pivot].1;
            }
            if parity {
                return None;
            }
        }
    }
    let mut shard = vec![0; length];
    let mut later_bits = 0_u128;
    for (pivot, (picked, parity)) in rows.into_iter().enumerate().rev() {
        let bit = parity ^ ((later_bits << 1 & picked).count_ones() % 2 == 1);
        later_bits = later_bits << 1 | u128::from(bit);
        shard[pivot / 8] |= u8::from(bit) << (pivot % 8);
    }
    Some(shard)
}
