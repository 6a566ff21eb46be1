//! What a form holds, kept until it is used or discarded on purpose.

use std::borrow::Cow;
use std::marker::PhantomData;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::Storage;
use crate::model::device::IN_TAB;

/// The version is in the key, and the text is JSON.
const TYPED: &str = "typed:1:";
/// In bytes. A larger form is kept by the tab, whose room is its own, so that it never crowds out the games.
const LARGEST_ON_DEVICE: usize = 500_000;

/// One form, which holds a `T`.
pub struct Typed<T> {
    name: Cow<'static, str>,
    outlasts_tab: bool,
    holds: PhantomData<T>,
}

impl<T: Serialize + DeserializeOwned> Typed<T> {
    pub const fn new(name: &'static str) -> Typed<T> {
        Typed { name: Cow::Borrowed(name), outlasts_tab: true, holds: PhantomData }
    }

    /// A form that ends with its tab, as the next person at the device should not find it.
    pub const fn in_tab(name: &'static str) -> Typed<T> {
        Typed { name: Cow::Borrowed(name), outlasts_tab: false, holds: PhantomData }
    }

    /// One of many such forms, such as each pupil's worksheet.
    pub fn of(&self, owner: &str) -> Typed<T> {
        Typed { name: format!("{}:{owner}", self.name).into(), ..*self }
    }

    /// In the tab, and on the device.
    fn keys(&self) -> [String; 2] {
        [IN_TAB, "cloister:"].map(|place| format!("{place}{TYPED}{}", self.name))
    }

    pub fn read(&self, storage: &Storage) -> Option<T> {
        self.keys().iter().find_map(|key| serde_json::from_str(&storage.get(key)?).ok())
    }

    pub fn keep(&self, storage: &mut Storage, form: &T) {
        let text = serde_json::to_string(form).expect("a form is JSON");
        let [in_tab, on_device] = self.keys();
        if self.outlasts_tab && text.len() <= LARGEST_ON_DEVICE {
            storage.remove(&in_tab);
            storage.set(&on_device, &text);
        } else {
            storage.set(&in_tab, &text);
        }
    }

    pub fn discard(&self, storage: &mut Storage) {
        self.keys().iter().for_each(|key| storage.remove(key));
    }
}
