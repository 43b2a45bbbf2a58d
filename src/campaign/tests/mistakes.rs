//! A mistake is reported with its file, line and cause.

use std::borrow::ToOwned;
use std::format;
use std::string::String;

use super::rig::*;
use crate::mission::Difficulty;

fn mistake_in(file: impl AsRef<[u8]>) -> String {
    let outcome = read_at(file.as_ref(), Difficulty::Normal);
    let mistake = outcome.err().expect("the file should be refused");
    mistake
        .strip_prefix(r"BOATS\MISSIONS\A.MIS")
        .unwrap()
        .into()
}

#[test]
fn each_slip_is_named_with_its_line() {
    for (right, wrong, line, cause) in [
        (
            "version = 1",
            "version = 2\n[teleport]",
            2,
            "this mission needs a newer version of the game",
        ),
        (
            "speaker = Ann",
            "speaker = Anne",
            4,
            "\"Anne\" is not Ann or Old Tom",
        ),
        (
            "speaker = Ann",
            "speaker Ann",
            4,
            "\"speaker Ann\" is not of the form key = value",
        ),
        (
            "speaker = Ann",
            "speaker =",
            4,
            "the value is missing; it has to be Ann or Old Tom",
        ),
        (
            "10:00",
            "10:60",
            5,
            "\"10:60\" is not a time from 0:01 to 30:00",
        ),
        ("10:00", "1.5 minutes", 5, "\"1.5 minutes\" is not a time"),
        (
            "weather = sea",
            "wether = sea",
            6,
            "\"wether\" is not version, title, speaker or time limit, nor weather, cash",
        ),
        (
            "25000",
            "25.000",
            7,
            "\"25.000\" is not a whole number from 0 to 90000",
        ),
        ("25000", "25,00", 7, "is not a whole number"),
        ("25000", "4294967297", 7, "is not a whole number"),
        ("25000", "-5", 7, "is not a whole number"),
        (
            "night = yes",
            "night = yes\nnight = no",
            10,
            "\"night\" is given twice",
        ),
        (
            "night = yes",
            "hard: night = maybe",
            9,
            "\"maybe\" is not yes or no",
        ),
        (
            "[unit me]",
            "[unti me]",
            17,
            "\"unti\" is not mission, briefing, won, lost, unit",
        ),
        ("at = 100, 100", "at = 100", 19, "\"100\" is not a place"),
        ("at = 100, 100", "at = 100, 100, 5", 19, "is not a place"),
        (
            "at = 100, 100",
            "at = 100, 500",
            19,
            "\"500\" is not a whole number from 0 to 499",
        ),
        ("at = 100, 100\n", "", 17, "this unit has no place"),
        ("1 Net", "1 Nut", 20, "\"Nut\" is not Net or Harpoon"),
        (
            "kind = barge",
            "kind = ship",
            23,
            "\"ship\" is not boat, barge or barrel",
        ),
        (
            "side = ally",
            "side = player",
            22,
            "a player cannot drive this kind of unit",
        ),
        (
            "[unit ferry]",
            "[unit enemy]",
            22,
            "named after a side that it is not on",
        ),
        (
            "label = Ferry",
            "label = The Old Ferry",
            26,
            "more than 10 characters",
        ),
        (
            "rocks, port",
            "rocks, prot",
            28,
            "\"prot\" is not the name of a [zone]",
        ),
        (
            "[zone port]",
            "[zone rocks]",
            45,
            "\"rocks\" is the name of an earlier section",
        ),
        ("at = 400, 100\n", "", 42, "this zone has no place"),
        (
            "who = ferry\nwithin",
            "who = fery\nwithin",
            53,
            "\"fery\" is not a unit, a group or a side",
        ),
        (
            "reach = port",
            "reach = port\ndestroy = enemy",
            53,
            "\"destroy\" is a second goal",
        ),
        ("reach = port", "hold = port", 51, "hold needs a time"),
        (
            "reach = port",
            "destroy = enemy",
            51,
            "\"who\" goes only with",
        ),
        ("text = Get the ferry to port\n", "", 51, "has no text"),
        (
            "count = 1",
            "count = 3",
            57,
            "\"count\" is more than the units",
        ),
        (
            "3 shots",
            "3 shells",
            60,
            "\"shells\" is not shots or damage",
        ),
        (
            "enters = rocks\nwho = ferry\n",
            "",
            64,
            "this event has no trigger",
        ),
        ("delay = 5", "time = 5", 67, "\"time\" is a second trigger"),
        ("bring = trouble", "bring = me", 70, "has a player's unit"),
        (
            "weather = gale",
            "night = no",
            71,
            "\"night\" cannot change",
        ),
        ("[lost]", "[won]", 76, "\"won\" is given twice"),
        (
            "Try again.",
            "Try \u{4E00}.",
            77,
            "a character here cannot be shown",
        ),
    ] {
        assert_eq!(SAMPLE.matches(right).count(), 1, "{right}");
        let mistake = mistake_in(SAMPLE.replace(right, wrong));
        let is_right = mistake.starts_with(&format!(", line {line}: ")) && mistake.contains(cause);
        assert!(is_right, "{wrong:?} gave {mistake}");
    }
}

