//! What the operator chooses with flags.

use crate::dialect::Site;
use crate::hall::Rules;
use crate::limits;
use crate::model::{Address, Style};
use std::time::Duration;

/// The net's settings. A snapshot leaves them out, as the next binary reads the flags again.
#[derive(Clone, Debug)]
pub struct Settings {
    pub rules: Rules,
    pub style: Style,
    /// There is no site while the web port is off.
    pub site: Option<Site>,
    pub max_connections: usize,
    pub max_per_address: u32,
    pub trusted_proxies: Vec<Address>,
    /// The public names by which browsers may reach the server.
    pub host_names: Vec<String>,
    /// Most tests have clients at many addresses, and are not about encryption.
    #[cfg(test)]
    pub is_network_private: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Settings {
            rules: Rules {
                move_limit: Some(Duration::from_secs(limits::MOVE_SECONDS)),
                ..Rules::default()
            },
            style: Style::Classic,
            site: None,
            max_connections: usize::MAX,
            max_per_address: limits::CONNECTIONS_PER_ADDRESS,
            trusted_proxies: Vec::new(),
            host_names: Vec::new(),
            #[cfg(test)]
            is_network_private: true,
        }
    }
}
