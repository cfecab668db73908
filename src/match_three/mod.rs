//! `match-3.html`.

use crate::platform::worker::Spawner;

pub fn start(spawner: Spawner) {
    crate::old::start("match-3", spawner.0);
}
