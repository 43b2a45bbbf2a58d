//! Pingdeep's polygon models. `art::models` describes the file that they are packed into.
//!
//! Every part is turned on a lathe: rings of points along an axis, with faces between them. The light
//! under water always comes from above, so each face's shade is worked out here, once.

use std::collections::BTreeMap;
use std::f32::consts::TAU;

use anyhow::{Context, Result, ensure};
use fastrand::Rng;
use fronts::far::{Arena, paragraphs_for};
use fronts::games::subs::MODELS_FILE;
use fronts::games::subs::art::models::{
    FILE_BYTES, FORM_BYTES, MOST_PARTS, MOST_POINTS, Model, Side,
};
use glam::{Vec3, vec3};
use serde::Deserialize;

use crate::DataFile;
use crate::dither;
use crate::palette::NamedRamp;

const SUN: Vec3 = vec3(0.3, 0.88, 0.36);

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Meshes {
    paints: BTreeMap<String, Paint>,
    /// Each is a list of parts, with any that stands on another after it.
    models: BTreeMap<String, Vec<Part>>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
struct Paint {
    ramp: NamedRamp,
    /// How far up the ramp a face in full light is, from 0 to 1.
    tone: f32,
    /// It is as bright in shadow.
    #[serde(default)]
    glows: bool,
    /// How much the faces' tones differ by chance.
    #[serde(default)]
    mottle: f32,
}

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Axis {
    X,
    Y,
    #[default]
    Z,
}

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Position {
    #[default]
    Core,
    Beside,
    Above,
    Below,
    Ahead,
    Astern,
}

/// Lengths are in the ocean's units. X is to the right, Y is up and Z is forward.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Part {
    /// One for each length between two rings. The last is used for all the rest.
    paints: Vec<String>,
    #[serde(default)]
    axis: Axis,
    #[serde(default)]
    at: Vec3,
    /// Each is its place along the axis, its two radii, and how far it is moved along the second.
    rings: Vec<[f32; 4]>,
    /// Four make a diamond, as a fin is, unless the part is `boxy`.
    sides: usize,
    #[serde(default)]
    boxy: bool,
    /// Which rings the far form keeps. With none, it does without the part.
    #[serde(default)]
    far: Vec<usize>,
    /// Where it lies from the core. One that is `beside` has a twin on the other side.
    #[serde(default)]
    lies: Position,
    /// How far its points are moved by chance, for rock and ice.
    #[serde(default)]
    rough: f32,
    /// Lit windows on both flanks: X, Y and the first's Z, then their number, spacing and size.
    ports: Option<[f32; 6]>,
}

/// One form of a model, while it is being made.
#[derive(Default)]
struct Form {
    points: Vec<Vec3>,
    /// Each has its side, the place of its plane, and its faces.
    parts: Vec<(Side, f32, Vec<[u8; 5]>)>,
}

impl Meshes {
    pub fn build(&self) -> Result<DataFile> {
        let mut offsets = vec![(Model::ALL.len() * 2 + 1) * 2];
        let mut forms = Vec::new();
        for model in Model::ALL {
            let name = format!("{model:?}").to_lowercase();
            let parts = self
                .models
                .get(&name)
                .with_context(|| format!("no model is called \"{name}\""))?;
            for is_far in [false, true] {
                let form = self.form(parts, is_far).and_then(|form| form.bytes());
                forms.extend(form.with_context(|| format!("model \"{name}\""))?);
                offsets.push(offsets[0] + forms.len());
            }
        }
        let mut bytes: Vec<u8> = offsets
            .iter()
            .flat_map(|&offset| (offset as u16).to_le_bytes())
            .collect();
        bytes.extend(forms);
        ensure!(
            bytes.len() <= FILE_BYTES,
            "the models take {} bytes, and there is room for {FILE_BYTES}",
            bytes.len()
        );

        let mut block = Arena::on_host(paragraphs_for(FILE_BYTES)).take(FILE_BYTES);
        block.write(0, &bytes);
        let header = MODELS_FILE.header(&block, bytes.len() as u16);
        Ok(DataFile {
            path: MODELS_FILE.name.to_owned(),
            bytes: [&header[..], &bytes].concat(),
        })
    }

