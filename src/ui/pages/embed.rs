//! The page on which a curator or a teacher sets up a frame or a gallery screen.

use crate::browser::loader;
use crate::model::{Action, Address, Draft, Embedding, Model, THEMES};
use crate::text::{Language, Phrase, say};
use crate::ui::controls::{
    copy_report, field, group, number_input, primary, problem, select, takeaway, text_input, toggle,
};
use crate::ui::link::outward_link;
use crate::ui::markup::{El, el};
use crate::ui::panels::forms::{self, edit};
use crate::ui::shell::Screen;

/// What can be shown: its route, and the message that names it.
const TARGETS: [(&str, &str); 9] = [
    ("ludus?players=2&computer=2", "embed-square"),
    ("ludus?mode=pointer&players=2&computer=2", "embed-round"),
    ("rithmomachia", "embed-page-rithmomachia"),
    ("", "embed-home"),
    ("learn", "embed-page-learn"),
    ("puzzles", "embed-page-puzzles"),
    ("numbers", "embed-page-numbers"),
    ("odds", "embed-page-odds"),
    ("history", "embed-page-history"),
];

fn target_of(draft: &Address) -> (&'static str, &'static str) {
    let is_round = |address: &Address| address.get("mode") == Some("pointer");
    let same = |(route, _): &(&str, &str)| {
        let target = Address::parse(route);
        target.path() == draft.path() && is_round(&target) == is_round(draft)
    };
    TARGETS.into_iter().find(same).unwrap_or(TARGETS[0])
}

fn fold(summary: Phrase, content: El) -> El {
    el("details").child(el("summary").child(summary)).child(content)
}

fn look(draft: &Address) -> El {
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
}

fn frame_options(draft: &Address, title: String) -> El {
    let value = |name| draft.get(name).unwrap_or_default();
    let size = |name, usual| number_input(value(name), edit(name)).set("placeholder", usual);
    let title = text_input(value("title"), edit("title")).set("placeholder", title);
    let form = look(draft)
        .child(field(say!("embed-width"), size("width", say!("embed-full-width").plain())))
        .child(field(say!("embed-height"), size("height", Embedding::USUAL_HEIGHT.to_string())))
        .child(field(say!("embed-title"), title).class("broad"))
        .child(field(say!("embed-slot"), text_input(value("slot"), edit("slot"))).class("broad"));
    fold(say!("embed-frame-options"), form)
}

fn gallery_options(draft: &Address, embedding: &Embedding) -> El {
    let seconds = ["30", "60", "90", "180", "300"].map(|s| (s.into(), Phrase::verbatim(s))).into();
    let idle = select(seconds, draft.get("idle").unwrap_or(Embedding::USUAL_IDLE), edit("idle"));
    let sounds = vec![(String::new(), say!("sound-on")), ("0".into(), say!("sound-off"))];
    let sound = select(sounds, draft.get("sound").unwrap_or_default(), edit("sound"));
    let page = |(section, offered, toggled)| {
        toggle(say!(format!("embed-page-{section}")), offered, Action::Edit("pages", toggled))
    };
    let pages = el("div.chips").children(embedding.pages().into_iter().map(page));
    let form = look(draft)
        .child(field(say!("sound"), sound))
        .child(field(say!("embed-idle"), idle))
        .child(group(say!("embed-pages"), pages).class("broad"));
    fold(say!("embed-gallery-options"), form)
}

fn preview(embedding: &Embedding, base_url: &str) -> El {
    let source = format!("{base_url}{}", embedding.address.clone().with("slot", "preview"));
    // A new frame for each address, as changing `src` would add to this page's history.
    let frame = el("iframe")
        .key(source.clone())
        .set("src", source)
        .set("title", say!("embed-preview").plain())
        .attr("allow", "fullscreen; clipboard-write")
        .set("width", embedding.written_width())
        .set("height", embedding.height.to_string());
    el("div.preview").child(frame)
}

fn single_file() -> El {
    let download = outward_link("cloister.html".into()).filter(|_| !loader::is_single_file());
    let about =
        if download.is_some() { say!("embed-single-about") } else { say!("embed-single-this") };
    let download = download.map(|link| {
        link.class("secondary").attr("download", "cloister.html").child(say!("embed-download"))
    });
    el("section.stack.close")
        .child(el("h2").child(say!("embed-single")))
        .child(el("p").child(about))
        .child(el("div.row").child(download))
}

pub(super) fn screen(model: &Model) -> Screen {
    let (draft, base_url) = (&model.draft, model.cx.device.base_url());
    let (route, name) = target_of(draft);
    let title = say!(name).plain();
    let embedding = Embedding::of(draft, &title);
    let (is_gallery, code) = (embedding.is_gallery, embedding.code(&base_url));

    let place = |label, id: &str| {
        toggle(label, is_gallery != id.is_empty(), Action::Edit("place", id.into()))
    };
    let places = el("div.segments")
        .child(place(say!("embed-place-page"), ""))
        .child(place(say!("embed-place-gallery"), "gallery"));
    let targets = TARGETS.map(|(route, name)| (route.into(), say!(name))).into();
    let target =
        select(targets, route, Box::new(|route| Action::EditTarget(Address::parse(&route))));
    let game = Embedding::game_options(draft);
    let game_options =
        Draft::of(&game).map(|read| fold(say!("embed-game-options"), forms::terms(&game, &read)));
    let (options, [about, label, copy]) = match is_gallery {
        true => (
            gallery_options(draft, &embedding),
            [say!("embed-gallery-about"), say!("embed-address"), say!("embed-copy-address")],
        ),
        false => (
            frame_options(draft, title),
            [say!("embed-about"), say!("embed-code"), say!("embed-copy")],
        ),
    };
    let open = outward_link(code.clone()).filter(|_| is_gallery);
    let local = Embedding::is_local(&base_url) && !is_gallery;
    let content = el("div.stack")
        .child(group(say!("embed-place"), places))
        .child(el("p").child(about))
        .child(field(say!("embed-show"), target))
        .child(el("div").child(game_options).child(options))
        .child(problem(embedding.problems.iter().cloned().reduce(Phrase::then)))
        .child(takeaway(label, &code, if is_gallery { "2" } else { "4" }))
        .child(local.then(|| el("p.forecast").child(say!("embed-local"))))
        .child(
            el("div.row")
                .child(primary(copy, Action::Copy(code)))
                .child(open.map(|link| link.class("secondary").child(say!("new-tab"))))
                .child(copy_report(model.copied)),
        )
        .child(el("h2").child(say!("embed-preview")))
        .child(preview(&embedding, &base_url))
        .child(single_file());
    Screen::document(say!("embed-heading"), content)
}
