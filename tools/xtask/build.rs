//! Tells the bundler which platform to ask cargo about.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    println!("cargo::rustc-env=HOST={}", std::env::var("TARGET").expect("cargo sets TARGET"));
}
