//! An organizer and her class, with the real store behind the hall.
//!
//! The input is a script as in `dialects`. Client 0 is the organizer, and the others are her pupils.

use super::dialects::{answer, run};
use super::visit::{ACCOUNT, Client};
use crate::jobs::{Job, Reply, StoreReply, Worker};
use crate::model::{Name, Secret};
use crate::store::Store;

const LOGINS: &[u8] = br#"{"type":"hello","name":"Eve","password":"open sesame"}
~0{"type":"admin","words":["accounts","add","ZqAl","--group","7b"]}
~0{"type":"admin","words":["accounts","add","ZqBo","--group","7b"]}
~0{"type":"admin","words":["accounts","add","ZqCy","--group","7b"]}
~1{"type":"hello","name":"ZqAl","password":"open sesame"}
~2start
ZqBo
open sesame
~3ZqCy
open sesame
~0"#;

pub fn school(script: &[u8]) {
    let folder = std::env::temp_dir().join(format!("parlor-fuzz-{}", std::process::id()));
    std::fs::create_dir(&folder).unwrap();
    let mut store = Store::open(&folder);
    let (name, hash) = (Name::new(ACCOUNT).unwrap(), Secret("open sesame".into()));
    store.run(&[Job::Roster, Job::CreateOrganizer { nonce: 0, name, hash }]);

    let clients = [Client::Browser, Client::Browser, Client::TicTacToe, Client::ConnectFour];
    let heard = run(&[LOGINS, script].concat(), clients, false, |job| {
        if job.lane().worker() != Worker::Store {
            return answer(job);
        }
        let reply = store.run(std::slice::from_ref(job)).remove(0);
        assert!(!matches!(reply, StoreReply::Unavailable(_)), "{job:?} gives {reply:?}");
        Reply::Store(reply)
    });
    drop(store);
    std::fs::remove_dir_all(folder).unwrap();
    assert!(heard[3].iter().any(|line| line.starts_with("Welcome")), "{heard:?}");
}
