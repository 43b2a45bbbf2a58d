//! A career in one game, in a few figures.

use super::{Counter, MOST_COUNTERS, Progress, Record, Stop, totals};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Summary {
    /// How many of the campaign's missions have bronze, silver and gold as their best medal.
    pub medal_counts: [u8; 3],
    pub matches: u32,
    pub matches_won: u32,
    pub missions: u32,
    pub missions_won: u32,
    pub on_network: u32,
    pub seconds: u32,
    /// In the order of the game's counters.
    pub counts: [u32; MOST_COUNTERS],
}

impl Summary {
    #[inline(never)]
    pub fn of(record: &Record, stops: &'static [Stop], counters: &[Counter]) -> Self {
        let mut counts = [0; _];
        for (count, counter) in counts.iter_mut().zip(counters) {
            *count = record.total(counter.key);
        }
        Self {
            medal_counts: Progress::of(record, stops).medal_counts(),
            matches: record.total(totals::MATCHES),
            matches_won: record.total(totals::MATCHES_WON),
            missions: record.total(totals::MISSIONS),
            missions_won: record.total(totals::MISSIONS_WON),
            on_network: record.total(totals::ON_NETWORK),
            seconds: record.total(totals::SECONDS),
            counts,
        }
    }

    pub fn campaign_wins(&self) -> u32 {
        self.medal_counts.into_iter().map(u32::from).sum()
    }
}
