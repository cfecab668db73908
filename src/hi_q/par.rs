//! A start's par, the medals on the way to it, and the player's best.

use parlour_app::coaching::Coached;
use parlour_app::hi_q::{HiQPage, Medal, Message, Par, Subject};
use parlour_app::{Text, text};

use crate::platform::node::{Node, el, picture};
use crate::shell::widgets::{actions, button, figure, stat};

/// It has the name `par` only if it is proven.
pub fn par_figure(par: Par) -> Node {
    figure(par.name(), stat(if par.is_proven { "par" } else { "to-beat" }, Text::of(par.moves)))
}

pub fn medal_picture(medal: Medal) -> Node {
    let file = match medal {
        Medal::Bronze => "hi-q-medal.svg#bronze",
        Medal::Silver => "hi-q-medal.svg#silver",
        Medal::Gold => "hi-q-medal.svg#gold",
    };
    picture("img.medal", file)
}

pub fn watch_shortest(page: &HiQPage) -> Option<Node> {
    let par = page.play().coach().par().filter(|_| page.play().may_see(Subject::Shortest))?;
    Some(button(par.solution_name()).on_press(Message::OpenWalkthrough(Subject::Shortest)))
}

pub fn ladder(page: &HiQPage) -> Option<Node> {
    let (par, best) = (page.play().coach().par()?, page.earlier_results().fewest_moves());
    let earned = best.and_then(|best| par.best_medal(best));
    let rung = |medal: Medal| {
        let (moves, is_earned) = (text::peg_medal_moves(par.moves_for(medal)), Some(medal) <= earned);
        let name = if is_earned { text::peg_medal_earned(medal.name()) } else { medal.name() };
        let moves = if medal == Medal::Gold { text::peg_medal_unaided(moves) } else { moves };
        el("li").class("earned", is_earned).with([
            medal_picture(medal),
            el("b").text(name),
            el("small").text(moves),
        ])
    };
    let about = [par.sentence(), par.certainty(), text::peg_par_chains()];
    let about = text::sentences(about.into_iter().chain(best.map(|best| text::peg_your_best(best.moves))));
    let warning =
        (!page.play().session().is_over()).then(|| el("p.quiet").text(text::peg_shortest_is_help()));
    let watch = watch_shortest(page).map(|watch| el("div.beside.centred").with(actions(watch)).with(warning));
    Some(el("div.stack").with([el("p").text(about), el("ol.medals").with(Medal::ALL.map(rung))]).with(watch))
}
