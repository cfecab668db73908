use parlour_app::connect_four::friend::{FriendMessage, RelayCommand};
use parlour_app::shell::ShellMessage;
use parlour_app::{Message, Text};

use crate::platform::mailbox::Post;
use crate::platform::ntfy::Ntfy;
use crate::platform::share_sheet;
use crate::platform::title::TitleNews;

/// What runs the effects of a friend's game. It is this page's own, so no other page holds code that connects out.
#[derive(Default)]
pub struct FriendDevices {
    relay: Ntfy,
    title: TitleNews,
    post: Option<Post<Message>>,
}

impl FriendDevices {
    pub fn connect(&mut self, post: &Post<Message>) {
        self.post = Some(post.clone());
    }

    pub fn show_title(&mut self, news: Option<Text>) {
        self.title.show(news);
    }

    pub fn use_relay(&mut self, command: RelayCommand) {
        if let Some(post) = &self.post {
            self.relay.run(command, post.map(|signal| FriendMessage::Relay(signal).into()));
        }
    }

    pub fn share(&self, link: String) {
        if let Some(post) = &self.post {
            share_sheet::open(link, post.map(|link| ShellMessage::Copy(link).into()));
        }
    }
}
