//! A box for a typed or pasted list, with the table as it was understood and the means to correct it.

use std::rc::Rc;

use gloo::events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;
use yew::prelude::*;

use super::prose::note;
use crate::choice::{Choice, choice};
use crate::record::{LONGEST_TABLE, Question, Role, Row, Table, TableEdit, TermError};
use crate::text::{Arg, Phrase, say};
use crate::ui::context::use_environment;
use crate::ui::controls::field::{Select, field, on_value, problem};
use crate::ui::controls::scroller::Scroller;
use crate::ui::words::{Plain, use_plain, verbatim};

/// The first rows that are read stand for the others.
const ROWS_READ: usize = 3;
/// Of the rows that are left out, or that the person has had read.
const ROWS_SET_APART: usize = 12;
const MOST_COLUMNS: usize = 40;

choice! {
    Contents {
        Names = "names",
        Throws = "throws",
    }
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub of: Contents,
    pub label: Phrase,
    pub rows: &'static str,
    pub text: AttrValue,
    /// `None` if the text is too long.
    pub table: Option<Rc<Table>>,
    pub on_edit: Callback<TableEdit>,
    #[prop_or_default]
    pub area: NodeRef,
}

/// A browser takes many seconds to lay out a huge paste, so that never enters the box.
/// Says whether the last was turned away.
#[hook]
fn use_limit(area: &NodeRef) -> bool {
    let turned_away = use_state_eq(|| false);
    let setter = turned_away.setter();
    use_effect_with(area.clone(), move |area| {
        let check = move |event: &Event| {
            let text = event.unchecked_ref::<InputEvent>().data().unwrap_or_default();
            let is_too_long = text.chars().nth(LONGEST_TABLE).is_some();
            if is_too_long {
                event.prevent_default();
            }
            setter.set(is_too_long);
        };
        let options = EventListenerOptions::enable_prevent_default();
        let listener = area
            .cast::<HtmlElement>()
            .map(|area| EventListener::new_with_options(&area, "beforeinput", options, check));
        move || drop(listener)
    });
    *turned_away
}

#[function_component]
pub fn TableBox(Props { of, label, rows, text, table, on_edit, area }: &Props) -> Html {
    let (plain, turned_away) = (use_plain(), use_limit(area));
    if use_environment().settings.kiosk {
        return Html::default();
    }
    let is_of_throws = *of == Contents::Throws;
    let input = html! {
        <textarea
            ref={area}
            rows={*rows}
            autocapitalize={is_of_throws.then_some("off")}
            spellcheck="false"
            placeholder={is_of_throws.then_some("136\n2 4 5\n6, 6, 1")}
            value={text}
            oninput={on_value(&on_edit.reform(TableEdit::Type))}
        />
    };
    let table = table.as_deref();
    html! {
        <div class="stack close broad table-box">
            {field(label.clone(), input)}
            if turned_away { {problem(Some((&TermError::LongList).into()))} }
            <div aria-live="polite">{table.and_then(|table| question(*of, table, on_edit))}</div>
            if let Some(table) = table.filter(|table| !table.is_plain()) {
                {preview(*of, table, on_edit, plain)}
            }
        </div>
    }
}

fn question(of: Contents, table: &Table, on_edit: &Callback<TableEdit>) -> Option<Html> {
    let yes_or_no = |edit: &dyn Fn(bool) -> TableEdit| {
        vec![(say!("import-yes"), edit(true)), (say!("import-no"), edit(false))]
    };
    let (asked, answers) = match table.question? {
        Question::Roles => (
            say!(format!("import-ask-{}-roles", of.id())),
            vec![(say!("import-use-columns"), TableEdit::Roles(table.roles.clone()))],
        ),
        Question::Joined => {
            let row = table.rows.iter().find(|row| row.cells.len() > 1)?;
            let role = |is_one| if is_one { Role::Part } else { Role::Whole };
            let all = |is_one| TableEdit::Roles(vec![role(is_one); table.roles.len()]);
            (say!("import-ask-joined", text = Arg::quote(&row.cells.join(", "))), yes_or_no(&all))
        }
        Question::Row(index) => {
            let row = &table.rows[index];
            let (text, line) = (Arg::quote(&row.text()), row.line.to_string());
            let asked = say!(format!("import-ask-{}-row", of.id()), text = text, line = line);
            (asked, yes_or_no(&|is_read| TableEdit::Row(row.line, is_read)))
        }
    };
    Some(html! {
        <div class="warning row">
            <p>{asked}</p>
            for (label, edit) in answers {
                <button class="secondary" onclick={on_edit.reform(move |_| edit.clone())}>{label}</button>
            }
        </div>
    })
}

