//! The Embed page's form for an edition.

use std::rc::Rc;

use cloister::model::edition::{Draft, Edit, Edition, Upload};
use cloister::model::pages::edition_form::EditionForm;
use cloister::model::{Action, EditionAction};
use cloister::route::Route;

use crate::model::edition::{said, visit};
use crate::model::tab::{Computer, Tab};

fn begun() -> Tab {
    begun_on(&Computer::new())
}

fn begun_on(computer: &Rc<Computer>) -> Tab {
    let mut tab = Tab::open(computer, "#/embed");
    tab.act(EditionAction::Begin);
    tab
}

fn form(tab: &Tab) -> &EditionForm {
    &tab.model.memory.edition_form
}

fn drafted(tab: &Tab) -> &Draft {
    form(tab).draft.as_ref().unwrap()
}

fn picture(name: &str, mark: u8) -> Upload {
    (name.into(), vec![0xff, 0xd8, 0xff, mark])
}

/// The draft as a visitor gets it, whose words are then in use.
fn published(tab: &Tab, language: &str) -> Edition {
    let Draft { file, files } = drafted(tab);
    let edition = Edition::of(file, files, &str::to_owned).unwrap();
    visit(edition.clone(), &format!("?lang={language}"));
    edition
}

fn previews(tab: &Tab) -> u32 {
    form(tab).preview.as_ref().unwrap().1
}

#[test]
fn the_preview_waits_for_a_pause_and_passes_over_a_faulty_draft() {
    let mut tab = begun();
    ["M", "Mu", "Museum"].into_iter().for_each(|typed| tab.act(Edit::Title(typed.into())));
    assert_eq!(previews(&tab), 1);
    tab.wait();
    assert_eq!(previews(&tab), 2);
    tab.act(Edit::Relay("no address".into()));
    tab.wait();
    assert_eq!((previews(&tab), form(&tab).for_download()), (2, None));
}

#[test]
fn what_was_typed_outlasts_a_visit_to_another_page() {
    let mut tab = begun();
    tab.act(Edit::Title("Museum".into()));
    tab.act(EditionAction::TypeCode("nl".into()));
    tab.act(Action::Go(Route::Home));
    tab.act(Action::Back);
    tab.act(EditionAction::AddMessages(("words.txt".into(), b"close = Sluiten".into())));
    let file = &form(&tab).draft.as_ref().unwrap().file;
    assert_eq!(
        (&*file.title, &*file.messages["nl"], &*form(&tab).code),
        ("Museum", "words.txt", "")
    );
    tab.act(EditionAction::DownloadEnglish);
    assert!(tab.downloads[0].1.contains("Museum") && tab.downloads[0].1.contains("how-to-play"));
}

#[test]
fn the_single_file_gets_the_draft_as_it_was_at_the_press_or_is_reported_missing() {
    let mut tab = begun();
    tab.act(Edit::Title("Museum".into()));
    tab.act(EditionAction::DownloadSingleFile);
    tab.act(Edit::Relay("half typed".into()));
    tab.act(EditionAction::SingleFileLoaded(None));
    assert!(form(&tab).has_single_file_failed && tab.downloads.is_empty());
    let page = r#"<script type="text/plain" id="edition"></script>"#;
    tab.act(EditionAction::SingleFileLoaded(Some(page.into())));
    assert!(!form(&tab).has_single_file_failed && tab.downloads[0].1.contains("cloister.json"));
}

#[test]
fn the_form_and_its_files_outlast_a_reload_until_they_are_discarded() {
    let computer = Computer::new();
    let mut tab = begun_on(&computer);
    assert!(form(&Tab::open(&computer, "#/embed")).draft.is_none());
    tab.act(Edit::Title("Museum".into()));
    tab.act(Edit::Logo(Some(picture("logo.jpg", 1))));
    tab.act(EditionAction::AddMessages(("nl.ftl".into(), b"close = Sluiten".into())));
    tab.act(EditionAction::TypeCode("s".into()));

    let mut again = Tab::open(&computer, "#/embed");
    assert_eq!((drafted(&again), &*form(&again).code), (drafted(&tab), "s"));
    again.act(EditionAction::Discard);
    assert!(form(&again).draft.is_none() && form(&Tab::open(&computer, "#/embed")).draft.is_none());
    assert!(computer.draft_files.borrow().is_empty());
    again.act(EditionAction::UndoDiscard);
    assert_eq!(drafted(&Tab::open(&computer, "#/embed")), drafted(&tab));

    computer.draft_files.take();
    let bare = Tab::open(&computer, "#/embed");
    assert_eq!(
        drafted(&bare).warnings(None, "")[0].plain(),
        "logo.jpg was not found. It is left out."
    );
}

