//! The hunt's palette, the grain of the seabed, and the tables that fade sprites into the water.

use anyhow::Result;
use fastrand::Rng;
use fronts::games::subs::art::sea::{FAR_SHADE, GRAIN, MURK, SEABED, SIZE, WATER};
use fronts::gfx::colours::{FIRST_FREE, Ramp, STEEL, player};
use glam::{Vec2, Vec3, vec2};
use serde::Deserialize;
use std::f32::consts::TAU;

use crate::DataFile;
use crate::colour::{Colour, Gradient, ease};
use crate::palette::Palette;
use crate::picture::{Picture, places};
use crate::quantise::{Matcher, Wishes};
use crate::turbulence::Turbulence;

/// Lures and eyes are painted in this ramp. It shines through any murk.
const LUMINOUS: Ramp = player(9);

fn is_luminous(entry: u8) -> bool {
    (LUMINOUS.first..=LUMINOUS.lightest()).contains(&entry)
}

/// The colours are those just under the surface. The game darkens them with depth.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Sea {
    /// From deep shadow up to far water, from there up to sunlit sand, and from there up to the
    /// surface.
    rock: Gradient,
    sand: Gradient,
    water: Gradient,
    /// How much of each step's colour is the water's.
    murk: [f32; MURK.height as usize],
    /// The meshes in the net that runs over the grain.
    meshes: u8,
    /// The steel shade of the grain, and what the net, blotches and grit each add to that. A net that
    /// adds is the light that the waves throw, and one that takes away is cracks.
    grain: [f32; 4],
}

impl Sea {
    pub fn build(&self, shared: &Palette, path: &str) -> Result<DataFile> {
        let mut palette = shared.clone();
        let rock = Ramp {
            shades: FAR_SHADE + 1,
            ..SEABED
        };
        let sand = Ramp {
            first: rock.lightest(),
            shades: SEABED.shades - FAR_SHADE,
        };
        palette.set_ramp(rock, &self.rock);
        palette.set_ramp(sand, &self.sand);
        palette.set_ramp(WATER, &self.water);

        let mut wishes = Wishes::default();
        for (entry, level) in places(MURK).map(|(x, y)| ((x - MURK.x) as u8, y - MURK.y)) {
            // Most of what is seen is steel, whose shades have to stay apart.
            let weight = if entry <= STEEL.lightest() { 6.0 } else { 1.0 };
            if level > 0 && !is_luminous(entry) {
                wishes.add(self.through(shared.colour(entry), level), weight);
            }
        }
        let ramps = Vec::from_iter(FIRST_FREE..=WATER.lightest());
        let rest = Vec::from_iter(WATER.lightest() + 1..=u8::MAX);
        wishes.grant(&mut palette, &ramps, &rest);

        // Only the scene's own entries darken with depth, so what is far off keeps to those.
        let far = Matcher::new(&palette, &Vec::from_iter(FIRST_FREE..=u8::MAX));
        let near = Matcher::new(&palette, &Vec::from_iter(1..=u8::MAX));
        let mut picture = Picture::new(SIZE.width, SIZE.height);
        picture.paint(SIZE, |x, y| if y == 0 { x as u8 } else { 0 });
        picture.paint(MURK, |entry, level| {
            if is_luminous(entry as u8) {
                return LUMINOUS.first.max(entry as u8 - level as u8 / 3);
            }
            let matcher = if level < 2 { &near } else { &far };
            matcher.nearest(self.through(shared.colour(entry as u8), level))
        });
        let mut random = Rng::with_seed(self.meshes.into());
        let knots: Vec<Vec2> = (0..self.meshes)
            .map(|_| vec2(random.f32(), random.f32()))
            .collect();
        let turbulence = Turbulence::new(self.meshes.into());
        picture.paint(GRAIN, |x, y| {
            let place = vec2(x as f32, y as f32) / GRAIN.width as f32;
            let [level, net, blotches, grit] = self.grain;
            let shade =
                level + caustic(place, &knots) * net + blotch(place, &turbulence) * blotches;
            STEEL.shade((shade + random.f32() * grit) as u8)
        });
        DataFile::picture(path, &picture, &palette)
    }

    fn through(&self, colour: Colour, level: i32) -> Colour {
        let murk = self.murk[level as usize];
        let filtered = colour.0 * Vec3::new(1.0 - 0.3 * murk, 1.0, 1.0);
        Colour(filtered).mix(self.water.at(0.0), murk)
    }
}

/// From 0 to 1, brightest on the wavy borders between the knots' cells. It repeats every unit.
fn caustic(place: Vec2, knots: &[Vec2]) -> f32 {
    let place = place + vec2((place.y * TAU * 3.0).sin(), (place.x * TAU * 2.0).sin()) * 0.025;
    let mut distances: Vec<f32> = (knots.iter())
        .map(|&knot| ((place - knot + 0.5).rem_euclid(Vec2::ONE) - 0.5).length())
        .collect();
    distances.sort_by(f32::total_cmp);
    ease(0.075, -0.01, distances[1] - distances[0])
}

/// From about -1 to 1. It repeats every unit, because it is looked up on a ring doughnut.
fn blotch(place: Vec2, turbulence: &Turbulence) -> f32 {
    let (round, through) = (
        Vec2::from_angle(place.x * TAU),
        Vec2::from_angle(place.y * TAU),
    );
    turbulence.at((round * (1.6 + 0.8 * through.x)).extend(through.y * 1.2), 3) * 2.0
}
