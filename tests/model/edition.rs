//! A host's own edition.

use cloister::model::Action;
use cloister::model::edition::{Draft, Edition, EditionFile, Files};
use cloister::route::Theme;
use cloister::text::{Language, Phrase};

use crate::model::tab::{Computer, Tab};

/// With the files that it names taken from `given`, or else from the fixture.
pub(super) fn draft(json: &[u8], given: &[(&str, &[u8])]) -> Result<(Draft, String), String> {
    Tab::open(&Computer::new(), "embed");
    let (file, text) = EditionFile::read(json).map_err(|fault| fault.told(None).plain())?;
    let read = |path: &str| {
        let own = given.iter().find(|own| own.0 == path).map(|own| own.1.to_vec());
        let bytes = own.or(std::fs::read(format!("tests/fixtures/edition-1/{path}")).ok());
        (path.to_owned(), bytes.map(Into::into))
    };
    let files: Files =
        file.message_paths().into_iter().chain(file.picture_paths()).map(read).collect();
    Ok((Draft { file, files }, text))
}

pub(super) fn fault(json: &[u8], given: &[(&str, &[u8])]) -> Option<String> {
    draft(json, given)
        .map_or_else(Some, |(draft, text)| draft.fault(Some(&text)).map(|own| own.plain()))
}

pub(super) fn edition(json: &str, given: &[(&str, &[u8])]) -> Edition {
    let (Draft { file, files }, _) = draft(json.as_bytes(), given).unwrap();
    Edition::of(&file, &files, &str::to_owned).unwrap()
}

pub(super) fn visit(edition: Edition, address: &str) -> Tab {
    let mut tab = Tab::open(&Computer::new(), address);
    tab.act(Action::Edition(edition.into()));
    tab
}

pub(super) fn said(id: &'static str) -> String {
    Phrase::new(id.into()).plain()
}

fn fixture() -> String {
    crate::model::fixture("edition-1/cloister.json")
}

#[test]
fn a_host_gives_a_language_corrects_ours_and_leaves_the_rest_to_english() {
    let tab = visit(edition(&fixture(), &[]), "?lang=nl-BE");
    assert_eq!(tab.model.language().map(|own| own.name), Some("Nederlands"));
    assert_eq!(
        ["product", "how-to-play", "close"].map(said),
        ["Spelen van de abdij", "Zo speel je", "Close"]
    );
    assert_eq!(Language::all().map(|own| own.code).collect::<Vec<_>>(), ["en", "nl", "de"]);

    let tab = visit(edition(&fixture(), &[]), "?lang=fr");
    assert_eq!(
        ["product", "home-begin", "close"].map(said),
        ["Games of the Abbey", "Do battle", "Close"]
    );
    assert_eq!(
        tab.model.edition.credit().unwrap().plain(),
        "Shown by the <b>Example</b> Museum {2026}"
    );
    assert_eq!(tab.notices(), "");
}

#[test]
fn files_read_however_they_were_saved() {
    let clean = edition(&fixture(), &[]);
    let windows = format!("\u{feff}\r\n{}", fixture().replace('\n', "\r\n"));
    let loose = windows
        .replace("colours", "colors")
        .replace("#ffd400", " FFD400")
        .replace("\"de\"", "\"DE\"");
    assert_eq!(edition(&loose, &[]), clean);
    let (written, _) = draft(fixture().as_bytes(), &[]).unwrap();
    assert!(written.file.write().contains("wss://relay.example.org"));
    assert_eq!(edition(&written.file.write(), &[]), clean);
}

#[test]
fn a_fault_is_named_with_its_line() {
    for (good, bad, told) in [
        ("\"logo.svg\",", "\"logo.svg\"", "cloister.json, line 5: This is not JSON"),
        ("\"Games of the Abbey\"", "7", "line 3: Something else belongs here"),
        ("Games of the Abbey", &"x".repeat(81), "line 3: “xxx"),
        ("\"version\": 1", "\"version\": 2", "line 2: It is for a newer"),
        ("#7a1470", "red;}", "line 6: Odd army: “red;}” is not a colour"),
        ("\"ink\"", "\"inc\"", "line 6: “inc”"),
        (
            "logo.svg",
            "https://example.org/logo.svg",
            "line 4: “https://example.org/logo.svg” is not a path",
        ),
        ("pictures/a", "//example.org/a", "line 9: “//example.org/a leaf.svg” is not a path"),
        ("\"de\"]", "\"sv\"]", "line 15: “sv” is not one of our languages"),
        ("\"nl\":", "\"dutch\":", "line 16: “dutch” is not a language code"),
        (
            "\"objects\": [",
            r#""objects": [{ "picture": "a", "number": 2 },"#,
            "line 9: Two objects",
        ),
        ("nl.ftl", "gone.ftl", "line 16: gone.ftl was not found"),
        ("wss:", &" ".repeat(50_000), "cloister.json is larger than 50 KB"),
    ] {
        let fault = fault(fixture().replace(good, bad).as_bytes(), &[]).unwrap_or_default();
        assert!(fault.contains(told), "{told}: {fault}");
    }
    assert!(
        fault(b"{\n\"title\": \"Mus\xe9e\"}", &[])
            .unwrap()
            .contains("line 2: Save the file as UTF-8")
    );
}

