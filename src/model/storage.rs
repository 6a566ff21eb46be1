//! Texts kept by key: on the device where it allows, and otherwise in memory.

use std::rc::Rc;

use super::Device;

pub struct Storage {
    /// A kiosk has none, so it can neither see nor erase what was stored outside it.
    device: Option<Rc<dyn Device>>,
    /// What the device would not take.
    memory: Vec<(String, String)>,
}

impl Storage {
    pub(super) fn on(device: Rc<dyn Device>) -> Storage {
        Storage { device: Some(device), memory: Vec::new() }
    }

    pub(super) fn in_memory() -> Storage {
        Storage { device: None, memory: Vec::new() }
    }

    /// Whether something will be lost when the page closes that should have been kept.
    pub fn is_failing(&self) -> bool {
        self.device.is_some() && !self.memory.is_empty()
    }

    pub fn get(&self, key: &str) -> Option<String> {
        let kept = self.memory.iter().find(|(known, _)| known == key);
        kept.map(|(_, text)| text.clone()).or_else(|| self.device.as_ref()?.read(key))
    }

    pub fn set(&mut self, key: &str, text: &str) {
        self.memory.retain(|(known, _)| known != key);
        if !self.device.as_ref().is_some_and(|device| device.write(key, text)) {
            self.memory.push((key.into(), text.into()));
        }
    }

    pub fn remove(&mut self, key: &str) {
        self.memory.retain(|(known, _)| known != key);
        self.device.iter().for_each(|device| device.erase(key));
    }

    pub(super) fn keys(&self) -> Vec<String> {
        let mut keys = self.device.as_ref().map(|device| device.keys()).unwrap_or_default();
        keys.retain(|key| self.memory.iter().all(|(known, _)| known != key));
        keys.extend(self.memory.iter().map(|(key, _)| key.clone()));
        keys
    }
}
