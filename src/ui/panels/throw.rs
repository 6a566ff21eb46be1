//! The middle of the board, where a throw is explained and the winner is named.

use crate::ludus::{Event, Letter, Mode, Spelling, Throw, Verdict, Virtue};
use crate::model::ludus::{LudusTable, Motion};
use crate::model::{Action, Sheet};
use crate::text::{Phrase, ludus, say};
use crate::ui::boards::checker::badge;
use crate::ui::boards::dice::{cube, die_picture, pips_picture, still_life, tetrahedron};
use crate::ui::boards::tint;
use crate::ui::controls::tool;
use crate::ui::markup::{El, el};

fn dice(throw: Throw, lettered: bool, spelling: Option<&Spelling>) -> El {
    let used = |die: usize| spelling.map(|spelling| spelling.used[die]);
    let captioned =
        |die: El, caption: Phrase| el("div").child(die_picture(die)).child(el("i").child(caption));
    let cubes = throw.cubes().into_iter().enumerate().filter_map(|(place, pips)| {
        let pips = pips?;
        Some(captioned(
            cube(pips, lettered.then(|| pips.vowels()[place]), used(place)),
            say!("pips-word", count = pips.count()),
        ))
    });
    let fourth = throw.face().map(|face| captioned(tetrahedron(face, used(3)), say!("face-down")));
    el("div.dice").silent().children(cubes.chain(fourth))
}

fn spelled(virtue: Virtue, spelling: Option<&Spelling>) -> El {
    let letter = |&(letter, mark): &(char, Letter)| {
        let class = match mark {
            Letter::Found => "found",
            Letter::Missing => "missing",
            Letter::Spare => "spare",
        };
        el("span").class(class).child(letter.to_string())
    };
    let name = el("p.spelled").attr("lang", "la").child(el("span.unseen").child(virtue.latin()));
    match spelling {
        Some(spelling) => {
            name.child(el("span.letters").silent().children(spelling.name.iter().map(letter)))
        }
        None => name.child(el("span.letters").silent().child(virtue.latin().to_ascii_uppercase())),
    }
}

/// A virtue's cell, magnified.
fn card(virtue: Virtue) -> El {
    let name = el("div")
        .child(el("b").attr("lang", "la").child(virtue.latin()))
        .child(el("i").child(ludus::gloss(virtue)));
    el("div.virtue-card")
        .child(el("div").class(tint(virtue)).child(pips_picture(virtue)))
        .child(name)
}

pub(super) fn standing(table: &LudusTable, virtue: Virtue) -> Phrase {
    match table.shown.holder(virtue) {
        Some(seat) => say!("why-held").by(&table.player(seat)),
        None if table.shown.rules().field.contains(virtue) => say!("virtue-free"),
        None => say!("why-not-in-play"),
    }
}

pub(super) fn why(table: &LudusTable, event: &Event) -> El {
    let explanation = ludus::explanation(event, &table.record.seats, table.shown.rules());
    el("p.why").class_if(event.verdict == Verdict::Won, "gained").child(explanation)
}

fn forecast(table: &LudusTable) -> El {
    el("p.forecast").child(ludus::length(table.shown.rules(), table.expected_turns))
}

fn thrower(table: &LudusTable, event: &Event) -> El {
    el("p.caps").child(say!("thrower", spins = table.spins()).by(&table.player(event.seat)))
}

/// The inside of the square board. Where the cells are not `named`, the virtue in play is magnified.
pub fn centre(table: &LudusTable, named: bool) -> El {
    let lettered = table.shown.rules().mode == Mode::Letters;
    let flying = table.record.game.events().last().filter(|_| table.motion != Motion::Still);
    let head = |event: &Event| if named { thrower(table, event) } else { card(event.virtue) };
    let content = el("div.throw");
    let content = match (table.inspected, flying, table.shown.events().last()) {
        (_, Some(event), _) => {
            // Changing the class restarts the tumble, at less cost than new elements.
            let tumbling = dice(event.throw, lettered, None)
                .class("tumbling")
                .class_if(table.record.game.events().len().is_multiple_of(2), "anew");
            content.class("told").child(head(event).class_if(!named, "blank")).child(tumbling)
        }
        (Some(virtue), ..) => {
            content.child(card(virtue)).child(el("p.why").child(standing(table, virtue)))
        }
        (.., Some(event)) => {
            let spelling = table.shown.spelling();
            let gloss = named.then(|| el("p.meaning").child(ludus::gloss(event.virtue)));
            let told = content.class("told").child(head(event)).child(dice(
                event.throw,
                lettered,
                spelling.as_ref(),
            ));
            told.child(spelled(event.virtue, spelling.as_ref()))
                .child(gloss)
                .child(why(table, event))
        }
        (.., None) => {
            let at_rest = match lettered {
                true => el("div.dice").children(
                    still_life().into_iter().map(|die| el("div").child(die_picture(die))),
                ),
                false => dice(crate::ludus::Awaited::Turn(Mode::Pips).example(), false, None),
            };
            let summary = say!(format!("mode-{}-summary", table.shown.rules().mode.id()));
            content.child(at_rest).child(el("p.why").child(summary)).child(forecast(table))
        }
    };
    el("div.centre").child(content)
}

/// The hub of the round board.
pub fn hub(table: &LudusTable) -> El {
    let named = |virtue: Virtue| {
        el("div")
            .child(el("p.name").attr("lang", "la").child(virtue.latin()))
            .child(el("p.meaning").child(ludus::gloss(virtue)))
    };
    let hub = el("div.centre");
    match (table.inspected, table.shown.events().last()) {
        _ if table.motion != Motion::Still => hub.child(badge(table.shown.to_play())),
        (Some(virtue), _) => {
            hub.child(named(virtue)).child(el("p.why").child(standing(table, virtue)))
        }
        (_, Some(event)) if event.verdict == Verdict::Won => hub
            .child(el("p.caps").child(say!("gains").by(&table.player(event.seat))))
            .child(named(event.virtue))
            .child(badge(event.seat)),
        (_, Some(event)) => hub.child(named(event.virtue)).child(why(table, event)),
        (_, None) => hub.child(el("p.why").child(say!("tap-the-needle"))).child(forecast(table)),
    }
}

/// The winner, and Wibold's prize.
pub fn crown(table: &LudusTable) -> Option<El> {
    let (game, seats) = (&table.shown, &table.record.seats);
    let ending =
        ludus::ending(game, seats).filter(|_| table.crowned && table.inspected.is_none())?;
    let card = el("div.card.crown")
        .child(el("div.row").children(game.winners().into_iter().take(8).map(badge)))
        .child(el("h2").child(ending.plain()))
        .child(el("p").child(ludus::prize(game, seats)))
        .child(tool("rings", say!("scores"), Some(Action::Open(Sheet::Scores))));
    Some(card)
}
