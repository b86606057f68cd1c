//! Whether a page lets the answer come in any order.
//!
//! Where its words leave that open, the order counts: a right answer that then fails is told which setting
//! would accept it, while a wrong one that passed would cost a penalty.

use super::{examples, regex};
use crate::new::draft::Example;
use std::collections::BTreeSet;
use text::compare::AnyOrder;
use text::literal::{Type, Value};
use workspace::settings::any_order_value;

/// Which arrays of an answer of this type the page leaves unordered.
pub fn allowed(page: &str, returns: &Type, examples: &[Example]) -> AnyOrder {
    let Type::Array(item) = returns else { return AnyOrder::None };
    let mut sentences = regex!(r"\.(?:\s|$)|[。；\n]").split(page);
    let Some(sentence) = sentences.find(|sentence| frees_the_answer(sentence)) else {
        return AnyOrder::None;
    };
    let description =
        &page[..examples::heading().find(page).map_or(page.len(), |found| found.start())];
    let may_mean_inner_items =
        regex!(r"(?i)\b(integers|indices|values|elements) (in|of) the\b|列表中的(整数|元素)|分别");
    let lists_sets = regex!(
        r"(?i)\b(combinations|subsets|anagrams|(unique|duplicate) (triplets|quadruplets))\b|(所有|不同|的) ?组合|子集|异位词|不重复的[三四]元组"
    );
    if !matches!(**item, Type::Array(_)) {
        AnyOrder::Outer
    } else if may_mean_inner_items.is_match(sentence) {
        level_that_varies(examples)
    } else if lists_sets.is_match(description) {
        AnyOrder::Both
    } else {
        AnyOrder::Outer
    }
}

/// The level of a list of lists whose length alone differs among the examples. At the other level a place has
/// a meaning, as in a pair of coordinates.
fn level_that_varies(examples: &[Example]) -> AnyOrder {
    fn items(value: &Value) -> &[Value] {
        match value {
            Value::Array(items) => items,
            _ => &[],
        }
    }
    let answers = examples.iter().map(|example| items(&example.expected));
    let outer_lengths = BTreeSet::from_iter(answers.clone().map(<[Value]>::len));
    let inner_lengths = BTreeSet::from_iter(answers.flatten().map(|list| items(list).len()));
    match (outer_lengths.len() > 1, inner_lengths.len() > 1) {
        (true, false) => AnyOrder::Outer,
        (false, true) if examples.len() > 1 => AnyOrder::Inner,
        _ => AnyOrder::None,
    }
}

/// Whether a sentence says so of the answer, and not of the input or of the steps that lead to the answer.
fn frees_the_answer(sentence: &str) -> bool {
    let english = regex!(
        r"(?i)\b(?:return|answer|output)(.*)\bany (?:arbitrary )?order\b( that| such| as long)?"
    );
    if let Some(found) = english.captures(sentence) {
        let is_of_steps =
            regex!(r"(?i)\b(by|after|when|if|you|operations?|queries)\b").is_match(&found[1]);
        return !is_of_steps && found.get(2).is_none();
    }
    let does_not_matter =
        regex!(r"(?i)\border\b.*\b(output|answer|returned)\b.*\b(does not|doesn't) matter");
    let chinese = regex!(
        r"(任意|任何) ?的?顺序[ )）]*(返回|输出|组织|排列)?|顺序(任意|不限|并?不重要|无关紧要)|不(考虑|要求).{0,6}顺序"
    );
    let is_of_answer = regex!("返回|答案|输出").is_match(sentence);
    let is_of_steps = regex!(
        r"顺序 ?(依次|执行|进行|选择|应用|处理|删除|移除|交换|访问|连接|排序|排列 ?[a-z连]|重新)"
    )
    .is_match(sentence);
    does_not_matter.is_match(sentence) || chinese.is_match(sentence) && is_of_answer && !is_of_steps
}

/// What the user is told, as it was read from prose.
pub fn note(any_order: AnyOrder) -> Option<String> {
    let free = match any_order {
        AnyOrder::None => return None,
        AnyOrder::Outer => "the answer's items",
        AnyOrder::Inner => "the items of each of the answer's lists",
        AnyOrder::Both => "the answer's lists, and the items of each,",
    };
    let value = any_order_value(any_order);
    Some(format!(
        "as the page is read, {free} may be in any order; Cargo.toml has `any-order = {value}`"
    ))
}
