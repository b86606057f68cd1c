//! Library Checker: the tree of a word's palindromes, with its suffix links.

use common::prelude::*;

const NO_PARENT: i64 = -1;

fn main() {
    common::run_stdio(|input, out| {
        let word = input.bytes();
        let tree = PalindromicTree::new(&word);
        out.line(tree.node_count() - 1);
        for node in 1..tree.node_count() {
            let parent = tree.parent(node).map_or(NO_PARENT, |parent| parent as i64);
            out.line((parent, tree.link(node).unwrap() as i64));
        }
        out.list((1..=word.len()).map(|end| tree.longest_ending(end)));
    });
}
