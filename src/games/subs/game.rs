//! Pingdeep as the engine sees it: a hunt, the person playing, and their view.

use super::ai::{Hunt, Pilot};
use super::art::{VICTORY_FILE, panel};
use super::controls::{ACTIONS, Bridge};
use super::screens::{BestScores, FRONTAGE, setup, standings};
use super::sim::{BodyId, Event, Kind, Phase, Seat};
use super::sounds::{self, OCEAN, STANDINGS_TUNE, TITLE_TUNE};
use super::view::{Scene, View};
use crate::audio::Speakers;
use crate::engine::{
    AfterScreen, Controls, Frame, Game, GameInfo, MatchKind, MatchPlan, MatchState, Sharing,
    Simulation, Stage,
};
use crate::far::{Arena, FarBlock};
use crate::gfx::{Canvas, Colours, check_picture};
use crate::hal::{Area, DataError, Files};
use crate::net::{Input, Inputs};
use crate::ui::Ui;

impl Simulation for Hunt {
    /// The world keeps its own.
    type Events = ();
    type Controller = Bridge;
    type Pilot = Pilot;

    fn start_match(&mut self, plan: &MatchPlan) {
        self.start(&setup::setup_for(plan), &setup::skills_for(plan));
    }

    fn run_tick(&mut self, inputs: &Inputs, (): &mut ()) {
        self.step(inputs);
    }

    fn shots_fired(&self, (): &(), seat: Seat) -> u32 {
        let torpedo = BodyId::of(seat.unit(), Kind::Torpedo);
        let is_launch = |event: &Event| matches!(*event, Event::Appeared(id) if id == torpedo);
        self.world.events.count(is_launch)
    }

    fn new_pilot(seat: Seat, seed: u32) -> Pilot {
        Pilot::new(seat, seed)
    }

    fn pilot_input(&self, pilot: &mut Pilot, bridge: &mut Bridge, _: Seat) -> Input {
        bridge.input = pilot.input(&self.world);
        bridge.input.to_bytes()
    }
}

pub struct Subs {
    state: MatchState<Hunt>,
    view: View,
    best_scores: BestScores,
    /// This hunt's score has yet to be offered to the best scores.
    is_score_due: bool,
}

fn scene(state: &MatchState<Hunt>) -> Scene<'_> {
    let (world, local) = (&state.simulation.world, &state.local);
    Scene::new(world, &state.names, local.seat.unit(), &local.controller)
}

impl Game for Subs {
    type Simulation = Hunt;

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

    const REPEATS_PIXELS: bool = true;

    const SHARED_BYTES: usize = 3072;
    const SHOWS_POINTER: bool = true;

    fn new(arena: &mut Arena) -> Self {
        Self {
            state: MatchState::new(Hunt::new(arena)),
            view: View::new(arena),
            best_scores: BestScores::new(arena),
            is_score_due: false,
        }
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

    fn read_shared(&mut self, data: &FarBlock, length: u16) -> bool {
        let is_whole = self.state.read_snapshot(data, length);
        let (world, boat) = (&self.state.simulation.world, self.state.local.seat.unit());
        self.view.start(world, boat);
        // Points that somebody else made are no record of this player's.
        self.is_score_due &= world.boat(boat).tally.score == 0;
        is_whole
    }

    fn state(&mut self) -> &mut MatchState<Hunt> {
        &mut self.state
    }

    fn after_start(&mut self, _: &MatchPlan) {
        self.is_score_due = self.state.local.is_person();
        self.view
            .start(&self.state.simulation.world, self.state.local.seat.unit());
    }

    fn load_pictures(
        &mut self,
        files: &mut dyn Files,
        canvas: &mut Canvas,
        _: MatchKind,
    ) -> Result<(), DataError> {
        check_picture(files, VICTORY_FILE, Area::SCREEN)?;
        self.view.load(files, canvas)
    }

    fn person_input(&mut self, controls: &Controls) -> Input {
        let bridge = &mut self.state.local.controller;
        bridge.update(controls);
        bridge.input.to_bytes()
    }

    fn after_tick(&mut self, inputs: &Inputs, speakers: &mut Speakers) {
        if self.stage() == Stage::Action {
            self.view.step(&scene(&self.state), inputs, speakers);
        } else if self.state.simulation.world.phase_ticks == 0 {
            speakers.silence();
        }
    }

    fn arrange_scene(&mut self) {
        let world = &mut self.state.simulation.world;
        world.arrange_scene();
        self.view.start(world, self.state.local.seat.unit());
    }

    fn pose_scene(&mut self, frame: u32, speakers: &mut Speakers) {
        self.state.simulation.world.pose_scene(frame);
        self.after_tick(&[None; _], speakers);
    }

    fn prepare(&mut self, ui: &mut Ui) -> Result<(), DataError> {
        if ui.set_scene(panel::FILE, Colours::Shared)? {
            self.view.forget_screen();
        }
        self.view.prepare(ui.machine, ui.canvas)?;
        ui.play_tune(OCEAN);
        Ok(())
    }

    fn draw(&mut self, canvas: &mut Canvas, frame: &Frame) {
        self.view.draw(canvas, &scene(&self.state), frame);
    }

    fn show_menu(&mut self, ui: &mut Ui) -> Result<(), DataError> {
        let (world, names) = (&self.state.simulation.world, &self.state.names);
        let boat = self.state.local.seat.unit();
        if core::mem::take(&mut self.is_score_due) {
            let name = names.of(boat);
            self.best_scores.offer(ui, name, world, boat);
        }
        let has_read = &mut self.state.local.controller.input.has_read_standings;
        *has_read |= standings::show(ui, world, names, boat, *has_read)?;
        Ok(())
    }

    fn wants_pause(&mut self) -> bool {
        core::mem::take(&mut self.state.local.controller.wants_exit)
    }

    fn stage(&self) -> Stage {
        match self.state.simulation.world.phase {
            Phase::Hunt | Phase::Ending => Stage::Action,
            Phase::Standings => Stage::Menu,
            Phase::Over => Stage::Over,
        }
    }

    fn is_decided(&self) -> bool {
        self.state.simulation.world.phase == Phase::Standings
    }
}
