//! Forms laid out in two columns on A4. Lengths are in points, and `top` is from the page's top.

use pdf_writer::Content;

use super::glyphs::Glyphs;
use super::{Entry, Form, Part};
use crate::fonts::{Face, bidi};

pub const PAGE_WIDTH: f32 = 595.0;
pub const PAGE_HEIGHT: f32 = 842.0;
const MARGIN: f32 = 44.0;
const GUTTER: f32 = 26.0;
const COLUMN: f32 = (PAGE_WIDTH - 2.0 * MARGIN - GUTTER) / 2.0;
/// Room enough to write by hand.
const LINE: f32 = 19.0;
const SCORE_BOX: f32 = 46.0;

const BLACK: f32 = 0.0;
const GREY: f32 = 0.35;
const PALE: f32 = 0.72;

#[derive(Clone, Copy)]
struct Style {
    face: Face,
    size: f32,
    grey: f32,
}

const fn style(face: Face, size: f32, grey: f32) -> Style {
    Style { face, size, grey }
}

const TITLE: Style = style(Face::Regular, 27.0, BLACK);
const NAME: Style = style(Face::Regular, 15.0, BLACK);
const BYLINE: Style = style(Face::Italic, 11.0, GREY);
const HEADING: Style = style(Face::SmallCapitals, 13.0, BLACK);
const FIGURE: Style = style(Face::Regular, 19.0, BLACK);
const BODY: Style = style(Face::Regular, 11.0, BLACK);
const ASIDE: Style = style(Face::Italic, 9.0, GREY);

pub struct Pages<'a> {
    glyphs: &'a mut Glyphs,
    done: Vec<Content>,
    page: Content,
    left: f32,
    top: f32,
    /// Where this page's columns begin.
    columns_top: f32,
}

impl<'a> Pages<'a> {
    pub fn of(forms: &[Form], glyphs: &'a mut Glyphs) -> Vec<Content> {
        let mut pages = Self {
            glyphs,
            done: Vec::new(),
            page: Content::new(),
            left: MARGIN,
            top: MARGIN,
            columns_top: MARGIN,
        };
        for form in forms {
            pages.masthead(form);
            form.parts.iter().for_each(|part| pages.part(part));
            pages.turn();
        }
        pages.done
    }

    fn turn(&mut self) {
        self.done
            .push(std::mem::replace(&mut self.page, Content::new()));
        (self.left, self.top, self.columns_top) = (MARGIN, MARGIN, MARGIN);
    }

    fn has_room(&self, height: f32) -> bool {
        self.top + height <= PAGE_HEIGHT - MARGIN
    }

    /// Goes on to the next column unless this one has `height` left.
    fn need(&mut self, height: f32) {
        if self.has_room(height) {
            return;
        }
        if self.left == MARGIN {
            (self.left, self.top) = (MARGIN + COLUMN + GUTTER, self.columns_top);
        } else {
            self.turn();
        }
    }

    fn masthead(&mut self, form: &Form) {
        let width = PAGE_WIDTH - 2.0 * MARGIN;
        let name = form.name.iter().map(|name| (name, NAME));
        let lines = [(&form.title, TITLE)].into_iter().chain(name);
        for (text, style) in lines.chain([(&form.byline, BYLINE)]) {
            for line in self.wrap(text, style, width) {
                self.top += style.size;
                self.set(&line, style, width, 0.5);
                self.top += style.size * 0.45;
            }
        }
        for (gap, weight) in [(7.0, 1.2), (2.5, 0.4)] {
            self.top += gap;
            self.rule(width, weight, BLACK);
        }
        self.top += 14.0;
        self.columns_top = self.top;
    }

