//! A class's receipts, as a table of pupils by tasks.

use std::rc::Rc;

use yew::prelude::*;

use crate::homework::{LONGEST_PASTE, Register, Row, Standing};
use crate::model::pages::homework::Inbox;
use crate::model::{Action, InboxAction};
use crate::text::odds::decimal_mark;
use crate::text::say;
use crate::ui::context::{use_action, use_dispatch};
use crate::ui::controls::button::quiet;
use crate::ui::controls::field::{field, on_value, problem};
use crate::ui::controls::file::FilesButton;
use crate::ui::controls::scroller::Scroller;
use crate::ui::panels::prose::{Section, note, paragraph};
use crate::ui::shell::document::document;
use crate::ui::words::{Plain, use_plain, verbatim};

/// The table grows by so many rows at a time.
const ROWS: usize = 500;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub inbox: Rc<Inbox>,
}

#[function_component]
pub fn ReceiptsPage(Props { inbox }: &Props) -> Html {
    let oninput = on_value(&use_action(|text| InboxAction::Paste(text).into()));
    let on_read = use_action(|files| InboxAction::AddFiles(files).into());
    let register = &inbox.register;
    let content = html! {
        <>
            <div class="stack close unprinted">
                {paragraph(say!("receipts-about"))}
                // Without wrapping, a browser lays out thousands of receipts at once.
                {field(say!("receipts"), html! {
                    <textarea class="code" rows="6" wrap="off" spellcheck="false" value={inbox.text.clone()} {oninput} />
                })}
                <div class="row">
                    <FilesButton label={say!("receipts-files")} longest={LONGEST_PASTE} {on_read} />
                    if !inbox.text.is_empty() { {quiet(say!("receipts-clear"), InboxAction::Paste(String::new()))} }
                </div>
                {problem(inbox.problem.clone())}
            </div>
            <div role="status">
                if !register.rows.is_empty() || !register.faults.is_empty() {
                    {paragraph(say!("receipts-read", count = register.rows.len(), faults = register.faults.len()))}
                }
            </div>
            if !register.faults.is_empty() {
                <Scroller class="problem faults" name={say!("receipts-faults")}>
                    <ul>for fault in &register.faults { <li>{fault.clone()}</li> }</ul>
                </Scroller>
            }
            if !register.rows.is_empty() { <Marks {register} /> }
            {note(say!("receipts-proof"))}
        </>
    };
    document(say!("receipts-title"), "receipts", content)
}

#[derive(Properties, PartialEq)]
struct MarksProps {
    register: Rc<Register>,
}

#[function_component]
fn Marks(MarksProps { register }: &MarksProps) -> Html {
    let (plain, dispatch, shown) = (use_plain(), use_dispatch(), use_state(|| ROWS));
    let (mark, all) = (decimal_mark(plain), register.clone());
    let download = dispatch
        .reform(move |_| Action::Download("cloister-homework.csv".into(), all.spreadsheet(mark)));
    let (count, more) = (*shown, shown.setter());
    html! {
        <Section class="stack close" heading={register.assignment.name()}>
            <Scroller class="wide-table" name={register.assignment.name()}>
                <table class="figures register">
                    <thead>
                        <tr>
                            <th scope="col">{say!("receipts-pupil")}</th>
                            <th scope="col"><span>{say!("receipts-solved")}</span></th>
                            for task in &register.tasks { <th scope="col"><span>{task.name.clone()}</span></th> }
                        </tr>
                    </thead>
                    <tbody>{for register.rows.iter().take(count).map(|own| row(own, plain))}</tbody>
                </table>
            </Scroller>
            <div class="row unprinted">
                <button class="primary" onclick={download}>{say!("receipts-download")}</button>
                if count < register.rows.len() {
                    <button class="secondary" onclick={move |_| more.set(count + ROWS)}>{say!("receipts-more")}</button>
                }
            </div>
        </Section>
    }
}

fn row(Row { pupil, standings }: &Row, plain: Plain) -> Html {
    let cell = |own: &Standing| {
        let effort = plain(say!("receipts-effort", tries = own.tries, hints = own.hints));
        let text = format!("{}/{}\n{effort}", own.solved, own.parts);
        html! { <td class={classes!(own.is_solved().then_some("solved"))}>{verbatim(text)}</td> }
    };
    html! {
        <tr>
            <th scope="row">{verbatim(pupil.name())}</th>
            <td>{verbatim(format!("{}/{}", Standing::count_solved(standings), standings.len()))}</td>
            {for standings.iter().map(cell)}
        </tr>
    }
}
