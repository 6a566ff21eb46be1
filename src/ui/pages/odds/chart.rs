//! Charts, drawn at the width of the text so that their words keep their size.

use super::parts::percent;
use super::table::{column_name, words};
use crate::model::Viewport;
use crate::study::{Cell, Table};
use crate::text::Phrase;
use crate::ui::art::{Point, path, text};
use crate::ui::markup::{El, el, numbers};

/// The least room for a virtue's name across its bar.
const NAME_ROOM: f32 = 12.0;

pub(super) fn width(viewport: Viewport) -> f32 {
    viewport.width.saturating_sub(36).clamp(280, 744) as f32
}

/// A scale of figures against some slots, one for each thing shown.
pub(super) struct Plot {
    /// The left, top, width and height of the area within the axes.
    area: [f32; 4],
    size: Point,
    slots: f32,
    /// The scale runs to `steps` times `step`.
    step: f64,
    steps: u8,
    named: bool,
    /// The slots run down the page and the figures across it.
    sideways: bool,
}

impl Plot {
    /// With `named` slots, there is room for virtues' names.
    pub(super) fn new(width: f32, slots: usize, most: f64, named: bool) -> Plot {
        let slots = slots.max(1) as f32;
        let sideways = named && (width - 54.0) / slots < NAME_ROOM;
        let (area, below) = match sideways {
            true => ([82.0, 22.0, width - 100.0, slots * 13.5], 4.0),
            false => ([50.0, 12.0, width - 54.0, 240.0], if named { 84.0 } else { 24.0 }),
        };
        let mut step = 1e-3;
        for growth in [2.0, 2.5, 2.0].into_iter().cycle() {
            if most <= step * if sideways { 4.0 } else { 6.0 } {
                break;
            }
            step *= growth;
        }
        let steps = (most / step).ceil().max(1.0) as u8;
        Plot { area, size: (width, area[1] + area[3] + below), slots, step, steps, named, sideways }
    }

    /// Where a figure lies, so many slots along.
    pub(super) fn at(&self, slot: f32, figure: f64) -> Point {
        let [left, top, width, height] = self.area;
        let (along, up) = (slot / self.slots, (figure / self.step) as f32 / f32::from(self.steps));
        match self.sideways {
            true => (left + up * width, top + along * height),
            false => (left + along * width, top + (1.0 - up) * height),
        }
    }

    fn line(&self, from: f32, to: f32, figure: f64) -> String {
        let (from, to) = (self.at(from, figure), self.at(to, figure));
        numbers("M# #L# #", &[from.0, from.1, to.0, to.1])
    }

    /// The picture with its scale, in per cent for `shares`, and a label for each slot.
    pub(super) fn frame(&self, summary: Phrase, shares: bool, labels: Vec<String>) -> El {
        let (mut frame, mut rules) = (el("svg.chart"), String::new());
        for figure in (0..=self.steps).map(|step| f64::from(step) * self.step) {
            let label = match shares {
                true => percent(figure, u8::from(self.step < 0.009)),
                false => words(&Cell::Decimal(figure, 0)),
            };
            let (x, y) = self.at(0.0, figure);
            let (class, at) =
                if self.sideways { ("", (x, y - 12.0)) } else { ("end", (x - 6.0, y)) };
            frame = frame.child(text(class, at, 14.0, label.plain()).class("f-soft"));
            rules += &self.line(0.0, self.slots, figure);
        }
        let longest = labels.iter().map(String::len).max().unwrap_or(0) as f32;
        let every = if self.named {
            1
        } else {
            ((longest * 7.0 + 2.0) * self.slots / self.area[2]).ceil() as usize
        };
        let label = |(slot, label): (usize, String)| {
            let (x, y) = self.at(slot as f32 + 0.5, 0.0);
            match (self.sideways, self.named) {
                (true, _) => text("end", (x - 5.0, y), 13.0, label),
                (_, true) => text("end", (0.0, 0.0), 13.0, label)
                    .transform("translate(# #) rotate(-90)", &[x, y + 5.0]),
                _ => text("", (x, y + 13.0), 14.0, label),
            }
        };
        frame
            .attr("role", "img")
            .label(summary)
            .set("viewBox", numbers("0 0 # #", &[self.size.0, self.size.1]))
            .child(path("s-hair", rules))
            .child(path("s-ink", self.line(0.0, self.slots, 0.0)))
            .children(labels.into_iter().enumerate().step_by(every.max(1)).map(label))
    }
}

/// One column as bars, with the figures of another column marked across them.
pub(super) fn bars(
    caption: Phrase,
    table: &Table,
    bar: &str,
    mark: Option<&str>,
    width: f32,
) -> El {
    let (heights, marks) = (table.values(bar), mark.map_or(Vec::new(), |mark| table.values(mark)));
    let first = |column: Option<usize>| Some(&table.rows.first()?[column?]);
    let named = matches!(first(Some(0)), Some(Cell::Virtue(_)));
    let shares = matches!(first(table.place(bar)), Some(Cell::Percent(..)));
    // A scale of counts goes in whole steps, however few there are yet.
    let most = heights
        .iter()
        .chain(&marks)
        .fold(if shares { 0.0 } else { 3.5 }, |most, own| own.max(most));
    let plot = Plot::new(width, table.rows.len(), most, named);
    let (mut filled, mut marked) = (String::new(), String::new());
    for (slot, &height) in heights.iter().enumerate() {
        let along = slot as f32;
        let (foot, head) = (plot.at(along + 0.16, 0.0), plot.at(along + 0.84, height));
        filled += &numbers("M# #H#V#H#Z", &[foot.0, foot.1, head.0, head.1, foot.0]);
        if let Some(&figure) = marks.get(slot).filter(|&&figure| figure > 0.0) {
            marked += &plot.line(along + 0.04, along + 0.96, figure);
        }
    }
    let labels = table.rows.iter().map(|row| words(&row[0]).plain()).collect();
    let key = |class, column| el("span").class(class).child(column_name(column));
    let legend = mark
        .map(|mark| el("span.chart-key").child(key("of-bars", bar)).child(key("of-marks", mark)));
    let drawing = plot.frame(caption.clone(), shares, labels);
    el("figure.charted")
        .child(el("figcaption").child(el("b").child(caption)).child(legend))
        .child(drawing.child(path("chart-bars", filled)).child(path("chart-marks", marked)))
}
