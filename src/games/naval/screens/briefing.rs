//! Before a battle: its chart and its aim, and the choice of a ship.

use super::Campaign;
use crate::audio::cues;
use crate::far::text;
use crate::games::naval::art::effects::WAKE;
use crate::games::naval::art::sea::DEEP;
use crate::games::naval::sim::{Class, Design, Ship};
use crate::games::naval::view::{Figures, Waters, brief_of};
use crate::gfx::colours::{BLACK, FIRE, STEEL};
use crate::gfx::{Canvas, Font, TextStyle};
use crate::hal::{Area, DataError, Key};
use crate::math::{Angle, Random, Vec2};
use crate::ui::{BODY, HEADING, NOTE, Ui, draw_plate, draw_well};

const PLATE: Area = Area::new(4, 25, 312, 171);
const CHART: Area = Area::new(10, 31, 100, 62);
const ORDERS: Area = Area::new(116, 43, 194, 50);
const FIRST_CARD: Area = Area::new(10, 97, 98, 74);
const CARD_PITCH: i32 = 101;
const PICTURE_HEIGHT: i32 = 31;

type Rating = fn(&Design) -> i32;

/// Each is from 0 to 100.
static RATINGS: [(&str, Rating); 5] = [
    ("SPEED", |design| (design.top_speed * 110).round()),
    ("TURNING", |design| design.turning * 10 / 21),
    ("ARMOUR", |design| 20 + 4 * i32::from(design.armour_percent)),
    ("SALVO", |design| {
        let barrels = design.mounts.len() as i32 * i32::from(design.barrels);
        barrels * i32::from(design.shell_damage) * 10 / 19
    }),
    ("TORPEDO", |design| {
        29_000 / i32::from(design.torpedo_reload_ticks)
    }),
];

fn card(class: Class) -> Area {
    Area {
        x: FIRST_CARD.x + class as i32 * CARD_PITCH,
        ..FIRST_CARD
    }
}

#[inline(never)]
pub fn show(ui: &mut Ui, campaign: &mut Campaign, figures: &mut Figures) -> Result<(), DataError> {
    let world = campaign.world;
    if ui.set_backdrop(text!("BRIEFING"))? {
        Waters::load_colours(ui, world.scenario)?;
        // The orders have to cover the plate that shows while the figures load.
        figures.prepare(ui)?;
        ui.canvas.begin(Area::SCREEN);
        draw_orders(ui.canvas, campaign);
    }
    figures.prepare(ui)?;

    let mut chosen = world.ship(campaign.local).class;
    if !campaign.is_done()
        && let Some(orders) = &mut campaign.orders
    {
        chosen = choose(ui, orders.class.unwrap_or(chosen));
        orders.class = Some(chosen);
    }
    for class in Class::ALL {
        let mut ship = Ship::new(campaign.local, class, Vec2::ZERO, Angle::QUARTER_TURN);
        ship.speed = class.design().top_speed * i32::from(class == chosen);
        draw_card(
            ui.canvas,
            figures,
            &ship,
            class == chosen,
            world.phase_ticks,
        );
    }
    campaign.done_button(ui, "Weigh anchor");
    Ok(())
}

fn choose(ui: &mut Ui, present: Class) -> Class {
    let step = i32::from(ui.take_key(Key::RIGHT)) - i32::from(ui.take_key(Key::LEFT));
    let pointer = ui.pointer;
    let is_clicked = |class: &Class| {
        pointer.left.clicked && card(*class).contains(pointer.x.into(), pointer.y.into())
    };
    let stepped = Class::ALL[(present as i32 + step).clamp(0, 2) as usize];
    let chosen = Class::ALL.into_iter().find(is_clicked).unwrap_or(stepped);
    if chosen != present {
        ui.sound(cues::MOVE);
    }
    chosen
}

#[inline(never)]
fn draw_orders(canvas: &mut Canvas, campaign: &Campaign) {
    let world = campaign.world;
    let (brief, battle, battles) = (brief_of(world.scenario), world.battle, world.setup.battles);
    draw_plate(canvas, PLATE);
    draw_well(canvas, CHART.inset(-1));
    Waters::draw_large_chart(canvas, &CHART, world, campaign.local);
    let heading = format_args!("Battle {battle} of {battles}: {}", brief.name);
    canvas.print(HEADING, ORDERS.x, CHART.y, heading);
    canvas.paragraph(BODY, ORDERS, brief.orders.as_bytes());
    let hint = b"Left and Right choose your ship.";
    canvas.text(NOTE, ORDERS.x, CHART.bottom() - 7, hint);
}

#[inline(never)]
fn draw_card(canvas: &mut Canvas, figures: &mut Figures, ship: &Ship, is_chosen: bool, ticks: u16) {
    let (area, design) = (card(ship.class), ship.design());
    let (style, rim, bar) = match is_chosen {
        true => (HEADING, FIRE.shade(12), FIRE.shade(10)),
        false => (BODY, STEEL.shade(6), STEEL.shade(8)),
    };
    canvas.begin(area);
    canvas.fill(area, STEEL.shade(1));
    canvas.bevel(area, rim, rim);
    let centre = area.x + area.width / 2;
    canvas.text(style.centred(), centre, area.y + 2, design.name.as_bytes());
    let mut y = area.y + 12 + PICTURE_HEIGHT;
    for (label, rating) in &RATINGS {
        let style = TextStyle::new(Font::Tiny, STEEL.shade(12));
        canvas.text(style, area.x + 3, y, label.as_bytes());
        let track = Area::new(area.x + 36, y + 1, 58, 3);
        let width = rating(design) * track.width / 100;
        canvas.fill(track, BLACK);
        canvas.fill(Area { width, ..track }, bar);
        y += 6;
    }
    let picture = Area::new(area.x + 1, area.y + 11, area.width - 2, PICTURE_HEIGHT);
    canvas.begin(picture);
    draw_at_sea(
        canvas,
        figures,
        ship,
        &picture,
        i32::from(ticks) * i32::from(is_chosen),
    );
}

/// Waves and her wake slide by as `ticks` rises.
fn draw_at_sea(canvas: &mut Canvas, figures: &mut Figures, ship: &Ship, area: &Area, ticks: i32) {
    const WAKE_SPACING: i32 = 5;
    canvas.fill(*area, DEEP.shade(3));
    let mut random = Random::new(ship.class as u32);
    for _ in 0..70 {
        let x = area.right() - (random.between(0, 127) + ticks / 2) % 128;
        let wave = Area::new(
            x,
            area.y + random.between(0, area.height),
            random.between(3, 9),
            1,
        );
        canvas.fill(wave, DEEP.shade(random.between(1, 6) as u8));
    }
    let (x, y) = (area.x + area.width / 2, area.y + area.height / 2 + 1);
    for frame in (0..WAKE.frames).filter(|_| ticks > 0) {
        let astern = ship.design().length / 2 + i32::from(frame) * WAKE_SPACING;
        let at = (x - astern - ticks / 2 % WAKE_SPACING, y);
        figures.draw_effect(canvas, WAKE.first + frame, at, false);
    }
    figures.draw_ship(canvas, ship, (x, y), ticks as u32);
}
