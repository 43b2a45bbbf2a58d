//! Everything in the arena, from the farthest to the nearest.

mod glows;
mod ships;

use super::Sight;
use super::effects::{BURSTS, Effects};
use super::figures::Pose;
use crate::far::FarBlock;
use crate::games::space::art::sector::GLOBES;
use crate::games::space::sim::{Body, Fate, MOST_SHIPS, Ordnance, ShipId};
use crate::gfx::Recolour;
use crate::gfx::colours::STEEL;
use crate::gfx::polygon::{Globe, Stage};
use crate::gfx::solid::{Dust, FarToNear, Lens, Spot};
use crate::math::{Fixed, Vec3};

/// The bodies, each ship with its beam and wreck, the ordnance and the bursts.
const MOST_THINGS: usize = 3 + 3 * MOST_SHIPS + 24 + BURSTS;

#[derive(Clone, Copy, Default)]
enum Thing {
    #[default]
    Nothing,
    Body(u8),
    Ship(ShipId),
    Beam(ShipId),
    Wreck(ShipId),
    Ordnance(u8),
    Burst(u8),
}

pub struct Scenery<'a> {
    pub(super) sight: &'a Sight<'a>,
    pub effects: &'a Effects,
    pub sheet: &'a FarBlock,
    pub plain: &'a Recolour,
    pub is_fine: bool,
    pub has_outlines: bool,
}

/// In order of true distance, in which a ball can be ranked by its rim.
struct Queue<'a> {
    things: &'a mut FarToNear<Thing, MOST_THINGS>,
    lens: &'a Lens,
}

impl Queue<'_> {
    #[inline(never)]
    fn add_if_seen(&mut self, thing: Thing, place: &Vec3, radius: i32) -> bool {
        let Some(mut spot) = self.lens.see(place, Fixed::from_int(radius)) else {
            return false;
        };
        spot.depth = self.lens.eye.to(place).length();
        self.things.add(spot, thing);
        true
    }

    /// For what may show even when its middle does not.
    #[inline(never)]
    fn add(&mut self, thing: Thing, depth: Fixed) {
        self.things.add(
            Spot {
                depth,
                ..Spot::default()
            },
            thing,
        );
    }
}

impl Scenery<'_> {
    #[inline(never)]
    pub fn draw(&self, stage: &mut Stage, eye: &Pose) {
        let (sight, world) = (self.sight, self.sight.world);
        let mut things = FarToNear::default();
        self.gather(&mut Queue {
            things: &mut things,
            lens: &stage.lens,
        });
        for (spot, thing) in things.iter() {
            match *thing {
                Thing::Nothing => {}
                Thing::Body(number) => self.draw_body(stage, number.into()),
                Thing::Ship(unit) => self.draw_ship(stage, unit, spot),
                Thing::Beam(unit) => self.draw_beam(stage, unit),
                Thing::Wreck(unit) => self.draw_wreck(stage, unit, spot),
                Thing::Ordnance(number) => {
                    if let Some(thing) = world.ordnance().nth(number.into()) {
                        self.draw_ordnance(stage, thing, spot);
                    }
                }
                Thing::Burst(number) => self.draw_burst(stage, number.into(), spot),
            }
        }
        if sight.ship.is_flying() {
            self.draw_dust(stage);
            self.draw_cockpit(stage, eye);
        }
    }

    #[inline(never)]
    fn gather(&self, queue: &mut Queue) {
        let (sight, world, eye) = (self.sight, self.sight.world, queue.lens.eye);
        for (number, Body { centre, radius }) in (0..).zip(&world.sector().bodies) {
            let distance = eye.to(centre).length().floor();
            let to_rim = ((distance * distance - radius * radius).max(0) as u32).isqrt();
            queue.add(Thing::Body(number), Fixed::from_int(to_rim as i32));
        }
        for ((unit, ship), signs) in world.ids().zip(world.ships()).zip(&self.effects.signs) {
            if signs.wreck_ticks > 0 {
                let place = sight.place(&signs.wreck.position, &signs.wreck_velocity);
                queue.add_if_seen(Thing::Wreck(unit), &place, 20);
            }
            if ship.fate == Fate::Gone || unit == sight.unit && ship.is_flying() {
                continue;
            }
            let mut place = sight.place(&ship.position, &ship.velocity);
            if !queue.add_if_seen(Thing::Ship(unit), &place, 10) && place.is_within(&eye, 10) {
                queue.add(Thing::Ship(unit), Fixed::ZERO);
            }
            if signs.beam_ticks > 0 {
                place.advance(
                    &ship.axes.forward,
                    Fixed::HALF * i32::from(signs.beam_reach),
                );
                queue.add(Thing::Beam(unit), eye.to(&place).length());
            }
        }
        for (
            number,
            Ordnance {
                position, velocity, ..
            },
        ) in (0..).zip(world.ordnance())
        {
            queue.add_if_seen(Thing::Ordnance(number), &sight.place(position, velocity), 4);
        }
        for (index, burst, age) in self.effects.bursts.iter() {
            let mut place = burst.start;
            place.advance(&burst.velocity, Fixed::from_int(age.ticks) + sight.lag);
            // A little nearer than it is, so that it covers the ship that it came from.
            place.advance(&place.to(&eye), Fixed::ratio(1, 32));
            queue.add_if_seen(Thing::Burst(index as u8), &place, burst.radius.into());
        }
    }

    fn draw_body(&self, stage: &mut Stage, number: usize) {
        let body = &self.sight.world.sector().bodies[number];
        let globe = Globe {
            centre: &body.centre,
            radius: Fixed::from_int(body.radius),
            picture: &GLOBES[number],
            most_fine_pixels: if self.is_fine { 16_000 } else { 1200 },
        };
        stage.globe(self.sheet, &globe);
    }

    /// Each speck streaks back along the way that it seems to have come.
    #[inline(never)]
    fn draw_dust(&self, stage: &mut Stage) {
        let mut dust = Dust::ahead_of(&stage.lens, 6, 1);
        for _ in 0..if self.is_fine { 22 } else { 6 } {
            let mut speck = dust.speck();
            let Some(head) = stage.lens.see(&speck, Fixed::ZERO) else {
                continue;
            };
            speck.advance(&self.sight.ship.velocity, Fixed::ratio(3, 2));
            if let Some(tail) = stage.lens.see(&speck, Fixed::from_int(8))
                && head.depth.min(tail.depth).floor() > 4
            {
                let shade = (10 - head.depth.floor() / 9).max(3) as u8;
                stage
                    .canvas
                    .line((head.x, head.y), (tail.x, tail.y), STEEL.shade(shade));
            }
        }
    }
}
