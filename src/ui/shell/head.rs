//! What a page tells search engines, and the programs that show a link's preview.

use yew::prelude::*;

use crate::choice::Choice;
use crate::model::edition::Edition;
use crate::odds::exact::chance;
use crate::rithmomachia::Rules;
use crate::route::{GameKind, Route};
use crate::text::odds::percent;
use crate::text::{Phrase, ludus, say};
use crate::ui::static_page::Site;
use crate::ui::words::Plain;

pub struct Head<'a> {
    pub site: &'a Site,
    /// The way up to the site's root, and the page's folder from there.
    pub root: &'a str,
    pub path: &'a str,
    pub title: Phrase,
    pub description: Phrase,
    /// The board whose screenshot is the preview, unless the host has its own.
    pub picture: &'static str,
}

impl Head<'_> {
    pub fn tags(&self, plain: Plain) -> Html {
        let Head { site, root, path, .. } = self;
        let (title, description) = (plain(self.title.clone()), plain(self.description.clone()));
        let picture =
            site.preview.clone().unwrap_or(format!("screenshots/{}-wide.jpg", self.picture));
        let url = site.address.as_ref().map(|address| format!("{address}{path}"));
        let properties = [
            ("og:type", Some("website".into())),
            ("og:site_name", Some(plain(say!("product")))),
            ("og:title", Some(title.clone())),
            ("og:description", Some(description.clone())),
            ("og:image", Some(format!("{}{picture}", site.address.as_deref().unwrap_or(root)))),
            ("og:url", url.clone()),
        ];
        let property = |(property, content): (&'static str, Option<String>)| {
            content.map(|content| html! { <meta {property} {content} /> })
        };
        html! {
            <>
                <title>{title}</title>
                <meta name="description" content={description} />
                {for properties.into_iter().filter_map(property)}
                <meta name="twitter:card" content="summary_large_image" />
                if let Some(href) = url { <link rel="canonical" {href} /> }
                <link rel="icon" href={format!("{root}{}", site.icon)} />
            </>
        }
    }
}

/// What a static page is about, in a sentence or two.
pub fn description(route: &Route, edition: &Edition) -> Phrase {
    let set =
        |rules: Rules| say!("summary-rules").then(say!(format!("rules-{}-about", rules.id())));
    match *route {
        Route::Rules(GameKind::Ludus) => say!("rules-about-ludus"),
        Route::Rules(GameKind::Rithmomachia) => set(Rules::default()),
        Route::RuleSet(rules) => set(rules),
        Route::History => say!("history-lead"),
        Route::Armies(_) => say!("numbers-lead-armies"),
        Route::Progressions(_) => say!("numbers-lead-progressions"),
        Route::Music(_) => say!("numbers-lead-music"),
        Route::OddsContents(_) => say!("odds-lead"),
        Route::Odds(chapter, _) => {
            say!("summary-odds", about = say!(format!("odds-{}-about", chapter.id())))
        }
        Route::Virtue(virtue, _) => {
            let chance = chance(virtue, Default::default(), Default::default());
            say!(
                "summary-virtue",
                latin = virtue.latin(),
                gloss = ludus::gloss(virtue),
                chance = percent(chance, 3)
            )
        }
        Route::Teach => say!("teach-lead"),
        Route::Handout(plan, ..) => say!(format!("class-{}-aim", plan.id())),
        Route::About => say!("about-what"),
        Route::Accessibility => say!("access-lead"),
        _ if edition.has_tagline => say!("home-motto"),
        _ => say!("summary-site"),
    }
}
