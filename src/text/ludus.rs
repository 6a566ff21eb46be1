//! Ludus Regularis in words.

use super::{Arg, Phrase, Who, say};
use crate::ludus::{
    Ending, Event, Game, Lack, Mode, Rules, Score, ScoreLine, Throw, Verdict, Virtue,
};
use crate::record::Seat;

/// What a virtue's Latin name means.
pub fn meaning(virtue: Virtue) -> Phrase {
    say!(format!("virtue-{}", virtue.latin().to_ascii_lowercase()))
}

/// "Perseverance, 10 points".
pub fn gloss(virtue: Virtue) -> Phrase {
    say!("virtue-gloss", meaning = meaning(virtue), points = virtue.points())
}

/// The same, without the points where they do not decide the game.
pub fn gloss_under(rules: &Rules, virtue: Virtue) -> Phrase {
    if rules.goal().is_some() { meaning(virtue) } else { gloss(virtue) }
}

/// "1, 2 and 3".
pub fn counts(pips: [u8; 3]) -> Phrase {
    Phrase::list(pips.map(Phrase::verbatim).into())
}

/// The union that a held virtue is in, or up to three free virtues that would make one with it.
pub fn union(game: &Game, virtue: Virtue) -> Option<Phrase> {
    let name = |own: Virtue| Phrase::verbatim(own.latin());
    for &line in game.score(game.holder(virtue)?).lines() {
        if let ScoreLine::Union(a, b) = line
            && [a, b].contains(&virtue)
        {
            return Some(say!("union-made", virtue = name(if a == virtue { b } else { a })));
        }
    }
    let joins = |&other: &Virtue| {
        let pair = Score::of(&[virtue, other], game.rules().unions);
        game.holder(other).is_none() && matches!(pair.lines(), [ScoreLine::Union(..)])
    };
    let partners: Vec<_> = game.rules().field.virtues().filter(joins).take(3).map(name).collect();
    (!partners.is_empty()).then(|| say!("union-wanted", virtues = Phrase::any_of(partners)))
}

pub fn player(seats: &[Seat], seat: u8) -> Who {
    let Some(own) = seats.get(usize::from(seat)) else {
        return Who { name: say!("player-numbered", number = seat + 1), you: false };
    };
    let alone = seats.iter().filter(|other| other.computer == own.computer).count() == 1;
    let you = alone && !own.computer && own.name.is_empty();
    let name = match (own.computer, alone) {
        _ if !own.name.is_empty() => Phrase::verbatim(own.name.as_str()),
        (false, true) => say!("player-you"),
        (false, false) => say!("player-numbered", number = seat + 1),
        (true, true) => say!("player-computer"),
        (true, false) => say!("player-computer-numbered", number = seat + 1),
    };
    Who { name, you }
}

/// "First to 10 virtues wins."
pub fn goal(rules: &Rules) -> Phrase {
    let most = rules.highest_count();
    match (rules.ending, rules.goal()) {
        (_, Some(count)) if count > most => say!("aim-most", count = rules.field.virtues().count()),
        (_, Some(count)) => say!("aim-first", count = count),
        (Ending::Noon(count), _) => say!("aim-noon", count = count),
        _ => say!("aim-all", count = rules.field.virtues().count()),
    }
}

/// The expected length, rounded so as not to claim more than an estimate can.
pub fn length(rules: &Rules, turns: f64) -> Phrase {
    let step = [(1000.0, 100.0), (200.0, 10.0)]
        .into_iter()
        .find(|&(from, _)| turns >= from)
        .map_or(1.0, |(_, step)| step);
    let count = Arg::Number((turns / step).round() * step, 0);
    let minutes = (turns / 20.0).ceil() as u32;
    say!("ludus-length", count = count, minutes = minutes, spins = rules.mode == Mode::Pointer)
}

/// "You won Pax."
pub fn outcome(event: &Event, seats: &[Seat]) -> Phrase {
    let id = match event.verdict {
        Verdict::Won => "outcome-won",
        Verdict::ThrowAgain => "outcome-again",
        _ => "outcome-missed",
    };
    say!(id, virtue = event.virtue.latin()).by(&player(seats, event.seat))
}

/// Why the throw won its virtue, or did not.
pub fn explanation(event: &Event, seats: &[Seat], rules: &Rules) -> Phrase {
    match (event.verdict, event.throw) {
        (Verdict::Won, Throw::Letters(..)) => say!("why-spelled"),
        (Verdict::Won, throw) if throw.is_second() => say!("why-second-throw"),
        (Verdict::Won, _) => say!("why-free"),
        (Verdict::Held(holder), _) => say!("why-held").by(&player(seats, holder)),
        (Verdict::NotInPlay, _) => say!("why-not-in-play"),
        (Verdict::ThrowAgain, _) => say!(format!("why-again-{}", rules.karitas.id())),
        (Verdict::Unspelled(lack), _) => lacking(event, lack),
    }
}

