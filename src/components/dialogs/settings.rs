//! Preferences. Each takes effect as it is changed.

use web_sys::Event;

use super::controls::{checkbox, group, radio};
use crate::app::App;
use crate::state::{Action, Effect, Opener, Setting, Sound, SoundSettings};
use crate::text::Phrase;
use crate::ui::{El, el, slot};

pub fn settings(app: App) -> El {
    let is_set = move |setting| move || app.read(|state| state.settings.has(setting));
    let opener = |label, opener| {
        let setting = Setting::Opener(opener);
        radio(app, "opener", label, is_set(setting), move || app.send(Action::Set(setting)))
    };
    let switch = |label, setting: fn(bool) -> Setting| {
        checkbox(app, label, is_set(setting(true)), move |on| app.send(Action::Set(setting(on))))
    };
    let openers = group(app, "fieldset", Phrase::Opener)
        .child(opener(Phrase::OpenerOther, Opener::Other))
        .child(opener(Phrase::OpenerAlternate, Opener::Alternate))
        .child(opener(Phrase::OpenerSame, Opener::Same));
    let switches = group(app, "fieldset", Phrase::OnTheBoard)
        .child(switch(Phrase::MarkForbidden, Setting::MarkForbidden))
        .child(switch(Phrase::ConfirmTaps, Setting::ConfirmTaps));
    slot().child(openers).child(switches)
}

pub fn volume(app: App) -> El {
    slot().child(slider(app, Phrase::Music, |sound| sound.music, Setting::MusicVolume, None)).child(
        slider(
            app,
            Phrase::Effects,
            |sound| sound.effects,
            Setting::EffectsVolume,
            Some(Sound::Stone),
        ),
    )
}

/// `sample` is played when the slider is let go, to show how loud it is now.
fn slider(
    app: App,
    label: Phrase,
    volume: fn(SoundSettings) -> u8,
    setting: fn(u8) -> Setting,
    sample: Option<Sound>,
) -> El {
    let on_input = move |value: String| {
        if let Ok(volume) = value.parse() {
            app.send(Action::Set(setting(volume)));
        }
    };
    let on_change = move |_: Event| {
        if let Some(sound) = sample {
            app.send(Action::Do(Effect::Play(sound)));
        }
    };
    let value = app.peek(|state| volume(state.settings.sound)).to_string();
    let input = el("input").attr("type", "range").attr("step", "5").attr("value", &value);
    el("label.field").text(app.text(label)).child(input.on_input(on_input).on("change", on_change))
}
