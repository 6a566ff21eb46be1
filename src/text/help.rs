//! A rule set in words, clause by clause, so that no help can disagree with the rules.
//!
//! Some ids end in the name of the set that has the clause. They serve any set with that clause.

use super::{Phrase, battle, joined, say};
use crate::record::BattleTerms;
use crate::rithmomachia::clauses::{
    Ambush, Assault, Meeting, Moves, Origin, Prisoners, Pyramids, Siege, TriumphRule, Turns,
};
use crate::rithmomachia::{Piece, Position, Rules, Shape, Side};

/// One way to capture.
pub struct Example {
    pub words: Phrase,
    /// All on the first rank. Even attacks Odd's only piece.
    pub position: Position,
    /// What the first square counts as, if the capture counts squares.
    pub counts_from: Option<i8>,
}

fn example(words: Phrase, pieces: &str, counts_from: Option<i8>) -> Example {
    let position = format!("{pieces}/-/-/even").parse().expect("the tests play each example");
    Example { words, position, counts_from }
}

/// The assault, if the rules have one, the meeting and the ambush.
pub fn examples(rules: Rules) -> Vec<Example> {
    let set = rules.description();
    // The square of a triangle's victim, and of a square that reaches it from beyond.
    let [triangle, square] = [Shape::Triangle, Shape::Square].map(|shape| rules.distance(shape));
    let [near, far] = [triangle, triangle + square].map(|files| char::from(b'a' + files));
    let assault = match set.assault {
        Assault::None => None,
        Assault::Gap => Some(example(say!("how-assault"), "C8a1/T16d1", Some(0))),
        Assault::Span => Some(example(say!("how-assault-span"), "C4a1/T16d1", Some(1))),
    };
    let equals = format!("T25a1/C25{near}1");
    let meeting = match (set.meeting, set.moves) {
        (Meeting::Reach, Moves::Long | Moves::Short) => example(say!("how-meeting"), &equals, None),
        (Meeting::Reach, Moves::Leaping) => example(say!("how-meeting-march"), &equals, None),
        (Meeting::Distance, _) => example(say!("crib-meeting-modern"), "C16a1/T16b1", None),
    };
    let (flanked, reached) = ("C4a1,C8c1/T12b1", format!("T20a1,S15{far}1/C5{near}1"));
    let ambush = match set.ambush {
        Ambush::Flanks => example(say!("how-ambush"), flanked, None),
        Ambush::Reach => example(say!("how-ambush-reach"), &reached, None),
        Ambush::Opposite => example(say!("how-ambush-opposite"), flanked, None),
    };
    assault.into_iter().chain([meeting, ambush]).collect()
}

pub fn moves(rules: Rules) -> Phrase {
    let set = rules.description();
    let id = match (set.moves, set.pyramids) {
        (Moves::Leaping, _) => return say!("how-leap"),
        (Moves::Long | Moves::Short, Pyramids::Ransomed) => "how-move",
        (Moves::Long | Moves::Short, Pyramids::Layered { .. }) => "how-march",
    };
    let [circle, triangle, square, _] = Shape::ALL.map(|shape| rules.distance(shape));
    say!(id, circle = circle, triangle = triangle, square = square)
}

/// What How to play says after its examples.
pub fn remainder(rules: Rules) -> Phrase {
    let set = rules.description();
    let siege = match set.siege {
        Siege::Adjacent => say!("print-siege"),
        Siege::Marches => say!("how-siege-marches"),
        Siege::AdjacentOrEdge => say!("crib-siege-modern"),
    };
    let turns = match set.turns {
        Turns::Named => Some(say!("how-turns-named")),
        // The board shows it when it happens.
        Turns::Advancing => None,
        Turns::Unasked => Some(say!("how-turns-unasked")),
    };
    let prisoners = match set.prisoners {
        Prisoners::Held => None,
        Prisoners::Turned => Some(say!("how-prisoners-turned")),
    };
    let pyramids = match set.pyramids {
        Pyramids::Ransomed => None,
        Pyramids::Layered { .. } => Some(say!("how-layers")),
    };
    [turns, prisoners, pyramids].into_iter().flatten().fold(siege, Phrase::then)
}

/// All that two people need to play on paper, a line for each topic.
pub fn crib(rules: Rules) -> Vec<Phrase> {
    let set = rules.description();
    let (moves, pyramids) = match set.pyramids {
        Pyramids::Ransomed => (moves(rules), say!("print-pyramids", sums = pyramid_sums())),
        Pyramids::Layered { free_march, all_fall } => {
            let falling =
                say!(if all_fall { "crib-pyramids-modern" } else { "crib-largest-layer" });
            let march = free_march.then(|| say!("crib-free-march"));
            (
                moves(rules).then(say!("crib-layer-moves")),
                march.into_iter().fold(falling, Phrase::then),
            )
        }
    };
    let turn = match (set.turns, set.moves) {
        (Turns::Named, Moves::Long | Moves::Short) => say!("crib-turn-named"),
        (Turns::Named, Moves::Leaping) => say!("crib-turn-named").then(say!("crib-after-leap")),
        (Turns::Advancing, _) => say!("crib-turn-fulke"),
        (Turns::Unasked, _) => say!("crib-turn-modern"),
    };
    let siege = say!(match set.siege {
        Siege::Adjacent => "print-siege",
        Siege::Marches => "crib-siege-fulke",
        Siege::AdjacentOrEdge => "crib-siege-modern",
    });
    let prisoners = say!(match set.prisoners {
        Prisoners::Held => "crib-prisoners-held",
        Prisoners::Turned => "crib-prisoners-turned",
    });
    let captures = examples(rules).into_iter().map(|example| example.words);
    let fair = BattleTerms::fair(rules);
    let is_forward = fair.is_forward() == Some(true);
    let goal = say!("first-game", goal = battle::victory_goal(fair.victory), forward = is_forward);
    [moves, turn]
        .into_iter()
        .chain(captures)
        .chain([siege, pyramids, prisoners.then(goal)])
        .collect()
}

