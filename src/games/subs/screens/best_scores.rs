//! The best scores. They are read from the disk whenever they are needed, because other PCs may
//! share the file.

use crate::far::{Arena, FarBlock, paragraphs_for, text};
use crate::games::subs::sim::{BoatId, World};
use crate::hal::{DataError, Files};
use crate::math::carry_struct;
use crate::net::Name;
use crate::settings::SavedFile;
use crate::ui::{Clock, Standings, Ui};

const FILE: SavedFile = SavedFile {
    name: r"SUBS\SCORES.DAT",
    tag: *b"PING",
    version: 1,
};
const PLACES: usize = 8;
const COLUMNS: [&str; 4] = ["Boats", "Sank", "Time", "Score"];

/// A score of zero is an empty place.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Entry {
    /// Padded with spaces.
    pub name: [u8; Name::LONGEST],
    pub score: u16,
    pub ticks: u16,
    pub sinkings: u16,
    pub boats: u8,
}

// This order is that of the saved file.
carry_struct!(Entry {
    name,
    score,
    ticks,
    sinkings,
    boats
});

type Table = [Entry; PLACES];

pub struct BestScores {
    scratch: FarBlock,
    /// The last score that earned a place in this run.
    newest: Entry,
}

impl BestScores {
    pub const PARAGRAPHS: u16 = paragraphs_for(size_of::<Table>());

    pub fn new(arena: &mut Arena) -> Self {
        Self {
            scratch: arena.take(size_of::<Table>()),
            newest: Entry::default(),
        }
    }

    /// Saves a boat's score if it earns a place. Of two equal scores, the quicker is the better.
    #[inline(never)]
    pub fn offer(&mut self, ui: &mut Ui, name: &Name, world: &World, unit: BoatId) {
        let tally = &world.boat(unit).tally;
        if tally.score == 0 {
            return;
        }
        let mut entry = Entry {
            name: [b' '; _],
            score: tally.score,
            ticks: world.hunt_ticks,
            sinkings: tally.sinkings,
            boats: world.setup.seats,
        };
        entry.name[..name.as_bytes().len()].copy_from_slice(name.as_bytes());
        match self.enter(ui, entry) {
            Ok(None) => {}
            Ok(Some(place)) => ui.notify(format_args!("Number {} in the best scores!", place + 1)),
            Err(error) => ui.notify(format_args!("Not saved: {error}")),
        }
    }

    /// Returns the place that it takes, counting from 0.
    fn enter(&mut self, ui: &mut Ui, entry: Entry) -> Result<Option<usize>, DataError> {
        let merit = |entry: &Entry| (entry.score, !entry.ticks);
        let (mut table, mut place) = (Table::default(), None);
        FILE.update(ui.machine, &mut self.scratch, &mut table, |table| {
            place = table.iter().position(|old| merit(old) < merit(&entry));
            let mut moving = entry;
            for old in &mut table[place.unwrap_or(PLACES)..] {
                moving = core::mem::replace(old, moving);
            }
            place.is_some()
        })?;
        if place.is_some() {
            self.newest = entry;
        }
        Ok(place)
    }

    /// The best first.
    pub fn read(&mut self, files: &mut dyn Files) -> Result<Table, DataError> {
        let mut table = Table::default();
        FILE.load(files, &mut self.scratch, &mut table)?;
        Ok(table)
    }

    #[inline(never)]
    pub fn show(&mut self, ui: &mut Ui) -> Result<(), DataError> {
        let entries = self.read(ui.machine).unwrap_or_else(|error| {
            ui.notify(format_args!("{error}"));
            Table::default()
        });
        // Of equal entries, the latest stands lowest.
        let newest = entries.iter().rposition(|entry| *entry == self.newest);
        let caption = match entries[0].score {
            0 => "Nobody has come home with a score yet",
            _ => "The finest hunts in these waters",
        };
        let caption = format_args!("{caption}");
        loop {
            ui.begin_frame();
            let mut table = Standings::titled(ui, text!("BEST SCORES"), caption, &COLUMNS, PLACES)?;
            for (place, entry) in entries.iter().take_while(|it| it.score > 0).enumerate() {
                let name = Name::new(&entry.name);
                table.row(ui, place as u8, name.as_bytes(), newest == Some(place));
                table.cell(ui, format_args!("{}", u32::from(entry.boats)));
                table.cell(ui, format_args!("{}", u32::from(entry.sinkings)));
                table.cell(ui, format_args!("{}", Clock(entry.ticks)));
                table.cell(ui, format_args!("{}", u32::from(entry.score)));
            }
            let is_done = ui.lone_button(Standings::BUTTON, b"Back", true) || ui.is_interrupted();
            ui.end_frame();
            if is_done {
                return Ok(());
            }
        }
    }
}
