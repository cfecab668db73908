use crate::error::excerpt;
use crate::link::{Fields, LONGEST_LINK, moves_of_chain};
use crate::{Game, ReadError, ReadErrorKind};

/// One game from its set-up on, with history, undo, redo and a text form.
///
/// Every position is reached through [`Game::play`], so no link or save can make an illegal one.
#[derive(Clone, Debug, PartialEq)]
pub struct Round<G: Game> {
    setup: G::Setup,
    history: Vec<G::Move>,
    place: usize,
    game: G,
}

impl<G: Game> Round<G> {
    /// A round in which nothing has been played.
    pub fn new(setup: impl Into<G::Setup>) -> Self {
        let setup = setup.into();
        Self { game: G::start(&setup), setup, history: Vec::new(), place: 0 }
    }

    /// Reads the part of a link after `#`, such as `moves=4453`.
    ///
    /// # Errors
    /// Names the field, move or character that is wrong. Links over 16 KB are refused unread.
    pub fn from_link(link: &str) -> Result<Self, ReadError> {
        if link.len() > LONGEST_LINK {
            return Err(ReadErrorKind::TooLong.into());
        }
        Self::from_text(link)
    }

    /// Reads what [`to_text`](Self::to_text) wrote: a link of any length.
    ///
    /// A peg game also takes a chain of jumps, such as `d2-d4-d6`. Each jump of it counts as a move.
    ///
    /// # Errors
    /// Names the field, move or character that is wrong.
    pub fn from_text(text: &str) -> Result<Self, ReadError> {
        Self::from_fields(text.parse()?)
    }

    /// Reads a link that has been split into its fields already.
    ///
    /// # Errors
    /// Names the field, move or character that is wrong.
    pub fn from_fields(mut fields: Fields) -> Result<Self, ReadError> {
        let moves = fields.take("moves").unwrap_or_default();
        let setup = G::read_setup(&mut fields)?;
        fields.only(&[])?;
        Self::from_moves(setup, &moves)
    }

    /// Plays the `moves` field of a link from a set-up that is at hand already.
    ///
    /// # Errors
    /// Names the move or character that is wrong.
    pub fn from_moves(setup: G::Setup, moves: &str) -> Result<Self, ReadError> {
        let mut round = Self::new(setup);
        let words: Vec<&str> = match G::MOVE_SEPARATOR {
            Some(separator) => moves.split([separator, ' ']).filter(|word| !word.is_empty()).collect(),
            None => moves.split_inclusive(|_| true).collect(),
        };
        for word in words {
            if G::READS_CHAINS {
                moves_of_chain(word).iter().try_for_each(|jump| round.play_written(jump))?;
            } else {
                round.play_written(word)?;
            }
        }
        Ok(round)
    }

    fn play_written(&mut self, word: &str) -> Result<(), ReadError> {
        let number = self.place as u32 + 1;
        let chosen = word.parse().map_err(|cause| ReadErrorKind::UnreadableMove { number, cause })?;
        self.play(chosen).map_err(|refusal| {
            let cause: ReadErrorKind = refusal.into();
            ReadErrorKind::RefusedMove { number, text: excerpt(word), cause: cause.into() }
        })?;
        Ok(())
    }

    /// The set-up and the moves up to the current place, as the part of a link after `#`.
    pub fn to_link(&self) -> String {
        self.write(self.played())
    }

    /// Like [`to_link`](Self::to_link), with the undone moves too.
    pub fn to_text(&self) -> String {
        self.write(&self.history)
    }

    /// The fields of [`to_text`](Self::to_text).
    pub fn to_fields(&self) -> Fields {
        self.fields(&self.history)
    }

    /// No set-up or move has a character that needs encoding.
    fn write(&self, moves: &[G::Move]) -> String {
        self.fields(moves).iter().map(|(name, value)| [name, value].join("=")).collect::<Vec<_>>().join("&")
    }

    fn fields(&self, moves: &[G::Move]) -> Fields {
        let (mut fields, setup) = (Fields::default(), G::write_setup(&self.setup));
        if !moves.is_empty() || setup.is_empty() {
            let separator = G::MOVE_SEPARATOR.map(String::from).unwrap_or_default();
            let words: Vec<String> = moves.iter().map(ToString::to_string).collect();
            fields.set("moves", words.join(&separator));
        }
        setup.into_iter().for_each(|(name, value)| fields.set(name, value));
        fields
    }

    /// What the round started from.
    pub fn setup(&self) -> &G::Setup {
        &self.setup
    }

    /// The position at the current place.
    pub fn game(&self) -> &G {
        &self.game
    }

    /// Every move, the undone ones too.
    pub fn history(&self) -> &[G::Move] {
        &self.history
    }

    /// The moves that led to the current position.
    pub fn played(&self) -> &[G::Move] {
        &self.history[..self.place]
    }

    /// How many moves of the history are played.
    pub fn place(&self) -> usize {
        self.place
    }

    /// Plays a move. The undone moves are forgotten, unless it is the first of them.
    ///
    /// # Errors
    /// A refused move changes nothing.
    pub fn play(&mut self, chosen: G::Move) -> Result<Vec<G::Event>, G::Refusal> {
        let events = self.game.play(chosen)?;
        if self.history.get(self.place) != Some(&chosen) {
            self.history.truncate(self.place);
            self.history.push(chosen);
        }
        self.place += 1;
        Ok(events)
    }

    /// Takes the last move back and returns it.
    pub fn undo(&mut self) -> Option<G::Move> {
        let last = *self.played().last()?;
        self.go_to(self.place - 1);
        Some(last)
    }

    /// Plays the first undone move again.
    pub fn redo(&mut self) -> Option<Vec<G::Event>> {
        let next = *self.history.get(self.place)?;
        self.play(next).ok()
    }

    /// Moves to the position after `place` moves, or to the end of a shorter history.
    pub fn go_to(&mut self, place: usize) {
        self.place = place.min(self.history.len());
        self.game = self.game_at(place);
    }

    /// The position after `place` moves, or at the end of a shorter history.
    pub fn game_at(&self, place: usize) -> G {
        let mut game = G::start(&self.setup);
        for &chosen in self.history.iter().take(place) {
            let replayed = game.play(chosen);
            debug_assert!(replayed.is_ok(), "the history holds only accepted moves");
        }
        game
    }
}
