//! The shop, pay, and the way from one round to the next.

use super::*;

const MISSILE: Item = Item::Weapon(Weapon::Missile);

impl Range {
    /// In the first shop of a war of two rounds.
    fn war(change: impl Fn(&mut Setup)) -> Self {
        let mut range = Self::generated(1, 2);
        let mut setup = Setup {
            rounds: 2,
            ..Setup::default()
        };
        change(&mut setup);
        range.world.start(&setup);
        range
    }

    fn all_ready(&mut self) {
        let ready = Orders {
            command: Some(Command::Ready),
            ..Orders::default()
        };
        self.world.step(&[ready; MAX_TANKS], &mut Events::default());
    }

    fn wait_for(&mut self, phase: Phase) {
        while self.world.phase() != phase {
            assert!(self.world.phase_ticks() < 1000, "{:?}", self.world.phase());
            self.wait(1);
        }
    }

    /// From the shop to the standings.
    fn win_round(&mut self, winner: TankId) {
        self.all_ready();
        self.wait_for(Phase::Battle);
        let loser = TankId::new(1 - winner.number());
        self.world.hurt(
            loser,
            255,
            Some(winner),
            Cause::Fall,
            &mut Events::default(),
        );
        self.wait_for(Phase::Standings);
    }
}

#[test]
fn the_items_are_in_the_order_of_their_indices() {
    assert!(Item::ALL.iter().map(|item| item.index()).eq(0..54));
    assert_eq!(Item::ALL[Weapon::COUNT], Item::Shield(Shield::Light));
}

#[test]
fn every_item_is_bought_by_the_bundle_and_sold_back_singly() {
    for item in Item::ALL.into_iter().filter(|item| !item.is_unlimited()) {
        let mut range = Range::war(|setup| setup.economy.starting_cash = item.price());
        range.command(Command::Buy(item));
        range.command(Command::Buy(MISSILE));
        assert_eq!(range.tank(GUNNER).stock.count(item), item.bundle());
        assert_eq!(
            (range.tank(GUNNER).cash, range.refusals(Refusal::NoCash)),
            (0, 1)
        );
        for _ in 0..=item.bundle() {
            range.command(Command::Sell(item));
        }
        assert_eq!(range.tank(GUNNER).cash, item.price(), "{item:?}");
        assert_eq!(range.refusals(Refusal::NothingToSell), 1);
        let count = item.bundle();
        assert!(range.log.contains(&Event::Bought {
            unit: GUNNER,
            item,
            count
        }));
        assert!(range.log.contains(&Event::Sold { unit: GUNNER, item }));
    }
}

#[test]
fn what_does_not_fit_and_what_never_runs_out_are_refused_at_no_cost() {
    let mut range = Range::war(|_| {});
    let free = Item::Weapon(Weapon::BabyMissile);
    for command in [
        Command::Buy(Item::BATTERY),
        Command::Buy(Item::BATTERY),
        Command::Buy(Item::BATTERY),
        Command::Buy(free),
        Command::Sell(free),
    ] {
        range.command(command);
    }
    assert_eq!(range.refusals(Refusal::Full), 1);
    assert_eq!(range.refusals(Refusal::NotOnSale), 1);
    assert_eq!(range.refusals(Refusal::NothingToSell), 1);
    assert_eq!(
        range.tank(GUNNER).cash,
        Economy::default().starting_cash - Item::BATTERY.unit_price() * 7
    );
}

#[test]
fn a_war_goes_through_its_phases_and_keeps_the_stock() {
    let mut range = Range::war(|_| {});
    range.command(Command::Buy(MISSILE));
    for (round, next) in [(1, Phase::Shop), (2, Phase::Crowned)] {
        assert_eq!(
            (range.world.phase(), range.world.round()),
            (Phase::Shop, round)
        );
        range.win_round(TARGET);
        range.command(Command::Buy(MISSILE));
        range.all_ready();
        assert_eq!(range.world.phase(), next);
    }
    assert_eq!(range.tank(GUNNER).stock.count(MISSILE), 5);
    assert_eq!(range.world.ranking(), [TARGET, GUNNER]);
    assert_eq!(range.tank(GUNNER).record.killed_by, Some(TARGET));
    assert!(!range.world.is_over());
    range.all_ready();
    assert!(range.world.is_over());
}

#[test]
fn a_menu_waits_for_everyone_unless_it_is_timed() {
    for (timed, phase) in [(false, Phase::Shop), (true, Phase::Generating)] {
        let mut range = Range::war(|setup| setup.timed_menus = timed);
        range.command(Command::Ready);
        range.wait(u32::from(crate::math::MENU_TICKS) - 2);
        assert!(range.world.is_ready(GUNNER_S_SEAT) && !range.world.is_ready(Seat(1)));
        range.wait(1);
        assert_eq!(range.world.phase(), phase);
    }
}

#[test]
fn pay_is_for_harm_to_others_and_interest_for_cash_kept() {
    let mut range = Range::war(|setup| {
        setup.economy = Economy {
            starting_cash: 10_000,
            interest_percent: 10,
            pay_percent: 200,
        }
    });
    range.all_ready();
    range.wait_for(Phase::Battle);
    for (victim, points) in [(GUNNER, 50), (TARGET, 255)] {
        range.world.hurt(
            victim,
            points,
            Some(GUNNER),
            Cause::Fall,
            &mut Events::default(),
        );
    }
    range.wait_for(Phase::Standings);
    let account = |tank: &Tank| (tank.record.pay, tank.record.interest, tank.cash);
    let pay = 2 * (5_000 + 100 * 30 + 4_000 + 6_000);
    assert_eq!(account(range.tank(GUNNER)), (pay, 1_000, 11_000 + pay));
    assert_eq!(account(range.tank(TARGET)), (10_000, 1_000, 21_000));
    let record = &range.tank(GUNNER).record;
    assert_eq!(
        (record.rounds_won, record.kills, record.damage),
        (1, 1, 100)
    );
}

#[test]
fn settings_and_cash_stop_at_their_limits() {
    let mut range = Range::war(|setup| {
        setup.rounds = u8::MAX;
        setup.economy = Economy {
            starting_cash: u32::MAX,
            interest_percent: u8::MAX,
            pay_percent: u8::MAX,
        }
    });
    assert_eq!(range.tank(GUNNER).cash, 200_000);
    while range.world.phase() == Phase::Shop {
        range.win_round(GUNNER);
        range.all_ready();
    }
    assert_eq!(
        (range.world.round(), range.tank(GUNNER).cash),
        (20, Tank::MAX_CASH)
    );
}

#[test]
fn a_repeated_or_late_ready_closes_one_menu_only() {
    let mut range = Range::war(|_| {});
    range.win_round(GUNNER);
    let mut input = Input::default();
    input.follow(&range.world, GUNNER_S_SEAT);
    input.issue(Command::Ready);
    range.send(&input, 1);
    assert!(range.world.is_ready(GUNNER_S_SEAT));
    range.all_ready();
    range.send(&input, 3);
    input.issue(Command::Ready);
    range.send(&input, 3);
    input.follow(&range.world, GUNNER_S_SEAT);
    range.send(&input, 3);
    assert!(range.world.phase() == Phase::Shop && !range.world.is_ready(GUNNER_S_SEAT));
}
