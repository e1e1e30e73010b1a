//! The review of the game on the board.

use gobang_messages::thought::{Game, Mark, PROVED, Question, Remark, Task};
use gobang_record::NodeId;
use gobang_rules::Color;
use gobang_table::TOP_LEVEL;
use leptos::prelude::*;

use super::graph::graph;
use super::{ask, chosen_remark, desk, sentences};
use crate::app::App;
use crate::components::board;
use crate::platform::dom;
use crate::state::{Action, Browse, Coach, News, State};
use crate::text::{CoachPhrase, Text};
use crate::ui::{self, El, el, slot};

/// The review may take this long for each move, and no less in all than for a game of 60.
const MILLISECONDS_PER_MOVE: u32 = 130;

/// The number of moves played.
pub fn length(state: &State) -> usize {
    state.record.path(state.record.head()).len()
}

/// The number of the move on view, unless that is in a variation.
pub fn number_on_view(state: &State) -> Option<usize> {
    state.variation().is_none().then(|| state.moves().len())
}

fn node(state: &State, number: usize) -> NodeId {
    let played = state.record.path(state.record.head());
    number.checked_sub(1).and_then(|index| played.get(index).copied()).unwrap_or_default()
}

pub fn go_to(app: App, number: usize) {
    app.send(Action::Browse(Browse::To(app.peek(|state| node(state, number)))));
}

/// The number of the move after which a remark's line starts.
pub fn start_of(remark: &Remark) -> usize {
    usize::from(remark.number).saturating_sub((!remark.puzzle.is_empty()).into())
}

/// How the review marks a move of the game.
pub fn mark_of(state: &State, node: NodeId, number: usize) -> Option<Mark> {
    (state.coach == Some(Coach::Review)).then_some(())?;
    let findings = desk().findings;
    let mark = findings.read().remarks.iter().find(|it| usize::from(it.number) == number)?.mark;
    (self::node(state, number) == node).then_some(mark)
}

pub fn review(app: App) -> El {
    let is_stopped = RwSignal::new(false);
    let game = move |state: &State| {
        let (record, head) = (&state.record, state.record.head());
        let winner = record.ending_at(head).and_then(|ending| ending.winner());
        (Game::new(record, &record.moves_to(head)), winner.map(|color| color == Color::Black))
    };
    ui::on_change(
        move || (app.read(game), is_stopped.get()),
        move |((game, black_won), is_stopped)| {
            desk().is_working.set(false);
            let time = MILLISECONDS_PER_MOVE * app.peek(length).max(60) as u32;
            let question = Question {
                game: game.clone(),
                ..app.question(Task::Review(*black_won), TOP_LEVEL, time)
            };
            (!is_stopped).then(|| ask(app, &question, None, keep_missed_wins));
        },
    );
    follow_the_board(app);

    let summary = move || match desk().findings.read() {
        found if desk().is_working.get() => {
            let percent = 100 * found.chances.len() / (app.read(length) + 1);
            CoachPhrase::Reviewing.with(app.language(), &[&percent])
        }
        found => match found.summary.get(app.language()) {
            "" => app.text(CoachPhrase::Stopped)().into(),
            summary => summary.into(),
        },
    };
    let stop = el("button.link")
        .flag("hidden", move || !desk().is_working.get())
        .on_click(move || is_stopped.set(true))
        .text(app.text(CoachPhrase::Stop));
    el("div.box.coach.review")
        .child(el("p.summary").text(summary).child(stop))
        .child(graph(app))
        .child(verdict(app))
        .child(buttons(app))
}

/// Shows the losing move as soon as it is known, and after that the remark on whatever move is on view.
fn follow_the_board(app: App) {
    let losing =
        || desk().findings.read().remarks.iter().find(|it| it.mark == Mark::Losing).cloned();
    ui::on_change(losing, move |losing| {
        if let Some(remark) = losing.clone().filter(|_| app.peek(State::is_at_head)) {
            dom::after_milliseconds_if_wanted(0, move || show(app, &remark));
        }
    });
    let numbers = || {
        desk().findings.read().remarks.iter().map(|it| usize::from(it.number)).collect::<Vec<_>>()
    };
    ui::on_change(
        move || (app.read(number_on_view), numbers()),
        |(on_view, numbers)| {
            if chosen_remark().is_none_or(|it| Some(start_of(&it)) != *on_view) {
                desk().chosen.set(on_view.filter(|number| numbers.contains(number)));
            }
        },
    );
}

