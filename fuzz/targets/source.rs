#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| vrflow::fuzz::source::take(bytes));
