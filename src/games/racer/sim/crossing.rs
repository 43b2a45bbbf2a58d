//! Places where the lap crosses itself, on the level or by a bridge.
//!
//! They are found from the shape of the road: four roads meet, each opposite another.

use super::course::STEP;
use super::{Car, FixtureKind, SPACING, Spot, Track, Way};
use crate::math::{Angle, Fixed, List, Vec2};

pub(super) const MOST_CROSSINGS: usize = 4;
/// A road leads away from a crossing if it goes straight for this many spots.
const ARM: i32 = 8;
const RAYS: usize = 32;
/// How many rays from straight a road may be as it goes over.
const MOST_KINK: i32 = 3;
/// How near a car's middle comes to a parapet or a pier, in units.
const CLEARANCE: Fixed = Fixed::from_int(5);

/// One of the two roads through a crossing.
#[derive(Clone, Copy, Debug, Default)]
pub struct Passage {
    /// The middle of the road just outside the crossing: where the cars come in, and go out.
    mouths: [Spot; 2],
    pub middle: Vec2,
    /// One unit long.
    pub forward: Vec2,
    pub half_width: Fixed,
    /// From the middle to the finish line.
    to_go: i32,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Crossing {
    pub centre: Spot,
    /// Outside this, in spots, the four roads are apart.
    pub(super) radius: i32,
    pub passages: [Passage; 2],
    /// The number of the passage that is on top, if it is a bridge.
    pub upper: Option<u8>,
}

impl Passage {
    /// How far a place is ahead of the middle, and to its right.
    #[inline(never)]
    pub fn offsets(&self, place: Vec2) -> (Fixed, Fixed) {
        let apart = place - self.middle;
        (apart.dot(self.forward), apart.dot(self.forward.right()))
    }

    pub(super) fn distance_from(&self, spot: Spot) -> i32 {
        self.to_go - (self.offsets(spot.place()).0 * STEP / SPACING).round()
    }

    /// It leans toward the middle of the road, since a run of steps in one of eight ways would
    /// leave a road that lies between two of them.
    #[inline(never)]
    pub(super) fn way(&self, spot: Spot) -> Way {
        let aside = self.offsets(spot.place()).1;
        let ahead = self.forward * Fixed::from_int(3 * SPACING) - self.forward.right() * aside;
        Way::nearest(ahead.bearing())
    }

    fn length(&self) -> i32 {
        let [entry, exit] = self.mouths;
        (entry.distance_squared(exit) * STEP * STEP).isqrt()
    }
}

impl Crossing {
    /// Within this, in spots, the crossing and not the survey's table says which way to go.
    pub(super) fn outer_radius(&self) -> i32 {
        self.radius + 3
    }

    /// Half the length of a bridge's deck.
    pub fn half_span(&self) -> Fixed {
        Fixed::from_int(self.radius * SPACING)
    }

    pub fn deck(&self) -> Option<&Passage> {
        self.upper.map(|upper| &self.passages[usize::from(upper)])
    }

    /// Whether a car that has about `to_go` left of its lap would pass beneath the bridge.
    pub fn is_underpass(&self, to_go: i32) -> bool {
        (self.upper).is_some_and(|upper| usize::from(upper) != self.passage_number(to_go))
    }

    pub(super) fn passage_number(&self, roughly: i32) -> usize {
        let [first, second] = [0, 1].map(|number| (self.passages[number].to_go - roughly).abs());
        usize::from(second < first)
    }

    pub(super) fn passage(&self, roughly: i32) -> &Passage {
        &self.passages[self.passage_number(roughly)]
    }

    pub(super) fn each_spot_within(&self, radius: i32, visit: &mut dyn FnMut(Spot)) {
        self.centre.each_within(radius, &mut |spot| {
            if spot.distance_squared(self.centre) <= radius * radius {
                visit(spot);
            }
        });
    }

    /// If `spot` is a mouth: the one opposite, and the distance to it.
    pub(super) fn across_from(&self, spot: Spot) -> Option<(Spot, i32)> {
        self.passages.iter().find_map(|passage| {
            let end = passage.mouths.iter().position(|&mouth| mouth == spot)?;
            Some((passage.mouths[1 - end], passage.length()))
        })
    }

