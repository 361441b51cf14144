use super::*;
use crate::wire::assert_however_split;

type Seen = Result<(Item, Vec<u8>), FrameError>;

/// A client's frame, built without the library under test.
fn frame(first_byte: u8, payload: impl AsRef<[u8]>) -> Vec<u8> {
    let (payload, mask) = (payload.as_ref(), [0x37, 0xfa, 0x21, 0x3d]);
    let mut bytes = match payload.len() {
        length @ ..126 => vec![first_byte, 0x80 | length as u8],
        length => vec![first_byte, 0x80 | 126, (length >> 8) as u8, length as u8],
    };
    bytes.extend(mask);
    bytes.extend(payload.iter().zip(mask.iter().cycle()).map(|(byte, mask)| byte ^ mask));
    bytes
}

fn text(text: &str) -> Seen {
    Ok((Item::Text, text.into()))
}

fn control(item: Item) -> Seen {
    Ok((item, Vec::new()))
}

/// Decodes up to the first fault.
#[track_caller]
fn check(frames: &[Vec<u8>], expected: &[Seen]) {
    assert_however_split(&frames.concat(), expected, |reads| {
        let (mut decoder, mut partial, mut seen) = (Decoder::default(), Vec::new(), Vec::new());
        for mut read in reads {
            while let Some(item) = decoder.decode(&mut read, &mut partial) {
                match item {
                    Ok(Item::Text) => seen.push(Ok((Item::Text, std::mem::take(&mut partial)))),
                    Ok(item) => seen.push(control(item)),
                    Err(fault) => return [seen, vec![Err(fault)]].concat(),
                }
            }
            assert!(read.is_empty());
        }
        assert!(partial.is_empty());
        seen
    });
}

#[test]
fn messages_of_every_allowed_length_arrive() {
    check(&[b"\x81\x85\x37\xfa\x21\x3d\x7f\x9f\x4d\x51\x58".to_vec()], &[text("Hello")]);
    for length in [0, 125, 126, JSON_MESSAGE_BYTES] {
        let message = "x".repeat(length);
        check(&[frame(0x81, &message), frame(0x81, "y")], &[text(&message), text("y")]);
    }
}

#[test]
fn fragments_join_round_control_frames_and_inside_a_character() {
    let frames = [
        frame(0x01, b"J\xc3"),
        frame(0x89, b"\xff?"),
        frame(0x00, ""),
        frame(0x8a, "late"),
        frame(0x80, b"\xbcrgen"),
    ];
    let ping = Item::Ping(b"\xff?".iter().copied().collect());
    check(&frames, &[control(ping), control(Item::Pong), text("Jürgen")]);
}

#[test]
fn a_close_gives_its_code() {
    check(&[frame(0x88, "")], &[control(Item::Close(None))]);
    check(&[frame(0x88, b"\x03\xe9bye")], &[control(Item::Close(Some(1001)))]);
    for code in [0_u16, 999, 1004, 1005, 1006, 1015, 2999, 5000] {
        check(&[frame(0x88, code.to_be_bytes())], &[Err(FrameError::BadCloseCode)]);
    }
}

#[test]
fn each_fault_has_its_close_code() {
    let endless = [&[0x81][..], &[0xff; 13]].concat();
    for (frames, fault, code) in [
        (vec![b"\x81\x01a".to_vec()], FrameError::Unmasked, 1002),
        (vec![frame(0xc1, "a")], FrameError::Reserved, 1002),
        (vec![frame(0x83, "a")], FrameError::Reserved, 1002),
        (vec![frame(0x8b, "")], FrameError::Reserved, 1002),
        (vec![frame(0x82, "a")], FrameError::Binary, 1003),
        (vec![frame(0x81, b"\xc3")], FrameError::BadUtf8, 1007),
        (vec![frame(0x88, b"\x03\xe8\xff")], FrameError::BadUtf8, 1007),
        (vec![endless], FrameError::TooLong, 1009),
        (
            vec![frame(0x01, [b'x'; JSON_MESSAGE_BYTES]), frame(0x80, "x")],
            FrameError::TooLong,
            1009,
        ),
        (vec![frame(0x80, "a")], FrameError::BadFragment, 1002),
        (vec![frame(0x01, ""), frame(0x81, "a")], FrameError::BadFragment, 1002),
        (vec![frame(0x09, "")], FrameError::BadControlFrame, 1002),
        (vec![frame(0x89, [0; 126])], FrameError::BadControlFrame, 1002),
        (vec![frame(0x88, [3])], FrameError::BadCloseCode, 1002),
    ] {
        check(&frames, &[Err(fault)]);
        assert_eq!(fault.close_code(), code);
    }
}

#[test]
fn text_is_framed_in_place_with_the_shortest_header() {
    for (length, header) in [
        (0, &b""[..]),
        (125, b"\x81\x7d"),
        (126, b"\x81\x7e\0\x7e"),
        (65_536, b"\x81\x7f\0\0\0\0\0\x01\0\0"),
    ] {
        let payload: Vec<u8> = (b'a'..=b'z').cycle().take(length).collect();
        let mut out = b"before".to_vec();
        write_text(&mut out, |out| out.extend(&payload));
        assert_eq!(out, [b"before", header, &payload].concat());
    }
}

#[test]
fn control_frames_are_written_within_their_limit() {
    let mut out = Vec::new();
    write_pong(&mut out, b"hi");
    write_close(&mut out, 1001, "bye");
    assert_eq!(out, b"\x8a\x02hi\x88\x05\x03\xe9bye");
    out.clear();
    write_close(&mut out, 1000, &"ü".repeat(100));
    assert_eq!(out, [b"\x88\x7c\x03\xe8", "ü".repeat(61).as_bytes()].concat());
}

#[test]
fn every_start_of_a_header_ends_in_an_item_a_fault_or_a_wait() {
    for start in 0..=u16::MAX {
        let bytes = [&start.to_be_bytes()[..], &[0; 14]].concat();
        let (mut decoder, mut input, mut partial) = (Decoder::default(), &bytes[..], Vec::new());
        let item = decoder.decode(&mut input, &mut partial);
        assert!(item.is_some() || input.is_empty(), "{start:#06x}");
    }
}
