//! Pingdeep as the engine sees it: a hunt, the person playing, and their view.

use super::ai::{Hunt, Pilot};
use super::art::{VICTORY_FILE, panel};
use super::controls::{ACTIONS, Bridge};
use super::screens::{BestScores, FRONTAGE, setup, standings};
use super::sim::{Phase, Seat};
use super::sounds::{self, OCEAN, STANDINGS_TUNE, TITLE_TUNE};
use super::view::{Scene, View};
use crate::audio::Speakers;
use crate::engine::{AfterScreen, Controls, Frame, Game, GameInfo, MatchPlan, Sharing, Stage};
use crate::far::{Arena, FarBlock};
use crate::gfx::{Canvas, Colours, check_picture};
use crate::hal::{Area, DataError, Files};
use crate::math::Archive;
use crate::net::{Input, Inputs};
use crate::ui::{Names, Ui};

pub struct Subs {
    hunt: Hunt,
    bridge: Bridge,
    /// Plays in the person's place, if asked to.
    pilot: Option<Pilot>,
    names: Names,
    local: Seat,
    view: View,
    best_scores: BestScores,
    /// This hunt's score has yet to be offered to the best scores.
    is_score_due: bool,
    /// Torpedoes that the local seat's inputs have launched.
    shots: u32,
}

impl Game for Subs {
    const INFO: &'static GameInfo = &GameInfo {
        program: "SUBS",
        title: "Pingdeep",
        bench_seed: 1,
        rules_version: 2,
        sharing: Sharing::Snapshots,
        far_paragraphs: Hunt::PARAGRAPHS + View::PARAGRAPHS + BestScores::PARAGRAPHS,
        effects: sounds::TABLE,
        actions: &ACTIONS,
        tunes: &[OCEAN, STANDINGS_TUNE, TITLE_TUNE],
        setup: &setup::TABLE,
        front: FRONTAGE,
        main_view: panel::VIEW,
    };

    const TUNE_BYTES: u16 = sounds::TUNE_BYTES;

    const SHARED_BYTES: usize = 3072;
    const SHOWS_POINTER: bool = true;

    fn new(arena: &mut Arena) -> Self {
        Self {
            hunt: Hunt::new(arena),
            bridge: Bridge::default(),
            pilot: None,
            names: Names::default(),
            local: Seat(0),
            view: View::new(arena),
            best_scores: BestScores::new(arena),
            is_score_due: false,
            shots: 0,
        }
    }

    fn load(&mut self, files: &mut dyn Files, canvas: &mut Canvas) -> Result<(), DataError> {
        check_picture(files, VICTORY_FILE, Area::SCREEN)?;
        self.view.load(files, canvas)
    }

    fn spare_block(&mut self) -> &mut FarBlock {
        self.view.spare_block()
    }

    fn show_own_screen(&mut self, ui: &mut Ui, which: usize) -> Result<AfterScreen, DataError> {
        match which {
            0 => self.best_scores.show(ui)?,
            _ => ui.show_credits(&Self::INFO.front),
        }
        Ok(AfterScreen::MainMenu)
    }

    fn write_shared(&mut self, data: &mut FarBlock) -> u16 {
        Archive::write(&mut self.hunt, data)
    }

    fn read_shared(&mut self, data: &FarBlock, length: u16) -> bool {
        let is_whole = Archive::read(&mut self.hunt, data) == length;
        self.view.start(&self.hunt.world, self.local.unit());
        // Points that somebody else made are no record of this player's.
        self.is_score_due &= self.hunt.world.boat(self.local.unit()).tally.score == 0;
        is_whole
    }

    fn names(&mut self) -> &mut Names {
        &mut self.names
    }

    fn start(&mut self, plan: &MatchPlan) {
        (self.hunt).start(&setup::setup_for(plan), &setup::skills_for(plan));
        self.local = Seat(plan.local_seat);
        self.bridge = Bridge::default();
        self.pilot = plan.autopilot.then(|| Pilot::new(self.local, plan.seed));
        self.is_score_due = !plan.autopilot;
        self.view.start(&self.hunt.world, self.local.unit());
    }

    fn input(&mut self, controls: &Controls) -> Input {
        match &mut self.pilot {
            Some(pilot) => self.bridge.input = pilot.input(&self.hunt.world),
            None => self.bridge.update(controls),
        }
        self.bridge.input.to_bytes()
    }

    fn step(&mut self, inputs: &Inputs, speakers: &mut Speakers) {
        let shots = |hunt: &Hunt| hunt.world.boat(self.local.unit()).tally.shots;
        let before = shots(&self.hunt);
        self.hunt.step(inputs);
        if inputs[self.local.index()].is_some() {
            self.shots += u32::from(shots(&self.hunt) - before);
        }
        if self.stage() == Stage::Action {
            let scene = Scene::new(
                &self.hunt.world,
                &self.names,
                self.local.unit(),
                &self.bridge,
            );
            self.view.step(&scene, inputs, speakers);
        } else if self.hunt.world.phase_ticks == 0 {
            speakers.silence();
        }
    }

    fn prepare(&mut self, ui: &mut Ui) -> Result<(), DataError> {
        if ui.set_scene(panel::FILE, Colours::Shared)? {
            self.view.forget_screen();
        }
        self.view.prepare(ui.machine, ui.canvas)?;
        ui.play_tune(OCEAN)
    }

    fn draw(&mut self, canvas: &mut Canvas, frame: &Frame) {
        let scene = Scene::new(
            &self.hunt.world,
            &self.names,
            self.local.unit(),
            &self.bridge,
        );
        self.view.draw(canvas, &scene, frame);
    }

    fn show_menu(&mut self, ui: &mut Ui) -> Result<(), DataError> {
        let world = &self.hunt.world;
        if core::mem::take(&mut self.is_score_due) {
            let name = self.names.of(self.local);
            self.best_scores.offer(ui, name, world, self.local.unit());
        }
        let has_read = &mut self.bridge.input.has_read_standings;
        *has_read |= standings::show(ui, world, &self.names, self.local.unit(), *has_read)?;
        Ok(())
    }

    fn wants_pause(&mut self) -> bool {
        core::mem::take(&mut self.bridge.wants_exit)
    }

    fn stage(&self) -> Stage {
        match self.hunt.world.phase {
            Phase::Hunt | Phase::Ending => Stage::Action,
            Phase::Standings => Stage::Menu,
            Phase::Over => Stage::Over,
        }
    }

    fn is_decided(&self) -> bool {
        self.hunt.world.phase == Phase::Standings
    }

    fn shots(&self) -> u32 {
        self.shots
    }

    fn checksum(&mut self) -> u32 {
        Archive::checksum(&mut self.hunt)
    }
}
