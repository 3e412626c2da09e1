//! Pictures, decoded on another thread and kept as textures up to a budget.

use std::cell::RefCell;
use std::collections::HashMap;
use std::io::{BufRead, BufReader, Cursor, Seek};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::Duration;

use egui::{Color32, ColorImage, Rect, TextureFilter, TextureHandle, TextureOptions, Ui, Vec2};
use image::{ImageReader, Limits};
use lorestone_storage::Picture;

use super::theme::palette;

/// The longest side that is read at all. The largest real map is 2,565 pixels wide.
const LONGEST_SIDE: u32 = 8192;
const DECODER_BYTES: u64 = 128 << 20;
/// Larger pictures are scaled down to this, which every GL driver accepts.
const LONGEST_TEXTURE: u32 = 2048;
const TEXTURE_BYTES: usize = 24 << 20;
/// A thread that has just woken often takes the core of the one that woke it, so the decoder lets
/// the window finish its frame.
const FRAME_TIME: Duration = Duration::from_millis(4);

/// A picture, and the longest side that it is decoded to.
type Key = (Picture, u32);

enum Texture {
    Decoding,
    Unreadable,
    Ready { handle: TextureHandle, drawn: u64 },
}

pub struct Pictures {
    context: egui::Context,
    sizes: RefCell<HashMap<Picture, Option<Vec2>>>,
    textures: RefCell<HashMap<Key, Texture>>,
    wanted: Sender<Key>,
    decoded: Receiver<(Key, Option<ColorImage>)>,
}

impl Pictures {
    pub fn new(context: &egui::Context) -> Self {
        let (wanted, queue) = channel::<Key>();
        let (done, decoded) = channel();
        let window = context.clone();
        // Without the thread nothing can be sent to it, and every picture counts as unreadable.
        let _ = std::thread::Builder::new()
            .name("pictures".into())
            .spawn(move || {
                while let Ok(first) = queue.recv() {
                    std::thread::sleep(FRAME_TIME);
                    for key in std::iter::once(first).chain(queue.try_iter()) {
                        let image = key.0.bytes().ok().and_then(|bytes| decode(&bytes, key.1));
                        let _ = done.send((key, image));
                        window.request_repaint();
                    }
                }
            });
        Self {
            context: context.clone(),
            sizes: RefCell::default(),
            textures: RefCell::default(),
            wanted,
            decoded,
        }
    }

    /// In pixels, from the file's header, so that a page never shifts when its picture arrives.
    /// `None` if the picture cannot be shown.
    pub fn size(&self, picture: &Picture) -> Option<Vec2> {
        let mut sizes = self.sizes.borrow_mut();
        if let Some(size) = sizes.get(picture) {
            return *size;
        }
        // A built-in picture has no file, and its bytes cost nothing.
        let size = match std::fs::File::open(picture.path()) {
            Ok(file) => measure(BufReader::new(file)),
            Err(_) => picture
                .bytes()
                .ok()
                .and_then(|bytes| measure(Cursor::new(bytes))),
        };
        sizes.insert(picture.clone(), size);
        size
    }

    /// The largest rectangle of the picture's shape, centred in `room`.
    pub fn fit(&self, picture: &Picture, room: Rect) -> Option<Rect> {
        let size = self.size(picture)?;
        let scale = (room.size() / size).min_elem();
        Some(Rect::from_center_size(room.center(), size * scale))
    }

    /// Paints a cover or the like, in its own colours, filling `rect`.
    pub fn paint(&self, ui: &Ui, picture: &Picture, rect: Rect) {
        self.paint_tinted(ui, picture, rect, Color32::WHITE);
    }

    /// Paints a drawing as if it were printed on `background`, fitted inside `room`.
    pub fn paint_drawing(&self, ui: &Ui, picture: &Picture, room: Rect, background: Color32) {
        let paper = palette(ui).plate(background);
        let mount = if paper == background {
            0.0
        } else {
            (room.size().min_elem() * 0.04).min(8.0)
        };
        if let Some(rect) = self.fit(picture, room.shrink(mount)) {
            if paper != background {
                ui.painter().rect_filled(rect.expand(mount), 3, paper);
            }
            self.paint_tinted(ui, picture, rect, paper);
        }
    }

    fn paint_tinted(&self, ui: &Ui, picture: &Picture, rect: Rect, tint: Color32) {
        let Some(size) = self.size(picture).filter(|_| ui.is_rect_visible(rect)) else {
            return;
        };
        // A thumbnail costs a thumbnail's memory.
        let shown = rect.size().max_elem() * ui.pixels_per_point();
        let is_thumbnail = shown <= 320.0 && size.max_elem() > 640.0;
        let key = (
            picture.clone(),
            if is_thumbnail { 320 } else { LONGEST_TEXTURE },
        );
        let mut textures = self.textures.borrow_mut();
        let texture = textures.entry(key).or_insert_with_key(|key| {
            let asked = self.wanted.send(key.clone());
            asked.map_or(Texture::Unreadable, |()| Texture::Decoding)
        });
        if let Texture::Ready { handle, drawn } = texture {
            *drawn = self.context.cumulative_frame_nr();
            let whole = Rect::from_min_max(egui::Pos2::ZERO, egui::pos2(1.0, 1.0));
            ui.painter().image(handle.id(), rect, whole, tint);
        }
    }

