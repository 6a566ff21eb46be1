//! The pictures that go with some of Rithmomachia's rules.

use std::rc::Rc;

use yew::prelude::*;

use crate::rithmomachia::clauses::{Ambush, Assault, Siege};
use crate::rithmomachia::{Position, Rules, Shape, Side, Victory};
use crate::scene::{BattleScene, Proof};
use crate::text::{Phrase, battle, say};
use crate::ui::art::picture;
use crate::ui::boards::battle::board::BattleBoard;
use crate::ui::boards::battle::moves::MovesPicture;
use crate::ui::boards::battle::view::{Trim, View};

const WHOLE: View = View::new(true, Side::Even, Trim::Plain);

/// `rule` is the suffix of its message id. A capture has the numbers that its rule gives as an example.
pub(super) fn figure(rule: &str, rules: Rules) -> Option<Html> {
    let set = rules.description();
    let pieces = match rule.rsplit('-').next()? {
        "array" => {
            return Some(framed(
                BattleScene::of(Position::start(), rules),
                WHOLE,
                say!("ruled-array"),
            ));
        }
        "distances" | "renaissance" | "leaps" => return Some(html! { <MovesPicture {rules} /> }),
        "meeting" => {
            let file = char::from(b'f' - rules.distance(Shape::Triangle));
            &format!("T9{file}2/C9f2/-/-/even")
        }
        "assault" => match set.assault {
            Assault::None => return None,
            Assault::Gap => "T20g2/C5b2/-/-/odd",
            Assault::Span => "T20f2/C5c2/-/-/odd",
        },
        "ambush" => match set.ambush {
            Ambush::Flanks => "C8d2/C3c2,C5f2/-/-/odd",
            Ambush::Reach => "C2d2/T30b2,S28g2/-/-/odd",
            Ambush::Opposite => "C8d2/C3c2,C5e2/-/-/odd",
        },
        "siege" => match set.siege {
            Siege::Adjacent | Siege::AdjacentOrEdge => "C2c2,C4e2,C6d1,C8d3/T90d2/-/-/even",
            Siege::Marches => "C2b3,C4e3,C6d2,C8d5/T90d3/-/-/even",
        },
        _ => return None,
    };
    capture(pieces.parse().ok()?, rules)
}

/// The rules themselves say how the side to play takes the other's only piece.
fn capture(position: Position, rules: Rules) -> Option<Html> {
    let (victim, _) = position.pieces().find(|(_, piece)| piece.side() != position.to_play())?;
    let standing = format!("x{victim}").parse().ok();
    // Under some rules, a piece that captures from where it stands moves onto its victim.
    let advances = position
        .turns(rules, Victory::default())
        .into_iter()
        .filter(|turn| turn.advance().is_some());
    let proof = standing
        .into_iter()
        .chain(advances)
        .find_map(|turn| Proof::of_turn(&position, rules, turn))?;
    let caption = battle::attack("ruled-capture", &position, proof.capture);
    let highest = position.pieces().map(|(square, _)| square.rank()).max()?;
    let scene = BattleScene {
        proof: Some(proof),
        victims: vec![victim],
        ..BattleScene::of(position, rules)
    };
    Some(framed(scene, View { ranks: (0, highest + 1), ..WHOLE }, caption))
}

fn framed(scene: BattleScene, view: View, caption: Phrase) -> Html {
    html! {
        <figure class="ruled">
            {picture("", view.bounds(), html! { <BattleBoard scene={Rc::new(scene)} {view} /> })}
            <figcaption class="footnote">{caption}</figcaption>
        </figure>
    }
}
