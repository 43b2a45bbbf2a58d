//! Skidlap's words for mission files. Each list is in the order of its enum in `sim/event.rs`.
//! `docs/racer-events.md` explains them to authors.

use super::ai::NAMES;
use super::art::panel::VIEW;
use super::calendar::load_raceable;
use super::library::{self, MOST_OWN, TrackKey};
use super::sim::{
    BEST_GRADE, COLUMNS, EventSetting, MOST_CARS, MOST_CRATES, MOST_LAPS, MOST_SEATS, NITROS, ROWS,
    Spot, World,
};
use super::view::plan::Plan;
use crate::campaign::{Chart, Class, Kind, Missions, Placing, Term, Values, Vocabulary, WordList};
use crate::far::{FarBlock, Text, text};
use crate::gfx::colours::STEEL;
use crate::hal::{Area, DataError};
use crate::mission::Point;
use crate::ui::{HEADING, NOTE, Ui};

pub static MISSIONS: Missions = Missions {
    vocabulary: Vocabulary {
        settings: &SETTINGS,
        unit_settings: &UNIT_SETTINGS,
        kinds: &KINDS,
        classes: &CLASSES,
        characters: WordList::Named {
            count: NAMES.len() as u8,
            name: |place| &super::screens::showroom::CAST.names[usize::from(place)],
        },
        items: WordList::Listed(text!("rockets, oil")),
        verbs: WordList::Listed(text!("finish, podium, win, lead, beat, hit")),
        counters: WordList::Listed(text!("laps, crashes, nitros, hits, tows, jumps, spins")),
        far_corner: Point {
            x: COLUMNS as u16 - 1,
            y: ROWS as u16 - 1,
            z: 0,
        },
        placing: Placing::ByGame,
        default_radius: 3,
        most_seats: MOST_SEATS as u8,
    },
    objectives_area: Area::new(VIEW.x, VIEW.y, VIEW.width, 25),
    radio_area: Area::new(3, VIEW.bottom() - 39, 190, 36),
};

/// The originals, in the order of their files.
const TRACKS: Text = text!(
    "Village Green, Mill Pond, Dust Bowl, Horseshoe, Dockside, Pine Esses, Sidewinder, Causeway, \
     Old Town, The Gauntlet, Signal Box, Flyover, Crane Wharf, Devil's Leap, Frozen Lake, Scissors, \
     Market Street, Ferry Jump, Mirage, Avalanche, Muddy Bottom, The Pretzel"
);

#[rustfmt::skip]
const SETTINGS: [Term; 9] = [
    Term::fixed(text!("track"), Values::words(TRACKS), 0),
    Term::fixed(text!("own track"), Values::number(1, MOST_OWN as u32), 0),
    Term::fixed(text!("laps"), Values::number(1, MOST_LAPS as u32), 3),
    Term::fixed(text!("knock-out"), Values::YesOrNo, 0),
    Term::fixed(text!("pick-ups"), Values::YesOrNo, 0),
    Term::fixed(text!("nitros"), Values::number(0, NITROS as u32), 3),
    Term::fixed(text!("damage"), Values::YesOrNo, 1),
    Term::fixed(text!("garage"), Values::YesOrNo, 1),
    Term::fixed(text!("prize"), Values::number(0, 100_000), 0),
];

#[rustfmt::skip]
const UNIT_SETTINGS: [Term; 4] = [
    Term::fixed(text!("pace"), Values::number(40, 120), 80),
    Term::fixed(text!("engine"), Values::number(0, BEST_GRADE as u32), 0),
    Term::fixed(text!("tyres"), Values::number(0, BEST_GRADE as u32), 0),
    Term::fixed(text!("armour"), Values::number(0, BEST_GRADE as u32), 0),
];

/// Places in [`CLASSES`].
const CAR: u8 = 0;
const PICKUP: u8 = 1;

const CLASSES: [Class; 2] = [
    Class {
        plural: text!("cars"),
        most: MOST_CARS as u8,
    },
    Class {
        plural: text!("pick-ups"),
        most: MOST_CRATES as u8,
    },
];

/// The models, and then the goods.
const KINDS: [Kind; 11] = [
    Kind::playable(text!("Comet"), CAR),
    Kind::playable(text!("Bobtail"), CAR),
    Kind::playable(text!("Mudlark"), CAR),
    Kind::playable(text!("Hauler"), CAR),
    Kind::playable(text!("Brute"), CAR),
    Kind::playable(text!("Needle"), CAR),
    Kind::new(text!("rocket"), PICKUP),
    Kind::new(text!("oil"), PICKUP),
    Kind::new(text!("nitro"), PICKUP),
    Kind::new(text!("spanner"), PICKUP),
    Kind::new(text!("cash"), PICKUP),
];

/// Loads the track of the mission that the world's tracker holds. Returns false, once it has told
/// the player why, if that is one of their own and cannot be raced.
#[inline(never)]
pub(super) fn load_track(
    ui: &mut Ui,
    scratch: &mut FarBlock,
    world: &mut World,
) -> Result<bool, DataError> {
    let number = world.event_setting(EventSetting::OwnTrack) as usize;
    if number == 0 {
        let slot = world.event_setting(EventSetting::Track) as usize;
        return library::load_original(ui.machine, scratch, slot, &mut world.track).map(|()| true);
    }
    let loaded = load_raceable(ui.machine, scratch, TrackKey::own(number), world);
    Ok(loaded
        .map_err(|error| ui.notify(format_args!("{error}")))
        .is_ok())
}

/// Draws the world's track on the briefing's chart, with its name and the number of laps below.
#[inline(never)]
pub(super) fn draw_chart(ui: &mut Ui, chart: &Chart, world: &mut World) {
    let (canvas, area) = (&mut *ui.canvas, chart.area);
    let plan = Plan(Area {
        height: area.width * ROWS / COLUMNS,
        ..area
    });
    canvas.begin(area);
    canvas.fill(area, STEEL.shade(1));
    plan.draw(canvas, &world.track);
    world.start_event(0, false);
    plan.draw_route(canvas, &world.course);

    let (centre, y) = (area.x + area.width / 2, plan.0.bottom() + 4);
    canvas.text(
        HEADING.centred(),
        centre,
        y,
        super::view::name_of(&world.track).as_bytes(),
    );
    let (place, laps) = (
        world.track.place.name(),
        crate::ui::counted(world.setup().laps, "laps"),
    );
    canvas.print(
        NOTE.centred(),
        centre,
        y + 11,
        format_args!("{place}, {laps}"),
    );
    // The engine marks each unit where the mission has it, and a car's place is on the grid.
    for car in world.ids() {
        let (unit, Spot { x, y }) = (world.unit_of(car), Spot::nearest(world.car(car).place));
        let place = &mut world.tracker.mission.units.as_mut_slice()[unit.index()].place;
        (place.x, place.y) = (x as u16, y as u16);
    }
}
