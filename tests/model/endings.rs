//! What a game leaves its player with.

use cloister::ludus::{Game, Rules, Unions, Virtue};
use cloister::model::{BattleAction, LudusAction};
use cloister::rithmomachia::Side;
use cloister::route::{Address, Route};
use cloister::text::{battle, ludus};

use crate::model::tab::{Computer, Tab};

#[test]
fn a_battle_ends_on_what_won_it_and_the_readers_best_capture() {
    let address = "#/rithmomachia?opponent=friend&victory=corpore-2&position=C8a7,C6c4/T16a10,T30c10,C3h16/-/-/even";
    let mut tab = Tab::open(&Computer::new(), address);
    tab.play("xc10");
    assert_eq!(tab.battle().ending(), None);
    tab.act(BattleAction::Resign);
    let ending = tab.battle().ending().unwrap();
    assert_eq!((&*ending.result.plain(), ending.spoils.len()), ("Friend wins.", 0));
    assert_eq!(
        ending.best_capture.unwrap().plain(),
        "Your best capture: the 30 by assault, 6 × 5 = 30."
    );

    let mut tab = Tab::open(&Computer::new(), &address.replace("friend", "human"));
    tab.play("xc10 h16-h15 xa10");
    let ending = tab.battle().ending().unwrap();
    assert_eq!(ending.spoils.iter().map(|own| own.number()).sum::<u16>(), 46);
    assert_eq!(ending.cause.unwrap().plain(), "Goal reached: capture 2 pieces.");
    assert!(ending.best_capture.unwrap().plain().starts_with("The best capture: the 30"));
    tab.act(BattleAction::CloseEnding);
    assert_eq!(tab.battle().ending(), None);
}

#[test]
fn points_past_the_goal_are_not_a_part_of_it() {
    let address = "#/rithmomachia?opponent=human&victory=honore-15-2&position=C8a7,C6c4/T16a10,T30c10,C3h16/-/-/even";
    let mut tab = Tab::open(&Computer::new(), address);
    tab.play("xc10");
    let position = tab.battle().record.game.position();
    let told = |side| -> Vec<_> {
        let measures = battle::progress(position, "honore-15-2".parse().unwrap(), side);
        measures.iter().map(|own| own.plain()).collect()
    };
    assert_eq!(told(Side::Even), ["1 of 2 pieces", "30 points"]);
    assert_eq!(told(Side::Odd), ["0 of 2 pieces", "0 of 15 points"]);
}

#[test]
fn each_person_gets_their_own_virtues_and_points_are_named_only_where_they_decide() {
    for (ending, has_points) in [("first-3", false), ("noon-9", true)] {
        let address = format!("#/ludus?seed=1&mode=pips&players=3&computer=2&ending={ending}");
        let mut tab = Tab::open(&Computer::new(), &address);
        tab.act(LudusAction::Run { until_won: false });
        tab.wait();
        let mut kept: Vec<_> = tab.ludus().keepsakes().into_iter().map(|own| own.1).collect();
        let mut held = [0, 2].map(|seat| tab.ludus().shown.holding(seat).collect::<Vec<_>>());
        kept.sort();
        held.sort();
        assert_eq!(kept, held);
        assert_eq!(tab.status().contains("points"), has_points, "{}", tab.status());
    }
    let Route::Keepsake(options) = Address::parse("keepsake?virtues=pax,FIDES,Pax").route else {
        panic!()
    };
    assert_eq!(
        options.virtues.get().unwrap().0,
        ["Fides", "Pax"].map(|own| Virtue::named(own).unwrap())
    );
    assert!(Tab::open(&Computer::new(), "#/keepsake?virtues=greed").notices().contains("“greed”"));
}

#[test]
fn a_won_virtue_names_its_union_or_the_free_virtues_that_would_make_one() {
    Tab::open(&Computer::new(), "#/");
    let wanted = |names| format!("With {names}, it would make a union: a pair worth extra points.");
    let told_of = |virtue, unions, throws: &str| {
        let mut game =
            Game::new(Rules { unions, mode: "pips".parse().unwrap(), ..Rules::default() }).unwrap();
        for throw in throws.split(' ') {
            game.play(throw.parse().unwrap()).unwrap();
        }
        ludus::union(&game, Virtue::named(virtue).unwrap()).map(|words| words.plain())
    };
    let told = |unions, throws| told_of("Spes", unions, throws);
    assert_eq!(told(Unions::Any, "113").unwrap(), wanted("Fletus or Compassio"));
    assert_eq!(told(Unions::Fixed, "113").unwrap(), wanted("Fletus"));
    assert_eq!(told(Unions::Any, "113 466").unwrap(), wanted("Compassio"));
    assert_eq!(told(Unions::Any, "113 466 556").unwrap(), "It makes a union with Compassio.");
    assert_eq!(told(Unions::Fixed, "113 466"), None);
    // Four would do, but the middle of the round board has room for three names.
    assert_eq!(
        told_of("Gaudium", Unions::Any, "223").unwrap(),
        wanted("Reverentia, Contritio or Constantia")
    );
}
