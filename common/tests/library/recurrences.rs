use crate::{for_sizes, panic_of};
use common::graphs::{dijkstra, Graph};
use common::{memoise, memoise_any, recurse, states, tabulate, BitSet, Memo};
use itertools::{iproduct, Itertools};
use std::cell::Cell;
use std::collections::HashMap;
use std::rc::Rc;

#[test]
fn every_kind_of_field_is_gone_through_in_order() {
    let domain =
        (-2..1_i8, ('x'..='z').rev(), BitSet::all(2), [false, true], 7..=8_u128, (0..2).rev());
    let keys = iproduct!(-2..1, ('x'..='z').rev(), BitSet::all(2), [false, true], 7..=8, [1, 0]);
    let keys = keys.collect_vec();
    let table = tabulate(domain.clone(), |table, key| (table.len(), key));
    let mut memo = memoise(domain, |_, key| key);
    assert_eq!(table.len(), keys.len());
    for (place, key) in keys.into_iter().enumerate() {
        assert_eq!((table.at(key), memo.get(key), memo.at(key)), ((place, key), None, key));
    }
    let across_the_gap = '\u{D7FE}'..='\u{E001}';
    assert_eq!(
        tabulate(across_the_gap.clone(), |_, key| key).values(),
        across_the_gap.collect_vec()
    );
    assert!(tabulate((0..u64::MAX, 0..0), |_, _| ()).is_empty());
    for key in [i64::MIN, 0, i64::MAX] {
        assert_eq!(memoise(i64::MIN..=i64::MAX, |_, key| key).at(key), key);
    }
}

#[test]
fn each_value_is_computed_once_and_dropped_once_in_every_form() {
    // Paged almost from the start, partly paged, and hashed throughout.
    for side in [90_i64, 700, 1 << 31] {
        let (alive, calls) = (Rc::new(()), Cell::new(0));
        let mut memo = memoise((-side..side, -side..side), |_, (x, y)| {
            calls.set(calls.get() + 1);
            (x * 3 + y, alive.clone())
        });
        let (mut random, mut model) = (common::chance::Random::with_seed(1), HashMap::new());
        for _ in 0..30_000 {
            let key = (random.range(-90..90), side - random.range(1..=180));
            assert_eq!(memo.get(key).map(|value| value.0), model.get(&key).copied());
            assert_eq!(memo.at(key).0, *model.entry(key).or_insert(key.0 * 3 + key.1));
        }
        assert_eq!([calls.get(), memo.len(), Rc::strong_count(&alive) - 1], [model.len(); 3]);
        drop(memo);
        assert_eq!(Rc::strong_count(&alive), 1);
    }
}

#[test]
fn calls_nest_and_keys_may_be_anything() {
    let mut ackermann = memoise_any(|ackermann, (m, n): (u8, u64)| match (m, n) {
        (0, _) => n + 1,
        (_, 0) => ackermann.at((m - 1, 1)),
        _ => ackermann.at((m - 1, ackermann.at((m, n - 1)))),
    });
    assert_eq!(ackermann.at((3, 5)), (1 << 8) - 3);
    let mut sum =
        memoise_any(|sum, mut items: Vec<i32>| items.pop().map_or(0, |last| last + sum.at(items)));
    assert_eq!((sum.at(vec![1, 20, 300]), sum.len()), (321, 4));
    assert_eq!(*Memo::with_sizes([8]).at(BitSet::full(3), |_| 'x'), 'x');
    let mut calls = 0;
    let fibonacci = recurse(&mut calls, 10, |again, calls, n: u32| -> u32 {
        *calls += 1;
        if n < 2 {
            n
        } else {
            again(calls, n - 1) + again(calls, n - 2)
        }
    });
    assert_eq!((fibonacci, calls), (55, 177));
}

#[test]
fn mistakes_are_named_with_the_key() {
    let outside = "the key (3, -1) is outside the domain, (0..=3, 0..=4)";
    assert_eq!(panic_of(|| memoise((0..4, 0..5), |_, _| 0).at((3, -1))), outside);
    assert_eq!(panic_of(|| tabulate((0..4, 0..5), |_, _| 0).at((3, -1))), outside);
    assert!(panic_of(|| memoise(0..0, |_, _| 0).at(0)).ends_with("an empty range"));
    assert!(panic_of(|| memoise(0..9_i128, |_, _| 0).at(1 << 64)).contains("outside"));
    let ahead = panic_of(|| tabulate(0..9, |table, key| -> u8 { table.at(key + 1) }));
    assert!(ahead.starts_with("the key 1 is not computed yet at 0"), "{ahead}");
    assert!(panic_of(|| memoise((0..u64::MAX, 0..3), |_, _| 0)).contains("2^64"));
    assert!(panic_of(|| tabulate(0..u64::MAX, |_, key| key)).contains("does not fit"));
    if cfg!(debug_assertions) {
        let round = |key| if key == 30 { 10 } else { key + 1 };
        let cycle = "the recurrence reaches its own key 10 while computing it";
        assert_eq!(panic_of(|| memoise(0..99, |it, key| -> u8 { it.at(round(key)) }).at(0)), cycle);
        assert_eq!(panic_of(|| memoise_any(|it, key| -> u8 { it.at(round(key)) }).at(0)), cycle);
    }
    let dear = panic_of(|| states::zero_one_search(0..5, 0, |at, go| go(at + 1, 2)).count());
    assert_eq!(dear, "the cost of the move from 0 to 1 is not 0 or 1");
    assert!(
        panic_of(|| states::dijkstra_any(0, |at, go| go(at + 1, -0.5)).next()).contains("negative")
    );
}

#[test]
fn searches_over_states_agree_with_a_graph() {
    for_sizes(1..9, |random, n| {
        let [least, most] = random.pick(&[[1, 1], [0, 1], [0, 9]]);
        let edges =
            random.vec(0..=2 * n, |it| (it.range(0..n), it.range(0..n), it.range(least..=most)));
        let (graph, starts) = (Graph::directed(n, &edges), [0, random.range(0..n)]);
        let moves =
            |at, go: &mut dyn FnMut(_, _)| graph.edges(at).for_each(|it| go(it.to, it.weight));
        let expected = dijkstra(&graph, starts);
        let order = random.permutation(0..n);
        macro_rules! check {
            ($search:expr) => {
                let mut search = $search.also_from(starts);
                for &state in &order {
                    assert_eq!(search.distance(state), expected.distance(state));
                    let cost = |step: &[usize]| {
                        let direct = graph.edges(step[0]).filter(|edge| edge.to == step[1]);
                        direct.map(|edge| edge.weight).min().unwrap()
                    };
                    let path = search.path_to(state);
                    assert!(path
                        .iter()
                        .all(|it| starts.contains(&it[0]) && it.ends_with(&[state])));
                    assert_eq!(
                        path.map(|it| it.windows(2).map(cost).sum()),
                        expected.distance(state)
                    );
                }
            };
        }
        check!(states::dijkstra(0..n, 0, moves));
        check!(states::dijkstra_any(0, moves));
        if most == 1 {
            check!(states::zero_one_search((0..n).rev(), 0, moves));
            check!(states::zero_one_search_any(0, moves));
        }
        if least == 1 {
            check!(states::breadth_first(0..n, 0, |at, go| graph.neighbours(at).for_each(go)));
            check!(states::breadth_first_any(0, |at, go| graph.neighbours(at).for_each(go)));
        }
    });
}
