//! Links to send, and a box for those that friends have sent.

use parlour_records::GameId;

use crate::link::Link;
use crate::paste::{self, InView};
use crate::{Context, Page, ShareLink, Text, text};

#[derive(Clone, Debug)]
pub enum ShareMessage {
    /// Picks one of the links on offer.
    Choose(usize),
    Typed(String),
    Open,
}

pub struct ShareDialog {
    /// There are none on the home page.
    pub links: Vec<ShareLink>,
    pub chosen: usize,
    pub pasted: String,
    /// Why what was pasted cannot be opened.
    pub fault: Option<Text>,
    page_address: String,
    game: Option<GameId>,
}

impl ShareDialog {
    pub(super) fn new<P: Page>(cx: &Context, page: &mut P) -> Self {
        let day = page.session().and_then(|session| session.day()).map(|date| ShareLink {
            label: text::share_day(text::short_date(date)),
            fragment: page.day_link(date).to_fragment(),
        });
        let links = day.into_iter().chain(page.links()).collect();
        let page_address = cx.device.page_address.clone();
        Self { links, chosen: 0, pasted: String::new(), fault: None, page_address, game: P::GAME }
    }

    pub fn link(&self) -> Option<String> {
        Some(format!("{}#{}", self.page_address, self.links.get(self.chosen)?.fragment))
    }

    /// The link without its folder, for a friend whose copy is somewhere else.
    pub fn code(&self) -> Option<String> {
        Some(format!("{}#{}", self.game?.slug(), self.links.get(self.chosen)?.fragment))
    }

    /// Returns the link that was pasted, once its game has taken it.
    pub(super) fn update(&mut self, message: ShareMessage, page: &impl Page) -> Option<(GameId, Link)> {
        match message {
            ShareMessage::Choose(index) => self.chosen = index,
            ShareMessage::Typed(text) => (self.pasted, self.fault) = (text, None),
            ShareMessage::Open => {
                let in_view = self.game.map(|game| InView { game, start: page.start_in_view() });
                match paste::read(&self.pasted, in_view.as_ref()) {
                    Ok(link) => return Some(link),
                    Err(fault) => self.fault = Some(fault),
                }
            }
        }
        None
    }
}