    /// Turns each passage the way that the lap goes. Returns false if one is not a way to the finish.
    pub(super) fn find_directions(&mut self, distance_of: &dyn Fn(Spot) -> Option<i32>) -> bool {
        self.passages.iter_mut().all(|passage| {
            let [Some(first), Some(second)] = passage.mouths.map(distance_of) else {
                return false;
            };
            if first < second {
                passage.mouths.reverse();
                passage.forward = Vec2::ZERO - passage.forward;
            }
            passage.to_go = (first + second) / 2;
            (first - second).abs() == passage.length()
        })
    }

    #[inline(never)]
    pub(super) fn find_all(track: &Track, found: &mut List<Self, MOST_CROSSINGS>) {
        let finder = Finder::new(track);
        Spot::each(&mut |spot| {
            let is_clear_of =
                |centre: Spot, radius: i32| spot.distance_squared(centre) > radius.pow(2);
            if (spot.x | spot.y) & 1 == 0
                && track.ground(spot).is_paved()
                && (found.as_slice().iter()).all(|it| is_clear_of(it.centre, 2 * it.outer_radius()))
                && finder.may_be_crossing(spot)
                && let Some(crossing) = finder.crossing_near(spot)
                && crossing.centre.distance_squared(track.start) > crossing.outer_radius().pow(2)
            {
                found.push(crossing);
            }
        });
    }
}

/// Looks along straight rays from a spot, to see which ways the road leads.
struct Finder<'a> {
    track: &'a Track,
    /// One spot along each ray, in sixteenths.
    rays: [(i8, i8); RAYS],
}

impl<'a> Finder<'a> {
    fn new(track: &'a Track) -> Self {
        let rays = core::array::from_fn(|ray| {
            let step = Vec2::from_bearing(bearing_of(2 * ray as i32)) * Fixed::from_int(16);
            (step.x.round() as i8, step.y.round() as i8)
        });
        Self { track, rays }
    }

    #[inline(never)]
    fn is_paved(&self, from: Spot, ray: usize, steps: i32) -> bool {
        let (across, down) = self.rays[ray % RAYS];
        let along = |part: i8| (i32::from(part) * steps + 8) >> 4;
        let spot = Spot::new(from.x + along(across), from.y + along(down));
        self.track.ground(spot).is_paved()
    }

    /// A quick test that rules out a spot on a plain road.
    fn may_be_crossing(&self, spot: Spot) -> bool {
        let (mut roads, mut was_paved) = (0, self.is_paved(spot, RAYS - 2, ARM - 1));
        for ray in (0..RAYS).step_by(2) {
            let is_paved = self.is_paved(spot, ray, ARM - 1);
            roads += i32::from(is_paved && !was_paved);
            was_paved = is_paved;
        }
        roads >= 3
    }

    /// The bearings of the four roads, in halves of a ray, and the radius at which they are apart.
    #[inline(never)]
    fn arms(&self, spot: Spot) -> Option<([i32; 4], i32)> {
        let reaches: [u8; RAYS] = core::array::from_fn(|ray| {
            let paved = (1..ARM + 1).take_while(|&steps| self.is_paved(spot, ray, steps));
            paved.count() as u8
        });
        let reach = |ray: usize| i32::from(reaches[ray % RAYS]);
        let first = (0..RAYS).find(|&ray| reach(ray) < ARM && reach(ray + 1) == ARM)? + 1;
        let (mut arms, mut radius, mut ray) = ([0; 4], 0, first);
        for arm in &mut arms {
            if ray >= first + RAYS {
                return None;
            }
            let (start, mut nearest_verge) = (ray, ARM);
            while reach(ray) == ARM {
                ray += 1;
            }
            *arm = (start + ray - 1) as i32;
            while reach(ray) < ARM {
                nearest_verge = nearest_verge.min(reach(ray));
                ray += 1;
            }
            radius = radius.max(nearest_verge + 2);
        }
        let is_straight =
            |arm: usize| (arms[arm + 2] - arms[arm] - RAYS as i32).abs() <= 2 * MOST_KINK;
        (ray == first + RAYS && is_straight(0) && is_straight(1)).then_some((arms, radius))
    }

