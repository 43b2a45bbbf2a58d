//! The editor's buttons.

use super::tools::{self, Command, TOOLS, Tool};
use super::{Editor, Verdict, Workshop, drawing};
use crate::audio::cues;
use crate::engine::AfterScreen;
use crate::far::text;
use crate::games::racer::sim::Fixture;
use crate::hal::DataError;

const WIDEST_BRUSH: i32 = 7;

impl Editor {
    pub(super) fn obey(
        &mut self,
        shop: &mut Workshop,
        command: Command,
    ) -> Result<Option<AfterScreen>, DataError> {
        self.stroke = None;
        shop.ui.sound(cues::CHOOSE);
        match command {
            Command::Brush if matches!(TOOLS[self.tool].tool, Tool::Place(_)) => {
                self.variant = (self.variant + 1) % Fixture::VARIANTS;
            }
            Command::Brush => *self.width() = *self.width() % WIDEST_BRUSH + 1,
            Command::Shape => (self.shape, self.anchors[1]) = (self.shape.next(), None),
            Command::Fill => self.is_filling = !self.is_filling,
            Command::Zoom => {
                self.is_zoomed_out = !self.is_zoomed_out;
                self.look_at(self.cursor);
                shop.scenery.share_between(1);
            }
            Command::Undo | Command::Redo => self.travel(shop, command)?,
            Command::Drive => return Ok(self.may_drive(shop).then_some(AfterScreen::Trial)),
            Command::Help => drawing::show_help(shop.ui),
            Command::Save => _ = self.save(shop),
            Command::Menu => self.pending = self.show_menu(shop)?,
            Command::Leave => {
                if self.may_leave(shop, text!("Leave?"), text!("Save and leave")) {
                    return Ok(Some(AfterScreen::MainMenu));
                }
            }
            Command::Quit => {
                if self.may_leave(shop, text!("Quit to DOS?"), text!("Save and quit")) {
                    shop.ui.request_quit();
                    return Ok(Some(AfterScreen::MainMenu));
                }
            }
        }
        Ok(None)
    }

    fn travel(&mut self, shop: &mut Workshop, command: Command) -> Result<(), DataError> {
        let place = shop.world.track.place;
        let (has_moved, verb) = match command {
            Command::Undo => (self.history.undo(shop), "undo"),
            _ => (self.history.redo(shop), "redo"),
        };
        if !has_moved {
            shop.ui
                .notify(format_args!("There is nothing more to {verb}"));
            return Ok(());
        }
        (self.is_saved, self.anchors) = (false, [None; _]);
        if shop.world.track.place != place {
            return self.load_place(shop);
        }
        self.check(shop);
        Ok(())
    }

    /// Returns whether a test drive can begin, and otherwise shows the flaw.
    fn may_drive(&mut self, shop: &mut Workshop) -> bool {
        self.check(shop);
        let Verdict::Flawed(flaw) = self.verdict else {
            return true;
        };
        self.look_at(tools::place_of(flaw, &shop.world.track));
        shop.ui
            .notify(format_args!("It cannot be driven: {}", flaw.words()));
        false
    }
}
