//! Every page and dialog has all its words, in every language.

use std::collections::BTreeSet;

use cloister::choice::Choice;
use cloister::learn::Exercise;
use cloister::model::{Action, BattleAction, Dialog, LudusAction, Page, StudyAction};
use cloister::rithmomachia::{Piece, Rules, Side};
use cloister::route::{Address, Section};
use cloister::text::Language;

use crate::model::live::Room;
use crate::model::tab::{Computer, Tab};
use crate::views::{SIZES, draw, resize};

/// What no link leads to.
const UNLINKED: [&str; 20] = [
    "counts",
    "nowhere",
    "live?room=1",
    "study?example=hunt&turn=22&line=1&engine=1",
    "class/ludus",
    "class/rithmomachia",
    "class/means",
    "keepsake?virtues=pax,fides",
    "embed?show=/learn/ambush",
    "embed?place=gallery",
    "odds/length?games=100",
    "puzzles/own?position=C8d7/T16d11/-/-/even",
    "numbers/music?numbers=x",
    "numbers?piece=even-P91&rules=fulke",
    "numbers?piece=odd-P190&rules=modern",
    "print?sheets=battle&rules=renaissance",
    "print?sheets=battle&rules=fulke",
    "print?sheets=battle&rules=modern",
    "puzzles?rules=renaissance",
    "editor?rules=fulke&position=C5*c1,P91b4/C3c11/-/L36/odd",
];

/// Where each link leads, without the options that it carries.
fn links(page: &str) -> impl Iterator<Item = String> {
    let targets = page
        .split("<a ")
        .skip(1)
        .filter_map(|link| link.split_once("href=\"")?.1.split('"').next());
    targets
        .filter(|target| target.starts_with("#/"))
        .map(|target| Address::from(Address::parse(target).route).to_string())
}

fn in_language(language: Language, address: &str) -> Tab {
    let computer = Computer::new();
    computer.languages.replace(vec![language.code.into()]);
    let mut tab = Tab::open(&computer, address);
    while matches!(tab.model.page, Page::Loading(_)) && tab.step() {}
    tab
}

#[test]
fn every_route_is_drawn_in_every_language() {
    let lessons = Exercise::read_all(include_str!("../../static/lessons.jsonl")).unwrap();
    let steps = lessons.iter().filter_map(|step| {
        let number: u8 = step.id.rsplit('-').next()?.parse().ok()?;
        Some(format!("learn/{}?step={number}", step.theme))
    });
    let pieces = Side::ALL
        .into_iter()
        .flat_map(Piece::army)
        .map(|piece| format!("numbers?piece={}-{piece}", piece.side()));
    let starts: Vec<String> =
        ["#/"].into_iter().chain(UNLINKED).map(String::from).chain(steps).chain(pieces).collect();
    for language in Language::all() {
        let (mut waiting, mut seen) = (starts.clone(), BTreeSet::new());
        let mut sections = BTreeSet::new();
        while let Some(address) = waiting.pop() {
            let tab = in_language(language, &address);
            let page = draw(&tab);
            assert!(page.contains("<h1") && !page.contains("class=\"waiting\""), "{address}");
            assert_eq!((tab.model.language(), &*tab.notices()), (Some(language), ""), "{address}");
            sections.extend(tab.model.address.route.section().map(Section::id));
            waiting.extend(links(&page).filter(|target| seen.insert(target.clone())));
        }
        assert_eq!(sections.len(), Section::ALL.len());
        assert!(seen.len() > 200, "only {} pages", seen.len());
    }
}

/// Draws a board in each layout, and gives the dialogs that open on it.
fn draw_all_over(tab: &mut Tab) -> BTreeSet<&'static str> {
    for size in SIZES {
        resize(tab, size);
        assert!(draw(tab).contains("data-board"));
    }
    // That dialog opens only once it has an address to offer.
    tab.act(Action::TabRefused("https://example.org/".into()));
    let opens = |&dialog: &Dialog| {
        tab.act(dialog);
        draw(tab).contains("<dialog")
    };
    let opened = Dialog::all().filter(opens).map(Dialog::id).collect();
    tab.act(Action::Close);
    opened
}

fn dialogs(own: &'static str) -> BTreeSet<&'static str> {
    "menu new-game how-to-play share turns refused-tab".split(' ').chain(own.split(' ')).collect()
}

#[test]
fn every_dialog_is_drawn_in_every_language_before_and_after_the_end() {
    let dice = dialogs("virtues scores figure keepsake self-throw real-dice");
    let battle = dialogs("describe multiplication progressions key resign");
    for language in Language::all() {
        for options in [
            "mode=letters",
            "mode=pips&players=5&ending=noon-3",
            "mode=pointer&players=30&ending=majority",
        ] {
            let mut tab = in_language(language, &format!("ludus?seed=1&{options}"));
            assert_eq!(draw_all_over(&mut tab), dice);
            tab.act(LudusAction::Run { until_won: false });
            tab.wait();
            assert_eq!(draw_all_over(&mut tab), dice);
        }
        let victories = "corpore-4 bonis-100 lite-160-8 honore-160-5 liteque-160-5-9 magna major";
        let others =
            Rules::ALL[1..].iter().flat_map(|rules| [(rules, "bonis-100"), (rules, "major")]);
        for (rules, victory) in victories.split(' ').map(|own| (&Rules::ALL[0], own)).chain(others)
        {
            let address = format!("rithmomachia?opponent=human&rules={rules}&victory={victory}");
            let mut tab = in_language(language, &address);
            tab.play(&tab.battle().record.game.legal_turns()[0].to_string());
            assert_eq!(draw_all_over(&mut tab), battle);
            tab.act(BattleAction::Resign);
            assert_eq!(draw_all_over(&mut tab), battle);
            resize(&mut tab, (1366, 768));
            for page in [format!("review?game={}", tab.battle().save_file.id), "games".into()] {
                tab.act(Action::Go(Address::parse(&page).route));
                tab.wait();
                assert!(draw(&tab).contains("#/rithmomachia?game="), "{page}");
            }
        }
        let editor =
            draw_all_over(&mut in_language(language, "editor?position=C8d7/T16d11/-/-/even"));
        let of_study = dialogs("comment examples describe figure position multiplication");
        assert_eq!(editor, &of_study - &BTreeSet::from(["new-game"]));

        let mut home = in_language(language, "");
        let of_documents = [Dialog::Settings, Dialog::Pages, Dialog::Friend];
        for dialog in of_documents {
            home.act(dialog);
            assert!(draw(&home).contains("<dialog"));
        }

        let mut drawn = &(&dice | &battle) | &BTreeSet::from(of_documents.map(Dialog::id));
        let mut review = in_language(language, "rithmomachia?opponent=human&position=start");
        review.play("f4-f5");
        let page = format!("review?game={}", review.battle().save_file.id);
        review.act(Action::Go(Address::parse(&page).route));
        review.act(StudyAction::UsePosition);
        drawn.extend(draw_all_over(&mut review));
        for game in ["ludus", "rithmomachia"] {
            let address = format!("#/{game}?opponent=live&lang={}", language.code);
            drawn.extend(draw_all_over(&mut Room::with_guests(&address, &["Odo"]).into_opener()));
        }
        assert_eq!(drawn, Dialog::all().map(Dialog::id).collect());
    }
}

#[test]
fn a_name_stays_text() {
    let page = draw(&Tab::open(&Computer::new(), "rithmomachia?opponent=human&even=<b>Ada</b>"));
    assert!(page.contains("&lt;b&gt;Ada") && !page.contains("<b>Ada"));
}
