//! The state of a running server, which a start assembles and a reload hands over.

use super::clock::Clock;
use super::control::Control;
use super::data_folder::DataFolder;
use super::listeners::{Listeners, Stream};
use super::tls::Tls;
use super::workers::Workers;
use crate::net::Net;
use std::path::PathBuf;

pub struct ServerState {
    pub clock: Clock,
    /// The net is large. Unboxed, each move of it during the start would dirty a page of the stack.
    pub net: Box<Net<Stream>>,
    pub listeners: Listeners,
    pub workers: Workers,
    pub tls: Tls,
    pub control: Control,
    pub folder: DataFolder,
    /// Where a reload looks for the new binary.
    pub program: PathBuf,
}
