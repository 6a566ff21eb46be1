//! The surroundings of a static page, from `<html>` inward.

use yew::prelude::*;

use super::edition::credit;
use super::head::{Head, description};
use super::navigation::brand;
use crate::choice::Choice;
use crate::route::{BattleOptions, GameKind, Route, Section};
use crate::text::{Language, Phrase, say};
use crate::ui::context::Environment;
use crate::ui::controls::link::{Link, text_link};
use crate::ui::static_page::StaticPage;
use crate::ui::words::Plain;

/// The front page has no `title`.
pub(super) fn static_document(
    page: &StaticPage,
    environment: &Environment,
    title: Option<Phrase>,
    content: Html,
    plain: Plain,
) -> Html {
    let (StaticPage { route, language, site }, root, edition) =
        (page, &page.root(), &environment.edition);
    let (game, board) = board_of(route);
    let head = Head {
        site,
        root,
        path: &page.path_in(*language),
        title: say!("page-title", title = title.clone().unwrap_or(say!("home-title"))),
        description: description(route, edition),
        picture: if game == Some(GameKind::Ludus) { "square" } else { "battle" },
    };
    let alternates =
        Language::all().map(|own| (own.code, own)).chain([("x-default", Language::fallback())]);
    let play = page.link_into_app(&board);
    let call = game.map_or(say!("button-play"), |game| say!("static-play", game = say!(game.id())));
    let has_controls =
        matches!(route.section(), Some(Section::Numbers | Section::Odds | Section::Teach));
    html! {
        <html lang={language.code} dir={language.direction()} data-theme={site.theme.id()}>
            <head>
                <meta charset="utf-8" />
                <meta name="viewport" content="width=device-width, initial-scale=1" />
                {head.tags(plain)}
                if let Some(address) = &site.address {
                    for (hreflang, own) in alternates { <link rel="alternate" {hreflang} href={format!("{address}{}", page.path_in(own))} /> }
                }
                for path in &site.styles { <link rel="stylesheet" href={format!("{root}{path}")} /> }
            </head>
            <body>
                <div class={classes!("document", "static", edition.has_title.then_some("titled"))}>
                    if let Some(title) = title {
                        <header class="bar">
                            {brand(environment)}
                            <a class="secondary" href={play.clone()}>{say!("button-play")}</a>
                        </header>
                        <main class="text">
                            <h1>{title}</h1>
                            {content}
                            <p class="onward unprinted">
                                <a class="primary" href={play}>{call}</a>
                                if has_controls { <a class="quiet" href={page.link_into_app(route)}>{say!("static-interactive")}</a> }
                            </p>
                        </main>
                    } else {
                        <main class="home">{content}{reading(environment)}</main>
                    }
                    {footer(page, environment, plain)}
                </div>
            </body>
        </html>
    }
}

/// The game that a page is about, and where a newcomer plays it.
fn board_of(route: &Route) -> (Option<GameKind>, Route) {
    let game = match *route {
        Route::RuleSet(rules) => {
            let options = BattleOptions { rules: rules.into(), ..Default::default() };
            return (Some(GameKind::Rithmomachia), Route::Battle(options));
        }
        Route::Rules(game) => game,
        Route::Handout(plan, ..) => plan.game(),
        Route::Armies(_) | Route::Progressions(_) | Route::Music(_) => GameKind::Rithmomachia,
        Route::OddsContents(_) | Route::Odds(..) | Route::Virtue(..) => GameKind::Ludus,
        _ => return (None, Route::Home),
    };
    match game {
        GameKind::Ludus => (Some(game), Route::Ludus(Default::default())),
        GameKind::Rithmomachia => (Some(game), Route::Battle(BattleOptions::first())),
    }
}

/// The pages that lead to all the others.
fn main_pages() -> [(Phrase, Route); 6] {
    let rules = |game: GameKind| (say!("rules-title", game = say!(game.id())), Route::Rules(game));
    [
        rules(GameKind::Rithmomachia),
        rules(GameKind::Ludus),
        (say!("nav-history"), Route::History),
        (say!("nav-numbers"), Route::Armies(Default::default())),
        (say!("nav-odds"), Route::OddsContents(Default::default())),
        (say!("nav-teach"), Route::Teach),
    ]
}

fn reading(environment: &Environment) -> Html {
    html! {
        <div class="text">
            <p>{say!("summary-site")}</p>
            <ul class="spread reading">
                for (name, to) in main_pages() {
                    <li><h2><Link to={to.clone()}>{name}</Link></h2><p>{description(&to, &environment.edition)}</p></li>
                }
            </ul>
        </div>
    }
}

fn footer(page: &StaticPage, environment: &Environment, plain: Plain) -> Html {
    let listed = main_pages().into_iter().filter(|_| page.route != Route::Home);
    let others = [(say!("nav-about"), Route::About), (say!("access-title"), Route::Accessibility)];
    html! {
        <footer>
            <nav class="sections" aria-label={plain(say!("nav-sections"))}>
                {for listed.chain(others).map(|(name, to)| text_link(name, to))}
            </nav>
            <nav class="sections" aria-label={plain(say!("language"))}>
                for own in Language::all() {
                    <a
                        class="quiet"
                        href={page.root() + &page.path_in(own)}
                        lang={own.code}
                        hreflang={own.code}
                        aria-current={(own == page.language).then_some("page")}
                    >
                        {own.name}
                    </a>
                }
            </nav>
            {credit(&environment.edition)}
            if page.language.is_model_translated() { <p class="credit">{say!("model-translated")}</p> }
        </footer>
    }
}
