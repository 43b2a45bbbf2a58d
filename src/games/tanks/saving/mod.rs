//! Saving a war between its rounds, and resuming it.
//!
//! Every unfinished war has a section of its own in one file, so a new war never replaces an old one.

mod lines;

use core::ops::Range;

use super::screens::setup::{LOCAL_PLAY, TABLE};
use super::sim::{Phase, World};
use crate::engine::{MatchKind, MatchPlan};
use crate::far::{Arena, FarBlock, bank, paragraphs_for};
use crate::net::Starter;
use crate::settings::{Bookmark, Choices, SavedFile, Sections, usual_choices};
use crate::ui::{Names, Ui};
use lines::Progress;
pub use lines::{Line, next_line};

pub const FILE: SavedFile = SavedFile {
    name: r"TANKS\WARS.DAT",
    tag: *b"CFWR",
    version: 1,
};

/// A war that the player has chosen from the list. The file's contents wait in the spare block until
/// the match has started.
pub struct ChosenWar {
    pub file_length: u16,
    pub section: Range<u16>,
}

/// Saves the war that is being played whenever that is due.
pub struct Autosave {
    /// The war's [`Choices`], which are needed too seldom to earn a place in the data segment.
    choices: FarBlock,
    /// False for a quick match, on a network and under `/AUTO`.
    is_on: bool,
    /// Where this war is in the file, once it has been saved.
    bookmark: Option<Bookmark>,
    /// The phase in which it last tried.
    last_try: Option<Phase>,
    is_up_to_date: bool,
    pub chosen: Option<ChosenWar>,
}

impl Autosave {
    pub const PARAGRAPHS: u16 = paragraphs_for(size_of::<Choices>());

    pub fn new(arena: &mut Arena) -> Self {
        Self {
            choices: arena.take(size_of::<Choices>()),
            is_on: false,
            bookmark: None,
            last_try: None,
            is_up_to_date: false,
            chosen: None,
        }
    }

    #[inline(never)]
    fn choices(&self) -> Choices {
        core::array::from_fn(|row| self.choices.get_u32(4 * row as u16))
    }

    /// Whether the file has every round that has been finished.
    pub fn is_up_to_date(&self) -> bool {
        self.is_up_to_date
    }

    /// Fills in the plan of a match that was asked for by the list of saved wars. That is the chosen
    /// war or, afterwards, a restart or a rematch of it, for which `world` and `names` are still its.
    #[inline(never)]
    pub fn amend_plan(
        &self,
        plan: &mut MatchPlan,
        world: &World,
        names: &Names,
        spare: &mut FarBlock,
    ) {
        let mut names = names.clone();
        plan.kind = MatchKind::Full;
        plan.choices = self.choices();
        if let Some(chosen) = &self.chosen {
            plan.choices = usual_choices(&TABLE);
            names = Names::default();
            let sections = Sections::in_block(spare, chosen.file_length);
            let mut rest = chosen.section.clone();
            while let Some(line) = next_line(&sections, &mut rest) {
                match line {
                    Line::Seed(seed) => plan.seed = seed,
                    Line::Choice { row, value } => plan.choices[row] = value,
                    Line::Name(seat, name) => names.set(seat.0, name.as_bytes()),
                    Line::Round(_) | Line::Holding(..) => {}
                }
            }
            LOCAL_PLAY.fit(&mut plan.choices);
        } else if !world.is_over() {
            plan.seed = world.setup().seed;
        }
        for seat in 0..LOCAL_PLAY.people(&plan.choices) {
            let name = *names.of(seat);
            let outfit = [0; _];
            plan.people[usize::from(seat)] = Some(Starter { name, outfit });
        }
    }

    /// Called once a match has started. If it is the chosen war, brings the world up to date.
    #[inline(never)]
    pub fn start(&mut self, plan: &MatchPlan, world: &mut World, spare: &mut FarBlock) {
        for (row, &value) in (0..).zip(&plan.choices) {
            self.choices.set_u32(4 * row, value);
        }
        self.is_on = plan.kind == MatchKind::Full && !plan.is_networked && !plan.autopilot;
        (self.bookmark, self.last_try) = (None, None);
        self.is_up_to_date = self.chosen.is_some();
        let Some(chosen) = self.chosen.take() else {
            return;
        };
        let sections = Sections::in_block(spare, chosen.file_length);
        let (mut rest, mut next_round) = (chosen.section.clone(), 1);
        while let Some(line) = next_line(&sections, &mut rest) {
            match line {
                Line::Round(round) => next_round = round,
                Line::Holding(unit, holding) => world.restore(unit, holding),
                _ => {}
            }
        }
        world.resume_at(next_round);
        self.bookmark = Some(sections.bookmark_of(chosen.section));
    }

    /// Call it before each frame. A war is saved when a round has ended, and again when everyone
    /// has left the next shop. The file is put together in the back buffer, so the scene is spoilt.
    #[inline(never)]
    pub fn save_if_due(&mut self, ui: &mut Ui, world: &World, names: &Names) {
        let phase = world.phase();
        let round = match phase {
            Phase::Standings => world.round() + 1,
            Phase::Generating if world.round() > 1 => world.round(),
            _ => return,
        };
        if self.is_on && self.last_try.replace(phase) != Some(phase) {
            bank::loaders(|| self.save(ui, world, names, round));
        }
    }

    /// After the last round there is nothing left to resume, so the war is removed instead.
    fn save(&mut self, ui: &mut Ui, world: &World, names: &Names, round: u8) {
        let is_finished = round > world.setup().rounds;
        ui.spoil_scene();
        let scratch = ui.canvas.lend_pixels();
        let progress = Progress {
            world,
            names,
            choices: &self.choices(),
            round,
        };
        let saved = match self.bookmark {
            None if is_finished => Ok(None),
            Some(bookmark) if is_finished => FILE
                .remove_section(ui.machine, scratch, bookmark)
                .map(|()| None),
            bookmark => FILE.save_section(ui.machine, scratch, bookmark, &progress),
        };
        self.is_up_to_date = saved.is_ok() && !is_finished;
        match saved {
            Ok(bookmark) => self.bookmark = bookmark,
            Err(error) => ui.notify(format_args!("Not saved: {error}")),
        }
    }
}
