//! Records that come and go, and two friends with no server.

use std::rc::Rc;

use cloister::model::pages::open::OpenForm;
use cloister::model::{Action, BattleAction, OpenAction, Page};
use cloister::rithmomachia::Side;

use crate::model::tab::{Computer, Tab};

fn link(tab: &Tab) -> String {
    tab.model.share_link().unwrap()
}

fn receive(computer: &Rc<Computer>, link: &str) -> Tab {
    Tab::open(computer, &link[link.find('#').unwrap()..])
}

fn primary(tab: &Tab) -> String {
    tab.battle().choices()[0].0.plain()
}

#[test]
fn friends_play_by_links_and_each_keeps_one_game() {
    let (here, there) = (Computer::new(), Computer::new());
    let mut ada = Tab::open(&here, "#/rithmomachia?position=start&opponent=friend");
    ada.play("f4-f5");
    assert_eq!(primary(&ada), "Send your turn");
    let first = link(&ada);

    let mut odo = receive(&there, &first);
    assert_eq!(odo.battle().facing, Side::Odd);
    assert_eq!(odo.battle().scene().last.unwrap().to.to_string(), "f5");
    odo.play("f13-f12");
    odo.act(BattleAction::OfferDraw);

    let mut ada = receive(&here, &link(&odo));
    assert_eq!((ada.turns(), ada.battle().facing), (2, Side::Even));
    assert_eq!(primary(&ada), "Accept the draw");
    ada.act(BattleAction::Resign);
    assert_eq!(receive(&there, &link(&ada)).status(), "Friend resigned. You win.");

    let stale = receive(&here, &first);
    assert!(stale.turns() == 2 && stale.notices().contains("is newer"));
    assert_eq!((here.games().len(), there.games().len()), (1, 1));
}

#[test]
fn a_link_that_departs_opens_as_one_separate_game() {
    let (here, there) = (Computer::new(), Computer::new());
    let mut ada = Tab::open(&here, "#/rithmomachia?position=start&opponent=human");
    ada.play("f4-f5");
    let mut odo = receive(&there, &link(&ada));
    ada.play("f13-f12");
    odo.play("e13-e12");
    for is_news in [true, false] {
        assert_eq!(receive(&here, &link(&odo)).notices().contains("separate game"), is_news);
        assert_eq!(here.games().len(), 2);
    }
}

#[test]
fn an_illegal_record_names_its_line_and_touches_nothing() {
    let computer = Computer::new();
    Tab::open(&computer, "#/rithmomachia?position=start&opponent=human").play("f4-f5");
    let before = computer.games();
    let mut tab = Tab::open(&computer, "#/open");
    tab.act(OpenAction::Type("1. f4-f5 f13-f12\n2. f5-f8".into()));
    tab.act(OpenAction::Submit);
    let Page::Open(OpenForm { text, problem: Some(problem) }) = &tab.model.page else { panic!() };
    assert!(problem.plain().contains("Line 2: f5-f8 cannot be played. A circle moves exactly 1"));
    assert_eq!((text.len(), computer.games()), (25, before));
}

#[test]
fn a_pasted_link_opens_and_play_goes_on_from_any_turn() {
    let computer = Computer::new();
    let mut source = Tab::open(&Computer::new(), "#/rithmomachia?position=start&opponent=human");
    source.play("f4-f5 f13-f12 f5-f6");
    let mut tab = Tab::open(&computer, "#/open");
    tab.act(OpenAction::Type(format!("  {}\r\n", link(&source))));
    tab.act(OpenAction::Submit);
    tab.act(BattleAction::View(1));
    tab.act(BattleAction::Branch);
    tab.play("e13-e12");
    assert_eq!((tab.turns(), computer.games().len()), (2, 2));
}

#[test]
fn the_senders_own_link_leaves_them_on_their_side() {
    let here = Computer::new();
    let mut ada = Tab::open(&here, "#/rithmomachia?position=start&opponent=friend");
    ada.play("f4-f5");
    let mut again = receive(&here, &link(&ada));
    assert_eq!((again.battle().record.side, &*primary(&again)), (Side::Even, "Send your turn"));
    again.act(BattleAction::Resign);
    assert_eq!(receive(&here, &link(&again)).status(), "You resigned. Friend wins.");
}

#[test]
fn a_game_sent_before_a_turn_keeps_the_sides_apart_and_a_declined_draw_is_told() {
    let (here, there) = (Computer::new(), Computer::new());
    let mut ada = Tab::open(&here, "#/rithmomachia?position=start&opponent=friend");
    ada.act(Action::ShareLink);
    assert_eq!(receive(&here, &link(&ada)).battle().record.side, Side::Even);
    ada = receive(&here, &link(&ada));
    ada.act(BattleAction::OfferDraw);
    let mut odo = receive(&there, &link(&ada));
    assert_eq!((odo.battle().record.side, &*odo.status()), (Side::Odd, "Friend offers a draw."));
    odo.act(BattleAction::AnswerDraw(false));
    assert_eq!(primary(&odo), "Send your answer");
    assert_eq!(receive(&here, &link(&odo)).status(), "Friend declined the draw. Your turn.");
}

