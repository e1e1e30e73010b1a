//! A hint, and the analysis of the position on view.

use gobang_messages::thought::{Game, Task};
use gobang_table::TOP_LEVEL;
use leptos::prelude::*;

use super::{ask, chosen_remark, desk, listen, sentences};
use crate::app::App;
use crate::text::Text;
use crate::ui::{self, El, el, slot};

const HINT_MILLISECONDS: u32 = 800;
/// Analysis goes in rounds, each twice as long as the last. Chromium lets a stopped worker run on
/// for two seconds, so with one long round, stepping through a game would keep every core busy.
const FIRST_ROUND_MILLISECONDS: u32 = 250;
const ROUNDS: u32 = 7;

fn summary(app: App) -> El {
    el("p.summary").text(move || match desk().findings.read() {
        findings if findings.remarks.is_empty() && desk().is_working.get() => {
            app.text(Text::Thinking)().into()
        }
        findings => findings.summary.get(app.language()).to_owned(),
    })
}

pub fn hint(app: App) -> El {
    ask(app, &app.question(Task::Hint, TOP_LEVEL, HINT_MILLISECONDS), Some(0), |_| {});
    let words = slot().showing(
        move || (chosen_remark(), app.language()),
        move |(remark, _)| {
            remark.iter().flat_map(|remark| sentences(app, remark)).collect::<Vec<_>>()
        },
    );
    el("div.box.coach").attr("aria-live", "polite").child(summary(app)).child(words)
}

pub fn analysis(app: App) -> El {
    ui::on_change(
        move || app.read(|state| Game::new(&state.record, &state.moves())),
        move |_| analyse(app),
    );
    el("div.box.coach.analysis")
        .child(summary(app))
        .children([0, 1, 2].map(|place| line(app, place)))
}

fn analyse(app: App) {
    let rounds = RwSignal::new(0);
    ui::on_change(
        move || rounds.get(),
        move |&round| {
            let question =
                app.question(Task::Analysis, TOP_LEVEL, FIRST_ROUND_MILLISECONDS << round);
            let go_on = move |_| rounds.set((round + 1).min(ROUNDS - 1));
            match round {
                0 => ask(app, &question, Some(0), go_on),
                _ => listen(app, &question, false, go_on),
            }
        },
    );
}

/// The button stays while its words change, so that it can be pressed and keeps the focus.
fn line(app: App, place: usize) -> El {
    let remark = move || desk().findings.read().remarks.get(place).cloned();
    el("button.line")
        .flag("hidden", move || remark().is_none())
        .bind("aria-pressed", move || desk().chosen.get() == Some(place))
        .on_click(move || desk().chosen.set(Some(place)))
        .showing(
            move || (remark(), app.language()),
            move |(remark, _)| {
                let moves = remark
                    .iter()
                    .map(|remark| el("small").words(&remark.line.to_ascii_uppercase()));
                remark
                    .iter()
                    .flat_map(|remark| sentences(app, remark))
                    .chain(moves)
                    .collect::<Vec<_>>()
            },
        )
}
