//! The languages that the build and the browser have, and the one that the document says it is in.

use std::cell::RefCell;

use js_sys::Array;
use parlour_app::Text;
use parlour_app::text::{Language, Languages};
use wasm_bindgen::prelude::*;

use super::element::{document, root, window};
use super::{assets, property};

// js-sys's constructor cannot fail, and this one throws for a folder whose name is no language tag.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = Intl)]
    type PluralRules;

    #[wasm_bindgen(catch, constructor, js_namespace = Intl)]
    fn new(code: &str) -> Result<PluralRules, JsValue>;

    #[wasm_bindgen(method)]
    fn select(this: &PluralRules, number: u32) -> String;
}

thread_local! {
    /// The rules that were last used, and their language's code. Making them takes far longer than asking them.
    static PLURAL_RULES: RefCell<Option<(String, PluralRules)>> = const { RefCell::new(None) };
}

pub fn describe() -> Languages {
    // The build writes the list into each page's bundle, and the loader picks the browser's language from it.
    let list: Array = property(&window(), "parlourLanguages").dyn_into().unwrap_or_default();
    let language = |item| {
        Some(Language {
            code: property(&item, "code").as_string()?,
            name: property(&item, "name").as_string()?,
        })
    };
    Languages {
        offered: list.iter().filter_map(language).collect(),
        favourite: property(&window(), "parlourFavouriteLanguage").as_string(),
        catalogue: |code| assets::find(&asset_name(code)).map(|asset| asset.text()),
        plural_rule,
    }
}

/// Runs a language's script. Whether that worked shows in [`Languages::catalogue`].
pub fn load_catalogue(code: &str, finished: impl FnOnce() + 'static) {
    assets::load(&asset_name(code), |_| finished());
}

/// Tells the browser and screen readers the page's language, and its title in that language.
pub fn declare(code: &str, title: &Text) {
    root().attr("lang", code);
    document().set_title(&title.to_string());
}

fn asset_name(code: &str) -> String {
    format!("text-{code}")
}

fn plural_rule(code: &str, number: u32) -> String {
    PLURAL_RULES.with_borrow_mut(|kept| {
        if kept.as_ref().is_none_or(|(kept_code, _)| kept_code != code) {
            *kept = PluralRules::new(code).ok().map(|rules| (code.to_owned(), rules));
        }
        kept.as_ref().map(|(_, rules)| rules.select(number)).unwrap_or_default()
    })
}
