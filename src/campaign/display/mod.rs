//! What the engine lays over a mission's action: the objectives, and the radio.

mod cache;
mod key_names;
mod objectives;
mod radio;

pub use cache::DisplayCache;
pub use objectives::draw_objectives_page;

use super::{MissionParts, Missions};
use crate::ui::Ui;
use objectives::ObjectiveList;
use radio::Radio;

/// One lasts for a match.
#[derive(Default)]
pub struct MissionDisplay {
    objectives: ObjectiveList,
    radio: Radio,
    /// The engine's count of ticks at the last frame.
    last_tick: Option<u32>,
}

impl MissionDisplay {
    pub fn is_radio_on(&self) -> bool {
        self.radio.is_on()
    }

    /// For a frame in which it is not shown. A message then waits for the player's return.
    pub fn hide(&mut self) {
        self.last_tick = None;
    }

    #[inline(never)]
    pub fn show(
        &mut self,
        ui: &mut Ui,
        missions: &Missions,
        parts: &MissionParts,
        cache: &mut DisplayCache,
        tick: u32,
    ) {
        let elapsed = (tick - self.last_tick.replace(tick).unwrap_or(tick)) as u16;
        self.objectives.update(ui, parts, elapsed);
        (self.objectives).draw(ui.canvas, missions.objectives_area, cache);
        self.radio.update(ui, missions, parts, elapsed);
        if self.radio.is_on() {
            (self.radio).draw(ui.canvas, missions.radio_area, parts, cache);
        }
    }
}
