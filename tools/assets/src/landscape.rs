//! A landscape's palette, and the sky and haze table that go with it.

use anyhow::{Result, ensure};
use fronts::gfx::colours::{BLACK, FIRE, FIRST_FREE, STEEL};
use fronts::gfx::ground::{
    FOLIAGE, GRAIN, Ground, HAZE, HAZE_LEVELS, MATERIALS, PROP_HAZE, PROPS, ROOF, SKY, SWATCH,
    TINTS_PER_MATERIAL, WALL, material_ramp,
};
use serde::Deserialize;

use crate::colour::{Colour, Gradient};
use crate::grain::Grain;
use crate::palette::Palette;
use crate::picture::{Picture, places};
use crate::quantise::{Matcher, Wishes};
use crate::sky::Sky;
use crate::sources::Sources;

/// The share of the horizon's colour in the furthest ground.
const THICKEST_HAZE: f32 = 0.85;
/// Above 1, haze comes on slowly, which keeps the colours of the middle distance rich.
const HAZE_EASING: f32 = 1.25;
/// What a pixel of sky counts for in choosing the palette, against an entry of the haze table.
const SKY_WEIGHT: f32 = 0.2;
/// The share of the horizon's colour in a prop, at each of its levels of haze.
const PROP_HAZES: [f32; PROP_HAZE.height as usize] = [0.0, 0.18, 0.38, 0.6];

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Landscape {
    materials: [Material; MATERIALS as usize],
    sky: Sky,
    grain: Grain,
    pub structures: Structures,
}

/// What stands on the ground. The ramps go from deep shadow to full sun.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Structures {
    foliage: Gradient,
    wall: Gradient,
    roof: Gradient,
    pub models: Models,
}

/// The name of the model for each kind of structure.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Models {
    pub tree: String,
    pub bush: String,
    pub house: String,
    pub tower: String,
    pub fuel_tank: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Material {
    /// From deep shadow to full sun.
    ramp: Gradient,
    /// The share of the haze that it shines through.
    #[serde(default)]
    glow: f32,
}

impl Landscape {
    /// The picture lacks only its props.
    pub fn paint(&self, shared: &Palette) -> Result<(Picture, Palette)> {
        let glows = |material: &Material| (0.0..=1.0).contains(&material.glow);
        ensure!(self.materials.iter().all(glows), "a glow is from 0 to 1");
        let sky = self.sky.paint(SKY.width, SKY.height);
        let (palette, entries) = self.palette(shared, &sky);
        let matcher = Matcher::new(&palette, &entries);

        let mut picture = Picture::new(PROPS.right(), PROPS.bottom());
        picture.paint(SWATCH, |entry, _| entry as u8);
        self.grain.paint(&mut picture, GRAIN);
        picture.paint(SKY, |x, y| {
            let colour = sky[(y * SKY.width + x) as usize];
            if y == 0 || y == SKY.height - 1 {
                matcher.nearest(colour)
            } else {
                matcher.dithered(colour, x, y)
            }
        });
        picture.paint(HAZE, |byte, level| {
            let ground = Ground(byte as u8);
            if level == 0 && is_pure(ground) {
                let ramp = material_ramp(ground.tint() / TINTS_PER_MATERIAL);
                ramp.shade((ground.shade_sixteenths() + 8) / 16)
            } else {
                matcher.nearest(self.hazed(ground, level))
            }
        });
        picture.paint(PROP_HAZE, |entry, level| match (entry as u8, level) {
            (entry @ BLACK, _) | (entry, 0) => entry,
            (entry, _) => matcher.nearest(self.hazed_prop(palette.colour(entry), level)),
        });
        Ok((picture, palette))
    }

    /// The shared palette, with the ramps that models may be painted in.
    fn ramps(&self, shared: &Palette) -> Palette {
        let mut palette = shared.clone();
        for (number, material) in (0..).zip(&self.materials) {
            palette.set_ramp(material_ramp(number), &material.ramp);
        }
        palette.set_ramp(FOLIAGE, &self.structures.foliage);
        palette.set_ramp(WALL, &self.structures.wall);
        palette.set_ramp(ROOF, &self.structures.roof);
        palette
    }

    /// The palette, and the entries of it that scenery may use.
    fn palette(&self, shared: &Palette, sky: &[Colour]) -> (Palette, Vec<u8>) {
        let mut palette = self.ramps(shared);
        // These two fill large areas, so they get exact entries.
        let horizon = ROOF.lightest() + 1;
        let zenith = horizon + 1;
        palette.set(horizon, self.sky.horizon());
        palette.set(zenith, self.sky.zenith());

        let mut wishes = Wishes::default();
        for &colour in sky {
            wishes.add(colour, SKY_WEIGHT);
        }
        for (byte, level) in places(HAZE) {
            let ground = Ground(byte as u8);
            // Near ground fills more of the screen.
            let nearness = 1.6 - 1.2 * level as f32 / HAZE_LEVELS as f32;
            wishes.add(self.hazed(ground, level), commonness(ground) * nearness);
        }
        for entry in FOLIAGE.first..=ROOF.lightest() {
            for level in 1..PROP_HAZE.height {
                wishes.add(self.hazed_prop(palette.colour(entry), level), 2.0);
            }
        }
        let fixed: Vec<u8> = (STEEL.shade(1)..=FIRE.lightest())
            .chain(FIRST_FREE..=zenith)
            .collect();
        let free: Vec<u8> = (zenith + 1..=u8::MAX).collect();
        wishes.grant(&mut palette, &fixed, &free);
        (palette, [fixed, free].concat())
    }

    fn hazed_prop(&self, colour: Colour, level: i32) -> Colour {
        colour.mix(self.sky.horizon(), PROP_HAZES[level as usize])
    }

    fn hazed(&self, ground: Ground, level: i32) -> Colour {
        let shade = f32::from(ground.shade_sixteenths()) / 16.0;
        let place = shade / f32::from(material_ramp(0).shades - 1);
        let haze = THICKEST_HAZE * (level as f32 / (HAZE_LEVELS - 1) as f32).powf(HAZE_EASING);
        let colour = |number: u8| {
            let Material { ramp, glow } = &self.materials[usize::from(number.min(MATERIALS - 1))];
            ramp.at(place).mix(self.sky.horizon(), haze * (1.0 - glow))
        };
        let lower = ground.tint() / TINTS_PER_MATERIAL;
        let share = f32::from(ground.tint() % TINTS_PER_MATERIAL) / f32::from(TINTS_PER_MATERIAL);
        colour(lower).mix(colour(lower + 1), share)
    }
}

/// The palette for models that stand in the landscape whose source is `name`.
pub fn ramps(sources: &Sources, name: &str, shared: &Palette) -> Result<Palette> {
    sources.toml(name, |landscape: Landscape| Ok(landscape.ramps(shared)))
}

fn is_pure(ground: Ground) -> bool {
    ground.tint().is_multiple_of(TINTS_PER_MATERIAL)
}

/// Roughly how much of a view such ground takes up.
fn commonness(ground: Ground) -> f32 {
    match (ground.scorch(), is_pure(ground)) {
        (0, true) => 1.5,
        (0, false) => 0.7,
        _ => 0.2,
    }
}
