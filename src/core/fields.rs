//! Values by name, which a version can carry through a save without knowing what they mean.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

/// A field's value. It is stored as it stands here, so these variants and their order never change.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Value {
    Number(i64),
    Text(Box<str>),
    Numbers(Box<[i64]>),
    Texts(Box<[String]>),
    Bytes(Box<[u8]>),
}

impl Value {
    pub fn number(&self) -> Option<u32> {
        if let Self::Number(number) = *self { number.try_into().ok() } else { None }
    }
}

impl From<u32> for Value {
    fn from(number: u32) -> Self {
        Self::Number(number.into())
    }
}

/// Named values, in the order in which they were given.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fields(Vec<(Cow<'static, str>, Value)>);

impl Fields {
    pub fn get(&self, name: &str) -> Option<&Value> {
        self.iter().find(|&(known, _)| known == name).map(|(_, value)| value)
    }

    /// The number with this name, or zero if there is none.
    pub fn number(&self, name: &str) -> u32 {
        self.get(name).and_then(Value::number).unwrap_or(0)
    }

    /// The list of texts with this name, which is empty if there is none.
    pub fn texts(&self, name: &str) -> &[String] {
        if let Some(Value::Texts(texts)) = self.get(name) { texts } else { &[] }
    }

    /// The list of numbers with this name, which is empty if there is none.
    pub fn numbers(&self, name: &str) -> &[i64] {
        if let Some(Value::Numbers(numbers)) = self.get(name) { numbers } else { &[] }
    }

    pub fn add(&mut self, name: &'static str, value: impl Into<Value>) {
        self.0.push((name.into(), value.into()));
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, &Value)> {
        self.0.iter().map(|(name, value)| (name.as_ref(), value))
    }
}

impl<V: Into<Value>> FromIterator<(&'static str, V)> for Fields {
    fn from_iter<I: IntoIterator<Item = (&'static str, V)>>(fields: I) -> Self {
        Self(fields.into_iter().map(|(name, value)| (name.into(), value.into())).collect())
    }
}

impl<V: Into<Value>, const N: usize> From<[(&'static str, V); N]> for Fields {
    fn from(fields: [(&'static str, V); N]) -> Self {
        fields.into_iter().collect()
    }
}
