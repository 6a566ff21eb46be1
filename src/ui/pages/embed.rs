//! The page that builds an `<iframe>` for a curator or a teacher.

use crate::browser::loader;
use crate::model::{Action, Address, Draft, Embedding, Model, THEMES};
use crate::text::{Language, Phrase, say};
use crate::ui::controls::{
    copy_report, field, number_input, primary, problem, select, takeaway, text_input,
};
use crate::ui::link::outward_link;
use crate::ui::markup::{El, el};
use crate::ui::panels::forms::{self, edit};
use crate::ui::shell::Screen;

/// What a frame can show: its route, and the message that names it.
const TARGETS: [(&str, &str); 7] = [
    ("ludus?players=2&computer=2", "home-square"),
    ("ludus?mode=pointer&players=2&computer=2", "home-round"),
    ("rithmomachia", "home-battle"),
    ("learn", "nav-learn"),
    ("puzzles", "embed-puzzles"),
    ("numbers", "nav-numbers"),
    ("odds", "nav-odds"),
];

fn target_of(draft: &Address) -> (&'static str, &'static str) {
    let is_round = |address: &Address| address.get("mode") == Some("pointer");
    let same = |(route, _): &(&str, &str)| {
        let target = Address::parse(route);
        target.path() == draft.path() && is_round(&target) == is_round(draft)
    };
    TARGETS.into_iter().find(same).unwrap_or(TARGETS[0])
}

fn frame_options(draft: &Address, title: &str) -> El {
    let value = |name| draft.get(name).unwrap_or_default();
    let languages =
        Language::all().map(|language| (language.code.into(), Phrase::verbatim(language.name)));
    let languages =
        [(String::new(), say!("embed-visitors-language"))].into_iter().chain(languages).collect();
    let themes = THEMES.map(|theme| {
        (if theme == "auto" { "" } else { theme }.into(), say!(format!("theme-{theme}")))
    });
    el("div.form")
        .child(field(say!("language"), select(languages, value("lang"), edit("lang"))))
        .child(field(say!("theme"), select(themes.into(), value("theme"), edit("theme"))))
        .child(field(
            say!("embed-width"),
            number_input(value("width"), edit("width"))
                .set("placeholder", say!("embed-full-width").plain()),
        ))
        .child(field(
            say!("embed-height"),
            number_input(value("height"), edit("height")).attr("placeholder", "620"),
        ))
        .child(
            field(
                say!("embed-title"),
                text_input(value("title"), edit("title")).set("placeholder", title.into()),
            )
            .class("broad"),
        )
        .child(field(say!("embed-slot"), text_input(value("slot"), edit("slot"))).class("broad"))
}

fn gallery(model: &Model, base_url: &str) -> El {
    let seconds = model.draft.get("idle").unwrap_or("90");
    let address = Embedding::game_options(&model.draft).with("slot", "").with("kiosk", seconds);
    el("section.stack")
        .child(el("h2").child(say!("embed-gallery")))
        .child(el("p").child(say!("embed-gallery-about")))
        .child(field(
            say!("embed-idle"),
            select(
                ["30", "60", "90", "180", "300"].map(|s| (s.into(), Phrase::verbatim(s))).into(),
                seconds,
                edit("idle"),
            ),
        ))
        .child(takeaway(say!("embed-gallery-address"), &format!("{base_url}{address}"), "2"))
}

pub(super) fn screen(model: &Model) -> Screen {
    let (draft, base_url) = (&model.draft, model.cx.device.base_url());
    let (route, name) = target_of(draft);
    let title = say!(name).plain();
    let embedding = Embedding::of(draft, &title);
    let snippet = embedding.snippet(&base_url);
    let targets = TARGETS.map(|(route, name)| (route.into(), say!(name))).into();
    let target =
        select(targets, route, Box::new(|route| Action::EditTarget(Address::parse(&route))));
    let game = Embedding::game_options(draft);
    let game_options = Draft::of(&game).map(|read| {
        el("details")
            .child(el("summary").child(say!("embed-game-options")))
            .child(forms::terms(&game, &read))
    });
    // A new frame for each address, as changing `src` would add to this page's history.
    let source = format!("{base_url}{}", embedding.address.clone().with("slot", "preview"));
    let preview = el("iframe")
        .key(source.clone())
        .set("src", source)
        .set("title", say!("embed-preview").plain())
        .attr("allow", "fullscreen; clipboard-write");
    let preview = preview
        .set("width", embedding.width.map_or("100%".into(), |width| width.to_string()))
        .set("height", embedding.height.to_string());
    let single_file = outward_link("cloister.html".into()).filter(|_| !loader::is_single_file());
    let single_file = single_file.map(|link| {
        link.class("secondary").attr("download", "cloister.html").child(say!("embed-download"))
    });
    let content = el("div.stack")
        .child(el("p.lead").child(say!("embed-about")))
        .child(field(say!("embed-show"), target))
        .child(game_options)
        .child(frame_options(draft, &title))
        .child(problem(embedding.problems.into_iter().reduce(Phrase::then)))
        .child(takeaway(say!("embed-code"), &snippet, "4"))
        .child(
            el("div.row")
                .child(primary(say!("embed-copy"), Action::Copy(snippet)))
                .child(copy_report(model.copied)),
        )
        .child(el("h2").child(say!("embed-preview")))
        .child(el("div.preview").child(preview))
        .child(gallery(model, &base_url))
        .child(el("h2").child(say!("embed-single")))
        .child(el("p").child(if single_file.is_some() {
            say!("embed-single-about")
        } else {
            say!("embed-single-this")
        }))
        .child(el("div.row").child(single_file));
    Screen::document(say!("embed-heading"), content)
}
