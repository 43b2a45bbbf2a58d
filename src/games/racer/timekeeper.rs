//! Takes the laps of the people at this PC to the records.

use super::records::{Record, Records};
use super::view::{MOST_PEOPLE, Scene, View};
use crate::settings::Name;
use crate::ui::Ui;

#[derive(Default)]
pub struct Timekeeper {
    /// Whether each person had yet to finish before the last tick. The computer drives any lap
    /// after that.
    was_racing: [bool; MOST_PEOPLE],
    /// The laps that the records have not yet been offered, in ticks.
    fresh_laps: [Option<u16>; MOST_PEOPLE],
}

impl Timekeeper {
    pub fn watch(&mut self, scene: &Scene) {
        scene.for_each_person(|person, scene| {
            let car = scene.own_car();
            if car.events.lapped && car.progress.last_lap > 0 && self.was_racing[person] {
                self.fresh_laps[person] = Some(car.progress.last_lap);
            }
            self.was_racing[person] = car.progress.finish.is_none();
        });
    }

    pub fn has_fresh_laps(&self) -> bool {
        self.fresh_laps.iter().any(Option::is_some)
    }

    #[inline(never)]
    pub fn offer_laps(
        &mut self,
        ui: &mut Ui,
        scene: &Scene,
        records: &mut Records,
        view: &mut View,
    ) {
        scene.for_each_person(|person, scene| {
            let Some(ticks) = self.fresh_laps[person].take() else {
                return;
            };
            let lap = Record {
                track: scene.world.fingerprint(),
                ticks,
                name: Name::new(scene.names.of(scene.local).as_bytes()).unwrap_or_default(),
            };
            if records.offer(ui, lap) {
                view.hail_record(person, ui.speakers);
            }
        });
    }
}
