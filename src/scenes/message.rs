//! News that must not be missed, such as why a link does not open. It stays until a key.

use super::menu::Press;
use super::{Behaviour, Context, Event, Scene, Transition};
use crate::audio::{Music, Sound, Tune};
use crate::gfx::{DrawList, Font};
use crate::keys::Key;
use crate::ui::fairground;
use crate::ui::widgets::{self, BODY, Hint, LINE, QUIET};

const WIDTH: i32 = 300;
const MOST_LINES: usize = 6;

pub struct MessageScene {
    heading: &'static str,
    text: String,
    advice: String,
}

impl MessageScene {
    pub fn new(heading: &'static str, text: String, advice: String) -> Self {
        Self { heading, text, advice }
    }

    pub fn refusing(error: &anyhow::Error, context: &mut Context) -> Self {
        context.play_sound(Sound::MenuRefuse);
        let (text, advice) = (format!("{error:#}."), "Nothing of yours has been changed.");
        Self::new("That cannot be opened", text, advice.into())
    }
}

impl Scene for MessageScene {
    fn handle_event(&mut self, event: Event, context: &mut Context) -> Transition {
        if !matches!(Press::of(event), Some(Press::Choose | Press::Back)) {
            return Transition::Stay;
        }
        context.play_sound(Sound::MenuBack);
        Transition::Pop
    }

    fn draw(&self, context: &Context, list: &mut DrawList) {
        list.dim_if(true, |list| fairground::draw(list, context.age, true));
        let height =
            |text| LINE * Font::Small.wrap(text, WIDTH - 28).len().clamp(1, MOST_LINES) as i32;
        let (text, advice) = (height(&self.text), height(&self.advice));
        let inside =
            widgets::dialog(list, (WIDTH, text + advice + 78), 16, self.heading, context.age);
        widgets::paragraph(list, inside.row(21, text), BODY, &self.text);
        widgets::paragraph(list, inside.row(26 + text, advice), QUIET, &self.advice);
        widgets::hints(list, inside.foot(14), &[Hint::new([Key::ENTER], "OK")]);
    }

    fn behaviour(&self) -> Behaviour {
        let music = Some(Music::of(Tune::Title));
        Behaviour { title: Some(self.heading), restful: true, music, ..Behaviour::default() }
    }
}
