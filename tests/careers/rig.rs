//! A Craterfall whose missions are over in seconds, and a way to read what it has saved.

use std::collections::BTreeMap;

use fronts::campaign::Career;
use fronts::games::tanks::Tanks;
use fronts::games::tanks::ai::Contest;
use fronts::hal::{Duration, Key, Rgb};
use headless::{Act, Headless, Script};

pub const FIRST_FILE: &str = "CAREER1.DAT";
/// From the start of one of these missions until its debriefing has appeared, with time to spare.
const MISSION_SECONDS: f64 = 16.0;

/// It is won by waiting, and pays 1,000. Its medal is gold unless the player fires.
pub const EASY: &str = "\
title = Easy\nspeaker = Grubb\nreward = 1000\nreload = 1\n[briefing]\nWait.\n\
[unit me]\nside = player\nat = 100, 150\n\
[unit butt]\nkind = target\nside = enemy\nat = 160, 60\n\
[objective last]\nsurvive = 3\ntext = Wait\n\
[objective thrift]\nbonus = yes\nallowance = 0 shots\ntext = Hold your fire\n";

/// It is lost by waiting.
pub fn hopeless() -> String {
    EASY.replace("survive = 3", "destroy = butt\nwithin = 3")
}

pub fn stop_names() -> Vec<String> {
    let stops = Contest::CAMPAIGN.unwrap().stops;
    stops.iter().map(|stop| stop.file.to_string()).collect()
}

pub fn put_mission(machine: &mut Headless, name: &str, text: &str) {
    let path = format!(r"TANKS\MISSIONS\{name}.MIS");
    machine.files.insert(path, text.into());
}

/// A slow PC, on which every mission of the campaign is [`EASY`].
pub fn pc(options: &str) -> Headless {
    let mut machine = Headless::new(&format!("/NOSOUND /SEED 1 /DETAIL LOW {options}"));
    machine.frame_time = Duration::from_millis(60);
    for name in stop_names() {
        put_mission(&mut machine, &name, EASY);
    }
    machine
}

/// Another run in the folder that `earlier` has left.
pub fn pc_after(earlier: &Headless, options: &str) -> Headless {
    let mut machine = pc(options);
    machine.files = earlier.files.clone();
    machine
}

/// Skips the intro, lets `play` work the game, and leaves for DOS.
pub fn visit(mut machine: Headless, play: impl FnOnce(&mut Script) -> &mut Script) -> Headless {
    play(machine.script.wait(0.5).press(&[Key::SPACE])).leave();
    assert_eq!(machine.run::<Tanks>(), 0, "{}", machine.output);
    machine
}

/// Plays one mission from the command line.
pub fn play_mission(mut machine: Headless) -> Headless {
    machine.script.sit_out_mission().leave();
    assert_eq!(machine.run::<Tanks>(), 0, "{}", machine.output);
    machine
}

pub trait Steps {
    /// With time for a screen to open after each key.
    fn press(&mut self, keys: &[Key]) -> &mut Self;
    fn sit_out_mission(&mut self) -> &mut Self;
    fn capture(&mut self) -> &mut Self;
}

impl Steps for Script {
    fn press(&mut self, keys: &[Key]) -> &mut Self {
        (keys.iter()).fold(self, |script, &key| script.tap(key).wait(1.0))
    }

    fn sit_out_mission(&mut self) -> &mut Self {
        self.wait(MISSION_SECONDS)
    }

    fn capture(&mut self) -> &mut Self {
        self.wait(1.0).act(Act::Capture)
    }
}

/// The lines of a career that has only one game in it.
pub struct Saved(pub BTreeMap<String, String>);

impl Saved {
    pub fn read(machine: &Headless, file: &str) -> Self {
        let text = str::from_utf8(&machine.files[file][12..]).unwrap();
        let lines = text.lines().filter_map(|line| line.split_once('='));
        Self(
            lines
                .map(|(key, value)| (key.into(), value.into()))
                .collect(),
        )
    }

    pub fn first(machine: &Headless) -> Self {
        Self::read(machine, FIRST_FILE)
    }

    /// Zero if there is no such line.
    pub fn number(&self, key: &str) -> u32 {
        self.0.get(key).map_or(0, |value| value.parse().unwrap())
    }

    pub fn medal(&self, difficulty: &str, stop: usize) -> u32 {
        self.number(&format!("medal.{difficulty}.{}", stop_names()[stop]))
    }
}

/// Whether a few rows across the upper half of the screen are those of a picture on the disk.
pub fn shows_picture(machine: &Headless, capture: usize, file: &str) -> bool {
    let mut reader = pcx::Reader::from_mem(&machine.files[file]).unwrap();
    let mut bytes = vec![0; 3 * 320 * 200];
    reader.read_rgb_pixels(&mut bytes).unwrap();
    let as_shown = |pixel: &[u8]| -> Rgb { [0, 1, 2].map(|part| pixel[part] >> 2) };
    let pairs = bytes
        .chunks(3)
        .map(as_shown)
        .zip(&machine.captures[capture]);
    let rows = pairs.skip(24 * 320).take(40 * 320);
    rows.filter(|(painted, shown)| painted == *shown).count() > 30 * 320
}
