//! burn: >=0.22

use burn::prelude::*;

pub fn after() {
    use burn::module::Param;

    let device = Device::flex();
    let x = Tensor::<2>::from_floats([[0.1, 0.2], [0.3, 0.4]], &device);
    Param::from_tensor(x).save_file("x.bpk").unwrap();

    let blank = Param::from_tensor(Tensor::<2>::zeros([2, 2], &device));
    let loaded = blank.load_file("x.bpk").val();
    // Check
    assert_eq!(loaded.try_into_vec_as::<f32>().unwrap(), [0.1, 0.2, 0.3, 0.4]);
}
