//! Pingdeep as the engine sees it: a hunt, the person playing, and their view.

use super::ai::{Hunt, Pilot, Skill};
use super::art::{VICTORY_FILE, faces, panel};
use super::controls::{ACTIONS, Bridge, Window};
use super::missions::MISSIONS;
use super::screens::{BestScores, CAST, Dock, FRONTAGE, setup, standings};
use super::sim::{BodyId, Event, Phase, Seat, Setting};
use super::sounds::{
    self, BATTLE_TUNE, ENDING_TUNE, LOST_TUNE, MAP_TUNE, OCEAN, STALKING_TUNE, STANDINGS_TUNE,
    TITLE_TUNE,
};
use super::view::{Roster, Scene, View, chart};
use crate::audio::Speakers;
use crate::campaign::{Chart, MissionParts, MissionWords, Missions};
use crate::engine::{
    AfterScreen, Controls, Frame, Game, GameInfo, MatchKind, MatchPlan, MatchState, Sharing,
    Simulation, Stage,
};
use crate::far::{Arena, FarBlock, bank};
use crate::gfx::faces::SmallFaces;
use crate::gfx::{Canvas, Colours, check_picture};
use crate::hal::{Area, DataError, Files};
use crate::net::{Input, Inputs, Outfit};
use crate::settings::Choices;
use crate::ui::{Cast, Ui};

/// In the order of a mission's `music` setting. A hunt has the first.
const BACKGROUNDS: [&str; 3] = [OCEAN, STALKING_TUNE, BATTLE_TUNE];

impl Simulation for Hunt {
    /// The world keeps its own.
    type Events = ();
    type Controller = Bridge;
    type Pilot = Pilot;

    fn start_match(&mut self, plan: &MatchPlan) {
        match plan.kind {
            MatchKind::Mission => self.start_mission(plan.seed, plan.is_networked),
            _ => self.start(&setup::setup_for(plan), &setup::skills_for(plan)),
        }
    }

    fn run_tick(&mut self, inputs: &Inputs, (): &mut ()) {
        self.step(inputs);
    }

    fn shots_fired(&self, (): &(), seat: Seat) -> u32 {
        let torpedo = BodyId::torpedo(seat.unit());
        let is_launch = |event: &Event| matches!(*event, Event::Appeared(id) if id == torpedo);
        self.world.events.count(is_launch)
    }

    fn new_pilot(seat: Seat, seed: u32) -> Pilot {
        Pilot::new(seat, Skill::SeaWolf, seed)
    }

    fn pilot_input(&self, pilot: &mut Pilot, bridge: &mut Bridge, _: Seat) -> Input {
        bridge.input = pilot.input(&self.world);
        bridge.input.to_bytes()
    }
}

pub struct Subs {
    state: MatchState<Hunt>,
    view: View,
    roster: Roster,
    mission_words: MissionWords,
    dock: Dock,
    best_scores: BestScores,
    /// The captains' skill as it was chosen, while this hunt's score has yet to be offered to the best scores.
    score_due: Option<u8>,
}

fn scene<'a>(state: &'a MatchState<Hunt>, roster: &'a Roster) -> Scene<'a> {
    let (world, local) = (&state.simulation.world, &state.local);
    Scene::new(
        world,
        (&state.names, roster),
        local.seat.unit(),
        &local.controller,
    )
}

impl Game for Subs {
    type Simulation = Hunt;

