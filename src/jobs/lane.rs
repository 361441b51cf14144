//! The workers, and the queues in which jobs wait for them.

use super::{JobId, Message, Reply};
use crate::limits::{self, LaneLimits};
use serde::de::DeserializeOwned;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Worker {
    Store,
    Password,
    Search,
}

impl Worker {
    pub const ALL: [Worker; 3] = [Worker::Store, Worker::Password, Worker::Search];

    pub fn name(self) -> &'static str {
        match self {
            Worker::Store => "store",
            Worker::Password => "password",
            Worker::Search => "search",
        }
    }

    pub fn read_reply(self, bytes: &mut [u8]) -> Option<(JobId, Reply)> {
        fn read<T: DeserializeOwned>(
            bytes: &mut [u8],
            wrap: fn(T) -> Reply,
        ) -> Option<(JobId, Reply)> {
            Message::parse(bytes).map(|Message { id, body }| (id, wrap(body)))
        }
        match self {
            Worker::Store => read(bytes, Reply::Store),
            Worker::Password => read(bytes, Reply::Password),
            Worker::Search => read(bytes, Reply::Search),
        }
    }
}

/// A worker is sent the jobs of an earlier lane first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lane {
    /// Reads that somebody needs to get in.
    Logins,
    /// Writes never expire: they are tried until the store takes them.
    Writes,
    /// Each client has one look-up at most, so clients take turns.
    Reads,
    Passwords,
    Searches,
}

impl Lane {
    pub const ALL: [Lane; 5] =
        [Lane::Logins, Lane::Writes, Lane::Reads, Lane::Passwords, Lane::Searches];

    pub fn worker(self) -> Worker {
        match self {
            Lane::Logins | Lane::Writes | Lane::Reads => Worker::Store,
            Lane::Passwords => Worker::Password,
            Lane::Searches => Worker::Search,
        }
    }

    pub fn limits(self) -> LaneLimits {
        match self {
            Lane::Logins => limits::STORE_LOGINS,
            Lane::Reads => limits::STORE_READS,
            Lane::Writes => limits::STORE_WRITES,
            Lane::Passwords => limits::PASSWORD_JOBS,
            Lane::Searches => limits::SEARCH_JOBS,
        }
    }
}

/// Declares an enum of jobs in which each variant names its [`Lane`]. A variant that holds another
/// such enum ends in `as job => job.lane()`.
///
/// A snapshot holds a job by the position of its variant, so a new variant goes at the end.
macro_rules! jobs {
    (
        $(#[$meta:meta])*
        pub enum $name:ident {$(
            $(#[$doc:meta])*
            $variant:ident $({ $($field:tt)* })? $(($item:ty))? $(as $inner:ident)? => $lane:expr,
        )+}
    ) => {
        $(#[$meta])*
        #[derive(Clone, Debug, serde::Serialize, serde::Deserialize)]
        pub enum $name {
            $($(#[$doc])* $variant $({ $($field)* })? $(($item))?,)+
        }

        impl $name {
            pub fn lane(&self) -> $crate::jobs::lane::Lane {
                use $crate::jobs::lane::Lane::*;
                match self {
                    $($name::$variant { $(0: $inner,)? .. } => $lane,)+
                }
            }
        }
    };
}

pub(super) use jobs;
