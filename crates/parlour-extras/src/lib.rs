//! Marks a page's *extras*: the code that it loads on first use, such as a review or the import of a backup.
//!
//! `cargo xtask bundle` cuts a page's module in two. Every function that can be reached only through [`run`] goes
//! into the second half, so someone who only plays never loads it. Before a page handles a message, it asks
//! `App::needs_extras`, and waits for that half if the answer is yes.

use std::cell::Cell;

/// The number by which the bundler finds each copy of [`run`] in a module. Any rare one would do.
pub const MARK: i64 = 0x5041_524C_4F55_5221;

thread_local! {
    static ARE_MISSING: Cell<bool> = const { Cell::new(false) };
}

/// Runs `code`, which is among the extras. A page that has not loaded them would crash here.
#[inline(never)]
pub fn run<R>(code: impl FnOnce() -> R) -> R {
    debug_assert!(!ARE_MISSING.get(), "this needs the extras, but `App::needs_extras` did not say so");
    std::hint::black_box(MARK);
    code()
}

/// Runs `code` as a page would that has not loaded its extras, so that a native test finds any such crash.
pub fn without<R>(code: impl FnOnce() -> R) -> R {
    ARE_MISSING.set(true);
    let result = code();
    ARE_MISSING.set(false);
    result
}

#[cfg(test)]
mod tests {
    #[test]
    #[cfg(debug_assertions)]
    #[should_panic(expected = "this needs the extras")]
    fn running_extras_that_are_missing_fails_a_test() {
        super::without(|| super::run(|| ()));
    }
}
