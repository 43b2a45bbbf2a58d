//! The dock, where a boat is chosen and refitted before a mission.

use crate::audio::cues;
use crate::far::{FarBlock, Text, text};
use crate::games::subs::art::models::Model;
use crate::games::subs::sim::{BoatId, Class, Fit, Input, Upgrade, World};
use crate::games::subs::sounds::MAP_TUNE;
use crate::games::subs::view::CLASS_NAMES;
use crate::games::subs::view::models::{Pose, Shape};
use crate::gfx::colours::{FIRE, GREEN, STEEL};
use crate::gfx::polygon::{Spans, Stage};
use crate::gfx::solid::Lens;
use crate::gfx::{Canvas, Font, Recolour, TextStyle};
use crate::hal::{Area, DataError};
use crate::math::{Angle, Fixed, MENU_TICKS, Vec3, whole_seconds};
use crate::ui::{
    BODY, Cursor, Form, HEADING, Layout, NOTE, Ui, draw_gradient, draw_plate, draw_well,
};

const FORM: Layout = Layout {
    area: Area::new(2, 26, 186, 170),
    heading: text!("Refit"),
    row_height: 14,
    has_hints: true,
};
const CARD: Area = Area::new(188, 26, 130, 170);
const BERTH: Area = Area::new(CARD.x + 5, CARD.y + 5, CARD.width - 10, 70);

const CLASS_HINTS: [Text; Class::SUBMARINES.len()] = [
    text!("Fast and nimble, but loud, and it cannot dive deep."),
    text!("Quiet, with sharp ears, but two torpedoes sink it."),
    text!("Strong, deep and well stocked, but slow and loud."),
];

/// The label and the hint of each upgrade.
const UPGRADES: [(Text, Text); Upgrade::ALL.len()] = [
    (
        text!("Plating"),
        text!("Each level adds 20 to the hull, and 150 to the crush depth."),
    ),
    (
        text!("Silencing"),
        text!("Each level takes a tenth off your noise."),
    ),
    (
        text!("Sonar"),
        text!("Each level lets you hear an eighth farther."),
    ),
    (
        text!("Motors"),
        text!("Each level adds speed, and a tighter turn."),
    ),
    (
        text!("Loader"),
        text!("Each level takes a fifth off the time to load."),
    ),
    (
        text!("Racks"),
        text!("Each level adds a decoy, and one of each special weapon."),
    ),
];

#[derive(Default)]
pub struct Dock {
    cursor: Cursor,
    is_open: bool,
    /// The player's last fit in this run. A career saves only the one that won a mission.
    last_fit: Option<Fit>,
}

impl Dock {
    /// For a new match.
    pub fn start(&mut self) {
        (self.cursor, self.is_open) = (Cursor::default(), false);
    }

    /// One frame. The choices reach the world in `input`.
    #[inline(never)]
    pub fn show(
        &mut self,
        ui: &mut Ui,
        (world, unit): (&World, BoatId),
        input: &mut Input,
        models: &FarBlock,
    ) -> Result<(), DataError> {
        let points = world.refit_points();
        if !core::mem::replace(&mut self.is_open, true) {
            let boat = world.boat(unit);
            (input.class, input.fit) = (
                boat.class,
                self.last_fit
                    .filter(|fit| fit.cost() <= points)
                    .unwrap_or(boat.fit),
            );
        }
        ui.set_backdrop(text!("DOCK"))?;
        ui.play_tune(MAP_TUNE);
        let mut form = Form::begin(ui, &mut self.cursor, &FORM);
        let label = if input.is_ready {
            text!("Waiting for others")
        } else {
            text!("Dive!")
        };
        let hint = if input.fit.cost() < points {
            text!("You have points left. Go down to a row, and press Right to spend them.")
        } else {
            text!("Medals earn refit points. Move them about freely before any mission.")
        };
        let sails = form.button(label, hint);
        let (mut class, mut fit) = (input.class as i32, input.fit);
        if let Some(row) = form.list_row(CLASS_HINTS[class as usize]) {
            class = (class + row.nudge + i32::from(row.is_chosen))
                .rem_euclid(Class::SUBMARINES.len() as i32);
            form.ui.canvas.label(
                row.label_style(),
                row.area.x + 4,
                row.text_y(),
                text!("Boat"),
            );
            let name = CLASS_NAMES[class as usize];
            form.ui.canvas.print(
                HEADING.right_aligned(),
                row.area.right() - 4,
                row.text_y(),
                format_args!("< {name} >"),
            );
        }
        for upgrade in Upgrade::ALL {
            fit = upgrade_row(&mut form, upgrade, fit, points);
        }
        form.end();
        if !input.is_ready {
            if (input.class as i32, input.fit) != (class, fit) {
                ui.sound(cues::CHOOSE);
            }
            (input.class, input.fit, input.is_ready) =
                (Class::SUBMARINES[class as usize], fit, sails);
            self.last_fit = Some(fit);
        }
        draw_card(ui.canvas, world, input, models);
        Ok(())
    }
}

