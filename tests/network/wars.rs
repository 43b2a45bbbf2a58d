//! Craterfall's own world and numbered commands, through a shop and a battle on bad links.

use fronts::far::Arena;
use fronts::games::tanks::ai::Contest;
use fronts::games::tanks::sim::{
    Command, Event, Events, Input, Item, MAX_SEATS, Phase, Player, Rules, Seat, Setup, Skill,
    Weapon,
};
use fronts::hal::Duration;
use fronts::math::{Angle, Random};
use fronts::net::{self, GameId, Hosting, Name, Node, Settings};
use headless::{Conditions, batch};

use crate::rig::{Game, MATCH, Rig, hosting};

const TICKS: u32 = 1200;
/// No command is given after this, so that each has time to arrive.
const LAST_COMMAND_TICK: u32 = TICKS - 150;
/// It harms nobody, so people live long enough to fire a good many.
const TRACER: Weapon = Weapon::SmokeTracer;
const PURCHASES: [Item; 4] = [
    Item::Weapon(TRACER),
    Item::Weapon(TRACER),
    Item::PARACHUTE,
    Item::Weapon(TRACER),
];

/// A player who gives only commands that cannot be refused, so that each must show as an event.
struct Gunner {
    contest: Contest,
    seat: Seat,
    input: Input,
    random: Random,
    ticks: u32,
    asked: Vec<Command>,
    /// By seat.
    done: [Vec<Command>; MAX_SEATS],
    serials: [u8; MAX_SEATS],
}

impl Gunner {
    fn next_command(&self) -> Option<Command> {
        let world = self.contest.world();
        let tank = world.tank(self.seat.unit());
        match (world.phase(), PURCHASES.get(self.asked.len())) {
            (Phase::Shop, Some(&item)) => Some(Command::Buy(item)),
            (Phase::Shop, None) => (!world.is_ready(self.seat)).then_some(Command::Ready),
            _ => {
                let is_loaded = tank.reload_ticks == 0 && tank.stock.has(TRACER);
                let is_clear = is_loaded && world.shell_of(self.seat.unit()).is_none();
                (is_clear && self.is_fighting()).then_some(Command::Fire(TRACER))
            }
        }
    }

    fn is_fighting(&self) -> bool {
        let world = self.contest.world();
        world.phase() == Phase::Battle
            && world.tank(self.seat.unit()).is_alive()
            && world.enemies_of(self.seat.unit()).next().is_some()
    }

    /// A command would be obeyed twice if its number came back, and never if it were skipped.
    fn check_serials(&mut self, inputs: &net::Inputs) {
        for (serial, input) in self.serials.iter_mut().zip(inputs) {
            if let Some(bytes) = input {
                let new_serial = Input::from_bytes(bytes).serial;
                assert!(new_serial == *serial || new_serial == (*serial + 1) % Input::SERIALS);
                *serial = new_serial;
            }
        }
    }
}

impl Game for Gunner {
    const ID: GameId = GameId {
        title: Name::new(b"Craterfall"),
        version: 1,
        most_seats: MAX_SEATS as u8,
        late_joins: false,
    };

    fn begin(node: &mut Node) -> Self {
        let mut contest = Contest::new(&mut Arena::on_host(Contest::PARAGRAPHS));
        contest.start(&Setup {
            seed: node.settings().seed,
            seats: node.settings().seats,
            players: node.starters().map(|starter| match starter {
                Some(_) => Player::Person,
                None => Player::Computer(Skill::Recruit),
            }),
            rules: Rules {
                reload_seconds: 1,
                ..Rules::default()
            },
            ..Setup::default()
        });
        let seat = Seat(node.me().unwrap().colour);
        Self {
            contest,
            seat,
            input: Input::default(),
            random: Random::new(seat.0.into()),
            ticks: 0,
            asked: Vec::new(),
            done: Default::default(),
            serials: [0; MAX_SEATS],
        }
    }

