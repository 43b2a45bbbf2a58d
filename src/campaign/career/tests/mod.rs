mod accidents;
mod folder;
mod players;
mod route;

use std::string::{String, ToString};
use std::vec::Vec;

use super::*;
use crate::campaign::MissionName;
use crate::far::{Arena, FarBlock, paragraphs_for, text};
use crate::hal::SCREEN_BYTES;
use crate::mission::{Difficulty, Medal};
use crate::settings::{Name, SavedFile};
use folder::Folder;

const FIRST_FILE: &str = "CAREER1.DAT";

const fn stop(file: crate::far::Text, is_optional: bool) -> Stop {
    let at = (0, 0);
    Stop {
        file,
        at,
        is_optional,
    }
}

static STOPS: [Stop; 4] = [
    stop(text!("RANGE"), false),
    stop(text!("DETOUR"), true),
    stop(text!("FORT"), false),
    stop(text!("LAST"), false),
];

fn block(bytes: usize) -> FarBlock {
    Arena::on_host(paragraphs_for(bytes)).take(bytes)
}

fn name(name: &str) -> Name {
    Name::new(name.as_bytes()).unwrap()
}

fn mission(name: &str) -> MissionName {
    MissionName::new(name.as_bytes()).unwrap()
}

/// A folder whose first career has these contents.
fn folder_with(contents: &str, version: u16) -> Folder {
    let (mut folder, mut bytes) = (Folder::default(), block(SCREEN_BYTES));
    bytes.write(0, contents.as_bytes());
    let file = SavedFile {
        name: FIRST_FILE,
        tag: *b"FFCR",
        version,
    };
    let header = file.header(&bytes, contents.len() as u16);
    *folder.file(FIRST_FILE) = [&header, contents.as_bytes()].concat();
    folder
}

/// One run of a game.
struct Pc {
    careers: Careers,
    scratch: FarBlock,
}

impl Pc {
    fn new() -> Self {
        Self::running("TANKS")
    }

    fn running(program: &'static str) -> Self {
        Self {
            careers: Careers::new(program, block(Careers::bytes(true))),
            scratch: block(SCREEN_BYTES),
        }
    }

    fn record(&mut self, folder: &mut Folder, player: &str) -> Record<'_> {
        (self.careers.load(folder, &mut self.scratch, &name(player))).0
    }

    fn summary(&mut self, folder: &mut Folder, player: &str) -> Summary {
        Summary::of(&self.record(folder, player), &STOPS, &[])
    }

    fn possessions(&mut self, folder: &mut Folder, player: &str) -> Vec<(String, u32)> {
        let mut all = Vec::new();
        Possessions::new(&self.record(folder, player), &STOPS).for_each(|key, count| {
            all.push((String::from_utf8_lossy(key).into(), count));
        });
        all
    }

    /// Notes a win at the middle difficulty.
    fn win(&mut self, player: &str, file: &str, medal: Medal, millis: u32) -> &mut Self {
        self.careers.change(&name(player), |changes| {
            changes.add_to_total(totals::MISSIONS, 1);
            changes.add_win(&mission(file), Difficulty::Normal, medal, millis);
        });
        self
    }

    fn own(&mut self, folder: &mut Folder, player: &str, owned: &[(&str, u32)]) -> &mut Self {
        let revision = self.record(folder, player).revision();
        self.careers.change(&name(player), |changes| {
            let mut list = changes.replace_possessions(revision);
            for (key, count) in owned {
                list.set(format_args!("{key}"), *count);
            }
        });
        self
    }

    fn save(&mut self, folder: &mut Folder) -> Result<(), String> {
        let saved = self.careers.save(folder, &mut self.scratch);
        saved.map_err(|error| error.to_string())
    }
}

#[test]
fn a_career_is_written_as_the_manual_says() {
    let (mut folder, mut pc) = (Folder::default(), Pc::new());
    pc.win("Ann", "range", Medal::Silver, 61_500);
    pc.own(&mut folder, "Ann", &[("cash", 900), ("item.nuke", 0)]);
    (pc.careers).change(&name("Ann"), |it| it.choose_difficulty(Difficulty::Hard));
    pc.save(&mut folder).unwrap();
    assert_eq!(&folder.file(FIRST_FILE)[..6], b"FFCR\x01\0");
    assert_eq!(
        folder.text(FIRST_FILE),
        "name=Ann\n\ngame=TANKS\ntotal.missions=1\nmedal.normal.RANGE=2\n\
         time.normal.RANGE=61500\nrevision=1\nown.cash=900\ndifficulty=3\n\n"
    );
    assert!(!pc.careers.has_unsaved_changes());
    let difficulty = Pc::new().record(&mut folder, "ANN").difficulty();
    assert_eq!(difficulty, Difficulty::Hard);
}

#[test]
fn whatever_a_later_release_or_another_game_wrote_is_kept() {
    let long = "story=".to_string() + &"x".repeat(200);
    let contents = |missions, cash| {
        std::format!(
            "name=Ann\nportrait=7\n\ngame=TANKS\nrank=major\ntotal.missions={missions}\n{long}\n\
             own.laser=2\nown.cash={cash}\nodd\nmedal.normal.RANGE=4\ntime.normal.RANGE=5\n\
             revision={missions}\n\ngame=CHESS\ntotal.missions=40\n\ntrophies\n\n"
        )
    };
    let (mut folder, mut pc) = (folder_with(&contents(9, 5), 1), Pc::new());
    pc.win("Ann", "RANGE", Medal::Gold, 9000);
    pc.own(&mut folder, "Ann", &[("cash", 0)]);
    pc.save(&mut folder).unwrap();
    assert_eq!(folder.text(FIRST_FILE), contents(10, 0));
    assert_eq!(pc.summary(&mut folder, "Ann").medal_counts, [0, 0, 1]);
}

#[test]
fn a_mission_whose_name_ends_anothers_has_results_of_its_own() {
    let (mut folder, mut pc) = (Folder::default(), Pc::new());
    pc.win("Ann", "ORANGE", Medal::Gold, 1);
    let results = pc.record(&mut folder, "Ann").results(&mission("RANGE"));
    assert_eq!(results, Results::default());
}
