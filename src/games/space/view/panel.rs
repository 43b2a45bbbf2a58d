//! The instruments. Each is drawn again only when what it shows has changed.

use super::Sight;
use super::figures::{Figure, Pose};
use crate::games::space::art::panel::{ASSIST, GAUGE_TOPS, POWER, SCORE, TARGET, gauge};
use crate::games::space::models::HULLS;
use crate::games::space::sim::{
    Dial, FULL, ION_ENERGY, Locks, Phase, Power, SPEED_LIMIT, Ship, ShipId, System,
};
use crate::gfx::colours::{self, BLACK, CYAN, EARTH, FIRE, GREEN, Ramp, STEEL, WHITE};
use crate::gfx::polygon::{Spans, Stage};
use crate::gfx::solid::Lens;
use crate::gfx::{Canvas, Font, TextStyle};
use crate::hal::Area;
use crate::math::{Axes, Fixed};
use crate::settings::Detail;
use crate::ui::Clock;

const BAR_WIDTH: i32 = gauge(0).width;
const RED: Ramp = colours::player(1);
const YELLOW: Ramp = colours::player(2);
const TINY: TextStyle = TextStyle::new(Font::Tiny, EARTH.lightest());
/// The target's picture is drawn once in this many ticks.
const PORTRAIT_TICKS: i32 = 7;
const COARSE_PORTRAIT_TICKS: i32 = 16;
/// At low detail, the radars and gauges are brought up to date once in this many ticks.
const COARSE_TICKS: i32 = 4;

/// For each share: its name, its colour, and the names of its two sides.
const SHARES: [(&str, Ramp, [&str; 2]); 3] = [
    ("Eng", colours::player(4), ["Main", "Turn"]),
    ("Shd", CYAN, ["Fore", "Aft"]),
    ("Wpn", RED, ["Laser", "Ion"]),
];

#[derive(Clone, Copy, PartialEq, Eq)]
struct Bar {
    width: i32,
    /// The darkest of its three shades.
    colour: u8,
    /// It is cut into pips this wide, if at all.
    pitch: u8,
}

impl Bar {
    #[inline(never)]
    fn new(part: i32, whole: i32, ramp: Ramp) -> Self {
        Self {
            width: ((part * BAR_WIDTH + whole - 1) / whole).min(BAR_WIDTH),
            colour: ramp.first + 1,
            pitch: 0,
        }
    }

    #[inline(never)]
    fn health(health: i32) -> Self {
        let ramp = [RED, YELLOW, GREEN][(health * 3 / (FULL + 1)).clamp(0, 2) as usize];
        Self::new(health, FULL, ramp)
    }

    fn pips(width: i32, pitch: u8, ramp: Ramp) -> Self {
        Self {
            width,
            colour: ramp.first + 1,
            pitch,
        }
    }

    #[inline(never)]
    fn draw(&self, canvas: &mut Canvas, area: Area) {
        canvas.fill(area, BLACK);
        let lit = Area {
            width: self.width,
            ..area
        };
        canvas.fill(lit, self.colour);
        canvas.fill(
            Area {
                height: area.height - 1,
                ..lit
            },
            self.colour + 1,
        );
        canvas.fill(
            Area {
                y: area.y + 1,
                height: 1,
                ..lit
            },
            self.colour + 2,
        );
        let (pitch, mut x) = (i32::from(self.pitch), i32::from(self.pitch));
        while pitch > 0 && x <= self.width {
            canvas.fill(
                Area {
                    x: area.x + x - 1,
                    width: 1,
                    ..area
                },
                BLACK,
            );
            x += pitch;
        }
    }
}

/// What is on the screen.
#[derive(Default)]
pub struct Panel {
    bars: [Option<Bar>; GAUGE_TOPS.len()],
    power: Option<(Power, Option<Dial>, Locks)>,
    is_unassisted: Option<bool>,
    second: Option<(i32, i32)>,
    portrait: Option<i32>,
    period: Option<i32>,
}

/// Notes what an instrument is to show, and returns whether that is new.
fn changes<T: PartialEq>(shown: &mut Option<T>, wanted: T) -> bool {
    let is_new = shown.as_ref() != Some(&wanted);
    *shown = Some(wanted);
    is_new
}

