//! The kits' meshes and surfaces on the GPU.

use std::sync::Arc;

use bytemuck::{Pod, Zeroable};
use wgpu::BindingResource::{Sampler, TextureView};

use super::kit::{self, Kit, Kits};
use super::meshes::{GpuMesh, MeshLoader};
use super::plan::Draw;
use super::shared::Shared;
use super::textures::Textures;
use super::{Gpu, pipeline};
use crate::geometry::{Alpha, Model, Surface};

pub struct Models {
    pub surface_layout: wgpu::BindGroupLayout,
    pub loader: MeshLoader,
    /// In the kits' places.
    loaded: Vec<Option<Loaded>>,
    meshes: Shared<Model, Meshes>,
    textures: Textures,
    /// Bound where a surface has no texture, and never read.
    blank: wgpu::TextureView,
}

/// By piece and level.
type Meshes = Vec<[GpuMesh; 3]>;

struct Loaded {
    serial: u64,
    meshes: Arc<Meshes>,
    /// By piece, with the textures that other kits may share while it lasts.
    surfaces: Vec<(wgpu::BindGroup, [Option<Arc<wgpu::TextureView>>; 5])>,
}

/// `shaders/surface.wgsl` has the same layout.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct Factors {
    color: [f32; 4],
    emission: [f32; 3],
    cut: f32,
    metal_rough: [f32; 4],
}

impl Models {
    pub fn new(gpu: &Gpu) -> Self {
        let types = [&[pipeline::UNIFORM], [[pipeline::TEXTURE, pipeline::SAMPLER]; 5].as_flattened()].concat();
        Self {
            surface_layout: pipeline::layout(gpu, wgpu::ShaderStages::FRAGMENT, &types),
            loader: MeshLoader::new(gpu),
            loaded: Vec::new(),
            meshes: Shared::default(),
            textures: Textures::default(),
            blank: gpu.canvas((1, 1), wgpu::TextureFormat::Rgba8Unorm, 1, wgpu::TextureUsages::TEXTURE_BINDING),
        }
    }

    /// Loads the kits that are new, and frees those that are gone.
    pub fn follow(&mut self, gpu: &Gpu, kits: &Kits) {
        self.loaded.resize_with(kits.all.len(), || None);
        let mut spent = Vec::new();
        for (place, kit) in kits.all.iter().enumerate() {
            if self.loaded[place].as_ref().map(|it| it.serial) != kit.as_ref().map(|it| it.serial) {
                let new = kit.as_ref().and_then(|kit| self.load(gpu, kit));
                spent.extend(std::mem::replace(&mut self.loaded[place], new));
            }
        }
        // Only now, since the new ones may have wanted their meshes or textures.
        if !std::mem::take(&mut spent).is_empty() {
            self.meshes.sweep();
            self.textures.sweep();
        }
    }

    /// The pass must have the draw's pipeline, the instances and the plan's slots.
    pub fn draw(&self, pass: &mut wgpu::RenderPass, Draw { batch, piece, instances, .. }: &Draw) {
        let Some(loaded) = &self.loaded[batch.kit] else { return };
        let mesh = &loaded.meshes[*piece][batch.level as usize];
        pass.set_bind_group(2, &loaded.surfaces[*piece].0, &[]);
        pass.set_bind_group(3, &mesh.bindings, &[]);
        pass.set_vertex_buffer(0, mesh.vertices.slice(..));
        pass.set_index_buffer(mesh.indices.slice(..), wgpu::IndexFormat::Uint32);
        pass.draw_indexed(0..mesh.index_count, 0, instances.clone());
    }

    /// How many models have meshes on the GPU, and how many textures are there.
    #[cfg(test)]
    pub fn held(&self) -> (usize, usize) {
        (self.meshes.len(), self.textures.len())
    }

    fn load(&mut self, gpu: &Gpu, kit: &Kit) -> Option<Loaded> {
        let (model, texture) = (kit.model.upgrade()?, kit.texture.as_ref().and_then(|it| it.upgrade()));
        let levels = model.pieces.iter().map(|piece| piece.levels.each_ref().map(|mesh| self.loader.load(gpu, mesh)));
        let meshes = self.meshes.get(&model, || levels.collect());
        let surfaces = kit::surfaces(&model, texture.as_ref()).iter().map(|it| self.surface(gpu, it)).collect();
        Some(Loaded { serial: kit.serial, meshes, surfaces })
    }

    fn surface(&mut self, gpu: &Gpu, surface: &Surface) -> (wgpu::BindGroup, [Option<Arc<wgpu::TextureView>>; 5]) {
        let factors = Factors {
            color: surface.color,
            emission: surface.emission,
            cut: if let Alpha::Cut(least) = surface.alpha { least } else { 0.5 },
            metal_rough: [surface.metal, surface.rough, 0.0, 0.0],
        };
        let factors = gpu.filled(&[factors], wgpu::BufferUsages::UNIFORM);
        let textures = kit::textures(surface);
        // The first two hold colours.
        let views = std::array::from_fn(|index| Some(self.textures.view(gpu, &textures[index]?.image, index < 2)));
        let samplers = textures.map(|texture| self.textures.sampler(gpu, texture));
        let pairs = views.iter().zip(&samplers).flat_map(|(view, sampler): (&Option<Arc<_>>, _)| {
            [TextureView(view.as_deref().unwrap_or(&self.blank)), Sampler(sampler)]
        });
        let resources: Vec<_> = [factors.as_entire_binding()].into_iter().chain(pairs).collect();
        (gpu.bind(&self.surface_layout, &resources), views)
    }
}
