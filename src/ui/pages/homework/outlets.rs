//! The ways to give an assignment to a class: a link or its QR code, a frame, and a package.

use std::rc::Rc;

use yew::platform::spawn_local;
use yew::prelude::*;

use crate::browser::{files, loader};
use crate::choice::{Choice, choice};
use crate::homework::package::Package;
use crate::model::Action;
use crate::model::pages::embed::Embedding;
use crate::model::pages::homework::Setter;
use crate::text::{Phrase, say};
use crate::ui::context::use_environment;
use crate::ui::controls::button::{Button, toggle};
use crate::ui::controls::copy_field::{CopyReport, copy_field};
use crate::ui::controls::field::problem;
use crate::ui::controls::link::button_link;
use crate::ui::controls::qr::Qr;
use crate::ui::panels::prose::{Section, paragraph, styled};
use crate::ui::words::use_plain;

choice! {
    Outlet {
        Link = "link",
        Code = "qr",
        Frame = "frame",
        Package = "package",
    }
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub setter: Rc<Setter>,
}

#[function_component]
pub fn Outlets(Props { setter }: &Props) -> Html {
    let (environment, plain, chosen) =
        (use_environment(), use_plain(), use_state_eq(Outlet::default));
    let (url, title) = (environment.url_of(&setter.address()), plain(setter.assignment.name()));
    let tab = |outlet: Outlet| {
        let chooser = chosen.setter();
        let label = say!(format!("outlet-{}", outlet.id()));
        toggle(label, *chosen == outlet, Callback::from(move |()| chooser.set(outlet)))
    };
    // With no task it keeps its place, so that the first one added moves nothing under the finger.
    let is_empty = setter.tasks.is_empty();
    let to_copy = |label: Phrase, button: Phrase, text: String| {
        let text = if is_empty { plain(say!("set-empty")) } else { text };
        html! {
            <>
                {copy_field(label, &text, "3")}
                <div class="row">
                    <Button class="primary" action={(!is_empty).then_some(Action::Copy(text))}>{button}</Button>
                    if is_empty {
                        <Button class="secondary" action={None::<Action>}>{say!("set-try")}</Button>
                    } else {
                        {button_link("secondary", say!("set-try"), setter.address().route)}
                    }
                    <CopyReport />
                </div>
            </>
        }
    };
    let content = match *chosen {
        Outlet::Link => to_copy(say!("share-link"), say!("share-copy-link"), url),
        _ if is_empty => paragraph(say!("set-empty")),
        Outlet::Frame => {
            let code = setter.frame(&environment.base_url, &title).unwrap_or_default();
            to_copy(say!("embed-code"), say!("embed-copy"), code)
        }
        Outlet::Code => html! {
            <Qr {url} name={say!("outlet-qr")} too_long={say!("outlet-too-long")} />
        },
        Outlet::Package => {
            let (id, address) = (setter.assignment.id.clone(), setter.enclosed().to_string());
            html! { <Packer package={Package { id, title, address }} /> }
        }
    };
    html! {
        if !environment.settings.kiosk {
            <Section heading={say!("set-give")}>
                <div class="segments">{for Outlet::all().map(tab)}</div>
                {paragraph(say!(format!("outlet-{}-about", chosen.id())))}
                {content}
                if Embedding::is_local(&environment.base_url) && *chosen != Outlet::Package {
                    {styled("forecast", say!("outlet-local"))}
                }
            </Section>
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Packing {
    Idle,
    Busy,
    Failed,
}

#[derive(Properties, PartialEq)]
struct PackerProps {
    package: Package,
}

#[function_component]
fn Packer(PackerProps { package }: &PackerProps) -> Html {
    let (state, is_framed) = (use_state_eq(|| Packing::Idle), use_environment().viewport.framed);
    let is_busy = *state == Packing::Busy;
    let (package, setter) = (package.clone(), state.setter());
    let onclick = (!is_busy).then_some(move |_| {
        let (package, setter) = (package.clone(), setter.clone());
        setter.set(Packing::Busy);
        spawn_local(async move {
            setter.set(download(&package).await.map_or(Packing::Failed, |()| Packing::Idle))
        });
    });
    html! {
        <>
            <div class="row">
                <button class="primary" aria-disabled={is_busy.then_some("true")} {onclick}>{say!("outlet-download")}</button>
            </div>
            {problem((*state == Packing::Failed).then(|| say!("outlet-failed")))}
            if is_framed { {styled("soft", say!("notice-download"))} }
        </>
    }
}

async fn download(package: &Package) -> Option<()> {
    let (page, script) = loader::package_parts().await?;
    files::download(&package.file_name(), &package.zip(&page, &script)?).ok()
}
