//! Trees, buildings and fuel tanks. They stop shells and tanks until they are knocked down.
//!
//! One that has had enough waits for its turn to fall, and one falls in a tick. That bounds a
//! tick's work and its events, and makes a row of fuel tanks go off one after another.

use super::{
    Charge, Event, Events, Footing, HEIGHT_UNITS_PER_CELL, TankId, Terrain, World, offset,
};
use crate::far::swap;
use crate::math::{Fixed, List, Vec2, Vec3, carry_enum, carry_struct};

pub const MAX_STRUCTURES: usize = 112;

/// A structure falls if the ground under it moves by more than this many height units.
const MOST_SETTLING: u8 = 12;
/// A fuel tank goes off only on one tick in this many.
const FUEL_TANK_TICKS: u32 = 8;
/// Nothing is stopped further than this from the middle of a structure, in cells.
const REACH: u8 = 5;
const TILE_CELLS: u8 = 8;

/// Each landscape has its own picture of each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum StructureKind {
    #[default]
    Tree,
    /// Anything else that is small and frail.
    Bush,
    House,
    Tower,
    FuelTank,
}

carry_enum!(StructureKind {
    Tree,
    Bush,
    House,
    Tower,
    FuelTank
});

/// To shells and tanks, a structure is an upright cylinder.
struct Build {
    radius_tenths: u8,
    height_cells: u8,
    /// The points of damage that bring it down.
    strength: u8,
}

const fn build(radius_tenths: u8, height_cells: u8, strength: u8) -> Build {
    Build {
        radius_tenths,
        height_cells,
        strength,
    }
}

/// In the order of [`StructureKind`].
static BUILDS: [Build; StructureKind::ALL.len()] = [
    build(12, 6, 10),
    build(12, 4, 10),
    build(28, 4, 60),
    build(18, 9, 90),
    build(24, 4, 20),
];

impl StructureKind {
    pub fn radius(self) -> Fixed {
        Fixed::ratio(1, 10) * i32::from(BUILDS[self as usize].radius_tenths)
    }

    pub fn height(self) -> Fixed {
        Fixed::from_int(BUILDS[self as usize].height_cells.into())
    }

