//! `cargo xtask dist`: what a player needs, as a zip and as a folder for a host.

use std::io::{Cursor, Write};
use std::path::Path;

use anyhow::Result;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::files::{self, Files};
use crate::link_previews::SiteAddress;
use crate::workspace::Workspace;
use crate::{notices, site};

pub fn run(workspace: &Workspace, address: Option<&str>) -> Result<()> {
    let address = address.map(SiteAddress::parse).transpose()?;
    let mut site = site::release(workspace)?;
    if let Some(address) = address {
        address.write_into_pages(&mut site)?;
        site::add_service_worker(&workspace.root, &mut site)?;
    }
    let release = with_licences(&workspace.root, site)?;
    let folder = workspace.target.join("dist").join("parlour");
    let (path, zipped) = (folder.with_extension("zip"), zip(&release)?);
    files::replace_folder(&folder, &release)?;
    files::write(&path, &zipped)?;
    println!("{}: {} files in {} bytes", path.display(), release.len(), zipped.len());
    println!("{}: the same files, for a host", folder.display());
    Ok(())
}

pub fn with_licences(root: &Path, mut site: Files) -> Result<Files> {
    site.extend(files::collect(root, &["LICENSE", notices::FILE])?);
    Ok(site)
}

/// A zip of one folder, `parlour`. It holds no dates, so the same files give the same bytes.
pub fn zip(release: &Files) -> Result<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, contents) in release {
        zip.start_file(format!("parlour/{name}"), SimpleFileOptions::default().unix_permissions(0o644))?;
        zip.write_all(contents)?;
    }
    Ok(zip.finish()?.into_inner())
}
