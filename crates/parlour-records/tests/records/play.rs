//! Random play. Ids and figures come from small ranges, so that two players' data collides and ties.

use fastrand::Rng;
use parlour_core::hi_q::Start;
use parlour_records::{Entry, GameId, List, Mark, Save, Slot, Stage, Store};

use crate::support::{TestDisk, day, troubles, underway, variant};

pub const LISTS: [List; 7] = [
    List::TwoPlayer,
    List::Computer(3),
    List::Timed,
    List::Relaxed,
    List::Pegs(Start::Standard),
    List::Attempts(Start::Standard),
    List::Days(GameId::HiQ),
];

pub fn random_entry(rng: &mut Rng, list: List) -> Entry {
    let number = rng.usize(1..list.room() * 2);
    let [a, b, c] = [(); 3].map(|()| rng.u32(1..4));
    let mark = match list {
        List::TwoPlayer | List::Computer(_) => Mark::Win { ms: a * b },
        List::Timed => Mark::Timed { score: a, level: b, ms: c },
        List::Relaxed => Mark::Relaxed { level: a, won: rng.bool(), swaps: b, score: c },
        List::Pegs(_) | List::Attempts(_) => {
            Mark::Pegs { pegs: a, centre: rng.bool(), assisted: rng.bool(), ms: b }
        }
        List::Days(_) => Mark::Day { day: day(number).days(), streak: a, merit: b, words: c.to_string() },
    };
    let name = rng.alphabetic().to_string();
    Entry { id: day(number).to_string(), name, renames: rng.u32(..3), when: rng.u64(..6), mark }
}

pub fn random_save(rng: &mut Rng, id: u32) -> Save {
    let stage = rng.choice([Stage::Fresh, Stage::Underway, Stage::Underway, Stage::Over]).unwrap();
    let save = if id.is_multiple_of(3) { variant(id, rng.u64(..50)) } else { underway(id, rng.u64(..50)) };
    Save { stage, elapsed_ms: rng.u32(..) >> rng.u32(..32), ..save }
}

pub fn random_slot(rng: &mut Rng) -> Slot {
    if rng.bool() { Slot::Own } else { Slot::Linked }
}

/// Plays up to 40 of the games that are numbered below `games`.
pub fn play(rng: &mut Rng, store: &mut Store, games: u32) {
    for _ in 0..rng.usize(..40) {
        let (list, id) = (rng.choice(LISTS).unwrap(), rng.u32(..games));
        store.merge(list, &[random_entry(rng, list)]);
        store.save(GameId::HiQ, random_slot(rng), &random_save(rng, id));
        match rng.u8(..8) {
            0 => store.vacate(GameId::HiQ, random_slot(rng)),
            1 => drop(store.change_settings(|settings| settings.level = rng.u8(1..=5))),
            _ => {}
        }
    }
}

#[test]
fn stored_data_stays_bounded_after_thousands_of_games() {
    let (disk, mut rng) = (TestDisk::default(), Rng::with_seed(1));
    let mut store = disk.open();
    let mut sizes = Vec::new();
    for number in 1..=3000 {
        let list = LISTS[number % LISTS.len()];
        let id = format!("{number:016x}");
        match list {
            List::Days(game) => store.finish_day(game, day(number / LISTS.len() + 1), 1, "Done", 1),
            _ => drop(store.submit(list, Entry { id: id.clone(), ..random_entry(&mut rng, list) })),
        }
        store.save(GameId::HiQ, random_slot(&mut rng), &underway(id, 10_000 + number as u64));
        if number % 1000 == 0 {
            sizes.push(disk.size());
        }
    }
    assert!(sizes[2] < sizes[0] + sizes[0] / 50 && sizes[2] < 20_000, "{sizes:?}");
    assert_eq!(troubles(&mut store), []);
}
