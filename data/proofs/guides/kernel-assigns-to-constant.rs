//! burn: >=0.22
//! backend: wgpu

use cubecl::prelude::*;
use cubecl::server::Handle;

#[derive(CubeType)]
struct Sum {
    total: f32,
}

#[cube]
fn add(sum: &mut Sum, value: f32) -> f32 {
    sum.total = sum.total + value;
    sum.total
}

fn client() -> Client {
    cubecl::Device::Wgpu(Default::default()).client()
}

fn buffer(handle: &Handle) -> BufferArg {
    unsafe { BufferArg::from_raw_parts(handle.clone(), 4) }
}

fn read(client: &Client, handle: Handle) -> Vec<f32> {
    f32::from_bytes(&client.read_one(handle).unwrap()).to_vec()
}

pub fn before() {
    #[cube(launch)]
    fn kernel(values: &mut [f32]) {
        values[3] = add(&mut Sum { total: 0.0 }, values[2]);
    }
    let client = client();
    let values = client.create_from_slice(f32::as_bytes(&[1.0, 2.0, 3.0, 4.0]));
    kernel::launch(&client, CubeCount::new_single(), CubeDim::new_1d(1), buffer(&values));
    let output = read(&client, values);
}

pub fn after() {
    #[cube(launch)]
    fn kernel(values: &mut [f32]) {
        let total = RuntimeCell::<f32>::new(0.0);
        total.store(total.read() + values[2]);
        values[3] = total.read();
    }
    let client = client();
    let values = client.create_from_slice(f32::as_bytes(&[1.0, 2.0, 3.0, 4.0]));
    kernel::launch(&client, CubeCount::new_single(), CubeDim::new_1d(1), buffer(&values));
    let output = read(&client, values);
    // Check
    assert_eq!(output, [1.0, 2.0, 3.0, 3.0]);
}
