//! The way round a track, as the [survey](super::survey) has worked it out from the road alone.
//!
//! Every paved spot has its distance from the finish line and the way to go next. That counts the
//! laps, ranks the cars and guides the computer's drivers. A spot in a crossing lies on the lap
//! twice, so a question about a spot comes with a rough distance, which says which time is meant.

use super::crossing::MOST_CROSSINGS;
use super::{Crossing, Hazard, MOST_HAZARDS, SPOTS, Spot, Way};
use crate::far::{Arena, FarBlock, paragraphs_for};
use crate::math::{Angle, BitField, Fixed, List, Vec2, carry_struct};

/// Distances count this for a step along the grid.
pub(super) const STEP: i32 = 3;
pub(super) const SHORTEST_LAP: i32 = 60 * STEP;
/// The greatest distance, which only a spot off the circuit has.
const FURTHEST: i32 = 8191;
/// In place of the distance of a spot in a crossing. The crossing's number takes the way's place.
pub(super) const IN_CROSSING: i32 = FURTHEST - 1;
// A spot's entry.
const WAY: BitField = BitField::first(Way::COUNT);
const DISTANCE: BitField = WAY.then(FURTHEST as usize + 1).within(u16::BITS);
const UNREACHED: u16 = u16::MAX;
/// Entries are read four bytes at a time, so the last has two to spare.
const BYTES: usize = 2 * SPOTS + 2;
/// A track must have room behind the line for this many cars. Asking for more would bar tracks that
/// players have saved.
pub(super) const GRID_PLACES: usize = 4;

/// A spot of the lap, and how far it is from there to the finish line.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Mark {
    pub spot: Spot,
    pub to_go: i32,
}

carry_struct!(Mark { spot, to_go });

pub struct Course {
    entries: FarBlock,
    /// The first of the spots just before the line, from the drivers' left, and their number.
    pub(super) line: (Spot, i32),
    pub(super) direction: Way,
    pub(super) lap: i32,
    pub(super) crossings: List<Crossing, MOST_CROSSINGS>,
    pub(super) hazards: List<Hazard, MOST_HAZARDS>,
}

impl Course {
    pub const PARAGRAPHS: u16 = paragraphs_for(BYTES);

    #[inline(always)]
    pub fn new(arena: &mut Arena) -> Self {
        Self {
            entries: arena.take(BYTES),
            line: Default::default(),
            direction: Way::EAST,
            lap: 0,
            crossings: List::default(),
            hazards: List::default(),
        }
    }

    pub fn lap(&self) -> i32 {
        self.lap
    }

    pub fn crossings(&self) -> &[Crossing] {
        self.crossings.as_slice()
    }

    pub fn hazards(&self) -> &[Hazard] {
        self.hazards.as_slice()
    }

    /// The spots just before the finish line.
    pub fn line(&self) -> impl Iterator<Item = Spot> + use<> {
        let ((first, count), right) = (self.line, self.direction.turned(2));
        (0..count).map(move |steps| first.steps(right, steps))
    }

    /// The middle of the road just past the finish line. `None` unless the circuit is closed.
    pub fn start_of_lap(&self) -> Option<Mark> {
        let (first, count) = self.line;
        let middle = first.steps(self.direction.turned(2), count / 2);
        self.mark(middle.step(self.direction), self.lap)
    }

    /// Visits each spot of the quickest way round, in order.
    #[inline(never)]
    pub fn each_on_route(&self, visit: &mut dyn FnMut(Mark)) {
        let Some(mut mark) = self.start_of_lap() else {
            return;
        };
        // The limit only guards against a track that was made to lead in circles.
        for _ in 0..SPOTS {
            visit(mark);
            if mark.to_go == 0 {
                return;
            }
            mark = self.ahead(mark, 1);
        }
    }

    pub fn is_on_circuit(&self, spot: Spot) -> bool {
        self.entry(spot) != UNREACHED
    }

    /// `None` off the circuit. In a crossing, it is on the road whose distance is nearer `roughly`.
    #[inline(never)]
    pub fn mark(&self, spot: Spot, roughly: i32) -> Option<Mark> {
        let entry = self.entry(spot);
        let to_go = match DISTANCE.get(entry.into()) as i32 {
            FURTHEST => return None,
            IN_CROSSING => self.crossing_of(entry).passage(roughly).distance_from(spot),
            to_go => to_go,
        };
        Some(Mark { spot, to_go })
    }

