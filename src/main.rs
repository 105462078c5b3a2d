//! The `dossier` program.

/// Checking a pack is mostly small allocations, on every core.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    dossier_cli::run()
}
