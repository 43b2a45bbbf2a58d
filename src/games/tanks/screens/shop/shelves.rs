//! The shelves that the goods are sorted onto, and the row of tabs that chooses one.

use crate::audio::cues;
use crate::far::{Text, text};
use crate::games::tanks::sim::{Item, Kind, Tank, World};
use crate::gfx::colours::{FIRE, STEEL};
use crate::gfx::{Font, TextStyle, Typed};
use crate::hal::{Area, Key};
use crate::ui::{Ui, draw_key};

const TABS: Area = Area::new(4, 26, 312, 12);

const NAMES: [Text; 9] = [
    text!("Bombs"),
    text!("Downhill"),
    text!("Diggers"),
    text!("Earth"),
    text!("Special"),
    text!("Aiming"),
    text!("Shields"),
    text!("Supplies"),
    text!("Sell"),
];

/// By its place in the row of tabs.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Shelf(usize);

impl Shelf {
    /// All that the player owns. Choosing an item there sells it, which a pad has no button for.
    pub const SELLING: Self = Self(NAMES.len() - 1);

    fn of(item: Item) -> Self {
        Self(match item.kind() {
            Kind::Explosive | Kind::Nuclear | Kind::Splitting => 0,
            Kind::Rolling | Kind::Fire => 1,
            Kind::Underground => 2,
            Kind::Earth => 3,
            Kind::Energy | Kind::Special => 4,
            Kind::Guidance => 5,
            Kind::Shield => 6,
            Kind::Support | Kind::Mobility => 7,
        })
    }

    #[inline(never)]
    pub fn holds(self, item: Item, world: &World, tank: &Tank) -> bool {
        if self == Self::SELLING {
            !item.is_unlimited() && tank.stock.count(item) > 0
        } else {
            Self::of(item) == self && world.is_on_sale(item)
        }
    }

    /// Draws the tabs, and returns the shelf that the keys or the mouse leave open.
    #[inline(never)]
    pub fn choose(self, ui: &mut Ui) -> Self {
        let mut chosen = self.after_key(ui);
        let width_of = |ui: &Ui, name| ui.canvas.text_width(Font::Tiny, Typed::of(name).as_bytes());
        let words: i32 = NAMES.iter().map(|&name| width_of(ui, name)).sum();
        let padding = (TABS.width - words) / NAMES.len() as i32;

        ui.canvas.begin(TABS);
        let mut tab = Area { width: 0, ..TABS };
        for (number, name) in NAMES.into_iter().enumerate() {
            let (shelf, x) = (Self(number), tab.right());
            let width = if shelf == Self::SELLING {
                TABS.right() - x
            } else {
                width_of(ui, name) + padding
            };
            tab = Area { x, width, ..TABS };
            if ui.pointer.left.clicked && tab.contains(ui.pointer.x.into(), ui.pointer.y.into()) {
                chosen = shelf;
            }
            let is_open = shelf == self;
            draw_key(ui.canvas, tab, is_open);
            let ink = if is_open {
                FIRE.shade(14)
            } else {
                STEEL.shade(13)
            };
            let style = TextStyle::new(Font::Tiny, ink).shadowed().centred();
            ui.canvas
                .label(style, tab.x + tab.width / 2, tab.y + 3, name);
        }
        if chosen != self {
            ui.sound(cues::MOVE);
        }
        chosen
    }

    fn after_key(self, ui: &mut Ui) -> Self {
        let Some(press) = ui.key else { return self };
        let number = match (press.key, press.character) {
            (Key::TAB, _) if press.shifted => self.0 + NAMES.len() - 1,
            (Key::LEFT, _) => self.0 + NAMES.len() - 1,
            (Key::RIGHT | Key::TAB, _) => self.0 + 1,
            (_, Some(digit @ b'1'..=b'9')) => usize::from(digit - b'1'),
            _ => return self,
        };
        ui.key = None;
        Self(number % NAMES.len())
    }
}
