//! Everything around the board.

use parlour_core::hi_q::{HiQ, Start};
use parlour_core::{Game, Round};
use parlour_records::{List, Mode};

use super::coaching::{Demo, Wish};
use super::finish::{has_lists, headline};
use super::games::grade;
use super::jumps::JumpList;
use super::{Message, Page, chart};
use crate::old::platform::dom::{El, el, picture};
use crate::old::platform::events::Wires;
use crate::old::platform::mailbox::Post;
use crate::old::shell::Shell;
use crate::old::shell::icon::Icon;
use crate::old::shell::widgets::{actions, figure, primary, scroller, stat, tick_box, tool};
use crate::old::shell::words::{capitalised, duration};

struct Buttons {
    undo: El,
    redo: El,
    hint: El,
    rewind: El,
    show: El,
    pause: El,
    step: El,
}

struct CoachLine {
    switch: El,
    line: El,
    verdict: El,
    best: El,
}

pub struct Panel {
    element: El,
    subtitle: El,
    pegs: El,
    time: El,
    status: El,
    legend: El,
    finish: El,
    try_again: El,
    records: El,
    chart: El,
    buttons: Buttons,
    coach: CoachLine,
    jumps: JumpList,
    _wires: Wires<Message>,
}

impl Buttons {
    fn new(wires: &mut Wires<Message>) -> Self {
        let mut tool = |icon, label, message| wires.press(tool(icon, label), message);
        Self {
            undo: tool(Icon::Undo, "Undo", Message::Undo),
            redo: tool(Icon::Redo, "Redo", Message::Redo),
            hint: tool(Icon::Hint, "Hint", Message::Wish(Wish::Hint)),
            rewind: tool(Icon::Rewind, "Back to my last winning position", Message::Wish(Wish::Rewind)),
            show: tool(Icon::Play, "Show me", Message::Wish(Wish::Show)),
            pause: tool(Icon::Pause, "Pause", Message::PauseDemo),
            step: tool(Icon::Last, "Step", Message::Wish(Wish::Step)),
        }
    }

    fn draw(&self, page: &Page, may_spoil: bool) {
        let (place, can_help) = (page.round.place(), page.coach.is_available());
        self.undo.enable(place > 0 || page.replaced.is_some());
        self.redo.enable(place < page.round.history().len());
        self.hint.enable(can_help && !page.is_over());
        let is_winning = may_spoil && page.coach.last_winning(place) == Some(place);
        self.rewind.enable(can_help && place > 0 && !is_winning);
        // "Show me" and "Pause" take each other's place, and so each other's focus.
        let is_playing = matches!(page.demo, Some(Demo::Playing(_)));
        let (shown, hidden) = if is_playing { (&self.pause, &self.show) } else { (&self.show, &self.pause) };
        shown.show(true).enable(can_help && !page.is_over());
        if hidden.has_focus() {
            shown.focus(false);
        }
        hidden.show(false);
        self.step.show(page.demo.is_some());
    }
}

impl CoachLine {
    fn new(wires: &mut Wires<Message>) -> (El, Self) {
        let (label, switch) = tick_box("Coach", true);
        wires.on(&switch.0, "change", Message::ToggleCoach);
        let (verdict, best) = (el("b"), stat("best"));
        let line = el("p").with(&[verdict.clone(), el("span").text(" Fewest pegs reachable: ").add(&best)]);
        (el("div.coach").with(&[line.clone(), label]), Self { switch, line, verdict, best })
    }

    fn draw(&self, page: &Page, is_on: bool) {
        self.switch.input().set_checked(is_on);
        let advice = page.coach.at(page.round.place()).filter(|_| is_on);
        let is_thinking = advice.is_none() && page.coach.is_available();
        self.line.show(is_on).class("thinking", is_thinking);
        self.line.class("lost", advice.is_some_and(|advice| !advice.perfect()));
        self.verdict.text(match advice {
            Some(advice) if advice.perfect() && page.is_over() => "Nothing could be better.",
            Some(advice) if advice.perfect() => "A perfect finish is still possible.",
            Some(_) => "The centre finish is out of reach.",
            None if is_thinking => "Thinking…",
            None => "The coach is unavailable.",
        });
        self.best.text(&advice.map_or("…".to_owned(), |advice| advice.fewest().to_string()));
    }
}

