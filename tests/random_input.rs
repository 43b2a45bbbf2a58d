//! Seeded random keys and clicks, from each screen of each game. `lobby.rs` does the lobby's.

use fronts::engine::Game;
use fronts::games;
use fronts::hal::{Duration, Key};
use fronts::math::Random;
use headless::{Act, Headless};

macro_rules! test_games {
    ($($module:ident: $game:ident, $about:literal;)*) => {$(
        #[test]
        fn $module() {
            flail_at_every_screen::<games::$module::$game>(&own_way_out(stringify!($module)));
        }
    )*};
}
fronts::with_every_game!(test_games);

/// The keys that leave a game's own screens, where the usual ones do not.
fn own_way_out(game: &str) -> Vec<Key> {
    match game {
        // Esc may close the editor's menu or only end a line, and M opens it.
        "racer" => vec![Key::ESCAPE, Key::M, Key::END, Key::ENTER, Key::T],
        _ => Vec::new(),
    }
}

/// The way to a screen.
struct Route {
    screen: String,
    options: &'static str,
    /// Before the first key.
    seconds: f64,
    keys: Vec<Key>,
}

impl Route {
    /// A machine whose script ends on that screen.
    fn follow<G: Game>(&self) -> Headless {
        let mut machine = Headless::for_game::<G>(&format!("/DETAIL LOW {}", self.options));
        machine.frame_time = Duration::from_millis(50);
        machine.script.wait(self.seconds);
        for &key in &self.keys {
            machine.script.tap(key);
        }
        machine.script.wait(1.0);
        machine
    }
}

/// From any screen, Ctrl-Break and at most one answer end the program at once.
fn assert_break_quits<G: Game>(route: &Route, seed: u32) {
    let mut machine = route.follow::<G>();
    let seconds = if seed.is_multiple_of(2) { 0.0 } else { 5.0 };
    let script = machine.script.flail(&mut Random::new(seed), seconds);
    // Y answers for a match, and T throws an edited track away.
    script.tap(Key::BREAK).wait(2.0).tap(Key::Y).tap(Key::T);
    script.wait(2.0).act(Act::Capture);
    assert_eq!(machine.run::<G>(), 0, "{}", machine.output);
    assert!(machine.captures.is_empty(), "Ctrl-Break did not quit");
}

/// The shared screens come first.
fn routes<G: Game>() -> Vec<Route> {
    let route = |screen: &str, options, seconds, keys: &[Key]| Route {
        screen: screen.into(),
        options,
        seconds,
        keys: keys.into(),
    };
    // Space skips the intro, and Esc points at the last button.
    let by_button = |screen: &str, from_last, then: &[Key]| {
        let to_last = [Key::SPACE, Key::ESCAPE];
        let keys = [&to_last[..], &vec![Key::UP; from_last], &[Key::ENTER], then];
        route(screen, "", 0.5, &keys.concat())
    };
    let in_play = |screen, keys: &[Key]| route(screen, "/QUICK", 8.0, keys);

    let own_screens = G::INFO.front.own_screens;
    let start_button = 6 + own_screens.len();
    let mut routes = vec![
        route("the intro", "", 0.0, &[]),
        route("the main menu", "", 0.5, &[Key::SPACE]),
        route("the demonstration", "", 40.0, &[]),
        by_button("the credits", 0, &[]),
        by_button("the options", 2, &[]),
        by_button("the keys", 2, &[Key::K]),
        by_button("how to play", 3, &[]),
        by_button("the players", 4, &[]),
        by_button("a new player", 4, &[Key::N]),
        by_button("the network", 5, &[]),
        by_button("the set-up", start_button, &[]),
        by_button("a whole match", start_button, &[Key::ENTER]),
        in_play("the action", &[]),
        in_play("the help", &[Key::F1]),
        in_play("the pause menu", &[Key::ESCAPE]),
        in_play("its options", &[Key::ESCAPE, Key::O]),
        in_play("its keys", &[Key::ESCAPE, Key::O, Key::K]),
    ];
    if G::MISSIONS.is_some() {
        routes.extend([
            by_button("the map", start_button + 1, &[]),
            by_button("the missions", start_button + 1, &[Key::A]),
            by_button("a briefing", start_button + 2, &[]),
        ]);
    }
    let own = own_screens.iter().rev().zip(6..);
    routes.extend(own.map(|(screen, from_last)| by_button(&screen.to_string(), from_last, &[])));
    routes
}

/// Nothing panics, and Esc, Q and Y always lead out to DOS. Where one of a game's own screens asks
/// before it closes, as an editor does, `way_out` has the keys that leave it.
fn flail_at_every_screen<G: Game>(way_out: &[Key]) {
    let (routes, seeds) = (routes::<G>(), headless::batch(20));
    let mut arrivals = Vec::new();
    for (route, first_seed) in routes.iter().zip((0..).step_by(1000)) {
        for seed in first_seed..first_seed + seeds {
            println!("from {} with seed {seed}", route.screen);
            assert_break_quits::<G>(route, seed);
            let mut machine = route.follow::<G>();
            let script = machine.script.act(Act::Capture);
            // A short spell ends near the screen where it began, and a long one far from it.
            let seconds = if seed % 2 == 0 { 2.0 } else { 30.0 };
            script.flail(&mut Random::new(seed), seconds);
            for key in way_out.repeat(6) {
                script.tap(key);
            }
            script.leave();
            assert_eq!(machine.run::<G>(), 0, "{}", machine.output);

            if seed == first_seed {
                arrivals.push(machine.captures.pop().expect("the route ends the program"));
            }
        }
    }

    // A game's own button may lead to a shared screen again.
    arrivals.truncate(routes.len() - G::INFO.front.own_screens.len());
    for (index, (route, arrival)) in routes.iter().zip(&arrivals).enumerate() {
        let is_new = !arrivals[..index].contains(arrival);
        assert!(is_new, "the route to {} ends elsewhere", route.screen);
    }
}
