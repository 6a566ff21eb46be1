//! What the help says is what the rules do.

use cloister::rithmomachia::*;
use cloister::text::{Language, help, locale};

use crate::model::tab::{Computer, Tab};

/// The capture of a method by which Even wins an example at once, if it can.
fn play(rules: Rules, position: &Position, method: &str) -> Option<Capture> {
    let victim = position.pieces().find(|(_, piece)| piece.side() == Side::Odd)?.0;
    let capture =
        position.captures_of(rules, victim).into_iter().find(|own| own.method.id() == method)?;
    // Where a turn must be a move, a piece that takes no part makes it.
    let mut setup = Setup::from(position);
    setup.pieces.push(("h16".parse().unwrap(), Piece::new(Side::Even, Shape::Circle, 2)?));
    let game = Game::new(rules, Victory::Corpore { count: 1 }, setup.try_into().ok()?).ok()?;
    let wins = |turn: Turn| {
        let mut game = game.clone();
        let is_shown = game.position().captures_in(rules, turn).contains(&capture);
        is_shown && game.play(turn).is_ok() && game.outcome() == Some(Outcome::Victory(Side::Even))
    };
    game.legal_turns().into_iter().any(wins).then_some(capture)
}

#[test]
fn each_example_is_played_by_the_method_and_the_sum_that_its_words_give() {
    for language in Language::all() {
        // It loads the language, and makes a missing message panic.
        Tab::open(&Computer::new(), &format!("#/?lang={}", language.code));
        assert_eq!(locale::language(), language);
        for &rules in Rules::ALL {
            let methods = &["assault", "meeting", "ambush"][usize::from(!rules.has_assault())..];
            assert_eq!(help::examples(rules).len(), methods.len());
            for (example, method) in help::examples(rules).into_iter().zip(methods) {
                let words = example.words.plain().replace('\u{a0}', " ");
                let capture = play(rules, &example.position, method);
                let sum = capture.unwrap_or_else(|| panic!("{rules}: {words}")).equation;
                assert!(sum.is_none_or(|sum| words.contains(&sum.to_string())), "{rules}: {words}");
            }
            let rest = [help::moves(rules), help::remainder(rules), help::key_to_sums(rules)];
            assert!(rest.iter().chain(&help::crib(rules)).all(|line| !line.plain().is_empty()));
        }
    }
}

#[test]
fn the_modern_meeting_is_shown_along_a_line_that_the_piece_cannot_march() {
    Tab::open(&Computer::new(), "#/");
    let meeting = &help::examples(Rules::MODERN)[1];
    assert!(meeting.words.plain().contains("on any line"));
    assert_eq!(play(Rules::FULKE, &meeting.position, "meeting"), None);
    assert!(help::remainder(Rules::MODERN).plain().contains("or its four corners"));
}
