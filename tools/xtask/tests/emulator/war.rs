//! A whole war, by real keys.

use anyhow::{Context, Result};
use fronts::games::tanks::Tanks;
use fronts::hal::{Area, Key, Rgb, SCREEN_WIDTH};
use headless::{Act, Headless};
use xtask::emulator::{Emulator, Picture};

use crate::support::game_disk;

const OPTIONS: &str = "/SEED 1 /PLAYERS 2 /DETAIL LOW";
const HEADER: Area = Area::new(60, 2, 200, 20);
const PANEL_EDGE: Area = Area::new(184, 0, 4, 180);
const SHOP_CASH: Area = Area::new(256, 6, 60, 13);
const RELOAD_BAR: Area = Area::new(216, 147, 100, 7);

/// A key, by both of its names.
type Press = (Key, &'static str);
const ENTER: Press = (Key::ENTER, "Return");
const SPACE: Press = (Key::SPACE, "space");
const UP: Press = (Key::UP, "Up");
const DOWN: Press = (Key::DOWN, "Down");
const LEFT: Press = (Key::LEFT, "Left");

/// Some keys, and the screen that they lead to.
struct Leg {
    screen: &'static str,
    taps: &'static [Press],
    /// Down for the whole of the leg.
    held: Option<Press>,
    /// How long the host waits for the screen.
    seconds: f64,
    /// A part that tells it from the screen before.
    mark: Area,
}

const fn leg(screen: &'static str, taps: &'static [Press], seconds: f64, mark: Area) -> Leg {
    Leg {
        screen,
        taps,
        held: None,
        seconds,
        mark,
    }
}

const ROUTE: [Leg; 10] = [
    leg("the main menu", &[SPACE], 1.0, HEADER),
    leg("the set-up", &[ENTER], 1.0, HEADER),
    leg(
        "the shop, for a war of one round",
        &[
            DOWN, DOWN, DOWN, DOWN, DOWN, LEFT, LEFT, LEFT, LEFT, UP, UP, UP, UP, UP, ENTER,
        ],
        1.0,
        SHOP_CASH,
    ),
    leg("a purchase", &[ENTER, DOWN, ENTER], 1.0, SHOP_CASH),
    leg("the battle", &[SPACE], 1.0, PANEL_EDGE),
    leg("a loaded gun", &[], 7.5, RELOAD_BAR),
    Leg {
        held: Some((Key::K, "k")),
        ..leg("the standings, after blowing up", &[], 20.0, HEADER)
    },
    leg("the winner", &[SPACE], 1.0, HEADER),
    leg("the main menu again", &[SPACE], 1.0, HEADER),
    leg("its last button", &[UP], 0.5, Area::new(190, 168, 110, 16)),
];

/// What each screen looks like, from the same keys on the headless machine.
fn screens_on_host() -> Vec<Vec<Rgb>> {
    let mut machine = Headless::new(OPTIONS);
    let script = machine.script.wait(1.0);
    for leg in &ROUTE {
        for &(key, _) in leg.taps {
            script.tap(key);
        }
        match leg.held {
            Some((key, _)) => script.hold(key, leg.seconds),
            None => script.wait(leg.seconds),
        };
        script.act(Act::Capture);
    }
    script.tap(Key::ENTER).tap(Key::ESCAPE);
    assert_eq!(machine.run::<Tanks>(), 0);
    machine.captures
}

fn shows(picture: &Picture, expected: &[Rgb], mark: Area) -> bool {
    let columns = mark.x as usize..mark.right() as usize;
    (mark.y as usize..mark.bottom() as usize).all(|y| {
        let is_same =
            |x| picture.pixel(x, y).map(|level| level >> 2) == expected[y * SCREEN_WIDTH + x];
        columns.clone().all(is_same)
    })
}

#[test]
fn real_keys_go_from_the_intro_through_a_war_and_out_to_dos() -> Result<()> {
    let screens = screens_on_host();
    assert_eq!(screens.len(), ROUTE.len());
    let disk = game_disk();
    let mut window = Emulator::dosbox_x().open(&disk, &format!("TANKS {OPTIONS}"))?;
    for (leg, screen) in ROUTE.iter().zip(&screens) {
        for (_, key) in leg.taps {
            window.tap(key)?;
        }
        if let Some((_, key)) = leg.held {
            window.press(key)?;
        }
        window
            .wait_until(|picture| shows(picture, screen, leg.mark))
            .context(leg.screen)?;
        if let Some((_, key)) = leg.held {
            window.release(key)?;
        }
    }
    window.tap(ENTER.1)?;
    window.tap("Escape")?;

    let outcome = window.finish()?;
    assert_eq!((outcome.exit_code, outcome.stdout.as_str()), (0, ""));
    let settings = String::from_utf8(disk.read("FRONTS.CFG")?)?;
    assert!(settings.contains("tanks.rounds = 1 "), "{settings}");
    Ok(())
}
