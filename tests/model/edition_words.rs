//! A host's own messages, and someone's text inside ours.

use cloister::text::{Language, Phrase};

use crate::model::edition::{draft, edition, fault, said, visit};
use crate::model::tab::{Computer, Tab};

const JSON: &str = r#"{ "credit": "Lent", "messages": { "en": "x.ftl" } }"#;

/// Adopts a file of English messages, and gives what the Embed page says of it.
fn adopt(words: &str) -> String {
    let given = [("x.ftl", words.as_bytes())];
    let english = Language::ENGLISH.read_source().unwrap();
    let warnings = draft(JSON.as_bytes(), &given).unwrap().0.warnings(Some(&english), "");
    let told = warnings.iter().map(Phrase::plain).collect();
    visit(edition(JSON, &given), "");
    told
}

#[test]
fn a_host_writes_ordinary_fluent_with_the_plurals_of_its_own_language() {
    let words = "-house = { $case ->\n *[nom] opactwo\n [gen] opactwa\n }\n  .gender = neuter
close = Gry { -house(case: \"gen\") }{ -house.gender ->\n [neuter] !\n *[other] ?\n }
undo = { close.short }{ 2 }
options = { menu.short }
menu = x\n  .short = Opcje
points = { NUMBER($points) ->\n [one] punkt\n [few] punkty\n *[many] punktów\n }
virtues-count = { NUMBER($count, minimumFractionDigits: 2) }";
    visit(
        edition(r#"{ "messages": { "pl": "x.ftl" } }"#, &[("x.ftl", words.as_bytes())]),
        "?lang=pl",
    );
    let with = |id: &'static str, name, number: u8| {
        Phrase::new(id.into()).with(name, number.into()).plain()
    };
    assert_eq!(["close", "undo", "options"].map(said), ["Gry opactwa!", "Undo", "Opcje"]);
    assert_eq!(
        [1, 22, 25].map(|points| with("points", "points", points)),
        ["punkt", "punkty", "punktów"]
    );
    assert_eq!(with("virtues-count", "count", 3), "3.00");
}

#[test]
fn terms_functions_and_literals_work_without_a_warning() {
    let told = adopt(
        "-house = Abbey\nclose = Leave the {{ -house }} :( { NUMBER(2.5, minimumFractionDigits: 2) }
undo = { 1 ->\n [one] Back\n *[other] ?\n }\nverbatim = { NUMBER($text) }!",
    );
    assert_eq!(["close", "undo"].map(said), ["Leave the Abbey :( 2.50", "Back"]);
    assert_eq!((&*Phrase::verbatim("12").plain(), &*told), ("12!", ""));
    assert_eq!(adopt(&Language::ENGLISH.read_source().unwrap()), "");
}

#[test]
fn a_message_that_cannot_be_filled_in_gives_way_to_ours_and_is_named() {
    let levels = |count, line: &dyn Fn(usize) -> String| {
        let lines: String = (0..count).map(|n| format!("m{n} = {}\n", line(n + 1))).collect();
        format!("close = {{ m0 }}\n{lines}m{count} = {{\"\"}}")
    };
    for (words, cause) in [
        ("close = { $nothing }".into(), "“$nothing” is unknown"),
        ("close = { -term }".into(), "“-term” is unknown"),
        ("close = { undo.short }".into(), "“undo.short” is unknown"),
        ("close = { UPPER(undo) }".into(), "“UPPER()” is unknown"),
        ("close = { close }!".into(), "refers to itself"),
        (format!("close = {}", "{{ undo }}".repeat(120)), "100 parts"),
        (format!("close = {}", "{ 1 ->\n *[1] {\"a\"}\n }".repeat(120)), "100 parts"),
        (levels(8, &|next| format!("{{ m{next} }}").repeat(20)), "100 parts"),
        (levels(60, &|next| format!("{{ NUMBER(m{next}, m{next}) }}")), "100 parts"),
        (levels(8000, &|next| format!("{{ m{next} }}")), "100 parts"),
        (format!("a = {}\nclose = {}", "x".repeat(10_000), "{a}".repeat(90)), "20 KB"),
        ("close = { 1.000000000000000000000000 ->\n [one] a\n *[other] b\n }".into(), "9 digits"),
        ("close = { NUMBER(1.5, minimumFractionDigits: 30) }".into(), "9 digits"),
    ] {
        let told = adopt(&words);
        assert!(told.contains("The message close in x.ftl") && told.contains(cause), "{told}");
        assert_eq!(said("close"), "Close");
    }
    assert!(adopt("edition-credit = { $who }").contains("edition-credit"));
    assert_eq!(said("edition-credit"), "Lent");
}

#[test]
fn a_message_that_repeats_its_argument_does_not_grow_with_each_level() {
    adopt("list-comma = { $first }{ $first }{ $second }");
    assert!(Phrase::list(vec![Phrase::verbatim("Ada"); 50]).plain().len() < 1_000_000);
}

#[test]
fn what_would_stop_the_parser_is_refused_with_its_line() {
    let deep = |selector: &str| format!("{{ {selector} ->\n *[a] ").repeat(8000);
    for value in [
        "{ $d\ne = f".into(),
        "{\"\\u00é\"}".into(),
        "{\"}\\U0é\"}".into(),
        "{\"\\é\"}".into(),
        "{".repeat(100_000),
        "{a}".repeat(100_000),
        deep("$a"),
        deep("\"}\""),
        format!("{{{}", "\nF(\")\",".repeat(8000)),
    ] {
        let words = format!("a = b\nc = {value}");
        let fault = fault(JSON.as_bytes(), &[("x.ftl", words.as_bytes())]).unwrap();
        assert!(fault.starts_with("x.ftl, line 2: "), "{fault}");
    }
}

proptest::proptest! {
    #[test]
    fn no_file_of_messages_stops_the_games(words in r#"(close = |\n|\n | |\{|\}|"|\\u|\\U|\\|\$a|->|\*\[|\]|\(|\)|\.|-|#|0|d8|é|“|a){0,14}"#) {
        let (json, words) = (r#"{ "messages": { "en": "x.ftl" } }"#, format!("close = {words}"));
        let given = [("x.ftl", words.as_bytes())];
        if fault(json.as_bytes(), &given).is_none() {
            visit(edition(json, &given), "");
            assert_ne!(said("close"), "close");
        }
    }
}

#[test]
fn a_name_cannot_turn_our_sentence_round() {
    Tab::open(&Computer::new(), "");
    let beside = |name| Phrase::list(vec![Phrase::verbatim(name), Phrase::verbatim("Bob")]);
    for name in ["\u{202e}Ada", "A\u{2069}\u{2067}da", "Ada\u{200f}", "\u{4}Ada"] {
        assert_eq!((&*beside(name).plain(), beside(name).runs().len()), ("Ada and Bob", 1));
    }
    let runs = beside("דוד").runs();
    let runs: Vec<_> = runs.iter().map(|run| (&*run.text, run.is_isolated)).collect();
    assert_eq!(runs, [("דוד", true), (" and Bob", false)]);
    assert_eq!(beside("דוד").plain(), "דוד and Bob");
}
