//! The child processes: started on need, fed from the hall's jobs, replaced when they die.

use super::pipe::Pipe;
use super::{Board, Source};
use crate::hall::JobQueue;
use crate::jobs::{Channel, StoreJob, StoreReply, Worker};
use crate::limits::{STORE_START_SECONDS, WORKER_IDLE_TIME, WORKER_RESTART_TIME};
use crate::model::{Ban, Instant, Moment, NameKey, Wake};
use crate::sys::process;
use mio::Registry;
use rustix::process::{Pid, Signal, kill_process};
use std::io::{self, ErrorKind};
use std::os::fd::OwnedFd;
use std::os::unix::net::UnixStream;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

/// This very binary, even after an upgrade has replaced its file.
const OWN_BINARY: &str = "/proc/self/exe";
/// For the store to fold its journal into the database.
const STORE_CLOSE_TIME: Duration = Duration::from_secs(1);

pub struct Workers {
    /// In the order of `Worker::ALL`.
    posts: [Post; Worker::ALL.len()],
    data_folder: PathBuf,
}

#[derive(Default)]
struct Post {
    pipe: Option<Pipe>,
    /// `None` once it is reaped, for then the number may be another's.
    pid: Option<Pid>,
    not_before: Instant,
    /// With a worker: when it is ended for being idle. Without: when one that is needed may start.
    due: Option<Instant>,
    /// The pipe is full. It is not tried again until it has had an event.
    is_blocked: bool,
}

impl Post {
    fn end(&mut self) {
        if let Some(pid) = self.pid.take() {
            let _ = kill_process(pid, Signal::KILL);
        }
        *self = Post { not_before: self.not_before, ..Post::default() };
    }

    fn attach(
        &mut self,
        socket: UnixStream,
        registry: &Registry,
        worker: Worker,
    ) -> io::Result<()> {
        socket.set_nonblocking(true)?;
        let socket = mio::net::UnixStream::from_std(socket);
        self.pipe = Some(Pipe::new(socket, registry, Source::Worker(worker as usize))?);
        Ok(())
    }

    fn feed(&mut self, worker: Worker, jobs: &mut JobQueue) -> io::Result<()> {
        let Some(pipe) = self.pipe.as_mut().filter(|_| !self.is_blocked) else { return Ok(()) };
        // A job leaves the hall only when the last has gone, so a frozen worker costs no memory.
        while pipe.flush()? {
            let Some((id, job)) = jobs.next_for(worker) else { return Ok(()) };
            job.write_letter(id, &mut pipe.outgoing);
        }
        self.is_blocked = true;
        Ok(())
    }
}

impl Workers {
    pub fn new(data_folder: &Path) -> Workers {
        Workers { posts: Default::default(), data_folder: data_folder.into() }
    }

    /// Starts the store and waits for it, before there is anybody to serve.
    pub fn open_store(&mut self, registry: &Registry) -> io::Result<(Vec<NameKey>, Vec<Ban>)> {
        let socket = self.spawn(Worker::Store)?;
        socket.set_read_timeout(Some(Duration::from_secs(STORE_START_SECONDS)))?;
        let mut channel = Channel::new(socket.try_clone()?);
        let reply = channel.reply(0, StoreJob::Roster).and_then(|()| channel.receive());
        let silent = |error| io::Error::other(format!("the store does not answer: {error}"));
        match reply.map_err(silent)?.body {
            StoreReply::Roster { names, bans } => {
                self.posts[Worker::Store as usize].attach(socket, registry, Worker::Store)?;
                Ok((names, bans))
            }
            StoreReply::Rejected(cause) | StoreReply::Unavailable(cause) => {
                Err(io::Error::other(cause))
            }
            _ => Err(silent(ErrorKind::InvalidData.into())),
        }
    }

    fn spawn(&mut self, worker: Worker) -> io::Result<UnixStream> {
        let (ours, theirs) = UnixStream::pair()?;
        let mut command = Command::new(OWN_BINARY);
        command.arg0("parlor").args(["worker", worker.name()]);
        command.args((worker == Worker::Store).then_some(&self.data_folder));
        // `reap` waits for it.
        let child = command.stdin(OwnedFd::from(theirs)).stdout(Stdio::null()).spawn()?;
        self.posts[worker as usize].pid = Some(Pid::from_child(&child));
        Ok(ours)
    }

    pub fn receive(&mut self, index: usize, net: &mut Board, now: Moment) {
        let (worker, post) = (Worker::ALL[index], &mut self.posts[index]);
        post.is_blocked = false;
        while let Some(line) = post.pipe.as_mut().and_then(|pipe| pipe.read_line().transpose()) {
            match line
                .and_then(|line| worker.read_reply(&line).ok_or(ErrorKind::InvalidData.into()))
            {
                Ok((job, reply)) => net.reply(now, job, reply),
                Err(error) => lose(worker, post, net.hall.jobs_mut(), &error),
            }
        }
    }

    pub fn send(&mut self, registry: &Registry, jobs: &mut JobQueue, now: Instant) {
        for worker in Worker::ALL {
            let has_work = jobs.has_work_for(worker);
            let post = &mut self.posts[worker as usize];
            let served = match (post.pipe.is_some(), has_work || worker == Worker::Store) {
                (true, true) if !has_work => continue,
                (true, true) => {
                    post.due = None;
                    post.feed(worker, jobs)
                }
                (true, false) => {
                    if *post.due.get_or_insert(now + WORKER_IDLE_TIME) <= now {
                        post.end();
                    }
                    continue;
                }
                (false, is_needed) => {
                    post.due = is_needed.then_some(post.not_before);
                    if post.due.is_none_or(|due| due > now) {
                        continue;
                    }
                    self.start(worker, registry, jobs, now)
                }
            };
            if let Err(error) = served {
                lose(worker, &mut self.posts[worker as usize], jobs, &error);
            }
        }
    }

    fn start(
        &mut self,
        worker: Worker,
        registry: &Registry,
        jobs: &mut JobQueue,
        now: Instant,
    ) -> io::Result<()> {
        self.posts[worker as usize].not_before = now + WORKER_RESTART_TIME;
        let socket = self.spawn(worker)?;
        log::debug!("started the {} worker", worker.name());
        let post = &mut self.posts[worker as usize];
        post.due = None;
        post.attach(socket, registry, worker)?;
        post.feed(worker, jobs)
    }

    pub fn wake(&self) -> Wake {
        self.posts.iter().filter_map(|post| post.due).min().into()
    }

    /// Also the workers of the binary before a reload, which are children all the same.
    pub fn reap(&mut self) {
        while let Some((pid, _)) = process::reap() {
            for post in &mut self.posts {
                post.pid.take_if(|running| *running == pid);
            }
        }
    }

    /// Their jobs stay with the hall, for whoever comes next.
    pub fn end_all(&mut self, jobs: &mut JobQueue) {
        for (worker, post) in Worker::ALL.into_iter().zip(&mut self.posts) {
            post.end();
            post.due = Some(post.not_before);
            jobs.recall_from(worker);
        }
    }

    pub fn let_store_close(&mut self) {
        if let Some(pipe) = self.posts[Worker::Store as usize].pipe.take() {
            let _ = pipe.close_and_wait(STORE_CLOSE_TIME);
        }
    }
}

fn lose(worker: Worker, post: &mut Post, jobs: &mut JobQueue, error: &io::Error) {
    log::error!("the {} worker is lost ({error}); its jobs wait for a new one", worker.name());
    post.end();
    post.due = Some(post.not_before);
    jobs.recall_from(worker);
}
