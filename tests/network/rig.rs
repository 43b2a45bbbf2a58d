//! Nodes on a simulated LAN, each run as a program would run it.

use std::ops::{Index, IndexMut};

use fronts::far::{Arena, paragraphs_for};
use fronts::hal::{Duration, Instant, Pump};
use fronts::math::Random;
use fronts::net::{GameId, Hosting, Input, Inputs, MOST_DATA_BYTES, Name, Node, Settings, Status};
use headless::{Conditions, Lan, Port};

pub const MATCH: Name = Name::new(b"Ridge");

const INTERRUPT: u64 = Duration::INTERRUPT.0 as u64;

pub trait Game {
    const ID: GameId;

    fn begin(node: &mut Node) -> Self;
    fn input(&mut self) -> Input;
    fn step(&mut self, inputs: &Inputs);
    fn checksum(&mut self) -> u32;

    fn give_snapshot(&self, _: &mut Node) {
        panic!("this game has no late joins");
    }
}

pub struct Pc<G> {
    pub node: Node,
    /// The world that it last began.
    pub game: Option<G>,
    /// Chat and notices.
    pub lines: Vec<String>,
    /// How long a frame takes.
    pub frame_interrupts: u64,
    /// Without it the node is not even pumped.
    pub has_power: bool,
    /// The node is pumped, but the world stands still.
    pub is_stuck: bool,
    port: Port,
    clock_at_start: u32,
    was_playing: bool,
}

impl<G: Game> Pc<G> {
    pub fn world(&self) -> &G {
        self.game.as_ref().expect("no world has begun")
    }

    pub fn world_mut(&mut self) -> &mut G {
        self.game.as_mut().expect("no world has begun")
    }

    pub fn seat(&self) -> usize {
        self.node.me().expect("not a member").colour.into()
    }

    pub fn has_line(&self, line: &str) -> bool {
        self.lines.iter().any(|heard| heard == line)
    }

    fn interrupt(&mut self, count: u64) {
        let time = count * INTERRUPT;
        if count.is_multiple_of(self.frame_interrupts) && !self.is_stuck {
            self.frame();
        }
        self.port.advance_to(time);
        let now = Instant(self.clock_at_start.wrapping_add(time as u32));
        self.node.pump(now, &mut self.port);
    }

    fn frame(&mut self) {
        let node = &mut self.node;
        while let Some(line) = node.next_line() {
            let line = format!("{} {}", line.name.as_str(), line.text());
            self.lines.push(line);
        }
        let is_playing = node.status() == Status::Playing;
        if is_playing && !self.was_playing {
            self.game = Some(G::begin(node));
        }
        self.was_playing = is_playing;
        let (true, Some(game)) = (is_playing, &mut self.game) else {
            return;
        };
        let mut inputs = Inputs::default();
        let has_ticks = node.ticks_waiting() > 0;
        while node.next_tick(&mut inputs) {
            game.step(&inputs);
            if node.is_checksum_due() {
                node.report_checksum(game.checksum());
            }
        }
        if node.is_snapshot_due() {
            game.give_snapshot(node);
        }
        if has_ticks {
            node.set_input(&game.input());
        }
    }

    pub fn finish(&mut self) {
        self.node.finish();
        self.was_playing = false;
    }
}

/// The PCs are known by their numbers, and their players are called P0, P1 and so on.
pub struct Rig<G> {
    pub lan: Lan,
    pub pcs: Vec<Pc<G>>,
    random: Random,
    seed: u32,
    interrupts: u64,
}

impl<G: Game> Rig<G> {
    pub fn new(seed: u32, conditions: Conditions) -> Self {
        Self {
            lan: Lan::new(seed, conditions),
            pcs: Vec::new(),
            random: Random::new(!seed),
            seed,
            interrupts: 0,
        }
    }

