//! Works out a track's [`Course`], and checks that it can be raced.

use super::course::{GRID_PLACES, IN_CROSSING, SHORTEST_LAP, STEP};
use super::spot::SpotSet;
use super::{Course, Crossing, FixtureKind, Ground, Hazard, Spot, Track, Way};
use crate::far::{Text, text};

const DIAGONAL_STEP: i32 = 4;
/// What a spot costs more if it is beside the verge or a hazard, which keeps the way off both.
const RISK: i32 = 3;
const QUEUE: usize = 512;
/// Road further than this from the route, in spots, is not part of the lap.
const WIDEST_ROAD: i32 = 7;
/// Less unused road than this, in spots, is a lay-by and not worth a warning.
const LAY_BY: i32 = 40;

/// Why a track cannot be raced.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    StartOffRoad,
    NoRoomForGrid,
    /// The road that leads to the finish begins here, and not at the start.
    BrokenAt(Spot),
    TooShort,
}

impl Flaw {
    pub fn words(self) -> Text {
        match self {
            Self::StartOffRoad => text!("the start is not on a road"),
            Self::NoRoomForGrid => text!("no room for the cars behind the line"),
            Self::BrokenAt(_) => text!("the circuit is not closed"),
            Self::TooShort => text!("the lap is too short"),
        }
    }
}

/// The spots whose distance has fallen since they were last looked at.
struct Frontier {
    queue: [u16; QUEUE],
    queued: SpotSet,
    taken: usize,
    added: usize,
}

impl Frontier {
    fn add(&mut self, spot: Spot) {
        if !self.queued.contains(spot) && self.added - self.taken < QUEUE {
            self.queue[self.added % QUEUE] = spot.index().unwrap_or(0);
            self.queued.toggle(spot);
            self.added += 1;
        }
    }

    fn take(&mut self) -> Option<Spot> {
        (self.taken < self.added).then(|| {
            let spot = Spot::at_index(self.queue[self.taken % QUEUE]);
            self.taken += 1;
            self.queued.toggle(spot);
            spot
        })
    }
}

impl Course {
    #[inline(never)]
    pub fn survey(&mut self, track: &Track) -> Result<(), Flaw> {
        self.forget_entries();
        self.hazards.clear();
        self.crossings.clear();
        for fixture in track.fixtures().filter(|it| it.kind == FixtureKind::Hazard) {
            self.hazards.push(Hazard::of(&fixture));
        }
        self.find_line(track);
        if self.line.1 == 0 {
            return Err(Flaw::StartOffRoad);
        }
        Crossing::find_all(track, &mut self.crossings);
        // Where four roads meet and the lap does not go straight over twice, it is only a junction.
        loop {
            let closed = self.close_circuit(track);
            let junction = match closed {
                Ok(()) => self.mark_crossings(),
                Err(_) => self.crossings().len().checked_sub(1),
            };
            match junction {
                Some(number) => self.crossings.remove(number),
                None => break closed?,
            }
        }
        if !(0..GRID_PLACES).all(|place| self.is_near_line(self.marked_grid(place))) {
            Err(Flaw::NoRoomForGrid)
        } else if self.lap < SHORTEST_LAP {
            Err(Flaw::TooShort)
        } else {
            Ok(())
        }
    }

    /// A spot of a long stretch of road that the lap leaves out, such as the far side of a fork.
    #[inline(never)]
    pub fn unused_road(&self) -> Option<Spot> {
        let (mut used, mut steps) = (SpotSet::EMPTY, 0);
        self.each_on_route(&mut |mark| {
            if steps % 4 == 0 {
                (mark.spot).each_within(WIDEST_ROAD, &mut |spot| used.insert(spot));
            }
            steps += 1;
        });
        let (mut count, mut example) = (0, None);
        Spot::each(&mut |spot| {
            if self.is_on_circuit(spot) && !used.contains(spot) {
                count += 1;
                example = example.or((count > LAY_BY).then_some(spot));
            }
        });
        example
    }

    fn close_circuit(&mut self, track: &Track) -> Result<(), Flaw> {
        self.forget_entries();
        self.spread(track);
        let past_line = self.line().map(|spot| spot.step(self.direction));
        let reached = past_line.filter(|&spot| self.is_on_circuit(spot));
        if let Some(lap) = reached.map(|spot| self.stored_distance(spot)).min() {
            self.lap = lap + STEP;
            return Ok(());
        }
        let mut furthest = track.start;
        Spot::each(&mut |spot| {
            if self.is_on_circuit(spot)
                && self.stored_distance(spot) > self.stored_distance(furthest)
            {
                furthest = spot;
            }
        });
        Err(Flaw::BrokenAt(furthest))
    }

