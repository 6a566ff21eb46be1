//! The command line.

fn main() -> std::process::ExitCode {
    cloister::cli::main()
}
