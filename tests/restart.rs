//! Restart, in every game's pause menu.

use fronts::engine::Game;
use fronts::far::Arena;
use fronts::games::naval::sim::{Events, Input, Phase, Setup, World};
use fronts::hal::{Duration, Key};
use headless::Headless;

const TO_RESTART: [Key; 5] = [Key::ESCAPE, Key::DOWN, Key::DOWN, Key::DOWN, Key::ENTER];
const LAST_TICKS: u32 = 250;

/// The ticks that ran and the world, when `keys` are pressed a few seconds into a match.
fn outcome<G: Game>(keys: &[Key], ticks: u32) -> (u32, String) {
    let options = format!("/QUICK /NOSOUND /DETAIL LOW /SEED 3 /TICKS {ticks}");
    let mut machine = Headless::for_game::<G>(&options);
    machine.frame_time = Duration::from_millis(90);
    machine.script.wait(5.0);
    for &key in keys {
        machine.script.tap(key).wait(0.2);
    }
    assert_eq!(machine.run::<G>(), 0, "{}", machine.output);
    let ticks = machine.summary("ticks").parse().unwrap();
    (ticks, machine.summary("world").into())
}

fn a_restart_asks_first_and_then_plays_the_same_match_from_its_start<G: Game>() {
    let (played, _) = outcome::<G>(&[Key::ESCAPE, Key::Q, Key::Y], 9999);
    assert!(played > 50);
    let consent = [&TO_RESTART[..], &[Key::Y]].concat();
    let (_, restarted) = outcome::<G>(&consent, played + LAST_TICKS);
    assert_eq!(restarted, outcome::<G>(&[], LAST_TICKS).1);

    let refusal = [&TO_RESTART[..], &[Key::N, Key::R]].concat();
    let unbroken = outcome::<G>(&[], played + LAST_TICKS);
    assert_eq!(outcome::<G>(&refusal, played + LAST_TICKS), unbroken);
}

macro_rules! test_games {
    ($($module:ident: $game:ident, $about:literal;)*) => {
        $(#[test]
        fn $module() {
            use fronts::games::$module::$game;
            a_restart_asks_first_and_then_plays_the_same_match_from_its_start::<$game>();
        })*
    };
}
fronts::with_every_game!(test_games);

#[test]
fn a_restarted_battle_of_a_campaign_keeps_only_the_results_of_those_before_it() {
    let mut world = World::new(&mut Arena::on_host(World::PARAGRAPHS));
    world.start(&Setup {
        seats: 2,
        battles: 3,
        has_timed_menus: true,
        ..Setup::default()
    });
    // With no orders, a battle lasts until nightfall and each screen closes by itself.
    let run_to = |world: &mut World, battle, phase| {
        while (world.battle, world.phase) != (battle, phase) {
            world.step(&[Input::default(); _], &mut Events::default());
        }
    };
    run_to(&mut world, 1, Phase::Battle);
    world.records[0].kills += 1;
    run_to(&mut world, 2, Phase::Battle);
    world.records[0].kills += 2;
    let scenario = world.scenario;

    world.restart_battle();
    assert_eq!((world.battle, world.phase), (2, Phase::Briefing));
    assert_eq!((world.scenario, world.records[0].kills), (scenario, 1));
}
