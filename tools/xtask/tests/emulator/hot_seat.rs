//! A war for three at one keyboard, saved, quit and resumed by real keys.

use anyhow::Result;
use fronts::games::tanks::art::panel;
use fronts::hal::{Area, Key};
use headless::Headless;

use crate::route::{DOWN, ENTER, ESCAPE, HEADER, Leg, Press, SPACE, follow, leg};
use crate::support::game_disk;

const WARS: &str = r"TANKS\WARS.DAT";
/// Nothing in this war depends on how long anybody takes.
const NEW_WAR: &str = "/SEED 1 /PEOPLE 3 /PLAYERS 3 /ROUNDS 2 /CLOCK 0 /SUPPLIES 0 /DETAIL LOW";

const PAGE: Area = Area::new(30, 30, 260, 150);
/// Whose shop it is, and their cash.
const SHOP_HEADER: Area = Area::new(4, 3, 312, 19);

const HOME: Press = (Key::HOME, "Home");
const B: Press = (Key::B, "b");
const C: Press = (Key::C, "c");
const K: Press = (Key::K, "k");
const N: Press = (Key::N, "n");
const Q: Press = (Key::Q, "q");
const R: Press = (Key::R, "r");
const Y: Press = (Key::Y, "y");

/// The first person fires and misses, and the other two blow themselves up.
const FIRST_ROUND: [Leg; 16] = [
    leg("the main menu", &[SPACE], 1.0, HEADER),
    leg("the set-up", &[N], 1.0, HEADER),
    leg(
        "the names",
        &[ENTER, DOWN, DOWN, B, DOWN, C, HOME],
        1.0,
        PAGE,
    ),
    leg("the first call to the shop", &[ENTER], 1.0, PAGE),
    leg("the first shop", &[ENTER], 1.0, SHOP_HEADER),
    leg("the first purchase", &[ENTER], 1.0, SHOP_HEADER),
    leg("the second call", &[SPACE], 1.0, PAGE),
    leg("the second shop", &[ENTER], 1.0, SHOP_HEADER),
    leg("the second purchase", &[DOWN, ENTER], 1.0, SHOP_HEADER),
    leg("the third call", &[SPACE], 1.0, PAGE),
    leg("the third shop", &[ENTER], 1.0, SHOP_HEADER),
    leg("the third purchase", &[DOWN, DOWN, ENTER], 1.0, SHOP_HEADER),
    leg("the first turn", &[SPACE], 10.0, panel::TURN),
    leg("the second turn", &[SPACE], 15.0, panel::TURN),
    leg("the standings", &[], 25.0, PAGE).holding(K),
    leg("the question", &[ESCAPE, Q], 1.0, PAGE),
];

/// This round begins with the second person, so the first wins it too.
const SECOND_ROUND: [Leg; 14] = [
    leg("the main menu", &[SPACE], 1.0, HEADER),
    leg("the saved wars", &[R], 1.0, PAGE),
    leg("the first call to the shop", &[ENTER], 1.0, PAGE),
    leg("the first shop", &[ENTER], 1.0, SHOP_HEADER),
    leg("the second call", &[SPACE], 1.0, PAGE),
    leg("the second shop", &[ENTER], 1.0, SHOP_HEADER),
    leg("the third call", &[SPACE], 1.0, PAGE),
    leg("the third shop", &[ENTER], 1.0, SHOP_HEADER),
    leg("the first turn", &[SPACE], 10.0, panel::TURN),
    leg("the standings", &[], 25.0, PAGE).holding(K),
    leg("the winner", &[SPACE], 2.0, HEADER),
    leg("the main menu again", &[SPACE], 1.0, HEADER),
    leg("no saved wars", &[R], 1.0, PAGE),
    leg("the main menu at last", &[ESCAPE], 1.0, HEADER),
];

/// It takes over a minute of real time.
mod full_only {
    use super::*;

    #[test]
    fn a_war_for_three_is_saved_quit_and_resumed_by_real_keys() -> Result<()> {
        let disk = game_disk();
        let first = follow(Headless::new(NEW_WAR), NEW_WAR, &disk, &FIRST_ROUND, &[Y])?;
        let saved = disk.read(WARS)?;
        assert_eq!(saved, first.files[WARS]);
        let lines = String::from_utf8_lossy(&saved);
        for line in [
            "round=2",
            "tank1.wins=1",
            "tank2.name=b",
            "tank3.item.nuke=1",
        ] {
            assert!(lines.contains(line), "{line} is not in {lines}");
        }

        let options = "/DETAIL LOW";
        let host = Headless::with_files(options, first.files);
        let second = follow(host, options, &disk, &SECOND_ROUND, &[Q, ESCAPE])?;
        assert_eq!(disk.read(WARS)?, second.files[WARS]);
        Ok(())
    }
}
