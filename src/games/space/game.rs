//! Voidrage as the engine sees it: a match, the person playing, and their view.

use super::ai::{Brain, Contest, Skill};
use super::art::panel;
use super::controls::{ACTIONS, Helm};
use super::screens::front::FRONTAGE;
use super::screens::setup::{self, Row};
use super::screens::{hangar, standings};
use super::sim::{Event, Events, Outfit, Phase, Seat};
use super::sounds::{self, BATTLE_TUNE, TITLE_TUNE};
use super::view::{Scene, View};
use crate::audio::Speakers;
use crate::engine::{
    AfterScreen, Controls, Frame, Game, GameInfo, MatchKind, MatchPlan, MatchState, Sharing,
    Simulation, Stage,
};
use crate::far::{Arena, FarBlock};
use crate::gfx::{Canvas, Colours};
use crate::hal::DataError;
use crate::net::{self, Input, Inputs};
use crate::settings::Choices;
use crate::ui::Ui;

impl Simulation for Contest {
    type Events = Events;
    type Controller = Helm;
    type Pilot = Brain;

    fn start_match(&mut self, plan: &MatchPlan) {
        self.start(&setup::setup_for(plan), &setup::skills(plan));
    }

    fn run_tick(&mut self, inputs: &Inputs, events: &mut Events) {
        self.step(inputs, events);
    }

    fn shots_fired(&self, events: &Events, seat: Seat) -> u32 {
        events.count(|event| matches!(*event, Event::Beam { unit, .. } if unit == seat.unit()))
    }

    fn new_pilot(_: Seat, seed: u32) -> Brain {
        Brain::new(Skill::Ace, seed)
    }

    fn pilot_input(&self, pilot: &mut Brain, helm: &mut Helm, seat: Seat) -> Input {
        pilot.fly(&self.world, seat.unit(), &mut helm.input);
        helm.input.to_bytes()
    }
}

pub struct Space {
    state: MatchState<Contest>,
    /// This PC's own. In another's match, the plan has only the leader's choices.
    outfit: Outfit,
    view: View,
}

fn scene(state: &MatchState<Contest>) -> Scene<'_> {
    Scene {
        world: &state.simulation.world,
        names: &state.names,
        local: state.local.seat.unit(),
        helm: state.local.person(),
    }
}

impl Game for Space {
    type Simulation = Contest;

    const INFO: &'static GameInfo = &GameInfo {
        program: "SPACE",
        title: "Voidrage",
        bench_seed: 3,
        rules_version: 3,
        sharing: Sharing::Snapshots,
        far_paragraphs: View::PARAGRAPHS,
        effects: sounds::TABLE,
        actions: &ACTIONS,
        tunes: &[BATTLE_TUNE, TITLE_TUNE],
        setup: &setup::TABLE,
        front: FRONTAGE,
        main_view: panel::VIEW,
    };

    const TUNE_BYTES: u16 = sounds::TUNE_BYTES;

    const REPEATS_PIXELS: bool = true;

    fn new(arena: &mut Arena) -> Self {
        Self {
            state: MatchState::new(Contest::default()),
            outfit: Outfit::default(),
            view: View::new(arena),
        }
    }

    fn spare_block(&mut self) -> &mut FarBlock {
        &mut self.view.sheet
    }

    fn show_own_screen(&mut self, ui: &mut Ui, _: usize) -> Result<AfterScreen, DataError> {
        hangar::show(ui, &mut self.view)?;
        Ok(AfterScreen::MainMenu)
    }

    fn outfit(&self, choices: &Choices) -> net::Outfit {
        [setup::outfit(choices).0, 0, 0, 0]
    }

    fn load_match(
        &mut self,
        _: &mut Ui,
        _: MatchKind,
        choices: &Choices,
    ) -> Result<bool, DataError> {
        self.outfit = setup::outfit(choices);
        Ok(true)
    }

    fn state(&mut self) -> &mut MatchState<Contest> {
        &mut self.state
    }

    fn after_start(&mut self, plan: &MatchPlan) {
        let local = &mut self.state.local;
        local.controller.start(local.seat.unit(), self.outfit);
        self.view.start(plan.seed, local.seat.unit());
    }

    fn person_input(&mut self, controls: &Controls) -> Input {
        let (world, local) = (&self.state.simulation.world, &mut self.state.local);
        local.controller.update(controls, world, local.seat.unit());
        local.controller.input.to_bytes()
    }

    fn after_tick(&mut self, _: &Inputs, speakers: &mut Speakers) {
        let events = self.state.events.as_slice();
        self.view.step(&scene(&self.state), events, speakers);
        self.state.local.controller.click = None;
    }

    fn arrange_scene(&mut self) {
        self.state.simulation.world.arrange_scene();
    }

    fn pose_scene(&mut self, frame: u32, speakers: &mut Speakers) {
        let state = &mut self.state;
        state.simulation.world.pose_scene(frame, &mut state.events);
        self.after_tick(&[None; _], speakers);
    }

    fn prepare(&mut self, ui: &mut Ui) -> Result<(), DataError> {
        if ui.set_scene(panel::FILE, Colours::Shared)? {
            self.view
                .load(ui, self.state.simulation.world.setup().sector)?;
        }
        let is_on = |row: Row| ui.settings.setup[row as usize] != 0;
        self.view.has_outlines = is_on(Row::Outlines);
        self.state.local.controller.inverts_pitch = is_on(Row::Pitch);
        ui.play_tune(BATTLE_TUNE);
        Ok(())
    }

    fn draw(&mut self, canvas: &mut Canvas, frame: &Frame) {
        self.view.draw(canvas, &scene(&self.state), frame);
    }

    fn show_menu(&mut self, ui: &mut Ui) -> Result<(), DataError> {
        ui.play_tune(TITLE_TUNE);
        let has_read = standings::show(ui, &scene(&self.state))?;
        self.state.local.controller.input.is_ready |= has_read;
        Ok(())
    }

    fn stage(&self) -> Stage {
        match self.state.simulation.world.phase() {
            Phase::Launch => Stage::Loading,
            Phase::Battle | Phase::Victory => Stage::Action,
            Phase::Standings => Stage::Menu,
            Phase::Over => Stage::Over,
        }
    }

    fn is_decided(&self) -> bool {
        self.state.simulation.world.phase() == Phase::Standings
    }
}
