//! What the shop says about the item that has the focus, and about its customer.

use super::War;
use crate::far::{FarBlock, Text, text};
use crate::games::tanks::art::shop as art;
use crate::games::tanks::sim::{Effect, Handling, Item, Offer, Refusal};
use crate::gfx::colours::{self, BLACK, CYAN, FIRE, GREEN, Ramp, STEEL};
use crate::gfx::{Canvas, Font, TextStyle};
use crate::hal::Area;
use crate::ui::{BODY, HEADING, NOTE, draw_plate, draw_well};

const PLATE: Area = Area::new(176, 39, 140, 159);
const INSIDE: Area = PLATE.inset(5);
const PICTURE: Area = Area::new(INSIDE.x, INSIDE.y + 11, 50, 50);
pub const BUTTON: Area = Area::new(INSIDE.x, INSIDE.bottom() - 14, INSIDE.width, 14);

/// These two lie on the backdrop, either side of its heading.
const CUSTOMER: Area = Area::new(4, 3, 92, 19);
const CASH: Area = Area::new(224, 3, 92, 19);

const SMALL: TextStyle = TextStyle::new(Font::Tiny, STEEL.shade(11));
const ORDER: TextStyle = SMALL.coloured(FIRE.shade(12));
const REFUSED: TextStyle = SMALL.coloured(FIRE.shade(7));

/// What fills a bar: points of damage or of shield, and metres.
const MOST_POINTS: i32 = 200;
const MOST_METRES: i32 = 300;

/// Whose shop it is, and what they have to spend.
#[inline(never)]
pub fn draw_customer(canvas: &mut Canvas, war: &War) {
    let (world, unit) = (war.world, war.local.unit());
    let colour = colours::player(world.colour_of(unit));
    canvas.begin(CUSTOMER);
    canvas.fill(CUSTOMER, colour.shade(1));
    canvas.bevel(CUSTOMER, colour.shade(3), BLACK);
    let (middle, top) = (CUSTOMER.x + CUSTOMER.width / 2, CUSTOMER.y);
    canvas.text(
        BODY.centred(),
        middle,
        top + 2,
        war.names.of(unit).as_bytes(),
    );
    let round = format_args!("Round {} of {}", world.round(), world.setup().rounds);
    canvas.print(
        SMALL.coloured(colour.lightest()).centred(),
        middle,
        top + 12,
        if world.is_mission() {
            format_args!("Next mission")
        } else {
            round
        },
    );

    canvas.begin(CASH);
    draw_well(canvas, CASH);
    canvas.label(SMALL, CASH.x + 4, CASH.y + 7, text!("Cash"));
    let cash = format_args!("${}", world.tank(unit).cash);
    canvas.print(HEADING.right_aligned(), CASH.right() - 4, CASH.y + 6, cash);
}

/// How the player is trading, which decides what the counter tells them to press.
#[derive(Clone, Copy)]
pub struct Manner {
    pub is_selling: bool,
    pub is_using_stick: bool,
}

/// With no item, it is blank.
#[inline(never)]
pub fn draw(
    canvas: &mut Canvas,
    war: &War,
    item: Option<Item>,
    manner: Manner,
    pictures: &FarBlock,
) {
    canvas.begin(PLATE);
    draw_plate(canvas, PLATE);
    canvas.label(
        SMALL,
        INSIDE.x,
        BUTTON.y - 25,
        text!("Left, Right: other shelves"),
    );
    let Some(item) = item else { return };

    canvas.text(HEADING, INSIDE.x, INSIDE.y, item.name().as_bytes());
    draw_well(canvas, PICTURE);
    canvas.copy(pictures, art::picture(item), PICTURE.x + 1, PICTURE.y + 1);
    draw_figures(canvas, war, item);
    let words = Area {
        y: PICTURE.bottom() + 3,
        ..INSIDE
    };
    canvas.passage(NOTE, words, item.goods().description);
    draw_terms(canvas, war, item, manner);
}

/// The lines beside the picture, from the top down.
struct Figures<'a> {
    canvas: &'a mut Canvas,
    y: i32,
}

