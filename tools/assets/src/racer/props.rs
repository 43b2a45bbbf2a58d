//! Traces models as the game sees its scenery: from above, with their south sides showing.

use anyhow::Result;
use fronts::games::racer::art::place::{self, CROWD, Material, TILE_HEIGHT, TILE_WIDTH};
use fronts::gfx::colours::{self, EARTH, STEEL};
use fronts::gfx::ground;
use glam::{Quat, Vec2, Vec3, vec2, vec3};
use serde::Deserialize;

use super::materials::speck;
use super::place::{Draft, Ink};
use crate::colour::{Colour, ease};
use crate::model::{Assembly, Hit, Model};
use crate::palette::{NamedRamp, Palette};
use crate::sources::Sources;

/// The pixels up the screen for each unit to the north, and for each unit of height.
const DEPTH: f32 = TILE_HEIGHT as f32 / TILE_WIDTH as f32;
const RISE: f32 = 0.62;
const CEILING: f32 = 90.0;
const SAMPLES: i32 = 3;
/// It lights the south sides, but shadows fall to the south-east, where they show.
const SUN: Vec3 = vec3(-0.55, 0.78, -0.3);
const SHADOW_CASTER: Vec3 = vec3(-0.27, 0.95, 0.16);
const DUSK: Colour = Colour(vec3(0.03, 0.04, 0.1));
const SNOW: Colour = Colour(vec3(0.88, 0.93, 1.0));
const STONE: Colour = Colour(vec3(0.55, 0.53, 0.5));

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Prop {
    /// A model's file without its extension, and after a colon the only group to show.
    is: String,
    /// The game's units to one of the model's.
    scale: Option<f32>,
    #[serde(default)]
    heading: f32,
    owner: Option<NamedRamp>,
    foliage: Option<Colour>,
    wall: Option<Colour>,
    roof: Option<Colour>,
}

#[derive(Clone, Copy)]
pub enum Shadow {
    None,
    /// For what stands on bare ground.
    Solid,
    Stippled,
}

pub struct Studio<'a> {
    pub sources: &'a Sources,
    pub palette: &'a Palette,
    pub is_snowy: bool,
}

enum Sight {
    Ground { is_shaded: bool },
    Paint(Colour),
    Crowd,
}

struct Subject<'a> {
    prop: &'a Prop,
    assembly: Assembly,
    to_model: Quat,
    scale: f32,
}

impl Subject<'_> {
    /// In the game's units and directions.
    fn hit(&self, from: Vec3, direction: Vec3, reach: f32) -> Option<Hit> {
        let (from, direction) = (self.to_model * from / self.scale, self.to_model * direction);
        let mut hit = self.assembly.hit(from, direction, reach / self.scale)?;
        (hit.distance, hit.normal) = (
            hit.distance * self.scale,
            self.to_model.inverse() * hit.normal,
        );
        hit.repaint(self.prop.owner);
        Some(hit)
    }
}

