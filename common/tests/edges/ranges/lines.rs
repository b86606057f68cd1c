//! `LiChaoTree` against trying every line in `i128`.

use super::extreme;
use crate::support::{for_sizes, panic_of};
use common::chance::Random;
use common::minima::LiChaoTree;

#[test]
fn a_least_value_is_given_just_if_it_fits() {
    let number = |random: &mut Random| match random.bool() {
        true => extreme(random),
        false => random.range(-3..=3),
    };
    for_sizes(1..12, |random, size| {
        let points = Vec::from_iter((0..size).map(|_| number(random)));
        let (mut tree, mut lines) = (LiChaoTree::new(points.clone()), Vec::new());
        for _ in 0..8 {
            let (slope, intercept) = (number(random), number(random));
            let mut xs = number(random)..=number(random);
            if random.below(4) == 0 {
                xs = i64::MIN..=i64::MAX;
                tree.add_line(slope, intercept);
            } else {
                tree.add_segment(xs.clone(), slope, intercept);
            }
            lines.push((xs, i128::from(slope), i128::from(intercept)));
            let x = random.pick(&points);
            let over = lines.iter().filter(|line| line.0.contains(&x));
            let least = over.map(|(_, slope, intercept)| slope * i128::from(x) + intercept).min();
            match least.map(i64::try_from).transpose() {
                Ok(least) => assert_eq!(tree.minimum_at(x), least),
                Err(_) => assert!(panic_of(|| tree.minimum_at(x)).contains("overflows i64")),
            }
        }
    });
}

#[test]
fn a_product_need_not_fit() {
    let mut tree = LiChaoTree::new([2]);
    tree.add_line(i64::MAX, i64::MIN);
    assert_eq!(tree.minimum_at(2), Some(i64::MAX - 1));
}

#[test]
fn a_line_may_overflow_where_it_is_not_the_least() {
    let mut tree = LiChaoTree::new([0, 1 << 31, 1 << 32]);
    tree.add_line(1 << 32, 0);
    tree.add_line(0, 5);
    assert_eq!([0, 1 << 31, 1 << 32].map(|x| tree.minimum_at(x)), [Some(0), Some(5), Some(5)]);
}

#[test]
fn the_greatest_integer_is_a_value() {
    let mut tree = LiChaoTree::new([0, 1]);
    tree.add_segment(..1, 0, i64::MAX);
    assert_eq!([0, 1].map(|x| tree.minimum_at(x)), [Some(i64::MAX), None]);
}

#[test]
fn a_tree_may_have_no_points() {
    let mut tree = LiChaoTree::new([]);
    tree.add_line(1, 2);
    tree.add_line(2, 1);
    tree.add_segment(.., 3, 0);
    assert!(panic_of(|| tree.minimum_at(0)).contains("not among the points"));
}
