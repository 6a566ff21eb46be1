//! The study board: its tree, its saves, its links and its engine.

use cloister::choice::Choice;
use cloister::model::pages::study::Mode;
use cloister::model::{
    Action, BattleAction, EditorAction, GamesAction, Input, OpenAction, Preference, StudyAction,
    StudyEdit,
};
use cloister::record::{LONGEST_NOTES, NodeId, Opponent};
use cloister::rithmomachia::{Outcome, Rules, Step};
use cloister::route::{Address, Example, Route};
use cloister::scene::Touch;
use cloister::text::Language;

use crate::model::tab::{Computer, Tab};

const FIXTURE: &str = include_str!("../fixtures/v3/study.txt");

fn play(tab: &mut Tab, turns: &str) {
    for turn in turns.split(' ') {
        tab.act(StudyAction::Input(Input::Typed(turn.into())));
        assert_eq!(tab.study().selection.refusal, None, "{turn}");
    }
}

fn tap(tab: &mut Tab, squares: &str) {
    for square in squares.split(' ') {
        tab.act(StudyAction::Input(Input::Board(Touch::Tap(square.parse().unwrap()))));
    }
}

fn body(tab: &Tab) -> String {
    let text = tab.study().shared().to_string();
    text.split_once("]\n\n")
        .map_or("", |parts| parts.1)
        .split_whitespace()
        .collect::<Vec<_>>()
        .join(" ")
}

fn branched(computer: &std::rc::Rc<Computer>) -> Tab {
    let mut tab = Tab::open(computer, "study");
    play(&mut tab, "f4-f5 f13-f12");
    tab.act(StudyAction::View(1));
    tap(&mut tab, "e13 e12");
    tab.act(StudyEdit::Comment("Quieter".into()));
    tab
}

const BRANCHED: &str = "1. f4-f5 f13-f12 (2. e13-e12 {Quieter})";

#[test]
fn a_study_is_saved_as_it_is_made_and_reopens_at_the_same_turn() {
    let computer = Computer::new();
    drop(Tab::open(&computer, "study?engine=1"));
    assert!(computer.games().is_empty());
    let tab = branched(&computer);
    assert_eq!((body(&tab), computer.games().len()), (BRANCHED.into(), 1));
    for address in [tab.model.address.to_string(), tab.model.share_link().unwrap()] {
        let again = Tab::open(&computer, &Address::of_url(&address).to_string());
        assert_eq!((body(&again), &again.study().game), (body(&tab), &tab.study().game));
        assert_eq!((again.notices(), computer.games().len()), (String::new(), 1));
    }
}

#[test]
fn every_change_can_be_undone_and_a_run_of_typing_at_once() {
    let computer = Computer::new();
    let mut tab = branched(&computer);
    tab.act(StudyEdit::Comment("Quieter still".into()));
    tab.act(StudyEdit::Promote);
    assert_eq!(body(&tab), "1. f4-f5 e13-e12 {Quieter still} (2. f13-f12)");
    tab.act(StudyAction::View(1));
    tab.act(StudyEdit::Delete);
    assert_eq!((body(&tab), tab.study().at), (String::new(), NodeId::ROOT));
    (0..3).for_each(|_| tab.act(Action::Undo));
    assert_eq!(body(&tab), "1. f4-f5 f13-f12 (2. e13-e12)");
    tab.act(Action::Redo);
    assert!(computer.games()[0].contains("{Quieter still}"));
}

#[test]
fn arrows_and_rings_are_drawn_by_taps_and_rubbed_out_the_same_way() {
    let mut tab = Tab::open(&Computer::new(), "study");
    tab.act(StudyAction::UseDrawing(true));
    tap(&mut tab, "f4 f12 a1 a1 b2 b2 b2 b2");
    assert_eq!(body(&tab), "{[%csl Ga1] [%cal Gf4f12]}");
    let scene = tab.study().scene();
    assert_eq!(scene.describe_marks("f4".parse().unwrap())[0].plain(), "arrow from f4 to f12");
    tab.act(StudyEdit::Draw(Step { from: "f4".parse().unwrap(), to: "f12".parse().unwrap() }));
    assert_eq!(body(&tab), "{[%csl Ga1]}");
}

