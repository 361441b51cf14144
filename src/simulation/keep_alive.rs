//! Tests of connections that carry several HTTP requests.

use super::rig::{Rig, UPGRADE};
use crate::dialect::Port;
use crate::limits::KEEP_ALIVE_TIME;
use crate::net::Settings;

const KEEP_ALIVE_MILLIS: u64 = KEEP_ALIVE_TIME.as_millis() as u64;
const GET: &[u8] = b"GET / HTTP/1.1\r\nHost: parlor\r\n\r\n";

#[test]
fn requests_sent_ahead_are_all_answered_and_the_last_may_open_a_websocket() {
    let mut rig = Rig::default();
    let browser = rig.dial(Port::Web, "127.0.0.1");
    rig.put(browser, &[GET, GET, UPGRADE.as_bytes(), b"\r\n"].concat());
    rig.wait(2 * KEEP_ALIVE_MILLIS);
    let heard = rig.heard(browser);
    assert_eq!(heard.matches("HTTP/1.1 200 OK").count(), 2);
    assert!(heard.contains("HTTP/1.1 101 ") && !browser.is_over());
}

#[test]
fn an_idle_connection_is_closed_in_silence_however_slowly_it_has_read() {
    for window in [usize::MAX, 100] {
        let mut rig = Rig::default();
        let browser = rig.dial(Port::Web, "127.0.0.1");
        browser.set_window(window);
        rig.put(browser, GET);
        rig.settle();
        while !rig.heard(browser).is_empty() {
            rig.settle();
        }
        rig.wait(KEEP_ALIVE_MILLIS - 100);
        assert!(!browser.is_over());
        rig.wait(200);
        assert!(browser.is_over());
        assert_eq!(rig.heard(browser), "");
    }
}

#[test]
fn idle_connections_leave_half_of_an_addresses_room_to_players() {
    let mut rig = Rig::new(Settings { max_per_address: 8, ..Settings::default() }, 1);
    let browsers = [(); 20].map(|()| {
        let browser = rig.dial(Port::Web, "192.0.2.1");
        rig.put(browser, GET);
        rig.settle();
        assert!(rig.heard(browser).starts_with("HTTP/1.1 200 OK"));
        browser
    });
    assert_eq!(browsers.iter().filter(|browser| !browser.is_over()).count(), 4);
}
