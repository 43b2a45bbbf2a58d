//! The track editor. It works on the world's own track, and keeps its steps to undo on the shelf.

mod drawing;
mod history;
mod menu;
mod saving;
mod tools;

use super::art::panel::{self, VIEW};
use super::art::sheet::{TILE_HEIGHT, TILE_WIDTH};
use super::sim::{COLUMNS, Flaw, Ground, ROWS, Spot, Way, World};
use super::slots::{Occupant, Packed, Source};
use super::sounds::TITLE_TUNE;
use super::view::{Point, Scenery};
use crate::audio::cues;
use crate::engine::AfterScreen;
use crate::far::text;
use crate::gfx::Colours;
use crate::hal::{Area, DataError, Duration, Instant, Key};
use crate::ui::Ui;
use history::History;
use tools::{COMMANDS, Command, TOOLS, Tool};

/// Enter is also a joystick's first button.
const PAINT_KEYS: [Key; 2] = [Key::SPACE, Key::ENTER];
const WIDEST_BRUSH: i32 = 7;
/// The view moves while the pointer is this near its edge, by a pixel for each `SCROLL_TIME`.
const EDGE: i32 = 5;
const SCROLL_TIME: Duration = Duration::from_millis(4);
/// The circuit is checked once the player has paused for this long, as it takes a slow PC a moment.
const PAUSE: Duration = Duration::from_millis(400);
const LONG_FRAME: Duration = Duration::from_millis(200);
/// The keyboard's cursor keeps this far from the edges.
const CURSOR_ROOM: Area = VIEW.inset(40);

/// What the editor borrows from the game.
pub struct Workshop<'a, 'ui> {
    pub ui: &'a mut Ui<'ui>,
    pub world: &'a mut World,
    pub scenery: &'a mut Scenery,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Verdict {
    Unchecked,
    Sound,
    Flawed(Flaw),
}

pub struct Editor {
    /// Where Save puts the track.
    slot: usize,
    /// The slot that the track came from or was last saved in, and the file that was there then.
    own_slot: usize,
    own_file: Occupant,
    is_saved: bool,
    history: History,
    verdict: Verdict,
    changed_at: Instant,
    cursor: Spot,
    /// Where the track's corner lies on the screen.
    origin: Point,
    tool: usize,
    /// For the road, and for everything else.
    widths: [i32; 2],
    is_filling: bool,
    /// Whether the cursor follows the pointer, and not the arrows.
    is_mouse_in_use: bool,
    /// The last spot of a stroke that is under way.
    stroke: Option<Spot>,
    is_on_test_drive: bool,
    pending: Option<Command>,
}

impl Editor {
    /// A slot whose edited track cannot be read opens with its original, and says why.
    pub fn open(ui: &mut Ui, world: &mut World, slot: usize) -> Result<Self, DataError> {
        let mut own_file = Occupant::of(ui.machine, ui.canvas.lend_pixels(), slot);
        if let Occupant::Unreadable(error) = own_file {
            ui.notify(format_args!("{error}"));
            // That file is not this track's, so Save has to ask before it replaces it.
            own_file = Occupant::Nothing;
        }
        if own_file == Occupant::Nothing {
            Packed::read(ui.machine, ui.canvas.lend_pixels(), slot, Source::Original)?;
        }
        world.track.unpack(ui.canvas.lend_pixels(), 0);
        world.shelf.truncate(0);
        Ok(Self {
            slot,
            own_slot: slot,
            own_file,
            is_saved: true,
            history: History::default(),
            verdict: Verdict::Unchecked,
            changed_at: ui.now,
            cursor: world.track.start,
            origin: Point::of(world.track.start.place()).origin_when_centred(),
            tool: 0,
            widths: [5, 1],
            is_filling: false,
            is_mouse_in_use: false,
            stroke: None,
            is_on_test_drive: false,
            pending: None,
        })
    }

    pub fn has_unsaved_work(&self) -> bool {
        !self.is_saved
    }

