//! The headless machine's keyboard, mouse and joystick, worked by a timed script.

use std::collections::VecDeque;

use fronts::hal::{Key, KeyCaps, KeyPress, Keyboard, Layout, Level, Pointer, PointerState, Stroke};

use fronts::math::Random;

use crate::Headless;
use crate::game_port::Stick;

#[derive(Clone, Copy, Debug)]
pub enum Act {
    Down(Key),
    Up(Key),
    /// In mickeys, which here are also pixels.
    Move(i16, i16),
    LeftButton(bool),
    RightButton(bool),
    /// Plugs the stick in, or pulls it out.
    PlugStick(bool),
    /// An axis, counted from 0, and its position from -1 to 1. Right and down are positive.
    StickAxis(usize, f64),
    /// A button, counted from 1.
    StickButton(u8, bool),
    /// Adds what the card shows to [`Headless::captures`].
    Capture,
}

#[derive(Default)]
pub struct Script {
    /// In order of their time in seconds.
    acts: VecDeque<(f64, Act)>,
    end: f64,
    down: Vec<Key>,
    strokes: VecDeque<Stroke>,
    /// A US one, unless a test changes it.
    pub layout: Layout,
    /// There is no mouse until the script uses it.
    pointer: Option<PointerState>,
    /// The same goes for the stick.
    pub(crate) stick: Option<Stick>,
    /// What other PCs will save in this one's folder: the time, the name and the bytes.
    saves: VecDeque<(f64, String, Vec<u8>)>,
    /// In seconds.
    now: f64,
}

impl Script {
    pub fn wait(&mut self, seconds: f64) -> &mut Self {
        self.end += seconds;
        self
    }

    pub fn act(&mut self, act: Act) -> &mut Self {
        self.acts.push_back((self.end, act));
        self
    }

    pub fn hold(&mut self, key: Key, seconds: f64) -> &mut Self {
        self.act(Act::Down(key)).wait(seconds).act(Act::Up(key))
    }

    /// A tap too brief to be seen held, and a moment for it to take effect.
    pub fn tap(&mut self, key: Key) -> &mut Self {
        self.hold(key, 0.0).wait(0.1)
    }

    pub fn point_at(&mut self, x: i16, y: i16) -> &mut Self {
        self.act(Act::Move(-320, -200))
            .act(Act::Move(x, y))
            .wait(0.1)
    }

    pub fn click_at(&mut self, x: i16, y: i16) -> &mut Self {
        self.point_at(x, y).act(Act::LeftButton(true));
        self.act(Act::LeftButton(false)).wait(0.1)
    }

    /// Another PC that shares the folder saves a file.
    pub fn save_from_elsewhere(&mut self, name: &str, bytes: &[u8]) -> &mut Self {
        self.saves.push_back((self.end, name.into(), bytes.into()));
        self
    }

    pub(crate) fn next_due_save(&mut self) -> Option<(String, Vec<u8>)> {
        let (_, name, bytes) = self.saves.pop_front_if(|save| save.0 <= self.now)?;
        Some((name, bytes))
    }

    /// Random keys, motion and clicks. Those that would soon end the program are rare.
    pub fn flail(&mut self, random: &mut Random, seconds: f64) -> &mut Self {
        const FAVOURITES: [Key; 6] = [
            Key::ENTER,
            Key::SPACE,
            Key::UP,
            Key::DOWN,
            Key::LEFT,
            Key::RIGHT,
        ];
        let end = self.end + seconds;
        while self.end < end {
            let time = f64::from(random.below(30)) / 100.0;
            let (x, y) = (
                random.between(-200, 200) as i16,
                random.between(-120, 120) as i16,
            );
            let act = match random.below(12) {
                0..=3 => Act::Down(FAVOURITES[random.below(6) as usize]),
                4..=7 => Act::Down(Key(random.between(2, 0x58) as u8)),
                8 if random.below(4) == 0 => Act::Down(Key::ESCAPE),
                8 | 9 => Act::Move(x, y),
                10 => Act::LeftButton(true),
                _ => Act::RightButton(true),
            };
            self.act(act).wait(time).act(match act {
                Act::Down(key) => Act::Up(key),
                Act::LeftButton(_) => Act::LeftButton(false),
                Act::RightButton(_) => Act::RightButton(false),
                other => other,
            });
        }
        self
    }

    /// Keys that end a game from any of its screens.
    pub fn leave(&mut self) -> &mut Self {
        for _ in 0..12 {
            self.tap(Key::ESCAPE).wait(0.5).tap(Key::Q);
            self.tap(Key::Y).wait(0.5);
        }
        self
    }

    /// Returns how many captures have fallen due.
    pub(crate) fn advance_to(&mut self, seconds: f64) -> usize {
        self.now = seconds;
        let mut captures = 0;
        while let Some((_, act)) = self.acts.pop_front_if(|(time, _)| *time <= seconds) {
            match act {
                Act::Down(key) => {
                    let is_down = |key| self.down.contains(&key);
                    let level = if is_down(Key::CTRL) && is_down(Key::ALT) {
                        Level::AltGr
                    } else if is_down(Key::SHIFT) {
                        Level::Shift
                    } else {
                        Level::Plain
                    };
                    let repeat = is_down(key);
                    self.strokes.push_back(Stroke { key, level, repeat });
                    self.down.push(key);
                }
                Act::Capture => captures += 1,
                Act::Up(key) => self.down.retain(|&down| down != key),
                Act::Move(across, down) => {
                    let pointer = self.pointer.get_or_insert_default();
                    pointer.x = pointer.x.saturating_add(across).clamp(0, 319);
                    pointer.y = pointer.y.saturating_add(down).clamp(0, 199);
                    pointer.moved_x = pointer.moved_x.wrapping_add(across);
                    pointer.moved_y = pointer.moved_y.wrapping_add(down);
                }
                Act::PlugStick(is_in) => self.stick = is_in.then(Stick::default),
                Act::StickAxis(axis, position) => {
                    self.stick.get_or_insert_default().axes[axis] = position;
                }
                Act::StickButton(button, held) => {
                    let buttons = &mut self.stick.get_or_insert_default().buttons;
                    *buttons = *buttons & !(1 << (button - 1)) | u8::from(held) << (button - 1);
                }
                Act::LeftButton(held) | Act::RightButton(held) => {
                    let pointer = self.pointer.get_or_insert_default();
                    let left = matches!(act, Act::LeftButton(_));
                    let button = if left {
                        &mut pointer.left
                    } else {
                        &mut pointer.right
                    };
                    button.clicked |= held && !button.held;
                    button.held = held;
                }
            }
        }
        captures
    }
}

impl Keyboard for Headless {
    fn is_down(&self, key: Key) -> bool {
        self.script.down.contains(&key)
    }

    fn next_press(&mut self) -> Option<KeyPress> {
        let Script {
            layout, strokes, ..
        } = &mut self.script;
        layout.next_press(|| strokes.pop_front())
    }

    fn key_caps(&self) -> KeyCaps {
        self.script.layout.caps()
    }
}

impl Pointer for Headless {
    fn poll_pointer(&mut self) -> Option<PointerState> {
        // This is the one call that every frame makes once.
        self.pass(self.frame_time.0.into());
        let pointer = self.script.pointer.as_mut()?;
        let polled = *pointer;
        (pointer.moved_x, pointer.moved_y) = (0, 0);
        (pointer.left.clicked, pointer.right.clicked) = (false, false);
        Some(polled)
    }
}
