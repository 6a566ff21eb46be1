//! Cardoso's main finding: a virtue's points say little of its chance.

use yew::prelude::*;

use super::chart::Plot;
use super::choosers::{self, OddsForm};
use super::links::card_links;
use crate::ludus::Virtue;
use crate::odds::exact::{chances, correlation};
use crate::text::odds::percent;
use crate::text::{Arg, say};
use crate::ui::art::{circle, label, translate};
use crate::ui::boards::virtues::on_virtue;
use crate::ui::context::use_environment;
use crate::ui::panels::prose::paragraph;
use crate::ui::words::{space, use_plain};

/// The virtues that fall on the same spot of the plot as one.
fn sharing(own: Virtue, chances: &[f64]) -> Vec<Virtue> {
    let spot = |virtue: Virtue| (virtue.points(), chances[virtue.index()]);
    Virtue::all().filter(|&other| spot(other) == spot(own)).collect()
}

#[derive(Properties, PartialEq)]
struct Props {
    /// One for each virtue.
    chances: Vec<f64>,
    chosen: Virtue,
    on_pick: Callback<Virtue>,
}

#[function_component]
fn Scatter(&Props { ref chances, chosen, ref on_pick }: &Props) -> Html {
    let (viewport, plain) = (use_environment().viewport, use_plain());
    // One scale serves both sets of figures, so that the dots are seen to move.
    let plot = Plot::new(viewport, 16, 0.03, false);
    let at = |virtue: Virtue| plot.at(f32::from(virtue.points()) - 2.5, chances[virtue.index()]);
    let dot = |virtue: Virtue| {
        let company = sharing(virtue, chances);
        let class = classes!("chart-dot", company.contains(&chosen).then_some("current"));
        html! {
            <g {class} transform={translate(at(virtue))} data-virtue={virtue.latin()}>
                {circle("touchable", (0.0, 0.0), 9.0)}
                {circle("", (0.0, 0.0), 4.0 * (company.len() as f32).sqrt())}
            </g>
        }
    };
    let ((x, y), is_right) = (at(chosen), chosen.points() > 12);
    let (class, offset) =
        if is_right { ("chart-name end", -11.0) } else { ("chart-name start", 11.0) };
    let dots = html! {
        <g onclick={on_virtue(on_pick)}>{for Virtue::all().map(dot)}{label(class, (x + offset, y), 15.0, chosen.latin())}</g>
    };
    let points = (3..=18_u8).map(|points| points.to_string()).collect();
    plot.draw(dots, None, say!("chart-scatter"), true, points, plain)
}

pub(super) fn chapter(form: &OddsForm) -> Html {
    let options = &form.options;
    let chances = chances(options.rules().karitas, options.printed.get().unwrap_or_default());
    let likeliest = Virtue::all()
        .reduce(|best, own| if chances[own.index()] > chances[best.index()] { own } else { best });
    let chosen = options.virtue.get().or(likeliest).unwrap_or(Virtue::KARITAS);
    let r = correlation(&chances);
    html! {
        <>
            {paragraph(say!("points-lead"))}
            <div class="spread level">
                {choosers::switch(form.bind(|options| &mut options.printed), [say!("points-ours"), say!("column-printed_percent")])}
                {choosers::virtue(form, chosen)}
            </div>
            <Scatter chances={chances.clone()} {chosen} on_pick={choosers::on_pick(form)} />
            <p aria-live="polite">
                {say!("points-spot", points = chosen.points(), chance = percent(chances[chosen.index()], 3))}
                {space()}
                {card_links(sharing(chosen, &chances))}
            </p>
            {paragraph(say!("points-finding", r = Arg::Number(r, 2), share = percent(r * r, 0)))}
            {paragraph(say!("points-why"))}
        </>
    }
}
