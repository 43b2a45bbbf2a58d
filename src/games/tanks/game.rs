//! Craterfall as the engine sees it: a match, the person playing, and their view.

use super::ai::{Contest, Pilot};
use super::art::{panel, shop, victory};
use super::banter::Banter;
use super::controls::{ACTIONS, Commander, Habits};
use super::hot_seat;
use super::missions::MISSIONS;
use super::naming::name_vehicles;
use super::saving::Autosave;
use super::screens::cast::CAST;
use super::screens::front::FRONTAGE;
use super::screens::{Screens, War, resume, setup};
use super::sim::{self, Event, Events, MAX_SEATS, Muster, Phase, Seat, Setting, Skill};
use super::sounds::{self, BATTLE_TUNE, BATTLE_TUNES, TITLE_TUNE};
use super::view::{Scene, View, chart};
use crate::audio::Speakers;
use crate::campaign::{Chart, MissionParts, MissionWords, Missions};
use crate::engine::{
    AfterScreen, Controls, Frame, Game, GameInfo, MatchKind, MatchPlan, MatchState, Sharing,
    Simulation, Stage, decode_inputs,
};
use crate::far::{Arena, FarBlock, Stowed, Text, bank, swap, text};
use crate::gfx::{Canvas, Colours, check_picture};
use crate::hal::{Area, DataError, Files};
use crate::math::blank_units;
use crate::net::{Input, Inputs};
use crate::settings::LocalPlay;
use crate::ui::{Cast, Ui};

impl Simulation for Contest {
    type Events = Events;
    type Controller = Commander;
    type Pilot = Pilot;

    fn start_match(&mut self, plan: &MatchPlan) {
        if plan.kind == MatchKind::Mission {
            self.start_mission(&Muster {
                seed: plan.seed,
                is_networked: plan.is_networked,
                skips_shop: false,
            });
        } else {
            self.start(&setup::setup_for(plan));
        }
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
    banter: Banter,
    screens: Screens,
    /// Of the people at this PC who are waiting for the controls.
    habits: Stowed<[Habits; MAX_SEATS]>,
    autosave: Autosave,
    mission_words: MissionWords,
    /// The list of saved wars has started a match, and has not been returned to since.
    has_resumed: bool,
}

fn scene<'a>(state: &'a MatchState<Contest>, words: &'a MissionWords) -> Scene<'a> {
    Scene {
        world: state.simulation.world(),
        names: &state.names,
        words: Some(words),
        commander: state.local.person(),
    }
}

impl Tanks {
    fn pass_controls(&mut self, seat: Seat) {
        let (world, local) = (self.state.simulation.world(), &mut self.state.local);
        self.habits.with(|habits| {
            habits[local.seat.index()] = local.controller.habits(world, local.seat);
            (local.controller).take_over(&habits[seat.index()], world, seat);
        });
        local.seat = seat;
        self.view.set_local(seat.unit());
    }
}

impl Game for Tanks {
    type Simulation = Contest;

    const INFO: &'static GameInfo = &GameInfo {
        program: "TANKS",
        title: "Craterfall",
        bench_seed: 7,
        rules_version: 5,
        sharing: Sharing::Nothing,
        far_paragraphs: Contest::PARAGRAPHS
            + View::PARAGRAPHS
            + Banter::PARAGRAPHS
            + Stowed::<[Habits; MAX_SEATS]>::PARAGRAPHS
            + Autosave::PARAGRAPHS
            + MissionWords::PARAGRAPHS,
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

    const LOCAL_PLAY: Option<&'static LocalPlay> = Some(&setup::LOCAL_PLAY);

    const CAST: Option<&'static Cast> = Some(&CAST);

    const MISSIONS: Option<&'static Missions> = Some(&MISSIONS);

