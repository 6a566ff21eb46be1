//! Every mark of the coach, held to the rules by brute force in seeded random games.

use std::collections::BTreeSet;

use cloister::coach::{self, Imbalance, Timing};
use cloister::engine::{Request, Task};
use cloister::record::BattleTerms;
use cloister::rithmomachia::{Game, Position, Rules, Setup, Side, Square, Turn, Victory};
use rand_core::{RngCore, SeedableRng};
use rand_pcg::Pcg64;

/// Positions from games in which each side captures whenever it can, half the time.
fn games() -> impl Iterator<Item = Game> {
    Rules::ALL.iter().flat_map(|&rules| (0..6).map(move |seed| (rules, seed))).flat_map(
        |(rules, seed)| {
            let mut random = Pcg64::seed_from_u64(seed);
            let mut game =
                Game::new(rules, Victory::Corpore { count: 12 }, Position::forward()).unwrap();
            let played = (0..90).map_while(move |_| {
                let mut turns = game.legal_turns();
                let captures = |turn: &Turn| !struck(game.position(), rules, *turn).is_empty();
                if random.next_u32() % 2 == 0 && turns.iter().any(captures) {
                    turns.retain(captures);
                }
                game.play(*turns.get(random.next_u32() as usize % turns.len().max(1))?).ok()?;
                Some(game.clone())
            });
            played
                .step_by(7)
                .filter(|game| game.position().demand().is_none() && game.outcome().is_none())
        },
    )
}

fn struck(position: &Position, rules: Rules, turn: Turn) -> BTreeSet<Square> {
    position.captures_in(rules, turn).iter().map(|capture| capture.victim).collect()
}

/// The squares that `side` could strike if it were to play.
fn strikable(position: &Position, rules: Rules, side: Side) -> BTreeSet<Square> {
    let setup = Setup { to_play: side, demand: None, ..Setup::from(position) };
    let position = Position::try_from(setup).unwrap();
    let turns = position.turns(rules, Victory::Magna);
    turns.into_iter().flat_map(|turn| struck(&position, rules, turn)).collect()
}

#[test]
fn a_piece_is_marked_in_danger_exactly_when_the_enemy_could_strike_it() {
    let mut marks = 0;
    for game in games() {
        let (position, rules) = (game.position(), game.rules());
        let threats = coach::threats(position, rules, position.to_play());
        let marked: BTreeSet<Square> = threats.iter().map(|threat| threat.capture.victim).collect();
        assert_eq!(marked, strikable(position, rules, !position.to_play()), "{rules} {position}");
        marks += marked.len();
    }
    assert!(marks > 50, "{marks}");
}

#[test]
fn a_destination_is_marked_exactly_when_every_turn_to_it_exposes_the_piece() {
    let mut marks = 0;
    for game in games().step_by(3) {
        let (position, rules, turns) = (game.position(), game.rules(), game.legal_turns());
        let steps: Vec<_> = turns.iter().filter_map(|turn| turn.step()).collect();
        for from in steps.iter().map(|step| step.from).collect::<BTreeSet<_>>() {
            let marked = coach::exposed(&game, from);
            for step in steps.iter().filter(|step| step.from == from) {
                let exposes = |turn: &Turn| {
                    let after = position.after(rules, *turn);
                    after.winner(game.victory()).is_none()
                        && strikable(&after, rules, !position.to_play()).contains(&step.to)
                };
                let expected = turns.iter().filter(|turn| turn.step() == Some(*step)).all(exposes);
                assert_eq!(marked.contains(&step.to), expected, "{rules} {position} {step:?}");
            }
            marks += marked.len();
        }
    }
    assert!(marks > 50, "{marks}");
}

#[test]
fn captors_and_their_victims_are_those_of_the_legal_turns() {
    let mut marks = 0;
    for game in games() {
        let (position, rules) = (game.position(), game.rules());
        let (gains, captors) = (coach::gains(&game), coach::captors(&game));
        let (mut possible, mut able) = (Vec::new(), BTreeSet::new());
        for turn in game.legal_turns() {
            for capture in position.captures_in(rules, turn) {
                let standing = position.captures_of(rules, capture.victim);
                match turn.step().filter(|_| standing.is_empty() || !rules.captures_unasked()) {
                    Some(step) => {
                        possible.push((step, capture.victim));
                        able.insert(step.from);
                    }
                    None if rules.captures_unasked() => {}
                    None => able.extend(standing.iter().flat_map(|own| own.method.attackers())),
                }
            }
        }
        assert!(gains.iter().all(|gain| possible.contains(gain)), "{rules} {position}");
        assert!(possible.iter().all(|gain| gains.contains(gain)), "{rules} {position}");
        assert_eq!(BTreeSet::from_iter(captors), able, "{rules} {position}");
        marks += able.len();
    }
    assert!(marks > 50, "{marks}");
}

#[test]
fn each_way_of_a_study_concerns_its_piece_and_captures_once_the_pieces_are_at_their_posts() {
    let mut ways = 0;
    for game in games().step_by(4) {
        let (position, rules) = (game.position(), game.rules());
        for (square, _) in position.pieces() {
            for way in coach::study(position, rules, square, position.to_play()) {
                let (victim, context) = (way.capture.victim, format!("{rules} {position} {way:?}"));
                let moves = way.steps.iter().any(|step| step.from == square);
                assert!(
                    victim == square || moves || way.attackers().contains(&square),
                    "{context}"
                );
                let stands = way.staged(position).captures_of(rules, victim).contains(&way.capture);
                assert_eq!(stands, way.timing != Timing::Blocked, "{context}");
                let captor = !position.piece_at(victim).unwrap().side();
                for step in &way.steps {
                    assert!(way.legs.iter().any(|leg| leg.from == step.from), "{context}");
                    assert!(way.legs.iter().any(|leg| leg.to == step.to), "{context}");
                }
                if way.timing <= Timing::AtOnce {
                    assert!(strikable(position, rules, captor).contains(&victim), "{context}");
                }
                ways += 1;
            }
        }
    }
    assert!(ways > 1000, "{ways}");
}

#[test]
fn the_terms_offered_as_fair_draw_no_warning() {
    for &rules in Rules::ALL {
        let terms = BattleTerms::fair(rules);
        assert_eq!(coach::imbalance(&terms), None, "{rules}");
        // `modern` misses the aim of 0.1, as `docs/engine.md` says, and no terms that we tried do better.
        let most = if rules == Rules::MODERN { 0.15 } else { 0.1 };
        assert!((terms.surveyed().unwrap().even_score - 0.5).abs() <= most, "{rules}");
        assert!(terms.surveyed().unwrap().turns <= 60, "{rules}");
    }
}

#[test]
fn the_search_finds_each_win_that_is_said_to_be_forced() {
    let mut forced = 0;
    for &rules in Rules::ALL {
        for (start, count) in [Position::start(), Position::forward()]
            .iter()
            .flat_map(|start| (1..=8).map(move |count| (start, count)))
        {
            let victory = Victory::Corpore { count };
            let terms =
                BattleTerms { rules, victory, start: start.clone(), ..BattleTerms::default() };
            if coach::imbalance(&terms) == Some(Imbalance::LostByForce(Side::Odd)) {
                let game = Game::new(rules, victory, start.clone()).unwrap();
                let reply = Request::new(&game, Task::Analyse { nodes: 4_000_000 })
                    .answer(false, &|| 0.0)
                    .unwrap();
                assert!(reply.forced().is_some_and(|turns| turns > 0), "{terms:?}");
                forced += 1;
            }
        }
    }
    assert!(forced >= 8);
}
