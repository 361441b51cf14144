//! What the process holds besides its clients.

use super::values::{Descriptor, Millis, PortId, records};
use serde::{Deserialize, Serialize};

records!(Process = "process", Poll = "process.poll", ReloadCaller = "process.reload-caller");

#[derive(Serialize, Deserialize)]
pub struct Process {
    /// The time by which all deadlines go. `None` if that is the monotonic clock itself.
    pub clock: Option<Millis>,
    /// The path at which a reload looks for the binary.
    pub program: Vec<u8>,
    pub listeners: Vec<(PortId, Descriptor)>,
    /// The operator's listening socket.
    pub control: Descriptor,
    /// The data folder, with its lock.
    pub folder: Descriptor,
}

/// The operator's connection that has asked for this reload, and waits to hear of it.
#[derive(Serialize, Deserialize)]
pub struct ReloadCaller(pub Descriptor);

/// The `epoll` instance, which has every client's socket under the token `client << 3`. To fill a
/// new one would double the pause. A build with other tokens must close it, and do just that.
#[derive(Serialize, Deserialize)]
pub struct Poll(pub Descriptor);
