//! The options of a board, and the settings of every page.

use super::throws;
use crate::browser::screen;
use crate::model::battle::{BattleAction, BattleTable};
use crate::model::ludus::{LudusTable, RealDiceAction};
use crate::model::{Action, Model, Page, Sheet, THEMES};
use crate::record::Opponent;
use crate::text::{Language, Phrase, battle, say};
use crate::ui::art::icon;
use crate::ui::controls::{choices, field, group, secondary, select, toggle, tool, tool_link};
use crate::ui::link::outward_link;
use crate::ui::markup::{El, el};

fn open(icon: &str, label: Phrase, sheet: Sheet) -> Option<El> {
    Some(tool(icon, label, Some(Action::Open(sheet))))
}

fn ludus_items(table: &LudusTable) -> Vec<Option<El>> {
    let spins = table.spins();
    let real_dice = tool(
        "die",
        say!("real-dice", spins = spins),
        Some(RealDiceAction::Use(!table.real_dice.in_use).into()),
    );
    vec![
        open("rings", say!("scores"), Sheet::Scores),
        open("list", say!("all-virtues"), Sheet::Virtues),
        open("undo", say!("throws", spins = spins), Sheet::Turns),
        open("fast", say!("self-throw", spins = spins), Sheet::SelfThrow),
        Some(real_dice.pressed(table.real_dice.in_use)),
        throws::chart(table),
    ]
}

/// The link to the review of a game that is over.
pub fn review(table: &BattleTable) -> Option<El> {
    tool_link("chart", say!("review-game"), &format!("review?game={}", table.filing.id))
        .filter(|_| table.record.is_over() && !table.record.game.turns().is_empty())
}

fn battle_items(table: &BattleTable) -> Vec<Option<El>> {
    let record = &table.record;
    let when = |allowed: bool, action: BattleAction| allowed.then(|| action.into());
    let may_offer = match record.opponent {
        Opponent::Computer(_) => table.is_local_turn(),
        _ => !record.is_over() && record.offer().is_none(),
    };
    vec![
        open("list", say!("turns"), Sheet::Turns),
        (!record.is_over()).then(|| {
            tool("hint", say!("hint"), when(table.is_local_turn(), BattleAction::AskHint))
        }),
        Some(
            tool("eye", say!("show-threats"), when(true, BattleAction::ToggleThreats))
                .pressed(table.show_threats),
        ),
        Some(tool("flip", say!("flip"), when(true, BattleAction::Flip))),
        open("grid", say!("multiplication"), Sheet::Multiplication),
        open("speech", say!("describe"), Sheet::Describe),
        open("rings", say!("progressions"), Sheet::Progressions)
            .filter(|_| record.game.victory().is_proper()),
        (!record.is_over())
            .then(|| tool("equal", say!("offer-draw"), when(may_offer, BattleAction::OfferDraw))),
        open("flag", say!("resign"), Sheet::Resign).filter(|_| !record.is_over()),
        review(table),
    ]
}

/// `None` in a kiosk, and where a host forbids it.
pub fn full_screen(model: &Model) -> Option<El> {
    let label = if screen::is_filled() { say!("full-screen-leave") } else { say!("full-screen") };
    (model.phase().is_none() && screen::can_fill()).then(|| {
        tool("expand", label.clone(), Some(Action::FullScreen)).set("title", label.plain())
    })
}

/// Full screen, or a new tab where a host forbids it.
fn enlarge(model: &Model) -> Option<El> {
    full_screen(model).or_else(|| {
        let url = model.url_of(&model.address);
        let link = outward_link(url).filter(|_| model.viewport.framed)?;
        Some(link.class("quiet").child(icon("expand")).child(say!("new-tab")))
    })
}

pub fn update_offer() -> El {
    el("div.notice")
        .child(el("p").child(say!("update-ready")))
        .child(secondary(say!("update-now"), Action::Update))
}

pub(super) fn menu(model: &Model) -> El {
    let (game, own) = match &model.page {
        Page::Ludus(table) => ("ludus", ludus_items(table)),
        Page::Battle(table) => ("rithmomachia", battle_items(table)),
        _ => ("rithmomachia", vec![open("grid", say!("multiplication"), Sheet::Multiplication)]),
    };
    let is_game = matches!(model.page, Page::Ludus(_) | Page::Battle(_));
    let (is_kiosk, is_embed) = (model.phase().is_some(), model.cx.settings.embed);
    let first = [
        open("plus", say!("new-game"), Sheet::NewGame).filter(|_| is_game),
        open("help", say!("how-to-play"), Sheet::HowToPlay),
    ];
    let last = [
        open("share", say!("share"), Sheet::Share).filter(|_| is_game && !is_kiosk),
        tool_link("open", say!("nav-games"), "games").filter(|_| is_game),
        tool_link("book", say!("rules-and-sources"), &format!("rules/{game}")),
        tool_link("frame", say!("embed-this"), "embed").filter(|_| is_game && !is_embed),
        enlarge(model),
    ];
    let update = (model.update_ready && !is_kiosk).then(update_offer);
    el("div.stack")
        .child(update)
        .child(el("div.menu").children(first.into_iter().chain(own).chain(last)))
        .child(settings(model))
}

pub(super) fn settings(model: &Model) -> El {
    let settings = &model.cx.settings;
    let prefer = |name| Box::new(move |value| Action::Prefer(name, value));
    let languages = Language::all()
        .map(|language| (language.code.into(), Phrase::verbatim(language.name)))
        .collect();
    let themes = THEMES.map(|theme| (theme.into(), say!(format!("theme-{theme}")))).into();
    let sound = |label, on: bool| {
        toggle(label, settings.sound == on, Action::Prefer("sound", u8::from(on).to_string()))
    };
    let translated = (settings.language != Language::ENGLISH)
        .then(|| el("p.soft.broad").child(say!("model-translated")));
    el("div.form")
        .child(field(say!("language"), select(languages, settings.language.code, prefer("lang"))))
        .child(field(say!("theme"), select(themes, settings.theme, prefer("theme"))))
        .child(group(
            say!("sound"),
            el("div.segments")
                .child(sound(say!("sound-on"), true))
                .child(sound(say!("sound-off"), false)),
        ))
        .child(translated)
}

pub(super) fn resign(table: &BattleTable) -> El {
    let side = if table.record.opponent == Opponent::Human {
        table.record.game.position().to_play()
    } else {
        table.record.side
    };
    let answers = vec![
        (say!("resign"), BattleAction::Resign.into()),
        (say!("button-play-on"), Action::Close),
    ];
    el("div.stack")
        .child(el("p").child(say!("resign-sure").by(&battle::player(&table.record, side))))
        .child(choices(answers))
}
