//! Pictures as the bytes of a PNG or a GIF, or for a clipboard.

use std::borrow::Cow;
use std::ops::Range;

use super::image::{CLEAR, Image};
use crate::ui::widgets::pixels::Ink;

const IN_MEMORY: &str = "a picture of a known size is encoded into memory";

/// The red, green and blue that terminals give the colours from 16 up.
fn colour(ink: Ink) -> [u8; 3] {
    const LEVELS: [u8; 6] = [0, 95, 135, 175, 215, 255];
    match ink {
        ..16 => [0; 3],
        16..232 => [36, 6, 1].map(|step| LEVELS[usize::from((ink - 16) / step % 6)]),
        232.. => [8 + 10 * (ink - 232); 3],
    }
}

fn palette() -> Vec<u8> {
    (0..=Ink::MAX).flat_map(colour).collect()
}

impl Image {
    pub fn png(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, self.width as u32, self.height as u32);
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_palette(palette());
        // Most rows repeat the one above.
        encoder.set_filter(png::Filter::Up);
        let mut writer = encoder.write_header().expect(IN_MEMORY);
        writer.write_image_data(&self.inks).expect(IN_MEMORY);
        writer.finish().expect(IN_MEMORY);
        bytes
    }

    pub fn rgba(&self) -> Vec<u8> {
        let opaque = |&ink: &Ink| {
            let [red, green, blue] = colour(ink);
            [red, green, blue, u8::MAX]
        };
        self.inks.iter().flat_map(opaque).collect()
    }
}

/// A GIF that plays in a loop. Each frame holds only what differs from the one before.
pub struct Animation {
    encoder: gif::Encoder<Vec<u8>>,
    shown: Image,
    /// The latest frame, which is held back until it is known how long it lasts.
    latest: Option<gif::Frame<'static>>,
}

impl Animation {
    pub fn new(width: usize, height: usize) -> Self {
        let mut encoder = gif::Encoder::new(Vec::new(), width as u16, height as u16, &palette()).expect(IN_MEMORY);
        encoder.set_repeat(gif::Repeat::Infinite).expect(IN_MEMORY);
        Self {
            encoder,
            shown: Image::new(width, height, CLEAR),
            latest: None,
        }
    }

    /// Shows a picture of the animation's size for so many hundredths of a second.
    pub fn show(&mut self, image: Image, time: u16) {
        self.write_latest();
        let (columns, rows) = changed(&self.shown, &image);
        let mut inks = Vec::with_capacity(columns.len() * rows.len());
        for (before, after) in self.shown.rows().zip(image.rows()).take(rows.end).skip(rows.start) {
            let pairs = before[columns.clone()].iter().zip(&after[columns.clone()]);
            inks.extend(pairs.map(|(&before, &after)| if before == after { CLEAR } else { after }));
        }
        self.latest = Some(gif::Frame {
            delay: time,
            dispose: gif::DisposalMethod::Keep,
            transparent: Some(CLEAR),
            left: columns.start as u16,
            top: rows.start as u16,
            width: columns.len() as u16,
            height: rows.len() as u16,
            buffer: Cow::Owned(inks),
            ..gif::Frame::default()
        });
        self.shown = image;
    }

    /// Shows the latest picture for so many hundredths of a second longer.
    pub fn hold(&mut self, time: u16) {
        if let Some(frame) = &mut self.latest {
            frame.delay += time;
        }
    }

    pub fn bytes_so_far(&self) -> usize {
        self.encoder.get_ref().len()
    }

    pub fn finish(mut self) -> Vec<u8> {
        self.write_latest();
        self.encoder.into_inner().expect(IN_MEMORY)
    }

    fn write_latest(&mut self) {
        if let Some(frame) = self.latest.take() {
            self.encoder.write_frame(&frame).expect(IN_MEMORY);
        }
    }
}

/// The columns and the rows within which two pictures differ. A frame cannot be empty, so there is at least one pixel.
fn changed(before: &Image, after: &Image) -> (Range<usize>, Range<usize>) {
    let differs = |(before, after): (&[Ink], &[Ink])| before != after;
    let rows = || before.rows().zip(after.rows());
    match rows().position(differs).zip(rows().rposition(differs)) {
        Some((first, last)) => (0..after.width, first..last + 1),
        None => (0..1, 0..1),
    }
}
