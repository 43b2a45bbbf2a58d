//! Everything that a screen works with, and the start and end of its frames.

use core::fmt;

use super::in_use::InUse;
use super::overlay::Overlay;
use super::rematch::Rematch;
use super::{AutoDetail, BANNER};
use crate::audio::{Cue, EffectSet, Faults, Speakers, Tunes};
use crate::far::{Arena, Stowed, Text, bank, swap};
use crate::gfx::{Canvas, Colours, Retrace, Wash, backdrop};
use crate::hal::{DataError, Duration, Instant, Key, KeyPress, Machine, MusicDevice, PointerState};
use crate::settings::{Common, Detail, Name, Settings};
use crate::stick::Sticks;

/// Fades count frames and not time, so that a benchmark's last frame is always the same.
const FADE_STEP: u8 = 3;

/// One player's PC: its devices, and their settings for it.
pub struct Ui<'a> {
    pub(crate) machine: &'a mut dyn Machine,
    pub(crate) canvas: &'a mut Canvas,
    pub(crate) speakers: &'a mut Speakers,
    pub(crate) tunes: Tunes<'a>,
    pub(crate) sound_faults: Faults,
    pub(crate) settings: &'a mut Settings,
    /// The settings as this PC last loaded or saved them. A save writes only what differs.
    baseline: Stowed<Settings>,
    /// These two stand in for the settings during this run, and are never saved.
    pub(crate) silent: bool,
    pub(crate) forced_detail: Option<Detail>,
    pub(crate) auto_detail: AutoDetail,
    /// Stands in for the saved name in the same way, until the player types another.
    pub(crate) forced_name: Option<Name>,
    /// This frame's key, until something takes it.
    pub(crate) key: Option<KeyPress>,
    /// A key that is kept for the next frame.
    deferred_key: Option<KeyPress>,
    pub(super) in_use: InUse,
    is_quitting: bool,
    /// At rest where there is no mouse.
    pub(crate) pointer: PointerState,
    pub(crate) sticks: Sticks,
    /// A key that a stick has pressed, until it has had its turn as a frame's key.
    pub(super) stick_key: Option<KeyPress>,
    /// Whether the last press was made on a stick.
    pub(crate) is_using_stick: bool,
    pub(super) is_second_stick_in_use: bool,
    pub(super) has_told_how_to_pause: bool,
    pub(crate) now: Instant,
    pub(super) overlay: Overlay,
    last_touched: Instant,
    /// The picture behind full-screen menus.
    pub(crate) backdrop_file: &'static str,
    /// The picture on the screen, and the words over it.
    scene: Option<(&'static str, Text)>,
    /// What is left of the new scene's fade from black.
    pub(super) darkness: u8,
    pub(super) rematch: Rematch,
}

impl<'a> Ui<'a> {
    pub(crate) const PARAGRAPHS: u16 = Stowed::<Settings>::PARAGRAPHS;

    /// The game has to hold the machine.
    // Inlined, it would leave a second copy of the settings in the frame that lasts the whole run.
    #[inline(never)]
    pub(crate) fn new(
        machine: &'a mut dyn Machine,
        canvas: &'a mut Canvas,
        speakers: &'a mut Speakers,
        tunes: Tunes<'a>,
        settings: &'a mut Settings,
        backdrop_file: &'static str,
        arena: &mut Arena,
    ) -> Self {
        let now = machine.now();
        settings.bindings.caps = machine.key_caps();
        Self {
            machine,
            canvas,
            speakers,
            tunes,
            sound_faults: Faults::default(),
            baseline: Stowed::new(arena, settings.clone()),
            settings,
            silent: false,
            forced_detail: None,
            auto_detail: AutoDetail::starting_at(Detail::High),
            forced_name: None,
            key: None,
            deferred_key: None,
            in_use: InUse::default(),
            is_quitting: false,
            pointer: PointerState::default(),
            sticks: Sticks::default(),
            stick_key: None,
            is_using_stick: false,
            is_second_stick_in_use: false,
            has_told_how_to_pause: false,
            now,
            overlay: Overlay::default(),
            last_touched: now,
            backdrop_file,
            scene: None,
            darkness: 0,
            rematch: Rematch::NotOffered,
        }
    }

    /// Reads the clock, the mouse and the sticks, and takes the next key.
    pub(crate) fn begin_frame(&mut self) {
        self.begin_frame_of_match(false);
    }

    /// The same for a frame that may be one of play, in which the sticks press no key but Pause.
    #[inline(never)]
    pub(crate) fn begin_frame_of_match(&mut self, is_in_play: bool) {
        self.now = self.machine.now();
        self.pointer = self.machine.poll_pointer().unwrap_or_default();
        let is_used = self.pointer_moved() || self.clicked();
        if is_used {
            self.last_touched = self.now;
        }
        let is_held = self.pointer.left.held || self.pointer.right.held;
        self.overlay.follow_mouse(is_used || is_held, self.now);
        if self.sticks.needs_update(self.machine) {
            self.read_sticks(is_in_play);
        }
        self.next_key();
    }

