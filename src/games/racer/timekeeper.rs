//! Takes the laps of the people at this PC to the records.
//!
//! Writing to the disk would stop the race for a moment, so they are saved when it ends.

use super::records::{Record, Records, key_for};
use super::sim::Phase;
use super::view::{MOST_PEOPLE, Scene};
use crate::far::FarBlock;
use crate::hal::{DataError, Files};
use crate::settings::Name;

/// What is known of one person's laps.
#[derive(Clone, Copy, Default)]
struct Sheet {
    /// What their records are saved under, if their car can set any.
    key: Option<u32>,
    to_beat: Option<u16>,
    is_beaten: bool,
    /// Whether they had yet to finish before the last tick. The computer drives any lap after that.
    was_racing: bool,
}

#[derive(Default)]
pub struct Timekeeper([Sheet; MOST_PEOPLE]);

impl Timekeeper {
    /// For a race in which records count.
    pub fn load(
        &mut self,
        files: &mut dyn Files,
        scratch: &mut FarBlock,
        scene: &Scene,
    ) -> Result<(), DataError> {
        let records = Records::read(files, scratch);
        scene.for_each_person(|person, scene| {
            let (build, sheet) = (scene.world.entrant(scene.local).build, &mut self.0[person]);
            let key = key_for(scene.world.fingerprint(), build.model);
            sheet.key = build.is_plain().then_some(key);
            let record = records
                .as_ref()
                .ok()
                .and_then(|records| records.of(sheet.key?));
            sheet.to_beat = record.map(|record| record.ticks);
        });
        records.map(drop)
    }

    /// The first person's.
    pub fn key(&self) -> Option<u32> {
        self.0[0].key
    }

    pub fn lap_to_beat(&self) -> Option<u16> {
        self.0[0].to_beat
    }

    /// Whether the first person drove the tick that is about to be watched.
    pub fn is_driving(&self) -> bool {
        self.0[0].was_racing
    }

    /// Returns the person who has just set a record, if one has.
    pub fn watch(&mut self, scene: &Scene) -> Option<usize> {
        let mut setter = None;
        scene.for_each_person(|person, scene| {
            let (car, sheet) = (scene.own_car(), &mut self.0[person]);
            let ticks = car.progress.last_lap;
            let has_lapped = car.events.lapped && ticks > 0 && sheet.was_racing;
            sheet.was_racing =
                scene.world.phase() == Phase::Racing && car.progress.ended_at().is_none();
            if has_lapped && sheet.key.is_some() && sheet.to_beat.is_none_or(|old| ticks < old) {
                let key = sheet.key;
                // Two people in the same model have the same record to beat.
                for sheet in self.0.iter_mut().filter(|it| it.key == key) {
                    (sheet.to_beat, sheet.is_beaten) = (Some(ticks), false);
                }
                (self.0[person].is_beaten, setter) = (true, Some(person));
            }
        });
        setter
    }

    pub fn save(
        &mut self,
        files: &mut dyn Files,
        scratch: &mut FarBlock,
        scene: &Scene,
    ) -> Result<(), DataError> {
        let mut saved = Ok(());
        scene.for_each_person(|person, scene| {
            let sheet = &mut self.0[person];
            if let Some((key, ticks)) = sheet.key.zip(sheet.to_beat)
                && core::mem::take(&mut sheet.is_beaten)
            {
                let name = Name::new(scene.names.of(scene.local).as_bytes()).unwrap_or_default();
                saved = saved.and(Records::offer(files, scratch, &Record { key, ticks, name }));
            }
        });
        saved
    }
}
