//! Ships, and everything else that has a picture.

use super::camera::{Lens, to_pixels};
use crate::far::{Arena, FarBlock, paragraphs_for};
use crate::games::naval::art::effects::{self, BUOY, FLAME};
use crate::games::naval::art::panel::VIEW;
use crate::games::naval::art::sea::{DEEP, FOAM};
use crate::games::naval::art::views::{self, FITTING_VIEWS, HULL_VIEWS};
use crate::games::naval::sim::{
    Compartment, STRAIT_RADIUS, Scenario, Sea, Ship, ShipId, World, onward, seconds,
};
use crate::gfx::colours::{self, CYAN, EARTH, FIRE, FIRST_FREE, STEEL};
use crate::gfx::{Canvas, Cutout, CutoutStore, Inking, check_picture};
use crate::hal::{Area, DataError, Files, SCREEN_BYTES};
use crate::math::{Angle, Fixed, Vec2};
use crate::ui::Ui;

/// From a ship's loss until nothing of her can be seen.
pub const SINKING_TICKS: u16 = seconds(5);
/// A compartment burns when it is this badly damaged.
pub const BURNING_PERCENT: i32 = 60;
/// One for each strip of pictures, and the last for the sea.
const LOADING_STEPS: i32 = 2 + views::HULLS.len() as i32 + 1;
const BUOYS: i32 = 16;
/// Anything of a ship that is centred outside this is out of view.
const NEAR_VIEW: Area = VIEW.inset(-36);

pub struct Figures {
    store: CutoutStore,
    hulls: [[Cutout; HULL_VIEWS]; 3],
    fittings: [Cutout; views::FITTINGS.frames],
    effects: [Cutout; effects::STRIP.frames],
    /// Between ships, each colour is itself, but for cyan, which is foam.
    colours: [u8; 256],
}

/// Of `views` in half a turn: the nearest, whether it is mirrored, and the bearing that it shows.
#[inline(never)]
fn view_for(bearing: Angle, views: usize) -> (usize, bool, Angle) {
    let in_turn = 2 * (views - 1);
    let view = ((usize::from(bearing.steps()) * in_turn + 0x8000) >> 16) % in_turn;
    let shown = Angle::from_steps(((view << 16) / in_turn) as u16);
    (view.min(in_turn - view), view >= views, shown)
}

impl Figures {
    pub(super) const PARAGRAPHS: u16 = paragraphs_for(SCREEN_BYTES);

    #[inline(always)]
    pub(super) fn new(arena: &mut Arena) -> Self {
        Self {
            store: CutoutStore::new(arena.take(SCREEN_BYTES)),
            hulls: [[Cutout::default(); _]; _],
            fittings: [Cutout::default(); _],
            effects: [Cutout::default(); _],
            colours: [0; _],
        }
    }

    pub(super) fn check_files(files: &mut dyn Files) -> Result<(), DataError> {
        let mut strips = views::HULLS
            .iter()
            .chain([&views::FITTINGS, &effects::STRIP]);
        strips.try_for_each(|strip| check_picture(files, strip.file, strip.size()))
    }

    /// Room for a screenful. The pictures are read again when they are next needed.
    pub fn lend_block(&mut self) -> &mut FarBlock {
        self.store.lend_block()
    }

    /// Reads the pictures, unless they are in memory.
    #[inline(never)]
    pub fn prepare(&mut self, ui: &mut Ui) -> Result<(), DataError> {
        if !self.store.is_empty() {
            return Ok(());
        }
        self.restore_colours();
        let others = [
            (&effects::STRIP, &mut self.effects[..]),
            (&views::FITTINGS, &mut self.fittings[..]),
        ];
        let hulls = (views::HULLS.iter()).zip(self.hulls.iter_mut().map(|hull| &mut hull[..]));
        for (step, (strip, cutouts)) in (0..).zip(others.into_iter().chain(hulls)) {
            ui.show_loading(VIEW, step, LOADING_STEPS);
            self.store.load(ui.machine, ui.canvas, strip, cutouts)?;
        }
        ui.show_loading(VIEW, LOADING_STEPS - 1, LOADING_STEPS);
        Ok(())
    }

    #[inline(never)]
    fn restore_colours(&mut self) {
        for colour in 0..FIRST_FREE {
            self.colours[usize::from(colour)] = colour;
        }
        self.set_foam(0);
    }

    /// Darker by `fade` shades, and see-through where that leaves nothing.
    #[inline(never)]
    fn set_foam(&mut self, fade: u8) {
        for shade in 0..CYAN.shades {
            let left = shade.checked_sub(fade);
            self.colours[usize::from(CYAN.first + shade)] =
                left.map_or(0, |left| FOAM.first + left);
        }
    }

    #[inline(never)]
    fn set_owner(&mut self, unit: ShipId) {
        let (painted, own) = (colours::player(0), colours::player(unit.colour()));
        for shade in 0..painted.shades {
            self.colours[usize::from(painted.first + shade)] = own.first + shade;
        }
    }

    /// The sea closes over her decks first and her upperworks last, and then her shadow fades.
    #[inline(never)]
    fn submerge(&mut self, sunk_ticks: u16) {
        let depth = i32::from(sunk_ticks) * 32 / i32::from(SINKING_TICKS);
        for (ramp, lowest, rise) in [(EARTH, 6, 1), (colours::player(0), 9, 2), (STEEL, 4, 1)] {
            for shade in 0..ramp.shades {
                let colour = &mut self.colours[usize::from(ramp.first + shade)];
                *colour = match depth - lowest - i32::from(shade) * rise {
                    ..0 => *colour - shade.saturating_sub(1).min(depth as u8 / 4),
                    0 => FOAM.shade(2),
                    under @ 1..14 => DEEP.shade((under as u8).abs_diff(6) / 2),
                    _ => 0,
                };
            }
        }
        self.colours[0] = 0;
    }

