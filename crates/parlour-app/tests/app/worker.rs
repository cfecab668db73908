//! A page's real solver, run on the test's own thread.

use std::sync::Mutex;

use parlour_app::analysis::{Server, Solver};

/// The text of `assets/NAME.js`, as a page would be handed it.
pub fn asset(name: &str) -> Option<String> {
    let script =
        std::fs::read_to_string(format!("{}/../../assets/{name}.js", env!("CARGO_MANIFEST_DIR"))).ok()?;
    let literal = script.split_once("] = ")?.1.trim_end().trim_end_matches(';');
    literal
        .strip_prefix('`')
        .and_then(|text| text.strip_suffix('`'))
        .map(str::to_owned)
        .or_else(|| serde_json::from_str(literal).ok())
}

/// Works on a request to its end, and returns all that the worker would say. The tests of one page share
/// their `server`, since decoding a table takes longer than most of them.
pub fn answer<S: Solver>(server: &Mutex<Option<Server<S>>>, request: &str) -> Vec<String> {
    let mut server = server.lock().unwrap_or_else(|poisoned| poisoned.into_inner());
    let server = server.get_or_insert_with(|| {
        let mut server = Server::default();
        assert_eq!(S::TABLE.and_then(|name| server.load_table(&asset(name).unwrap())), None);
        server
    });
    server.read_request(request);
    let mut reports = Vec::new();
    loop {
        let slice = server.work(0);
        reports.extend(slice.report);
        if !slice.has_more {
            return reports;
        }
    }
}
