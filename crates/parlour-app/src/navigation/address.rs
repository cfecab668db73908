//! What follows `#`: a page's own route, and the stored game and the dialog that any page may add to it.

use parlour_records::{GameFilter, GameId};

use crate::Text;
use crate::link::{GAMES, Link};

/// The field that names a stored game.
pub(crate) const CONTINUE: &str = "continue";
/// The field that names an open dialog.
pub(crate) const DIALOG: &str = "dialog";
/// The field that names a screen which is not a game.
pub(crate) const SCREEN: &str = "screen";
/// The fields that narrow the list of games.
const OF_GAME: &str = "of";
const ONLY: &str = "only";

/// Where on a page the player is, or is asked to go. The default is the game itself, or else the first screen.
pub trait Route: Clone + Default {
    /// # Errors
    /// A sentence that names the fault.
    fn read(link: &Link) -> Result<Self, Text>;

    fn write(&self) -> Link;

    /// Whether coming here from `earlier`, with the same game, is only a step within one screen.
    fn is_step_from(&self, earlier: &Self) -> bool {
        std::mem::discriminant(self) == std::mem::discriminant(earlier)
    }

    /// Whether it has done its job once the player moves on, so that Back should not return to it.
    fn is_passed_through(&self) -> bool {
        false
    }

    /// Whether it means anything on a device that lacks the stored game which the address names.
    fn stands_alone(&self) -> bool {
        false
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum DialogAddress {
    /// One of the shell's or the page's, by its name.
    Named(String),
    /// "Your games".
    Games(GameFilter),
}

#[derive(Clone, Default)]
pub struct Address<R> {
    pub route: R,
    pub game_id: Option<String>,
    pub dialog: Option<DialogAddress>,
}

impl<R: Route> Address<R> {
    /// # Errors
    /// A sentence that names the fault.
    pub(crate) fn read(link: &Link) -> Result<Self, Text> {
        let mut link = link.clone();
        let game_id = link.take(CONTINUE);
        let dialog = match link.take(GAMES) {
            Some(_) => Some(DialogAddress::Games(GameFilter {
                game: link.take(OF_GAME).as_deref().and_then(GameId::from_slug),
                only_unfinished: link.take(ONLY).is_some(),
            })),
            None => link.take(DIALOG).map(DialogAddress::Named),
        };
        let route = if link.is_empty() { R::default() } else { R::read(&link)? };
        Ok(Self { route, game_id, dialog })
    }
}

impl DialogAddress {
    /// A fragment without the dialog that was added to it, which always comes last.
    pub(super) fn strip(fragment: &str) -> &str {
        let is_dialog =
            |field: &&str| *field == GAMES || field.split_once('=').is_some_and(|(name, _)| name == DIALOG);
        let length: usize =
            fragment.split('&').take_while(|field| !is_dialog(field)).map(|field| field.len() + 1).sum();
        &fragment[..length.saturating_sub(1)]
    }

    pub(crate) fn add_to(&self, link: Link) -> Link {
        match self {
            Self::Named(name) => link.with(DIALOG, name),
            Self::Games(filter) => link
                .with(GAMES, "")
                .with_some(OF_GAME, filter.game.map(GameId::slug))
                .with_some(ONLY, filter.only_unfinished.then_some("unfinished")),
        }
    }
}

/// The link to a game that is stored in this browser.
pub(crate) fn continue_link(id: &str) -> Link {
    Link::new().with(CONTINUE, id)
}

/// The home page's dialog with the results of today's games.
pub(crate) const DAY_RESULT: &str = "result";

pub(crate) fn day_result_address() -> String {
    format!("index.html#{DIALOG}={DAY_RESULT}")
}

/// The address of a link, from any of the pages.
pub(crate) fn page_address(game: GameId, link: &Link) -> String {
    format!("{}.html#{}", game.slug(), link.to_fragment())
}
