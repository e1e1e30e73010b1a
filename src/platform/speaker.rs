//! Music and effects. Any of it may fail to load or play; that is never the game's concern.

use std::cell::OnceCell;
use std::rc::Rc;

use leptos::prelude::{document, window};
use leptos::task::spawn_local;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{
    AudioBuffer, AudioContext, AudioNode, Event, GainNode, HtmlAudioElement, OfflineAudioContext,
    Response,
};

use super::dom::{self, listen};
use crate::state::{Sound, SoundSettings};

/// In the order of [`Sound`].
const EFFECTS: [&str; 2] = ["sound/stone.mp3", "sound/win.mp3"];

/// Calls `handler` whenever sound may have become allowed or unwanted: at each gesture, and when
/// the tab is hidden or shown.
pub fn on_chance_of_sound(handler: impl Fn() + Copy + 'static) {
    for name in ["pointerup", "click", "keydown", "visibilitychange"] {
        listen(&window(), name, move |_: Event| handler());
    }
}

pub struct Speaker {
    music: Option<HtmlAudioElement>,
    /// Effects go through Web Audio, which starts them at once where an element would lag.
    effects: [Rc<OnceCell<AudioBuffer>>; 2],
    /// Made at the first need, since browsers hold back one made before a gesture.
    mixer: OnceCell<Option<Mixer>>,
    /// iOS ignores an element's volume, so there the music goes through the mixer too.
    music_gain: OnceCell<Option<GainNode>>,
    effects_level: f32,
}

struct Mixer {
    context: AudioContext,
    effects: GainNode,
}

impl Mixer {
    fn new() -> Result<Self, JsValue> {
        let context = AudioContext::new()?;
        Ok(Self { effects: gain(&context)?, context })
    }
}

fn gain(context: &AudioContext) -> Result<GainNode, JsValue> {
    let gain = context.create_gain()?;
    gain.connect_with_audio_node(&context.destination())?;
    Ok(gain)
}

/// The ear hears a slider as even when its position is squared.
fn level(volume: u8) -> f32 {
    (f32::from(volume.min(100)) / 100.0).powi(2)
}

/// Lets a promise fail unseen.
fn ignore(promise: Result<js_sys::Promise, JsValue>) {
    if let Ok(promise) = promise {
        spawn_local(async move { _ = promise.await });
    }
}

async fn load(address: &str) -> Result<AudioBuffer, JsValue> {
    let response: Response = window().fetch_with_str(address).await?.unchecked_into();
    let bytes = response.array_buffer()?.await?;
    let decoder = OfflineAudioContext::new_with_number_of_channels_and_length_and_sample_rate(
        1, 1, 44_100.0,
    )?;
    Ok(decoder.decode_audio_data(bytes.unchecked_ref())?.await?.unchecked_into())
}

impl Speaker {
    pub fn new() -> Self {
        let effects = EFFECTS.map(|address| {
            let slot = Rc::new(OnceCell::new());
            let loading = Rc::clone(&slot);
            spawn_local(async move {
                if let Ok(buffer) = load(address).await {
                    _ = loading.set(buffer);
                }
            });
            slot
        });
        let music = dom::find("#music").map(JsCast::unchecked_into);
        Self {
            music,
            effects,
            mixer: OnceCell::new(),
            music_gain: OnceCell::new(),
            effects_level: 0.0,
        }
    }

    fn mixer(&self) -> Option<&Mixer> {
        let mixer = self.mixer.get_or_init(|| Mixer::new().ok()).as_ref()?;
        ignore(mixer.context.resume());
        Some(mixer)
    }

    /// Makes what is heard agree with the settings, and with whether the tab is on view.
    pub fn tune(&mut self, settings: SoundSettings) {
        let silent = settings.muted || document().hidden();
        let [music_level, effects_level] = [settings.music, settings.effects]
            .map(|volume| if silent { 0.0 } else { level(volume) });
        self.effects_level = effects_level;
        if let Some(Some(mixer)) = self.mixer.get() {
            mixer.effects.gain().set_value(effects_level);
        }

        let Some(music) = &self.music else { return };
        if music_level == 0.0 {
            _ = music.pause();
            return;
        }
        music.set_volume(music_level.into());
        if music.volume() != f64::from(music_level) || self.music_gain.get().is_some() {
            self.mix_music(music, music_level);
        }
        if music.paused() {
            ignore(music.play());
        }
    }

    fn mix_music(&self, music: &HtmlAudioElement, level: f32) -> Option<()> {
        let context = &self.mixer()?.context;
        let connect = || {
            let gain = gain(context).ok()?;
            context.create_media_element_source(music).ok()?.connect_with_audio_node(&gain).ok()?;
            Some(gain)
        };
        self.music_gain.get_or_init(connect).as_ref()?.gain().set_value(level);
        Some(())
    }

    pub fn play(&self, sound: Sound) {
        let start = || -> Option<()> {
            // A clock's tick is the stone's click, played high.
            let (effect, rate) =
                if sound == Sound::Tick { (Sound::Stone, 2.2) } else { (sound, 1.0) };
            let buffer =
                self.effects[effect as usize].get().filter(|_| self.effects_level > 0.0)?;
            let mixer = self.mixer()?;
            mixer.effects.gain().set_value(self.effects_level);
            let source = mixer.context.create_buffer_source().ok()?;
            source.set_buffer(Some(buffer));
            source.playback_rate().set_value(rate);
            AudioNode::connect_with_audio_node(&source, &mixer.effects).ok()?;
            source.start().ok()
        };
        start();
    }
}
