//! Things that move across the road, such as a train at a level crossing.
//!
//! Where they are follows from the race's tick alone, so they have no state.

use super::{Car, Fixture, Place, are_within};
use crate::math::{Angle, Fixed, Vec2};

pub const MOST_HAZARDS: usize = 4;
/// From a car's middle to its side, in units.
const CAR_RADIUS: i32 = 7;
const BLOW_DAMAGE: i32 = 8;
/// How long before a hazard reaches the road its lights begin to flash.
const WARNING_TICKS: u32 = 50;

/// Lengths are in units.
pub struct HazardStyle {
    pub name: &'static str,
    /// How far it goes from the middle of the road.
    pub reach: i32,
    /// The ticks from one passing to the next.
    period: u32,
    /// In quarters of a unit a tick. With none, it swings to and fro and never leaves.
    speed: i32,
    pub pieces: i32,
    /// From the middle of one piece to that of the next.
    pitch: i32,
    half_length: i32,
    half_width: i32,
    /// Whether it stops a car. Otherwise it only spins it round.
    is_solid: bool,
}

#[rustfmt::skip]
impl Place {
    pub fn hazard(self) -> &'static HazardStyle {
        match self {
            Self::Country | Self::Autumn => &HazardStyle { name: "Train", reach: 128, period: 330, speed: 20, pieces: 3, pitch: 36, half_length: 18, half_width: 8, is_solid: true },
            Self::Town => &HazardStyle { name: "Tram", reach: 112, period: 150, speed: 9, pieces: 1, pitch: 0, half_length: 18, half_width: 7, is_solid: true },
            Self::Docks => &HazardStyle { name: "Forklift", reach: 46, period: 260, speed: 0, pieces: 1, pitch: 0, half_length: 12, half_width: 7, is_solid: true },
            Self::Desert => &HazardStyle { name: "Dust devil", reach: 52, period: 190, speed: 0, pieces: 1, pitch: 0, half_length: 6, half_width: 6, is_solid: false },
            Self::Snow => &HazardStyle { name: "Snowballs", reach: 96, period: 210, speed: 9, pieces: 3, pitch: 62, half_length: 7, half_width: 7, is_solid: true },
        }
    }
}

impl HazardStyle {
    /// Whether its pieces are coupled together.
    pub fn is_train(&self) -> bool {
        self.pieces > 1 && self.pitch <= 2 * self.half_length
    }

    /// Whether it comes out of a shelter on one side, and goes into one on the other.
    pub fn passes_through(&self) -> bool {
        self.speed > 0
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Hazard {
    pub centre: Vec2,
    /// Whether it moves north and south.
    pub is_upright: bool,
    /// Keeps the hazards of a track out of step with each other.
    head_start: u32,
}

impl Hazard {
    pub(super) fn of(fixture: &Fixture) -> Self {
        Self {
            centre: fixture.spot.place(),
            is_upright: fixture.variant % 2 == 1,
            head_start: (fixture.spot.x * 37 + fixture.spot.y * 53) as u32,
        }
    }

    /// One unit along its path, to the east or the south.
    pub fn axis(&self) -> Vec2 {
        match self.is_upright {
            true => Vec2::new(Fixed::ZERO, Fixed::ONE),
            false => Vec2::new(Fixed::ONE, Fixed::ZERO),
        }
    }

    /// How far a place is from the centre along the path, and beside it.
    pub fn offsets(&self, place: Vec2) -> (i32, i32) {
        let (x, y) = (
            (place.x - self.centre.x).round(),
            (place.y - self.centre.y).round(),
        );
        if self.is_upright { (y, x) } else { (x, y) }
    }

    /// How far along the path a piece is at `tick`, and which way it is going: 1 or -1.
    #[inline(never)]
    pub fn piece(&self, style: &HazardStyle, number: i32, tick: u32) -> (i32, i32) {
        let tick = tick + self.head_start;
        let (passing, moment) = (tick / style.period, tick % style.period);
        if !style.passes_through() {
            let swing = Angle::from_steps((moment * 0x1_0000 / style.period) as u16);
            let way = if swing.cos() < Fixed::ZERO { -1 } else { 1 };
            return ((swing.sin() * style.reach).round(), way);
        }
        let way = if passing % 2 == 0 { 1 } else { -1 };
        let travelled = moment as i32 * style.speed / 4 - number * style.pitch;
        (way * (travelled - style.reach - style.half_length), way)
    }

    /// If a piece is within `margin` of a point `along` the path at `tick`: how far it is past it.
    #[inline(never)]
    pub fn piece_near(
        &self,
        style: &HazardStyle,
        along: i32,
        tick: u32,
        margin: i32,
    ) -> Option<i32> {
        let pasts = (0..style.pieces).map(|number| self.piece(style, number, tick).0 - along);
        let is_near = |past: &i32| past.abs() < style.half_length + CAR_RADIUS + margin;
        pasts.filter(is_near).min_by_key(|past| past.abs())
    }

    /// Whether something is on the road, or soon will be.
    pub fn is_signalling(&self, style: &HazardStyle, tick: u32) -> bool {
        let is_near = |later| self.piece_near(style, 0, tick + later, 40).is_some();
        style.passes_through()
            && (is_near(0) || is_near(WARNING_TICKS / 2) || is_near(WARNING_TICKS))
    }
}

impl Car {
    pub(super) fn meet_hazard(&mut self, hazard: &Hazard, style: &HazardStyle, tick: u32) {
        if !are_within(self.place, hazard.centre, style.reach + style.half_length) {
            return;
        }
        let (along, beside) = hazard.offsets(self.place);
        let overlap = style.half_width + CAR_RADIUS - beside.abs();
        if overlap <= 0 || self.flight > 0 || hazard.piece_near(style, along, tick, 0).is_none() {
            return;
        }
        if style.is_solid {
            // Always off the path, so that no car is carried along it into a wall.
            let side = Fixed::from_int(if beside < 0 { -1 } else { 1 });
            let axis = hazard.axis();
            let outward = Vec2::new(axis.y, axis.x) * side;
            self.place += outward * Fixed::from_int(overlap.min(3));
            self.bounce(outward);
        }
        // A car that has only run into its side is stopped. One that it has run into is thrown.
        if !style.is_solid || overlap > CAR_RADIUS && self.spin == 0 {
            self.spin_round();
            self.events.impact = style
                .is_solid
                .then_some((Fixed::from_int(BLOW_DAMAGE) / 2, Vec2::ZERO));
        }
    }
}
