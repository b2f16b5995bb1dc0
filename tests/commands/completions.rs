//! `vrflow completions`.

use super::harness::{Folder, finish};

#[test]
fn bash_completes_commands_options_and_choices() {
    let folder = Folder::with("");
    folder.write("script", folder.run("completions bash").status(0).out);
    let complete = |line: &str| {
        let ask = r#"source ./script; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1))
                     _vrflow vrflow "${@: -1}" "${@: -2:1}"; echo "${COMPREPLY[@]}""#;
        finish(folder.command_of("bash".as_ref(), "-c").args([ask, "bash"]).args(line.split(' '))).status(0)
    };
    complete("vrflow pa").prints("pack\n");
    complete("vrflow run --hea").prints("--headless\n");
    complete("vrflow new a --template ").prints("desktop vr lesson\n");
    complete("vrflow test --lang z").prints("zh\n");
}

#[test]
fn other_shells_get_the_descriptions_in_the_users_language() {
    let folder = Folder::with("");
    for shell in ["zsh", "fish", "powershell", "elvish"] {
        assert!(folder.run(&format!("completions {shell} --lang zh")).status(0).out.contains("新建一个项目"));
    }
    folder.run("completions cmd").status(2).says("`bash`");
}
