//! The glyphs that a PDF uses, embedded as Type 3 fonts. Those take outlines and pictures from any
//! kind of font, and each names the text that it stands for, to be searched and copied.

use std::collections::BTreeMap;

use image::RgbaImage;
use pdf_writer::types::{SystemInfo, UnicodeCmap};
use pdf_writer::{Content, Finish, Name, Pdf, Rect, Ref, Str};
use skrifa::bitmap::BitmapData;
use skrifa::instance::Size;
use skrifa::outline::pen::PathElement;
use skrifa::{FontRef, GlyphId, MetadataProvider};

use super::shaping::{Cluster, EM, Shaper};
use crate::fonts::Face;

const GLYPHS_TO_A_FONT: usize = 256;
const PICTURE_PIXELS: f32 = 64.0;
const UNICODE: SystemInfo<'_> = SystemInfo {
    registry: Str(b"Adobe"),
    ordering: Str(b"UCS"),
    supplement: 0,
};

#[derive(Default)]
pub struct Glyphs {
    shaper: Shaper,
    /// With their widths.
    used: Vec<(Cluster, f32)>,
    positions: BTreeMap<Cluster, usize>,
}

fn font_name(font: usize) -> String {
    format!("F{font}")
}

impl Glyphs {
    pub fn width(&mut self, line: &str, face: Face, size: f32) -> f32 {
        let shaped = self.shaper.shape(line, face);
        shaped.iter().map(|(_, width)| width * size / EM).sum()
    }

    /// Sets one line, from the left end of its baseline.
    pub fn set(
        &mut self,
        page: &mut Content,
        line: &str,
        face: Face,
        size: f32,
        [mut x, y]: [f32; 2],
    ) {
        let mut current = None;
        page.begin_text();
        for (cluster, width) in self.shaper.shape(line, face) {
            let position = *self.positions.entry(cluster.clone()).or_insert_with(|| {
                self.used.push((cluster, width));
                self.used.len() - 1
            });
            let (font, code) = (position / GLYPHS_TO_A_FONT, position % GLYPHS_TO_A_FONT);
            if current.replace(font) != Some(font) {
                page.set_font(Name(font_name(font).as_bytes()), size);
            }
            page.set_text_matrix([1.0, 0.0, 0.0, 1.0, x, y])
                .show(Str(&[code as u8]));
            x += width * size / EM;
        }
        page.end_text();
    }

    /// Returns each font with its name.
    pub fn embed(&self, pdf: &mut Pdf, next: &mut Ref) -> Vec<(String, Ref)> {
        let fonts = self.used.chunks(GLYPHS_TO_A_FONT).enumerate();
        fonts
            .map(|(number, used)| (font_name(number), self.embed_font(pdf, next, used)))
            .collect()
    }

    fn embed_font(&self, pdf: &mut Pdf, next: &mut Ref, used: &[(Cluster, f32)]) -> Ref {
        let names: Vec<_> = (0..used.len()).map(|code| format!("g{code}")).collect();
        let names: Vec<_> = names.iter().map(|name| Name(name.as_bytes())).collect();
        let mut texts = UnicodeCmap::<u8>::new(Name(b"Text"), UNICODE);
        let (mut drawings, mut pictures) = (Vec::new(), Vec::new());
        for (((cluster, width), name), code) in used.iter().zip(&names).zip(0..=u8::MAX) {
            texts.pair_with_multiple(code, cluster.text.chars());
            let (font, mut drawing) = (self.shaper.font(cluster), Content::new());
            if let Some(picture) = font.as_ref().and_then(|font| picture_of(font, cluster)) {
                let height = width * picture.height() as f32 / picture.width() as f32;
                let place = [*width, 0.0, 0.0, height, 0.0, -0.22 * height];
                drawing
                    .start_color_glyph(*width)
                    .transform(place)
                    .x_object(*name);
                pictures.push((*name, embed_picture(pdf, next.bump(), &picture)));
            } else {
                drawing.start_shape_glyph(*width, -0.5 * EM, -0.7 * EM, width + 0.5 * EM, 1.4 * EM);
                font.iter()
                    .for_each(|font| draw_outlines(&mut drawing, font, cluster));
            }
            let stream = next.bump();
            pdf.stream(stream, &drawing.finish());
            drawings.push((*name, stream));
        }
        let (id, to_unicode) = (next.bump(), next.bump());
        pdf.cmap(to_unicode, &texts.finish());
        let mut font = pdf.type3_font(id);
        font.bbox(Rect::new(0.0, 0.0, 0.0, 0.0))
            .matrix([1.0 / EM, 0.0, 0.0, 1.0 / EM, 0.0, 0.0])
            .first_char(0)
            .last_char((used.len() - 1) as u8)
            .widths(used.iter().map(|(_, width)| *width))
            .to_unicode(to_unicode);
        font.char_procs().pairs(drawings);
        font.encoding_custom()
            .differences()
            .consecutive(0, names.iter().copied());
        font.resources().x_objects().pairs(pictures);
        font.finish();
        id
    }
}

