//! The editor's palette, its commands and its shapes.

use crate::far::{Text, text};
use crate::games::racer::art::place::{self, Material};
use crate::games::racer::sim::{FixtureKind, Flaw, Ground, Spot, Track};
use crate::games::racer::view::Sample;
use crate::gfx::Typed;
use crate::hal::Key;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tool {
    RoadBrush,
    Paint(Ground),
    Start,
    Place(FixtureKind),
}

impl Tool {
    pub fn ground(self) -> Ground {
        match self {
            Self::Paint(ground) => ground,
            _ => Ground::Road,
        }
    }
}

pub struct Slot {
    /// The place's own surface and its hazard go by the place's names for them.
    name: Text,
    pub tool: Tool,
    pub sample: Sample,
}

impl Slot {
    pub fn name_on(&self, track: &Track) -> Typed {
        match self.tool {
            Tool::Paint(Ground::Surface) => {
                Typed::new(format_args!("{}", track.place.surface_name()))
            }
            Tool::Place(FixtureKind::Hazard) => {
                Typed::new(format_args!("{}", track.place.hazard().name))
            }
            _ => Typed::of(self.name),
        }
    }
}

const fn bordered(name: Text, tool: Tool, ground: Material, bordered: Material) -> Slot {
    let (bordered, frame) = (Some(bordered), None);
    Slot {
        name,
        tool,
        sample: Sample {
            ground,
            bordered,
            frame,
        },
    }
}

const fn showing(name: Text, tool: Tool, ground: Material, frame: usize) -> Slot {
    let (bordered, frame) = (None, Some(frame as u8));
    Slot {
        name,
        tool,
        sample: Sample {
            ground,
            bordered,
            frame,
        },
    }
}

#[rustfmt::skip]
pub static TOOLS: [Slot; 19] = [
    bordered(text!("Road brush"), Tool::RoadBrush, Material::Ground, Material::Kerb),
    bordered(text!("Bare road"), Tool::Paint(Ground::Road), Material::Ground, Material::Road),
    bordered(text!("Kerb"), Tool::Paint(Ground::Kerb), Material::Road, Material::Kerb),
    showing(text!("Turbo"), Tool::Paint(Ground::Turbo), Material::Road, place::TURBO + 2),
    showing(text!("Oil"), Tool::Paint(Ground::Oil), Material::Road, place::OIL),
    showing(text!("Puddle"), Tool::Paint(Ground::Puddle), Material::Road, place::PUDDLE),
    bordered(Text::EMPTY, Tool::Paint(Ground::Surface), Material::Surface, Material::Surface),
    showing(text!("Ramp"), Tool::Paint(Ground::Ramp), Material::Road, place::RAMP + 1),
    bordered(text!("Water jump"), Tool::Paint(Ground::Gap), Material::Water, Material::Road),
    showing(text!("Bare ground"), Tool::Paint(Ground::Grass), Material::Ground, place::LITTER),
    bordered(text!("Sand"), Tool::Paint(Ground::Sand), Material::Ground, Material::Sand),
    bordered(text!("Water"), Tool::Paint(Ground::Water), Material::Ground, Material::Water),
    showing(text!("Trees"), Tool::Paint(Ground::Tree), Material::Ground, place::TREE),
    showing(text!("Barrier"), Tool::Paint(Ground::Rail), Material::Ground, place::BARRIER),
    showing(text!("Building"), Tool::Place(FixtureKind::Building), Material::Ground, place::BUILDING),
    showing(text!("Stand"), Tool::Place(FixtureKind::Stand), Material::Ground, place::STAND + 2),
    showing(Text::EMPTY, Tool::Place(FixtureKind::Hazard), Material::Road, place::HAZARD),
    bordered(text!("Bridge"), Tool::Place(FixtureKind::Bridge), Material::Ground, Material::Ground),
    showing(text!("Start"), Tool::Start, Material::Road, place::FINISH),
];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shape {
    Freehand,
    Line,
    Curve,
}

impl Shape {
    pub fn next(self) -> Self {
        match self {
            Self::Freehand => Self::Line,
            Self::Line => Self::Curve,
            Self::Curve => Self::Freehand,
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Command {
    Brush,
    Shape,
    Fill,
    Zoom,
    Undo,
    Redo,
    Drive,
    Save,
    Menu,
    Help,
    Leave,
    Quit,
}

/// Those that have a button.
pub static COMMANDS: [(Text, Key, Command); 9] = [
    (text!("Brush"), Key::B, Command::Brush),
    (text!("Line"), Key::L, Command::Shape),
    (text!("Fill"), Key::F, Command::Fill),
    (text!("Zoom"), Key::Z, Command::Zoom),
    (text!("Undo"), Key::U, Command::Undo),
    (text!("Redo"), Key::R, Command::Redo),
    (text!("Drive"), Key::D, Command::Drive),
    (text!("Save"), Key::S, Command::Save),
    (text!("Menu"), Key::M, Command::Menu),
];

impl Command {
    pub fn for_key(key: Key) -> Option<Self> {
        match key {
            Key::ESCAPE => Some(Self::Menu),
            Key::F1 => Some(Self::Help),
            _ => COMMANDS.iter().find(|row| row.1 == key).map(|row| row.2),
        }
    }

    pub fn has_dialogue(self) -> bool {
        matches!(
            self,
            Self::Save | Self::Menu | Self::Help | Self::Leave | Self::Quit
        )
    }
}

/// Visits the spots of a line between two ends, or of a curve between them that passes through
/// `middle`. Each is a neighbour of the last.
#[inline(never)]
pub fn each_along([start, end]: [Spot; 2], middle: Option<Spot>, visit: &mut dyn FnMut(Spot)) {
    // A parabola: the straight line, and a bulge that is greatest half way. This is twice the bulge.
    let bulge = middle.map_or(Spot::default(), |it| {
        Spot::new(2 * it.x - start.x - end.x, 2 * it.y - start.y - end.y)
    });
    let length = (end.x - start.x).abs().max((end.y - start.y).abs());
    let steps = (length + 2 * bulge.x.abs().max(bulge.y.abs())).max(1);
    let mut last = None;
    for step in 0..=steps {
        let along = |from: i32, to: i32, bulge: i32| {
            let scaled = (to - from) * step * steps + 2 * bulge * step * (steps - step);
            from + (2 * scaled + steps * steps).div_euclid(2 * steps * steps)
        };
        let spot = Spot::new(
            along(start.x, end.x, bulge.x),
            along(start.y, end.y, bulge.y),
        );
        if last.replace(spot) != Some(spot) {
            visit(spot);
        }
    }
}

/// Moves the start to `spot`, or turns it if it is there already.
pub fn place_start(track: &mut Track, spot: Spot) {
    if track.start == spot {
        track.direction = track.direction.turned(2);
    }
    track.start = spot;
}

pub fn place_of(flaw: Flaw, track: &Track) -> Spot {
    match flaw {
        Flaw::BrokenAt(spot) => spot,
        _ => track.start,
    }
}
