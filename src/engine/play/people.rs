//! The inputs of several people at one PC.

use super::Play;
use crate::engine::{Axes, Controls, Game};
use crate::math::Seat;
use crate::net::Inputs;
use crate::settings::{Device, LocalPlay};
use crate::ui::Ui;

impl<G: Game> Play<'_, G> {
    /// The game's terms, if several people are playing this match here.
    pub(super) fn company(&self) -> Option<&'static LocalPlay> {
        G::LOCAL_PLAY.filter(|_| !self.plan.autopilot && self.plan.local_people() > 1)
    }

    /// Whether somebody in this match has chosen the second stick.
    pub(super) fn uses_second_stick(&self) -> bool {
        self.company().is_some_and(|terms| {
            let mut people = 0..self.plan.local_people().into();
            people.any(|person| terms.device(&self.plan.choices, person) == Device::SecondStick)
        })
    }

    #[inline(never)]
    pub(super) fn collect_inputs(&mut self, ui: &mut Ui, terms: &LocalPlay, inputs: &mut Inputs) {
        let gathered = self.take_controls(ui);
        let local_seat = self.game.state().local.seat;
        for seat in Seat::all(self.plan.local_people()) {
            let mut controls = Controls::default();
            if ui.settings.bindings.is_for_two {
                let device = terms.device(&self.plan.choices, seat.index());
                controls = share_of(&gathered, ui, seat.index(), device);
                match device {
                    Device::FirstStick => self.gatherer.take_stick(ui, 0, &mut controls),
                    Device::SecondStick => self.gatherer.take_stick(ui, 1, &mut controls),
                    Device::Keys | Device::Mouse => {}
                }
            } else if seat == local_seat {
                controls = gathered;
            }
            inputs[seat.index()] = Some(if seat == local_seat {
                self.game.person_input(&controls)
            } else {
                self.game.guest_input(seat, &controls)
            });
        }
    }
}

/// What one of two people did, with their actions numbered as the game's usual ones are.
fn share_of(gathered: &Controls, ui: &Ui, person: usize, device: Device) -> Controls {
    let bindings = &ui.settings.bindings;
    let held = gathered.held.within(bindings.rows_of(person));
    let mut controls = Controls {
        held,
        pressed: gathered.pressed.within(bindings.rows_of(person)),
        axes: Axes::from_keys(bindings.actions(), &held),
        unbound: gathered.unbound,
        ..Controls::default()
    };
    if device == Device::Mouse {
        controls.pointer = gathered.pointer;
    }
    controls
}
