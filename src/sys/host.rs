//! This machine's name and addresses.

use if_addrs::Interface;
use std::net::IpAddr;

/// The addresses at which other machines can reach this one, the likeliest first: IPv4 before
/// IPv6, and the hardware's interfaces before those that programs have added, such as a VPN's.
pub fn addresses() -> Vec<IpAddr> {
    let mut interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    interfaces.retain(|it| it.is_oper_up() && !it.is_loopback() && !it.is_link_local());
    interfaces.sort_by_key(|it| (it.ip().is_ipv6(), it.is_p2p(), it.index));
    interfaces.iter().map(Interface::ip).collect()
}

pub fn name() -> Option<String> {
    Some(std::fs::read_to_string("/etc/hostname").ok()?.trim().into())
}
