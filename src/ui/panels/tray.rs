//! A side's prisoners, and how far they go toward the victory.

use crate::model::battle::BattleTable;
use crate::record::Opponent;
use crate::rithmomachia::{Piece, Position, Side, Victory};
use crate::text::{Phrase, battle, say};
use crate::ui::boards::battle::piece_picture;
use crate::ui::markup::{El, el};
use crate::ui::memo::memo;

/// Past this many, prisoners are shown small and no empty places are drawn.
const MOST_PLACES: usize = 5;

/// The prisoners that `captor` holds, with a place for each that the victory still asks for.
pub fn prisoners(position: &Position, victory: Victory, captor: Side) -> El {
    let held: Vec<Piece> = position.prisoners(captor).collect();
    let wanted =
        victory.figures()[1].map(usize::from).filter(|&count| count <= MOST_PLACES).unwrap_or(1);
    let names = Phrase::list(held.iter().copied().map(battle::piece).collect());
    el("div.prisoners")
        .class_if(held.len() > MOST_PLACES, "many")
        .attr("role", "img")
        .label(say!("prisoners", list = names))
        .children(
            held.iter()
                .map(|&piece| memo(piece, move || el("div.place").child(piece_picture(piece)))),
        )
        .children((held.len()..wanted).map(|_| el("div.place.empty")))
}

pub fn tray(table: &BattleTable, side: Side) -> El {
    let (record, game) = (&table.record, &table.record.game);
    let position = &game.positions()[table.shown()];
    let is_named = record.opponent != Opponent::Human || !record.names[side].is_empty();
    let name = el("h2")
        .child(battle::player(record, side).name)
        .child(is_named.then(|| el("i").child(" ").child(battle::side(side))));
    let progress = battle::progress(position, game.victory(), side)
        .into_iter()
        .map(|measure| el("p").child(measure));
    el("section.tray")
        .class_if(position.to_play() == side && !record.is_over(), "turn")
        .child(el("div.standing").child(name).children(progress))
        .child(prisoners(position, game.victory(), side))
}
