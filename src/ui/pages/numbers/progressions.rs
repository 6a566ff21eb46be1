//! The explorer of the winning progressions, our counts beside the printed ones, and the cube.

use yew::prelude::*;
use yew::virtual_dom::VChild;

use super::tabs::NumbersTab;
use crate::choice::Choice;
use crate::model::Action;
use crate::numbers::progressions::{Class, cast};
use crate::rithmomachia::{Kind, Piece, Progression, Side, Victory};
use crate::route::{MusicOptions, Param, ProgressionOptions, Route, Triumphs};
use crate::text::{Phrase, battle, joined, say};
use crate::ui::art::{path, picture};
use crate::ui::boards::battle::pieces::piece_pictures;
use crate::ui::context::use_action;
use crate::ui::controls::field::{Group, field};
use crate::ui::controls::form::Form;
use crate::ui::controls::link::tool_link_if;
use crate::ui::panels::prose::{Outline, Section, paragraph, styled};
use crate::ui::static_page::Scripted;

/// A cube's faces, corners and edges.
const CUBE: [u16; 3] = [6, 8, 12];

#[derive(Properties, PartialEq)]
pub struct Props {
    pub options: ProgressionOptions,
}

#[function_component]
pub fn ProgressionsPage(Props { options }: &Props) -> Html {
    let form =
        Form::new(options, &use_action(|options| Action::SetOptions(Route::Progressions(options))));
    let filter = options.filter();
    let (rows, side) = (filter.rows(), filter.side.unwrap_or(Side::Even));
    html! {
        <NumbersTab part="progressions">
            <ul class="kinds">
                for (kind, numbers) in Kind::ALL.into_iter().zip([[2, 3, 4], [4, 6, 9], [3, 4, 6]]) {
                    <li>{paragraph(say!(format!("progressions-rule-{}", kind.id())))}{example(numbers)}</li>
                }
            </ul>
            <Outline>
                <Section id="counts" class="stack close" heading={say!("counts")}>
                    {paragraph(say!("counts-about"))}
                    <Counts />
                    {styled("soft", say!("counts-note"))}
                </Section>
                {cube()}
                <Section id="all" class="stack close" heading={say!("progressions-all")}>
                    <Scripted>{filters(&form)}</Scripted>
                    <p role="status">
                        {say!("progressions-found", count = rows.len(), goal = battle::victory_goal(filter.victory))}
                    </p>
                    <ul class="explored">for row in rows { <li><Worked {row} {side} /></li> }</ul>
                </Section>
            </Outline>
        </NumbersTab>
    }
}

#[derive(Properties, PartialEq)]
struct WorkedProps {
    row: Progression,
    side: Side,
}

/// A row's pieces and its working, with the way to hear it.
#[function_component]
fn Worked(&WorkedProps { row, side }: &WorkedProps) -> Html {
    let (cast, written) = (cast(row, side), joined(row.numbers(), ", "));
    let pieces = cast
        .clone()
        .unwrap_or_else(|| row.numbers().iter().copied().filter_map(Piece::bearing).collect());
    let music = Route::Music(MusicOptions { numbers: Param::typed(&joined(row.numbers(), ",")) });
    html! {
        <div class="progression">
            <span class="members" role="img" aria-label={written.clone()}>{piece_pictures(pieces)}</span>
            <div>
                {for row.kinds().filter_map(|kind| battle::ratios(row, kind)).map(paragraph)}
                if cast.is_none() { {styled("soft", say!("progressions-one-army"))} }
            </div>
            {tool_link_if("sound", say!("progressions-hear", numbers = written), music, true)}
        </div>
    }
}

fn example(numbers: [u16; 3]) -> Option<Html> {
    let &row = Progression::winning(Victory::Magna).iter().find(|row| row.numbers() == numbers)?;
    Some(html! { <Worked {row} side={Side::Even} /> })
}

#[function_component]
fn Counts() -> Html {
    let columns = [say!("counts-class"), say!("counts-printed"), say!("counts-ours")];
    html! {
        <table class="counts">
            <thead>
                <tr>for column in columns.into_iter().chain(Side::ALL.map(battle::side)) { <th scope="col">{column}</th> }</tr>
            </thead>
            <tbody>
                for class in Class::ALL {
                    <tr>
                        <th scope="row">{say!(format!("counts-{}", class.kind.map_or(class.victory.name(), Kind::id)))}</th>
                        <td>{class.printed}</td>
                        <td class="ours">{class.count(None)}</td>
                        for side in Side::ALL { <td>{class.count(Some(side))}</td> }
                    </tr>
                }
            </tbody>
        </table>
    }
}

fn or_any<T>(
    values: impl IntoIterator<Item = (T, Phrase)>,
) -> impl Iterator<Item = (Option<T>, Phrase)> {
    [(None, say!("progressions-any"))]
        .into_iter()
        .chain(values.into_iter().map(|(value, words)| (Some(value), words)))
}

fn filters(form: &Form<ProgressionOptions>) -> Html {
    let victory = form
        .bind(|options| &mut options.victory)
        .showing(form.options.victory.get().unwrap_or_default());
    let kinds = or_any(Kind::ALL.map(|kind| (kind, battle::kind(kind))));
    let sides = or_any(Side::ALL.map(|side| (side, battle::side(side))));
    let numbers = or_any(
        Piece::numbers()
            .filter_map(|number| Some((Piece::bearing(number)?, Phrase::verbatim(number)))),
    );
    html! {
        <div class="form">
            <Group class="broad" label={say!("victory")}>
                <div class="segments">
                    {for Triumphs::all().map(|own| victory.toggle(battle::victory_name(own.victory()), Some(own)))}
                </div>
            </Group>
            {field(say!("progressions-kind"), form.bind(|options| &mut options.kind).select(kinds))}
            {field(say!("progressions-side"), form.bind(|options| &mut options.side).select(sides))}
            {field(say!("progressions-number"), form.bind(|options| &mut options.number).select(numbers))}
        </div>
    }
}

fn cube() -> VChild<Section> {
    let parts = [
        ("f-gold", "M0 40L40 0H140L100 40Z"),
        ("f-last", "M100 40L140 0V100L100 140Z"),
        ("f-leaf", "M0 40H100V140H0Z"),
        ("hidden-edges", "M40 0V100H140M40 100L0 140"),
        ("corners", "M0 40h0M40 0h0M140 0h0M100 40h0M0 140h0M40 100h0M140 100h0M100 140h0"),
    ];
    html_nested! {
        <Section id="cube" class="" heading={say!("cubic")}>
            <div class="cubic">
                {picture("cube", [-8.0, -8.0, 156.0, 156.0], parts.into_iter().map(|(class, d)| path(class, d)).collect())}
                <div class="stack close">{paragraph(say!("cubic-about"))}{example(CUBE)}</div>
            </div>
        </Section>
    }
}
