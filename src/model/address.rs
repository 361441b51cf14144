//! Where a client connects from, as limits and bans count it.

use crate::snapshot::as_text;
use serde::{Deserialize, Serialize};
use std::fmt;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr};

/// An IPv4 address or an IPv6 /64: one host is free to use all of its /64. All hosts on a link
/// share the link-local /64, so there it is the whole address.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(from = "u128", into = "u128")]
pub struct Address {
    /// Half of an IPv6 address. It is kept as bytes, so that the struct is not padded to sixteen.
    half: [u8; 8],
    /// If this is set, `half` is the second half of the address, and otherwise the first.
    is_link_local: bool,
}

/// IPv4 is filed under `0:ffff::/32`, a reserved prefix that no IPv6 host has.
const IPV4_PREFIX: u64 = 0xffff;
const LINK_LOCAL_PREFIX: u64 = 0xfe80 << 48;

impl Address {
    /// Returns the form in which an address is saved. The meaning of these bits must never change.
    pub fn to_bits(self) -> u128 {
        u128::from(self.is_link_local) << 64 | u128::from(self.half())
    }

    pub fn from_bits(bits: u128) -> Address {
        Address { half: (bits as u64).to_be_bytes(), is_link_local: bits >> 64 != 0 }
    }

    fn half(self) -> u64 {
        u64::from_be_bytes(self.half)
    }

    /// Returns the address that limits count by. All link-local ones count as one, as a host can
    /// give itself any number of them.
    pub fn network(self) -> Address {
        if self.is_link_local { Address::from_bits(LINK_LOCAL_PREFIX.into()) } else { self }
    }

    pub fn is_loopback(self) -> bool {
        self.to_bits() == 0 || self.ipv4().is_some_and(|ip| ip.is_loopback())
    }

    fn ipv4(self) -> Option<Ipv4Addr> {
        (self.to_bits() >> 32 == IPV4_PREFIX.into())
            .then(|| Ipv4Addr::from_bits(self.half() as u32))
    }

    /// Reads an IP address, or what `Display` wrote.
    pub fn parse(text: &str) -> Option<Address> {
        match text.strip_suffix("/64") {
            Some(prefix) => prefix.parse().ok().map(|ip| Address::from(IpAddr::V6(ip)).network()),
            None => text.parse::<IpAddr>().ok().map(Address::from),
        }
    }
}

impl From<u128> for Address {
    fn from(bits: u128) -> Address {
        Address::from_bits(bits)
    }
}

impl From<Address> for u128 {
    fn from(address: Address) -> u128 {
        address.to_bits()
    }
}

impl From<IpAddr> for Address {
    fn from(ip: IpAddr) -> Address {
        Address::from_bits(match ip.to_canonical() {
            IpAddr::V4(ip) => (IPV4_PREFIX << 32 | u64::from(ip.to_bits())).into(),
            IpAddr::V6(ip) if ip.to_bits() >> 64 == LINK_LOCAL_PREFIX.into() => ip.to_bits(),
            IpAddr::V6(ip) => ip.to_bits() >> 64,
        })
    }
}

impl fmt::Display for Address {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let half = u128::from(self.half());
        match self.ipv4() {
            Some(ip) => ip.fmt(out),
            None if self.is_link_local => {
                Ipv6Addr::from_bits(u128::from(LINK_LOCAL_PREFIX) << 64 | half).fmt(out)
            }
            None if half == 0 => Ipv6Addr::LOCALHOST.fmt(out),
            None => write!(out, "{}/64", Ipv6Addr::from_bits(half << 64)),
        }
    }
}

/// A range of several [`Address`]es: all that start with the same bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AddressRange {
    first: IpAddr,
    bits: u8,
}

as_text!(AddressRange, "203.0.113.0/24", |range| range.to_string(), AddressRange::parse);

impl AddressRange {
    /// Returns `None` unless the range is wider than what counts as one address.
    pub fn new(within: IpAddr, bits: u8) -> Option<AddressRange> {
        let first = match within {
            IpAddr::V4(ip) if bits < 32 => {
                Ipv4Addr::from_bits(ip.to_bits() & !(u32::MAX >> bits)).into()
            }
            IpAddr::V6(ip) if bits < 64 => {
                Ipv6Addr::from_bits(ip.to_bits() & !(u128::MAX >> bits)).into()
            }
            _ => return None,
        };
        Some(AddressRange { first, bits })
    }

    /// Reads what `Display` wrote.
    fn parse(text: &str) -> Option<AddressRange> {
        let (first, bits) = text.split_once('/')?;
        AddressRange::new(first.parse().ok()?, bits.parse().ok()?)
    }

    pub fn includes(self, other: AddressRange) -> bool {
        self.bits <= other.bits && AddressRange::new(other.first, self.bits) == Some(self)
    }

    pub fn contains(self, address: Address) -> bool {
        let prefix = || Ipv6Addr::from_bits(u128::from(address.network().half()) << 64).into();
        AddressRange::new(address.ipv4().map_or_else(prefix, IpAddr::from), self.bits) == Some(self)
    }
}

impl fmt::Display for AddressRange {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}/{}", self.first, self.bits)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn address(text: &str) -> Address {
        Address::parse(text).unwrap()
    }

    #[test]
    fn an_ipv6_prefix_is_one_address_and_mapped_ipv4_is_ipv4() {
        assert_eq!(address("2001:db8:0:1::5"), address("2001:db8:0:1:ffff::6"));
        assert_ne!(address("2001:db8:0:1::5"), address("2001:db8:0:2::5"));
        assert_eq!(address("::ffff:203.0.113.9"), address("203.0.113.9"));
        assert_ne!(address("::ffff:203.0.113.9"), address("::ffff:203.0.113.8"));
    }

    #[test]
    fn text_round_trips_and_loopback_is_known() {
        for text in
            ["203.0.113.9", "2001:db8:0:1::/64", "fe80::1234", "fe80::/64", "::1", "127.0.0.2"]
        {
            assert_eq!(address(text).to_string(), text);
            assert_eq!(address(text).is_loopback(), matches!(text, "::1" | "127.0.0.2"));
        }
    }
}
