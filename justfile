# Each recipe names a tool. tools/launcher builds and runs it with no shell, so this works on any system.
set shell := ["cargo", "run", "--quiet", "--manifest-path=tools/launcher/Cargo.toml", "--target-dir=target/launcher", "--config=build.build-dir='target/launcher'", "--"]
set positional-arguments

export JUST_STARTED_IN := invocation_directory_native()
export JUST_PROGRAM := just_executable()

[private]
default:
    @just --list --unsorted

# Run the cases: [PROBLEM] [FILTER] [--cases PATH], a FOLDER, or --all; [--quiet] [--fail-fast]
[no-exit-message]
test *args:
    @testing

# Test on every save: [PROBLEM]
[no-exit-message]
watch *args:
    @adding

# Put the verified submission on the clipboard: the arguments of bundle
[no-exit-message]
copy *args:
    @submitting

# Print the verified submission: [PROBLEM] [--judge NAME] [--no-main] [--no-prune] [--no-cases] [--no-verify]
[no-exit-message]
bundle *args:
    @submitting

# Verify the submission and send it with your command for the judge: [PROBLEM] [--again]
[no-exit-message]
submit *args:
    @submitting

# Make problems from what Competitive Companion sends: [--in FOLDER] [--open] [--port N]
[no-exit-message]
listen *args:
    @adding

# Make a problem: SOURCE... [--in FOLDER] [--name NAME] [--dry-run], or --class NAME with --signature SIG or --stdin
[no-exit-message]
new *args:
    @adding

# Solve one input, from the arguments or standard input: [PROBLEM] [ARG...]
[no-exit-message]
run *args:
    @testing

# Add a case from a paste, a pipe or the editor: [PROBLEM] [--no-answer] [--edit], or generate some: --seeds A..B
[no-exit-message]
case *args:
    @testing

# Hunt for a failing input and shrink it: [PROBLEM] [--seed N] [--runs N] [--size N]
[no-exit-message]
stress *args:
    @testing

# Start gdb or lldb on a case: [PROBLEM] [CASE]
[no-exit-message]
debug *args:
    @testing

# Move problems or a folder out of the workspace, or back: [--undo] PROBLEM...
[no-exit-message]
archive *args:
    @adding

# Check the formatting and run clippy
lint:
    cargo fmt --check
    cargo clippy --workspace --all-targets -- -D warnings

# Measure the speed targets: [GROUP...]
[no-exit-message]
bench *args:
    @bench
