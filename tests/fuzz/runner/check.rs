//! Feeds libFuzzer's inputs to the target that `FUZZ_TARGET` names.

#![no_main]

use std::sync::LazyLock;

static CHECK: LazyLock<fn(&[u8])> = LazyLock::new(|| {
    let name = std::env::var("FUZZ_TARGET").unwrap_or_default();
    let target = parlor::fuzz::TARGETS.into_iter().find(|&(known, _)| known == name);
    target.expect("FUZZ_TARGET should name a folder of tests/fuzz/seeds").1
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| CHECK(bytes));
