//! Library Checker: the least value of some lines at a point.

use common::prelude::*;

const ADD: u8 = 0;

enum Event {
    Add(i64, i64),
    Ask(i64),
}

fn main() {
    common::run_stdio(|input, out| {
        let (lines, queries): (usize, usize) = input.read();
        let read = |index| {
            if index < lines || input.read::<u8>() == ADD {
                Event::Add(input.read(), input.read())
            } else {
                Event::Ask(input.read())
            }
        };
        let events = Vec::from_iter((0..lines + queries).map(read));
        let point_of = |event: &Event| if let Event::Ask(x) = *event { Some(x) } else { None };
        let mut tree = LiChaoTree::new(events.iter().filter_map(point_of));
        for event in events {
            match event {
                Event::Add(slope, intercept) => tree.add_line(slope, intercept),
                Event::Ask(x) => out.line(tree.minimum_at(x).unwrap()),
            }
        }
    });
}
