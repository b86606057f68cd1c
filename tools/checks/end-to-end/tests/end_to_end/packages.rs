//! Kattis and Polygon packages among a problem's cases.

use crate::sum;

const SLOW: &str = "{ std::thread::sleep(std::time::Duration::from_millis(300)); a + b }";

#[test]
fn a_packages_cases_are_held_to_its_limits_where_they_are_stricter() {
    let scratch = sum(SLOW);
    let polygon = |limit| {
        let testset = format!("<testset name='tests'>\n<time-limit>{limit}</time-limit></testset>");
        let text = format!("<problem><judging>{testset}</judging></problem>");
        scratch.write("testdata/sum/problem.xml", text);
    };
    scratch.write_all("--- testdata/sum/tests/01\n2 2\n--- testdata/sum/tests/01.a\n4");
    polygon("100");
    let ran = scratch.just("test sum").fails().says("01 time limit").says("over 100 ms");
    ran.says("1 of 2 accepted");
    scratch.just("bundle sum").fails().prints("");
    polygon("soon");
    scratch.just("test sum").fails().says("problem.xml:2: the limit `soon`");
    polygon("9000");
    scratch.just("test sum").passes().omits("warning");
    scratch.replace("sum/Cargo.toml", "2000", "200");
    scratch.just("test sum 01").fails().says("over 200 ms");
}

#[test]
fn what_a_kattis_package_has_beside_its_cases_is_passed_over() {
    let scratch = sum("\"Yes\"");
    scratch.set("sum", "judge = 'kattis'");
    scratch.write("kit/problem.yaml", "name: Kit\n");
    scratch.write_all("--- kit/data/secret/1.in\n2 2\n--- kit/data/secret/1.ans\nYES");
    for other in ["manual_tests/a.in", "data/gen1.py", "data/generate", "tools/2.txt", "Makefile"] {
        scratch.write(&format!("kit/{other}"), "x");
    }
    for path in ["kit", "kit/data"] {
        scratch.just(&format!("test sum --cases {path}")).passes().omits("warning");
    }
    scratch.write("kit/problem.yaml", "validator_flags: case_sensitive\n");
    scratch.just("test sum --cases kit").fails().says("its package asks for a stricter");
    scratch.write("kit/problem.yaml", "");
    scratch.write("kit/data/test_group.yaml", "output_validator_args: [case_sensitive]");
    scratch.just("test sum --cases kit").fails().says("its package asks for a stricter");
    scratch.write("kit/domjudge-problem.ini", "name = 'Kit'\ntimelimit = '0.00001'");
    scratch.just("test sum --cases kit").fails().says("time limit");
    scratch.write("kit/problem.yaml", "limits: {memory: 0.1}\n");
    scratch.just("test sum --cases kit/data").fails().says("memory limit");
    scratch.write("kit/data/secret/2.in", "3 3");
    scratch.just("test sum --cases kit").fails().says("2.in:1: no expected output");
}
