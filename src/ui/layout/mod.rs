//! Screens as rows, columns, lists and text, measured from what they hold in the room that they get.
//!
//! A scene builds a tree of [`Node`]s for each frame, and draws it in an area.

mod measure;
mod paint;
#[cfg(test)]
mod tests;

use std::ops::{Deref, DerefMut};

use crate::gfx::{DrawList, Point, Rect, Sprite, Style};
use crate::keys::ActionId;
use crate::text::Text;

pub type Painter<'a> = Box<dyn Fn(&mut DrawList, Rect) + 'a>;

/// Hands a row to a callback. Returning it would keep a node from standing in a shorter-lived tree.
type RowBuilder<'a> = Box<dyn Fn(usize, &mut dyn FnMut(Node)) + 'a>;

/// It is boxed, as a scene hands each node on many times, and moving a whole one takes much code.
/// For the same reason the functions that make one are not inlined.
pub struct Node<'a>(Box<NodeData<'a>>);

impl Default for Node<'_> {
    fn default() -> Self {
        of(Content::Nothing)
    }
}

impl<'a> Deref for Node<'a> {
    type Target = NodeData<'a>;

    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

impl DerefMut for Node<'_> {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.0
    }
}

#[derive(Default)]
pub struct NodeData<'a> {
    content: Content<'a>,
    /// Whether it takes a share of the spare room in its row or column.
    grows: bool,
    /// Whether its children stand in the middle when there is room to spare.
    is_centred: bool,
    scrolls: bool,
    is_optional: bool,
    is_chosen: bool,
    /// Whether it is in a flow, where it grows from its unwrapped width and not from its narrowest.
    is_in_a_flow: bool,
    fixed_width: Option<i32>,
    most_width: Option<i32>,
    least_height: i32,
    padding: Point,
    gap: i32,
    /// Whether a flow has no gap between its lines.
    has_close_lines: bool,
    backdrop: Option<Painter<'a>>,
    target: Option<ActionId>,
    /// What a screen reader calls it, if not the text in it.
    name: Option<Text>,

    /// The narrowest that it can be, and its width with nothing wrapped. Measuring sets these.
    widths: (i32, i32),
    size: Point,
}

#[derive(Default)]
enum Content<'a> {
    /// Takes no room, and no gap.
    #[default]
    Nothing,
    Words(Words),
    /// A picture of at least this size.
    Art(Point, Painter<'a>),
    Row(Vec<Node<'a>>),
    Column(Vec<Node<'a>>),
    /// Becomes a column of rows once its width is known.
    Flow(Vec<Node<'a>>),
    List(Rows<'a>),
}

struct Words {
    text: Text,
    style: Style,
    /// The most lines that it may take, of which the last ends in an ellipsis if it must.
    most_lines: Option<usize>,
    /// Whether it takes the small font before it wraps.
    may_shrink: bool,
    lines: Vec<String>,
}

/// Rows of one height, of which only those in sight are built.
struct Rows<'a> {
    count: usize,
    chosen: Option<usize>,
    build: RowBuilder<'a>,
    /// From the top of one row to the top of the next. Measuring sets this.
    pitch: i32,
}

/// Some nodes, of which any may be an `Option`.
macro_rules! nodes {
    ($($node:expr),* $(,)?) => { vec![$($crate::ui::layout::Node::from($node)),*] };
}
pub(crate) use nodes;

impl<'a> From<Option<Node<'a>>> for Node<'a> {
    fn from(node: Option<Self>) -> Self {
        node.unwrap_or_default()
    }
}

#[inline(never)]
fn of(content: Content) -> Node {
    Node(Box::new(NodeData { content, ..NodeData::default() }))
}

/// A group of nothing is nothing.
#[inline(never)]
fn group<'a>(mut children: Vec<Node<'a>>, kind: fn(Vec<Node<'a>>) -> Content<'a>) -> Node<'a> {
    children.retain(|child| !child.is_nothing());
    if children.is_empty() { Node::default() } else { of(kind(children)) }
}

/// Text that wraps. Empty text takes no room.
pub fn label<'a>(style: Style, text: impl Into<Text>) -> Node<'a> {
    words(style, text.into())
}

#[inline(never)]
fn words<'a>(style: Style, text: Text) -> Node<'a> {
    if text.is_empty() {
        return Node::default();
    }
    of(Content::Words(Words {
        text,
        style,
        most_lines: None,
        may_shrink: false,
        lines: Vec::new(),
    }))
}

/// A picture of at least this size, which is drawn in all the room that it gets.
pub fn art<'a>(width: i32, height: i32, draw: impl Fn(&mut DrawList, Rect) + 'a) -> Node<'a> {
    of(Content::Art(Point::new(width, height), Box::new(draw)))
}