impl Studio<'_> {
    pub fn paint(
        &self,
        draft: &mut Draft,
        number: usize,
        prop: &Prop,
        heading: f32,
        shadow: Shadow,
    ) -> Result<()> {
        let (file, group) = prop.is.split_once(':').unwrap_or((&prop.is, ""));
        let assemble = |model: Model| {
            if group.is_empty() {
                model.assembly()
            } else {
                model.only(group)
            }
        };
        let subject = Subject {
            prop,
            assembly: self.sources.toml(&format!("{file}.toml"), assemble)?,
            to_model: Quat::from_rotation_y(-(heading + prop.heading).to_radians()),
            scale: prop.scale.unwrap_or(1.0),
        };
        let frame = place::frame(number);
        let foot = vec2(
            (frame.width / 2) as f32,
            (frame.height / 2 + place::lift(number)) as f32,
        );
        draft.paint(frame, |x, y| {
            let sights = (0..SAMPLES * SAMPLES).map(|sample| {
                let within =
                    vec2((sample % SAMPLES) as f32, (sample / SAMPLES) as f32) * 0.25 + 0.25;
                self.look(&subject, vec2(x as f32, y as f32) + within - foot)
            });
            blend(sights, shadow, x, y)
        });
        Ok(())
    }

    fn look(&self, subject: &Subject, pixel: Vec2) -> Sight {
        let (floor, gaze) = (
            vec3(pixel.x, 0.0, -pixel.y / DEPTH),
            vec3(0.0, -DEPTH, RISE).normalize(),
        );
        let eye = floor - gaze * CEILING;
        let Some(hit) = subject.hit(eye, gaze, CEILING) else {
            let is_shaded = subject.hit(floor, SHADOW_CASTER, CEILING).is_some();
            return Sight::Ground { is_shaded };
        };
        if hit.ramp == ground::material_ramp(ground::ROCK + 1) {
            return Sight::Crowd;
        }
        let point = eye + gaze * hit.distance + hit.normal * 0.05;
        let is_open = |direction, reach| subject.hit(point, direction, reach).is_none();
        let sky = if is_open((hit.normal + Vec3::Y * 0.8).normalize_or(Vec3::Y), 4.0) {
            0.46
        } else {
            0.28
        };
        let sun = if is_open(SUN, CEILING) {
            0.62 * hit.normal.dot(SUN).max(0.0)
        } else {
            0.0
        };
        let glint = hit.normal.dot((SUN - gaze).normalize()).max(0.0).powi(14);
        let brightness = hit.tone * (sky + sun) + hit.gloss * glint + hit.glow;
        let prop = subject.prop;
        let own = match hit.ramp {
            ramp if ramp.first < colours::FIRST_FREE => {
                return Sight::Paint(self.palette.on_ramp(ramp, brightness));
            }
            ramp if ramp == ground::material_ramp(ground::ROCK + 2) => Some(SNOW),
            _ if self.is_snowy
                && hit.normal.y > 0.45
                && speck(point.x as i32 / 2, point.y as i32 / 3, 14) < hit.normal.y - 0.62 =>
            {
                return Sight::Paint(lit(SNOW, sky + sun));
            }
            ground::FOLIAGE => prop.foliage,
            ground::WALL => prop.wall,
            ground::ROOF => prop.roof,
            _ => None,
        };
        Sight::Paint(lit(own.unwrap_or(STONE), brightness))
    }
}

/// Shade is blue, and full sun is a little warm.
fn lit(colour: Colour, brightness: f32) -> Colour {
    let sunlit = Colour(colour.0 * 1.25 + vec3(0.1, 0.09, 0.0));
    DUSK.mix(colour, (brightness / 0.78).min(1.0))
        .mix(sunlit, ease(0.78, 1.25, brightness))
}

fn blend(sights: impl Iterator<Item = Sight>, shadow: Shadow, x: i32, y: i32) -> Ink {
    let (mut sum, mut painted, mut crowded, mut shaded) = (Vec3::ZERO, 0, 0, 0);
    for sight in sights {
        match sight {
            Sight::Ground { is_shaded } => shaded += i32::from(is_shaded),
            Sight::Paint(colour) => (sum, painted) = (sum + colour.0, painted + 1),
            Sight::Crowd => crowded += 1,
        }
    }
    let half = SAMPLES * SAMPLES / 2;
    match shadow {
        _ if crowded > half => Ink::Entry(spectator(x, y)),
        _ if painted >= half => Ink::Colour(Colour(sum / painted as f32)),
        _ if painted + shaded <= half => Ink::CLEAR,
        Shadow::Solid => Ink::Entry(Material::Ground.ramp().shade(1)),
        Shadow::Stippled if (x + y) % 2 == 0 => Ink::Entry(STEEL.shade(2)),
        Shadow::Stippled | Shadow::None => Ink::CLEAR,
    }
}

/// People are too small to trace, so they are drawn: each is three pixels by four.
fn spectator(x: i32, y: i32) -> u8 {
    let (x, row) = (x + y / 4 % 2 * 2, y / 4);
    let pick = |count: u8, seed| ((speck(x / 3, row, seed) + 0.5) * f32::from(count)) as u8;
    match (x % 3, y % 4) {
        (1, 0) => EARTH.shade(pick(4, 15)),
        (1, 1) => EARTH.shade(4 + pick(2, 16)),
        (0, 0 | 1) if pick(3, 17) == 0 => CROWD.shade(pick(4, 18)),
        (0 | 1, 2) => colours::player(pick(9, 19)).shade(3),
        (0 | 1, 3) => colours::player(pick(9, 19)).shade(2),
        _ => STEEL.shade(3),
    }
}
