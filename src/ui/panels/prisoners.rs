//! A side's prisoners.

use web_sys::HtmlElement;
use yew::prelude::*;

use crate::browser::dom::note_way_to;
use crate::rithmomachia::{Piece, Position, Side, Square, Victory};
use crate::text::{Phrase, battle, say};
use crate::ui::boards::battle::pieces::PiecePicture;
use crate::ui::words::use_plain;

/// Past this many, prisoners are shown small and no empty places are drawn.
const MOST_PLACES: usize = 5;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub held: Vec<Piece>,
    pub victory: Victory,
    /// Those that were just taken, each with the square that it comes from.
    #[prop_or_default]
    pub arriving: Vec<(Piece, Square)>,
}

#[derive(Properties, PartialEq)]
struct PlaceProps {
    piece: Piece,
    from: Option<Square>,
}

#[function_component]
fn Place(&PlaceProps { piece, from }: &PlaceProps) -> Html {
    let place = use_node_ref();
    use_effect_with((place.clone(), from), |(place, from)| {
        if let Some((place, from)) = place.cast::<HtmlElement>().zip(*from) {
            note_way_to(&place, &format!("[data-square={from}]"));
        }
    });
    html! { <div ref={place} class={classes!("place", from.and(Some("arriving")))}><PiecePicture {piece} /></div> }
}

/// With a place for each that the victory still asks for.
#[function_component]
pub fn Prisoners(Props { held, victory, arriving }: &Props) -> Html {
    // Of two alike, the later is the newcomer.
    let from = |index: usize| {
        let place =
            |piece: Piece| held.iter().rposition(|own| own.canonical() == piece.canonical());
        arriving.iter().find(|&&(piece, _)| place(piece) == Some(index)).map(|&(_, square)| square)
    };
    let plain = use_plain();
    let wanted =
        victory.figures()[1].map(usize::from).filter(|&count| count <= MOST_PLACES).unwrap_or(1);
    let names = Phrase::list(held.iter().copied().map(battle::piece).collect());
    html! {
        <div
            class={classes!("prisoners", (held.len() > MOST_PLACES).then_some("many"))}
            role="img"
            aria-label={plain(say!("prisoners", list = names))}
        >
            <>for (index, &piece) in held.iter().enumerate() { <Place {piece} from={from(index)} /> }</>
            for _ in held.len()..wanted { <div class="place empty" /> }
        </div>
    }
}

pub fn held_by(captor: Side, position: &Position) -> Vec<Piece> {
    position.spoils(captor).collect()
}
