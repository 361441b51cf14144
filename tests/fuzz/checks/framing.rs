//! The decoders of `wire`, each on its own.

use super::{however_split, output};
use crate::dialect::http::{Response, Routed};
use crate::dialect::{Decoded, Session};
use crate::hall::{Situation, Viewer};
use crate::limits::{HTTP_HEAD_BYTES, JSON_MESSAGE_BYTES, LINE_BYTES};
use crate::wire::http::Request;
use crate::wire::{telnet, websocket};

/// The first byte chooses the decoder's modes.
pub fn telnet(bytes: &[u8]) {
    let Some((&modes, bytes)) = bytes.split_first() else { return };
    let (is_secret, is_json) = (modes & 3 == 1, modes & 2 != 0);
    let most_bytes = if is_json { JSON_MESSAGE_BYTES } else { LINE_BYTES };

    let items = however_split(bytes, |reads| {
        let (mut decoder, mut partial, mut items) = (telnet::Decoder::default(), vec![], vec![]);
        decoder.set_secret(is_secret);
        if is_json {
            decoder.set_json(true);
        }
        for mut read in reads {
            while let Some(item) = decoder.decode(&mut read, &mut partial) {
                use telnet::Item::{BinaryLine, Line, Mangled};
                let line = matches!(item, Line | BinaryLine(_) | Mangled(_))
                    .then(|| std::mem::take(&mut partial));
                items.push((item, line));
                if matches!(item, telnet::Item::Endless | telnet::Item::Eof) {
                    return items;
                }
            }
            assert!(read.is_empty() && partial.len() <= most_bytes);
        }
        if decoder.finish(&mut partial) {
            items.push((telnet::Item::Line, Some(partial)));
        }
        items
    });

    for line in items.into_iter().filter_map(|(_, line)| line) {
        assert!(line.len() <= most_bytes, "a line of {} bytes", line.len());
        let is_dropped =
            |it: char| it == '\u{feff}' || it.is_control() && !(is_secret && it == '\t');
        assert!(is_json || !String::from_utf8_lossy(&line).contains(is_dropped), "{line:?}");
    }
}

/// A message with its text, or another item; `Err` for a breach, after which nothing is read.
type Received = Result<(websocket::Item, Vec<u8>), ()>;

pub fn websocket(bytes: &[u8]) {
    let received = however_split(bytes, |reads| {
        let (mut decoder, mut partial, mut items) = (websocket::Decoder::default(), vec![], vec![]);
        for mut read in reads {
            while let Some(item) = decoder.decode(&mut read, &mut partial) {
                let is_text = item == Ok(websocket::Item::Text);
                let text = if is_text { std::mem::take(&mut partial) } else { Vec::new() };
                items.push(item.map(|item| (item, text)));
                if items.last().is_some_and(Result::is_err) {
                    return items;
                }
            }
            assert!(read.is_empty() && partial.len() <= JSON_MESSAGE_BYTES + 125);
        }
        items
    });
    let received: Vec<Received> = received.into_iter().map(|it| it.map_err(drop)).collect();
    let (expected, is_cut_short) = by_the_rfc(bytes);
    // A frame may be refused before all of it has come.
    let early_fault = received.strip_suffix(&[Err(())]).filter(|_| is_cut_short);
    assert_eq!(early_fault.unwrap_or(&received), expected);

    let (text, mut out) = (String::from_utf8_lossy(bytes), Vec::new());
    websocket::write_text(&mut out, |out| out.extend(text.bytes()));
    websocket::write_pong(&mut out, bytes);
    websocket::write_close(&mut out, 1000, &text);
    assert_eq!(output::websocket_texts(&out).concat(), text);
}

/// RFC 6455 read a second time, with all bytes at hand. Also says whether they end inside a frame.
fn by_the_rfc(mut bytes: &[u8]) -> (Vec<Received>, bool) {
    use websocket::Item::{Close, Ping, Pong, Text};
    let (mut received, mut message) = (Vec::new(), None::<Vec<u8>>);
    while !bytes.is_empty() && received.last() != Some(&Err(())) {
        let Some((first, payload)) = whole_frame(&mut bytes) else { return (received, true) };
        let control = |item| Ok((item, Vec::new()));
        received.push(match (first, payload, message.is_some()) {
            (0x01 | 0x81, Some(payload), false) | (0x00 | 0x80, Some(payload), true) => {
                let text = [message.take().unwrap_or_default(), payload].concat();
                if text.len() <= JSON_MESSAGE_BYTES && first < 0x80 {
                    message = Some(text);
                    continue;
                }
                let is_good = text.len() <= JSON_MESSAGE_BYTES && str::from_utf8(&text).is_ok();
                if is_good { Ok((Text, text)) } else { Err(()) }
            }
            (_, Some(payload), _) if payload.len() > 125 => Err(()),
            (0x89, Some(payload), _) => control(Ping(payload.into_iter().collect())),
            (0x8a, Some(_), _) => control(Pong),
            (0x88, Some(payload), _) => match payload[..] {
                [] => control(Close(None)),
                [high, low, ref reason @ ..] if str::from_utf8(reason).is_ok() => {
                    match u16::from_be_bytes([high, low]) {
                        ..1000 | 1004..=1006 | 1015..3000 | 5000.. => Err(()),
                        code => control(Close(Some(code))),
                    }
                }
                _ => Err(()),
            },
            _ => Err(()),
        });
    }
    (received, false)
}

/// A frame's first byte, and its payload if that was masked.
fn whole_frame(bytes: &mut &[u8]) -> Option<(u8, Option<Vec<u8>>)> {
    let (first, second) = (*bytes.split_off_first()?, *bytes.split_off_first()?);
    let number = |bytes: &[u8]| bytes.iter().fold(0, |sum, &byte| sum << 8 | u64::from(byte));
    let length = match second & 0x7f {
        126 => number(bytes.split_off(..2)?),
        127 => number(bytes.split_off(..8)?),
        short => short.into(),
    };
    let mask = bytes.split_off(..if second < 0x80 { 0 } else { 4 })?;
    let payload = bytes.split_off(..usize::try_from(length).ok()?)?;
    let unmasked = payload.iter().zip(mask.iter().cycle()).map(|(byte, mask)| byte ^ mask);
    Some((first, (!mask.is_empty()).then(|| unmasked.collect())))
}

/// From a request's bytes to its response.
pub fn http(bytes: &[u8]) {
    let viewer = Viewer::guest(Situation::Naming);
    let answer = however_split(bytes, |reads| {
        let (mut session, mut partial, mut out) = (Session::Http, Vec::new(), Vec::new());
        let mut used = 0;
        for mut read in reads {
            used += read.len();
            let Decoded::Request(head, end) =
                session.decode(&mut read, &mut partial, viewer, &|_| false, &mut out)
            else {
                assert!(read.is_empty() && out.is_empty() && partial.len() <= HTTP_HEAD_BYTES);
                continue;
            };
            let request = end.and_then(|()| Request::parse(head));
            let routed = Response::to(head, 0, &mut out).route(request, true);
            let statuses = match routed {
                Routed::Close | Routed::KeepAlive => Some(200..500),
                Routed::Upgraded { .. } => Some(101..102),
                Routed::Metrics | Routed::Health => None,
            };
            return Some((routed, used - read.len(), statuses, out));
        }
        None
    });
    match answer {
        Some((_, _, Some(statuses), out)) => {
            assert!(statuses.contains(&output::http_response(&out).0));
        }
        Some((_, _, None, out)) => assert!(out.is_empty()),
        None => {}
    }
}
