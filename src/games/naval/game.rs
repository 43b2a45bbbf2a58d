//! Keelfire as the engine sees it: a campaign, the person playing, and their view.

use super::ai::{Captain, Contest};
use super::art::{VICTORY_FILE, panel};
use super::controls::{ACTIONS, Commander};
use super::screens::{self, Campaign, front::FRONTAGE, setup};
use super::sim::{self, Event, Events, Phase, Scenario, Seat, World};
use super::sounds::{self, BATTLE_TUNE, TITLE_TUNE};
use super::view::{Scene, View};
use crate::audio::Speakers;
use crate::engine::{
    Controls, Frame, Game, GameInfo, MatchKind, MatchPlan, MatchState, Sharing, Simulation, Stage,
    decode_inputs,
};
use crate::far::{Arena, FarBlock, Text, text};
use crate::gfx::{Canvas, check_picture};
use crate::hal::{Area, DataError, Files};
use crate::net::{Input, Inputs};
use crate::ui::Ui;

impl Simulation for Contest {
    type Events = Events;
    type Controller = Commander;
    type Pilot = Captain;

    fn start_match(&mut self, plan: &MatchPlan) {
        self.start(&setup::setup_for(plan), setup::skills_for(plan));
    }

    fn run_tick(&mut self, inputs: &Inputs, events: &mut Events) {
        self.step(&decode_inputs(inputs, sim::Input::from_bytes), events);
    }

    fn shots_fired(&self, events: &Events, seat: Seat) -> u32 {
        events.count(|event| match *event {
            Event::Fired { unit, .. } | Event::Launched { unit, .. } => unit == seat.unit(),
            _ => false,
        })
    }

    fn new_pilot(seat: Seat, seed: u32) -> Captain {
        Captain::pilot(seat, seed)
    }

    fn pilot_input(&self, pilot: &mut Captain, _: &mut Commander, _: Seat) -> Input {
        pilot.orders(&self.world).to_bytes()
    }
}

pub struct Naval {
    state: MatchState<Contest>,
    is_networked: bool,
    view: View,
}

impl Naval {
    /// The view, and what there is for it to show.
    #[inline(never)]
    fn viewing(&mut self) -> (&mut View, Scene<'_>) {
        let state = &self.state;
        let scene = Scene {
            world: &state.simulation.world,
            events: state.events.as_slice(),
            names: &state.names,
            local: state.local.seat.unit(),
            commander: state.local.person(),
            can_skip: self.can_skip(),
        };
        (&mut self.view, scene)
    }

    fn can_skip(&self) -> bool {
        !self.is_networked && self.state.simulation.world.scenario != Scenario::HoldTheStrait
    }
}

impl Game for Naval {
    type Simulation = Contest;

    const INFO: &'static GameInfo = &GameInfo {
        program: "NAVAL",
        title: "Keelfire",
        bench_seed: 734,
        rules_version: 3,
        sharing: Sharing::Nothing,
        far_paragraphs: World::PARAGRAPHS + View::PARAGRAPHS,
        effects: sounds::TABLE,
        actions: &ACTIONS,
        tunes: &[BATTLE_TUNE, TITLE_TUNE],
        setup: &setup::TABLE,
        front: FRONTAGE,
        main_view: panel::VIEW,
    };

    const TUNE_BYTES: u16 = sounds::TUNE_BYTES;

    fn new(arena: &mut Arena) -> Self {
        Self {
            state: MatchState::new(Contest::new(arena)),
            is_networked: false,
            view: View::new(arena),
        }
    }

    fn spare_block(&mut self) -> &mut FarBlock {
        self.view.figures.lend_block()
    }

    fn state(&mut self) -> &mut MatchState<Contest> {
        &mut self.state
    }

    fn after_start(&mut self, plan: &MatchPlan) {
        self.is_networked = plan.is_networked;
        self.view
            .start(&self.state.simulation.world, self.state.local.seat.unit());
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
        check_picture(files, VICTORY_FILE, Area::SCREEN)?;
        View::check_files(files, &self.state.simulation.world.setup)
    }

    fn person_input(&mut self, controls: &Controls) -> Input {
        let (world, local) = (&self.state.simulation.world, &mut self.state.local);
        let (commander, ship) = (&mut local.controller, world.ship(local.seat.unit()));
        let under_sight = self.view.place_under(commander.sight);
        commander.update(controls, world, ship, under_sight);
        commander.input.to_bytes()
    }

    fn after_tick(&mut self, _: &Inputs, speakers: &mut Speakers) {
        let (view, scene) = self.viewing();
        view.step(&scene, speakers);
    }

    fn arrange_scene(&mut self) {
        let world = &mut self.state.simulation.world;
        world.arrange_scene();
        self.view.start(world, self.state.local.seat.unit());
    }

    fn pose_scene(&mut self, frame: u32, speakers: &mut Speakers) {
        let state = &mut self.state;
        state.simulation.world.pose_scene(frame, &mut state.events);
        let (view, scene) = self.viewing();
        view.step(&scene, speakers);
    }

    fn prepare(&mut self, ui: &mut Ui) -> Result<(), DataError> {
        // A tune is read by overlaid code, which spoils the sea's tiles.
        ui.play_tune(BATTLE_TUNE);
        self.view.prepare(ui, &self.state.simulation.world)
    }

    fn draw(&mut self, canvas: &mut Canvas, frame: &Frame) {
        let (view, scene) = self.viewing();
        view.draw(canvas, &scene, frame);
    }

    fn show_menu(&mut self, ui: &mut Ui) -> Result<(), DataError> {
        let mut campaign = Campaign {
            world: &self.state.simulation.world,
            names: &self.state.names,
            local: self.state.local.seat.unit(),
            orders: self
                .state
                .local
                .person_mut()
                .map(|person| &mut person.input),
        };
        screens::show(ui, &mut campaign, &mut self.view.figures)
    }

    /// In the first battle of a campaign, the two would be the same.
    fn restart_labels(&self) -> Option<[Text; 2]> {
        let world = &self.state.simulation.world;
        let is_at_sea = matches!(world.phase, Phase::Battle | Phase::Aftermath);
        (is_at_sea && world.battle > 1).then_some([text!("This battle"), text!("Whole campaign")])
    }

    fn restart_round(&mut self) {
        self.state.simulation.world.restart_battle();
        self.state.local.controller.input.done_with = 0;
    }

    fn stage(&self) -> Stage {
        let (world, commander) = (&self.state.simulation.world, &self.state.local.controller);
        match world.phase {
            Phase::Over => Stage::Over,
            Phase::Briefing | Phase::Standings | Phase::Homecoming => Stage::Menu,
            // The first frame of a battle reads its pictures.
            Phase::Battle if world.phase_ticks == 0 => Stage::Loading,
            Phase::Battle if commander.wants_to_skip && self.can_skip() => Stage::Skipping,
            Phase::Battle | Phase::Aftermath => Stage::Action,
        }
    }

    fn is_decided(&self) -> bool {
        self.state.simulation.world.phase == Phase::Homecoming
    }
}
