//! What holds after every turn of random games from random positions.

use cloister::rithmomachia::*;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn all_pieces() -> impl Iterator<Item = Piece> {
    Side::ALL.into_iter().flat_map(Piece::army)
}

/// Scattered armies, which meet far more often than those of a real opening.
fn games() -> impl Strategy<Value = Game> {
    let squares = Just(Square::all().collect::<Vec<_>>()).prop_shuffle();
    let victories = ["corpore-12", "bonis-900", "lite-500-9", "magna", "major", "praestantissima"];
    let terms = (prop::sample::select(Rules::ALL), prop::sample::select(victories.to_vec()));
    (squares, prop::collection::vec(0..8u8, 48), terms).prop_filter_map(
        "both sides have won",
        |(squares, fates, (rules, victory))| {
            let mut setup =
                Setup { pieces: vec![], prisoners: vec![], to_play: Side::Even, demand: None };
            for ((piece, square), fate) in all_pieces().zip(squares).zip(fates) {
                match fate {
                    0 => setup.prisoners.push(piece),
                    1 => {}
                    _ => setup.pieces.push((square, piece)),
                }
            }
            Game::new(rules, victory.parse().unwrap(), setup.try_into().unwrap()).ok()
        },
    )
}

fn census(position: &Position) -> Vec<Piece> {
    let prisoners = Side::ALL.into_iter().flat_map(|side| position.prisoners(side));
    let mut pieces: Vec<Piece> =
        position.pieces().map(|(_, piece)| piece).chain(prisoners).collect();
    pieces.sort();
    pieces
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

fn choices(turns: usize) -> impl Strategy<Value = Vec<usize>> {
    prop::collection::vec(0..3000usize, turns)
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 48, rng_seed: RngSeed::Fixed(1554), failure_persistence: None, ..Default::default()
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
            assert_eq!(census(&game.position().after(turn)), census(game.position()));
        });
    }

    #[test]
    fn the_explaining_path_agrees_with_the_fast_one(game in games(), choices in choices(10)) {
        walk(game, &choices, |game, _| assert_eq!(accepted(game), written(game.legal_turns())));
    }

    #[test]
    fn a_triumph_that_stands_is_a_prospect_that_lacks_nothing(game in games(), choices in choices(30)) {
        walk(game, &choices, |game, _| {
            let (position, side) = (game.position(), game.position().to_play());
            if let Some(triumph) = position.triumph(game.victory(), side) {
                let prospects = position.prospects(game.victory(), side, usize::MAX);
                let same = prospects.iter().find(|p| p.progression == triumph.progression).unwrap();
                assert!(same.members.iter().all(|m| matches!(m, Member::Held(_) | Member::Arrived(..))));
            }
        });
    }
}
