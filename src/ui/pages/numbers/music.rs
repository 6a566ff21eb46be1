//! A row of numbers as musical intervals, drawn as arcs and heard.

use yew::prelude::*;

use super::tabs::NumbersTab;
use crate::model::{Action, Preference};
use crate::numbers::music::{Chord, Interval};
use crate::route::{MusicOptions, Param, Route};
use crate::text::{Phrase, numbers, say};
use crate::ui::art::{circle, icon, label, outline, path, picture};
use crate::ui::context::{use_action, use_environment};
use crate::ui::controls::button::{Button, primary, secondary, toggle};
use crate::ui::controls::field::{Field, problem};
use crate::ui::controls::form::Form;
use crate::ui::controls::link::text_link;
use crate::ui::panels::prose::{Section, paragraph, styled};
use crate::ui::static_page::Scripted;
use crate::ui::words::{space, verbatim};

/// Smith & Eaton's example comes first. All of them hold the three kinds of progression.
const EXAMPLES: [&str; 5] =
    ["4, 6, 8, 12", "6, 8, 9, 12", "2, 3, 4, 6", "3, 5, 15, 25", "12, 15, 16, 20"];

/// The distance between two numbers, in SVG units.
const PITCH: f32 = 160.0;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub options: MusicOptions,
}

#[function_component]
pub fn MusicPage(Props { options }: &Props) -> Html {
    let has_sound = use_environment().settings.sound;
    let form = Form::new(options, &use_action(|options| Action::SetOptions(Route::Music(options))));
    let numbers = form.bind(|options| &mut options.numbers);
    let chord = options.numbers.or(&Param::typed(EXAMPLES[0])).get();
    let example = |row: &str| {
        toggle(Phrase::verbatim(row), Chord::read(row) == chord, numbers.set(Chord::read(row)))
    };
    html! {
        <NumbersTab part="music">
            <Scripted><div class="chips">{for EXAMPLES.map(example)}</div></Scripted>
            <Field class="own-row" label={say!("music-own")}>{numbers.text(Some(Phrase::verbatim(EXAMPLES[0])))}</Field>
            {problem(options.numbers.problem())}
            if let Some(chord) = &chord {
                <div class="stack">
                    if !has_sound { {secondary(say!("music-sound-on"), Action::Prefer(Preference::Sound(true)))} }
                    {primary(say!("music-hear"), hear(chord, chord.numbers()))}
                    {arcs(chord)}
                    <ul class="intervals">{for chord.intervals().into_iter().map(|own| interval(chord, own))}</ul>
                </div>
            }
            <Section id="why" class="stack close" heading={say!("music-why")}>
                {paragraph(say!("music-why-about"))}
                {styled("soft", say!("music-note"))}
            </Section>
            {text_link(say!("progressions-all"), Route::Progressions(Default::default()))}
        </NumbersTab>
    }
}

fn hear(chord: &Chord, numbers: &[u16]) -> Action {
    Action::PlayTones(numbers.iter().map(|&number| chord.hertz(number)).collect())
}

fn ratio(interval: Interval) -> String {
    let (high, low) = interval.ratio();
    format!("{high} : {low}")
}

/// As the old books draw them: neighbours joined below, and the wider intervals above.
fn arcs(chord: &Chord) -> Html {
    let count = chord.numbers().len();
    let x = |place: usize| (place as f32 - (count - 1) as f32 / 2.0) * PITCH;
    let (mut curves, mut labels) = (Vec::new(), Vec::new());
    for interval in chord.intervals() {
        let (left, right) = (x(interval.first), x(interval.first + interval.span));
        let (edge, rise) = [(30.0, 58.0), (-30.0, -92.0), (-30.0, -180.0)][interval.span - 1];
        let (half, sweep) = ((right - left) / 2.0, f32::from(u8::from(rise < 0.0)));
        let is_consonance = interval.latin().is_some_and(|latin| !latin.is_empty());
        let curve =
            outline("M# #A# # 0 0 # # #", &[left, edge, half, f32::abs(rise), sweep, right, edge]);
        curves.push(path(if is_consonance { "arc old" } else { "arc" }, curve));
        let (middle, apex, inward) =
            (left + half, edge + rise, if rise < 0.0 { 22.0 } else { -22.0 });
        labels.push(label("b", (middle, apex + inward), 23.0, ratio(interval)));
        labels.extend(
            interval.latin().map(|latin| label("i", (middle, apex - 0.85 * inward), 22.0, latin)),
        );
    }
    for (place, number) in chord.numbers().iter().enumerate() {
        labels.push(circle("f-lapis s-gold", (x(place), 0.0), 30.0));
        labels.push(label("b f-ivory", (x(place), 0.0), 29.0, number));
    }
    let top = [40.0, 160.0, 248.0][count - 2];
    picture("arcs", [-280.0, -top, 560.0, top + 126.0], curves.into_iter().chain(labels).collect())
}

fn interval(chord: &Chord, interval: Interval) -> Html {
    let Interval { low, high, .. } = interval;
    html! {
        <li>
            <Button action={hear(chord, &[low, high])}>
                {icon("sound")}
                <span>
                    <b>{numbers::interval(interval)}</b>
                    {space()}
                    <i lang="la">{interval.latin().map(verbatim)}</i>
                    <small>{say!("music-pair", low = low, high = high, ratio = ratio(interval))}</small>
                </span>
            </Button>
        </li>
    }
}
