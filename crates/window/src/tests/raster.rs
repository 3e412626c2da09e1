//! A software rasteriser for egui's triangles, so that image snapshots need no GPU.

use std::collections::HashMap;

use egui::epaint::{ImageData, Primitive, Vertex};
use egui::{ColorImage, Pos2, Rect, TextureId, TexturesDelta, pos2};
use image::{Rgb, RgbImage};

#[derive(Default)]
pub struct Raster {
    textures: HashMap<TextureId, ColorImage>,
}

impl Raster {
    pub fn update(&mut self, delta: &mut TexturesDelta) {
        for (id, changes) in delta.set.drain() {
            for change in changes {
                let ImageData::Color(patch) = change.image;
                let Some([left, top]) = change.pos else {
                    self.textures.insert(id, ColorImage::clone(&patch));
                    continue;
                };
                let texture = self.textures.get_mut(&id).unwrap();
                let stride = texture.width();
                for (row, pixels) in patch.pixels().chunks(patch.width().max(1)).enumerate() {
                    let start = (top + row) * stride + left;
                    texture.pixels_mut()[start..start + pixels.len()].copy_from_slice(pixels);
                }
            }
        }
        delta.free.clear();
    }

    /// At one pixel to the point.
    pub fn draw(&self, context: &egui::Context, output: &egui::FullOutput) -> RgbImage {
        let window = context.content_rect();
        let [red, green, blue, _] = crate::theme::Look::of(context).palette.page.to_array();
        let (width, height) = (window.width() as u32, window.height() as u32);
        let mut canvas = RgbImage::from_pixel(width, height, Rgb([red, green, blue]));
        for clipped in context.tessellate(output.shapes.clone(), 1.0) {
            let Primitive::Mesh(mesh) = clipped.primitive else {
                continue;
            };
            let (texture, clip) = (&self.textures[&mesh.texture_id], clipped.clip_rect);
            for corners in mesh.triangles() {
                let corners = corners.map(|index| mesh.vertices[index as usize]);
                triangle(&mut canvas, clip.intersect(window), corners, texture);
            }
        }
        canvas
    }
}

fn triangle(canvas: &mut RgbImage, clip: Rect, corners: [Vertex; 3], texture: &ColorImage) {
    let [a, b, c] = corners.map(|corner| corner.pos);
    let cross = |from: Pos2, to: Pos2, x: f64, y: f64| {
        f64::from(to.x - from.x) * (y - f64::from(from.y))
            - f64::from(to.y - from.y) * (x - f64::from(from.x))
    };
    let area = cross(a, b, c.x.into(), c.y.into());
    if area == 0.0 {
        return;
    }
    let bounds = Rect::from_points(&[a, b, c]).expand(0.6).intersect(clip);
    let colours = corners.map(|corner| corner.color.to_array().map(f32::from));
    let is_flat = corners.iter().all(|corner| corner.uv == corners[0].uv);
    let flat = is_flat.then(|| sample(texture, corners[0].uv));
    for row in bounds.top().round() as u32..bounds.bottom().round() as u32 {
        for column in bounds.left().round() as u32..bounds.right().round() as u32 {
            // Just off the centre, so that no pixel lies on an edge that two triangles share.
            let (x, y) = (f64::from(column) + 0.500_13, f64::from(row) + 0.500_71);
            let u = (cross(b, c, x, y) / area) as f32;
            let v = (cross(c, a, x, y) / area) as f32;
            let w = (cross(a, b, x, y) / area) as f32;
            if u < 0.0 || v < 0.0 || w < 0.0 {
                continue;
            }
            let texel = flat.unwrap_or_else(|| {
                let [a, b, c] = corners.map(|corner| corner.uv);
                sample(
                    texture,
                    pos2(a.x * u + b.x * v + c.x * w, a.y * u + b.y * v + c.y * w),
                )
            });
            let source = |channel: usize| {
                (colours[0][channel] * u + colours[1][channel] * v + colours[2][channel] * w)
                    * texel[channel]
            };
            let through = 1.0 - source(3) / 255.0;
            let Rgb([red, green, blue]) = canvas.get_pixel_mut(column, row);
            *red = (source(0) + f32::from(*red) * through + 0.5) as u8;
            *green = (source(1) + f32::from(*green) * through + 0.5) as u8;
            *blue = (source(2) + f32::from(*blue) * through + 0.5) as u8;
        }
    }
}

/// The nearest texel, from 0 to 1 in each channel.
fn sample(texture: &ColorImage, uv: Pos2) -> [f32; 4] {
    let [width, height] = texture.resolution();
    let x = ((uv.x * width as f32) as usize).min(width - 1);
    let y = ((uv.y * height as f32) as usize).min(height - 1);
    let texel = texture.pixels()[y * width + x];
    texel.to_array().map(|channel| f32::from(channel) / 255.0)
}
