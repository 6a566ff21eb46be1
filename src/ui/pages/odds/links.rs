//! The ways from one of these pages to another.

use yew::prelude::*;

use crate::ludus::{Karitas, Virtue};
use crate::route::{OddsOptions, Param, Route};
use crate::text::{Phrase, say};
use crate::ui::art::icon;
use crate::ui::controls::link::{Link, text_link};
use crate::ui::words::{use_plain, verbatim};

/// The options of a link to another chapter. Only `predict` is carried over.
pub(super) fn onward(options: &OddsOptions) -> OddsOptions {
    OddsOptions { predict: options.predict.get().into(), ..OddsOptions::default() }
}

/// The options of a link to a virtue, which also carry the reading of Karitas.
pub(super) fn keeping(reading: Karitas, options: &OddsOptions) -> OddsOptions {
    OddsOptions { karitas: Param::unless(reading, &Karitas::default()), ..onward(options) }
}

/// Gives every [`CardLink`] in a page's content these options.
pub(super) fn linking_with(options: OddsOptions, content: Html) -> Html {
    html! { <ContextProvider<OddsOptions> context={options}>{content}</ContextProvider<OddsOptions>> }
}

#[derive(Properties, PartialEq)]
pub(super) struct CardLinkProps {
    pub virtue: Virtue,
    /// Its Latin name, unless something else is given.
    #[prop_or_default]
    pub children: Option<Html>,
}

/// Leads to a virtue's card.
#[function_component]
pub(super) fn CardLink(&CardLinkProps { virtue, ref children }: &CardLinkProps) -> Html {
    let options = use_context::<OddsOptions>().unwrap_or_default();
    let name = || html! { <span lang="la">{verbatim(virtue.latin())}</span> };
    html! { <Link to={Route::Virtue(virtue, options)} or_text=true>{children.clone().unwrap_or_else(name)}</Link> }
}

pub(super) fn card_links(virtues: impl IntoIterator<Item = Virtue>) -> Html {
    fn link(virtue: Virtue) -> Html {
        html! { <CardLink {virtue} /> }
    }
    html! { <span class="virtue-links">{for virtues.into_iter().map(link)}</span> }
}

#[derive(Properties, PartialEq)]
pub(super) struct NeighboursProps {
    pub before: Option<(Phrase, Route)>,
    pub above: (Phrase, Route),
    pub after: Option<(Phrase, Route)>,
}

#[function_component]
pub(super) fn Neighbours(NeighboursProps { before, above, after }: &NeighboursProps) -> Html {
    let plain = use_plain();
    let neighbour = |page: &Option<(Phrase, Route)>, arrow| {
        html! { <div>if let Some((label, to)) = page.clone() { <Link class="quiet" {to}>{label}{icon(arrow)}</Link> }</div> }
    };
    html! {
        <nav class="neighbours" aria-label={plain(say!("odds-leaves"))}>
            {neighbour(before, "back")}
            <div>{text_link(above.0.clone(), above.1.clone())}</div>
            {neighbour(after, "forward")}
        </nav>
    }
}