    /// Replaces this frame's key with the one after it.
    pub(crate) fn next_key(&mut self) {
        if self.is_quitting {
            return self.request_quit();
        }
        self.key = self.deferred_key.take().or_else(|| self.next_press());
        if let Some(press) = self.key {
            self.last_touched = self.now;
            if press.key == Key::BREAK {
                self.request_quit();
            } else if press.key == Key::F9 {
                self.overlay.wants_screenshot |= !press.repeat;
                self.next_key();
            }
        }
    }

    /// From a stick or from the keyboard.
    fn next_press(&mut self) -> Option<KeyPress> {
        let is_from_stick = self.stick_key.is_some();
        let press = self
            .stick_key
            .take()
            .or_else(|| self.machine.next_press())?;
        self.is_using_stick = is_from_stick;
        Some(press)
    }

    /// Keeps this frame's key for the next frame.
    pub(super) fn defer_key(&mut self) {
        self.deferred_key = self.key.take().or(self.deferred_key);
    }

    /// Starts the way out to DOS, as Ctrl-Break does. From now on every frame's key is Esc, so
    /// each screen closes in its usual way and saves what it usually saves. One that would lose
    /// something calls [`take_quit_request`](Self::take_quit_request), and asks.
    pub(crate) fn request_quit(&mut self) {
        self.is_quitting = true;
        self.key = Some(KeyPress {
            key: Key::ESCAPE,
            marked: Key::ESCAPE,
            character: None,
            shifted: false,
            repeat: false,
        });
    }

    pub(crate) fn is_quitting(&self) -> bool {
        self.is_quitting
    }

    /// Returns whether the player was on the way out to DOS, and stops that.
    pub(crate) fn take_quit_request(&mut self) -> bool {
        if self.is_quitting {
            (self.key, self.deferred_key) = (None, None);
        }
        core::mem::take(&mut self.is_quitting)
    }

    /// Whether `key` was just pressed. Nothing else then sees it.
    #[inline(never)]
    pub(crate) fn take_key(&mut self, key: Key) -> bool {
        let is_it = |press: &mut KeyPress| press.key == key && !press.repeat;
        self.key.take_if(is_it).is_some()
    }

    pub(crate) fn pointer_moved(&self) -> bool {
        self.pointer.moved_x != 0 || self.pointer.moved_y != 0
    }

    fn clicked(&self) -> bool {
        self.pointer.left.clicked || self.pointer.right.clicked
    }

    /// For whatever any key or click skips.
    pub(crate) fn is_interrupted(&self) -> bool {
        self.key.is_some_and(|press| !press.repeat) || self.clicked()
    }

    /// Takes this frame's key and mouse away from whatever is drawn next.
    pub(crate) fn hold_back_controls(&mut self) -> (Option<KeyPress>, PointerState) {
        (self.key.take(), core::mem::take(&mut self.pointer))
    }

    pub(super) fn idle_time(&self) -> Duration {
        self.now - self.last_touched
    }

    /// Shows a menu's frame, with the pointer on it.
    pub(crate) fn end_frame(&mut self) {
        self.present(Retrace::Always, true);
    }

    pub(crate) fn present(&mut self, retrace: Retrace, with_pointer: bool) {
        self.speakers.service(self.machine);
        if let Err(error) = self.tunes.service(self.machine) {
            self.sound_faults.add(error);
        }
        if !self.overlay.has_notice()
            && let Some(error) = self.sound_faults.next_to_show()
        {
            self.notify(format_args!("{error}"));
        }
        if self.darkness > 0 {
            self.darkness = self.darkness.saturating_sub(FADE_STEP);
            self.canvas.set_wash(Wash::black(self.darkness));
        }
        self.present_overlaid(retrace, with_pointer);
    }

    /// Puts a picture on the screen, unless it is there already. Returns whether it is new, and so
    /// has nothing drawn on it.
    pub(crate) fn set_scene(
        &mut self,
        file: &'static str,
        colours: Colours,
    ) -> Result<bool, DataError> {
        self.change_scene((file, Text::EMPTY), colours)
    }

    /// The same for the backdrop of full-screen menus.
    pub(crate) fn set_backdrop(&mut self, title: Text) -> Result<bool, DataError> {
        let is_new = self.change_scene((self.backdrop_file, title), Colours::Shared)?;
        if is_new {
            let header = backdrop::HEADER;
            self.canvas
                .label(BANNER, header.width / 2, header.y + 5, title);
        }
        Ok(is_new)
    }

