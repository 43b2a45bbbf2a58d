//! The ways into Skidlap's own screens: practice, the editor, and its pages of set-up.

use super::Racer;
use crate::engine::AfterScreen;
use crate::far::{bank, text};
use crate::games::racer::calendar::load_raceable;
use crate::games::racer::editor::{self, Workshop};
use crate::games::racer::screens::picker::{Desk, Purpose};
use crate::games::racer::screens::setup::{self, CARS_PAGE, TRACKS_PAGE};
use crate::games::racer::screens::{lineup, showroom};
use crate::hal::DataError;
use crate::settings::Choices;
use crate::ui::Ui;

impl Racer {
    pub(super) fn practise(&mut self, ui: &mut Ui) -> Result<AfterScreen, DataError> {
        let mut desk = Desk::new(
            ui,
            &mut self.state.simulation,
            self.view.scenery.lend_block(),
        );
        while let Some(key) = self
            .picker
            .choose(&mut desk, text!("PRACTICE"), Purpose::Drive)?
        {
            match load_raceable(desk.ui.machine, desk.block, key, desk.world) {
                Ok(()) => return Ok(AfterScreen::Trial),
                Err(error) => desk.ui.notify(format_args!("{error}")),
            }
        }
        Ok(AfterScreen::MainMenu)
    }

    pub(super) fn edit(&mut self, ui: &mut Ui) -> Result<AfterScreen, DataError> {
        loop {
            if self.editor.is_none() {
                let mut desk = Desk::new(
                    ui,
                    &mut self.state.simulation,
                    self.view.scenery.lend_block(),
                );
                self.editor =
                    bank::own_lists(|| editor::choose_track(&mut self.picker, &mut desk))?;
            }
            let Some(editor) = &mut self.editor else {
                return Ok(AfterScreen::MainMenu);
            };
            let mut workshop = Workshop {
                ui,
                world: &mut self.state.simulation,
                scenery: &mut self.view.scenery,
                steps: self.ghost.lend_block(),
            };
            if editor.run(&mut workshop)? == AfterScreen::Trial {
                return Ok(AfterScreen::Trial);
            }
            self.picker.point_at(editor.file());
            self.editor = None;
        }
    }

    /// Returns whether to start at once.
    pub(super) fn visit_page(
        &mut self,
        ui: &mut Ui,
        which: usize,
        choices: &mut Choices,
        leads: bool,
    ) -> Result<bool, DataError> {
        let mut desk = Desk::new(
            ui,
            &mut self.state.simulation,
            self.view.scenery.lend_block(),
        );
        desk.model = setup::model(choices, 0);
        let starts = match which {
            CARS_PAGE => showroom::choose_cars(desk.ui, desk.block, choices).map(|()| false),
            _ if !leads => {
                desk.ui
                    .notify(format_args!("{}", text!("The leader chooses the tracks")));
                Ok(false)
            }
            TRACKS_PAGE => lineup::choose(&mut desk, &mut self.picker, &mut self.calendar, choices)
                .map(|()| false),
            _ => lineup::resume(&mut desk, &mut self.calendar, choices),
        };
        ui.spoil_scene();
        starts
    }
}