    #[inline(never)]
    pub fn ahead(&self, from: Mark, steps: i32) -> Mark {
        let (Some(mut index), mut roughly) = (from.spot.index(), from.to_go) else {
            return from;
        };
        for _ in 0..steps {
            let entry = self.entries.get_u32(2 * index) as u16;
            let way = match DISTANCE.get(entry.into()) as i32 {
                FURTHEST => break,
                IN_CROSSING => {
                    (self.crossing_of(entry).passage(roughly)).way(Spot::at_index(index))
                }
                to_go => {
                    roughly = to_go;
                    Way::new(WAY.get(entry.into()) as u8)
                }
            };
            index = (index.wrapping_add_signed(way.index_step())).min(SPOTS as u16 - 1);
        }
        let spot = Spot::at_index(index);
        self.mark(spot, roughly).unwrap_or(Mark {
            spot,
            to_go: roughly,
        })
    }

    /// The bearing of the next stretch.
    #[inline(never)]
    pub fn bearing(&self, from: Mark) -> Angle {
        (self.ahead(from, 6).spot.place() - from.spot.place()).bearing()
    }

    /// The crossing that a spot is in.
    pub fn crossing_at(&self, spot: Spot) -> Option<&Crossing> {
        let entry = self.entry(spot);
        (DISTANCE.get(entry.into()) as i32 == IN_CROSSING).then(|| self.crossing_of(entry))
    }

    fn crossing_of(&self, entry: u16) -> &Crossing {
        &self.crossings()[WAY.get(entry.into()) as usize]
    }

    /// Where the car that starts in `place` stands, counting from 0. Where the road behind the line
    /// is too short for so many cars, those at the back start beside the ones in front.
    #[inline(never)]
    pub fn grid(&self, place: usize) -> Vec2 {
        let marked = self.marked_grid(place);
        if place < GRID_PLACES || self.is_near_line(marked) {
            return marked;
        }
        // The other file of the same row, which is empty because the grid is staggered.
        let row = place % GRID_PLACES;
        let beside = self.behind_line(row, row.is_multiple_of(2));
        if self.is_near_line(beside) {
            return beside;
        }
        // Cars that share a place push each other apart as the race begins.
        self.marked_grid(row)
    }

    pub(super) fn is_near_line(&self, place: Vec2) -> bool {
        let mark = self.mark(Spot::nearest(place), 0);
        mark.is_some_and(|mark| mark.to_go < SHORTEST_LAP / 3)
    }

    pub(super) fn marked_grid(&self, place: usize) -> Vec2 {
        self.behind_line(place, place % 2 == 1)
    }

    #[inline(never)]
    fn behind_line(&self, row: usize, is_on_right: bool) -> Vec2 {
        let forward = Vec2::from_bearing(self.direction.bearing());
        let (first, count) = self.line;
        let stagger = if count > 3 { 13 } else { 7 };
        let across = (count - 1) * 8 + if is_on_right { stagger } else { -stagger };
        let back = 10 + 15 * row as i32;
        first.place() + forward.right() * Fixed::from_int(across) - forward * Fixed::from_int(back)
    }

    pub(super) fn forget_entries(&mut self) {
        self.entries.fill(0, BYTES, UNREACHED as u8);
    }

    /// What is stored for a spot, which is the greatest distance until the survey has reached it.
    pub(super) fn stored_distance(&self, spot: Spot) -> i32 {
        DISTANCE.get(self.entry(spot).into()) as i32
    }

    #[inline(always)]
    fn entry(&self, spot: Spot) -> u16 {
        (spot.index()).map_or(UNREACHED, |index| self.entries.get_u32(2 * index) as u16)
    }

    pub(super) fn set_entry(&mut self, spot: Spot, to_go: i32, way: Way) {
        if let Some(index) = spot.index() {
            let entry = DISTANCE.put(to_go as u32) | WAY.put(way.eighths().into());
            let [low, high, ..] = entry.to_le_bytes();
            self.entries.set(2 * index, low);
            self.entries.set(2 * index + 1, high);
        }
    }
}