    #[inline(never)]
    fn change_scene(
        &mut self,
        scene: (&'static str, Text),
        colours: Colours,
    ) -> Result<bool, DataError> {
        if self.scene == Some(scene) {
            return Ok(false);
        }
        swap::sheets(|| {
            self.canvas.load_screen(self.machine, scene.0, colours)?;
            self.scene = Some(scene);
            self.darkness = Wash::FULL + FADE_STEP;
            self.last_touched = self.machine.now();
            Ok(true)
        })
    }

    /// Says that the scene has been drawn over, so that it is loaded again when next asked for.
    pub(crate) fn spoil_scene(&mut self) {
        self.scene = None;
        self.darkness = 0;
    }

    /// Says that the picture in `file` has been put on the screen by other means.
    pub(super) fn adopt_scene(&mut self, file: &'static str) {
        self.scene = Some((file, Text::EMPTY));
        self.last_touched = self.now;
    }

    pub(crate) fn sound(&mut self, cue: Cue) {
        self.speakers.play(cue);
    }

    /// Reads what every menu needs: the common effects and the FM patches.
    pub(crate) fn load_common_sounds(&mut self) {
        self.load_effects(&EffectSet::COMMON);
        if let Err(error) = self.tunes.load_patches(self.machine) {
            self.sound_faults.add(error);
        }
    }

    /// Reads these effects in place of those in memory, unless they are the same.
    pub(crate) fn load_effects(&mut self, set: &EffectSet) {
        (self.speakers).load_effects(self.machine, set, &mut self.sound_faults);
    }

    /// Starts one of the game's tunes, MIDI or WAV, unless it is playing already. One that cannot
    /// be played gives silence and a message.
    #[inline(never)]
    pub(crate) fn play_tune(&mut self, file: &'static str) {
        if let Err(error) = self.try_tune(file) {
            self.sound_faults.add(error);
        }
    }

    /// The same for a caller that gives the message itself.
    pub(crate) fn try_tune(&mut self, file: &'static str) -> Result<(), DataError> {
        self.tunes.play(self.machine, file)
    }

    pub(crate) fn stop_tune(&mut self) {
        self.tunes.stop(self.machine);
    }

    pub(crate) fn detail(&self) -> Detail {
        self.fixed_detail().unwrap_or(self.auto_detail.level())
    }

    /// `None` for Auto.
    pub(super) fn fixed_detail(&self) -> Option<Detail> {
        self.forced_detail.or(self.settings.detail())
    }

    /// Call it with the time that each frame of action took.
    #[inline(never)]
    pub(crate) fn follow_frame_rate(&mut self, took: Duration) {
        if self.fixed_detail().is_none() {
            self.auto_detail.count_frame(took);
        }
    }

    pub(super) fn music_device(&self) -> MusicDevice {
        if self.silent {
            return MusicDevice::None;
        }
        MusicDevice::of_setting(self.settings.get(Common::Music))
    }

    /// Makes the devices follow the settings.
    pub(crate) fn apply_sound_settings(&mut self) {
        let level = |setting| self.settings.get(setting) as u8;
        let is_on = level(Common::Sound) != 0 && !self.silent;
        self.speakers.set_volume(level(Common::SoundVolume));
        self.speakers.switch(is_on);
        self.speakers.service(self.machine);
        (self.speakers).fall_back_to_pc_speaker(self.machine, &mut self.sound_faults);
        let device = self.music_device();
        let volume = level(Common::MusicVolume);
        if let Err(error) = self.tunes.adjust(self.machine, device, volume) {
            self.sound_faults.add(error);
        }
    }

    /// For the command line's values, which last for this run unless the player changes them again.
    pub(crate) fn set_without_saving(&mut self, change: impl Fn(&mut Settings)) {
        change(self.settings);
        self.baseline.with(change);
    }

    /// The file is merged in the back buffer, which no game can do without, so this spoils the
    /// scene.
    pub(crate) fn save_settings(&mut self) {
        self.spoil_scene();
        let scratch = self.canvas.lend_pixels();
        let saved = bank::loaders(|| {
            let changes = (self.baseline).with(|baseline| self.settings.changes_since(baseline));
            self.settings.save(&changes, self.machine, scratch)?;
            (self.baseline).with(|baseline| baseline.clone_from(self.settings));
            Ok::<_, DataError>(())
        });
        if let Err(error) = saved {
            self.notify(format_args!("Not saved: {error}"));
        }
    }

    /// Shows a line at the top of the screen for a few seconds.
    pub(crate) fn notify(&mut self, text: fmt::Arguments) {
        self.overlay.set_notice(text, self.machine.now());
    }
}