fn show(app: App, remark: &Remark) {
    desk().chosen.set(Some(remark.number.into()));
    app.send(Action::Coach(Some(Coach::Review)));
    go_to(app, start_of(remark));
}

fn keep_missed_wins(app: App) {
    for remark in desk().findings.get_untracked().remarks {
        let is_persons = app.peek(|state| {
            let mover = state.record.position_at(node(state, start_of(&remark))).to_move();
            state.table.puzzle.is_none() && state.is_here(state.record.seat_of(mover))
        });
        if is_persons {
            dom::spawn(app.note_missed(remark.puzzle));
        }
    }
}

/// What there is to say of the move on view.
fn verdict(app: App) -> El {
    let standing = move |state: &State| {
        let (language, findings) = (app.language(), desk().findings);
        let Some(number) = number_on_view(state).filter(|_| state.sparring.is_none()) else {
            return Some(
                CoachPhrase::TryingAgain
                    .with(language, &[&Text::from(!state.sparring?.color).get(language)]),
            );
        };
        let chance =
            *findings.read().chances.iter().rev().nth(length(state).checked_sub(number)?)?;
        let winner =
            Text::from(if chance > 50 { Color::Black } else { Color::White }).get(language);
        Some(match PROVED.contains(&chance) {
            _ if length(state) == 0 => return None,
            false if number == 0 => CoachPhrase::AtStart.with(language, &[&chance]),
            true if number == 0 => CoachPhrase::WonAtStart.with(language, &[&winner]),
            true if state.position.outcome().is_some() => {
                CoachPhrase::Won.with(language, &[&number, &winner])
            }
            true => CoachPhrase::Decided.with(language, &[&number, &winner]),
            false => CoachPhrase::Chance.with(language, &[&number, &chance]),
        })
    };
    let remark = move || chosen_remark().filter(|_| app.read(|state| state.sparring.is_none()));
    el("div.verdict").attr("aria-live", "polite").showing(
        move || (remark(), app.read(standing), app.language()),
        move |(remark, standing, _)| match remark {
            Some(remark) => sentences(app, remark),
            None => standing.iter().map(|words| el("span").words(words)).collect(),
        },
    )
}

fn buttons(app: App) -> El {
    let try_again = move || {
        let before = chosen_remark().map(|remark| usize::from(remark.number).saturating_sub(1));
        let node =
            app.peek(|state| before.map_or(state.record.cursor(), |number| node(state, number)));
        app.tell(News::TryAgain(node));
        board::focus();
    };
    let try_again = el("button.chip.strong")
        .flag("hidden", move || chosen_remark().is_none() && app.read(State::is_at_head))
        .on_click(try_again)
        .text(app.text(CoachPhrase::TryAgain));
    let show_win = el("button.chip")
        .flag("hidden", move || {
            chosen_remark().is_none_or(|it| app.read(number_on_view) == Some(start_of(&it)))
        })
        .on_click(move || _ = chosen_remark().map(|remark| go_to(app, start_of(&remark))))
        .text(app.text(CoachPhrase::ShowWin));
    let jump = move |remark: &Remark| {
        let (number, mark, remark) = (usize::from(remark.number), remark.mark, remark.clone());
        el("button.chip")
            .bind("aria-pressed", move || desk().chosen.get() == Some(number))
            .on_click(move || show(app, &remark))
            .text(move || format!("{number} · {}", CoachPhrase::from(mark).get(app.language())))
    };
    let jumps = slot().showing(
        || desk().findings.read().remarks.clone(),
        move |remarks| {
            let (losing, others): (Vec<_>, Vec<_>) =
                remarks.iter().partition(|it| it.mark == Mark::Losing);
            losing.into_iter().chain(others).map(jump).collect::<Vec<_>>()
        },
    );
    el("div.chips").child(try_again).child(show_win).child(jumps)
}
