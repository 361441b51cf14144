//! The hall, but for its players, tables and jobs.

use super::jobs::Errands;
use super::players::Players;
use super::tables::Tables;
use super::values::{Agenda, GameKind, Id, convert_all, counts, frozen};
use crate::snapshot::blocks::Writer;
use crate::snapshot::v2::{self, Ban, accounts, chat, hall, lobby};
use std::collections::BTreeMap;
use std::io;

/// By a name's key or an address: when its acts are paid off.
type Ledger = BTreeMap<u64, u64>;

frozen! {
    pub struct Hall {
        tally: Tally,
        errands: Errands,
        chance: Chance,
        players: Players,
        arrivals: u32,
        deadlines: Agenda,
        queue: Queue,
        gatherings: Vec<(GameKind, Id)>,
        tables: Tables,
        clocks: Agenda,
        races_with_room: Vec<Id>,
        crowded: Vec<Id>,
        broadcasts: Broadcasts,
        digests: Digests,
        registered: Vec<u64>,
        bans: Bans,
        guesses_by_name: Ledger,
        #[serde(rename = "guesses_by_address")]
        _guesses_by_address: Ledger,
        #[serde(rename = "new_passwords")]
        _new_passwords: Ledger,
        #[serde(rename = "talk_by_address")]
        _talk_by_address: Ledger,
        #[serde(rename = "stored_seats")]
        _stored_seats: Ledger,
    }

    struct Tally { moves: u64, games_started: u64, games_ended: u64, refusals: v2::Counts }

    struct Chance { seed: [u8; 16], drawn: u64 }

    struct Queue { issued: u32 }

    struct Broadcasts { messages: Vec<Message>, in_round: u32, next_slot: u32 }

    struct Message { from: Option<(Id, String)>, table: Option<Id>, text: String }

    struct Digests { stale: bool, followers: Vec<Id>, next_follower: Option<Id>, next_round: u64 }

    struct Bans { names: BTreeMap<u64, String>, addresses: Vec<u64> }
}

impl Hall {
    pub fn convert(self, out: &mut Writer<'_>) -> io::Result<()> {
        let Tally { moves, games_started, games_ended, refusals } = self.tally;
        let counts = counts([
            ("moves", moves),
            ("games_started", games_started),
            ("games_ended", games_ended),
        ]);
        out.add(hall::Counters { counts, refusals });
        out.add(hall::Random { seed: self.chance.seed, drawn: self.chance.drawn });

        self.players.convert(self.arrivals, &self.deadlines.by_slot(), out)?;
        let (joinable, crowded) = (convert_all(self.races_with_room), convert_all(self.crowded));
        self.tables.convert(joinable, crowded, &self.clocks.by_slot(), out);
        self.errands.convert(out);
        self.broadcasts.convert(out);
        self.digests.convert(out);

        out.add(lobby::Lobby { last_seek_number: self.queue.issued });
        // Only the dice had tables that gather, and at most one.
        out.add_all(self.gatherings.first().map(|&(game, _)| lobby::Gathering {
            terms: v2::Terms::standard(game.into()),
            link: None,
            members: self.gatherings.iter().map(|&(_, member)| member.into()).collect(),
        }));

        out.add_all(self.registered.into_iter().map(accounts::RegisteredName));
        out.add_all(self.bans.names.into_values().map(Ban::Name));
        out.add_all(self.bans.addresses.into_iter().map(|bits| Ban::Address(bits.into())));
        // The other limits were pools for a whole address, which there are no more.
        out.add_all(self.guesses_by_name.into_iter().map(|(name, paid_off)| hall::RateLimit {
            of: hall::Limited::GuessesAt(name),
            paid_off,
            passed_on: 0,
        }));
        Ok(())
    }
}

impl Broadcasts {
    fn convert(self, out: &mut Writer<'_>) {
        out.add(chat::Round { broadcasts: self.in_round, next_slot: self.next_slot });
        for Message { from, table, text } in self.messages {
            let from = from.map(|(speaker, name)| (speaker.into(), name));
            out.add(chat::Broadcast { from, table: table.map(Into::into), text });
        }
    }
}

impl Digests {
    fn convert(self, out: &mut Writer<'_>) {
        let next_follower = self.next_follower.map(Into::into);
        out.add(lobby::Feed { is_stale: self.stale, next_follower, next_round: self.next_round });
        out.add_all(self.followers.into_iter().map(|id| lobby::Follower(id.into())));
    }
}