#[test]
fn two_tabs_never_mix_one_form_with_the_files_of_the_other() {
    let computer = Computer::new();
    let [mut first, mut second] = [(); 2].map(|()| begun_on(&computer));
    first.act(Edit::Logo(Some(picture("logo.jpg", 1))));
    second.act(Edit::Logo(Some(picture("logo.jpg", 2))));
    first.act(Edit::Title("First".into()));
    assert_eq!(drafted(&Tab::open(&computer, "#/embed")), drafted(&first));
}

#[test]
fn a_draft_that_the_site_has_taken_up_is_no_longer_kept() {
    let computer = Computer::new();
    let mut tab = begun_on(&computer);
    tab.act(Edit::Title("Museum".into()));
    let found = Ok((drafted(&tab).clone(), String::new()));
    tab.act(EditionAction::Found(Some(found.into())));
    assert!(form(&Tab::open(&computer, "#/embed")).draft.is_none());
}

#[test]
fn the_form_beats_a_copy_of_its_texts_and_shows_a_translation() {
    let mut tab = begun();
    tab.act(Edit::Title("First {title}".into()));
    tab.act(EditionAction::DownloadEnglish);
    let english = tab.downloads[0].1.replace("\nclose = Close", "\nclose = Shut");
    let dutch = english.replace("First {title}", "Eerste");
    tab.act(Edit::AddMessages("".into(), ("en.ftl".into(), english.into())));
    tab.act(Edit::AddMessages("nl".into(), ("en.ftl".into(), dutch.into())));
    tab.act(Edit::AddMessages("de".into(), ("de.ftl".into(), b"edition-title = {\"\"}".into())));
    tab.act(Edit::Title("Second".into()));
    tab.act(Edit::Credit("<{\\\"".repeat(125)));
    for (language, title) in [("de", "Second"), ("nl", "Eerste"), ("en", "Second")] {
        published(&tab, language);
        assert_eq!(["product", "edition-credit"].map(said), [title, &"<{\\\"".repeat(125)]);
    }
    assert_eq!(said("close"), "Shut");
    let shown = drafted(&tab).translations();
    assert!(matches!(&shown[..], [only] if only.text == "Eerste" && only.path == "en-2.ftl"));
}

#[test]
fn files_of_one_name_stay_apart() {
    let mut tab = begun();
    for (name, mark) in
        [("default.jpg", 1), ("default.jpg", 2), ("Default.jpg", 3), ("f: 2.jpg", 4)]
    {
        tab.act(Edit::AddObject(picture(name, mark)));
    }
    tab.act(Edit::Logo(Some(picture("default.jpg", 1))));
    tab.act(Edit::Picture(3, picture("f%3A%202.jpg", 5)));
    let draft = drafted(&tab);
    let paths = ["cloister.json", "default.jpg", "default-2.jpg", "Default-3.jpg", "f- 2.jpg"];
    assert_eq!((draft.paths(), draft.files.len()), (paths.into(), 4));
    let mark = |path| draft.files[path].as_ref().unwrap()[3];
    let shown = published(&tab, "en").objects;
    assert_eq!(shown.iter().map(|own| mark(&own.picture)).collect::<Vec<_>>(), [1, 2, 3, 5]);
}

#[test]
fn a_translated_caption_stays_with_its_picture() {
    let mut tab = begun();
    (1..=3).for_each(|mark| tab.act(Edit::AddObject(picture(&format!("{mark}.jpg"), mark))));
    let dutch: String =
        (1..=3).map(|n| format!("edition-object-{n}-caption = Blad {n}\n")).collect();
    tab.act(Edit::AddMessages("".into(), ("nl.ftl".into(), dutch.into())));
    [2, 0].into_iter().for_each(|place| tab.act(Edit::RemoveObject(place)));
    tab.act(Edit::AddObject(picture("new.jpg", 4)));
    tab.act(Edit::Caption(1, "New".into()));
    let shown = published(&tab, "nl").objects;
    let told = shown.iter().map(|own| {
        format!("{} {} {}", own.picture, own.caption().plain(), own.description().plain())
    });
    assert_eq!(told.collect::<Vec<_>>(), ["2.jpg Blad 2 Blad 2", "new.jpg New New"]);
}