    fn paint(&self, name: &str) -> Result<Paint> {
        self.paints
            .get(name)
            .copied()
            .with_context(|| format!("no paint is called \"{name}\""))
    }

    fn form(&self, parts: &[Part], is_far: bool) -> Result<Form> {
        let mut form = Form::default();
        for part in parts.iter().filter(|part| !is_far || !part.far.is_empty()) {
            let mirrors: &[f32] = if matches!(part.lies, Position::Beside) {
                &[1.0, -1.0]
            } else {
                &[1.0]
            };
            for &mirror in mirrors {
                self.turn(&mut form, part, is_far, mirror)?;
            }
        }
        Ok(form)
    }

    fn turn(&self, form: &mut Form, part: &Part, is_far: bool, mirror: f32) -> Result<()> {
        let kept = if is_far {
            part.far.clone()
        } else {
            (0..part.rings.len()).collect()
        };
        ensure!(
            kept.len() >= 2 && kept.iter().all(|&ring| ring < part.rings.len()),
            "a part lacks rings"
        );
        ensure!(
            part.sides >= 3 && !part.paints.is_empty(),
            "a part needs three sides and a paint"
        );
        let sides = if is_far {
            part.sides.min(4 + usize::from(part.sides > 6))
        } else {
            part.sides
        };
        let offset = if part.boxy || part.sides > 4 {
            0.5
        } else {
            0.0
        };
        let spread = if part.boxy {
            1.0 / (TAU / 2.0 / sides as f32).cos()
        } else {
            1.0
        };
        let mut random = Rng::with_seed(part.rings.len() as u64);
        let place = |[along, first, second, moved]: [f32; 4], (sine, cosine): (f32, f32)| {
            let (one, other) = (first * sine * spread, second * cosine * spread + moved);
            let point = match part.axis {
                Axis::X => vec3(along, one, other),
                Axis::Y => vec3(one, along, other),
                Axis::Z => vec3(one, other, along),
            };
            (point + part.at) * vec3(mirror, 1.0, 1.0)
        };
        let mut rings: Vec<Vec<Vec3>> = Vec::new();
        for &ring in &kept {
            let is_point = part.rings[ring][1] + part.rings[ring][2] == 0.0;
            let corner = |side: usize| {
                let chance = vec3(random.f32(), random.f32(), random.f32()) * 2.0 - 1.0;
                let angle = (side as f32 + offset) * TAU / sides as f32;
                place(part.rings[ring], angle.sin_cos())
                    + chance * if is_point { 0.0 } else { part.rough }
            };
            rings.push((0..sides).map(corner).collect());
        }

        let middle = |ring: usize| place(part.rings[kept[ring]], (0.0, 0.0));
        let paint_of = |ring: usize| self.paint(&part.paints[ring.min(part.paints.len() - 1)]);
        let mut faces = Vec::new();
        for (length, pair) in rings.windows(2).enumerate() {
            // Where the far form joins several lengths, it takes the paint of the longest.
            let span = |&ring: &usize| (part.rings[ring + 1][0] - part.rings[ring][0]).abs() as i32;
            let paint = paint_of(
                (kept[length]..kept[length + 1])
                    .max_by_key(span)
                    .unwrap_or(0),
            )?;
            for side in 0..sides {
                let next = (side + 1) % sides;
                let corners = [pair[0][side], pair[0][next], pair[1][next], pair[1][side]];
                faces.push(form.face(
                    corners,
                    (middle(length) + middle(length + 1)) / 2.0,
                    paint,
                    &mut random,
                ));
            }
        }
        let last = rings.len() - 1;
        let is_rooted = !matches!(part.lies, Position::Core);
        for (end, inside) in [(0, 1), (last, last - 1)]
            .into_iter()
            .skip(is_rooted.into())
        {
            let ring = &rings[end];
            for side in (1..sides - 1).step_by(2).filter(|_| ring[0] != ring[1]) {
                let corners = [
                    ring[0],
                    ring[side],
                    ring[side + 1],
                    ring[(side + 2).min(sides - 1)],
                ];
                faces.push(form.face(corners, middle(inside), paint_of(kept[end])?, &mut random));
            }
        }
        if let Some([x, y, z, count, spacing, size]) = part.ports.filter(|_| !is_far) {
            for (port, flank) in (0..count as u8).flat_map(|port| [(port, 1.0), (port, -1.0)]) {
                let centre = vec3(x * flank, y, z + f32::from(port) * spacing);
                let corners = [(-1.0, -0.7), (1.0, -0.7), (1.0, 0.7), (-1.0, 0.7)];
                let corners = corners.map(|(along, up)| centre + vec3(0.0, up, along) * size);
                faces.push(form.face(
                    corners,
                    centre - Vec3::X * flank,
                    self.paint("window")?,
                    &mut random,
                ));
            }
        }

        let root = middle(0);
        let (side, plane) = match part.lies {
            Position::Core => (Side::Core, 0.0),
            Position::Beside => (
                if mirror > 0.0 {
                    Side::Right
                } else {
                    Side::Left
                },
                root.x,
            ),
            Position::Above => (Side::Above, root.y),
            Position::Below => (Side::Below, root.y),
            Position::Ahead => (Side::Ahead, root.z),
            Position::Astern => (Side::Astern, root.z),
        };
        form.parts.push((side, plane, faces));
        Ok(())
    }
}

