//! One frame of a match, with whatever the engine lays over it.

use super::{Ending, Play};
use crate::campaign::draw_objectives_page;
use crate::engine::missions::{missions_of, parts_of};
use crate::engine::{Frame, Game, Stage};
use crate::far::{bank, swap};
use crate::gfx::{Retrace, Wash};
use crate::hal::{Area, DataError};
use crate::math::Fixed;
use crate::ui::{HEADING, Pause, PauseChoice, Ui};

impl<G: Game> Play<'_, G> {
    #[inline(never)]
    pub(super) fn show_frame(&mut self, ui: &mut Ui, is_menu: bool) -> Result<(), DataError> {
        if self.pause.as_ref().is_some_and(Pause::hides_view) {
            // The page covers what was drawn last.
        } else if is_menu {
            if self.game.is_decided() && !self.plan.autopilot {
                ui.offer_rematch();
            }
            // Under the pause menu it is only a picture.
            let controls = self.pause.is_some().then(|| ui.hold_back_controls());
            bank::intermission(|| self.game.show_menu(ui))?;
            if let Some(controls) = controls {
                (ui.key, ui.pointer) = controls;
            }
        } else {
            self.draw_action(ui)?;
        }

        // A panel is beside the view only in the action.
        let mut view = G::INFO.main_view;
        if is_menu {
            view.x = (Area::SCREEN.width - view.width) / 2;
        }
        let is_still = is_menu || self.game.stage() == Stage::Loading;
        if self.is_mission() && self.pause.as_ref().is_some_and(Pause::shows_objectives) {
            bank::menus(|| draw_objectives_page(ui, view, &parts_of(self.game)));
        }
        if let Some(stakes) = self.pause.as_ref().map(|_| self.stakes())
            && let Some(pause) = &mut self.pause
            && let Some(choice) =
                swap::panels(|| pause.show(ui, &G::INFO.front, view, is_still, &stakes))
        {
            self.pause = None;
            self.ending = match choice {
                PauseChoice::Resume => self.ending,
                PauseChoice::RestartRound => {
                    self.game.restart_round();
                    self.ending
                }
                PauseChoice::RestartMatch => Some(Ending::Restart),
                PauseChoice::Leave => Some(Ending::Left),
                PauseChoice::Quit => Some(Ending::Quit),
            };
        }

        let retrace = if self.options.bench {
            Retrace::Never
        } else {
            self.pacer
                .retrace(ui.machine.now(), ui.machine.last_retrace())
        };
        ui.present(retrace, G::SHOWS_POINTER || is_menu || self.pause.is_some());
        Ok(())
    }

    #[inline(never)]
    fn show_mission(&mut self, ui: &mut Ui) {
        let is_hidden = self.pause.is_some() || self.game.hides_mission_display();
        if is_hidden || self.game.stage() == Stage::Loading {
            self.mission_display.hide();
        } else {
            let (missions, parts) = (missions_of::<G>(), parts_of(self.game));
            (self.mission_display).show(ui, missions, &parts, self.display_cache, self.meter.ticks);
        }
    }

    fn draw_action(&mut self, ui: &mut Ui) -> Result<(), DataError> {
        self.game.prepare(ui)?;
        let now = ui.machine.now();
        let between = if self.options.bench || self.is_halted() {
            Fixed::ONE
        } else {
            self.pacer.between(now)
        };
        let frame = Frame {
            between,
            is_real_time: !self.options.bench,
            is_late: !self.options.bench && self.pacer.is_late(now - ui.now),
            detail: ui.detail(),
            bindings: ui.settings.bindings_of(ui.names_stick()),
            is_radio_on: self.mission_display.is_radio_on(),
        };
        self.game.draw(ui.canvas, &frame);
        if self.is_mission() {
            self.show_mission(ui);
        }
        // A flash would stand still with the game, and blot out the pause menu.
        if self.pause.is_some() {
            ui.canvas.set_wash(Wash::NONE);
        }

        if self.is_demo {
            let view = G::INFO.main_view;
            ui.canvas.begin(view);
            let (x, y) = (view.x + view.width / 2, view.bottom() - 22);
            ui.canvas
                .text(HEADING.centred(), x, y, b"Demonstration - press a key");
        }
        Ok(())
    }
}
