//! Players who have left the queue for each other, and whose game has yet to start.

use super::queue::Entry;
use crate::model::{First, LinkId, PlayerId, Terms};

#[derive(Clone, Copy, Debug)]
pub struct Invitation {
    pub host: PlayerId,
    pub guest: PlayerId,
    /// As the host sees them.
    pub terms: Terms,
    /// Of a host who has said `play`, and so would take anybody else as well.
    pub host_entry: Option<Entry>,
    /// It is the guest's again if the host withdraws.
    pub guest_entry: Entry,
}

#[derive(Debug)]
pub struct Gathering {
    /// As the first member sees them.
    pub terms: Terms,
    /// At least two, in the order of arrival. The host of a link is the first.
    pub members: Vec<PlayerId>,
    pub link: Option<LinkId>,
}

impl Gathering {
    /// Only the first two have a say in who begins.
    pub fn terms_for_newcomer(&self) -> Terms {
        let first = if self.terms.first == First::Random { First::Random } else { First::Any };
        Terms { first, ..self.terms }
    }

    pub fn is_open_to(&self, wanted: Terms) -> bool {
        let offered = self.terms_for_newcomer();
        self.link.is_none() && offered.agree(wanted) == Some(offered)
    }
}
