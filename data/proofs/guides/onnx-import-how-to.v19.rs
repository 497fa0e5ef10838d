//! burn: >=0.19, <0.20
//! solution: 3

pub fn after() {
    use burn_import::onnx::ModelGen;

    // In build.rs, end with `run_from_script()`, which puts the folder under OUT_DIR.
    ModelGen::new().input("src/model/net.onnx").out_dir("model/").run_from_cli();
    // Check
    let code = std::fs::read_to_string("model/net.rs").unwrap();
    assert!(code.contains("pub struct Model"));
    assert!(code.contains("Conv2dConfig::new([1, 1], [2, 2])"));
    assert!(code.contains("pub fn forward("));
}
