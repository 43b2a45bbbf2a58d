//! Pingdeep's words for mission files. Each list is in the order of its enum in `sim/mission`.
//! `docs/subs-missions.md` explains them to authors.

use super::ai::Character;
use super::art::panel::VIEW;
use super::sim::{MAX_BOATS, MOST_OBJECTS, OCEAN_SIDE, SURFACE, Setting, UnitKind};
use crate::campaign::{Class, Kind, Missions, Placing, Term, Values, Vocabulary, WordList};
use crate::far::text;
use crate::hal::Area;
use crate::mission::{MOST_UNITS, Point};

pub static MISSIONS: Missions = Missions {
    vocabulary: Vocabulary {
        settings: &SETTINGS,
        unit_settings: &UNIT_SETTINGS,
        kinds: &KINDS,
        classes: &CLASSES,
        characters: WordList::Named {
            count: Character::ALL.len() as u8,
            name: |place| &Character::NAMES[usize::from(place)],
        },
        items: WordList::Listed(text!("runner, wire, mine, stern, decoy")),
        verbs: WordList::Listed(text!("identify, trail")),
        counters: WordList::Listed(text!(
            "shots, misses, mines, pings, decoys, fooled, ambushes, damage, alarms, degrees turned, depth changed, throttle changes, seconds deep"
        )),
        far_corner: Point {
            x: OCEAN_SIDE as u16,
            y: OCEAN_SIDE as u16,
            z: 0,
        },
        placing: Placing::ByFile { guest_spacing: 500 },
        default_radius: 800,
        most_seats: 4,
    },
    objectives_area: Area::new(VIEW.x + 2, VIEW.y + 2, VIEW.width - 4, 25),
    radio_area: Area::new(VIEW.x, VIEW.bottom() - 60, VIEW.width, 60),
};

const DEPTH: Values = Values::number(0, SURFACE as u32);

#[rustfmt::skip]
const SETTINGS: [Term; 8] = [
    Term::fixed(text!("sea"), Values::words(text!("reef, ice, trench, graveyard")), 0),
    Term::fixed(text!("map"), Values::number(0, 99_999), 0),
    Term::fixed(text!("layer"), DEPTH, Setting::SEAS_OWN_LAYER),
    Term::fixed(text!("dock"), Values::YesOrNo, 0),
    Term::fixed(text!("refit points"), Values::number(0, 36), 0),
    Term::changing(text!("monsters"), Values::time(0, 600), 0),
    Term::fixed(text!("trail time"), Values::time(5, 600), 60),
    Term::fixed(text!("music"), Values::words(text!("ocean, stalking, battle")), 0),
];

#[rustfmt::skip]
const UNIT_SETTINGS: [Term; 6] = [
    Term::fixed(text!("depth"), DEPTH, 0),
    Term::fixed(text!("radius"), Values::number(0, 6000), 600),
    Term::fixed(text!("skill"), Values::words(text!("cadet, skipper, sea wolf")), 1),
    Term::fixed(text!("hull"), Values::measure(1, 100, text!("%, percent")), 100),
    Term::fixed(text!("pace"), Values::words(text!("stop, slow, half, full, flank")), 2),
    Term::fixed(text!("duty"), Values::words(text!("hunt, patrol, pass, raid")), 0),
];

/// Places in [`CLASSES`].
const BOAT: u8 = 0;
const OBJECT: u8 = 1;
const GROUND: u8 = 2;

const CLASSES: [Class; 3] = [
    Class {
        plural: text!("boats, ships and buildings"),
        most: MAX_BOATS as u8,
    },
    Class {
        plural: text!("mines, monsters and salvage"),
        most: MOST_OBJECTS,
    },
    Class {
        plural: text!("landmarks and landforms"),
        most: MOST_UNITS as u8,
    },
];

const KINDS: [Kind; UnitKind::ALL.len()] = [
    Kind::playable(text!("marlin"), BOAT),
    Kind::playable(text!("lamprey"), BOAT),
    Kind::playable(text!("walrus"), BOAT),
    Kind::new(text!("freighter"), BOAT),
    Kind::new(text!("destroyer"), BOAT),
    Kind::new(text!("base"), BOAT),
    Kind::new(text!("turret"), BOAT),
    Kind::new(text!("giant"), BOAT),
    Kind::new(text!("mine"), OBJECT),
    Kind::new(text!("angler"), OBJECT),
    Kind::new(text!("kraken"), OBJECT),
    Kind::new(text!("salvage"), OBJECT),
    Kind::new(text!("landmark"), GROUND),
    Kind::new(text!("basin"), GROUND),
    Kind::new(text!("rise"), GROUND),
];
