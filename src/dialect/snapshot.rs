//! Sessions and the loop's counters in a reload's snapshot.

use super::metrics::{LoopCounters, PASS_BOUNDS_MICROS};
use super::{Session, json, racer, text};
use crate::model::Language;
use crate::snapshot::v2::net;
use crate::wire::{telnet, websocket};
use std::io;

impl Session {
    pub fn save(&self) -> net::Session {
        match *self {
            Session::Text { framing, codec, may_be_json } => {
                net::Session::Text { framing: framing.save(), text: codec.save(), may_be_json }
            }
            Session::JsonLines(framing, codec) => {
                net::Session::JsonLines(framing.save(), codec.save())
            }
            Session::Racer(codec) => net::Session::Racer(codec.language.map(Language::save)),
            Session::Http => net::Session::Http,
            Session::WebSocket(framing, codec) => {
                net::Session::WebSocket(framing.save(), codec.save())
            }
        }
    }

    pub fn restore(saved: net::Session) -> io::Result<Session> {
        Ok(match saved {
            net::Session::Text { framing, text, may_be_json } => Session::Text {
                framing: telnet::Decoder::restore(framing),
                codec: text::Codec::restore(text)?,
                may_be_json,
            },
            net::Session::JsonLines(saved, codec) => {
                Session::JsonLines(telnet::Decoder::restore(saved), json::Codec::restore(codec))
            }
            net::Session::Racer(tag) => {
                Session::Racer(racer::Codec { language: tag.as_deref().map(Language::restore) })
            }
            net::Session::Http => Session::Http,
            net::Session::WebSocket(saved, codec) => {
                Session::WebSocket(websocket::Decoder::restore(saved)?, json::Codec::restore(codec))
            }
        })
    }
}

impl json::Codec {
    fn save(self) -> net::Json {
        net::Json { language: self.language.save(), has_own_default: self.has_own_default }
    }

    fn restore(net::Json { language, has_own_default }: net::Json) -> json::Codec {
        json::Codec { language: Language::restore(&language), has_own_default }
    }
}

impl LoopCounters {
    pub fn save(&self) -> net::Counters {
        let counts = self.clone().by_name().map(|(name, count)| (name.into(), *count)).into();
        let bounds = PASS_BOUNDS_MICROS.into_iter().chain([u64::MAX]);
        net::Counters { counts, passes: bounds.zip(self.passes).collect() }
    }

    pub fn restore(saved: net::Counters) -> LoopCounters {
        let mut counters = LoopCounters::default();
        for (name, count) in counters.by_name() {
            *count = saved.counts.get(name).copied().unwrap_or(0);
        }
        for (micros, passes) in saved.passes {
            let bucket =
                &mut counters.passes[PASS_BOUNDS_MICROS.partition_point(|&it| it < micros)];
            *bucket = bucket.saturating_add(passes);
        }
        counters
    }

    fn by_name(&mut self) -> [(&'static str, &mut u64); 8] {
        [
            ("accepted", &mut self.accepted),
            ("turned_away", &mut self.turned_away),
            ("dropped_as_slow", &mut self.dropped_as_slow),
            ("reloads", &mut self.reloads),
            ("started_unix_seconds", &mut self.started_unix_seconds),
            ("started_millis", &mut self.started_millis),
            ("log_lines_dropped", &mut self.log_lines_dropped),
            ("pass_nanos", &mut self.pass_nanos),
        ]
    }
}