    fn part(&mut self, part: &Part) {
        // A short part stays in one piece, with a few of its spare lines.
        let lines = part.entries.len() + part.spare_lines.min(3);
        let height = LINE * (2 + lines.min(10)) as f32;
        if part.is_optional && self.left != MARGIN && !self.has_room(height) {
            return;
        }
        self.need(height);
        if !part.title.is_empty() {
            self.top += HEADING.size;
            self.set(&part.title, HEADING, COLUMN, 0.0);
            self.set(&part.aside, ASIDE, COLUMN, 1.0);
            self.top += 4.0;
            self.rule(COLUMN, 0.8, BLACK);
        }
        let (table_top, cell) = (self.top, COLUMN / part.columns.len().max(1) as f32);
        if !part.columns.is_empty() {
            self.top += 11.0;
            for (heading, at) in part.columns.iter().zip(0_u8..) {
                self.set(heading, ASIDE, cell * f32::from(2 * at + 1), 0.5);
            }
            self.end_line(5.0);
        }
        for entry in &part.entries {
            match entry {
                Entry::Score { name, figure } => self.score(name, figure),
                Entry::Remark(text) => {
                    self.top -= 5.0;
                    self.small_print(text);
                    self.top += 9.0;
                }
                Entry::Line {
                    name,
                    remark,
                    detail,
                } => self.line(name, remark, detail),
            }
        }
        for _ in 0..part.spare_lines {
            if self.has_room(LINE) {
                self.end_line(LINE);
            }
        }
        for at in 1..part.columns.len() {
            let x = self.left + cell * at as f32;
            self.stroke([x, table_top], [x, self.top], 0.4, PALE);
        }
        self.top += 13.0;
    }

    fn score(&mut self, name: &str, figure: &str) {
        self.need(SCORE_BOX);
        self.page.set_stroke_gray(BLACK).set_line_width(0.8);
        self.page
            .rect(
                self.left,
                PAGE_HEIGHT - self.top - SCORE_BOX,
                COLUMN,
                SCORE_BOX,
            )
            .stroke();
        let (left, top) = (self.left, self.top);
        for (text, style, baseline) in [(name, HEADING, 15.0), (figure, FIGURE, 37.0)] {
            (self.left, self.top) = (left + 8.0, top + baseline);
            self.set(text, style, COLUMN, 0.0);
        }
        (self.left, self.top) = (left, top + SCORE_BOX + 6.0);
    }

    fn line(&mut self, name: &str, remark: &str, detail: &str) {
        let room = COLUMN - self.glyphs.width(remark, ASIDE.face, ASIDE.size) - 6.0;
        self.need(if detail.is_empty() { LINE } else { LINE + 11.0 });
        for (at, line) in self.wrap(name, BODY, room).iter().enumerate() {
            self.need(LINE);
            self.top += 14.0;
            self.set(line, BODY, COLUMN, 0.0);
            if at == 0 {
                self.set(remark, ASIDE, COLUMN, 1.0);
            }
        }
        self.small_print(detail);
        self.end_line(LINE - 14.0);
    }

    fn small_print(&mut self, text: &str) {
        for line in self.wrap(text, ASIDE, COLUMN) {
            self.need(11.0);
            self.top += 11.0;
            self.set(&line, ASIDE, COLUMN, 0.0);
        }
    }

    fn end_line(&mut self, depth: f32) {
        self.top += depth;
        self.rule(COLUMN, 0.4, PALE);
    }

    fn wrap(&mut self, text: &str, style: Style, width: f32) -> Vec<String> {
        bidi::wrap(text, |line| {
            self.glyphs.width(line, style.face, style.size) <= width
        })
    }

    /// On the present baseline, `along` the `room` from 0 at its left to 1 at its right.
    fn set(&mut self, line: &str, Style { face, size, grey }: Style, room: f32, along: f32) {
        let x = self.left + (room - self.glyphs.width(line, face, size)) * along;
        self.page.set_fill_gray(grey);
        self.glyphs.set(
            &mut self.page,
            line,
            face,
            size,
            [x, PAGE_HEIGHT - self.top],
        );
    }

    fn rule(&mut self, width: f32, weight: f32, grey: f32) {
        self.stroke(
            [self.left, self.top],
            [self.left + width, self.top],
            weight,
            grey,
        );
    }

    fn stroke(&mut self, from: [f32; 2], to: [f32; 2], weight: f32, grey: f32) {
        self.page.set_stroke_gray(grey).set_line_width(weight);
        self.page
            .move_to(from[0], PAGE_HEIGHT - from[1])
            .line_to(to[0], PAGE_HEIGHT - to[1])
            .stroke();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_optional_part_never_begins_a_page() {
        let pages = |is_optional| {
            let rope = |_| Entry::line("Rope".into(), String::new());
            let full = Part::list("Full".into(), (0..69).map(rope).collect(), 0);
            let blank = Part {
                is_optional,
                ..Part::list("Blank".into(), Vec::new(), 10)
            };
            let form = Form {
                title: "Form".into(),
                name: None,
                byline: String::new(),
                parts: vec![full, blank],
            };
            Pages::of(&[form], &mut Glyphs::default()).len()
        };
        assert_eq!([pages(true), pages(false)], [1, 2]);
    }
}
