//! The players of Ludus Regularis and their scores.

use crate::ludus::{Ending, ScoreLine, Virtue};
use crate::model::ludus::LudusTable;
use crate::model::{Action, Sheet};
use crate::text::{Phrase, ludus, say};
use crate::ui::art::{circle, icon, picture};
use crate::ui::boards::checker::{badge, checker, livery};
use crate::ui::markup::{El, el};

/// A longer row of checkers would not fit.
const MOST_BEADS: u8 = 12;

fn is_to_play(table: &LudusTable, seat: u8) -> bool {
    table.shown.awaited().is_some() && table.shown.to_play() == seat
}

fn heading(table: &LudusTable, seat: u8, tag: &'static str) -> El {
    let mark = match is_to_play(table, seat) {
        true => Some(say!("to-play")),
        false => table.shown.winners().contains(&seat).then(|| say!("master")),
    };
    el("div.who")
        .class_if(mark.is_some(), "turn")
        .child(badge(seat))
        .child(el(tag).child(table.player(seat).name))
        .child(mark.map(|mark| el("span.caps.now").child(mark)))
}

fn tally(table: &LudusTable, seat: u8) -> El {
    let (game, count) = (&table.shown, table.shown.count(seat));
    let (goal, points) = (game.rules().goal(), game.score(seat).total());
    // The measure that decides the game is the large one.
    let (first, second) = match goal {
        Some(goal) => {
            (say!("tally-of-goal", count = count, goal = goal), say!("points", points = points))
        }
        None => (say!("tally-points", points = points), say!("virtues-count", count = count)),
    };
    let beads = goal.filter(|&goal| goal <= MOST_BEADS).map(|goal| {
        let bead = |place: u8| match (f32::from(place) * 25.0, place < count) {
            (x, true) => checker(seat, (x, 0.0), 10.5, None),
            (x, false) => circle("f-none s-rule", (x, 0.0), 8.0),
        };
        picture([-12.5, -12.5, f32::from(goal.max(10)) * 25.0, 25.0])
            .class("beads")
            .children((0..goal).map(bead))
    });
    el("div")
        .child(el("p.tally").child(el("span").child(first)).child(el("span.soft").child(second)))
        .child(beads)
}

/// A score, line by line.
fn lines(table: &LudusTable, seat: u8) -> El {
    let virtue = |virtue: Virtue, tag| {
        let name = el("span")
            .child(el("span").attr("lang", "la").child(virtue.latin()))
            .child(" ")
            .child(el("i").child(ludus::meaning(virtue)));
        el("li").child(name).child(el(tag).child(virtue.points().to_string()))
    };
    let doubled = |why: Phrase, line: ScoreLine| {
        el("li.doubled")
            .class(livery(seat))
            .child(icon("rings"))
            .child(el("span").child(why))
            .child(el("b").child(line.points().to_string()))
    };
    let mut items = Vec::new();
    for &line in table.shown.score(seat).lines() {
        match line {
            ScoreLine::Union(high, low) => {
                items.extend([
                    virtue(high, "small"),
                    virtue(low, "small"),
                    doubled(say!("score-union", points = high.points()), line),
                ]);
            }
            ScoreLine::Single(Virtue::KARITAS) => items
                .extend([virtue(Virtue::KARITAS, "small"), doubled(say!("score-karitas"), line)]),
            ScoreLine::Single(single) => items.push(virtue(single, "b")),
        }
    }
    el("ul.held").children(items)
}

fn roll(table: &LudusTable, seats: std::ops::Range<u8>) -> El {
    let row = |seat| {
        let (count, points) = (table.shown.count(seat), table.shown.score(seat).total());
        let marked = is_to_play(table, seat) || table.shown.winners().contains(&seat);
        let row = el("button")
            .class_if(marked, "turn")
            .on_click(Action::Open(Sheet::Scores))
            .child(badge(seat));
        el("li").child(
            row.child(el("span.name").child(table.player(seat).name))
                .child(el("span.soft").child(say!("roll-score", count = count, points = points))),
        )
    };
    el("ul.roll").children(seats.map(row))
}

/// One player in full for each margin or, past two players, half of the list.
pub fn margin(table: &LudusTable, right: bool) -> El {
    let players = table.shown.rules().players;
    let (seat, half) = (u8::from(right), if players > 12 { players.div_ceil(2) } else { players });
    let scrolling = |content: El| {
        el("div.scrolls")
            .attr("tabindex", "0")
            .attr("role", "group")
            .label(say!("scores"))
            .child(content)
    };
    let full = |seat| {
        el("div.player")
            .child(heading(table, seat, "h2"))
            .child(tally(table, seat))
            .child(scrolling(lines(table, seat)))
    };
    match (players, right) {
        (1, true) => el("div.player"),
        (..=2, _) => full(seat),
        (_, false) => el("div.player").child(scrolling(roll(table, 0..half))),
        _ if half < players => el("div.player").child(scrolling(roll(table, half..players))),
        _ => full(leader(table, None)),
    }
}

fn leader(table: &LudusTable, but: Option<u8>) -> u8 {
    let seats = (0..table.shown.rules().players).rev().filter(|&seat| Some(seat) != but);
    seats.max_by_key(|&seat| table.shown.standing(seat)).unwrap_or_default()
}

/// Two players side by side. Of more, the one to play and the best of the rest.
pub fn pair(table: &LudusTable) -> El {
    let to_play = table.shown.to_play();
    let seats = match table.shown.rules().players {
        players @ ..=2 => (0..players).collect(),
        _ => vec![to_play, leader(table, Some(to_play))],
    };
    let card = |seat| {
        el("button.player")
            .on_click(Action::Open(Sheet::Scores))
            .child(heading(table, seat, "b"))
            .child(tally(table, seat))
    };
    el("div.pair").children(seats.into_iter().map(card))
}

/// Every player's score, the leader's first.
pub(super) fn scores(table: &LudusTable) -> El {
    let game = &table.shown;
    let mut seats: Vec<u8> = Vec::new();
    for seat in 0..game.rules().players {
        seats.insert(
            seats.partition_point(|&other| game.standing(other) >= game.standing(seat)),
            seat,
        );
    }
    let player = |seat| {
        el("div.player")
            .child(heading(table, seat, "h3"))
            .child(tally(table, seat))
            .child(lines(table, seat))
    };
    el("div.stack")
        .child(el("p").child(ludus::goal(game.rules()).then(say!("score-about"))))
        .child(el("div.scores").children(seats.into_iter().map(player)))
}

/// How far a game of so many rounds has come.
pub(super) fn round(table: &LudusTable) -> Option<Phrase> {
    let rules = table.shown.rules();
    let Ending::Noon(rounds) = rules.ending else { return None };
    Some(say!(
        "round-of",
        round = (table.shown.turns() / u32::from(rules.players) + 1).min(rounds.into()),
        rounds = rounds
    ))
}
