//! A playtest's findings, in sentences and as charts.

use crate::language::{Text, ToText, text};
use crate::playtest::{Estimate, LEAST_GAMES, MAX_PLIES, Opening, PieceFindings, Report, Summary};
use crate::render::{Bar, BarChart};
use crate::rules::{Color, Variant};

/// The most bars in the chart of lengths.
const LENGTH_BANDS: usize = 6;
const LISTED_PAWNS: usize = 12;

/// `52% (45–59)`
fn percent(share: Estimate) -> String {
    let [value, low, high] = [share.value, share.low, share.high].map(|part| 100.0 * part);
    format!("{value:.0}% ({low:.0}–{high:.0})")
}

/// `3.1 ± 0.4`
fn figure(estimate: Estimate, decimals: usize) -> String {
    let unit = 10_f64.powi(-(decimals as i32));
    // No margin is rounded down to nothing.
    let margin = (estimate.high - estimate.value).max(unit);
    format!("{:.decimals$} ± {margin:.decimals$}", estimate.value)
}

fn name(variant: &Variant, piece: &PieceFindings) -> Text {
    variant.piece_type(piece.role).to_text()
}

pub fn heading(report: &Report) -> Text {
    let games = text!(
        "playtest-heading",
        variant = report.variant,
        games = report.games
    );
    Text::sentences(
        [games]
            .into_iter()
            .chain(report.is_cut_short.then(|| text!("playtest-cut-short"))),
    )
}

pub fn findings(report: &Report) -> Vec<Text> {
    let mut lines = match &report.summary {
        Some(summary) => game_findings(&report.variant, summary),
        None => vec![text!("playtest-too-few", least = LEAST_GAMES)],
    };
    if report.variant.pawn().is_some() {
        lines.push(pawn_finding(report));
    }
    lines.push(match report.opening {
        Opening::ForcedWin { winner, moves } => text!("playtest-forced-win", winner, moves),
        Opening::Undecided { depth } => text!("playtest-no-forced-win", depth),
    });
    if report.variant.definition.shuffle.is_some() {
        lines.push(text!("playtest-shuffled"));
    }
    lines
}

/// How far the findings can be trusted.
pub fn caveat(report: &Report) -> Text {
    text!("playtest-caveat", nodes = report.nodes as usize)
}

fn game_findings(variant: &Variant, summary: &Summary) -> Vec<Text> {
    let score = summary.white_score;
    let verdict = if score.covers(0.5) {
        text!("playtest-even")
    } else {
        text!(
            "playtest-uneven",
            side = if score.value > 0.5 {
                Color::White
            } else {
                Color::Black
            }
        )
    };
    let stopped = (summary.stopped > 0).then(|| {
        text!(
            "playtest-stopped",
            games = summary.stopped,
            moves = MAX_PLIES / 2
        )
    });
    let idle: Vec<Text> = summary
        .pieces
        .iter()
        .filter(|piece| piece.is_idle)
        .map(|piece| name(variant, piece))
        .collect();
    vec![
        Text::sentences([text!("playtest-score", score = percent(score)), verdict]),
        Text::sentences(
            [text!("playtest-draws", share = percent(summary.draws))]
                .into_iter()
                .chain(stopped),
        ),
        text!(
            "playtest-length",
            mean = figure(summary.length, 0),
            shortest = summary.lengths[0],
            longest = summary.lengths[summary.lengths.len() - 1]
        ),
        text!("playtest-branching", mean = figure(summary.branching, 1)),
        if idle.is_empty() {
            text!("playtest-none-idle")
        } else {
            text!("playtest-idle", pieces = Text::all(idle))
        },
    ]
}

fn pawn_finding(report: &Report) -> Text {
    let pawns = &report.undefended_pawns;
    let squares = pawns
        .iter()
        .map(|&square| report.variant.board().name(square));
    match pawns.len() {
        0 => text!("playtest-pawns-defended"),
        1..=LISTED_PAWNS => text!("playtest-undefended", squares = Text::all(squares)),
        count => text!("playtest-undefended-many", count),
    }
}

/// What each piece is worth by the results, where they tell, and by its reach.
pub fn piece_values(report: &Report) -> Vec<Text> {
    let Some(summary) = &report.summary else {
        return Vec::new();
    };
    let variant = &report.variant;
    let by_results = |piece: &PieceFindings| {
        Some(Text::sentences([
            name(variant, piece),
            figure(piece.value?, 1).to_text(),
        ]))
    };
    let by_reach = |piece: &PieceFindings| {
        Some(Text::sentences([
            name(variant, piece),
            format!("{:.1}", piece.worth?).to_text(),
        ]))
    };
    let measured: Vec<Text> = summary.pieces.iter().filter_map(by_results).collect();
    let results = if measured.is_empty() {
        text!("playtest-no-values")
    } else {
        text!("playtest-values", values = Text::join(measured, ", "))
    };
    vec![
        results,
        text!(
            "playtest-worths",
            values = Text::join(summary.pieces.iter().filter_map(by_reach), ", ")
        ),
    ]
}

fn bar(label: impl ToText, estimate: Estimate, figure: String) -> Bar {
    Bar {
        label: label.to_text(),
        value: estimate.value,
        range: Some((estimate.low, estimate.high)),
        figure: figure.to_text(),
    }
}

fn chart(title: Text, bars: impl IntoIterator<Item = Bar>) -> BarChart {
    BarChart {
        title,
        bars: bars.into_iter().collect(),
    }
}

/// The results, and the lengths of the games.
pub fn game_charts(summary: &Summary) -> Vec<BarChart> {
    let results = [
        (text!("playtest-bar-white"), summary.white_wins),
        (text!("playtest-bar-draws"), summary.draws),
        (text!("playtest-bar-black"), summary.black_wins),
    ];
    let longest = summary.lengths[summary.lengths.len() - 1].max(1);
    let band = longest.div_ceil(LENGTH_BANDS).next_multiple_of(5);
    let length_bar = |first: usize| {
        let games = summary
            .lengths
            .iter()
            .filter(|length| (first..first + band).contains(length))
            .count();
        Bar {
            label: text!("playtest-bar-moves", first, last = first + band - 1),
            value: games as f64,
            range: None,
            figure: text!("playtest-bar-games", games),
        }
    };
    vec![
        chart(
            text!("playtest-chart-results"),
            results.map(|(label, share)| bar(label, share, percent(share))),
        ),
        chart(
            text!("playtest-chart-lengths"),
            (1..=longest).step_by(band).map(length_bar),
        ),
    ]
}

/// The pieces' values, and how much they move.
pub fn piece_charts(variant: &Variant, summary: &Summary) -> Vec<BarChart> {
    let bars = |measure: fn(&PieceFindings) -> Option<Estimate>| {
        summary.pieces.iter().filter_map(move |piece| {
            measure(piece).map(|estimate| bar(name(variant, piece), estimate, figure(estimate, 1)))
        })
    };
    let mut charts = vec![
        chart(text!("playtest-chart-values"), bars(|piece| piece.value)),
        chart(
            text!("playtest-chart-activity"),
            bars(|piece| piece.activity),
        ),
    ];
    charts.retain(|chart| !chart.bars.is_empty());
    charts
}
