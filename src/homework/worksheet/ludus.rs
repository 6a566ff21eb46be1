//! The worksheet on the odds.

use std::sync::LazyLock;

use super::{Blank, Draw, Question, Wanted, Worksheet, joined};
use crate::ludus::{Cubes, Face, Pips, Score, ScoreLine, Unions, Verdict, Virtue};
use crate::odds::counting::{orders, samples};
use crate::odds::exact::{favourable, outcomes};
use crate::text::{Arg, Phrase, say};

/// The throws of the four dice.
const THROWS: u32 = 864;
/// Those of the three cubes.
const CUBE_THROWS: u32 = 216;
const TURNS: u32 = 10_000;

pub(super) fn sheet(draw: &mut Draw) -> Worksheet {
    let questions = [counting, ordering, summing, spelling, expecting, scoring];
    Worksheet { diagram: None, questions: questions.map(|question| question(draw)) }
}

fn virtue(latin: &str) -> Virtue {
    Virtue::named(latin).expect("the worksheet names real virtues")
}

/// How many throws win a virtue. A class's receipts ask this thousands of times.
fn wins(virtue: Virtue) -> u32 {
    static WINS: LazyLock<Vec<usize>> = LazyLock::new(|| Virtue::all().map(favourable).collect());
    WINS[virtue.index()] as u32
}

/// Those that one throw can win. Karitas needs two.
fn winnable() -> impl Iterator<Item = Virtue> {
    Virtue::all().filter(|&own| own != Virtue::KARITAS && wins(own) > 0)
}

fn written(cubes: Cubes) -> Phrase {
    Phrase::verbatim(cubes.map(|pips| pips.count().to_string()).join("–"))
}

fn counting(draw: &mut Draw) -> Question {
    let faces = draw.among(6, [4, 5, 7, 8, 9, 10, 12]);
    let [throws, .., outcomes] = samples(faces, 3);
    Question {
        asked: say!("ask-count", faces = faces),
        key: vec![say!("key-count", faces = faces, throws = throws, outcomes = outcomes)],
        blanks: vec![
            Blank::new(say!("blank-ordered"), Wanted::Count(throws as u32), say!("why-ordered")),
            Blank::new(
                say!("blank-unordered"),
                Wanted::Count(outcomes as u32),
                say!("why-unordered"),
            ),
        ],
    }
}

fn ordering(draw: &mut Draw) -> Question {
    let like = |latin| {
        let repeats = |own: Virtue| own.pips().windows(2).filter(|two| two[0] == two[1]).count();
        let usual = virtue(latin);
        draw.among(usual, Virtue::all().filter(|&own| repeats(own) == repeats(usual)))
    };
    let three = ["Compunctio", "Spes", "Pax"].map(like);
    let (likeliest, three) = (three[2], draw.shuffled(three));
    let (mut key, mut blanks) = (Vec::new(), Vec::new());
    for own in three {
        let (latin, orders) = (own.latin(), orders(own));
        let count = orders.len() as u32;
        let orders = Phrase::list(orders.into_iter().map(written).collect());
        key.push(say!("key-orders", virtue = latin, count = count, orders = orders));
        let label = say!("blank-throws", of = latin);
        blanks
            .push(Blank::new(label, Wanted::Count(count), say!("why-orders")).out_of(CUBE_THROWS));
    }
    key.push(say!("key-likeliest", virtue = likeliest.latin()));
    let names = three.map(|own| Phrase::verbatim(own.latin())).into();
    let place = three.iter().take_while(|&&own| own != likeliest).count();
    blanks.push(likelier(names, place));
    let named = |own: Virtue| format!("{own} ({})", joined(&own.pips().map(u16::from)));
    let virtues = Phrase::list(three.map(named).map(Phrase::verbatim).into());
    Question { asked: say!("ask-orders", virtues = virtues), key, blanks }
}

fn likelier(names: Vec<Phrase>, place: usize) -> Blank {
    Blank::new(say!("blank-likeliest"), Wanted::Choice(names, place), say!("why-likeliest"))
}

fn summing(draw: &mut Draw) -> Question {
    let throws = |points: u8| {
        let sum = |cubes: Cubes| cubes.iter().map(|pips| pips.count()).sum::<u8>();
        Pips::throws().filter(|&cubes| sum(cubes) == points).count() as u32
    };
    let first = draw.among(9, 6..=15);
    // Sums that make 21 together are equally likely.
    let sums = [first, draw.among(10, (6..=15).filter(|&own| own != first && own + first != 21))];
    let line = |points: u8| {
        let virtues = Virtue::all().filter(|own| own.points() == points).count();
        say!("key-sum", points = points, virtues = virtues, throws = throws(points))
    };
    let blank = |points: u8| {
        let label = say!("blank-throws", of = points);
        Blank::new(label, Wanted::Count(throws(points)), say!("why-sums")).out_of(CUBE_THROWS)
    };
    let place = usize::from(throws(sums[1]) > throws(sums[0]));
    Question {
        asked: say!("ask-sums", first = sums[0], second = sums[1]),
        key: vec![line(sums[0]), line(sums[1]), say!("key-likelier", points = sums[place])],
        blanks: vec![
            blank(sums[0]),
            blank(sums[1]),
            likelier(sums.map(Phrase::verbatim).into(), place),
        ],
    }
}

