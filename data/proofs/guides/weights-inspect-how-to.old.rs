//! burn: >=0.20, <0.22

pub fn after() {
    use burn_store::{ModuleStore, SafetensorsStore};

    let mut store = SafetensorsStore::from_file("model.safetensors");
    let names = store.keys().unwrap();
    // Check
    assert_eq!(names, ["head.bias", "head.weight"]);
}
