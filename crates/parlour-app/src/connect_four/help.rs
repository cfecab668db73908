use crate::{Help, text};

pub(crate) fn help() -> Help {
    Help {
        rules: vec![
            text::c4_help_aim(),
            text::c4_help_players(),
            text::quick_help(),
            text::friend_help(),
            text::c4_help_top_ten(),
            text::c4_help_review(),
            text::c4_help_puzzles(),
            text::day_help_lasts(),
        ],
        modes: Vec::new(),
        keys: vec![
            (text::key_arrows(), text::c4_help_arrows()),
            (text::key_enter_or_space(), text::c4_help_enter()),
            (text::c4_key_columns(), text::c4_help_columns()),
            (text::c4_key_hint(), text::c4_help_hint()),
            (text::key_undo(), text::c4_help_undo()),
            (text::key_redo(), text::c4_help_redo()),
        ],
    }
}
