//! The code that the page for curators gives.

use cloister::model::pages::embed::{Embedding, Exhibit};
use cloister::route::{Address, EmbedOptions, Param, Placement, Route};

use crate::model::tab::{Computer, Tab};

fn showing(address: &str, place: Option<Placement>) -> EmbedOptions {
    EmbedOptions { show: Address::parse(address).into(), place: place.into(), ..Default::default() }
}

fn code(options: &EmbedOptions) -> Option<String> {
    Embedding::of(options).code("https://example.org/", "Title")
}

#[test]
fn what_would_fail_for_visitors_gives_a_warning_and_no_code() {
    Tab::open(&Computer::new(), "embed");
    let gallery = Some(Placement::Gallery);
    for (address, place, cause) in [
        ("ludus?ending=first-99", None, "56"),
        ("rithmomachia?victory=corpore-99", gallery, "never reach"),
        ("rithmomachia?opponent=friend", gallery, "another opponent"),
        ("ludus?pages=rithmomachia", gallery, "may not open"),
    ] {
        let options = showing(address, place);
        let warning: String =
            Embedding::of(&options).problems.iter().map(|own| own.plain()).collect();
        assert!(warning.contains(cause) && code(&options).is_none(), "{address}: {warning}");
    }
    assert!(code(&showing("rithmomachia?opponent=friend", None)).is_some());
    assert!(code(&showing("?pages=rithmomachia", gallery)).is_some());
}

#[test]
fn a_frame_of_fixed_width_still_fits_a_phone() {
    let options = EmbedOptions { width: Param::typed("800"), ..Default::default() };
    assert!(code(&options).unwrap().contains(r#"width="800" height="620" style="max-width:100%""#));
}

#[test]
fn entries_outlast_a_change_of_board_and_a_reload() {
    let dice = Address::parse("ludus?names=Ann%0ABob&ending=first-5").route;
    let needle = Address::from(Exhibit::Round.route(&dice));
    let form = Route::Embed(EmbedOptions { show: needle.into(), ..Default::default() });
    let reloaded = Tab::open(&Computer::new(), &Address::from(form).to_string());
    let Route::Embed(options) = &reloaded.model.address.route else { panic!("not the form") };
    let code = code(options).unwrap();
    assert!(
        ["mode=pointer", "Ann", "Bob", "first-5"].iter().all(|own| code.contains(own)),
        "{code}"
    );
}

#[test]
fn a_gallery_is_offered_the_boards_the_lessons_and_the_history() {
    let address = |shown| code(&showing(shown, Some(Placement::Gallery))).unwrap();
    assert!(address("").ends_with("#/?kiosk=90&pages=ludus,rithmomachia,learn,history"));
    assert!(address("odds").ends_with("pages=ludus,rithmomachia,learn,odds,history"));
    let settings = Tab::open(&Computer::new(), "?kiosk=90").model.cx.settings.clone();
    assert!(settings.offers(&Route::Teach) && settings.offers(&Route::Games));
}

#[test]
fn about_is_offered_everywhere_but_in_a_gallery() {
    let offers =
        |address| Tab::open(&Computer::new(), address).model.cx.settings.offers(&Route::About);
    assert_eq!(["?embed=1", "?pages=ludus", "?kiosk=90"].map(offers), [true, true, false]);
}

#[test]
fn a_size_is_read_as_people_write_it_or_refused_by_its_field() {
    Tab::open(&Computer::new(), "embed");
    let sized = |width, height| EmbedOptions {
        width: Param::typed(width),
        height: Param::typed(height),
        ..Default::default()
    };
    assert!(code(&sized("100%", "500px")).unwrap().contains(r#"width="100%" height="500""#));
    assert!(code(&sized("800 PX", "")).unwrap().contains(r#"width="800" height="620""#));
    let problems = Embedding::of(&sized("wide", "100%")).problems;
    assert!(problems[0].plain().starts_with("Width in pixels: “wide”"));
    assert!(problems[1].plain().starts_with("Height in pixels: “100%”"));

    let warning = |height| Embedding::of(&sized("", height)).warning().map(|own| own.plain());
    assert!(
        ["300", "400", "429"]
            .map(warning)
            .iter()
            .flatten()
            .filter(|own| own.contains("at least 430"))
            .count()
            == 3
    );
    assert_eq!(["430", ""].map(warning), [None, None]);
}
