//! A real terminal, whose screen a test can read.

use crate::common::Server;
use std::process::Command;
use std::thread::sleep;
use std::time::{Duration, Instant};
use tempfile::TempDir;

/// A tmux server of its own, with one window of 80 by 24. It ends when dropped.
pub struct Terminal(TempDir);

impl Terminal {
    /// `PORT` in `command` stands for the listener's.
    pub fn run(command: &str, server: &Server, listener: &str) -> Terminal {
        let command = command.replace("PORT", &server.address(listener).port().to_string());
        let terminal = Terminal(tempfile::tempdir().unwrap());
        terminal.tmux(&["new-session", "-d", "-x", "80", "-y", "24", &command]);
        terminal
    }

    pub fn tmux(&self, arguments: &[&str]) -> String {
        let mut tmux = Command::new("tmux");
        tmux.args(["-u", "-f", "/dev/null", "-S"]).arg(self.0.path().join("socket"));
        let output = tmux.args(arguments).env("LC_ALL", "C.UTF-8").output().expect("tmux");
        String::from_utf8_lossy(&output.stdout).into()
    }

    pub fn screen(&self) -> String {
        self.tmux(&["capture-pane", "-p"])
    }

    /// Types a line, and gives the screen once `wanted` stands on it one more time.
    #[track_caller]
    pub fn enter(&self, line: &str, wanted: &str) -> String {
        let before = self.screen().matches(wanted).count();
        self.tmux(&["send-keys", "-l", line, ";", "send-keys", "Enter"]);
        self.until(wanted, |screen| screen.matches(wanted).count() > before)
    }

    #[track_caller]
    pub fn expect(&self, wanted: &str) -> String {
        self.until(wanted, |screen| screen.contains(wanted))
    }

    #[track_caller]
    fn until(&self, wanted: &str, is_there: impl Fn(&str) -> bool) -> String {
        let deadline = Instant::now() + Duration::from_secs(20);
        loop {
            let screen = self.screen();
            if is_there(&screen) {
                return screen;
            }
            assert!(Instant::now() < deadline, "no {wanted:?} on\n{screen}");
            sleep(Duration::from_millis(20));
        }
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        self.tmux(&["kill-server"]);
    }
}
