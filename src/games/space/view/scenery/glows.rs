//! Ordnance, fire and sparks.

use super::Scenery;
use crate::games::space::art::sector::{COLD_LIGHT, WARM_LIGHT};
use crate::games::space::art::sprites::{FIREBALL_FRAMES, fireball};
use crate::games::space::models::MINE;
use crate::games::space::sim::{Munition, Ordnance};
use crate::games::space::view::SPRITES_TOP;
use crate::games::space::view::effects::Kind;
use crate::games::space::view::figures::{Figure, Pose};
use crate::gfx::colours::{self, CYAN, FIRE, Ramp, WHITE};
use crate::gfx::polygon::Stage;
use crate::gfx::solid::Spot;
use crate::gfx::{Age, Floors, Placement, Sprite};
use crate::math::{Angle, Axes, Fixed, Random, Vec3};

/// Nothing that glows is drawn with a greater radius, which bounds the time that it takes.
const WIDEST_GLOW: i32 = 26;
const WIDEST_FIRE: i32 = 52;
/// Smoke that would be wider is left out, since it would only blind whoever is on its tail.
const WIDEST_SMOKE: i32 = 16;

impl Scenery<'_> {
    #[inline(never)]
    pub(super) fn draw_ordnance(&self, stage: &mut Stage, thing: &Ordnance, spot: &Spot) {
        let pulse = self.sight.ticks & 1;
        let radius = |units: i32| ((spot.scale * units).floor() / 2 + 2 + pulse).min(WIDEST_GLOW);
        match thing.munition {
            Munition::Ion => {
                self.draw_glow(stage, spot, radius(4), COLD_LIGHT);
                draw_sparks(stage, spot, radius(7), CYAN, thing.age as u32, 4);
            }
            Munition::Flare => {
                let left = Munition::Flare.life_ticks() - thing.age;
                self.draw_glow(stage, spot, radius(2 + left / 14), WARM_LIGHT);
                draw_sparks(
                    stage,
                    spot,
                    radius(4 + left / 8),
                    FIRE,
                    thing.age as u32 / 2,
                    6,
                );
            }
            Munition::Mine => {
                let turn = Angle::from_steps((thing.age * 700) as u16);
                if spot.depth.floor() < 110 {
                    let pose = Pose {
                        position: self.sight.place(&thing.position, &thing.velocity),
                        axes: Axes::facing(&Vec3::new(turn.cos(), turn.sin(), Fixed::HALF)),
                    };
                    let colour = self.sight.world.ship(thing.owner).colour;
                    Figure::new(&stage.lens, &pose, colour).draw(stage, &MINE, true);
                }
                if thing.is_armed() && thing.age & 8 == 0 {
                    let lamp = (spot.scale.floor() / 2).clamp(1, WIDEST_GLOW);
                    stage
                        .disc(spot.x, spot.y, lamp)
                        .paint(colours::player(1).shade(3));
                }
            }
        }
    }

    #[inline(never)]
    fn draw_glow(&self, stage: &mut Stage, spot: &Spot, radius: i32, light: u8) {
        let rings = [radius, radius * 2 / 3];
        // At low detail, a small glow is a single ring round its core.
        let count = if self.is_fine || radius > 6 { 2 } else { 1 };
        for &radius in &rings[..count] {
            stage
                .disc(spot.x, spot.y, radius)
                .tint(self.sheet, light, false);
        }
        stage.disc(spot.x, spot.y, radius / 3).paint(WHITE);
    }

    #[inline(never)]
    pub(super) fn draw_burst(&self, stage: &mut Stage, number: usize, spot: &Spot) {
        let (burst, Age { ticks: age, life }) = self.effects.bursts.get(number);
        let full = (spot.scale * i32::from(burst.radius)).floor().min(200);
        let (spread, seed) = (full * (age + 2) / life, burst.seed.into());
        // Quickly at first, as a blast does.
        let swollen = full * (age + 2) / (age + 5) + 1;
        match burst.kind {
            Kind::Sparks => {
                draw_sparks(stage, spot, spread, FIRE, seed, 8);
                if age < 6 {
                    self.draw_fire(stage, spot, full / 4 + 1, age);
                }
            }
            Kind::Fire => self.draw_fire(stage, spot, swollen, age * FIREBALL_FRAMES / life),
            Kind::Smoke if swollen <= WIDEST_SMOKE => {
                self.draw_fire(stage, spot, swollen, 4 + age * 4 / life);
            }
            Kind::Smoke => {}
            Kind::Blast => {
                if age < life / 2 {
                    let shade = FIRE.shade((15 - age) as u8);
                    stage
                        .canvas
                        .ring(spot.x, spot.y, (spread * 5).clamp(1, 180), &[shade; 8]);
                }
                self.draw_fire(stage, spot, swollen, age * FIREBALL_FRAMES / life);
                draw_sparks(stage, spot, spread * 3, FIRE, seed, 14);
            }
            Kind::Discharge => {
                if age < life / 2 {
                    self.draw_glow(stage, spot, (full / (age + 2)).min(WIDEST_GLOW), COLD_LIGHT);
                }
                let shade = CYAN.shade((3 - age * 4 / life) as u8);
                stage
                    .canvas
                    .ring(spot.x, spot.y, spread.clamp(1, 180), &[shade; 8]);
                draw_sparks(stage, spot, spread, CYAN, seed, 6);
            }
        }
    }

    #[inline(never)]
    fn draw_fire(&self, stage: &mut Stage, spot: &Spot, radius: i32, frame: i32) {
        let mut frame = fireball(frame);
        frame.y += SPRITES_TOP;
        let widest = if self.is_fine {
            WIDEST_FIRE
        } else {
            WIDEST_FIRE * 2 / 3
        };
        let scale = Fixed::from_int(radius.min(widest)) / (frame.width / 2);
        let sprite = Sprite::whole(frame, frame.width / 2, frame.height / 2);
        let place = Placement::upright(spot.x, spot.y, scale);
        stage
            .canvas
            .sprite(self.sheet, sprite, &place, self.plain, Floors::NONE);
    }
}

/// Short streaks that point outward. The same seed gives the same ones, so none has to be kept.
#[inline(never)]
fn draw_sparks(stage: &mut Stage, spot: &Spot, reach: i32, ramp: Ramp, seed: u32, count: i32) {
    let mut random = Random::new(seed);
    for _ in 0..count {
        let [across, down, shade, _] = random.bits().to_le_bytes();
        let (x, y) = (
            i32::from(across as i8) * reach,
            i32::from(down as i8) * reach,
        );
        let head = (spot.x + x / 128, spot.y + y / 154);
        let tail = (spot.x + x / 160, spot.y + y / 192);
        stage
            .canvas
            .line(tail, head, ramp.lightest() - shade % (ramp.shades / 2));
    }
}
