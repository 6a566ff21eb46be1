//! The terms of a game of Rithmomachia.

use super::{choose, edit, figures, kind_of, more};
use crate::engine::{self, Level, QUICK_GAME};
use crate::model::Address;
use crate::record::{BattleRecord, Opponent};
use crate::rithmomachia::{Rules, Side, Victory};
use crate::text::{Phrase, battle, say};
use crate::ui::controls::{field, select, text_input};
use crate::ui::link::is_kiosk;
use crate::ui::markup::{El, el};

/// A person thinks for about this long over a turn of Rithmomachia.
const TURNS_A_MINUTE: u16 = 8;

/// The route of a battle that is over in about five minutes.
pub fn quick_game() -> String {
    let (rules, victory, forward, side) = QUICK_GAME;
    format!(
        "rithmomachia?rules={rules}&victory={victory}&position={}&side={}",
        if forward { "forward" } else { "start" },
        side.id()
    )
}

pub(super) fn terms(draft: &Address, record: &BattleRecord) -> El {
    let terms = record.terms();
    let levels = Level::ALL.map(|level| Opponent::Computer(level).to_string());
    let mut opponents =
        levels.iter().map(String::as_str).chain(["human"]).chain((!is_kiosk()).then_some("friend"));
    let victory = draft.get("victory").map_or_else(|| terms.victory.to_string(), String::from);
    let kind = Victory::USUAL
        .into_iter()
        .find(|usual| usual.name() == kind_of(&victory))
        .unwrap_or_default();
    let named = |usual| {
        say!(
            "victory-choice",
            name = battle::victory_name(usual),
            latin = battle::victory_latin(usual)
        )
    };
    let victories = Victory::USUAL.map(|usual| (usual.to_string(), named(usual))).into();
    let labels = kind.figures().into_iter().zip([
        say!("figure-value"),
        say!("figure-count"),
        say!("figure-digits"),
    ]);
    let start = terms.written_start();
    let is_array = matches!(&*start, "start" | "forward");
    let length =
        engine::expected_turns(terms.rules, terms.victory, start == "forward").filter(|_| is_array);
    let length = length.map(|turns| {
        say!("battle-length", count = turns, minutes = turns.div_ceil(TURNS_A_MINUTE))
    });
    let forecast = say!("victory-sentence", line = battle::victory(terms.victory));
    let mut positions = vec![
        ("start".into(), say!("position-start")),
        ("forward".into(), say!("position-forward")),
    ];
    positions.extend((!is_array).then(|| (start.clone(), say!("position-own"))));
    let name = |side: Side| {
        field(
            say!("option-name", side = battle::side(side)),
            text_input(draft.get(side.id()).unwrap_or_default(), edit(side.id())),
        )
    };
    let rarely = el("div.form")
        .child(choose("rules", &mut Rules::ALL.iter().map(|rules| rules.id()), terms.rules.id()))
        .child(field(say!("option-position"), select(positions, &start, edit("position"))))
        .children(Side::ALL.map(name));
    el("div.form")
        .child(choose("opponent", &mut opponents, &terms.opponent.to_string()))
        .child(choose("side", &mut Side::ALL.into_iter().map(Side::id), terms.side.id()))
        .child(
            field(say!("victory"), select(victories, &kind.to_string(), edit("victory")))
                .class("broad"),
        )
        .children(figures(
            "victory",
            &victory,
            labels.filter_map(|(figure, label)| figure.and(Some(label))).collect(),
        ))
        .child(el("p.forecast.broad").child(length.into_iter().fold(forecast, Phrase::then)))
        .child(more(rarely))
}
