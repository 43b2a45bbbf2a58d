//! Which keys do what.

use core::ops::Range;

use super::key_names::{UNNAMED, key_name};
use crate::hal::{Key, KeyCaps, Keyboard};
use crate::stick::StickInput;

/// The most actions that a game may have. The engine checks it at compile time.
pub const MOST_ACTIONS: usize = 64;

/// An action's first key, and an alternative: many keyboards lose a key when three are down.
pub type KeyPair = [Option<Key>; 2];

/// An analogue control, named as on a joystick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Axis {
    /// Right is positive.
    X,
    /// Up is positive.
    Y,
    /// Clockwise is positive.
    Twist,
    /// More is positive.
    Throttle,
    /// A sight that moves over the view, to the right and up.
    AimX,
    AimY,
}

impl Axis {
    pub const COUNT: usize = Self::AimY as usize + 1;
}

/// Something that a player can do with a key. A game lists its own in a table.
pub struct Action {
    /// Its name in the settings file, which must never change.
    pub key: &'static str,
    pub label: &'static str,
    /// The defaults. None may be Ctrl or Alt, which DOSBox and desktops combine with other keys
    /// for their own commands.
    pub keys: KeyPair,
    /// The defaults on a joystick, each as its [`StickInput::key`].
    pub stick: KeyPair,
    /// The axis that the action's keys push to its end, and which end: 1 or -1.
    pub axis: Option<(Axis, i8)>,
    pub is_for_two: bool,
    pub is_shortcut: bool,
}

impl Action {
    pub const fn new(
        key: &'static str,
        label: &'static str,
        usual: Key,
        alternative: Option<Key>,
    ) -> Self {
        Self {
            key,
            label,
            keys: [Some(usual), alternative],
            stick: [None; 2],
            axis: None,
            is_for_two: false,
            is_shortcut: false,
        }
    }

    /// Marks an action that a menu in the game also offers. A player who has its default key bound to
    /// something else loses nothing, and is not warned.
    pub const fn shortcut(mut self) -> Self {
        self.is_shortcut = true;
        self
    }

    /// Marks an action of two people who play at once. The table has the usual actions, then a copy
    /// of them all for the first person, and then a copy for the second. The two kinds never work
    /// at the same time, so they may have the same keys.
    pub const fn for_two(mut self) -> Self {
        self.is_for_two = true;
        self
    }

    /// Gives it a default on the joystick. A second call gives it an alternative.
    pub const fn on_stick(mut self, input: StickInput) -> Self {
        self.stick[self.stick[0].is_some() as usize] = Some(input.key());
        self
    }

    pub const fn increasing(mut self, axis: Axis) -> Self {
        self.axis = Some((axis, 1));
        self
    }

    pub const fn decreasing(mut self, axis: Axis) -> Self {
        self.axis = Some((axis, -1));
        self
    }
}

/// Some of a game's actions, each by its place in the table.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ActionSet([u32; MOST_ACTIONS.div_ceil(32)]);

impl ActionSet {
    pub(crate) fn insert(&mut self, action: usize) {
        self.0[action / 32] |= 1 << (action % 32);
    }

    pub(crate) fn contains(&self, action: usize) -> bool {
        self.0[action / 32] & 1 << (action % 32) != 0
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.iter().all(|&word| word == 0)
    }

    /// Those among `rows`, numbered from the first of them.
    pub(crate) fn within(&self, rows: Range<usize>) -> Self {
        let mut part = Self::default();
        for (place, action) in rows.enumerate() {
            if self.contains(action) {
                part.insert(place);
            }
        }
        part
    }

    pub(crate) fn union(self, other: Self) -> Self {
        Self(core::array::from_fn(|word| self.0[word] | other.0[word]))
    }
}

/// The keys of one game's actions, or else their inputs on a joystick.
#[derive(Clone)]
pub struct Bindings {
    actions: &'static [Action],
    keys: [KeyPair; MOST_ACTIONS],
    is_for_stick: bool,
    /// Only for showing the keys. The settings file goes by their positions.
    pub(crate) caps: KeyCaps,
    /// Whether two people are playing at once, so that their keys work in place of the usual ones.
    pub(crate) is_for_two: bool,
}

impl Bindings {
    pub(crate) fn new(actions: &'static [Action]) -> Self {
        let mut keys = [[None; 2]; _];
        for (index, action) in actions.iter().enumerate() {
            keys[index] = action.keys;
        }
        Self {
            actions,
            keys,
            is_for_stick: false,
            caps: KeyCaps::US,
            is_for_two: false,
        }
    }

    /// Two people's sticks have the same bindings, so only the usual actions are kept.
    pub(crate) fn for_stick(actions: &'static [Action]) -> Self {
        let mut bindings = Self::new(actions);
        bindings.actions = &actions[bindings.rows(false)];
        bindings.is_for_stick = true;
        bindings.restore_defaults();
        bindings
    }

    pub(crate) fn restore_defaults(&mut self) {
        self.keys = [[None; 2]; _];
        for (keys, action) in self.keys.iter_mut().zip(self.actions) {
            *keys = if self.is_for_stick {
                action.stick
            } else {
                action.keys
            };
        }
    }

