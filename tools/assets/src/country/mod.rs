//! A country seen from the air, for a campaign's map: coasts, regions, rivers and buildings.

mod land;
mod miniature;

use std::collections::BTreeMap;
use std::f32::consts::{FRAC_1_SQRT_2, FRAC_PI_4, SQRT_2};

use anyhow::{Context, Result};
use fastrand::Rng;
use fronts::hal::Area;
use glam::{Vec2, Vec3, vec2, vec3};
use serde::Deserialize;

use crate::colour::ease;
use crate::landscape;
use crate::painting::Painting;
use crate::palette::Palette;
use crate::picture::{PIXEL_ASPECT, places};
use crate::sources::Sources;
use crate::turbulence::Turbulence;
use land::{Cover, Geography, Land, Spot};
use miniature::{Look, Miniature};

/// Samples along each side of a pixel.
const SAMPLES: i32 = 2;
const VIEW: Area = Area::new(0, 0, 320 * SAMPLES, 200 * SAMPLES);
/// How steeply the eye looks down, in radians.
const PITCH: f32 = FRAC_PI_4;
/// The ground that one row of pixels spans from north to south, in pixel widths.
const FORESHORTENING: f32 = PIXEL_ASPECT * SQRT_2;
/// The rows by which each unit of height moves a thing up the picture.
const LIFT: f32 = FRAC_1_SQRT_2 / PIXEL_ASPECT;
/// Towards the sun: east, up and north.
const SUN: Vec3 = vec3(-0.72, 0.62, -0.3);
const SUNLIGHT: Vec3 = vec3(0.98, 0.86, 0.62);
const SKYLIGHT: Vec3 = vec3(0.40, 0.46, 0.62);

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Country {
    land: Geography,
    models: BTreeMap<String, Look>,
    buildings: Vec<Buildings>,
}

/// Copies of a model that are strewn in clumps over a region's level ground.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Growth {
    model: String,
    /// How many there are on a hundred pixels, in the thick of a clump.
    density: f32,
    /// None stands higher than this.
    below: f32,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Buildings {
    model: String,
    /// The region whose landscape gives them their colours.
    region: String,
    /// Where on the picture each one's foot is.
    at: Vec<Vec2>,
}

/// What one sample of the picture shows.
#[derive(Clone, Copy, Default)]
struct Sight {
    light: Vec3,
    /// The row that it would be on at sea level. A greater one is nearer.
    row: i32,
    /// The region and the height, if something could grow there.
    plot: Option<(usize, f32)>,
}

struct View(Vec<Sight>);

impl Country {
    pub fn paint(
        &self,
        painting: &mut Painting,
        sources: &Sources,
        shared: &Palette,
    ) -> Result<()> {
        let mut view = View::of(&Land::new(&self.land));
        let mut miniatures = Vec::new();
        let mut standing = Vec::new();
        for (number, (name, region)) in self.land.regions.iter().enumerate() {
            let palette = landscape::ramps(sources, &region.landscape, shared)?;
            let mut add = |model: &str, feet: Vec<(i32, i32)>| -> Result<()> {
                let look = (self.models.get(model))
                    .with_context(|| format!("no model is called \"{model}\""))?;
                standing.extend(feet.into_iter().map(|(x, y)| (y, x, miniatures.len())));
                miniatures.push(look.trace(sources, &palette)?);
                Ok(())
            };
            for (seed, growth) in (0..).zip(&region.growth) {
                add(&growth.model, view.strew(growth, number, seed))?;
            }
            for buildings in self.buildings.iter().filter(|each| each.region == *name) {
                let feet = buildings.at.iter().map(|&at| at * SAMPLES as f32);
                let feet = feet.map(|at| (at.x as i32, at.y as i32));
                add(&buildings.model, feet.collect())?;
            }
        }
        for Buildings { region, .. } in &self.buildings {
            (self.land.regions.get(region))
                .with_context(|| format!("no region is called \"{region}\""))?;
        }
        standing.sort_unstable();
        for (y, x, miniature) in standing {
            view.stand(&miniatures[miniature], x, y);
        }
        for (x, y) in places(Area::SCREEN) {
            let samples = places(Area::new(x * SAMPLES, y * SAMPLES, SAMPLES, SAMPLES));
            let light: Vec3 = samples.map(|(x, y)| view.0[offset(x, y)].light).sum();
            painting.cover(x, y, light / (SAMPLES * SAMPLES) as f32, 1.0);
        }
        Ok(())
    }
}