    pub fn is_building(self) -> bool {
        !matches!(self, Self::Tree | Self::Bush)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Soundness {
    Standing {
        strength: u8,
    },
    /// It still stands, until its turn comes.
    Doomed {
        by: TankId,
    },
    /// What is left is in nobody's way.
    #[default]
    Ruined,
}

carry_enum!(Soundness { Standing { strength }, Doomed { by }, Ruined });

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Structure {
    pub x: u8,
    pub y: u8,
    pub kind: StructureKind,
    pub soundness: Soundness,
    /// The height of the ground that it was built on.
    base: u8,
}

carry_struct!(Structure {
    x,
    y,
    kind,
    soundness,
    base
});

impl Structure {
    pub fn is_ruined(&self) -> bool {
        self.soundness == Soundness::Ruined
    }

    pub fn place(&self) -> Vec2 {
        Vec2::new(
            Fixed::from_int(self.x.into()),
            Fixed::from_int(self.y.into()),
        )
    }

    /// The middle of its base.
    pub fn foot(&self) -> Vec3 {
        let base = Fixed::from_int(self.base.into()) / HEIGHT_UNITS_PER_CELL;
        self.place().at_height(base)
    }

    /// Halfway up it.
    pub fn centre(&self) -> Vec3 {
        self.place()
            .at_height(self.foot().z + self.kind.height() / 2)
    }

    /// Whether it is in the rectangle that reaches `size` cells east and south of `corner`.
    #[inline(always)]
    pub fn lies_in(&self, corner: [u8; 2], size: [u8; 2]) -> bool {
        self.x.wrapping_sub(corner[0]) <= size[0] && self.y.wrapping_sub(corner[1]) <= size[1]
    }

    /// How far a point is from it. That is zero inside.
    #[inline(never)]
    fn distance_to(&self, point: Vec3) -> Fixed {
        let centre = self.centre();
        let aside = offset(centre.flat(), point.flat()).length() - self.kind.radius();
        let above = point.z - centre.z - self.kind.height() / 2;
        Vec2::new(aside.max(Fixed::ZERO), above.max(Fixed::ZERO)).length()
    }
}

/// The corner and the size of the square that reaches `cells` each way from `place`.
#[inline(never)]
fn square_round(place: Vec2, cells: u8) -> ([u8; 2], [u8; 2]) {
    let edge = |middle: Fixed| (middle.round() as u8).wrapping_sub(cells);
    ([edge(place.x), edge(place.y)], [cells * 2; 2])
}

#[derive(Default)]
pub(super) struct Structures {
    list: List<Structure, MAX_STRUCTURES>,
    /// A bit for each tile of the map that is within [`REACH`] of any. Most shells and tanks are
    /// in other tiles, and need no search.
    tiles: [u32; 32],
    doomed: u8,
    /// Whose blast was the latest, and so who has moved the ground.
    culprit: TankId,
}

carry_struct!(Structures {
    list,
    tiles,
    doomed,
    culprit
});

impl Structures {
    pub fn clear(&mut self) {
        self.list.clear();
        self.tiles = [0; _];
        (self.doomed, self.culprit) = (0, TankId::default());
    }

    pub fn is_at_rest(&self) -> bool {
        self.doomed == 0
    }

    fn may_be_near(&self, place: Vec2) -> bool {
        let tile = |cells: Fixed| cells.round() as u8 / TILE_CELLS;
        self.tiles[usize::from(tile(place.y))] >> tile(place.x) & 1 != 0
    }

    /// The damage is greatest on a structure, and falls to nothing at `radius`.
    #[inline(never)]
    pub fn blast(&mut self, place: Vec3, radius: u8, damage: u8, by: TankId) {
        self.culprit = by;
        let (corner, size) = square_round(place.flat(), radius + REACH);
        for structure in self.list.as_mut_slice() {
            if structure.lies_in(corner, size)
                && let Soundness::Standing { strength } = structure.soundness
            {
                let share = Fixed::ONE - structure.distance_to(place) / i32::from(radius.max(1));
                let points = (share * i32::from(damage)).round().max(0) as u8;
                structure.soundness = match strength.saturating_sub(points) {
                    0 => {
                        self.doomed += 1;
                        Soundness::Doomed { by }
                    }
                    strength => Soundness::Standing { strength },
                };
            }
        }
    }

    /// A patch of napalm at `place` does `damage` to what stands in it.
    pub fn scorch(&mut self, place: Vec2, damage: u8, by: TankId) {
        if self.may_be_near(place) {
            swap::rules(|| self.blast(place.at_height(Fixed::ZERO), 3, damage, by));
        }
    }
}

impl Terrain {
    /// Ruins included. Each keeps its place in the list for the whole round.
    pub fn structures(&self) -> &[Structure] {
        self.structures.list.as_slice()
    }

    /// Puts up a structure on the finished map, unless there are [`MAX_STRUCTURES`] already.
    pub(super) fn erect(&mut self, kind: StructureKind, x: u8, y: u8) {
        let strength = BUILDS[kind as usize].strength;
        self.structures.list.push(Structure {
            x,
            y,
            kind,
            soundness: Soundness::Standing { strength },
            base: self.heights().get(x, y),
        });
        let steps = [REACH.wrapping_neg(), 0, REACH];
        for south in steps {
            for east in steps {
                let row = usize::from(y.wrapping_add(south) / TILE_CELLS);
                self.structures.tiles[row] |= 1 << (x.wrapping_add(east) / TILE_CELLS);
            }
        }
    }

    /// Takes a structure out of the list, which is safe only before the battle.
    pub(super) fn uproot(&mut self, index: usize) {
        self.structures.list.remove(index);
    }

    /// Brings a structure down at once, without setting it off.
    pub(super) fn demolish(&mut self, index: usize) {
        let soundness = &mut self.structures.list.as_mut_slice()[index].soundness;
        self.structures.doomed -= u8::from(matches!(soundness, Soundness::Doomed { .. }));
        *soundness = Soundness::Ruined;
    }

    /// A standing structure within `margin` of a point. The margin is at most two cells.
    #[inline(never)]
    pub fn obstacle(&self, point: Vec3, margin: Fixed) -> Option<&Structure> {
        if !self.structures.may_be_near(point.flat()) {
            return None;
        }
        let (corner, size) = square_round(point.flat(), REACH);
        self.structures().iter().find(|structure| {
            structure.lies_in(corner, size)
                && !structure.is_ruined()
                && structure.distance_to(point) <= margin
        })
    }

    /// Whether any structure, standing or not, is within `cells` each way of a place.
    pub(super) fn has_structure_near(&self, place: Vec2, cells: u8) -> bool {
        let (corner, size) = square_round(place, cells);
        let is_near = |structure: &Structure| structure.lies_in(corner, size);
        self.structures().iter().any(is_near)
    }
}

impl World {
    /// Dooms what stands in a rectangle where the ground has moved or been flooded.
    #[inline(never)]
    pub(super) fn undermine_structures(&mut self, corner: [u8; 2], size: [u8; 2]) {
        let terrain = &mut self.terrain;
        let mut next = 0;
        while let Some(skipped) = (terrain.structures()[next..].iter())
            .position(|structure| structure.lies_in(corner, size))
        {
            let index = next + skipped;
            next = index + 1;
            let Structure { x, y, base, .. } = terrain.structures()[index];
            let has_given_way = terrain.heights().get(x, y).abs_diff(base) > MOST_SETTLING
                || terrain.footing_in(x, y) != Footing::Dry;
            let structures = &mut terrain.structures;
            let soundness = &mut structures.list.as_mut_slice()[index].soundness;
            if has_given_way && matches!(soundness, Soundness::Standing { .. }) {
                *soundness = Soundness::Doomed {
                    by: structures.culprit,
                };
                structures.doomed += 1;
            }
        }
    }

    /// Brings down one doomed structure. `may_explode` says that this tick has room for a blast.
    pub(super) fn fell_next_structure(&mut self, may_explode: bool, events: &mut Events) {
        let structures = &mut self.terrain.structures;
        if structures.is_at_rest() {
            return;
        }
        let may_explode = may_explode && self.phase_ticks.is_multiple_of(FUEL_TANK_TICKS);
        for (index, structure) in structures.list.as_mut_slice().iter_mut().enumerate() {
            let is_fuel_tank = structure.kind == StructureKind::FuelTank;
            if let Soundness::Doomed { by } = structure.soundness
                && (may_explode || !is_fuel_tank)
            {
                structure.soundness = Soundness::Ruined;
                structures.doomed -= 1;
                let centre = structure.centre();
                events.push(Event::StructureFell { index: index as u8 });
                if is_fuel_tank {
                    self.explode(centre, Charge::FuelTank, by, false, events);
                }
                return;
            }
        }
    }
}
