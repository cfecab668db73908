//! Which language the page is in: the player's choice, or else the browser's favourite.

use crate::notices::NoticeKind;
use crate::text::{Catalogue, Languages};
use crate::{Context, Effect, Text, text};

const ENGLISH: &str = "en";

pub struct LanguageChoice {
    /// The code that the player chose in Settings, if this build has that language.
    pub chosen: Option<String>,
    /// The code of the language that the page is in.
    pub shown: String,
    /// It differs from `shown` while its catalogue loads, and if that has failed.
    wanted: String,
}

impl LanguageChoice {
    pub(super) fn new(cx: &mut Context) -> Self {
        let mut choice = Self { chosen: None, shown: ENGLISH.to_owned(), wanted: ENGLISH.to_owned() };
        Catalogue::take_into_use(None);
        choice.refresh(cx);
        choice
    }

    /// `None` leaves it to the browser again.
    pub(super) fn choose(&mut self, cx: &mut Context, code: Option<String>) {
        cx.change_settings(|settings| settings.language = code);
        self.refresh(cx);
    }

    /// Follows the stored choice, which another tab or a backup may have changed.
    pub(crate) fn refresh(&mut self, cx: &mut Context) {
        let languages = &cx.device.languages;
        let chosen = cx.settings().language.as_ref().and_then(|code| languages.find(code));
        self.chosen = chosen.map(|language| language.code.clone());
        let wanted = self.chosen.as_deref().or(languages.favourite.as_deref()).unwrap_or(ENGLISH);
        if wanted == self.wanted {
            return;
        }
        self.wanted = wanted.to_owned();
        cx.notices.hide(NoticeKind::Language);
        match self.wanted_catalogue(cx) {
            None if self.wanted != ENGLISH => cx.effect(Effect::LoadCatalogue(self.wanted.clone())),
            catalogue => self.show(catalogue),
        }
    }

    /// The script of the language `code` has run, or could not.
    pub(crate) fn finish_loading(&mut self, cx: &mut Context, code: &str) {
        if code != self.wanted {
            return;
        }
        let catalogue = self.wanted_catalogue(cx);
        if catalogue.is_none() {
            let name = cx.device.languages.find(code).map_or(code, |language| &language.name);
            let notice = text::language_unavailable(Text::name(name));
            cx.notices.show(NoticeKind::Language, notice);
        }
        self.show(catalogue);
    }

    fn wanted_catalogue(&self, cx: &Context) -> Option<Catalogue> {
        let Languages { catalogue, plural_rule, .. } = cx.device.languages;
        Catalogue::read(&self.wanted, &catalogue(&self.wanted)?, plural_rule)
    }

    fn show(&mut self, catalogue: Option<Catalogue>) {
        self.shown = if catalogue.is_some() { self.wanted.clone() } else { ENGLISH.to_owned() };
        Catalogue::take_into_use(catalogue);
    }
}