impl Panel {
    /// Whether the instruments are to be looked at in this frame. They show the last tick, so
    /// nothing is gained by doing so twice in one.
    pub(super) fn is_due(&mut self, ticks: i32, detail: Detail) -> bool {
        let period = match detail {
            Detail::High => ticks,
            Detail::Low => ticks / COARSE_TICKS,
        };
        changes(&mut self.period, period)
    }

    #[inline(never)]
    pub(super) fn draw(
        &mut self,
        canvas: &mut Canvas,
        sight: &Sight,
        spans: &mut Spans,
        target: ShipId,
        detail: Detail,
    ) {
        let (ship, helm) = (sight.ship, sight.scene.helm);
        self.draw_bars(canvas, ship);

        let power = helm.map_or((ship.power, None, Locks::default()), |helm| {
            (helm.input.power, Some(helm.dial), helm.locks)
        });
        if changes(&mut self.power, power) {
            draw_power(canvas, &power.0, power.1, &power.2);
        }
        let is_unassisted = helm.is_some_and(|helm| helm.input.is_unassisted);
        if changes(&mut self.is_unassisted, is_unassisted) {
            let (word, ramp) = if is_unassisted {
                ("Off", RED)
            } else {
                ("On", GREEN)
            };
            canvas.begin(ASSIST);
            canvas.fill(ASSIST, ramp.first);
            let style = TINY.coloured(ramp.lightest()).centred();
            canvas.text(
                style,
                ASSIST.x + ASSIST.width / 2,
                ASSIST.y + 1,
                word.as_bytes(),
            );
        }
        let world = sight.world;
        let gone = match world.phase() {
            Phase::Launch | Phase::Battle => world.phase_ticks(),
            _ => world.setup().battle_ticks,
        };
        let left = Clock((world.setup().battle_ticks - gone) as u16);
        if changes(&mut self.second, (left.seconds() as i32, ship.score())) {
            draw_score(canvas, sight, left);
        }
        let portrait_ticks = match detail {
            Detail::High => PORTRAIT_TICKS,
            Detail::Low => COARSE_PORTRAIT_TICKS,
        };
        if changes(&mut self.portrait, sight.ticks / portrait_ticks) {
            canvas.begin(TARGET);
            canvas.fill(TARGET, BLACK);
            match sight.target {
                Some(ship) => draw_portrait(canvas, sight, spans, ship, sight.scene.name(target)),
                None => {
                    let style = TINY.coloured(STEEL.shade(6)).centred();
                    canvas.text(
                        style,
                        TARGET.x + TARGET.width / 2,
                        TARGET.y + 20,
                        b"No target",
                    );
                }
            }
        }
    }

    #[inline(never)]
    fn draw_bars(&mut self, canvas: &mut Canvas, ship: &Ship) {
        // With room for a shield that has more than its even share.
        let shield = |side: usize| Bar::new(ship.shields[side], ship.usual_shield() * 4 / 3, CYAN);
        let health = |system: System| Bar::health(ship.health[system as usize]);
        let speed = ship.velocity.length().to_bits() >> 8;
        let bars = [
            shield(0),
            shield(1),
            health(System::Hull),
            health(System::Engines),
            health(System::Shields),
            health(System::Weapons),
            health(System::LifeSupport),
            Bar::new(ship.laser_bank, FULL, RED),
            Bar::pips(ship.ion_bank * 11 / ION_ENERGY, 11, CYAN),
            Bar::pips(i32::from(ship.flares) * 5, 5, YELLOW),
            Bar::pips(i32::from(ship.mines) * 5, 5, colours::player(4)),
            Bar::new(speed, SPEED_LIMIT.to_bits() >> 8, GREEN),
        ];
        for ((bar, shown), top) in bars.iter().zip(&mut self.bars).zip(&GAUGE_TOPS) {
            if changes(shown, *bar) {
                canvas.begin(gauge(*top));
                bar.draw(canvas, gauge(*top));
            }
        }
    }
}

