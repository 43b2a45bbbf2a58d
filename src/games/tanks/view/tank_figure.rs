//! A tank in the forward view: hull, barrel, parachute and shield.

use super::actors::Actors;
use super::sprites::Sprites;
use crate::games::tanks::art::{panel::VIEW, sprites as art};
use crate::games::tanks::sim::{Aim, Drive, Tank};
use crate::gfx::colours::{self, CYAN, STEEL};
use crate::gfx::terrain::Spot;
use crate::gfx::{Canvas, Placement};
use crate::hal::Area;
use crate::math::{Angle, Fixed, Vec2, Vec3};

/// Pixels to a cell. A distant tank is drawn no smaller than this, so that it stays a tank.
const LEAST_SCALE: Fixed = Fixed::ratio(3, 2);
/// From this scale up, a tank leans with the ground.
const LEANING_SCALE: Fixed = Fixed::from_int(4);
const SHIELD_CELLS: Fixed = Fixed::ratio(11, 2);
const PARACHUTE_CELLS: Fixed = Fixed::from_int(6);
/// Ground this much nearer than a tank's middle is under its tracks, and must not hide it.
const HALF_LENGTH: Fixed = Fixed::from_int(3);
/// The sprites allow for tall pixels and for being seen from above, which shortens upright things.
const UPRIGHT: Fixed = Fixed::ratio(4, 5);
/// Across a barrel, from the lit side.
const BARREL_SHADES: [u8; 4] = [7, 11, 6, 2];
/// In pixels, from close behind.
const BRAKE_WIDTH: i32 = 6;

impl Actors<'_> {
    pub(super) fn place_of(&self, tank: &Tank) -> Vec3 {
        self.watched_place
            .filter(|_| tank.id == self.watched.tank.id)
            .unwrap_or(tank.position)
    }

    /// Whether it is an enemy in sight, in the columns that a chased tank's barrel covers.
    pub(super) fn is_dead_ahead(&self, tank: &Tank, spot: &Spot) -> bool {
        let turret = Spot {
            y: spot.y - 2,
            depth: spot.depth - HALF_LENGTH,
            ..*spot
        };
        (spot.x - VIEW.x - VIEW.width / 2).abs() <= BRAKE_WIDTH
            && tank.is_alive()
            && tank.id != self.watched.tank.id
            && self.is_clear_of_ground(&turret)
    }

    /// `lowest_ahead` is the row of the lowest enemy that is dead ahead.
    pub(super) fn draw_tank(
        &self,
        canvas: &mut Canvas,
        sprites: &mut Sprites,
        tank: &Tank,
        spot: &Spot,
        lowest_ahead: i32,
    ) {
        let chased = self.watched_place.is_some() && tank.id == self.watched.tank.id;
        let aim = if chased {
            Aim {
                heading: self.camera.heading(),
                ..self.watched.aim
            }
        } else {
            tank.aim
        };
        let line_of_sight = if chased {
            aim.heading
        } else {
            self.camera.bearing_at(spot.x)
        };
        let turned = aim.heading - line_of_sight;

        let (sprite, frame_width) = if !tank.is_alive() {
            (sprites.wreck, art::WRECK.width)
        } else if chased {
            let tracks = usize::from(tank.moving != Drive::Stop && self.ticks & 2 != 0);
            (sprites.close_tanks[tracks], art::close_tank(0).width)
        } else {
            (sprites.tanks[view_for(turned)], art::tank(0).width)
        };
        let scale = spot.scale.max(LEAST_SCALE);
        let placement = Placement {
            mirrored: turned.signed_steps() < 0,
            lean: if scale >= LEANING_SCALE {
                self.lean_at(tank.position.flat())
            } else {
                Fixed::ZERO
            },
            ..Placement::upright(spot.x, spot.y, scale * art::TANK_FRAME_CELLS / frame_width)
        };
        // A chased tank is never hidden, even when buried: the player has to see it.
        let floors = self.renderer.floors(if chased {
            Fixed::ZERO
        } else {
            spot.depth - HALF_LENGTH
        });
        let recolour = sprites
            .recolour
            .swapping(colours::player(0), colours::player(tank.id.colour()));

        let faces_away = turned.cos() > Fixed::ZERO;
        let barrel = Barrel {
            foot: Spot { scale, ..*spot },
            turned,
            elevation: aim.elevation,
            enemy_row: chased.then_some(lowest_ahead),
        };
        let pivot = Spot {
            y: barrel.pivot().1,
            depth: spot.depth - HALF_LENGTH,
            ..*spot
        };
        let has_barrel = tank.is_alive() && (chased || self.is_clear_of_ground(&pivot));
        if tank.parachuting {
            let sway = Angle::from_steps((self.ticks as u16).wrapping_mul(1000)).sin() / 6;
            let canopy = Placement {
                lean: sway,
                ..Placement::upright(
                    spot.x,
                    pivot.y,
                    scale * (PARACHUTE_CELLS / art::PARACHUTE.width),
                )
            };
            canvas.sprite(&sprites.sheet, sprites.parachute, &canopy, recolour, floors);
        }
        if has_barrel && faces_away {
            barrel.draw(canvas);
        }
        canvas.sprite(&sprites.sheet, sprite, &placement, recolour, floors);
        if has_barrel && !faces_away {
            barrel.draw(canvas);
        }

        if tank.shield > 0 && chased {
            // The full bubble would be in the player's way.
            let glint = |step: usize| {
                CYAN.shade([3, 3, 2, 2, 1, 1, 2, 2][(step + self.ticks as usize / 2) % 8])
            };
            let radius = (SHIELD_CELLS * scale / 2).round();
            canvas.ring(
                spot.x,
                spot.y - radius / 4,
                radius,
                &core::array::from_fn(glint),
            );
        } else if tank.shield > 0 {
            let scale = scale * (SHIELD_CELLS / art::SHIELD.width);
            let shimmer = Placement {
                mirrored: self.ticks & 8 != 0,
                ..Placement::upright(spot.x, spot.y, scale)
            };
            canvas.sprite(&sprites.sheet, sprites.shield, &shimmer, recolour, floors);
        }
    }

    /// How much the ground drops for each step to the right of the view.
    fn lean_at(&self, place: Vec2) -> Fixed {
        let right = Vec2::from_bearing(self.camera.heading()).right();
        let terrain = self.world.terrain();
        let drop = (terrain.height_at(place - right) - terrain.height_at(place + right)) / 3;
        drop.min(Fixed::ratio(1, 3)).max(Fixed::ratio(-1, 3))
    }
}

