//! A vocabulary, a disk to read missions from, and a world that the tests move by hand.

use std::collections::BTreeMap;
use std::io::{Cursor, Read};
use std::string::{String, ToString};
use std::vec::Vec;

use crate::campaign::*;
use crate::far::{Arena, paragraphs_for, text};
use crate::hal::{Contents, FileError, FileHandle, FilePath, Files};
use crate::math::{Seat, seconds};
use crate::mission::*;

const fn term(key: crate::far::Text, values: Values, default: u32, can_change: bool) -> Term {
    Term {
        key,
        values,
        default,
        can_change,
    }
}

const fn kind(word: crate::far::Text, class: u8, is_playable: bool) -> Kind {
    Kind {
        word,
        class,
        is_playable,
    }
}

const WEATHERS: WordList = WordList::Listed(text!("calm, sea fog, gale"));

pub static VOCABULARY: Vocabulary = Vocabulary {
    settings: &[
        term(text!("weather"), Values::Word(WEATHERS), 0, true),
        term(
            text!("cash"),
            Values::Number {
                least: 0,
                most: 90_000,
            },
            50,
            false,
        ),
        term(
            text!("high tide"),
            Values::Time {
                least: 1,
                most: 600,
            },
            0,
            false,
        ),
        term(text!("night"), Values::YesOrNo, 0, false),
    ],
    unit_settings: &[term(
        text!("hull"),
        Values::Measure {
            least: 1,
            most: 200,
            units: text!("tons, %"),
        },
        100,
        false,
    )],
    kinds: &[
        kind(text!("boat"), 0, true),
        kind(text!("barge"), 0, false),
        kind(text!("barrel"), 1, false),
    ],
    classes: &[
        Class {
            plural: text!("vessels"),
            most: 8,
        },
        Class {
            plural: text!("barrels"),
            most: 32,
        },
    ],
    characters: WordList::Listed(text!("Ann, Old Tom")),
    items: WordList::Listed(text!("Net, Harpoon")),
    verbs: WordList::Listed(text!("hail")),
    counters: WordList::Listed(text!("shots, damage")),
    far_corner: Point {
        x: 999,
        y: 499,
        z: 0,
    },
    placing: Placing::ByFile { guest_spacing: 10 },
    default_radius: 20,
    most_seats: 4,
};

pub const SHOTS: usize = 0;
pub const DAMAGE: usize = 1;

/// Uses every section and nearly every key.
pub const SAMPLE: &str = "\
; The ferry has to get across.
version = 1
title = The Crossing
speaker = Ann
time limit = 10:00
weather = sea fog
cash = 25000
high tide = 1:30
night = yes

[briefing]
See the ferry across.
Mind the rocks; they bite.

#1 rule: stay afloat.

[unit me]
side = player
at = 100, 100
carries = 3 Harpoon, 1 Net

[unit ferry]
kind = barge
side = ally
at = 120, 100
label = Ferry
hull = 150
route = rocks, port

[unit pirates]
side = enemy
character = Old Tom
group = trouble
at = 500, 300
hard: at = 520, 300

[unit cargo]
kind = barrel
at = 300, 100
at = 310, 100

[zone rocks]
at = 400, 100

[zone port]
at = 900, 100
radius = 50
label = Port
exit for = ferry

[objective cross]
reach = port
who = ferry
within = 5:00
text = Get the ferry to port

[objective salvage]
collect = cargo
count = 1
allowance = 3 shots
bonus = yes
text = Pick up barrel #2

[event]
enters = rocks
who = ferry
delay = 5
while = cross
say = Old Tom: Stand and deliver!
bring = trouble
weather = gale

[won]
Well sailed.

[lost]
Try again.
";

#[derive(Default)]
pub struct Disk {
    pub files: BTreeMap<String, Vec<u8>>,
    open: Cursor<Vec<u8>>,
}

impl Files for Disk {
    fn open(&mut self, path: FilePath) -> Result<FileHandle, FileError> {
        let bytes = self.files.get(&*String::from_utf8_lossy(path.as_bytes()));
        self.open = Cursor::new(bytes.ok_or(FileError::NotFound)?.clone());
        Ok(FileHandle(0))
    }

    fn read(&mut self, _: &FileHandle, buffer: &mut [u8]) -> Result<usize, FileError> {
        Ok(self.open.read(buffer).unwrap())
    }

    fn seek(&mut self, _: &FileHandle, position: u32) -> Result<(), FileError> {
        self.open.set_position(position.into());
        Ok(())
    }

    fn seek_to_end(&mut self, _: &FileHandle) -> Result<u32, FileError> {
        Ok(self.open.get_ref().len() as u32)
    }

    fn close(&mut self, _: FileHandle) {}

    fn save(&mut self, _: FilePath, _: &mut Contents) -> Result<(), FileError> {
        Err(FileError::Denied)
    }

    fn list(&mut self, folder: FilePath, found: &mut dyn FnMut(&[u8])) {
        let paths = self.files.keys().rev().map(String::as_bytes);
        for name in paths.filter_map(|path| path.strip_prefix(folder.as_bytes())) {
            found(name);
        }
    }
}

