//! The further options: the game's, and those of the frame or the screen.

use yew::prelude::*;

use crate::choice::Choice;
use crate::model::pages::embed::Embedding;
use crate::route::{Address, CommonOptions, EmbedOptions, GameOptions, Param, Theme, Whole};
use crate::text::{Language, Phrase, say};
use crate::ui::controls::button::toggle;
use crate::ui::controls::copy_field::copy_field;
use crate::ui::controls::field::{Group, broad_field, field, fold};
use crate::ui::controls::form::Form;
use crate::ui::panels::prose::note;
use crate::ui::panels::terms::TermsForm;

/// Tells the form that visitors are to be shown another address.
pub(super) fn on_show(form: &Form<EmbedOptions>) -> Callback<Address> {
    let options = form.options.clone();
    form.on_change
        .reform(move |shown: Address| EmbedOptions { show: shown.into(), ..options.clone() })
}

pub(super) fn game_options(form: &Form<EmbedOptions>, shown: &Address) -> Option<Html> {
    let (options, common) = (shown.route.game()?, shown.common.clone());
    let on_change =
        on_show(form).reform(move |game: GameOptions| Address::new(game.into(), common.clone()));
    Some(fold("", say!("embed-game-options"), html! { <TermsForm {options} {on_change} /> }))
}

fn common_form(form: &Form<EmbedOptions>, shown: &Address) -> Form<CommonOptions> {
    let route = shown.route.clone();
    Form::new(
        &shown.common,
        &on_show(form).reform(move |common| Address::new(route.clone(), common)),
    )
}

fn look(common: &Form<CommonOptions>) -> Html {
    let languages =
        Language::all().map(|language| (Some(language), Phrase::verbatim(language.name)));
    let languages = [(None, say!("embed-visitors-language"))].into_iter().chain(languages);
    let themes = Theme::all()
        .map(|theme| (Param::unless(theme, &Theme::Auto), say!(format!("theme-{}", theme.id()))));
    html! {
        <>
            {field(say!("language"), common.bind(|common| &mut common.lang).select(languages))}
            {field(say!("theme"), common.bind(|common| &mut common.theme).select(themes))}
        </>
    }
}

pub(super) fn frame_options(
    form: &Form<EmbedOptions>,
    shown: &Address,
    usual_title: Phrase,
) -> Html {
    let common = common_form(form, shown);
    let width = form.bind(|options| &mut options.width).digits(Some(say!("embed-full-width")));
    let height = form
        .bind(|options| &mut options.height)
        .digits(Some(Phrase::verbatim(Embedding::USUAL_HEIGHT)));
    let fields = html! {
        <div class="form">
            {look(&common)}
            {field(say!("embed-width"), width)}
            {field(say!("embed-height"), height)}
            {broad_field(say!("embed-title"), form.bind(|options| &mut options.title).text(Some(usual_title)))}
            {broad_field(say!("embed-slot"), common.bind(|common| &mut common.slot).text(None))}
        </div>
    };
    fold("", say!("embed-frame-options"), fields)
}

pub(super) fn gallery_options(form: &Form<EmbedOptions>, embedding: &Embedding) -> Html {
    let common = common_form(form, &embedding.shown);
    let seconds = [30, 60, 90, 180, 300].map(|seconds| (Whole(seconds), Phrase::verbatim(seconds)));
    let idle =
        form.bind(|options| &mut options.idle).showing(embedding.address.common.kiosk.clone());
    let sounds = [(None, say!("sound-on")), (Some(false), say!("sound-off"))];
    let pages = common.bind(|common| &mut common.pages);
    let fields = html! {
        <div class="form">
            {look(&common)}
            {field(say!("sound"), common.bind(|common| &mut common.sound).select(sounds))}
            {field(say!("embed-idle"), idle.select(seconds))}
            <Group class="broad" label={say!("embed-pages")}>
                <div class="chips">
                    for (section, offered, toggled) in embedding.pages() {
                        {toggle(say!(format!("embed-page-{}", section.id())), offered, pages.set(toggled))}
                    }
                </div>
            </Group>
        </div>
    };
    fold("", say!("embed-gallery-options"), fields)
}

/// `totals` is the URL at which staff read them.
pub(super) fn counting(form: &Form<EmbedOptions>, shown: &Address, totals: String) -> Html {
    let counts = common_form(form, shown).bind(|common| &mut common.counts);
    html! {
        <div class="stack close">
            {field(say!("embed-counts"), counts.select([(None, say!("embed-counts-off")), (Some(true), say!("embed-counts-on"))]))}
            if counts.value.get() == Some(true) {
                {note(say!("embed-counts-about"))}
                {copy_field(say!("visits-title"), &totals, "1")}
            }
        </div>
    }
}
