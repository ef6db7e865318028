//! Bar charts with error bars, one above another.

use super::art::{BLACK, WHITE};
use super::canvas::Canvas;
use super::theme::Theme;
use crate::language::{Locale, Text};

const TEXT: u32 = 26;
const ROW: u32 = 40;
const BAR: u32 = 26;
const HEADING: u32 = 72;
const MARGIN: u32 = 16;
/// The widths of the labels, the bars and the figures.
const COLUMNS: [u32; 3] = [270, 300, 230];

#[derive(Clone, Debug)]
pub(crate) struct Bar {
    pub label: Text,
    pub value: f64,
    /// The ends of its error bar.
    pub range: Option<(f64, f64)>,
    /// The value in words.
    pub figure: Text,
}

/// Bars on one scale, which starts at zero.
#[derive(Clone, Debug)]
pub(crate) struct BarChart {
    pub title: Text,
    pub bars: Vec<Bar>,
}

impl BarChart {
    fn height(&self) -> u32 {
        HEADING + ROW * self.bars.len() as u32
    }

    fn draw(&self, canvas: &mut Canvas, top: u32, theme: Theme, locale: Locale) {
        let [labels, plot, figures] = COLUMNS;
        let left = MARGIN + labels;
        let reach = |bar: &Bar| bar.range.map_or(bar.value, |range| range.1);
        let longest = self
            .bars
            .iter()
            .map(reach)
            .fold(f64::MIN_POSITIVE, f64::max);
        let across =
            |value: f64| ((value / longest).clamp(0.0, 1.0) * f64::from(plot - MARGIN)) as u32;
        canvas.write_within(
            (MARGIN, top + HEADING / 2 + 6),
            &self.title.words(locale),
            TEXT + 4,
            labels + plot + figures,
        );
        canvas.fill(
            (left, top + HEADING),
            (plot, self.height() - HEADING),
            WHITE.body,
        );
        for (index, bar) in (0..).zip(&self.bars) {
            let middle = top + HEADING + ROW * index + ROW / 2;
            canvas.write_within(
                (MARGIN, middle),
                &bar.label.words(locale),
                TEXT,
                labels - MARGIN / 2,
            );
            canvas.write_within(
                (left + plot + MARGIN, middle),
                &bar.figure.words(locale),
                TEXT,
                figures - MARGIN,
            );
            canvas.fill(
                (left, middle - BAR / 2),
                (across(bar.value).max(1), BAR),
                theme.colors().ground(None, true),
            );
            let Some((low, high)) = bar.range.map(|(low, high)| (across(low), across(high))) else {
                continue;
            };
            canvas.fill((left + low, middle - 1), (high - low + 1, 3), BLACK.outline);
            for end in [low, high] {
                canvas.fill(
                    (left + end, middle - BAR / 4),
                    (3, BAR / 2 + 1),
                    BLACK.outline,
                );
            }
        }
    }
}

pub(crate) fn bar_sheet(charts: &[BarChart], theme: Theme, locale: Locale) -> Vec<u8> {
    let width = COLUMNS.iter().sum::<u32>() + 2 * MARGIN;
    let height = charts.iter().map(BarChart::height).sum::<u32>() + MARGIN;
    let mut canvas = Canvas::new(theme, width, height);
    let mut top = 0;
    for chart in charts {
        chart.draw(&mut canvas, top, theme, locale);
        top += chart.height();
    }
    canvas.png()
}