    const INFO: &'static GameInfo = &GameInfo {
        program: "SUBS",
        title: "Pingdeep",
        bench_seed: 1,
        rules_version: 3,
        sharing: Sharing::Snapshots,
        far_paragraphs: Hunt::PARAGRAPHS
            + View::PARAGRAPHS
            + SmallFaces::PARAGRAPHS
            + MissionWords::PARAGRAPHS
            + BestScores::PARAGRAPHS,
        effects: sounds::TABLE,
        actions: &ACTIONS,
        tunes: &[
            OCEAN,
            STANDINGS_TUNE,
            TITLE_TUNE,
            MAP_TUNE,
            LOST_TUNE,
            ENDING_TUNE,
            STALKING_TUNE,
            BATTLE_TUNE,
        ],
        setup: &setup::TABLE,
        front: FRONTAGE,
        main_view: panel::VIEW,
    };

    const TUNE_BYTES: u16 = sounds::TUNE_BYTES;

    const REPEATS_PIXELS: bool = true;

    const SHARED_BYTES: usize = 4608;
    const SHOWS_POINTER: bool = true;

    const CAST: Option<&'static Cast> = Some(&CAST);

    const MISSIONS: Option<&'static Missions> = Some(&MISSIONS);

    fn new(arena: &mut Arena) -> Self {
        Self {
            state: MatchState::new(Hunt::new(arena)),
            view: View::new(arena),
            roster: Roster::new(SmallFaces::new(arena)),
            mission_words: MissionWords::new(arena),
            dock: Dock::default(),
            best_scores: BestScores::new(arena),
            score_due: None,
        }
    }

    fn spare_block(&mut self) -> &mut FarBlock {
        self.view.spare_block()
    }

    fn mission_parts(&mut self) -> Option<MissionParts<'_>> {
        Some(MissionParts {
            tracker: &mut self.state.simulation.world.tracker,
            words: &mut self.mission_words,
            faces: &self.roster.faces,
        })
    }

    fn draw_chart_ground(&mut self, ui: &mut Ui, chart: &Chart) -> Result<(), DataError> {
        let world = &mut self.state.simulation.world;
        bank::world_building(|| {
            world.survey_mission();
            chart::draw_for_briefing(ui.canvas, chart, &world.seabed);
        });
        Ok(())
    }

    fn hides_mission_display(&self) -> bool {
        self.state.local.controller.window == Window::Scores
    }

    fn outfit(&self, choices: &Choices) -> Outfit {
        setup::outfit(choices)
    }

    fn load_at_start_up(&mut self, ui: &mut Ui) -> Result<(), DataError> {
        (self.roster.faces).load(
            ui.machine,
            ui.canvas,
            faces::SMALL_FILE,
            self.view.spare_block(),
        )
    }

    fn show_own_screen(&mut self, ui: &mut Ui, _which: usize) -> Result<AfterScreen, DataError> {
        self.best_scores.show(ui)?;
        Ok(AfterScreen::MainMenu)
    }

    fn read_shared(&mut self, data: &FarBlock, length: u16) -> bool {
        let is_whole = self.state.read_snapshot(data, length);
        let (world, boat) = (&self.state.simulation.world, self.state.local.seat.unit());
        self.roster.name_boats(world, &self.mission_words);
        self.view.start(world, boat);
        // Points that somebody else made are no record of this player's.
        self.score_due.take_if(|_| world.boat(boat).tally.score > 0);
        is_whole
    }

    fn state(&mut self) -> &mut MatchState<Hunt> {
        &mut self.state
    }

    fn after_start(&mut self, plan: &MatchPlan) {
        let (world, local) = (&self.state.simulation.world, &mut self.state.local);
        self.score_due = local.is_person().then(|| setup::chosen_skill(plan));
        local.controller.reset_for(world);
        self.roster.name_boats(world, &self.mission_words);
        self.dock.start();
        self.view.start(world, local.seat.unit());
    }

    fn load_pictures(
        &mut self,
        files: &mut dyn Files,
        _: &mut Canvas,
        _: MatchKind,
    ) -> Result<(), DataError> {
        check_picture(files, VICTORY_FILE, Area::SCREEN)
    }

    fn person_input(&mut self, controls: &Controls) -> Input {
        let (world, local) = (&self.state.simulation.world, &mut self.state.local);
        local.controller.update(controls, world, local.seat.unit());
        local.controller.input.to_bytes()
    }

    fn after_tick(&mut self, _: &Inputs, speakers: &mut Speakers) {
        if self.stage() == Stage::Action {
            self.view.step(&scene(&self.state, &self.roster), speakers);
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
        let scene = scene(&self.state, &self.roster);
        ui.play_tune(BACKGROUNDS[scene.world.setting(Setting::Music) as usize % BACKGROUNDS.len()]);
        self.view.prepare(&scene, ui.machine, ui.canvas)
    }

    fn draw(&mut self, canvas: &mut Canvas, frame: &Frame) {
        self.view
            .draw(canvas, &scene(&self.state, &self.roster), frame);
    }

    fn show_menu(&mut self, ui: &mut Ui) -> Result<(), DataError> {
        let (world, local) = (&self.state.simulation.world, &mut self.state.local);
        if world.phase == Phase::Dock {
            let models = self.view.models(ui.machine)?;
            return self.dock.show(
                ui,
                (world, local.seat.unit()),
                &mut local.controller.input,
                models,
            );
        }
        let scene = scene(&self.state, &self.roster);
        if let Some(skill) = self.score_due.take() {
            self.best_scores.offer(ui, &scene, skill);
        }
        let is_ready = standings::show(ui, &scene, self.state.local.controller.input.is_ready)?;
        self.state.local.controller.input.is_ready |= is_ready;
        Ok(())
    }

    fn wants_pause(&mut self) -> bool {
        core::mem::take(&mut self.state.local.controller.wants_menu)
    }

    fn stage(&self) -> Stage {
        match self.state.simulation.world.phase {
            Phase::Hunt | Phase::Ending => Stage::Action,
            Phase::Dock | Phase::Standings => Stage::Menu,
            Phase::Over => Stage::Over,
        }
    }

    fn is_decided(&self) -> bool {
        let world = &self.state.simulation.world;
        world.phase == Phase::Standings || world.tracker.outcome().is_some()
    }
}
