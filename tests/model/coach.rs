//! The coach, the first battle and a friend's invitation.

use cloister::choice::Choice;
use cloister::model::{Action, BattleAction};
use cloister::rithmomachia::{Rules, Side, Square, Step};
use cloister::route::{Address, BattleOptions, Route};

use crate::model::tab::{Computer, Tab};

fn squares(names: &str) -> Vec<Square> {
    names.split_whitespace().map(|name| name.parse().unwrap()).collect()
}

fn card(tab: &Tab) -> String {
    tab.battle().card().map(|card| card.words.plain()).unwrap_or_default()
}

fn first_battle() -> Tab {
    Tab::open(&Computer::new(), &Address::from(Route::Battle(BattleOptions::first())).to_string())
}

#[test]
fn touching_an_enemy_gives_a_sum_that_works_and_draws_it() {
    let mut tab =
        Tab::open(&Computer::new(), "#/rithmomachia?opponent=human&position=S45g2/C5g14/-/-/odd");
    tab.touch("g14 g2");
    assert_eq!(tab.status(), "From g12, your 5 takes the 45: 5 × 9 = 45. That is 2 moves away.");
    let scene = tab.battle().scene();
    let proof = scene.proof.unwrap();
    assert_eq!((proof.counted().len(), vec![proof.steps[0].to]), (9, squares("g12")));
    assert_eq!(scene.selected, "g14".parse().ok());
}

#[test]
fn a_plan_follows_the_moves_of_its_piece_and_names_a_pyramids_layer() {
    let mut tab =
        Tab::open(&Computer::new(), "#/rithmomachia?opponent=human&position=S45g2/C5f14/-/-/odd");
    tab.touch("f14");
    let legs = tab.battle().scene().proof.unwrap().legs;
    let is_one_square = |leg: &Step| {
        leg.from.file().abs_diff(leg.to.file()) + leg.from.rank().abs_diff(leg.to.rank()) == 1
    };
    assert!(legs.len() == 3 && legs.iter().all(is_one_square), "{legs:?}");

    let mut tab = Tab::open(
        &Computer::new(),
        "#/rithmomachia?opponent=human&rules=fulke&position=P91d5/C9d10/-/-/even",
    );
    tab.touch("d10");
    assert!(
        tab.status().starts_with("From d8, your 91 (with its layer 9) takes the 9"),
        "{}",
        tab.status()
    );
}

#[test]
fn an_attack_that_happens_by_itself_asks_for_a_move_of_another_piece() {
    let mut tab = Tab::open(
        &Computer::new(),
        "#/rithmomachia?opponent=human&rules=modern&position=C8d8,C2a1/T16d9,C3h16/-/-/even",
    );
    assert_eq!(
        tab.status(),
        "Even to play. To take the 16, move a piece that is not attacking it."
    );
    assert_eq!(tab.battle().scene().captors, []);
    tab.touch("d9");
    assert_eq!(
        tab.status(),
        "From d8, your 8 takes the 16: 8 × 2 = 16. Move another piece to take it."
    );
    assert_eq!(tab.battle().scene().proof.unwrap().steps, []);
}

#[test]
fn the_first_battle_leads_to_a_capture_and_an_escape_and_then_says_no_more() {
    let mut tab = first_battle();
    let scene = tab.battle().scene();
    assert_eq!((scene.captors, scene.endangered), (squares("d11"), squares("")));
    for (prompt, touch) in [
        ("Tap your 5", "d11"),
        ("it makes 20", "d10"),
        ("Tap the marked 20", "d5"),
        ("Tap your 30", "c12"),
        ("Move it to safety", "c15"),
        ("Well done", "b11 a11"),
    ] {
        assert!(card(&tab).contains(prompt), "{prompt}: {}", card(&tab));
        tab.touch(touch);
        tab.wait();
    }
    assert_eq!((&*card(&tab), tab.turns()), ("", 6));
}

#[test]
fn a_player_is_told_of_the_weaker_side_and_offered_the_other() {
    let mut tab = Tab::open(&Computer::new(), "#/rithmomachia?victory=corpore-4");
    assert!(tab.status().ends_with("With these settings, Even is much weaker."));
    tab.act(tab.battle().better_side().unwrap().1);
    tab.wait();
    assert_eq!((tab.battle().record.side, tab.battle().better_side()), (Side::Odd, None));
}

