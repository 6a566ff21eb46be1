//! Cards laid over the half of the board where nothing is happening.

use yew::prelude::*;

use super::prose::paragraph;
use crate::rithmomachia::{Piece, Position, Square, Triumph, Turn};
use crate::text::{battle, say};
use crate::ui::boards::battle::pieces::{PiecePicture, piece_pictures};
use crate::ui::boards::battle::view::View;
use crate::ui::words::use_plain;

pub fn away_from(square: Square, view: View) -> Classes {
    let place = match (view.upright, view.is_in_first_half(square)) {
        (true, true) => "below",
        (true, false) => "above",
        (false, true) => "right",
        (false, false) => "left",
    };
    classes!("card", place)
}

#[derive(Properties, PartialEq)]
pub(super) struct RansomProps {
    pub position: Position,
    pub view: View,
    pub on_answer: Callback<Turn>,
}

/// The choice between two losses, while a demand is open.
#[function_component]
pub(super) fn RansomCard(RansomProps { position, view, on_answer }: &RansomProps) -> Html {
    let (plain, pyramid) = (use_plain(), Piece::pyramid(position.to_play()));
    let named = position.demand().and_then(|square| position.piece_at(square));
    let loss = |piece: Piece, label: &'static str, turn: Turn| {
        html! {
            <button class="loss" onclick={on_answer.reform(move |_| turn)}>
                <PiecePicture {piece} />
                {say!(label, number = piece.number())}
            </button>
        }
    };
    html! {
        <div
            class={away_from(position.board.square(pyramid), *view)}
            role="group"
            aria-label={plain(say!("ransom-title"))}
            data-takes-focus=""
            tabindex="-1"
        >
            <h2>{say!("ransom-title")}</h2>
            <div class="losses">
                {named.map(|named| loss(named, "ransom-pay", Turn::Pay))}
                {loss(pyramid, "ransom-yield", Turn::Yield)}
            </div>
            <p class="soft">{say!("ransom-then")}</p>
        </div>
    }
}

#[derive(Properties, PartialEq)]
pub(super) struct TriumphProps {
    pub triumph: Triumph,
    pub view: View,
}

/// The numbers of a triumph, and why they are a progression.
#[function_component]
pub(super) fn TriumphCard(TriumphProps { triumph, view }: &TriumphProps) -> Html {
    let plain = use_plain();
    html! {
        <div class={away_from(triumph.row[0].0, *view)} role="group" aria-label={plain(say!("triumph-title"))}>
            <h2>{say!("triumph-title")}</h2>
            {progression(triumph)}
        </div>
    }
}

pub fn progression(Triumph { row, progression, .. }: &Triumph) -> Html {
    html! {
        <>
            <div class="members">{piece_pictures(row.iter().map(|&(_, piece)| piece))}</div>
            {for progression.kinds().filter_map(|kind| battle::ratios(*progression, kind)).map(paragraph)}
        </>
    }
}