fn lacking(event: &Event, lack: Lack) -> Phrase {
    let needed = |vowel| {
        event.virtue.latin().to_ascii_uppercase().chars().filter(|&letter| letter == vowel).count()
    };
    let short: Vec<(char, u8)> = lack.vowels().collect();
    let vowels = match short[..] {
        // Karitas always lacks an A at first, and that is not why it was missed.
        _ if event.virtue == Virtue::KARITAS && lack.consonant() => None,
        [] => None,
        [(vowel, short)] => Some(say!(
            "why-vowel",
            vowel = vowel.to_string(),
            needed = needed(vowel),
            shown = needed(vowel) - usize::from(short),
        )),
        _ => {
            let letters = short.iter().map(|(vowel, _)| Phrase::verbatim(vowel.to_string()));
            Some(say!("why-vowels", vowels = Phrase::list(letters.collect())))
        }
    };
    let face = event.throw.face().filter(|_| lack.consonant());
    let consonant = face.map(|face| {
        let letters = face.consonants().chars().map(|own| Phrase::verbatim(own.to_string()));
        say!("why-consonant", letters = Phrase::any_of(letters.collect()))
    });
    vowels.into_iter().chain(consonant).reduce(Phrase::then).unwrap_or_else(|| say!("brief-vowels"))
}

/// A word or two for the list of throws.
pub fn brief(event: &Event) -> Phrase {
    match event.verdict {
        Verdict::Won => say!("brief-won"),
        Verdict::Held(_) => say!("brief-held"),
        Verdict::NotInPlay => say!("brief-not-in-play"),
        Verdict::ThrowAgain => say!("brief-again"),
        Verdict::Unspelled(lack) => match lack.vowels().collect::<Vec<_>>()[..] {
            _ if lack.consonant() => say!("brief-consonant"),
            [(vowel, 1)] => say!("brief-vowel", vowel = vowel.to_string()),
            _ => say!("brief-vowels"),
        },
    }
}

/// What the dice show, if dice were thrown.
pub fn dice(event: &Event, rules: &Rules) -> Option<Phrase> {
    let cube = |(cube, pips): (usize, Option<crate::ludus::Pips>)| match rules.mode {
        Mode::Letters => {
            Some(Phrase::verbatim(format!("{} ({})", pips?.count(), pips?.vowels()[cube])))
        }
        _ => Some(Phrase::verbatim(pips?.count())),
    };
    let face = event.throw.face().map(|face| Phrase::verbatim(face.consonants()));
    let dice: Vec<Phrase> =
        event.throw.cubes().into_iter().enumerate().filter_map(cube).chain(face).collect();
    (!dice.is_empty()).then(|| say!("account-dice", dice = Phrase::list(dice)))
}

/// All of a throw, for someone who cannot see the dice.
pub fn account(event: &Event, seats: &[Seat], rules: &Rules) -> Phrase {
    let gloss = gloss_under(rules, event.virtue);
    let named = say!("account-virtue", latin = event.virtue.latin(), gloss = gloss);
    let told = named.then(explanation(event, seats, rules));
    dice(event, rules).into_iter().fold(told, |told, dice| dice.then(told))
}

/// "You: 3 virtues, 28 points."
pub fn standing(game: &Game, seats: &[Seat], seat: u8) -> Phrase {
    let (count, points) = (game.count(seat), game.score(seat).total());
    say!("account-standing", count = count, points = points).by(&player(seats, seat))
}

/// Who won, once the game is over.
pub fn ending(game: &Game, seats: &[Seat]) -> Option<Phrase> {
    ending_by(game, seats, winner_names(game, seats))
}

/// The same for the status line, which has room for two names.
pub fn brief_ending(game: &Game, seats: &[Seat]) -> Option<Phrase> {
    match game.winners().len() {
        ..=2 => ending(game, seats),
        count => ending_by(game, seats, say!("players-count", count = count)),
    }
}

fn ending_by(game: &Game, seats: &[Seat], sharers: Phrase) -> Option<Phrase> {
    let winners = game.winners();
    let first = *winners.first()?;
    let (count, points) = (game.count(first), game.score(first).total());
    let ending = match winners[..] {
        _ if seats.len() == 1 => say!("ludus-end-alone"),
        [winner] => say!("ludus-end-wins").by(&player(seats, winner)),
        _ => say!("ludus-end-shared", names = sharers),
    };
    let mut losers = (0..game.rules().players).filter(|seat| !winners.contains(seat));
    let was_tied = losers.any(|seat| game.standing(seat).0 == game.standing(first).0);
    let mut score = vec![say!("virtues-count", count = count)];
    score.extend(
        (was_tied || game.rules().goal().is_none()).then(|| say!("points", points = points)),
    );
    let ending = ending.with("score", Phrase::list(score).into());
    Some(match game.rules().goal() {
        _ if !was_tied => ending,
        Some(_) => ending.then(say!("ludus-tie-points")),
        None => ending.then(say!("ludus-tie-virtues")),
    })
}

/// Wibold's prize.
pub fn prize(game: &Game, seats: &[Seat]) -> Phrase {
    match game.winners()[..] {
        ref all if all.len() == seats.len() => say!("prize-work"),
        [winner] => say!("prize-master").by(&player(seats, winner)).then(say!("prize-work")),
        _ => say!("prize-masters").then(say!("prize-work")),
    }
}

/// The reader comes first, since "You" has a capital.
fn winner_names(game: &Game, seats: &[Seat]) -> Phrase {
    let mut names = Vec::new();
    for Who { name, you } in game.winners().into_iter().map(|seat| player(seats, seat)) {
        names.insert(if you { 0 } else { names.len() }, name);
    }
    Phrase::list(names)
}