/// An emoji, in a font that holds them as pictures.
fn picture_of(font: &FontRef<'_>, cluster: &Cluster) -> Option<RgbaImage> {
    let glyph = GlyphId::new(cluster.glyphs.first()?.0);
    let strike = font
        .bitmap_strikes()
        .glyph_for_size(Size::new(PICTURE_PIXELS), glyph)?;
    let BitmapData::Png(png) = strike.data else {
        return None;
    };
    Some(image::load_from_memory(png).ok()?.into_rgba8())
}

fn embed_picture(pdf: &mut Pdf, id: Ref, picture: &RgbaImage) -> Ref {
    let on_white = |&image::Rgba([red, green, blue, alpha])| {
        [red, green, blue]
            .map(|ink: u8| 255 - (u16::from(255 - ink) * u16::from(alpha) / 255) as u8)
    };
    let samples: Vec<u8> = picture.pixels().flat_map(on_white).collect();
    let mut image = pdf.image_xobject(id, &samples);
    image
        .width(picture.width() as i32)
        .height(picture.height() as i32)
        .bits_per_component(8);
    image.color_space().device_rgb();
    id
}

fn draw_outlines(drawing: &mut Content, font: &FontRef<'_>, cluster: &Cluster) {
    for (glyph, [right, up]) in &cluster.glyphs {
        let Some(outline) = font.outline_glyphs().get(GlyphId::new(*glyph)) else {
            continue;
        };
        let mut path = Vec::<PathElement>::new();
        if outline.draw(Size::new(EM), &mut path).is_err() || path.is_empty() {
            continue;
        }
        drawing
            .save_state()
            .transform([1.0, 0.0, 0.0, 1.0, *right as f32, *up as f32]);
        draw_path(drawing, path);
        drawing.fill_nonzero().restore_state();
    }
}

fn draw_path(drawing: &mut Content, path: Vec<PathElement>) {
    let (mut pen_x, mut pen_y) = (0.0, 0.0);
    for element in path {
        (pen_x, pen_y) = match element {
            PathElement::MoveTo { x, y } => {
                drawing.move_to(x, y);
                (x, y)
            }
            PathElement::LineTo { x, y } => {
                drawing.line_to(x, y);
                (x, y)
            }
            PathElement::CurveTo {
                cx0,
                cy0,
                cx1,
                cy1,
                x,
                y,
            } => {
                drawing.cubic_to(cx0, cy0, cx1, cy1, x, y);
                (x, y)
            }
            // PDF has only cubic curves.
            PathElement::QuadTo { cx0, cy0, x, y } => {
                let near = |end: f32, control: f32| (end + 2.0 * control) / 3.0;
                let (x0, y0) = (near(pen_x, cx0), near(pen_y, cy0));
                drawing.cubic_to(x0, y0, near(x, cx0), near(y, cy0), x, y);
                (x, y)
            }
            PathElement::Close => {
                drawing.close_path();
                continue;
            }
        };
    }
}