impl Form {
    /// Lights a face, and winds it clockwise as it is seen from the side away from `inside`.
    fn face(
        &mut self,
        mut corners: [Vec3; 4],
        inside: Vec3,
        paint: Paint,
        random: &mut Rng,
    ) -> [u8; 5] {
        let mut normal = (corners[2] - corners[0])
            .cross(corners[3] - corners[1])
            .normalize_or_zero();
        if normal.dot(corners.iter().sum::<Vec3>() / 4.0 - inside) < 0.0 {
            corners.reverse();
            normal = -normal;
        }
        let light = if paint.glows {
            1.0
        } else {
            0.62 + 0.38 * normal.dot(SUN)
        };
        let brightness = paint.tone * light + paint.mottle * (random.f32() - 0.5);
        let [a, b, c, d] = corners.map(|corner| {
            let known = self.points.iter().position(|&point| point == corner);
            known.unwrap_or_else(|| {
                self.points.push(corner);
                self.points.len() - 1
            }) as u8
        });
        [dither::opaque_shade(paint.ramp.0, brightness), a, b, c, d]
    }

    fn bytes(&self) -> Result<Vec<u8>> {
        ensure!(
            self.points.len() <= MOST_POINTS,
            "it has {} points, and may have {MOST_POINTS}",
            self.points.len()
        );
        ensure!(
            self.parts.len() <= MOST_PARTS,
            "it has more than {MOST_PARTS} parts"
        );
        let reach = self
            .points
            .iter()
            .map(|point| point.abs().max_element())
            .fold(1.0, f32::max);
        let unit = (reach / 127.0).ceil();
        let scaled = |length: f32| (length / unit).round() as i8 as u8;
        let mut bytes = vec![
            unit as u8,
            (2.0 * reach / unit) as u8,
            self.points.len() as u8,
            self.parts.len() as u8,
        ];
        bytes.extend(
            self.points
                .iter()
                .flat_map(|point| point.to_array().map(scaled)),
        );
        for (side, plane, faces) in &self.parts {
            bytes.extend([*side as u8, scaled(*plane), faces.len() as u8]);
            bytes.extend(faces.as_flattened());
        }
        ensure!(
            bytes.len() <= FORM_BYTES,
            "it takes {} bytes, and may take {FORM_BYTES}",
            bytes.len()
        );
        Ok(bytes)
    }
}
