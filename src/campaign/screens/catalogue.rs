//! The missions in a game's folder, with a player's results in each.

use super::marks::{Mark, SHEET_TOP};
use crate::campaign::career::{Progress, Record, Results, Stop, stop_of};
use crate::campaign::{MissionList, MissionName};
use crate::far::FarBlock;
use crate::gfx::{Typed, sheet_bytes};
use crate::hal::Files;
use crate::mission::{Difficulty, Medal};

// An entry's bytes. The entries follow the list in its block, in the order in which they are shown.
const PLACE_IN_LIST: u16 = 0;
const IS_BROKEN: u16 = 1;
/// One for each difficulty: 0 for none, and then from bronze up.
const MEDALS: u16 = 2;
/// Four bytes for each difficulty, which count only if it has a medal.
const TIMES: u16 = 5;
const ENTRY_BYTES: usize = 17;

const _: () = assert!(
    MissionList::BYTES + MissionList::MOST as usize * ENTRY_BYTES <= sheet_bytes(SHEET_TOP),
    "the catalogue would run into the sheet of medals"
);

/// Players' own missions come first, and then the campaign's in the order of its route.
pub struct Catalogue {
    list: MissionList,
    pub progress: Progress,
}

/// One of a catalogue's missions.
pub struct Entry {
    pub name: MissionName,
    /// The name of its file, if it has no title.
    pub title: Typed,
    /// Its place on the campaign's route.
    pub stop: Option<usize>,
    pub results: Results,
    /// It has been read, and has a mistake.
    pub is_broken: bool,
}

impl Catalogue {
    #[inline(never)]
    pub fn read(
        files: &mut dyn Files,
        program: &str,
        stops: &'static [Stop],
        record: &Record,
        block: &mut FarBlock,
    ) -> Self {
        let list = MissionList::read(files, program, block);
        // Each mission's stop is looked up once, and waits in the byte that marks it as broken.
        for place in 0..list.count() {
            let stop = stop_of(stops, &list.name(block, place));
            let rank = stop.map_or(0, |stop| stop as u8 + 1);
            block.set(offset_of(place) + IS_BROKEN, rank);
        }
        let mut row = 0;
        for rank in 0..=stops.len() as u8 {
            for place in 0..list.count() {
                if block.get(offset_of(place) + IS_BROKEN) == rank {
                    block.set(offset_of(row) + PLACE_IN_LIST, place);
                    let results = record.results(&list.name(block, place));
                    write_results(block, row, &results);
                    row += 1;
                }
            }
        }
        for row in 0..list.count() {
            block.set(offset_of(row) + IS_BROKEN, 0);
        }
        let progress = Progress::of(record, stops);
        Self { list, progress }
    }

    pub fn count(&self) -> u8 {
        self.list.count()
    }

    /// Whether the folder has more missions than can be listed.
    pub fn is_cut(&self) -> bool {
        self.list.is_cut
    }

    fn name(&self, block: &FarBlock, row: u8) -> MissionName {
        (self.list).name(block, block.get(offset_of(row) + PLACE_IN_LIST))
    }

    #[inline(never)]
    pub fn row_of(&self, block: &FarBlock, name: &MissionName) -> Option<u8> {
        (0..self.count()).find(|&row| self.name(block, row) == *name)
    }

    #[inline(never)]
    pub fn entry(&self, block: &FarBlock, row: u8) -> Entry {
        let (name, start) = (self.name(block, row), offset_of(row));
        let title = self.list.title(block, block.get(start + PLACE_IN_LIST));
        Entry {
            name,
            title: match title.as_bytes() {
                [] => Typed::new(format_args!("{name}")),
                _ => title,
            },
            stop: stop_of(self.progress.stops, &name),
            results: read_results(block, row),
            is_broken: block.get(start + IS_BROKEN) != 0,
        }
    }

    /// A stop whose file is missing has an entry too, which is marked as broken.
    #[inline(never)]
    pub fn entry_at(&self, block: &FarBlock, stop: usize) -> Entry {
        let name = self.progress.stops[stop].name();
        match self.row_of(block, &name) {
            Some(row) => self.entry(block, row),
            None => Entry {
                name,
                title: Typed::new(format_args!("{name}")),
                stop: Some(stop),
                results: Results::default(),
                is_broken: true,
            },
        }
    }

    pub fn set_broken(&self, block: &mut FarBlock, row: u8, is_broken: bool) {
        block.set(offset_of(row) + IS_BROKEN, is_broken.into());
    }

    /// What stands for a stop on the map.
    pub fn mark_at(&self, stop: usize) -> Mark {
        match self.progress.lock_on(stop) {
            Some(_) => Mark::Locked,
            None => Mark::of(self.progress.medal(stop)),
        }
    }
}

fn offset_of(row: u8) -> u16 {
    (MissionList::BYTES + usize::from(row) * ENTRY_BYTES) as u16
}

#[inline(never)]
fn write_results(block: &mut FarBlock, row: u8, results: &Results) {
    for place in 0..Difficulty::ALL.len() {
        let medal = results.medals[place].map_or(0, |medal| medal as u8 + 1);
        block.set(offset_of(row) + MEDALS + place as u16, medal);
        let millis = results.best_millis[place].unwrap_or(0);
        block.set_u32(offset_of(row) + TIMES + 4 * place as u16, millis);
    }
}

#[inline(never)]
fn read_results(block: &FarBlock, row: u8) -> Results {
    let mut results = Results::default();
    for place in 0..Difficulty::ALL.len() {
        let medal = block.get(offset_of(row) + MEDALS + place as u16);
        results.medals[place] = Medal::ALL.into_iter().take(medal.into()).next_back();
        let millis = block.get_u32(offset_of(row) + TIMES + 4 * place as u16);
        results.best_millis[place] = results.medals[place].map(|_| millis);
    }
    results
}
