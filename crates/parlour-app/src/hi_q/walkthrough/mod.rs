//! Slides that take the game's place and explain something on the board. The game itself stays as it is.

mod lessons;
mod script;
mod shortest;
mod slide;
mod why;

pub use self::lessons::plan_steps;
pub(super) use self::script::Script;
use self::slide::after;
pub use self::slide::{Arrow, ArrowKind, Slide};
pub(super) use self::why::proof;
use super::{Effect, Geometry, HiQ, Hole, HoleMarks, Jump, Paint};
use crate::input::{Action, Cursor, Direction, Gesture, Input, Key};
use crate::sound::Sound;
use crate::{Context, Event, Timer};

/// The time for each jump that leads to a slide, and for each of a line that is too long to follow.
const JUMP_MS: u32 = 520;
const QUICK_JUMP_MS: u32 = 240;
const LONGEST_SLOW_LINE: usize = 8;
/// How long a walkthrough that plays by itself shows each slide's arrows.
const SLIDE_MS: u32 = 1100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    /// Why the best finish has gone, or why there never was a perfect one.
    Why,
    Shortest,
    /// What is new in the course's puzzle that is on the board.
    Introduction,
    /// The course's plan for the standard game.
    Plan,
}

impl Subject {
    pub(super) const ALL: [Self; 4] = [Self::Why, Self::Shortest, Self::Introduction, Self::Plan];

    /// Whether seeing it counts as help with the game on the board.
    pub(super) fn is_help(self) -> bool {
        matches!(self, Self::Why | Self::Shortest)
    }

    /// Its name in the address.
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Why => "why",
            Self::Shortest => "shortest",
            Self::Introduction => "introduction",
            Self::Plan => "plan",
        }
    }
}

/// A walkthrough's controls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Browse {
    Previous,
    Next,
    Play,
    Pause,
}

pub struct Walkthrough {
    subject: Subject,
    /// The slides. Until the walkthrough `has_slides` of its own, this holds a single slide that says to wait.
    script: Script,
    has_slides: bool,
    /// The slide that is wanted, from 0. One that an address names may not be there yet.
    place: usize,
    /// How many jumps of the slide's lead-in have been played, until all have.
    jumps_played: Option<usize>,
    is_playing: bool,
    timer: Option<Timer>,
    cursor: Cursor,
}

impl Walkthrough {
    /// It shows `position` until it has its slides.
    pub(super) fn new(subject: Subject, place: usize, position: HiQ) -> Self {
        let script = Script { start: position, slides: vec![Slide::waiting(position)], is_complete: false };
        let cursor = Cursor::at(Geometry::of(position.layout()).central_spot());
        Self {
            subject,
            script,
            has_slides: false,
            place,
            jumps_played: None,
            is_playing: false,
            timer: None,
            cursor,
        }
    }

    pub fn subject(&self) -> Subject {
        self.subject
    }

    pub fn place(&self) -> usize {
        self.place.min(self.slide_count() - 1)
    }

    pub(super) fn wanted_place(&self) -> usize {
        self.place
    }

    pub fn slide_count(&self) -> usize {
        self.script.slides.len()
    }

    pub fn slide(&self) -> &Slide {
        &self.script.slides[self.place()]
    }

    pub fn has_next(&self) -> bool {
        self.place() + 1 < self.slide_count()
    }

    pub(super) fn has_slides(&self) -> bool {
        self.has_slides
    }

    pub(super) fn is_complete(&self) -> bool {
        self.script.is_complete
    }

    /// Whether it shows its last slide, and no more will come.
    pub fn is_at_end(&self) -> bool {
        self.is_complete() && !self.has_next()
    }

    pub fn is_playing(&self) -> bool {
        self.is_playing
    }

    pub fn is_moving(&self) -> bool {
        self.jumps_played.is_some()
    }

    pub fn cursor(&self) -> &Cursor {
        &self.cursor
    }

    pub fn geometry(&self) -> Geometry {
        Geometry::of(self.slide().position.layout())
    }

    /// The slide that the board is leaving, with the jumps that have been played from it and those still to come.
    fn transition(&self) -> Option<(&Slide, &[Jump], &[Jump])> {
        let (played, rest) = self.slide().lead_in.split_at_checked(self.jumps_played?)?;
        Some((&self.script.slides[self.place().checked_sub(1)?], played, rest))
    }

    pub fn position(&self) -> HiQ {
        self.transition().map_or(self.slide().position, |(left, played, _)| after(left.position, played))
    }

    /// How many pegs have been taken since the start.
    pub fn taken(&self) -> usize {
        self.script.start.pegs().count().saturating_sub(self.position().pegs().count()) as usize
    }

    /// While jumps are played, their arrows stay until each has been used.
    pub fn arrows(&self) -> Vec<Arrow> {
        let Some((left, _, rest)) = self.transition() else { return self.slide().arrows.clone() };
        let is_to_come =
            |arrow: &&Arrow| matches!(arrow.kind, ArrowKind::InOrder(_)) && rest.contains(&arrow.jump);
        left.arrows.iter().filter(is_to_come).cloned().collect()
    }

