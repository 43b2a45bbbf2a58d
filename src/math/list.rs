//! A short list that needs no heap.

use super::{Archive, Carry};

/// Holds up to `N` items. A world reports the events of a tick in one.
pub struct List<T, const N: usize> {
    items: [T; N],
    count: usize,
}

impl<T: Copy + Default, const N: usize> Default for List<T, N> {
    /// Not inlined, so that it is built in its place and not on the stack beside it.
    #[inline(never)]
    fn default() -> Self {
        Self {
            items: [T::default(); N],
            count: 0,
        }
    }
}

impl<T, const N: usize> List<T, N> {
    pub fn as_slice(&self) -> &[T] {
        &self.items[..self.count]
    }

    pub fn as_mut_slice(&mut self) -> &mut [T] {
        &mut self.items[..self.count]
    }

    /// How many more items would fit.
    pub fn room(&self) -> usize {
        N - self.count
    }

    /// How many of its items pass `test`.
    pub fn count(&self, test: impl Fn(&T) -> bool) -> u32 {
        self.as_slice().iter().filter(|item| test(item)).count() as u32
    }

    pub fn clear(&mut self) {
        self.count = 0;
    }

    /// An item that does not fit is dropped, so a rule that depends on the list asks for
    /// [`room`](Self::room) first.
    #[inline(never)]
    pub fn push(&mut self, item: T) {
        if let Some(free) = self.items.get_mut(self.count) {
            *free = item;
            self.count += 1;
        }
    }
}

impl<T: Copy, const N: usize> List<T, N> {
    /// The later items move up, and keep their order.
    pub fn remove(&mut self, index: usize) {
        self.as_mut_slice().copy_within(index + 1.., index);
        self.count -= 1;
    }
}

/// What is left in the unused places is no part of the state.
impl<T: Carry, const N: usize> Carry for List<T, N> {
    fn carry(&mut self, archive: &mut Archive) {
        const { assert!(N <= u8::MAX as usize, "the count travels as one byte") };
        let mut count = self.count as u8;
        archive.index(&mut count, N + 1);
        self.count = count.into();
        T::carry_each(self.as_mut_slice(), archive);
    }
}

#[cfg(test)]
mod tests {
    use super::List;

    #[test]
    fn it_keeps_the_first_items_that_fit() {
        let mut list = List::<u8, 2>::default();
        (1..=3).for_each(|item| list.push(item));
        assert_eq!(list.as_slice(), [1, 2]);
        assert_eq!(list.room(), 0);
        list.remove(0);
        assert_eq!((list.as_slice(), list.room()), (&[2][..], 1));
        list.clear();
        assert!(list.as_slice().is_empty());
    }
}
