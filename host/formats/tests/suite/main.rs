//! Tests of the list reader, the packer and the image files.

mod built_in;
mod glosses;
mod image;
mod pack;
mod page;
mod reader;
mod word_list;

use proptest::test_runner::{Config, RngSeed};

fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    }
}
