//! Many names on a card: a list, groups, or the prizes of an evening.

use ratatui::text::{Line, Span};

use super::image::{CLEAR, Image};
use super::lettering::{self, BLACK, ELLIPSIS, GREY, MEASURE, SMALL, WHITE, bold, cells_in, plain};
use super::raster::{CELL_HEIGHT, CELL_WIDTH};
use crate::text::Lang;
use crate::ui::widgets::pixels::Ink;
use crate::ui::{theme, typeset};

const ANY: usize = usize::MAX;
/// The sizes to try, in order. Each is a scale, the greatest height in pixels that the list may then have, and the most
/// cells for a name with its number. The heights keep a chat from cropping the card, and the widths keep a few long
/// names from making all the type small.
const SIZES: [(usize, usize, usize); 8] = [
    (7, 460, ANY),
    (6, 460, ANY),
    (5, 460, ANY),
    (4, 900, ANY),
    (3, 900, ANY),
    (SMALL, ANY, 52),
    (SMALL, ANY, 26),
    (1, ANY, 35),
];
const MOST_PANELS_ACROSS: usize = 12;
const CELLS_BETWEEN_NAMES: usize = 2;
const NOTE_HEIGHT: usize = CELL_HEIGHT * SMALL + 4;

/// Names that belong together. With a label they stand on a panel.
#[derive(Clone)]
pub struct Section<'a> {
    pub label: Option<String>,
    pub names: Vec<&'a str>,
    /// Lines in small type beneath the names.
    pub notes: Vec<String>,
}

pub struct Roll<'a> {
    pub sections: Vec<Section<'a>>,
    pub is_numbered: bool,
    pub ink: Ink,
}

/// One way to set a roll out.
#[derive(Clone, Copy)]
struct Plan {
    scale: usize,
    panels_across: usize,
    /// The width of a name in cells, without its number.
    name_cells: usize,
    number_cells: usize,
    label_cells: usize,
}

