use super::*;
use crate::wire::assert_however_split;

#[derive(Clone, Debug, PartialEq)]
enum Seen {
    Line(Vec<u8>),
    Other(Item),
}

const HIDDEN: Seen = Seen::Other(Item::SecretIsHidden);

fn line(text: impl AsRef<[u8]>) -> Seen {
    Seen::Line(text.as_ref().to_vec())
}

fn reply(verb: u8, option: u8) -> Seen {
    Seen::Other(Item::Reply([IAC, verb, option]))
}

/// Decodes `reads` and then a FIN.
fn decode_all(mut decoder: Decoder, reads: Vec<&[u8]>) -> Vec<Seen> {
    let (mut partial, mut seen) = (Vec::new(), Vec::new());
    for mut read in reads {
        while let Some(item) = decoder.decode(&mut read, &mut partial) {
            seen.push(match item {
                Item::Line => Seen::Line(std::mem::take(&mut partial)),
                Item::BinaryLine(_) | Item::Mangled(_) => {
                    partial.clear();
                    Seen::Other(item)
                }
                other => Seen::Other(other),
            });
        }
        assert!(read.is_empty());
    }
    seen.extend(decoder.finish(&mut partial).then_some(Seen::Line(partial)));
    seen
}

#[track_caller]
fn check_from(start: Decoder, bytes: &[u8], expected: &[Seen]) {
    assert_however_split(bytes, expected, |reads| decode_all(start, reads));
}

#[track_caller]
fn check(bytes: &[u8], expected: &[Seen]) {
    check_from(Decoder::default(), bytes, expected);
}

#[test]
fn every_line_end_ends_one_line() {
    for end in ["\r\n", "\n", "\r", "\r\0"] {
        let bytes = format!("Ann{end}{end}help{end}");
        check(bytes.as_bytes(), &[line("Ann"), line(""), line("help")]);
    }
    check(b"Ann\r\0help\r\n", &[line("Ann"), line("help")]);
    check(b"Ann\r\0\r\nhelp\r\0\r\n", &[line("Ann"), line(""), line("help"), line("")]);
    check(b"Ann\r\xff\xf1\n", &[line("Ann")]);
    check(b"Ann\nhelp", &[line("Ann"), line("help")]);
}

#[test]
fn a_line_acts_at_its_cr() {
    let item = Decoder::default().decode(&mut &b"4\r"[..], &mut Vec::new());
    assert_eq!(item, Some(Item::Line));
}

#[test]
fn the_openings_of_putty_and_gnu_telnet_are_answered() {
    let putty =
        b"\xff\xfb\x1f\xff\xfb\x20\xff\xfb\x18\xff\xfb\x27\xff\xfd\x01\xff\xfb\x03\xff\xfd\x03Ann\r\n";
    let mut expected = [0x1f, 0x20, 0x18, 0x27].map(|option| reply(DONT, option)).to_vec();
    expected.extend([reply(WONT, 1), reply(DO, 3), reply(WONT, 3), line("Ann")]);
    check(putty, &expected);
    let gnu = b"\xff\xfd\x26\xff\xfb\x26\xff\xfb\x22\xff\xfd\x05";
    check(gnu, &[reply(WONT, 0x26), reply(DONT, 0x26), reply(DONT, 0x22), reply(WONT, 5)]);
    check(b"\xff\xfb\r\n", &[reply(DONT, b'\r'), line("")]);
}

#[test]
fn refusals_subnegotiations_and_other_commands_get_no_answer() {
    check(b"\xff\xfe\x01\xff\xfc\x20Ann\n", &[line("Ann")]);
    check(b"\xff\xfa\x18\x00X\xff\xf0Ann\r\n", &[line("Ann")]);
    check(b"A\xff\xfa\x1f\x00\r\xff\xff\xf0\n\x04\xff\xf0nn\n", &[line("Ann")]);
    check(b"A\xff\xf1n\xff\xf5\xff\xf2n\n", &[line("Ann")]);
}

