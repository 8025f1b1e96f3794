//! The `brewster` program. The Python package compiles the folder `cli` too, for its own `brewster` command.

mod cli;

use std::process::ExitCode;

fn main() -> ExitCode {
    cli::run(std::env::args_os().collect(), std::env::current_exe().ok()).into()
}
