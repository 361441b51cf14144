//! The `id` that a request may carry, and that exactly one message repeats.
//!
//! A client's next request waits until the previous one is done, so at most one is open.

use super::writer::{Json, Object};
use crate::hall::{AdminEvent, Event, PuzzleEvent, Request, ReviewEvent, Unsaved};

/// The largest whole number that JavaScript holds exactly.
pub const LARGEST_ID: u64 = (1 << 53) - 1;

/// A request with an id, which has not been answered yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OpenRequest {
    pub request: Request,
    pub id: u64,
}

impl OpenRequest {
    /// Whether `message`, which is `event` in JSON, is the request's direct reply.
    pub(super) fn is_answered_by(self, event: Event<'_>, message: &[u8]) -> bool {
        let is_about_something_else = matches!(
            event,
            Event::Admin(AdminEvent::Answered { .. })
                | Event::Puzzle(PuzzleEvent::Homework { is_notice: true, .. })
                | Event::Review(ReviewEvent::Stopped(_))
                | Event::NotSaved {
                    what: Unsaved::Game | Unsaved::Preferences | Unsaved::Progress,
                    ..
                }
        );
        // Every message begins with its type.
        let kind = message.split(|&byte| byte == b'"').nth(3).unwrap_or_default();
        let replies = self.request.row().json.as_ref().map_or(&[][..], |form| form.replies);
        let mut endings = replies.iter().chain(&["error", "goodbye"]);
        !is_about_something_else && endings.any(|ending| ending.as_bytes() == kind)
    }

    /// Writes `ok` for a request that has been carried out and has had no other reply.
    pub fn confirm(self, out: &mut Vec<u8>) {
        if self.request != Request::Admin {
            Object::message(out, "ok").field("id", self.id);
        }
    }
}

/// Adds the id to the object with which `out` ends.
pub fn add_id(out: &mut Vec<u8>, id: u64) {
    out.pop();
    out.extend_from_slice(br#","id":"#);
    id.write(out);
    out.push(b'}');
}
