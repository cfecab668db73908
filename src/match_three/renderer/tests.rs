use parlour_app::Pace;
use parlour_app::input::{Rectangle, Spot};
use parlour_app::match_three::{
    Animation, Blast, BlastKind, Board, Force, Piece, RemovedPiece, Square, Swap,
};
use parlour_core::match_three::{Colour, Line};

use super::add;
use super::mark::Mark;
use super::scene::Scene;

const GEM: Piece = Piece::Gem(Colour::Red);
const MIDDLE: Spot = Spot { row: 4, column: 4 };
const KINDS: [BlastKind; 12] = [
    BlastKind::Star(Line::Row),
    BlastKind::Star(Line::Column),
    BlastKind::Blaster(Line::Row),
    BlastKind::Blaster(Line::Column),
    BlastKind::Bomb,
    BlastKind::Prism(Colour::Red),
    BlastKind::Cross,
    BlastKind::WideCross,
    BlastKind::BigBomb,
    BlastKind::PrismBlasters(Colour::Red),
    BlastKind::PrismBombs(Colour::Red),
    BlastKind::WholeBoard,
];

fn board() -> Board {
    Board::new(Rectangle { rows: 9, columns: 9 }, |_| Some(Square::of(GEM)))
}

fn scene_of(pace: Pace, animation: Animation) -> Scene {
    let mut scene = Scene::new(&board());
    scene.begin(0.0, pace);
    add(&mut scene, animation);
    scene
}

fn blast(kind: BlastKind) -> Animation {
    Animation::Blast(Blast { spot: MIDDLE, kind, reached: vec![Spot::default()], delay_ms: 0 })
}

fn animations() -> Vec<Animation> {
    let swap = Swap { from: MIDDLE, to: Spot { row: 4, column: 5 } };
    let removal = RemovedPiece { spot: MIDDLE, piece: GEM, force: Force::Shatter, delay_ms: 0, into: None };
    let others = [
        Animation::Deal,
        Animation::Swap(swap),
        Animation::Refuse(swap),
        Animation::Stir(swap),
        Animation::Clear(vec![removal]),
        Animation::Appear(vec![MIDDLE]),
        Animation::KeyLeaves(MIDDLE),
    ];
    KINDS.into_iter().map(blast).chain(others).collect()
}

#[test]
fn every_special_and_pair_looks_different() {
    let looks = KINDS.map(|kind| format!("{:?}", scene_of(Pace::FULL, blast(kind)).frame(200.0).marks));
    for (index, look) in looks.iter().enumerate() {
        assert!(!looks[..index].contains(look), "{:?}", KINDS[index]);
    }
}

#[test]
fn every_animation_ends_on_the_true_board_and_asks_for_no_more_frames() {
    for animation in animations() {
        let mut scene = scene_of(Pace::FULL, animation.clone());
        assert!(!scene.frame(140.0).marks.is_empty(), "{animation:?}");
        let last = scene.frame(1500.0);
        assert!(last.marks.is_empty() && last.still == board() && !scene.is_moving(), "{animation:?}");
    }
}

#[test]
fn with_reduced_motion_things_show_but_do_not_move() {
    for animation in animations() {
        let mut scene = scene_of(Pace::REDUCED, animation.clone());
        let [early, late] =
            [30.0, 120.0].map(|ms| Vec::from_iter(scene.frame(ms).marks.iter().map(Mark::corners)));
        assert!(!early.is_empty() && early == late, "{animation:?}");
    }
}

#[test]
fn no_second_has_more_than_three_flashes() {
    let mut scene = Scene::new(&board());
    let flashes: Vec<u32> = (0..3000).step_by(60).filter(|&delay_ms| scene.claim_flash(delay_ms)).collect();
    assert!(flashes.len() > 3 && flashes.windows(4).all(|four| four[3] - four[0] > 1000), "{flashes:?}");
}