#[test]
fn a_change_past_a_limit_is_refused_and_loses_nothing() {
    let computer = Computer::new();
    let mut tab = branched(&computer);
    tab.act(StudyEdit::Comment("a".repeat(LONGEST_NOTES + 1)));
    assert!(tab.status().contains("100 KB"), "{}", tab.status());
    assert!(body(&tab) == BRANCHED && computer.games()[0].contains("{Quieter}"));
}

#[test]
fn a_demand_is_answered_by_a_button_and_the_other_answer_is_a_variation() {
    let mut tab = Tab::open(&Computer::new(), "study?example=hunt&turn=23");
    let (label, pay) = tab.study().choices().remove(0);
    tab.act(pay);
    assert!(
        label.plain().contains("64") && body(&tab).ends_with("24. yield (24. pay)"),
        "{}",
        body(&tab)
    );
}

#[test]
fn two_tabs_and_a_backup_lose_nothing() {
    let computer = Computer::new();
    let mut first = branched(&computer);
    let mut games = Tab::open(&computer, "games");
    games.act(GamesAction::DownloadAll);
    let backup = games.downloads[0].1.clone().into_bytes();
    let mut second = Tab::open(&computer, &first.model.address.to_string());
    play(&mut first, "e4-e5");
    games.act(GamesAction::Restore(backup.clone()));
    assert!(computer.games().len() == 1 && computer.games()[0].contains("e4-e5"));
    play(&mut second, "d4-d5");
    assert!(["e4-e5", "d4-d5"].iter().all(|turn| computer.games().concat().contains(turn)));

    let elsewhere = Computer::new();
    Tab::open(&elsewhere, "games").act(GamesAction::Restore(backup));
    assert!(elsewhere.games()[0].contains("{Quieter}"));
}

#[test]
fn a_file_opens_on_the_study_board_and_only_once_among_the_saves() {
    let computer = Computer::new();
    for _ in 0..2 {
        let mut tab = Tab::open(&computer, "open");
        tab.act(OpenAction::File(FIXTURE.into()));
        assert_eq!((tab.study().shared().to_string(), computer.games().len()), (FIXTURE.into(), 1));
    }
}

#[test]
fn a_game_has_one_study_which_keeps_its_notes_and_follows_it() {
    let computer = Computer::new();
    let mut game = Tab::open(&computer, "open");
    game.act(OpenAction::File("f4-f5 ; A note\nf13-f12".into()));
    let address = format!("study?game={}", game.battle().save_file.id);
    let mut tab = Tab::open(&computer, &address);
    assert_eq!((tab.study().game.turns().len(), computer.games().len()), (2, 1));
    play(&mut tab, "e4-e5");
    game.play("d4-d5");
    let mut tab = Tab::open(&computer, &address);
    play(&mut tab, "d13-d12");
    assert_eq!(body(&tab), "1. f4-f5 {A note} 2. f13-f12 3. e4-e5 (3. d4-d5 d13-d12)");
    assert_eq!((computer.games().len(), game.turns()), (2, 3));
}

#[test]
fn studying_an_unfinished_game_counts_as_help() {
    let computer = Computer::new();
    let mut game = Tab::open(&computer, "rithmomachia?position=start&coach=0");
    game.act(BattleAction::Input(Input::Typed("f4-f5".into())));
    assert!(computer.games()[0].contains("Unaided"));
    drop(Tab::open(&computer, &format!("study?game={}", game.battle().save_file.id)));
    assert!(!computer.games()[0].contains("Unaided"));
}

#[test]
fn the_engine_follows_the_board_under_every_set() {
    for rules in Rules::ALL {
        let mut tab = Tab::open(&Computer::new(), &format!("study?rules={rules}"));
        tab.act(StudyAction::UseEngine(true));
        // The answer for the first position is still on its way.
        tab.act(StudyAction::Input(Input::Play(tab.study().game.legal_turns()[0])));
        tab.wait();
        let (study, analysis) = (tab.study(), tab.study().analysis.as_ref().unwrap());
        let reply = analysis.reply.as_ref().unwrap();
        assert!(reply.lines.len() == 3 && study.game.legal_turns().contains(&reply.turn));
        assert!(study.scene().arrow == reply.turn.step() && analysis.advice.is_some());
    }
}