impl Roll<'_> {
    /// Sets the names as large as they fit in that height. Those that cannot fit at all are counted instead.
    pub fn draw(mut self, lang: Lang, height: usize) -> Image {
        if let Some(plan) = self.plan(height, 1) {
            return self.paint(plan);
        }
        let all = self.count();
        loop {
            self.keep(self.count() * 49 / 50);
            let plan = self.plan(height.saturating_sub(2 * NOTE_HEIGHT), SMALL);
            if plan.is_some() || self.count() == 0 {
                let rest = lettering::label(&lang.and_more_names(all - self.count()), bold(WHITE), SMALL, MEASURE);
                let parts = plan.map(|plan| self.paint(plan)).into_iter().chain([rest]);
                return Image::stack(parts, NOTE_HEIGHT / 2);
            }
        }
    }

    fn count(&self) -> usize {
        self.sections.iter().map(|section| section.names.len()).sum()
    }

    /// Keeps at most so many names. Sections are kept whole, unless even the first is too long.
    fn keep(&mut self, count: usize) {
        while self.sections.len() > 1 && self.count() > count {
            self.sections.pop();
        }
        self.sections[0].names.truncate(count);
    }

    fn plan(&self, height: usize, smallest_scale: usize) -> Option<Plan> {
        let widest = |texts: &mut dyn Iterator<Item = &str>| texts.map(typeset::width).max().unwrap_or(0);
        let sections = || self.sections.iter();
        let longest_name = widest(&mut sections().flat_map(|section| section.names.iter().copied()));
        let longest_label = widest(&mut sections().filter_map(|section| section.label.as_deref()));
        let number_cells = if self.is_numbered {
            self.count().to_string().len() + 1
        } else {
            0
        };
        let has_notes = sections().any(|section| !section.notes.is_empty());
        let most_across = if has_notes {
            1
        } else {
            self.sections.len().min(MOST_PANELS_ACROSS)
        };
        let mut sizes = SIZES.into_iter().filter(|&(scale, ..)| scale >= smallest_scale);
        sizes.find_map(|(scale, tallest, longest)| {
            let plan = |panels_across| Plan {
                scale,
                panels_across,
                name_cells: longest_name.min(longest - number_cells),
                number_cells,
                label_cells: longest_label.min(longest),
            };
            let plans = (1..=most_across).map(plan).filter(|plan| plan.fits());
            let lowest = plans.min_by_key(|&plan| self.height(plan));
            lowest.filter(|&plan| self.height(plan) <= tallest.min(height))
        })
    }

    fn height(&self, plan: Plan) -> usize {
        let bands = self.sections.chunks(plan.panels_across);
        bands.map(|band| plan.band_height(band) + plan.gap()).sum::<usize>() - plan.gap()
    }

    fn paint(&self, plan: Plan) -> Image {
        let band = |band: &[Section]| {
            let height = plan.band_height(band);
            Image::row(band.iter().map(|section| self.panel(section, plan, height)), plan.gap())
        };
        Image::stack(self.sections.chunks(plan.panels_across).map(band), plan.gap())
    }

    fn panel(&self, section: &Section, plan: Plan, height: usize) -> Image {
        let names = self.names(section, plan);
        let Some(label) = &section.label else { return names };
        let (width, inside) = (plan.panel_width(), plan.inside_width());
        let label = lettering::label(label, bold(BLACK), plan.label_scale(), inside);
        let label = label.on_plate(width, plan.label_height(), theme::GOLD_INK);
        let note =
            |note: &String| lettering::label(note, bold(GREY), SMALL, inside).on_plate(inside, NOTE_HEIGHT, CLEAR);
        let body = Image::stack([names].into_iter().chain(section.notes.iter().map(note)), 0);
        let mut panel = Image::new(width, height, theme::GROUND_INK);
        panel.paste(&Image::stack([label, body], plan.padding()), 0, 0);
        panel
    }

    /// The names run down each column in turn.
    fn names(&self, section: &Section, plan: Plan) -> Image {
        let rows = plan.rows(section);
        let columns = section.names.len().div_ceil(rows);
        let cell_width = CELL_WIDTH * plan.scale;
        let (width, gap) = (plan.entry_cells() * cell_width, CELLS_BETWEEN_NAMES * cell_width);
        let mut image = Image::new(
            columns * (width + gap) - gap + plan.scale,
            rows * plan.row_height(),
            CLEAR,
        );
        for (index, name) in section.names.iter().enumerate() {
            let name = typeset::fit_name(name, plan.name_cells, ELLIPSIS);
            let mut entry = Line::default();
            if self.is_numbered {
                let number = typeset::pad_left(&format!("{} ", index + 1), plan.number_cells);
                entry.push_span(Span::styled(number, plain(GREY)));
            }
            entry.push_span(Span::styled(name.trim_end(), bold(self.ink)));
            let entry = lettering::line(entry, plan.scale);
            let indent = if self.is_numbered {
                0
            } else {
                width.saturating_sub(entry.width) / 2
            };
            let (x, y) = (index / rows * (width + gap) + indent, index % rows * plan.row_height());
            image.paste(&entry, x, y + (plan.row_height() - entry.height) / 2);
        }
        image
    }
}

impl Plan {
    fn gap(self) -> usize {
        4 * self.scale.min(4)
    }

    fn padding(self) -> usize {
        2 * self.scale
    }

    fn panel_width(self) -> usize {
        (MEASURE + self.gap()) / self.panels_across - self.gap()
    }

    fn inside_width(self) -> usize {
        self.panel_width() - 2 * self.padding()
    }

    fn entry_cells(self) -> usize {
        self.number_cells + self.name_cells
    }

    fn label_scale(self) -> usize {
        self.scale.min(3)
    }

    fn label_height(self) -> usize {
        (CELL_HEIGHT + 2) * self.label_scale()
    }

    fn row_height(self) -> usize {
        (CELL_HEIGHT + 3) * self.scale
    }

    fn fits(self) -> bool {
        self.entry_cells() <= cells_in(self.inside_width(), self.scale)
            && self.label_cells <= cells_in(self.inside_width(), self.label_scale())
    }

    fn rows(self, section: &Section) -> usize {
        let cells = cells_in(self.inside_width(), self.scale);
        let columns = (cells + CELLS_BETWEEN_NAMES) / (self.entry_cells() + CELLS_BETWEEN_NAMES);
        section.names.len().div_ceil(columns).max(1)
    }

    fn band_height(self, band: &[Section]) -> usize {
        let height = |section: &Section| {
            let frame = section
                .label
                .as_ref()
                .map_or(0, |_| self.label_height() + 2 * self.padding());
            frame + self.rows(section) * self.row_height() + section.notes.len() * NOTE_HEIGHT
        };
        band.iter().map(height).max().unwrap_or(0)
    }
}
