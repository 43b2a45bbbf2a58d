//! Voidrage as the engine sees it: a match, the person playing, and their view.

use super::ai::{Brain, Contest, Skill};
use super::art::panel;
use super::controls::{ACTIONS, Helm};
use super::screens::front::FRONTAGE;
use super::screens::setup::{self, Row};
use super::screens::{hangar, standings};
use super::sim::{Event, Events, MOST_SEATS, Outfit, Phase, Seat};
use super::sounds::{self, BATTLE_TUNE, TITLE_TUNE};
use super::view::{Scene, View};
use crate::audio::Speakers;
use crate::engine::{
    AfterScreen, Controls, Frame, Game, GameInfo, MatchKind, MatchPlan, Sharing, Stage,
};
use crate::far::{Arena, FarBlock};
use crate::gfx::{Canvas, Colours};
use crate::hal::{DataError, Files};
use crate::math::Archive;
use crate::net::{self, Input, Inputs};
use crate::settings::Choices;
use crate::ui::{Names, Ui};

pub struct Space {
    contest: Contest,
    events: Events,
    helm: Helm,
    /// Flies in the person's place, if asked to.
    pilot: Option<Brain>,
    /// This PC's own. In another's match, the plan has only the leader's choices.
    outfit: Outfit,
    names: Names,
    local: Seat,
    shots: u32,
    view: View,
}

/// Borrows all but the view, which a method could not.
macro_rules! scene {
    ($game:ident) => {
        &Scene {
            world: &$game.contest.world,
            names: &$game.names,
            local: $game.local.unit(),
            helm: $game.pilot.is_none().then_some(&$game.helm),
        }
    };
}

impl Game for Space {
    const INFO: &'static GameInfo = &GameInfo {
        program: "SPACE",
        title: "Voidrage",
        bench_seed: 3,
        rules_version: 2,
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

    fn new(arena: &mut Arena) -> Self {
        Self {
            contest: Contest::default(),
            events: Events::default(),
            helm: Helm::default(),
            pilot: None,
            outfit: Outfit::default(),
            names: Names::default(),
            local: Seat(0),
            shots: 0,
            view: View::new(arena),
        }
    }

    fn load(&mut self, files: &mut dyn Files, _: &mut Canvas) -> Result<(), DataError> {
        View::check_files(files)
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

    fn write_shared(&mut self, data: &mut FarBlock) -> u16 {
        Archive::write(&mut self.contest, data)
    }

    fn read_shared(&mut self, data: &FarBlock, length: u16) -> bool {
        Archive::read(&mut self.contest, data) == length
    }

    fn names(&mut self) -> &mut Names {
        &mut self.names
    }

    fn start(&mut self, plan: &MatchPlan) {
        self.contest
            .start(&setup::setup_for(plan), &setup::skills(plan));
        self.local = Seat(plan.local_seat % MOST_SEATS as u8);
        self.helm.start(self.local.unit(), self.outfit);
        self.pilot = plan.autopilot.then(|| Brain::new(Skill::Ace, plan.seed));
        self.view.start(plan.seed, self.local.unit());
    }

    fn input(&mut self, controls: &Controls) -> Input {
        let world = &self.contest.world;
        match &mut self.pilot {
            Some(pilot) => pilot.fly(world, self.local.unit(), &mut self.helm.input),
            None => self.helm.update(controls, world, self.local.unit()),
        }
        self.helm.input.to_bytes()
    }

    fn step(&mut self, inputs: &Inputs, speakers: &mut Speakers) {
        self.contest.step(inputs, &mut self.events);
        for event in self.events.as_slice() {
            self.shots +=
                u32::from(matches!(*event, Event::Beam { unit, .. } if unit == self.local.unit()));
        }
        self.view
            .step(scene!(self), self.events.as_slice(), speakers);
        self.helm.click = None;
    }

    fn prepare(&mut self, ui: &mut Ui) -> Result<(), DataError> {
        if ui.set_scene(panel::FILE, Colours::Shared)? {
            self.view.load(ui, self.contest.world.setup().sector)?;
        }
        let is_on = |row: Row| ui.settings.setup[row as usize] != 0;
        (self.view.has_outlines, self.helm.inverts_pitch) =
            (is_on(Row::Outlines), is_on(Row::Pitch));
        ui.play_tune(BATTLE_TUNE)
    }

    fn draw(&mut self, canvas: &mut Canvas, frame: &Frame) {
        self.view.draw(canvas, scene!(self), frame);
    }

    fn show_menu(&mut self, ui: &mut Ui) -> Result<(), DataError> {
        ui.play_tune(TITLE_TUNE)?;
        self.helm.input.is_ready |= standings::show(ui, scene!(self))?;
        Ok(())
    }

    fn stage(&self) -> Stage {
        match self.contest.world.phase() {
            Phase::Launch => Stage::Loading,
            Phase::Battle | Phase::Victory => Stage::Action,
            Phase::Standings => Stage::Menu,
            Phase::Over => Stage::Over,
        }
    }

    fn is_decided(&self) -> bool {
        self.contest.world.phase() == Phase::Standings
    }

    fn shots(&self) -> u32 {
        self.shots
    }

    fn checksum(&mut self) -> u32 {
        Archive::checksum(&mut self.contest)
    }
}
