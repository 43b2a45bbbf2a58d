//! Which tracks a cup is raced on, and loading each of them in turn.

use core::ops::Range;

use super::cups::{self, Begun, Cups, KEY_BYTES, Kind};
use super::library::{self, FIRST_TEN, ORIGINALS, TrackError, TrackKey};
use super::screens::setup::Lineup;
use super::sim::{MOST_RACES, Round, World};
use super::storage;
use crate::far::{Arena, FarBlock, paragraphs_for};
use crate::hal::{DataError, DataFault, Files};
use crate::settings::Name;
use crate::ui::Ui;

const BYTES: usize = MOST_RACES * KEY_BYTES as usize;

pub struct Calendar {
    keys: FarBlock,
    count: u8,
    /// What the keys are, and whose. Such a list is not read again, so it lasts for the run even
    /// where it cannot be saved.
    holds: Option<(Lineup, Name)>,
    /// From `/TRACK`. It takes the place of the set-up's choice until the player makes another.
    pub forced: Option<TrackKey>,
    /// How a saved cup stands, until its next race is loaded.
    resumed: Option<Round>,
    /// A quick match keeps to the originals, so that its world is the same on every PC.
    allows_stand_ins: bool,
}

impl Calendar {
    pub const PARAGRAPHS: u16 = paragraphs_for(BYTES);

    pub fn new(arena: &mut Arena) -> Self {
        Self {
            keys: arena.take(BYTES),
            count: 0,
            holds: None,
            forced: None,
            resumed: None,
            allows_stand_ins: true,
        }
    }

    pub fn count(&self) -> u8 {
        self.count
    }

    pub fn key(&self, race: u8) -> TrackKey {
        let mut key = TrackKey::default();
        self.keys.read(u16::from(race) * KEY_BYTES, &mut key.0);
        key
    }

    pub fn clear(&mut self) {
        self.count = 0;
    }

    /// Returns false if the cup is as long as it can be.
    #[inline(never)]
    pub fn push(&mut self, key: TrackKey) -> bool {
        let has_room = usize::from(self.count) < MOST_RACES;
        if has_room {
            self.keys.write(u16::from(self.count) * KEY_BYTES, &key.0);
            self.count += 1;
        }
        has_room
    }

    pub fn remove(&mut self, race: u8) {
        let [at, end] = [race, self.count].map(|it| u16::from(it) * KEY_BYTES);
        storage::slide(&mut self.keys, at + KEY_BYTES, end, at);
        self.count -= 1;
    }

    fn take_keys(&mut self, block: &FarBlock, keys: Range<u16>) {
        self.count = (keys.len() / usize::from(KEY_BYTES)).min(MOST_RACES) as u8;
        let length = u16::from(self.count) * KEY_BYTES;
        storage::copy((&mut self.keys, 0), (block, keys.start), length);
    }

    /// Fills the calendar with a line-up's tracks. One that the player has not chosen yet is empty.
    #[inline(never)]
    pub fn arrange(&mut self, ui: &mut Ui, scratch: &mut FarBlock, lineup: Lineup) {
        let wanted = Some((lineup, ui.player_name()));
        if self.holds == wanted {
            return;
        }
        (self.count, self.holds, self.resumed) = (0, wanted, None);
        let slots = match lineup {
            Lineup::Championship | Lineup::SavedCup => 0..FIRST_TEN,
            Lineup::Original(slot) => usize::from(slot)..usize::from(slot) + 1,
            Lineup::GrandTour => 0..ORIGINALS,
            Lineup::OwnCup | Lineup::OneTrack => {
                match Cups::read(ui.machine, scratch) {
                    Ok(cups) => {
                        let body = cups.body(kind_of(lineup), &ui.player_name(), 0);
                        self.take_keys(cups.block, body.unwrap_or_default());
                    }
                    Err(error) => ui.notify(format_args!("{error}")),
                }
                return;
            }
        };
        for slot in slots {
            self.push(TrackKey::original(slot));
        }
    }

