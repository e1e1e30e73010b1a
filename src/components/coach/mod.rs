//! The coach's boxes in the panel, and what it draws on the board.

mod advice;
mod graph;
mod review;
mod sketch;

use gobang_messages::Words;
use gobang_messages::thought::{Answer, Findings, Question, Remark};
use leptos::prelude::*;
pub use review::mark_of;
pub use sketch::sketch;

use super::board;
use super::button::close_button;
use crate::app::{App, Reply};
use crate::state::{Action, Coach, Notice};
use crate::text::CoachPhrase;
use crate::ui::{El, el, slot};

/// What the coach has found. It changes often, so it has signals of its own, apart from the game's.
#[derive(Clone)]
struct Desk {
    findings: ArcRwSignal<Findings>,
    /// The number of the remark on view.
    chosen: ArcRwSignal<Option<usize>>,
    is_working: ArcRwSignal<bool>,
}

fn desk() -> Desk {
    thread_local! {
        static DESK: Desk = Desk {
            findings: ArcRwSignal::default(),
            chosen: ArcRwSignal::default(),
            is_working: ArcRwSignal::default(),
        };
    }
    DESK.with(Desk::clone)
}

fn chosen_remark() -> Option<Remark> {
    let chosen = desk().chosen.get()?;
    desk()
        .findings
        .read()
        .remarks
        .iter()
        .find(|remark| usize::from(remark.number) == chosen)
        .cloned()
}

/// Clears the desk, and fills it with the answers to a question.
fn ask(app: App, question: &Question, chosen: Option<usize>, when_done: impl Fn(App) + 'static) {
    desk().findings.set(Findings::default());
    desk().chosen.set(chosen);
    listen(app, question, true, when_done);
}

/// Puts a question's answer on the desk, and if `is_eager`, the answers on the way to it.
fn listen(app: App, question: &Question, is_eager: bool, when_done: impl Fn(App) + 'static) {
    desk().is_working.set(true);
    app.consult(question, move |reply| {
        desk().is_working.set(matches!(reply, Reply::SoFar(_)));
        match reply {
            Reply::SoFar(Answer::Findings(found)) if is_eager => desk().findings.set(found),
            Reply::SoFar(_) => {}
            Reply::Final(Answer::Findings(found)) => {
                desk().findings.set(found);
                when_done(app);
            }
            _ => app.send(Action::Notify(Notice::WorkerFailed)),
        }
    });
}

pub fn coach(app: App) -> El {
    slot().showing(
        move || app.read(|state| state.coach),
        move |&coach| {
            on_cleanup(|| board::take_focus_from(".coach"));
            let content = match coach? {
                Coach::Hint => advice::hint(app),
                Coach::Analysis => advice::analysis(app),
                Coach::Review => review::review(app),
            };
            Some(content.child(close_button(app, Action::Coach(None))))
        },
    )
}

/// A remark's sentences, each under a label that says how sure it is.
fn sentences(app: App, remark: &Remark) -> Vec<El> {
    let language = app.language();
    let sentence = |selector, label: CoachPhrase, words: &Words| {
        let words = Some(words.get(language)).filter(|words| !words.is_empty())?;
        Some(el(selector).child(el("b").words(label.get(language))).words(" ").words(words))
    };
    let proved = sentence("span.proved", CoachPhrase::Proved, &remark.proved);
    proved
        .into_iter()
        .chain(sentence("span.estimate", CoachPhrase::Estimate, &remark.estimated))
        .collect()
}