    pub fn marks(&self, hole: Hole) -> HoleMarks {
        let marks = HoleMarks::in_position(&self.position(), hole);
        let slide = self.slide();
        let Some((left, _, rest)) = self.transition() else {
            return HoleMarks {
                paint: slide.paint(hole),
                is_stranded: slide.stranded.contains(hole),
                ..marks
            };
        };
        // The pegs that will be left are marked all the way, so that the answer need not wait for the line.
        let last_hole = rest.iter().try_fold(hole, |hole, jump| {
            (jump.over() != hole).then_some(if jump.from() == hole { jump.to() } else { hole })
        });
        let is_left =
            marks.has_peg && last_hole.and_then(|hole| slide.paint(hole)) == Some(Paint::LeftBehind);
        let earlier = left.paint(hole).filter(|paint| matches!(paint, Paint::Package | Paint::Catalyst));
        HoleMarks { paint: is_left.then_some(Paint::LeftBehind).or(earlier), ..marks }
    }

    /// Takes the slides as they now stand, and returns whether there is or may yet be anything to show.
    pub(super) fn follow(&mut self, cx: &mut Context, script: Script) -> bool {
        if script.slides.is_empty() {
            return !script.is_complete;
        }
        let (earlier, geometry) = (self.slide().clone(), self.geometry());
        (self.script, self.has_slides) = (script, true);
        if self.is_complete() {
            self.place = self.place();
        }
        if self.geometry() != geometry {
            self.cursor = Cursor::at(self.geometry().central_spot());
        }
        if self.slide().lead_in != earlier.lead_in {
            self.jumps_played = None;
        }
        if self.slide().words != earlier.words {
            cx.say(self.slide().aloud());
        }
        true
    }

    pub(super) fn browse(&mut self, cx: &mut Context, browse: Browse) {
        self.is_playing = browse == Browse::Play;
        match browse {
            Browse::Previous if self.place() > 0 => self.cut_to(cx, self.place() - 1),
            Browse::Play if !self.has_next() => {
                self.cut_to(cx, 0);
                self.timer = Some(cx.after(SLIDE_MS));
            }
            Browse::Play if self.is_moving() => {}
            Browse::Next | Browse::Play if self.has_next() => self.advance(cx),
            _ => {}
        }
    }

    /// Shows a slide at once.
    fn cut_to(&mut self, cx: &mut Context, place: usize) {
        let before = self.position().pegs();
        (self.place, self.jumps_played, self.timer) = (place, None, None);
        cx.effect(Effect::Rearrange { before });
        cx.say(self.slide().aloud());
    }

    fn advance(&mut self, cx: &mut Context) {
        let next = self.place() + 1;
        let jumps = self.script.slides[next].lead_in.len();
        if jumps == 0 || jumps > LONGEST_SLOW_LINE && !cx.pace().moves {
            self.cut_to(cx, next);
            self.timer = self.is_playing.then(|| cx.after(SLIDE_MS));
        } else {
            (self.place, self.jumps_played) = (next, Some(0));
            cx.say(self.slide().aloud());
            self.play_jump(cx);
        }
    }

    /// Plays the next jump of the lead-in, or settles on the slide if there is none.
    fn play_jump(&mut self, cx: &mut Context) {
        let (lead_in, played) = (&self.slide().lead_in, self.jumps_played.unwrap_or_default());
        let Some(&jump) = lead_in.get(played) else {
            self.jumps_played = None;
            self.is_playing &= self.has_next();
            self.timer = self.is_playing.then(|| cx.after(SLIDE_MS));
            return;
        };
        let is_brief = lead_in.len() > LONGEST_SLOW_LINE || played + 1 == lead_in.len();
        self.timer = Some(cx.after(if is_brief { QUICK_JUMP_MS } else { JUMP_MS }));
        self.jumps_played = Some(played + 1);
        cx.sound(Sound::Jump);
        cx.effect(Effect::Jump { jump, dragged: None });
    }

    /// Returns whether the player wants to leave.
    pub(super) fn handle(&mut self, cx: &mut Context, event: &Event) -> bool {
        match *event {
            Event::Board(input) => return self.read(cx, input),
            Event::Pause => self.is_playing = false,
            Event::Wake if cx.take_due(&mut self.timer) => match (self.is_moving(), self.is_playing) {
                (true, _) => self.play_jump(cx),
                (false, true) if self.has_next() => self.advance(cx),
                (false, _) => self.is_playing = false,
            },
            _ => {}
        }
        false
    }

    fn read(&mut self, cx: &mut Context, input: Input) -> bool {
        let geometry = self.geometry();
        match input {
            Input::Key(Key::Arrow(Direction::Left)) => self.browse(cx, Browse::Previous),
            Input::Key(Key::Arrow(Direction::Right)) => self.browse(cx, Browse::Next),
            Input::Key(Key::Escape) => return true,
            _ => {
                let is_press = |action: &Action| {
                    matches!(action, Action::Gesture(Gesture::Tap(_)) | Action::Key(Key::Activate))
                };
                if self.cursor.read(cx, input, &geometry).iter().any(is_press) {
                    // Whoever reaches for a peg at the end of an introduction wants to play.
                    if self.is_at_end() && !self.is_moving() {
                        return self.subject == Subject::Introduction;
                    }
                    self.browse(cx, Browse::Next);
                }
            }
        }
        false
    }
}