#[test]
fn a_friends_link_says_who_invites_to_what_once_and_the_help_lasts() {
    let (here, there) = (Computer::new(), Computer::new());
    let mut host =
        Tab::open(&here, "#/rithmomachia?opponent=friend&even=Ada&rules=modern&victory=corpore-8");
    let sent = |tab: &mut Tab, turn| {
        tab.play(turn);
        tab.act(Action::ShareLink);
        let link = tab.model.offered_address().unwrap();
        link[link.find('#').unwrap()..].to_owned()
    };
    let link = sent(&mut host, "c4-b5");
    assert_eq!(card(&host), "");
    let mut guest = Tab::open(&there, &link);
    assert_eq!(
        card(&guest),
        "Ada invites you to Rithmomachia, the battle of numbers (rules: Modern). You play Odd, the dark army. To win, capture 8 pieces."
    );
    guest.act(guest.battle().card().unwrap().choices.remove(0).1);
    let guest = Tab::open(&there, &link);
    assert!(card(&guest).contains("Tap") && !card(&guest).contains("invites"), "{}", card(&guest));
}

#[test]
fn a_capture_that_needs_no_move_is_prompted_to_its_end() {
    let mut host = Tab::open(
        &Computer::new(),
        "#/rithmomachia?opponent=friend&victory=corpore-3&position=forward",
    );
    host.play("f6-f7");
    let link = host.model.share_link().unwrap();
    let mut guest = Tab::open(&Computer::new(), &link[link.find('#').unwrap()..]);
    guest.act(BattleAction::AcceptInvitation { with_help: true });
    assert!(card(&guest).contains("Tap your 12"), "{}", card(&guest));
    guest.touch(&guest.battle().scene().captors[0].to_string());
    assert!(card(&guest).starts_with("Tap the marked 72"), "{}", card(&guest));
    guest.touch(&guest.battle().scene().victims[0].to_string());
    assert_eq!(guest.turns(), 2);
}

#[test]
fn under_every_set_a_prompt_to_touch_a_captor_leads_on_once_it_is_touched() {
    let mut prompts = 0;
    for (rules, seed) in Rules::all().flat_map(|rules| (1..=8).map(move |seed| (rules, seed))) {
        let terms = format!("opponent=human&position=forward&victory=corpore-20&rules={rules}");
        let mut tab = Tab::open(&Computer::new(), &format!("#/rithmomachia?{terms}"));
        tab.act(BattleAction::AcceptInvitation { with_help: true });
        for number in 0..24 {
            let asked = card(&tab);
            if asked.contains("its star") {
                tab.touch(&tab.battle().scene().captors[0].to_string());
                assert!(![&*asked, ""].contains(&&*card(&tab)), "{rules} {seed} {number}: {asked}");
                prompts += 1;
            }
            let turns = tab.battle().record.game.legal_turns();
            tab.play(&turns[(seed * 31 + number * number) % turns.len()].to_string());
        }
    }
    assert!(prompts > 50, "only {prompts} prompts");
}

#[test]
fn touching_what_a_hint_marks_plays_it() {
    for (terms, touches) in [
        ("position=S45g2/C5g13,C3a16/-/-/odd", "g12 g2"),
        ("position=S45g2/C5g13,C3a16/-/-/odd", "g2"),
        ("rules=modern&position=C8c7/T16d9,C3h16/-/-/even", "d8"),
        ("rules=modern&position=C8c7/T16d9,C3h16/-/-/even", "d9"),
    ] {
        let address = format!("#/rithmomachia?opponent=human&victory=corpore-1&{terms}");
        let mut tab = Tab::open(&Computer::new(), &address);
        tab.act(BattleAction::AskHint);
        tab.wait();
        tab.touch(touches);
        assert!(tab.battle().record.is_over(), "{terms} {touches}: {}", tab.status());
    }
    let mut tab = Tab::open(&Computer::new(), "#/rithmomachia?opponent=human");
    tab.act(BattleAction::AskHint);
    tab.wait();
    let step = tab.battle().scene().arrow.unwrap();
    tab.touch(&step.to.to_string());
    assert_eq!(tab.battle().scene().last, Some(step));
}

#[test]
fn the_coach_speaks_of_this_turn_only_while_it_can_be_played() {
    let address = "#/rithmomachia?opponent=friend&position=C8d7,C2a1/T16d11,C3h16/-/-/even";
    let mut tab = Tab::open(&Computer::new(), address);
    tab.touch("d11");
    assert!(tab.status().ends_with("You can do it this turn."), "{}", tab.status());
    tab.play("a1-a2");
    for action in [BattleAction::NextWay, BattleAction::Resign, BattleAction::View(0)] {
        tab.act(action);
        tab.touch("d11");
        assert!(tab.status().ends_with("That needs only one turn."), "{}", tab.status());
    }
}

#[test]
fn new_game_leaves_the_first_battles_few_pieces_behind_and_keeps_a_position_of_ones_own() {
    let next = |tab: Tab| tab.battle().next_terms().draft().record.terms().start.pieces().count();
    assert_eq!(next(first_battle()), 48);
    assert_eq!(next(Tab::open(&Computer::new(), "#/rithmomachia?position=C2a1/C3h16/-/-/even")), 2);
}
