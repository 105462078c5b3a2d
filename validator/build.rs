fn main() {
    // The pages are embedded, so a new one must rebuild the crate.
    println!("cargo::rerun-if-changed=explain");
}