#[test]
fn a_link_opens_at_the_turn_in_view_however_mail_has_left_it() {
    let mut source = Tab::open(&Computer::new(), "#/rithmomachia?position=start&opponent=human");
    source.play("f4-f5 f13-f12 f5-f6");
    let whole = link(&source);
    source.act(BattleAction::View(1));
    let (head, tail) = whole.split_at(72);
    for (mailed, viewed) in [
        (link(&source), Some(1)),
        (format!("{}).", link(&source)), Some(1)),
        (format!("{whole}%3E"), None),
        (format!("{head}%0D%0A{tail},"), None),
        (format!("{head}%20{tail}&utm_source=x"), None),
    ] {
        let tab = receive(&Computer::new(), &mailed);
        assert_eq!(
            (tab.turns(), tab.battle().viewed, &*tab.notices()),
            (3, viewed, ""),
            "{mailed}"
        );
    }
    assert!(matches!(receive(&Computer::new(), head).model.page, Page::Open(_)));
}

#[test]
fn a_file_cut_back_by_hand_opens_beside_its_longer_self_in_utf_16_too() {
    let computer = Computer::new();
    Tab::open(&computer, "#/rithmomachia?position=start&opponent=human").play("f4-f5 f13-f12");
    let cut = format!("\u{feff}{}", computer.games()[0].replace(" f13-f12", ""));
    let mut tab = Tab::open(&computer, "#/open");
    tab.act(OpenAction::File(cut.encode_utf16().flat_map(u16::to_le_bytes).collect()));
    assert_eq!((tab.turns(), computer.games().len()), (1, 2));
}

#[test]
fn a_friend_who_is_sent_the_game_before_its_first_turn_waits_for_that() {
    let (here, there) = (Computer::new(), Computer::new());
    let mut ada = Tab::open(&here, "#/rithmomachia?position=start&opponent=friend&even=Ada");
    ada.act(Action::ShareLink);
    for _ in 0..2 {
        let odo = receive(&there, &link(&ada));
        assert_eq!(odo.status(), "Ada to play. Open the link that they send you.");
        assert_eq!(odo.battle().choices(), []);
    }
    ada.play("f4-f5");
    let mut odo = receive(&there, &link(&ada));
    odo.play("f13-f12");
    assert_eq!(primary(&odo), "Send your turn");
}

#[test]
fn after_a_sent_turn_is_taken_back_nobody_is_invited_again_and_the_game_stays_one() {
    let (here, there) = (Computer::new(), Computer::new());
    let mut ada = Tab::open(&here, "#/rithmomachia?position=start&opponent=friend");
    ada.play("f4-f5");
    receive(&there, &link(&ada));
    ada.act(BattleAction::Undo);
    ada.play("e4-e5");
    for (reply, turn) in [("f13-f12", "e5-e6"), ("f12-f11", "e6-e7")] {
        let mut odo = receive(&there, &link(&ada));
        assert_eq!((odo.battle().card(), odo.battle().record.side), (None, Side::Odd));
        odo.play(reply);
        ada = receive(&here, &link(&odo));
        assert_eq!((ada.battle().card(), &*ada.notices()), (None, ""));
        ada.play(turn);
    }
    // Odo also keeps the line that was taken back.
    assert_eq!((here.games().len(), there.games().len()), (1, 2));
}

#[test]
fn whoever_demanded_a_ransom_hears_of_its_payment_with_the_turn_that_follows() {
    let terms = "victory=corpore-3&side=odd&position=S289a1,C36h1,P91b2/C5b9,S361h16/-/-/odd";
    let (here, there) = (Computer::new(), Computer::new());
    let mut odo = Tab::open(&here, &format!("#/rithmomachia?opponent=friend&{terms}"));
    odo.play("b9-b8xb2=h1");
    let mut ada = receive(&there, &link(&odo));
    assert!(!ada.battle().may_answer_demand());
    ada.act(BattleAction::AcceptInvitation { with_help: false });
    assert!(ada.battle().may_answer_demand());
    ada.play("pay b2-f2");
    let odo = receive(&here, &link(&ada));
    assert_eq!(odo.status(), "Friend paid the 36 as ransom. Your turn.");
    assert!(odo.battle().scene().last_told.plain().starts_with("Even paid the 36"));

    let mut tab = Tab::open(&here, &format!("#/rithmomachia?{terms}"));
    tab.play("b9-b8xb2=h1");
    tab.wait();
    let told =
        ["Computer paid the 36", "Computer gave up"].map(|news| tab.status().starts_with(news));
    assert_eq!((tab.turns(), told.contains(&true)), (3, true), "{}", tab.status());
}

#[test]
fn someone_elses_finished_game_is_nobodys_win_and_leaves_a_newcomer_new() {
    for opponent in ["1", "friend", "human"] {
        let (here, there) = (Computer::new(), Computer::new());
        let address = format!("#/rithmomachia?rules=modern&victory=corpore-1&opponent={opponent}");
        let mut winner = Tab::open(&here, &address);
        winner.play("h3-g5");
        for _ in 0..2 {
            let status = receive(&there, &link(&winner)).status();
            assert!(status.starts_with("Even took") && status.contains("Even wins."), "{status}");
        }
        assert_eq!(receive(&here, &link(&winner)).status(), winner.status());
        let Page::Home(welcome) = &Tab::open(&there, "#/").model.page else { panic!() };
        assert_eq!(welcome.level, None);
    }
}
