//! Throws, scores and endings.

use cloister::ludus::*;

fn played(rules: Rules, throws: &str) -> Game {
    let mut game = Game::new(rules).unwrap();
    for throw in throws.split_whitespace() {
        game.play(throw.parse().unwrap()).unwrap();
    }
    game
}

fn pointer(ending: &str) -> Rules {
    Rules { mode: Mode::Pointer, ending: ending.parse().unwrap(), ..Rules::default() }
}

fn last_verdict(game: &Game) -> Verdict {
    game.events().last().unwrap().verdict
}

#[test]
fn scores_of_the_rules_table() {
    let all: Vec<&str> = Virtue::all().map(Virtue::latin).collect();
    for (names, any, fixed) in [
        (&["Fletus", "Fortitudo"][..], 32, 21),
        (&["Fletus", "Spes", "Fortitudo"], 37, 37),
        (&["Karitas", "Confessio"], 21, 21),
        (&["Karitas", "Humilitas"], 36, 36),
        (&all, 742, 742),
    ] {
        let holding: Vec<Virtue> = names.iter().map(|name| Virtue::named(name).unwrap()).collect();
        assert_eq!(Score::of(&holding, Unions::Any).total(), any);
        assert_eq!(Score::of(&holding, Unions::Fixed).total(), fixed);
    }
}

#[test]
fn a_miss_says_what_is_lacking() {
    let Verdict::Unspelled(lack) = last_verdict(&played(Rules::default(), "136B")) else {
        panic!()
    };
    assert_eq!(lack.vowels().collect::<Vec<_>>(), [('E', 1)]);
    assert!(lack.consonant());
    assert_eq!(last_verdict(&played(Rules::default(), "123M 321X")), Verdict::Held(0));
    let odd = Rules { field: Field::Odd, ..Rules::default() };
    assert_eq!(last_verdict(&played(odd, "123M")), Verdict::NotInPlay);
}

#[test]
fn karitas_is_thrown_for_again_in_the_same_turn() {
    for (karitas, wins, misses) in [
        (Karitas::AnyA, "+122", "+222"),
        (Karitas::OneCube, "+3", "+2"),
        (Karitas::AllVowels, "+131", "+122"),
    ] {
        let rules = Rules { karitas, ..Rules::default() };
        let mut waiting = played(rules, "111K");
        assert_eq!((waiting.to_play(), waiting.awaited()), (0, Some(Awaited::Again(karitas))));
        assert!(waiting.play("123M".parse().unwrap()).is_err());
        assert_eq!(played(rules, &format!("111K {wins}")).holder(Virtue::KARITAS), Some(0));
        let missed = played(rules, &format!("111K {misses}"));
        assert_eq!((missed.holder(Virtue::KARITAS), missed.to_play()), (None, 1));
    }
    assert_eq!(played(Rules::default(), "111B").to_play(), 1);
}

#[test]
fn endings_and_ties() {
    assert_eq!(played(pointer("first-2"), "Fides Humilitas Spes").winners(), [0]);
    assert_eq!(played(pointer("noon-2"), "Fides Humilitas Spes Spes").winners(), [1]);
    assert_eq!(played(pointer("noon-1"), "Spes Fortitudo").winners(), [0, 1]);
    assert_eq!(played(pointer("noon-2"), "Fides Bonitas Spes Spes").winners(), [0]);
    assert!(played(pointer("noon-2"), "Fides Bonitas Spes").winners().is_empty());
    let twice = Rules { karitas_twice: true, ..pointer("first-2") };
    assert_eq!(played(twice, "Karitas").winners(), [0]);
    let triples = Rules { field: Field::Triples, ..pointer("majority") };
    assert_eq!((triples.goal(), pointer("majority").goal()), (Some(4), Some(29)));
    let split = played(triples, "Karitas Compunctio Pietas Maturitas Hilaritas Humilitas");
    assert_eq!(split.winners(), [1]);
}

#[test]
fn every_game_ends_and_undoes_and_its_spelling_agrees_with_its_verdict() {
    let mut chance = Chance::new(965);
    for (&mode, &karitas) in
        Mode::ALL.iter().flat_map(|mode| Karitas::ALL.iter().map(move |k| (mode, k)))
    {
        for (&field, players) in Field::ALL.iter().zip([1, 2, 3, 5, 12, 30]) {
            let rules =
                Rules { mode, karitas, field, players, ending: Ending::All, ..Rules::default() };
            let mut game = Game::new(rules).unwrap();
            while let Some(awaited) = game.awaited() {
                let event = game.play(chance.throw(awaited)).unwrap();
                assert_eq!(event.throw.to_string().parse(), Ok(event.throw));
                if let (Some(spelling), Verdict::Unspelled(lack)) = (game.spelling(), event.verdict)
                {
                    let missing = spelling.name.iter().filter(|(_, mark)| *mark == Letter::Missing);
                    assert_eq!(
                        missing.count(),
                        lack.vowels().map(|(_, short)| usize::from(short)).sum::<usize>()
                    );
                    assert_eq!(spelling.used[3] == 0, lack.consonant());
                }
            }
            assert!(field.virtues().all(|virtue| game.holder(virtue).is_some()));
            assert!(!game.winners().is_empty());
            while game.undo().is_some() {}
            assert_eq!(game, Game::new(rules).unwrap());
        }
    }
}

#[test]
fn bad_rules_are_refused() {
    assert!(Game::new(Rules { players: 31, ..Rules::default() }).is_err());
    assert!(Game::new(Rules { ending: Ending::First(0), ..Rules::default() }).is_err());
    for ending in ["first-0", "first-57", "noon", "noon-0", "all-3", "never"] {
        assert!(ending.parse::<Ending>().unwrap_err().to_string().contains(ending));
    }
    for throw in ["137M", "13", "123A", "123MB", "+", "Vanitas", "é23"] {
        assert!(throw.parse::<Throw>().is_err(), "{throw}");
    }
}
