//! Prints the JSON Schema from which `npm run types` generates `pkg/types.d.ts`.

fn main() {
    println!("{}", gemfall_wasm::schema());
}
