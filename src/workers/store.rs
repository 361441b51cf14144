//! The worker that owns the database.

use crate::jobs::{Channel, Message, StoreJob};
use crate::limits::{STORE_BATCH_JOBS, STORE_RETRY_TIME};
use crate::store::Store;
use std::io;
use std::path::Path;

pub fn run(channel: Channel, data_dir: &Path) -> io::Result<()> {
    let mut store = Store::open(data_dir);
    let ended = serve(channel, &mut store);
    store.tidy();
    ended
}

/// Jobs that pile up behind a sync are taken together, so a slow disk costs delay, not throughput.
fn serve(mut channel: Channel, store: &mut Store) -> io::Result<()> {
    loop {
        let (mut ids, mut jobs) = (Vec::new(), Vec::<StoreJob>::new());
        let mut next = Ok(Some(wait_for_job(&mut channel, store)?));
        while let Ok(Some(Message { id, body })) = next {
            ids.push(id);
            jobs.push(body);
            next = if jobs.len() < STORE_BATCH_JOBS { channel.try_receive() } else { Ok(None) };
        }
        for (id, reply) in ids.into_iter().zip(store.run(&jobs)) {
            channel.reply(id, reply)?;
        }
        // What came before the end of the input has been done all the same.
        next?;
    }
}

fn wait_for_job(channel: &mut Channel, store: &mut Store) -> io::Result<Message<StoreJob>> {
    while store.needs_tidying() {
        let message = channel.receive_within(STORE_RETRY_TIME)?;
        store.tidy();
        if let Some(message) = message {
            return Ok(message);
        }
    }
    channel.receive()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::jobs::StoreReply;
    use crate::model::Name;
    use crate::model::Secret;
    use std::net::Shutdown;
    use std::os::unix::net::UnixStream;

    #[test]
    fn every_job_sent_before_the_close_is_answered_under_its_id() {
        let folder = tempfile::tempdir().unwrap();
        let (ours, theirs) = UnixStream::pair().unwrap();
        let mut server = Channel::new(ours.try_clone().unwrap());
        let path = folder.path().to_owned();
        let worker = std::thread::spawn(move || run(Channel::new(theirs), &path));
        server.reply(0, StoreJob::Roster).unwrap();
        server.receive::<StoreReply>().unwrap();
        let count = STORE_BATCH_JOBS as u32 + 3;
        for nonce in 1..=count.into() {
            let name = Name::new(&format!("p{nonce}")).unwrap();
            let job = StoreJob::CreateAccount { nonce, name, hash: Secret("hash".into()) };
            server.reply(1000 + nonce, job).unwrap();
        }
        ours.shutdown(Shutdown::Write).unwrap();
        for account in 1..=count {
            let Message::<StoreReply> { id, body } = server.receive().unwrap();
            assert_eq!(id, 1000 + u64::from(account));
            assert_eq!(body, StoreReply::Created(account.try_into().unwrap()));
        }
        assert_eq!(worker.join().unwrap().unwrap_err().kind(), io::ErrorKind::UnexpectedEof);
    }
}
