//! Inputs that are late, repeated or left over.

use super::*;

impl Range {
    fn controls(&self) -> Input {
        let mut input = Input::default();
        input.follow(&self.world, GUNNER_S_SEAT);
        input
    }

    /// Sends the gunner's input as bytes, for some ticks.
    pub(super) fn send(&mut self, input: &Input, ticks: u32) {
        for _ in 0..ticks {
            let orders = self
                .world
                .hear(GUNNER_S_SEAT, &Input::from_bytes(&input.to_bytes()));
            self.order(orders, 1);
        }
    }
}

#[test]
fn every_command_survives_packing() {
    let mut input = Range::new().controls();
    input.aim = aim(359, 90, 1000);
    input.drive = Drive::Back;
    let commands = Weapon::ALL
        .map(Command::Fire)
        .into_iter()
        .chain(Item::ALL.map(Command::Use))
        .chain(Item::ALL.map(Command::Buy))
        .chain(Item::ALL.map(Command::Sell));
    for command in commands.chain([Command::SelfDestruct, Command::Ready]) {
        input.issue(command);
        assert_eq!(Input::from_bytes(&input.to_bytes()), input);
    }
}

#[test]
fn a_command_happens_once_however_often_it_is_repeated() {
    let mut range = Range::new();
    let mut input = range.controls();
    // Enough to take the serial number all the way round.
    for sent in 1..=300 {
        input.issue(Command::Use(Item::BATTERY));
        assert!(!input.is_heard(&range.world, GUNNER_S_SEAT));
        range.send(&input, 1 + sent % 3);
        assert!(input.is_heard(&range.world, GUNNER_S_SEAT));
    }
    assert_eq!(range.refusals(Refusal::NotNeeded), 300);
}

#[test]
fn the_gun_turns_half_way_round_in_a_second() {
    let mut range = Range::new();
    let mut input = range.controls();
    input.aim = aim(265, 10, 123);
    range.send(&input, 34);
    assert_ne!(range.tank(GUNNER).aim, input.aim);
    range.send(&input, 2);
    assert_eq!(range.tank(GUNNER).aim, input.aim);
}

#[test]
fn an_input_left_over_from_the_last_match_does_nothing() {
    let mut range = Range::new();
    let mut stale = range.controls();
    stale.drive = Drive::Forward;
    stale.issue(Command::SelfDestruct);
    let mut fresh = Range::generated(2, 2);
    range.world.start(fresh.world.setup());
    while range.world.phase() == Phase::Generating {
        range.wait(1);
    }
    range.send(&stale, 20);
    stale.follow(&range.world, GUNNER_S_SEAT);
    range.send(&stale, 20);
    fresh.wait(40);
    fresh.world.serials[0] = 1;
    assert_eq!(range.checksum(), fresh.checksum());
}
