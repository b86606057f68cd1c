//! Library Checker: the least value of some segments at a point.

use common::prelude::*;

const ADD: u8 = 0;

enum Event {
    Add([i64; 4]),
    Ask(i64),
}

fn main() {
    common::run_stdio(|input, out| {
        let (segments, queries): (usize, usize) = input.read();
        let read = |index| {
            if index < segments || input.read::<u8>() == ADD {
                Event::Add(input.read())
            } else {
                Event::Ask(input.read())
            }
        };
        let events = Vec::from_iter((0..segments + queries).map(read));
        let point_of = |event: &Event| if let Event::Ask(x) = *event { Some(x) } else { None };
        let mut tree = LiChaoTree::new(events.iter().filter_map(point_of));
        for event in events {
            match event {
                Event::Add([start, end, slope, intercept]) => {
                    tree.add_segment(start..end, slope, intercept)
                }
                Event::Ask(x) => out.line_or(tree.minimum_at(x), "INFINITY"),
            }
        }
    });
}
