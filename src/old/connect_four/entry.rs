//! The first screen: each player's name and birthday, one player at a time.

use parlour_core::Date;
use parlour_core::connect_four::Colour;
use parlour_records::Mode;

use super::Message;
use super::seats::token;
use crate::old::platform::clock;
use crate::old::platform::dom::{El, el};
use crate::old::platform::events::Wires;
use crate::old::platform::mailbox::Post;
use crate::old::shell::unfinished::Reminder;
use crate::old::shell::widgets::{actions, button, focused, primary, scroller, text_box};
use crate::old::shell::{Shell, daily, names};

const EXAMPLE: &str = "Such as 3/14/1990 or March 14, 1990";

#[derive(Clone)]
pub enum EntryMessage {
    Typed,
    Submit,
    Back,
}

struct Player {
    name: String,
    birthday: js_sys::Date,
    day: Date,
    typed_birthday: String,
}

impl Player {
    /// The day breaks a tie: where a zone skipped one, its `Date` is that of the day after.
    fn is_older_than(&self, other: &Self) -> bool {
        (self.birthday.get_time(), self.day) < (other.birthday.get_time(), other.day)
    }
}

pub struct Entry {
    player_one: Option<Player>,
    heading: El,
    name: El,
    birthday: El,
    echo: El,
    problem: El,
    submit: El,
    back: El,
    post: Post<Message>,
    _reminder: Reminder,
    _wires: Wires<Message>,
}

impl Entry {
    pub fn new(shell: &mut Shell, post: &Post<Message>) -> Self {
        let mut wires = Wires::new(post);
        let ((name_field, name), (birthday_field, birthday)) = (text_box("Name"), text_box("Birthday"));
        let (heading, echo) = (el("h2").attr("id", "player"), el("p.echo").attr("id", "echo"));
        let (problem, submit) = (el("div").attr("id", "problem"), primary("").attr("type", "submit"));
        let back = wires.press(button("Back"), Message::Entry(EntryMessage::Back));
        focused(name.clone()).attr("dir", "auto").attr("aria-describedby", "player problem");
        birthday.attr("aria-describedby", "echo problem");
        let form = el("form.stack").attr("aria-labelledby", "player").with(&[
            heading.clone(),
            name_field,
            el("div").with(&[birthday_field, echo.clone()]),
            problem.clone(),
            actions(&[submit.clone(), back.clone()]),
        ]);
        wires.on(&form.0, "submit", Message::Entry(EntryMessage::Submit));
        wires.on(&form.0, "input", Message::Entry(EntryMessage::Typed));
        let alone = [
            wires.press(button("Play the computer"), Message::ShowSolo),
            daily::todays_link("Today’s puzzle"),
        ];
        let reminder = Reminder::new(shell);
        let card = el("div.card.entry").with(&[
            el("div.cover-art").add(&el("h1").text("Connect Four")),
            form,
            el("div.alone").with(&[
                el("p.quiet").text("On your own?"),
                actions(&alone),
                reminder.element.clone(),
            ]),
        ]);
        shell.show(&scroller("div.screen", "Connect Four").add(&card));
        let post = post.clone();
        let entry = Self {
            player_one: None,
            heading,
            name,
            birthday,
            echo,
            problem,
            submit,
            back,
            post,
            _reminder: reminder,
            _wires: wires,
        };
        entry.ask("", "");
        entry
    }

    pub fn update(&mut self, shell: &Shell, message: EntryMessage) {
        match message {
            EntryMessage::Typed => self.echo_birthday(),
            EntryMessage::Submit => self.submit(shell),
            EntryMessage::Back => {
                if let Some(player) = self.player_one.take() {
                    self.ask(&player.name, &player.typed_birthday);
                }
            }
        }
    }

    fn ask(&self, name: &str, birthday: &str) {
        let (colour, title, verb) = match self.player_one {
            None => (Colour::Red, "Player one", "Next"),
            Some(_) => (Colour::Black, "Player two", "Start"),
        };
        self.heading
            .clear()
            .add(&token(colour))
            .words(title)
            .add(&el("span.quiet").text(&format!(" plays {colour}")));
        self.submit.text(verb);
        self.name.input().set_value(name);
        self.birthday.input().set_value(birthday);
        self.name.focus(true);
        self.back.show(self.player_one.is_some());
        self.echo_birthday();
    }

    fn read_birthday(&self) -> Result<Date, String> {
        let today =
            clock::today().ok_or("This device’s date is not set, so a birthday cannot be checked.")?;
        Date::from_birthday(&self.birthday.input().value(), today).map_err(|fault| fault.to_string())
    }

    fn echo_birthday(&self) {
        let is_blank = self.birthday.input().value().is_empty();
        let date = if is_blank { None } else { self.read_birthday().ok() };
        self.echo
            .class("understood", date.is_some())
            .text(&date.map_or(EXAMPLE.to_owned(), clock::date_in_words));
        self.problem.clear();
        self.name.state("aria-invalid", false);
        self.birthday.state("aria-invalid", false);
    }

    fn read_player(&self) -> Result<Player, (&El, String)> {
        let typed_name = self.name.input().value();
        let name = names::read(&typed_name).map_err(|fault| (&self.name, fault))?.to_owned();
        let day = self.read_birthday().map_err(|fault| (&self.birthday, fault))?;
        Ok(Player {
            name,
            birthday: clock::local_date(day),
            day,
            typed_birthday: self.birthday.input().value(),
        })
    }

    fn submit(&mut self, shell: &Shell) {
        match (self.read_player(), &self.player_one) {
            (Err((field, fault)), _) => {
                self.problem.clear().add(&el("p.callout.problem").attr("role", "alert").text(&fault));
                field.state("aria-invalid", true).focus(true);
            }
            (Ok(one), None) => {
                self.player_one = Some(one);
                self.ask("", "");
                shell.announce("Now player two, who plays black.");
            }
            (Ok(two), Some(one)) => {
                let first = if two.is_older_than(one) { Colour::Black } else { Colour::Red };
                self.post
                    .send(Message::Start(Mode::TwoPlayer { red: one.name.clone(), black: two.name }, first));
            }
        }
    }
}
