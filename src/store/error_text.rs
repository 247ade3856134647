//! An error as the window tells it.

use std::io;

use super::DecodeError;
use crate::text::Text;

/// An error and its causes, with those that are messages still to be put into a language.
///
/// Of an error's contexts, only the outermost that was given as a [`Text`] can be had back.
pub fn error_text(error: &anyhow::Error) -> Text {
    let (context, mut causes) = (error.downcast_ref::<Text>(), Vec::new());
    for cause in error.chain() {
        let english = cause.to_string();
        causes.push(if let Some(undecodable) = cause.downcast_ref::<DecodeError>() {
            undecodable.text()
        } else if let Some(failure) = cause.downcast_ref::<io::Error>()
            && let Some(message) = failure.get_ref().and_then(|it| it.downcast_ref::<Text>())
        {
            message.clone()
        } else if let Some(context) = context
            // A link of the chain does not tell its context's type, so its words find its place.
            && context.to_string() == english
        {
            context.clone()
        } else {
            Text::verbatim(english)
        });
    }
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