fn spelling(draw: &mut Draw) -> Question {
    let own = draw.among(virtue("Oratio"), winnable());
    let (outcomes, mut cubes, mut faces) = (outcomes(own), Vec::new(), Vec::new());
    for (order, by_face) in orders(own).into_iter().zip(outcomes.chunks(4)) {
        let wins = Face::ALL.into_iter().zip(by_face).filter(|(_, own)| own.1 == Verdict::Won);
        let winning: Vec<Phrase> =
            wins.map(|(face, _)| Phrase::verbatim(face.consonants())).collect();
        if !winning.is_empty() {
            cubes.push(written(order));
            faces = winning;
        }
    }
    let blanks = vec![
        Blank::new(
            say!("blank-orders"),
            Wanted::Count(cubes.len() as u32),
            say!("why-vowel-orders"),
        )
        .out_of(orders(own).len() as u32),
        Blank::new(say!("blank-faces"), Wanted::Count(faces.len() as u32), say!("why-faces"))
            .out_of(Face::ALL.len() as u32),
        Blank::new(say!("blank-chance"), Wanted::Quotient(chance(own)), say!("why-chance")),
    ];
    let key = say!(
        "key-spell",
        orders = Phrase::list(cubes),
        faces = Phrase::list(faces),
        count = wins(own),
        fraction = num_rational::Ratio::new(wins(own), THROWS).to_string(),
    );
    let pips = Phrase::list(own.pips().map(Phrase::verbatim).into());
    let asked = say!("ask-spell", virtue = own.latin().to_ascii_uppercase(), pips = pips);
    Question { asked, key: vec![key], blanks }
}

fn chance(virtue: Virtue) -> f64 {
    f64::from(wins(virtue)) / f64::from(THROWS)
}

fn expecting(draw: &mut Draw) -> Question {
    let commoner = |rare: Virtue| {
        winnable().filter(move |&own| own.points() == rare.points() && wins(own) > wins(rare))
    };
    let rare =
        draw.among(virtue("Suavitas"), winnable().filter(|&own| commoner(own).next().is_some()));
    let common = draw.among(virtue("Modestia"), commoner(rare));
    let times = |own| f64::from(TURNS) * chance(own);
    let blank = |own: Virtue| {
        Blank::new(
            say!("blank-wins", virtue = own.latin()),
            Wanted::About(times(own)),
            say!("why-expect"),
        )
        .out_of(TURNS)
    };
    Question {
        asked: say!(
            "ask-expect",
            first = rare.latin(),
            second = common.latin(),
            points = rare.points(),
            rare = wins(rare),
            common = wins(common)
        ),
        key: vec![say!(
            "key-expect",
            rare = Arg::Number(times(rare), 0),
            common = Arg::Number(times(common), 0)
        )],
        blanks: vec![blank(rare), blank(common)],
    }
}

fn scoring(draw: &mut Draw) -> Question {
    let others = || Virtue::all().filter(|own| (4..=17).contains(&own.points()));
    let low = draw.among(virtue("Fortitudo"), others().filter(|own| own.points() <= 10));
    let is_apart = |own: &Virtue| own.points() != low.points() && own.points() + low.points() != 21;
    let single = draw.among(virtue("Pax"), others().filter(is_apart));
    let high = draw.among(virtue("Fletus"), [low.partner()]);
    let holding = [Virtue::KARITAS, low, single, high];
    let name = |own: Virtue| Phrase::verbatim(format!("{own} ({})", own.points()));
    let score = Score::of(&holding, Unions::default());
    let line = |&line: &ScoreLine| {
        let virtues = match line {
            ScoreLine::Union(high, low) => vec![name(high), name(low)],
            ScoreLine::Single(own) => vec![name(own)],
        };
        say!("key-score-line", virtues = Phrase::list(virtues), points = line.points())
    };
    let total = say!("key-score", points = score.total());
    Question {
        asked: say!("ask-score", virtues = Phrase::list(holding.map(name).into())),
        key: score.lines().iter().map(line).chain([total]).collect(),
        blanks: vec![Blank::new(
            say!("blank-total"),
            Wanted::Count(score.total().into()),
            say!("why-score"),
        )],
    }
}
