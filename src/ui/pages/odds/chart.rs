//! Charts, drawn at the width of the text so that their words keep their size.

use yew::prelude::*;

use crate::model::Viewport;
use crate::odds::{Cell, Table};
use crate::text::odds::{column_name, figure, percent};
use crate::text::{Phrase, say};
use crate::ui::art::{Area, Point, group, label, outline, path, turned, view_box};
use crate::ui::context::use_environment;
use crate::ui::panels::figure::FigureButton;
use crate::ui::static_page::Scripted;
use crate::ui::words::{Plain, use_plain};

/// The least room for a virtue's name across its bar.
const NAME_ROOM: f32 = 12.0;

/// A scale of figures against some slots, one for each thing shown.
pub(super) struct Plot {
    /// The left, top, width and height of the area within the axes.
    area: Area,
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
    pub(super) fn new(viewport: Viewport, slots: usize, most: f64, named: bool) -> Plot {
        let width = viewport.width.saturating_sub(36).clamp(280, 744) as f32;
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
        outline("M# #L# #", &[from.0, from.1, to.0, to.1])
    }

    /// The scale, in per cent for `shares`.
    fn scale(&self, shares: bool, plain: Plain) -> Html {
        let steps = || (0..=self.steps).map(|step| f64::from(step) * self.step);
        let mark = |step: f64| {
            let words = if shares {
                percent(step, u8::from(self.step < 0.009))
            } else {
                figure(&Cell::Decimal(step, 0))
            };
            let (x, y) = self.at(0.0, step);
            let (class, at) = if self.sideways {
                ("f-soft", (x, y - 12.0))
            } else {
                ("f-soft end", (x - 6.0, y))
            };
            label(class, at, 14.0, plain(words))
        };
        let rules: String = steps().map(|step| self.line(0.0, self.slots, step)).collect();
        steps()
            .map(mark)
            .chain([path("s-hair", rules), path("s-ink", self.line(0.0, self.slots, 0.0))])
            .collect()
    }

    /// As many of the slots' names as there is room for.
    fn slot_names(&self, names: Vec<String>) -> Html {
        let longest = names.iter().map(String::len).max().unwrap_or(0) as f32;
        let every = if self.named {
            1
        } else {
            ((longest * 7.0 + 2.0) * self.slots / self.area[2]).ceil() as usize
        };
        let name = |(slot, name): (usize, String)| {
            let (x, y) = self.at(slot as f32 + 0.5, 0.0);
            match (self.sideways, self.named) {
                (true, _) => label("end", (x - 5.0, y), 13.0, name),
                (_, true) => {
                    group("", turned((x, y + 5.0), -90.0), label("end", (0.0, 0.0), 13.0, name))
                }
                _ => label("", (x, y + 13.0), 14.0, name),
            }
        };
        names.into_iter().enumerate().step_by(every.max(1)).map(name).collect()
    }

    /// The figure, with what is plotted in it, and the names of its bars and marks if it has both.
    pub(super) fn draw(
        &self,
        plotted: Html,
        key: Option<[Phrase; 2]>,
        caption: Phrase,
        shares: bool,
        names: Vec<String>,
        plain: Plain,
    ) -> Html {
        let chart = html! {
            <svg class="chart" role="img" aria-label={plain(caption.clone())} viewBox={view_box([0.0, 0.0, self.size.0, self.size.1])}>
                {self.scale(shares, plain)}
                {self.slot_names(names)}
                {plotted}
            </svg>
        };
        let keyed = key.clone().map(|[bars, marks]| say!("chart-key", bars = bars, marks = marks));
        html! {
            <figure class="charted">
                <figcaption>
                    <b>{caption.clone()}</b>
                    if let Some([bars, marks]) = key {
                        <span class="chart-key"><span class="of-bars">{bars}</span><span class="of-marks">{marks}</span></span>
                    }
                </figcaption>
                {chart.clone()}
                <Scripted><FigureButton name="chart" picture={chart} caption={keyed.into_iter().fold(caption, Phrase::then)} /></Scripted>
            </figure>
        }
    }
}

#[derive(Properties, PartialEq)]
pub(super) struct Props {
    pub caption: Phrase,
    pub table: Table,
    /// The column that is drawn as bars.
    pub bar: &'static str,
    /// A column whose figures are marked across them.
    #[prop_or_default]
    pub mark: Option<&'static str>,
}

#[function_component]
pub(super) fn BarChart(&Props { ref caption, ref table, bar, mark }: &Props) -> Html {
    let (viewport, plain) = (use_environment().viewport, use_plain());
    let (heights, marks) = (table.values(bar), mark.map_or(Vec::new(), |mark| table.values(mark)));
    let first = |column: Option<usize>| Some(&table.rows.first()?[column?]);
    let named = matches!(first(Some(0)), Some(Cell::Virtue(_)));
    let shares = matches!(first(table.place(bar)), Some(Cell::Percent(..)));
    // A scale of counts goes in whole steps, however few there are yet.
    let most = heights
        .iter()
        .chain(&marks)
        .fold(if shares { 0.0 } else { 3.5 }, |most, own| own.max(most));
    let plot = Plot::new(viewport, table.rows.len(), most, named);
    let (mut filled, mut marked) = (String::new(), String::new());
    for (slot, &height) in heights.iter().enumerate() {
        let along = slot as f32;
        let (foot, head) = (plot.at(along + 0.16, 0.0), plot.at(along + 0.84, height));
        filled += &outline("M# #H#V#H#Z", &[foot.0, foot.1, head.0, head.1, foot.0]);
        if let Some(&figure) = marks.get(slot).filter(|&&figure| figure > 0.0) {
            marked += &plot.line(along + 0.04, along + 0.96, figure);
        }
    }
    let names = table.rows.iter().map(|row| plain(figure(&row[0]))).collect();
    let plotted = html! { <>{path("chart-bars", filled)}{path("chart-marks", marked)}</> };
    let key = mark.map(|mark| [bar, mark].map(column_name));
    plot.draw(plotted, key, caption.clone(), shares, names, plain)
}
