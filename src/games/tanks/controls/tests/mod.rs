mod equipment;
mod sighting;

use super::*;
use crate::engine::Axes;
use crate::far::Arena;
use crate::games::tanks::ai::Contest;
use crate::games::tanks::sim::{Events, Item, Phase, Setup, Skill, Tank};
use crate::hal::Button;
use crate::hal::{Key, PointerState};
use crate::math::Angle;
use crate::settings::ActionSet;

const CLICK: Button = Button {
    held: false,
    clicked: true,
};
const PRESS: Button = Button {
    held: true,
    clicked: true,
};
const HOLD: Button = Button {
    held: true,
    clicked: false,
};

/// A person at the controls, against a tank that does nothing.
struct Duel {
    contest: Contest,
    commander: Commander,
}

impl Duel {
    fn new() -> Self {
        Self::among(2, Player::Person)
    }

    fn among(seats: u8, others: Player) -> Self {
        let mut players = [others; _];
        players[0] = Player::Person;
        let mut contest = Contest::new(&mut Arena::on_host(Contest::PARAGRAPHS));
        contest.start(&Setup {
            seed: 1,
            seats,
            players,
            quick: true,
            ..Setup::default()
        });
        let mut duel = Self {
            contest,
            commander: Commander::default(),
        };
        while duel.contest.world().phase() != Phase::Battle || duel.tank().reload_ticks > 0 {
            duel.tick(&Controls::default());
        }
        duel
    }

    fn tank(&self) -> &Tank {
        self.contest.world().tank(Seat(0).unit())
    }

    fn tick(&mut self, controls: &Controls) {
        self.commander
            .update(controls, self.contest.world(), Seat(0));
        let mut inputs = [Some(Input::default()); _];
        inputs[0] = Some(self.commander.input);
        self.contest.step(&inputs, &mut Events::default());
    }

    fn hold(&mut self, keys: &[Control], ticks: u8) {
        let mut controls = Controls::default();
        keys.iter()
            .for_each(|&key| controls.held.insert(key as usize));
        controls.pressed = controls.held;
        controls.axes = Axes::from_keys(&ACTIONS, &controls.held);
        for _ in 0..ticks {
            self.tick(&controls);
            controls.pressed = ActionSet::default();
        }
        self.tick(&Controls::default());
    }

    fn mouse(&mut self, moved_x: i16, moved_y: i16, left: Button, right: Button) {
        let pointer = PointerState {
            moved_x,
            moved_y,
            left,
            right,
            ..PointerState::default()
        };
        self.tick(&Controls {
            pointer,
            ..Controls::default()
        });
    }

    fn tap(&mut self, key: Control) {
        self.hold(&[key], 1);
    }

    fn type_number(&mut self, number: u8) {
        self.tick(&Controls {
            unbound: Some(Key(Key::DIGIT_1.0 + (number + 9) % 10)),
            ..Controls::default()
        });
    }

    fn wait(&mut self, ticks: u8) {
        self.hold(&[], ticks);
    }

    /// In tenths of a degree.
    fn turn_from(&mut self, keys: &[Control], ticks: u8) -> u32 {
        let before = self.tank().aim.heading;
        self.hold(keys, ticks);
        (self.tank().aim.heading - before).tenths_of_degree()
    }
}

#[test]
fn a_tap_is_fine_and_the_tank_keeps_up_with_the_fast_key() {
    let mut duel = Duel::new();
    assert_eq!(duel.turn_from(&[Control::TurnRight], 1), 2);
    assert_eq!(
        duel.turn_from(&[Control::TurnRight, Control::Fast], 20),
        870
    );
    assert_eq!(duel.tank().aim, duel.commander.input.aim);
}

#[test]
fn elevation_and_power_stop_at_their_ends() {
    let mut duel = Duel::new();
    duel.hold(&[Control::Raise, Control::MorePower, Control::Fast], 60);
    assert_eq!(
        (duel.tank().aim.elevation, duel.tank().aim.power),
        (Aim::MAX_ELEVATION, 1000)
    );
    duel.hold(&[Control::Lower, Control::LessPower, Control::Fast], 60);
    assert_eq!(
        (duel.tank().aim.elevation, duel.tank().aim.power),
        (Angle::ZERO, 0)
    );
}

#[test]
fn a_held_trigger_fires_the_chosen_weapon_once_and_a_second_pull_bursts_it() {
    let mut duel = Duel::new();
    duel.hold(&[Control::NextWeapon], 5);
    duel.hold(&[Control::Fire], 30);
    assert_eq!(
        duel.contest
            .world()
            .shell_of(Seat(0).unit())
            .unwrap()
            .weapon,
        Weapon::Missile
    );
    duel.hold(&[Control::Fire], 1);
    assert!(duel.contest.world().shell_of(Seat(0).unit()).is_none());
}

#[test]
fn self_destruct_needs_a_long_press() {
    let mut duel = Duel::new();
    duel.hold(&[Control::SelfDestruct], SELF_DESTRUCT_TICKS - 1);
    duel.hold(&[Control::SelfDestruct], SELF_DESTRUCT_TICKS - 1);
    assert!(duel.tank().is_alive());
    duel.hold(&[Control::SelfDestruct], SELF_DESTRUCT_TICKS);
    assert!(!duel.tank().is_alive());
}

#[test]
fn dragging_the_right_button_sets_power_alone() {
    let mut duel = Duel::new();
    let before = duel.tank().aim;
    duel.mouse(0, 0, Button::default(), PRESS);
    duel.mouse(9, -40, Button::default(), HOLD);
    duel.mouse(0, 0, Button::default(), Button::default());
    assert_eq!(
        duel.tank().aim,
        Aim {
            power: before.power + 40,
            ..before
        }
    );
    assert_eq!(duel.commander.cursor, None);
}

#[test]
fn a_player_who_is_out_may_skip_only_among_computers() {
    for (others, skips) in [
        (Player::Computer(Skill::Ace), true),
        (Player::Person, false),
    ] {
        let mut duel = Duel::among(3, others);
        duel.hold(&[Control::SelfDestruct], SELF_DESTRUCT_TICKS);
        duel.hold(&[Control::Fire], MOURNING_TICKS as u8);
        assert!(!duel.commander.wants_to_skip());
        duel.hold(&[Control::Fire], 1);
        assert_eq!(duel.commander.wants_to_skip(), skips);
    }
}

#[test]
fn purchases_sent_together_all_arrive_over_a_slow_link() {
    let Duel {
        mut contest,
        mut commander,
    } = Duel::new();
    contest.start(&Setup::default());
    let item = Item::Weapon(Weapon::Missile);
    for command in [
        Command::Buy(item),
        Command::Buy(item),
        Command::Sell(item),
        Command::Ready,
    ] {
        commander.send(command, contest.world(), Seat(0));
    }
    let mut link = std::collections::VecDeque::from([Input::default(); 5]);
    while contest.world().phase() == Phase::Shop {
        assert!(contest.world().phase_ticks() < 40);
        commander.update(&Controls::default(), contest.world(), Seat(0));
        link.push_back(commander.input);
        let mut inputs = [None; _];
        inputs[0] = link.pop_front();
        contest.step(&inputs, &mut Events::default());
    }
    assert_eq!(contest.world().tank(Seat(0).unit()).stock.count(item), 9);
}
