//! Things that lie on the road for a car to drive over.

use super::{Car, Course, Ground, MOST_CRATES, NITROS, Spot, Track, Weapon, are_within, seconds};
use crate::math::{Fixed, List, Vec2, carry_enum, carry_struct};

/// A track has this many rows of them, evenly spread round the lap.
const ROWS: i32 = 3;
/// From the middle of the road, in units.
const PLACES_IN_A_ROW: [i32; 3] = [-21, 0, 21];
const MOST: usize = ROWS as usize * PLACES_IN_A_ROW.len() + MOST_CRATES;
const REACH: i32 = 11;
const TICKS_TO_RETURN: u32 = seconds(4) as u32;
const REPAIR: u8 = 30;

pub(super) type Pickups = List<Pickup, MOST>;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Goods {
    #[default]
    Rocket,
    Oil,
    Nitro,
    /// Mends some of a car's damage.
    Spanner,
    /// Only the players' side can take it, and only once.
    Cash,
}

carry_enum!(Goods {
    Rocket,
    Oil,
    Nitro,
    Spanner,
    Cash
});

#[derive(Clone, Copy, Debug, Default)]
pub struct Pickup {
    pub place: Vec2,
    pub goods: Goods,
    /// The tick of the race from which it is there.
    pub appears_at: u32,
    /// Whether the players' side has ever taken it.
    pub is_collected: bool,
}

carry_struct!(Pickup {
    place,
    goods,
    appears_at,
    is_collected
});

impl Pickup {
    pub const NEVER: u32 = u32::MAX;

    pub fn new(place: Vec2, goods: Goods) -> Self {
        Self {
            place,
            goods,
            ..Self::default()
        }
    }
}

/// Adds the rows that any track gets.
#[inline(never)]
pub(super) fn lay_rows(pickups: &mut Pickups, track: &Track, course: &Course, has_damage: bool) {
    let mut row = 0;
    course.each_on_route(&mut |mark| {
        let is_due = (course.lap() - mark.to_go) * 2 * ROWS >= course.lap() * (2 * row + 1);
        let is_plain = |spot| matches!(track.ground(spot), Ground::Road | Ground::Surface);
        if row == ROWS || !is_due || !is_plain(mark.spot) || course.crossing_at(mark.spot).is_some()
        {
            return;
        }
        let third = if has_damage && row == 1 {
            Goods::Spanner
        } else {
            Goods::Nitro
        };
        let right = Vec2::from_bearing(course.bearing(mark)).right();
        let middle = middle_of_road(track, mark.spot.place(), right);
        for (number, aside) in (row as usize..).zip(PLACES_IN_A_ROW) {
            let place = middle + right * Fixed::from_int(aside);
            if is_plain(Spot::nearest(place)) {
                pickups.push(Pickup::new(
                    place,
                    [Goods::Rocket, third, Goods::Oil][number % 3],
                ));
            }
        }
        row += 1;
    });
}

fn middle_of_road(track: &Track, place: Vec2, right: Vec2) -> Vec2 {
    let room = |way: i32| {
        let at = |steps: i32| Spot::nearest(place + right * Fixed::from_int(4 * way * steps));
        (1..20)
            .take_while(|&steps| track.ground(at(steps)).is_paved())
            .count() as i32
    };
    place + right * Fixed::from_int(2 * (room(1) - room(-1)))
}

impl Car {
    /// Takes whatever it is driving over and has a use for.
    pub(super) fn pick_up(&mut self, pickups: &mut [Pickup], tick: u32, is_friendly: bool) {
        for pickup in pickups {
            if are_within(self.place, pickup.place, REACH) && pickup.appears_at <= tick {
                self.take(pickup, tick, is_friendly);
            }
        }
    }

    #[inline(never)]
    fn take(&mut self, pickup: &mut Pickup, tick: u32, is_friendly: bool) {
        match pickup.goods {
            Goods::Rocket if self.charges == 0 => (self.weapon, self.charges) = (Weapon::Rocket, 1),
            Goods::Oil if self.charges == 0 => (self.weapon, self.charges) = (Weapon::Oil, 1),
            Goods::Nitro => self.nitros = NITROS.min(self.nitros + 1),
            Goods::Spanner => self.damage = self.damage.saturating_sub(REPAIR),
            Goods::Cash if is_friendly => {}
            _ => return,
        }
        pickup.is_collected |= is_friendly;
        pickup.appears_at = match pickup.goods {
            Goods::Cash => Pickup::NEVER,
            _ => tick + TICKS_TO_RETURN,
        };
        self.events.picked_up = Some(pickup.goods);
    }
}
