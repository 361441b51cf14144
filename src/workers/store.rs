//! The worker that owns the database.

use crate::jobs::{Channel, Job, JobId, Message, StoreReply, WriteOrder};
use crate::limits::{STORE_BATCH_JOBS, STORE_RETRY_TIME};
use crate::store::Store;
use crate::sys::clock;
use std::io;
use std::path::Path;

pub fn run(channel: Channel, data_dir: &Path) -> io::Result<()> {
    let mut store = Store::open(data_dir);
    let ended = serve(channel, &mut store);
    store.close();
    ended
}

/// Jobs that pile up behind a sync are taken together, so a slow disk costs delay, not throughput.
fn serve(mut channel: Channel, store: &mut Store) -> io::Result<()> {
    let (mut order, mut is_watched) = (WriteOrder::default(), false);
    loop {
        let mut batch = Vec::new();
        let mut next = Ok(Some(wait_for_job(&mut channel, store, is_watched)?));
        while let Ok(Some(message)) = next {
            batch.push(message);
            next = if batch.len() < STORE_BATCH_JOBS { channel.try_receive() } else { Ok(None) };
        }
        is_watched |= batch.iter().any(|it| matches!(it.body, Job::Check));
        for Message { id, body } in answer(store, &mut order, batch) {
            channel.reply(id, body)?;
        }
        // What came before the end of the input has been done all the same.
        next?;
    }
}

fn answer(
    store: &mut Store,
    order: &mut WriteOrder,
    batch: Vec<Message<Job>>,
) -> Vec<Message<StoreReply>> {
    let (ids, jobs): (Vec<_>, Vec<_>) = batch.into_iter().map(|it| (it.id, it.body)).unzip();
    let follows =
        |&at: &usize| jobs[at - 1].is_write() && jobs[at].is_write() && ids[at - 1] < ids[at];
    let mut answers = Vec::new();
    while answers.len() < jobs.len() {
        // Take one read, or a run of writes in the order of their ids.
        let start = answers.len();
        let end = (start + 1..jobs.len()).find(|at| !follows(at)).unwrap_or(jobs.len());
        let is_write = jobs[start].is_write();
        let replies = match is_write.then(|| order.refusal(ids[start])).flatten() {
            Some(refusal) => vec![refusal; end - start],
            None => store.run(&jobs[start..end]),
        };
        for (&id, body) in ids[start..end].iter().zip(replies) {
            if is_write {
                order.note(id, &body);
            }
            answers.push(Message { id, body });
        }
    }
    answers
}

fn wait_for_job(
    channel: &mut Channel,
    store: &mut Store,
    is_watched: bool,
) -> io::Result<Message<Job>> {
    loop {
        store.maintain(clock::unix_seconds());
        if is_watched && let Some(news) = store.take_backup_news() {
            channel.reply(JobId::MAX, news)?;
        }
        let patience =
            if store.needs_tidying() { STORE_RETRY_TIME } else { store.next_maintenance() };
        let message = channel.receive_within(patience)?;
        if store.needs_tidying() {
            store.tidy();
        }
        if let Some(message) = message {
            return Ok(message);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::Name;
    use crate::model::Secret;
    use std::net::Shutdown;
    use std::os::unix::net::UnixStream;

    #[test]
    fn no_write_overtakes_one_that_has_failed() {
        let folder = tempfile::tempdir().unwrap();
        let (mut store, mut order) = (Store::open(folder.path()), WriteOrder::default());
        let creation = |nonce| {
            let name = Name::new(&format!("p{nonce}")).unwrap();
            let body = Job::CreateAccount { nonce, name, hash: Secret("hash".into()) };
            Message { id: nonce, body }
        };
        let mut ask = |batch| -> Vec<_> {
            let answers = answer(&mut store, &mut order, batch).into_iter();
            answers.map(|it| !matches!(it.body, StoreReply::Unavailable(_))).collect()
        };
        // There is no database until the roster has been asked for.
        let roster = Message { id: 9, body: Job::Roster };
        assert_eq!(ask(vec![creation(1), roster, creation(2)]), [false, true, false]);
        assert_eq!(ask(vec![creation(3), creation(1), creation(2)]), [false, true, true]);
        assert_eq!(ask(vec![creation(3)]), [true]);
    }

    #[test]
    fn every_job_sent_before_the_close_is_answered_under_its_id() {
        let folder = tempfile::tempdir().unwrap();
        let (ours, theirs) = UnixStream::pair().unwrap();
        let mut server = Channel::new(ours.try_clone().unwrap());
        let path = folder.path().to_owned();
        let worker = std::thread::spawn(move || run(Channel::new(theirs), &path));
        server.reply(0, Job::Roster).unwrap();
        server.receive::<StoreReply>().unwrap();
        let count = STORE_BATCH_JOBS as u32 + 3;
        for nonce in 1..=count.into() {
            let name = Name::new(&format!("p{nonce}")).unwrap();
            let job = Job::CreateAccount { nonce, name, hash: Secret("hash".into()) };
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
