//! Gives an order to the running server, and prints what comes of it.

use crate::cli::arguments::Failure;
use crate::dialect::operator::Report;
use crate::dialect::orders::{self, Format};
use crate::hall::{self, OrderError};
use crate::model::{Ban, Listing};
use std::ffi::OsString;
use std::io::{self, ErrorKind, Write};

pub struct Order {
    words: Vec<String>,
    order: hall::Order,
    format: Format,
}

impl Order {
    /// The server parses the words again; here it is so that a slip needs no server.
    pub fn parse(typed: &[OsString]) -> Result<Order, Failure> {
        let words = typed.iter().map(|word| word.clone().into_string());
        let words = words.collect::<Result<Vec<_>, _>>();
        let words = words
            .map_err(|word| Failure::Usage(format!("'{}' is not in UTF-8", word.display())))?;
        match orders::parse(&words) {
            Ok((order, format)) => {
                Ok(Order { words, order, format: format.unwrap_or(Format::Text) })
            }
            Err(OrderError::Usage(cause)) => Err(Failure::Usage(cause)),
            Err(error) => Err(Failure::Run(orders::sentences(&error.into())[0].to_string())),
        }
    }

    /// A long list comes in parts, each for a call of `ask`. Only text waits for all, to align it.
    pub fn give(&self, ask: impl Fn(&[String]) -> Result<Report, String>) -> Result<(), Failure> {
        let (mut words, mut earlier, mut has_rows) = (self.words.clone(), None::<Listing>, false);
        loop {
            let mut listing = match ask(&words).map_err(Failure::Run)? {
                Report::Ok(done) => {
                    return print(&format!("{done}{}\n", self.what_ban())).map(drop);
                }
                Report::Err(cause) => return Err(Failure::Run(cause)),
                Report::Listed { listing, notes } => {
                    notes.lines().for_each(|note| eprintln!("{note}"));
                    listing
                }
            };
            let next = listing.next;
            if let Some(mut whole) = earlier.take() {
                whole.rows.append(&mut listing.rows);
                listing = whole;
            }
            if self.format == Format::Text && next.is_some() {
                earlier = Some(listing);
            } else if print(&self.format.lay_out(&listing, has_rows))? {
                has_rows |= !listing.rows.is_empty();
            } else {
                return Ok(());
            }
            let Some(next) = next else { return Ok(()) };
            words = [format!("--after={next}")].into_iter().chain(self.words.clone()).collect();
        }
    }

    /// A mistyped address is a valid name, so the operator is told which it was taken for.
    fn what_ban(&self) -> String {
        match &self.order {
            hall::Order::Ban(Ban::Name(name)) => format!(" The name {name} is banned."),
            hall::Order::Ban(Ban::Address(address)) => format!(" The address {address} is banned."),
            _ => String::new(),
        }
    }
}

/// Whether anybody still reads: a closed pipe, as with `| head`, is no failure.
pub fn print(text: &str) -> Result<bool, Failure> {
    let mut out = io::stdout();
    match out.write_all(text.as_bytes()).and_then(|()| out.flush()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            Err(Failure::Run(format!("done, but the answer cannot be printed: {error}")))
        }
        written => Ok(written.is_ok()),
    }
}
