//! The effect synthesiser: layers from a text file become an 8-bit WAV.

mod layer;
mod speaker;

use std::collections::BTreeMap;
use std::f32::consts::PI;
use std::io::Cursor;

use anyhow::{Context, Result, ensure};
use fastrand::Rng;
use fronts::audio::EffectFile;
use serde::Deserialize;

use crate::DataFile;
use crate::sources::Sources;
use layer::Layer;

/// Effects are made at this many times their rate, so that sharp edges do not alias.
const OVERSAMPLING: usize = 8;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Recipe {
    /// 8000 for a dull sound saves memory; more than 11025 is wasted.
    rate: u32,
    seconds: f32,
    /// Its end joins its start. Give steady waves a whole number of cycles.
    #[serde(default)]
    loops: bool,
    /// How hard the sum is pushed into soft clipping: 1 is barely, 4 is a roar.
    drive: Option<f32>,
    /// A delay in seconds, and how much of the sound comes back.
    echo: Option<[f32; 2]>,
    /// Its peak, from 0 to 1. A stream has no cue to set its level.
    peak: Option<f32>,
    /// Picks other noise.
    #[serde(default)]
    seed: u64,
    layers: Vec<Layer>,
}

type Recipes = BTreeMap<String, Recipe>;

/// Makes each effect from the table that has its name: `TANKS\FIRE.WAV` from `[fire]`. The
/// last file is the PC speaker's, from `speaker.toml` in the same folder.
pub fn build(sources: &Sources, source: &str, effects: &[EffectFile]) -> Result<Vec<DataFile>> {
    let (mut files, recipes) = sources.toml(source, |recipes: Recipes| {
        let make_effect = |effect: &EffectFile| {
            let file = make(&recipes, effect.name)?;
            let samples = hound::WavReader::new(&file.bytes[..])?.len();
            ensure!(
                samples == u32::from(effect.samples),
                "{} has {samples} samples, but its row in the game's table says {}",
                effect.name,
                effect.samples
            );
            Ok(file)
        };
        let files: Result<Vec<_>> = effects.iter().map(make_effect).collect();
        Ok((files?, recipes))
    })?;
    let designs = source.replace("sounds.toml", "speaker.toml");
    files.push(sources.toml(&designs, |designs| {
        speaker::build(&designs, &recipes, effects)
    })?);
    Ok(files)
}

/// The same for a WAV that is played from the disk, and so may be of any length.
pub fn build_stream(sources: &Sources, source: &str, path: &str) -> Result<DataFile> {
    sources.toml(source, |recipes: Recipes| make(&recipes, path))
}

fn recipe_name(path: &str) -> String {
    let stem = path.rsplit(['\\', '.']).nth(1);
    stem.unwrap_or(path).to_lowercase()
}

fn make(recipes: &Recipes, path: &str) -> Result<DataFile> {
    let name = recipe_name(path);
    let recipe = recipes.get(&name).with_context(|| format!("no [{name}]"))?;
    Ok(DataFile {
        path: path.to_owned(),
        bytes: recipe.to_wav().with_context(|| format!("in [{name}]"))?,
    })
}

impl Recipe {
    fn to_wav(&self) -> Result<Vec<u8>> {
        let format = hound::WavSpec {
            channels: 1,
            sample_rate: self.rate,
            bits_per_sample: 8,
            sample_format: hound::SampleFormat::Int,
        };
        let samples = self.render()?;
        let mut bytes = Cursor::new(Vec::new());
        let mut writer = hound::WavWriter::new(&mut bytes, format)?;
        for value in samples {
            writer.write_sample(value.round() as i8)?;
        }
        writer.finalize()?;
        Ok(bytes.into_inner())
    }

    fn render(&self) -> Result<Vec<f32>> {
        ensure!(
            (8000..=48_000).contains(&self.rate) && (0.001..=60.0).contains(&self.seconds),
            "the rate must be from 8000 to 48000, and the length from 0.001 to 60 seconds"
        );
        // An even length needs no padding in the file.
        let length = 2 * (self.seconds * self.rate as f32 / 2.0).round() as usize;
        let fine_rate = (self.rate as usize * OVERSAMPLING) as f32;
        let mut mix = vec![0.0; length * OVERSAMPLING];
        let mut dice = Rng::with_seed(self.seed);
        for layer in &self.layers {
            layer.add_to(&mut mix, fine_rate, self.loops, &mut dice)?;
        }

        if let Some([delay, share]) = self.echo {
            let delay = (delay * fine_rate) as usize;
            for index in delay..mix.len() {
                mix[index] += share * mix[index - delay];
            }
        }
        if let Some(drive) = self.drive {
            normalise(&mut mix, drive);
            mix.iter_mut().for_each(|value| *value = value.tanh());
        }
        let mut samples = decimate(&mix, self.loops);
        if !self.loops {
            // A sound that stops short of silence clicks.
            let fade = length / 8;
            for (from_end, value) in samples.iter_mut().rev().take(fade).enumerate() {
                *value *= from_end as f32 / fade as f32;
            }
        }
        normalise(&mut samples, 127.0 * self.peak.unwrap_or(1.0));
        Ok(samples)
    }
}

fn normalise(sound: &mut [f32], peak: f32) {
    let highest = sound.iter().map(|value| value.abs()).fold(1e-9, f32::max);
    sound.iter_mut().for_each(|value| *value *= peak / highest);
}

/// Undoes the oversampling, through a windowed sinc.
fn decimate(fine: &[f32], loops: bool) -> Vec<f32> {
    const REACH: isize = 8 * OVERSAMPLING as isize;
    const CUT_OFF: f32 = 0.9 * PI / OVERSAMPLING as f32;

    let weight = |offset: isize| {
        let (angle, edge) = (CUT_OFF * offset as f32, offset as f32 / REACH as f32);
        let sinc = if offset == 0 {
            1.0
        } else {
            angle.sin() / angle
        };
        sinc * (1.0 + (PI * edge).cos())
    };
    let taps: Vec<_> = (-REACH..=REACH).map(|at| (at, weight(at))).collect();
    let length = fine.len() as isize;
    let value = |at: isize| {
        let is_inside = loops || (0..length).contains(&at);
        if is_inside {
            fine[at.rem_euclid(length) as usize]
        } else {
            0.0
        }
    };
    let sample = |centre| {
        taps.iter()
            .map(|(at, weight)| weight * value(centre + at))
            .sum()
    };
    (0..length).step_by(OVERSAMPLING).map(sample).collect()
}
