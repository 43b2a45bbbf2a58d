use super::*;
use crate::audio::EffectTable;
use crate::far::Text;
use crate::hal::Area;
use crate::settings::{Range, Setting};
use crate::ui::Frontage;

const GAME: GameInfo = GameInfo {
    program: "TEST",
    title: "Test",
    bench_seed: 77,
    rules_version: 1,
    sharing: crate::engine::Sharing::Nothing,
    far_paragraphs: 0,
    effects: EffectTable {
        files: &[],
        sample_bytes: 0,
    },
    tunes: &[],
    actions: &[],
    setup: &[Setting {
        key: "seats",
        label: Text::EMPTY,
        hint: Text::EMPTY,
        range: Range::number(2, 10, 1, ""),
        usual: 4,
    }],
    front: Frontage {
        title_file: "",
        sky_file: "",
        logo_file: "",
        backdrop_file: "",
        tune_file: "",
        menu_area: Area::SCREEN,
        start_label: Text::EMPTY,
        own_screens: &[],
        setup_pages: &[],
        instructions: &[],
        mouse_help: Text::EMPTY,
        credits: Text::EMPTY,
    },
    main_view: Area::SCREEN,
};

fn options(line: &str) -> Options<'_> {
    match Options::parse(line.as_bytes(), &GAME) {
        Ok(Request::Play(options)) => options,
        other => panic!("{line} gave {other:?}"),
    }
}

#[test]
fn every_usual_spelling_means_the_same() {
    let expected = Options {
        quick: true,
        players: Some(3),
        ..Options::default()
    };
    for line in [
        " /QUICK /PLAYERS 3",
        "-players\t3  -Quick ",
        "/quick/players=3",
        "/PLAYERS:3/QUICK",
    ] {
        assert_eq!(options(line), expected, "{line}");
    }
}

#[test]
fn other_options_override_the_benchmark_in_either_order() {
    let bench = options(r"/SEED 5 /BENCH /DETAIL low /SHOT C:\A-B/C.PCX");
    assert_eq!(
        (bench.seed, bench.ticks, bench.players),
        (Some(5), Some(1820), Some(10))
    );
    assert_eq!((bench.detail, bench.auto), (Some(Detail::Low), true));
    assert_eq!(bench.shot, Some(&br"C:\A-B/C.PCX"[..]));
}

#[test]
fn the_scene_is_a_benchmark_whose_seats_and_seed_are_fixed() {
    let scene = options("/SCENE /SEED 5 /PLAYERS 3 /DETAIL LOW");
    assert_eq!(
        (scene.seed, scene.ticks, scene.players),
        (Some(SCENE_SEED), Some(SCENE_FRAMES), Some(10))
    );
    assert_eq!((scene.bench, scene.detail), (true, Some(Detail::Low)));
}

#[test]
fn a_row_of_the_set_up_is_an_option_by_its_key() {
    for line in ["/SEATS 7 /QUICK", "-seats=7", "/seats \"7\""] {
        let mut choices = [4; _];
        options(line).choose(&GAME, &mut choices);
        assert_eq!(choices[..2], [7, 4], "{line}");
    }
}

#[test]
fn a_bad_option_names_itself() {
    let seats = || Fault::NeedsNumber { least: 2, most: 10 };
    for (line, typed, fault) in [
        ("/QUICK /fast", "/fast", Fault::Unknown),
        ("quick", "quick", Fault::Unknown),
        ("/PLAYERS 11", "/PLAYERS", seats()),
        ("/PLAYERS /QUICK", "/PLAYERS", seats()),
        (
            "-seed 4294967296",
            "-seed",
            Fault::NeedsNumber {
                least: 0,
                most: u32::MAX,
            },
        ),
        (
            "/seats 1",
            "/seats",
            Fault::NeedsValue(&GAME.setup[0].range),
        ),
        ("/DETAIL medium", "/DETAIL", Fault::NeedsDetail),
        ("/SHOT /QUICK", "/SHOT", Fault::NeedsFile),
        ("/HOST /QUICK", "/HOST", Fault::NeedsName),
        ("/name Bartholomew", "/name", Fault::NeedsName),
        ("/HOST a /JOIN b", "/JOIN", Fault::SecondVenue),
        ("/nonet /JOIN a", "/NONET", Fault::NeedsNoVenue),
        ("/scene /HOST a", "/SCENE", Fault::NeedsNoVenue),
        ("/JOIN a /HUMANS 2", "/HUMANS", Fault::NeedsHost),
    ] {
        let expected = BadOption {
            typed: typed.as_bytes(),
            fault,
        };
        assert_eq!(Options::parse(line.as_bytes(), &GAME), Err(expected));
    }
}