    /// Takes in what has been decoded. Due at the start of each frame.
    pub fn receive(&mut self) {
        while let Ok((key, image)) = self.decoded.try_recv() {
            self.keep(key, image);
        }
    }

    /// Waits for every picture that has been asked for. False if there was none.
    #[cfg(test)]
    pub fn finish_decoding(&mut self) -> bool {
        let textures = self.textures.get_mut().values();
        let waiting = textures
            .filter(|texture| matches!(texture, Texture::Decoding))
            .count();
        for _ in 0..waiting {
            let (key, image) = self.decoded.recv().unwrap();
            self.keep(key, image);
        }
        waiting > 0
    }

    fn keep(&mut self, key: Key, image: Option<ColorImage>) {
        let now = self.context.cumulative_frame_nr();
        let options = TextureOptions::LINEAR.with_mipmap_mode(Some(TextureFilter::Linear));
        let texture = match image {
            Some(image) => Texture::Ready {
                handle: self.context.load_texture("picture", image, options),
                drawn: now,
            },
            None => {
                self.sizes.get_mut().insert(key.0.clone(), None);
                Texture::Unreadable
            }
        };
        let textures = self.textures.get_mut();
        textures.insert(key, texture);

        let mut kept: Vec<_> = textures
            .iter()
            .filter_map(|(key, texture)| match texture {
                Texture::Ready { handle, drawn } => Some((*drawn, handle.byte_size(), key.clone())),
                _ => None,
            })
            .collect();
        kept.sort_by_key(|(drawn, ..)| std::cmp::Reverse(*drawn));
        let mut bytes = 0;
        for (drawn, size, key) in kept {
            bytes += size;
            // Dropping what is on screen would have it decoded again for ever.
            if bytes > TEXTURE_BYTES && drawn + 1 < now {
                textures.remove(&key);
            }
        }
    }
}

fn measure(file: impl BufRead + Seek) -> Option<Vec2> {
    let reader = ImageReader::new(file).with_guessed_format().ok()?;
    let (width, height) = reader.into_dimensions().ok()?;
    let allowed = |side| (1..=LONGEST_SIDE).contains(&side);
    (allowed(width) && allowed(height)).then(|| egui::vec2(width as f32, height as f32))
}

/// Transparent parts become white, which the tint then turns into the paper's colour.
fn decode(bytes: &[u8], longest: u32) -> Option<ColorImage> {
    let mut reader = ImageReader::new(Cursor::new(bytes))
        .with_guessed_format()
        .ok()?;
    let mut limits = Limits::default();
    limits.max_image_width = Some(LONGEST_SIDE);
    limits.max_image_height = Some(LONGEST_SIDE);
    limits.max_alloc = Some(DECODER_BYTES);
    reader.limits(limits);
    let mut image = reader.decode().ok()?;
    if image.width().max(image.height()) > longest {
        image = image.thumbnail(longest, longest);
    }
    let image = image.into_rgba8();
    let on_white = |&image::Rgba([red, green, blue, alpha]): &image::Rgba<u8>| {
        Color32::WHITE.blend(Color32::from_rgba_unmultiplied(red, green, blue, alpha))
    };
    let size = [image.width() as usize, image.height() as usize];
    Some(ColorImage::new(
        size,
        image.pixels().map(on_white).collect(),
    ))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn png(width: u32, height: u32) -> Vec<u8> {
        let mut bytes = Cursor::new(Vec::new());
        let clear = image::GrayAlphaImage::new(width, height);
        clear.write_to(&mut bytes, image::ImageFormat::Png).unwrap();
        bytes.into_inner()
    }

    #[test]
    fn a_picture_past_the_size_limit_is_refused_from_its_header() {
        let wide = png(LONGEST_SIDE + 1, 1);
        assert_eq!(measure(Cursor::new(&wide)), None);
        assert!(decode(&wide, LONGEST_TEXTURE).is_none());
    }

    #[test]
    fn a_large_picture_is_scaled_down_and_laid_on_white() {
        let image = decode(&png(400, 100), 200).unwrap();
        assert_eq!(image.resolution(), [200, 50]);
        assert_eq!(image.pixels()[0], Color32::WHITE);
    }

    #[test]
    fn a_truncated_picture_is_unreadable() {
        assert!(decode(&png(40, 40)[..50], LONGEST_TEXTURE).is_none());
    }
}
