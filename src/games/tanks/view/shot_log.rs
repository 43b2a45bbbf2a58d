//! The path and the impact of the watched tank's last shot, to correct the next one from.

use super::shots::{Outcome, Shots};
use crate::far::swap;
use crate::games::tanks::sim::{Event, TankId, World};
use crate::math::{Fixed, Vec3};

const MOST_POINTS: usize = 48;
const TICKS_PER_POINT: u32 = 5;
const REDRAWN_POINTS: i32 = 28;

#[derive(Clone, Copy, Default)]
struct Point {
    /// In whole cells.
    x: u8,
    y: u8,
    z: u8,
}

pub struct ShotLog {
    unit: TankId,
    points: [Point; MOST_POINTS],
    count: usize,
    ticks: u32,
}

impl Default for ShotLog {
    fn default() -> Self {
        Self {
            unit: TankId::new(0),
            points: [Point::default(); _],
            count: 0,
            ticks: 0,
        }
    }
}

impl ShotLog {
    pub fn step(&mut self, world: &World, watched: TankId, events: &[Event], shots: &Shots) {
        let fired = |event: &Event| matches!(event, Event::Fired { unit, weapon } if *unit == watched && weapon.leaves_the_gun());
        let is_another_tank = watched != self.unit;
        if is_another_tank || events.iter().any(fired) {
            (self.unit, self.count, self.ticks) = (watched, 0, 0);
        }
        // Only one tank's path is recorded, so another's is drawn from the two ends of its arc.
        let shot = shots.of(watched);
        if is_another_tank && !matches!(shot.outcome, Outcome::Unfired | Outcome::InFlight) {
            swap::forecasts(|| {
                for point in 1..REDRAWN_POINTS {
                    self.add(shot.place_at(Fixed::from_int(point) / REDRAWN_POINTS, world));
                }
            });
        }
        let Some(shell) = world.shell_of(watched) else {
            return;
        };
        self.ticks += 1;
        if self.ticks.is_multiple_of(TICKS_PER_POINT) {
            self.add(shell.flight.position);
        }
    }

    #[inline(never)]
    fn add(&mut self, Vec3 { x, y, z }: Vec3) {
        // A long flight keeps its end, which is what matters.
        if self.count == MOST_POINTS {
            self.points.copy_within(1.., 0);
            self.count -= 1;
        }
        self.points[self.count] = Point {
            x: x.round() as u8,
            y: y.round() as u8,
            z: z.round().min(255) as u8,
        };
        self.count += 1;
    }

    pub fn path(&self) -> impl Iterator<Item = Vec3> {
        let cells = |whole: u8| Fixed::from_int(whole.into());
        self.points[..self.count]
            .iter()
            .map(move |point| Vec3::new(cells(point.x), cells(point.y), cells(point.z)))
    }
}
