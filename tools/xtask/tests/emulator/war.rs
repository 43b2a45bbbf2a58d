//! A whole war, by real keys.

use anyhow::Result;
use fronts::hal::{Area, Key};
use headless::Headless;

use crate::route::{DOWN, ENTER, ESCAPE, HEADER, LEFT, Leg, SPACE, UP, follow, leg};
use crate::support::game_disk;

const OPTIONS: &str = "/SEED 1 /PLAYERS 2 /DETAIL LOW";
const PANEL_EDGE: Area = Area::new(184, 0, 4, 180);
const SHOP_CASH: Area = Area::new(256, 6, 60, 13);
const RELOAD_BAR: Area = Area::new(216, 147, 100, 7);

const ROUTE: [Leg; 10] = [
    leg("the main menu", &[SPACE], 1.0, HEADER),
    leg("the set-up", &[DOWN, DOWN, ENTER], 1.0, HEADER),
    leg(
        "the shop, for a war of one round",
        &[
            DOWN, DOWN, DOWN, DOWN, DOWN, LEFT, LEFT, LEFT, LEFT, UP, UP, UP, UP, UP, ENTER,
        ],
        1.0,
        SHOP_CASH,
    ),
    leg("a purchase", &[ENTER, DOWN, ENTER], 1.0, SHOP_CASH),
    leg("the battle", &[SPACE], 3.0, PANEL_EDGE),
    leg("a loaded gun", &[], 6.0, RELOAD_BAR),
    leg("the standings, after blowing up", &[], 20.0, HEADER).holding((Key::K, "k")),
    leg("the winner", &[SPACE], 1.0, HEADER),
    leg("the main menu again", &[SPACE], 1.0, HEADER),
    leg(
        "its last button",
        &[ESCAPE],
        0.5,
        Area::new(190, 173, 110, 11),
    ),
];

#[test]
fn real_keys_go_from_the_intro_through_a_war_and_out_to_dos() -> Result<()> {
    let disk = game_disk();
    follow(
        Headless::new(OPTIONS),
        OPTIONS,
        &disk,
        &ROUTE,
        &[ENTER, ESCAPE],
    )?;
    let settings = String::from_utf8(disk.read("FRONTS.CFG")?)?;
    assert!(settings.contains("tanks.rounds = 1 "), "{settings}");
    Ok(())
}
