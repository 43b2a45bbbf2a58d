//! Real keys in the emulator, checked screen by screen against the same keys on the headless machine.

use std::thread::sleep;
use std::time::Duration;

use anyhow::{Context, Result};
use fronts::games::tanks::Tanks;
use fronts::hal::{Area, Key, Rgb, SCREEN_WIDTH};
use headless::{Act, Headless};
use xtask::emulator::{Disk, Emulator, Picture};

pub const HEADER: Area = Area::new(60, 2, 200, 20);

/// Before each leg, so that its first key is not taken for a double tap of the last.
const PAUSE: Duration = Duration::from_millis(300);

/// A key, by both of its names.
pub type Press = (Key, &'static str);
pub const ENTER: Press = (Key::ENTER, "Return");
pub const ESCAPE: Press = (Key::ESCAPE, "Escape");
pub const SPACE: Press = (Key::SPACE, "space");
pub const UP: Press = (Key::UP, "Up");
pub const DOWN: Press = (Key::DOWN, "Down");
pub const LEFT: Press = (Key::LEFT, "Left");

/// Some keys, and the screen that they lead to.
pub struct Leg {
    screen: &'static str,
    taps: &'static [Press],
    /// Down for the whole of the leg.
    held: Option<Press>,
    /// How long the host waits for the screen.
    seconds: f64,
    /// A part that tells it from the screen before.
    mark: Area,
}

pub const fn leg(screen: &'static str, taps: &'static [Press], seconds: f64, mark: Area) -> Leg {
    Leg {
        screen,
        taps,
        held: None,
        seconds,
        mark,
    }
}

impl Leg {
    pub const fn holding(mut self, key: Press) -> Self {
        self.held = Some(key);
        self
    }
}

/// Follows `route` through Craterfall on `host` and then on `disk`, and leaves by `way_out`. The
/// host was made with the same `options`, and is returned with the files that it saved.
pub fn follow(
    mut host: Headless,
    options: &str,
    disk: &Disk,
    route: &[Leg],
    way_out: &[Press],
) -> Result<Headless> {
    follow_on_host(&mut host, route, way_out);
    let mut window = Emulator::dosbox_x().open(disk, &format!("TANKS {options}"))?;
    for (leg, screen) in route.iter().zip(&host.captures) {
        sleep(PAUSE);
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
    for (_, key) in way_out {
        window.tap(key)?;
    }
    let outcome = window.finish()?;
    assert_eq!((outcome.exit_code, outcome.stdout.as_str()), (0, ""));
    Ok(host)
}

/// Captures the screen at the end of each leg.
fn follow_on_host(host: &mut Headless, route: &[Leg], way_out: &[Press]) {
    let script = host.script.wait(1.0);
    for leg in route {
        for &(key, _) in leg.taps {
            script.tap(key);
        }
        match leg.held {
            Some((key, _)) => script.hold(key, leg.seconds),
            None => script.wait(leg.seconds),
        };
        script.act(Act::Capture);
    }
    for &(key, _) in way_out {
        script.tap(key);
    }
    assert_eq!(host.run::<Tanks>(), 0);
    assert_eq!(host.captures.len(), route.len());
}

fn shows(picture: &Picture, expected: &[Rgb], mark: Area) -> bool {
    let columns = mark.x as usize..mark.right() as usize;
    (mark.y as usize..mark.bottom() as usize).all(|y| {
        let is_same =
            |x| picture.pixel(x, y).map(|level| level >> 2) == expected[y * SCREEN_WIDTH + x];
        columns.clone().all(is_same)
    })
}
