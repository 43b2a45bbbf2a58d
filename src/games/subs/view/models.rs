//! Draws the polygon models. `art::models` describes their file.

use crate::far::FarBlock;
use crate::games::subs::art::models::{FORM_BYTES, MOST_PARTS, MOST_POINTS, Model, Side};
use crate::gfx::polygon::{Corner, Projection, Stage};
use crate::gfx::solid::Lens;
use crate::math::{Angle, Fixed, Vec2, Vec3};

/// The projection is given places divided by this, to keep them within its range.
const SHRINK: i32 = 16;
/// Stands for a point that cannot be projected. The faces that have it are left out.
const UNSEEN: Corner = [i16::MIN; 2];
const HEADER_BYTES: usize = 4;
const PART_BYTES: usize = 3;
const FACE_BYTES: usize = 5;

/// Where a model is, and which way it faces.
pub struct Pose {
    pub place: Vec3,
    pub heading: Angle,
    pub pitch: Angle,
}

/// One form of a model, as an eye sees it.
pub struct Shape {
    bytes: [u8; FORM_BYTES],
    corners: [Corner; MOST_POINTS],
    /// Where each part starts in `bytes`, from the farthest to the nearest.
    order: [u16; MOST_PARTS],
    parts: usize,
}

#[inline(never)]
fn start_of(file: &FarBlock, form: u16) -> u16 {
    u16::from_le_bytes([file.get(form * 2), file.get(form * 2 + 1)])
}

/// The greatest length of a model, in the ocean's units.
#[inline(never)]
pub fn length_of(file: &FarBlock, model: Model) -> i32 {
    let start = start_of(file, model as u16 * 2);
    i32::from(file.get(start)) * i32::from(file.get(start + 1))
}

impl Shape {
    pub const EMPTY: Self = Self {
        bytes: [0; _],
        corners: [[0; 2]; _],
        order: [0; _],
        parts: 0,
    };

    /// Reads a model's near or far form, and projects it.
    #[inline(never)]
    pub fn place(
        &mut self,
        file: &FarBlock,
        (model, is_far): (Model, bool),
        pose: &Pose,
        lens: &Lens,
    ) {
        let form = model as u16 * 2 + u16::from(is_far);
        let start = start_of(file, form);
        file.read(
            start,
            &mut self.bytes[..usize::from(start_of(file, form + 1) - start)],
        );
        let (unit, points) = (i32::from(self.bytes[0]), usize::from(self.bytes[2]));

        let (level, sine, cosine) = (
            Vec2::from_bearing(pose.heading),
            pose.pitch.sin(),
            pose.pitch.cos(),
        );
        let axes = [
            level.right().at_height(Fixed::ZERO),
            (level * -sine).at_height(cosine),
            (level * cosine).at_height(sine),
        ];
        let to_eye = lens.eye - pose.place;
        let (mut frame, mut eye) = ([Vec3::ZERO; 4], [0; 3]);
        for (number, axis) in axes.iter().enumerate() {
            frame[number] = lens.turned(axis) * (Fixed::from_int(unit) / SHRINK);
            eye[number] = to_eye.dot(*axis).floor() / unit;
        }
        frame[3] = lens.turned(&to_eye) * const { Fixed::ratio(-1, SHRINK) };
        let projection = Projection::new(lens, &frame);
        let listed = self.bytes[HEADER_BYTES..].as_chunks::<3>().0;
        for (corner, point) in self.corners[..points].iter_mut().zip(listed) {
            *corner = projection
                .corner([point[0] as i8, point[1] as i8, point[2] as i8])
                .unwrap_or(UNSEEN);
        }
        self.sort_parts(HEADER_BYTES + 3 * points, &eye);
    }

    /// Each part is listed after those that it stands on, so it goes wholly before or wholly after them.
    #[inline(never)]
    fn sort_parts(&mut self, mut at: usize, eye: &[i32; 3]) {
        self.parts = self.bytes[3].into();
        for sorted in 0..self.parts {
            let (side, plane) = (
                usize::from(self.bytes[at]),
                i32::from(self.bytes[at + 1] as i8),
            );
            let is_in_front =
                side == Side::Core as usize || (eye[side / 2] > plane) == (side % 2 == 0);
            let mut place = sorted;
            while !is_in_front && place > 0 {
                self.order[place] = self.order[place - 1];
                place -= 1;
            }
            self.order[place] = at as u16;
            at += PART_BYTES + FACE_BYTES * usize::from(self.bytes[at + 2]);
        }
    }

    /// `colours` says what each of the shared colours is drawn as.
    #[inline(never)]
    pub fn draw(&self, stage: &mut Stage, colours: &[u8; 256]) {
        for &at in &self.order[..self.parts] {
            let part = &self.bytes[usize::from(at)..];
            for face in &part[PART_BYTES..].as_chunks::<FACE_BYTES>().0[..part[2].into()] {
                let corner = |place: usize| self.corners[usize::from(face[place])];
                let corners @ [a, b, c, d] = [corner(1), corner(2), corner(3), corner(4)];
                let across = |one: Corner, other: Corner, axis: usize| {
                    i32::from(other[axis]) - i32::from(one[axis])
                };
                let is_seen = a[0] != UNSEEN[0]
                    && b[0] != UNSEEN[0]
                    && c[0] != UNSEEN[0]
                    && d[0] != UNSEEN[0];
                // A face that is turned away goes anticlockwise, which its diagonals show.
                if is_seen && across(a, c, 0) * across(b, d, 1) > across(a, c, 1) * across(b, d, 0)
                {
                    stage.fill(&corners, colours[usize::from(face[0])]);
                }
            }
        }
    }
}
