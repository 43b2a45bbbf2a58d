//! How far a player has come along a campaign's route.

use super::{MOST_STOPS, Record, Stop};
use crate::campaign::MissionName;
use crate::mission::Medal;

pub struct Progress {
    pub stops: &'static [Stop],
    /// The best at any difficulty.
    medals: [Option<Medal>; MOST_STOPS],
}

impl Progress {
    #[inline(never)]
    pub fn of(record: &Record, stops: &'static [Stop]) -> Self {
        let mut medals = [None; _];
        for (medal, stop) in medals.iter_mut().zip(stops) {
            *medal = record.medal_at(stop);
        }
        Self { stops, medals }
    }

    pub fn medal(&self, stop: usize) -> Option<Medal> {
        self.medals[stop]
    }

    /// How many missions have bronze, silver and gold.
    #[inline(never)]
    pub fn medal_counts(&self) -> [u8; 3] {
        let mut counts = [0; 3];
        for &medal in self.medals.iter().flatten() {
            counts[medal as usize] += 1;
        }
        counts
    }

    /// The mission that has to be won before this one can be played, unless it is open already.
    #[inline(never)]
    pub fn lock_on(&self, stop: usize) -> Option<usize> {
        let before = self.required_before(stop)?;
        (self.medals[stop].is_none() && self.medals[before].is_none()).then_some(before)
    }

    /// The stop from which the route leads to this one.
    pub fn required_before(&self, stop: usize) -> Option<usize> {
        (0..stop).rfind(|&earlier| !self.stops[earlier].is_optional)
    }

    /// The first mission that is open and not yet won. Optional ones wait until the rest are won.
    #[inline(never)]
    pub fn next(&self) -> Option<usize> {
        let is_to_play =
            |&stop: &usize| self.medals[stop].is_none() && self.lock_on(stop).is_none();
        let to_play = (0..self.stops.len()).filter(is_to_play);
        to_play.min_by_key(|&stop| self.stops[stop].is_optional)
    }
}

/// The place of a mission on a route, by the name of its file.
#[inline(never)]
pub fn stop_of(stops: &[Stop], mission: &MissionName) -> Option<usize> {
    stops.iter().position(|stop| stop.name() == *mission)
}