#[test]
fn what_is_wrong_with_the_whole_file_has_no_line() {
    let without = |part| SAMPLE.replace(part, "");
    assert_eq!(mistake_in(""), ": no unit has side = player");
    assert_eq!(
        mistake_in(without("title = The Crossing")),
        ": the mission has no title"
    );
    let only_protect = with("[objective]\nprotect = friend\ntext = Go");
    assert!(mistake_in(only_protect).starts_with(": nothing can win the mission"));
    assert!(mistake_in(b"t\0i\0t\0").contains("not plain text"));
}

#[test]
fn a_file_is_refused_just_past_each_limit() {
    let objective = "[objective]\nsurvive = 5\ntext = Go\n";
    let event = "[event]\ntime = 1\n";
    let numbered = |count, line: &str| -> String {
        (0..count)
            .map(|number| line.replace('%', &format!("{number}")))
            .collect()
    };
    for (start, piece, room, limit) in [
        (
            "[unit]\nkind = barrel\n",
            "at = 1, 1\n",
            25,
            "no room for a second player",
        ),
        ("[unit]\n", "at = 1, 1\n", 3, "no room for a second player"),
        (
            "[unit]\nside = player\n",
            "at = 1, 1\n",
            3,
            "more than 4 players",
        ),
        ("", "[zone z%]\nat = 1, 1\n", 7, "more than 8 zones"),
        (
            "[unit]\nat = 1, 1\nroute = ",
            "bay, ",
            6,
            "more than 6 zones in a route",
        ),
        ("", objective, 7, "more than 8 objectives"),
        (
            "",
            "[event]\ntime = 1\nend = won\n",
            24,
            "more than 24 events",
        ),
        (event, "say = Hi\n", 48, "more than 48 actions"),
        (
            "[unit]\nat = 1, 1\n",
            "carries = Net\n",
            32,
            "more than 32 items",
        ),
        (
            "[unit]\nat = 1, 1\n",
            "group = g%\n",
            43,
            "more than 48 names",
        ),
        (
            "[briefing]\n",
            "x",
            700,
            "more than 700 characters in these words",
        ),
        (
            "[event]\ntime = 1\nsay = ",
            "x",
            160,
            "more than 160 characters",
        ),
    ] {
        let file = |count| with(objective) + start + &numbered(count, piece);
        let outcome = read_at(file(room).as_bytes(), Difficulty::Normal);
        assert_eq!(outcome.err(), None, "{limit}");
        let mistake = mistake_in(file(room + 1));
        assert!(mistake.contains(limit), "{limit}: {mistake}");
    }

    let long_message = format!("say = {}\n", "x".repeat(160));
    for (end, limit) in [
        (
            "[unit]\nkind = barrel\n".to_owned() + &"at = 1, 1\n".repeat(27),
            "more than 32 units",
        ),
        (
            "[unit]\n".to_owned() + &"at = 1, 1\n".repeat(5),
            "more than 8 vessels",
        ),
        (
            event.to_owned() + &long_message.repeat(25),
            "more than 4000 characters in all",
        ),
        (
            "[briefing]\n".to_owned() + &"x".repeat(900),
            "more than 750 characters in a line",
        ),
        ("\n".repeat(60_000), "more than 60000 bytes"),
    ] {
        let mistake = mistake_in(with(objective) + &end);
        assert!(mistake.contains(limit), "{limit}: {mistake}");
    }
}
