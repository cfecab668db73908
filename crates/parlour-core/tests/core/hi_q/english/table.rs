use base64::Engine as _;
use base64::engine::general_purpose::STANDARD;
use parlour_core::Game;
use parlour_core::hi_q::{Coach, Start};

use super::{Dice, advise, after, played, reference, sorted};

fn script() -> String {
    std::fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/../../assets/hi-q-table.js")).unwrap()
}

fn coach_with(table: &str) -> Coach {
    let mut coach = Coach::new();
    coach.load_table(table).unwrap();
    coach
}

/// The bare text of the shipped table after `change`, with a wrapping that vouches for it.
fn tampered(change: impl FnOnce(&mut Vec<u8>)) -> String {
    let mut payload = STANDARD.decode(script().split('"').nth(1).unwrap()).unwrap();
    payload.truncate(payload.len() - 4);
    change(&mut payload);
    payload.extend(crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC).checksum(&payload).to_le_bytes());
    STANDARD.encode(payload)
}

#[test]
fn the_script_is_within_its_budget() {
    assert!(script().len() <= 100_000);
}

#[test]
fn the_coach_matches_the_reference() {
    let mut coach = coach_with(&script());
    for [jumps, perfect, fewest, winning, _] in reference() {
        let game = played(jumps);
        let advice = advise(&mut coach, Start::Standard, &game);
        assert_eq!(
            (advice.perfect().unwrap(), advice.fewest()),
            (perfect == "1", fewest.parse().unwrap()),
            "{jumps}"
        );
        let mut keeping = game.moves();
        keeping.retain(|&jump| advise(&mut coach, Start::Standard, &after(game, jump)).perfect().unwrap());
        assert_eq!(sorted(keeping), sorted(winning.split_whitespace()), "{jumps}");
    }
}

#[test]
fn the_table_changes_no_advice_and_no_hint() {
    let (mut informed, mut searching) = (coach_with(&script()), Coach::new());
    while !informed.prepare().unwrap() {}
    let mut dice = Dice(20);
    for pegs in (18..=24).cycle().take(280) {
        let game = dice.play_down(Start::Standard, pegs);
        let expected = advise(&mut searching, Start::Standard, &game);
        // Above the table's last level, it takes no search at all.
        let nodes = if game.pegs().count() > 19 { 1 } else { u64::MAX };
        assert_eq!(informed.advise(&Start::Standard.into(), &game, nodes), Some(expected), "{game:?}");
    }
}

#[test]
fn the_first_jumps_need_little_decoding() {
    let mut coach = coach_with(&script());
    let advice = coach.advise(&Start::Standard.into(), &played("d2-d4 d5-d3 d7-d5"), 1000);
    assert!(advice.unwrap().perfect().unwrap());
    assert_eq!(coach.prepare(), Ok(false));
}

#[test]
fn decoding_goes_on_with_the_smallest_budget() {
    let (mut coach, game) = (coach_with(&script()), played("d2-d4 d5-d3 d7-d5"));
    let calls = (1..1000).find(|_| coach.advise(&Start::Standard.into(), &game, 0).is_some());
    assert!(calls > Some(1));
}

#[test]
fn another_start_is_not_misled_by_a_half_decoded_table() {
    let mut coach = coach_with(&script());
    advise(&mut coach, Start::Standard, &played("d2-d4"));
    let game = played("d2-d4 d5-d3");
    assert_eq!(advise(&mut coach, game, &game), advise(&mut coach, Start::Standard, &game));
}

#[test]
fn without_a_table_there_is_nothing_to_prepare() {
    assert_eq!(Coach::new().prepare(), Ok(true));
}

#[test]
fn a_damaged_or_foreign_table_is_refused() {
    let foreign = "the table is not for this version of Hi-Q";
    for (table, cause) in [
        (script()[..1000].to_owned(), "the table is damaged"),
        (tampered(|payload| payload[0] += 1), foreign),
        (tampered(|payload| payload.truncate(9)), foreign),
    ] {
        assert_eq!(Coach::new().load_table(&table).unwrap_err().to_string(), cause);
    }
}

#[test]
fn a_table_that_decodes_wrongly_is_reported_once_and_never_believed() {
    let mut coach = coach_with(&tampered(|payload| payload[60..].fill(0xFF)));
    let game = Dice(1).play_down(Start::Standard, 22);
    assert_eq!(advise(&mut coach, Start::Standard, &game), advise(&mut Coach::new(), Start::Standard, &game));
    assert!(coach.prepare().unwrap_err().to_string().contains("checksum"));
    assert_eq!(coach.prepare(), Ok(true));
}
