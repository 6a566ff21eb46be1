//! Ludus Regularis, throw by throw.

use cloister::ludus::Verdict;
use cloister::model::{Dialog, DiceEdit, LudusAction, Pace, RealDiceAction};
use cloister::scene::Motion;

use crate::model::tab::{Computer, Tab};

fn enter(tab: &mut Tab, throw: &str) {
    tab.act(DiceEdit::Type(throw.into()));
    tab.act(RealDiceAction::Submit);
}

#[test]
fn a_seed_repeats_a_game_across_reloads() {
    const SEEDED: &str = "#/ludus?players=2&seed=7";
    let (mut straight, computer) = (Tab::open(&Computer::new(), SEEDED), Computer::new());
    for _ in 0..20 {
        straight.act(LudusAction::Throw);
        Tab::open(&computer, SEEDED).act(LudusAction::Throw);
    }
    assert_eq!(straight.turns(), 20);
    assert_eq!(Tab::open(&computer, SEEDED).ludus().record, straight.ludus().record);
}

#[test]
fn the_computer_throws_for_its_seat_and_then_waits() {
    let mut tab = Tab::open(&Computer::new(), "#/ludus?mode=pips");
    tab.act(LudusAction::Throw);
    tab.wait();
    assert_eq!(tab.turns(), 2);
    assert!(tab.status().ends_with("Your turn to throw."));
}

#[test]
fn the_dice_throw_themselves_until_a_virtue_is_won_or_to_the_end() {
    for pace in Pace::ALL {
        let mut tab = Tab::open(&Computer::new(), "#/ludus?players=2&seed=3");
        tab.act(LudusAction::SetPace(pace));
        tab.act(LudusAction::Run { until_won: true });
        tab.wait();
        let events = tab.ludus().record.game.events();
        let first_won = events.iter().position(|event| event.verdict == Verdict::Won);
        assert_eq!(first_won, Some(events.len() - 1));
        tab.act(LudusAction::Run { until_won: false });
        tab.wait();
        assert!(tab.ludus().crowned && tab.status().contains("wins with 10 virtues"));
    }
}

#[test]
fn real_dice_play_out_karitas_and_a_wrong_entry_is_taken_back() {
    let mut tab = Tab::open(&Computer::new(), "#/ludus?names=Ada,Odo");
    enter(&mut tab, "1 1 1 k");
    assert_eq!(tab.status(), "Karitas is missing an A. Ada throws again.");
    enter(&mut tab, "Pax");
    assert!(tab.ludus().real_dice.refusal.as_ref().unwrap().plain().contains("like +136"));
    enter(&mut tab, "+123");
    assert_eq!(tab.status(), "Ada won Karitas. Odo to throw.");
    tab.act(LudusAction::Undo);
    assert_eq!((tab.turns(), tab.ludus().shown.count(0)), (1, 0));
}

#[test]
fn a_mistyped_throw_is_shown_the_form_that_this_game_wants() {
    let mut tab = Tab::open(&Computer::new(), "#/ludus?players=1&mode=pips");
    enter(&mut tab, "789");
    let refusal = tab.ludus().real_dice.refusal.as_ref().unwrap().plain();
    assert_eq!(refusal, "“789” is not a throw. The game needs a throw like 136.");
}

#[test]
fn the_status_counts_more_than_two_winners() {
    let mut tab = Tab::open(&Computer::new(), "#/ludus?players=3&mode=pips&ending=noon-1");
    for throw in ["126", "135", "234"] {
        enter(&mut tab, throw);
    }
    assert!(tab.status().starts_with("3 players share the win"), "{}", tab.status());
}

#[test]
fn the_reader_is_named_first_in_a_shared_win() {
    let mut tab =
        Tab::open(&Computer::new(), "#/ludus?players=2&computer=1&mode=pips&ending=noon-1");
    enter(&mut tab, "123");
    enter(&mut tab, "222");
    assert!(tab.status().starts_with("You and Computer share the win"), "{}", tab.status());
}

#[test]
fn a_goal_beyond_the_field_is_not_promised_and_a_broken_tie_is_told() {
    let mut tab = Tab::open(&Computer::new(), "#/ludus?mode=pips&field=triples&names=Ada,Odo");
    let goal = cloister::text::ludus::goal(tab.ludus().shown.rules());
    assert_eq!(goal.plain(), "Most virtues wins, once all 6 are held.");
    ["111", "222", "333", "444", "555", "666"].into_iter().for_each(|throw| enter(&mut tab, throw));
    assert!(tab.status().ends_with("Points broke the tie."), "{}", tab.status());
}

#[test]
fn a_second_throw_needs_no_plus() {
    for (karitas, typed, written) in
        [("any-a", "136", "+136"), ("all-vowels", "1 3 6", "+136"), ("one-cube", "3", "+3")]
    {
        let mut tab = Tab::open(&Computer::new(), &format!("#/ludus?players=2&karitas={karitas}"));
        ["1.1.1 K", typed].into_iter().for_each(|throw| enter(&mut tab, throw));
        assert_eq!(tab.ludus().record.game.events()[1].throw.to_string(), written);
    }
}

#[test]
fn among_real_dice_nothing_throws_itself() {
    let mut tab = Tab::open(&Computer::new(), "#/ludus?real-dice=1&mode=pips");
    enter(&mut tab, "123");
    tab.act(LudusAction::Run { until_won: false });
    tab.wait();
    enter(&mut tab, "456");
    let events = tab.ludus().record.game.events().iter();
    let thrown: Vec<_> = events.map(|event| (event.seat, event.throw.to_string())).collect();
    assert_eq!(thrown, [(0, "123".into()), (1, "456".into())]);
    assert_eq!(tab.ludus().computers_throw(), None);
}

#[test]
fn one_typed_throw_too_many_stays_in_its_dialog() {
    let mut tab = Tab::open(&Computer::new(), "#/ludus?players=1&mode=pips&ending=first-1");
    tab.act(RealDiceAction::Use(true));
    enter(&mut tab, "123");
    tab.wait();
    enter(&mut tab, "456");
    assert_eq!((tab.turns(), tab.model.cx.dialog), (1, Some(Dialog::RealDice)));
    assert!(tab.ludus().real_dice.refusal.as_ref().unwrap().plain().contains("over"));
}

#[test]
fn a_tap_during_a_spin_does_not_take_the_next_turn() {
    let computer = Computer::new();
    computer.animates.set(true);
    let mut tab = Tab::open(&computer, "#/ludus?players=2&mode=pointer");
    (0..3).for_each(|_| tab.act(LudusAction::Flick { backwards: false }));
    assert!(tab.turns() == 1 && tab.ludus().motion != Motion::Still);
    tab.act(LudusAction::Throw);
    assert_eq!((tab.turns(), tab.ludus().motion), (1, Motion::Still));
    tab.act(LudusAction::Flick { backwards: false });
    assert_eq!(tab.turns(), 2);
}

#[test]
fn a_small_screen_shows_the_reader_the_thrower_and_the_best_two() {
    let mut tab = Tab::open(&Computer::new(), "#/ludus?players=6&computer=1,2,3,4,5&mode=pips");
    for throw in ["112", "113", "665", "666", "114", "112"] {
        enter(&mut tab, throw);
    }
    assert_eq!(tab.ludus().seats_in_view(), [0, 2, 3, 5]);
}
