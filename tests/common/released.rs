//! The previous release, built from its commit. The binary is kept under `target/`.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::OnceLock;

/// Version 0.2.0. `packaging/check-systemd` reads the commit from this line.
const COMMIT: &str = "e0fe189575e57082dacd040821153a53025aef46";

pub fn binary() -> &'static Path {
    static BINARY: OnceLock<PathBuf> = OnceLock::new();
    BINARY.get_or_init(find_or_build)
}

fn find_or_build() -> PathBuf {
    let cache = Path::new(env!("CARGO_TARGET_TMPDIR"));
    let kept = cache.join(format!("parlor-{}", &COMMIT[..7]));
    if kept.exists() {
        return kept;
    }
    eprintln!("building the previous release, once");
    let checkout = tempfile::tempdir_in(cache).unwrap();
    let (folder, archive) = (checkout.path(), checkout.path().join("source.tar"));
    let mut export = Command::new("git");
    export.args(["-C", env!("CARGO_MANIFEST_DIR"), "archive", COMMIT, "--output"]).arg(&archive);
    run(&mut export);
    run(Command::new("tar").arg("-xf").arg(&archive).current_dir(folder));

    let mut build = Command::new(env!("CARGO"));
    build.args(["build", "--quiet", "--locked", "--target-dir", "target"]);
    build.env("CARGO_INCREMENTAL", "0").env("CARGO_PROFILE_DEV_DEBUG", "false");
    run(build.current_dir(folder));
    std::fs::rename(folder.join("target/debug/parlor"), &kept).unwrap();
    kept
}

fn run(command: &mut Command) {
    assert!(command.status().is_ok_and(|status| status.success()), "{command:?} has failed");
}
