//! The figures in the rules.

use cloister::choice::Choice;
use cloister::rithmomachia::Rules;

use crate::model::tab::{Computer, Tab};
use crate::views::draw;

fn words(html: &str) -> String {
    html.split('<').filter_map(|part| Some(part.split_once('>')?.1)).collect()
}

#[test]
fn each_capture_of_each_set_is_drawn_under_its_own_rule_with_that_rules_numbers() {
    for rules in Rules::all() {
        let page = draw(&Tab::open(&Computer::new(), &format!("rules/rithmomachia/{rules}")));
        let rule = |id: &str| {
            page.split("<li id=\"").find(|rule| rule.split('"').next().unwrap().ends_with(id))
        };
        let ambush = if rules.id() == "fulke" { "30 − 28 = 2" } else { "3 + 5 = 8" };
        let sums = [
            ("meeting", "9 = 9"),
            ("assault", "5 × 4 = 20"),
            ("ambush", ambush),
            ("siege", "four"),
        ];
        for (method, sum) in sums {
            let is_there =
                rule(method).map(|rule| words(rule).contains(&format!("taken by {method}: {sum}")));
            let expected = (method != "assault" || rules.id() != "fulke").then_some(true);
            assert_eq!(is_there, expected, "{method} under {rules}");
        }
        assert_eq!(rule("array").unwrap().matches("class=\"body\"").count(), 48);
    }
}
