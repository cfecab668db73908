//! Encrypts and authenticates texts with WebCrypto's AES-GCM.
//!
//! An encrypted text is base64 of a random 12-byte nonce, the ciphertext and the 16-byte tag.

use js_sys::{Array, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::{AesGcmParams, CryptoKey, SubtleCrypto};

use super::element::window;

const ALGORITHM: &str = "AES-GCM";
const NONCE_BYTES: usize = 12;

/// Browsers offer WebCrypto only to pages from disk, HTTPS or loopback.
pub(super) fn is_available() -> bool {
    subtle().is_some()
}

pub(super) async fn encrypt(key: &[u8], text: &str) -> Option<String> {
    let mut nonce = [0; NONCE_BYTES];
    getrandom::fill(&mut nonce).ok()?;
    let key = import(key).await?;
    let encrypting = subtle()?.encrypt_with_object_and_u8_array(&parameters(&nonce), &key, text.as_bytes());
    let encrypted = Uint8Array::new(&encrypting.ok()?.await.ok()?).to_vec();
    window().btoa(&nonce.into_iter().chain(encrypted).map(char::from).collect::<String>()).ok()
}

/// Gives `None` for anything that was not encrypted under this key, or has been changed since.
pub(super) async fn decrypt(key: &[u8], encrypted: &str) -> Option<String> {
    let bytes: Vec<u8> = window().atob(encrypted).ok()?.chars().map(|letter| letter as u8).collect();
    let (nonce, data) = bytes.split_at_checked(NONCE_BYTES)?;
    let key = import(key).await?;
    let decrypting = subtle()?.decrypt_with_object_and_u8_array(&parameters(nonce), &key, data);
    String::from_utf8(Uint8Array::new(&decrypting.ok()?.await.ok()?).to_vec()).ok()
}

fn subtle() -> Option<SubtleCrypto> {
    Some(window().crypto().ok()?.subtle()).filter(|subtle| !subtle.is_undefined())
}

async fn import(key: &[u8]) -> Option<CryptoKey> {
    let usages = Array::of2(&"encrypt".into(), &"decrypt".into());
    let importing = subtle()?.import_key_with_str("raw", &Uint8Array::from(key), ALGORITHM, false, &usages);
    Some(importing.ok()?.await.ok()?.unchecked_into())
}

fn parameters(nonce: &[u8]) -> AesGcmParams {
    AesGcmParams::new(ALGORITHM, &Uint8Array::from(nonce))
}
