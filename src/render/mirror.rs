//! A list that is kept both here and on the GPU, where only what changes is written.

use bytemuck::Pod;

use super::Gpu;
use crate::world::Bits;

/// Each write costs about as much as copying some kilobytes, so more changes than this are written in stretches.
const MOST_WRITES: usize = 256;

pub struct Mirror<T> {
    pub buffer: wgpu::Buffer,
    values: Vec<T>,
    stale: Bits,
}

impl<T: Pod> Mirror<T> {
    pub fn new(gpu: &Gpu) -> Self {
        let buffer = gpu.buffer(size_of::<T>(), wgpu::BufferUsages::STORAGE);
        Self { buffer, values: Vec::new(), stale: Bits::default() }
    }

    #[inline]
    pub fn set(&mut self, index: usize, value: T) {
        if index >= self.values.len() {
            self.values.resize(index + 1, T::zeroed());
        }
        if bytemuck::bytes_of(&self.values[index]) != bytemuck::bytes_of(&value) {
            self.values[index] = value;
            self.stale.insert(index);
        }
    }

    /// Gives whether the buffer is a new one.
    pub fn write(&mut self, gpu: &Gpu) -> bool {
        let stale = std::mem::take(&mut self.stale);
        if self.buffer.size() < size_of_val(&self.values[..]) as u64 {
            gpu.fill(&mut self.buffer, bytemuck::cast_slice(&self.values));
            return true;
        }
        let gap = if stale.len() > MOST_WRITES { self.values.len() / MOST_WRITES } else { 0 };
        let mut indices = stale.iter().peekable();
        while let Some(first) = indices.next() {
            let mut end = first + 1;
            while let Some(index) = indices.next_if(|&index| index <= end + gap) {
                end = index + 1;
            }
            gpu.write(&self.buffer, first * size_of::<T>(), bytemuck::cast_slice(&self.values[first..end]));
        }
        false
    }
}
