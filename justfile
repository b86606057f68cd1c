set positional-arguments

judge := "sh " + quote(justfile_directory() / "tools/judge/start")
xtask := "cargo run --quiet --manifest-path " + quote(justfile_directory() / "tools/xtask/Cargo.toml") + " --"

[private]
default:
    @{{ quote(just_executable()) }} --justfile {{ quote(justfile()) }} --list --unsorted

# Run the cases: [PROBLEM] [FILTER] [--cases PATH]
[no-cd, no-exit-message]
test *args:
    @{{ judge }} test "$@"

# Solve one input, from the arguments or standard input: PROBLEM [ARG...]
[no-cd, no-exit-message]
run *args:
    @{{ judge }} run "$@"

# Make a problem: SOURCE... [--name NAME] [--dry-run], or --class NAME with --signature SIG or --stdin
[no-cd, no-exit-message]
new *args:
    @{{ xtask }} new "$@"

# Make problems from what Competitive Companion sends: [--port N]
[no-cd, no-exit-message]
listen *args:
    @{{ xtask }} listen "$@"

# Print the verified submission: PROBLEM [--judge NAME] [--no-main] [--no-prune] [--no-cases] [--no-verify]
[no-cd, no-exit-message]
bundle *args:
    @{{ xtask }} bundle "$@"

# Put the verified submission on the clipboard: the arguments of bundle
[no-cd, no-exit-message]
copy *args:
    @{{ xtask }} copy "$@"

# Hunt for a failing input and shrink it: PROBLEM [--seed N] [--runs N] [--size N]
[no-cd, no-exit-message]
stress *args:
    @{{ judge }} stress "$@"

# Check the formatting and run clippy
lint:
    cargo fmt --check
    cargo clippy --workspace --all-targets -- -D warnings

# Measure the speed targets: [GROUP...]
[no-exit-message]
bench *args:
    @cargo run --quiet --release --package bench -- "$@"
