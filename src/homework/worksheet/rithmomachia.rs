//! The worksheet on captures and progressions.

use super::{Blank, Draw, Question, Wanted, Worksheet, joined};
use crate::choice::Choice;
use crate::rithmomachia::{
    Capture, Kind, Piece, Position, Progression, Rules, Shape, Side, Victory,
};
use crate::text::{Phrase, battle, say};

/// The diagram has one of each list: Even's pieces, and Odd's. Some capture, and some only seem to.
const SKIRMISHES: [&[(&str, &str)]; 5] = [
    &[
        ("C6a1", "T30a7"),
        ("T20a1", "T100a7"),
        ("S15a1", "T90a8"),
        ("S45a1", "S225a7"),
        ("T20a1", "S120a8"),
        ("C16a1", "T64a6"),
        ("T20a1", "T100a8"),
    ],
    &[("T25c1", "C25f1"), ("T81c1", "C81f1"), ("T81c1", "C81e1")],
    &[("T9h2", "T36h7"), ("C4h2", "T16h7"), ("T9h2", "T36h8")],
    &[("C4c5,C8f5", "T12e5"), ("C2c5,C64f5", "S66e5")],
    &[("T49f7", "C7c8,S49f8")],
];

/// Two numbers whose three means are all whole.
const ENDS: [[u16; 2]; 8] =
    [[5, 45], [10, 40], [10, 90], [15, 135], [20, 80], [20, 180], [30, 120], [40, 160]];

pub(super) fn sheet(draw: &mut Draw) -> Worksheet {
    let drawn = SKIRMISHES.map(|pool| draw.one_of(pool));
    let [even, odd] = [drawn.map(|own| own.0), drawn.map(|own| own.1)].map(|army| army.join(","));
    let position = format!("{even}/{odd}/-/-/even").parse().expect("the armies have these pieces");
    let questions = [
        capturing(&position),
        assaulting(draw),
        stacking(draw),
        naming(draw),
        completing(draw),
        triumphing(draw),
    ];
    Worksheet { diagram: Some(position), questions }
}

/// A capture of each of Odd's pieces that can be taken where it stands.
fn captures(position: &Position) -> Vec<Capture> {
    let capture = |(square, _)| position.captures_of(Rules::default(), square).pop();
    position.army(Side::Odd).filter_map(capture).collect()
}

fn victims(captures: &[Capture], method: Phrase) -> Blank {
    let mut numbers: Vec<u16> = captures.iter().map(|capture| capture.number).collect();
    numbers.sort_unstable();
    numbers.dedup();
    Blank::new(say!("blank-victims"), Wanted::Numbers(vec![numbers]), method)
}

fn capturing(position: &Position) -> Question {
    let captures = captures(position);
    Question {
        asked: say!("ask-captures", count = captures.len()),
        key: captures.iter().map(|&own| battle::attack("key-capture", position, own)).collect(),
        blanks: vec![victims(&captures, say!("why-captures"))],
    }
}

fn assaulting(draw: &mut Draw) -> Question {
    let (shape, by) =
        draw.one_of(&[('C', 8), ('C', 2), ('C', 4), ('C', 6), ('T', 9), ('S', 15), ('T', 20)]);
    let (mut numbers, mut found) = (Vec::new(), Vec::new());
    for piece in Piece::army(Side::Odd).filter(|piece| piece.shape() != Shape::Pyramid) {
        if !numbers.contains(&piece.number()) {
            numbers.push(piece.number());
            // Only at this distance could it be taken, and the rules say whether it is.
            let file = format!("{shape}{by}a1/{piece}a{}/-/-/even", piece.number() / by + 2);
            found.extend(file.parse().ok().iter().flat_map(captures));
        }
    }
    found.retain(|capture| capture.equation.is_some());
    Question {
        asked: say!("ask-assault", by = by, numbers = joined(&numbers)),
        key: vec![Phrase::list(found.iter().copied().map(battle::arithmetic).collect())],
        blanks: vec![victims(&found, say!("why-assault", by = by))],
    }
}

