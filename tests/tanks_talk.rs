//! The rivals' talk: its file, as people save and mistype it, and what it does to a battle.

use fronts::games::tanks::art::panel::SPEECH;
use fronts::games::tanks::{TALK_FILE, Tanks, list_talk};
use fronts::math::Random;
use headless::Headless;

const SHIPPED: &str = include_str!("../assets/tanks/talk.txt");

fn listing(file: impl Into<Vec<u8>>) -> String {
    let mut machine = Headless::with_files("", [(TALK_FILE.to_owned(), file.into())].into());
    let mut listing = String::new();
    list_talk(&mut machine, &mut listing).unwrap();
    listing
}

fn utf16(text: &str, to_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{FEFF}{text}")
        .encode_utf16()
        .flat_map(to_bytes)
        .collect()
}

#[test]
fn every_rival_has_four_lines_for_every_occasion() {
    let listing = listing(SHIPPED);
    let keys: Vec<_> = listing.lines().map(|line| line.split(':').next()).collect();
    let counts: Vec<_> = keys.chunk_by(PartialEq::eq).map(<[_]>::len).collect();
    assert_eq!(counts, [4; 40], "{listing}");
}

#[test]
fn words_are_kept_as_typed_but_for_accents_and_typographers_marks() {
    let file = "[ GRUBB ] ; the miner\nDie\t=\t“Adiós”… it’s over\nfire = \"We're #1; a = b\"\nhit = Tin! ; new";
    assert_eq!(
        listing(file),
        "Grubb fire: We're #1; a = b\nGrubb hit: Tin!\nGrubb die: \"Adios\"... it's over\n"
    );
}

#[test]
fn any_file_reads_the_same_however_it_is_saved() {
    for seed in 0..200 {
        let mut random = Random::new(seed);
        let mut pick =
            |choices: &[&'static str]| choices[random.below(choices.len() as u32) as usize];
        let ending = pick(&["\n", "\r\n", "\r"]);
        let (mut file, mut expected) = (String::new(), String::new());
        for name in ["Lobelia", "Brass"] {
            file += &format!("[{name}]{ending}");
            let mut lines = Vec::new();
            for number in 0..12 {
                let (occasion, gap) = (pick(&["fire", "hit"]), pick(&["", " ", "\t", " \t "]));
                let words = pick(&["Olé", "Ole\u{301}", "Ole"]);
                file += &format!("{gap}{occasion}{gap}={gap}{words} {number}{gap}{ending}");
                file += &pick(&["", "\n", "; hit = no\n"]).replace('\n', ending);
                lines.push((occasion, format!("{name} {occasion}: Ole {number}\n")));
            }
            lines.sort_by_key(|line| line.0);
            expected.extend(lines.into_iter().map(|line| line.1));
        }
        file += pick(&["", "\x1A", "oops"]);
        if file.ends_with("oops") {
            let line = file.matches(ending).count() + 1;
            expected += &format!("!{TALK_FILE} line {line}: there is no equals sign");
        }
        for bytes in [
            file.clone().into_bytes(),
            format!("\u{FEFF}{file}").into_bytes(),
            utf16(&file, u16::to_le_bytes),
            utf16(&file, u16::to_be_bytes),
        ] {
            assert_eq!(listing(bytes), expected, "{file:?}");
        }
    }
}

#[test]
fn a_damaged_file_gives_only_short_printable_lines() {
    for seed in 0..100 {
        let (mut random, mut file) = (Random::new(seed), Vec::from(SHIPPED));
        for _ in 0..seed {
            let place = random.below(file.len() as u32) as usize;
            file[place] = random.below(256) as u8;
        }
        file.truncate(random.below(file.len() as u32) as usize);
        for line in listing(file).lines() {
            assert!(
                line.len() <= 80 && line.bytes().all(|byte| matches!(byte, b' '..=b'~')),
                "{line}"
            );
        }
    }
}

#[test]
fn a_mistake_is_named_with_its_line_and_the_rest_is_still_read() {
    let long = format!("hit = {}", "a".repeat(45));
    let longer = format!("hit = {}", "a".repeat(500));
    for (line, cause) in [
        (&b"hit Tin!"[..], "there is no equals sign"),
        (b"win = Tin!", "no such occasion before the ="),
        (b"hit =", "there are no words after the ="),
        (long.as_bytes(), "the words are over 44 characters"),
        (longer.as_bytes(), "the words are over 44 characters"),
        (b"hit = Ol\xE9", "use Latin letters, saved as UTF-8"),
        (b"[Grub]\nhit = Lost", "nobody has that name"),
        (b"[Grubb]\nhit = Lost", "that name has come before"),
    ] {
        let file = [b"[Grubb]\n", line, b"\n[Pinch]\ndie = Me!"].concat();
        assert_eq!(
            listing(file),
            format!("Pinch die: Me!\n!{TALK_FILE} line 2: {cause}")
        );
    }
    assert_eq!(
        listing("hit = Tin!\nhit = Tin!"),
        format!("!{TALK_FILE} line 1: a [name] has to come first (+1 more)")
    );
    assert_eq!(listing(" ".repeat(60_000)), "");
    assert_eq!(
        listing(" ".repeat(60_001)),
        format!("!{TALK_FILE}: the file is over 60,000 bytes long")
    );
}

#[test]
fn talk_changes_its_own_part_of_the_screen_and_never_the_world() {
    let run = |file: Option<&str>, ticks: u32| {
        let mut machine =
            Headless::new(&format!("/QUICK /AUTO /PLAYERS 10 /SEED 1 /TICKS {ticks}"));
        machine.files.remove(TALK_FILE);
        machine
            .files
            .extend(file.map(|file| (TALK_FILE.to_owned(), file.into())));
        assert_eq!(machine.run::<Tanks>(), 0, "{}", machine.output);
        machine
    };
    let mistaken = format!("{SHIPPED}oops");
    let has_talked = (700..2000).step_by(100).any(|ticks| {
        let (talking, silent) = (run(Some(&mistaken), ticks), run(None, ticks));
        assert_eq!(talking.summary("world"), silent.summary("world"));
        let pixels = (0..).zip(talking.pixels.iter().zip(&silent.pixels));
        let changed: Vec<i32> = pixels
            .filter(|(_, (a, b))| a != b)
            .map(|(place, _)| place)
            .collect();
        assert!(
            changed
                .iter()
                .all(|place| SPEECH.contains(place % 320, place / 320))
        );
        !changed.is_empty()
    });
    assert!(has_talked);
}
