//! How messages are filled in.

use parlour_app::Text;
use parlour_app::text::{self, Part};

#[test]
fn a_number_chooses_its_exact_variant_or_else_its_plural_form() {
    assert_eq!(
        [1u32, 2, 1000].map(|days| text::streak(days).to_string()),
        ["Streak: 1 day", "Streak: 2 days", "Streak: 1,000 days"]
    );
    assert_eq!(
        [1u32, 11, 12].map(|number| text::month(number).to_string()),
        ["January", "November", "December"]
    );
}

#[test]
fn text_goes_on_after_a_choice() {
    assert_eq!(text::DayLevelWon { swaps: 1u32, par: 9u32 }.text().to_string(), "1 swap, par 9");
}

#[test]
fn a_name_stays_apart_and_is_never_read_as_a_pattern() {
    let name = "\u{1}0 <b>";
    let parts = [Part::Words("Saved as ".into()), Part::Name(name.into()), Part::Words(".".into())];
    assert_eq!(text::name_saved(Text::name(name)).parts(), parts);
}

#[test]
fn numbers_times_dates_and_lists_read_as_english() {
    assert_eq!(
        [0u32, 999, 12_050, 1_000_001].map(|number| Text::of(number).to_string()),
        ["0", "999", "12,050", "1,000,001"]
    );
    assert_eq!(
        [0, 83_999, 3_599_999, 3_723_000].map(|ms| text::duration(ms).to_string()),
        ["0:00", "1:23", "59:59", "1:02:03"]
    );
    let date = "2019-01-01".parse().unwrap();
    assert_eq!(
        [text::short_date(date), text::full_date(date)].map(|date| date.to_string()),
        ["Jan 1, 2019", "Tuesday, January 1, 2019"]
    );
    let items = ["a", "b", "c"].map(Text::of);
    assert_eq!(
        [1, 2, 3].map(|length| text::any_of(items[..length].to_vec()).to_string()),
        ["a", "a or b", "a, b or c"]
    );
}
