//! Where one person's view of the track is centred.

use super::Point;
use crate::games::racer::sim::Car;
use crate::math::{Fixed, Vec2};

/// How far ahead of the car a camera looks.
pub struct Reach {
    /// It looks to where the car would be in this many ticks.
    ticks: Vec2,
    /// This keeps the car in view at any speed.
    longest: Vec2,
}

pub const WHOLE_SCREEN: Reach = Reach {
    ticks: Vec2::new(Fixed::from_int(17), Fixed::from_int(12)),
    longest: Vec2::new(Fixed::from_int(140), Fixed::from_int(62)),
};

pub const HALF_SCREEN: Reach = Reach {
    ticks: Vec2::new(Fixed::from_int(12), Fixed::from_int(12)),
    longest: Vec2::new(Fixed::from_int(54), Fixed::from_int(62)),
};

const LEAD_ON_THE_GRID: Fixed = Fixed::from_int(30);
const EASING: Fixed = Fixed::ratio(1, 11);

#[derive(Default)]
pub struct Camera {
    /// From the car to the middle of the view, for the tick before last and the last.
    leads: [Vec2; 2],
    /// Ticks of it left.
    shake: i32,
}

impl Camera {
    pub fn on_the_grid(car: &Car) -> Self {
        Self {
            leads: [Vec2::from_bearing(car.heading) * LEAD_ON_THE_GRID; 2],
            shake: 0,
        }
    }

    /// Eases toward the place that the car is heading for.
    pub fn follow(&mut self, car: &Car, Reach { ticks, longest }: &Reach) {
        let wanted = Vec2::new(
            (car.velocity.x * ticks.x).clamp(-longest.x, longest.x),
            (car.velocity.y * ticks.y).clamp(-longest.y, longest.y),
        );
        self.leads[0] = self.leads[1];
        self.leads[1] += (wanted - self.leads[1]) * EASING;
        let impact = car.events.impact.map_or(0, |(speed, _)| speed.floor());
        self.shake = (self.shake - 1).max(impact * 2);
    }

    /// The point of the track to put in the middle of the view, when the car is drawn at `place`.
    pub fn centre(&self, place: Vec2, between: Fixed) -> Point {
        // Rounding the two apart keeps the car steady on the screen.
        let lead = self.leads[0] + (self.leads[1] - self.leads[0]) * between;
        let mut centre = Point::of(place) + Point::of(lead);
        centre.y += (self.shake + 1) / 3 * (self.shake % 2 * 2 - 1);
        centre
    }
}
