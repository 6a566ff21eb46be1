//! The pages on the odds and for the classroom.

use cloister::model::pages::odds::{OddsPage, Trial};
use cloister::model::pages::teach;
use cloister::model::{Action, Device, KioskAction, OddsAction, OpenAction, Page};
use cloister::odds::{DecimalMark, Simulation};
use cloister::record::TableEdit;
use cloister::route::{Address, GameKind, Route};

use crate::model::tab::{Computer, Tab};

fn page(tab: &Tab) -> &OddsPage {
    let Page::Odds(page) = &tab.model.page else { panic!("not at the odds") };
    page
}

fn set(tab: &mut Tab, name: &'static str, value: &str) {
    let address = tab.model.address.to_string();
    let joint = if address.contains('?') { '&' } else { '?' };
    tab.act(Action::SetOptions(Address::parse(&format!("{address}{joint}{name}={value}")).route));
}

fn done(tab: &Tab) -> Option<u32> {
    page(tab).run.as_ref().map(|run| run.done())
}

#[test]
fn a_view_is_kept_in_its_address() {
    let computer = Computer::new();
    let mut tab = Tab::open(&computer, "#/odds/table?theme=dark");
    set(&mut tab, "sort", "-percent");
    set(&mut tab, "karitas", "one-cube");
    let link = tab.model.address.to_string();
    assert_eq!(link, "#/odds/table?sort=-percent&karitas=one-cube&theme=dark");
    let csv = page(&Tab::open(&computer, &link)).by_virtue().unwrap().csv();
    assert!(csv.lines().nth(1).unwrap().starts_with("Benignitas,"));
    assert!(csv.contains("Karitas,111,3,3,1/432,0.231,0.334"));
}

#[test]
fn a_bad_option_is_named_and_the_page_still_opens() {
    for (address, cause) in [
        ("odds/simulate?throws=1000001", "1000001"),
        ("odds/sampling?dice=0", "from 1 to 10"),
        ("odds/length?players=31", "31"),
        ("odds/length?ending=dusk", "dusk"),
        ("odds/table?sort=beauty", "beauty"),
        ("odds/points?virtue=Avaritia", "Avaritia"),
        ("odds/game?game=lost", "lost"),
        ("print?sheets=chess", "chess"),
        ("history?colour=red", "colour"),
    ] {
        let tab = Tab::open(&Computer::new(), address);
        assert!(!matches!(tab.model.address.route, Route::Missing(_)), "{address}");
        assert!(tab.notices().contains(cause), "{address}: {}", tab.notices());
    }
    for address in ["odds/evens", "virtues/avaritia", "teach/chess", "history/more"] {
        assert!(matches!(
            Tab::open(&Computer::new(), address).model.address.route,
            Route::Missing(_)
        ));
    }
}

#[test]
fn a_simulation_ends_as_the_command_line_does() {
    let mut tab = Tab::open(&Computer::new(), "odds/simulate?throws=54321&seed=9");
    tab.act(OddsAction::Start);
    tab.wait();
    let mut whole = Simulation::new(Default::default(), Default::default(), 9);
    whole.run(54_321);
    assert_eq!(page(&tab).by_virtue(), Some(whole.tally.wins_table()));
}

#[test]
fn stopping_keeps_the_results_and_new_terms_drop_them() {
    let mut tab = Tab::open(&Computer::new(), "odds/simulate");
    tab.act(OddsAction::Start);
    tab.step();
    let so_far = done(&tab);
    tab.act(OddsAction::Stop);
    set(&mut tab, "sort", "won");
    tab.wait();
    assert!(so_far > Some(0) && done(&tab) == so_far);
    set(&mut tab, "mode", "pips");
    assert_eq!(done(&tab), None);

    set(&mut tab, "seed", "x");
    tab.act(OddsAction::Start);
    assert!(done(&tab).is_none() && page(&tab).options.seed.problem().is_some());
}

#[test]
fn back_finds_the_last_run_with_its_seed() {
    let mut tab = Tab::open(&Computer::new(), "odds/simulate?throws=30000");
    tab.act(OddsAction::Start);
    tab.step();
    let begun = page(&tab).run.clone();
    for elsewhere in ["virtues/pax", "odds/length?games=10"] {
        tab.act(Action::Go(Address::parse(elsewhere).route));
        tab.wait();
        tab.act(Action::Back);
        assert!(begun.is_some() && page(&tab).run == begun, "{elsewhere}");
    }
    tab.wait();
    assert_eq!(done(&tab), Some(30_000));
    tab.act(Action::Go(Address::parse("odds/simulate?throws=100").route));
    assert_eq!(done(&tab), None);
}