    /// Whether these are a joystick's, so that a hint should name no key and no click.
    pub(crate) fn is_for_stick(&self) -> bool {
        self.is_for_stick
    }

    /// What is printed on a key of this PC's keyboard.
    #[inline(never)]
    pub(crate) fn cap(&self, key: Key) -> &'static str {
        self.caps.name(key).unwrap_or_else(|| key_name(key))
    }

    /// The cap of an action's first key, for a hint.
    pub(crate) fn first_cap(&self, action: usize) -> Option<&'static str> {
        self.keys[action][0].map(|key| self.cap(key))
    }

    /// The keys that mean the same in every game are not to be had.
    pub(crate) fn can_bind(key: Key) -> bool {
        !matches!(key, Key::ESCAPE | Key::F1 | Key::F2 | Key::F9) && key_name(key) != UNNAMED
    }

    pub(crate) fn actions(&self) -> &'static [Action] {
        self.actions
    }

    /// The rows of the table that work at present.
    pub(crate) fn rows_in_use(&self) -> Range<usize> {
        self.rows(self.is_for_two)
    }

    /// The rows of one of two people who play at once.
    pub(crate) fn rows_of(&self, person: usize) -> Range<usize> {
        let count = self.rows(false).len();
        count * (person + 1)..count * (person + 2)
    }

    /// The rows that work at the same time as `action`, and so cannot have its keys.
    fn rows_beside(&self, action: usize) -> Range<usize> {
        self.rows(self.actions[action].is_for_two)
    }

    #[inline(never)]
    fn rows(&self, is_for_two: bool) -> Range<usize> {
        let all = self.actions.len();
        let usual = match self.actions.last() {
            Some(last) if last.is_for_two => all / 3,
            _ => all,
        };
        if is_for_two { usual..all } else { 0..usual }
    }

    pub(crate) fn keys(&self, action: usize) -> KeyPair {
        self.keys[action]
    }

    pub(super) fn set_keys(&mut self, action: usize, keys: KeyPair) {
        self.keys[action] = keys;
    }

    /// Puts `key` in one of an action's slots. Whatever had that key gets the slot's old key in
    /// exchange, so that no key does two things. Returns the other action, if there was one.
    #[inline(never)]
    pub(crate) fn bind(&mut self, action: usize, slot: usize, key: Option<Key>) -> Option<usize> {
        let old = self.keys[action][slot].take();
        // A file can give one key to two actions, and then the old key is still in use.
        let rows = self.rows_beside(action);
        let mut spare = old.filter(|&old| self.bound_among(rows.clone(), old).is_empty());
        let mut displaced = None;
        for (other, keys) in self.keys.iter_mut().enumerate() {
            if key.is_none() || !rows.contains(&other) || !keys.contains(&key) {
                continue;
            }
            for taken in keys.iter_mut().filter(|bound| **bound == key) {
                *taken = spare.take();
            }
            if other != action {
                close_up(keys);
                displaced = Some(other);
            }
        }
        self.keys[action][slot] = key;
        displaced
    }

    #[inline(never)]
    pub(super) fn share_a_key(&self, action: usize, other: usize) -> bool {
        let is_shared = |key: &Option<Key>| key.is_some() && self.keys[other].contains(key);
        self.rows_beside(action).contains(&other) && self.keys[action].iter().any(is_shared)
    }

    /// Clears those of `loser`'s keys that `winner` also has.
    #[inline(never)]
    pub(super) fn take_keys_from(&mut self, loser: usize, winner: usize) {
        let taken = self.keys[winner];
        for key in self.keys[loser]
            .iter_mut()
            .filter(|key| taken.contains(key))
        {
            *key = None;
        }
        close_up(&mut self.keys[loser]);
    }

    /// Another action that has `key`.
    pub(crate) fn clash(&self, action: usize, key: Key) -> Option<&'static Action> {
        let clashing = self.bound_among(self.rows_beside(action), key);
        let mut others = (0..self.actions.len()).filter(|&other| other != action);
        let other = others.find(|&other| clashing.contains(other))?;
        Some(&self.actions[other])
    }

    pub(crate) fn bound_to(&self, key: Key) -> ActionSet {
        self.bound_among(self.rows_in_use(), key)
    }

    fn bound_among(&self, rows: Range<usize>, key: Key) -> ActionSet {
        self.actions_where(rows, &|bound| bound == key)
    }

    pub(crate) fn held(&self, keyboard: &dyn Keyboard) -> ActionSet {
        self.actions_where(self.rows_in_use(), &|key| keyboard.is_down(key))
    }

    fn actions_where(&self, rows: Range<usize>, wanted: &dyn Fn(Key) -> bool) -> ActionSet {
        let mut set = ActionSet::default();
        for index in rows {
            if self.keys[index].iter().any(|key| key.is_some_and(wanted)) {
                set.insert(index);
            }
        }
        set
    }
}

/// The games' hints name an action's first key, so that slot should not be the empty one.
fn close_up(keys: &mut KeyPair) {
    if keys[0].is_none() {
        keys.swap(0, 1);
    }
}
