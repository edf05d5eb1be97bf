//! The starting lights.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::domain::show::{LIGHTS, Phase, Scene};
use crate::ui::geometry::centre;
use crate::ui::look::Look;
use crate::ui::theme;
use crate::ui::widgets::panel;
use crate::ui::widgets::pixels::{Ink, Pixels};
use crate::ui::widgets::write;

/// The green stays until the road has moved this far.
const GREEN_FOR: f64 = 0.2;
const HOUSING: Ink = 16;

#[derive(Clone, Copy)]
enum Light {
    Dark,
    Red,
    Green,
}

pub fn draw(buffer: &mut Buffer, look: Look, area: Rect, scene: &Scene) {
    let lights: [Light; LIGHTS] = match scene.phase {
        Phase::Lights(lit) => std::array::from_fn(|light| if light < lit { Light::Red } else { Light::Dark }),
        Phase::Round { .. } if scene.travel < GREEN_FOR => [Light::Green; LIGHTS],
        _ => return,
    };
    if look.has_scenery {
        paint(buffer, area, lights);
    } else {
        spell(buffer, look, area, lights);
    }
}

fn paint(buffer: &mut Buffer, area: Rect, lights: [Light; LIGHTS]) {
    let size = (area.width / 7).min(area.height).clamp(4, 10) / 2 * 2;
    let place = centre(area, LIGHTS as u16 * (size + 1) + 1, size / 2 + 1);
    let mut pixels = Pixels::new(place, HOUSING);
    let radius = f64::from(size) / 2.0;
    for (light, index) in lights.into_iter().zip(0..) {
        let [glint, glass] = match light {
            Light::Dark => [238, 236],
            Light::Red => [210, 196],
            Light::Green => [157, 46],
        };
        for (x, y) in (0..size).flat_map(|x| (0..size).map(move |y| (x, y))) {
            let (across, down) = (f64::from(x) + 0.5 - radius, f64::from(y) + 0.5 - radius);
            if across.hypot(down) <= radius {
                let is_glint = (across + radius / 3.0).hypot(down + radius / 3.0) < radius / 3.0;
                pixels.set(
                    (1 + index * (size + 1) + x).into(),
                    (1 + y).into(),
                    if is_glint { glint } else { glass },
                );
            }
        }
    }
    write::clear(buffer, place);
    pixels.render(buffer);
}

fn spell(buffer: &mut Buffer, look: Look, area: Rect, lights: [Light; LIGHTS]) {
    let light = |light| match light {
        Light::Dark => Span::styled("(  )", theme::MUTED),
        Light::Red => Span::styled("(##)", theme::BAD),
        Light::Green => Span::styled("(GO)", theme::HEADING),
    };
    let line = Line::from_iter(lights.map(light));
    let inside = panel::popup(look, "", centre(area, line.width() as u16 + 4, 3), buffer);
    write::line(buffer, inside, line);
}
