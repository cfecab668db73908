//! `hi-q.html`.

use crate::platform::worker::Spawner;

pub fn start(spawner: Spawner) {
    crate::old::start("hi-q", spawner.0);
}

pub fn work() {
    crate::old::serve();
}
