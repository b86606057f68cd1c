//! The listener's reader of requests.

use adding::listen::request;
use proptest::prelude::*;
use std::io::Cursor;

proptest! {
    #![proptest_config(end_to_end::seeded())]

    #[test]
    fn a_request_is_read_whole_or_refused(body: String, cut: prop::sample::Index, noise: u8) {
        let mut bytes = format!("POST / HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\nContent-Length: {}\r\n\r\n{body}", body.len()).into_bytes();
        let read = |bytes: &[u8]| request::read(Cursor::new(bytes.to_vec()));
        let at = cut.index(bytes.len());
        prop_assert_eq!(read(&bytes), Ok(body.clone().into_bytes()));
        prop_assert!(read(&bytes[..at]).is_err());
        bytes[at] = noise;
        prop_assert!(read(&bytes).map_or(true, |read| read.len() <= body.len()));
    }
}
