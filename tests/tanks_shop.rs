//! Craterfall's shop, worked with keys and the mouse on the headless machine.

use fronts::games::tanks::Tanks;
use fronts::hal::{Key, Rgb, SCREEN_WIDTH};
use headless::{Act, Headless, Script};

/// The rows of the screen that show the customer and their cash.
const HEADER: std::ops::Range<usize> = 0..24 * SCREEN_WIDTH;
/// The rows that show the first item of a shelf.
const FIRST_ROW: std::ops::Range<usize> = 44 * SCREEN_WIDTH..62 * SCREEN_WIDTH;

/// Starts a war, and returns the screen as the shop opens and after each step.
fn screens(steps: &[&dyn Fn(&mut Script)]) -> Vec<Vec<Rgb>> {
    let mut machine = Headless::new("/NOSOUND /SEED 1");
    for key in [Key::SPACE, Key::N, Key::ENTER] {
        machine.script.wait(1.0).tap(key);
    }
    machine.script.wait(1.0).act(Act::Capture);
    for step in steps {
        step(&mut machine.script);
        machine.script.wait(0.5).act(Act::Capture);
    }
    machine.script.leave();
    assert_eq!(machine.run::<Tanks>(), 0, "{}", machine.output);
    machine.captures
}

fn taps(keys: &[Key]) -> impl Fn(&mut Script) {
    move |script| {
        for &key in keys {
            script.tap(key).wait(0.2);
        }
    }
}

#[test]
fn selling_back_a_bundle_of_five_missiles_undoes_the_purchase() {
    let seen = screens(&[&taps(&[Key::ENTER]), &taps(&[Key::DELETE; 5])]);
    assert!(seen[1][HEADER] != seen[0][HEADER]);
    assert!(seen[2] == seen[0]);
}

#[test]
fn four_directions_and_one_button_buy_sell_and_leave() {
    let seen = screens(&[
        &taps(&[Key::DOWN, Key::DOWN, Key::ENTER]),
        // The last shelf sells.
        &taps(&[Key::LEFT, Key::ENTER]),
        &taps(&[Key::RIGHT, Key::UP]),
        &taps(&[Key::ENTER]),
    ]);
    assert!(seen[1][HEADER] != seen[0][HEADER]);
    assert!(seen[2][HEADER] == seen[0][HEADER]);
    assert!(seen[3][HEADER] == seen[0][HEADER]);
    // The shop's tabs, list and counter have all gone.
    let changed = seen[4].iter().zip(&seen[3]).filter(|(a, b)| a != b);
    assert!(changed.count() * 2 > seen[4].len());
}

#[test]
fn a_click_on_a_tab_opens_the_same_shelf_as_the_keys() {
    let by_keys = screens(&[&taps(&[Key::RIGHT; 2])]);
    let by_mouse = screens(&[&|script| _ = script.click_at(95, 28)]);
    assert!(by_keys[1][FIRST_ROW] != by_keys[0][FIRST_ROW]);
    assert!(by_keys[1][FIRST_ROW] == by_mouse[1][FIRST_ROW]);
}

#[test]
fn the_keys_still_work_on_an_empty_shelf() {
    // The last shelf lists what the player owns, which is nothing yet.
    let seen = screens(&[
        &taps(&[Key::LEFT, Key::A, Key::DELETE]),
        &taps(&[Key::RIGHT]),
    ]);
    assert!(seen[1] != seen[0]);
    assert!(seen[2] == seen[0]);
}
