//! The `bistro` command.

fn main() -> std::process::ExitCode {
    bistro_pipeline::cli::main()
}
