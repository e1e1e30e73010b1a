//! Preferences. Each takes effect as it is changed.

use gobang_i18n::{Key, Language};
use gobang_session::Opener;
use leptos::prelude::*;

use crate::app::use_app;
use crate::components::controls::{Group, Select, Switch};
use crate::state::{Action, Look, Setting};

const LOOKS: [(Key, Look); 3] =
    [(Key::Wood, Look::Wood), (Key::Celadon, Look::Celadon), (Key::Contrast, Look::Contrast)];
const THINK_SECONDS: [u64; 5] = [1, 3, 5, 10, 30];
const OPENERS: [(Key, Opener); 3] = [
    (Key::OpenerOther, Opener::Other),
    (Key::OpenerAlternate, Opener::Alternate),
    (Key::OpenerSame, Opener::Same),
];

#[component]
pub fn Preferences() -> impl IntoView {
    let app = use_app();
    let (settings, language) = app.peek(|state| (state.settings, state.language()));
    let set = move |setting| app.send(Action::Set(setting));
    let is_set = move |setting| app.follow(move |state| state.settings.has(setting));
    let choice = move |name: &'static str, label: Key, setting: Setting| {
        view! { <Switch set=name label is_on=is_set(setting) on_change=move |_: bool| set(setting) /> }
    };
    let switch = move |label: Key, setting: fn(bool) -> Setting| {
        view! { <Switch label is_on=is_set(setting(true)) on_change=move |is_on| set(setting(is_on)) /> }
    };
    view! {
        <div class="settings">
            <div>
                <Select
                    label=Key::Language
                    options=(0..).zip(Language::ALL.map(|it| it.name().into())).collect()
                    chosen=language as u64
                    on_choose=move |index: u64| set(Setting::Language(Language::ALL.get(index as usize).copied().unwrap_or_default()))
                />
                <Group legend=Key::Sound>
                    <Slider label=Key::Music volume=settings.sound.music setting=Setting::MusicVolume has_sample=false />
                    <Slider label=Key::Effects volume=settings.sound.effects setting=Setting::EffectsVolume has_sample=true />
                    {switch(Key::Mute, Setting::Muted)}
                </Group>
                <Group legend=Key::OnTheBoard>
                    <div class="inline">{LOOKS.map(|(label, look)| choice("look", label, Setting::Look(look))).collect_view()}</div>
                    {switch(Key::MarkForbidden, Setting::MarkForbidden)}
                    {switch(Key::ConfirmTaps, Setting::ConfirmTaps)}
                    {switch(Key::TableTop, Setting::TableTop)}
                </Group>
            </div>
            <div>
                <Group legend=Key::Opener>
                    {OPENERS.map(|(label, opener)| choice("opener", label, Setting::Opener(opener))).collect_view()}
                    <Switch
                        label=Key::BlackOpens
                        hint=Key::BlackOpensHint
                        is_on=is_set(Setting::BlackOpens(true))
                        on_change=move |is_on| set(Setting::BlackOpens(is_on))
                    />
                </Group>
                <Group legend=Key::Opponents>
                    <Select
                        label=Key::ThinkTime
                        options=THINK_SECONDS.map(|seconds| (seconds, Key::Seconds.with("seconds", seconds))).into()
                        chosen=settings.think_seconds.into()
                        on_choose=move |seconds: u64| set(Setting::ThinkSeconds(seconds as u8))
                    />
                    {switch(Key::ShowReactions, Setting::Reactions)}
                </Group>
            </div>
        </div>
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