fn pyramid_sums() -> Phrase {
    let sum = |pyramid: Piece| {
        Phrase::verbatim(format!("{} = {}", pyramid.number(), joined(pyramid.layers(), " + ")))
    };
    Phrase::list(Side::ALL.map(Piece::pyramid).map(sum).into())
}

/// What to look for in a puzzle on a topic.
pub fn tip(topic: &str, rules: Rules) -> Phrase {
    let set = rules.description();
    let id = match topic {
        "meeting" => match (set.meeting, set.moves) {
            (Meeting::Reach, Moves::Long | Moves::Short) => "tip-meeting",
            (Meeting::Reach, Moves::Leaping) => "tip-meeting-fulke",
            (Meeting::Distance, _) => "tip-meeting-modern",
        },
        "assault" => match set.assault {
            Assault::None | Assault::Gap => "tip-assault",
            Assault::Span => "tip-assault-modern",
        },
        "ambush" => match set.ambush {
            Ambush::Flanks => "tip-ambush",
            Ambush::Reach => "tip-ambush-fulke",
            Ambush::Opposite => "tip-ambush-modern",
        },
        "siege" => match set.siege {
            Siege::Adjacent => "tip-siege",
            Siege::Marches => "tip-siege-fulke",
            Siege::AdjacentOrEdge => "tip-siege-modern",
        },
        "triumph" => match set.triumph {
            TriumphRule::WithPrisoner => "tip-triumph",
            TriumphRule::AfterPyramid => "tip-triumph-fulke",
        },
        other => return say!(format!("tip-{other}")),
    };
    say!(id)
}

/// How to read the sums by which one piece takes another.
pub fn key_to_sums(rules: Rules) -> Phrase {
    let set = rules.description();
    let signs = match (set.ambush, set.assault) {
        (Ambush::Flanks, _) => say!("numbers-key"),
        (Ambush::Reach | Ambush::Opposite, Assault::None) => say!("numbers-key-signs"),
        (Ambush::Reach | Ambush::Opposite, Assault::Gap) => {
            say!("numbers-key-gap").then(say!("numbers-key-signs"))
        }
        (Ambush::Reach | Ambush::Opposite, Assault::Span) => {
            say!("numbers-key-span").then(say!("numbers-key-signs"))
        }
    };
    match set.prisoners {
        Prisoners::Held => signs,
        Prisoners::Turned => signs.then(say!("numbers-key-turned")),
    }
}

/// How to read the multiplication table, if the rules have an assault.
pub fn key_to_products(rules: Rules) -> Option<Phrase> {
    let counts_gap = match rules.description().assault {
        Assault::None => return None,
        Assault::Gap => true,
        Assault::Span => false,
    };
    Some(say!("multiplication-about", gap = counts_gap))
}

/// A set's column in the comparison of all: each topic, and what the set does about it.
pub fn comparison(rules: Rules) -> Vec<(Phrase, Phrase)> {
    let set = rules.description();
    let differs = |id: &str| say!(format!("differs-{id}"));
    let origin = match set.origin {
        Origin::Article => "article",
        Origin::Manual => "manual",
        Origin::Online => "online",
        Origin::Mixture => "mixture",
    };
    let turns = match set.turns {
        Turns::Named | Turns::Advancing => "chosen",
        Turns::Unasked => "unasked",
    };
    let meeting = match set.meeting {
        Meeting::Reach => "reach",
        Meeting::Distance => "any-line",
    };
    let assault = match set.assault {
        Assault::None => "none",
        Assault::Gap => "gap",
        Assault::Span => "span",
    };
    let ambush = match set.ambush {
        Ambush::Flanks => "sum",
        Ambush::Reach => "operations-reach",
        Ambush::Opposite => "operations-beside",
    };
    let siege = match set.siege {
        Siege::Adjacent => "sides",
        Siege::Marches => "marches",
        Siege::AdjacentOrEdge => "edge",
    };
    let layer = match set.pyramids {
        Pyramids::Ransomed => "ransom",
        Pyramids::Layered { all_fall: false, .. } => "largest",
        Pyramids::Layered { all_fall: true, .. } => "every",
    };
    let prisoners = match set.prisoners {
        Prisoners::Held => "held",
        Prisoners::Turned => "turned",
    };
    let triumph = match set.triumph {
        TriumphRule::WithPrisoner => "laid",
        TriumphRule::AfterPyramid => "fallen",
    };
    let cells = [
        ("origin", differs(origin)),
        ("circle", gait(rules, Shape::Circle)),
        ("triangle", gait(rules, Shape::Triangle)),
        ("square", gait(rules, Shape::Square)),
        ("captures", differs(turns)),
        ("meeting", differs(meeting)),
        ("assault", differs(assault)),
        ("ambush", differs(ambush)),
        ("siege", differs(siege)),
        ("layer", differs(layer)),
        ("prisoners", differs(prisoners)),
        ("triumph", differs(triumph)),
    ];
    cells.map(|(topic, cell)| (say!(format!("compare-{topic}")), cell)).into()
}

fn gait(rules: Rules, shape: Shape) -> Phrase {
    let gait = rules.gait(shape);
    let way = if gait.diagonal { "differs-diagonal" } else { "differs-straight" };
    let march = say!(way, distance = gait.distance);
    if gait.leaps { say!("differs-leap", march = march) } else { march }
}
