//! Craterfall as the engine sees it: a match, the person playing, and their view.

use super::ai::{Contest, Pilot};
use super::art::{panel, shop, victory};
use super::controls::{ACTIONS, Commander};
use super::screens::front::FRONTAGE;
use super::screens::{Screens, War, setup};
use super::sim::{self, Event, Events, MAX_SEATS, Phase, Seat, Skill};
use super::sounds::{self, BATTLE_TUNE, TITLE_TUNE};
use super::view::{Scene, View};
use crate::audio::Speakers;
use crate::engine::{Controls, Frame, Game, GameInfo, MatchPlan, Sharing, Stage};
use crate::far::{Arena, FarBlock};
use crate::gfx::{Canvas, Colours, check_picture};
use crate::hal::{Area, DataError, Files};
use crate::net::{Input, Inputs};
use crate::ui::{Names, Ui};

pub struct Tanks {
    contest: Contest,
    events: Events,
    commander: Commander,
    /// Plays in the commander's place, if asked to.
    pilot: Option<Pilot>,
    names: Names,
    local: Seat,
    shots: u32,
    view: View,
    screens: Screens,
}

impl Game for Tanks {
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

    const CACHE_BYTES: usize = View::CACHE_BYTES;

    fn new(arena: &mut Arena) -> Self {
        Self {
            contest: Contest::new(arena),
            events: Events::default(),
            commander: Commander::default(),
            pilot: None,
            names: Names::default(),
            local: Seat(0),
            shots: 0,
            view: View::new(arena),
            screens: Screens::default(),
        }
    }

    fn load(&mut self, files: &mut dyn Files, _: &mut Canvas) -> Result<(), DataError> {
        check_picture(files, shop::FILE, shop::SIZE)?;
        check_picture(files, victory::FILE, Area::SCREEN)?;
        View::check_files(files)
    }

    fn use_cache(&mut self, block: FarBlock) {
        self.view.use_cache(block);
    }

    fn spare_block(&mut self) -> &mut FarBlock {
        self.view.spare_block()
    }

    fn names(&mut self) -> &mut Names {
        &mut self.names
    }

    fn start(&mut self, plan: &MatchPlan) {
        self.contest.start(&setup::setup_for(plan));
        self.local = Seat(plan.local_seat);
        self.commander = Commander::default();
        self.pilot = plan
            .autopilot
            .then(|| Pilot::new(self.local, Skill::Ace, plan.seed));
        self.view.start(plan.seed, self.local.unit());
        self.screens = Screens::default();
    }

    fn input(&mut self, controls: &Controls) -> Input {
        let world = self.contest.world();
        match &mut self.pilot {
            Some(pilot) => pilot.input(world).to_bytes(),
            None => {
                self.commander.update(controls, world, self.local);
                self.commander.input.to_bytes()
            }
        }
    }

    fn step(&mut self, inputs: &Inputs, speakers: &mut Speakers) {
        let mut decoded = [None; MAX_SEATS];
        for (input, bytes) in decoded.iter_mut().zip(inputs) {
            *input = bytes.as_ref().map(sim::Input::from_bytes);
        }
        self.contest.step(&decoded, &mut self.events);
        for event in self.events.as_slice() {
            self.shots +=
                u32::from(matches!(event, Event::Fired { unit, .. } if *unit == self.local.unit()));
        }

        let commander = self.pilot.is_none().then_some(&self.commander);
        self.view.step(
            &Scene {
                world: self.contest.world(),
                names: &self.names,
                commander,
            },
            self.events.as_slice(),
            speakers,
        );
    }

    fn prepare(&mut self, ui: &mut Ui) -> Result<(), DataError> {
        if ui.set_scene(panel::FILE, Colours::Shared)? {
            self.view.forget_screen();
        }
        ui.play_tune(BATTLE_TUNE)?;
        self.view.load(self.contest.world(), ui.machine, ui.canvas)
    }

    fn draw(&mut self, canvas: &mut Canvas, frame: &Frame) {
        let commander = self.pilot.is_none().then_some(&self.commander);
        self.view.draw(
            canvas,
            &Scene {
                world: self.contest.world(),
                names: &self.names,
                commander,
            },
            frame,
        );
    }

    fn show_menu(&mut self, ui: &mut Ui) -> Result<(), DataError> {
        let mut war = War {
            world: self.contest.world(),
            names: &self.names,
            local: self.local,
            commander: self.pilot.is_none().then_some(&mut self.commander),
        };
        self.screens.show(ui, &mut war, self.view.spare_block())
    }

    fn stage(&self) -> Stage {
        let world = self.contest.world();
        match world.phase() {
            _ if world.is_over() => Stage::Over,
            phase if phase.is_menu() => Stage::Menu,
            Phase::Generating => Stage::Loading,
            _ if self.commander.wants_to_skip() => Stage::Skipping,
            _ => Stage::Action,
        }
    }

    fn is_decided(&self) -> bool {
        self.contest.world().phase() == Phase::Crowned
    }

    fn shots(&self) -> u32 {
        self.shots
    }

    fn checksum(&mut self) -> u32 {
        self.contest.checksum()
    }
}
