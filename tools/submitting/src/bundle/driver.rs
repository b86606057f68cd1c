//! A judge with a driver, as LeetCode is: it puts its own `struct Solution` and `main` beside the text,
//! and calls one method.

use anyhow::{bail, ensure, Context, Result};
use common_runtime::ANSWER_MARK;
use quote::ToTokens;
use syn::{FnArg, Pat, Signature};
use workspace::display::shown;
use workspace::settings::Settings;
use workspace::Member;

/// What the names of a submission's modules start with, so that none is the driver's.
pub const MODULE_PREFIX: &str = "my_";
/// The rest of the name of the module that holds the contestant's code.
pub const SOLUTION_MODULE: &str = "solution";

/// It stands inside the forwarding method, where it takes no name from the driver. One thread serves every
/// call, so that a `thread_local!` lasts from case to case whether or not a thread can be had.
const ON_A_LARGE_STACK: &str = "        fn on_a_large_stack<T: Send + 'static>(task: impl FnOnce() -> T + Send + 'static) -> T {
            use ::std::sync::{mpsc::{channel, Sender}, OnceLock};
            type Job = Box<dyn FnOnce() + Send>;
            fn start(bytes: usize) -> Option<Sender<Job>> {
                let (jobs, queue) = channel::<Job>();
                let work = || queue.into_iter().for_each(|job| job());
                ::std::thread::Builder::new().stack_size(bytes).spawn(work).ok().map(|_| jobs)
            }
            // A thread that cannot start may leave its stack mapped, so the smallest is tried first.
            let largest = || start(1).and_then(|_| [256, 64, 16].into_iter().find_map(|mb| start(mb << 20)));
            static WORKER: OnceLock<Option<Sender<Job>>> = OnceLock::new();
            let Some(worker) = WORKER.get_or_init(largest) else { return task() };
            let (reply, answer) = channel();
            let _ = worker.send(Box::new(move || reply.send(task()).unwrap_or(())));
            answer.recv().unwrap_or_else(|why| ::std::panic::resume_unwind(Box::new(why)))
        }";

/// The stand-in has its own copy, as the text may be compiled by another `rustc` than the runtime was.
const LITERALS: &str = include_str!("../../../../common/runtime/src/literal.rs");

/// The method that the driver calls.
pub struct Stub {
    /// Such as `fn add(a: i32, b: i32) -> i32`.
    pub signature: String,
    name: String,
    params: Vec<String>,
}

impl Stub {
    /// The one in a problem's settings. The code does not say, as its types may have been changed.
    pub fn of(problem: &Member, judge: &str) -> Result<Self> {
        let manifest = shown(&problem.manifest_path());
        let signature = Settings::of(&problem.manifest()?)?.stub.with_context(|| {
            format!(
                "{judge} calls a method of `Solution`, and {manifest} does not say which. Make the problem \
                 with `just new -`, from the page and its Rust stub; see docs/leetcode.md"
            )
        })?;
        Self::parse(signature).with_context(|| {
            format!("{manifest}: `stub` must be like \"fn add(a: i32, b: i32) -> i32\"")
        })
    }

    fn parse(signature: String) -> Result<Self> {
        let parsed: Signature = syn::parse_str(&signature)?;
        let mut params = Vec::new();
        for param in &parsed.inputs {
            let FnArg::Typed(typed) = param else { bail!("it takes `self`") };
            ensure!(
                matches!(&*typed.pat, Pat::Ident(name) if name.mutability.is_none()),
                "a parameter is no plain name"
            );
            params.push(typed.pat.to_token_stream().to_string());
        }
        ensure!(!params.is_empty(), "it has no parameters");
        Ok(Self { signature, name: parsed.ident.to_string(), params })
    }

    /// All that the text has at the top level besides modules: the method, which calls its namesake in
    /// the contestant's `module`.
    pub fn forwarder(&self, module: &str) -> String {
        let Self { signature, name, params } = self;
        let arguments = params.join(", ");
        format!(
            "impl Solution {{
    pub {signature} {{
{ON_A_LARGE_STACK}
        on_a_large_stack(move || {module}::Solution::{name}({arguments}))
    }}
}}"
        )
    }

    /// A text with a stand-in for the driver after it. That calls the method on each input in turn, on
    /// the main thread, and then prints all the answers.
    pub fn with_stand_in(&self, text: &str) -> String {
        let arguments = vec!["Literal::read(&mut reader).unwrap()"; self.params.len()].join(", ");
        let name = &self.name;
        format!(
            r#"{text}
struct Solution;

fn main() {{
    use stand_in::{{Literal, Reader}};
    let mark = std::env::var("{ANSWER_MARK}").unwrap();
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut reader = Reader(&input);
    let mut answers = String::new();
    while !reader.0.trim_start().is_empty() {{
        answers += &Solution::{name}({arguments}).spell();
        answers.push('\n');
    }}
    print!("{{mark}}{{answers}}");
}}

mod stand_in {{
{LITERALS}
}}
"#
        )
    }
}
