//! Worlds to try things in.

use fronts::campaign::{MissionName, MissionWords, read_mission};
use fronts::far::Arena;
use fronts::games::subs::MISSIONS;
use fronts::games::subs::ai::{Character, Hunt, Pilot, Skill};
use fronts::games::subs::sim::{
    BoatId, Body, BodyId, Contact, Crew, Event, Input, Kind, MARGIN, MAX_BOATS, MAX_SEATS, Orders,
    Phase, Sea, Seat, Setup, Team, Throttle, Weapon, Wish, World, seconds,
};
use fronts::math::{Angle, Vec3};
use fronts::mission::{Difficulty, Outcome};
use headless::Headless;

/// The height of a trial's boats, which is under the layer and above every crush depth.
pub const OPEN_WATER: i32 = 1200;

/// A hunt in the arena, between captains who go by the book.
pub fn usual(seed: u32, seats: u8) -> Setup {
    Setup {
        seed,
        seats,
        crews: std::array::from_fn(|seat| Crew {
            team: Team(1 + seat as u8),
            ..Crew::default()
        }),
        sea: Sea::ALL[seed as usize % Sea::ALL.len()],
        is_arena: true,
        winning_score: 500,
        time_limit_ticks: seconds(360),
        monster_seconds: 60,
        ..Setup::default()
    }
}

/// Gives a seat to a captain, with their own boat and load-out.
pub fn appoint(setup: &mut Setup, seat: usize, character: Character) {
    let crew = &mut setup.crews[seat];
    (crew.class, crew.loadout) = character.choice();
    crew.captain = Some(character as u8);
}

pub fn hunt(setup: &Setup, skills: [Skill; MAX_SEATS]) -> Hunt {
    let mut hunt = Hunt::new(&mut Arena::on_host(Hunt::PARAGRAPHS));
    hunt.start(setup, &skills);
    hunt
}

pub const fn unit(seat: u8) -> BoatId {
    BoatId::new(seat)
}

pub const fn boat(seat: u8) -> BodyId {
    BodyId::boat(unit(seat))
}

pub const fn torpedo(seat: u8) -> BodyId {
    BodyId::torpedo(unit(seat))
}

/// Marlins that lie still over a flat seabed until they are told otherwise, with no monsters.
pub struct Trial {
    pub world: World,
    pub orders: [Orders; MAX_BOATS],
    pub events: Vec<Event>,
}

impl Trial {
    /// Each boat is its X, its Y and its heading in degrees.
    pub fn of(boats: &[(i32, i32, i32)]) -> Self {
        Self::with(boats, |_| {})
    }

    pub fn with(boats: &[(i32, i32, i32)], change: impl FnOnce(&mut Setup)) -> Self {
        let mut world = World::new(&mut Arena::on_host(World::PARAGRAPHS));
        let mut setup = Setup {
            monster_seconds: 0,
            is_arena: false,
            sea: Sea::Graveyard,
            ..usual(1, boats.len() as u8)
        };
        change(&mut setup);
        world.start(&setup);
        world.seabed.lay(&mut |_, _| 10);
        for (seat, &(x, y, heading)) in (0..).zip(boats) {
            let Body {
                life, owner, team, ..
            } = world[boat(seat)];
            let body = Body::new(
                Kind::Boat,
                &Vec3::from_ints(x, y, OPEN_WATER),
                Angle::from_degrees(heading),
                life,
            );
            world[boat(seat)] = Body {
                owner,
                team,
                ..body
            };
            world.boats[usize::from(seat)].grace_ticks = 0;
        }
        let stopped = Orders {
            throttle: Throttle::Stop,
            ..Orders::default()
        };
        Self {
            world,
            orders: [stopped; _],
            events: Vec::new(),
        }
    }

    /// Raises a wall from east to west, up to the height of a boat and beyond.
    pub fn build_ridge(&mut self, south: i32) {
        let row = (south + MARGIN) / 256;
        self.world
            .seabed
            .lay(&mut |_, y| if (y - row).abs() <= 1 { 160 } else { 10 });
    }

    pub fn under_way(&mut self, seat: u8, throttle: Throttle) {
        self.orders[usize::from(seat)].throttle = throttle;
        self.world[boat(seat)].speed = throttle.speed();
    }

    /// It takes a tick.
    pub fn wish(&mut self, seat: u8, wish: Wish) {
        self.orders[usize::from(seat)].wishes[wish as usize] = true;
        self.run(1);
        self.orders[usize::from(seat)].wishes = [false; _];
    }

    pub fn fire(&mut self, seat: u8, weapon: Weapon) {
        self.orders[usize::from(seat)].weapon = weapon;
        self.wish(seat, Wish::Fire);
    }

    pub fn run(&mut self, ticks: u16) {
        for _ in 0..ticks {
            self.world.step(&self.orders);
            self.events.extend(self.world.events.as_slice());
        }
    }

    /// Returns the ticks that it took.
    pub fn run_until(&mut self, is_done: impl Fn(&World) -> bool) -> u16 {
        for ticks in 0..seconds(120) {
            if is_done(&self.world) {
                return ticks;
            }
            self.run(1);
        }
        panic!("it never happened");
    }

    pub fn run_out(&mut self, id: BodyId) -> u16 {
        self.run_until(|world| !world[id].is_there())
    }

    pub fn hull(&self, seat: u8) -> u16 {
        self.world[boat(seat)].life
    }

    pub fn contact(&self, seat: u8, other: u8) -> Contact {
        self.world.boat(unit(seat)).contact(unit(other))
    }
}

/// A mission under way, with one person in it.
pub struct Voyage {
    pub hunt: Hunt,
    /// Without one, the person only leaves the dock, and then does what `input` says.
    pilot: Option<Pilot>,
    pub input: Input,
}

impl Voyage {
    /// Fails with the message that a player would see.
    pub fn read(file: &str, difficulty: Difficulty, seed: u32) -> Result<Self, String> {
        let path = r"SUBS\MISSIONS\TEST.MIS".to_owned();
        let mut machine = Headless::with_files("", [(path, file.into())].into());
        let mut arena = Arena::on_host(Hunt::PARAGRAPHS + MissionWords::PARAGRAPHS);
        let mut hunt = Hunt::new(&mut arena);
        let tracker = &mut hunt.world.tracker;
        read_mission(
            &mut machine,
            ("SUBS", &MISSIONS.vocabulary),
            (MissionName::new(b"TEST").unwrap(), difficulty),
            &mut tracker.mission,
            &mut MissionWords::new(&mut arena),
        )
        .map_err(|mistake| mistake.to_string())?;
        tracker.start(&|seat| seat == Seat(0));
        hunt.start_mission(seed, false);
        let class = hunt.world.boat(unit(0)).class;
        Ok(Self {
            hunt,
            pilot: None,
            input: Input {
                class,
                ..Input::default()
            },
        })
    }

    pub fn with_pilot(mut self, skill: Skill) -> Self {
        self.pilot = Some(Pilot::new(Seat(0), skill, self.hunt.world.setup.seed));
        self
    }

    pub fn step(&mut self) {
        let world = &self.hunt.world;
        match &mut self.pilot {
            Some(pilot) => self.input = pilot.input(world),
            None => self.input.is_ready |= world.phase == Phase::Dock,
        }
        self.hunt.step(&[Some(self.input.to_bytes())]);
    }

    /// Plays until the mission is decided, which its time limit makes sure of.
    pub fn outcome(&mut self) -> Outcome {
        loop {
            if let Some(outcome) = self.hunt.world.tracker.outcome() {
                return outcome;
            }
            self.step();
        }
    }
}
