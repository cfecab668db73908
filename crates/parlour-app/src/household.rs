//! The players on this device, as pages show them.

use parlour_records::{DEFAULT_NAME, Player, Profile};

use crate::{Context, Text, names, text};

/// The pictures that a player can choose from. Each is a file in `images/players/`.
pub const PICTURES: [&str; 10] =
    ["fox", "owl", "cat", "frog", "bear", "rabbit", "panda", "pig", "dog", "penguin"];

#[derive(Clone, Debug, PartialEq)]
pub struct Member {
    pub player: Player,
    /// As it is stored.
    pub name: String,
    /// One of [`PICTURES`].
    pub picture: &'static str,
    /// Whether the name is their own. Someone who plays alone may go by whichever name was last typed into a top 10.
    pub is_named: bool,
    /// How many earlier players have the same name, which an import can bring about.
    earlier_namesakes: usize,
}

impl Member {
    /// A player from another device.
    pub(crate) fn stranger(cx: &Context, profile: &Profile) -> Self {
        Self { earlier_namesakes: 0, ..Self::of(cx, profile, &cx.members()) }
    }

    /// `others` are the household's players before this one.
    fn of(cx: &Context, profile: &Profile, others: &[Self]) -> Self {
        let is_alone = others.is_empty() && !cx.has_several_players();
        let own_name = profile.name.as_ref().filter(|&name| name != DEFAULT_NAME || !is_alone);
        let name = own_name.unwrap_or(&cx.settings().name).clone();
        let chosen = PICTURES.into_iter().find(|&picture| picture == profile.picture);
        Self {
            player: profile.id,
            picture: chosen.unwrap_or_else(|| free_picture(others)),
            is_named: name != DEFAULT_NAME && (own_name.is_some() || !is_alone),
            earlier_namesakes: others.iter().filter(|other| other.name == name).count(),
            name,
        }
    }

    pub fn shown_name(&self) -> Text {
        match (names::shown(&self.name), self.earlier_namesakes) {
            (name, 0) => name,
            (name, earlier) => text::PlayerNamesake { name, number: earlier + 1 }.text(),
        }
    }
}

/// A picture that none of `members` has, as long as one is left.
pub(crate) fn free_picture(members: &[Member]) -> &'static str {
    let unused = PICTURES.into_iter().find(|&picture| members.iter().all(|one| one.picture != picture));
    unused.unwrap_or(PICTURES[members.len() % PICTURES.len()])
}

impl Context {
    /// In the order in which they came.
    pub fn members(&self) -> Vec<Member> {
        let mut members = Vec::new();
        for profile in &self.profiles {
            members.push(Member::of(self, profile, &members));
        }
        members
    }

    /// There is none for a player who has been removed.
    pub(crate) fn member(&self, player: Player) -> Option<Member> {
        self.members().into_iter().find(|member| member.player == player)
    }

    /// Whose page this is.
    pub fn playing(&self) -> Member {
        self.member(self.store.player()).unwrap_or_else(|| Member::of(self, &self.profiles[0], &[]))
    }

    /// Keeps a name that was typed into a top 10 for the next entry of the same player.
    pub(crate) fn remember_name(&mut self, name: String) {
        if self.has_several_players() {
            let Member { player, picture, .. } = self.playing();
            self.store.edit_player(player, &name, picture);
            self.reread_settings();
        } else {
            self.change_settings(|settings| settings.name = name);
        }
    }

    pub fn has_several_players(&self) -> bool {
        self.profiles.len() > 1
    }
}
