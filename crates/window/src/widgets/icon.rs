//! Line icons, painted so that they take any colour and size.

use egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, Vec2, vec2};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Icon {
    Backpack,
    Book,
    Bookmark,
    Check,
    Close,
    Coins,
    Copy,
    Die,
    Down,
    Download,
    Eye,
    Flask,
    Folder,
    Footprints,
    Heart,
    Hero,
    Info,
    Journal,
    Keyboard,
    Left,
    Library,
    Lock,
    Map,
    Meal,
    Minus,
    Pencil,
    Plus,
    Printer,
    Right,
    Route,
    Search,
    Settings,
    Skull,
    Speaker,
    Star,
    Sword,
    Target,
    Tower,
    Trash,
    Trophy,
    Undo,
    Up,
    Upload,
    Warning,
}

impl Icon {
    /// Strokes on a 24 by 24 grid: `L` a line through points, `Z` a closed one, `O` a ring and
    /// `D` a dot (centre and radius), `A` an arc (centre, radius, degrees from and to).
    #[rustfmt::skip]
    fn strokes(self) -> &'static str {
        match self {
            Self::Backpack => "L 5 12 5 21 19 21 19 12|A 12 12 7 180 360|A 12 5 2.5 180 360|Z 9 14 15 14 15 17.5 9 17.5",
            Self::Book => "Z 12 7 8 5 3 5 3 18 8 18 12 20 16 18 21 18 21 5 16 5|L 12 7 12 20",
            Self::Bookmark => "Z 7 3 17 3 17 21 12 16.5 7 21",
            Self::Check => "L 5 12.5 10 17.5 19 7",
            Self::Close => "L 6 6 18 18|L 18 6 6 18",
            Self::Coins => "O 9 9 6|A 15 15 6 -85 175|L 9 6.5 9 11.5",
            Self::Copy => "Z 9 9 20 9 20 20 9 20|L 6 15 4 15 4 4 15 4 15 6",
            Self::Die => "Z 12 2 21 10 21 15 12 22 3 15 3 10|Z 12 2 17 13 12 16.5 7 13|L 12 16.5 12 22|L 17 13 21 15|L 7 13 3 15",
            Self::Down => "L 6 9 12 15 18 9",
            Self::Download => "L 12 3 12 15|L 7 10.5 12 15.5 17 10.5|L 4 16 4 20 20 20 20 16",
            Self::Eye => "A 12 18 12 210 330|A 12 6 12 30 150|O 12 12 2.8",
            Self::Flask => "L 10 9 10 3 14 3 14 9|A 12 15 6.3 -71 251|L 6 15.5 18 15.5|L 8.5 3 15.5 3",
            Self::Folder => "Z 3 5 9 5 11 8 21 8 21 19 3 19",
            Self::Footprints => "A 7.5 10 3 180 360|L 4.5 10 5.5 16 9.5 16 10.5 10|A 7.5 19 2 0 180|L 5.5 19 9.5 19|A 16.5 6 3 180 360|L 13.5 6 14.5 12 18.5 12 19.5 6|A 16.5 15 2 0 180|L 14.5 15 18.5 15",
            Self::Heart => "A 8 9 4.6 135 330|A 16 9 4.6 210 405|L 4.7 12.2 12 20 19.3 12.2",
            Self::Hero => "O 12 8 4|A 12 22 7.5 190 350",
            Self::Info => "O 12 12 9|L 12 11 12 17|D 12 7.7 1.1",
            Self::Journal => "Z 6 3 19 3 19 21 6 21|L 10 8 15.5 8|L 10 12 15.5 12|L 3.5 7 7 7|L 3.5 12 7 12|L 3.5 17 7 17",
            Self::Keyboard => "Z 2 6 22 6 22 18 2 18|D 6 10 1|D 10 10 1|D 14 10 1|D 18 10 1|L 7 14.5 17 14.5",
            Self::Left => "L 15 5 8 12 15 19",
            Self::Library => "Z 3 4 7.5 4 7.5 20 3 20|L 7.5 7 12 7 12 20 7.5 20|Z 14 6 18 5 22 19 18 20",
            Self::Lock => "Z 5 11 19 11 19 21 5 21|A 12 8 4.5 180 360|L 7.5 8 7.5 11|L 16.5 8 16.5 11|D 12 16 1.3",
            Self::Map => "Z 3 6 9 4 15 6 21 4 21 18 15 20 9 18 3 20|L 9 4 9 18|L 15 6 15 20",
            Self::Meal => "A 12 11 9 0 180|L 3 11 21 11|L 9 7.5 10 4|L 14 7.5 15 4",
            Self::Minus => "L 6 12 18 12",
            Self::Pencil => "Z 4 20 5 15 16 4 20 8 9 19|L 13.5 6.5 17.5 10.5",
            Self::Plus => "L 6 12 18 12|L 12 6 12 18",
            Self::Printer => "L 7 9 7 3 17 3 17 9|L 7 17 3 17 3 9 21 9 21 17 17 17|Z 7 14 17 14 17 21 7 21",
            Self::Right => "L 9 5 16 12 9 19",
            Self::Route => "O 6 5.5 2.5|O 6 18.5 2.5|O 18 8 2.5|L 6 8 6 16|A 10 10.5 8 0 100",
            Self::Search => "O 10.5 10.5 6.5|L 15.3 15.3 21 21",
            Self::Settings => "L 3 7 12.5 7|O 15 7 2.5|L 17.5 7 21 7|L 3 17 6.5 17|O 9 17 2.5|L 11.5 17 21 17",
            Self::Skull => "A 12 11 8 125 415|L 7.5 17.5 7.5 21 16.5 21 16.5 17.5|D 8.8 12 1.8|D 15.2 12 1.8|L 12 18 12 21",
            Self::Speaker => "Z 3 9.5 7 9.5 12 5 12 19 7 14.5 3 14.5|A 12 12 4.5 -40 40|A 12 12 8.5 -45 45",
            Self::Star => "Z 12 3 14.6 9.2 21 9.7 16.1 14 17.6 20.5 12 17 6.4 20.5 7.9 14 3 9.7 9.4 9.2",
            Self::Sword => "L 7.5 13.5 17 4 20.5 3.5 20 7 10.5 16.5|L 5 11.5 12.5 19|L 8.7 15.3 4 20",
            Self::Target => "O 12 12 7|D 12 12 1.4|L 12 2 12 7|L 12 17 12 22|L 2 12 7 12|L 17 12 22 12",
            Self::Tower => "Z 4 21 4 4 7.5 4 7.5 7 10.5 7 10.5 4 13.5 4 13.5 7 16.5 7 16.5 4 20 4 20 21|A 12 16 2.7 180 360|L 9.3 16 9.3 21|L 14.7 16 14.7 21",
            Self::Trash => "L 4 7 20 7|L 6 7 7 21 17 21 18 7|L 9 7 9 3.5 15 3.5 15 7",
            Self::Trophy => "L 7 10 7 4 17 4 17 10|A 12 10 5 0 180|A 6.5 8.5 3 80 280|A 17.5 8.5 3 -100 100|L 12 15 12 20|L 8 20 16 20",
            Self::Undo => "L 8.5 4.5 4 9 8.5 13.5|L 4 9 14 9|A 14 14.5 5.5 -90 90|L 14 20 10 20",
            Self::Up => "L 6 15 12 9 18 15",
            Self::Upload => "L 12 4 12 16|L 7 8.5 12 3.5 17 8.5|L 4 16 4 20 20 20 20 16",
            Self::Warning => "Z 12 3.5 21.5 20 2.5 20|L 12 9.5 12 14.5|D 12 17.2 1",
        }
    }

    /// Paints the icon in a square of side `size`.
    pub fn paint(self, painter: &Painter, centre: Pos2, size: f32, colour: Color32) {
        let square = Rect::from_center_size(centre, Vec2::splat(size));
        if !painter.clip_rect().intersects(square) {
            return;
        }
        let unit = size / 24.0;
        let at = |x: f32, y: f32| square.min + vec2(x, y) * unit;
        let pen = Stroke::new((1.6 * unit).clamp(1.1, 2.2), colour);
        for stroke in self.strokes().split('|') {
            let (kind, numbers) = stroke.split_at(1);
            let numbers: Vec<f32> = numbers.split(' ').flat_map(str::parse).collect();
            let points = || numbers.as_chunks().0.iter().map(|&[x, y]| at(x, y));
            painter.add(match (kind, &numbers[..]) {
                ("O", &[x, y, radius]) => Shape::circle_stroke(at(x, y), radius * unit, pen),
                ("D", &[x, y, radius]) => Shape::circle_filled(at(x, y), radius * unit, colour),
                ("A", &[x, y, radius, from, to]) => {
                    let angle = |step: u8| egui::lerp(from..=to, f32::from(step) / 14.0);
                    let on_arc = |step| Vec2::angled(angle(step).to_radians()) * radius * unit;
                    Shape::line((0..=14).map(|step| at(x, y) + on_arc(step)).collect(), pen)
                }
                ("Z", _) => Shape::closed_line(points().collect(), pen),
                _ => Shape::line(points().collect(), pen),
            });
        }
    }

    /// Adds the icon to `ui` as decoration.
    pub fn show(self, ui: &mut egui::Ui, size: f32, colour: Color32) {
        let (_, rect) = ui.allocate_space(Vec2::splat(size));
        self.paint(ui.painter(), rect.center(), size, colour);
    }
}
