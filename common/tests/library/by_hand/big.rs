use common::big::*;

#[test]
fn big_int() {
    assert_eq!(BigInt::from(-10).pow(21).to_string(), format!("-1{}", "0".repeat(21)));
    assert_eq!(BigInt::from(-7).divide(&2.into()), ((-3).into(), (-1).into()));
}

#[test]
fn text() {
    assert_eq!("1e9".parse::<BigInt>(), Err(NotAnInteger));
}
