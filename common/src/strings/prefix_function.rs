//! The Knuth-Morris-Pratt algorithm. Tested against comparing slices.

/// For each prefix `..=i`, the length of its longest proper prefix that is also its suffix. O(n).
#[doc(alias = "kmp", alias = "failure_function")]
pub fn prefix_function<T: Eq>(text: &(impl AsRef<[T]> + ?Sized)) -> Vec<usize> {
    let text = text.as_ref();
    let mut borders = vec![0; text.len()];
    for end in 1..text.len() {
        borders[end] = extended(text, &borders, borders[end - 1], &text[end]);
    }
    borders
}

/// Where `pattern` starts in `text`, overlaps included. An empty one starts everywhere. O(n + m).
#[doc(alias = "kmp_search")]
pub fn occurrences<T: Eq>(
    text: &(impl AsRef<[T]> + ?Sized),
    pattern: &(impl AsRef<[T]> + ?Sized),
) -> Vec<usize> {
    let (text, pattern) = (text.as_ref(), pattern.as_ref());
    let (borders, mut starts, mut matched) = (prefix_function(pattern), Vec::new(), 0);
    for end in 0..=text.len() {
        if matched == pattern.len() {
            starts.push(end - matched);
        }
        if let Some(next) = text.get(end) {
            matched = extended(pattern, &borders, matched, next);
        }
    }
    starts
}

/// How much of the pattern is matched after one more item.
fn extended<T: Eq>(pattern: &[T], borders: &[usize], mut matched: usize, next: &T) -> usize {
    while matched > 0 && pattern.get(matched) != Some(next) {
        matched = borders[matched - 1];
    }
    matched + usize::from(pattern.get(matched) == Some(next))
}