#[test]
fn a_kiosk_forgets_its_visitors_run() {
    let mut tab = Tab::open(&Computer::new(), "odds/simulate?throws=100&kiosk=60");
    tab.act(OddsAction::Start);
    tab.wait();
    tab.act(KioskAction::VisitorArrived);
    assert_eq!(done(&tab), None);
}

#[test]
fn a_download_follows_the_conventions_of_a_spreadsheet() {
    let table = page(&Tab::open(&Computer::new(), "odds/table?sort=-percent")).by_virtue().unwrap();
    for (mark, row) in [
        (DecimalMark::Point, "Benignitas,156,12,24,1⁄36,2.778,1.389"),
        (DecimalMark::Comma, "Benignitas;156;12;24;1⁄36;2,778;1,389"),
    ] {
        let file = table.spreadsheet(mark);
        assert!(file.starts_with("\u{feff}latin"));
        assert_eq!(file.lines().nth(1), Some(row));
    }
}

#[test]
fn the_chart_of_a_game_with_real_dice_holds_only_those() {
    let computer = Computer::new();
    let record = "[Game \"ludus\"]\n\n123M* 666S 321B* 555S 444S";
    Tab::open(&computer, "open").act(OpenAction::File(record.into()));
    let tab = Tab::open(&computer, "odds/game");
    let game = page(&tab).game.as_ref().unwrap();
    assert_eq!(game.tally.named.iter().filter(|&&count| count > 0).collect::<Vec<_>>(), [&2]);
    assert_eq!(game.scope().plain(), "Only the turns thrown with real dice are charted: 2 of 5.");
}

fn predicted(tab: &Tab) -> Vec<(String, String)> {
    let made = page(tab).predictions.made();
    made.map(|(own, answer)| (own.worded(answer).plain(), own.worded(own.truth).plain())).collect()
}

#[test]
fn each_screen_of_the_lesson_asks_first_and_knows_the_truth() {
    for (address, truths) in [
        ("odds/game?", &["9 to 12"][..]),
        ("odds/throws?piles=1&", &["1, 2 and 3", "Ten"]),
        ("virtues/oratio?", &["4"]),
        ("odds/points?", &["Points tell you little"]),
        // 56 × (55/56)¹⁰⁰ = 9.2
        ("odds/simulate?throws=100&mode=pointer&", &["9"]),
        ("odds/simulate?", &["About 10 times smaller"]),
        ("odds/sampling?dice=4&", &["126"]),
    ] {
        let mut tab = Tab::open(&Computer::new(), &format!("{address}predict=1"));
        for _ in truths {
            assert!(page(&tab).predictions.asked().is_some(), "{address}");
            tab.act(OddsAction::Predict(0));
        }
        assert_eq!(page(&tab).predictions.asked(), None);
        assert_eq!(predicted(&tab).iter().map(|made| &made.1).collect::<Vec<_>>(), truths);
    }
    assert_eq!(page(&Tab::open(&Computer::new(), "odds/throws")).predictions.asked(), None);
}

#[test]
fn a_prediction_is_a_whole_number_and_is_asked_for_once_of_each_visitor() {
    let mut tab = Tab::open(&Computer::new(), "odds/sampling?dice=4&predict=1");
    for typed in ["", "many", "1.5", "-1", "1297", " 1,200 "] {
        tab.act(OddsAction::TypePrediction(typed.into()));
        tab.act(OddsAction::SubmitPrediction);
        let predictions = &page(&tab).predictions;
        assert_eq!(predictions.refusal.is_some() && predictions.typed == typed, typed != " 1,200 ");
    }
    tab.act(Action::Go(Address::parse("odds/points?predict=1").route));
    tab.act(Action::Back);
    assert_eq!(predicted(&tab), [("1200".into(), "126".into())]);

    let mut tab = Tab::open(&Computer::new(), "odds/points?predict=1&kiosk=60");
    while page(&tab).predictions.asked().is_some() {
        tab.act(OddsAction::Predict(0));
    }
    tab.act(KioskAction::VisitorArrived);
    assert!(page(&tab).predictions.asked().is_some());
}