    #[inline(always)]
    fn inking(&self, is_mirrored: bool) -> Inking<'_> {
        Inking {
            store: &self.store,
            colours: &self.colours,
            is_mirrored,
        }
    }

    #[inline(always)]
    pub fn draw_effect(&self, canvas: &mut Canvas, frame: u8, at: (i32, i32), flip: bool) {
        canvas.cutout(&self.inking(flip), &self.effects[usize::from(frame)], at);
    }

    #[inline(never)]
    fn draw_fitting(&self, canvas: &mut Canvas, fitting: usize, bearing: Angle, at: (i32, i32)) {
        let (view, is_mirrored, _) = view_for(bearing, FITTING_VIEWS);
        let cutout = &self.fittings[fitting * FITTING_VIEWS + view];
        canvas.cutout(&self.inking(is_mirrored), cutout, at);
    }

    pub(super) fn draw_arrow(
        &mut self,
        canvas: &mut Canvas,
        unit: ShipId,
        way: Angle,
        at: (i32, i32),
    ) {
        self.set_owner(unit);
        self.draw_fitting(canvas, views::ARROW, way, at);
    }

    #[inline(never)]
    pub(super) fn draw_fleet(
        &mut self,
        canvas: &mut Canvas,
        world: &World,
        lens: &Lens,
        ticks: u32,
    ) {
        if world.scenario == Scenario::HoldTheStrait {
            self.draw_buoys(canvas, lens, ticks);
        }
        for torpedo in world.torpedoes().iter().filter(|one| one.run_left > 0) {
            let at = lens.show_moving(torpedo.position, torpedo.velocity);
            self.set_owner(torpedo.by);
            self.draw_fitting(canvas, views::TORPEDO, torpedo.velocity.bearing(), at);
        }
        // Wrecks lie under the ships that sail over them.
        for afloat in [false, true] {
            for ship in world.ships() {
                if ship.is_afloat() == afloat && ship.sunk_ticks < SINKING_TICKS {
                    let at = lens.show_moving(ship.position, ship.velocity());
                    if NEAR_VIEW.contains(at.0, at.1) {
                        self.draw_ship(canvas, ship, at, ticks);
                    }
                }
            }
        }
    }

    #[inline(never)]
    fn draw_buoys(&self, canvas: &mut Canvas, lens: &Lens, ticks: u32) {
        for buoy in 0..BUOYS {
            let way = Vec2::from_bearing(Angle::from_degrees(buoy * 360 / BUOYS));
            let (x, y) = lens.show(onward(Sea::MIDDLE, way, STRAIT_RADIUS));
            let bob = (ticks as i32 / 8 + buoy) >> 1 & 1;
            self.draw_effect(canvas, BUOY.first, (x, y + bob), false);
        }
    }

    #[inline(never)]
    pub fn draw_ship(&mut self, canvas: &mut Canvas, ship: &Ship, at: (i32, i32), ticks: u32) {
        let design = ship.design();
        let quarters = (ship.speed * 4).to_bits() / design.top_speed.to_bits();
        let shimmer = ticks as i32 >> 2 & quarters.min(1);
        self.set_foam((3 - quarters + shimmer).max(0) as u8);
        self.set_owner(ship.id);
        if !ship.is_afloat() {
            self.submerge(ship.sunk_ticks);
        }
        let (view, is_mirrored, heading) = view_for(ship.heading, HULL_VIEWS);
        let hull = &self.hulls[ship.class as usize][view];
        canvas.cutout(&self.inking(is_mirrored), hull, at);

        // What stands on her keeps to the heading that is drawn.
        let forward = Vec2::from_bearing(heading);
        let on_deck = |along, across| {
            let centred = Vec2::new(Fixed::HALF, Fixed::HALF);
            let (x, y) = to_pixels(onward(
                onward(centred, forward, along),
                forward.right(),
                across,
            ));
            (at.0 + x, at.1 + y)
        };
        for (turret, &mount) in design.mounts.iter().enumerate() {
            let bearing = ship.turret_bearing(turret);
            self.draw_fitting(canvas, ship.class as usize, bearing, on_deck(mount, 0));
        }
        if ship.is_afloat() {
            self.set_foam(0);
        } else {
            self.restore_colours();
        }
        for (index, &damage) in ship.damage.iter().enumerate() {
            // No compartment is so weak that less would set it alight.
            if damage < design.hull / 16 || ship.sunk_ticks > SINKING_TICKS / 2 {
                continue;
            }
            let compartment = Compartment::numbered(index);
            if ship.harm_percent(compartment) >= BURNING_PERCENT {
                let (along, across) = compartment.middle(design);
                let flicker = (ticks / 3 + index as u32) as u8 % FLAME.frames;
                self.draw_effect(canvas, FLAME.first + flicker, on_deck(along, across), false);
            }
        }
    }
}

/// Each is a spark above its shadow.
#[inline(never)]
pub fn draw_shells(canvas: &mut Canvas, world: &World, lens: &Lens) {
    for shell in world.shells().iter().filter(|shell| shell.ticks_left > 0) {
        let (x, y) = lens.show_moving(shell.position, shell.velocity);
        let (left, flight) = (i32::from(shell.ticks_left), i32::from(shell.flight_ticks));
        let top = y - left * (flight - left) / 32 - 3 * left / flight;
        let (back, up) = (shell.velocity.x.round() / 2, shell.velocity.y.round() / 2);
        canvas.plot(x, y, DEEP.first);
        canvas.plot(x - back, top - up, FIRE.shade(7));
        canvas.fill(Area::new(x, top, 2, 1), FIRE.shade(14));
    }
}
