//! Where the picture goes in a window of any size.

use crate::gfx::{Point, Rect, SCREEN};
use crate::store::Settings;

/// A whole scale is kept if it gives this much of the width that the picture could have.
const NEARLY_FULL_PERCENT: i32 = 92;
/// How much of the light a scanline takes, out of 255.
pub const SCANLINE_SHADE: u8 = 72;

/// How the frame is put in the window. When this changes, all of it is shown again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fit {
    /// The size of the frame.
    pub picture: Point,
    pub place: Rect,
    pub scanlines: bool,
}

impl Fit {
    /// Fits all of the picture in the middle of `output`.
    pub fn new(picture: Point, output: Rect, settings: &Settings) -> Self {
        let across = |side: i32, own: i32, other: i32| (side * other + own - 1) / own;
        let fullest = (
            output.w.min(across(output.h, picture.y, picture.x)).max(1),
            output.h.min(across(output.w, picture.x, picture.y)).max(1),
        );
        let scale = (output.w / picture.x).min(output.h / picture.y);
        let whole = (picture.x * scale, picture.y * scale);
        // Any other picture was sized to fill its window.
        let nearly_fills =
            picture == SCREEN.size() && whole.0 * 100 >= fullest.0 * NEARLY_FULL_PERCENT;
        let (width, height) =
            if scale > 0 && (nearly_fills || settings.whole_scales) { whole } else { fullest };
        Self {
            picture,
            place: Rect::around(output.centre(), width, height),
            // A row needs a line of light beside its line of shade.
            scanlines: settings.scanlines && scale > 1,
        }
    }

    /// The pixel of the picture that is at a pixel of the window.
    pub fn point_at(self, at: Point) -> Point {
        let Rect { x, y, w, h } = self.place;
        Point::new(
            ((at.x - x) * self.picture.x).div_euclid(w),
            ((at.y - y) * self.picture.y).div_euclid(h),
        )
    }

    /// The fit's scale, rounded up to a whole number.
    pub fn scale_rounded_up(self) -> i32 {
        (self.place.w + self.picture.x - 1) / self.picture.x
    }

    /// The fit at its scale rounded up, with its corner at the origin.
    pub fn rounded_up(self) -> Self {
        let scale = self.scale_rounded_up();
        Self { place: Rect::new(0, 0, self.picture.x * scale, self.picture.y * scale), ..self }
    }

    pub fn is_whole(self) -> bool {
        let whole = self.rounded_up().place;
        (self.place.w, self.place.h) == (whole.w, whole.h)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games;

    fn place(width: i32, height: i32, whole_scales: bool) -> Rect {
        let settings = Settings { whole_scales, ..Settings::new(games::ALL.bindings()) };
        Fit::new(SCREEN.size(), Rect::new(0, 0, width, height), &settings).place
    }

    #[test]
    fn the_picture_fills_a_screen_on_which_a_whole_scale_would_waste_much() {
        assert_eq!(place(1366, 768, false), Rect::new(0, 0, 1366, 768));
        assert_eq!(place(1280, 800, false), Rect::new(0, 40, 1280, 720));
    }

    #[test]
    fn a_whole_scale_is_kept_where_it_nearly_fills_or_the_settings_ask() {
        assert_eq!(place(1920, 1080, false), Rect::new(0, 0, 1920, 1080));
        assert_eq!(place(2560, 1440, false), Rect::new(80, 45, 2400, 1350));
        assert_eq!(place(1366, 768, true), Rect::new(203, 114, 960, 540));
    }

    #[test]
    fn the_whole_picture_is_inside_any_window_and_keeps_its_shape() {
        for (width, height) in
            (1..2000).step_by(13).flat_map(|w| (1..1200).step_by(7).map(move |h| (w, h)))
        {
            for place in [false, true].map(|whole_scales| place(width, height, whole_scales)) {
                assert_eq!(place.intersection(Rect::new(0, 0, width, height)), place);
                assert!(!place.is_empty());
                assert!((place.w * SCREEN.h - place.h * SCREEN.w).abs() < SCREEN.w, "{place:?}");
            }
        }
    }
}
