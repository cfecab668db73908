//! `connect-four.html`.

use crate::platform::worker::Spawner;

pub fn start(spawner: Spawner) {
    crate::old::start("connect-four", spawner.0);
}

pub fn work() {
    crate::old::serve();
}