#[test]
fn a_faulty_picture_is_left_out_and_named() {
    let huge = [b"\x89PNG".as_slice(), &[0; 1_000_000]].concat();
    for (bytes, cause) in [(&huge[..], "logo.svg is larger than 1000 KB"), (b"II*\0", "a picture")]
    {
        let given = [("logo.svg", bytes)];
        let shown = edition(&fixture(), &given);
        assert_eq!((shown.logo, shown.objects.len()), (None, 1));
        let warnings = draft(fixture().as_bytes(), &given).unwrap().0.warnings(None, "");
        assert!(matches!(&warnings[..], [only] if only.plain().contains(cause)), "{warnings:?}");
    }
}

#[test]
fn dark_paper_gets_light_ink_and_poor_contrast_a_warning() {
    let night = r##"{ "colours": { "paper": "#102", "accent": "#777" } }"##;
    let shown = edition(night, &[]);
    assert_eq!(shown.theme, Some(Theme::Dark));
    assert!(shown.styles.contains("[data-theme=dark]{--paper:#110022;--ink:#f0e7d2;"));
    let warnings = draft(br##"{ "colours": { "paper": "#fff", "ink": "#777" } }"##, &[])
        .unwrap()
        .0
        .contrast_warnings();
    let warnings: Vec<String> = warnings.iter().map(Phrase::plain).collect();
    assert_eq!(warnings, ["Poor contrast between Ink and Paper: 4.4 to 1, where 4.5 is needed."]);
}

#[test]
fn a_language_that_we_lack_falls_back_quietly() {
    let computer = Computer::new();
    computer.languages.borrow_mut().push("de-AT".into());
    for tag in ["nl", "zh-Hant-TW", "sv_SE"] {
        let tab = Tab::open(&computer, &format!("ludus?lang={tag}"));
        assert_eq!((tab.notices(), tab.model.language().unwrap().code), (String::new(), "de"));
    }
}

#[test]
fn any_valid_tag_names_a_language_and_a_visitor_gets_the_nearest() {
    let tags = "es-419 zh-Hans ZH_hant sr sr-Latn pt-PT ca-ES-valencia de-1996 de-x-leicht no";
    let messages = tags.split(' ').map(|tag| format!(r#""{tag}": "x.ftl""#)).collect::<Vec<_>>();
    let json = format!(r#"{{ "messages": {{ {} }} }}"#, messages.join(","));
    let edition = std::rc::Rc::new(edition(&json, &[("x.ftl", b"close = x")]));
    for pair in [
        "es-MX es-419",
        "es-ES es",
        "es es",
        "zh-TW zh-Hant",
        "zh-HK zh-Hant",
        "zh-CN zh-Hans",
        "zh zh-Hans",
        "sr-RS sr",
        "sr-Latn-RS sr-Latn",
        "sr-ME sr-Latn",
        "pt-AO pt-PT",
        "pt-BR pt",
        "ca ca-ES-valencia",
        "de-CH de",
        "de-x-leicht de-x-leicht",
        "nb-NO no",
        "fr-CA fr",
        "ja en",
    ] {
        let (spoken, served) = pair.split_once(' ').unwrap();
        let computer = Computer::new();
        computer.languages.borrow_mut().push(spoken.into());
        let mut tab = Tab::open(&computer, "");
        tab.act(Action::Edition(edition.clone()));
        assert_eq!(tab.model.language().unwrap().code, served, "{spoken}");
    }
}

#[test]
fn a_relay_that_browsers_would_block_is_not_offered_and_is_named() {
    for (relay, site, is_blocked) in [
        ("ws://relay.example.org", "https://example.org/", true),
        ("WS://10.0.0.2:9001/mqtt", "https://example.org/", true),
        ("ws://relay.example.org", "http://example.org/", false),
        ("ws://localhost:9001", "https://example.org/", false),
        ("wss://relay.example.org", "https://example.org/", false),
        ("/relay", "https://example.org/", false),
    ] {
        let json = format!(r#"{{ "title": "Ours", "relay": "{relay}" }}"#);
        let shown = edition(&json, &[]).on_site(site);
        assert_eq!((shown.has_title, shown.relay.is_none()), (true, is_blocked), "{relay}");
        let warnings = draft(json.as_bytes(), &[]).unwrap().0.warnings(None, site);
        assert_eq!(warnings.iter().any(|own| own.plain().contains("wss://")), is_blocked);
    }
}
