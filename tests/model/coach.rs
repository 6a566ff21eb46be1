//! The coach, the first battle, a friend's invitation and play face to face.

use cloister::model::{Action, BattleAction};
use cloister::rithmomachia::{Side, Square, Step};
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
fn the_coach_is_on_for_a_newcomer_and_at_gentle_levels_until_it_is_switched() {
    let computer = Computer::new();
    let is_on = |options: &str| {
        Tab::open(&computer, &format!("#/rithmomachia?{options}")).battle().coaching.is_on
    };
    assert!(is_on("opponent=5") && !is_on("coach=0"));
    Tab::open(&computer, "#/rithmomachia?opponent=human").act(BattleAction::Resign);
    assert!(is_on("opponent=2") && is_on("opponent=5&coach=1") && is_on("opponent=5&kiosk=60"));
    assert!(!is_on("opponent=3") && !is_on("opponent=human"));

    let mut tab = Tab::open(&computer, "#/rithmomachia?coach=1");
    tab.act(BattleAction::ToggleCoach);
    assert!(tab.model.address.to_string().contains("coach=0") && !is_on("opponent=1"));
    assert!(Tab::open(&computer, "#/rithmomachia?coach=perhaps").notices().contains("“coach”"));
}

#[test]
fn touching_an_enemy_gives_a_sum_that_works_and_draws_it() {
    let mut tab =
        Tab::open(&Computer::new(), "#/rithmomachia?opponent=human&position=S45g2/C5g14/-/-/odd");
    tab.touch("g14 g2");
    assert_eq!(tab.status(), "Your 5 takes the 45 from g12: 5 × 9 = 45. That is 2 moves away.");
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
    assert!(tab.status().starts_with("Your 91 (with its layer 9) takes the 9"), "{}", tab.status());
}

#[test]
fn an_attack_that_happens_by_itself_asks_for_a_move_of_another_piece() {
    let mut tab = Tab::open(
        &Computer::new(),
        "#/rithmomachia?opponent=human&rules=modern&position=C8d8,C2a1/T16d9,C3h16/-/-/even",
    );
    assert_eq!(
        tab.status(),
        "Even to play. The 16 falls when you move any piece but its attackers."
    );
    assert_eq!(tab.battle().scene().captors, []);
    tab.touch("d9");
    assert_eq!(
        tab.status(),
        "Your 8 takes the 16 from d8: 8 × 2 = 16. Move another piece, and it falls."
    );
    assert_eq!(tab.battle().scene().proof.unwrap().steps, []);
}

#[test]
fn the_first_battle_leads_to_a_capture_and_an_escape_and_then_says_no_more() {
    let mut tab = first_battle();
    let scene = tab.battle().scene();
    assert_eq!((scene.captors, scene.endangered), (squares("d11"), squares("")));
    for (prompt, touch) in [
        ("Touch your 5", "d11"),
        ("from where the sum makes 20", "d10"),
        ("Now touch the enemy", "d5"),
        ("Touch your 30", "c12"),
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
    let mut tab = Tab::open(&Computer::new(), "#/rithmomachia");
    assert!(tab.status().ends_with("On these terms Even is much the weaker side."));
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
        "Ada invites you to Rithmomachia, the battle of numbers (rules: Modern). You play Odd, the dark army. To win, take 8 pieces."
    );
    guest.act(guest.battle().card().unwrap().choices.remove(0).1);
    let guest = Tab::open(&there, &link);
    assert!(
        card(&guest).contains("Touch") && !card(&guest).contains("invites"),
        "{}",
        card(&guest)
    );
}

#[test]
fn face_to_face_each_end_has_its_own_line_and_the_layout_outlasts_the_game() {
    let mut tab =
        Tab::open(&Computer::new(), "#/rithmomachia?table=1&position=C2a1/C3h16/-/-/even");
    let lines = Side::ALL.map(|side| tab.battle().status_for(side).plain());
    assert_eq!(lines, ["Even to play. Choose a piece.", "Even to play."]);
    tab.act(BattleAction::OfferDraw);
    assert_eq!(tab.battle().acting_side(), Side::Odd);
    tab.act(BattleAction::AnswerDraw(true));
    tab.act(Action::PlayAgain);
    assert!(tab.battle().is_face_to_face && !tab.battle().record.is_over());
}

#[test]
fn on_the_ludus_boards_the_words_turn_to_each_thrower() {
    let mut tab = Tab::open(&Computer::new(), "#/ludus?table=1&mode=pips");
    for faces_far_end in [false, true, false] {
        assert_eq!(tab.ludus().faces_far_end(), faces_far_end);
        tab.act(tab.ludus().primary().1);
        tab.wait();
    }
}
