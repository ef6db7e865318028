//! How many machine words a variant's bitboards take, so that small boards do not pay for large ones.
//!
//! The move generator and the engine are generic over that number, `W`. [`for_width`] chooses it once for a whole
//! search, perft or question.

use std::any::Any;
use std::ops::{Index, IndexMut};
use std::panic::RefUnwindSafe;
use std::sync::Arc;

use super::{Board, Role, Square};

/// What each word of width makes room for.
const SQUARES: usize = 64;
const ROLES: usize = 8;

/// The width that holds any variant.
pub(crate) const WIDEST: usize = 4;

#[derive(Clone, Copy, Debug)]
pub(crate) enum Width {
    One,
    Two,
    Four,
}

impl Width {
    /// The least that has room for a board and that many types of piece.
    pub fn holding(board: Board, roles: usize) -> Width {
        match board.area().div_ceil(SQUARES).max(roles.div_ceil(ROLES)) {
            ..=1 => Width::One,
            2 => Width::Two,
            _ => Width::Four,
        }
    }
}

/// Evaluates an expression with the constant `W` set to a [`Width`].
macro_rules! for_width {
    ($width:expr, $W:ident => $body:expr) => {
        match $width {
            $crate::rules::Width::One => {
                const $W: usize = 1;
                $body
            }
            $crate::rules::Width::Two => {
                const $W: usize = 2;
                $body
            }
            $crate::rules::Width::Four => {
                const $W: usize = 4;
                $body
            }
        }
    };
}
pub(crate) use for_width;

/// A value whose type depends on a variant's width.
#[derive(Clone, Debug)]
pub(super) struct AnyWidth(Arc<dyn Shareable>);

trait Shareable: Any + Send + Sync + RefUnwindSafe + std::fmt::Debug {}

impl<T: Any + Send + Sync + RefUnwindSafe + std::fmt::Debug> Shareable for T {}

impl AnyWidth {
    pub fn new(value: impl Any + Send + Sync + RefUnwindSafe + std::fmt::Debug) -> AnyWidth {
        AnyWidth(Arc::new(value))
    }

    pub fn get<T: Any>(&self) -> &T {
        let value: &dyn Any = &*self.0;
        value.downcast_ref().expect("the width is the variant's")
    }
}

/// A value for each square that a width has room for.
pub(crate) type BySquare<T, const W: usize> = Table<T, SQUARES, W>;
/// A value for each role that a width has room for.
pub(crate) type ByRole<T, const W: usize> = Table<T, ROLES, W>;

/// `N * W` values. That is a power of two, so a mask stands in for the bounds check.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Table<T, const N: usize, const W: usize>([[T; N]; W]);

impl<T: Copy, const N: usize, const W: usize> Table<T, N, W> {
    pub const fn filled(value: T) -> Self {
        Table([[value; N]; W])
    }

    pub fn iter(&self) -> std::slice::Iter<'_, T> {
        self.0.as_flattened().iter()
    }
}

macro_rules! index_by {
    ($key:ty, $table:ident, $entries:expr) => {
        impl<T, const W: usize> Index<$key> for $table<T, W> {
            type Output = T;

            #[inline(always)]
            fn index(&self, key: $key) -> &T {
                &self.0.as_flattened()[key.index() % ($entries * W)]
            }
        }

        impl<T, const W: usize> IndexMut<$key> for $table<T, W> {
            #[inline(always)]
            fn index_mut(&mut self, key: $key) -> &mut T {
                &mut self.0.as_flattened_mut()[key.index() % ($entries * W)]
            }
        }
    };
}

index_by!(Square, BySquare, SQUARES);
index_by!(Role, ByRole, ROLES);
