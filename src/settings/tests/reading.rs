use std::format;

use super::*;

#[test]
fn a_clean_file_gives_its_values() {
    let run = Run::start(CLEAN);
    assert!(run.complaints.is_empty());
    assert_eq!(run.settings.name.as_bytes(), b"Ann; #1");
    let common = [
        Common::Sound,
        Common::Music,
        Common::MusicVolume,
        Common::SoundVolume,
    ];
    assert_eq!(common.map(|row| run.settings.get(row)), [0, 2, 3, 7]);
    assert_eq!((run.settings.setup[0], run.settings.detail()), (120, None));
    assert_eq!([run.keys(FIRE), run.keys(JUMP)], ["Comma Semicolon", "- -"]);
}

#[test]
fn a_file_edited_by_hand_means_the_same() {
    let expected = Run::start(CLEAN).values();
    let quoted = |open: &str, close: &str| {
        let opened = CLEAN.replace(" = ", &format!(" = {open}"));
        opened.replace("\r\n", &format!("{close}\r\n"))
    };
    for edited in [
        CLEAN.replace("\r\n", "\n"),
        CLEAN.replace("\r\n", "\r"),
        CLEAN.replace("\r\n", " \t\r\n\r\n; note\r\n  # note\r\n "),
        CLEAN.replace(" = ", "="),
        CLEAN.replace(" = ", "\t =  "),
        CLEAN.replace(' ', "\u{A0}"),
        CLEAN.to_uppercase().replace("ANN", "Ann"),
        CLEAN.replace("120", "120 % ; heavy").replace("Off", "no"),
        CLEAN.replace("Comma, ", "comma "),
        quoted("\"", "\""),
        quoted("'", "'"),
        quoted("\u{201C}", "\u{201D}"),
        quoted("'", "' ; a note"),
        CLEAN.trim_end().to_string(),
        CLEAN.trim_end().to_string() + "\x1A",
        CLEAN.to_string() + "\x1A",
        "\u{FEFF}".to_string() + CLEAN,
        "music = FM\n".to_string() + CLEAN,
        "sound_volume = 2\nsound_volume = Default\n".to_string() + CLEAN,
    ] {
        let run = Run::start(&edited);
        assert_eq!(run.values(), expected, "{edited:?}");
        assert!(run.complaints.is_empty(), "{edited:?}");
    }
}

#[test]
fn a_name_loses_its_quotes_and_accents() {
    for (typed, meant) in [
        ("'Ann'", "Ann"),
        ("\"Ann\" # me", "Ann"),
        ("\"\"Ace\"\"", "\"Ace\""),
        ("O\u{2019}Neil", "O'Neil"),
        ("José", "Jose"),
        ("Jose\u{301}", "Jose"),
        ("Zoë Müller", "Zoe Muller"),
        ("Łukasz Żak", "Lukasz Zak"),
        ("Strauß", "Strauss"),
        ("ÀÿĀıŒőšž", "AyAiOEosz"),
        ("default", "default"),
        ("", "Player"),
    ] {
        let run = Run::start(format!("name = {typed}"));
        assert_eq!(run.settings.name.as_bytes(), meant.as_bytes(), "{typed}");
        assert!(run.complaints.is_empty(), "{typed}");
    }
}

#[test]
fn a_letter_that_cannot_be_drawn_is_reported() {
    let files: [&[u8]; 3] = [
        b"name = Jos\x82",
        b"name = Jos\xE9",
        "name = Jos李".as_bytes(),
    ];
    for file in files {
        let run = Run::start(file);
        assert_eq!(run.settings.name.as_bytes(), b"Jos?");
        let cause = "FRONTS.CFG line 1: the name has a letter that is not Latin, or not UTF-8";
        assert_eq!(run.complaints, [cause]);
    }
}

#[test]
fn bad_lines_are_reported_by_number_and_the_rest_is_kept() {
    let run = Run::start(
        "sound_volume = 11\r\n\r\nmusic = loud\nwhat\nmouse_speed = 9\nmusic volume = 1\n\
        name = Ann ; that is me\ntest.gravity = 1,5\n",
    );
    let expected = [
        "FRONTS.CFG line 1: the value must be a whole number from 0 to 10",
        "FRONTS.CFG line 3: the value must be Off, FM, MIDI or MIDPAK",
        "FRONTS.CFG line 4: it should read key = value",
        "FRONTS.CFG line 6: no setting has such a name",
        "FRONTS.CFG line 7: a name has up to 10 characters; quote it before a comment",
        "FRONTS.CFG: and 1 more after that",
    ];
    assert_eq!(run.complaints, expected);
    assert_eq!(run.values(), Run::start("mouse_speed = 9").values());
}
