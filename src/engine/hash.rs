//! Zobrist keys, which tell positions apart in 64 bits.

use crate::rules::{Bitboard, Board, Color, Role, Square, State};

/// The finaliser of SplitMix64: it spreads each bit of a number over all of them.
pub(super) const fn mix(mut x: u64) -> u64 {
    x = x.wrapping_add(0x9e37_79b9_7f4a_7c15);
    x = (x ^ (x >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    x = (x ^ (x >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    x ^ (x >> 31)
}

/// A position's key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Key(pub u64);

impl Key {
    pub fn of<const W: usize>(state: &State<W>) -> Key {
        Key(state
            .occupied()
            .fold(rights(state), |key, square| key ^ piece(state, square)))
    }

    /// The key of `after`, given that this is the key of `before` and that one ply lies between them.
    pub fn updated<const W: usize>(self, before: &State<W>, after: &State<W>) -> Key {
        let changed = |color| {
            (before.colors[color] | after.colors[color])
                - (before.colors[color] & after.colors[color])
        };
        let squares = changed(Color::White) | changed(Color::Black);
        // In a castling of one file, the partner takes the King's square, which does not change colour.
        let squares = squares | ((before.unmoved - after.unmoved) & after.occupied());
        let key = self.0 ^ rights(before) ^ rights(after);
        Key(squares.fold(key, |key, square| {
            key ^ piece(before, square) ^ piece(after, square)
        }))
    }
}

fn piece<const W: usize>(state: &State<W>, square: Square) -> u64 {
    state.piece_at(square).map_or(0, |piece| {
        mix(
            ((piece.color as usize * Role::MAX + piece.role.index()) * Board::MAX_SQUARES
                + square.index()) as u64,
        )
    })
}

/// The part of a key that is not the placement.
fn rights<const W: usize>(state: &State<W>) -> u64 {
    let fold = |seed: u64, set: Bitboard<W>| {
        set.words()
            .into_iter()
            .fold(seed, |key, word| mix(key ^ word))
    };
    let checks = u64::from(u16::from_le_bytes(state.checks_left.0));
    let mut key = fold(
        state.turn.pick(u64::MAX, u64::MAX / 3) ^ checks << 32,
        state.unmoved,
    );
    if state.hands != State::<W>::EMPTY.hands || !state.promoted.is_empty() {
        let counts = state.hands.0.iter().flat_map(|hand| hand.iter());
        key = fold(
            counts.fold(key, |key, &count| key.wrapping_mul(257) ^ u64::from(count)),
            state.promoted,
        );
    }
    if state.skipped.is_empty() {
        key
    } else {
        fold(key, state.skipped)
    }
}
