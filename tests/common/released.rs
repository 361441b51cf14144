//! The first release, built from its commit. The binary is kept under `target/`.

use std::path::{Path, PathBuf};
use std::process::Command;

const COMMIT: &str = "9f7f3c07809c8310f3002fd3336b543363377d9d";

/// `profile` is `dev` or `release`.
pub fn binary(profile: &str) -> PathBuf {
    let cache = Path::new(env!("CARGO_TARGET_TMPDIR"));
    let kept = cache.join(format!("parlor-{}-{profile}", &COMMIT[..7]));
    if kept.exists() {
        return kept;
    }
    eprintln!("building the first release, once");
    let checkout = tempfile::tempdir_in(cache).unwrap();
    let (folder, archive) = (checkout.path(), checkout.path().join("source.tar"));
    let mut export = Command::new("git");
    export.args(["-C", env!("CARGO_MANIFEST_DIR"), "archive", COMMIT, "--output"]).arg(&archive);
    run(&mut export);
    run(Command::new("tar").arg("-xf").arg(&archive).current_dir(folder));

    let mut build = Command::new(env!("CARGO"));
    build.args(["build", "--quiet", "--locked", "--target-dir", "target", "--profile", profile]);
    build.env("CARGO_INCREMENTAL", "0").env("CARGO_PROFILE_DEV_DEBUG", "false");
    run(build.current_dir(folder));
    let built = if profile == "dev" { "debug" } else { profile };
    std::fs::rename(folder.join("target").join(built).join("parlor"), &kept).unwrap();
    kept
}

fn run(command: &mut Command) {
    assert!(command.status().is_ok_and(|status| status.success()), "{command:?} has failed");
}
