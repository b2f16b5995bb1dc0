//! `--lang`, and the locale.

use std::fs::File;

use serde_json::json;

use super::harness::{Folder, finish};

const MISTAKE: &str = "var 分数 = 0\nevery 1s { 分树 += 1 }";

#[test]
fn the_option_stands_before_or_after_the_command() {
    let folder = Folder::with(MISTAKE);
    for call in ["--lang zh check scene.vrflow", "check --lang=zh-CN scene.vrflow", "run scene.vrflow --lang zh"] {
        folder.run(call).status(1).says("错误[unknown-name]：还没有名叫 `分树` 的变量").says("发现 1 个错误");
    }
    folder.run("check --lang fr scene.vrflow").status(2).says("`en`, `zh`");
    folder.run("check -- --lang=zh").status(2).says("There is no file `--lang=zh`");
}

#[test]
#[cfg(target_os = "linux")]
fn the_locale_chooses_unless_something_else_does() {
    let folder = Folder::with(MISTAKE);
    let check = |options: &str, variables: &[(&str, &str)]| {
        let mut command = folder.command(&format!("check scene.vrflow {options}"));
        finish(command.env_clear().envs(variables.iter().copied())).status(1)
    };
    let chinese = ("LANG", "zh_CN.UTF-8");
    check("", &[chinese]).says("错误[");
    check("", &[("LANG", "de_DE.UTF-8")]).says("error[");
    check("", &[chinese, ("LC_ALL", "C")]).says("error[");
    check("", &[chinese, ("VRFLOW_LANG", "en")]).says("error[");
    check("--lang en", &[chinese, ("VRFLOW_LANG", "zh")]).says("error[");
}

#[test]
fn what_programs_read_is_the_same_in_both_languages() {
    let folder = Folder::with(MISTAKE);
    let short = folder.run("check scene.vrflow --format short --lang zh").status(1).out;
    assert!(short.starts_with("scene.vrflow:2:12: error[unknown-name]: 还没有"), "{short}");
    let json = folder.run("check scene.vrflow --format json --lang zh").status(1).out;
    let json: serde_json::Value = serde_json::from_str(&json).unwrap();
    assert_eq!(json["diagnostics"][0]["severity"], "error");

    folder.write("scene.vrflow", "enter { print([1 > 0, false]) }\ntest \"一\" { }\ntest \"二\" { expect 1 == 2 }");
    let out = folder.run("test scene.vrflow --lang zh").status(1).out;
    assert!(
        out.contains("  通过  一\n") && out.contains("  失败  二\n") && out.ends_with("1 passed, 1 failed\n"),
        "{out}"
    );
    assert_eq!(folder.run("run scene.vrflow --headless --ticks 1 --lang zh").status(0).out, "[true, false]\n");
}

#[test]
fn every_line_of_help_is_chinese() {
    let folder = Folder::with("");
    let overview = folder.run("--lang zh --help").status(0).out;
    let commands = overview.lines().skip_while(|line| *line != "命令：").skip(1);
    let commands: Vec<_> = commands.map_while(|line| line.split_whitespace().next()).collect();
    assert!(commands.contains(&"run"), "{overview}");
    for command in commands {
        let help = folder.run(&format!("help {command} --lang zh")).status(0).out;
        assert!(help.contains("用法：vrflow ") && help.contains("--lang <语言>"), "{help}");
        for line in help.lines().filter(|line| !line.is_empty()) {
            let has_english_value = line.split('<').skip(1).any(|value| value.starts_with(|it: char| it.is_ascii()));
            assert!(!line.is_ascii() && !has_english_value, "{line}");
        }
    }
}

#[test]
fn wrong_calls_are_answered_in_either_language() {
    let folder = Folder::with("");
    for (call, english, chinese) in [
        ("chek", "Did you mean `vrflow check`?", "你是想写 `vrflow check` 吗？"),
        ("run", "needs `<FILE>`", "缺少 `<文件>`"),
        ("run a b", "`b` is one too many", "多写了 `b`"),
        ("run a --tiks 1", "Did you mean `--ticks`?", "你是想写 `--ticks` 吗？"),
        ("run a --ticks", "`--ticks` needs a value", "`--ticks` 后面需要一个值"),
        ("run a --ticks x", "whole number", "整数"),
        ("run a --trace=1", "`--trace` takes no value", "`--trace` 后面不用写值"),
        ("run a --trace --trace", "`--trace` is given twice", "`--trace` 写了两次"),
        ("run a --xr --headless", "`--xr` cannot be used with `--headless`", "`--xr` 不能和 `--headless` 一起用"),
        ("check a --format xml", "`human`, `short`, `json`", "`human`、`short`、`json`"),
    ] {
        folder.run(call).status(2).says(english).says("Usage: vrflow");
        folder.run(&format!("--lang zh {call}")).status(2).says(chinese).says("完整的写法是 `vrflow");
    }
}

#[test]
fn an_editor_is_told_of_built_ins_and_std_in_chinese() {
    let folder = Folder::with("");
    let uri = "file:///scene.vrflow";
    let document = json!({ "uri": uri, "languageId": "vrflow", "version": 1, "text": "object { shape: sphere(1); with Grabbable }\nuse std.vr" });
    let at = |column: u32| json!({ "textDocument": { "uri": uri }, "position": { "line": 0, "character": column } });
    let messages = [
        json!({ "id": 1, "method": "initialize", "params": { "capabilities": {} } }),
        json!({ "method": "initialized", "params": {} }),
        json!({ "method": "textDocument/didOpen", "params": { "textDocument": document } }),
        json!({ "id": 2, "method": "textDocument/hover", "params": at(18) }),
        json!({ "id": 3, "method": "textDocument/hover", "params": at(35) }),
        json!({ "id": 4, "method": "shutdown" }),
        json!({ "method": "exit" }),
    ];
    let framed = messages.map(|message| format!("Content-Length: {}\r\n\r\n{message}", message.to_string().len()));
    folder.write("requests", framed.concat());
    let out = finish(folder.command("lsp --lang zh").stdin(File::open(folder.path("requests")).unwrap())).status(0).out;
    assert!(out.contains("sphere(radius: number)") && out.contains("球。") && out.contains("可以用手抓起来"), "{out}");
}
