use parlour_app::Text;

use super::element::document;

/// Puts news in front of the tab's title, where it shows while the player is in another tab.
#[derive(Default)]
pub struct TitleNews {
    /// What stands in front of the title now.
    prefix: String,
}

impl TitleNews {
    pub fn show(&mut self, news: Option<Text>) {
        let prefix = news.map(|news| format!("{news} · ")).unwrap_or_default();
        if prefix != self.prefix {
            let title = document().title();
            document().set_title(&[&prefix, title.strip_prefix(&self.prefix).unwrap_or(&title)].concat());
            self.prefix = prefix;
        }
    }
}
