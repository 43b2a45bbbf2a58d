//! Turns and volleys.

use super::*;

const THIRD: TankId = TankId::new(2);
const FIRE: Command = Command::Fire(Weapon::BabyMissile);

impl Range {
    /// Three tanks far apart on level ground, as the first turn opens. Their shots hit nobody.
    pub(super) fn in_turns(mode: Mode, change: impl Fn(&mut Setup)) -> Self {
        let mut range = Self::generated(1, 3);
        range.world.setup.mode = mode;
        change(&mut range.world.setup);
        range.shape(|_| PLAIN * HEIGHT_UNITS_PER_CELL);
        for unit in range.world.ids() {
            range.tank(unit).position = on_plain(50, 50 + 70 * unit.index() as i32);
            range.tank(unit).aim = aim(90, 45, 500);
        }
        range.await_turn();
        range
    }

    /// Returns the tanks that may act.
    pub(super) fn await_turn(&mut self) -> Vec<TankId> {
        for _ in 0..seconds(20) {
            if self.world.turn_ticks().is_some() {
                return self.players();
            }
            self.wait(1);
        }
        panic!("no turn began");
    }

    fn players(&self) -> Vec<TankId> {
        let may_act = |&unit: &TankId| self.world.may_act(unit);
        self.world.ids().filter(may_act).collect()
    }

    fn order_to(&mut self, unit: TankId, given: Orders) {
        let (mut orders, mut events) = ([Orders::default(); MAX_TANKS], Events::default());
        orders[unit.index()] = given;
        self.world.step(&orders, &mut events);
        self.log.extend(events.as_slice());
    }

    pub(super) fn command_to(&mut self, unit: TankId, command: Command) {
        let orders = Orders {
            command: Some(command),
            ..Orders::default()
        };
        self.order_to(unit, orders);
    }

    /// Every tank passes, so that the next cycle begins.
    fn pass_cycle(&mut self) {
        for _ in 0..self.world.survivors().count() {
            let unit = self.await_turn()[0];
            self.command_to(unit, Command::Ready);
        }
        self.await_turn();
    }

    fn shots(&self) -> usize {
        self.count(|event| matches!(event, Event::Fired { .. }))
    }
}

#[test]
fn tanks_play_in_order_and_each_waits_for_the_last_shell() {
    let mut range = Range::in_turns(Mode::Turns, |_| {});
    for unit in [GUNNER, TARGET, THIRD, GUNNER] {
        assert_eq!(range.await_turn(), [unit]);
        assert!(range.world.shells().is_empty());
        range.command_to(unit, FIRE);
        assert_eq!(
            (range.players(), range.world.shells().len()),
            ([].into(), 1)
        );
    }
}

#[test]
fn each_round_starts_one_seat_further_on_and_the_dead_have_no_turn() {
    let mut range = Range::in_turns(Mode::Turns, |_| {});
    range.world.round = 2;
    range.world.turns = Default::default();
    assert_eq!(range.await_turn(), [TARGET]);
    range.tank(THIRD).health = 0;
    range.command_to(TARGET, Command::Ready);
    assert_eq!(range.await_turn(), [GUNNER]);
}

#[test]
fn out_of_turn_a_tank_can_only_burst_its_own_shell() {
    let mut range = Range::in_turns(Mode::Turns, |_| {});
    let before = range.tank(TARGET).clone();
    for command in [
        FIRE,
        Command::Use(Item::Shield(Shield::ALL[0])),
        Command::SelfDestruct,
    ] {
        let orders = Orders {
            aim: Some(aim(0, 10, 100)),
            drive: Drive::Forward,
            command: Some(command),
        };
        range.order_to(TARGET, orders);
    }
    assert_eq!(*range.tank(TARGET), before);

    range.command(FIRE);
    range.wait(30);
    range.command(FIRE);
    assert_eq!((range.shots(), range.world.shells().len()), (1, 0));
}

#[test]
fn the_clock_ends_a_turn_and_on_a_network_there_always_is_one() {
    for (turn_seconds, timed_menus, limit) in [(10, false, 10), (10, true, 10), (0, true, 60)] {
        let mut range = Range::in_turns(Mode::Turns, |setup| {
            (setup.turn_seconds, setup.timed_menus) = (turn_seconds, timed_menus);
        });
        range.wait(u32::from(seconds(limit)) - 1);
        assert_eq!(range.world.turn_ticks_left(), Some(1));
        range.wait(1);
        assert_eq!((range.await_turn(), range.shots()), ([TARGET].into(), 0));
    }
}

