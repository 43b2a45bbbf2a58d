//! A value that is kept out of the data segment between uses.
//!
//! The stack is as big as its deepest use, which is in the menus. So a value that only the action
//! brings in takes no room in the data segment at all.

use super::{Arena, paragraphs_for};

/// It takes stack for its value only during [`with`](Self::with). The value is never dropped.
pub struct Stowed<T>(place::Place<T>);

impl<T> Stowed<T> {
    pub const PARAGRAPHS: u16 = paragraphs_for(size_of::<T>());

    pub fn new(arena: &mut Arena, value: T) -> Self {
        Self(place::Place::new(arena.take(size_of::<T>()), value))
    }

    /// Brings the value in for `work`, and puts it back afterwards.
    #[inline(never)]
    pub fn with<R>(&mut self, work: impl FnOnce(&mut T) -> R) -> R {
        self.0.with(work)
    }

    /// The same for work that changes nothing.
    #[inline(never)]
    pub fn read<R>(&self, work: impl FnOnce(&T) -> R) -> R
    where
        T: Copy,
    {
        self.0.read(work)
    }
}

#[cfg(target_os = "none")]
mod place {
    use core::marker::PhantomData;
    use core::mem::MaybeUninit;

    use crate::far::FarBlock;
    use crate::far::storage::{copy, data_segment};

    /// The block holds the bytes of a `T`.
    pub struct Place<T>(FarBlock, PhantomData<T>);

    impl<T> Place<T> {
        pub fn new(block: FarBlock, value: T) -> Self {
            let mut place = Self(block, PhantomData);
            place.put(&MaybeUninit::new(value));
            place
        }

        #[inline(always)]
        pub fn with<R>(&mut self, work: impl FnOnce(&mut T) -> R) -> R {
            let mut value = MaybeUninit::<T>::uninit();
            // SAFETY: the block is out of date until `put`, but nothing can read it meanwhile, and
            // a panic ends the program.
            let outcome = work(unsafe { self.fetch(&mut value) });
            self.put(&value);
            outcome
        }

        #[inline(always)]
        pub fn read<R>(&self, work: impl FnOnce(&T) -> R) -> R
        where
            T: Copy,
        {
            let mut value = MaybeUninit::<T>::uninit();
            // SAFETY: a `T` may be copied.
            work(unsafe { self.fetch(&mut value) })
        }

        /// # Safety
        /// Only one of the two copies may be used from here on, unless a `T` is `Copy`.
        #[inline(always)]
        unsafe fn fetch<'a>(&self, value: &'a mut MaybeUninit<T>) -> &'a mut T {
            let near = value.as_mut_ptr().expose_provenance() as u16;
            // SAFETY: the block is as big as a `T`, and holds one.
            unsafe {
                copy(self.0.segment(), 0, data_segment(), near, size_of::<T>());
                value.assume_init_mut()
            }
        }

        fn put(&mut self, value: &MaybeUninit<T>) {
            let near = value.as_ptr().expose_provenance() as u16;
            // SAFETY: the block is as big as a `T`.
            unsafe { copy(data_segment(), near, self.0.segment(), 0, size_of::<T>()) };
        }
    }
}

#[cfg(not(target_os = "none"))]
mod place {
    use crate::far::FarBlock;

    pub struct Place<T>(T);

    impl<T> Place<T> {
        pub fn new(_: FarBlock, value: T) -> Self {
            Self(value)
        }

        pub fn with<R>(&mut self, work: impl FnOnce(&mut T) -> R) -> R {
            work(&mut self.0)
        }

        pub fn read<R>(&self, work: impl FnOnce(&T) -> R) -> R {
            work(&self.0)
        }
    }
}
