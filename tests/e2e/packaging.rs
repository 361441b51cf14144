//! What is installed, and what the package does to the service.

use crate::common::{BINARY, outcome};
use std::fs;
use std::path::Path;
use std::process::Command;

/// Stands in for the server, whose debug build is slow to pack.
const SMALL_BINARY: &str = "/bin/true";

#[track_caller]
fn run(command: &mut Command) -> String {
    let (code, said) = outcome(command);
    assert_eq!(code, Some(0), "{command:?}: {said}");
    said
}

pub fn install(variables: &[&str]) {
    run(Command::new("make")
        .args(["install-files", &format!("BINARY={SMALL_BINARY}")])
        .args(variables));
}

#[test]
fn the_man_page_has_every_flag_and_admin_command() {
    let page = include_str!("../../packaging/parlor.1").replace("\\-", "-");
    let help = run(Command::new(BINARY).arg("--help"));
    let flags = help.split([' ', '\n', '.']).filter(|word| word.starts_with("--"));
    let admin_help = run(Command::new(BINARY).args(["admin", "--help"]));
    let commands = admin_help.lines().filter_map(|line| line.strip_prefix("  ")?.split(' ').next());
    let commands: Vec<_> = commands.filter(|word| word.starts_with(char::is_lowercase)).collect();
    assert!(commands.contains(&"tournament"), "{commands:?}");
    for word in flags.chain(commands) {
        assert!(page.lines().any(|line| line.starts_with(".B") && line.contains(word)), "{word}");
    }
}

#[test]
#[ignore = "needs make"]
fn install_keeps_to_destdir_and_uninstall_undoes_it() {
    let root = tempfile::tempdir().unwrap();
    let variables = [&format!("DESTDIR={}", root.path().display()), "PREFIX=/opt/club"];
    install(&variables);
    let unit = fs::read_to_string(root.path().join("opt/club/lib/systemd/system/parlor.service"));
    let unit = unit.unwrap();
    assert!(unit.contains("\nExecStart=/opt/club/bin/parlor "));
    assert!(unit.contains("\nExecReload=/opt/club/bin/parlor "));
    assert!(root.path().join("opt/club/bin/parlor").is_file());
    run(Command::new("make").arg("uninstall").args(variables));
    assert_eq!(run(Command::new("find").arg(root.path()).args(["-type", "f"])), "");
}

#[test]
#[ignore = "needs make"]
fn every_link_in_the_installed_manual_leads_to_its_file_and_heading() {
    let root = tempfile::tempdir().unwrap();
    install(&[&format!("DESTDIR={}", root.path().display()), "PREFIX=/usr"]);
    let pages = run(Command::new("find").arg(root.path()).args(["-name", "*.md"]));
    assert!(pages.lines().count() > 10, "{pages}");
    let anchor = |heading: &str| {
        let words = heading.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
        words.replace(|it: char| !it.is_alphanumeric() && it != '-', "")
    };
    for page in pages.lines().map(Path::new) {
        let text = fs::read_to_string(page).unwrap();
        let links = text.split("](").skip(1).filter_map(|rest| rest.split(')').next());
        for link in links.filter(|link| !link.contains("://")) {
            let (file, wanted) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { page.into() } else { page.with_file_name(file) };
            let found = fs::read(target).unwrap_or_else(|_| panic!("{page:?} links to {link}"));
            let found = String::from_utf8_lossy(&found);
            let mut anchors = found.lines().filter(|line| line.starts_with('#')).map(anchor);
            assert!(wanted.is_empty() || anchors.any(|it| it == wanted), "{page:?}: {link}");
        }
    }
}

#[test]
#[ignore = "needs dpkg-deb and make"]
fn the_package_holds_the_service_and_refuses_a_foreign_binary() {
    let folder = tempfile::tempdir().unwrap();
    let build = |architecture: &str| {
        outcome(
            Command::new("packaging/deb/build")
                .args([architecture, SMALL_BINARY])
                .arg(folder.path()),
        )
    };
    let own = run(Command::new("dpkg").arg("--print-architecture"));
    assert!(
        build(if own.trim() == "arm64" { "amd64" } else { "arm64" }).1.contains("not built for")
    );
    assert_eq!(build(own.trim()).0, Some(0));
    let package =
        folder.path().join(format!("parlor_{}_{}.deb", env!("CARGO_PKG_VERSION"), own.trim()));
    let listing = run(Command::new("dpkg-deb").arg("--contents").arg(package));
    for file in
        ["usr/bin/parlor", "system/parlor.service", "man1/parlor.1.gz", "etc/default/parlor"]
    {
        assert!(listing.contains(file), "{listing}");
    }
    assert!(
        listing.lines().all(|line| line.contains("root/root") && &line[7..8] == "r"),
        "{listing}"
    );
}

/// What one of the package's scripts asks of systemd, when it can call nothing but stand-ins.
fn orders_of(script: &str, arguments: &[&str], is_running: bool) -> String {
    let stand_ins = format!(
        r#"PATH=/nonexistent
        systemctl() {{ [ "$2" != is-active ] || {is_running}; }}
        systemd-notify() {{ :; }}
        deb-systemd-helper() {{ :; }}
        deb-systemd-invoke() {{ echo "$@"; }}
        parlor() {{ echo "$@"; }}
        . packaging/deb/{script}"#
    );
    run(Command::new("bash").args(["-c", &stand_ins, script]).args(arguments))
}

#[test]
fn an_install_starts_an_upgrade_reloads_and_only_a_removal_stops() {
    assert_eq!(orders_of("postinst", &["configure"], false), "start parlor.service\nadmin setup\n");
    assert_eq!(orders_of("prerm", &["upgrade", "0.2.0"], true), "");
    assert_eq!(orders_of("postrm", &["upgrade", "0.2.0"], true), "");
    assert_eq!(
        orders_of("postinst", &["configure", "0.2.0"], true),
        "reload parlor.service\nadmin setup\n"
    );
    let removal = orders_of("prerm", &["remove"], true);
    assert!(removal.starts_with("stop ") && removal.ends_with(" parlor.service\n"), "{removal}");
}

#[test]
fn an_upgrade_that_the_server_refuses_fails() {
    let stand_ins = r#"PATH=/nonexistent
        systemctl() { :; }
        systemd-notify() { :; }
        deb-systemd-helper() { :; }
        deb-systemd-invoke() { false; }
        . packaging/deb/postinst"#;
    let mut upgrade = Command::new("bash");
    let (code, said) = outcome(upgrade.args(["-c", stand_ins, "postinst", "configure", "0.2.0"]));
    assert!(code == Some(1) && said.contains("old version of parlor still runs"), "{said}");
}
