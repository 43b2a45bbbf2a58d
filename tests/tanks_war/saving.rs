//! Wars at a shared keyboard, saved and resumed, on the headless machine.

use fronts::games::tanks::Tanks;
use fronts::hal::{Duration, Key};
use fronts::math::Checksum;
use headless::{Headless, Script};

const FILE: &str = r"TANKS\WARS.DAT";
const HEADER_BYTES: usize = 12;

/// As the first release that saves wars writes it, with lines that only a later one could have
/// written. Every later release has to resume it.
const OLD_WAR: &str = "\
seed=7\nround=2\nsetup.tanks=2\nsetup.rounds=3\nsetup.mode=Turns\nsetup.interest=0\n\
setup.people=2\nsetup.landscape=Moon\nsetup.tides=On\n\
tank1.name=Ann Lee\ntank1.cash=1234\ntank1.wins=0\ntank1.kills=4\ntank1.damage=321\n\
tank1.killed_by=2\ntank1.item.baby-nuke=2\ntank1.item.death-ray=1\n\
tank2.name=B=o\ntank2.cash=50000\ntank2.wins=1\ntank2.kills=1\ntank2.damage=100\n\
tank2.item.battery=3\n\n";

fn file_of(version: u16, contents: &str) -> Vec<u8> {
    let mut checksum = Checksum::default();
    contents.bytes().for_each(|byte| checksum.add(byte.into()));
    let parts: [&[u8]; _] = [
        b"CFWR",
        &version.to_le_bytes(),
        &(contents.len() as u16).to_le_bytes(),
        &checksum.value().to_le_bytes(),
        contents.as_bytes(),
    ];
    parts.concat()
}

/// Starts at the main menu, and ends by quitting from wherever `play` leaves off.
fn run(options: &str, file: Option<Vec<u8>>, play: impl FnOnce(&mut Script)) -> Headless {
    let mut machine = Headless::new(&format!("/SEED 1 /DETAIL LOW /NOSOUND {options}"));
    machine.frame_time = Duration::from_millis(80);
    machine.files.extend(file.map(|bytes| (FILE.into(), bytes)));
    let names = "version = 2\nname = Ann\nname_2 = Bo\nname_3 = Cy\n";
    machine.files.insert("FRONTS.CFG".into(), names.into());
    play(machine.script.wait(0.5).tap(Key::SPACE).wait(0.5));
    machine.script.leave();
    assert_eq!(machine.run::<Tanks>(), 0, "{}", machine.output);
    machine
}

/// The lines of each saved war.
fn wars(machine: &Headless) -> Vec<Vec<&str>> {
    let contents = str::from_utf8(&machine.files[FILE][HEADER_BYTES..]).unwrap();
    let sections = contents.split_terminator("\n\n");
    sections.map(|war| war.lines().collect()).collect()
}

#[track_caller]
fn assert_has(war: &[&str], lines: &[&str]) {
    for line in lines {
        assert!(war.contains(line), "{line} is not in {war:?}");
    }
}

/// What the people at the keyboard do.
trait People {
    fn press(&mut self, keys: &[Key]) -> &mut Self;
    fn start_war(&mut self) -> &mut Self;
    fn resume_newest(&mut self) -> &mut Self;
    /// One person's visit, with so many bundles of the first thing on sale.
    fn shop(&mut self, bundles: usize) -> &mut Self;
    /// The first tanks to play blow themselves up. Ends at the standings.
    fn fight(&mut self, losers: usize) -> &mut Self;
}

impl People for Script {
    fn press(&mut self, keys: &[Key]) -> &mut Self {
        keys.iter()
            .fold(self, |script, &key| script.tap(key).wait(0.5))
    }

    fn start_war(&mut self) -> &mut Self {
        self.press(&[Key::N, Key::ENTER, Key::ENTER]).wait(0.5)
    }

    fn resume_newest(&mut self) -> &mut Self {
        self.press(&[Key::R, Key::ENTER]).wait(0.5)
    }

    fn shop(&mut self, bundles: usize) -> &mut Self {
        self.press(&[Key::SPACE])
            .press(&vec![Key::ENTER; bundles])
            .press(&[Key::SPACE])
    }

