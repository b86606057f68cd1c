fn main() {
    common::run(fifteen::Fifteen::try_outcome);
}
