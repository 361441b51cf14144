//! What a running server is made of.

use super::clock::Clock;
use super::control::Control;
use super::data_folder::DataFolder;
use super::listeners::Listeners;
use super::stream::Stream;
use super::workers::Workers;
use crate::net::Net;
use std::path::PathBuf;

pub struct Parts {
    pub clock: Clock,
    pub net: Net<Stream>,
    pub listeners: Listeners,
    pub workers: Workers,
    pub control: Control,
    pub folder: DataFolder,
    /// Where a reload looks for the new binary.
    pub program: PathBuf,
}