    fn find_line(&mut self, track: &Track) {
        let paved_run = |way| {
            let is_paved = |&steps: &i32| track.ground(track.start.steps(way, steps)).is_paved();
            (0..).take_while(is_paved).count() as i32
        };
        let (left, right) = (track.direction.turned(6), track.direction.turned(2));
        let beyond_start = paved_run(left) - 1;
        let count = (beyond_start + paved_run(right)).max(0);
        self.line = (track.start.steps(left, beyond_start), count);
        self.direction = track.direction;
    }

    /// Works backward from the line. A spot is looked at again whenever its distance falls.
    #[inline(never)]
    fn spread(&mut self, track: &Track) {
        let mut frontier = Frontier {
            queue: [0; _],
            queued: SpotSet::EMPTY,
            taken: 0,
            added: 0,
        };
        // Nothing can better a distance of 0, so no way leads through the middle of a crossing.
        for number in 0..self.crossings().len() {
            let crossing = self.crossings()[number];
            crossing.each_spot_within(crossing.radius, &mut |spot| {
                if track.ground(spot).is_paved() {
                    self.set_entry(spot, 0, Way::EAST);
                }
            });
        }
        for spot in self.line() {
            self.set_entry(spot, 0, self.direction);
            frontier.add(spot);
        }
        while let Some(spot) = frontier.take() {
            self.spread_from(spot, track, &mut frontier);
            for number in 0..self.crossings().len() {
                if let Some((opposite, length)) = self.crossings()[number].across_from(spot) {
                    let to_go = self.stored_distance(spot) + length;
                    self.offer(opposite, to_go, Way::EAST, &mut frontier);
                }
            }
        }
    }

    fn spread_from(&mut self, spot: Spot, track: &Track, frontier: &mut Frontier) {
        let mut around = [Ground::Grass; 8];
        for way in Way::all() {
            around[usize::from(way.eighths())] = track.ground(spot.step(way));
        }
        let is_paved = |way: Way| around[usize::from(way.eighths() % 8)].is_paved();
        let is_risky =
            |ground: &Ground| !ground.is_paved() || matches!(ground, Ground::Oil | Ground::Puddle);
        let here = self.stored_distance(spot);
        let risks =
            i32::from(around.iter().any(is_risky)) + 2 * i32::from(is_risky(&track.ground(spot)));

        for way in Way::all().filter(|&way| is_paved(way)) {
            let crosses_line = here == 0 && way.turned(9 - self.direction.eighths()).eighths() < 3;
            let step = match way.is_diagonal() {
                true if is_paved(way.turned(1)) && is_paved(way.turned(7)) => DIAGONAL_STEP,
                true => continue,
                false => STEP,
            };
            if !crosses_line {
                let to_go = here + step + RISK * risks;
                self.offer(spot.step(way), to_go, way.turned(4), frontier);
            }
        }
    }

    #[inline(always)]
    fn offer(&mut self, spot: Spot, to_go: i32, way: Way, frontier: &mut Frontier) {
        if to_go < self.stored_distance(spot).min(IN_CROSSING) {
            self.set_entry(spot, to_go, way);
            frontier.add(spot);
        }
    }

    /// Hands the spots in and round each crossing over to it. Returns the number of one that the
    /// lap does not go straight over by both roads, if there is one.
    #[inline(never)]
    fn mark_crossings(&mut self) -> Option<usize> {
        for number in 0..self.crossings().len() {
            let mut crossing = self.crossings()[number];
            let distance_of = |spot| self.mark(spot, 0).map(|mark| mark.to_go);
            if !crossing.find_directions(&distance_of) {
                return Some(number);
            }
            self.crossings.as_mut_slice()[number] = crossing;
        }
        for number in 0..self.crossings().len() {
            let crossing = self.crossings()[number];
            crossing.each_spot_within(crossing.outer_radius(), &mut |spot| {
                if self.is_on_circuit(spot) {
                    self.set_entry(spot, IN_CROSSING, Way::new(number as u8));
                }
            });
        }
        self.crossings().iter().position(|crossing| {
            let mut is_used = [false; 2];
            self.each_on_route(&mut |mark| {
                if mark.spot.distance_squared(crossing.centre) < crossing.radius.pow(2) {
                    is_used[crossing.passage_number(mark.to_go)] = true;
                }
            });
            is_used != [true; 2]
        })
    }
}
