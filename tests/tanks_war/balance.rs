//! What the shop's goods are worth, found by letting the computer fight duels with them.

use fronts::games::tanks::sim::{
    Aid, Command, Economy, Event, Input, Item, MAX_SEATS, Phase, Player, Setup, Shield, Skill,
    Supply, TankId, Weapon, World, seconds,
};
use headless::batch;

use crate::{COMPUTERS, play, veterans};

const MISSILE: Item = Item::Weapon(Weapon::Missile);
const SHIELD: Item = Item::Shield(Shield::Light);

/// What the computer fights with often enough for duels to weigh.
const ARMS: [Item; 12] = [
    MISSILE,
    Item::Weapon(Weapon::BabyNuke),
    Item::Weapon(Weapon::Nuke),
    Item::Weapon(Weapon::ClusterBomb),
    Item::Weapon(Weapon::HeavyCluster),
    Item::Weapon(Weapon::Bouncer),
    Item::Weapon(Weapon::Roller),
    Item::Weapon(Weapon::Napalm),
    SHIELD,
    Item::Shield(Shield::Medium),
    Item::Shield(Shield::Heavy),
    Item::BATTERY,
];

/// More that has to win a first round, though the rival has no shield and does not move.
const MORE_ARMS: [Item; 16] = [
    Item::Weapon(Weapon::Trident),
    Item::Weapon(Weapon::Hydra),
    Item::Weapon(Weapon::Carnival),
    Item::Weapon(Weapon::Marble),
    Item::Weapon(Weapon::Boulder),
    Item::Weapon(Weapon::Cinder),
    Item::Weapon(Weapon::Inferno),
    Item::Weapon(Weapon::Mole),
    Item::Weapon(Weapon::Termites),
    Item::Weapon(Weapon::Minefield),
    Item::Weapon(Weapon::AirStrike),
    Item::Weapon(Weapon::Glider),
    Item::Shield(Shield::Repulsor),
    Item::Shield(Shield::Mirror),
    Item::Supply(Supply::Armour),
    Item::Aid(Aid::HeatSeeker),
];

fn goods() -> impl Iterator<Item = Item> {
    Item::ALL.into_iter().filter(|item| !item.is_unlimited())
}

/// How far chance alone may move a share, in percent: two standard errors. With so many items, one
/// of them would otherwise stray past a limit in a short batch.
fn margin(rounds: u32) -> u32 {
    100 / rounds.isqrt()
}

/// Things to have and how many of each, most wanted first. `None` is the computer's own plan.
type List<'a> = Option<&'a [(Item, u8)]>;

/// The buyer's share, in percent, of the rounds that had a winner. The two sides have the same
/// skill; the duels go through every seat and skill in turn.
fn share_won(mut duel: Setup, duels: u32, buyer: List, rival: List) -> u32 {
    // Crates would hand out what neither side has bought.
    duel.rules.supply_seconds = 0;
    let mut wins = [0; 2];
    for seed in 0..duels {
        let side = |unit: TankId| (unit.index() + seed as usize) % 2;
        duel.seed = seed;
        duel.players = [Player::Computer(Skill::ALL[seed as usize % 3]); MAX_SEATS];
        let mut shoppers = [Input::default(); 2];
        let inputs = |world: &World| {
            let mut inputs = COMPUTERS;
            for (tank, input) in world.tanks().iter().zip(&mut shoppers) {
                if let (Phase::Shop, Some(list)) = (world.phase(), [buyer, rival][side(tank.id)]) {
                    let next = list.iter().find(|&&(item, wanted)| {
                        tank.stock.count(item) < wanted && world.may_buy(tank.id, item).is_ok()
                    });
                    input.follow(world, world.seat_of(tank.id).unwrap());
                    input.issue(next.map_or(Command::Ready, |&(item, _)| Command::Buy(item)));
                    inputs[tank.id.index()] = Some(*input);
                }
            }
            inputs
        };
        for tank in play(&duel, inputs, |_, _| {}).world().tanks() {
            wins[side(tank.id)] += u32::from(tank.record.rounds_won);
        }
    }
    wins[0] * 100 / (wins[0] + wins[1])
}

