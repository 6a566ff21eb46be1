//! A device's own key in one room: Ed25519.

use ed25519_dalek::{Signer, SigningKey, VerifyingKey};

use super::bytes::Signature;
use super::{Bytes, Key, Secret};

pub struct Identity(SigningKey);

impl Identity {
    pub fn new(secret: Secret) -> Identity {
        Identity(SigningKey::from_bytes(&secret.0))
    }

    pub fn secret(&self) -> Secret {
        Bytes(self.0.to_bytes())
    }

    pub fn key(&self) -> Key {
        Bytes(self.0.verifying_key().to_bytes())
    }

    pub(super) fn sign(&self, text: &[u8]) -> Signature {
        Bytes(self.0.sign(text).to_bytes())
    }
}

pub(super) fn is_signed_by(key: Key, text: &[u8], signature: Signature) -> bool {
    let key = VerifyingKey::from_bytes(&key.0);
    key.and_then(|key| key.verify_strict(text, &signature.0.into())).is_ok()
}
