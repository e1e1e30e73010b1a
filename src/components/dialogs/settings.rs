//! Preferences. Each takes effect as it is changed.

use gobang_i18n::Key;
use gobang_session::Opener;
use leptos::prelude::*;

use crate::app::use_app;
use crate::components::controls::{Group, Switch};
use crate::state::{Action, Setting};

const OPENERS: [(Key, Opener); 3] = [
    (Key::OpenerOther, Opener::Other),
    (Key::OpenerAlternate, Opener::Alternate),
    (Key::OpenerSame, Opener::Same),
];

#[component]
pub fn Preferences() -> impl IntoView {
    let app = use_app();
    let is_set = move |setting| app.follow(move |state| state.settings.has(setting));
    let opener = move |(label, opener): (Key, Opener)| {
        let setting = Setting::Opener(opener);
        view! { <Switch set="opener" label is_on=is_set(setting) on_change=move |_: bool| app.send(Action::Set(setting)) /> }
    };
    let switch = move |label: Key, setting: fn(bool) -> Setting| {
        view! { <Switch label is_on=is_set(setting(true)) on_change=move |is_on| app.send(Action::Set(setting(is_on))) /> }
    };
    view! {
        <Group legend=Key::Opener>{OPENERS.map(opener).collect_view()}</Group>
        <Group legend=Key::OnTheBoard>
            {switch(Key::MarkForbidden, Setting::MarkForbidden)}
            {switch(Key::ConfirmTaps, Setting::ConfirmTaps)}
        </Group>
    }
}

#[component]
pub fn Volume() -> impl IntoView {
    let sound = use_app().peek(|state| state.settings.sound);
    view! {
        <Slider label=Key::Music volume=sound.music setting=Setting::MusicVolume has_sample=false />
        <Slider label=Key::Effects volume=sound.effects setting=Setting::EffectsVolume has_sample=true />
    }
}

/// A sample is played when the slider is let go, to show how loud it is now.
#[component]
fn Slider(label: Key, volume: u8, setting: fn(u8) -> Setting, has_sample: bool) -> impl IntoView {
    let app = use_app();
    let on_input = move |event| {
        _ = event_target_value(&event).parse().map(|volume| app.send(Action::Set(setting(volume))))
    };
    view! {
        <label class="field">
            {app.text(label)}
            <input type="range" step="5" value=volume.to_string() on:input=on_input on:change=move |_| _ = has_sample.then(|| app.send(Action::TrySound)) />
        </label>
    }
}
