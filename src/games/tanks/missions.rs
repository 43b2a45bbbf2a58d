//! Craterfall's words for mission files. Each list is in the order of its enum in `sim/mission`.
//! `docs/tanks-missions.md` explains them to authors.

use super::ai::Rival;
use super::screens::setup::RIVAL_NAMES;
use super::sim::{
    Economy, Item, Landscape, MAX_CRATES, MAX_SEATS, MAX_TANKS, Tank, UnitKind, UnitSetting,
};
use crate::campaign::{Class, Kind, Missions, Term, Values, Vocabulary, WordList};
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
        guest_spacing: 7,
        default_radius: 8,
        most_seats: MAX_SEATS as u8,
    },
    objectives_area: super::art::panel::OBJECTIVES,
    radio_area: Area::new(4, 124, 180, 60),
};

const fn number(least: u32, most: u32) -> Values {
    Values::Number { least, most }
}

const fn measure(least: u16, most: u16, units: Text) -> Values {
    Values::Measure { least, most, units }
}

const fn time(least: u16, most: u16) -> Values {
    Values::Time { least, most }
}

const fn words(list: Text) -> Values {
    Values::Word(WordList::Listed(list))
}

const fn fixed(key: Text, values: Values, default: u32) -> Term {
    Term {
        key,
        values,
        default,
        can_change: false,
    }
}

/// An event may change it.
const fn changing(key: Text, values: Values, default: u32) -> Term {
    Term {
        can_change: true,
        ..fixed(key, values, default)
    }
}

const LANDSCAPES: Values = Values::Word(WordList::Named {
    count: Landscape::COUNT as u8,
    name: |place| &Landscape::KEYS[usize::from(place)],
});
const PERCENT: Text = text!("%, percent");
const CELLS: Text = text!("cells");
const MONEY: Values = number(0, *Economy::STARTING_CASH.end());

#[rustfmt::skip]
const SETTINGS: [Term; 15] = [
    fixed(text!("landscape"), LANDSCAPES, Landscape::Farmland as u32),
    fixed(text!("map"), number(0, 99_999), 0),
    fixed(text!("scenery"), words(text!("none, trees, all")), 1),
    fixed(text!("mode"), words(text!("real-time, turns, volleys")), 0),
    fixed(text!("shop"), words(text!("none, basic, standard, heavy, all")), 0),
    fixed(text!("cash"), MONEY, 0),
    fixed(text!("reward"), MONEY, 0),
    changing(text!("wind"), measure(0, 50, text!("m/s")), 10),
    changing(text!("wind from"), words(text!("any, north, north-east, east, south-east, south, south-west, west, north-west")), 0),
    changing(text!("changing wind"), Values::YesOrNo, 0),
    changing(text!("gravity"), measure(50, 200, PERCENT), 100),
    changing(text!("reload"), time(1, 30), 10),
    changing(text!("drops"), time(0, 120), 0),
    changing(text!("rise"), time(0, 60), 0),
    fixed(text!("music"), words(text!("battle, raid, finale")), 0),
];

#[rustfmt::skip]
const UNIT_SETTINGS: [Term; 6] = [
    fixed(text!("skill"), words(text!("recruit, veteran, ace")), 1),
    fixed(text!("health"), measure(1, Tank::MAX_HEALTH as u16, text!("points, %")), Tank::MAX_HEALTH as u32),
    fixed(text!("tactic"), words(text!("fight, raid")), 0),
    fixed(text!("pace"), measure(10, 100, PERCENT), 100),
    fixed(text!("radius"), measure(1, 100, CELLS), 0),
    fixed(text!("height"), measure(0, 31, CELLS), UnitSetting::NO_HEIGHT as u32),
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

const fn kind(word: Text, class: u8) -> Kind {
    Kind {
        word,
        class,
        is_playable: false,
    }
}

const fn playable(word: Text) -> Kind {
    Kind {
        is_playable: true,
        ..kind(word, VEHICLE)
    }
}

const KINDS: [Kind; UnitKind::ALL.len()] = [
    playable(text!("tank")),
    playable(text!("gun")),
    kind(text!("truck"), VEHICLE),
    kind(text!("target"), VEHICLE),
    kind(text!("house"), FIXTURE),
    kind(text!("tower"), FIXTURE),
    kind(text!("fuel tank"), FIXTURE),
    kind(text!("tree"), FIXTURE),
    kind(text!("crate"), CRATE),
    kind(text!("hill"), FIXTURE),
    kind(text!("ridge"), FIXTURE),
    kind(text!("mound"), FIXTURE),
    kind(text!("pit"), FIXTURE),
    kind(text!("pool"), FIXTURE),
    kind(text!("plain"), FIXTURE),
    kind(text!("road"), FIXTURE),
];
