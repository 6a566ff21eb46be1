//! The list of the lessons, and each part of one.

use std::rc::Rc;

use yew::prelude::*;

use super::plan::{self, TeachersPlan, title};
use super::worksheet::PaperSheet;
use crate::choice::Choice;
use crate::model::Action;
use crate::model::pages::teach::pupils;
use crate::record::ClassList;
use crate::route::{Handout, HandoutOptions, Plan, Route};
use crate::text::say;
use crate::ui::context::{use_dispatch, use_environment};
use crate::ui::controls::field::problem;
use crate::ui::controls::link::{Link, button_link, tool_link};
use crate::ui::panels::prose::{PrintButton, Section, note, paragraph, styled};
use crate::ui::panels::table_box::{Contents, TableBox};
use crate::ui::shell::document::document;
use crate::ui::words::{Plain, use_plain};

/// Links to the three parts of a lesson.
fn handouts(plan: Plan, current: Option<Handout>, options: &HandoutOptions, plain: Plain) -> Html {
    html! {
        <nav class="segments handouts unprinted" aria-label={plain(title(plan))}>
            for handout in Handout::all() {
                <Link class="toggle" to={Route::Handout(plan, handout, options.clone())} current={current == Some(handout)}>
                    {say!(format!("handout-{}", handout.id()))}
                </Link>
            }
        </nav>
    }
}

fn homework(plain: Plain) -> Html {
    let ready = Plan::all().map(|own| {
        html! {
            <li>
                <Link to={plan::homework(own, plain)}>
                    <h3>{say!(format!("ready-{}", own.id()))}</h3>
                    {styled("soft", say!(format!("ready-{}-about", own.id())))}
                </Link>
            </li>
        }
    });
    html! {
        <Section id="homework" heading={say!("homework")}>
            {paragraph(say!("teach-homework"))}
            <ul class="plates worded">{for ready}</ul>
            <div class="row">
                {button_link("secondary", say!("set-heading"), Route::SetHomework(Default::default()))}
                {button_link("secondary", say!("receipts-title"), Route::Receipts(Default::default()))}
            </div>
        </Section>
    }
}

#[function_component]
pub fn TeachPage() -> Html {
    let (plain, settings) = (use_plain(), &use_environment().settings);
    let content = html! {
        <>
            {styled("lead", say!("teach-lead"))}
            <div class="spread">
                for plan in Plan::all() {
                    <Section id={plan.id()} class="stack lesson-card" heading={title(plan)}>
                        {styled("caps", say!(plan.game().id()))}
                        {paragraph(say!(format!("class-{}-aim", plan.id())))}
                        {handouts(plan, None, &Default::default(), plain)}
                    </Section>
                }
            </div>
            if settings.offers(&Route::SetHomework(Default::default())) { {homework(plain)} }
            <Section id="more" heading={say!("teach-more")}>
                {paragraph(say!("teach-practical"))}
                <div class="menu">
                    {tool_link("print", say!("print-title"), Route::Print(Default::default()))}
                    {tool_link("grid", say!("screen-editor"), Route::setting_up(Default::default()))}
                    {tool_link("book", say!("history-title"), Route::History)}
                    {tool_link("frame", say!("embed-this"), Route::Embed(Default::default()))}
                </div>
            </Section>
        </>
    };
    document(say!("teach-title"), "prose", content)
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub plan: Plan,
    pub handout: Handout,
    pub options: HandoutOptions,
}

#[function_component]
pub fn HandoutPage(&Props { plan, handout, ref options }: &Props) -> Html {
    let (plain, has_keyboard) = (use_plain(), !use_environment().settings.kiosk);
    let (typed, given) = (options.class_list(), options.clone());
    let list = ClassList::of_pupils(&typed);
    let (pupils, table) = (pupils(list.as_ref()), list.map(|list| Rc::new(list.table)));
    let on_edit = use_dispatch().reform(move |edit| {
        Action::SetOptions(Route::Handout(plan, handout, given.with_list(edit)))
    });
    let is_unfolded = *use_state(|| options.names.is_set());
    let sheet = |pupil| html! { <PaperSheet game={plan.game()} answered={handout == Handout::Answers} {pupil} /> };
    let content = html! {
        <>
            {handouts(plan, Some(handout), options, plain)}
            if handout == Handout::Plan {
                <TeachersPlan {plan} />
            } else {
                if has_keyboard {
                    <details class="unprinted" open={is_unfolded}>
                        <summary>{say!("sheet-own-figures")}</summary>
                        <TableBox of={Contents::Names} label={say!("sheet-names")} rows="4" text={typed.text} {table} {on_edit} />
                        {note(say!("sheet-names-about"))}
                        {problem(pupils.clone().err())}
                    </details>
                }
                {match pupils.unwrap_or_default() {
                    pupils if pupils.is_empty() => sheet(None),
                    pupils => pupils.into_iter().map(Some).map(sheet).collect(),
                }}
            }
            <PrintButton />
            {button_link("quiet unprinted", say!("teach-title"), Route::Teach)}
        </>
    };
    document(title(plan), "prose", content)
}
