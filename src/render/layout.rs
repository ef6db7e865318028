//! Where things go in the picture. Turning the board happens here and nowhere else.

use super::Scene;
use crate::rules::{Board, Color, Square};

const MAX_SQUARE: u32 = 90;
const MAX_BOARD: u32 = 1056;
/// A diagram needs no more than this, since it is shown without a frame.
const MAX_DIAGRAM: u32 = 660;

pub(super) struct Layout {
    board: Board,
    viewer: Color,
    pub square: u32,
    /// The height of a line of text. It grows with the board, so that it is legible when a phone shrinks both.
    pub text: u32,
    pub left: u32,
    /// The height of a banner.
    pub banner: u32,
}

impl Layout {
    pub fn of(scene: &Scene) -> Layout {
        Layout::within(
            scene,
            if scene.banners.is_some() {
                MAX_BOARD
            } else {
                MAX_DIAGRAM
            },
        )
    }

    /// With the squares taking at most `room` pixels each way.
    pub fn within(scene: &Scene, room: u32) -> Layout {
        let board = scene.board;
        let framed = scene.banners.is_some();
        let square = MAX_SQUARE.min(room / u32::from(board.files().max(board.ranks())));
        let text = if framed {
            (square * u32::from(board.files()) / 28).max(24)
        } else {
            0
        };
        let left = if board.ranks() > 9 {
            text * 5 / 4
        } else {
            text
        };
        Layout {
            board,
            viewer: scene.viewer,
            square,
            text,
            left: left.min(44),
            banner: text * 3 / 2,
        }
    }

    pub fn width(&self) -> u32 {
        self.left + self.square * u32::from(self.board.files())
    }

    pub fn height(&self) -> u32 {
        self.board_bottom() + self.text + self.banner
    }

    pub fn board_bottom(&self) -> u32 {
        self.banner + self.square * u32::from(self.board.ranks())
    }

    /// The square's column and row, counted from the top left.
    pub fn cell(&self, square: Square) -> (u8, u8) {
        let file = self.board.file_of(square);
        let rank = self.board.rank_of(square);
        self.viewer.pick(
            (file, self.board.ranks() - 1 - rank),
            (self.board.files() - 1 - file, rank),
        )
    }

    /// The squares row by row, from the top left.
    pub fn rows(&self) -> Vec<Vec<Square>> {
        let mut squares: Vec<Square> = self.board.squares().collect();
        squares.sort_by_key(|&square| (self.cell(square).1, self.cell(square).0));
        squares
            .chunks(self.board.files().into())
            .map(<[Square]>::to_vec)
            .collect()
    }

    pub fn corner(&self, square: Square) -> (u32, u32) {
        let (column, row) = self.cell(square);
        (
            self.left + u32::from(column) * self.square,
            self.banner + u32::from(row) * self.square,
        )
    }

    pub fn center(&self, square: Square) -> (u32, u32) {
        let (x, y) = self.corner(square);
        (x + self.square / 2, y + self.square / 2)
    }

    /// The top of the banner on the edge of the first rank, or of the last.
    pub fn banner_top(&self, low_edge: bool) -> u32 {
        if low_edge == (self.viewer == Color::White) {
            self.height() - self.banner
        } else {
            0
        }
    }

    pub fn goes_up(&self, color: Color) -> bool {
        color == self.viewer
    }
}
