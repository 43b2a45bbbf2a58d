//! The camera while it is with a tank: behind it, looking round, zoomed, or standing back.

use super::{CHASE_DISTANCE, Director, Framing};
use crate::far::swap;
use crate::games::tanks::controls::{Commander, Zoom};
use crate::games::tanks::sim::{Tank, TankId, World, offset, offset_3d, seconds};
use crate::games::tanks::view::burial::depth_of;
use crate::math::{Fixed, Vec2, Vec3};

/// The zoom goes this far if no enemy is ahead.
const USUAL_ZOOM_CELLS: Fixed = Fixed::from_int(70);
/// How long the camera stands back to show a burst that is above the view.
const GLANCE_TICKS: u16 = seconds(2);

impl Director {
    pub(super) fn chase(
        &mut self,
        world: &World,
        tank: &Tank,
        commander: Option<&Commander>,
    ) -> Framing {
        let (aim, look, zoom) = match commander {
            Some(person) => (person.input.aim, person.look, person.zoom),
            None => (tank.aim, None, Zoom::Off),
        };
        let mut subject = tank.position;
        if tank.buried {
            subject.z += depth_of(tank, world);
        }
        if zoom != Zoom::Off || self.zoom_reach != Fixed::ZERO {
            let ahead = Vec2::from_bearing(aim.heading);
            let (reach, rise) = match zoom {
                Zoom::Off => (Fixed::ZERO, Fixed::ZERO),
                _ => swap::battle_screens(|| zoom_goal(world, tank.id, subject, ahead)),
            };
            self.zoom_reach = eased(self.zoom_reach, reach);
            self.zoom_rise = eased(self.zoom_rise, rise);
            subject += (ahead * self.zoom_reach).at_height(self.zoom_rise);
        }

        self.is_looking_round = look.is_some();
        let (distance, height, row) = match zoom {
            Zoom::Wide => (40, 16, 115),
            Zoom::Close => (17, 6, 120),
            Zoom::Off if look.is_some() => (18, 7, 140),
            Zoom::Off if self.glance_ticks > 0 => (self.glance_cells, 8, 160),
            Zoom::Off => (CHASE_DISTANCE.floor(), 5, 148),
        };
        let look = look.unwrap_or_default();
        let row = row + i32::from(look.rise);
        Framing::new(subject, aim.heading + look.turn, distance, height, row)
    }

    /// Stands back from the tank if its shell has gone off above the view.
    pub(super) fn glance_at(&mut self, place: Vec3, world: &World) {
        let way = offset_3d(world.tank(self.watched).position, place);
        let (range, height) = (way.flat().length().floor(), way.z.floor());
        // The view takes in about three cells of height for five of distance, with room for flames.
        if height * 5 > (range + CHASE_DISTANCE.floor()) * 3 - 10 && height > 8 {
            self.glance_cells = (height * 3 / 2 - range).clamp(18, 110);
            self.glance_ticks = GLANCE_TICKS;
        }
    }
}

/// How far along the line of fire, and how far up, the zoom carries the camera's subject from
/// `from`: to the enemy or the objective that is nearest to that line.
fn zoom_goal(world: &World, unit: TankId, from: Vec3, ahead: Vec2) -> (Fixed, Fixed) {
    let mut reach = USUAL_ZOOM_CELLS;
    // As the tangent of its angle from the line.
    let mut least_slant = Fixed::HALF;
    for place in world.places_to_aim_at(unit) {
        let way = offset(from.flat(), place);
        let (along, aside) = (way.dot(ahead), way.dot(ahead.right()).abs());
        if along > Fixed::ONE && aside < along * least_slant {
            (reach, least_slant) = (along, aside / along);
        }
    }
    let ground = world.terrain().height_at(from.flat() + ahead * reach);
    (reach, ground - from.z)
}

/// A quarter of the way to `goal`, or all the way once that is near.
fn eased(now: Fixed, goal: Fixed) -> Fixed {
    if (goal - now).abs() < Fixed::ratio(1, 8) {
        goal
    } else {
        now + (goal - now) / 4
    }
}
