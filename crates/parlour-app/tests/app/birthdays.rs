//! Birthdays in the words of the languages that are shipped.

use std::path::Path;

use parlour_app::home::Home;
use parlour_app::text;
use text_compiler::Folder;

use crate::languages::browser_in;

fn shipped_catalogue(code: &str) -> Option<String> {
    let folder = Folder(Path::new(env!("CARGO_MANIFEST_DIR")).join("text"));
    let translation = folder.translation(code, &folder.english().unwrap());
    Some(text_compiler::catalogue(&translation.unwrap().messages))
}

/// Each case is what is typed, and the month and day in 1990 that it gives, if any.
fn check(code: &str, cases: &[(&str, Option<&str>)]) {
    let mut browser = browser_in(&[code]);
    browser.languages.catalogue = shipped_catalogue;
    browser.open::<Home>("");
    for (typed, expected) in cases {
        let date = text::read_birthday(typed, browser.today()).date.ok().map(|date| date.to_string());
        assert_eq!(date, expected.map(|day| format!("1990-{day}")), "{typed}");
    }
}

#[test]
fn french_days_may_be_words() {
    let cases = [
        ("premier mai 1990", Some("05-01")),
        ("Mardi, le Premier mai 1990", Some("05-01")),
        ("le vingt et un mai 1990", Some("05-21")),
        ("trente-et-un août 1990", Some("08-31")),
        ("deuxième mai 1990", Some("05-02")),
        ("2ème mai 1990", Some("05-02")),
        ("May twenty-first, 1990", Some("05-21")),
        ("trente-deux mai 1990", None),
        ("trente février 1990", None),
    ];
    check("fr", &cases);
}

#[test]
fn french_sept_is_seven_before_a_month_and_otherwise_september() {
    let cases = [
        ("sept mai 1990", Some("05-07")),
        ("4 sept 1990", Some("09-04")),
        ("mar. 4 sept. 1990", Some("09-04")),
        ("sept sept. 1990", Some("09-07")),
        ("dix sept 1990", Some("09-10")),
        ("dix-sept septembre 1990", Some("09-17")),
        ("sept 1990", None),
    ];
    check("fr", &cases);
}

#[test]
fn spanish_days_may_be_words() {
    let cases = [
        ("primero de mayo de 1990", Some("05-01")),
        ("mayo primero de 1990", Some("05-01")),
        ("1ero de mayo de 1990", Some("05-01")),
        ("el día dieciseis de mayo de 1990", Some("05-16")),
        ("vigésimo tercero de mayo de 1990", Some("05-23")),
        ("treinta y uno de mayo de 1990", Some("05-31")),
        ("treinta y dos de mayo de 1990", None),
    ];
    check("es", &cases);
}

#[test]
fn german_days_may_be_words() {
    let cases = [
        ("am vierten Juli 1990", Some("07-04")),
        ("Mittwoch, der vierte Juli 1990", Some("07-04")),
        ("am 4ten Juli 1990", Some("07-04")),
        ("Zwölfter März 1990", Some("03-12")),
        ("fuenfundzwanzigster Mai 1990", Some("05-25")),
        ("am einunddreißigsten Mai 1990", Some("05-31")),
        ("DREISSIGSTER MAI 1990", Some("05-30")),
        ("Montag, der vierte Juli 1990", None),
    ];
    check("de", &cases);
}
