//! Taking everything to another device, or into the installed app, which starts as empty as one.

use super::{BackupReport, backups};
use crate::{Context, Effect, Text, text};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveTarget {
    OtherDevice,
    InstalledApp,
}

/// What the share sheet did with the backup.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Handover {
    Sent,
    /// The player closed the sheet.
    Cancelled,
    /// There is no share sheet, or it takes no files.
    Unavailable,
}

#[derive(Clone, Copy, Debug)]
pub enum MoveMessage {
    Send,
    Sent(Handover),
}

pub struct MoveDialog {
    pub target: MoveTarget,
    pub report: Option<BackupReport>,
}

impl MoveDialog {
    pub fn title(&self) -> Text {
        match self.target {
            MoveTarget::OtherDevice => text::move_title(),
            MoveTarget::InstalledApp => text::install_title(),
        }
    }

    pub fn steps(&self, cx: &Context) -> [Text; 3] {
        let open = match cx.device.site_address() {
            Some(address) => text::move_step_open_site(address),
            None => text::move_step_open_folder(),
        };
        match self.target {
            MoveTarget::OtherDevice => [text::move_step_send(), open, text::move_step_import()],
            MoveTarget::InstalledApp => {
                [text::install_step_save(), text::install_step_add(), text::install_step_import()]
            }
        }
    }

    pub(super) fn update(&mut self, cx: &mut Context, message: MoveMessage) {
        self.report = match message {
            MoveMessage::Send => {
                let (name, contents) = backups::make(cx);
                cx.effect(Effect::SendFile { name, contents });
                None
            }
            MoveMessage::Sent(Handover::Sent) => Some(BackupReport::Done(text::move_sent())),
            MoveMessage::Sent(Handover::Cancelled) => Some(BackupReport::Failed(text::move_cancelled())),
            MoveMessage::Sent(Handover::Unavailable) => Some(backups::download(cx)),
        };
    }
}