    /// Until the player leaves, or wants a test drive.
    #[inline(never)]
    pub fn run(&mut self, shop: &mut Workshop) -> Result<AfterScreen, DataError> {
        if core::mem::take(&mut self.is_on_test_drive) {
            shop.world.shelf.truncate(shop.world.shelf.count() - 1);
        }
        shop.ui.play_tune(TITLE_TUNE);
        shop.ui.set_scene(panel::FILE, Colours::Shared)?;
        shop.scenery.forget_palette();
        shop.scenery.load(shop.ui, shop.world.track.season)?;
        self.check(shop);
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

    fn follow_pointer(&mut self, shop: &mut Workshop, elapsed: Duration) {
        let pointer = shop.ui.pointer;
        let (x, y) = (i32::from(pointer.x), i32::from(pointer.y));
        let (left, right) = (pointer.left, pointer.right);
        // After a long frame, a click that is over may have been made somewhere else.
        let is_fresh = elapsed < LONG_FRAME || !shop.ui.pointer_moved();
        let is_pressed = left.held || right.held || is_fresh && (left.clicked || right.clicked);
        if shop.ui.pointer_moved() || is_pressed {
            self.is_mouse_in_use = true;
        }
        if !self.is_mouse_in_use {
            return;
        }
        if VIEW.contains(x, y) {
            let pixels = (elapsed.0 / SCROLL_TIME.0).min(16) as i32;
            let push = |at, size| i32::from(at < EDGE) - i32::from(at >= size - EDGE);
            self.scroll(push(x, VIEW.width) * pixels, push(y, VIEW.height) * pixels);
            self.move_cursor(Spot::new(
                (x - self.origin.x + TILE_WIDTH / 2) / TILE_WIDTH,
                (y - self.origin.y + TILE_HEIGHT / 2) / TILE_HEIGHT,
            ));
            let erases = right.held || right.clicked;
            return self.apply(shop, is_pressed, erases);
        }
        self.stroke = None;
        if left.held && drawing::MAP.contains(x, y) {
            self.look_at(Spot::new(
                (x - drawing::MAP.x) * 2,
                (y - drawing::MAP.y) * 2,
            ));
        } else if left.clicked {
            if let Some(tool) = (0..TOOLS.len()).find(|&it| drawing::well(it).contains(x, y)) {
                self.take_tool(shop, tool);
            }
            let pressed = (0..COMMANDS.len()).find(|&it| drawing::button(it).contains(x, y));
            self.pending = self.pending.or(pressed.map(|button| COMMANDS[button].2));
        }
    }

    fn follow_keys(&mut self, shop: &mut Workshop) {
        let mut is_tapped = false;
        if let Some(press) = shop.ui.key.take() {
            let way = match press.key {
                Key::UP => Some(0),
                Key::RIGHT => Some(2),
                Key::DOWN => Some(4),
                Key::LEFT => Some(6),
                _ => None,
            };
            if let Some(way) = way {
                self.is_mouse_in_use = false;
                let steps = if press.shifted { 5 } else { 1 };
                self.move_cursor(self.cursor.steps(Way::new(way), steps));
                self.keep_cursor_in_view();
            } else if press.key == Key::TAB {
                let step = if press.shifted { TOOLS.len() - 1 } else { 1 };
                self.take_tool(shop, (self.tool + step) % TOOLS.len());
            } else if !press.repeat {
                is_tapped = PAINT_KEYS.contains(&press.key);
                self.is_mouse_in_use &= !is_tapped;
                self.pending = Command::for_key(press.marked).or(self.pending);
            }
        }
        if !self.is_mouse_in_use {
            let is_pressed = is_tapped
                || self.stroke.is_some() && PAINT_KEYS.iter().any(|&key| shop.ui.is_down(key));
            self.apply(shop, is_pressed, false);
        }
    }

    fn take_tool(&mut self, shop: &mut Workshop, tool: usize) {
        (self.tool, self.stroke) = (tool, None);
        shop.ui.sound(cues::MOVE);
    }

    fn move_cursor(&mut self, spot: Spot) {
        self.cursor = Spot::new(spot.x.clamp(0, COLUMNS - 1), spot.y.clamp(0, ROWS - 1));
    }

    fn scroll(&mut self, across: i32, down: i32) {
        let centre = Point {
            x: VIEW.width / 2 - self.origin.x - across,
            y: VIEW.height / 2 - self.origin.y - down,
        };
        self.origin = centre.origin_when_centred();
    }

    fn look_at(&mut self, spot: Spot) {
        self.move_cursor(spot);
        self.origin = Point::of(spot.place()).origin_when_centred();
    }

    fn keep_cursor_in_view(&mut self) {
        let Point { x, y } = Point::of(self.cursor.place()) + self.origin;
        self.scroll(
            x.clamp(CURSOR_ROOM.x, CURSOR_ROOM.right()) - x,
            y.clamp(CURSOR_ROOM.y, CURSOR_ROOM.bottom()) - y,
        );
    }

    fn width(&mut self) -> &mut i32 {
        &mut self.widths[usize::from(TOOLS[self.tool].1 != Tool::RoadBrush)]
    }

    /// Begins, continues or ends a stroke.
    fn apply(&mut self, shop: &mut Workshop, is_pressed: bool, erases: bool) {
        let last = self.stroke;
        self.stroke = is_pressed.then_some(self.cursor);
        if !is_pressed || last == self.stroke {
            return;
        }
        let tool = match erases {
            true => Tool::Paint(Ground::Grass),
            false => TOOLS[self.tool].1,
        };
        let is_one_shot = tool == Tool::Start || self.is_filling;
        if last.is_none() {
            self.remember(shop);
        } else if is_one_shot {
            return;
        }
        let (world, width) = (&mut *shop.world, *self.width());
        if tool == Tool::Start {
            tools::place_start(&mut world.track, self.cursor);
            return self.check(shop);
        } else if self.is_filling {
            world.track.fill(self.cursor, tool.ground());
            self.is_filling = false;
            return self.check(shop);
        }
        // The pointer may have jumped, so the brush walks after it.
        let mut spot = last.unwrap_or(self.cursor);
        loop {
            spot.x += (self.cursor.x - spot.x).signum();
            spot.y += (self.cursor.y - spot.y).signum();
            match tool {
                Tool::RoadBrush => world.track.lay_road(spot, width),
                _ => world.track.paint(spot, width, tool.ground()),
            }
            shop.scenery
                .lay(&world.track, &world.course, spot, width / 2 + 4);
            if spot == self.cursor {
                break;
            }
        }
        self.changed_at = shop.ui.now;
    }

    /// Call it before each change.
    fn remember(&mut self, shop: &mut Workshop) {
        self.history
            .remember(shop.world, shop.ui.canvas.lend_pixels());
        (self.is_saved, self.verdict) = (false, Verdict::Unchecked);
    }

    /// Surveys the circuit, and draws all of it anew.
    fn check(&mut self, shop: &mut Workshop) {
        let world = &mut *shop.world;
        self.verdict = match world.course.survey(&world.track) {
            Ok(()) => Verdict::Sound,
            Err(flaw) => Verdict::Flawed(flaw),
        };
        shop.scenery.lay_all(&world.track, &world.course);
    }

    fn obey(
        &mut self,
        shop: &mut Workshop,
        command: Command,
    ) -> Result<Option<AfterScreen>, DataError> {
        self.stroke = None;
        shop.ui.sound(cues::CHOOSE);
        match command {
            Command::Brush => *self.width() = *self.width() % WIDEST_BRUSH + 1,
            Command::Fill => self.is_filling = !self.is_filling,
            Command::Undo => {
                let has_moved = self.history.undo(shop.world, shop.ui.canvas.lend_pixels());
                self.follow_history(shop, has_moved, "undo")?;
            }
            Command::Redo => {
                let has_moved = self.history.redo(shop.world);
                self.follow_history(shop, has_moved, "redo")?;
            }
            Command::Drive => return Ok(self.test_drive(shop).then_some(AfterScreen::Trial)),
            Command::Help => drawing::show_help(shop.ui),
            Command::Save => _ = self.save(shop),
            Command::Menu => self.pending = self.show_menu(shop)?,
            Command::Leave => {
                if self.may_leave(shop, text!("Leave?"), text!("Save and leave")) {
                    return Ok(Some(AfterScreen::MainMenu));
                }
            }
            Command::Quit => {
                if self.may_leave(shop, text!("Quit to DOS?"), text!("Save and quit")) {
                    shop.ui.request_quit();
                    return Ok(Some(AfterScreen::MainMenu));
                }
            }
        }
        Ok(None)
    }

    /// After an undo or a redo, which `verb` names.
    fn follow_history(
        &mut self,
        shop: &mut Workshop,
        has_moved: bool,
        verb: &str,
    ) -> Result<(), DataError> {
        if has_moved {
            self.is_saved = false;
            self.check(shop);
        } else {
            shop.ui
                .notify(format_args!("There is nothing more to {verb}"));
        }
        shop.scenery.load(shop.ui, shop.world.track.season)
    }

    /// Returns whether it can begin, and otherwise shows the flaw.
    fn test_drive(&mut self, shop: &mut Workshop) -> bool {
        self.check(shop);
        let world = &mut *shop.world;
        if let Verdict::Flawed(flaw) = self.verdict {
            self.look_at(tools::place_of(flaw, &world.track));
            shop.ui
                .notify(format_args!("It cannot be driven: {}", flaw.words()));
            return false;
        }
        world.shelf.push(&world.track, shop.ui.canvas.lend_pixels());
        self.is_on_test_drive = true;
        true
    }
}