    /// A match of ten seats, hosted by the first of `people`, whose worlds have all begun.
    pub fn playing(seed: u32, conditions: Conditions, people: usize) -> Self {
        let mut rig = Self::in_lobby(seed, conditions, people);
        rig[0].node.start();
        rig.run_until(10.0, |rig| rig.pcs.iter().all(|pc| pc.game.is_some()));
        rig
    }

    pub fn in_lobby(seed: u32, conditions: Conditions, people: usize) -> Self {
        let mut rig = Self::new(seed, conditions);
        rig.add().node.host(&hosting(0));
        for _ in 1..people {
            rig.add().node.join(&MATCH);
        }
        rig.run_until(20.0, |rig| rig.all_are(Status::Lobby));
        rig
    }

    pub fn add(&mut self) -> &mut Pc<G> {
        self.add_with(&G::ID)
    }

    pub fn add_with(&mut self, game: &GameId) -> &mut Pc<G> {
        let has_data = game.late_joins;
        let mut arena =
            Arena::on_host(Node::paragraphs(has_data) + paragraphs_for(MOST_DATA_BYTES));
        let data = has_data.then(|| arena.take(MOST_DATA_BYTES));
        let mut node = Node::new(&mut arena, game, data, self.random.bits());
        let number = self.pcs.len();
        node.set_player(&Name::new(format!("P{number}").as_bytes()), number as u8);
        node.set_settings(&Settings {
            seed: self.seed,
            seats: game.most_seats,
            ..Settings::default()
        });
        self.plug(node)
    }

    pub fn add_server(&mut self) -> &mut Pc<G> {
        let mut arena = Arena::on_host(Node::paragraphs(true));
        let node = Node::dedicated(&mut arena, self.random.bits());
        self.plug(node)
    }

    fn plug(&mut self, node: Node) -> &mut Pc<G> {
        // Each clock wraps within the first minute.
        let to_wrap = self.random.below(60 * Duration::SECOND.0);
        self.pcs.push_mut(Pc {
            node,
            game: None,
            lines: Vec::new(),
            frame_interrupts: 2,
            has_power: true,
            is_stuck: false,
            port: self.lan.plug(),
            clock_at_start: to_wrap.wrapping_neg(),
            was_playing: false,
        })
    }

    pub fn time(&self) -> u64 {
        self.interrupts * INTERRUPT
    }

    pub fn seconds(&self) -> f64 {
        self.time() as f64 / f64::from(Duration::SECOND.0)
    }

    pub fn interrupt(&mut self) {
        self.interrupts += 1;
        for pc in self.pcs.iter_mut().filter(|pc| pc.has_power) {
            pc.interrupt(self.interrupts);
        }
    }

    pub fn run(&mut self, seconds: f64) {
        let end = self.seconds() + seconds;
        while self.seconds() < end {
            self.interrupt();
        }
    }

    /// Returns the seconds that it took.
    #[track_caller]
    pub fn run_until(&mut self, most_seconds: f64, is_over: impl Fn(&Self) -> bool) -> f64 {
        let start = self.seconds();
        while !is_over(self) {
            assert!(
                self.seconds() < start + most_seconds,
                "seed {} ran out of time with {:?}",
                self.seed,
                self.statuses()
            );
            self.interrupt();
        }
        self.seconds() - start
    }

    pub fn statuses(&self) -> Vec<Status> {
        self.pcs.iter().map(|pc| pc.node.status()).collect()
    }

    pub fn all_are(&self, status: Status) -> bool {
        self.pcs.iter().all(|pc| pc.node.status() == status)
    }
}

impl<G> Index<usize> for Rig<G> {
    type Output = Pc<G>;

    fn index(&self, number: usize) -> &Pc<G> {
        &self.pcs[number]
    }
}

impl<G> IndexMut<usize> for Rig<G> {
    fn index_mut(&mut self, number: usize) -> &mut Pc<G> {
        &mut self.pcs[number]
    }
}

pub fn hosting(humans: u8) -> Hosting {
    Hosting {
        name: MATCH,
        humans,
        ticks: None,
    }
}
