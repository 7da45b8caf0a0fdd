#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    fleadevil_fuzz::record(bytes);
});
