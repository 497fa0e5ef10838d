//! burn: >=0.21

use burn_onnx::ModelGen;

pub fn before() {
    ModelGen::new().input("model.onnx").out_dir("generated").run_from_cli();
}

pub fn after() {
    ModelGen::new().input("model.onnx").out_dir("generated").run_from_cli();
    // Check
    let saved = std::fs::read("generated/model.bpk").unwrap();
    let weight = [1f32, 2.0, 3.0, 4.0].map(f32::to_le_bytes).concat();
    assert!(saved.windows(weight.len()).any(|bytes| bytes == weight));
}
