//! What counts in a player's totals, in every game. `tests/joystick.rs` plays each to a result.

use fronts::engine::Game;
use fronts::hal::Duration;
use headless::Headless;

use crate::rig::*;

/// 33 seconds of action.
fn run<G: Game>(options: &str) -> Headless {
    let mut machine = Headless::for_game::<G>(&format!("/NOSOUND /SEED 1 /TICKS 1210 {options}"));
    machine.frame_time = Duration::from_millis(200);
    assert_eq!(machine.run::<G>(), 0, "{}", machine.output);
    machine
}

fn only_a_persons_time_counts<G: Game>() {
    let saved = Saved::first(&run::<G>("/QUICK /PLAYERS 2"));
    assert_eq!(saved.0["game"], G::INFO.program);
    assert_eq!(saved.number("total.seconds"), 33);
    assert!(
        !run::<G>("/QUICK /PLAYERS 2 /AUTO")
            .files
            .contains_key(FIRST_FILE)
    );
}

macro_rules! test_games {
    ($($module:ident: $game:ident, $about:literal;)*) => {$(
        mod $module {
            #[test]
            fn only_a_persons_time_counts() {
                super::only_a_persons_time_counts::<fronts::games::$module::$game>();
            }
        }
    )*};
}
fronts::with_every_game!(test_games);

#[test]
fn the_pilots_missions_and_the_demonstration_count_for_nothing() {
    for options in ["/MISSION RANGE /AUTO", "/MISSION RANGE /BENCH"] {
        let machine = play_mission(pc(options));
        assert_eq!(machine.summary("result"), "won");
        assert!(!machine.files.contains_key(FIRST_FILE));
    }
    let mut idle = pc("");
    idle.frame_time = Duration::from_millis(200);
    assert!(
        !visit(idle, |script| script.wait(60.0))
            .files
            .contains_key(FIRST_FILE)
    );
}
