//! `include_dir!` does not tell Cargo of the files that it reads.

fn main() {
    println!("cargo::rerun-if-changed=built");
}
