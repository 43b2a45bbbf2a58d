//! Craterfall's words for mission files. Each list is in the order of its enum in `sim/mission`.
//! `docs/tanks-missions.md` explains them to authors.

use super::ai::Rival;
use super::screens::setup::RIVAL_NAMES;
use super::sim::{
    Economy, Item, Landscape, MAX_CRATES, MAX_SEATS, MAX_TANKS, Tank, UnitKind, UnitSetting,
};
use crate::campaign::{Class, Kind, Missions, Placing, Term, Values, Vocabulary, WordList};
use crate::far::{Text, text};
use crate::hal::Area;
use crate::mission::{MOST_UNITS, Point};

pub static MISSIONS: Missions = Missions {
    vocabulary: Vocabulary {
        settings: &SETTINGS,
        unit_settings: &UNIT_SETTINGS,
        kinds: &KINDS,
        classes: &CLASSES,
        characters: WordList::Named {
            count: Rival::COUNT as u8,
            name: |place| &RIVAL_NAMES[usize::from(place)],
        },
        items: WordList::Named {
            count: Item::COUNT as u8,
            name: |place| &Item::ALL[usize::from(place)].goods().name,
        },
        verbs: WordList::Listed(text!("free, bury")),
        counters: WordList::Listed(text!(
            "shots, special shots, hits, damage, shields, degrees turned, degrees tilted, power changed, metres driven"
        )),
        far_corner: Point {
            x: 255,
            y: 255,
            z: 0,
        },
        placing: Placing::ByFile { guest_spacing: 7 },
        default_radius: 8,
        most_seats: MAX_SEATS as u8,
    },
    objectives_area: super::art::panel::OBJECTIVES,
    radio_area: Area::new(4, 124, 180, 60),
};

const LANDSCAPES: Values = Values::Word(WordList::Named {
    count: Landscape::COUNT as u8,
    name: |place| &Landscape::KEYS[usize::from(place)],
});
const PERCENT: Text = text!("%, percent");
const CELLS: Text = text!("cells");
const MONEY: Values = Values::number(0, *Economy::STARTING_CASH.end());

#[rustfmt::skip]
const SETTINGS: [Term; 15] = [
    Term::fixed(text!("landscape"), LANDSCAPES, Landscape::Farmland as u32),
    Term::fixed(text!("map"), Values::number(0, 99_999), 0),
    Term::fixed(text!("scenery"), Values::words(text!("none, trees, all")), 1),
    Term::fixed(text!("mode"), Values::words(text!("real-time, turns, volleys")), 0),
    Term::fixed(text!("shop"), Values::words(text!("none, basic, standard, heavy, all")), 0),
    Term::fixed(text!("cash"), MONEY, 0),
    Term::fixed(text!("reward"), MONEY, 0),
    Term::changing(text!("wind"), Values::measure(0, 50, text!("m/s")), 10),
    Term::changing(text!("wind from"), Values::words(text!("any, north, north-east, east, south-east, south, south-west, west, north-west")), 0),
    Term::changing(text!("changing wind"), Values::YesOrNo, 0),
    Term::changing(text!("gravity"), Values::measure(50, 200, PERCENT), 100),
    Term::changing(text!("reload"), Values::time(1, 30), 10),
    Term::changing(text!("drops"), Values::time(0, 120), 0),
    Term::changing(text!("rise"), Values::time(0, 60), 0),
    Term::fixed(text!("music"), Values::words(text!("battle, raid, finale")), 0),
];

#[rustfmt::skip]
const UNIT_SETTINGS: [Term; 6] = [
    Term::fixed(text!("skill"), Values::words(text!("recruit, veteran, ace")), 1),
    Term::fixed(text!("health"), Values::measure(1, Tank::MAX_HEALTH as u16, text!("points, %")), Tank::MAX_HEALTH as u32),
    Term::fixed(text!("tactic"), Values::words(text!("fight, raid")), 0),
    Term::fixed(text!("pace"), Values::measure(10, 100, PERCENT), 100),
    Term::fixed(text!("radius"), Values::measure(1, 100, CELLS), 0),
    Term::fixed(text!("height"), Values::measure(0, 31, CELLS), UnitSetting::NO_HEIGHT as u32),
];

/// Places in [`CLASSES`].
const VEHICLE: u8 = 0;
const CRATE: u8 = 1;
const FIXTURE: u8 = 2;

const CLASSES: [Class; 3] = [
    Class {
        plural: text!("tanks, guns, trucks and targets"),
        most: MAX_TANKS as u8,
    },
    Class {
        plural: text!("crates"),
        most: MAX_CRATES as u8,
    },
    Class {
        plural: text!("buildings and landforms"),
        most: MOST_UNITS as u8,
    },
];

const KINDS: [Kind; UnitKind::ALL.len()] = [
    Kind::playable(text!("tank"), VEHICLE),
    Kind::playable(text!("gun"), VEHICLE),
    Kind::new(text!("truck"), VEHICLE),
    Kind::new(text!("target"), VEHICLE),
    Kind::new(text!("house"), FIXTURE),
    Kind::new(text!("tower"), FIXTURE),
    Kind::new(text!("fuel tank"), FIXTURE),
    Kind::new(text!("tree"), FIXTURE),
    Kind::new(text!("crate"), CRATE),
    Kind::new(text!("hill"), FIXTURE),
    Kind::new(text!("ridge"), FIXTURE),
    Kind::new(text!("mound"), FIXTURE),
    Kind::new(text!("pit"), FIXTURE),
    Kind::new(text!("pool"), FIXTURE),
    Kind::new(text!("plain"), FIXTURE),
    Kind::new(text!("road"), FIXTURE),
];
