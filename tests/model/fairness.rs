//! No default leads to terms that we would warn of.

use cloister::choice::Choice;
use cloister::coach;
use cloister::engine::Level;
use cloister::model::pages::embed::{Embedding, Exhibit};
use cloister::model::pages::plans;
use cloister::model::{Action, BattleAction};
use cloister::record::{BattleTerms, Played, Record};
use cloister::rithmomachia::{Position, Rules, Victory};
use cloister::route::{Address, BattleOptions, GameOptions, Plan, Route};

use crate::model::tab::{Computer, Tab};

fn terms(tab: &Tab) -> (Victory, Position) {
    let BattleTerms { victory, start, .. } = tab.battle().record.terms();
    (victory, start)
}

fn fair(rules: Rules) -> (Victory, Position) {
    let BattleTerms { victory, start, .. } = BattleTerms::fair(rules);
    (victory, start)
}

#[test]
fn only_an_address_that_names_neither_victory_nor_position_takes_fair_terms() {
    let at =
        |options: &str| terms(&Tab::open(&Computer::new(), &format!("#/rithmomachia?{options}")));
    for &rules in Rules::ALL {
        assert_eq!(at(&format!("rules={rules}")), fair(rules));
    }
    assert_eq!(at("victory=nonsense"), fair(Rules::default()));
    assert_eq!(at("victory=corpore-4"), (Victory::default(), Position::start()));
    assert_eq!(at("position=forward"), (Victory::default(), Position::forward()));
    let Played::Battle(bare) = "f4-f5".parse::<Record>().unwrap().played else { panic!() };
    assert_eq!(bare.terms(), BattleTerms::default());
}

#[test]
fn a_game_begun_on_the_old_terms_is_resumed_until_another_is_begun() {
    let computer = Computer::new();
    Tab::open(&computer, "#/rithmomachia?opponent=human&victory=corpore-4").play("f4-f5");
    let mut tab = Tab::open(&computer, "#/rithmomachia?opponent=human");
    assert_eq!((tab.turns(), terms(&tab).0), (1, Victory::default()));
    tab.act(Action::PlayAgain);
    assert_eq!((tab.turns(), terms(&tab)), (0, fair(Rules::default())));
    assert_eq!(
        terms(&Tab::open(&computer, "#/rithmomachia?opponent=human")),
        fair(Rules::default())
    );
    assert_eq!(computer.games().len(), 2);
}

#[test]
fn a_save_on_the_old_terms_that_has_no_turn_is_not_resumed() {
    let computer = Computer::new();
    Tab::open(&computer, "#/rithmomachia?victory=corpore-4").act(Action::ShareLink);
    assert_eq!(
        (computer.games().len(), terms(&Tab::open(&computer, "#/rithmomachia"))),
        (1, fair(Rules::default()))
    );
}

#[test]
fn a_new_game_on_the_old_terms_keeps_them() {
    let mut tab = Tab::open(&Computer::new(), "#/rithmomachia");
    let options = BattleOptions { position: Position::start().into(), ..Default::default() };
    tab.act(Action::NewGame(GameOptions::Battle(options)));
    assert_eq!(terms(&tab), (Victory::default(), Position::start()));
}

#[test]
fn a_live_room_spells_out_the_terms_that_its_address_implies() {
    let terms = Address::parse("#/rithmomachia?opponent=live").route.game().unwrap().good_terms();
    let pair = |name: &str, value: &str| (name.to_owned(), value.to_owned());
    assert!(
        terms.contains(&pair("victory", "honore-15-2"))
            && terms.contains(&pair("position", "forward"))
    );
}

#[test]
fn no_link_of_ours_draws_a_warning() {
    let screens =
        Plan::all().flat_map(|plan| plans::stages(plan).into_iter().chain([plans::starter(plan)]));
    let screens = screens.flat_map(|stage| stage.screens).map(|(_, route)| route);
    let exhibits = Exhibit::all().map(|exhibit| exhibit.route(&Route::Home));
    let rungs = Rules::all().map(|rules| BattleOptions::rung(rules, Level::ALL[0]));
    let whole_armies = BattleOptions { position: Position::start().into(), ..Default::default() };
    let own = rungs.chain([BattleOptions::full(), whole_armies.of_editor()]).map(Route::Battle);
    let mut battles = 0;
    for route in screens.chain(exhibits).chain(own) {
        if let Route::Battle(options) = route {
            assert_eq!(coach::imbalance(&options.draft().record.terms()), None, "{options:?}");
            battles += 1;
        }
    }
    assert_eq!(battles, 10);
}

#[test]
fn a_gallery_and_the_embed_page_begin_with_the_guided_battle() {
    assert_eq!(
        Embedding::of(&Default::default()).shown.route,
        Route::Battle(BattleOptions::first())
    );
    let mut tab = Tab::open(&Computer::new(), "#/rithmomachia?kiosk=60");
    assert!(tab.battle().card().unwrap().words.plain().contains("Tap your 5"));
    tab.act(BattleAction::Resign);
    tab.act(tab.battle().choices().remove(1).1);
    assert_eq!(terms(&tab), fair(Rules::default()));
    assert_eq!(
        terms(&Tab::open(&Computer::new(), "#/rithmomachia?kiosk=60&table=1")),
        fair(Rules::default())
    );
    for exhibit in Exhibit::all() {
        assert_eq!(Exhibit::of(&exhibit.route(&Route::Home)), exhibit);
    }
}
