//! Makes a mission's ground ahead of its match, for the briefing's chart.

use super::Setting;
use crate::games::tanks::sim::{Events, Landscape, World};

impl World {
    /// Leaves the terrain as the mission will find it. The tracker has to have been started, and the
    /// rest of the world is of no use until a match is started.
    #[inline(never)]
    pub fn survey_mission(&mut self) {
        let landscape = Landscape::ALL[self.setting(Setting::Landscape) as usize];
        self.generator
            .begin(landscape, &mut self.map_random(), &mut self.terrain);
        while self.rows_generated() < 256 {
            self.generator.advance(&mut self.terrain, &self.tracker);
        }
        self.furnish_map(&mut Events::default());
    }
}
