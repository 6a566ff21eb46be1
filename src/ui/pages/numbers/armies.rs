//! How the armies grow from their roots, what each piece can take, and the two pyramids.

use yew::prelude::*;

use super::tabs::NumbersTab;
use crate::model::Action;
use crate::numbers::armies::{Means, Place, ROWS, Strike, strikes};
use crate::rithmomachia::{Piece, Rules, Side};
use crate::route::{ArmiesOptions, Route};
use crate::text::{battle, help, numbers, say};
use crate::ui::art::{label, picture, rect};
use crate::ui::boards::battle::pieces::PiecePicture;
use crate::ui::context::use_action;
use crate::ui::controls::button::Button;
use crate::ui::controls::form::Form;
use crate::ui::panels::multiplication::MultiplicationTable;
use crate::ui::panels::prose::{Outline, Section, paragraph, styled};
use crate::ui::words::verbatim;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub options: ArmiesOptions,
}

#[function_component]
pub fn ArmiesPage(Props { options }: &Props) -> Html {
    let form =
        Form::new(options, &use_action(|options| Action::SetOptions(Route::Armies(options))));
    let chosen = options.piece.get();
    html! {
        <NumbersTab part="armies">
            <Outline>
                <Section id="growth" class="stack close" heading={say!("numbers-growth")}>
                    {paragraph(say!("numbers-growth-about"))}
                    <div>
                        <div class="sides">
                            for side in Side::ALL { <b class="caps" aria-hidden="true">{battle::side(side)}</b> }
                        </div>
                        for row in 0..ROWS {
                            <div class="generation">
                                {paragraph(say!(format!("numbers-row-{row}")))}
                                {for Side::ALL.map(|side| rank(side, row, options))}
                            </div>
                            {chosen.filter(|place| place.row == row).map(|place| pedigree(place, &form))}
                        }
                    </div>
                </Section>
                <Section id="pyramids" class="stack close" heading={say!("numbers-pyramids")}>
                    {paragraph(say!("numbers-pyramids-about"))}
                    <div class="pyramids">{for Side::ALL.map(pyramid)}</div>
                </Section>
                <Section id="multiplication" class="stack close" heading={say!("multiplication")}>
                    {paragraph(say!("numbers-mensa"))}
                    <MultiplicationTable rules={options.rules.get().filter(|rules| rules.has_assault()).unwrap_or_default()} />
                </Section>
            </Outline>
        </NumbersTab>
    }
}

fn rank(side: Side, row: u8, options: &ArmiesOptions) -> Html {
    let chosen = options.piece.get();
    let choose = |place| {
        let piece = Some(place).filter(|&place| chosen != Some(place)).into();
        Action::SetOptions(Route::Armies(ArmiesOptions { piece, ..options.clone() }))
    };
    html! {
        <div class={classes!("file", side.id())}>
            for place in Place::row(side, row) {
                <Button action={choose(place)} expanded={chosen == Some(place)}>
                    <PiecePicture piece={place.piece()} />
                    <span class="unseen">{battle::owned_piece(place.piece())}</span>
                    <small>{verbatim(numbers::derivation(place))}</small>
                </Button>
            }
        </div>
    }
}

/// The strikes that a piece makes, or suffers, each beside the other piece.
fn dealings(piece: Piece, rules: Rules, makes: bool) -> Html {
    let item = |strike: Strike| {
        let Strike { by, victim, means, .. } = strike;
        let repeats = matches!(means, Means::Ambush { repeats_partner: true, .. });
        let (own, other) = if makes { (by, victim) } else { (victim, by) };
        (own == piece && (makes || !repeats)).then(|| {
            html! {
                <li>
                    <PiecePicture piece={other} />
                    <span class="unseen">{battle::piece(other)}</span>
                    <span>{numbers::strike(strike)}if let Some(remark) = numbers::remark(strike, rules) { <i>{remark}</i> }</span>
                </li>
            }
        })
    };
    let items: Vec<Html> = strikes(rules, if makes { piece.side() } else { !piece.side() })
        .into_iter()
        .filter_map(item)
        .collect();
    html! {
        <div>
            <h4 class="caps">{if makes { say!("numbers-takes") } else { say!("numbers-taken") }}</h4>
            if items.is_empty() { {paragraph(say!("numbers-siege-only"))} } else { <ul class="strikes">{items}</ul> }
        </div>
    }
}

fn pedigree(place: Place, form: &Form<ArmiesOptions>) -> Html {
    let rules = form.options.rules.get().unwrap_or_default();
    html! {
        <div class="pedigree">
            <h3>{battle::owned_piece(place.piece())}</h3>
            {paragraph(numbers::origin(place))}
            {form.bind(|options| &mut options.rules).choose("rules", rules)}
            {dealings(place.piece(), rules, true)}
            {dealings(place.piece(), rules, false)}
            {styled("soft", help::key_to_sums(rules))}
        </div>
    }
}

/// Each layer is drawn as wide as its side. Those that Odd's lacks are only outlined.
fn pyramid(side: Side) -> Html {
    let piece = Piece::pyramid(side);
    let base = piece.layers()[0].isqrt();
    let step = |level: u16| {
        let (root, y) = (base - level, -30.0 * f32::from(level) - 30.0);
        let half = 19.0 * f32::from(root);
        html! {
            <g class={classes!((!piece.layers().contains(&(root * root))).then_some("lacked"))}>
                {rect("body", [-half, y, 2.0 * half, 30.0])}
                {label("", (0.0, y + 15.0), 20.0, root * root)}
            </g>
        }
    };
    let steps = html! { <g class={classes!("piece", side.id())}>{for (0..base).map(step)}</g> };
    let terms: Vec<String> =
        piece.layers().iter().map(|layer| format!("{}²", layer.isqrt())).collect();
    let height = 30.0 * f32::from(base) + 4.0;
    html! {
        <figure>
            {picture("", [-154.0, 2.0 - height, 308.0, height], steps)}
            <figcaption>
                <p><b>{verbatim(format!("{} = {}", terms.join(" + "), piece.number()))}</b></p>
                {paragraph(say!(format!("pyramid-of-{side}")))}
            </figcaption>
        </figure>
    }
}
