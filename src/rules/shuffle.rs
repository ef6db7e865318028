//! Starting positions that are drawn by lot, as in Chess960.

use std::sync::Arc;

use super::{Board, Color, Definition, Piece, Position, Role, Square, Variant, Wing};

/// The draws after which the file's own starting position is used. Chess960 needs about five.
const MAX_DRAWS: usize = 20_000;

#[derive(Clone, Debug)]
pub(crate) struct Shuffle {
    /// The types in each group trade their starting squares.
    pub groups: Vec<Vec<Role>>,
    /// The types that stand as evenly as they can on the two colours of square.
    pub opposite_colors: Vec<Role>,
}

/// How Black's pieces face White's.
#[derive(Clone, Copy)]
pub(super) enum Symmetry {
    Mirror,
    Rotation,
}

impl Symmetry {
    fn twin(self, board: Board, square: Square) -> Option<Square> {
        let file = match self {
            Symmetry::Mirror => board.file_of(square),
            Symmetry::Rotation => board.files() - 1 - board.file_of(square),
        };
        board.square(file, board.relative_rank(square, Color::Black))
    }
}

impl Shuffle {
    pub(super) fn group_of(&self, role: Role) -> Option<&[Role]> {
        self.groups
            .iter()
            .find(|group| group.contains(&role))
            .map(Vec::as_slice)
    }

    /// How the shuffled pieces face each other in the file's position, if they do.
    pub(super) fn symmetry(&self, definition: &Definition) -> Option<Symmetry> {
        let Definition { board, array, .. } = definition;
        let fits = |symmetry: &Symmetry| {
            let mut shuffled = array
                .iter()
                .filter(|placed| self.group_of(placed.1.role).is_some());
            shuffled.all(|&(square, Piece { color, role })| {
                let twin = symmetry.twin(*board, square);
                twin.is_some_and(|twin| {
                    array.contains(&(
                        twin,
                        Piece {
                            color: !color,
                            role,
                        },
                    ))
                })
            })
        };
        [Symmetry::Mirror, Symmetry::Rotation]
            .into_iter()
            .find(fits)
    }

    /// Whether White's pieces are spread over the colours as they must be.
    pub(super) fn is_balanced(&self, board: Board, placement: &[(Square, Piece)]) -> bool {
        self.opposite_colors.iter().all(|&role| {
            let piece = Piece {
                color: Color::White,
                role,
            };
            let squares = placement.iter().filter(|placed| placed.1 == piece);
            let excess: i32 = squares
                .map(|placed| if board.is_dark(placed.0) { 1 } else { -1 })
                .sum();
            excess.abs() <= 1
        })
    }
}

/// The squares of White's pieces of a group, and the types that the file has on them.
fn seats(definition: &Definition, group: &[Role]) -> (Vec<Square>, Vec<Role>) {
    let is_seated = |placed: &&(Square, Piece)| {
        placed.1.color == Color::White && group.contains(&placed.1.role)
    };
    definition
        .array
        .iter()
        .filter(is_seated)
        .map(|&(square, piece)| (square, piece.role))
        .unzip()
}

/// The start in which `reorder` has dealt each group's types to its squares, unless the shuffle does not allow it.
fn deal(
    variant: &Arc<Variant>,
    mut reorder: impl FnMut(&[Square], &mut [Role]),
) -> Option<Position> {
    let definition = &variant.definition;
    let shuffle = definition.shuffle.as_ref()?;
    let symmetry = shuffle.symmetry(definition)?;
    let mut placement = definition.array.clone();
    placement.retain(|placed| shuffle.group_of(placed.1.role).is_none());
    for group in &shuffle.groups {
        let (squares, mut roles) = seats(definition, group);
        reorder(&squares, &mut roles);
        for (square, role) in squares.into_iter().zip(roles) {
            placement.push((
                square,
                Piece {
                    color: Color::White,
                    role,
                },
            ));
            placement.push((
                symmetry.twin(definition.board, square)?,
                Piece {
                    color: Color::Black,
                    role,
                },
            ));
        }
    }
    if !shuffle.is_balanced(definition.board, &placement) || !has_partners(variant, &placement) {
        return None;
    }
    let position = Position::from_setup(variant, &variant.opening(placement)).ok()?;
    position.conclusion().is_none().then_some(position)
}

/// Whether each King has a partner on every wing on which it has one in the file's position.
fn has_partners(variant: &Variant, placement: &[(Square, Piece)]) -> bool {
    let board = variant.board();
    Color::ALL.into_iter().all(|color| {
        let squares = |role: Role| {
            let pieces = placement
                .iter()
                .filter(move |placed| placed.1 == Piece { color, role });
            pieces.map(|placed| placed.0)
        };
        let king = variant.king.and_then(|role| squares(role).next());
        variant.castlings(color).iter().all(|castling| {
            let is_on_rank =
                |square: &Square| board.rank_of(*square) == board.rank_of(castling.king_from);
            let mut partners = squares(castling.partner).filter(is_on_rank);
            king.filter(is_on_rank).is_some_and(|king| {
                partners.any(|partner| Wing::between(king, partner) == castling.wing)
            })
        })
    })
}

impl Position {
    /// One of the variant's starting positions, chosen by the seed. Unless it is shuffled, that is [`Position::start`].
    pub fn shuffled_start(variant: &Arc<Variant>, seed: u64) -> Position {
        let mut random = fastrand::Rng::with_seed(seed);
        let draws = if variant.definition.shuffle.is_some() {
            MAX_DRAWS
        } else {
            0
        };
        (0..draws)
            .find_map(|_| deal(variant, |_, roles| random.shuffle(roles)))
            .unwrap_or_else(|| Position::start(variant))
    }

    /// The starting position that is most like this one: with its order of the shuffled pieces, if that can be dealt.
    pub(crate) fn nearest_start(&self) -> Position {
        let copy_order = |squares: &[Square], roles: &mut [Role]| {
            for (index, &square) in squares.iter().enumerate() {
                let wanted = self.piece_at(square).map(|piece| piece.role);
                if let Some(at) = roles[index..].iter().position(|&role| Some(role) == wanted) {
                    roles.swap(index, index + at);
                }
            }
        };
        deal(&self.variant, copy_order).unwrap_or_else(|| Position::start(&self.variant))
    }
}
