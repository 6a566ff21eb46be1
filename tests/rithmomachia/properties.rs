//! What holds after every turn of random games from random positions.

use cloister::rithmomachia::*;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn all_pieces() -> impl Iterator<Item = Piece> {
    Side::ALL.into_iter().flat_map(Piece::army)
}

/// Scattered armies, which meet far more often than those of a real opening. Some are crowded
/// into one half of the board, for the sake of sieges and triumphs.
fn games() -> impl Strategy<Value = Game> {
    let board =
        |size: usize| Just(Square::all().skip(128 - size).collect::<Vec<_>>()).prop_shuffle();
    let squares = prop::sample::select(vec![64, 128, 128]).prop_flat_map(board);
    let victories = ["corpore-16", "bonis-900", "lite-500-9", "magna", "major", "praestantissima"];
    let terms = (prop::sample::select(Rules::ALL), prop::sample::select(victories.to_vec()));
    (squares, prop::collection::vec(0..8u8, 48), any::<u8>(), terms).prop_filter_map(
        "both sides have won, or a pyramid has no layer",
        |(squares, fates, damage, (rules, victory))| {
            let mut setup =
                Setup { pieces: vec![], prisoners: vec![], to_play: Side::Even, demand: None };
            for ((piece, square), fate) in all_pieces().zip(squares).zip(fates) {
                let layered = !rules.has_ransom() && piece.shape() == Shape::Pyramid;
                let lost = (0..).zip(piece.standing_layers());
                let lost =
                    lost.filter(|(place, _)| fate == 0 || fate < 6 && damage >> place & 1 == 1);
                setup.prisoners.extend(lost.filter(|_| layered).map(|(_, layer)| layer));
                match fate {
                    0 if layered => {}
                    0 if rules.turns_prisoners() => {
                        setup.pieces.push((square, piece.turned_over()?))
                    }
                    0 => setup.prisoners.push(piece),
                    1 => {}
                    _ => setup.pieces.push((square, piece)),
                }
            }
            Game::new(rules, victory.parse().unwrap(), setup.try_into().ok()?).ok()
        },
    )
}

/// Every piece and layer, on the board or off it, as its own army had it.
fn census(position: &Position, rules: Rules) -> Vec<Piece> {
    let mut all: Vec<Piece> =
        Side::ALL.into_iter().flat_map(|side| position.prisoners(side)).collect();
    for (_, piece) in position.pieces() {
        match piece.turned_over() {
            None if !rules.has_ransom() => all.extend(piece.standing_layers()),
            Some(back) if piece.is_turned() => all.push(back),
            _ => all.push(piece),
        }
    }
    all.sort();
    all
}

/// Every turn that the explaining path accepts, found by trying them all.
fn accepted(game: &Game) -> Vec<String> {
    let position = game.position();
    let check = |turn| position.check(game.rules(), game.victory(), turn);
    let occupied: Vec<Square> = position.pieces().map(|(square, _)| square).collect();
    let mut steps = vec![None];
    let mut turns = vec![Turn::Pay, Turn::Yield, Turn::Triumph];
    for &from in &occupied {
        let moves = Square::all().map(|to| Step { from, to });
        steps.extend(moves.filter(|&step| check(Turn::Move(step)).is_ok()).map(Some));
        let advance =
            |&to: &Square| Turn::Attack { step: Some(Step { from, to }), victim: to, ransom: None };
        turns.extend(occupied.iter().map(advance));
    }
    for step in steps {
        turns.extend(step.map(Turn::Move));
        for &victim in &occupied {
            turns.push(Turn::Attack { step, victim, ransom: None });
            if position.piece_at(victim).unwrap().shape() == Shape::Pyramid {
                turns.extend(occupied.iter().map(|&named| Turn::Attack {
                    step,
                    victim,
                    ransom: Some(named),
                }));
            }
        }
    }
    written(turns.into_iter().filter(|&turn| check(turn).is_ok()))
}

fn written(turns: impl IntoIterator<Item = Turn>) -> Vec<String> {
    let mut written: Vec<String> = turns.into_iter().map(|turn| turn.to_string()).collect();
    written.sort();
    written
}

/// Plays on, preferring attacks, and shows `inspect` the game before each turn.
fn walk(mut game: Game, choices: &[usize], inspect: impl Fn(&Game, Turn)) {
    for &choice in choices {
        let mut turns = game.legal_turns();
        if choice % 3 == 0 && turns.iter().any(|turn| turn.victim().is_some()) {
            turns.retain(|turn| turn.victim().is_some());
        }
        let Some(&turn) = turns.get(choice / 3 % turns.len().max(1)) else { return };
        inspect(&game, turn);
        game.play(turn).unwrap();
    }
}

