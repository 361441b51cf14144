use super::{Server, command};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use tempfile::TempDir;

/// A server whose binary a test can replace.
pub struct Installed {
    pub server: Server,
    pub program: PathBuf,
    folder: TempDir,
}

impl Installed {
    pub fn start(binary: impl AsRef<Path>) -> Installed {
        let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
        let (program, data) = (folder.path().join("parlor"), folder.path().join("data"));
        install(binary.as_ref(), &program);
        Installed { server: Server::spawn(command(&program, &data, &[]), &data), program, folder }
    }

    pub fn install(&self, binary: impl AsRef<Path>) {
        install(binary.as_ref(), &self.program);
    }

    pub fn install_script(&self, text: &str) {
        let source = self.folder.path().join("script");
        fs::write(&source, text).unwrap();
        self.install(source);
    }

    pub fn process_file(&self, name: &str) -> PathBuf {
        format!("/proc/{}/{name}", self.server.pid().as_raw_nonzero()).into()
    }
}

/// By another process: a file that a thread of this one has open could not be run meanwhile.
fn install(source: &Path, target: &Path) {
    assert!(Command::new("install").args([source, target]).status().unwrap().success());
}
