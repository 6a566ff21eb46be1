//! Reading a number as a pupil types it, in any of our languages.

use unicode_normalization::UnicodeNormalization;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Figure {
    pub value: f64,
    /// For a decimal, the unit of its last digit.
    pub unit: Option<f64>,
    /// For a fraction, what it is divided by.
    pub over: Option<f64>,
    pub is_percentage: bool,
    /// Dots or a bar say that its digits go on.
    is_endless: bool,
    /// Nothing stands beside it that could change its meaning, as in `4 cubed`, `√16` or `20 100 180`.
    pub is_bare: bool,
}

/// What makes a fraction of two numbers, as in `1 in 72` or `1 chance sur 72`.
const OVER: [&str; 14] = [
    "/", "in", "of", "von", "aus", "de", "en", "entre", "sobre", "cada", "sur", "su", "ogni", "em",
];

/// The text with one spelling for each sign: `4³` is `4^3`, and `0.1(6)` is `0.16...`.
fn with_plain_signs(typed: &str) -> String {
    let is_raised = |letter| "⁰¹²³⁴⁵⁶⁷⁸⁹⁻".contains(letter);
    let (mut text, mut last, mut is_recurring) = (String::new(), ' ', false);
    for letter in typed.chars() {
        match letter {
            _ if is_raised(letter) && !is_raised(last) => text.push('^'),
            '¼'..='¾' | '⅐'..='⅞' => text.push(' '),
            _ => {}
        }
        match letter {
            '(' if last.is_ascii_digit() && text.contains(['.', ',']) || ".,".contains(last) => {
                is_recurring = true
            }
            ')' if is_recurring => {}
            '\u{304}' | '\u{305}' | '\u{307}' if last.is_ascii_digit() => is_recurring = true,
            _ => text.push(letter),
        }
        last = letter;
    }
    let sign = |letter| match letter {
        '⁄' | '∕' | '÷' | ':' => '/',
        '−' | '–' => '-',
        '×' | '·' | '⋅' => '*',
        other => other,
    };
    let text: String = text.nfkc().map(sign).collect();
    text.to_lowercase().replace("**", "^") + if is_recurring { "..." } else { "" }
}

/// Each way in which an answer is given, the chief one first: of `6 × 36 = 216 (6³)`, the `216`.
pub(super) fn statements(typed: &str) -> Vec<String> {
    let text = with_plain_signs(typed);
    let (outside, aside) = match text.split_once('(') {
        Some((before, rest)) => {
            let (inside, after) = rest.split_once(')').unwrap_or((rest, ""));
            // Brackets that are part of a sum stay in it, and so it is not bare.
            let is_aside = !after.contains(|letter: char| letter.is_ascii_digit())
                && !before.trim_end().ends_with(['*', '/', '^', '+', '-', '√']);
            if is_aside { (before, inside) } else { (&*text, "") }
        }
        None => (&*text, ""),
    };
    let parts = [outside, aside].into_iter().flat_map(|text| text.rsplit(['=', '≈', '~']));
    parts.filter(|part| !part.trim().is_empty()).map(String::from).collect()
}

impl Figure {
    /// Reads `1/72`, `12 in 864`, `1,4 %`, `.014`, `1.4e-2`, `4^3`, `6 * 36` or `about 12 times`.
    /// Where a `count` is wanted, `1,728` and `1.728` are whole.
    pub fn read(statement: &str, count: bool) -> Option<Figure> {
        let (before, first, mut rest) = numeral(statement)?;
        let mut more = Vec::new();
        while let Some((between, digits, after)) = numeral(rest) {
            more.push((between.trim(), digits));
            rest = after;
        }
        let is_over =
            |between: &str| between.rsplit(' ').next().is_some_and(|word| OVER.contains(&word));
        let (value, unit, over) = match more.iter().position(|(between, _)| is_over(between)) {
            None => {
                let (value, unit) = product(first, &more, count)?;
                (value, unit, None)
            }
            Some(place) => {
                let (over, _) = product(more[place].1, &more[place + 1..], true)?;
                let share = |top| Some(product(top, &more[..place], true)?.0 / over);
                let mixed = || {
                    let (whole, top) = first.split_once(' ')?;
                    Some(whole.parse::<f64>().ok()? + share(top)?)
                };
                (share(first).or_else(mixed)?, None, Some(over))
            }
        };
        let is_percentage = rest.contains('%');
        let sign = if before.trim_end().ends_with('-') { -1.0 } else { 1.0 };
        let scale = if is_percentage { 0.01 } else { 1.0 };
        let is_idle = |letter: char| letter.is_whitespace() || ".,%-".contains(letter);
        value.is_finite().then_some(Figure {
            value: sign * value * scale,
            unit: unit.map(|unit| unit * scale),
            over,
            is_percentage,
            is_endless: rest.contains(".."),
            is_bare: before.chars().chain(rest.chars()).all(is_idle) && !first.contains(' '),
        })
    }

