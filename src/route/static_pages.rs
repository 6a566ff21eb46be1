//! The pages of prose that the site also has as plain HTML, each at a path of its own.

use super::{Chapter, GameKind, Handout, Plan, Route};
use crate::choice::Choice;
use crate::ludus::Virtue;
use crate::rithmomachia::Rules;

/// The other chapters are little without their controls.
const CHAPTERS: [Chapter; 5] =
    [Chapter::Table, Chapter::Vowels, Chapter::Ways, Chapter::Virtues, Chapter::Symbolism];

impl Route {
    pub fn static_pages() -> impl Iterator<Item = Route> {
        let single = [
            Route::Home,
            Route::Rules(GameKind::Ludus),
            Route::History,
            Route::Armies(Default::default()),
            Route::Progressions(Default::default()),
            Route::Music(Default::default()),
            Route::OddsContents(Default::default()),
            Route::Teach,
            Route::About,
            Route::Accessibility,
        ];
        (single.into_iter())
            .chain(Rules::all().map(|rules| Route::rules_of(GameKind::Rithmomachia, rules)))
            .chain(CHAPTERS.map(|chapter| Route::Odds(chapter, Default::default())))
            .chain(Virtue::all().map(|virtue| Route::Virtue(virtue, Default::default())))
            .chain(Plan::all().map(|plan| Route::Handout(plan, Handout::Plan, Default::default())))
    }

    /// The folder of its static page below a language's, such as `rules/ludus/`.
    pub fn static_path(&self) -> Option<String> {
        let route = match *self {
            Route::RuleSet(rules) => &Route::rules_of(GameKind::Rithmomachia, rules),
            _ => self,
        };
        let path = || format!("{}/", route.path()).trim_start_matches('/').into();
        Route::static_pages().any(|own| own == *route).then(path)
    }
}
