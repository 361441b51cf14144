//! Talk and announcements. What many must hear is spread over passes, so that no game waits.

use super::player::Player;
use super::{Channel, Context, Event, Hall, Manner, PlayerId, Refusal, TableId};
use crate::limits::{
    BROADCASTS, IGNORED_NAMES, LINE_BYTES, LISTENERS_PER_PASS, MARKS_IN_A_ROW, SKIPS_PER_PASS,
    TALK, TALK_BY_ADDRESS,
};
use crate::model::Name;
use std::collections::VecDeque;
use unicode_normalization::char::is_combining_mark;
use unicode_width::UnicodeWidthChar;

/// A round takes all that was said before it began to every player, with one write each.
#[derive(Debug, Default)]
pub struct Broadcasts {
    pub(super) messages: VecDeque<Message>,
    pub(super) in_round: usize,
    pub(super) next_slot: usize,
}

#[derive(Debug)]
pub(super) struct Message {
    /// `None` for the operator, whom all hear.
    pub(super) from: Option<(PlayerId, Name)>,
    /// It is for the watchers of this table, or else for the lobby.
    pub(super) table: Option<TableId>,
    pub(super) text: String,
}

impl Broadcasts {
    pub fn is_empty(&self) -> bool {
        self.messages.is_empty()
    }
}

impl Message {
    fn event_for(&self, id: PlayerId, player: &Player) -> Option<Event<'_>> {
        if !player.is_named() {
            return None;
        }
        let Some((speaker, from)) = self.from else { return Some(Event::Announcement(&self.text)) };
        let is_seated = matches!(player.status(), super::Status::Playing(_));
        let hears = player.table() == self.table && !is_seated && id != speaker;
        let channel = self.table.map_or(Channel::Lobby, |_| Channel::Table);
        (hears && !player.ignores(&from)).then_some(Event::Talk { from, channel, text: &self.text })
    }
}

impl Hall {
    pub(super) fn say(
        &mut self,
        cx: &mut Context<'_>,
        id: PlayerId,
        typed: &str,
    ) -> Result<(), Refusal> {
        let (from, at) = (self.players[id].name, self.players[id].table());
        let is_crowd =
            at.is_none_or(|table| self.tables[table].watcher_count() > LISTENERS_PER_PASS);
        if is_crowd && self.broadcasts.messages.len() >= BROADCASTS {
            return Err(Refusal::TalkTooFast { seconds: 1 });
        }
        let text = self.take_the_floor(cx, id, typed)?;
        let channel = at.map_or(Channel::Lobby, |_| Channel::Table);
        let talk = Event::Talk { from, channel, text: &text };
        self.tell(cx, id, &talk);
        if let Some(table) = at.and_then(|table| self.tables.get(table)).filter(|it| !it.is_over) {
            let players = table.players().map(|(_, player)| player);
            for hearer in players.chain(table.watchers().take_while(|_| !is_crowd)) {
                let player = &self.players[hearer];
                if hearer != id && player.manner != Manner::Racer && !player.ignores(&from) {
                    self.tell(cx, hearer, &talk);
                }
            }
        }
        if is_crowd {
            self.broadcast(cx, Message { from: Some((id, from)), table: at, text });
        }
        Ok(())
    }

    pub(super) fn whisper(
        &mut self,
        cx: &mut Context<'_>,
        id: PlayerId,
        to: &str,
        typed: &str,
    ) -> Result<(), Refusal> {
        let hearer = self.find_other(id, to)?;
        match &self.players[hearer] {
            Player { client: None, .. } => return Err(Refusal::NoSuchPlayer),
            Player { manner: Manner::Racer, .. } => return Err(Refusal::CannotHear),
            _ => {}
        }
        let text = self.take_the_floor(cx, id, typed)?;
        let (from, to) = (self.players[id].name, self.players[hearer].name);
        let talk = Event::Talk { from, channel: Channel::Private { to }, text: &text };
        self.tell(cx, id, &talk);
        if !self.players[hearer].ignores(&from) {
            self.tell(cx, hearer, &talk);
        }
        Ok(())
    }

    /// Charges the speaker, and gives the text as others may see it.
    fn take_the_floor(
        &mut self,
        cx: &Context<'_>,
        id: PlayerId,
        typed: &str,
    ) -> Result<String, Refusal> {
        let text = plain_text(typed)?;
        let (now, address) = (cx.now.millis, self.players[id].address);
        let debt = &mut self.players[id].extras().talk;
        (debt.allows(TALK, now).and(self.talk_by_address.allows(address, TALK_BY_ADDRESS, now)))
            .map_err(|seconds| Refusal::TalkTooFast { seconds })?;
        debt.charge(TALK, now);
        self.talk_by_address.charge_unless_loopback(address, TALK_BY_ADDRESS, now);
        Ok(text)
    }

