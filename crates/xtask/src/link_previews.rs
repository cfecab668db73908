//! The picture that a chat shows for a link. A page names it by a relative path, and most chats need a whole address.

use anyhow::{Context, Result, ensure};
use oxhttp::model::Uri;

use crate::files::Files;

/// The pictures for chats, the README and the browser's offer to install. No page shows them.
pub const FOLDER: &str = "images/previews/";

const PICTURE_TAG: &str = r#"<meta property="og:image" content=""#;

/// The address of the hosted folder, with a slash at its end.
pub struct SiteAddress(String);

impl SiteAddress {
    /// Takes the address of the folder or of any page in it.
    pub fn parse(typed: &str) -> Result<Self> {
        let complaint = || format!("{typed:?} is not an address such as https://example.org/parlour/");
        let address: Uri = typed.trim().parse().with_context(complaint)?;
        let scheme = address.scheme_str().filter(|scheme| ["https", "http"].contains(scheme));
        let (scheme, host) = scheme.zip(address.authority()).with_context(complaint)?;
        ensure!(!host.as_str().contains('@'), "the address would publish a user name or a password");
        let path = address.path();
        let folder = path.rsplit_once('/').filter(|_| path.ends_with(".html")).map_or(path, |split| split.0);
        let folder = folder.trim_end_matches('/').replace('"', "%22").replace('&', "%26");
        Ok(Self(format!("{scheme}://{host}{folder}/")))
    }

    pub fn write_into_pages(&self, site: &mut Files) -> Result<()> {
        for (name, page) in site.iter_mut().filter(|(name, _)| name.ends_with(".html")) {
            let html = str::from_utf8(page)?;
            ensure!(html.contains(PICTURE_TAG), "{name} names no picture for chats");
            *page = html.replace(PICTURE_TAG, &format!("{PICTURE_TAG}{}", self.0)).into();
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::SiteAddress;
    use crate::files::Files;

    #[test]
    fn any_address_within_the_folder_means_the_folder() {
        for end in ["", "/", "/ \n", "/index.html", "/hi-q.html#moves=d2-d4", "/?from=chat"] {
            let address = SiteAddress::parse(&format!("https://example.org/parlour{end}")).unwrap();
            assert_eq!(address.0, "https://example.org/parlour/", "{end:?}");
        }
        assert_eq!(SiteAddress::parse("http://localhost:8000").unwrap().0, "http://localhost:8000/");
    }

    #[test]
    fn what_is_no_public_web_address_is_refused() {
        for typed in ["", "example.org", "/parlour", "ftp://example.org", "https://ada:secret@example.org"] {
            assert!(SiteAddress::parse(typed).is_err(), "{typed}");
        }
    }

    #[test]
    fn a_page_names_its_picture_in_full() {
        let mut site = Files::from([("hi-q.html".into(), include_bytes!("../../../hi-q.html").into())]);
        SiteAddress::parse("https://example.org/games").unwrap().write_into_pages(&mut site).unwrap();
        let page = str::from_utf8(&site["hi-q.html"]).unwrap();
        assert!(page.contains(r#"content="https://example.org/games/images/previews/hi-q-card.jpg">"#));
    }
}
