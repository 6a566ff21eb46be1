use cloister::choice::Choice;
use cloister::engine::{Level, think};
use cloister::learn::{Attempt, Exercise, Lesson, SKIRMISH};
use cloister::rithmomachia::{Game, Kind, Side, Turn};

use crate::learn::book;

fn steps() -> Vec<Exercise> {
    book("lessons").into_iter().filter(|step| step.theme != SKIRMISH).collect()
}

/// Every way through an exercise that the checker accepts, as the game of its last turn.
fn endings(mut attempt: Attempt) -> Vec<Game> {
    if attempt.awaits_answer() {
        attempt.answer();
    }
    if attempt.is_solved() {
        return vec![attempt.shown];
    }
    let accepted = |turn| {
        let mut next = attempt.clone();
        next.play(turn).is_ok().then(|| endings(next))
    };
    let found: Vec<Game> =
        attempt.game.legal_turns().into_iter().filter_map(accepted).flatten().collect();
    assert!(!found.is_empty(), "{} has a dead end", attempt.exercise.id);
    found
}

#[test]
fn every_lesson_has_its_steps_and_every_step_its_words() {
    let (steps, words) = (steps(), std::fs::read_to_string("static/lang/en/learn.ftl").unwrap());
    let mut themes: Vec<&str> = steps.iter().map(|step| step.theme.as_str()).collect();
    themes.dedup();
    assert_eq!(themes, Vec::from_iter(Lesson::all().map(Lesson::id)));
    let known = Lesson::all().flat_map(|lesson| lesson.steps().map(move |id| (id, lesson.rules())));
    let stored = steps.iter().map(|step| (step.id.clone(), step.game.rules()));
    assert_eq!(Vec::from_iter(known), Vec::from_iter(stored));
    assert!(steps.iter().all(|step| words.contains(&format!("\nteach-{} = ", step.id))));
    assert_eq!(words.matches("\nteach-").count(), steps.len());
}

#[test]
fn each_stored_solution_is_legal_accepted_and_as_short_as_can_be() {
    for step in steps() {
        let mut attempt = Attempt::new(step.clone());
        for &turn in &step.solution {
            assert!(attempt.game.legal_turns().contains(&turn), "{} {turn}", step.id);
            match attempt.awaits_answer() {
                true => attempt.answer(),
                false => assert_eq!(attempt.play(turn), Ok(()), "{} {turn}", step.id),
            }
        }
        assert!(attempt.is_solved(), "{}", step.id);
        if step.within > 1 {
            let hurried = Attempt::new(Exercise { within: step.within - 1, ..step.clone() });
            let mut turns = step.game.legal_turns().into_iter();
            assert!(turns.all(|turn| hurried.clone().play(turn).is_err()), "{}", step.id);
        }
    }
}

fn method_taught(step: &Exercise) -> Option<&str> {
    match (step.theme.as_str(), step.id.as_str()) {
        (method @ ("assault" | "meeting" | "ambush" | "siege"), _) => Some(method),
        ("modern-assault", _) => Some("assault"),
        (_, "fulke-capture-1" | "modern-capture-1" | "fulke-pyramid-3") => Some("meeting"),
        (_, "fulke-capture-4" | "modern-capture-3") => Some("siege"),
        ("fulke-capture" | "modern-capture", _) => Some("ambush"),
        _ => None,
    }
}

#[test]
fn a_step_can_be_solved_only_by_what_its_lesson_teaches() {
    for step in steps() {
        let kind = Kind::ALL.into_iter().find(|kind| kind.id() == step.theme);
        for game in endings(Attempt::new(step.clone())) {
            let (before, &last) = game.positions().iter().zip(game.turns()).next_back().unwrap();
            if let Some(method) = method_taught(&step) {
                let captures = before.captures_in(game.rules(), last);
                let mut methods: Vec<_> =
                    captures.iter().map(|capture| capture.method.id()).collect();
                methods.dedup();
                assert_eq!(methods, [method], "{} {last}", step.id);
            } else if let Some(kind) = kind {
                let row =
                    before.triumph(game.rules(), game.victory(), Side::Even).unwrap().progression;
                assert_eq!(
                    (last, row.kinds().collect()),
                    (Turn::Triumph, vec![kind]),
                    "{}",
                    step.id
                );
            }
        }
    }
}

/// The turns that a level 3 player takes to win, if it does.
fn turns_to_win(skirmish: &Exercise, seed: u64) -> Option<usize> {
    let mut game = skirmish.game.clone();
    while game.outcome().is_none() {
        let level = if game.position().to_play() == Side::Even { 3 } else { skirmish.grade };
        let settings = Level::new(level).unwrap().settings(seed * 1000 + game.turns().len() as u64);
        game.play(think(&game, &settings, &|| 0.0).unwrap().turn).unwrap();
    }
    (game.outcome().unwrap().winner() == Some(Side::Even)).then(|| game.turns().len().div_ceil(2))
}

#[test]
fn each_skirmish_is_open_winnable_and_short() {
    let skirmishes: Vec<_> = book("lessons").into_iter().filter(|e| e.theme == SKIRMISH).collect();
    assert_eq!(skirmishes.len(), 8);
    let mut faults = Vec::new();
    for skirmish in skirmishes {
        let mut wins: Vec<usize> =
            (0..20).filter_map(|seed| turns_to_win(&skirmish, seed)).collect();
        wins.sort();
        println!("{}: {} wins of 20, in {wins:?} turns", skirmish.id, wins.len());
        let is_open =
            skirmish.game.outcome().is_none() && Exercise::found_in(&skirmish.game).is_none();
        if !(is_open && wins.len() >= 14 && wins[wins.len() / 2] <= 25) {
            faults.push(skirmish.id);
        }
    }
    assert_eq!(faults, [""; 0]);
}
