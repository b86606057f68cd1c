//! Library Checker: the trie of some words, with its suffix links.

use common::prelude::*;

fn main() {
    common::run_stdio(|input, out| {
        let automaton = AhoCorasick::new(input.tests().map(|_| input.bytes()));
        out.line(automaton.state_count());
        for state in 1..automaton.state_count() {
            out.line((automaton.parent(state), automaton.link(state)));
        }
        out.line(automaton.ends());
    });
}
