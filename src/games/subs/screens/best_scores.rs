//! The best scores. They are read from the disk whenever they are needed, because other PCs may
//! share the file.

use crate::far::{Arena, FarBlock, paragraphs_for, text};
use crate::games::subs::view::Scene;
use crate::hal::{DataError, Files, while_locked};
use crate::math::{Archive, carry_enum, carry_struct};
use crate::net::Name;
use crate::settings::SavedFile;
use crate::ui::{Clock, Standings, Ui};

const FILE: SavedFile = SavedFile {
    name: r"SUBS\SCORES.DAT",
    tag: *b"PING",
    version: 2,
};
/// It had only the first part of each entry.
const FIRST_VERSION: SavedFile = SavedFile { version: 1, ..FILE };
const PLACES: usize = 8;
const COLUMNS: [&str; 5] = ["Result", "Against", "Sank", "Time", "Score"];

/// The set-up's choices of skill, as the file numbers them, and from 1 how hard each is.
const SKILLS: [(&str, u8); 4] = [("Cadet", 1), ("Skip", 3), ("Wolf", 4), ("Mixed", 2)];

/// How a hunt ended for the player, from the worst to the best. The file has these in this order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    Lost,
    /// The first version of the file did not say.
    #[default]
    Unknown,
    Won,
}

carry_enum!(Verdict { Lost, Unknown, Won });

/// What every version of the file has of a hunt. A score of zero is an empty place.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Deeds {
    /// Padded with spaces.
    pub name: [u8; Name::LONGEST],
    pub score: u16,
    pub ticks: u16,
    pub sinkings: u16,
    pub boats: u8,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ScoreEntry {
    pub deeds: Deeds,
    pub verdict: Verdict,
    /// A place in the set-up's list of skills, if that is known.
    pub skill: Option<u8>,
}

// These orders are those of the saved file.
carry_struct!(Deeds {
    name,
    score,
    ticks,
    sinkings,
    boats
});
carry_struct!(ScoreEntry {
    deeds,
    verdict,
    skill
});

impl ScoreEntry {
    fn skill(&self) -> (&'static str, u8) {
        let known = self.skill.and_then(|skill| SKILLS.get(usize::from(skill)));
        known.copied().unwrap_or(("-", 0))
    }

    /// Any win ranks above any loss. Then come the score, the harder captains, and the quicker time.
    fn merit(&self) -> (bool, Verdict, u16, u8, u16) {
        let Deeds { score, ticks, .. } = self.deeds;
        (score > 0, self.verdict, score, self.skill().1, !ticks)
    }
}

type Table = [ScoreEntry; PLACES];

pub struct BestScores {
    scratch: FarBlock,
    /// The last score that earned a place in this run.
    newest: ScoreEntry,
}

impl BestScores {
    pub const PARAGRAPHS: u16 = paragraphs_for(size_of::<Table>());

    pub fn new(arena: &mut Arena) -> Self {
        Self {
            scratch: arena.take(size_of::<Table>()),
            newest: ScoreEntry::default(),
        }
    }

    /// Saves the local boat's score if it earns a place.
    #[inline(never)]
    pub(in crate::games::subs) fn offer(&mut self, ui: &mut Ui, scene: &Scene, skill: u8) {
        let (world, name) = (scene.world, scene.name(scene.local).as_bytes());
        let tally = &world.boat(scene.local).tally;
        let mut deeds = Deeds {
            name: [b' '; _],
            score: tally.score,
            ticks: world.hunt_ticks,
            sinkings: tally.sinkings,
            boats: world.setup.seats,
        };
        deeds.name[..name.len()].copy_from_slice(name);
        let verdict = if world.place_of(scene.local) == 0 {
            Verdict::Won
        } else {
            Verdict::Lost
        };
        if tally.score == 0 {
            return;
        }
        match self.enter(
            ui.machine,
            ScoreEntry {
                deeds,
                verdict,
                skill: Some(skill),
            },
        ) {
            Ok(None) => {}
            Ok(Some(place)) => ui.notify(format_args!("Number {} in the best scores!", place + 1)),
            Err(error) => ui.notify(format_args!("Not saved: {error}")),
        }
    }

    /// Returns the place that it takes, counting from 0. A file that cannot be read is left alone.
    pub fn enter(
        &mut self,
        files: &mut dyn Files,
        entry: ScoreEntry,
    ) -> Result<Option<usize>, DataError> {
        let mut place = None;
        while_locked(files, FILE.name, |files| {
            let mut table = self.read(files)?;
            place = table.iter().position(|old| old.merit() < entry.merit());
            let Some(place) = place else {
                return Ok(());
            };
            let mut moving = entry;
            for old in &mut table[place..] {
                moving = core::mem::replace(old, moving);
            }
            self.newest = entry;
            let length = Archive::write(&mut table, &mut self.scratch);
            FILE.write_bytes(files, &self.scratch, length)
        })?;
        Ok(place)
    }

    /// The best first.
    #[inline(never)]
    pub fn read(&mut self, files: &mut dyn Files) -> Result<Table, DataError> {
        let mut table = Table::default();
        if let Err(error) = FILE.load(files, &mut self.scratch, &mut table) {
            let mut old = [Deeds::default(); PLACES];
            FIRST_VERSION
                .load(files, &mut self.scratch, &mut old)
                .map_err(|_| error)?;
            for (entry, deeds) in table.iter_mut().zip(old) {
                entry.deeds = deeds;
            }
        }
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
        let caption = match entries[0].deeds.score {
            0 => "Nobody has come home with a score yet",
            _ => "The finest hunts in these waters",
        };
        let caption = format_args!("{caption}");
        loop {
            ui.begin_frame();
            let mut table = Standings::titled(ui, text!("BEST SCORES"), caption, &COLUMNS, PLACES)?;
            for (place, entry) in entries
                .iter()
                .take_while(|it| it.deeds.score > 0)
                .enumerate()
            {
                let (deeds, name) = (&entry.deeds, Name::new(&entry.deeds.name));
                table.row(ui, place as u8, name.as_bytes(), newest == Some(place));
                let result = ["Lost", "-", "Won"][entry.verdict as usize];
                table.cell(ui, format_args!("{result}"));
                let (rivals, skill) = (u32::from(deeds.boats.saturating_sub(1)), entry.skill().0);
                table.cell(ui, format_args!("{rivals} {skill}"));
                table.cell(ui, format_args!("{}", u32::from(deeds.sinkings)));
                table.cell(ui, format_args!("{}", Clock(deeds.ticks)));
                table.cell(ui, format_args!("{}", u32::from(deeds.score)));
            }
            let is_done = ui.lone_button(Standings::BUTTON, b"Back", true) || ui.is_interrupted();
            ui.end_frame();
            if is_done {
                return Ok(());
            }
        }
    }
}
