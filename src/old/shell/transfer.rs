//! The part of the settings that exports, imports and clears.

use parlour_records::LARGEST_BACKUP;

use super::Shell;
use super::app::Chore;
use super::dialog::Dialog;
use super::widgets::{actions, button};
use crate::old::platform::clock;
use crate::old::platform::dom::{El, el};
use crate::old::platform::events::{Listener, Wires};
use crate::old::platform::files::{self, Download};
use crate::old::platform::mailbox::Post;

#[derive(Clone)]
pub(super) enum TransferMessage {
    Export,
    FileChosen,
    FileRead(Option<Vec<u8>>),
    AskToClear,
    Clear(bool),
}

pub(super) struct Transfer {
    section: El,
    file: El,
    outcome: El,
    download: Option<Download>,
    reading: Option<Listener>,
    question: Option<Dialog>,
    post: Post<TransferMessage>,
    _wires: Wires<TransferMessage>,
}

impl Transfer {
    pub fn new(post: &Post<TransferMessage>) -> Self {
        let mut wires = Wires::new(post);
        let file = el("input").attr("type", "file").attr("accept", ".json,application/json,text/plain");
        wires.on(&file.0, "change", TransferMessage::FileChosen);
        let outcome = el("div.outcome");
        let section = el("div.stack").with(&[
            el("h3").text("Your data"),
            el("p.quiet")
                .text("A backup holds scores, games and settings. Importing one adds to what is here."),
            actions(&[
                wires.press(button("Export backup"), TransferMessage::Export),
                el("label.button.file").text("Import backup").add(&file),
                wires.press(button("Clear scores"), TransferMessage::AskToClear),
            ]),
            outcome.clone(),
        ]);
        let post = post.clone();
        Self { section, file, outcome, download: None, reading: None, question: None, post, _wires: wires }
    }

    pub fn element(&self) -> &El {
        &self.section
    }

    pub fn update(&mut self, shell: &mut Shell, message: TransferMessage) {
        match message {
            TransferMessage::Export => self.export(shell),
            TransferMessage::FileChosen => self.read_file(),
            TransferMessage::FileRead(None) => self.refuse("it could not be read"),
            TransferMessage::FileRead(Some(bytes)) => match shell.store.import(&bytes) {
                Ok(imported) if imported.changed => {
                    shell.post.send(Chore::Imported);
                    self.say("status", "Backup imported.");
                }
                Ok(_) => self.say("status", "Backup imported. Everything in it was already here."),
                Err(fault) => self.refuse(&format!("{fault:?}")),
            },
            TransferMessage::AskToClear => {
                let words = [
                    "Clear all scores?",
                    "This empties the top 10 of every game. It cannot be undone.",
                    "Clear",
                ];
                let (yes, no) = (TransferMessage::Clear(true), TransferMessage::Clear(false));
                self.question = Some(Dialog::confirm(&self.post, words, yes, no));
            }
            TransferMessage::Clear(agreed) => {
                self.question = None;
                if agreed {
                    shell.store.clear_scores();
                    self.say("status", "Scores cleared.");
                }
            }
        }
    }

    fn export(&mut self, shell: &mut Shell) {
        shell.keep_time();
        let day = clock::today().map(|today| format!("-{today}")).unwrap_or_default();
        let name = format!("parlour-backup{day}.json");
        self.download = Download::start(&name, &shell.store.export());
        match self.download {
            Some(_) => self.say("status", &format!("Exported as {name}.")),
            None => self.say("alert", "This browser would not make the file."),
        }
    }

    fn read_file(&mut self) {
        let Some(file) = self.file.input().files().and_then(|files| files.get(0)) else { return };
        // So that choosing the same file again is a change too.
        self.file.input().set_value("");
        if file.size() > LARGEST_BACKUP as f64 {
            return self.refuse("it is larger than the limit of 2 MB");
        }
        self.reading = files::read(&file, self.post.map(TransferMessage::FileRead));
        if self.reading.is_none() {
            self.post.send(TransferMessage::FileRead(None));
        }
    }

    fn refuse(&self, fault: &str) {
        self.say("alert", &format!("That file was not imported: {fault}. Nothing was changed."));
    }

    fn say(&self, role: &str, text: &str) {
        let line = el("p.callout").class("problem", role == "alert").attr("role", role).text(text);
        self.outcome.clear().add(&line);
        line.0.scroll_into_view_with_bool(false);
    }
}
