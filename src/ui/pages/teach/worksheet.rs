//! A worksheet, blank or with its answers.

use yew::prelude::*;

use crate::ludus::{Face, Pips};
use crate::model::pages::teach::{position, questions};
use crate::rithmomachia::Side;
use crate::route::GameKind;
use crate::text::{Phrase, battle, say};
use crate::ui::boards::battle::view::Trim;
use crate::ui::panels::prose::{half_board, note, paragraph, styled};
use crate::ui::words::{Plain, verbatim};

/// The letters on the four dice.
fn letters() -> Html {
    let row = |heading: Phrase, cells: [String; 6]| {
        html! { <tr><th scope="row">{heading}</th>for cell in cells { <td>{verbatim(cell)}</td> }</tr> }
    };
    let cube = |cube: usize| {
        row(say!("sheet-cube", number = cube + 1), Pips::ALL.map(|pips| pips.vowels()[cube].into()))
    };
    let faces = Phrase::list(Face::ALL.map(|face| Phrase::verbatim(face.consonants())).into());
    html! {
        <div class="stack close">
            <table class="cube-letters">
                <tbody>
                    {row(say!("sheet-pips"), Pips::ALL.map(|pips| pips.count().to_string()))}
                    {for (0..3).map(cube)}
                </tbody>
            </table>
            {note(say!("sheet-letters", faces = faces))}
        </div>
    }
}

fn captures(plain: Plain) -> Html {
    let position = position();
    let pieces = position.pieces().map(|(square, piece)| {
        say!("piece-on", piece = battle::owned_piece(piece), square = square)
    });
    let name = plain(say!("sheet-diagram", pieces = Phrase::list(pieces.collect())));
    html! {
        <div class="spread primer">
            {half_board(position, Side::Even, Trim::Plain, Some(name))}
            <div class="stack close">{note(say!("sheet-captures"))}{note(say!("sheet-kinds"))}</div>
        </div>
    }
}

pub(super) fn worksheet(game: GameKind, answered: bool, plain: Plain) -> Html {
    html! {
        <div class="stack worksheet">
            {styled("signature", if answered { say!("handout-answers") } else { say!("sheet-name") })}
            if game == GameKind::Ludus { {letters()} } else { {captures(plain)} }
            <ol class="exercises">
                for (question, answer) in questions(game) {
                    <li>
                        {paragraph(question)}
                        if answered {
                            <ul class="answer">for line in answer { <li>{line}</li> }</ul>
                        } else {
                            <div class="answer" />
                        }
                    </li>
                }
            </ol>
        </div>
    }
}
