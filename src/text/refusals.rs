//! Why a turn of Rithmomachia is not legal, or a position does not fit, in words.

use super::{Phrase, say};
use crate::rithmomachia::{IllegalTurn, Misfit, Miss};

impl From<IllegalTurn> for Phrase {
    fn from(reason: IllegalTurn) -> Phrase {
        match reason {
            IllegalTurn::GameOver => say!("refused-game-over"),
            IllegalTurn::DemandOpen => say!("refused-demand-open"),
            IllegalTurn::NoDemand => say!("refused-no-demand"),
            IllegalTurn::Empty(square) => say!("refused-empty", square = square),
            IllegalTurn::NotYours(square) => say!("refused-not-yours", square = square),
            IllegalTurn::NotStraight => say!("refused-not-straight"),
            IllegalTurn::WrongDistance(moved, distance) => {
                say!("refused-distance", shape = moved.shape().id(), distance = distance)
            }
            IllegalTurn::Blocked(square) => say!("refused-blocked", square = square),
            IllegalTurn::Occupied(square) => say!("refused-occupied", square = square),
            IllegalTurn::OwnVictim(square) => say!("refused-own-victim", square = square),
            IllegalTurn::NoCapture(square, miss) => {
                say!("refused-capture", square = square).then(miss.into())
            }
            IllegalTurn::MoverIdle(square) => say!("refused-mover-idle", square = square),
            IllegalTurn::RansomNeeded => say!("refused-ransom-needed"),
            IllegalTurn::NoRansom => say!("refused-no-ransom"),
            IllegalTurn::WrongRansom(_, Some(only)) => say!("refused-only-ransom", square = only),
            IllegalTurn::WrongRansom(square, None) => say!("refused-wrong-ransom", square = square),
            IllegalTurn::CommonVictory => say!("refused-common-victory"),
            IllegalTurn::NoTriumph => say!("refused-no-triumph"),
            IllegalTurn::NotDiagonal(_, distance) => say!("refused-diagonal", distance = distance),
            IllegalTurn::NoMarchOrLeap(_, distance) => {
                say!("refused-march-or-leap", distance = distance)
            }
            IllegalTurn::NoLayerMoves(_) => say!("refused-layer-move"),
            IllegalTurn::CaptureUnasked => say!("refused-unasked"),
            IllegalTurn::RansomUnknown => say!("refused-ransom-unknown"),
            IllegalTurn::MustAdvance(square) => say!("refused-must-advance", square = square),
            IllegalTurn::MustStay(square) => say!("refused-must-stay", square = square),
            IllegalTurn::AfterLeap(square) => say!("refused-after-leap", square = square),
            IllegalTurn::PyramidStands(square) => say!("refused-pyramid-stands", square = square),
        }
    }
}

impl From<Miss> for Phrase {
    fn from(miss: Miss) -> Phrase {
        match miss {
            Miss::Obstructed(by, square) => {
                say!("miss-obstructed", by = by.number(), square = square)
            }
            Miss::WrongGap(by, gap, needed) => {
                say!("miss-gap", by = by.number(), gap = gap, needed = needed)
            }
            Miss::WrongSum(a, b) => {
                say!(
                    "miss-sum",
                    first = a.number(),
                    second = b.number(),
                    sum = a.number() + b.number()
                )
            }
            Miss::OutOfReach(by, distance) => {
                say!("miss-reach", by = by.number(), distance = distance)
            }
            Miss::OpenSiege(sides) => say!("miss-siege", sides = sides),
            Miss::OpenCorners(corners) => say!("miss-corners", corners = corners),
            Miss::WrongProduct(by, gap) => {
                say!(
                    "miss-product",
                    by = by.number(),
                    gap = gap,
                    product = by.number() * u16::from(gap)
                )
            }
            Miss::Unthreatened => say!("miss-unthreatened"),
            Miss::WrongSpan(by, span, needed) => {
                say!("miss-span", by = by.number(), span = span, needed = needed)
            }
            Miss::NoOperation(a, b) => {
                say!("miss-operation", first = a.number(), second = b.number())
            }
            Miss::OutOfMarch(by) => say!("miss-march", by = by.number()),
            Miss::OutOfLine(by) => say!("miss-line", by = by.number()),
            Miss::Alone(by) => say!("miss-alone", by = by.number()),
        }
    }
}

impl From<Misfit> for Phrase {
    fn from(misfit: Misfit) -> Phrase {
        match misfit {
            Misfit::Demand => say!("refused-ransom-unknown"),
            Misfit::Layer(piece) => say!("misfit-layer", piece = piece.to_string()),
            Misfit::WholePyramid(piece) => say!("misfit-pyramid", piece = piece.to_string()),
            Misfit::Turned(piece) => say!("misfit-turned", piece = piece.to_string()),
            Misfit::Held(piece) => say!("misfit-held", piece = piece.to_string()),
        }
    }
}