    pub fn hundredth(self) -> Figure {
        Figure { value: self.value / 100.0, unit: self.unit.map(|unit| unit / 100.0), ..self }
    }

    pub fn is(self, exact: f64) -> bool {
        (self.value - exact).abs() < 1e-9
    }

    /// Whether it is `exact`, rounded or cut off at however many digits it has.
    pub fn nears(self, exact: f64) -> bool {
        self.unit.is_some_and(|unit| (-unit / 2.0 - 1e-12..unit).contains(&(exact - self.value)))
    }

    /// Whether it is `exact` to two digits if it is rounded, or to three if it is only cut off.
    pub fn gives(self, exact: f64) -> bool {
        let Some(unit) = self.unit.filter(|_| self.nears(exact)) else { return false };
        let is_rounded = self.is_endless || exact - self.value <= unit / 2.0 + 1e-12;
        self.value / unit > if is_rounded { 9.5 } else { 99.5 }
    }
}

/// Numbers and their powers, multiplied. A decimal times a power of ten keeps the unit of its last digit.
fn product(first: &str, more: &[(&str, &str)], may_be_grouped: bool) -> Option<(f64, Option<f64>)> {
    let is_scientific = matches!(more, [("e" | "e-" | "e+", _)] | [(_, "10"), ("^" | "^-", _)]);
    let (lead, unit) = decimal(first, may_be_grouped && !is_scientific)?;
    let mut factors = vec![lead];
    for &(between, digits) in more {
        let (number, _) = decimal(digits, may_be_grouped)?;
        let exponent = if between.ends_with('-') { -number } else { number };
        match between {
            "*" | "x" => factors.push(number),
            "e" | "e-" | "e+" => factors.push(10_f64.powf(exponent)),
            "^" | "^-" => *factors.last_mut()? = factors.last()?.powf(exponent),
            _ => return None,
        }
    }
    let unit =
        (more.is_empty() || is_scientific).then(|| unit * factors[1..].iter().product::<f64>());
    Some((factors.iter().product(), unit))
}

/// The first run of digits and their marks, with what stands before and after it.
fn numeral(text: &str) -> Option<(&str, &str, &str)> {
    let is_mark = |letter: char| ".,'’".contains(letter) || letter.is_whitespace();
    let digit = text.find(|letter: char| letter.is_ascii_digit())?;
    let start = text[..digit].strip_suffix(['.', ',']).map_or(digit, str::len);
    let rest =
        text[start..].trim_start_matches(|letter: char| letter.is_ascii_digit() || is_mark(letter));
    let run = text[start..text.len() - rest.len()].trim_end_matches(is_mark);
    Some((&text[..start], run, &text[start + run.len()..]))
}

/// Its value, and the unit of its last digit.
fn decimal(numeral: &str, may_be_grouped: bool) -> Option<(f64, f64)> {
    let groups: Vec<&str> = numeral.split(|letter: char| !letter.is_ascii_digit()).collect();
    let is_grouped = matches!(groups[0].as_bytes(), [b'1'..=b'9', ..])
        && groups[1..].iter().all(|group| group.len() == 3);
    if may_be_grouped && is_grouped {
        return Some((groups.concat().parse().ok()?, 1.0));
    }
    // Decimals may be spaced in threes.
    let is_spaced =
        matches!(&groups[1..], [threes @ .., _] if threes.iter().all(|own| own.len() == 3));
    let numeral = numeral.replace(',', ".");
    let (whole, decimals) = numeral.split_once('.').unwrap_or((&numeral, ""));
    let decimals = if is_spaced { decimals.replace(' ', "") } else { decimals.into() };
    Some((format!("{whole}.{decimals}").parse().ok()?, 0.1_f64.powi(decimals.len() as i32)))
}

/// The whole numbers in a list, rising. The 7 of a square such as `a7` is none of them.
pub(super) fn numbers(typed: &str) -> Vec<u16> {
    let words = typed.split(|letter: char| !letter.is_alphanumeric());
    let mut numbers: Vec<u16> = words.filter_map(|word| word.parse().ok()).collect();
    numbers.sort_unstable();
    numbers.dedup();
    numbers
}

/// Those that a list gives beside its working: 12 and 225, of `4 + 8 = 12, 225 (45 × 5)`.
pub(super) fn results(typed: &str) -> Vec<u16> {
    const SIGNS: [char; 6] = ['+', '-', '*', 'x', '/', '^'];
    let mut text = with_plain_signs(typed).split_whitespace().collect::<Vec<_>>().join(" ");
    for sign in SIGNS {
        text = text
            .replace(&format!(" {sign}"), "x")
            .replace(&format!("{sign} "), "x")
            .replace(sign, "x");
    }
    // A sum is now one word, which is no number.
    numbers(&text)
}
