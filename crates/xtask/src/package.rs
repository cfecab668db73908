//! Checks that `parlour-core` stands alone: as a package, and as another crate's git dependency.

use anyhow::Result;
use xshell::cmd;

use crate::files::{self, Files};
use crate::workspace::Workspace;

const CONSUMER: &str = r#"
use parlour_core::Round;
use parlour_core::connect_four::ConnectFour;

fn main() {
    let round = Round::<ConnectFour>::from_link("moves=4453").unwrap();
    assert_eq!(round.played().len(), 4);
}
"#;

pub fn check(workspace: &Workspace) -> Result<()> {
    workspace.cargo("package --package parlour-core --allow-dirty").run()?;

    let folder = workspace.target.join("git-dependency");
    let repository = folder.join("parlour.git");
    let url = format!("file:///{}", repository.to_string_lossy().replace('\\', "/").trim_start_matches('/'));
    let manifest = format!(
        "[workspace]\n[package]\nname = \"consumer\"\nedition = \"2024\"\n\
         [dependencies]\nparlour-core = {{ git = {} }}\n",
        serde_json::Value::from(url),
    );
    let consumer = Files::from([
        ("Cargo.toml".into(), manifest.into()),
        ("Cargo.lock".into(), files::read(&workspace.root.join("Cargo.lock"))?),
        ("src/main.rs".into(), CONSUMER.into()),
    ]);
    files::replace_folder(&folder, &consumer)?;

    // A repository of its own takes in uncommitted work too. With the date fixed, the same tree
    // makes the same commit, which Cargo has built before.
    let git = |words: &str| {
        let mut git = cmd!(workspace.shell, "git").env_remove("GIT_INDEX_FILE");
        for role in ["AUTHOR", "COMMITTER"] {
            for (field, value) in [("NAME", "xtask"), ("EMAIL", ""), ("DATE", "2000-01-01T00:00:00Z")] {
                git = git.env(format!("GIT_{role}_{field}"), value);
            }
        }
        git.env("GIT_DIR", &repository).env("GIT_WORK_TREE", &workspace.root).args(words.split(' ')).run()
    };
    git("init --quiet")?;
    git("add --all")?;
    git("commit --quiet --no-gpg-sign --no-verify --message=Snapshot")?;
    let _inside = workspace.shell.push_dir(folder);
    Ok(workspace.cargo("run").run()?)
}