#[test]
fn an_engine_that_fails_says_so_and_can_be_asked_again() {
    let mut tab = Tab::open(&Computer::new(), "study?engine=1");
    tab.act(StudyAction::Answered(None));
    tab.wait();
    assert!(tab.study().analysis.as_ref().unwrap().reply.is_none());
    tab.act(tab.study().choices().remove(0).1);
    tab.wait();
    assert!(tab.study().analysis.as_ref().unwrap().reply.is_some());
}

#[test]
fn the_addresses_of_the_editor_and_the_review_lead_here() {
    let mut tab =
        Tab::open(&Computer::new(), "editor?position=C8d7/T16d11/-/-/even&side=odd&pages=editor");
    let address = "#/study?position=C8d7/T16d11/-/-/even&side=odd&setup=1&pages=study";
    assert_eq!(Address::parse(address).route, tab.model.address.route);
    assert!(tab.notices().is_empty() && tab.model.cx.settings.offers(&tab.model.address.route));
    play(&mut tab, "d7-d8xd11");
    assert!(tab.study().mode == Mode::Moving && tab.study().game.outcome().is_some());
    assert_eq!(tab.study().record.start.opponent, Opponent::Human);
    assert!(Tab::open(&Computer::new(), "review").notices().contains("no game to review"));
}

#[test]
fn any_position_can_be_played_or_posed_and_the_study_stays_as_it_is() {
    let mut tab = branched(&Computer::new());
    tab.act(StudyAction::UsePosition);
    tab.act(EditorAction::ToPlay(cloister::rithmomachia::Side::Odd));
    assert_eq!(body(&tab), BRANCHED);
    tab.act(StudyAction::UsePosition);
    let (position, game) = (
        tab.study().game.position().clone(),
        tab.study().editor.as_ref().unwrap().options.of_editor(),
    );
    tab.act(Action::Go(Route::Battle(game)));
    assert_eq!(tab.battle().record.game.position(), &position);
}

#[test]
fn in_a_frame_back_returns_from_another_study() {
    let mut tab = Tab::framed(&Computer::new(), "study?example=hunt&turn=9&embed=1");
    tab.act(Action::Go(Route::setting_up(tab.study().position_options())));
    tab.act(Action::Back);
    assert_eq!((tab.study().record.size(), tab.study().game.turns().len()), (26, 9));
}

#[test]
fn what_cannot_be_opened_is_named() {
    for (options, cause) in [
        ("record=AAAA", "damaged"),
        ("game=gone", "gone"),
        ("example=x", "example"),
        ("line=a&turn=1", "line"),
        ("rules=chess", "chess"),
    ] {
        let notices = Tab::open(&Computer::new(), &format!("study?{options}")).notices();
        assert!(notices.contains(cause), "{options}: {notices}");
    }
}

#[test]
fn the_examples_are_legal_games_to_a_win_with_comments_in_every_language() {
    let mut sets = Vec::new();
    for example in Example::all() {
        let computer = Computer::new();
        let mut tab = Tab::open(&computer, &format!("study?example={}", example.id()));
        let (mut texts, study) = (Vec::new(), tab.study().record.clone());
        assert!(
            matches!(study.main_line().game.outcome(), Some(Outcome::Victory(_)))
                && study.comments() >= 5
        );
        assert!(tab.study().comment().unwrap().plain().contains("language model"));
        for language in Language::all() {
            tab.act(Action::Prefer(Preference::Language(language)));
            texts.push(tab.study().shared().to_string());
        }
        texts.dedup();
        assert_eq!((texts.len(), computer.games().len()), (Language::all().count(), 0));
        sets.push(study.start.game.rules());
    }
    assert_eq!(
        sets,
        [Rules::SMITH_EATON, Rules::FULKE, Rules::MODERN].map(|set| [set; 2]).concat()
    );
}
