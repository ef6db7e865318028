//! A piece's move diagram, made from its movements.

use std::collections::BTreeMap;

use super::figure::Figure;
use super::theme::Ink;
use super::{Mark, Scene};
use crate::language::{Roster, Text, text};
use crate::notation::help_of;
use crate::rules::{
    Board, Color, Movement, Offset, Piece, PieceType, Role, Square, Stride, Variant,
};

/// The most squares shown on each side of the piece, which an 11x11 board holds.
const MAX_RADIUS: u8 = 5;
/// The most steps to the piece that a hopper is shown hopping over.
const HURDLE: usize = 2;

/// Where a piece with a choice of paths lands, in words.
fn landings(kind: &PieceType) -> Option<Text> {
    let walks = kind
        .movements
        .iter()
        .filter(|movement| matches!(movement.stride, Stride::Walk(_)))
        .map(|movement| movement.stride.offset());
    let shape = |offset: Offset| {
        text!(
            "diagram-landing",
            long = offset.ranks,
            short = offset.files,
            paths = offset.walks().len()
        )
    };
    let shapes: Vec<Text> = walks
        .filter(|offset| offset.files > 0 && offset.ranks > offset.files)
        .map(shape)
        .collect();
    let landings = shapes
        .into_iter()
        .reduce(|first, next| text!("diagram-landings-or", first, next))?;
    Some(text!("diagram-landings", landings))
}

/// Of a piece's bent moves, the longest way forward that the diagram holds.
fn bent_path(kind: &PieceType, board: Board, center: Square) -> Option<Vec<Square>> {
    let trails = kind
        .movements
        .iter()
        .flat_map(|movement| match movement.stride {
            Stride::Bent(course) => course.trails(),
            _ => Vec::new(),
        });
    let paths = trails.filter_map(|trail| {
        let squares = trail.squares().map(|offset| board.shift(center, offset));
        squares.collect::<Option<Vec<Square>>>()
    });
    paths.max_by_key(|path| (path.len(), path.last().copied()))
}

impl Scene {
    /// White's piece alone, with every square that it reaches marked. A piece with a choice of paths shows those to one square.
    pub(crate) fn diagram(variant: &Variant, role: Role) -> Scene {
        let kind = variant.piece_type(role);
        let span = |Movement { stride, .. }: &Movement| {
            let Offset { files, ranks } = stride.offset();
            // A short ride is shown with a square to spare, so that it does not look endless.
            let steps = match *stride {
                Stride::Ride {
                    range: range @ 3..MAX_RADIUS,
                    ..
                } => range + 1,
                Stride::Hop(_) | Stride::Grasshop(_) => 4,
                Stride::Bent(course) if course.legs().iter().any(|leg| leg.range > 1) => 2,
                _ => stride.range().min(2),
            };
            files.abs().max(ranks.abs()).unsigned_abs() * steps
        };
        let radius = kind
            .movements
            .iter()
            .map(span)
            .max()
            .unwrap_or(0)
            .clamp(3, MAX_RADIUS);
        let board = Board::new(2 * radius + 1, 2 * radius + 1).expect("the radius is bounded");
        let center = board
            .square(radius, radius)
            .expect("the centre is on the board");
        let follow = |steps: Vec<Offset>| -> Vec<Square> {
            let mut steps = steps.into_iter();
            std::iter::successors(Some(center), |&at| board.shift(at, steps.next()?)).collect()
        };

        let mut scene = Scene::empty(text!("diagram-title", piece = kind), board);
        scene.roster = Roster::of(variant);
        scene.remarks.push(help_of(kind));
        scene.figures.push((
            center,
            Figure::of(
                variant,
                Piece {
                    color: Color::White,
                    role,
                },
            ),
        ));
        let screen = Figure::of(
            variant,
            Piece {
                color: Color::Black,
                role: variant.pawn().unwrap_or(role),
            },
        );
        let screens: Vec<Square> = kind
            .movements
            .iter()
            .filter(|movement| movement.stride.hops())
            .filter_map(|movement| {
                let line = follow(vec![movement.stride.offset(); HURDLE + 1]);
                line.get(1..line.len() - 1)?.last().copied()
            })
            .collect();
        let mut uses: BTreeMap<Square, (bool, bool)> = BTreeMap::new();
        for Movement { stride, terms } in &kind.movements {
            let line = follow(vec![stride.offset(); stride.range().into()]).split_off(1);
            let ends: Vec<Square> = stride
                .units()
                .into_iter()
                .filter_map(|end| board.shift(center, end))
                .collect();
            let clear = line
                .iter()
                .position(|square| screens.contains(square))
                .map_or(line.len(), |at| at + 1);
            let reached = match stride {
                Stride::Hop(_) => &line[clear..],
                Stride::Grasshop(_) => &line[clear..line.len().min(clear + 1)],
                Stride::Bent(_) => &ends[..],
                _ => &line[..clear],
            };
            for &square in reached
                .iter()
                .filter(|square| terms.captures || !screens.contains(square))
            {
                let (quiet, captures) = uses.entry(square).or_default();
                *quiet = *quiet || (terms.quiet && !screens.contains(&square));
                *captures = *captures || (terms.captures && variant.may_capture(role));
            }
        }
        scene
            .figures
            .extend(screens.iter().map(|&square| (square, screen)));
        scene
            .marks
            .extend(uses.into_iter().map(|(square, uses)| match uses {
                (true, true) => (square, Mark::Move),
                (true, false) => (square, Mark::QuietOnly),
                (false, _) => (square, Mark::Capture),
            }));
        let walks = kind
            .movements
            .iter()
            .filter(|movement| matches!(movement.stride, Stride::Walk(_)));
        if let Some(offset) = walks
            .map(|movement| movement.stride.offset())
            .find(|offset| offset.files == 1 && offset.ranks > 1)
        {
            scene.paths.extend(
                offset
                    .walks()
                    .into_iter()
                    .map(|steps| (follow(steps), Ink::Path)),
            );
        }
        scene
            .paths
            .extend(bent_path(kind, board, center).map(|path| (path, Ink::Path)));
        scene.remarks.extend(landings(kind));
        scene
    }
}
