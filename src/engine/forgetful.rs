//! A game with a fault, for testing that the network's alarm rings.

use super::{Controls, Frame, Game, GameInfo, MatchKind, MatchPlan, MatchState, Stage};
use crate::audio::Speakers;
use crate::far::{Arena, FarBlock};
use crate::gfx::Canvas;
use crate::hal::{DataError, Files};
use crate::net::{Input, Inputs};
use crate::ui::Ui;

/// `G`, but that its world forgets that it has run the tick numbered `REPEATED`, and runs it again.
pub struct Forgetful<G, const REPEATED: u32> {
    game: G,
    ticks: u32,
}

impl<G: Game, const REPEATED: u32> Game for Forgetful<G, REPEATED> {
    type Simulation = G::Simulation;

    const INFO: &'static GameInfo = G::INFO;

    fn new(arena: &mut Arena) -> Self {
        let game = G::new(arena);
        Self { game, ticks: 0 }
    }

    fn after_tick(&mut self, inputs: &Inputs, speakers: &mut Speakers) {
        self.game.after_tick(inputs, speakers);
        self.ticks += 1;
        if self.ticks == REPEATED {
            super::game::step(&mut self.game, inputs, speakers);
        }
    }

    fn load_at_start_up(&mut self, ui: &mut Ui) -> Result<(), DataError> {
        self.game.load_at_start_up(ui)
    }

    fn load_pictures(
        &mut self,
        files: &mut dyn Files,
        canvas: &mut Canvas,
        kind: MatchKind,
    ) -> Result<(), DataError> {
        self.game.load_pictures(files, canvas, kind)
    }

    fn spare_block(&mut self) -> &mut FarBlock {
        self.game.spare_block()
    }

    fn state(&mut self) -> &mut MatchState<G::Simulation> {
        self.game.state()
    }

    fn after_start(&mut self, plan: &MatchPlan) {
        self.game.after_start(plan);
    }

    fn person_input(&mut self, controls: &Controls) -> Input {
        self.game.person_input(controls)
    }

    fn arrange_scene(&mut self) {
        self.game.arrange_scene();
    }

    fn pose_scene(&mut self, frame: u32, speakers: &mut Speakers) {
        self.game.pose_scene(frame, speakers);
    }

    fn prepare(&mut self, ui: &mut Ui) -> Result<(), DataError> {
        self.game.prepare(ui)
    }

    fn draw(&mut self, canvas: &mut Canvas, frame: &Frame) {
        self.game.draw(canvas, frame);
    }

    fn show_menu(&mut self, ui: &mut Ui) -> Result<(), DataError> {
        self.game.show_menu(ui)
    }

    fn stage(&self) -> Stage {
        self.game.stage()
    }
}
