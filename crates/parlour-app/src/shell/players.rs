//! "Who's playing": adding, renaming, switching and removing players.

use parlour_records::{DEFAULT_NAME, Holdings, Player};

use super::{BackupReport, FollowUp, backups};
use crate::household::{Member, free_picture};
use crate::{Context, Effect, Text, names, text};

#[derive(Clone, Debug)]
pub enum PlayersMessage {
    SwitchTo(Player),
    /// Opens the form for a new player.
    Add,
    /// Opens the form for this player's name and picture.
    Edit(Player),
    Typed(String),
    ChoosePicture(&'static str),
    Submit,
    CloseForm,
    /// About the player in the form.
    AskToRemove,
    ExportBeforeRemoval,
    AnswerToRemove(bool),
}

#[derive(Default)]
pub struct PlayersDialog {
    /// It takes the place of the list.
    pub form: Option<PlayerForm>,
    pub removal: Option<PlayerRemoval>,
    pub report: Option<BackupReport>,
}

pub struct PlayerForm {
    /// There is none for a new player.
    pub player: Option<Player>,
    pub name: String,
    pub picture: &'static str,
    pub fault: Option<Text>,
}

impl PlayerForm {
    /// The id of its text box on the page.
    pub const NAME_ID: &str = "player-name";
}

/// The question before a player is removed.
pub struct PlayerRemoval {
    pub member: Member,
    holdings: Holdings,
}

impl PlayerRemoval {
    pub fn what_goes(&self) -> Text {
        let counted = backups::holdings_words(self.holdings).map(text::player_removal_counted);
        text::sentences(counted.into_iter().chain([text::player_removal_warning()]))
    }
}

impl PlayersDialog {
    pub(super) fn screen_name(&self) -> &'static str {
        match (&self.removal, &self.form) {
            (Some(_), _) => "remove player",
            (None, Some(_)) => "player",
            (None, None) => "players",
        }
    }

    /// Another tab may have removed the player whom the form is about.
    pub(super) fn refresh(&mut self, cx: &Context) {
        if self.form.take_if(|form| form.player.is_some_and(|player| cx.member(player).is_none())).is_some() {
            self.removal = None;
        }
    }

    pub(super) fn update(&mut self, cx: &mut Context, message: PlayersMessage) -> FollowUp {
        match (message, &mut self.form) {
            (PlayersMessage::SwitchTo(player), _) => return FollowUp::SwitchTo(player),
            (PlayersMessage::Add, _) => {
                let picture = free_picture(&cx.members());
                self.open_form(cx, PlayerForm { player: None, name: String::new(), picture, fault: None });
            }
            (PlayersMessage::Edit(player), _) => {
                if let Some(Member { name, picture, .. }) = cx.member(player) {
                    let name = if name == DEFAULT_NAME { String::new() } else { name };
                    self.open_form(cx, PlayerForm { player: Some(player), name, picture, fault: None });
                }
            }
            (PlayersMessage::Typed(name), Some(form)) => (form.name, form.fault) = (name, None),
            (PlayersMessage::ChoosePicture(picture), Some(form)) => form.picture = picture,
            (PlayersMessage::Submit, Some(form)) => match save(cx, form) {
                Ok(follow_up) => {
                    self.form = None;
                    return follow_up;
                }
                Err(fault) => {
                    form.fault = Some(fault);
                    cx.effect(Effect::Select(PlayerForm::NAME_ID));
                }
            },
            (PlayersMessage::CloseForm, form) => *form = None,
            (PlayersMessage::AskToRemove, Some(form)) if cx.has_several_players() => {
                let member = form.player.and_then(|player| cx.member(player));
                self.removal =
                    member.map(|member| PlayerRemoval { holdings: cx.store.holdings(member.player), member });
            }
            (PlayersMessage::ExportBeforeRemoval, _) => self.report = Some(backups::download(cx)),
            (PlayersMessage::AnswerToRemove(agrees), _) => {
                self.report = None;
                if let Some(PlayerRemoval { member, .. }) = self.removal.take().filter(|_| agrees) {
                    cx.store.remove_player(member.player);
                    (self.form, self.report) =
                        (None, Some(BackupReport::Done(text::player_removed(member.shown_name()))));
                    return FollowUp::PlayersChanged;
                }
            }
            _ => {}
        }
        FollowUp::Nothing
    }

    fn open_form(&mut self, cx: &mut Context, form: PlayerForm) {
        (self.form, self.report) = (Some(form), None);
        cx.effect(Effect::Select(PlayerForm::NAME_ID));
    }
}

/// Whoever has just been added is the one who plays.
fn save(cx: &mut Context, form: &PlayerForm) -> Result<FollowUp, Text> {
    let name = names::read(cx, &form.name)?;
    let is_namesake =
        |other: &Member| Some(other.player) != form.player && other.name.eq_ignore_ascii_case(name);
    if cx.members().iter().any(|other| other.is_named && is_namesake(other)) {
        return Err(text::player_name_taken());
    }
    Ok(match form.player {
        Some(player) => {
            cx.store.edit_player(player, name, form.picture);
            FollowUp::PlayersChanged
        }
        None => {
            let random = cx.unique_number();
            // The first player went by this name only because the new player once typed it into a top 10.
            if cx.settings().name.eq_ignore_ascii_case(name) {
                cx.change_settings(|settings| settings.name = DEFAULT_NAME.to_owned());
            }
            FollowUp::Added(cx.store.add_player(name, form.picture, random, cx.now.wall_time))
        }
    })
}
