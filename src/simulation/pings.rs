//! Tests that a silent WebSocket is pinged before a proxy would close it.

use super::rig::{Peer, Rig};
use crate::limits::VISIT_RENEWAL_TIME;
use crate::model::Wake;

const PING: &[u8] = b"\x89\0";
/// The default of nginx's `proxy_read_timeout`.
const PROXY_SECONDS: u64 = 60;

fn bot(rig: &mut Rig, name: &str) -> Peer {
    let peer = rig.open_browser("127.0.0.1", "");
    rig.ask_browser(peer, &format!(r#"{{"type":"hello","name":"{name}"}}"#));
    peer
}

#[test]
fn bots_that_wait_for_hours_are_pinged_through_reloads_too() {
    let mut rig = Rig::default();
    let bots: Vec<Peer> = (0..10).map(|number| bot(&mut rig, &format!("bot{number}"))).collect();
    let ann = rig.join("Ann");
    for round in 0..120 {
        rig.wait(1000 * (PROXY_SECONDS - 1));
        for &bot in &bots {
            let sent = rig.drain(bot, <[u8]>::to_vec);
            assert!(!sent.is_empty() && sent.chunks(2).all(|it| it == PING), "{round}: {sent:?}");
            rig.put(bot, b"\x8a\x80\0\0\0\0");
        }
        if round % 7 == 0 {
            rig.settle();
            rig.reload();
        }
    }
    assert_eq!(rig.heard(ann), "");
    assert!(bots.iter().all(|bot| !bot.is_over()));
}

#[test]
fn one_that_is_sent_other_things_gets_no_ping_and_with_none_the_server_sleeps() {
    let mut rig = Rig::default();
    let bot = bot(&mut rig, "bot");
    for _ in 0..20 {
        rig.wait(10_000);
        assert_eq!(rig.drain(bot, <[u8]>::len), 0);
        rig.ask_browser(bot, r#"{"type":"ping"}"#);
    }
    rig.hang_up(bot, false);
    rig.settle();
    rig.wait(VISIT_RENEWAL_TIME.as_millis() as u64);
    assert_eq!(rig.net.wake(), Wake::Never);
}
