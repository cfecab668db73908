use parlour_app::shell::Shell;
use parlour_app::{Context, Message, Page};

use crate::platform::mailbox::Post;
use crate::platform::node::Node;

/// Draws one page's model. A view never decides, and keeps only what its animations need.
pub trait View: Default + 'static {
    type Page: Page;

    /// Takes the page's post, for effects of its own that have an answer.
    fn connect(&mut self, _post: &Post<Message>) {}

    /// What `<main>` holds.
    fn draw(&self, page: &Self::Page, shared: Shared) -> impl IntoIterator<Item = Node>;

    /// The page's own dialog, if one is open.
    fn dialog(&self, _page: &Self::Page, _shared: Shared) -> Option<Node> {
        None
    }

    /// What stands above the list in "Your games".
    fn above_games(&self, _page: &Self::Page) -> Option<Node> {
        None
    }

    /// Whether the page has what it was opened for, and so takes input.
    fn is_ready(&self, _page: &Self::Page) -> bool {
        true
    }

    /// Does what needs the drawn elements, such as measuring them.
    fn after_draw(&mut self, _page: &Self::Page, _shared: Shared) {}

    /// Runs one of the page's own effects, such as an animation toward what has just been drawn.
    fn run(&mut self, _effect: <Self::Page as Page>::Effect, _page: &Self::Page, _shared: Shared) {}
}

/// The parts of the model that all pages share.
#[derive(Clone, Copy)]
pub struct Shared<'a> {
    pub shell: &'a Shell,
    pub cx: &'a Context,
}
