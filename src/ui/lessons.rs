//! Which of a game's beginners' hints the player no longer needs.

/// A game numbers its lessons from 0 to 15. It keeps this for the whole run, so that a hint does
/// not come back in the next match.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Lessons {
    /// A bit for each lesson.
    learned: u16,
}

impl Lessons {
    /// Once the player `has_done_it`, the lesson stays learned.
    pub fn note(&mut self, lesson: usize, has_done_it: bool) {
        self.learned |= u16::from(has_done_it) << lesson;
    }

    pub fn is_learned(self, lesson: usize) -> bool {
        self.learned >> lesson & 1 != 0
    }

    /// The first lesson from `first` on that is still to be learned, out of `count` in all.
    pub fn next_needed(self, first: usize, count: usize) -> Option<usize> {
        (first..count).find(|&lesson| !self.is_learned(lesson))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_lesson_that_has_been_learned_is_passed_over_for_good() {
        let mut lessons = Lessons::default();
        for (lesson, has_done_it) in [(0, false), (1, true), (1, false), (3, true)] {
            lessons.note(lesson, has_done_it);
        }
        let next = [0, 1, 2, 3].map(|first| lessons.next_needed(first, 4));
        assert_eq!(next, [Some(0), Some(2), Some(2), None]);
    }
}
