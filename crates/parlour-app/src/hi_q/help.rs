use crate::{Help, Text, text};

pub(crate) fn help() -> Help {
    Help {
        rules: vec![
            text::peg_rule_jump(),
            text::peg_rule_move(),
            text::peg_rule_aim(),
            text::peg_rule_moves(),
            text::peg_rule_par(),
            text::peg_rule_stranded(),
            text::peg_rule_help(),
            text::day_help_lasts(),
        ],
        modes: Vec::new(),
        keys: vec![
            (text::key_arrows(), text::peg_key_arrows()),
            (text::key_enter_or_space(), text::peg_key_enter()),
            (text::key_escape(), text::peg_key_escape()),
            (text::key_undo(), text::peg_key_undo()),
            (text::key_redo(), text::redo()),
            (Text::of('H'), text::hint()),
        ],
    }
}
