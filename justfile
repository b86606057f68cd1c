set positional-arguments

start := "sh " + quote(justfile_directory() / "tools/start")

[private]
default:
    @{{ quote(just_executable()) }} --justfile {{ quote(justfile()) }} --list --unsorted

# Run the cases: [PROBLEM] [FILTER] [--cases PATH], a FOLDER, or --all
[no-cd, no-exit-message]
test *args:
    @{{ start }} judge test "$@"

# Test on every save: [PROBLEM]
[no-cd, no-exit-message]
watch *args:
    @{{ start }} xtask watch "$@"

# Put the verified submission on the clipboard: the arguments of bundle
[no-cd, no-exit-message]
copy *args:
    @{{ start }} xtask copy "$@"

# Print the verified submission: [PROBLEM] [--judge NAME] [--no-main] [--no-prune] [--no-cases] [--no-verify]
[no-cd, no-exit-message]
bundle *args:
    @{{ start }} xtask bundle "$@"

# Make problems from what Competitive Companion sends: [--in FOLDER] [--open] [--port N]
[no-cd, no-exit-message]
listen *args:
    @{{ start }} xtask listen "$@"

# Make a problem: SOURCE... [--in FOLDER] [--name NAME] [--dry-run], or --class NAME with --signature SIG or --stdin
[no-cd, no-exit-message]
new *args:
    @{{ start }} xtask new "$@"

# Solve one input, from the arguments or standard input: [PROBLEM] [ARG...]
[no-cd, no-exit-message]
run *args:
    @{{ start }} judge run "$@"

# Add a case from a paste, a pipe or the editor: [PROBLEM] [--no-answer] [--edit]
[no-cd, no-exit-message]
case *args:
    @{{ start }} judge case "$@"

# Hunt for a failing input and shrink it: [PROBLEM] [--seed N] [--runs N] [--size N]
[no-cd, no-exit-message]
stress *args:
    @{{ start }} judge stress "$@"

# Start gdb or lldb on a case: [PROBLEM] [CASE]
[no-cd, no-exit-message]
debug *args:
    @{{ start }} judge debug "$@"

# Move problems or a folder out of the workspace, or back: [--undo] PROBLEM...
[no-cd, no-exit-message]
archive *args:
    @{{ start }} xtask archive "$@"

# Check the formatting and run clippy
lint:
    cargo fmt --check
    cargo clippy --workspace --all-targets -- -D warnings

# Measure the speed targets: [GROUP...]
[no-exit-message]
bench *args:
    @cargo run --quiet --release --package bench -- "$@"
