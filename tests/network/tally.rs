//! A game whose world is a sum of all its inputs, and which keeps a trail of them.

use std::collections::BTreeMap;

use fronts::math::{Checksum, Random};
use fronts::net::{GameId, Input, Inputs, MOST_DATA_BYTES, Name, Node};

use crate::rig::{Game, Rig};

pub struct Tally {
    pub sum: u32,
    /// The set-up data.
    pub data: Vec<u8>,
    /// By the number of ticks run: the last one's inputs, and the sum after it.
    pub trail: BTreeMap<u32, (Inputs, u32)>,
    /// Otherwise half of the input changes on every tick.
    pub held: Option<Input>,
    ticks: u32,
    random: Random,
}

impl Tally {
    /// A snapshot is the sum and then the data.
    pub const MOST_DATA_BYTES: usize = MOST_DATA_BYTES - 4;

    pub fn ticks(&self) -> u32 {
        self.ticks
    }

    /// The last tick on which a person played the seat.
    pub fn last_played(&self, seat: usize) -> Option<u32> {
        let mut trail = self.trail.iter();
        let last = trail.rfind(|(_, (inputs, _))| inputs[seat].is_some());
        last.map(|(&tick, _)| tick)
    }
}

impl Game for Tally {
    const ID: GameId = GameId {
        title: Name::new(b"Tally"),
        version: 1,
        most_seats: 10,
        late_joins: true,
    };

    fn begin(node: &mut Node) -> Self {
        let mut data = vec![0; node.data_bytes().into()];
        if let Some(block) = node.data() {
            block.read(0, &mut data);
        }
        let sum = match data.first_chunk() {
            Some(&sum) if node.joined_late() => {
                data.drain(..4);
                u32::from_le_bytes(sum)
            }
            _ => node.settings().seed,
        };
        Self {
            sum,
            data,
            trail: BTreeMap::new(),
            held: None,
            ticks: node.ticks_taken(),
            random: Random::new(node.me().map_or(0, |me| me.colour.into())),
        }
    }

    fn input(&mut self) -> Input {
        self.held
            .unwrap_or(u64::from(self.random.bits()).to_le_bytes())
    }

    fn step(&mut self, inputs: &Inputs) {
        let mut sum = Checksum::default();
        sum.add(self.sum);
        for input in inputs {
            sum.add_bytes(input.as_ref().map_or(&[0], |input| input));
        }
        self.sum = sum.value();
        self.ticks += 1;
        self.trail.insert(self.ticks, (*inputs, self.sum));
    }

    fn checksum(&mut self) -> u32 {
        self.sum
    }

    fn give_snapshot(&self, node: &mut Node) {
        let snapshot = [&self.sum.to_le_bytes(), &self.data[..]].concat();
        node.data().unwrap().write(0, &snapshot);
        node.give_snapshot(snapshot.len() as u16);
    }
}

impl Rig<Tally> {
    /// Has one PC offer random set-up data, and returns it.
    pub fn offer_data(&mut self, number: usize, bytes: usize) -> Vec<u8> {
        let mut random = Random::new(bytes as u32);
        let data: Vec<u8> = (0..bytes).map(|_| random.bits() as u8).collect();
        let node = &mut self[number].node;
        node.data().unwrap().write(0, &data);
        node.set_data_bytes(bytes as u16);
        data
    }

    /// These PCs are playing, have ticks in common, and agree about every one.
    #[track_caller]
    pub fn assert_in_step(&self, numbers: &[usize]) {
        let first = self[numbers[0]].world();
        for &number in numbers {
            assert_eq!(self[number].node.status(), fronts::net::Status::Playing);
            assert_eq!(self[number].node.mismatch(), None);
            let world = self[number].world();
            assert!(world.data == first.data, "P{number} has other data");
            let mut in_common = 0;
            for (tick, ours) in &world.trail {
                if let Some(theirs) = first.trail.get(tick) {
                    assert_eq!(ours, theirs, "P{number} at tick {tick}");
                    in_common += 1;
                }
            }
            assert!(in_common > 30, "P{number} has {in_common} ticks in common");
        }
    }
}