    fn new(arena: &mut Arena) -> Self {
        Self {
            state: MatchState::new(Contest::new(arena)),
            view: View::new(arena),
            banter: Banter::new(arena),
            screens: Screens::default(),
            habits: Stowed::new(arena, blank_units(Habits::default)),
            autosave: Autosave::new(arena),
            mission_words: MissionWords::new(arena),
            has_resumed: false,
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

    fn mission_parts(&mut self) -> Option<MissionParts<'_>> {
        Some(MissionParts {
            tracker: self.state.simulation.world_mut().tracker_mut(),
            words: &mut self.mission_words,
            faces: &self.banter.faces,
        })
    }

    fn draw_chart_ground(&mut self, ui: &mut Ui, chart: &Chart) -> Result<(), DataError> {
        let world = self.state.simulation.world_mut();
        bank::world_building(|| {
            world.survey_mission();
            chart::draw(ui.canvas, chart, world);
        });
        Ok(())
    }

    fn hides_mission_display(&self) -> bool {
        self.view
            .is_covered(&scene(&self.state, &self.mission_words))
    }

    fn load_at_start_up(&mut self, ui: &mut Ui) -> Result<(), DataError> {
        self.banter.load(ui, self.view.spare_block())
    }

    /// The list of saved wars. Leaving a war that was resumed leads on to the main menu.
    fn show_own_screen(&mut self, ui: &mut Ui, _: usize) -> Result<AfterScreen, DataError> {
        if !self.has_resumed {
            self.autosave.chosen = resume::show(ui, self.view.spare_block())?;
        }
        self.has_resumed = self.autosave.chosen.is_some();
        Ok(match self.has_resumed {
            true => AfterScreen::Trial,
            false => AfterScreen::MainMenu,
        })
    }

    fn amend_plan(&mut self, plan: &mut MatchPlan) {
        if self.has_resumed {
            let (world, names) = (self.state.simulation.world(), &self.state.names);
            let spare = self.view.spare_block();
            bank::world_building(|| self.autosave.amend_plan(plan, world, names, spare));
        }
    }

    fn after_start(&mut self, plan: &MatchPlan) {
        let world = self.state.simulation.world_mut();
        self.autosave.start(plan, world, self.view.spare_block());
        name_vehicles(world, &self.mission_words, &mut self.state.names);
        self.banter.start(plan.seed);
        self.habits.with(|all| all.fill(Habits::default()));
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

    fn guest_input(&mut self, seat: Seat, _: &Controls) -> Input {
        let world = self.state.simulation.world();
        hot_seat::waiting_input(world, self.state.local.seat, seat).to_bytes()
    }

    fn after_tick(&mut self, _: &Inputs, speakers: &mut Speakers) {
        let world = self.state.simulation.world();
        if world.setup().hot_seat
            && self.state.local.is_person()
            && let Some(seat) = hot_seat::seat_in_control(world)
            && seat != self.state.local.seat
        {
            swap::bookkeeping(|| self.pass_controls(seat));
        }
        let events = self.state.events.as_slice();
        self.view
            .step(&scene(&self.state, &self.mission_words), events, speakers);
        self.banter.step(self.state.simulation.world(), events);
    }

    fn arrange_scene(&mut self) {
        let world = self.state.simulation.world_mut();
        world.arrange_scene();
        self.view.paint_new_ground(world);
    }

    fn pose_scene(&mut self, frame: u32, speakers: &mut Speakers) {
        let world = self.state.simulation.world_mut();
        swap::bookkeeping(|| world.pose_scene(frame, &mut self.state.events));
        self.after_tick(&[None; _], speakers);
    }

    fn prepare(&mut self, ui: &mut Ui) -> Result<(), DataError> {
        let world = self.state.simulation.world();
        self.autosave.save_if_due(ui, world, &self.state.names);
        if ui.set_scene(panel::FILE, Colours::Shared)? {
            self.view.forget_screen();
        }
        ui.play_tune(BATTLE_TUNES[world.setting(Setting::Music) as usize]);
        self.banter.prepare(ui);
        self.view
            .load(self.state.simulation.world(), ui.machine, ui.canvas)
    }

    fn draw(&mut self, canvas: &mut Canvas, frame: &Frame) {
        let scene = scene(&self.state, &self.mission_words);
        self.view.draw(canvas, &scene, frame);
        if !self.view.is_covered(&scene) && !frame.is_radio_on {
            self.banter.draw(canvas, scene.world, scene.names);
        }
    }

    fn show_menu(&mut self, ui: &mut Ui) -> Result<(), DataError> {
        let world = self.state.simulation.world();
        self.autosave.save_if_due(ui, world, &self.state.names);
        let mut war = War {
            world,
            names: &self.state.names,
            faces: &self.banter.faces,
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

    fn loss_warning(&self) -> Option<Text> {
        let warning = match self.state.simulation.world().phase() {
            Phase::Standings => text!("The war is saved. Choose Resume war to carry on."),
            _ => text!("The war is saved, but this round will begin again."),
        };
        self.autosave.is_up_to_date().then_some(warning)
    }

    fn is_decided(&self) -> bool {
        let world = self.state.simulation.world();
        world.phase() == Phase::Crowned || world.tracker().outcome().is_some()
    }
}
