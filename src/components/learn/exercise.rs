//! The box beside a lesson or a puzzle: which it is, what it asks, and how it has gone.

use gobang_i18n::{Key, Text};
use leptos::html;
use leptos::prelude::*;

use super::Glossed;
use crate::app::{effect, use_app};
use crate::components::button::{Button, CommandButton, icons, sends, sends_and_leaves};
use crate::components::focus;
use crate::state::learn::LearnAction;
use crate::state::learn::view::{Sheet, Stage};
use crate::state::{Action, Coach, Command, Dialog, TrialAction};

#[component]
pub fn ExerciseBox() -> impl IntoView {
    let (app, element) = (use_app(), NodeRef::<html::Div>::new());
    let sheet = app.follow(|state| Sheet::of(state).unwrap_or_default());
    let part = move |part: fn(&Sheet) -> &Text| Signal::derive(move || part(&sheet.read()).clone());
    let stage = Memo::new(move |_| sheet.read().stage);
    focus::return_to_board(element);
    // The box itself takes the focus: on its button, a doubled Enter would skip the praise.
    effect(move || {
        _ = element.get().filter(|_| stage.get() == Stage::Solved).inspect(|it| focus::focus(it))
    });
    let class = move || match stage.get() {
        Stage::Open => "box exercise",
        Stage::Wrong => "box exercise wrong",
        Stage::Solved => "box exercise right",
    };
    view! {
        <div class=class role="group" aria-label=app.text(Key::Learn) tabindex="-1" node_ref=element>
            <div id="task" aria-live="polite" aria-atomic="true">
                <h2>{move || app.say(&sheet.read().title)}</h2>
                <p><b>{move || app.say(&sheet.read().headline)}</b>" "<Glossed text=part(|it| &it.words) /></p>
            </div>
            <Buttons sheet />
            <CommandButton class="close" command=Command::BackToGame icons=&[icons::CLOSE] is_titled=true />
        </div>
    }
}

#[component]
fn Buttons(sheet: RwSignal<Sheet>) -> impl IntoView {
    let shape =
        Memo::new(move |_| sheet.with(|it| (it.stage, it.is_step, it.is_daily, it.has_begun)));
    let buttons = move || {
        let (stage, is_step, is_daily, has_begun) = shape.get();
        let chip = |class, label: Key, press| view! { <Button class label press /> }.into_any();
        let (next, restart) = (|| LearnAction::Next.into(), || LearnAction::Restart.into());
        let mut all = Vec::new();
        match stage {
            Stage::Open => {
                all.push(
                    view! { <CommandButton class="chip" command=Command::Coach(Coach::Hint) /> }
                        .into_any(),
                );
                all.extend(has_begun.then(|| chip("chip", Key::Retry, sends_and_leaves(restart))));
                all.push(chip("chip", Key::Skip, sends_and_leaves(next)));
            }
            Stage::Wrong => all.extend([
                chip(
                    "chip strong",
                    Key::Retry,
                    sends_and_leaves(|| Action::Trial(TrialAction::Clear.into())),
                ),
                chip("chip", Key::PlayItAgain, sends(|| Action::Trial(TrialAction::Replay.into()))),
            ]),
            Stage::Solved => {
                all.push(chip(
                    "chip strong",
                    if is_step { Key::NextStep } else { Key::NextPuzzle },
                    sends_and_leaves(next),
                ));
                all.push(match is_daily {
                    true => {
                        chip("chip", Key::DailyShare, sends(|| Action::Open(Dialog::DailyResult)))
                    }
                    false => chip("chip", Key::Retry, sends_and_leaves(restart)),
                });
            }
        }
        all
    };
    view! { <div class="chips">{buttons}<CommandButton class="chip" command=Command::Open(Dialog::Learn) /></div> }
}
