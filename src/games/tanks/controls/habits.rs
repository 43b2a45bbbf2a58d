//! What each of several people at one PC gets back with the controls.

use super::{Commander, ControlSet};
use crate::games::tanks::sim::{Aim, Phase, Seat, Shield, Weapon, World};

/// The part of a [`Commander`] that outlasts a turn. The gun's aim is in the world.
#[derive(Clone, Copy, Default)]
pub struct Habits {
    weapon: Weapon,
    shield: Shield,
    riding: bool,
    used: ControlSet,
    last_shot_aim: Option<Aim>,
}

impl Commander {
    /// For a person who is giving up the controls.
    pub fn habits(&self, world: &World, seat: Seat) -> Habits {
        // A shot that is held for a volley will be fired while somebody else has the controls.
        let held_aim = world
            .is_holding_fire(seat.unit())
            .then_some(self.trigger_aim);
        Habits {
            weapon: self.weapon,
            shield: self.shield,
            riding: self.riding,
            used: self.used,
            last_shot_aim: held_aim.or(self.last_shot_aim),
        }
    }

    /// Becomes the commander of the person who is taking the controls.
    pub fn take_over(&mut self, habits: &Habits, world: &World, seat: Seat) {
        *self = Self::default();
        (self.riding, self.used) = (habits.riding, habits.used);
        self.follow(world, seat);
        // Everybody visits the shop, where the last battle's choices are forgotten.
        if world.phase() == Phase::Battle {
            (self.weapon, self.shield) = (habits.weapon, habits.shield);
            self.last_shot_aim = habits.last_shot_aim;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::far::Arena;
    use crate::games::tanks::ai::Contest;
    use crate::games::tanks::sim::{Events, Mode, Setup};

    #[test]
    fn each_person_gets_their_own_aim_weapon_and_last_shot_back() {
        let mut contest = Contest::new(&mut Arena::on_host(Contest::PARAGRAPHS));
        contest.start(&Setup {
            mode: Mode::Turns,
            quick: true,
            ..Setup::default()
        });
        while contest.world().phase() != Phase::Battle {
            contest.step(&[None; _], &mut Events::default());
        }
        let (world, mut commander) = (contest.world(), Commander::default());
        let own_aim = world.tank_of(Seat(0)).aim;
        (commander.weapon, commander.last_shot_aim) = (Weapon::Nuke, Some(own_aim));
        let first = commander.habits(world, Seat(0));

        let state = |it: &Commander| (it.input.aim, it.weapon, it.last_shot_aim);
        commander.take_over(&Habits::default(), world, Seat(1));
        let other_aim = world.tank_of(Seat(1)).aim;
        assert_eq!(state(&commander), (other_aim, Weapon::default(), None));
        commander.take_over(&first, world, Seat(0));
        assert_eq!(state(&commander), (own_aim, Weapon::Nuke, Some(own_aim)));
    }
}
