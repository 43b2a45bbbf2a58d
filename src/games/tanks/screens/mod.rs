//! The screens before a war and between its rounds.

pub mod cast;
mod crowning;
pub mod front;
mod handover;
pub mod resume;
pub mod setup;
mod shop;
mod standings;

use super::controls::Commander;
use super::sim::{Command, Phase, Seat, World};
use super::sounds::TITLE_TUNE;
use crate::far::FarBlock;
use crate::gfx::faces::SmallFaces;
use crate::hal::{Area, DataError};
use crate::ui::{Names, Ui};
use shop::Shop;

/// The war as these screens see it.
pub struct War<'a> {
    pub world: &'a World,
    pub names: &'a Names,
    pub faces: &'a SmallFaces,
    pub local: Seat,
    /// `None` when the computer plays the local seat.
    pub commander: Option<&'a mut Commander>,
}

impl War<'_> {
    #[inline(never)]
    fn order(&mut self, command: Command) {
        if let Some(commander) = &mut self.commander {
            commander.send(command, self.world, self.local);
        }
    }

    /// The button that ends the local player's stay, or what they are waiting for.
    #[inline(never)]
    fn ready_button(&mut self, ui: &mut Ui, area: Area, label: &str) {
        let world = self.world;
        let is_ready = world.is_ready(self.local);
        let ticks_open = world
            .setup()
            .timed_menus
            .then_some(world.phase_ticks() as u16);
        if ui.ready_button(area, label, is_ready, ticks_open) {
            self.order(Command::Ready);
        }
    }
}

#[derive(Default)]
pub struct Screens {
    shop: Shop,
    /// Of several people at this PC, the one who has entered the shop.
    shopper: Option<Seat>,
}

impl Screens {
    /// One frame of whichever screen the war is at. `spare` holds the shop's pictures.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        war: &mut War,
        spare: &mut FarBlock,
    ) -> Result<(), DataError> {
        ui.play_tune(TITLE_TUNE);
        let phase = war.world.phase();
        self.shopper.take_if(|_| phase != Phase::Shop);
        let is_shared = war.world.setup().hot_seat && war.commander.is_some();
        match phase {
            Phase::Shop if is_shared && self.shopper != Some(war.local) => {
                if handover::show(ui, war)? {
                    (self.shop, self.shopper) = (Shop::default(), Some(war.local));
                }
                Ok(())
            }
            Phase::Shop => self.shop.show(ui, war, spare),
            Phase::Standings => standings::show(ui, war),
            _ => crowning::show(ui, war),
        }
    }
}