fn stacking(draw: &mut Draw) -> Question {
    let first = draw.among(1, 2..=9);
    let last = first + draw.among(5, 3..=5);
    let layers: Vec<u16> = (first..=last).rev().map(|side| side * side).collect();
    let total: u16 = layers.iter().sum();
    Question {
        asked: say!("ask-pyramid", layers = joined(&layers)),
        key: vec![say!("key-pyramid", total = total, first = first, last = last)],
        blanks: vec![Blank::new(
            say!("blank-total"),
            Wanted::Count(total.into()),
            say!("why-pyramid"),
        )],
    }
}

/// The rows that win a victory, without the largest numbers.
fn rows(victory: Victory) -> impl Iterator<Item = Progression> {
    let is_small = |row: &Progression| row.numbers().iter().all(|&number| number <= 120);
    Progression::winning(victory).iter().copied().filter(is_small)
}

fn row(victory: Victory, numbers: &[u16]) -> Progression {
    rows(victory).find(|row| row.numbers() == numbers).expect("the worksheet's rows win")
}

/// Each kind that a row holds, and why.
fn workings(row: Progression) -> impl Iterator<Item = Phrase> {
    Kind::all().filter_map(move |kind| {
        let (numbers, working) = (joined(row.witness(kind)?.numbers()), battle::ratios(row, kind)?);
        Some(say!("key-progression", numbers = numbers, working = working))
    })
}

fn method(kind: Kind) -> Phrase {
    say!(format!("why-{}", kind.id()))
}

fn naming(draw: &mut Draw) -> Question {
    let kind = |row: Progression| row.kinds().next().map_or(0, Choice::index);
    let three = [[4, 6, 9], [5, 15, 25], [6, 8, 12]].map(|usual| {
        let usual = row(Victory::Magna, &usual);
        draw.among(usual, rows(Victory::Magna).filter(|&own| kind(own) == kind(usual)))
    });
    let three = draw.shuffled(three);
    let blank = |row: Progression| {
        let wanted = Wanted::Choice(Kind::all().map(battle::kind).collect(), kind(row));
        Blank::new(Phrase::verbatim(joined(row.numbers())), wanted, say!("why-kinds"))
    };
    let [first, second, third] = three.map(|row| joined(row.numbers()));
    Question {
        asked: say!("ask-kinds", first = first, second = second, third = third),
        key: three.into_iter().flat_map(workings).collect(),
        blanks: three.map(blank).into(),
    }
}

fn completing(draw: &mut Draw) -> Question {
    let [a, c] = draw.one_of(&ENDS);
    let (mut key, mut blanks) = (Vec::new(), Vec::new());
    for (kind, b, formula) in [
        (Kind::Arithmetic, (a + c) / 2, format!("({a} + {c}) ÷ 2")),
        (Kind::Geometric, (a * c).isqrt(), format!("√({a} × {c})")),
        (Kind::Harmonic, 2 * a * c / (a + c), format!("2 × {a} × {c} ÷ ({a} + {c})")),
    ] {
        let name = battle::kind(kind);
        let working =
            say!("kind-working", kind = name.clone(), working = format!("{formula} = {b}"));
        key.push(say!("key-progression", numbers = joined(&[a, b, c]), working = working));
        blanks.push(Blank::new(name, Wanted::Count(b.into()), method(kind)));
    }
    Question { asked: say!("ask-middle", first = a, last = c), key, blanks }
}

fn triumphing(draw: &mut Draw) -> Question {
    let is_proportion = |row: &Progression| row.witness(Kind::Geometric) == Some(*row);
    let usual = row(Victory::Praestantissima, &[4, 6, 8, 12]);
    let four = draw.among(usual, rows(Victory::Praestantissima).filter(is_proportion));
    let numbers = four.numbers();
    let three = |kind| {
        let within = rows(Victory::Magna).filter(|row| {
            row.numbers().iter().all(|number| numbers.contains(number))
                && row.witness(kind).is_some()
        });
        let wanted = Wanted::Numbers(within.map(|row| row.numbers().to_vec()).collect());
        Blank::new(say!("blank-three", kind = battle::kind(kind)), wanted, method(kind))
    };
    let ratio = Wanted::Quotient(f64::from(numbers[1]) / f64::from(numbers[0]));
    let ratio = Blank::new(say!("blank-ratio"), ratio, say!("why-ratio"));
    Question {
        asked: say!("ask-triumph", row = joined(numbers)),
        key: workings(four).collect(),
        blanks: vec![three(Kind::Arithmetic), three(Kind::Harmonic), ratio],
    }
}
