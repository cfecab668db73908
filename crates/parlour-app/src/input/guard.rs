//! Keeps a press that was meant for one screen from landing on the next.

const POINTER_MS: u64 = 450;
const POINTER_PIXELS: f64 = 16.0;
const KEY_MS: u64 = 250;
/// This many quick presses on one screen show a player who is not looking between them.
const RAPID_PRESSES: u32 = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Press {
    /// At these pixels of the window.
    Pointer(f64, f64),
    /// Enter or Space.
    Key,
}

/// Presses of one kind that followed each other quickly.
#[derive(Clone, Copy, Debug)]
struct PressRun {
    last: Press,
    last_at_ms: u64,
    length: u32,
    has_screen_changed: bool,
    /// Whether the screen changed by itself under a player who was pressing rapidly, as when time runs out.
    was_overtaken: bool,
}

#[derive(Debug, Default)]
pub struct Guard {
    run: Option<PressRun>,
}

impl Guard {
    /// Whether `press` is meant for the screen that now shows.
    pub fn admits(&mut self, press: Press, now_ms: u64) -> bool {
        let mut length = 1;
        if let Some(run) = &mut self.run {
            let (limit_ms, is_same_place) = match (run.last, press) {
                (Press::Pointer(x, y), Press::Pointer(new_x, new_y)) => {
                    (POINTER_MS, (x - new_x).abs().max((y - new_y).abs()) < POINTER_PIXELS)
                }
                (Press::Key, Press::Key) => (KEY_MS, true),
                _ => (0, false),
            };
            if now_ms.saturating_sub(run.last_at_ms) < limit_ms {
                if run.was_overtaken {
                    run.last_at_ms = now_ms;
                    return false;
                }
                if run.has_screen_changed && is_same_place {
                    return false;
                }
                if !run.has_screen_changed {
                    length += run.length;
                }
            }
        }
        self.run = Some(PressRun {
            last: press,
            last_at_ms: now_ms,
            length,
            has_screen_changed: false,
            was_overtaken: false,
        });
        true
    }

    /// Whether a key that is being held went down on the screen that now shows.
    pub fn admits_held_key(&self) -> bool {
        self.run.is_some_and(|run| run.last == Press::Key && !run.has_screen_changed)
    }

    pub fn screen_changed(&mut self, was_asked_for: bool) {
        if let Some(run) = &mut self.run {
            run.was_overtaken |= run.length >= RAPID_PRESSES && !was_asked_for;
            run.has_screen_changed = true;
        }
    }

    /// The player typed or used another key, so the next press is a new one.
    pub fn reset(&mut self) {
        self.run = None;
    }
}

#[cfg(test)]
mod tests {
    use super::Press::{Key, Pointer};
    use super::*;

    const HERE: Press = Pointer(100.0, 100.0);
    const NEAR: Press = Pointer(104.0, 97.0);
    const FAR: Press = Pointer(160.0, 100.0);

    /// Presses, with `None` for a screen that changes by itself. Returns which presses were admitted.
    fn admitted(events: &[(Option<Press>, u64)]) -> Vec<bool> {
        let mut guard = Guard::default();
        let mut answers = Vec::new();
        for &(event, now_ms) in events {
            match event {
                Some(press) => answers.push(guard.admits(press, now_ms)),
                None => guard.screen_changed(false),
            }
        }
        answers
    }

    #[test]
    fn the_second_half_of_a_double_click_does_not_land_on_a_new_screen() {
        assert_eq!(
            admitted(&[(Some(HERE), 0), (None, 60), (Some(NEAR), 120), (Some(HERE), 460)]),
            [true, false, true]
        );
        assert_eq!(admitted(&[(Some(HERE), 0), (None, 60), (Some(FAR), 120)]), [true, true]);
    }

    #[test]
    fn quick_presses_on_one_screen_all_count() {
        assert_eq!(
            admitted(&[(Some(HERE), 0), (Some(HERE), 100), (Some(Key), 150), (Some(Key), 200)]),
            [true; 4]
        );
    }

    #[test]
    fn pressing_again_does_not_prolong_the_guard_after_a_single_press() {
        assert_eq!(
            admitted(&[(Some(Key), 0), (None, 1), (Some(Key), 140), (Some(Key), 280)]),
            [true, false, true]
        );
    }

    #[test]
    fn a_screen_that_arrives_under_rapid_presses_waits_for_a_pause() {
        for [one, other] in [[Key, Key], [HERE, FAR]] {
            let before = [(Some(one), 0), (Some(other), 200), (Some(one), 400), (None, 500)];
            let after = [(Some(other), 600), (Some(one), 800), (Some(other), 1000), (Some(one), 1500)];
            assert_eq!(admitted(&[before, after].concat())[3..], [false, false, false, true]);
        }
    }

    #[test]
    fn rapid_presses_do_not_hold_up_a_screen_that_the_last_of_them_asked_for() {
        let mut guard = Guard::default();
        assert!([0, 200, 400].into_iter().all(|now_ms| guard.admits(HERE, now_ms)));
        guard.screen_changed(true);
        assert!(guard.admits(FAR, 600));
    }

    #[test]
    fn a_held_key_stops_at_a_new_screen() {
        let mut guard = Guard::default();
        guard.admits(Key, 0);
        assert!(guard.admits_held_key());
        guard.screen_changed(true);
        assert!(!guard.admits_held_key());
    }
}
