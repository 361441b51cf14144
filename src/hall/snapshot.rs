//! The hall in a reload's snapshot. Each owner of state has its own code for that, beside it.

use super::Hall;
use super::accounts::Accounts;
use super::api::{Counters, Rules};
use super::chat::Chat;
use super::context::{Shared, Stop};
use super::fairness::Ledger;
use super::feed::LobbyFeed;
use super::jobs::JobQueue;
use super::lobby::Lobby;
use super::parts::Parts;
use super::random::Random;
use super::reviews::Reviews;
use super::roster::Roster;
use super::tables::Tables;
use super::tournaments::Tournaments;
use crate::model::{ClientId, Setting, StoredSettings};
use crate::snapshot::v2::{hall, school};
use crate::snapshot::{Reader, Writer, damaged};
use std::io;

impl Hall {
    pub fn save(&self, out: &mut Writer<'_>) {
        let Shared { roster, timers, jobs, ledger, random, counters, .. } = &self.shared;
        let Parts { accounts, lobby, tables, chat, feed, reviews, tournaments } = &self.parts;
        out.add(save_counters(counters));
        random.save(out);
        ledger.save(out);
        roster.save(out, timers);
        roster.save_roles(out);
        out.add_all(self.shared.stop.map(|Stop { after_games }| school::Stop { after_games }));
        save_settings(&self.shared.settings, out);
        jobs.save(out);
        accounts.save(out, timers);
        lobby.save(out, timers);
        tables.save(out, timers);
        chat.save(out);
        feed.save(out, roster);
        reviews.save(out, roster);
        tournaments.save(out, roster);
    }

    /// `is_open` says which connections can have a player.
    pub fn restore(
        input: &mut Reader,
        rules: Rules,
        is_open: impl Fn(ClientId) -> bool,
    ) -> io::Result<Hall> {
        let mut shared = Shared::new(rules, [0; 16]);
        shared.counters = restore_counters(input.one()?);
        shared.random = Random::restore(input)?;
        shared.roster = Roster::restore(input, &mut shared.timers, is_open)?;
        shared.roster.restore_roles(input)?;
        shared.stop = input
            .all()
            .last()
            .transpose()?
            .map(|school::Stop { after_games }| Stop { after_games });
        shared.settings = restore_settings(input)?;
        shared.ledger = Ledger::restore(input, &shared.roster)?;

        // Each part tells the roster what the players in its records are doing.
        let tables = Tables::restore(input, &mut shared)?;
        let accounts = Accounts::restore(input, &mut shared)?;
        let lobby = Lobby::restore(input, &mut shared)?;
        shared.roster.mark_absent();
        let feed = LobbyFeed::restore(input, &mut shared.roster)?;
        let chat = Chat::restore(input)?;
        shared.jobs = JobQueue::restore(input, &mut shared.roster, |id| tables.is_running(id))?;
        let reviews = Reviews::restore(input, &shared)?;
        let tournaments = Tournaments::restore(input, &mut shared, tables.tournament_games())?;
        Ok(Hall {
            shared,
            parts: Parts { accounts, lobby, tables, chat, feed, reviews, tournaments },
        })
    }
}

fn save_settings(settings: &StoredSettings, out: &mut Writer<'_>) {
    out.add_all(
        Setting::ALL.map(|it| school::Setting { id: it.id().into(), value: settings.get(it) }),
    );
}

fn restore_settings(input: &mut Reader) -> io::Result<StoredSettings> {
    let pairs = input.all().map(|saved| saved.map(|school::Setting { id, value }| (id, value)));
    let settings = StoredSettings::from_pairs(&pairs.collect::<io::Result<Vec<_>>>()?);
    settings.ok_or_else(|| damaged("a setting is unknown"))
}

fn save_counters(counters: &Counters) -> hall::Counters {
    let counts = [
        ("moves".into(), counters.moves),
        ("games_started".into(), counters.games_started),
        ("games_ended".into(), counters.games_ended),
    ];
    hall::Counters { counts: counts.into(), refusals: counters.refusals.clone() }
}

fn restore_counters(hall::Counters { counts, refusals }: hall::Counters) -> Counters {
    let count = |name| counts.get(name).copied().unwrap_or(0);
    Counters {
        moves: count("moves"),
        games_started: count("games_started"),
        games_ended: count("games_ended"),
        refusals,
    }
}
