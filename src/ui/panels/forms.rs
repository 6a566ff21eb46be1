//! The terms of a new game. Each control edits one option of an address.

use crate::engine::{self, Level};
use crate::ludus::{Ending, Field, Karitas, Mode, Rules as LudusRules, Unions};
use crate::model::{Action, Address, Draft};
use crate::record::{BattleRecord, LudusRecord, Opponent, Played};
use crate::rithmomachia::{Rules, Side, Victory};
use crate::text::{Phrase, battle, ludus, say};
use crate::ui::boards::checker::badge;
use crate::ui::controls::{
    field, group, number_input, primary, problem, select, text_input, text_link, toggle,
};
use crate::ui::link::is_kiosk;
use crate::ui::markup::{El, el};
use crate::ui::pages::home::quick_game;

/// A person thinks for about this long over a turn of Rithmomachia.
const TURNS_A_MINUTE: u16 = 8;

pub fn edit(name: &'static str) -> Box<dyn Fn(String) -> Action> {
    Box::new(move |value| Action::Edit(name, value))
}

/// A choice among ids. Its label is the message `option-NAME`, and each id's is `NAME-ID`.
#[inline(never)]
fn choose(name: &'static str, ids: &mut dyn Iterator<Item = &str>, current: &str) -> El {
    let options = ids.map(|id| (id.into(), say!(format!("{name}-{id}")))).collect();
    field(say!(format!("option-{name}")), select(options, current, edit(name)))
}

/// The fields for the figures of a value such as `lite-160-8`.
fn figures(name: &'static str, value: &str, labels: Vec<Phrase>) -> Vec<El> {
    let parts: Vec<String> = value.split('-').map(String::from).collect();
    let figure = |(place, label): (usize, Phrase)| {
        let parts = parts.clone();
        let current = parts.get(place).cloned().unwrap_or_default();
        let changed = move |typed: String| {
            let part = |(at, part): (usize, &String)| {
                if at == place { typed.replace('-', "") } else { part.clone() }
            };
            Action::Edit(name, parts.iter().enumerate().map(part).collect::<Vec<_>>().join("-"))
        };
        field(label, number_input(&current, Box::new(changed)))
    };
    (1..).zip(labels).map(figure).collect()
}

fn kind_of(value: &str) -> &str {
    value.split('-').next().unwrap_or_default()
}

fn more(fields: El) -> El {
    el("details.broad").child(el("summary").child(say!("more-options"))).child(fields)
}

fn computer_seats(record: &LudusRecord) -> El {
    let seat = |seat: u8| {
        let mut changed = record.clone();
        changed.seats[usize::from(seat)].computer ^= true;
        let seats = Some(changed.computer_seats())
            .filter(|seats| !seats.is_empty())
            .unwrap_or("none".into());
        let own = &record.seats[usize::from(seat)];
        let name = if own.name.is_empty() {
            say!("seat-numbered", number = seat + 1)
        } else {
            Phrase::verbatim(own.name.as_str())
        };
        toggle(badge(seat), own.computer, Action::Edit("computer", seats)).child(name)
    };
    group(
        say!("option-computer"),
        el("div.chips").children((0..record.game.rules().players).map(seat)),
    )
    .class("broad")
}

fn ludus_terms(draft: &Address, record: &LudusRecord) -> El {
    let rules = record.game.rules();
    let counts = (1..=LudusRules::MOST_PLAYERS)
        .map(|count| (count.to_string(), Phrase::verbatim(count)))
        .collect();
    let names = el("textarea")
        .attr("rows", "2")
        .value(draft.get("names").unwrap_or_default())
        .on_input(edit("names"));
    let ending = draft.get("ending").map_or_else(|| rules.ending.to_string(), String::from);
    let endings = [Ending::First(10), Ending::Noon(10), Ending::Majority, Ending::All]
        .map(|ending| ending.to_string());
    let chosen = endings
        .iter()
        .find(|usual| kind_of(usual) == kind_of(&ending))
        .cloned()
        .unwrap_or_default();
    let endings =
        endings.map(|ending| (ending.clone(), say!(format!("ending-{}", kind_of(&ending))))).into();
    let labels = match kind_of(&ending) {
        "first" => vec![say!("figure-virtues")],
        "noon" => vec![say!("figure-rounds")],
        _ => Vec::new(),
    };
    let rarely = el("div.form")
        .child(choose("field", &mut Field::ALL.iter().map(|field| field.id()), rules.field.id()))
        .child(choose(
            "unions",
            &mut Unions::ALL.iter().map(|unions| unions.id()),
            rules.unions.id(),
        ))
        .child(choose(
            "karitas",
            &mut Karitas::ALL.iter().map(|reading| reading.id()),
            rules.karitas.id(),
        ))
        .child(choose(
            "karitas-twice",
            &mut ["off", "on"].into_iter(),
            if rules.karitas_twice { "on" } else { "off" },
        ))
        .child(
            field(
                say!("option-seed"),
                number_input(draft.get("seed").unwrap_or_default(), edit("seed")),
            )
            .class("broad"),
        );
    el("div.form")
        .child(choose("mode", &mut Mode::ALL.iter().map(|mode| mode.id()), rules.mode.id()))
        .child(field(
            say!("option-players"),
            select(counts, &rules.players.to_string(), edit("players")),
        ))
        .child(field(say!("option-names"), names).class("broad"))
        .child(computer_seats(record))
        .child(field(say!("option-ending"), select(endings, &chosen, edit("ending"))))
        .children(figures("ending", &ending, labels))
        .child(
            el("p.forecast.broad")
                .child(ludus::goal(rules).then(ludus::length(rules, rules.expected_turns()))),
        )
        .child(more(rarely))
}

fn battle_terms(draft: &Address, record: &BattleRecord) -> El {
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

/// The form for an address, and what is wrong with it.
pub fn terms(draft: &Address, read: &Draft) -> El {
    let form = match &read.played {
        Played::Ludus(record) => ludus_terms(draft, record),
        Played::Battle(record) => battle_terms(draft, record),
    };
    let causes = read.problems.iter().map(|(_, cause)| cause.clone());
    el("div.stack").child(form).child(problem(causes.reduce(Phrase::then)))
}

pub(super) fn new_game(draft: &Address) -> Option<El> {
    let read = Draft::of(draft)?;
    let start = primary(say!("start-game"), Action::StartDraft).attr_if(
        !read.problems.is_empty(),
        "aria-disabled",
        "true",
    );
    let quick = text_link(say!("quick-game"), &quick_game())
        .filter(|_| matches!(read.played, Played::Battle(_)));
    Some(
        el("div.stack")
            .child(terms(draft, &read))
            .child(el("div.row").child(start).child(quick))
            .child(el("p.soft").child(say!("new-game-keeps"))),
    )
}
