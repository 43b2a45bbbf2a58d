//! Craterfall as the engine sees it: a match, the person playing, and their view.

use super::ai::{Contest, Pilot};
use super::art::{panel, shop, victory};
use super::controls::{ACTIONS, Commander};
use super::screens::front::FRONTAGE;
use super::screens::{Screens, War, setup};
use super::sim::{self, Event, Events, Phase, Seat, Skill};
use super::sounds::{self, BATTLE_TUNE, TITLE_TUNE};
use super::view::{Scene, View};
use crate::audio::Speakers;
use crate::engine::{
    Controls, Frame, Game, GameInfo, MatchKind, MatchPlan, MatchState, Sharing, Simulation, Stage,
    decode_inputs,
};
use crate::far::{Arena, FarBlock};
use crate::gfx::{Canvas, Colours, check_picture};
use crate::hal::{Area, DataError, Files};
use crate::net::{Input, Inputs};
use crate::ui::Ui;

impl Simulation for Contest {
    type Events = Events;
    type Controller = Commander;
    type Pilot = Pilot;

    fn start_match(&mut self, plan: &MatchPlan) {
        self.start(&setup::setup_for(plan));
    }

    fn run_tick(&mut self, inputs: &Inputs, events: &mut Events) {
        self.step(&decode_inputs(inputs, sim::Input::from_bytes), events);
    }

    fn shots_fired(&self, events: &Events, seat: Seat) -> u32 {
        events.count(|event| matches!(*event, Event::Fired { unit, .. } if unit == seat.unit()))
    }

    fn new_pilot(seat: Seat, seed: u32) -> Pilot {
        Pilot::new(seat, Skill::Ace, seed)
    }

    fn pilot_input(&self, pilot: &mut Pilot, _: &mut Commander, _: Seat) -> Input {
        pilot.input(self.world()).to_bytes()
    }
}

pub struct Tanks {
    state: MatchState<Contest>,
    view: View,
    screens: Screens,
}

fn scene(state: &MatchState<Contest>) -> Scene<'_> {
    Scene {
        world: state.simulation.world(),
        names: &state.names,
        commander: state.local.person(),
    }
}

impl Game for Tanks {
    type Simulation = Contest;

    const INFO: &'static GameInfo = &GameInfo {
        program: "TANKS",
        title: "Craterfall",
        bench_seed: 45,
        rules_version: 3,
        sharing: Sharing::Nothing,
        far_paragraphs: Contest::PARAGRAPHS + View::PARAGRAPHS,
        effects: sounds::TABLE,
        actions: &ACTIONS,
        tunes: &[BATTLE_TUNE, TITLE_TUNE],
        setup: &setup::TABLE,
        front: FRONTAGE,
        main_view: panel::VIEW,
    };

    const TUNE_BYTES: u16 = sounds::TUNE_BYTES;

    const REPEATS_PIXELS: bool = true;

    const CACHE_BYTES: usize = View::CACHE_BYTES;

    fn new(arena: &mut Arena) -> Self {
        Self {
            state: MatchState::new(Contest::new(arena)),
            view: View::new(arena),
            screens: Screens::default(),
        }
    }

    fn use_cache(&mut self, block: FarBlock) {
        self.view.use_cache(block);
    }

    fn spare_block(&mut self) -> &mut FarBlock {
        self.view.spare_block()
    }

    fn state(&mut self) -> &mut MatchState<Contest> {
        &mut self.state
    }

    fn after_start(&mut self, plan: &MatchPlan) {
        self.view.start(plan.seed, self.state.local.seat.unit());
        self.screens = Screens::default();
    }

    /// A quick match has only the battle, whose first frame reads its pictures.
    fn load_pictures(
        &mut self,
        files: &mut dyn Files,
        _: &mut Canvas,
        kind: MatchKind,
    ) -> Result<(), DataError> {
        if kind == MatchKind::Quick {
            return Ok(());
        }
        for page in shop::PAGES {
            check_picture(files, page, shop::SIZE)?;
        }
        check_picture(files, victory::FILE, Area::SCREEN)?;
        View::check_files(files)
    }

    fn person_input(&mut self, controls: &Controls) -> Input {
        let (world, local) = (self.state.simulation.world(), &mut self.state.local);
        local.controller.update(controls, world, local.seat);
        local.controller.input.to_bytes()
    }

    fn after_tick(&mut self, _: &Inputs, speakers: &mut Speakers) {
        let events = self.state.events.as_slice();
        self.view.step(&scene(&self.state), events, speakers);
    }

    fn arrange_scene(&mut self) {
        let world = self.state.simulation.world_mut();
        world.arrange_scene();
        self.view.paint_new_ground(world);
    }

    fn pose_scene(&mut self, frame: u32, speakers: &mut Speakers) {
        let world = self.state.simulation.world_mut();
        world.pose_scene(frame, &mut self.state.events);
        self.after_tick(&[None; _], speakers);
    }

    fn prepare(&mut self, ui: &mut Ui) -> Result<(), DataError> {
        if ui.set_scene(panel::FILE, Colours::Shared)? {
            self.view.forget_screen();
        }
        ui.play_tune(BATTLE_TUNE);
        self.view
            .load(self.state.simulation.world(), ui.machine, ui.canvas)
    }

    fn draw(&mut self, canvas: &mut Canvas, frame: &Frame) {
        self.view.draw(canvas, &scene(&self.state), frame);
    }

    fn show_menu(&mut self, ui: &mut Ui) -> Result<(), DataError> {
        let mut war = War {
            world: self.state.simulation.world(),
            names: &self.state.names,
            local: self.state.local.seat,
            commander: self.state.local.person_mut(),
        };
        self.screens.show(ui, &mut war, self.view.spare_block())
    }

    fn stage(&self) -> Stage {
        let world = self.state.simulation.world();
        match world.phase() {
            _ if world.is_over() => Stage::Over,
            phase if phase.is_menu() => Stage::Menu,
            Phase::Generating => Stage::Loading,
            _ if self.state.local.controller.wants_to_skip() => Stage::Skipping,
            _ => Stage::Action,
        }
    }

    fn is_decided(&self) -> bool {
        self.state.simulation.world().phase() == Phase::Crowned
    }
}
