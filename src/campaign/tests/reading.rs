//! A file as people really type it reads the same as a clean one.

use std::string::String;
use std::vec::Vec;

use super::rig::*;
use crate::math::seconds;
use crate::mission::*;

#[test]
fn the_sample_is_read_whole() {
    let game = read(SAMPLE);
    let mission = &game.tracker.mission;
    assert_eq!(game.say(mission.title), "The Crossing");
    assert_eq!(
        game.say(mission.briefing),
        "See the ferry across. Mind the rocks; they bite.\n#1 rule: stay afloat."
    );
    assert_eq!(game.say(mission.won), "Well sailed.");
    assert_eq!(game.say(mission.lost), "Try again.");
    assert_eq!(
        (mission.speaker, mission.time_limit),
        (Some(0), seconds(600))
    );
    assert_eq!(mission.settings[..4], [1, 25_000, 90, 1]);

    let ferry = mission.units.as_slice()[1];
    assert_eq!(
        (ferry.kind, ferry.side, ferry.settings[0]),
        (1, Side::Ally, 150)
    );
    assert_eq!(
        [0, 1, 2].map(|it| ferry.route.stop(it)),
        [Some(0), Some(1), None]
    );
    assert_eq!(game.say(ferry.label), "Ferry");
    let pirate = mission.units.as_slice()[2];
    assert_eq!((pirate.character, pirate.settings[0]), (Some(1), 100));
    assert_eq!(
        pirate.place,
        Point {
            x: 500,
            y: 300,
            z: 0
        }
    );
    assert_eq!([0, 1].map(|it| mission.zone(it).radius), [20, 50]);
    assert_eq!(mission.zone(1).exit_for, set_of(&[1]));

    let [cross, salvage] = mission.objectives.as_slice() else {
        panic!("there should be two objectives");
    };
    assert_eq!(
        (cross.goal, cross.units),
        (Goal::Reach { zone: 1 }, set_of(&[1]))
    );
    assert_eq!((cross.within, cross.is_bonus), (Some(seconds(300)), false));
    assert_eq!((salvage.units, salvage.count), (set_of(&[3, 4]), Some(1)));
    assert_eq!(
        salvage.allowance,
        Some(Allowance {
            counter: 0,
            amount: 3
        })
    );
    assert_eq!(game.say(salvage.text), "Pick up barrel #2");

    let event = mission.events.as_slice()[0];
    assert_eq!((event.delay, event.during), (seconds(5), Some(0)));
    let [Action::Say { speaker, words }, rest @ ..] = mission.actions.as_slice() else {
        panic!("the first action should be a message");
    };
    assert_eq!(
        (*speaker, &*game.say(*words)),
        (Some(1), "Stand and deliver!")
    );
    let weather = Action::Set {
        setting: 0,
        value: 2,
    };
    assert_eq!(rest, [Action::Bring(set_of(&[2])), weather]);
}

