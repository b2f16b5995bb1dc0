//! Each item's place, paint and pose on the GPU, by slot. `shaders/instance.wgsl` has the same layout.

use std::ops::Range;

use bytemuck::{Pod, Zeroable};
use glam::{DAffine3, DVec3, Mat4, Vec3, Vec4};
use rustc_hash::FxHashMap;

use super::frame::linear;
use super::mirror::Mirror;
use super::{Gpu, pipeline};
use crate::geometry::Pose;
use crate::world::{Item, Material};

pub struct Instances {
    pub layout: wgpu::BindGroupLayout,
    pub bindings: wgpu::BindGroup,
    places: Mirror<Place>,
    paints: Mirror<Paint>,
    /// For each item whose model can move: its morphs' weights from last to first, then three rows for each joint.
    poses: Mirror<Vec4>,
    /// By slot, where in `poses` that is.
    blocks: FxHashMap<usize, Range<usize>>,
    /// By length, the starts of blocks that are free again.
    spare_blocks: FxHashMap<usize, Vec<usize>>,
    blocks_end: usize,
}

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct Place {
    /// The last column is the coarse part of the position.
    rows: [[f32; 4]; 3],
    fine: [f32; 3],
    /// Where its joints start.
    pose: u32,
}

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct Paint {
    color: [u16; 4],
    /// The square root of the light, and then the rounding.
    glow: [u8; 4],
    /// Negative where the surfaces keep their own.
    metal_rough: [i16; 2],
}

impl Instances {
    pub fn new(gpu: &Gpu) -> Self {
        let layout = pipeline::layout(gpu, wgpu::ShaderStages::VERTEX, &[pipeline::STORAGE; 3]);
        let (places, paints, poses) = (Mirror::new(gpu), Mirror::new(gpu), Mirror::new(gpu));
        let bindings = bind(gpu, &layout, [&places.buffer, &paints.buffer, &poses.buffer]);
        let (blocks, spare_blocks) = Default::default();
        Self { layout, bindings, places, paints, poses, blocks, spare_blocks, blocks_end: 0 }
    }

    /// `shown` is the item in a slot, with its transform in this frame.
    pub fn set(&mut self, slot: usize, shown: Option<(&Item, DAffine3)>, blend: f64) {
        let rest = shown.map(|(item, _)| &item.model.skeleton.rest);
        let block = self.block(slot, rest.map_or(0, |rest| rest.morphs.len() + 3 * rest.joints.len()));
        let (Some((item, transform)), Some(rest)) = (shown, rest) else { return };
        let pose = block + rest.morphs.len();
        let fits = |pose: &&Pose| (pose.joints.len(), pose.morphs.len()) == (rest.joints.len(), rest.morphs.len());
        let now = item.pose.as_deref().filter(fits).unwrap_or(rest);
        self.set_pose(pose, item.earlier_pose.as_deref().filter(fits).unwrap_or(now), now, blend as f32);

        let ([coarse, fine], rows) = (split(transform.translation), transform.matrix3.as_mat3().transpose());
        let rows = [0, 1, 2].map(|row| rows.col(row).extend(coarse[row]).into());
        self.places.set(slot, Place { rows, fine: fine.into(), pose: pose as u32 });
        self.paints.set(slot, Paint::new(&item.material));
    }

    pub fn write(&mut self, gpu: &Gpu) {
        if self.places.write(gpu) | self.paints.write(gpu) | self.poses.write(gpu) {
            self.bindings = bind(gpu, &self.layout, [&self.places.buffer, &self.paints.buffer, &self.poses.buffer]);
        }
    }

    fn set_pose(&mut self, start: usize, then: &Pose, now: &Pose, blend: f32) {
        for (index, (&then, &now)) in then.morphs.iter().zip(&now.morphs).enumerate() {
            self.poses.set(start - 1 - index, Vec4::X * (then + (now - then) * blend));
        }
        for (index, (&then, &now)) in then.joints.iter().zip(&now.joints).enumerate() {
            let (then, now) = (Mat4::from(then), Mat4::from(now));
            for row in 0..3 {
                self.poses.set(start + 3 * index + row, then.row(row) + (now.row(row) - then.row(row)) * blend);
            }
        }
    }

    /// The start of a slot's block, once that has a length.
    fn block(&mut self, slot: usize, length: usize) -> usize {
        match self.blocks.get(&slot).cloned() {
            Some(block) if block.len() == length => return block.start,
            Some(block) => {
                self.spare_blocks.entry(block.len()).or_default().push(block.start);
                self.blocks.remove(&slot);
            }
            None => {}
        }
        if length == 0 {
            return 0;
        }
        let start = self.spare_blocks.get_mut(&length).and_then(Vec::pop).unwrap_or(self.blocks_end);
        self.blocks_end = self.blocks_end.max(start + length);
        self.blocks.insert(slot, start..start + length);
        start
    }
}

impl Paint {
    fn new(Material { color, glow, metal, rough, rounding, .. }: &Material) -> Self {
        let color = linear(Vec3::from_slice(color)).extend(color[3]);
        let glow = linear(Vec3::from_slice(glow) * glow[3]).map(f32::sqrt).extend(*rounding);
        Self {
            color: (color * 65535.0 + 0.5).to_array().map(|part| part as u16),
            glow: (glow * 255.0 + 0.5).to_array().map(|part| part as u8),
            metal_rough: [metal, rough].map(|value| (value.unwrap_or(-1.0) * 32767.0) as i16),
        }
    }
}

/// A position as two that add up to it. Subtracting each from its like gives a precise difference in `f32`.
pub fn split(position: DVec3) -> [Vec3; 2] {
    let coarse = position.as_vec3();
    [coarse, (position - coarse.as_dvec3()).as_vec3()]
}

fn bind(gpu: &Gpu, layout: &wgpu::BindGroupLayout, buffers: [&wgpu::Buffer; 3]) -> wgpu::BindGroup {
    gpu.bind(layout, &buffers.map(wgpu::Buffer::as_entire_binding))
}