    #[inline(never)]
    fn crossing_near(&self, first: Spot) -> Option<Crossing> {
        // The very middle is where the roads come apart soonest.
        let (mut centre, mut best) = (first, self.arms(first)?);
        let (mut sum, mut count) = (Spot::default(), 0);
        Spot::new(first.x, first.y + 1).each_within(3, &mut |spot| {
            if self.arms(spot).is_some() {
                (sum, count) = (Spot::new(sum.x + spot.x, sum.y + spot.y), count + 1);
            }
        });
        let mean = Spot::new(
            (2 * sum.x + count) / (2 * count),
            (2 * sum.y + count) / (2 * count),
        );
        if let Some(arms) = self.arms(mean) {
            (centre, best) = (mean, arms);
        }
        let (arms, radius) = best;
        let passages = [0, 1].map(|arm| self.passage(centre, [arms[arm], arms[arm + 2]], radius));
        let is_bridge_here = |fixture: &super::Fixture| {
            fixture.kind == FixtureKind::Bridge
                && fixture.spot.distance_squared(centre) <= radius * radius
        };
        let [first_slope, second_slope] =
            passages.map(|it| it.forward.y.abs() - it.forward.x * it.forward.y / 8);
        let flatter = u8::from(second_slope < first_slope);
        let bridge = self.track.fixtures().find(is_bridge_here);
        Some(Crossing {
            centre,
            radius,
            passages,
            upper: bridge.map(|bridge| flatter ^ (bridge.variant % 2)),
        })
    }

    fn passage(&self, centre: Spot, arms: [i32; 2], radius: i32) -> Passage {
        let mut half_width = Fixed::ZERO;
        let ends = arms.map(|arm| {
            let outward = Vec2::from_bearing(bearing_of(arm));
            let point = centre.place() + outward * Fixed::from_int((radius + 2) * SPACING - 4);
            let [left, right] = [-2, 2].map(|units| {
                let step = outward.right() * Fixed::from_int(units);
                let at = |steps: i32| Spot::nearest(point + step * Fixed::from_int(steps));
                let is_road = |&steps: &i32| self.track.ground(at(steps)).is_paved();
                (1..4 * SPACING).take_while(is_road).count() as i32
            });
            half_width += Fixed::from_int(left + right + 1) / 2;
            point + outward.right() * Fixed::from_int(right - left)
        });
        let bearing = (ends[1] - ends[0]).bearing();
        // A road that was drawn along the grid gets a bridge that is exactly so.
        let square = Way::nearest(bearing).bearing();
        let is_square =
            (bearing - square).signed_steps().abs() < Angle::from_degrees(5).signed_steps();
        Passage {
            mouths: ends.map(Spot::nearest),
            middle: ends[0] + (ends[1] - ends[0]) * Fixed::HALF,
            forward: Vec2::from_bearing(if is_square { square } else { bearing }),
            half_width,
            to_go: 0,
        }
    }
}

fn bearing_of(half_rays: i32) -> Angle {
    Angle::from_steps((half_rays * (0x1_0000 / (2 * RAYS as i32))) as u16)
}

impl Car {
    /// A bridge's parapets keep a car on top from falling, and its piers keep one below on its road.
    #[inline(never)]
    pub(super) fn meet_bridge(&mut self, crossing: &Crossing) {
        let passage = crossing.passage(self.progress.checkpoint.to_go);
        let (along, aside) = passage.offsets(self.place);
        let beyond = aside.abs() - (passage.half_width - CLEARANCE);
        if along.abs() < crossing.half_span() && beyond > Fixed::ZERO && beyond < CLEARANCE * 2 {
            let inward = passage.forward.right() * Fixed::from_int(-aside.to_bits().signum());
            self.place += inward * beyond;
            self.bounce(inward);
        }
    }
}