#[test]
fn suppress_go_ahead_is_agreed_once_each_way_and_can_be_taken_back() {
    for (on, off, agreed, ended) in [(DO, DONT, WILL, WONT), (WILL, WONT, DO, DONT)] {
        let bytes = [off, on, on, off, off, on].map(|verb| [IAC, verb, 3]);
        check(bytes.as_flattened(), &[reply(agreed, 3), reply(ended, 3), reply(agreed, 3)]);
    }
    check(b"\xff\xfd\x03Ann\r\n", &[reply(WILL, 3), line("Ann")]);
}

#[test]
fn a_terminal_that_stops_editing_lines_is_sent_back_to_it_for_good() {
    let bytes = b"\xff\xfd\x03Ann\r\0\xff\xfe\x03\xff\xfd\x03";
    check(bytes, &[reply(WILL, 3), line("Ann"), reply(WONT, 3), reply(WONT, 3)]);
}

#[test]
fn are_you_there_is_seen_every_time_and_spares_the_line() {
    let asked = Seen::Other(Item::AreYouThere);
    check(b"An\xff\xf6\xff\xf6n\n", &[asked.clone(), asked, line("Ann")]);
}

#[test]
fn json_is_not_edited() {
    let mut json = Decoder::default();
    json.options.mode = Mode::Json;
    let object = "{\"a\":\"b\x7f\u{85}\u{feff}\x08\x15\x04\x1b[Ac\"}";
    check_from(json, format!("\u{feff}{object}\0\r\n").as_bytes(), &[line(object)]);
    check_from(json, b"{\x7f\x04", &[Seen::Other(Item::Eof)]);
}

#[test]
fn the_timing_mark_is_answered_every_time() {
    for signal in [0xf4, 0xed, 0xf3, 0xf5] {
        let bytes = [&[IAC, signal][..], b"\xff\xfd\x06help\r\n"].concat().repeat(2);
        check(&bytes, &[reply(WONT, 6), line("help"), reply(WONT, 6), line("help")]);
    }
    check(b"\xff\xf4\xff\xfd\x06\xff\xf2Ann\r\n", &[reply(WONT, 6), line("Ann")]);
}

#[test]
fn both_end_of_input_keys_are_seen() {
    check(b"Ann\n\xff\xec", &[line("Ann"), Seen::Other(Item::Eof)]);
    check(b"\x04", &[Seen::Other(Item::Eof)]);
}

#[test]
fn erasing_takes_a_whole_character_or_line() {
    let typos: [&[u8]; 7] = [
        b"Anx\x08n",
        b"Anx\x7fn",
        b"xx\x15Ann",
        b"Anx\xff\xf7n",
        b"xx\xff\xf8Ann",
        b"\x08\x7fAnn",
        b"An\x81\x08n",
    ];
    for typed in typos {
        check(&[typed, b"\r\n"].concat(), &[line("Ann")]);
    }
    check("Jü\x7f민\x7f🎲\x08o\r\0".as_bytes(), &[line("Jo")]);
}

#[test]
fn utf8_passes_and_anything_else_stays_invalid() {
    check("Jürgen\r\n민수\r\n".as_bytes(), &[line("Jürgen"), line("민수")]);
    for typed in [&b"J\x81rgen"[..], b"J\xfcrgen", b"J\xc3o", b"a\xffb", b"a\xff", b"\xf2"] {
        check(&[typed, b"\n"].concat(), &[line(typed)]);
        check(typed, &[line(typed)]);
    }
    check(b"a\xff\xffb\r\n", &[line(b"a\xffb")]);
}

#[test]
fn escapes_and_controls_are_dropped() {
    let noise = [
        "\x1b[2J",
        "\x1b[A\x1b[D",
        "\x1b[1;5C",
        "\x1b[200~",
        "\x1bOP",
        "\x1b[[A",
        "\x1bc",
        "\x1b(B",
        "\x1b]0;tü\x07",
        "\x1b]0;t\x1b\\",
        "\0\x01\x07",
        "\u{feff}",
        "\u{85}\u{9b}",
    ];
    for noise in noise {
        check(format!("{noise}Bo{noise}b\r\n").as_bytes(), &[line("Bob")]);
    }
    check(b"\xc2\xc2\x9b\x9bBob\n", &[line("Bob")]);
    check("a\tb\u{a0}\x1bü\n".as_bytes(), &[line("a b\u{a0}ü")]);
}

