//! Tells the second half of a double press from a new one. No browser is involved.

const CLICK_MS: f64 = 450.0;
const CLICK_PIXELS: f64 = 12.0;
const KEY_MS: f64 = 250.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Press {
    Click((f64, f64)),
    /// Enter or Space.
    Key,
}

#[derive(Default)]
pub struct Guard(Option<(Press, f64)>);

impl Guard {
    /// Whether `press`, at the time `now`, is a new one.
    pub fn admits(&mut self, press: Press, now: f64) -> bool {
        let is_echo = self.0.is_some_and(|(last, then)| match (last, press) {
            (Press::Click(a), Press::Click(b)) => {
                now - then < CLICK_MS && (a.0 - b.0).abs().max((a.1 - b.1).abs()) < CLICK_PIXELS
            }
            (Press::Key, Press::Key) => now - then < KEY_MS,
            _ => false,
        });
        if !is_echo {
            self.0 = Some((press, now));
        }
        !is_echo
    }
}

#[cfg(test)]
mod tests {
    use super::Press::{Click, Key};
    use super::*;

    fn admitted(presses: &[(Press, f64)]) -> Vec<bool> {
        let mut guard = Guard::default();
        presses.iter().map(|&(press, now)| guard.admits(press, now)).collect()
    }

    #[test]
    fn only_a_quick_click_in_the_same_place_is_an_echo() {
        let (here, near, far) = (Click((100.0, 100.0)), Click((104.0, 97.0)), Click((160.0, 100.0)));
        assert_eq!(
            admitted(&[(here, 0.0), (near, 200.0), (here, 460.0), (far, 470.0)]),
            [true, false, true, true]
        );
    }

    #[test]
    fn hammering_a_key_does_not_prolong_the_guard() {
        assert_eq!(admitted(&[(Key, 0.0), (Key, 140.0), (Key, 280.0)]), [true, false, true]);
    }
}