#[test]
fn pasted_throws_are_charted_accounted_for_and_kept() {
    let (computer, list) = (Computer::new(), include_str!("../fixtures/v1/throws.txt"));
    computer.write("cloister:throws:1", list);
    let mut tab = Tab::open(&computer, "odds/game?game=pasted");
    let pasted = page(&tab).pasted.clone().unwrap();
    assert!(page(&tab).by_virtue().unwrap().csv().contains("\nPax,2,2,"));
    assert_eq!(pasted.account().unwrap().plain(), "Throws charted: 3. Left out: 1.");
    assert_eq!(pasted.flaws()[0].1.plain(), "Line 5: “6 7 6”. A die shows 1 to 6.");

    tab.act(OddsAction::EditThrows(TableEdit::Row(2, false)));
    let kept = computer.read("cloister:typed:1:throws");
    assert_eq!(kept.as_deref(), Some(include_str!("../fixtures/typed-1/throws.json").trim_end()));
    let mut tab = Tab::open(&computer, "odds/game?game=pasted");
    assert_eq!(page(&tab).own_tally().unwrap().turns, 2);

    tab.act(OddsAction::EditThrows(TableEdit::Type("136\n".repeat(25_001))));
    let pasted = page(&tab).pasted.as_ref().unwrap();
    assert!(pasted.typed.text.len() == 100_004 && pasted.table.is_none());
    tab.act(OddsAction::EditThrows(TableEdit::Type(String::new())));
    let tab = Tab::open(&computer, "odds/game?game=pasted");
    assert_eq!(page(&tab).pasted.as_ref().unwrap().typed.text, "");
}

#[test]
fn a_gallery_asks_for_nothing_that_must_be_typed() {
    let open = |address| Tab::open(&Computer::new(), &format!("{address}&kiosk=90"));
    assert!(page(&open("odds/game?game=pasted")).pasted.is_none());
    let tab = open("odds/sampling?predict=1");
    assert!(page(&tab).predictions.asked().is_none_or(|asked| !asked.choices.is_empty()));
}

#[test]
fn whole_games_are_played_on_arrival() {
    let mut tab = Tab::open(&Computer::new(), "odds/length?games=700&players=3&ending=noon-20");
    tab.wait();
    let Some(Trial::Games(series)) = page(&tab).run.as_ref().map(|run| &run.trial) else {
        panic!("no games were played")
    };
    assert_eq!((series.games, series.mean_turns()), (700, 60.0));
}

#[test]
fn the_chart_of_a_game_finds_the_last_one_with_dice() {
    let computer = Computer::new();
    let mut tab = Tab::open(&computer, "open");
    tab.act(OpenAction::File("[Game \"ludus\"]\n\n123M 321B 666S".into()));
    tab.act(Action::Go(Address::parse("rithmomachia?position=start&opponent=human").route));
    tab.play("f4-f5");
    let battle = tab.battle().save_file.id.clone();

    let tab = Tab::open(&computer, "odds/game");
    assert_eq!(page(&tab).game.as_ref().map(|game| game.tally.turns), Some(3));
    let tab = Tab::open(&computer, &format!("odds/game?game={battle}"));
    assert!(page(&tab).game.is_none() && tab.notices().contains("no throws"));
}

#[test]
fn the_worksheets_have_the_right_answers() {
    Tab::open(&Computer::new(), "teach");
    let ludus = [
        "216 throws, and 56",
        "Pax comes up most often",
        "So 10 is likelier",
        "1/216",
        "12 and 208",
        "44 points",
    ];
    let rithmomachia = [
        "6 × 5 = 30",
        "8 × 2 = 16, 8 × 7 = 56 and 8 × 8 = 64",
        "91",
        "6, 8, 12 is harmonic",
        "5, 9, 45 is harmonic",
        "4, 6, 8, 12 is geometric",
    ];
    for (subject, expected) in [(GameKind::Ludus, ludus), (GameKind::Rithmomachia, rithmomachia)] {
        let exercises = teach::questions(subject);
        assert_eq!(exercises.len(), expected.len());
        for ((question, lines), expected) in exercises.iter().zip(expected) {
            let answer: String = lines.iter().map(|line| line.plain()).collect();
            assert!(answer.contains(expected), "{}: {answer}", question.plain());
        }
    }
}