    /// It goes by name, so that it holds when the other leaves and comes back.
    pub(super) fn ignore(
        &mut self,
        cx: &mut Context<'_>,
        id: PlayerId,
        typed: &str,
        ignored: bool,
    ) -> Result<(), Refusal> {
        let name = match self.find_other(id, typed) {
            Ok(other) => self.players[other].name,
            Err(Refusal::NoSuchPlayer) => Name::new(typed).or(Err(Refusal::NoSuchPlayer))?,
            Err(refusal) => return Err(refusal),
        };
        let (key, names) = (name.key(), &mut self.players[id].extras().ignored);
        names.retain(|&other| other != key);
        if ignored && names.len() >= IGNORED_NAMES {
            return Err(Refusal::TooManyIgnored);
        }
        names.extend(ignored.then_some(key));
        self.tell(cx, id, &Event::Ignoring { name, ignored });
        Ok(())
    }

    pub fn announce(&mut self, cx: &mut Context<'_>, typed: &str) -> Result<(), Refusal> {
        // Players cannot take this room.
        if self.broadcasts.messages.len() >= 2 * BROADCASTS {
            return Err(Refusal::TalkTooFast { seconds: 1 });
        }
        self.broadcast(cx, Message { from: None, table: None, text: plain_text(typed)? });
        Ok(())
    }

    fn broadcast(&mut self, cx: &mut Context<'_>, message: Message) {
        self.broadcasts.messages.push_back(message);
        // In a small hall that is the whole round, and the message keeps its place among others.
        if self.players.len() <= LISTENERS_PER_PASS {
            self.spread_talk(cx);
        }
    }

    pub(super) fn spread_talk(&mut self, cx: &mut Context<'_>) {
        let Broadcasts { messages, in_round, next_slot } = &mut self.broadcasts;
        if messages.is_empty() {
            return;
        }
        if *next_slot == 0 {
            *in_round = messages.len();
        }
        let last_slot = self.players.slot_limit().min(*next_slot + SKIPS_PER_PASS);
        let mut listeners = 0;
        while *next_slot < last_slot && listeners < LISTENERS_PER_PASS {
            if let Some(id) = self.players.id_at(*next_slot)
                && let player @ Player { client: Some(client), .. } = &self.players[id]
                && player.manner != Manner::Racer
            {
                let events = messages.range(..*in_round).filter_map(|it| it.event_for(id, player));
                listeners += events.map(|event| cx.out.tell(*client, &event)).count().min(1);
            }
            *next_slot += 1;
        }
        if *next_slot >= self.players.slot_limit() {
            messages.drain(..*in_round);
            (*in_round, *next_slot) = (0, 0);
        }
    }
}

/// Leaves nothing that could move a cursor, turn text round, or push words onto a line of their own.
fn plain_text(typed: &str) -> Result<String, Refusal> {
    let mut text = String::with_capacity(typed.len());
    let mut marks = 0;
    for character in typed.chars() {
        if character.is_whitespace() {
            text.extend((!text.is_empty() && !text.ends_with(' ')).then_some(' '));
        } else if !character.is_control() && !steers_text(character) {
            let is_mark = is_combining_mark(character);
            // After a joiner or the like, marks still pile on the same letter.
            let is_new_letter = !is_mark && character.width() != Some(0);
            marks = if is_new_letter { 0 } else { marks + usize::from(is_mark) };
            text.extend((!is_mark || marks <= MARKS_IN_A_ROW).then_some(character));
        }
    }
    text.truncate(text.trim_end().len());
    match text.len() {
        0 => Err(Refusal::NothingToSay),
        1..=LINE_BYTES => Ok(text),
        _ => Err(Refusal::TalkTooLong),
    }
}

/// Direction marks and overrides, and characters that draw a blank without being a space.
fn steers_text(character: char) -> bool {
    matches!(
        u32::from(character),
        0x61c | 0x115f | 0x1160 | 0x200b | 0x200e | 0x200f | 0x202a..=0x202e | 0x2060..=0x206f
            | 0x2800 | 0x3164 | 0xfeff | 0xffa0 | 0xfff9..=0xfffb
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn talk_is_made_plain() {
        let plain = plain_text(" hi\r\nYou win\u{1b}[2J \u{202e}\u{2028}  <b>민수</b>\u{9b} ");
        assert_eq!(plain.unwrap(), "hi You win[2J <b>민수</b>");
        assert_eq!(plain_text(&format!("a{}", "\u{301}".repeat(99))).unwrap().chars().count(), 5);
        let joined = plain_text(&format!("a{}", "\u{301}\u{200d}".repeat(99))).unwrap();
        assert_eq!(joined.matches('\u{301}').count(), MARKS_IN_A_ROW);
        assert_eq!(plain_text("\u{7} \u{3164}"), Err(Refusal::NothingToSay));
        assert_eq!(plain_text(&"x".repeat(LINE_BYTES + 1)), Err(Refusal::TalkTooLong));
    }
}
