//! Runs Node and the TypeScript compiler in a project.

use std::process::Command;

use crate::harness::{Folder, Run, fixture};

pub fn node(folder: &Folder, args: &[&str]) -> Command {
    let mut node = Command::new("node");
    node.args(args).current_dir(folder.root()).env("NODE_PATH", fixture("typescript/node_modules"));
    node
}

pub fn run(mut command: Command) -> Run {
    command.output().unwrap().into()
}

/// Compiles into `out/`, with Node's own types or with none at all, as inside WeChat.
pub fn tsc(folder: &Folder, files: &[&str], for_node: bool) -> Run {
    let modules = fixture("typescript/node_modules");
    let config = serde_json::json!({
        "compilerOptions": {
            "strict": true, "outDir": "out", "module": "commonjs", "esModuleInterop": true, "skipLibCheck": true,
            "target": if for_node { "es2022" } else { "es2015" },
            "types": if for_node { vec!["node"] } else { vec![] },
            "typeRoots": [modules.join("@types")],
            "paths": { "*": [modules.join("*")] },
        },
        "files": files,
    });
    compile(folder, &config)
}

pub fn compile(folder: &Folder, config: &serde_json::Value) -> Run {
    folder.write("tsconfig.json", config.to_string());
    run(node(folder, &[fixture("typescript/node_modules/typescript/bin/tsc").to_str().unwrap()]))
}
