//! Quiet sounds, made of short plucked notes.

use std::cell::{Cell, OnceCell};
use std::rc::Rc;

use gloo::utils::window;
use wasm_bindgen::JsValue;
use web_sys::{AudioContext, AudioContextState, OscillatorType};

use super::dom::on;
use super::{later, when_settled};
use crate::model::Sound;

const VOLUME: f32 = 0.07;

#[derive(Default)]
pub(super) struct Speaker {
    audio: OnceCell<Option<AudioContext>>,
    /// Browsers allow no sound before the first touch.
    allowed: Cell<bool>,
}

impl Speaker {
    pub(super) fn new() -> Rc<Speaker> {
        let speaker = Rc::new(Speaker::default());
        let touched = speaker.clone();
        on(&window(), &["touchend", "click", "keydown"], move |_| touched.wake());
        speaker
    }

    /// A locked screen interrupts the audio on iOS, and only a touch may resume it.
    fn wake(&self) {
        self.allowed.set(true);
        let audio = self.audio.get().and_then(Option::as_ref);
        let stopped = audio.filter(|audio| audio.state() != AudioContextState::Running);
        if let Some(Ok(resumed)) = stopped.map(AudioContext::resume) {
            when_settled(resumed, drop);
        }
    }

    pub(super) fn play(self: &Rc<Speaker>, sound: Sound) {
        let speaker = self.clone();
        // Starting the audio device is slow, so the tap is answered first.
        later(40, move || {
            if speaker.allowed.get()
                && let Some(audio) = speaker.audio.get_or_init(|| AudioContext::new().ok())
            {
                notes(sound)
                    .into_iter()
                    .try_for_each(|note| pluck(audio, note))
                    .unwrap_or_default();
            }
        });
    }
}

/// Each note's start and length in seconds, and its frequency.
fn notes(sound: Sound) -> Vec<(f32, f32, f32)> {
    match sound {
        Sound::Dice => {
            vec![(0.0, 0.04, 820.0), (0.09, 0.04, 640.0), (0.2, 0.04, 910.0), (0.34, 0.05, 560.0)]
        }
        Sound::Needle => {
            (0..11u8).map(|tick| (f32::from(tick * tick) * 0.011, 0.025, 1250.0)).collect()
        }
        Sound::Move => vec![(0.0, 0.07, 240.0)],
        Sound::Capture => vec![(0.0, 0.08, 240.0), (0.07, 0.3, 360.0)],
        Sound::Gain => vec![(0.0, 0.25, 440.0), (0.09, 0.4, 660.0)],
        Sound::Bell => vec![(0.5, 0.5, 880.0), (0.68, 0.8, 1320.0)],
        // 6, 8, 9, 12: the fourth, the fifth and the octave.
        Sound::Victory => {
            vec![(0.0, 0.9, 330.0), (0.14, 0.9, 440.0), (0.28, 0.9, 495.0), (0.42, 1.1, 660.0)]
        }
        Sound::Tones(tones) => {
            let together = tones.len() as f32 * 0.55 + 0.2;
            (0u8..)
                .zip(tones)
                .flat_map(|(place, tone)| {
                    [(f32::from(place) * 0.55, 0.8, tone), (together, 2.0, tone)]
                })
                .collect()
        }
    }
}

fn pluck(audio: &AudioContext, (start, length, frequency): (f32, f32, f32)) -> Result<(), JsValue> {
    let start = audio.current_time() + f64::from(start);
    let end = start + f64::from(length);
    let (string, envelope) = (audio.create_oscillator()?, audio.create_gain()?);
    string.set_type(OscillatorType::Triangle);
    string.frequency().set_value(frequency);
    envelope
        .gain()
        .set_value_at_time(VOLUME, start)?
        .exponential_ramp_to_value_at_time(0.0005, end)?;
    string.connect_with_audio_node(&envelope)?.connect_with_audio_node(&audio.destination())?;
    string.start_with_when(start)?;
    string.stop_with_when(end)
}
