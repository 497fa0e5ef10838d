//! burn: >=0.22

use burn::nn::LinearConfig;
use burn::prelude::*;
use burn::store::{ModuleSnapshot, PytorchStore};

/// Writes `{"model": {"weight": [[3.0]]}}` in PyTorch's pre-1.6 layout: five pickles, then storage.
fn write_checkpoint(path: &str) {
    let parts: [&[u8]; 9] = [
        b"\x80\x02\x8a\x0a\x6c\xfc\x9c\x46\xf9\x20\x6a\xa8\x50\x19.",
        b"\x80\x02M\xe9\x03.",
        b"\x80\x02}Vlittle_endian\n\x88s.",
        b"\x80\x02}Vmodel\n}Vweight\nctorch._utils\n_rebuild_tensor_v2\n",
        b"((Vstorage\nctorch\nFloatStorage\nV0\nVcpu\nK\x01NtQ",
        b"K\x00(K\x01K\x01t(K\x01K\x01t\x89}tRss.",
        b"\x80\x02]V0\na.",
        &1u64.to_le_bytes(),
        &3f32.to_le_bytes(),
    ];
    std::fs::write(path, parts.concat()).unwrap();
}

pub fn before() {
    let device = Device::flex();
    write_checkpoint("checkpoint.pt");
    let mut model = LinearConfig::new(1, 1).with_bias(false).init(&device);
    let mut store = PytorchStore::from_file("checkpoint.pt").with_top_level_key("state_dict");
    model.load_from(&mut store).unwrap();
}

pub fn after() {
    let device = Device::flex();
    write_checkpoint("checkpoint.pt");
    let mut model = LinearConfig::new(1, 1).with_bias(false).init(&device);
    let mut store = PytorchStore::from_file("checkpoint.pt").with_top_level_key("model");
    model.load_from(&mut store).unwrap();
    // Check
    assert_eq!(model.weight.val().into_scalar::<f32>(), 3.0);
}