#[test]
fn other_ways_to_type_it_give_the_same_mission() {
    let clean = read(SAMPLE).bytes();
    for (plain, typed) in [
        ("\n", "\r\n"),
        ("\n", "\r"),
        ("\n", " \t\n\t "),
        (" = ", "="),
        (" = ", "\t=\u{A0}"),
        (" = ", ": "),
        ("; The", "\u{FEFF}# The"),
        ("version = 1\n", "[ MISSION ] ; all of it\n"),
        ("Try again.\n", "Try again.\x1A"),
        ("time limit = 10:00", "Time_Limit = 10 minutes ; plenty"),
        ("time limit = 10:00", "TIME-LIMIT = 600s"),
        (
            "title = The Crossing",
            "title = \u{201C}The Crossing\u{201D} # mine",
        ),
        ("title = The Crossing", "title = The   Cr\u{F6}ssing ; mine"),
        ("sea fog", "'SeaFog'"),
        ("25000", "$25,000"),
        ("1:30", "01:30"),
        ("night = yes", "night = True"),
        ("at = 100, 100", "at = (100 100)"),
        ("at = 100, 100", "at = 100,100,"),
        ("3 Harpoon, 1 Net", "3 harpoons\ncarries = net"),
        ("side = enemy", "side = Enemies"),
        ("[unit ferry]", "[Unit: \"Ferry\"]"),
        ("[unit ferry]", "[unit ferry"),
        ("hard: at", "Easy, HARD : at"),
        ("hull = 150", "normal: hull = 150\nhull = 7"),
        ("hull = 150", "hull = 7\nnormal: hull = 150\nhard: hull = 9"),
        (
            "Old Tom: Stand and deliver!",
            "\"old_tom: Stand and deliver!\"",
        ),
        (
            "Old Tom: Stand and deliver!",
            "Old Tom : \"Stand and deliver!\" ; loud",
        ),
        ("bring = trouble", "bring = Pirates, enemy"),
        ("3 shots", "3 shot"),
        ("hull = 150", "hull = 150%"),
        ("hull = 150", "hull = 150 Ton"),
        ("across.\nMind", "across.\n; An aside.\nMind"),
    ] {
        assert!(SAMPLE.contains(plain), "{plain}");
        let file = SAMPLE.replace(plain, typed);
        let read = read_at(file.as_bytes(), Difficulty::Normal).map(|mut game| game.bytes());
        assert!(read.as_ref() == Ok(&clean), "{typed:?}: {:?}", read.err());
    }
}

#[test]
fn notepads_unicode_gives_the_same_mission() {
    for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
        let units = [0xFEFF].into_iter().chain(SAMPLE.encode_utf16());
        let file: Vec<u8> = units.flat_map(to_bytes).collect();
        let mut game = read_at(&file, Difficulty::Normal).unwrap();
        assert_eq!(game.bytes(), read(SAMPLE).bytes());
    }
}

#[test]
fn a_name_may_be_used_before_its_section() {
    let objective = "[objective]\ndestroy = later\ntext = Go\n";
    let file = with(objective) + "[unit later]\nside = enemy\nat = 5, 5";
    let objective = read(&file).tracker.mission.objectives.as_slice()[0];
    assert_eq!(objective.units, set_of(&[6]));
}

#[test]
fn words_stay_words() {
    for words in [
        "a = b; c",
        "Note: x",
        "{not a key} 100%",
        "\"Hi,\" I said.",
        "[static] Help",
    ] {
        let event = String::from("[event]\ntime = 0\nend = won\nsay = ") + words;
        let mut game = read(&(with(&event) + "\n[briefing]\n" + words));
        game.wait(1);
        assert_eq!(game.radio(), [words]);
        assert_eq!(game.say(game.tracker.mission.briefing), words);
    }
}

#[test]
fn a_line_for_one_difficulty_counts_only_there() {
    let enemies = Difficulty::ALL.map(|difficulty| {
        let game = read_at(SAMPLE.as_bytes(), difficulty).unwrap();
        assert_eq!(game.tracker.mission.difficulty, difficulty);
        game.tracker.mission.units_of(Side::Enemy).size()
    });
    assert_eq!(enemies, [1, 1, 2]);
}

#[test]
fn guests_copy_the_first_player_and_appear_only_for_people() {
    let mut game = read(SAMPLE);
    let mission = &game.tracker.mission;
    assert_eq!(
        (mission.seats(), mission.guests),
        (set_of(&[0, 5, 6, 7]), set_of(&[5, 6, 7]))
    );
    let places: Vec<_> = (mission.guests.map(|it| mission.unit(it).place))
        .map(|place| (place.x, place.y))
        .collect();
    assert_eq!(places, [(110, 100), (100, 110), (110, 110)]);
    let carried = mission.supplies_of(UnitNumber::new(6));
    assert!(carried.map(|it| (it.item, it.count)).eq([(1, 3), (0, 1)]));

    assert_eq!(game.tracker.on_field(), set_of(&[0, 1, 3, 4]));
    game.start(2);
    assert_eq!(game.tracker.on_field(), set_of(&[0, 1, 3, 4, 5]));
}
