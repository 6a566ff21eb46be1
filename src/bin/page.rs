//! The page's wasm binary.

fn main() {
    #[cfg(target_arch = "wasm32")]
    cloister::ui::start();
}
