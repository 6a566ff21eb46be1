//! The order of a text's parts, in a language that runs from right to left.
//!
//! Left alone, a browser would show `5 × 4 = 20` there as `20 = 4 × 5`, and put an English sentence's
//! full stop at its head. Unicode's isolates prevent both. They are invisible, and unlike elements they
//! can reach across `<b>` and `<i>`. In any other language, a text is left as it is.

use super::formulas;
use super::locale::is_right_to_left;
use super::marks::{BOLD, ISOLATE, ITALIC, PLAIN};

const LEFT_TO_RIGHT: char = '\u{2066}';
const RIGHT_TO_LEFT: char = '\u{2067}';
/// A translator may write this one, which goes by its first letter.
const EITHER_WAY: char = '\u{2068}';
const END: char = '\u{2069}';
pub(super) const ISOLATES: [char; 4] = [LEFT_TO_RIGHT, RIGHT_TO_LEFT, EITHER_WAY, END];

/// For a text that stands in the page's own direction.
pub fn on_page(text: String) -> String {
    ordered(text, false)
}

/// For a text whose surroundings may run either way: in a drawing, or inside another message.
pub fn apart(text: String) -> String {
    ordered(text, true)
}

/// For items with commas between them, each of which is in order already.
pub(super) fn as_list(text: String) -> String {
    if is_right_to_left() && !text.contains(char::is_alphabetic) {
        isolated(RIGHT_TO_LEFT, &text)
    } else {
        apart(text)
    }
}

pub(super) fn without_isolates(text: String) -> String {
    if is_right_to_left() { text.replace(ISOLATES, "") } else { text }
}

/// By the blocks that Unicode keeps for such scripts.
fn runs_leftward(letter: char) -> bool {
    let is_in_block = matches!(letter, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{feff}' | '\u{10800}'..='\u{10fff}' | '\u{1e800}'..='\u{1efff}');
    is_in_block && letter.is_alphanumeric()
}

fn ordered(text: String, is_apart: bool) -> String {
    if !is_right_to_left() {
        return text;
    }
    let own = || letters(&text).filter_map(|(letter, is_own)| is_own.then_some(letter));
    if own().any(runs_leftward) {
        let text = with_formulas_isolated(&text);
        if is_apart { isolated(RIGHT_TO_LEFT, &text) } else { text }
    } else if own().any(char::is_alphabetic) {
        isolated(LEFT_TO_RIGHT, &text)
    } else if text.contains(char::is_alphabetic) && !text.contains(runs_leftward) {
        // It only joins other texts, and none of them is translated.
        isolated(LEFT_TO_RIGHT, &with_formulas_isolated(&text))
    } else {
        with_formulas_isolated(&text)
    }
}

/// Each character, and whether it lies outside all that is isolated already.
fn letters(text: &str) -> impl Iterator<Item = (char, bool)> {
    let (mut depth, mut is_in_name) = (0_usize, false);
    text.chars().map(move |letter| {
        match letter {
            LEFT_TO_RIGHT | RIGHT_TO_LEFT | EITHER_WAY => depth += 1,
            END => depth = depth.saturating_sub(1),
            ISOLATE => is_in_name = !is_in_name,
            _ => {}
        }
        (letter, depth == 0 && !is_in_name && !matches!(letter, END | ISOLATE))
    })
}

/// The isolate goes inside any emphasis at the ends, which a style may set on a line of its own.
fn isolated(direction: char, text: &str) -> String {
    let rest = text.trim_start_matches([BOLD, ITALIC]);
    let words = rest.trim_end_matches(PLAIN);
    let (head, tail) = (&text[..text.len() - rest.len()], &rest[words.len()..]);
    format!("{head}{direction}{words}{END}{tail}")
}

fn with_formulas_isolated(text: &str) -> String {
    let (mut done, mut stretch) = (String::new(), String::new());
    for (letter, is_own) in letters(text) {
        if is_own && !runs_leftward(letter) {
            stretch.push(letter);
        } else {
            move_stretch(&mut stretch, &mut done);
            done.push(letter);
        }
    }
    move_stretch(&mut stretch, &mut done);
    done
}

fn move_stretch(stretch: &mut String, done: &mut String) {
    for formula in formulas::find(stretch).into_iter().rev() {
        stretch.insert(formula.end, END);
        stretch.insert(formula.start, LEFT_TO_RIGHT);
    }
    done.push_str(stretch);
    stretch.clear();
}
