//! A tank in the forward view: hull, barrel, parachute and shield.

use super::actors::Actors;
use super::sprites::Sprites;
use crate::far::swap;
use crate::games::tanks::art::{mission, panel::VIEW, sprites as art};
use crate::games::tanks::sim::{Aim, Chassis, Drive, Tank};
use crate::gfx::colours::{self, STEEL};
use crate::gfx::terrain::Spot;
use crate::gfx::{Canvas, Floors, Placement};
use crate::hal::Area;
use crate::math::{Angle, Fixed, Vec2, Vec3};

/// Pixels to a cell. A distant tank is drawn no smaller than this, so that it stays a tank.
const LEAST_SCALE: Fixed = Fixed::ratio(3, 2);
/// From this scale up, a tank leans with the ground.
const LEANING_SCALE: Fixed = Fixed::from_int(4);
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
    /// A buried tank is placed on the surface over it.
    pub(super) fn place_of(&self, tank: &Tank) -> Vec3 {
        let place = tank.position.flat();
        match self.watched_place {
            Some(chased) if tank.id == self.watched.tank.id => chased,
            _ if tank.buried => place.at_height(self.world.terrain().height_at(place)),
            _ => place.at_height(tank.position.z + self.effects.arrivals.height_of(tank.id)),
        }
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
        if tank.buried && chased {
            swap::rare_figures(|| self.draw_cut(canvas, tank, spot));
        } else if tank.buried {
            if tank.is_alive() {
                self.draw_pennant(canvas, tank, spot);
            }
            return;
        }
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

        let (sprite, frame_width) = if tank.chassis != Chassis::Tank {
            (
                sprites.vehicles[frame_for(tank, turned)],
                art::tank(0).width,
            )
        } else if !tank.is_alive() {
            (sprites.wreck, art::WRECK.width)
        } else if chased {
            let tracks = usize::from(tank.moving != Drive::Stop && self.ticks & 2 != 0);
            (sprites.close_tanks[tracks], art::close_tank(0).width)
        } else {
            (
                sprites.tanks[view_for(turned, art::TANK_VIEWS)],
                art::tank(0).width,
            )
        };
        let scale = spot.scale.max(LEAST_SCALE);
        let placement = Placement {
            mirrored: turned.signed_steps() < 0,
            lean: if scale >= LEANING_SCALE && !tank.buried {
                self.lean_at(tank.position.flat())
            } else {
                Fixed::ZERO
            },
            ..Placement::upright(spot.x, spot.y, scale * art::TANK_FRAME_CELLS / frame_width)
        };
        // A chased tank is never hidden: the player has to see it.
        let floors = self.renderer.floors(if chased {
            Fixed::ZERO
        } else {
            spot.depth - HALF_LENGTH
        });
        let recolour = sprites.recolour.swapping(
            colours::player(0),
            colours::player(self.world.colour_of(tank.id)),
        );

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
        let has_barrel = tank.is_alive()
            && tank.chassis.is_armed()
            && (chased || self.is_clear_of_ground(&pivot));
        if tank.parachuting || self.effects.arrivals.is_descending(tank.id) {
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
        if let Some(waterline) = self.waterline(tank, spot) {
            let above_water = Floors::level(core::array::from_ref(&waterline));
            canvas.sprite(&sprites.sheet, sprite, &placement, recolour, above_water);
            self.draw_ripples(canvas, spot, waterline);
        } else {
            canvas.sprite(&sprites.sheet, sprite, &placement, recolour, floors);
        }
        if has_barrel && !faces_away {
            barrel.draw(canvas);
        }
        if tank.buried {
            swap::rare_figures(|| self.draw_clods(canvas, spot));
        }

        if tank.shield > 0 {
            let foot = Spot { scale, ..*spot };
            self.draw_shield(canvas, sprites, tank, &foot, (!chased).then_some(floors));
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

/// Which of a mission's pictures shows a vehicle that is not a tank.
fn frame_for(vehicle: &Tank, turned: Angle) -> usize {
    match (vehicle.chassis, vehicle.is_alive()) {
        (Chassis::Truck, true) => view_for(turned, mission::TRUCK_VIEWS as i32),
        (Chassis::Truck, false) => mission::TRUCK_WRECK,
        (Chassis::Gun, true) => mission::GUN,
        (Chassis::Gun, false) => mission::GUN_WRECK,
        (_, true) => mission::TARGET,
        (_, false) => mission::TARGET_WRECK,
    }
}

/// Which of so many pictures shows a vehicle that has turned this far from facing straight away.
fn view_for(turned: Angle, views: i32) -> usize {
    let half_turn = Angle::HALF_TURN.steps() as i32;
    ((turned.signed_steps().abs() * (views - 1) + half_turn / 2) / half_turn) as usize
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

    /// How far the muzzle is to the right of the pivot and above it, in pixels.
    fn reach(&self) -> (i32, i32) {
        let length = Tank::BARREL_LENGTH * self.foot.scale;
        if self.enemy_row.is_some() {
            // In true perspective it would be as tall at 45 degrees as at 90, so every degree of
            // elevation is given the same height instead.
            let raised = Fixed::from_bits(self.elevation.signed_steps() * 4);
            return (0, (length * (raised + Fixed::ratio(1, 4))).round());
        }
        // Seen from above, as the sprites are, what points away also points up the screen.
        let level = self.elevation.cos() * length;
        let up = self.elevation.sin() * length * UPRIGHT + self.turned.cos() * level / 4;
        ((self.turned.sin() * level).round(), up.round())
    }

    fn draw(&self, canvas: &mut Canvas) {
        let (across, up) = self.reach();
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
            // A steep barrel is seen from above, and shows its bore.
            let bore_rows = (self.elevation.tenths_of_degree() as i32 - 500) / 130;
            if bore_rows > 0 {
                let rim = Area::new(
                    brake.x - 1,
                    brake.y - bore_rows,
                    BRAKE_WIDTH + 2,
                    bore_rows + 2,
                );
                canvas.fill(rim, STEEL.shade(10));
                canvas.fill(rim.inset(1), colours::BLACK);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn from_behind_the_barrel_grows_with_every_fifteen_degrees_of_elevation() {
        let heights = [0, 15, 30, 45, 60, 75, 90].map(|degrees| {
            let barrel = Barrel {
                foot: Spot {
                    scale: Fixed::ratio(128, 10),
                    ..Spot::default()
                },
                turned: Angle::ZERO,
                elevation: Angle::from_degrees(degrees),
                enemy_row: Some(0),
            };
            barrel.reach().1
        });
        assert!(
            heights.is_sorted_by(|low, high| low + 5 <= *high),
            "{heights:?}"
        );
    }

    #[test]
    fn the_view_follows_the_heading_both_ways_round() {
        let views = [0, 5, 6, 90, 179, 180, 270, 355]
            .map(|degrees| view_for(Angle::from_degrees(degrees), art::TANK_VIEWS));
        assert_eq!(views, [0, 0, 1, 8, 16, 16, 8, 0]);
    }
}
