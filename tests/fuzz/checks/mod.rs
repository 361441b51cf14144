//! What must hold whatever the input: the targets of `make fuzz`. Each panics when it does not.
//!
//! This is compiled as a module of the library, in tests and under `cargo fuzz` alone, so that it
//! reaches private code and nothing has to be made public.

mod class_lists;
mod dialects;
mod framing;
mod output;
mod records;
mod school;
mod visit;
mod words;

pub type Check = fn(&[u8]);

/// By the name of the folder in `../seeds`.
pub const TARGETS: [(&str, Check); 11] = [
    ("class-list", class_lists::class_list),
    ("dice", dialects::dice),
    ("http", framing::http),
    ("json", dialects::json),
    ("records", records::records),
    ("school", school::school),
    ("screen", dialects::screen),
    ("telnet", framing::telnet),
    ("text", dialects::text),
    ("websocket", framing::websocket),
    ("words", words::words),
];

/// Cuts `bytes` into reads, short and long. The bytes decide where, so that a failure repeats.
fn scatter(mut bytes: &[u8]) -> Vec<&[u8]> {
    let mut rng = fastrand::Rng::with_seed(bytes.iter().map(|&byte| u64::from(byte)).sum());
    let (longest, mut reads) = (1 << rng.u8(..8), Vec::new());
    while !bytes.is_empty() {
        reads.extend(bytes.split_off(..rng.usize(1..=longest).min(bytes.len())));
    }
    reads
}

/// What `decode` finds in `bytes`, which must be the same whether they come whole or scattered.
#[track_caller]
fn however_split<T: PartialEq + std::fmt::Debug>(
    bytes: &[u8],
    decode: impl Fn(Vec<&[u8]>) -> T,
) -> T {
    let whole = decode(vec![bytes]);
    assert_eq!(whole, decode(scatter(bytes)), "the result depends on the reads");
    whole
}

#[test]
fn every_target_passes_its_seeds() {
    let seeds = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fuzz/seeds");
    assert_eq!(seeds.read_dir().unwrap().count(), TARGETS.len());
    for (name, check) in TARGETS {
        for seed in seeds.join(name).read_dir().unwrap() {
            let path = seed.unwrap().path();
            println!("{}", path.display());
            check(&std::fs::read(path).unwrap());
        }
    }
}
