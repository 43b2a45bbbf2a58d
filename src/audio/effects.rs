//! How a game lists its effects, and names those that a match needs.

use super::cues::COMMON_FILES;

/// A WAV file, and the memory that is set aside for it.
#[derive(Clone, Copy)]
pub struct EffectFile {
    pub name: &'static str,
    /// As many as the game's own file has; the asset tool checks that. A player's file that is
    /// longer is never given another effect's share.
    pub samples: u16,
}

impl EffectFile {
    pub const fn new(name: &'static str, samples: u16) -> Self {
        Self { name, samples }
    }
}

/// A game's table of effects. The common ones are added to it.
#[derive(Clone, Copy)]
pub struct EffectTable {
    /// In the order of [`Effect::of_game`].
    pub files: &'static [EffectFile],
    /// For the samples of the biggest [`EffectSet`] that the game asks for.
    pub sample_bytes: u16,
}

impl EffectTable {
    pub const MOST_FILES: usize = u8::MAX as usize - COMMON_FILES.len();

    /// For a program that has only the common effects.
    pub const EMPTY: Self = Self::new(&[]);

    /// With room for all its effects at once.
    pub const fn new(files: &'static [EffectFile]) -> Self {
        Self::with_room_for(files, &EffectSet::ALL)
    }

    /// For a game with more effects than any one match needs.
    ///
    /// # Panics
    /// With more than [`MOST_FILES`](Self::MOST_FILES), or if the set has over 60 KB of samples.
    /// In a constant, that stops the build.
    pub const fn with_room_for(files: &'static [EffectFile], biggest: &EffectSet) -> Self {
        assert!(files.len() <= Self::MOST_FILES, "too many effects");
        let mut table = Self {
            files,
            sample_bytes: 0,
        };
        let (mut samples, mut index) = (0, 0);
        while index < table.count() {
            if biggest.contains(Effect(index)) {
                samples += table.file(Effect(index)).samples as u32;
            }
            index += 1;
        }
        assert!(samples <= 60 * 1024, "too many samples for one match");
        table.sample_bytes = samples as u16;
        table
    }

    /// The common effects count too.
    pub(super) const fn count(&self) -> u8 {
        (COMMON_FILES.len() + self.files.len()) as u8
    }

    pub(super) const fn file(&self, effect: Effect) -> EffectFile {
        let common: &[EffectFile] = &COMMON_FILES;
        match (effect.0 as usize).checked_sub(common.len()) {
            Some(index) => self.files[index],
            None => common[effect.0 as usize],
        }
    }
}

/// One of the common WAV files, or one of the game's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Effect(pub(super) u8);

impl Effect {
    /// The file at `index` in the game's [`EffectTable`].
    pub const fn of_game(index: u8) -> Self {
        Self(COMMON_FILES.len() as u8 + index)
    }
}

/// The effects that are in memory together. The common ones are in every set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct EffectSet {
    bits: [u8; 32],
}

impl EffectSet {
    pub const ALL: Self = Self { bits: [0xFF; _] };
    pub const COMMON: Self = Self { bits: [0; _] };

    #[must_use]
    pub const fn with(mut self, effects: &[Effect]) -> Self {
        let mut rest = effects;
        while let [Effect(index), others @ ..] = rest {
            self.bits[*index as usize / 8] |= 1 << (*index % 8);
            rest = others;
        }
        self
    }

    pub const fn contains(&self, Effect(index): Effect) -> bool {
        (index as usize) < COMMON_FILES.len()
            || self.bits[index as usize / 8] & 1 << (index % 8) != 0
    }
}
