//! `cargo xtask play`: a fresh build, served on loopback.

use std::env;
use std::fs;
use std::net::Ipv4Addr;
use std::ops::RangeInclusive;
use std::path::Path;

use anyhow::{Context, Result, bail};
use oxhttp::model::header::{ALLOW, CACHE_CONTROL, CONTENT_TYPE};
use oxhttp::model::{Body, HeaderValue, Method, Response, StatusCode};
use oxhttp::{ListeningServer, Server};

use crate::site;
use crate::workspace::Workspace;

/// Browsers keep scores by port, so it should be the same each time.
const PORTS: RangeInclusive<u16> = 7275..=7294;

/// Served in place of the real service worker, which would go on showing a build after its server
/// has stopped. It also frees the pages of any worker that was installed at this address before.
const RETIRING_WORKER: &str = "\
addEventListener('install', () => skipWaiting());
addEventListener('activate', (event) => event.waitUntil((async () => {
  await registration.unregister();
  for (const page of await clients.matchAll({ type: 'window' })) page.navigate(page.url);
})()));
";

pub fn run(workspace: &Workspace) -> Result<()> {
    let ports = match env::var("PARLOUR_PORT") {
        Ok(text) => match text.parse() {
            Ok(port @ 1..) => port..=port,
            _ => bail!("PARLOUR_PORT is `{text}`, not a port from 1 to 65535"),
        },
        Err(_) => PORTS,
    };
    let (server, port) = listen(&site::build(workspace)?, ports)?;
    let address = format!("http://{}:{port}/", Ipv4Addr::LOCALHOST);
    println!("Parlour is at {address} (Ctrl+C stops the server)");
    if has_desktop() && open::that_detached(&address).is_err() {
        println!("No browser could be started: open that address in yours.");
    }
    Ok(server.join()?)
}

/// Without a desktop, the system would start a text browser in this terminal.
fn has_desktop() -> bool {
    let signs = ["DISPLAY", "WAYLAND_DISPLAY", "WSL_DISTRO_NAME"];
    cfg!(any(windows, target_os = "macos")) || signs.iter().any(|sign| env::var_os(sign).is_some())
}

fn listen(folder: &Path, ports: RangeInclusive<u16>) -> Result<(ListeningServer, u16)> {
    let attempt = |port| {
        let folder = folder.to_owned();
        let server = Server::new(move |request| respond(&folder, request.method(), request.uri().path()));
        server.bind((Ipv4Addr::LOCALHOST, port)).spawn().map(|server| (server, port))
    };
    let (first, last) = ports.into_inner();
    (first..last)
        .find_map(|port| attempt(port).ok())
        .map_or_else(|| attempt(last), Ok)
        .with_context(|| format!("could not listen on port {last} (PARLOUR_PORT chooses another)"))
}

fn respond(folder: &Path, method: &Method, path: &str) -> Response<Body> {
    let name = path.strip_prefix('/').filter(|name| !name.is_empty()).unwrap_or("index.html");
    let (status, kind, body) = if method != Method::GET && method != Method::HEAD {
        (StatusCode::METHOD_NOT_ALLOWED, "text/plain", "Only GET and HEAD are served.".into())
    } else if let Some(contents) = contents(folder, name) {
        let kind = mime_guess::from_path(name).first_raw().unwrap_or("application/octet-stream");
        (StatusCode::OK, kind, contents)
    } else {
        (StatusCode::NOT_FOUND, "text/plain", "There is no such file.".into())
    };
    let mut response = Response::new(if method == Method::HEAD { Body::empty() } else { body.into() });
    *response.status_mut() = status;
    let headers = [(CONTENT_TYPE, kind), (CACHE_CONTROL, "no-cache"), (ALLOW, "GET, HEAD")];
    response.headers_mut().extend(headers.map(|(name, value)| (name, HeaderValue::from_static(value))));
    response
}

fn contents(folder: &Path, name: &str) -> Option<Vec<u8>> {
    if name == site::WORKER {
        return Some(RETIRING_WORKER.into());
    }
    site::is_plain(name).then(|| fs::read(folder.join(name)).ok())?
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use oxhttp::model::{Body, Method, Response};

    use super::respond;

    fn request(method: Method, path: &str) -> Response<Body> {
        respond(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../../www"), &method, path)
    }

    #[test]
    fn a_file_comes_with_its_type_and_is_never_reused_unchecked() {
        let response = request(Method::GET, "/fonts/nunito-OFL.txt");
        assert_eq!(response.headers()["content-type"], "text/plain");
        assert_eq!(response.headers()["cache-control"], "no-cache");
        assert!(response.into_body().to_string().unwrap().contains("Nunito"));
    }

    #[test]
    fn nothing_outside_the_folder_is_served() {
        let absolute = format!("/{}/Cargo.toml", env!("CARGO_MANIFEST_DIR"));
        for path in ["/../Cargo.toml", "/%2e%2e/Cargo.toml", "/..\\Cargo.toml", &absolute, "/missing.js"] {
            assert_eq!(request(Method::GET, path).status(), 404, "{path}");
        }
    }

    #[test]
    fn only_reading_is_allowed() {
        assert_eq!(request(Method::PUT, "/fonts/nunito-OFL.txt").status(), 405);
        let head = request(Method::HEAD, "/fonts/nunito-OFL.txt");
        assert_eq!((head.status().as_u16(), head.body().len()), (200, Some(0)));
    }
}
