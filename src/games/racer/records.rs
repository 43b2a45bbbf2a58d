//! Lap records. They go by a track's layout, so an edit neither spoils nor inherits one.

use crate::math::{Archive, Carry};
use crate::settings::{Name, SavedFile};
use crate::ui::Ui;

const FILE: SavedFile = SavedFile {
    name: r"RACER\RECORDS.DAT",
    tag: *b"LAPS",
    version: 1,
};

#[derive(Clone, Copy)]
pub struct Record {
    /// The track's fingerprint.
    pub track: u32,
    /// Zero in an unused entry.
    pub ticks: u16,
    pub name: Name,
}

impl Carry for Record {
    fn carry(&mut self, archive: &mut Archive) {
        self.track.carry(archive);
        self.ticks.carry(archive);
        self.name.0.carry(archive);
    }
}

/// The latest first. When all are in use, the oldest makes way.
type Table = [Record; 64];

/// The methods that take a [`Ui`] use the top few rows of the back buffer as scratch.
pub struct Records {
    entries: Table,
    is_loaded: bool,
}

impl Records {
    pub(super) const fn new() -> Self {
        let unused = Record {
            track: 0,
            ticks: 0,
            name: Name([0; _]),
        };
        Self {
            entries: [unused; _],
            is_loaded: false,
        }
    }

    /// The records on a disk.
    #[cfg(not(target_os = "none"))]
    pub fn read(
        files: &mut dyn crate::hal::Files,
        scratch: &mut crate::far::FarBlock,
    ) -> Result<Self, crate::hal::DataError> {
        let mut records = Self::new();
        FILE.load(files, scratch, &mut records.entries)?;
        Ok(records)
    }

    /// Reads the file, unless that has been done.
    pub(super) fn load(&mut self, ui: &mut Ui) {
        if !self.is_loaded {
            self.reload(ui);
        }
    }

    /// Reads the file, to which another PC may have added since the last time.
    pub(super) fn reload(&mut self, ui: &mut Ui) {
        let was_loaded = core::mem::replace(&mut self.is_loaded, true);
        let loaded = FILE.load(ui.machine, ui.canvas.lend_pixels(), &mut self.entries);
        if let (Err(error), false) = (loaded, was_loaded) {
            ui.notify(format_args!("{error}"));
        }
    }

    pub fn of(&self, track: u32) -> Option<&Record> {
        find(&self.entries, track)
    }

    /// Keeps the lap if it is the track's best, and says whether it is.
    pub(super) fn offer(&mut self, ui: &mut Ui, lap: Record) -> bool {
        // Records only ever get quicker, so most laps are ruled out without the disk.
        if !is_record(&self.entries, &lap) {
            return false;
        }
        let (mut is_kept, scratch) = (false, ui.canvas.lend_pixels());
        let saved = FILE.update(ui.machine, scratch, &mut self.entries, |entries| {
            is_kept = enter(entries, lap);
            is_kept
        });
        if let Err(error) = saved {
            ui.notify(format_args!("Not saved: {error}"));
        }
        is_kept
    }
}

fn find(entries: &Table, track: u32) -> Option<&Record> {
    let is_it = |record: &&Record| record.track == track && record.ticks > 0;
    entries.iter().find(is_it)
}

fn is_record(entries: &Table, lap: &Record) -> bool {
    find(entries, lap.track).is_none_or(|old| lap.ticks < old.ticks)
}

/// Puts the lap first, in place of its track's old record. Returns false if it is no record.
fn enter(entries: &mut Table, lap: Record) -> bool {
    if !is_record(entries, &lap) {
        return false;
    }
    let mut moving = lap;
    for entry in entries {
        moving = core::mem::replace(entry, moving);
        if moving.track == lap.track {
            break;
        }
    }
    true
}
