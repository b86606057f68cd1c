//! Induced sorting of suffixes (SA-IS). Tested against sorting slices.
//!
//! A suffix rises (is S-type) if it is less than the next one, and otherwise falls (is L-type), as the
//! last does. An LMS suffix is a rising one that follows a falling one. The suffixes that start with one
//! letter make a bucket, in which the falling ones come first.

/// Where the suffixes start, least first. The letters are below `alphabet`. O(n + alphabet).
pub(super) fn sorted_suffixes<L: Copy + Ord + Into<u32>>(text: &[L], alphabet: usize) -> Vec<u32> {
    assert!(u32::try_from(text.len()).is_ok(), "a text must have fewer than 2^32 items");
    let mut order = vec![0; text.len()];
    if text.is_empty() {
        return order;
    }
    let (bounds, mut lms) = (bucket_bounds(text, alphabet), lms_positions(text));
    if lms.len() > 1 {
        // Phase 1: sort the LMS suffixes by their substrings, which reach to the next LMS suffix.
        let mut sorted = induce(text, &bounds, &lms, &mut order);
        // Phase 2: where substrings tie, sort the text of their names, which is at most half as long.
        let (names, distinct) = name_substrings(text, &lms, &sorted, &mut order);
        if distinct < lms.len() {
            sorted = sorted_suffixes(&names, distinct);
            sorted.iter_mut().for_each(|index| *index = lms[*index as usize]);
        }
        lms = sorted;
        order.fill(0);
    }
    // Phase 3: the order of the LMS suffixes gives that of all the suffixes.
    induce(text, &bounds, &lms, &mut order);
    order
}

fn bucket(letter: impl Into<u32>) -> usize {
    letter.into() as usize
}

/// A letter's bucket is `bounds[letter]..bounds[letter + 1]`.
fn bucket_bounds<L: Copy + Into<u32>>(text: &[L], alphabet: usize) -> Vec<u32> {
    let mut bounds = vec![0; alphabet + 1];
    for &letter in text {
        bounds[bucket(letter) + 1] += 1;
    }
    for letter in 0..alphabet {
        bounds[letter + 1] += bounds[letter];
    }
    bounds
}

/// Where the LMS suffixes start, from left to right.
fn lms_positions<L: Ord>(text: &[L]) -> Vec<u32> {
    let (mut lms, mut count, mut rises) = (vec![0; text.len() / 2 + 1], 0, false);
    for start in (1..text.len()).rev() {
        let (before, first) = (&text[start - 1], &text[start]);
        let previous_rises = (before < first) | (before == first) & rises;
        // Each is written and only LMS suffixes are kept, as a branch here would be hard to predict.
        lms[count] = start as u32;
        count += usize::from(rises & !previous_rises);
        rises = previous_rises;
    }
    lms.truncate(count);
    lms.reverse();
    lms
}

/// Fills `order` from the LMS suffixes, and gives them as they then stand in it. It must be all zeros,
/// which can stand for empty places because no suffix comes before suffix 0.
fn induce<L: Copy + Ord + Into<u32>>(
    text: &[L],
    bounds: &[u32],
    lms: &[u32],
    order: &mut [u32],
) -> Vec<u32> {
    // The LMS suffixes go to the backs of their buckets.
    let mut backs = bounds[1..].to_vec();
    for &start in lms.iter().rev() {
        let back = &mut backs[bucket(text[start as usize])];
        *back -= 1;
        order[*back as usize] = start;
    }

    // From the least up, each suffix puts a falling one before it at the front of that one's bucket.
    let mut fronts = backs;
    fronts.copy_from_slice(&bounds[..bounds.len() - 1]);
    let mut put_in_front = |order: &mut [u32], start: usize| {
        let front = &mut fronts[bucket(text[start])];
        order[*front as usize] = start as u32;
        *front += 1;
    };
    put_in_front(order, text.len() - 1);
    for rank in 0..order.len() {
        let start = order[rank] as usize;
        if start > 0 && text[start - 1] >= text[start] {
            put_in_front(order, start - 1);
        }
    }

    // From the greatest down, each puts a rising one before it at the back of that one's bucket.
    let mut backs = fronts;
    backs.copy_from_slice(&bounds[1..]);
    let mut sorted = Vec::with_capacity(lms.len());
    for rank in (0..order.len()).rev() {
        let start = order[rank] as usize;
        if start == 0 {
            continue;
        }
        let (before, first) = (text[start - 1], text[start]);
        let rises = rank >= backs[bucket(first)] as usize;
        if (before < first) | (before == first) & rises {
            let back = &mut backs[bucket(before)];
            *back -= 1;
            order[*back as usize] = start as u32 - 1;
        } else if rises {
            sorted.push(start as u32);
        }
    }
    sorted.reverse();
    sorted
}

/// Numbers the different LMS substrings in order. Gives the number of each, and how many there are.
fn name_substrings<L: Eq>(
    text: &[L],
    lms: &[u32],
    sorted: &[u32],
    notes: &mut [u32],
) -> (Vec<u32>, usize) {
    // No two starts are neighbours, so each has a note at half its position: its end, and then its name.
    let note = |start: u32| start as usize / 2;
    for pair in lms.windows(2) {
        notes[note(pair[0])] = pair[1] + 1;
    }
    // The last substring is like no other, as it runs off the text. So it alone is taken as empty.
    let last = lms[lms.len() - 1];
    notes[note(last)] = last;
    let (mut previous, mut distinct) = (None, 0);
    for &start in sorted {
        let substring = Some(&text[start as usize..notes[note(start)] as usize]);
        distinct += usize::from(substring != previous);
        notes[note(start)] = distinct as u32 - 1;
        previous = substring;
    }
    (lms.iter().map(|&start| notes[note(start)]).collect(), distinct)
}
