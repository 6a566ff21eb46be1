//! Texts kept by key: on the device where it allows, and otherwise in memory.

use std::rc::Rc;

use crate::model::Device;

pub struct Storage {
    pub(super) device: Rc<dyn Device>,
    /// `false` for a kiosk or a preview, which must neither see nor erase what the device has stored.
    is_on_device: bool,
    /// What the device would not take.
    memory: Vec<(String, String)>,
}

impl Storage {
    pub(in crate::model) fn on(device: Rc<dyn Device>) -> Storage {
        Storage { device, is_on_device: true, memory: Vec::new() }
    }

    pub(in crate::model) fn in_memory(device: Rc<dyn Device>) -> Storage {
        Storage { device, is_on_device: false, memory: Vec::new() }
    }

    pub(in crate::model) fn is_on_device(&self) -> bool {
        self.is_on_device
    }

    fn disk(&self) -> Option<&dyn Device> {
        self.is_on_device.then_some(&*self.device)
    }

    /// Whether something will be lost when the page closes that should have been kept.
    pub fn is_failing(&self) -> bool {
        self.is_on_device() && !self.memory.is_empty()
    }

    pub fn get(&self, key: &str) -> Option<String> {
        let kept = self.memory.iter().find(|(known, _)| known == key);
        kept.map(|(_, text)| text.clone()).or_else(|| self.disk()?.read(key))
    }

    pub fn set(&mut self, key: &str, text: &str) {
        self.memory.retain(|(known, _)| known != key);
        if !self.disk().is_some_and(|device| device.write(key, text)) {
            self.memory.push((key.into(), text.into()));
        }
    }

    pub fn remove(&mut self, key: &str) {
        self.memory.retain(|(known, _)| known != key);
        self.disk().into_iter().for_each(|device| device.erase(key));
    }

    /// Offers the device again whatever it would not take.
    pub(in crate::model) fn catch_up(&mut self) {
        if self.is_on_device {
            self.memory.retain(|(key, text)| !self.device.write(key, text));
        }
    }

    pub(super) fn keys(&self) -> Vec<String> {
        let mut keys = self.disk().map(|device| device.keys()).unwrap_or_default();
        keys.retain(|key| self.memory.iter().all(|(known, _)| known != key));
        keys.extend(self.memory.iter().map(|(key, _)| key.clone()));
        keys
    }
}
