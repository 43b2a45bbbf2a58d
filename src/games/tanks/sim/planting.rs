//! Scatters woods, villages and fuel depots over a new map.

use super::StructureKind::{self, Bush, FuelTank, House, Tower, Tree};
use super::{Landscape, Terrain};
use crate::math::{Fixed, Random, Vec2};

/// How many places are tried for a group, and then for each of its members.
const SITE_TRIES: u8 = 12;
const MEMBER_TRIES: u8 = 5;
/// In height units above the shore. Nothing stands on the very edge of a pool.
const FREEBOARD: u8 = 8;
/// No tree grows above this height.
const TREE_LINE: u8 = 190;

/// The first member stands in the middle, and the others within `spread` cells each way.
struct Group {
    members: &'static [StructureKind],
    spread: u8,
}

const DEPOT: Group = Group {
    members: &[FuelTank, FuelTank, FuelTank, Tower],
    spread: 9,
};
const VILLAGE: Group = Group {
    members: &[House, House, Tower, House, Bush],
    spread: 13,
};
const WOOD: Group = Group {
    members: &[Tree, Tree, Bush, Tree, Tree, Bush, Tree],
    spread: 10,
};

/// Woods come last, so that only they are thinned if the map runs out of room.
pub(super) fn plant(
    terrain: &mut Terrain,
    landscape: Landscape,
    has_buildings: bool,
    random: &mut Random,
) {
    let features = landscape.features();
    for (group, count) in [
        (&DEPOT, features.depots * u8::from(has_buildings)),
        (&VILLAGE, features.villages * u8::from(has_buildings)),
        (&WOOD, features.woods),
    ] {
        for _ in 0..count {
            plant_group(terrain, group, random);
        }
    }
}

fn plant_group(terrain: &mut Terrain, group: &Group, random: &mut Random) {
    let first = group.members[0];
    let Some(site) = find_place(terrain, first, [0, 0], u8::MAX / 2, SITE_TRIES, random) else {
        return;
    };
    terrain.erect(first, site[0], site[1]);
    for &kind in &group.members[1..] {
        if let Some([x, y]) = find_place(terrain, kind, site, group.spread, MEMBER_TRIES, random) {
            terrain.erect(kind, x, y);
        }
    }
}

/// A cell that suits `kind`, within `spread` cells each way of `middle`.
fn find_place(
    terrain: &Terrain,
    kind: StructureKind,
    middle: [u8; 2],
    spread: u8,
    tries: u8,
    random: &mut Random,
) -> Option<[u8; 2]> {
    let spread = i32::from(spread);
    let mut near = |cells: u8| cells.wrapping_add(random.between(-spread, spread) as u8);
    (0..tries)
        .map(|_| [near(middle[0]), near(middle[1])])
        .find(|&[x, y]| suits(terrain, kind, x, y))
}

/// A building needs level ground, and more room than a tree.
fn suits(terrain: &Terrain, kind: StructureKind, x: u8, y: u8) -> bool {
    let (steepest, room) = if kind.is_building() { (7, 5) } else { (14, 3) };
    let here = terrain.heights().get(x, y);
    let is_level = |&(east, south): &(i8, i8)| {
        let (x, y) = (x.wrapping_add_signed(east), y.wrapping_add_signed(south));
        terrain.heights().get(x, y).abs_diff(here) <= steepest
    };
    let place = Vec2::new(Fixed::from_int(x.into()), Fixed::from_int(y.into()));
    here >= terrain.shore(y) + FREEBOARD
        && (kind.is_building() || here <= TREE_LINE)
        && [(3, 0), (-3, 0), (0, 3), (0, -3)].iter().all(is_level)
        && !terrain.has_structure_near(place, room)
}