#[test]
fn an_unfinished_escape_stops_at_the_line_end() {
    for escape in ["\x1b", "\x1b[", "\x1b[1;", "\x1bO", "\x1b]title"] {
        check(format!("a{escape}\r\nb\n").as_bytes(), &[line("a"), line("b")]);
    }
}

#[test]
fn an_overlong_line_is_reported_once_and_dropped_whole() {
    let mut json = Decoder::default();
    json.options.mode = Mode::Json;
    for (decoder, most) in [(Decoder::default(), LINE_BYTES), (json, JSON_MESSAGE_BYTES)] {
        let (full, too_long) = ("x".repeat(most), Seen::Other(Item::TooLong));
        check_from(decoder, format!("{full}\r\n").as_bytes(), &[line(&full)]);
        let bytes = format!("{full}y\x15\x1b[A{full}z\r\nAnn\n");
        check_from(decoder, bytes.as_bytes(), &[too_long.clone(), line("Ann")]);
        check_from(decoder, format!("{full}yz").as_bytes(), &[too_long]);
        let [cut_off, refused] = [&full[..], &full[1..]].map(|it| [it.as_bytes(), &[IAC]].concat());
        check_from(decoder, &cut_off, &[line(refused)]);
    }
}

#[test]
fn every_kind_of_byte_counts_towards_an_endless_line() {
    let last_item = |bytes: &[u8]| {
        let (mut decoder, mut input, mut partial) = (Decoder::default(), bytes, Vec::new());
        std::iter::from_fn(|| decoder.decode(&mut input, &mut partial)).last()
    };
    for (start, filler) in [(&b""[..], b'x'), (b"\xff\xfa", b'\n'), (b"\x1b[", b'1'), (b"", 0)] {
        let mut bytes = start.to_vec();
        bytes.resize(ENDLESS_LINE_BYTES, filler);
        assert_eq!(last_item(&bytes), Some(Item::Endless));
        assert_ne!(last_item(&bytes[..ENDLESS_LINE_BYTES - 1]), Some(Item::Endless));
    }
    assert_eq!(last_item(&b"help\r\n".repeat(ENDLESS_LINE_BYTES / 2)), Some(Item::Line));
}

#[test]
fn a_secret_is_hidden_and_kept_as_typed() {
    let mut decoder = Decoder::default();
    assert_eq!(decoder.set_secret(false), None);
    assert_eq!(decoder.set_secret(true), Some([IAC, WILL, options::ECHO]));
    assert_eq!(decoder.set_secret(true), None);
    check_from(decoder, b"\xff\xfd\x01 s\tex\x7fc \r\n", &[HIDDEN, line(" s\tec ")]);
    assert_eq!(decoder.set_secret(false), Some([IAC, WONT, options::ECHO]));
}

#[test]
fn late_acknowledgements_get_no_answer_but_a_new_request_does() {
    let mut decoder = Decoder::default();
    for secret in [true, false, true, false] {
        decoder.set_secret(secret);
    }
    let acknowledgements = b"\xff\xfd\x01\xff\xfe\x01".repeat(2);
    check_from(decoder, &acknowledgements, &[HIDDEN, HIDDEN]);
    check_from(
        decoder,
        &[&acknowledgements[..], b"\xff\xfd\x01"].concat(),
        &[HIDDEN, HIDDEN, reply(WONT, 1)],
    );
}

#[test]
fn a_refusal_to_hide_is_told_from_the_end_of_the_last_password() {
    let mut decoder = Decoder::default();
    for secret in [true, false, true] {
        decoder.set_secret(secret);
    }
    check_from(decoder, b"\xff\xfd\x01\xff\xfe\x01\xff\xfd\x01", &[HIDDEN, HIDDEN]);
    let busybox = b"\xff\xfd\x01\xff\xfe\x01\xff\xfe\x01\xff\xfe\x01";
    check_from(decoder, busybox, &[HIDDEN, Seen::Other(Item::SecretShows)]);
}

