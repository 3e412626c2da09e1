//! A line of text to glyphs: in our typeface, and in the system's fonts for what that lacks.

use std::collections::BTreeMap;

use egui::FontData;
use harfrust::{Buffer, Direction, ShapeOptions, ShaperFont};
use skrifa::raw::TableProvider;
use skrifa::{FontRef, MetadataProvider};
use unicode_bidi::{BidiClass, bidi_class};

use crate::fonts::{self, Face, bidi};

/// Lengths are in these parts of the type's size.
pub const EM: f32 = 1000.0;

/// Letters that are drawn as one, such as a ligature, or a letter with its marks.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cluster {
    pub font: usize,
    pub text: String,
    /// Each with its place.
    pub glyphs: Vec<(u32, [i32; 2])>,
}

#[derive(Default)]
pub struct Shaper {
    fonts: Vec<Font>,
    chosen: BTreeMap<(u8, char), Option<usize>>,
}

struct Font {
    name: String,
    data: FontData,
    shaped_by: harfrust::Font,
    scale: f32,
}

fn read(data: &FontData) -> Option<FontRef<'_>> {
    FontRef::from_index(data.bytes(), data.index).ok()
}

impl Shaper {
    pub fn font(&self, cluster: &Cluster) -> Option<FontRef<'_>> {
        read(&self.fonts.get(cluster.font)?.data)
    }

    /// From left to right, each with its width.
    pub fn shape(&mut self, line: &str, face: Face) -> Vec<(Cluster, f32)> {
        let (line, mut shaped) = (line.replace(char::is_control, " "), Vec::new());
        for (run, is_reversed) in bidi::runs(&line) {
            let mut pieces = self.by_font(run, face);
            if is_reversed {
                pieces.reverse();
            }
            for (font, text) in pieces {
                shaped.extend(self.clusters(font, &text, is_reversed));
            }
        }
        shaped
    }

    fn by_font(&mut self, run: &str, face: Face) -> Vec<(usize, String)> {
        let mut pieces: Vec<(usize, String)> = Vec::new();
        for letter in run.chars() {
            // Marks and joiners belong to the letter before.
            let is_attached = matches!(bidi_class(letter), BidiClass::NSM | BidiClass::BN);
            let before = pieces.last().map(|(font, _)| *font).filter(|_| is_attached);
            match (
                before.or_else(|| self.font_for(letter, face)),
                pieces.last_mut(),
            ) {
                (Some(font), Some((last, text))) if font == *last => text.push(letter),
                (font, _) => pieces.extend(font.map(|font| (font, letter.into()))),
            }
        }
        pieces
    }

    /// A letter that no font has is drawn as our own empty box, and is still text.
    fn font_for(&mut self, letter: char, face: Face) -> Option<usize> {
        if let Some(known) = self.chosen.get(&(face as u8, letter)) {
            return *known;
        }
        let own = |face| (format!("{face:?}"), fonts::serif(face));
        let has_it = |(_, data): &(String, FontData)| {
            read(data).is_some_and(|font| font.charmap().map(letter).is_some())
        };
        let (name, data) = [face, Face::Regular]
            .map(own)
            .into_iter()
            .find(has_it)
            .or_else(|| fonts::font_with(letter).map(|font| (font.name, font.data)))
            .unwrap_or_else(|| own(Face::Regular));
        let known = self.fonts.iter().position(|font| font.name == name);
        let font = known.or_else(|| self.add(name, data));
        self.chosen.insert((face as u8, letter), font);
        font
    }

    fn add(&mut self, name: String, data: FontData) -> Option<usize> {
        let scale = EM / f32::from(read(&data)?.head().ok()?.units_per_em().max(1));
        let shaped_by =
            harfrust::Font::new(harfrust::font::Blob::from(data.font.clone()), data.index)?;
        self.fonts.push(Font {
            name,
            data,
            shaped_by,
            scale,
        });
        Some(self.fonts.len() - 1)
    }

    fn clusters(&self, font: usize, text: &str, is_reversed: bool) -> Vec<(Cluster, f32)> {
        let (shaper, scale) = (&self.fonts[font].shaped_by, self.fonts[font].scale);
        let mut buffer = Buffer::new();
        buffer.push_str(text);
        buffer.set_direction(if is_reversed {
            Direction::RightToLeft
        } else {
            Direction::LeftToRight
        });
        buffer.guess_segment_properties();
        let shaper = ShaperFont::new(shaper);
        if harfrust::shape(&shaper, &mut buffer, ShapeOptions::new()).is_err() {
            return Vec::new();
        }
        let glyphs: Vec<_> = buffer
            .glyph_infos()
            .iter()
            .zip(buffer.glyph_positions())
            .collect();
        let starts = || glyphs.iter().map(|(glyph, _)| glyph.cluster as usize);
        let mut clusters = Vec::new();
        for together in glyphs.chunk_by(|(left, _), (right, _)| left.cluster == right.cluster) {
            let start = together[0].0.cluster as usize;
            let end = starts()
                .filter(|next| *next > start)
                .min()
                .unwrap_or(text.len());
            let (mut width, mut placed) = (0.0, Vec::new());
            for (glyph, at) in together {
                let place = [
                    width + at.x_offset as f32 * scale,
                    at.y_offset as f32 * scale,
                ];
                placed.push((glyph.glyph_id, place.map(|length| length.round() as i32)));
                width += at.x_advance as f32 * scale;
            }
            let cluster = Cluster {
                font,
                text: text.get(start..end).unwrap_or_default().to_owned(),
                glyphs: placed,
            };
            clusters.push((cluster, width));
        }
        clusters
    }
}