impl Figures<'_> {
    const LEFT: i32 = PICTURE.right() + 4;

    #[inline(never)]
    fn line(&mut self, label: Text, value: core::fmt::Arguments) {
        self.canvas.label(SMALL, Self::LEFT, self.y, label);
        let style = SMALL.coloured(colours::WHITE).right_aligned();
        self.canvas.print(style, INSIDE.right(), self.y, value);
        self.y += 7;
    }

    #[inline(never)]
    fn bar(&mut self, (value, most): (i32, i32), ramp: Ramp) {
        let track = Area::new(Self::LEFT, self.y - 1, INSIDE.right() - Self::LEFT, 5);
        draw_well(self.canvas, track);
        let mut bar = track.inset(1);
        bar.width = (bar.width * value / most).clamp(1, bar.width);
        self.canvas.fill(bar, ramp.shade(ramp.shades / 2));
        self.canvas
            .fill(Area { height: 1, ..bar }, ramp.shade(ramp.shades * 3 / 4));
        self.y += 7;
    }
}

fn draw_figures(canvas: &mut Canvas, war: &War, item: Item) {
    let mut figures = Figures {
        canvas,
        y: PICTURE.y + 1,
    };
    match item {
        Item::Weapon(weapon) => {
            let spec = weapon.spec();
            let (damage, blasts) = (spec.warhead.damage, spec.delivery.blasts());
            let label = text!("Damage");
            if damage == 0 {
                figures.line(label, format_args!("{}", text!("None")));
            } else {
                match (spec.warhead.effect, blasts) {
                    (Effect::Fire, _) => {
                        figures.line(label, format_args!("{damage}{}", text!(" a sec")))
                    }
                    (_, 1) => figures.line(label, format_args!("{damage}")),
                    _ => figures.line(label, format_args!("{blasts} x {damage}")),
                }
                figures.bar((damage.into(), MOST_POINTS), FIRE);
            }
            let radius = spec.warhead.nominal_metres();
            figures.line(text!("Radius"), format_args!("{radius} m"));
            figures.bar((radius, MOST_METRES), CYAN);
        }
        Item::Shield(shield) => {
            figures.line(text!("Absorbs"), format_args!("{}", shield.points()));
            figures.bar((shield.points().into(), MOST_POINTS), GREEN);
        }
        _ => {}
    }
    let owned = war.world.tank_of(war.local).stock.count(item);
    figures.line(text!("Bundle"), format_args!("{}", item.bundle()));
    figures.line(text!("You have"), format_args!("{owned}/{}", item.most()));
    let handling = match item.handling() {
        Handling::Fired => Text::EMPTY,
        Handling::Used => text!("Use it in battle"),
        Handling::Armed => text!("Arm it for a shot"),
        Handling::Automatic => text!("Works by itself"),
    };
    let style = SMALL.coloured(GREEN.lightest());
    figures
        .canvas
        .label(style, Figures::LEFT, PICTURE.bottom() - 6, handling);
}

/// What the two keys would do.
fn draw_terms(canvas: &mut Canvas, war: &War, item: Item, manner: Manner) {
    let (world, unit) = (war.world, war.local.unit());
    let (upper, lower) = (BUTTON.y - 17, BUTTON.y - 9);
    let chooser = match manner.is_using_stick {
        true => text!("B1"),
        false => text!("Enter"),
    };
    if !manner.is_selling {
        let Offer { count, price } = world.offer(unit, item);
        match world.may_buy(unit, item) {
            Ok(_) => {
                let buy = text!(": buy");
                canvas.print(
                    ORDER,
                    INSIDE.x,
                    upper,
                    format_args!("{chooser}{buy} {count} for ${price}"),
                );
            }
            Err(Refusal::Full) => {
                canvas.label(REFUSED, INSIDE.x, upper, text!("You can carry no more"))
            }
            Err(_) => {
                let (need, lack) = (text!("You are short by"), price - world.tank(unit).cash);
                canvas.print(REFUSED, INSIDE.x, upper, format_args!("{need} ${lack}"));
            }
        }
    }
    // A joystick sells only from the last shelf.
    if world.tank(unit).stock.count(item) > 0 && (manner.is_selling || !manner.is_using_stick) {
        let key = if manner.is_selling {
            chooser
        } else {
            text!("Del")
        };
        let (style, deal) = if world.refundable(unit, item) > 0 {
            (SMALL.coloured(GREEN.lightest()), text!(": refund one for"))
        } else {
            (ORDER, text!(": sell one for"))
        };
        let price = world.resale_price(unit, item);
        canvas.print(style, INSIDE.x, lower, format_args!("{key}{deal} ${price}"));
    }
}