#[test]
fn with_no_clock_thinking_costs_nothing() {
    let mut range = Range::in_turns(Mode::Turns, |setup| {
        (setup.turn_seconds, setup.rules.changing_wind) = (0, true);
    });
    let wind = range.world.wind();
    range.wait(SUDDEN_DEATH_TICKS + 500);
    assert_eq!(range.players(), [GUNNER]);
    assert_eq!((range.tank(GUNNER).health, range.world.wind()), (100, wind));
    range.pass_cycle();
    assert_ne!(range.world.wind(), wind);
}

#[test]
fn sudden_death_goes_by_cycles() {
    let mut range = Range::in_turns(Mode::Turns, |_| {});
    for left in (1..=CYCLES_BEFORE_SUDDEN_DEATH).rev() {
        assert_eq!(range.world.until_sudden_death(), Countdown::Turns(left));
        assert_eq!(range.tank(TARGET).health, 100);
        range.pass_cycle();
    }
    assert_eq!(range.world.until_sudden_death(), Countdown::Turns(0));
    assert_eq!(range.count(|event| *event == Event::SuddenDeath), 1);
    range.pass_cycle();
    assert_eq!(range.tank(TARGET).health, 60);
}

#[test]
fn a_fire_burns_for_half_as_long_and_the_next_turn_waits_for_it() {
    let [in_turns, in_real_time] = [Mode::Turns, Mode::RealTime].map(|mode| {
        let mut range = Range::in_turns(Mode::Turns, |_| {});
        range.command(Command::Ready);
        range.world.setup.mode = mode;
        range.set_off(Weapon::Napalm, on_plain(200, 200));
        while !range.world.is_quiet() {
            assert_eq!(range.world.turn_ticks(), None);
            range.wait(1);
        }
        range.world.phase_ticks()
    });
    assert!(
        in_turns * 10 < in_real_time * 7,
        "{in_turns}, {in_real_time}"
    );
}

#[test]
fn one_tracer_in_each_turn_is_free() {
    let mut range = Range::in_turns(Mode::Turns, |_| {});
    range.shoot(Weapon::SmokeTracer);
    assert_eq!(range.players(), [GUNNER]);
    range.shoot(Weapon::SmokeTracer);
    assert_eq!(range.await_turn(), [TARGET]);
}

#[test]
fn a_shot_that_is_refused_does_not_end_the_turn() {
    for mode in [Mode::Turns, Mode::Volleys] {
        let mut range = Range::in_turns(mode, |_| {});
        range.tank(GUNNER).stock = Stock::default();
        range.command(Command::Fire(Weapon::Nuke));
        assert_eq!(range.refusals(Refusal::OutOfStock), 1);
        assert!(range.world.may_act(GUNNER));
    }
}

#[test]
fn a_volley_leaves_every_gun_on_one_tick_and_those_who_are_late_miss_it() {
    let mut range = Range::in_turns(Mode::Volleys, |setup| setup.turn_seconds = 10);
    assert_eq!(range.players(), [GUNNER, TARGET, THIRD]);
    range.command_to(THIRD, FIRE);
    range.wait(50);
    range.command(FIRE);
    assert_eq!((range.players(), range.shots()), ([TARGET].into(), 0));
    assert!(range.world.is_holding_fire(GUNNER));
    while range.shots() == 0 {
        range.wait(1);
    }
    assert_eq!(range.shots(), 2);
    assert_eq!(range.await_turn(), [GUNNER, TARGET, THIRD]);
}

#[test]
fn people_at_one_keyboard_aim_a_volley_one_after_another() {
    let mut range = Range::in_turns(Mode::Volleys, |setup| {
        setup.hot_seat = true;
        setup.players[TARGET.index()] = Player::Computer(Skill::Ace);
    });
    assert_eq!(range.players(), [GUNNER, TARGET]);
    range.command(FIRE);
    range.command_to(TARGET, FIRE);
    assert_eq!((range.await_turn(), range.shots()), ([THIRD].into(), 0));
    assert_eq!(range.world.turn_lead(), Some(THIRD));
    range.command_to(THIRD, FIRE);
    while range.shots() == 0 {
        range.wait(1);
    }
    // The last to have the keyboard cannot burst a shell, since the others cannot.
    range.command_to(THIRD, FIRE);
    assert_eq!(range.world.shells().len(), 3);
    range.await_turn();
    assert_eq!(range.shots(), 3);
}
