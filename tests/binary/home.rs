//! A data folder of one test's own, and runs of the program in it.

use std::path::PathBuf;
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_homestretch");

pub struct Home(pub TempDir);

#[derive(Debug)]
pub struct Run {
    pub status: i32,
    pub out: String,
    pub err: String,
}

impl Home {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn database(&self) -> PathBuf {
        self.0.path().join("homestretch.db")
    }

    /// `arguments` are split as a shell would split them.
    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(PROGRAM);
        command
            .args(shlex::split(arguments).unwrap())
            .current_dir(self.0.path());
        command.env("HOMESTRETCH_DATA_DIR", self.0.path()).env("LC_ALL", "C");
        // Where the tests run must not change what they find.
        command.env_remove("DISPLAY").env_remove("SSH_TTY");
        command.env_remove("SSH_CONNECTION").env_remove("SSH_CLIENT");
        command
    }

    pub fn run(&self, arguments: &str, input: impl AsRef<[u8]>) -> Run {
        Run::of(self.command(arguments), input)
    }

    pub fn json(&self, arguments: &str) -> Value {
        let run = self.run(arguments, "");
        serde_json::from_str(&run.out).unwrap_or_else(|_| panic!("{arguments}: {run:?}"))
    }

    pub fn games(&self) -> Vec<Value> {
        self.json("records --json")["baseball"].as_array().unwrap().clone()
    }
}

impl Run {
    pub fn of(command: Command, input: impl AsRef<[u8]>) -> Self {
        let output = assert_cmd::Command::from_std(command)
            .write_stdin(input.as_ref())
            .output()
            .unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self {
            status: output.status.code().unwrap(),
            out: text(output.stdout),
            err: text(output.stderr),
        }
    }
}
