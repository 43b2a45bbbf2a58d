//! What the engine asks of every game.

use fronts::engine::Game;
use fronts::hal::{Duration, Key, Rgb};
use headless::{Act, Headless};

fn run<G: Game>(options: &str, frame_millis: u32) -> Headless {
    let mut machine = Headless::for_game::<G>(options);
    machine.frame_time = Duration::from_millis(frame_millis);
    assert_eq!(machine.run::<G>(), 0, "{}", machine.output);
    machine
}

fn last_screen<G: Game>(options: &str) -> String {
    run::<G>(options, 10).summary("screen").to_owned()
}

fn the_seed_alone_decides_the_world<G: Game>() {
    let seats = G::INFO.most_seats();
    let world = |options: &str, frame_millis| {
        let machine = run::<G>(&format!("{options} /TICKS 900"), frame_millis);
        machine.summary("world").to_owned()
    };
    let usual = world("/BENCH /SEED 1", 10);
    assert_eq!(usual, world("/BENCH /SEED 1 /DETAIL LOW /NOSOUND", 10));
    let in_real_time = format!("/QUICK /AUTO /PLAYERS {seats} /SEED 1");
    assert_eq!(usual, world(&in_real_time, 100));
    assert_ne!(usual, world("/BENCH /SEED 2", 10));
}

fn the_detail_changes_the_screen<G: Game>() {
    for options in ["/BENCH /SEED 1 /TICKS 500", "/SCENE /TICKS 200"] {
        let [high, low] =
            ["HIGH", "LOW"].map(|detail| last_screen::<G>(&format!("{options} /DETAIL {detail}")));
        assert_ne!(high, low, "{options}");
    }
}

fn the_fixed_scene_moves_and_is_the_same_for_any_seed<G: Game>() {
    let screen = last_screen::<G>("/SCENE /TICKS 40");
    let other_set_up = last_screen::<G>("/SCENE /TICKS 40 /SEED 9 /PLAYERS 2");
    assert_eq!(screen, other_set_up);
    assert_ne!(screen, last_screen::<G>("/SCENE /TICKS 41"));
}

/// Only the areas that a game says it has changed are copied to the card.
fn the_card_shows_all_that_was_drawn<G: Game>() {
    let machine = run::<G>("/BENCH /TICKS 900 /SHOT last.pcx", 10);
    let mut saved = pcx::Reader::from_mem(&machine.files["LAST.PCX"]).unwrap();
    let mut row = [0; 320];
    for (y, shown) in machine.pixels.chunks(320).enumerate() {
        saved.next_row_paletted(&mut row).unwrap();
        assert_eq!(row, shown, "row {y}");
    }
}

fn in_true_colour(picture: &[u8]) -> Vec<u8> {
    let mut reader = pcx::Reader::from_mem(picture).unwrap();
    let mut pixels = vec![0; 3 * usize::from(reader.width()) * usize::from(reader.height())];
    reader.read_rgb_pixels(&mut pixels).unwrap();
    let mut file = Vec::new();
    let mut writer = pcx::WriterRgb::new(&mut file, reader.dimensions(), (72, 72)).unwrap();
    for row in pixels.chunks(3 * usize::from(reader.width())) {
        writer.write_row(row).unwrap();
    }
    writer.finish().unwrap();
    file
}

fn pictures_saved_in_true_colour_look_the_same<G: Game>() {
    let title_and_match = |convert: fn(&[u8]) -> Vec<u8>| -> Vec<Vec<Rgb>> {
        let capture = |options| {
            let mut machine = Headless::for_game::<G>(options);
            for (_, bytes) in machine.files.iter_mut().filter(|it| it.0.ends_with(".PCX")) {
                *bytes = convert(bytes);
            }
            let script = machine.script.wait(1.0).tap(Key::SPACE).wait(4.0);
            script.act(Act::Capture).leave();
            assert_eq!(machine.run::<G>(), 0, "{}", machine.output);
            machine.captures.remove(0)
        };
        ["/SEED 1", "/QUICK /SEED 1"].map(capture).into()
    };
    assert!(title_and_match(in_true_colour) == title_and_match(<[u8]>::to_vec));
}

fn its_menus_stand_on_its_own_backdrop<G: Game>() {
    let mut machine = Headless::for_game::<G>("");
    let path = format!(r"{}\BACKDROP.PCX", G::INFO.program);
    let backdrop = machine.files[&path].clone();
    let script = machine.script.wait(0.5).tap(Key::SPACE).wait(0.5);
    script.tap(Key::O).wait(1.0).act(Act::Capture).leave();
    assert_eq!(machine.run::<G>(), 0, "{}", machine.output);

    // The options leave the edges of the screen bare.
    let mut reader = pcx::Reader::from_mem(&backdrop).unwrap();
    let mut painted = vec![0; 3 * 320 * 200];
    reader.read_rgb_pixels(&mut painted).unwrap();
    for pixel in (0..320 * 200).filter(|pixel| pixel % 320 < 40) {
        let colour = [0, 1, 2].map(|part| painted[3 * pixel + part] >> 2);
        assert_eq!(machine.captures[0][pixel], colour, "pixel {pixel}");
    }
}

macro_rules! test_games {
    ($($module:ident: $game:ident, $about:literal;)*) => {
        /// Not Skidlap, whose two details draw many frames alike.
        #[test]
        fn low_detail_looks_different() {
            $(if stringify!($module) != "racer" {
                the_detail_changes_the_screen::<fronts::games::$module::$game>();
            })*
        }

        $(mod $module {
            use fronts::games::$module::$game;

            #[test]
            fn the_seed_alone_decides_the_world() {
                super::the_seed_alone_decides_the_world::<$game>();
            }

            #[test]
            fn the_fixed_scene_moves_and_is_the_same_for_any_seed() {
                super::the_fixed_scene_moves_and_is_the_same_for_any_seed::<$game>();
            }

            #[test]
            fn the_card_shows_all_that_was_drawn() {
                super::the_card_shows_all_that_was_drawn::<$game>();
            }

            #[test]
            fn its_menus_stand_on_its_own_backdrop() {
                super::its_menus_stand_on_its_own_backdrop::<$game>();
            }

            #[test]
            fn pictures_saved_in_true_colour_look_the_same() {
                super::pictures_saved_in_true_colour_look_the_same::<$game>();
            }
        })*
    };
}
fronts::with_every_game!(test_games);

#[test]
fn each_program_is_named_after_its_module() {
    for game in fronts::games::ALL {
        assert_eq!(game.info.program, game.module.to_uppercase());
    }
}
