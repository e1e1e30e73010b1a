//! Music and effects. Any of it may fail to load or play; that is never the game's concern.

use std::cell::OnceCell;
use std::rc::Rc;

use leptos::prelude::{document, window};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{
    AudioBuffer, AudioContext, AudioNode, Event, GainNode, HtmlAudioElement, OfflineAudioContext,
    Response,
};

use super::Doing;
use super::dom::{listen, spawn};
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

/// A browser holds sound back until the first gesture, and a pause cuts a start short. Anything
/// else is worth a word in the console.
fn start(promise: Result<js_sys::Promise, JsValue>) {
    let is_usual = |cause: &JsValue| {
        let name = js_sys::Reflect::get(cause, &"name".into()).unwrap_or_default();
        name == "NotAllowedError" || name == "AbortError"
    };
    spawn(async move {
        let started = async { promise?.await }.await;
        _ = started
            .or_else(|cause| if is_usual(&cause) { Ok(cause) } else { Err(cause) })
            .doing("starting sound");
    });
}

async fn load(address: &str) -> Result<AudioBuffer, JsValue> {
    let response: Response = window().fetch_with_str(address).await?.unchecked_into();
    let bytes = response.array_buffer()?.await?;
    let decoder = OfflineAudioContext::new_with_number_of_channels_and_length_and_sample_rate(
        1, 1, 44_100.0,
    )?;
    Ok(decoder.decode_audio_data(bytes.unchecked_ref())?.await?.unchecked_into())
}

fn music() -> Result<HtmlAudioElement, JsValue> {
    let music = HtmlAudioElement::new()?;
    music.set_id("music");
    music.set_preload("none");
    music.set_loop(true);
    music.set_src("sound/music.mp3");
    document().body().ok_or("no body")?.append_child(&music)?;
    Ok(music)
}

impl Speaker {
    pub fn new() -> Self {
        let effects = EFFECTS.map(|address| {
            let slot = Rc::new(OnceCell::new());
            let loading = Rc::clone(&slot);
            spawn(async move {
                if let Ok(buffer) = load(address).await.doing("loading a sound") {
                    _ = loading.set(buffer);
                }
            });
            slot
        });
        let music = music().doing("preparing the music").ok();
        Self {
            music,
            effects,
            mixer: OnceCell::new(),
            music_gain: OnceCell::new(),
            effects_level: 0.0,
        }
    }

    fn mixer(&self) -> Option<&Mixer> {
        let mixer =
            self.mixer.get_or_init(|| Mixer::new().doing("starting sound").ok()).as_ref()?;
        start(mixer.context.resume());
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
            start(music.play());
        }
    }

    fn mix_music(&self, music: &HtmlAudioElement, level: f32) {
        let Some(Mixer { context, .. }) = self.mixer() else { return };
        let connect = || {
            let gain = gain(context)?;
            context.create_media_element_source(music)?.connect_with_audio_node(&gain)?;
            Ok(gain)
        };
        if let Some(gain) = self.music_gain.get_or_init(|| connect().doing("mixing the music").ok())
        {
            gain.gain().set_value(level);
        }
    }

    pub fn play(&self, sound: Sound) {
        // A clock's tick is the stone's click, played high.
        let (effect, rate) = if sound == Sound::Tick { (Sound::Stone, 2.2) } else { (sound, 1.0) };
        let buffer = self.effects[effect as usize].get().filter(|_| self.effects_level > 0.0);
        let Some((buffer, mixer)) = buffer.and_then(|buffer| Some((buffer, self.mixer()?))) else {
            return;
        };
        mixer.effects.gain().set_value(self.effects_level);
        let play = || {
            let source = mixer.context.create_buffer_source()?;
            source.set_buffer(Some(buffer));
            source.playback_rate().set_value(rate);
            AudioNode::connect_with_audio_node(&source, &mixer.effects)?;
            source.start()
        };
        _ = play().doing("playing a sound");
    }
}
