//! A record as people really save or type it reads like a clean one.

use super::{battle, fixture, read};

const BATTLE: &str = r#"[Game "rithmomachia"]
[Victory "corpore-3"]
[Position "S289a1,C36h1,P91b2/C5b9,S361h16/-/-/odd"]

1. b9-b8xb2=h1
2. pay b2-b6 b8-c8
"#;

fn curly(text: &str, open: &str, close: &str) -> String {
    text.replace(" \"", &format!(" {open}")).replace("\"]", &format!("{close}]"))
}

fn variants(clean: &str) -> Vec<String> {
    let unnumbered = |line: &str| line.split_once(". ").map_or(line, |(_, rest)| rest).to_owned();
    vec![
        clean.to_uppercase(),
        clean.to_lowercase(),
        clean.replace('\n', "\r\n"),
        clean.replace('\n', "\r"),
        clean.replace('\n', " "),
        clean.replace('\n', " \t\n\n  "),
        clean.replace(' ', "\u{a0}"),
        clean.replace(' ', "\t"),
        clean.replace(". ", "."),
        clean.replace(". ", ") "),
        clean.replace(". ", " "),
        clean.lines().map(unnumbered).collect::<Vec<_>>().join("\n"),
        clean.trim_end().into(),
        clean.lines().map(|line| format!("> > {line}\n")).collect(),
        format!("{clean}\n-- \nAda, Year 9"),
        format!("\u{feff}{clean}"),
        format!("\n\n; from Tuesday's class\n[Event \"Year 9\"]\n{clean}; to be continued"),
        clean.replace('-', "–"),
        clean.replace('-', "\u{2011}"),
        curly(clean, "“", "”"),
        curly(clean, "„", "“"),
        curly(clean, "«\u{a0}", "\u{a0}»"),
        curly(clean, "", ""),
    ]
}

#[test]
fn a_battle_reads_however_it_was_typed() {
    let spaced = BATTLE.replace("b9-b8xb2=h1", "b9 – b8 × b2 = h1");
    for text in variants(BATTLE).into_iter().chain([BATTLE.replace('x', "×"), spaced]) {
        assert_eq!(read(&text).played, read(BATTLE).played, "{text}");
    }
}

#[test]
fn a_game_of_dice_or_the_needle_reads_however_it_was_typed() {
    for name in ["v1/ludus.txt", "v1/pointer.txt"] {
        let text = fixture(name);
        // A name keeps its letter case.
        let lines = text.lines().filter(|line| !line.starts_with("[Player "));
        let clean: String = lines.map(|line| format!("{line}\n")).collect();
        for text in variants(&clean) {
            assert_eq!(read(&text).played, read(&clean).played, "{text}");
        }
    }
}

#[test]
fn turns_alone_are_a_battle_on_the_usual_terms() {
    let record = battle("f4-f5, f13-f12");
    assert_eq!(record.game.turns().len(), 2);
    assert_eq!(record.game.victory().to_string(), "corpore-4");
}

#[test]
fn a_game_cut_short_by_hand_is_open_again() {
    assert_eq!(battle("[Result \"even\"]\nf4-f5").result(), "open");
}
