//! Palettes, built ramp by ramp.

use anyhow::{Error, Result, bail};
use fronts::gfx::colours::{self, PLAYER_COLOURS, Ramp};
use fronts::gfx::ground;
use fronts::hal::Rgb;
use serde::Deserialize;

use crate::colour::{Colour, Gradient};
use crate::sources::Sources;

#[derive(Clone)]
pub struct Palette([Rgb; 256]);

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct SharedSource {
    steel: Gradient,
    fire: Gradient,
    players: [Gradient; PLAYER_COLOURS as usize],
    green: Gradient,
    cyan: Gradient,
    earth: Gradient,
}

impl Palette {
    /// The entries that every screen shares. The rest are black.
    pub fn shared(sources: &Sources) -> Result<Self> {
        sources.toml("common/palette.toml", |source: SharedSource| {
            let mut palette = Self([[0; 3]; 256]);
            palette.set_ramp(colours::STEEL, &source.steel);
            palette.set_ramp(colours::FIRE, &source.fire);
            for (player, gradient) in (0..).zip(&source.players) {
                palette.set_ramp(colours::player(player), gradient);
            }
            palette.set_ramp(colours::GREEN, &source.green);
            palette.set_ramp(colours::CYAN, &source.cyan);
            palette.set_ramp(colours::EARTH, &source.earth);
            Ok(palette)
        })
    }

    pub fn colour(&self, index: u8) -> Colour {
        Colour::from_vga(self.0[usize::from(index)])
    }

    /// The colour at `place` on `ramp`, from 0 to 1, which may lie between two entries.
    pub fn on_ramp(&self, ramp: Ramp, place: f32) -> Colour {
        let shade = place.clamp(0.0, 1.0) * f32::from(ramp.shades - 1);
        let [below, above] = [0, 1].map(|step| self.colour(ramp.shade(shade as u8 + step)));
        below.mix(above, shade.fract())
    }

    pub fn set(&mut self, index: u8, colour: Colour) {
        self.0[usize::from(index)] = colour.to_vga();
    }

    pub fn set_ramp(&mut self, ramp: Ramp, gradient: &Gradient) {
        for shade in 0..ramp.shades {
            let place = f32::from(shade) / f32::from(ramp.shades - 1);
            self.set(ramp.shade(shade), gradient.at(place));
        }
    }

    /// Eight bits a channel, of which the top six are the VGA's value.
    pub fn to_bytes(&self) -> Vec<u8> {
        let widen = |&level: &u8| level << 2 | level >> 4;
        self.0.as_flattened().iter().map(widen).collect()
    }
}

/// A ramp, written by its name. Only a landscape's props may use those that are not shared.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
pub struct NamedRamp(pub Ramp);

/// In the order of the players' ramps.
const PLAYER_RAMPS: [&str; PLAYER_COLOURS as usize] = [
    "owner", "red", "yellow", "emerald", "orange", "purple", "aqua", "pink", "white", "lime",
];

impl TryFrom<String> for NamedRamp {
    type Error = Error;

    fn try_from(name: String) -> Result<Self> {
        Ok(Self(match name.as_str() {
            "steel" => colours::STEEL,
            "fire" => colours::FIRE,
            "green" => colours::GREEN,
            "cyan" => colours::CYAN,
            "earth" => colours::EARTH,
            "rock" => ground::material_ramp(ground::ROCK),
            "upland" => ground::material_ramp(ground::ROCK + 1),
            "peak" => ground::material_ramp(ground::ROCK + 2),
            "foliage" => ground::FOLIAGE,
            "wall" => ground::WALL,
            "roof" => ground::ROOF,
            _ => match PLAYER_RAMPS.iter().position(|&known| known == name) {
                Some(player) => colours::player(player as u8),
                None => bail!(
                    "no ramp is called \"{name}\"; there are steel, fire, green, cyan, earth, {}",
                    PLAYER_RAMPS.join(", ")
                ),
            },
        }))
    }
}