#[test]
fn binary_is_agreed_once_each_way_and_can_be_taken_back() {
    for (on, off, agreed, ended) in [(DO, DONT, WILL, WONT), (WILL, WONT, DO, DONT)] {
        let bytes = [off, on, on, off, off, on].map(|verb| [IAC, verb, 0]);
        check(bytes.as_flattened(), &[reply(agreed, 0), reply(ended, 0), reply(agreed, 0)]);
    }
}

#[test]
fn binary_is_offered_once_and_its_answers_get_none() {
    let (mut decoder, mut out) = (Decoder::default(), Vec::new());
    decoder.offer_binary(&mut out);
    decoder.offer_binary(&mut out);
    assert_eq!(out, b"\xff\xfd\x00\xff\xfb\x00");
    check_from(decoder, b"\xff\xfb\x00\xff\xfd\x00\n", &[Seen::Other(Item::BinaryLine(b'\n'))]);
    check_from(decoder, b"\xff\xfc\x00\xff\xfe\x00a\n", &[line("a")]);
    check_from(decoder, b"\xff\xfc\x00\xff\xfb\x00", &[reply(DO, 0)]);
}

#[test]
fn a_command_in_place_of_a_byte_mangles_that_line_alone() {
    let mangled = Seen::Other(Item::Mangled(b'\r'));
    for key in [0xf3, 0xf4, 0xf5, 0xed] {
        let bytes = [&[0xc3, IAC, key][..], b"\xff\xfd\x06mit\r\nJ\x81\r\n"].concat();
        check(&bytes, &[reply(WONT, 6), mangled.clone(), line(b"J\x81")]);
    }
    check(b"\xc3\xbc\xff\xf1\n", &[line("ü")]);
}

#[test]
fn whole_exchanges_of_real_clients_are_understood() {
    let gnu_with_a_dash =
        b"\xff\xfd\x26\xff\xfb\x26\xff\xfd\x03\xff\xfb\x18\xff\xfb\x1f\xff\xfb\x20\
        \xff\xfb\x21\xff\xfb\x22\xff\xfb\x27\xff\xfd\x05Ann\r\n";
    let mut expected = vec![reply(WONT, 0x26), reply(DONT, 0x26), reply(WILL, 3)];
    expected.extend([0x18, 0x1f, 0x20, 0x21, 0x22, 0x27].map(|option| reply(DONT, option)));
    check(gnu_with_a_dash, &[expected, vec![reply(WONT, 5), line("Ann")]].concat());

    let character_mode = b"\xff\xfd\x03\xff\xfd\x01xx\x15Anx\x7fn\r\0\x1b[A\x1b[D\r\0";
    check(character_mode, &[reply(WILL, 3), reply(WONT, 1), line("Ann"), reply(WONT, 3), line("")]);
    let flushed_half_line = b"xx\xff\xf5\xff\xfd\x06\r\n";
    check(flushed_half_line, &[reply(WONT, 6), line("xx")]);
    let piped_plink = b"\xff\xfb\x24Ann\nhelp\n\xff\xec";
    check(piped_plink, &[reply(DONT, 0x24), line("Ann"), line("help"), Seen::Other(Item::Eof)]);
    let piped_with_doubled_ends = b"Ann\r\n\r\nhelp\r\n\r\n";
    check(piped_with_doubled_ends, &[line("Ann"), line(""), line("help"), line("")]);
}

#[test]
fn noise_gives_the_same_clean_lines_however_it_is_split() {
    let alphabet =
        b"\xff\xff\xff\x03\xf6\xfa\xf0\xfd\xfb\xf7\xec\r\n\0\x1b[]O\x08\x7f\xc2\x9b\xef\xbb\xbfab ";
    let mut random = fastrand::Rng::with_seed(854);
    for _ in 0..2000 {
        let bytes: Vec<u8> = (0..24).map(|_| *random.choice(alphabet).unwrap()).collect();
        let seen = decode_all(Decoder::default(), vec![&bytes]);
        check(&bytes, &seen);
        for seen in seen {
            let Seen::Line(text) = seen else { continue };
            assert!(!String::from_utf8_lossy(&text).contains(char::is_control), "{bytes:x?}");
        }
    }
}
