//! Runs the relay, and keeps the log and the totals of what it does.

use core::fmt;

use super::TextMachine;
use super::log::Log;
use super::options::Options;
use super::pen::Colours;
use crate::hal::{Duration, Instant, Key, Pump, TEXT_ROWS, Wire};
use crate::net::{Hosting, LineKind, MOST_SEATS, Node, Phase, Reason, Status};
use crate::ui::counted;

/// Of the matches that are over.
#[derive(Default)]
pub struct Totals {
    pub matches: u32,
    ticks: u32,
    mismatches: u32,
}

impl fmt::Display for Totals {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Self {
            matches,
            ticks,
            mismatches,
        } = self;
        write!(
            out,
            "matches={matches} ticks={ticks} mismatches={mismatches}"
        )
    }
}

/// A match in play.
#[derive(Default)]
struct Progress {
    ticks: u32,
    has_mismatch: bool,
}

pub struct Service<'a> {
    pub node: &'a mut Node,
    pub options: &'a Options,
    pub log: Log,
    pub totals: Totals,
    /// Esc was pressed while people were in.
    pub is_asking_to_stop: bool,
    is_open: bool,
    progress: Option<Progress>,
    second_began: Instant,
}

impl<'a> Service<'a> {
    pub fn new(node: &'a mut Node, options: &'a Options, now: Instant) -> Self {
        Self {
            node,
            options,
            log: Log::new(),
            totals: Totals::default(),
            is_asking_to_stop: false,
            is_open: false,
            progress: None,
            second_began: now,
        }
    }

    /// Draws one row between pumps, so the screen never holds the relay up.
    pub fn run(
        &mut self,
        machine: &mut dyn TextMachine,
        wire: &mut dyn Wire,
    ) -> Result<(), Reason> {
        self.node.host(&Hosting {
            name: self.options.name,
            humans: self.options.humans,
            ticks: None,
        });
        for y in (0..TEXT_ROWS).cycle() {
            let now = machine.now();
            self.node.pump(now, wire);
            if now - self.second_began >= Duration::SECOND {
                self.second_began = self.second_began + Duration::SECOND;
                self.log.time.0 += 1;
            }
            match self.node.status() {
                Status::Out(reason) => return Err(reason),
                Status::Browsing => break,
                Status::Joining | Status::Leaving => {}
                _ => self.take_notes(),
            }
            if let Some(press) = machine.next_press().filter(|press| !press.repeat) {
                self.obey(press.marked);
            }
            machine.show_row(y, &self.row(y));
        }
        self.end_match();
        Ok(())
    }

    pub fn people(&self) -> usize {
        let colours = 0..MOST_SEATS as u8;
        colours
            .filter_map(|colour| self.node.member(colour))
            .count()
    }

    fn obey(&mut self, key: Key) {
        let was_asking = core::mem::take(&mut self.is_asking_to_stop);
        match key {
            Key::Y if was_asking => self.node.leave(),
            Key::ESCAPE | Key::BREAK if self.people() == 0 => self.node.leave(),
            Key::ESCAPE => self.is_asking_to_stop = !was_asking,
            Key::BREAK => self.is_asking_to_stop = true,
            _ => {}
        }
    }

    fn take_notes(&mut self) {
        if !core::mem::replace(&mut self.is_open, true) {
            let name = self.options.name.as_str();
            self.log.add(Colours::GOOD, format_args!("Hosting {name}"));
        }
        while let Some(line) = self.node.next_line() {
            let (colours, gap) = match line.kind {
                LineKind::Said => (Colours::BRIGHT, ": "),
                LineKind::Joined | LineKind::Left => (Colours::PLAIN, " "),
                LineKind::FellSilent | LineKind::FellBehind => (Colours::NOTABLE, " "),
            };
            let (name, text) = (line.name.as_str(), line.text());
            self.log.add(colours, format_args!("{name}{gap}{text}"));
        }
        let is_playing = self.node.phase() == Phase::Playing;
        if is_playing && self.progress.is_none() {
            self.begin_match();
        }
        self.follow_match();
        if !is_playing {
            self.end_match();
            if Some(self.totals.matches) == self.options.matches {
                self.node.leave();
            }
        }
    }

    fn begin_match(&mut self) {
        self.progress = Some(Progress::default());
        let (number, people) = (self.totals.matches + 1, self.people());
        let title = self.node.hosted_game().title.as_str();
        let (seats, seed) = (self.node.settings().seats, self.node.settings().seed);
        self.log.add(
            Colours::GOOD,
            format_args!(
                "Match {number} begins: {title}, {people} in {}, seed {seed}",
                counted(seats as i32, "seats")
            ),
        );
    }

    fn follow_match(&mut self) {
        let Some(progress) = &mut self.progress else {
            return;
        };
        progress.ticks = progress.ticks.max(self.node.relay_ticks());
        if let (Some(tick), false) = (self.node.mismatch(), progress.has_mismatch) {
            progress.has_mismatch = true;
            let text = format_args!("The players' worlds differ after tick {tick}");
            self.log.add(Colours::BAD, text);
        }
    }

    fn end_match(&mut self) {
        let Some(progress) = self.progress.take() else {
            return;
        };
        self.totals.matches += 1;
        self.totals.ticks += progress.ticks;
        self.totals.mismatches += u32::from(progress.has_mismatch);
        let (number, ticks) = (self.totals.matches, progress.ticks);
        let text = format_args!(
            "Match {number} is over after {}",
            counted(ticks as i32, "ticks")
        );
        self.log.add(Colours::GOOD, text);
    }
}
