//! Tests of the effects of the operator's admin commands.

use super::rig::{Rig, assert_says};
use crate::dialect::Port;
use crate::dialect::operator::AdminCommand;

fn order(rig: &mut Rig, order: AdminCommand) {
    rig.net.order(rig.now, &order);
    rig.settle();
    rig.net.next_answer().unwrap();
}

fn is_let_in(rig: &mut Rig, address: &str) -> bool {
    let peer = rig.dial(Port::ConnectFour, address);
    !rig.heard(peer).contains("banned")
}

#[test]
fn a_link_local_address_is_banned_alone_unless_its_network_is_named() {
    let mut rig = Rig::default();
    order(&mut rig, AdminCommand::new(&["ban", "fe80::1234"]));
    assert!(!is_let_in(&mut rig, "fe80::1234") && is_let_in(&mut rig, "fe80::1235"));
    order(&mut rig, AdminCommand::new(&["ban", "fe80::/64"]));
    assert!(!is_let_in(&mut rig, "fe80::1235"));
}

#[test]
fn a_reset_password_ends_the_login_and_its_token() {
    let mut rig = Rig::default();
    rig.register("Ann");
    let ann = rig.open_browser("127.0.0.1", "");
    let welcome = rig.ask_browser(ann, r#"{"type":"hello","name":"Ann","password":"secret"}"#);
    order(&mut rig, AdminCommand::new(&["reset-password", "Ann"]));
    assert_says(&rig.heard(ann), "password_reset");
    let token = &welcome.split_once(r#""token":""#).unwrap().1[..32];
    let again = rig.open_browser("127.0.0.1", "");
    let hello = format!(r#"{{"type":"hello","name":"Ann","token":"{token}"}}"#);
    assert_says(&rig.ask_browser(again, &hello), "bad_token");
}
