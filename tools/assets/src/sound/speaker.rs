//! Effects for the PC speaker: a list of sweeps for each becomes `SPEAKER.SFX`.

use std::collections::BTreeMap;

use anyhow::{Context, Result, ensure};
use fastrand::Rng;
use fronts::audio::EffectFile;
use fronts::audio::pc_speaker::{LARGEST_DIVISOR, MOST_NOISE, NOISE_SHIFT, file};
use fronts::hal::{Companion, Duration};
use serde::Deserialize;

use super::layer::Sweep;
use super::{Recipe, Recipes, recipe_name};
use crate::DataFile;

const TIMER_HZ: f32 = Duration::SECOND.0 as f32;
const STEP_SECONDS: f32 = Duration::INTERRUPT.0 as f32 / TIMER_HZ;
const SILENCE: u16 = 0;

/// A small speaker gives only clicks below this, so a derived effect is moved up by octaves.
const LOWEST_DERIVED_HZ: f32 = 130.0;
/// A derived effect has gaps once it is below this share of its loudest.
const FADING_LEVEL: f32 = 0.3;
/// It is silent below this share.
const FAINTEST_LEVEL: f32 = 0.04;

/// One stretch of an effect.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Segment {
    seconds: f32,
    /// Without it, the segment is a rest.
    #[serde(default)]
    hz: Sweep,
    /// From 0, a pure tone, to 3.
    #[serde(default)]
    noise: u16,
    /// The share of the steps that sound, swept like `hz`. Thinning out is how the speaker fades.
    #[serde(default)]
    density: Sweep,
    /// Ratios to `hz`, which take turns for two steps each. They make a trill or a chord.
    #[serde(default)]
    trill: Vec<f32>,
}

pub type Designs = BTreeMap<String, Vec<Segment>>;

/// An effect that has no design gets one that is derived from its recipe.
pub fn build(designs: &Designs, recipes: &Recipes, effects: &[EffectFile]) -> Result<DataFile> {
    for name in designs.keys() {
        ensure!(recipes.contains_key(name), "sounds.toml has no [{name}]");
    }
    let mut bytes = [&file::SIGNATURE[..], &[effects.len() as u8]].concat();
    let mut total_steps = 0;
    for effect in effects {
        let name = recipe_name(effect.name);
        let steps = match designs.get(&name) {
            Some(segments) => render(segments).with_context(|| format!("in {name}"))?,
            None => derive(&recipes[&name]),
        };
        total_steps += steps.len();
        bytes.extend((steps.len() as u16).to_le_bytes());
        bytes.extend(steps.into_iter().flat_map(u16::to_le_bytes));
    }
    let most_steps = usize::from(file::most_steps(effects));
    ensure!(
        total_steps <= most_steps,
        "the effects last for {:.2} seconds in all, and there is room for {:.2}",
        total_steps as f32 * STEP_SECONDS,
        most_steps as f32 * STEP_SECONDS
    );
    let first = effects.first().context("there are no effects")?;
    let path = Companion::SpeakerEffects.path_beside(first.name).concat();
    Ok(DataFile { path, bytes })
}

fn render(segments: &[Segment]) -> Result<Vec<u16>> {
    let mut thinner = Thinner::new();
    let mut steps = Vec::new();
    for segment in segments {
        ensure!(segment.noise <= MOST_NOISE, "noise must be from 0 to 3");
        ensure!(
            (0.001..=5.0).contains(&segment.seconds),
            "a segment must last from 0.001 to 5 seconds"
        );
        let count = step_count(segment.seconds);
        for index in 0..count {
            let progress = index as f32 / (count - 1).max(1) as f32;
            let density = segment.density.at(progress).unwrap_or(1.0);
            ensure!(
                density > 0.0 && density <= 1.0,
                "a density must be above 0, and at most 1"
            );
            let Some(hz) = segment.hz.at(progress) else {
                steps.push(SILENCE);
                continue;
            };
            let hz = hz * segment.trill.iter().cycle().nth(index / 2).unwrap_or(&1.0);
            ensure!(
                (74.0..=8000.0).contains(&hz),
                "a frequency must be from 74 to 8000 Hz"
            );
            steps.push(thinner.pass(step(hz, segment.noise), density));
        }
    }
    Ok(steps)
}

/// Follows whichever layer is the loudest at each moment, and thins out as the sound dies away.
fn derive(recipe: &Recipe) -> Vec<u16> {
    let loudest_at = |index: usize| {
        let time = (index as f32 + 0.5) * STEP_SECONDS;
        let outlines = (recipe.layers.iter()).filter_map(|it| it.outline_at(time, recipe.seconds));
        outlines.max_by(|a, b| a.level.total_cmp(&b.level))
    };
    let outlines: Vec<_> = (0..step_count(recipe.seconds)).map(loudest_at).collect();
    let peak = (outlines.iter().flatten()).fold(0.0, |peak, it| it.level.max(peak));

    let mut thinner = Thinner::new();
    let steps = outlines.into_iter().map(|outline| {
        let Some(outline) = outline.filter(|it| it.level > FAINTEST_LEVEL * peak) else {
            return SILENCE;
        };
        let octaves = (LOWEST_DERIVED_HZ / outline.hz).log2().ceil().max(0.0);
        let hz = (outline.hz * octaves.exp2()).min(8000.0);
        // Gaps would turn a tone into a rasp, so only noise is thinned.
        let density = match (outline.noise, recipe.loops) {
            (0, _) => 1.0,
            (_, true) => 0.5,
            (_, false) => (outline.level / peak / FADING_LEVEL).min(1.0),
        };
        thinner.pass(step(hz, outline.noise), density)
    });
    steps.collect()
}

fn step_count(seconds: f32) -> usize {
    ((seconds / STEP_SECONDS).round() as usize).max(1)
}

fn step(hz: f32, noise: u16) -> u16 {
    ((TIMER_HZ / hz).round() as u16).min(LARGEST_DIVISOR) | noise << NOISE_SHIFT
}

/// Silences a share of the steps: unevenly, so that the gaps have no pitch of their own, but with
/// no long runs either way.
struct Thinner {
    dice: Rng,
    credit: f32,
}

impl Thinner {
    fn new() -> Self {
        Self {
            dice: Rng::with_seed(0),
            credit: 0.5,
        }
    }

    fn pass(&mut self, step: u16, density: f32) -> u16 {
        self.credit += density;
        if density < 1.0 && self.credit < 0.4 + 1.2 * self.dice.f32() {
            return SILENCE;
        }
        self.credit -= 1.0;
        step
    }
}
