fn main() {
    // The built-in packs are embedded, so a file added to one must rebuild the crate.
    println!("cargo::rerun-if-changed=packs");
}