/// Left and Right change the level. Enter or a click raises it, and clears it once it can go no higher.
#[inline(never)]
fn upgrade_row(form: &mut Form, upgrade: Upgrade, fit: Fit, points: u8) -> Fit {
    let (label, hint) = UPGRADES[upgrade as usize];
    let Some(row) = form.list_row(hint) else {
        return fit;
    };
    let level = fit.level(upgrade);
    let can_rise = level < Fit::TOP_LEVEL && fit.with(upgrade, level + 1).cost() <= points;
    let canvas = &mut *form.ui.canvas;
    canvas.label(row.label_style(), row.area.x + 4, row.text_y(), label);
    for step in 0..Fit::TOP_LEVEL {
        // Each box has its price in it.
        let pip = Area::new(
            row.area.right() - 62 + 20 * i32::from(step),
            row.text_y() - 1,
            18,
            9,
        );
        let (ground, ink) = match step {
            _ if step < level => (GREEN.shade(2), GREEN.first),
            _ if step == level && can_rise => (STEEL.shade(1), FIRE.shade(13)),
            _ => (STEEL.shade(1), STEEL.shade(5)),
        };
        canvas.fill(pip, ground);
        canvas.print(
            TextStyle::new(Font::Tiny, ink).centred(),
            pip.x + 9,
            pip.y + 2,
            format_args!("{}PT", i32::from(step) + 1),
        );
    }
    match (row.nudge, row.is_chosen) {
        (1, _) | (_, true) if can_rise => fit.with(upgrade, level + 1),
        (-1, _) => fit.with(upgrade, level.saturating_sub(1)),
        (_, true) if level > 0 => fit.with(upgrade, 0),
        (0, false) => fit,
        _ => {
            form.ui.sound(cues::REFUSE);
            fit
        }
    }
}

/// The boat on a turntable, and its figures.
#[inline(never)]
fn draw_card(canvas: &mut Canvas, world: &World, input: &Input, models: &FarBlock) {
    canvas.begin(CARD);
    draw_plate(canvas, CARD);
    draw_well(canvas, BERTH.inset(-1));
    let rating = input.class.rating(input.fit);
    let figures = [
        (text!("Hull"), rating.hull, ""),
        (text!("Crush depth"), rating.crush_depth, ""),
        (text!("Speed"), rating.speed.into(), "%"),
        (text!("Noise"), rating.noise.into(), "%"),
        (text!("Hearing"), rating.hearing.into(), "%"),
        (text!("Decoys"), u16::from(rating.racks) + 3, ""),
    ];
    for (line, (label, figure, unit)) in (0..).zip(figures) {
        let y = BERTH.bottom() + 5 + line * 10;
        canvas.label(BODY, BERTH.x + 2, y, label);
        canvas.print(
            HEADING.right_aligned(),
            BERTH.right() - 2,
            y,
            format_args!("{}{unit}", i32::from(figure)),
        );
    }
    let (centre, left) = (
        CARD.x + CARD.width / 2,
        i32::from(world.refit_points()) - i32::from(input.fit.cost()),
    );
    canvas.print(
        NOTE.centred(),
        centre,
        CARD.bottom() - 25,
        format_args!("{}{left}", text!("Points to spend: ")),
    );
    if world.setup.has_timed_menus {
        let seconds = whole_seconds(MENU_TICKS.saturating_sub(world.phase_ticks));
        canvas.print(
            BODY.centred(),
            centre,
            CARD.bottom() - 14,
            format_args!("{}{seconds}", text!("Diving in ")),
        );
    }

    canvas.begin(BERTH);
    draw_gradient(canvas, BERTH, STEEL, 5, 4);
    let eye = Vec3::from_ints(0, 900, 260);
    // It looks north, and down by 15 degrees.
    let (sine, cosine) = const { (Fixed::ratio(26, 100), Fixed::ratio(97, 100)) };
    let lens = Lens {
        eye,
        right: Vec3::from_ints(1, 0, 0),
        up: Vec3::new(Fixed::ZERO, -sine, cosine) * const { Fixed::ratio(5, 6) },
        forward: Vec3::new(Fixed::ZERO, -cosine, -sine),
        centre: (BERTH.x + BERTH.width / 2, BERTH.y + BERTH.height / 2),
        focal: 180,
        nearest: Fixed::ONE,
        farthest: Fixed::MAX,
    };
    let pose = Pose {
        place: Vec3::ZERO,
        heading: Angle::from_steps(world.phase_ticks.wrapping_mul(160).wrapping_add(20_000)),
        pitch: Angle::ZERO,
    };
    let (mut shape, mut spans) = (Shape::EMPTY, Spans::EMPTY);
    shape.place(
        models,
        (Model::ALL[input.class as usize], false),
        &pose,
        &lens,
    );
    shape.draw(
        &mut Stage::new(canvas, &mut spans, lens),
        Recolour::default().colours(),
    );
}
