//! Encrypts and authenticates texts with WebCrypto's AES-GCM.
//!
//! An encrypted text is base64 of a random 12-byte nonce, the ciphertext and the 16-byte tag.

use js_sys::{Array, Promise, Uint8Array};
use wasm_bindgen::prelude::*;

use super::element::window;
use super::promise::{object, property, when_settled};

const ALGORITHM: &str = "AES-GCM";
const NONCE_BYTES: usize = 12;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = ["crypto", "subtle"], js_name = importKey)]
    fn import_key(
        format: &str,
        key: &[u8],
        algorithm: &str,
        is_extractable: bool,
        usages: &Array,
    ) -> Result<Promise, JsValue>;

    #[wasm_bindgen(catch, js_namespace = ["crypto", "subtle"], js_name = encrypt)]
    fn subtle_encrypt(parameters: &JsValue, key: &JsValue, data: &[u8]) -> Result<Promise, JsValue>;

    #[wasm_bindgen(catch, js_namespace = ["crypto", "subtle"], js_name = decrypt)]
    fn subtle_decrypt(parameters: &JsValue, key: &JsValue, data: &[u8]) -> Result<Promise, JsValue>;
}

type Done = Box<dyn FnOnce(Option<String>)>;

/// Browsers offer WebCrypto only to pages from disk, HTTPS or loopback.
pub(super) fn is_available() -> bool {
    property(&property(&window(), "crypto"), "subtle").is_object()
}

pub(super) fn encrypt(key: &[u8], text: &str, done: Done) {
    let mut nonce = [0; NONCE_BYTES];
    if getrandom::fill(&mut nonce).is_err() {
        return done(None);
    }
    let finish = move |encrypted: Option<Vec<u8>>| {
        let as_letters = |bytes| nonce.into_iter().chain(bytes).map(char::from).collect::<String>();
        done(encrypted.and_then(|bytes| window().btoa(&as_letters(bytes)).ok()));
    };
    apply(subtle_encrypt, key, &nonce, text.into(), Box::new(finish));
}

/// Gives `None` for anything that was not encrypted under this key, or has been changed since.
pub(super) fn decrypt(key: &[u8], encrypted: &str, done: Done) {
    let bytes: Vec<u8> =
        window().atob(encrypted).unwrap_or_default().chars().map(|letter| letter as u8).collect();
    let Some((nonce, data)) = bytes.split_at_checked(NONCE_BYTES) else { return done(None) };
    let finish = move |text: Option<Vec<u8>>| done(text.and_then(|bytes| String::from_utf8(bytes).ok()));
    apply(subtle_decrypt, key, nonce, data.into(), Box::new(finish));
}

fn apply(
    operation: fn(&JsValue, &JsValue, &[u8]) -> Result<Promise, JsValue>,
    key: &[u8],
    nonce: &[u8],
    data: Vec<u8>,
    done: Box<dyn FnOnce(Option<Vec<u8>>)>,
) {
    let parameters = object(&[("name", ALGORITHM.into()), ("iv", Uint8Array::from(nonce).into())]);
    let usages = Array::of2(&"encrypt".into(), &"decrypt".into());
    when_settled(
        import_key("raw", key, ALGORITHM, false, &usages),
        Box::new(move |key| {
            when_settled(
                key.and_then(|key| operation(&parameters, &key, &data)),
                Box::new(move |buffer| done(buffer.ok().map(|buffer| Uint8Array::new(&buffer).to_vec()))),
            );
        }),
    );
}