    fn input(&mut self) -> net::Input {
        let world = self.contest.world();
        self.input.follow(world, self.seat);
        self.input.aim.heading = self.random.angle();
        self.input.aim.elevation = Angle::from_degrees(self.random.between(10, 40));
        self.input.aim.power = self.random.below(300) as u16;
        let may_ask = self.input.is_heard(world, self.seat) && self.ticks < LAST_COMMAND_TICK;
        if let Some(command) = self.next_command().filter(|_| may_ask) {
            self.input.issue(command);
            self.asked
                .extend((command != Command::Ready).then_some(command));
        }
        self.input.to_bytes()
    }

    fn step(&mut self, inputs: &net::Inputs) {
        self.check_serials(inputs);
        let was_waiting = !self.input.is_heard(self.contest.world(), self.seat);
        let was_fighting = self.is_fighting();
        let mut events = Events::default();
        let inputs = inputs.map(|bytes| bytes.as_ref().map(Input::from_bytes));
        self.contest.step(&inputs, &mut events);
        self.ticks += 1;
        for &event in events.as_slice() {
            match event {
                Event::Bought {
                    unit: seat, item, ..
                } => self.done[seat.index()].push(Command::Buy(item)),
                Event::Fired { unit: seat, weapon } => {
                    self.done[seat.index()].push(Command::Fire(weapon));
                }
                _ => {}
            }
        }
        // The fight may have ended for this tank while its shot was on the wire.
        if was_waiting && !was_fighting && self.input.is_heard(self.contest.world(), self.seat) {
            self.asked.pop_if(|last| matches!(last, Command::Fire(_)));
        }
    }

    fn checksum(&mut self) -> u32 {
        self.contest.checksum()
    }
}

/// A fifth of the matches have the worst link, and a third a dedicated server. Returns the shots.
fn fight(seed: u32) -> usize {
    let mut random = Random::new(seed);
    let most_delay = Duration::from_millis(random.below(201));
    let conditions = match seed % 5 {
        0 => Conditions::DREADFUL,
        _ => Conditions {
            loss_percent: random.below(31),
            duplicate_percent: random.below(31),
            least_delay: Duration(random.below(most_delay.0)),
            most_delay,
        },
    };
    let people = 10 - (seed % 9) as u8;
    let settings = Settings {
        seed,
        seats: people + random.below(2) as u8,
        ..Settings::default()
    };
    let hosting = Hosting {
        ticks: Some(TICKS),
        ..hosting(people)
    };

    let mut rig = Rig::<Gunner>::new(seed, conditions);
    let servers = usize::from(random.below(3) == 0);
    if servers > 0 {
        rig.add_server();
    }
    for _ in 0..people {
        let pc = rig.add();
        pc.frame_interrupts = random.between(2, 16) as u64;
        pc.node.set_settings(&settings);
        pc.node.join(&MATCH);
    }
    rig[0].node.host(&hosting);
    rig.run_until(60.0, |rig| rig[0].node.is_relay_done());

    let stations = &mut rig.pcs[servers..];
    let first = stations[0].world_mut();
    let (checksum, done) = (first.checksum(), first.done.clone());
    let mut shots = 0;
    for pc in stations {
        let mismatch = pc.node.mismatch();
        let ours = pc.world_mut();
        assert_eq!(
            (ours.ticks, ours.checksum(), mismatch),
            (TICKS, checksum, None),
            "seed {seed}"
        );
        assert_eq!(ours.done, done, "seed {seed}");
        assert_eq!(ours.asked, done[ours.seat.index()], "seed {seed}");
        shots += ours.asked.len() - PURCHASES.len();
    }
    shots
}

#[test]
fn worlds_end_equal_with_each_shot_and_purchase_made_once() {
    let matches = batch(500);
    let shots: usize = (0..matches).map(fight).sum();
    println!("{shots} shots in {matches} matches");
    assert!(shots > 30 * matches as usize, "only {shots} shots");
}
