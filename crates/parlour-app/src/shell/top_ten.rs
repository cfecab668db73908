//! A score list as a page shows it, and the name on its latest entry.

use parlour_records::{DEFAULT_NAME, List, Score, TopTenEntry};

use crate::{Context, Effect, Text, names, text};

#[derive(Clone, Debug)]
pub enum NameMessage {
    /// Opens the box for the latest entry's name.
    Edit,
    Typed(String),
    Submit,
}

pub struct TopTen {
    list: List,
    pub rows: Vec<ScoreRow>,
    /// Open for a result that has just been made, or once the player has asked.
    pub editor: Option<NameEditor>,
    /// The id and name of the entry that may be renamed: this game's, or else the latest.
    editable: Option<(String, String)>,
    game_id: Option<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ScoreRow {
    /// As it is stored.
    pub name: String,
    /// One for each of [`TopTen::columns`].
    pub cells: Vec<ScoreCell>,
    /// Whether it is the game on the screen.
    pub is_this_game: bool,
    pub is_editable: bool,
}

impl ScoreRow {
    pub fn shown_name(&self) -> Text {
        names::shown(&self.name)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct ScoreCell {
    pub value: Text,
    /// A small word beside it, such as "assisted".
    pub note: Option<Text>,
    pub is_date: bool,
}

pub struct NameEditor {
    /// What the player has typed, or `None` until they change the name that the box opened with.
    typed: Option<String>,
    /// Why what is typed is not being kept.
    pub fault: Option<Text>,
    /// What to say once the name has been submitted.
    pub confirmation: Option<Text>,
    entry_id: String,
    /// The name that the entry keeps while the typed text is not a valid name.
    fallback: String,
}

impl NameEditor {
    /// The id of its text box on the page.
    pub const ID: &str = "your-name";

    fn new((entry_id, name): (String, String)) -> Self {
        Self { typed: None, fault: None, confirmation: None, entry_id, fallback: name }
    }

    /// What its text box holds.
    pub fn contents(&self) -> String {
        match &self.typed {
            Some(typed) => typed.clone(),
            None if self.fallback == DEFAULT_NAME => text::default_name().to_string(),
            None => self.fallback.clone(),
        }
    }
}

impl TopTen {
    pub const ROWS: usize = 10;

    pub(super) fn new(cx: &mut Context, list: List, game_id: Option<&str>) -> Self {
        let mut top_ten = Self { list, rows: Vec::new(), editor: None, editable: None, game_id: None };
        top_ten.refresh(cx, game_id);
        top_ten
    }

    pub(super) fn list(&self) -> List {
        self.list
    }

    /// The titles of the columns after the rank and the name.
    pub fn columns(&self) -> Vec<Text> {
        match self.list {
            List::Timed => vec![text::column_score(), text::column_level(), text::column_time()],
            List::Relaxed => vec![text::column_level(), text::column_swaps(), text::column_score()],
            List::Pegs(_) => vec![text::column_pegs(), text::column_time(), text::column_date()],
            _ => vec![text::column_time()],
        }
    }

    pub(super) fn refresh(&mut self, cx: &mut Context, game_id: Option<&str>) {
        let entries = cx.store.entries(self.list);
        let is_this_game = |entry: &TopTenEntry| Some(entry.id.as_str()) == game_id;
        let is_same_game = std::mem::replace(&mut self.game_id, game_id.map(str::to_owned)) == self.game_id;
        let is_typing = is_same_game && self.editor.is_some();
        // Two players gave their names before the game, and so did anyone who has added themselves as a player.
        let asks_for_name = self.list != List::TwoPlayer && (is_typing || !cx.playing().is_named);
        // Among several players, an earlier entry may be someone else's.
        let renamable = entries
            .iter()
            .filter(|entry| asks_for_name && (is_this_game(entry) || !cx.has_several_players()));
        let editable = renamable.max_by_key(|entry| (is_this_game(entry), entry.when));
        self.editable = editable.map(|entry| (entry.id.clone(), entry.name.clone()));
        self.editor
            .take_if(|editor| !is_same_game || editable.is_none_or(|entry| entry.id != editor.entry_id));
        if self.editor.is_none() && editable.is_some_and(is_this_game) {
            self.editor = self.editable.clone().map(NameEditor::new);
        }
        let row = |entry: &TopTenEntry| ScoreRow {
            name: entry.name.clone(),
            cells: cells(cx, entry),
            is_this_game: is_this_game(entry),
            is_editable: editable.is_some_and(|editable| editable.id == entry.id),
        };
        self.rows = entries.iter().map(row).collect();
    }

    pub(super) fn update(&mut self, cx: &mut Context, message: NameMessage) {
        match (message, &mut self.editor) {
            (NameMessage::Edit, editor) => {
                if editor.is_none() {
                    *editor = self.editable.clone().map(NameEditor::new);
                }
                cx.effect(Effect::Select(NameEditor::ID));
            }
            // Each keystroke is stored, so that leaving without Enter loses nothing.
            (NameMessage::Typed(typed), Some(editor)) => {
                let name = names::read(cx, &typed).map(str::to_owned);
                (editor.fault, editor.confirmation) = (name.clone().err(), None);
                let name = name.unwrap_or_else(|_| editor.fallback.clone());
                cx.store.rename(self.list, &editor.entry_id, &name);
                cx.remember_name(name);
                editor.typed = Some(typed);
            }
            (NameMessage::Submit, Some(editor)) if editor.fault.is_none() => {
                if let Some(typed) = &editor.typed {
                    editor.fallback = typed.trim().to_owned();
                }
                editor.confirmation = Some(text::name_saved(names::shown(&editor.fallback)));
            }
            (NameMessage::Typed(_) | NameMessage::Submit, _) => {}
        }
    }
}

fn cells(cx: &Context, entry: &TopTenEntry) -> Vec<ScoreCell> {
    let noted = |value, note| ScoreCell { value, note, is_date: false };
    let plain = |value| noted(value, None);
    match entry.score {
        Score::Win { ms } => vec![plain(text::duration(ms))],
        Score::Timed { score, level, ms } => {
            vec![plain(Text::of(score)), plain(Text::of(level)), plain(text::duration(ms))]
        }
        Score::Relaxed { level, won, swaps, score } => {
            vec![
                noted(Text::of(level), won.then(text::note_cleared)),
                plain(Text::of(swaps)),
                plain(Text::of(score)),
            ]
        }
        Score::Pegs { pegs, centre, assisted, ms } => vec![
            noted(Text::of(pegs), centre.then(text::note_centre)),
            noted(text::duration(ms), assisted.then(text::note_assisted)),
            ScoreCell {
                is_date: true,
                ..plain(cx.date_at(entry.when).map(text::short_date).unwrap_or_default())
            },
        ],
    }
}
