//! The macros that implement [`Carry`](super::Carry), so that the compiler checks the list of fields
//! or variants against the type.

/// Implements [`Carry`](super::Carry) for a struct. Every field has to be named, so one that is added
/// to the struct and forgotten here is a compile error.
///
/// A byte that is used as an index is written `field < LIMIT`, and then reads as less than the
/// limit whatever a snapshot says. A field that is no part of the state goes under `skip`, with a
/// comment that says why.
///
/// ```
/// # use fronts::math::carry_struct;
/// struct Ship { speed: i32, colour: u8, picture: u32 }
/// carry_struct!(Ship { speed, colour < 8 } skip { picture });
/// ```
///
/// ```compile_fail
/// # use fronts::math::carry_struct;
/// struct Ship { speed: i32, colour: u8, picture: u32 }
/// carry_struct!(Ship { speed, colour < 8 });
/// ```
#[doc(hidden)]
#[macro_export]
macro_rules! carry_struct {
    (
        $type:ident { $($field:ident $(< $limit:expr)?),* $(,)? }
        $(skip { $($skipped:ident),* $(,)? })?
    ) => {
        impl $crate::math::Carry for $type {
            #[inline(never)]
            fn carry(&mut self, archive: &mut $crate::math::Archive) {
                // This pattern is the check. Binding the fields in it would make longer code.
                let Self { $($field: _,)* $($($skipped: _,)*)? } = self;
                $($crate::carry_struct!(@field archive, &mut self.$field $(, $limit)?);)*
            }
        }
    };
    // A wrapper round one value costs no code of its own.
    ($type:ident(_)) => {
        impl $crate::math::Carry for $type {
            #[inline(always)]
            fn carry(&mut self, archive: &mut $crate::math::Archive) {
                let Self(value) = self;
                $crate::math::Carry::carry(value, archive);
            }
        }
    };
    (@field $archive:ident, $field:expr) => {
        $crate::math::Carry::carry($field, $archive)
    };
    (@field $archive:ident, $field:expr, $limit:expr) => {
        $archive.index($field, $limit)
    };
}

/// Implements [`Carry`](super::Carry) for an enum. Every variant has to be named, so one that is
/// forgotten is a compile error.
///
/// An enum whose variants hold nothing also gets `ALL`, as from
/// [`list_variants!`](super::list_variants).
///
/// ```
/// # use fronts::math::carry_enum;
/// #[derive(Clone, Copy)]
/// enum Gear { Low, High }
/// carry_enum!(Gear { Low, High });
/// assert_eq!(Gear::ALL.len(), 2);
///
/// enum Order { Wait, Shift(u8), Aim { x: i16, y: i16 } }
/// carry_enum!(Order { Wait, Shift(gear), Aim { x, y } });
/// ```
///
/// ```compile_fail,E0004
/// # use fronts::math::carry_enum;
/// #[derive(Clone, Copy)]
/// enum Gear { Low, High, Reverse }
/// carry_enum!(Gear { Low, High });
/// ```
#[doc(hidden)]
#[macro_export]
macro_rules! carry_enum {
    ($type:ident { $($variant:ident),* $(,)? }) => {
        $crate::list_variants!($type { $($variant),* });

        impl $crate::math::Carry for $type {
            #[inline(never)]
            fn carry(&mut self, archive: &mut $crate::math::Archive) {
                let mut index = *self as u8;
                archive.index(&mut index, Self::ALL.len());
                *self = Self::ALL[usize::from(index)];
            }
        }
    };
    (
        $type:ident {
            $($variant:ident $(($($unnamed:ident),*))? $({ $($named:ident),* })?),* $(,)?
        }
    ) => {
        impl $crate::math::Carry for $type {
            #[inline(never)]
            fn carry(&mut self, archive: &mut $crate::math::Archive) {
                enum Tag {
                    $($variant),*
                }
                let held = match self {
                    $(Self::$variant { .. } => Tag::$variant as u8),*
                };
                let mut carried = held;
                archive.index(&mut carried, [$(Tag::$variant),*].len());
                // Reading another variant first makes one, whose fields are then read into.
                $(if carried != held && carried == Tag::$variant as u8 {
                    $($(let $unnamed = Default::default();)*)?
                    *self = Self::$variant
                        $(($($unnamed),*))?
                        $({ $($named: Default::default()),* })?;
                })*
                match self {
                    $(Self::$variant $(($($unnamed),*))? $({ $($named),* })? => {
                        $($($crate::math::Carry::carry($unnamed, archive);)*)?
                        $($($crate::math::Carry::carry($named, archive);)*)?
                    })*
                }
            }
        }
    };
}

/// Gives an enum `ALL`, the array of its variants, so that `ALL[variant as usize]` is that variant.
/// Leaving one out, or listing them in another order than their declaration, is a compile error.
#[doc(hidden)]
#[macro_export]
macro_rules! list_variants {
    ($type:ident { $($variant:ident),* $(,)? }) => {
        impl $type {
            pub const ALL: [Self; [$($type::$variant),*].len()] = [$(Self::$variant),*];
        }

        const _: () = {
            assert!($type::ALL.len() <= 256, "a variant travels as one byte");
            let mut index = 0;
            while index < $type::ALL.len() {
                let variant = $type::ALL[index];
                match variant {
                    $($type::$variant)|* => {}
                }
                assert!(variant as usize == index, "the variants are listed out of order");
                index += 1;
            }
        };
    };
}