/// Each share, and under it its split. The chosen row is lit, and a locked one has a padlock.
#[inline(never)]
fn draw_power(canvas: &mut Canvas, power: &Power, chosen: Option<Dial>, locks: &Locks) {
    canvas.begin(POWER);
    canvas.fill(POWER, BLACK);
    for (number, dial) in (0..).zip(Dial::ALL) {
        let (name, ramp, [first, second]) = SHARES[number as usize % 3];
        let (x, y) = (POWER.x + 1, POWER.y + 2 + number % 3 * 15 + number / 3 * 7);
        let level = i32::from(power.level(dial));
        if chosen == Some(dial) {
            canvas.fill(Area::new(POWER.x, y - 1, POWER.width, 7), STEEL.shade(4));
        }
        if number < 3 {
            canvas.text(TINY, x, y, name.as_bytes());
            Bar::pips(level * 4, 4, ramp).draw(canvas, Area::new(x + 16, y, 48, 5));
        } else {
            let style = TINY.coloured(STEEL.shade(10));
            canvas.text(style, x, y, first.as_bytes());
            canvas.text(style.right_aligned(), x + 63, y, second.as_bytes());
            for pip in 0..Power::SPLIT.into() {
                let colour = if pip < level {
                    ramp.shade(3)
                } else {
                    STEEL.shade(7)
                };
                canvas.fill(Area::new(x + 22 + pip * 4, y + 1, 3, 3), colour);
            }
        }
        if locks[dial as usize] {
            canvas.bevel(Area::new(x + 66, y - 1, 3, 4), WHITE, WHITE);
            canvas.fill(Area::new(x + 65, y + 2, 5, 3), FIRE.shade(12));
        }
    }
}

#[inline(never)]
fn draw_score(canvas: &mut Canvas, sight: &Sight, left: Clock) {
    let world = sight.world;
    let (score, goal) = (sight.ship.score(), world.setup().winning_score);
    let best = world.ship(world.ranking()[0]).score();
    canvas.begin(SCORE);
    canvas.fill(SCORE, BLACK);
    let (x, y) = (SCORE.x + 2, SCORE.y + 1);
    canvas.print(
        TINY,
        x,
        y,
        format_args!("Score {score}/{goal}    Best {best}"),
    );
    let style = TINY.coloured(if left.seconds() < 30 {
        RED.shade(3)
    } else {
        WHITE
    });
    canvas.print(
        style.right_aligned(),
        SCORE.right() - 3,
        y,
        format_args!("{left}"),
    );
}

/// The target as it is turned to the viewer, with the shield that faces them and its hull.
#[inline(never)]
fn draw_portrait(canvas: &mut Canvas, sight: &Sight, spans: &mut Spans, target: &Ship, name: &str) {
    let forward = sight.ship.position.to(&target.position).unit();
    let left = sight.ship.axes.up.cross(&forward).unit();
    let axes = Axes {
        forward,
        left,
        up: forward.cross(&left),
    };
    let mut eye = target.position;
    eye.advance(&forward, Fixed::from_int(-36));
    let mut stage = Stage::new(canvas, spans, Lens::along(&eye, &axes, &TARGET, 100));
    let pose = Pose {
        position: target.position,
        axes: target.axes,
    };
    let mut figure = Figure::new(&stage.lens, &pose, target.colour);
    figure.heat = 12 * u8::from(target.is_flying());
    figure.draw(&mut stage, HULLS[target.outfit.hull_number()], true);

    let style = TINY.coloured(colours::player(target.colour).lightest());
    canvas.text(style, TARGET.x + 2, TARGET.y + 2, name.as_bytes());
    let shield = target.shields[usize::from(figure.is_seen_from_behind())];
    let bars = [
        Bar::new(shield, target.usual_shield(), CYAN),
        Bar::health(target.health[System::Hull as usize]),
    ];
    for (place, mut bar) in (0..).zip(bars) {
        bar.width = bar.width * 3 / 4;
        bar.draw(
            canvas,
            Area::new(TARGET.x + 2 + place * 35, TARGET.bottom() - 5, 33, 3),
        );
    }
}
