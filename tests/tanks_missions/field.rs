//! Reads a mission and plays it without a screen.

use fronts::campaign::{MissionName, MissionWords, read_mission};
use fronts::far::Arena;
use fronts::games::tanks::MISSIONS;
use fronts::games::tanks::ai::{Contest, Pilot};
use fronts::games::tanks::sim::{
    Command, Events, Input, MAX_SEATS, Muster, Phase, Seat, Skill, Tank, World,
};
use fronts::mission::{Difficulty, Outcome};
use headless::Headless;

const ME: Seat = Seat(0);

/// A mission under way, with one person in it.
pub struct Field {
    pub contest: Contest,
    pub events: Events,
    /// Without one, the person only leaves the shop, and then does what `input` says.
    pilot: Option<Pilot>,
    pub input: Input,
}

impl Field {
    /// Fails with the message that a player would see.
    pub fn read(file: &str, difficulty: Difficulty, seed: u32) -> Result<Self, String> {
        let path = r"TANKS\MISSIONS\TEST.MIS".to_owned();
        let mut machine = Headless::with_files("", [(path, file.into())].into());
        let mut arena = Arena::on_host(Contest::PARAGRAPHS + MissionWords::PARAGRAPHS);
        let mut contest = Contest::new(&mut arena);
        let tracker = contest.world_mut().tracker_mut();
        read_mission(
            &mut machine,
            ("TANKS", &MISSIONS.vocabulary),
            (MissionName::new(b"TEST").unwrap(), difficulty),
            &mut tracker.mission,
            &mut MissionWords::new(&mut arena),
        )
        .map_err(|mistake| mistake.to_string())?;
        tracker.start(&|seat| seat == ME);
        contest.start_mission(&Muster {
            seed,
            ..Muster::default()
        });
        Ok(Self {
            contest,
            events: Events::default(),
            pilot: None,
            input: Input::default(),
        })
    }

    pub fn with_pilot(mut self, skill: Skill) -> Self {
        self.pilot = Some(Pilot::new(ME, skill, self.world().setup().seed));
        self
    }

    pub fn world(&self) -> &World {
        self.contest.world()
    }

    pub fn me(&self) -> &Tank {
        self.world().tank_of(ME)
    }

    pub fn step(&mut self) {
        let world = self.contest.world();
        if let Some(pilot) = &mut self.pilot {
            self.input = pilot.input(world);
        } else if self.input.follow(world, ME) && world.phase() == Phase::Shop {
            self.input.issue(Command::Ready);
        }
        let mut inputs = [None; MAX_SEATS];
        inputs[ME.index()] = Some(self.input);
        self.contest.step(&inputs, &mut self.events);
    }

    /// Plays until the mission is decided, which its time limit makes sure of.
    pub fn outcome(&mut self) -> Outcome {
        loop {
            if let Some(outcome) = self.world().tracker().outcome() {
                return outcome;
            }
            self.step();
        }
    }
}
