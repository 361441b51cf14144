//! What the full screen costs.

use super::resources::bytes_per_player;
use crate::figures::Figures;
use crate::rig::Contender::Parlor;
use crate::rig::Rig;
use crate::rig::client::Client;
use crate::rig::server::Server;
use std::thread::sleep;
use std::time::Duration;

const CROWD: usize = 2000;
/// The terminal's `DO ECHO` follows the command.
const OPENING: &[u8] = b"screen\r\n\xff\xfd\x01";

pub fn measure(rig: &Rig, figures: &mut Figures) {
    let in_lines = bytes_per_player(rig, Parlor, CROWD, |server| crowd(server, b""));
    let on_screens = bytes_per_player(rig, Parlor, CROWD, |server| crowd(server, OPENING));
    figures.at_most("memory that a full screen adds, at 2,000", 2000.0, "B", on_screens - in_lines);

    let server = rig.start(Parlor);
    let _crowd = crowd(&server, OPENING);
    sleep(Duration::from_secs(1));
    let (before, seconds) = (server.process().sleeps(), rig.repeats(5));
    sleep(Duration::from_secs(seconds as u64));
    let wake_ups = server.process().sleeps() - before;
    let figure = format!("{wake_ups} in {seconds} s");
    figures.check("wake-ups, 2,000 idle full screens", "0", figure, wake_ups == 0);
}

/// Each client sends the `opening`, starts a race with the computer, and reads as far as its prompt.
fn crowd(server: &Server, opening: &[u8]) -> Vec<Client> {
    let mut crowd = Client::crowd(server, 0..CROWD);
    let keys = [opening, b"play computer dice\r\n"].concat();
    crowd.iter_mut().for_each(|client| client.press(&keys, &["Your move", "your move"]));
    crowd
}