pub fn new_words() -> MissionWords {
    MissionWords::new(&mut Arena::on_host(MissionWords::PARAGRAPHS))
}

pub fn block_of(bytes: usize) -> crate::far::FarBlock {
    Arena::on_host(paragraphs_for(bytes)).take(bytes)
}

/// A mission that has been read, and the world in which it is played.
pub struct Game {
    pub tracker: Tracker,
    pub words: MissionWords,
    pub sea: Sea,
}

#[derive(Default)]
pub struct Sea {
    pub units: Vec<Status>,
    pub counters: [u32; 2],
    pub hailed: UnitSet,
    pub is_shot_in_flight: bool,
    /// What the tracker has asked for so far.
    pub arrivals: UnitSet,
    pub departures: UnitSet,
}

impl Facts for Sea {
    fn status(&self, unit: UnitNumber) -> Status {
        self.units[unit.index()]
    }

    fn counter(&self, counter: u8) -> u32 {
        self.counters[usize::from(counter)]
    }

    fn is_done(&self, _: u8, unit: UnitNumber) -> bool {
        self.hailed.contains(unit)
    }

    fn is_spent(&self, counter: u8) -> bool {
        usize::from(counter) == SHOTS && !self.is_shot_in_flight
    }
}

pub fn read_at(file: &[u8], difficulty: Difficulty) -> Result<Game, String> {
    let mut disk = Disk::default();
    (disk.files).insert(r"BOATS\MISSIONS\A.MIS".into(), file.into());
    let (mut tracker, mut words) = (Tracker::default(), new_words());
    let which = (MissionName::new(b"a").unwrap(), difficulty);
    let game = ("BOATS", &VOCABULARY);
    read_mission(&mut disk, game, which, &mut tracker.mission, &mut words)
        .map_err(|mistake| mistake.to_string())?;
    let mut game = Game {
        tracker,
        words,
        sea: Sea::default(),
    };
    game.start(1);
    Ok(game)
}

pub fn read(file: &str) -> Game {
    read_at(file.as_bytes(), Difficulty::Normal).unwrap()
}

/// Unit 0 is the player at 10, 10. Units 1 and 2 are `foes`, unit 3 is `friend`, and units 4 and 5
/// are `loot`. The zone `bay` is at 500, 400.
pub fn with(sections: &str) -> String {
    "title = T\nspeaker = Ann\n\
     [unit me]\nside = player\nat = 10, 10\n\
     [unit foes]\nside = enemy\nat = 100, 10\nat = 200, 10\n\
     [unit friend]\nside = ally\nat = 20, 20\n\
     [unit loot]\nkind = barrel\nat = 30, 30\nat = 40, 40\n\
     [zone bay]\nat = 500, 400\n"
        .to_string()
        + sections
}

pub const IN_BAY: Status = Status::At(Point {
    x: 512,
    y: 416,
    z: 0,
});
pub const NEAR_BAY: Status = Status::At(Point {
    x: 513,
    y: 416,
    z: 0,
});

pub fn set_of(numbers: &[u8]) -> UnitSet {
    let units = numbers.iter().map(|&it| UnitSet::only(UnitNumber::new(it)));
    units.fold(UnitSet::NONE, |set, unit| set | unit)
}

impl Game {
    pub fn start(&mut self, people: u8) {
        let units = self.tracker.mission.units.as_slice().iter();
        self.sea = Sea {
            units: units.map(|unit| Status::At(unit.place)).collect(),
            ..Sea::default()
        };
        self.tracker.start(&|Seat(seat)| seat < people);
    }

    pub fn wait(&mut self, time: u16) -> Option<Outcome> {
        for _ in 0..seconds(time) {
            let changes = self.tracker.step(&self.sea);
            self.sea.arrivals |= changes.arrivals;
            self.sea.departures |= changes.departures;
        }
        self.tracker.outcome()
    }

    /// Changes a unit, and waits a second.
    pub fn set(&mut self, unit: usize, status: Status) -> Option<Outcome> {
        self.sea.units[unit] = status;
        self.wait(1)
    }

    pub fn state(&self, objective: usize) -> ObjectiveState {
        self.tracker.objectives().nth(objective).unwrap().1.state
    }

    pub fn say(&self, phrase: Phrase) -> String {
        String::from_utf8(self.words.read(phrase, &mut [0; 1000]).into()).unwrap()
    }

    pub fn radio(&self) -> Vec<String> {
        let messages = (0..).map_while(|number| self.tracker.message(number));
        messages.map(|(_, words)| self.say(words)).collect()
    }

    /// As the network carries it, which is all that was read.
    pub fn bytes(&mut self) -> Vec<u8> {
        let mut block = block_of(MISSION_BYTES);
        let end = write_mission(&mut block, 0, &mut self.tracker.mission, &mut self.words);
        (0..end).map(|at| block.get(at)).collect()
    }
}
