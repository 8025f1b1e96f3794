//! The `brewster` command.

fn main() -> std::process::ExitCode {
    brewster::cli::run()
}