impl View {
    /// Draws the land from north to south, so that each hill hides what lies behind it.
    fn of(land: &Land) -> Self {
        let cell = vec2(1.0, FORESHORTENING) / SAMPLES as f32;
        let spots = places(VIEW).map(|(x, y)| land.spot(vec2(x as f32, y as f32) * cell));
        let spots: Vec<Spot> = spots.collect();
        let height = |x: i32, y: i32| spots[offset(x, y)].height;
        let mut view = vec![Sight::default(); spots.len()];
        for y in 0..VIEW.height {
            // The height up to which the land to the west casts its shadow.
            let mut shadow = 0.0_f32;
            for x in 0..VIEW.width {
                let spot = spots[offset(x, y)];
                shadow = (shadow + cell.x * SUN.y / SUN.x).max(spot.height);
                let normal = vec3(
                    (height(x - 1, y) - height(x + 1, y)) / cell.x,
                    2.0,
                    (height(x, y + 1) - height(x, y - 1)) / cell.y,
                );
                let sunshine = ease(1.2, 0.0, shadow - spot.height);
                let sight = Sight::of(spot, normal.normalize(), sunshine, y);
                let top = y - (spot.height * LIFT * SAMPLES as f32) as i32;
                for row in top.max(0)..=y {
                    view[offset(x, row)] = sight;
                }
            }
        }
        Self(view)
    }

    fn strew(&self, growth: &Growth, region: usize, seed: u32) -> Vec<(i32, i32)> {
        let clumps = Turbulence::new(seed);
        let mut random = Rng::with_seed(seed.into());
        let chance = growth.density / (100 * SAMPLES * SAMPLES) as f32;
        let grows = |&(x, y): &(i32, i32)| {
            let is_fit = |(here, height)| here == region && height < growth.below;
            let thickness = || clumps.at(vec3(x as f32 / 30.0, y as f32 / 20.0, 0.0), 1);
            self.0[offset(x, y)].plot.is_some_and(is_fit)
                && random.f32() < chance * ease(-0.1, 0.4, thickness())
        };
        places(VIEW).filter(grows).collect()
    }

    /// Draws a model with its foot at a sample, behind any land that is nearer.
    fn stand(&mut self, miniature: &Miniature, x: i32, y: i32) {
        let row = self.0[offset(x, y)].row;
        // The shadow is the model's own shape, laid flat towards the east.
        let flattened = |&(across, down, _): &(i32, i32, Vec3)| {
            offset(x + across - down.min(0) * 3 / 4 + 1, y + down / 4 + 1)
        };
        let mut shadow = Vec::from_iter(miniature.0.iter().map(flattened));
        shadow.sort_unstable();
        shadow.dedup();
        for sample in shadow {
            self.0[sample].light *= vec3(0.6, 0.64, 0.74);
        }
        for &(across, down, light) in &miniature.0 {
            let sight = &mut self.0[offset(x + across, y + down)];
            if sight.row <= row + down.max(0) + 4 * SAMPLES {
                sight.light = light;
            }
        }
    }
}

impl Sight {
    fn of(spot: Spot, normal: Vec3, sunshine: f32, row: i32) -> Self {
        let (light, plot) = match spot.cover {
            Cover::Water(colour) => (colour * (0.7 + 0.3 * sunshine), None),
            Cover::Lava(colour) => (colour, None),
            Cover::Soil {
                region,
                flat,
                steep,
            } => {
                let sun = normal.dot(SUN.normalize()).max(0.0) * sunshine;
                let colour = flat.lerp(steep, ease(0.62, 0.42, normal.y));
                let is_level = normal.y > 0.75 && spot.height > 0.8;
                let plot = is_level.then_some((region, spot.height));
                (colour * (SKYLIGHT + SUNLIGHT * sun), plot)
            }
        };
        Self { light, row, plot }
    }
}

/// Outside the picture, its edge goes on.
fn offset(x: i32, y: i32) -> usize {
    (y.clamp(0, VIEW.height - 1) * VIEW.width + x.clamp(0, VIEW.width - 1)) as usize
}
