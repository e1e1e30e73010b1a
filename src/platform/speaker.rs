//! Music and effects. Any of it may fail to load or play; that is never the game's concern.

use std::cell::{Cell, OnceCell};
use std::rc::Rc;

use leptos::prelude::{document, window};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{
    AudioBuffer, AudioContext, AudioNode, Event, GainNode, HtmlAudioElement, OfflineAudioContext,
    Response,
};

use super::Doing;
use super::dom::{after_milliseconds, listen, spawn};
use crate::state::{Sound, SoundSettings};

/// In the order of [`Sound`].
const EFFECTS: [&str; 2] = ["sound/stone.mp3", "sound/win.mp3"];
const MUSIC: &str = "sound/music.mp3";

/// Calls `handler` whenever sound may have become possible or unwanted: at each gesture, when the
/// tab is hidden or shown, when the network is back, and once [`Music::probe`] has its answer.
pub fn on_chance_of_sound(handler: impl Fn() + Copy + 'static) {
    for name in ["pointerup", "click", "keydown", "visibilitychange", "online"] {
        listen(&window(), name, move |_: Event| handler());
    }
    after_milliseconds(0, handler);
}

pub struct Speaker {
    music: Option<Music>,
    /// Effects go through Web Audio, which starts them at once where an element would lag.
    effects: [Rc<Effect>; 2],
    /// Made at the first need, since browsers hold back one made before a gesture.
    mixer: OnceCell<Option<Mixer>>,
    /// iOS ignores an element's volume, so there the music goes through the mixer too.
    music_gain: OnceCell<Option<GainNode>>,
    effects_level: f32,
}

struct Music {
    element: HtmlAudioElement,
    /// Its volume is turned down once. iOS reports the new volume at first, and puts the old one
    /// back in a later task, so reading a volume straight after setting it tells nothing.
    probe: HtmlAudioElement,
}

#[derive(Default)]
struct Effect {
    buffer: OnceCell<AudioBuffer>,
    /// It has loaded, or is on its way.
    is_asked_for: Cell<bool>,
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

fn music() -> Result<Music, JsValue> {
    let (element, probe) = (HtmlAudioElement::new()?, HtmlAudioElement::new()?);
    probe.set_volume(0.5);
    element.set_id("music");
    element.set_preload("none");
    element.set_loop(true);
    element.set_src(MUSIC);
    document().body().ok_or("no body")?.append_child(&element)?;
    Ok(Music { element, probe })
}

impl Speaker {
    pub fn new() -> Self {
        let speaker = Self {
            music: music().doing("preparing the music").ok(),
            effects: Default::default(),
            mixer: OnceCell::new(),
            music_gain: OnceCell::new(),
            effects_level: 0.0,
        };
        speaker.load_missing_effects();
        speaker
    }

    fn load_missing_effects(&self) {
        for (effect, address) in self.effects.iter().zip(&EFFECTS) {
            if !effect.is_asked_for.replace(true) {
                let effect = Rc::clone(effect);
                spawn(async move {
                    match load(address).await.doing("loading a sound") {
                        Ok(buffer) => _ = effect.buffer.set(buffer),
                        Err(_) => effect.is_asked_for.set(false),
                    }
                });
            }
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
        let [music_level, effects_level] = [settings.music, settings.effects]
            .map(|volume| if settings.muted { 0.0 } else { level(volume) });
        self.effects_level = effects_level;
        if let Some(Some(mixer)) = self.mixer.get() {
            mixer.effects.gain().set_value(effects_level);
        }
        if effects_level > 0.0 {
            self.load_missing_effects();
        }

        let Some(Music { element: music, probe }) = &self.music else { return };
        if music_level == 0.0 || document().hidden() {
            _ = music.pause();
            return;
        }
        if probe.volume() == 1.0 {
            self.mix_music(music, music_level);
        } else {
            music.set_volume(music_level.into());
        }
        // An element that has failed stays so until it is given a source again.
        if js_sys::Reflect::get(music, &"error".into()).is_ok_and(|error| !error.is_null()) {
            music.set_src(MUSIC);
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
        // A clock's tick is the stone's click played high, and the call is the chime played high.
        let (effect, rate) = match sound {
            Sound::Call => (Sound::Win, 2.0),
            _ if document().hidden() => return,
            Sound::Tick => (Sound::Stone, 2.2),
            _ => (sound, 1.0),
        };
        let buffer =
            self.effects[effect as usize].buffer.get().filter(|_| self.effects_level > 0.0);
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
