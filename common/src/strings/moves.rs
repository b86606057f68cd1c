//! Where each letter leads from each state of Aho and Corasick's automaton. Tested through that.

use super::transitions::Transitions;

const BLOCK: usize = 8;
const BYTES: usize = 1 << u8::BITS;
/// A plain table is about three times as quick as shared rows. It may take up to 32 MB.
const MOST_PLAIN_CELLS: usize = 1 << 23;

/// The moves, in a plain table if that is small, and otherwise in shared rows.
#[derive(Clone)]
pub(super) struct Moves {
    /// By state and then by column. It is empty if it would be too large.
    plain: Vec<u32>,
    column_count: usize,
    shared: SharedRows,
}

impl Moves {
    /// In `order`, each state must come after its link. O(states alphabet).
    #[inline]
    pub fn new(trie: &Transitions, links: &[u32], order: &[u32]) -> Self {
        let mut is_used = [false; BYTES];
        for &(letter, _) in (0..links.len()).flat_map(|state| trie.of(state)) {
            is_used[usize::from(letter)] = true;
        }
        let letters = Vec::from_iter((0..=u8::MAX).filter(|&letter| is_used[usize::from(letter)]));
        let shared = SharedRows::new(trie, links, order, &letters);

        let (mut plain, column_count) = (Vec::new(), letters.len() + 1);
        if links.len() <= MOST_PLAIN_CELLS / column_count {
            plain.resize(links.len() * column_count, 0);
            for (state, row) in plain.chunks_mut(column_count).enumerate() {
                for (target, &letter) in row.iter_mut().zip(&letters) {
                    *target = shared.get(state, letter);
                }
            }
        }
        Self { plain, column_count, shared }
    }

    /// The move, if the plain table has it.
    #[inline]
    pub fn plain(&self, state: usize, letter: u8) -> Option<usize> {
        let column = usize::from(self.shared.columns[usize::from(letter)]);
        self.plain.get(state * self.column_count + column).map(|&target| target as usize)
    }

    #[inline]
    pub fn get(&self, state: usize, letter: u8) -> usize {
        self.shared.get(state, letter) as usize
    }
}

/// A table whose rows are cut into blocks. A state's row is its link's but for its own edges, so it
/// shares its link's blocks, and each edge copies one.
#[derive(Clone)]
struct SharedRows {
    /// Each letter's column. The letters that no pattern has share the last.
    columns: [u8; BYTES],
    /// How many blocks make a row.
    width: usize,
    /// For each state in turn, the indices of its blocks.
    rows: Vec<u32>,
    /// Block 0 leads to state 0. Each other is the copy made by the edge into the state of its index.
    blocks: Vec<[u32; BLOCK]>,
}

impl SharedRows {
    #[inline]
    fn new(trie: &Transitions, links: &[u32], order: &[u32], letters: &[u8]) -> Self {
        let mut columns = [letters.len() as u8; BYTES];
        for (column, &letter) in letters.iter().enumerate() {
            columns[usize::from(letter)] = column as u8;
        }

        let width = letters.len() / BLOCK + 1;
        let mut rows = vec![0; links.len() * width];
        let mut blocks = vec![[0; BLOCK]; links.len()];
        for state in order.iter().map(|&state| state as usize) {
            let link = links[state] as usize;
            rows.copy_within(link * width..(link + 1) * width, state * width);
            for &(letter, child) in trie.of(state) {
                let column = usize::from(columns[usize::from(letter)]);
                let shared = std::mem::replace(&mut rows[state * width + column / BLOCK], child);
                blocks[child as usize] = blocks[shared as usize];
                blocks[child as usize][column % BLOCK] = child;
            }
        }
        Self { columns, width, rows, blocks }
    }

    #[inline]
    fn get(&self, state: usize, letter: u8) -> u32 {
        let column = usize::from(self.columns[usize::from(letter)]);
        let block = self.rows[state * self.width + column / BLOCK];
        self.blocks[block as usize][column % BLOCK]
    }
}
