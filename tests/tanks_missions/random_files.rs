//! Any mission that the reader accepts has to play, however little sense it makes.

use fronts::games::tanks::sim::{Item, Landscape, Skill};
use fronts::math::Random;
use fronts::mission::Difficulty;
use headless::batch;

use crate::field::Field;

const KINDS: [&str; 20] = [
    "tank",
    "tank",
    "tank",
    "gun",
    "gun",
    "truck",
    "truck",
    "target",
    "house",
    "tower",
    "fuel tank",
    "tree",
    "crate",
    "hill",
    "ridge",
    "mound",
    "pit",
    "pool",
    "plain",
    "road",
];
const SIDES: [&str; 4] = ["ally", "enemy", "outlaw", "neutral"];
const ZONES: i32 = 3;

struct Author(Random);

impl Author {
    fn pick(&mut self, words: &[&'static str]) -> &'static str {
        words[self.0.below(words.len() as u32) as usize]
    }

    /// The ends of the range come up often.
    fn number(&mut self, least: i32, most: i32) -> i32 {
        match self.0.below(6) {
            0 => least,
            1 => most,
            _ => self.0.between(least, most),
        }
    }

    fn place(&mut self) -> String {
        format!("at = {}, {}\n", self.number(0, 255), self.number(0, 255))
    }

    fn changing_setting(&mut self) -> String {
        let (key, least, most) = [
            ("wind", 0, 50),
            ("gravity", 50, 200),
            ("reload", 1, 30),
            ("drops", 0, 120),
            ("rise", 0, 60),
        ][self.0.below(5) as usize];
        format!("{key} = {}\n", self.number(least, most))
    }

    fn unit(&mut self, number: i32, kind: &str, side: &str) -> String {
        let mut lines = format!("[unit u{number}]\nkind = {kind}\nside = {side}\n") + &self.place();
        for (key, least, most) in [
            ("health", 1, 100),
            ("pace", 10, 100),
            ("radius", 1, 100),
            ("height", 0, 31),
        ] {
            if self.0.below(2) == 0 {
                lines += &format!("{key} = {}\n", self.number(least, most));
            }
        }
        if self.0.below(2) == 0 {
            let stops = [(); 2].map(|()| self.number(1, ZONES));
            lines += &format!("route = z{}, z{}\n", stops[0], stops[1]);
        }
        let item = Item::ALL[self.0.below(Item::COUNT as u32) as usize].name();
        let (count, tactic) = (self.number(1, 255), self.pick(&["fight", "raid"]));
        lines + &format!("carries = {count} {item}\ntactic = {tactic}\n")
    }

    fn mission(&mut self) -> String {
        let mut file = format!(
            "title = Test\ntime limit = 1:00\nlandscape = {}\nscenery = {}\nmode = {}\nshop = {}\n",
            self.pick(&Landscape::KEYS),
            self.pick(&["none", "trees", "all"]),
            self.pick(&["real-time", "real-time", "turns", "volleys"]),
            self.pick(&["none", "all"]),
        );
        file += &self.changing_setting();
        let kind = self.pick(&["tank", "gun"]);
        file += &self.unit(0, kind, "player");
        let units = self.number(1, 27);
        for number in 1..=units {
            let (kind, side) = (self.pick(&KINDS), self.pick(&SIDES));
            file += &self.unit(number, kind, side);
        }
        for number in 1..=ZONES {
            let (radius, leaver) = (self.number(1, 255), self.number(1, units));
            file += &format!("[zone z{number}]\nradius = {radius}\nexit for = u{leaver}\n");
            file += &self.place();
        }
        file += "[objective]\nsurvive = 50\ntext = Wait\n";
        for _ in 0..4 {
            let goal = match self.pick(&["destroy", "protect", "collect", "free", "bury", "reach"])
            {
                "reach" => format!("reach = z{}", self.number(1, ZONES)),
                verb => format!("{verb} = u{}", self.number(0, units)),
            };
            let is_bonus = self.pick(&["yes", "yes", "no"]);
            file += &format!("[objective]\n{goal}\nbonus = {is_bonus}\ntext = Do it\n");
        }
        for _ in 0..10 {
            let (time, action) = (self.number(0, 40), self.pick(&["bring", "remove"]));
            file += &format!(
                "[event]\ntime = {time}\n{action} = u{}\n",
                self.number(1, units)
            );
            file += &self.changing_setting();
        }
        file
    }
}

#[test]
fn any_legal_mission_plays_to_its_end() {
    let (seeds, mut played) = (batch(600), 0);
    for seed in 0..seeds {
        let file = Author(Random::new(seed)).mission();
        // A few have more vehicles than there is room for.
        let Ok(field) = Field::read(&file, Difficulty::Normal, seed) else {
            continue;
        };
        let mut field = field.with_pilot(Skill::Ace);
        field.outcome();
        let has_ended = (0..3000).any(|_| {
            field.step();
            field.world().is_over()
        });
        assert!(has_ended, "seed {seed} never ends:\n{file}");
        played += 1;
    }
    assert!(played > seeds * 3 / 4, "only {played} were legal");
}
