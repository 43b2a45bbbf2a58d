//! Drawing into the back buffer.

pub mod backdrop;
mod blocks;
mod canvas;
mod changes;
pub mod colours;
mod cutouts;
pub mod faces;
pub mod font_sheet;
pub mod ground;
pub mod medals;
mod paragraph;
mod particles;
mod pcx;
pub(crate) mod polygon;
mod relief;
mod shapes;
mod sheet;
pub mod solid;
mod sprite;
mod symbols;
pub(crate) mod terrain;
mod text;
mod tiles;

pub use canvas::Canvas;
pub(crate) use canvas::{Retrace, Wash};
pub use cutouts::Strip;
pub(crate) use cutouts::{Cutout, CutoutStore, Inking};
pub(crate) use particles::{Age, Particle, Particles};
pub(crate) use pcx::{Colours, check_picture};
pub(crate) use relief::{MOST_MARKS, Skylines};
pub(crate) use sheet::{Sheet, sheet_bytes};
pub(crate) use sprite::{Floors, Placement, Recolour, Sprite, SpritePart};
pub(crate) use symbols::Symbol;
pub(crate) use text::{Font, TextStyle, Typed};
pub use tiles::{TileMap, TileSet};
