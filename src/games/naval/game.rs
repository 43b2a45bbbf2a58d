//! Keelfire as the engine sees it: a campaign, the person playing, and their view.

use super::ai::{Captain, Contest};
use super::art::{VICTORY_FILE, panel};
use super::controls::{ACTIONS, Commander};
use super::screens::{self, Campaign, front::FRONTAGE, setup};
use super::sim::{self, Event, Events, MOST_SEATS, Phase, Scenario, Seat, World};
use super::sounds::{self, BATTLE_TUNE, TITLE_TUNE};
use super::view::{Scene, View};
use crate::audio::Speakers;
use crate::engine::{Controls, Frame, Game, GameInfo, MatchPlan, Sharing, Stage};
use crate::far::{Arena, FarBlock};
use crate::gfx::{Canvas, check_picture};
use crate::hal::{Area, DataError, Files};
use crate::net::{Input, Inputs};
use crate::ui::{Names, Ui};

pub struct Naval {
    contest: Contest,
    events: Events,
    commander: Commander,
    /// Plays in the commander's place, if asked to.
    pilot: Option<Captain>,
    names: Names,
    local: Seat,
    is_networked: bool,
    shots: u32,
    view: View,
}

impl Naval {
    /// The view, and what there is for it to show.
    #[inline(never)]
    fn viewing(&mut self) -> (&mut View, Scene<'_>) {
        let scene = Scene {
            world: &self.contest.world,
            events: self.events.as_slice(),
            names: &self.names,
            local: self.local.unit(),
            commander: self.pilot.is_none().then_some(&self.commander),
            can_skip: self.can_skip(),
        };
        (&mut self.view, scene)
    }

    fn can_skip(&self) -> bool {
        !self.is_networked && self.contest.world.scenario != Scenario::HoldTheStrait
    }
}

impl Game for Naval {
    const INFO: &'static GameInfo = &GameInfo {
        program: "NAVAL",
        title: "Keelfire",
        bench_seed: 734,
        rules_version: 2,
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
            contest: Contest::new(arena),
            events: Events::default(),
            commander: Commander::default(),
            pilot: None,
            names: Names::default(),
            local: Seat(0),
            is_networked: false,
            shots: 0,
            view: View::new(arena),
        }
    }

    fn load(&mut self, files: &mut dyn Files, _: &mut Canvas) -> Result<(), DataError> {
        check_picture(files, VICTORY_FILE, Area::SCREEN)?;
        View::check_files(files)
    }

    fn spare_block(&mut self) -> &mut FarBlock {
        self.view.figures.lend_block()
    }

    fn names(&mut self) -> &mut Names {
        &mut self.names
    }

    fn start(&mut self, plan: &MatchPlan) {
        self.contest
            .start(&setup::setup_for(plan), setup::skills_for(plan));
        (self.local, self.is_networked) = (Seat(plan.local_seat), plan.is_networked);
        self.commander = Commander::default();
        self.pilot = plan
            .autopilot
            .then(|| Captain::pilot(self.local, plan.seed));
        self.view.start(&self.contest.world, self.local.unit());
    }

    fn input(&mut self, controls: &Controls) -> Input {
        let world = &self.contest.world;
        if let Some(pilot) = &mut self.pilot {
            return pilot.orders(world).to_bytes();
        }
        let under_sight = self.view.place_under(self.commander.sight);
        self.commander
            .update(controls, world, world.ship(self.local.unit()), under_sight);
        self.commander.input.to_bytes()
    }

    fn step(&mut self, inputs: &Inputs, speakers: &mut Speakers) {
        let mut decoded = [None; MOST_SEATS];
        for (input, bytes) in decoded.iter_mut().zip(inputs) {
            *input = bytes.as_ref().map(sim::Input::from_bytes);
        }
        self.contest.step(&decoded, &mut self.events);
        for event in self.events.as_slice() {
            if let Event::Fired { unit, .. } | Event::Launched { unit, .. } = *event {
                self.shots += u32::from(unit == self.local.unit());
            }
        }
        let (view, scene) = self.viewing();
        view.step(&scene, speakers);
    }

    fn prepare(&mut self, ui: &mut Ui) -> Result<(), DataError> {
        // A tune is read by overlaid code, which spoils the sea's tiles.
        ui.play_tune(BATTLE_TUNE)?;
        self.view.prepare(ui, &self.contest.world)
    }

    fn draw(&mut self, canvas: &mut Canvas, frame: &Frame) {
        let (view, scene) = self.viewing();
        view.draw(canvas, &scene, frame);
    }

    fn show_menu(&mut self, ui: &mut Ui) -> Result<(), DataError> {
        let mut campaign = Campaign {
            world: &self.contest.world,
            names: &self.names,
            local: self.local.unit(),
            orders: self.pilot.is_none().then_some(&mut self.commander.input),
        };
        screens::show(ui, &mut campaign, &mut self.view.figures)
    }

    fn stage(&self) -> Stage {
        match self.contest.world.phase {
            Phase::Over => Stage::Over,
            Phase::Briefing | Phase::Standings | Phase::Homecoming => Stage::Menu,
            // The first frame of a battle reads its pictures.
            Phase::Battle if self.contest.world.phase_ticks == 0 => Stage::Loading,
            Phase::Battle if self.commander.wants_to_skip && self.can_skip() => Stage::Skipping,
            Phase::Battle | Phase::Aftermath => Stage::Action,
        }
    }

    fn is_decided(&self) -> bool {
        self.contest.world.phase == Phase::Homecoming
    }

    fn shots(&self) -> u32 {
        self.shots
    }

    fn checksum(&mut self) -> u32 {
        self.contest.checksum()
    }
}
