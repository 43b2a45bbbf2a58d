//! One strand of an effect: a wave, two filters and an envelope.

use std::f32::consts::{PI, TAU};

use anyhow::{Result, ensure};
use fastrand::Rng;
use serde::Deserialize;

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Wave {
    Sine,
    Saw,
    Square,
    /// White, until a filter colours it.
    Noise,
    /// Clicks of random sizes, at `hz` a second on average.
    Crackle,
}

/// Values spread evenly over a layer's length, with equal ratios in equal times between them.
#[derive(Default, Deserialize)]
pub struct Sweep(Vec<f32>);

impl Sweep {
    pub fn at(&self, progress: f32) -> Option<f32> {
        let place = progress * self.0.len().checked_sub(1)? as f32;
        let from = self.0[place as usize];
        let to = self.0.get(place as usize + 1).unwrap_or(&from);
        Some(from * (to / from).powf(place.fract()))
    }
}

/// Times are in seconds, and frequencies in hertz.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Layer {
    wave: Wave,
    #[serde(default)]
    hz: Sweep,
    /// The layer's peak, beside the others'.
    level: f32,
    /// When it starts; once for each time. By default once, at the beginning.
    at: Option<Vec<f32>>,
    /// By default to the end of the effect.
    length: Option<f32>,
    #[serde(default)]
    attack: f32,
    /// The time in which it falls to half. By default it does not fall.
    decay: Option<f32>,
    /// Frequency modulation, as a ratio to `hz` and a depth. It dies away with the layer.
    fm: Option<[f32; 2]>,
    /// A rate, and a depth from 0 to 1.
    tremolo: Option<[f32; 2]>,
    #[serde(default)]
    low_pass: Sweep,
    #[serde(default)]
    band_pass: Sweep,
    /// The Q of both filters. By default they do not ring.
    resonance: Option<f32>,
}

/// What a layer is doing at one moment, as nearly as the PC speaker could follow it.
pub struct Outline {
    pub level: f32,
    pub hz: f32,
    /// From 0, a pure tone, to 3.
    pub noise: u16,
}

impl Layer {
    /// `None` if the layer is silent at `time`, in an effect that lasts for `seconds`.
    pub fn outline_at(&self, time: f32, seconds: f32) -> Option<Outline> {
        let starts = self.at.as_deref().unwrap_or(&[0.0]).iter().copied();
        let start = starts.filter(|&start| start <= time).reduce(f32::max)?;
        let age = time - start;
        let progress = age / self.length.unwrap_or(seconds - start);
        if progress >= 1.0 {
            return None;
        }
        let (hz, noise) = match (self.wave, self.band_pass.at(progress)) {
            (Wave::Noise | Wave::Crackle, Some(centre)) => (centre, 2),
            // A square wave has overtones far above its pitch, so it stays well under the cut-off.
            (Wave::Noise | Wave::Crackle, None) => {
                (self.low_pass.at(progress).unwrap_or(6000.0) / 3.0, 3)
            }
            _ => (self.hz.at(progress)?, 0),
        };
        let rise = (age / self.attack.max(0.0005)).min(1.0);
        let level = self.level * rise * self.fall(age);
        Some(Outline { level, hz, noise })
    }

    /// Adds the layer to `mix`. In a loop, what runs off the end comes back at the start.
    pub fn add_to(&self, mix: &mut [f32], rate: f32, loops: bool, dice: &mut Rng) -> Result<()> {
        let frequencies = [&self.hz, &self.low_pass, &self.band_pass].map(|sweep| &sweep.0);
        ensure!(
            (frequencies.into_iter().flatten()).all(|hz| (0.1..=20_000.0).contains(hz)),
            "a frequency must be from 0.1 to 20000 Hz"
        );
        ensure!(
            matches!(self.wave, Wave::Noise) || !self.hz.0.is_empty(),
            "every wave but noise needs `hz`"
        );
        for time in self.at.as_deref().unwrap_or(&[0.0]) {
            let start = (time * rate) as usize;
            ensure!(start < mix.len(), "a layer starts after the end");
            let room = if loops { mix.len() } else { mix.len() - start };
            let length = self.length.map_or(room, |length| (length * rate) as usize);
            let is_endless = loops && length >= room && self.decay.is_none();
            let sound = self.render(length.min(room), rate, is_endless, dice);
            for (index, value) in sound.into_iter().enumerate() {
                mix[(start + index) % mix.len()] += value;
            }
        }
        Ok(())
    }