pub fn sprite<'a>(sprite: Sprite, frame: usize) -> Node<'a> {
    art(sprite.width(), sprite.height(), move |list, area| {
        list.centred(sprite, frame, area.centre())
    })
}

/// Empty room, which takes what is spare.
pub fn spacer<'a>() -> Node<'a> {
    Node::default().or_blank().grow()
}

pub fn row<'a>(children: impl IntoIterator<Item = Node<'a>>) -> Node<'a> {
    group(Vec::from_iter(children), Content::Row)
}

pub fn column<'a>(children: impl IntoIterator<Item = Node<'a>>) -> Node<'a> {
    group(Vec::from_iter(children), Content::Column)
}

/// Nodes side by side, which go on in further rows when they must.
pub fn flow<'a>(children: impl IntoIterator<Item = Node<'a>>) -> Node<'a> {
    group(Vec::from_iter(children), Content::Flow)
}

/// Rows of so many cells, all of one width.
pub fn grid<'a>(across: usize, gap: i32, cells: impl IntoIterator<Item = Node<'a>>) -> Node<'a> {
    let (mut cells, mut rows) = (cells.into_iter().peekable(), Vec::new());
    while cells.peek().is_some() {
        rows.push(row((0..across).map(|_| cells.next().map_or_else(spacer, Node::grow))).gap(gap));
    }
    column(rows).gap(gap)
}

/// Any number of rows that scroll, each as high as the first.
pub fn long_list<'a>(
    count: usize,
    chosen: Option<usize>,
    build: impl Fn(usize) -> Node<'a> + 'a,
) -> Node<'a> {
    let build: RowBuilder = Box::new(move |index, take| take(build(index)));
    of(Content::List(Rows { count, chosen, build, pitch: 1 })).scrolling()
}

impl<'a> Node<'a> {
    pub fn is_nothing(&self) -> bool {
        matches!(self.content, Content::Nothing)
    }

    /// Keeps its place, and any size that it is then given, though it holds nothing.
    pub fn or_blank(self) -> Self {
        if self.is_nothing() { art(0, 0, |_, _| {}) } else { self }
    }

    pub fn grows(&self) -> bool {
        self.grows
    }

    /// Takes a share of the spare room in its row or column.
    pub fn grow(mut self) -> Self {
        self.grows = true;
        self
    }

    pub fn centred(mut self) -> Self {
        self.is_centred = true;
        self
    }

    /// Gives up height when its column is short of it, and scrolls. A screen has one such node.
    pub fn scrolling(mut self) -> Self {
        self.scrolls = true;
        self
    }

    /// Is left out when its column is short of height. The last such node goes first.
    pub fn optional(mut self) -> Self {
        self.is_optional = true;
        self
    }

    /// What is chosen is scrolled into sight, and a screen reader says it.
    pub fn chosen(mut self, is_chosen: bool) -> Self {
        self.is_chosen = is_chosen;
        self
    }

    pub fn wide(mut self, width: i32) -> Self {
        self.fixed_width = Some(width);
        self
    }

    pub fn at_most(mut self, width: i32) -> Self {
        self.most_width = Some(width);
        self
    }

    pub fn at_least(mut self, height: i32) -> Self {
        self.least_height = height;
        self
    }

    pub fn pad(mut self, sides: i32, top_and_bottom: i32) -> Self {
        self.padding = Point::new(sides, top_and_bottom);
        self
    }

    pub fn close_lines(mut self) -> Self {
        self.has_close_lines = true;
        self
    }

    pub fn gap(mut self, gap: i32) -> Self {
        self.gap = gap;
        self
    }

    /// Stands on something that is drawn first, in all of its area.
    pub fn on(mut self, backdrop: impl Fn(&mut DrawList, Rect) + 'a) -> Self {
        self.backdrop = Some(Box::new(backdrop));
        self
    }

    /// Answers a click or a tap, and is at least as large as a finger needs.
    pub fn target(mut self, action: ActionId) -> Self {
        self.target = Some(action);
        self
    }

    pub fn named(mut self, name: impl Into<Text>) -> Self {
        self.name = Some(name.into());
        self
    }

    /// Sets a label in the small font if the large one does not fit on one line.
    pub fn or_smaller(mut self) -> Self {
        if let Content::Words(words) = &mut self.content {
            words.may_shrink = true;
        }
        self
    }

    /// Keeps a label to one line. It is for a player's own text, which may be of any length.
    pub fn cut(self) -> Self {
        self.cut_after(1)
    }

    pub fn cut_after(mut self, lines: usize) -> Self {
        if let Content::Words(words) = &mut self.content {
            words.most_lines = Some(lines);
        }
        self
    }
}
