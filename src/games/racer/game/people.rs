//! Who drives which car, and what each car is called.

use super::Racer;
use crate::campaign::LONGEST_LABEL;
use crate::engine::{MatchKind, MatchPlan, MatchState};
use crate::games::racer::ai::NAMES;
use crate::games::racer::screens::setup;
use crate::games::racer::sim::{self, CarId, Seat, World};
use crate::games::racer::view::ghost::Ghost;
use crate::games::racer::view::{MOST_PEOPLE, Scene};
use crate::settings::Device;

/// Those who drive at this PC.
pub(super) struct People {
    pub first: CarId,
    /// The second person's car, if there are two.
    pub partner: Option<CarId>,
    pub partner_input: sim::Input,
    pub devices: [Device; MOST_PEOPLE],
    /// What the cup was set up with, for saving it.
    pub terms: setup::Terms,
}

pub(super) fn scene<'a>(
    state: &'a MatchState<World>,
    people: &People,
    ghost: &'a Ghost,
) -> Scene<'a> {
    Scene {
        world: &state.simulation,
        names: &state.names,
        local: people.first,
        partner: people.partner,
        has_driver: state.local.is_person(),
        ghost,
    }
}

impl Racer {
    pub(super) fn world(&self) -> &World {
        &self.state.simulation
    }

    /// The engine has named the seats, but in an event a seat's number need not be its car's.
    fn name_cars(&mut self, plan: &MatchPlan) {
        let (world, names) = (&self.state.simulation, &mut self.state.names);
        for unit in world.ids() {
            let (entrant, mut buffer) = (world.entrant(unit), [0; LONGEST_LABEL]);
            let person = entrant
                .seat
                .and_then(|seat| plan.people[seat.index()].as_ref());
            let mut name = person.map_or(&[][..], |person| person.name.as_bytes());
            if name.is_empty() && plan.kind == MatchKind::Mission {
                let label = world.tracker.mission.unit(world.unit_of(unit)).label;
                name = self.mission_words.read(label, &mut buffer);
            }
            if let ([], Some(character)) = (name, entrant.character) {
                name = NAMES[usize::from(character)].as_bytes();
            }
            // In an event a car's colour does not follow its number, so it cannot be named by that.
            if name.is_empty() && plan.kind == MatchKind::Mission && entrant.seat.is_none() {
                name = entrant.build.model.name().as_bytes();
            }
            names.set(unit.number(), name);
        }
    }

    pub(super) fn seat_people(&mut self, plan: &MatchPlan) {
        self.name_cars(plan);
        self.people = People {
            first: self.world().car_of(self.state.local.seat),
            partner: (plan.local_people() > 1).then(|| self.world().car_of(Seat(1))),
            partner_input: sim::Input::default(),
            devices: [0, 1].map(|person| setup::LOCAL_PLAY.device(&plan.choices, person)),
            terms: setup::Terms::of(&plan.choices),
        };
    }

    pub(super) fn start_view(&mut self) {
        self.view
            .start(&scene(&self.state, &self.people, &self.ghost));
    }
}

impl Default for People {
    fn default() -> Self {
        Self {
            first: CarId::default(),
            partner: None,
            partner_input: sim::Input::default(),
            devices: [Device::Keys; _],
            terms: setup::Terms::default(),
        }
    }
}