    fn fight(&mut self, losers: usize) -> &mut Self {
        for _ in 0..losers {
            self.wait(7.0).hold(Key::K, 1.3);
        }
        self.wait(10.0)
    }
}

#[test]
fn three_people_shop_and_fight_in_turn_and_their_war_is_resumed_and_finished() {
    let first = run("/PEOPLE 3 /PLAYERS 3 /ROUNDS 2", None, |script| {
        script.start_war().shop(1).shop(0).shop(2).fight(2);
    });
    let [war] = &wars(&first)[..] else { panic!() };
    assert_has(war, &["round=2", "setup.people=3", "setup.mode=Turns"]);
    assert_has(war, &["tank1.name=Ann", "tank3.name=Cy", "tank3.wins=1"]);
    assert_has(war, &["tank1.item.missile=5", "tank3.item.missile=10"]);
    assert!(!war.iter().any(|line| line.starts_with("tank2.item")));
    assert!(!war.iter().any(|line| line.starts_with("setup.gravity")));

    // Whoever quits in a battle comes back to the shop before it, with what they bought there.
    let second = run("", Some(first.files[FILE].clone()), |script| {
        script.resume_newest().shop(0).shop(1).shop(0).wait(5.0);
    });
    let changed: Vec<_> = wars(&second)[0]
        .iter()
        .filter(|line| !war.contains(line))
        .map(|line| line.split('=').next().unwrap())
        .collect();
    assert_eq!(changed, ["tank2.cash", "tank2.item.missile"]);

    let last = run("", Some(second.files[FILE].clone()), |script| {
        script.resume_newest().shop(0).shop(0).shop(0).fight(2);
    });
    assert!(wars(&last).is_empty());
}

#[test]
fn an_old_war_is_resumed_whole_and_keeps_what_this_release_does_not_know() {
    let machine = run("", Some(file_of(1, OLD_WAR)), |script| {
        script.resume_newest().shop(0).shop(0).wait(5.0);
    });
    let mut expected: Vec<_> = OLD_WAR.trim_end().lines().collect();
    let [mut saved] = wars(&machine).try_into().unwrap();
    assert_ne!(saved, expected, "it was not saved again");
    expected.sort();
    saved.sort();
    assert_eq!(saved, expected);
}

#[test]
fn a_new_war_keeps_the_saved_ones_even_one_that_another_pc_has_just_saved() {
    let machine = run("/PEOPLE 2 /PLAYERS 2", None, |script| {
        script.start_war().shop(0).shop(0);
        script.save_from_elsewhere(FILE, &file_of(1, OLD_WAR));
        script.fight(1);
    });
    let wars = wars(&machine);
    assert_eq!(wars[0], Vec::from_iter(OLD_WAR.trim_end().lines()));
    assert_has(&wars[1], &["seed=1", "round=2", "tank2.wins=1"]);
}

#[test]
fn a_war_is_deleted_only_after_a_question() {
    let two_wars = file_of(1, &(OLD_WAR.to_owned() + &OLD_WAR.replace("=7", "=8")));
    for (answer, left) in [(Key::ENTER, 2), (Key::Y, 1)] {
        let machine = run("", Some(two_wars.clone()), |script| {
            script.press(&[Key::R, Key::DELETE, answer]);
        });
        assert_eq!(
            (wars(&machine).len(), wars(&machine)[0][0]),
            (left, "seed=7")
        );
    }
}

#[test]
fn a_newer_or_damaged_file_is_left_alone() {
    let mut damaged = file_of(1, OLD_WAR);
    damaged[40] ^= 1;
    for file in [file_of(2, OLD_WAR), damaged] {
        let machine = run("/PEOPLE 2 /PLAYERS 2", Some(file.clone()), |script| {
            script.resume_newest();
            script.start_war().shop(0).shop(0).fight(1);
        });
        assert_eq!(machine.files[FILE], file);
    }
}

#[test]
fn the_computer_s_wars_are_not_saved() {
    let mut machine = Headless::new("/AUTO /SEED 1 /PLAYERS 2 /TICKS 5000 /DETAIL LOW /NOSOUND");
    machine.frame_time = Duration::from_millis(150);
    assert_eq!(machine.run::<Tanks>(), 0);
    assert!(!machine.files.contains_key(FILE));
}