    /// The same, but a line-up with no tracks is replaced by the championship.
    pub fn arrange_or_default(&mut self, ui: &mut Ui, scratch: &mut FarBlock, lineup: Lineup) {
        self.arrange(ui, scratch, lineup);
        if self.count == 0 {
            self.arrange(ui, scratch, Lineup::Championship);
        }
    }

    /// Saves the player's own cup or single track, which the calendar holds.
    #[inline(never)]
    pub fn save_list(&self, ui: &mut Ui, scratch: &mut FarBlock, lineup: Lineup) {
        let owner = (kind_of(lineup), &ui.player_name());
        if let Err(error) = cups::save((ui.machine, scratch), owner, None, (&self.keys, self.count))
        {
            ui.notify(format_args!("Not saved: {error}"));
        }
    }

    pub fn save_cup(
        &self,
        disk: (&mut dyn Files, &mut FarBlock),
        player: &Name,
        begun: &mut Begun,
    ) -> Result<(), DataError> {
        cups::save(
            disk,
            (Kind::Begun, player),
            Some(begun),
            (&self.keys, self.count),
        )
    }

    /// The next match of [`Lineup::SavedCup`] carries on from `round`.
    pub fn resume(&mut self, player: Name, round: Round, (block, keys): (&FarBlock, Range<u16>)) {
        self.take_keys(block, keys);
        (self.holds, self.resumed, self.forced) =
            (Some((Lineup::SavedCup, player)), Some(round), None);
    }

    /// Loads the first race of a line-up, or the next of a cup that is being resumed.
    #[inline(never)]
    pub fn begin(
        &mut self,
        (ui, scratch): (&mut Ui, &mut FarBlock),
        world: &mut World,
        (lineup, allows_stand_ins): (Lineup, bool),
    ) -> Result<(), DataError> {
        self.arrange_or_default(ui, scratch, lineup);
        if let Some(key) = self.forced {
            (self.count, self.holds) = (0, None);
            self.push(key);
        }
        // `/TRACK` has named the very file.
        self.allows_stand_ins = allows_stand_ins && self.forced.is_none();
        world.round = self.resumed.unwrap_or(Round::first_of(self.count));
        self.load_race(ui, scratch, world)
    }

    /// A race has been started, so the cup will begin from its first race if it is begun again.
    pub fn note_start(&mut self) {
        self.resumed = None;
    }

    /// Loads the track of the world's round. Where that cannot be raced, an original is taken and
    /// the player is told why. It fails only if an original cannot be read.
    #[inline(never)]
    pub fn load_race(
        &self,
        ui: &mut Ui,
        scratch: &mut FarBlock,
        world: &mut World,
    ) -> Result<(), DataError> {
        let mut key = self.key(world.round.race);
        if self.allows_stand_ins {
            key = library::with_stand_in(ui.machine, key);
        }
        if key.slot().is_none() {
            match load_raceable(ui.machine, scratch, key, world) {
                Ok(()) => return Ok(()),
                Err(error) => ui.notify(format_args!("{error}. Racing an original.")),
            }
        }
        let slot = key.slot().or(key.slot_stood_in_for()).unwrap_or(0);
        library::load_original(ui.machine, scratch, slot, &mut world.track)
    }
}

fn kind_of(lineup: Lineup) -> Kind {
    if lineup == Lineup::OwnCup {
        Kind::OwnCup
    } else {
        Kind::OneTrack
    }
}

/// Loads a track into the world, or says why it cannot be raced.
#[inline(never)]
pub fn load_raceable(
    files: &mut dyn Files,
    scratch: &mut FarBlock,
    key: TrackKey,
    world: &mut World,
) -> Result<(), TrackError> {
    library::load(files, scratch, key, &mut world.track)?;
    world
        .course
        .survey(&world.track)
        .map_err(|flaw| TrackError {
            key,
            fault: DataFault::Content(flaw.words()),
        })
}
