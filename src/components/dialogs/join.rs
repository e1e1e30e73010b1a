//! What a link to a table offers. Nothing is taken until its button is pressed.

use gobang_i18n::{Key, Text};
use leptos::prelude::*;

use crate::app::use_app;
use crate::components::controls::Form;
use crate::state::view::live::{Welcome, trouble};
use crate::state::{Action, LiveAction, State};

pub fn own_name(state: &State) -> String {
    state.live.as_ref().map(|live| live.seat.name.clone()).unwrap_or_default()
}

#[component]
pub fn Join() -> impl IntoView {
    let app = use_app();
    let (welcome, button) =
        (app.follow(Welcome::of), app.follow(|state| Some(Welcome::of(state)?.button)));
    let part = move |part: fn(Welcome) -> Text| {
        move || app.say(&welcome.get().map(part).unwrap_or_default())
    };
    let name = StoredValue::new(app.peek(own_name));
    let answer = move |button| match button {
        Key::Watch => LiveAction::Watch,
        Key::Join => LiveAction::Join(name.get_value()),
        _ => LiveAction::Join(String::new()),
    };
    move || {
        let Some(button) = button.get() else { return view! { <Wait /> }.into_any() };
        view! {
            <Form submit=button takes_focus=true on_submit=move || app.send(Action::Live(answer(button)))>
                <div class="welcome" aria-live="polite">
                    <b>{part(|it| it.headline)}</b>
                    <p>{part(|it| it.terms)}</p>
                    <p>{part(|it| it.part)}</p>
                </div>
                <LeftWaiting />
                {(button == Key::Join).then(|| view! { <OwnName name /> })}
            </Form>
        }
        .into_any()
    }
}

/// Says what becomes of the game that the player has come from.
#[component]
pub fn LeftWaiting() -> impl IntoView {
    let app = use_app();
    let opponent = app.peek(|state| state.live.as_ref()?.left_waiting.clone());
    opponent.map(|name| view! { <p class="remarks caution">{app.text(Key::LeftWaiting.with("name", name))}</p> })
}

/// Says why there is nothing to show yet.
#[component]
pub fn Wait() -> impl IntoView {
    let words = use_app().follow_text(|state| {
        state.live.as_deref().and_then(trouble).unwrap_or(Key::Connecting).into()
    });
    view! { <p class="remarks" aria-live="polite">{words}</p> }
}

/// The field for the player's name. `name` follows what is typed.
#[component]
pub fn OwnName(name: StoredValue<String>) -> impl IntoView {
    let app = use_app();
    view! {
        <label class="field">
            {app.text(Key::YourName)}
            <input
                class="own-name"
                type="text"
                dir="auto"
                maxlength="60"
                autocomplete="nickname"
                placeholder=app.text(Key::Optional)
                prop:value=name.get_value()
                on:input=move |event| name.set_value(event_target_value(&event))
            />
        </label>
    }
}
