//! The command line. The comments in the grammar are its help.

use std::ffi::OsString;
use std::num::NonZeroU32;

xflags::xflags! {
    /// Builds, serves, tests and packs Parlour. docs/developing.md says more.
    ///
    /// Settings, all optional, as environment variables:
    ///   PARLOUR_CHROME, PARLOUR_CHROMEDRIVER, PARLOUR_HEADLESS_SHELL, PARLOUR_FIREFOX,
    ///   PARLOUR_WEBKIT_DRIVER, PARLOUR_XVFB_RUN, PARLOUR_NTFY, PARLOUR_ACTIONLINT
    ///                  The program to use (default: found on PATH or in its usual place)
    ///   PARLOUR_TOOLS  Where tools are installed (default: parlour in your cache folder)
    ///   PARLOUR_PORT   The port for `play` (default: the first free one from 7275)
    cmd xtask {
        /// Build, serve on loopback and open a browser.
        cmd play {}
        /// Run every check, installing what is missing.
        /// Words after `--` go to the runner of native, wasm or journeys.
        cmd test {
            /// Only these: fmt notices clippy eslint types workflows native package wasm journeys
            repeated steps: String
            /// Run the long sweeps too.
            optional --all
            /// Also check that the generated files are current, and run the journeys on them.
            optional --committed
        }
        /// Build the site into target/site.
        cmd build {}
        /// Refresh the committed generated files: the bundle, the joined style sheets, the languages,
        /// Connect Four's solver, sw.js and THIRD-PARTY-NOTICES.md.
        cmd bundle {}
        /// Refresh only THIRD-PARTY-NOTICES.md.
        cmd notices {}
        /// Check every translation, or those named, against the English.
        cmd languages {
            repeated codes: String
        }
        /// Take pictures of every screen, into target/screens.
        cmd screens {
            /// FILTER...        only the screens whose PAGE/NAME holds one of these
            /// --size desktop|phone|narrow|WxH
            /// --theme light|dark
            /// --language CODE  take them in that language, and list the text that is clipped
            /// --webkit         take the main screens, in WebKit
            /// --pictures       refresh images/previews and the icon for iOS instead
            repeated words: String
        }
        /// Make target/dist/parlour.zip, and the same as a folder.
        cmd dist {
            /// Where the folder will be hosted, such as https://example.org/parlour/. Chats need it to show a link's picture.
            optional --address url: String
        }
        /// Print a version's part of CHANGELOG.md. The tag, such as v1.2.0, must name the version in Cargo.toml.
        cmd release-notes {
            required tag: String
        }
        /// Generate a solver's table, or the proofs of Match-3's levels.
        cmd tables {
            /// connect-four|hi-q|hi-q-solutions|match-3 [ARGS]
            repeated words: String
        }
        /// Run one benchmark, or all of them.
        cmd bench {
            /// connect-four [FOLDER] | connect-four-teacher [PART [COUNT]] | hi-q | match-3 |
            /// browser [PART...] [--runs COUNT]
            repeated words: String
        }
        /// Send each page random input.
        cmd monkey {
            /// Default: 5000.
            optional steps: NonZeroU32
            /// Default: a new one, which is printed.
            optional seed: u32
        }
    }
}

/// The command, and the words that `test` hands to its runner.
pub fn parse(mut words: Vec<OsString>) -> xflags::Result<(XtaskCmd, Vec<OsString>)> {
    let mut runner_args = Vec::new();
    match words.iter().map(|word| word.to_str().unwrap_or_default()).collect::<Vec<_>>()[..] {
        [] | ["help"] => words = vec!["--help".into()],
        [_, "--help" | "-h"] => {}
        // Their options are another program's, which xflags would refuse.
        ["screens" | "tables" | "bench", _, ..] => words.insert(1, "--".into()),
        ["test", ..] => {
            if let Some(dashes) = words.iter().position(|word| word == "--") {
                runner_args = words.drain(dashes..).skip(1).collect();
            }
        }
        _ => {}
    }
    Ok((Xtask::from_vec(words)?.subcommand, runner_args))
}

#[cfg(test)]
mod tests {
    use std::ffi::OsString;

    use super::XtaskCmd;

    fn parse(line: &str) -> xflags::Result<(XtaskCmd, Vec<OsString>)> {
        super::parse(line.split_whitespace().map(OsString::from).collect())
    }

    #[test]
    fn words_after_two_dashes_belong_to_the_runner() {
        let Ok((XtaskCmd::Test(test), runner_args)) = parse("test journeys --all -- --grep fmt") else {
            panic!()
        };
        assert_eq!((test.steps, test.all, test.committed), (vec!["journeys".into()], true, false));
        assert_eq!(runner_args, ["--grep", "fmt"]);
    }

    #[test]
    fn another_programs_options_pass_through() {
        let Ok((XtaskCmd::Tables(tables), _)) = parse("tables connect-four --prove 600") else { panic!() };
        assert_eq!(tables.words, ["connect-four", "--prove", "600"]);
    }

    #[test]
    fn help_is_given_when_asked_for_and_a_wrong_word_is_refused() {
        for line in ["", "help", "-h", "screens --help"] {
            assert!(parse(line).unwrap_err().is_help(), "{line}");
        }
        for line in ["tset", "test --comitted", "play now", "monkey 0", "monkey 1 2 3"] {
            assert!(!parse(line).unwrap_err().is_help(), "{line}");
        }
    }
}