    fn render(&self, length: usize, rate: f32, is_endless: bool, dice: &mut Rng) -> Vec<f32> {
        let mut phase = 0.0;
        let raw: Vec<f32> = (0..length)
            .map(|index| {
                let turn = self.hz.at(index as f32 / length as f32).unwrap_or(0.0) / rate;
                phase += f64::from(turn);
                self.wave_at(phase, turn, self.fall(index as f32 / rate), dice)
            })
            .collect();

        let (mut low, mut band) = (Filter::default(), Filter::default());
        let q = self.resonance.unwrap_or(0.707);
        let mut filter = |(index, &(mut value)): (usize, &f32)| {
            let progress = index as f32 / length as f32;
            if let Some(hz) = self.band_pass.at(progress) {
                value = band.pass(value, hz / rate, q).band;
            }
            if let Some(hz) = self.low_pass.at(progress) {
                value = low.pass(value, hz / rate, q).low;
            }
            value
        };
        if is_endless {
            // Once round first, so that the filters start as they will end.
            raw.iter().enumerate().for_each(|item| _ = filter(item));
        }
        let mut sound: Vec<f32> = raw.iter().enumerate().map(filter).collect();

        for (index, value) in sound.iter_mut().enumerate() {
            let time = index as f32 / rate;
            if let Some([hz, depth]) = self.tremolo {
                *value *= 1.0 - depth * (PI * hz * time).sin().powi(2);
            }
            if !is_endless {
                let rise = (time / self.attack.max(0.0005)).min(1.0);
                let ending = ((length - index) as f32 / (0.2 * length as f32)).min(1.0);
                *value *= rise * self.fall(time) * ending;
            }
        }
        super::normalise(&mut sound, self.level);
        sound
    }

    fn fall(&self, time: f32) -> f32 {
        let since_peak = (time - self.attack).max(0.0);
        self.decay.map_or(1.0, |half| (-since_peak / half).exp2())
    }

    /// `phase` is in cycles, and `turn` is how much of one this sample took.
    fn wave_at(&self, phase: f64, turn: f32, strength: f32, dice: &mut Rng) -> f32 {
        let bend = self.fm.map_or(0.0, |[ratio, depth]| {
            let modulator = (phase * f64::from(ratio)).fract() as f32;
            depth * strength * (TAU * modulator).sin() / TAU
        });
        let phase = (phase.fract() as f32 + bend).rem_euclid(1.0);
        let random = 2.0 * dice.f32() - 1.0;
        match self.wave {
            Wave::Sine => (TAU * phase).sin(),
            Wave::Saw => 1.0 - 2.0 * phase,
            Wave::Square => (0.5 - phase).signum(),
            Wave::Noise => random,
            Wave::Crackle if dice.f32() < turn => random,
            Wave::Crackle => 0.0,
        }
    }
}

/// A two-pole state-variable filter, which stays steady while its frequency moves.
#[derive(Default)]
struct Filter {
    integrators: [f32; 2],
}

struct Passed {
    low: f32,
    band: f32,
}

impl Filter {
    /// `frequency` is a share of the sample rate.
    fn pass(&mut self, value: f32, frequency: f32, q: f32) -> Passed {
        let gain = (PI * frequency).tan();
        let [first, second] = self.integrators;
        let band = (first + gain * (value - second)) / (1.0 + gain * (gain + 1.0 / q));
        let low = second + gain * band;
        self.integrators = [2.0 * band - first, 2.0 * low - second];
        Passed { low, band }
    }
}
