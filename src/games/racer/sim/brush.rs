//! Changing a track. The editor and the tool that builds the originals both paint with these.

use super::spot::{SPOTS, SpotSet};
use super::{COLUMNS, Ground, Spot, Track, Way};

/// An edge that keeps its shape for this many spots both ways is a straight, and has no kerb.
const STRAIGHT: i32 = 2;

impl Track {
    /// Paints a disc that is `width` spots across.
    pub fn paint(&mut self, centre: Spot, width: i32, ground: Ground) {
        // In half spots, since a disc of even width has its centre between four.
        let from_middle = |offset: i32| 2 * offset - (1 - width % 2);
        let is_inside = |spot: Spot| {
            let (x, y) = (
                from_middle(spot.x - centre.x),
                from_middle(spot.y - centre.y),
            );
            x * x + y * y <= width * width
        };
        self.paint_region(centre, width / 2, &is_inside, ground);
    }

    /// Paints road, and picks the kerbs round it.
    pub fn lay_road(&mut self, centre: Spot, width: i32) {
        self.paint(centre, width, Ground::Road);
        centre.each_within(width / 2 + 1 + STRAIGHT, &mut |spot| {
            if matches!(self.ground(spot), Ground::Grass | Ground::Kerb) {
                let is_bend = self.is_beside_bend(spot);
                self.set(spot, if is_bend { Ground::Kerb } else { Ground::Grass });
            }
        });
    }

    /// Paints all the ground that is like that at `seed`, and joined to it.
    pub fn fill(&mut self, seed: Spot, ground: Ground) {
        let (old, mut region) = (self.ground(seed), SpotSet::EMPTY);
        region.toggle(seed);
        // Sweeping up and down until nothing is added needs no queue.
        let (mut has_grown, mut goes_up) = (true, false);
        while has_grown {
            has_grown = false;
            let last = SPOTS as u16 - 1;
            for index in 0..=last {
                let spot = Spot::at_index(if goes_up { last - index } else { index });
                let mut sides = Way::all().filter(|way| !way.is_diagonal());
                if !region.contains(spot)
                    && self.ground(spot) == old
                    && sides.any(|way| region.contains(spot.step(way)))
                {
                    region.toggle(spot);
                    has_grown = true;
                }
            }
            goes_up = !goes_up;
        }
        self.paint_region(seed, COLUMNS, &|spot| region.contains(spot), ground);
    }

    fn paint_region(
        &mut self,
        centre: Spot,
        reach: i32,
        is_inside: &dyn Fn(Spot) -> bool,
        ground: Ground,
    ) {
        let bed = ground.bed().unwrap_or(ground);
        // Oil and the like are spilt on road, and make none.
        let needs_road = ground > Ground::Road;
        centre.each_within(reach, &mut |spot| {
            if is_inside(spot) && (!needs_road || self.ground(spot).is_paved()) {
                self.set(spot, bed);
            }
        });
        centre.each_within(reach + 1, &mut |spot| {
            let old = self.ground(spot);
            if old == bed && is_inside(spot) && self.suits(spot, ground) {
                self.set(spot, ground);
            } else if !self.suits(spot, old) {
                self.set(spot, old.bed().unwrap_or(old));
            }
        });
    }

    fn suits(&self, spot: Spot, ground: Ground) -> bool {
        let Some(bed) = ground.bed() else {
            return true;
        };
        Way::all().all(|way| match self.ground(spot.step(way)) {
            Ground::Kerb => bed == Ground::Grass,
            Ground::Gap => ground == Ground::Water,
            Ground::Surface | Ground::Ramp => bed == Ground::Road,
            beside => beside == bed || beside == ground,
        })
    }

    fn is_beside_bend(&self, spot: Spot) -> bool {
        let here = self.paving_round(spot);
        let is_straight = |way| {
            (-STRAIGHT..=STRAIGHT).all(|steps| self.paving_round(spot.steps(way, steps)) == here)
        };
        here != 0 && !Way::all().take(4).any(is_straight)
    }

    /// A bit for each paved neighbour.
    #[inline(never)]
    fn paving_round(&self, spot: Spot) -> u8 {
        let bit = |way| u8::from(self.ground(spot.step(way)).is_paved());
        Way::all().fold(0, |bits, way| bits << 1 | bit(way))
    }
}