/// The explaining path tells what a turn takes, and the fast one plays it.
fn compare_takings(game: &Game, turn: Turn) {
    let (before, rules) = (game.position(), game.rules());
    let after = before.after(rules, turn);
    let mut expected = Setup::from(before);
    for taking in before.takings(rules, turn) {
        if let Some(equation) = taking.capture.and_then(|capture| capture.equation) {
            let [a, b, c] = [equation.left, equation.right, equation.result].map(u32::from);
            assert_eq!(equation.result, taking.capture.unwrap().number);
            assert!(match equation.operation {
                Operation::Sum => a + b == c,
                Operation::Difference => a - b == c,
                Operation::Product => a * b == c,
                Operation::Quotient => a % b == 0 && a / b == c,
            });
        }
        let victim = taking.victim;
        match (taking.layer, taking.set_down) {
            (Some(layer), _) => expected.prisoners.push(layer),
            (_, Some(_)) => {}
            _ if rules.has_ransom() || victim.layers().is_empty() => {
                expected.prisoners.push(victim)
            }
            _ => expected.prisoners.extend(victim.standing_layers()),
        }
        if taking.layer.is_none()
            || victim.standing_layers().all(|layer| expected.prisoners.contains(&layer))
        {
            expected.pieces.retain(|&(square, _)| square != taking.square);
        }
        expected.pieces.extend(taking.set_down.zip(victim.turned_over()));
    }
    if let Some(Step { from, to }) = turn.step() {
        expected.pieces.iter_mut().find(|(square, _)| *square == from).unwrap().0 = to;
    }
    (expected.to_play, expected.demand) = (after.to_play(), after.demand());
    assert_eq!(Position::try_from(expected), Ok(after), "{turn} in {before}");
}

fn choices(turns: usize) -> impl Strategy<Value = Vec<usize>> {
    prop::collection::vec(0..3000usize, turns)
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 96, rng_seed: RngSeed::Fixed(1554), failure_persistence: None, ..Default::default()
    })]

    #[test]
    fn undo_restores_the_game(game in games(), choices in choices(60)) {
        walk(game, &choices, |game, turn| {
            let mut played = game.clone();
            played.play(turn).unwrap();
            assert_eq!(played.undo(), Some(turn));
            assert_eq!(&played, game);
        });
    }

    #[test]
    fn written_forms_read_back(game in games(), choices in choices(60)) {
        walk(game, &choices, |game, turn| {
            assert_eq!(turn.to_string().parse(), Ok(turn));
            assert_eq!(game.position().to_string().parse().as_ref(), Ok(game.position()));
        });
    }

    #[test]
    fn no_piece_is_lost_or_doubled(game in games(), choices in choices(60)) {
        walk(game, &choices, |game, turn| {
            let (before, rules) = (game.position(), game.rules());
            let after = before.after(rules, turn);
            assert_eq!(census(&after, rules), census(before, rules));
            assert_eq!(after.fits(rules), Ok(()));
        });
    }

    #[test]
    fn the_explaining_path_agrees_with_the_fast_one(game in games(), choices in choices(6)) {
        walk(game, &choices, |game, _| assert_eq!(accepted(game), written(game.legal_turns())));
    }

    #[test]
    fn the_takings_told_are_those_that_happen(game in games(), choices in choices(8)) {
        walk(game, &choices, |game, _| {
            game.legal_turns().into_iter().for_each(|turn| compare_takings(game, turn));
        });
    }

    #[test]
    fn no_rules_and_no_turn_cause_a_panic(game in games(), choices in choices(60)) {
        let squares: Vec<Square> = game.position().pieces().map(|(square, _)| square).collect();
        for (&rules, picks) in Rules::ALL.iter().cycle().zip(choices.chunks(3)) {
            let [from, to, victim] = [0, 1, 2].map(|place| squares[picks[place] % squares.len()]);
            let turn = Turn::Attack { step: Some(Step { from, to }), victim, ransom: None };
            let _ = game.position().check(rules, game.victory(), turn);
            game.position().takings(rules, turn);
            game.position().perft(rules, game.victory(), 1 + u8::from(picks[0] % 8 == 0));
        }
    }

    #[test]
    fn a_triumph_that_stands_is_a_prospect_that_lacks_nothing(game in games(), choices in choices(30)) {
        walk(game, &choices, |game, _| {
            let (position, side) = (game.position(), game.position().to_play());
            if let Some(triumph) = position.triumph(game.rules(), game.victory(), side) {
                let prospects = position.prospects(game.rules(), game.victory(), side, usize::MAX);
                let same = prospects.iter().find(|p| p.progression == triumph.progression).unwrap();
                assert!(same.members.iter().all(|m| matches!(m, Member::Held(_) | Member::Arrived(..))));
            }
        });
    }
}
