//! The Embed page's form for an edition.

use cloister::model::edition::Edit;
use cloister::model::pages::edition_form::EditionForm;
use cloister::model::{Action, EditionAction};
use cloister::route::Route;

use crate::model::tab::{Computer, Tab};

fn begun() -> Tab {
    let mut tab = Tab::open(&Computer::new(), "#/embed");
    tab.act(EditionAction::Begin);
    tab
}

fn form(tab: &Tab) -> &EditionForm {
    &tab.model.memory.edition_form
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
    assert_eq!((previews(&tab), form(&tab).for_single_file()), (2, None));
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
