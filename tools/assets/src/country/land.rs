//! The height and colour of a country at any place.
//!
//! Sources give the place on the picture where a thing would be if it lay at sea level. Here
//! places are on the ground itself: X to the east and Y to the south, in pixel widths.

use std::collections::BTreeMap;

use fastrand::Rng;
use glam::{Vec2, Vec3, vec2};
use serde::Deserialize;

use super::{FORESHORTENING, Growth};
use crate::colour::{Colour, Gradient, ease};
use crate::emboss::Outline;
use crate::turbulence::Turbulence;

/// The width over which one region's ground blends into the next.
const BORDER: f32 = 2.5;
/// The sea is at its deepest this far from land.
const SHELF: f32 = 26.0;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Geography {
    seed: u32,
    /// From the shore to deep water.
    sea: Gradient,
    /// The rough outline of each island.
    coasts: Vec<Vec<Vec2>>,
    pub regions: BTreeMap<String, Region>,
    #[serde(default)]
    rivers: Vec<River>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Region {
    /// Ground belongs to the region that has the nearest of these.
    places: Vec<Vec2>,
    /// The height of its plain.
    level: f32,
    /// The height and the spacing of its hills.
    hills: [f32; 2],
    /// Each as its place, radius and height.
    #[serde(default)]
    peaks: Vec<[f32; 4]>,
    /// A peak is hollow above this height, and full of lava.
    crater: Option<f32>,
    /// The height of the steps in which it rises.
    terraces: Option<f32>,
    /// From sea level to the height `top`.
    colours: Gradient,
    top: f32,
    /// For steep ground, in strata.
    cliffs: Gradient,
    beach: Colour,
    /// The crops of a patchwork of fields.
    #[serde(default)]
    fields: Vec<Colour>,
    /// The landscape whose ramps its models are painted in.
    pub landscape: String,
    #[serde(default)]
    pub growth: Vec<Growth>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct River {
    through: Vec<Vec2>,
    width: f32,
    /// The width of the valley's sides. Without one it is lava, which lies on the ground.
    banks: Option<f32>,
}

/// What there is at one place.
#[derive(Clone, Copy)]
pub struct Spot {
    pub height: f32,
    pub cover: Cover,
}

#[derive(Clone, Copy)]
pub enum Cover {
    Water(Vec3),
    Lava(Vec3),
    Soil {
        region: usize,
        flat: Vec3,
        steep: Vec3,
    },
}

pub struct Land<'a> {
    geography: &'a Geography,
    regions: Vec<&'a Region>,
    coasts: Vec<Outline>,
    rivers: Vec<Outline>,
    turbulence: Turbulence,
}

impl<'a> Land<'a> {
    pub fn new(geography: &'a Geography) -> Self {
        let path = |points: &[Vec2]| points.iter().map(|&point| on_ground(point)).collect();
        let (coasts, rivers) = (geography.coasts.iter(), geography.rivers.iter());
        Self {
            geography,
            regions: geography.regions.values().collect(),
            coasts: (coasts.map(|coast| Outline::Polygon(path(coast)))).collect(),
            rivers: (rivers.map(|river| Outline::Line(path(&river.through)))).collect(),
            turbulence: Turbulence::new(geography.seed),
        }
    }

    pub fn spot(&self, place: Vec2) -> Spot {
        // Looking a little to one side roughens every coast, border and river.
        let stray = [0.0, 90.0].map(|shift| self.noise(place + shift, 17.0, 4));
        let strayed = place + 4.5 * Vec2::from(stray);
        let offshore = self.coasts.iter().map(|coast| coast.distance(strayed));
        let inland = -offshore.fold(f32::MAX, f32::min);
        if inland <= 0.0 {
            return self.sea(place, -inland);
        }

        let shares = self.shares(strayed);
        let present = || (self.regions.iter().zip(&shares)).filter(|(_, share)| **share > 0.01);
        let plain = present().map(|(region, share)| share * self.plain(region, place));
        let mut height = plain.sum::<f32>() * ease(0.0, 7.0, inland);
        let mut is_molten = false;
        for region in &self.regions {
            let peak = self.peaks(region, place) * ease(0.0, 5.0, inland);
            let hollow = region.crater.map_or(0.0, |rim| (peak - rim).max(0.0));
            height += peak - hollow - (2.0 * hollow).min(3.0);
            is_molten |= hollow > 1.5;
        }
        for (river, course) in self.geography.rivers.iter().zip(&self.rivers) {
            let ashore = course.distance(place.lerp(strayed, 0.7)) - river.width / 2.0;
            match river.banks {
                Some(_) if ashore < 0.0 => return self.sea(place, 5.0 - 2.0 * ashore),
                Some(banks) => height *= ease(0.0, banks, ashore),
                None => is_molten |= ashore < 0.0,
            }
        }

        let cover = if is_molten {
            let heat = 0.5 + 0.7 * self.noise(place, 3.0, 2);
            Cover::Lava(Vec3::new(1.0, 0.15, 0.0).lerp(Vec3::new(1.2, 0.8, 0.15), heat))
        } else {
            let (mut flat, mut steep) = (Vec3::ZERO, Vec3::ZERO);
            for (region, &share) in present() {
                let soil = self.soil(region, place, height);
                flat += share * soil.lerp(region.beach.0, ease(3.2, 1.8, inland));
                let stratum = 0.5 + self.turbulence.at((place / 30.0).extend(height / 1.7), 2);
                steep += share * region.cliffs.at(stratum).0;
            }
            let region = (0..shares.len()).max_by(|&a, &b| shares[a].total_cmp(&shares[b]));
            Cover::Soil {
                region: region.unwrap_or(0),
                flat,
                steep,
            }
        };
        Spot { height, cover }
    }

    fn sea(&self, place: Vec2, offshore: f32) -> Spot {
        let depth = (offshore / SHELF).powf(0.7) + 0.12 * self.noise(place, 40.0, 2);
        let swell = self.noise(place * vec2(1.0, 2.4), 6.0, 2);
        let surf = ease(1.5, 0.5, offshore) + 0.4 * ease(0.9, 0.0, (offshore - 3.6 + swell).abs());
        let foam = (0.8 * surf + 0.22 * ease(0.45, 0.8, swell)).min(1.0);
        let water = self.geography.sea.at(depth).0 * (1.0 + 0.12 * swell);
        Spot {
            height: 0.0,
            cover: Cover::Water(water.lerp(Vec3::new(0.88, 0.97, 1.0), foam)),
        }
    }

    /// How much a place belongs to each region. They add up to 1.
    fn shares(&self, place: Vec2) -> Vec<f32> {
        let distance = |region: &&Region| {
            let each = (region.places.iter()).map(|&middle| place.distance(on_ground(middle)));
            each.fold(f32::MAX, f32::min)
        };
        let distances = Vec::from_iter(self.regions.iter().map(distance));
        let least = distances.iter().copied().fold(f32::MAX, f32::min);
        let weight = |distance: &f32| ((least - distance) / BORDER).exp();
        let total: f32 = distances.iter().map(weight).sum();
        distances.iter().map(|each| weight(each) / total).collect()
    }

    fn plain(&self, region: &Region, place: Vec2) -> f32 {
        let [height, spacing] = region.hills;
        region.terraced(region.level + height * self.crests(place, spacing))
    }

    fn peaks(&self, region: &Region, place: Vec2) -> f32 {
        let mut highest = 0.0_f32;
        for &[x, y, radius, height] in &region.peaks {
            let nearness = 1.0 - place.distance(on_ground(vec2(x, y))) / radius;
            if nearness > 0.0 {
                // The ridges fade out towards the summit, so that it has the height given.
                let ridges = (self.crests(place, 15.0) - 0.5) * (1.0 - nearness) * 1.5;
                highest = highest.max(height * nearness.powf(1.2) * (1.0 + ridges));
            }
        }
        region.terraced(highest)
    }

    fn soil(&self, region: &Region, place: Vec2, height: f32) -> Vec3 {
        let mottle = self.noise(place, 7.0, 3);
        let bare = region.colours.at(height / region.top + 0.1 * mottle).0;
        if region.fields.is_empty() {
            return bare * (1.0 + 0.1 * mottle);
        }
        let turned = Vec2::from_angle(0.45).rotate(place) + 3.0 * self.noise(place, 30.0, 1);
        let strip = turned.y / 10.0;
        let plot = vec2(turned.x / 13.0 + strip.floor() * 0.37, strip);
        let mut random = Rng::with_seed((plot.x.floor() * 57.0 + strip.floor() + 9e4) as u64);
        let is_hedge = (plot - plot.floor()).min_element() < 0.11;
        if is_hedge {
            bare * 0.55
        } else {
            region.fields[random.usize(..region.fields.len())].0 * (1.0 + 0.08 * mottle)
        }
    }

    /// Sharp ridges, from 0 to about 1.
    fn crests(&self, place: Vec2, spacing: f32) -> f32 {
        let crest =
            |scale: f32| (1.0 - self.noise(place, spacing / scale, 1).abs()).powi(2) / scale;
        0.62 * (crest(1.0) + crest(2.3) + crest(5.1))
    }

    fn noise(&self, place: Vec2, size: f32, octaves: u32) -> f32 {
        self.turbulence.at((place / size).extend(0.0), octaves)
    }
}

impl Region {
    fn terraced(&self, height: f32) -> f32 {
        self.terraces.map_or(height, |step| {
            let steps = height / step;
            step * (steps.floor() + ease(0.55, 0.9, steps.fract()))
        })
    }
}

fn on_ground(pixel: Vec2) -> Vec2 {
    pixel * vec2(1.0, FORESHORTENING)
}