impl Panel {
    pub fn new(board: &El, post: &Post<Message>) -> Self {
        let mut wires = Wires::new(post);
        let (buttons, jumps) = (Buttons::new(&mut wires), JumpList::new(post));
        let (coach_row, coach) = CoachLine::new(&mut wires);
        let (subtitle, pegs, time) = (el("span.tag"), stat("pegs"), stat("time"));
        let (status, finish, records) = (el("p.status"), el("div.card.finish"), el("div.records"));
        let legend = el("p.legend").add(&picture("img", "peg-stranded.svg"));
        legend.words("Stranded: a peg with this mark can never jump or be jumped.");
        let head = el("div.hud").with(&[
            el("h1").text("Hi-Q ").add(&subtitle),
            el("p.instructions")
                .text("Jump a peg over its neighbour to remove it. Leave one, in the centre."),
            el("div.figures").with(&[figure("Pegs left", &pegs), figure("Time", &time)]),
        ]);
        let new_game = wires.press(tool(Icon::New, "New game"), Message::NewGame);
        let more = wires.press(tool(Icon::Boards, "More boards"), Message::ShowPicker);
        let Buttons { undo, redo, hint, rewind, show, pause, step } = &buttons;
        let controls = el("div.controls").with(&[
            el("div.tools").with(&[undo.clone(), redo.clone(), hint.clone(), new_game]),
            finish.clone(),
            coach_row,
            el("div.remarks").with(&[status.clone(), legend.clone()]),
            actions(&[rewind.clone(), show.clone(), pause.clone(), step.clone(), more]).class("extras", true),
            jumps.element().clone(),
        ]);
        let side = scroller("div.side", "Controls and records").with(&[controls, records.clone()]);
        let element = el("div.stage.hi-q").with(&[head, board.clone(), side]);
        let (try_again, chart) = (wires.press(primary("Try again"), Message::TryAgain), el("figure.chart"));
        Self {
            element,
            subtitle,
            pegs,
            time,
            status,
            legend,
            finish,
            try_again,
            records,
            chart,
            buttons,
            coach,
            jumps,
            _wires: wires,
        }
    }

    pub fn element(&self) -> &El {
        &self.element
    }

    pub fn coach_is_ticked(&self) -> bool {
        self.coach.switch.input().checked()
    }

    pub fn say(&self, text: &str) {
        self.status.text(text);
    }

    /// Names a game, and shows the records of its start.
    pub fn introduce(&self, shell: &mut Shell, start: Start) {
        let save = &shell.sitting.save;
        let name = match (start, &save.mode) {
            _ if save.day.is_some() => "Today’s puzzle".to_owned(),
            (_, &Mode::PegPuzzle { grade: number }) => format!("{} puzzle", grade(number)),
            _ if !save.ranked => "Unranked".to_owned(),
            (Start::Standard, _) => String::new(),
            (named, _) => capitalised(&named.to_string()),
        };
        self.subtitle.text(&name).show(!name.is_empty());
        self.records.clear().show(has_lists(start));
        if has_lists(start) {
            self.records
                .with(&[shell.top_ten(List::Pegs(start), &format!("{start} board")), self.chart.clone()]);
            self.draw_chart(shell, start);
        }
    }

    pub fn draw_chart(&self, shell: &mut Shell, start: Start) {
        if has_lists(start) {
            chart::draw(&self.chart, &shell.store.entries(List::Attempts(start)));
        }
    }

    pub fn draw_finish(&self, shell: &mut Shell, round: &Round<HiQ>) {
        let outcome = round.game().outcome();
        self.finish.clear().show(outcome.is_some());
        let Some(outcome) = outcome else { return };
        let start = *round.setup();
        let standing = match shell.sitting.save.ranked && has_lists(start) {
            true => shell.place_in(List::Pegs(start)).map(|place| format!("Number {place} in the top 10.")),
            false => has_lists(start).then(|| "This game is not ranked.".to_owned()),
        };
        self.finish.with(&[el("h2").text(&headline(outcome)), shell.day_card()]);
        self.finish.with(standing.map(|standing| el("p").text(&standing)).as_slice());
        if !has_lists(start) && round.game().pegs().count() > 1 {
            self.finish.add(&self.try_again);
        }
    }

    /// Scrolling lays the page out, so it comes after all drawing.
    pub fn reveal_finish(&self) {
        self.finish.0.scroll_into_view_with_bool(false);
    }

    pub fn draw_time(&self, shell: &Shell) {
        self.time.text(&duration(shell.sitting.elapsed_ms()));
    }

    pub fn draw(&self, shell: &Shell, page: &Page) {
        self.draw_time(shell);
        self.pegs.text(&page.round.game().pegs().count().to_string());
        self.legend.show(page.stranded.count() > 0);
        self.buttons.draw(page, shell.settings.coach);
        self.coach.draw(page, shell.settings.coach);
        self.jumps.draw(&page.round, &page.coach);
    }
}
