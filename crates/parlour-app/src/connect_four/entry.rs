//! The first screen: each player's name and birthday, one player at a time. Birthdays go no further.

use parlour_core::connect_four::Colour;
use parlour_core::{BirthdayReading, Date};
use parlour_records::{ByColour, Mode};

use super::destination::Destination;
use super::friend::awaiting_move;
use crate::{Context, Effect, Event, Text, names, text};

#[derive(Clone, Debug)]
pub enum EntryMessage {
    Typed(Field, String),
    /// Takes another reading of the typed birthday.
    ChooseBirthday(Date),
    Submit,
    Back,
    ShowTopTen(bool),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Field {
    Name,
    Birthday,
}

impl Field {
    /// The id of its text box on the page.
    pub fn id(self) -> &'static str {
        match self {
            Self::Name => "player-name",
            Self::Birthday => "player-birthday",
        }
    }
}

/// Why a form was refused.
pub struct FormFault {
    pub field: Field,
    pub cause: Text,
}

#[derive(Default)]
pub struct Entry {
    /// Whose form shows. Player one is red.
    pub colour: Colour,
    pub fault: Option<FormFault>,
    /// Whether it is this device's turn in any game with a friend.
    pub is_friend_waiting: bool,
    pub shows_top_ten: bool,
    forms: ByColour<Form>,
}

/// What one player has typed.
#[derive(Default)]
pub struct Form {
    pub name: String,
    pub birthday: String,
}

struct Entrant {
    name: String,
    birthday: Date,
}

impl Form {
    /// What the birthday means, or `None` on a device whose date is not set.
    pub fn read_birthday(&self, cx: &Context) -> Option<BirthdayReading> {
        Some(text::read_birthday(&self.birthday, cx.today()?))
    }

    fn read(&self, cx: &Context) -> Result<Entrant, FormFault> {
        let name = names::read(cx, &self.name).map_err(|cause| FormFault { field: Field::Name, cause })?;
        let birthday = match self.read_birthday(cx) {
            Some(reading) => reading.date.map_err(|error| text::birthday_error(&error)),
            None => Err(text::c4_date_not_set()),
        };
        let birthday = birthday.map_err(|cause| FormFault { field: Field::Birthday, cause })?;
        Ok(Entrant { name: name.to_owned(), birthday })
    }
}

impl Entry {
    pub fn form(&self) -> &Form {
        &self.forms[self.colour]
    }

    /// The same forms, with that of `colour` showing.
    pub(super) fn turned_to(mut self: Box<Self>, colour: Colour) -> Box<Self> {
        (self.colour, self.fault) = (colour, None);
        self
    }

    pub(super) fn screen_name(&self) -> String {
        format!("entry {} {}", self.colour, self.shows_top_ten)
    }

    pub(super) fn handle(&mut self, cx: &mut Context, event: &Event) {
        if matches!(event, Event::Refresh) {
            self.is_friend_waiting = !awaiting_move(cx).is_empty();
        }
    }

    pub(super) fn update(&mut self, cx: &mut Context, message: EntryMessage) -> Option<Destination> {
        self.fault = None;
        let form = &mut self.forms[self.colour];
        match message {
            EntryMessage::Typed(Field::Name, typed) => form.name = typed,
            EntryMessage::Typed(Field::Birthday, typed) => form.birthday = typed,
            EntryMessage::ChooseBirthday(date) => {
                form.birthday = date.to_string();
                cx.effect(Effect::Focus(Field::Birthday.id()));
            }
            EntryMessage::Submit => match self.submit(cx) {
                Ok(destination) => return destination,
                Err(fault) => {
                    cx.effect(Effect::Focus(fault.field.id()));
                    self.fault = Some(fault);
                }
            },
            EntryMessage::Back => self.show_form(cx, Colour::Red),
            EntryMessage::ShowTopTen(shows) => self.shows_top_ten = shows,
        }
        None
    }

    fn submit(&mut self, cx: &mut Context) -> Result<Option<Destination>, FormFault> {
        // A reload on the second form empties the first, since birthdays are never stored.
        let red = self.forms.red.read(cx).inspect_err(|_| self.colour = Colour::Red)?;
        if self.colour == Colour::Red {
            self.show_form(cx, Colour::Black);
            cx.say(text::c4_now_player_two());
            return Ok(None);
        }
        let black = self.forms.black.read(cx)?;
        let first = if black.birthday < red.birthday { Colour::Black } else { Colour::Red };
        Ok(Some(Destination::Game { mode: Mode::TwoPlayer { red: red.name, black: black.name }, first }))
    }

    fn show_form(&mut self, cx: &mut Context, colour: Colour) {
        self.colour = colour;
        cx.effect(Effect::Focus(Field::Name.id()));
    }
}
