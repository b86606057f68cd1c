//! A closure that calls itself, with no memo.

/// Calls `body` on an argument. It gets a function that calls it again, what it may change, and the
/// argument. It captures what it only reads.
///
/// What changes is handed on in each call, so that there is never more than one `&mut` to it. To
/// change several things, pass a tuple or a struct of them.
///
/// ```
/// let children = [vec![1, 2], vec![3], vec![], vec![]];
/// let mut finished = Vec::new();
/// let size = common::recurse(&mut finished, 0, |visit, finished, vertex: usize| -> usize {
///     let below: usize = children[vertex].iter().map(|&child| visit(finished, child)).sum();
///     finished.push(vertex);
///     below + 1
/// });
/// assert_eq!((size, finished), (4, vec![3, 1, 2, 0]));
/// ```
#[doc(alias = "dfs", alias = "RecursiveFunction")]
pub fn recurse<State: ?Sized, Argument, Returned>(
    state: &mut State,
    argument: Argument,
    body: impl Fn(&dyn Fn(&mut State, Argument) -> Returned, &mut State, Argument) -> Returned,
) -> Returned {
    call(&body, state, argument)
}

fn call<State: ?Sized, Argument, Returned>(
    body: &impl Fn(&dyn Fn(&mut State, Argument) -> Returned, &mut State, Argument) -> Returned,
    state: &mut State,
    argument: Argument,
) -> Returned {
    body(&|state, argument| call(body, state, argument), state, argument)
}