/// The first rows, the last, and those that were set apart.
fn rows_in_view(table: &Table) -> Vec<&Row> {
    let (mut read, mut apart) = (0, 0);
    let is_in_view = |&(index, row): &(usize, &Row)| {
        let (count, most) = match row.is_read && !row.is_corrected {
            true => (&mut read, ROWS_READ),
            false => (&mut apart, ROWS_SET_APART),
        };
        *count += 1;
        *count <= most || index + 1 == table.rows.len()
    };
    table.rows.iter().enumerate().filter(is_in_view).map(|(_, row)| row).collect()
}

fn preview(of: Contents, table: &Table, on_edit: &Callback<TableEdit>, plain: Plain) -> Html {
    let roles = &table.roles[..table.roles.len().min(MOST_COLUMNS)];
    let label = |role: Role| match role {
        Role::Ignored => say!("import-ignored"),
        _ => say!(format!("import-{}-{}", of.id(), role.id())),
    };
    let is_offered = |role: &Role| of == Contents::Throws || Role::OF_NAMES.contains(role);
    let options: Vec<_> =
        Role::all().filter(is_offered).map(|role| (role.id().to_owned(), label(role))).collect();
    let all = Rc::new(table.roles.clone());
    let chooser = |(at, role): (usize, &Role)| {
        let all = all.clone();
        let on_change = on_edit.reform(move |id: String| {
            let mut roles = all.to_vec();
            roles[at] = Role::from_id(&id).unwrap_or_default();
            TableEdit::Roles(roles)
        });
        html! {
            <th scope="col" class={classes!((*role == Role::Ignored).then_some("out"))}>
                <label>
                    <span class="unseen">{say!("import-column", number = at + 1)}</span>
                    <Select options={options.clone()} current={role.id()} {on_change} />
                </label>
            </th>
        }
    };
    let cell = |row: &Row, at: usize| {
        let class = classes!((roles[at] == Role::Ignored).then_some("out"));
        html! { <td {class}>{row.cells.get(at).map(verbatim)}</td> }
    };
    let row = |row: &&Row| {
        let (line, is_read) = (row.line, row.is_read);
        html! {
            <tr key={line} class={classes!((!is_read).then_some("out"))}>
                <th scope="row">
                    <label>
                        <input
                            type="checkbox"
                            checked={is_read}
                            aria-label={plain(say!("import-read-line", line = line.to_string()))}
                            onchange={on_edit.reform(move |_| TableEdit::Row(line, !is_read))}
                        />
                        {verbatim(line)}
                    </label>
                </th>
                if let [whole] = &row.cells[..] {
                    <td colspan={roles.len().to_string()}>{verbatim(whole)}</td>
                } else {
                    {for (0..roles.len()).map(|at| cell(row, at))}
                }
            </tr>
        }
    };
    let rows = rows_in_view(table);
    let more = [
        ("import-more-rows", table.rows.len() - rows.len()),
        ("import-more-columns", table.roles.len() - roles.len()),
    ];
    html! {
        <>
            <Scroller class="wide-table" name={say!("import-as-read")}>
                <table>
                    <caption class="caption">{say!("import-as-read")}</caption>
                    <thead>
                        <tr><th scope="col">{say!("import-line")}</th>{for roles.iter().enumerate().map(chooser)}</tr>
                    </thead>
                    <tbody>{for rows.iter().map(row)}</tbody>
                </table>
            </Scroller>
            {for more.into_iter().filter(|own| own.1 > 0).map(|(id, count)| note(say!(id, count = count)))}
        </>
    }
}
