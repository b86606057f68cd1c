//! Induced sorting of suffixes (SA-IS). Tested against sorting slices.
//!
//! A suffix rises if it is less than the next one, and otherwise falls, as the last does. A valley is
//! a rising suffix that follows a falling one. The suffixes that start with one letter make a bucket,
//! in which the falling ones come first.

/// Where the suffixes start, least first. The letters are below `alphabet`. O(n + alphabet).
pub(super) fn sorted_suffixes<L: Copy + Ord + Into<u32>>(text: &[L], alphabet: usize) -> Vec<u32> {
    assert!(u32::try_from(text.len()).is_ok(), "a text must have fewer than 2^32 items");
    let mut order = vec![0; text.len()];
    if text.is_empty() {
        return order;
    }
    let (bounds, mut valleys) = (bucket_bounds(text, alphabet), valleys_of(text));
    if valleys.len() > 1 {
        // Phase 1: sort the valleys by their stretches, which reach to the next valley.
        let mut sorted = induce(text, &bounds, &valleys, &mut order);
        // Phase 2: where stretches tie, sort the text of their names, which is at most half as long.
        let (names, distinct) = name_stretches(text, &valleys, &sorted, &mut order);
        if distinct < valleys.len() {
            sorted = sorted_suffixes(&names, distinct);
            sorted.iter_mut().for_each(|index| *index = valleys[*index as usize]);
        }
        valleys = sorted;
        order.fill(0);
    }
    // Phase 3: the order of the valleys gives that of all the suffixes.
    induce(text, &bounds, &valleys, &mut order);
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

/// From left to right.
fn valleys_of<L: Ord>(text: &[L]) -> Vec<u32> {
    let (mut valleys, mut count, mut rises) = (vec![0; text.len() / 2 + 1], 0, false);
    for start in (1..text.len()).rev() {
        let (before, first) = (&text[start - 1], &text[start]);
        let previous_rises = (before < first) | (before == first) & rises;
        // Each is written and only valleys are kept, as a branch here would be hard to predict.
        valleys[count] = start as u32;
        count += usize::from(rises & !previous_rises);
        rises = previous_rises;
    }
    valleys.truncate(count);
    valleys.reverse();
    valleys
}

/// Fills `order` from the valleys, and gives them as they then stand in it. It must be all zeros, which
/// can stand for empty places because no suffix comes before suffix 0.
fn induce<L: Copy + Ord + Into<u32>>(
    text: &[L],
    bounds: &[u32],
    valleys: &[u32],
    order: &mut [u32],
) -> Vec<u32> {
    // The valleys go to the backs of their buckets.
    let mut backs = bounds[1..].to_vec();
    for &valley in valleys.iter().rev() {
        let back = &mut backs[bucket(text[valley as usize])];
        *back -= 1;
        order[*back as usize] = valley;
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
    let mut sorted = Vec::with_capacity(valleys.len());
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

/// Numbers the different stretches in their order. Gives each valley's number, and how many there are.
fn name_stretches<L: Eq>(
    text: &[L],
    valleys: &[u32],
    sorted: &[u32],
    notes: &mut [u32],
) -> (Vec<u32>, usize) {
    // No two valleys are neighbours, so each has a note at half its start: its end, and then its name.
    let note = |valley: u32| valley as usize / 2;
    for pair in valleys.windows(2) {
        notes[note(pair[0])] = pair[1] + 1;
    }
    // The last stretch is like no other, as it runs off the text. So it alone is taken as empty.
    let last = valleys[valleys.len() - 1];
    notes[note(last)] = last;
    let (mut previous, mut distinct) = (None, 0);
    for &valley in sorted {
        let stretch = Some(&text[valley as usize..notes[note(valley)] as usize]);
        distinct += usize::from(stretch != previous);
        notes[note(valley)] = distinct as u32 - 1;
        previous = stretch;
    }
    (valleys.iter().map(|&valley| notes[note(valley)]).collect(), distinct)
}
