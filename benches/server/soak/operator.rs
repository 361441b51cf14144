//! Visits by the operator, and by their monitoring.

use super::Soak;
use crate::rig::client::Client;
use crate::rig::scratch_folder;
use serde_json::json;

pub fn web_requests(soak: &Soak<'_>, _: &str) {
    for (path, status) in [("/", 200), ("/metrics", 200), ("/healthz", 200), ("/nothing", 404)] {
        let mut client = Client::connect(soak.server, "web");
        client.send(&format!("GET {path} HTTP/1.1\r\nHost: localhost\r\n"));
        let first_line = client.message();
        assert!(first_line.starts_with(&format!("HTTP/1.1 {status}")), "{path}: {first_line}");
    }
}

pub fn administer(soak: &Soak<'_>, tag: &str) {
    let admin = |arguments: &[&str]| drop(soak.admin(arguments));
    let [rude, forgetful] = ["Rude", "Forgetful"].map(|name| format!("{name}{tag}"));
    let mut member = Client::bot(soak.server, &forgetful);
    member.ask(json!({"type": "register", "password": "soon forgotten"}), "registered");
    admin(&["status"]);
    admin(&["players"]);
    admin(&["announce", "The club closes at ten."]);
    member.until_type("announcement");
    admin(&["reset-password", &forgetful]);
    for order in ["kick", "ban"] {
        let mut player = Client::bot(soak.server, &rude);
        admin(&[order, &rude]);
        player.until_type("goodbye");
    }
    admin(&["unban", &rude]);
    let folder = scratch_folder();
    let backup = folder.path().join("backup.db");
    admin(&["backup", backup.to_str().unwrap()]);
    assert!(std::fs::read(backup).unwrap().starts_with(b"SQLite"));
}