/// One round: a bundle, out of the starting cash, against nothing.
fn first_bundle(item: Item, duels: u32) -> u32 {
    share_won(veterans(0, 2, 1), duels, Some(&[(item, 1)]), Some(&[]))
}

/// Five rounds: both live on Missiles and Light Shields, but the buyer first pays for the item.
fn added_to_staples(item: Item, duels: u32) -> u32 {
    let list = [(item, item.bundle().min(3)), (MISSILE, 4), (SHIELD, 9)];
    share_won(veterans(0, 2, 5), duels, Some(&list), Some(&list[1..]))
}

#[test]
fn any_of_the_arms_is_worth_buying_for_the_first_round() {
    for item in ARMS {
        assert!(item.price() <= Economy::default().starting_cash);
        let share = first_bundle(item, batch(400));
        assert!(share >= 55, "{item:?} wins {share}%");
    }
}

#[test]
fn nothing_is_a_waste_of_money_and_nothing_decides_a_war() {
    for item in ARMS
        .into_iter()
        .filter(|&item| item != MISSILE && item != SHIELD)
    {
        let share = added_to_staples(item, batch(240));
        assert!((40..=78).contains(&share), "{item:?} wins {share}%");
    }
}

#[test]
fn the_other_arms_are_worth_buying_for_the_first_round_too() {
    let duels = batch(400);
    for item in MORE_ARMS {
        let share = first_bundle(item, duels);
        assert!(share + margin(duels) >= 55, "{item:?} wins {share}%");
    }
}

#[test]
fn none_of_the_other_goods_is_a_waste_of_money_or_decides_a_war() {
    let wars = batch(240);
    let fair = 40 - margin(5 * wars)..=78 + margin(5 * wars);
    for item in goods().filter(|item| !ARMS.contains(item)) {
        let share = added_to_staples(item, wars);
        assert!(fair.contains(&share), "{item:?} wins {share}%");
    }
}

#[test]
#[ignore = "prints the figures for docs/tanks-rules.md"]
fn price_figures() {
    for item in goods() {
        let added = match item {
            MISSILE | SHIELD => String::new(),
            _ => format!("{}% ", added_to_staples(item, 120)),
        };
        println!(
            "| {} | {}% | {added}|",
            item.name(),
            first_bundle(item, 200)
        );
    }
}

#[test]
#[ignore = "prints the figures for docs/tanks-rules.md"]
fn pay_figures() {
    for seats in [2, 4, 10] {
        let (mut pay, mut ticks) = (0, 0);
        for seed in 0..40 {
            let inputs = |world: &World| {
                ticks += u32::from(world.phase() == Phase::Battle);
                COMPUTERS
            };
            play(&veterans(seed, seats, 5), inputs, |world, event| {
                if let Event::RoundOver { .. } = event {
                    pay += world
                        .tanks()
                        .iter()
                        .map(|tank| tank.record.pay)
                        .sum::<u32>();
                }
            });
        }
        let (pay, time) = (
            pay / 200 / u32::from(seats),
            ticks / u32::from(seconds(200)),
        );
        println!("{seats} Veterans: mean pay {pay}, mean battle {time} s");
    }
}

#[test]
#[ignore = "prints the figures for docs/tanks-rules.md"]
fn skill_figures() {
    use Skill::{Ace, Recruit, Veteran};
    for skills in [[Ace, Recruit], [Ace, Veteran], [Veteran, Recruit]] {
        let mut wins = [0; 2];
        for seed in 0..200 {
            let side = |seat: usize| (seat + seed as usize) % 2;
            let mut duel = veterans(seed, 2, 1);
            duel.players = std::array::from_fn(|seat| Player::Computer(skills[side(seat)]));
            for tank in play(&duel, |_| COMPUTERS, |_, _| {}).world().tanks() {
                wins[side(tank.id.index())] += tank.record.rounds_won;
            }
        }
        println!("{skills:?} win {wins:?} of 200");
    }
}
