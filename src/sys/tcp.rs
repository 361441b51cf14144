//! Listening sockets, with the options that every connection inherits from them.

use crate::limits::{KEEPALIVE_SECONDS, LISTEN_BACKLOG, SEND_BUFFER_BYTES, UNACKNOWLEDGED_TIME};
use rustix::net::{self, AddressFamily, SocketFlags, SocketType, sockopt};
use std::io;
use std::net::SocketAddr;
use std::os::fd::{AsFd, OwnedFd};
use std::time::Duration;

/// Opens a listening socket. `mio`'s own `bind` has too short a backlog, and cannot set options
/// before the first connection.
pub fn listen(address: SocketAddr) -> io::Result<OwnedFd> {
    let family = if address.is_ipv6() { AddressFamily::INET6 } else { AddressFamily::INET };
    let flags = SocketFlags::NONBLOCK | SocketFlags::CLOEXEC;
    let socket = net::socket_with(family, SocketType::STREAM, flags, None)?;
    sockopt::set_socket_reuseaddr(&socket, true)?;
    if address.is_ipv6() {
        sockopt::set_ipv6_v6only(&socket, false)?;
    }
    tune(&socket)?;
    net::bind(&socket, &address)?;
    net::listen(&socket, LISTEN_BACKLOG)?;
    Ok(socket)
}

pub fn tune(socket: impl AsFd) -> io::Result<()> {
    let (silence, between_probes) = KEEPALIVE_SECONDS;
    sockopt::set_tcp_nodelay(&socket, true)?;
    // Otherwise telnet's Synch would take a byte out of the stream.
    sockopt::set_socket_oobinline(&socket, true)?;
    sockopt::set_socket_send_buffer_size(&socket, SEND_BUFFER_BYTES)?;
    sockopt::set_tcp_user_timeout(&socket, UNACKNOWLEDGED_TIME.as_millis() as u32)?;
    sockopt::set_socket_keepalive(&socket, true)?;
    sockopt::set_tcp_keepidle(&socket, Duration::from_secs(silence))?;
    Ok(sockopt::set_tcp_keepintvl(&socket, Duration::from_secs(between_probes))?)
}
