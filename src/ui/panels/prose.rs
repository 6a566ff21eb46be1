//! The parts of a text.

use yew::prelude::*;
use yew::virtual_dom::VChild;

use crate::choice::Choice;
use crate::ludus::Virtue;
use crate::model::Action;
use crate::rithmomachia::{Position, Rules, Side};
use crate::route::Route;
use crate::text::learn::rule_set;
use crate::text::{Phrase, ludus, say};
use crate::ui::art::view_box;
use crate::ui::boards::battle::board::diagram;
use crate::ui::boards::battle::view::{CELL, Trim, View};
use crate::ui::boards::dice::{Die, DiePicture};
use crate::ui::context::use_environment;
use crate::ui::controls::anchor::{Anchor, PartLink};
use crate::ui::controls::button::Button;
use crate::ui::controls::link::Link;
use crate::ui::static_page::Scripted;
use crate::ui::words::{Plain, use_plain, verbatim};

pub fn paragraph(words: Phrase) -> Html {
    html! { <p>{words}</p> }
}

/// A paragraph in the style of a class, such as `lead` or `soft`.
pub fn styled(class: &'static str, words: Phrase) -> Html {
    html! { <p {class}>{words}</p> }
}

/// A paragraph on method or sources.
pub fn note(words: Phrase) -> Html {
    styled("footnote", words)
}

#[derive(Properties, PartialEq)]
pub struct SectionProps {
    /// Its anchor, on a page of prose. Links to it are kept, so it never changes.
    #[prop_or_default]
    pub id: Option<AttrValue>,
    pub heading: Phrase,
    #[prop_or("stack")]
    pub class: &'static str,
    pub children: Html,
}

#[function_component]
pub fn Section(SectionProps { id, heading, class, children }: &SectionProps) -> Html {
    html! {
        <section {id} class={*class}>
            <h2>{heading.clone()}</h2>
            if let Some(id) = id { <Anchor {id} label={say!("anchor-section", heading = heading.clone())} /> }
            {children.clone()}
        </section>
    }
}

#[derive(Properties, PartialEq)]
pub struct OutlineProps {
    pub children: ChildrenWithProps<Section>,
}

/// The sections of a long page, after its contents.
#[function_component]
pub fn Outline(OutlineProps { children }: &OutlineProps) -> Html {
    let plain = use_plain();
    let entry = |section: VChild<Section>| {
        Some(
            html! { <PartLink id={section.props.id.clone()?} label={section.props.heading.clone()} /> },
        )
    };
    html! {
        <>
            <nav class="contents unprinted" aria-label={plain(say!("odds-contents"))}>
                <b class="caps" aria-hidden="true">{say!("odds-contents")}</b>
                {for children.iter().filter_map(entry)}
            </nav>
            {for children.iter()}
        </>
    }
}

/// A term and what is said of it, in a `<dl>`.
pub fn fact(term: Phrase, told: Html) -> Html {
    html! { <div><dt>{term}</dt><dd>{told}</dd></div> }
}

/// Links to the same page under each rule set.
pub fn rule_tabs(current: Rules, to: fn(Rules) -> Route, plain: Plain) -> Html {
    html! {
        <nav class="tabs sets" aria-label={plain(say!("sets-tabs"))}>
            for set in Rules::all() { <Link class="quiet" to={to(set)} current={set == current}>{rule_set(set)}</Link> }
        </nav>
    }
}

pub fn latin_name(virtue: Virtue) -> Html {
    html! { <b lang="la">{verbatim(virtue.latin())}</b> }
}

/// A virtue's name over its meaning and points.
pub fn glossed_name(virtue: Virtue) -> Html {
    html! { <>{latin_name(virtue)}<i>{ludus::gloss(virtue)}</i></> }
}

/// Wibold's four dice, as a headpiece.
pub fn four_dice() -> Html {
    html! { <div class="headpiece">for die in Die::STILL_LIFE { <DiePicture {die} /> }</div> }
}

/// One side's half of the battlefield. With no `name` it is a pale one, to set pieces on.
pub fn half_board(position: Position, side: Side, trim: Trim, name: Option<String>) -> Html {
    let view = View::new(true, Side::Even, trim);
    let ([left, top, width, height], middle) = (view.bounds(), 8.0 * CELL);
    let (from, to) = if side == Side::Even { (middle, top + height) } else { (top, middle) };
    html! {
        <svg
            class={classes!("half-board", name.is_none().then_some("faint"))}
            viewBox={view_box([left, from, width, to - from])}
            aria-hidden={name.is_none().then_some("true")}
            role={name.as_ref().and(Some("img"))}
            aria-label={name.clone()}
        >
            {diagram(position, view)}
        </svg>
    }
}

#[function_component]
pub fn PrintButton() -> Html {
    let is_kiosk = use_environment().settings.kiosk;
    html! { if !is_kiosk { <Scripted><Button class="primary unprinted" action={Action::Print}>{say!("print-now")}</Button></Scripted> } }
}
