//! The computer at work, and its buttons.

use gobang_messages::thought::{self, Answer};
use gobang_record::Choice;
use leptos::prelude::*;

use crate::app::{App, Reply};
use crate::components::button::{chip, chip_while};
use crate::platform::dom;
use crate::state::{Coach, Command, Decision, Dialog, News, State, Thought};
use crate::ui::{self, El, slot};

/// A reply that came sooner would seem part of the player's own move.
const PACE_MILLISECONDS: u64 = 400;
/// How much later than another tab's computer this one's moves.
const FOLLOWING_MILLISECONDS: u64 = 3000;

pub fn computer(app: App) -> El {
    ui::on_change(
        move || app.read(State::thought),
        move |&thought| _ = thought.map(|it| think(app, it)),
    );
    slot()
        .child(chip_while(app, Command::Coach(Coach::Hint), State::has_person))
        .child(chip_while(app, Command::Open(Dialog::Puzzles), |state| {
            state.table.puzzle.is_some()
        }))
        .child(chip_while(app, Command::MoveNow, |state| state.table.puzzle.is_none()))
        .child(chip(app, Command::Hold))
}

fn think(app: App, thought: Thought) {
    let time = app.peek(|state| state.thinking_time(thought));
    let pace = app.peek(|state| {
        let pace = PACE_MILLISECONDS
            + u64::from(state.is_following) * (FOLLOWING_MILLISECONDS + u64::from(time));
        pace.min(state.time_on_clock().unwrap_or(pace))
    });
    let best = RwSignal::new(None);
    let [is_done, is_due] = [false; 2].map(RwSignal::new);
    dom::after_milliseconds_if_wanted(pace as i32, move || is_due.set(true));
    app.consult(&app.question(thought.task, thought.level, time), move |reply| {
        is_done.set(!matches!(reply, Reply::SoFar(_)));
        best.set(Some(match reply {
            Reply::SoFar(answer) | Reply::Final(answer) => decision(answer),
            Reply::Failed => Decision::None,
        }));
    });
    let ready = move || {
        best.get().filter(|_| is_done.get() && is_due.get() || app.read(|state| state.is_hurried))
    };
    ui::on_change(ready, move |decision| {
        let decision = decision.clone();
        dom::spawn(async move {
            let decision = decision?;
            app.catch_up();
            app.tell(News::Decided(thought, decision));
            Some(())
        });
    });
}

fn decision(answer: Answer) -> Decision {
    match answer {
        Answer::Moves(list) => Decision::Moves(thought::moves(&list)),
        Answer::Choice(index) => {
            Choice::ALL.get(usize::from(index)).copied().map_or(Decision::None, Decision::Choice)
        }
        Answer::Refutation(list) => Decision::Refutation(thought::moves(&list)),
        Answer::Draw(agrees) => Decision::Draw(agrees),
        _ => Decision::None,
    }
}