/// The picture of a tank that has turned this far from facing straight away.
fn view_for(turned: Angle) -> usize {
    let half_turn = Angle::HALF_TURN.steps() as i32;
    ((turned.signed_steps().abs() * (art::TANK_VIEWS - 1) + half_turn / 2) / half_turn) as usize
}

struct Barrel {
    foot: Spot,
    turned: Angle,
    elevation: Angle,
    /// Only if it is seen from close behind: the lowest row at which it could hide an enemy.
    enemy_row: Option<i32>,
}

impl Barrel {
    fn pivot(&self) -> (i32, i32) {
        (
            self.foot.x,
            self.foot.y - (Tank::PIVOT_HEIGHT * UPRIGHT * self.foot.scale).round(),
        )
    }

    fn draw(&self, canvas: &mut Canvas) {
        // Seen from above, as the sprites are, what points away also points up the screen.
        let tilt = if self.enemy_row.is_some() {
            Fixed::ratio(2, 5)
        } else {
            Fixed::ratio(1, 4)
        };
        let length = Tank::BARREL_LENGTH * self.foot.scale;
        let level = self.elevation.cos() * length;
        let across = (self.turned.sin() * level).round();
        let up =
            (self.elevation.sin() * length * UPRIGHT + self.turned.cos() * level * tilt).round();

        let (x, y) = self.pivot();
        let brake = Area::new(x - BRAKE_WIDTH / 2, y - up - 1, BRAKE_WIDTH, 4);
        if self.enemy_row.is_some_and(|row| row > brake.y) {
            // A dotted outline, so that the enemy shows through.
            for y in (brake.y..y).step_by(2) {
                canvas.plot(x - 2, y, STEEL.shade(11));
                canvas.plot(x + 1, y + 1, STEEL.shade(2));
            }
            return;
        }
        let thickness = (self.foot.scale / 3)
            .round()
            .clamp(1, BARREL_SHADES.len() as i32);
        let shades = &BARREL_SHADES[BARREL_SHADES.len() - thickness as usize..];
        for (side, &shade) in (-thickness / 2..).zip(shades) {
            let (x, y) = if up.abs() > across.abs() {
                (x + side, y)
            } else {
                (x, y + side)
            };
            canvas.line((x, y), (x + across, y - up), STEEL.shade(shade));
        }
        if self.enemy_row.is_some() {
            canvas.fill(brake, STEEL.shade(6));
            canvas.bevel(brake, STEEL.shade(11), STEEL.shade(2));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_view_follows_the_heading_both_ways_round() {
        let views =
            [0, 5, 6, 90, 179, 180, 270, 355].map(|degrees| view_for(Angle::from_degrees(degrees)));
        assert_eq!(views, [0, 0, 1, 8, 16, 16, 8, 0]);
    }
}
