//! The order of a text's parts in a language that runs from right to left.

use cloister::text::{Arg, Language, Phrase, order};

use crate::model::edition::{edition, visit};

fn speak(language: &str, words: &str) {
    let json = format!(r#"{{ "messages": {{ "{language}": "x.ftl" }} }}"#);
    visit(edition(&json, &[("x.ftl", words.as_bytes())]), &format!("?lang={language}"));
}

/// With `[` for an isolate that runs left to right, `{` for one that runs right to left, and `]` for the end of either.
fn marked(text: &str) -> String {
    text.replace('\u{2066}', "[").replace('\u{2067}', "{").replace('\u{2069}', "]")
}

fn shown(phrase: &Phrase) -> String {
    marked(&phrase.runs().into_iter().map(|run| run.text).collect::<String>())
}

fn message(id: &'static str) -> Phrase {
    Phrase::new(id.into())
}

#[test]
fn a_language_runs_as_its_script_does() {
    let direction = |code| Language::hosted(code, "").direction();
    assert_eq!(["he", "ar-EG", "fa", "ur", "yi-Hebr", "az-Arab"].map(direction), ["rtl"; 6]);
    assert_eq!(["en", "el", "zh-Hant", "az", "ar-Latn", "qq"].map(direction), ["ltr"; 6]);
}

#[test]
fn sums_rows_and_turns_are_kept_whole_in_a_sentence() {
    speak("he", "close = סגור");
    for wanted in [
        "אב 20: [5 × 4 = 20]. 3 אב",
        "[30 − 28 = 2], אב [20 ÷ 4 = 5].",
        "[5 × 4] אב = 20",
        "אב: [(10 + 16) ÷ 2 = 13].",
        "אב ([6 : 3 = (6 − 4) : (4 − 3)])",
        "אב [n! ÷ (k! × (n − k)!)].",
        "[2, 4, 8] אב ([×2, ×2]). [3، 4، 6] אב",
        "אב 1563, 20 אב ה-16",
        "אב [f4-f5xf12], אב [×h12]. [25%] אב",
        "אב [C. Cardoso, Ludus Regularis]. 3 אב",
        "אב Cardoso (2023, אב)",
    ] {
        assert_eq!(marked(&order::on_page(wanted.replace(['[', ']'], ""))), wanted);
    }
}

#[test]
fn a_sum_of_arguments_is_kept_whole_and_a_list_runs_with_its_sentence() {
    speak(
        "he",
        "miss-sum = אב <b>{ $first }</b> + { $second }.\nlist-and = { $first } ו { $second }",
    );
    let sum = message("miss-sum").with("first", 4.into()).with("second", 8.into());
    assert_eq!((&*shown(&sum), &*sum.plain()), ("אב [4 + 8].", "אב 4 + 8."));
    assert_eq!(shown(&Phrase::list([9, 4, 1].map(Phrase::verbatim).into())), "{9, 4] ו 1");
    let longer = Phrase::list([25, 16, 9, 4, 1].map(Phrase::verbatim).into());
    assert_eq!(shown(&longer), "{{{25, 16], 9], 4] ו 1");
}

#[test]
fn what_is_left_in_english_runs_left_to_right() {
    speak("he", "close = סגור");
    assert_eq!(shown(&message("close").then(message("undo"))), "{סגור] [Undo]");
    assert_eq!(shown(&message("undo").then(message("redo"))), "[[Undo] [Redo]]");
    assert_eq!(
        shown(&Phrase::list(vec![message("close"), message("close")])),
        "[{סגור] and {סגור]]"
    );
    assert_eq!(Phrase::verbatim(Arg::Capitalised(message("list-empty"))).plain(), "None");
}

#[test]
fn a_language_that_runs_left_to_right_gets_no_marks() {
    speak("el", "close = Κλείσιμο 5 × 4 = 20");
    assert_eq!(shown(&message("close").then(message("undo"))), "Κλείσιμο 5 × 4 = 20 Undo");
}
