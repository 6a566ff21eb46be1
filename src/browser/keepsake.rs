//! A list of virtues as a picture. A canvas has the page's font, which a saved SVG would lack.

use gloo::utils::document;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

use super::files;

/// The light theme's, as on paper.
const PAPER: &str = "#f4ecd9";
const INK: &str = "#1f1a17";
const VERMILION: &str = "#b52a12";
const GOLD: &str = "#805c0c";

/// In pixels.
const COLUMN: f64 = 900.0;
const LINE: f64 = 72.0;
const MARGIN: f64 = 90.0;
const MOST_IN_ONE_COLUMN: usize = 20;

pub struct Keepsake {
    pub title: String,
    /// Each name, and its meaning.
    pub lines: Vec<(&'static str, String)>,
    pub foot: String,
}

impl Keepsake {
    pub fn text(&self) -> String {
        let lines = self.lines.iter().map(|(name, meaning)| format!("{name}: {meaning}\n"));
        format!("{}\n{}{}", self.title, lines.collect::<String>(), self.foot)
    }

    pub fn save(&self) -> Result<(), JsValue> {
        let columns = self.lines.len().div_ceil(MOST_IN_ONE_COLUMN).max(1);
        let rows = self.lines.len().div_ceil(columns);
        let (width, height) =
            (columns as f64 * COLUMN + 2.0 * MARGIN, (rows + 4) as f64 * LINE + 2.0 * MARGIN);
        let canvas: HtmlCanvasElement = document().create_element("canvas")?.unchecked_into();
        canvas.set_width(width as u32);
        canvas.set_height(height as u32);
        let pen: CanvasRenderingContext2d =
            canvas.get_context("2d")?.ok_or(JsValue::NULL)?.unchecked_into();
        pen.set_fill_style_str(PAPER);
        pen.fill_rect(0.0, 0.0, width, height);
        pen.set_stroke_style_str(GOLD);
        for (inset, weight) in [(32.0, 6.0), (46.0, 2.0)] {
            pen.set_line_width(weight);
            pen.stroke_rect(inset, inset, width - 2.0 * inset, height - 2.0 * inset);
        }
        let write = |text: &str, (font, colour, align), (x, line): (f64, usize), room: f64| {
            pen.set_font(&format!("{font} Alegreya, Georgia, serif"));
            pen.set_fill_style_str(colour);
            pen.set_text_align(align);
            pen.fill_text_with_max_width(text, x, MARGIN + (line as f64 + 0.6) * LINE + 24.0, room)
        };
        write(&self.title, ("700 84px", VERMILION, "center"), (width / 2.0, 0), COLUMN)?;
        for (index, (name, meaning)) in self.lines.iter().enumerate() {
            let (middle, line) =
                (MARGIN + ((index / rows) as f64 + 0.5) * COLUMN, index % rows + 2);
            write(name, ("700 50px", INK, "right"), (middle - 16.0, line), COLUMN / 2.0 - 32.0)?;
            write(
                meaning,
                ("italic 500 46px", INK, "left"),
                (middle + 16.0, line),
                COLUMN / 2.0 - 32.0,
            )?;
        }
        write(&self.foot, ("italic 500 32px", GOLD, "center"), (width / 2.0, rows + 3), COLUMN)?;
        files::download_url("virtues.png", &canvas.to_data_url()?)
    }
}
