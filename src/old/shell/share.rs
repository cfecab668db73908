//! Links, and the codes that stand in for them when a page is on somebody's disk.

use parlour_records::GameId;

use super::Shell;
use super::app::Chore;
use super::dialog::Dialog;
use super::widgets::{button, primary, text_box};
use crate::old::platform::dom::{El, el};
use crate::old::platform::events::Wires;
use crate::old::platform::{address, files};

#[derive(Clone)]
pub(super) enum ShareMessage {
    /// Copies what is in this text box, and calls it by this name.
    Copy(El, &'static str),
    Copied(bool),
    Open,
}

pub(super) struct ShareDialog {
    pasted: El,
    status: El,
    problem: El,
    copying: Option<(El, &'static str)>,
    _dialog: Dialog,
}

impl ShareDialog {
    pub fn open(shell: &Shell, fragment: &str) -> Self {
        let mut wires = Wires::new(&shell.post);
        let (status, problem) = (el("p.copied").attr("role", "status"), el("div"));
        let mut contents = Vec::new();
        if let Some(game) = shell.game {
            let mut row = |name, verb, text: &str| {
                let (field, input) = text_box(name);
                input.flag("readonly", true).input().set_value(text);
                let copy = Chore::Share(ShareMessage::Copy(input, name));
                (el("div.beside").with(&[field, wires.press(button(verb), copy.clone())]), copy)
            };
            let (link, copy_link) = row("Link", "Copy again", &address::with_fragment(fragment));
            let (code, _) = row("Code", "Copy code", &format!("{}#{fragment}", game.slug()));
            let advice = match address::is_on_disk() {
                true => {
                    "This link points to your own disk. Send a friend the code, to paste into their copy."
                }
                false => {
                    "A friend who has Parlour on disk can paste the code instead. Neither holds any names."
                }
            };
            contents = vec![status.clone(), link, el("p.quiet").text(advice), code];
            shell.post.send(copy_link);
        }
        let (field, pasted) = text_box("Paste a friend’s code");
        let form = el("form.beside").with(&[field, primary("Open").attr("type", "submit")]);
        wires.on(&form.0, "submit", Chore::Share(ShareMessage::Open));
        contents.extend([form, problem.clone()]);
        let dialog = Dialog::sheet("Share", &contents, wires, Chore::CloseDialog);
        Self { pasted, status, problem, copying: None, _dialog: dialog }
    }

    pub fn update(&mut self, shell: &Shell, message: ShareMessage) {
        match message {
            ShareMessage::Copy(input, name) => {
                files::copy(
                    &input.input().value(),
                    shell.post.map(|done| Chore::Share(ShareMessage::Copied(done))),
                );
                self.copying = Some((input, name));
            }
            ShareMessage::Copied(done) => match self.copying.take() {
                Some((_, name)) if done => drop(self.status.text(&format!("{name} copied."))),
                Some((input, _)) => {
                    self.status.text("This browser would not copy it. It is selected, for you to copy.");
                    input.focus(true);
                    input.input().select();
                }
                None => {}
            },
            ShareMessage::Open => match read_code(&self.pasted.input().value(), shell.game) {
                Ok((game, fragment)) if Some(game) == shell.game => {
                    address::push(fragment);
                    shell.post.send(Chore::FollowAddress);
                }
                Ok((game, fragment)) => address::go_to(&format!("{}.html#{fragment}", game.slug())),
                Err(fault) => {
                    self.problem.clear().add(&el("p.callout.problem").attr("role", "alert").text(fault));
                }
            },
        }
    }
}

/// Reads a code, a whole link, or only what follows its `#`.
fn read_code(pasted: &str, here: Option<GameId>) -> Result<(GameId, &str), &'static str> {
    let pasted = pasted.trim().trim_matches(['"', '\'', '“', '”', '<', '>', '`', '.']);
    let (page, fragment) = pasted.split_once('#').unwrap_or(("", pasted));
    if !fragment.contains('=') {
        return Err("That is not a code. One looks like hi-q#moves=d2-d4.");
    }
    let page = page.split('?').next().unwrap_or(page).trim_end_matches(".html").to_ascii_lowercase();
    let named = GameId::ALL.into_iter().find(|game| page.ends_with(game.slug()));
    let game = named.or(here.filter(|_| page.is_empty()));
    Ok((game.ok_or("That code names no game. One starts with connect-four#, match-3# or hi-q#.")?, fragment))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn codes_and_links_name_their_game() {
        let here = Some(GameId::ConnectFour);
        for pasted in ["hi-q#start=plus", " “Hi-Q#start=plus”. ", "file:///a%20b/hi-q.html?x#start=plus"]
        {
            assert_eq!(read_code(pasted, here), Ok((GameId::HiQ, "start=plus")));
        }
        for pasted in ["#moves=44", "moves=44"] {
            assert_eq!(read_code(pasted, here), Ok((GameId::ConnectFour, "moves=44")));
        }
    }

    #[test]
    fn other_text_is_refused() {
        assert!(read_code("hello", Some(GameId::HiQ)).unwrap_err().contains("not a code"));
        assert!(read_code("chess#moves=e4", Some(GameId::HiQ)).unwrap_err().contains("names no game"));
        assert!(read_code("moves=44", None).unwrap_err().contains("names no game"));
    }
}
