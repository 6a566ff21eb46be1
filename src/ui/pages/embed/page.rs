//! The form, the code that it makes, and a preview.

use std::rc::Rc;

use yew::prelude::*;

use super::edition::form::warnings;
use super::edition::section::EditionSections;
use super::options::{counting, frame_options, gallery_options, game_options, on_show};
use crate::choice::Choice;
use crate::learn::Lesson;
use crate::model::Action;
use crate::model::pages::edition_form::EditionForm;
use crate::model::pages::embed::{Embedding, Exhibit};
use crate::route::{Address, EmbedOptions, Placement, Route, Value};
use crate::text::{Phrase, learn, say};
use crate::ui::context::{use_action, use_environment};
use crate::ui::controls::anchor::PartLink;
use crate::ui::controls::button::primary;
use crate::ui::controls::copy_field::{CopyReport, copy_field};
use crate::ui::controls::field::{Group, field, problem};
use crate::ui::controls::form::{Bound, Form};
use crate::ui::controls::link::OutwardLink;
use crate::ui::panels::prose::{paragraph, styled};
use crate::ui::shell::document::document;
use crate::ui::words::use_plain;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub options: EmbedOptions,
    pub edition: Rc<EditionForm>,
}

#[function_component]
pub fn EmbedPage(Props { options, edition }: &Props) -> Html {
    let (environment, plain) = (use_environment(), use_plain());
    let form = Form::new(options, &use_action(|options| Action::SetOptions(Route::Embed(options))));
    let embedding = Embedding::of(options);
    let (is_gallery, shown) = (embedding.is_gallery, &embedding.shown);
    let exhibit = Exhibit::of(&shown.route);
    let code = embedding
        .code(&environment.base_url, &options.title.get().unwrap_or_else(|| plain(exhibit.name())));
    let (folded, [about, label, copy]) = match is_gallery {
        true => (
            gallery_options(&form, &embedding),
            [say!("embed-gallery-about"), say!("embed-address"), say!("embed-copy-address")],
        ),
        false => (
            frame_options(&form, shown, exhibit.name()),
            [say!("embed-about"), say!("embed-code"), say!("embed-copy")],
        ),
    };
    let place =
        form.bind(|options| &mut options.place).showing(is_gallery.then_some(Placement::Gallery));
    let source = environment.url_of(&embedding.preview());
    let content = html! {
        <>
            {warnings(edition.is_uncompressed.then(|| say!("embed-uncompressed")).into_iter().collect())}
            <nav class="contents" aria-label={plain(say!("odds-contents"))}>
                <PartLink id="own-edition" label={say!("edition-heading")} />
                if !environment.is_single_file { <PartLink id="own-site" label={say!("site-heading")} /> }
                <PartLink id="one-file" label={say!("embed-single")} />
            </nav>
            <Group label={say!("embed-place")}>
                <div class="segments">
                    {place.toggle(say!("embed-place-page"), None)}
                    {place.toggle(say!("embed-place-gallery"), Some(Placement::Gallery))}
                </div>
            </Group>
            {paragraph(about)}
            {exhibit_field(exhibit, shown.clone(), on_show(&form))}
            <>{lesson_field(shown.clone(), on_show(&form))}</>
            <div><>{game_options(&form, shown)}</>{folded}</div>
            if is_gallery { {counting(&form, shown, environment.url_of(&Route::Counts.into()))} }
            {problem(embedding.problems.iter().cloned().reduce(Phrase::then))}
            {warnings(embedding.warning().into_iter().collect())}
            if let Some(code) = code {
                {copy_field(label, &code, if is_gallery { "2" } else { "4" })}
                if Embedding::is_local(&environment.base_url) && !is_gallery { {styled("forecast", say!("embed-local"))} }
                <div class="row">
                    {primary(copy, Action::Copy(code.clone()))}
                    if is_gallery { <OutwardLink class="secondary" url={code}>{say!("new-tab")}</OutwardLink> }
                    <CopyReport />
                </div>
            } else {
                {styled("soft", say!("embed-no-code"))}
            }
            <h2>{say!("embed-preview")}</h2>
            <div class="preview">
                // A new frame for each address, as changing `src` would add to this page's history.
                <iframe
                    key={source.as_str()}
                    src={source.clone()}
                    title={plain(say!("embed-preview"))}
                    allow="fullscreen; clipboard-write"
                    width={embedding.width.write()}
                    height={embedding.height.to_string()}
                />
            </div>
            <EditionSections state={edition} />
        </>
    };
    document(say!("embed-heading"), "", content)
}

fn exhibit_field(current: Exhibit, shown: Address, on_show: Callback<Address>) -> Html {
    let on_change = on_show.reform(move |id: String| {
        Address::new(
            Exhibit::from_id(&id).unwrap_or_default().route(&shown.route),
            shown.common.clone(),
        )
    });
    let exhibit = Bound::<Exhibit> { value: current.into(), on_change };
    field(
        say!("embed-show"),
        exhibit.select(Exhibit::all().map(|exhibit| (exhibit, exhibit.name()))),
    )
}

/// Which lesson, if a single one is shown.
fn lesson_field(shown: Address, on_show: Callback<Address>) -> Option<Html> {
    let Route::Lesson(current, _) = shown.route else { return None };
    let on_change = on_show.reform(move |id: String| {
        let lesson = Lesson::from_id(&id).unwrap_or_default();
        Address::new(Route::Lesson(lesson, Default::default()), shown.common.clone())
    });
    let lessons =
        Lesson::all().map(|own| (own, learn::under(learn::lesson(own.id()), own.rules())));
    Some(field(
        say!("embed-which-lesson"),
        Bound::<Lesson> { value: current.into(), on_change }.select(lessons),
    ))
}
