//! An error as the window tells it.

use std::io;

use super::DecodeError;
use crate::text::Text;

/// An error and its causes, with those that are messages still to be put into a language.
///
/// Of an error's contexts, only the outermost that was given as a [`Text`] can be had back.
pub fn error_text(error: &anyhow::Error) -> Text {
    let own = error.downcast_ref::<Text>();
    let causes = error.chain().map(|cause| {
        let inside = cause.downcast_ref::<io::Error>().and_then(|it| it.get_ref()?.downcast_ref());
        let own = own.filter(|own| own.to_string() == cause.to_string());
        let decoding = cause.downcast_ref().map(DecodeError::text);
        let message = decoding.or(own.or(inside).cloned());
        message.unwrap_or_else(|| Text::verbatim(cause.to_string()))
    });
    Text::joined(causes, ": ")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::{Language, text};

    #[test]
    fn an_error_keeps_its_messages_among_plain_causes() {
        let cause = anyhow::Error::from(DecodeError::Damaged(text!("it is empty")));
        let error = cause.context(text!("Not copied")).context("a.rec");
        assert_eq!(error_text(&error).to_string(), format!("{error:#}"));
        let made_up = error_text(&error).in_language(Language::MADE_UP);
        assert_eq!(made_up.replace(|it: char| !it.is_ascii_graphic(), ""), "a.rec::");
    }
}
