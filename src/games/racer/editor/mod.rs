//! The track editor. It works on the world's own track.

mod commands;
mod drawing;
mod history;
mod input;
mod menu;
mod painting;
mod saving;
mod shelf;
mod tools;

use super::art::panel::{self, VIEW};
use super::library::TrackKey;
use super::sim::{COLUMNS, Flaw, NAME_BYTES, ROWS, Spot, World};
use super::sounds::GARAGE_TUNE;
use super::view::plan::Plan;
use super::view::{Point, Scenery};
use crate::engine::AfterScreen;
use crate::far::FarBlock;
use crate::gfx::Colours;
use crate::hal::{DataError, Duration, Instant};
use crate::ui::Ui;
use history::History;
pub use shelf::choose_track;
use tools::{Command, Shape};

/// The circuit is checked once the player has paused for this long, as it takes a slow PC a moment.
const PAUSE: Duration = Duration::from_millis(400);
const DEFAULT_NAME: [u8; NAME_BYTES] = *b"New track\0\0\0\0\0";
/// The zoomed-out view.
const OVERVIEW: Plan = Plan(VIEW);

/// What the editor borrows from the game.
pub struct Workshop<'a, 'ui> {
    pub ui: &'a mut Ui<'ui>,
    pub world: &'a mut World,
    pub scenery: &'a mut Scenery,
    /// For the steps to undo. It keeps them through a test drive.
    pub steps: &'a mut FarBlock,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Verdict {
    Unchecked,
    Sound,
    /// It can be raced, but the lap leaves out the road at this spot.
    LeavesOut(Spot),
    Flawed(Flaw),
}

pub struct Editor {
    /// Where Save puts the track, and the checksum that the file had when it was last read or
    /// written. A new track has none yet.
    file: Option<(TrackKey, u32)>,
    is_saved: bool,
    history: History,
    verdict: Verdict,
    changed_at: Instant,
    cursor: Spot,
    /// Where the track's corner lies on the screen, in the close view.
    origin: Point,
    is_zoomed_out: bool,
    tool: usize,
    /// For the road, and for everything else.
    widths: [i32; 2],
    /// Which way the next stand faces, or which building is placed next.
    variant: u8,
    shape: Shape,
    /// The start of a line or a curve that is under way, and then the curve's end.
    anchors: [Option<Spot>; 2],
    is_filling: bool,
    /// Whether the cursor follows the pointer, and not the arrows.
    is_mouse_in_use: bool,
    /// The last spot of a stroke that is under way.
    stroke: Option<Spot>,
    pending: Option<Command>,
}

impl Editor {
    /// For the track that the world holds.
    fn new(ui: &Ui, world: &World, file: Option<(TrackKey, u32)>) -> Self {
        Self {
            file,
            is_saved: true,
            history: History::default(),
            verdict: Verdict::Unchecked,
            changed_at: ui.now,
            cursor: world.track.start,
            origin: Point::of(world.track.start.place()).origin_when_centred(),
            is_zoomed_out: false,
            tool: 0,
            widths: [5, 1],
            variant: 0,
            shape: Shape::Freehand,
            anchors: [None; _],
            is_filling: false,
            is_mouse_in_use: false,
            stroke: None,
            pending: None,
        }
    }

    pub fn has_unsaved_work(&self) -> bool {
        !self.is_saved
    }

    pub fn file(&self) -> Option<TrackKey> {
        self.file.map(|(key, _)| key)
    }

    /// Until the player leaves, or wants a test drive.
    #[inline(never)]
    pub fn run(&mut self, shop: &mut Workshop) -> Result<AfterScreen, DataError> {
        shop.ui.play_tune(GARAGE_TUNE);
        shop.ui.spoil_scene();
        shop.ui.set_scene(panel::FILE, Colours::Shared)?;
        self.load_place(shop)?;
        // The click that opened the editor may still be held.
        let mut is_armed = false;
        loop {
            let before = shop.ui.now;
            shop.ui.begin_frame();
            if shop.ui.take_quit_request() {
                self.pending = Some(Command::Quit);
            }
            is_armed |= !shop.ui.pointer.left.held;
            if is_armed {
                self.follow_pointer(shop, shop.ui.now - before);
            }
            self.follow_keys(shop);
            // The menu may end with another command.
            while let Some(command) = self.pending.take() {
                self.draw(shop);
                if let Some(after) = self.obey(shop, command)? {
                    shop.ui.spoil_scene();
                    return Ok(after);
                }
                is_armed &= !command.has_dialogue();
            }
            let has_paused = self.stroke.is_none() && shop.ui.now - self.changed_at > PAUSE;
            if self.verdict == Verdict::Unchecked && has_paused {
                self.check(shop);
            }
            self.draw(shop);
            shop.ui.end_frame();
        }
    }

    fn load_place(&mut self, shop: &mut Workshop) -> Result<(), DataError> {
        shop.scenery.load(shop.ui, shop.world.track.place)?;
        self.check(shop);
        Ok(())
    }

    fn move_cursor(&mut self, spot: Spot) {
        self.cursor = Spot::new(spot.x.clamp(0, COLUMNS - 1), spot.y.clamp(0, ROWS - 1));
    }

    fn look_at(&mut self, spot: Spot) {
        self.move_cursor(spot);
        self.origin = Point::of(spot.place()).origin_when_centred();
    }

    /// Where a spot is on the screen, in whichever view is showing.
    fn point_of(&self, spot: Spot) -> (i32, i32) {
        let Point { x, y } = Point::of(spot.place()) + self.origin;
        if self.is_zoomed_out {
            OVERVIEW.middle_of(spot)
        } else {
            (x, y)
        }
    }

    /// Call it before each change.
    fn remember(&mut self, shop: &mut Workshop) {
        self.history.remember(shop);
        (self.is_saved, self.verdict) = (false, Verdict::Unchecked);
    }

    /// Surveys the circuit, and has all of it painted anew.
    #[inline(never)]
    fn check(&mut self, shop: &mut Workshop) {
        let world = &mut *shop.world;
        self.verdict = match world.course.survey(&world.track) {
            Ok(()) => world
                .course
                .unused_road()
                .map_or(Verdict::Sound, Verdict::LeavesOut),
            Err(flaw) => Verdict::Flawed(flaw),
        };
        shop.scenery.survey(&world.track, 0..ROWS);
        shop.scenery.share_between(1);
    }
}
