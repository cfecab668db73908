//! Making a backup, and importing one: who is who in it, and what arrived for whom.

use parlour_records::{Backup, BackupError, Holdings, Identity, Imported, Player, PlayerImport, Stranger};

use super::{BackupReport, FileFault};
use crate::household::Member;
use crate::{Context, Effect, Text, text};

/// The name and the text of a backup. From now on other devices know its players by their ids.
pub(super) fn make(cx: &mut Context) -> (String, String) {
    let mut numbers: Vec<u64> = cx.members().iter().map(|_| cx.unique_number()).collect();
    cx.store.identify_players(|| numbers.pop().unwrap_or(cx.now.wall_time));
    let date = cx.today().map(|today| format!("-{today}")).unwrap_or_default();
    (format!("parlour-backup{date}.json"), cx.store.export())
}

pub(super) fn download(cx: &mut Context) -> BackupReport {
    let (name, contents) = make(cx);
    let report = BackupReport::Done(text::exported(name.as_str()));
    cx.effect(Effect::Download { name, contents });
    report
}

/// An import that waits to be told who one of the backup's players is.
pub struct ImportQuestion {
    pub stranger: Member,
    /// How much they have played, and when last.
    pub about: Text,
    /// Who they may be.
    pub candidates: Vec<Member>,
    backup: Backup,
    answers: Vec<(Player, Identity)>,
}

/// What an import brought for one player.
#[derive(Clone, Debug, PartialEq)]
pub struct ArrivalRow {
    pub member: Member,
    pub is_new: bool,
    pub words: Text,
}

pub(super) enum ImportStep {
    Asks(Box<ImportQuestion>),
    Ended { report: BackupReport, arrivals: Vec<ArrivalRow>, has_changed: bool },
}

impl ImportStep {
    pub fn begin(cx: &mut Context, file: Result<String, FileFault>) -> Self {
        let backup = match file {
            Ok(text) => Backup::read(&text).map_err(|fault| text::backup_error(&fault)),
            Err(FileFault::TooLarge) => Err(text::backup_error(&BackupError::TooLarge)),
            Err(FileFault::NotText) => Err(text::backup_error(&BackupError::NotText)),
            Err(FileFault::Unreadable) => Err(text::import_unreadable()),
        };
        match backup {
            Ok(backup) => Self::merge(cx, backup, Vec::new()),
            Err(fault) => {
                Self::Ended { report: BackupReport::Failed(fault), arrivals: Vec::new(), has_changed: false }
            }
        }
    }

    pub fn answer(cx: &mut Context, question: ImportQuestion, identity: Identity) -> Self {
        let ImportQuestion { stranger, backup, mut answers, .. } = question;
        answers.push((stranger.player, identity));
        Self::merge(cx, backup, answers)
    }

    fn merge(cx: &mut Context, backup: Backup, answers: Vec<(Player, Identity)>) -> Self {
        let random = cx.unique_number();
        let outcome = cx.store.merge_backup(&backup, &answers, random, cx.now.wall_time);
        cx.reread_settings();
        match outcome.map_err(|stranger| *stranger) {
            Ok(imported) => Self::Ended {
                report: describe(&imported),
                arrivals: imported
                    .arrivals
                    .iter()
                    .filter_map(|arrival| row(cx, arrival, &imported))
                    .collect(),
                has_changed: imported.changed,
            },
            Err(Stranger { profile, game_count, last_played, candidates }) => {
                let about = match last_played.and_then(|when| cx.date_at(when)) {
                    Some(date) => {
                        text::ImportStrangerPlayed { games: game_count, date: text::short_date(date) }.text()
                    }
                    None => text::import_stranger_without_games(),
                };
                let candidates = candidates.into_iter().filter_map(|player| cx.member(player)).collect();
                let stranger = Member::stranger(cx, &profile);
                Self::Asks(Box::new(ImportQuestion { stranger, about, candidates, backup, answers }))
            }
        }
    }
}

fn describe(imported: &Imported) -> BackupReport {
    let &Imported { changed, is_kept, unusable_parts, .. } = imported;
    let mut sentences = vec![if is_kept { text::imported() } else { text::import_not_kept() }];
    if unusable_parts > 0 {
        sentences.push(text::import_later_parts(unusable_parts));
    }
    if is_kept && !changed && sentences.len() == 1 {
        sentences.push(text::import_nothing_new());
    }
    let report = if is_kept { BackupReport::Done } else { BackupReport::Failed };
    report(text::sentences(sentences))
}

fn row(cx: &Context, arrival: &PlayerImport, imported: &Imported) -> Option<ArrivalRow> {
    let otherwise = if arrival.has_progressed { text::import_other_progress } else { text::import_no_news };
    let words = holdings_words(arrival.gained).unwrap_or_else(otherwise);
    let member = cx.member(arrival.player).filter(|_| imported.changed)?;
    Some(ArrivalRow { member, is_new: arrival.is_new, words })
}

/// Such as "12 games and 40 stars", unless there is nothing to count.
pub(super) fn holdings_words(Holdings { games, stars, day_results }: Holdings) -> Option<Text> {
    let mut parts = Vec::new();
    parts.extend((games > 0).then(|| text::holdings_games(games)));
    parts.extend((stars > 0).then(|| text::holdings_stars(stars)));
    parts.extend((day_results > 0).then(|| text::holdings_day_results(day_results)));
    (!parts.is_empty()).then(|| text::all_of(parts))
}
