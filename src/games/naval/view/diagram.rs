//! A ship's compartments, seen from above with her bow to the right.

use crate::games::naval::sim::{Compartment, Ship, Side};
use crate::gfx::colours::{self, BLACK, CYAN, FIRE, GREEN, STEEL, WHITE};
use crate::gfx::{Canvas, Font, TextStyle};
use crate::hal::Area;

const LENGTH: i32 = 62;
const HALF_BEAM: i32 = 8;
/// How much of each row is cut from the bow and from the stern, from the ship's side inward.
const TAPER: [(i32, i32); 7] = [(15, 5), (11, 3), (8, 1), (6, 1), (4, 0), (2, 0), (1, 0)];
/// By section.
const LETTERS: &[u8; 5] = b"GMTER";
/// For each quarter of the way to being wrecked, after the first entry, which is for no damage.
const HARM_COLOURS: [u8; 6] = [
    GREEN.shade(2),
    colours::player(9).shade(2),
    FIRE.shade(12),
    FIRE.shade(8),
    FIRE.shade(5),
    FIRE.shade(2),
];

pub struct Diagram<'a> {
    pub ship: &'a Ship,
    pub name: &'a [u8],
    /// A bit for each compartment that has just been hit.
    pub struck: u16,
    pub party: Option<Compartment>,
}

impl Diagram<'_> {
    /// Changes when the picture should.
    #[inline(never)]
    pub fn key(&self) -> u32 {
        let party = self.party.map_or(0, |place| place.index() as u32 + 1);
        let whose = u32::from(self.ship.id.number()) << 16 | party << 10 | u32::from(self.struck);
        let damage = self.ship.damage.iter().map(|damage| damage.div_ceil(8));
        damage
            .chain([self.ship.flooding])
            .fold(whose + 1, |key, part| {
                key.wrapping_mul(61).wrapping_add(part.into())
            })
    }

    #[inline(never)]
    pub fn draw(&self, canvas: &mut Canvas, well: &Area) {
        let ramp = colours::player(self.ship.id.colour());
        let style = TextStyle::new(Font::Tiny, ramp.lightest());
        canvas.text(style, well.x + 1, well.y + 1, self.name);

        let (stern, keel) = (well.x + 1, well.y + 8 + HALF_BEAM);
        let letters = TextStyle::new(Font::Tiny, BLACK);
        for compartment in (0..Compartment::COUNT).map(Compartment::numbered) {
            let (start, end) = compartment.section.span();
            let (left, right) = ((100 - end) * LENGTH / 100, (100 - start) * LENGTH / 100);
            let (top, letter_y) = match compartment.side {
                Side::Port => (keel - HALF_BEAM, keel - 6),
                Side::Starboard => (keel + 1, keel + 2),
            };
            let room = Area::new(stern + left, top, right - left - 1, HALF_BEAM);
            let harm = self.ship.harm_percent(compartment);
            let mut letter = LETTERS[compartment.section as usize];
            let mut colour = HARM_COLOURS[(harm.min(1) + harm / 25) as usize];
            if self.party == Some(compartment) {
                (letter, colour) = (b'+', CYAN.shade(2));
            }
            if self.struck & 1 << compartment.index() != 0 {
                colour = WHITE;
            }
            canvas.fill(room, colour);
            let letter_x = room.x + (room.width.min(12) - 3) / 2;
            canvas.text(letters, letter_x, letter_y, &[letter]);
        }
        for (row, (bow, counter)) in (0..).zip(TAPER) {
            for y in [keel - HALF_BEAM + row, keel + HALF_BEAM - row] {
                canvas.fill(Area::new(stern + LENGTH - 1 - bow, y, bow, 1), BLACK);
                canvas.fill(Area::new(stern, y, counter, 1), BLACK);
            }
        }
        let bar = Area::new(stern, well.bottom() - 6, LENGTH, 5);
        let width = (self.ship.hull_percent() * LENGTH + 99) / 100;
        canvas.fill(bar, STEEL.shade(2));
        canvas.fill(Area { width, ..bar }, ramp.shade(2));
        canvas.fill(Area::new(bar.x, bar.y, width, 2), ramp.shade(3));
    }
}
