//! burn: >=0.22
//! backend: wgpu

use cubecl::prelude::*;
use cubecl::server::Handle;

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
    fn kernel<N: Size, M: Size>(input: &[Vector<f32, N>], output: &mut [Vector<f32, M>]) {
        output[0] = Vector::cast_from(input[0]);
    }
    let client = client();
    let values = client.create_from_slice(f32::as_bytes(&[1.0, 2.0, 3.0, 4.0]));
    let input = client.create_from_slice(f32::as_bytes(&[5.0, 6.0, 7.0, 8.0]));
    let (count, dim) = (CubeCount::new_single(), CubeDim::new_single());
    let (input_size, output_size) = (4, 2);
    kernel::launch(&client, count, dim, input_size, output_size, buffer(&input), buffer(&values));
    let output = read(&client, values);
}

pub fn after() {
    #[cube(launch)]
    fn kernel<N: Size, M: Size>(input: &[Vector<f32, N>], output: &mut [Vector<f32, M>]) {
        output[0] = Vector::cast_from(input[0]);
    }
    let client = client();
    let values = client.create_from_slice(f32::as_bytes(&[1.0, 2.0, 3.0, 4.0]));
    let input = client.create_from_slice(f32::as_bytes(&[5.0, 6.0, 7.0, 8.0]));
    let (count, dim) = (CubeCount::new_single(), CubeDim::new_single());
    let (input_size, output_size) = (4, 4);
    kernel::launch(&client, count, dim, input_size, output_size, buffer(&input), buffer(&values));
    let output = read(&client, values);
    // Check
    assert_eq!(output, [5.0, 6.0, 7.0, 8.0]);
}
