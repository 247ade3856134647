//! The snake as one gliding body, with a face.
//!
//! The body is a stroke along the path through its cells. A place on the path is its distance in
//! pixels back from the centre of the head's cell. It is measured in cells of full size, and
//! shrunk to the board's only as it is painted.

use std::ops::RangeInclusive;

use super::skins::Skin;
use super::{Plot, centre_of};
use crate::core::{Degrees, Direction, Seat, Ticks};
use crate::gfx::{Colour, DrawList, Point, Rect, Sprite};
use crate::kit::snakes::rules::{Board, CELL_SIZE, Segment, Snake};
use crate::ui::frame_at;

const GIRTH: i32 = 10;
const BEAD: i32 = 12;
/// The dot that marks a gap.
const THREAD: i32 = 2;
const TAIL_TIP: i32 = 4;
const TAPER: i32 = 15;
/// How far the tail's tip reaches past the centre of its cell.
const TAIL_OVERHANG: i32 = 4;
/// Even a snake of one segment shows a stub of tail behind its head.
const SHORTEST: i32 = 15;
const BULGE_REACH: i32 = 8;
/// The girth that each coat of paint adds, and its shift toward the light.
const COATS: [(i32, i32); 4] = [(2, 0), (0, 0), (-2, -1), (-3, -1)];
/// A snake of a few pixels has no room for light and shade.
const THIN_COATS: [(i32, i32); 4] = [(2, 0), (0, 0), (0, 0), (0, 0)];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Face {
    Calm,
    Biting,
    Dazed,
}

pub struct Pose<'a> {
    pub skin: Skin,
    pub snake: &'a Snake,
    /// The size of a board whose edges wrap, in cells of full size.
    wraps_at: Option<Point>,
    plot: Plot,
    /// How many pixels of the last step have been glided.
    pub progress: i32,
    /// How far behind the head each swallowed meal is.
    pub bulges: Vec<i32>,
    pub face: Face,
    age: Ticks,
}

/// A part of the body: a straight run, or a round dab if its ends are the same.
struct Stroke {
    ends: [Point; 2],
    girth: i32,
}

impl<'a> Pose<'a> {
    /// A snake on the standard board, with solid edges.
    pub fn new(snake: &'a Snake, skin: Skin, progress: i32, age: Ticks) -> Self {
        let (plot, bulges) = (Plot::STANDARD, Vec::new());
        Self { skin, snake, wraps_at: None, plot, progress, bulges, face: Face::Calm, age }
    }

    pub fn of(board: &'a Board, seat: Seat, age: Ticks) -> Self {
        let (since, length) = board.glide_of(seat);
        let progress = since.share(length, CELL_SIZE);
        Self { progress, ..Self::on(board, board.snake_of(seat), Skin::of(seat), age) }
    }

    /// Any snake, as far into its step as the board's own snakes are.
    pub fn on(board: &Board, snake: &'a Snake, skin: Skin, age: Ticks) -> Self {
        let maze = board.maze();
        let progress = board.since_step().share(board.step_length(), CELL_SIZE);
        let size = Point::new(maze.columns * CELL_SIZE, maze.rows * CELL_SIZE);
        let (wraps_at, plot) = (maze.wrap.then_some(size), Plot::of(maze));
        Self { wraps_at, plot, ..Self::new(snake, skin, progress, age) }
    }

    /// The point on the body that is so many pixels behind the head, or else the tail's tip.
    pub fn behind_head(&self, pixels: i32) -> Point {
        let extent = self.extent();
        self.plot.place(self.point((extent.start() + pixels).min(*extent.end())))
    }

    /// A segment, counted from the head. After the tail comes the cell that it is gliding out of.
    fn segment(&self, index: i32) -> Option<Segment> {
        let (segments, index) = (self.snake.segments(), usize::try_from(index).ok()?);
        if index == segments.len() { self.snake.vacated() } else { segments.get(index).copied() }
    }

    /// The places on the path from the head to the tip of the tail.
    fn extent(&self) -> RangeInclusive<i32> {
        let head = if self.snake.heading().is_some() { CELL_SIZE - self.progress } else { 0 };
        let last = (self.snake.segments().len() as i32 - 1) * CELL_SIZE;
        let lag = if self.snake.vacated().is_some() { head } else { 0 };
        head..=(last + lag + TAIL_OVERHANG).max(head + SHORTEST)
    }

    /// The point `back` pixels along the link into a segment. Past an edge it lies off the field.
    fn point_on_link(&self, link: i32, back: i32) -> Point {
        let Some(segment) = self.segment(link) else {
            return self.point_on_link(link - 1, CELL_SIZE + back);
        };
        // Where the snake began, its tail lies behind the way that it first went, or will go.
        let first_way =
            || self.segment(link - 1).map_or(self.snake.next_heading(), |ahead| ahead.entered);
        let (dx, dy) = segment.entered.or_else(first_way).unwrap_or(Direction::Right).delta();
        // Measured from the cell behind, a link into a portal ends at the portal and not its twin.
        let end = match self.segment(link + 1) {
            Some(behind) => centre_of(behind.cell).moved(dx * CELL_SIZE, dy * CELL_SIZE),
            None => centre_of(segment.cell),
        };
        end.moved(-dx * back, -dy * back)
    }

    fn point(&self, place: i32) -> Point {
        self.point_on_link(place / CELL_SIZE, place % CELL_SIZE)
    }

    /// Whether a place is on a segment that a phantom laid, which a head can cross.
    fn is_thread(&self, place: i32) -> bool {
        self.segment((place + CELL_SIZE / 2) / CELL_SIZE).is_some_and(|segment| segment.is_gap)
    }

    fn girth(&self, place: i32, extent: &RangeInclusive<i32>) -> i32 {
        if self.is_thread(place) {
            return THREAD;
        }
        let tapered = TAIL_TIP + (GIRTH - TAIL_TIP) * (extent.end() - place).min(TAPER) / TAPER;
        let nearest = self.bulges.iter().map(|bulge| (extent.start() + bulge - place).abs()).min();
        tapered + nearest.map_or(0, |gap| ((BULGE_REACH - gap).clamp(0, 6) + 1) / 3 * 2)
    }

    /// A snake with gaps is a string of beads, which stay where they were laid.
    fn beads(&self) -> Vec<Stroke> {
        let bead = |segment: &Segment, girth: i32| Stroke {
            ends: [centre_of(segment.cell); 2],
            girth: if segment.is_gap { girth.min(THREAD) } else { girth },
        };
        let mut beads =
            Vec::from_iter(self.snake.segments().iter().skip(1).map(|it| bead(it, BEAD)));
        if self.progress < CELL_SIZE
            && let Some(tail) = self.snake.vacated()
        {
            beads.push(bead(&tail, (BEAD * (CELL_SIZE - self.progress) / CELL_SIZE).max(THREAD)));
        }
        beads
    }

    fn strokes(&self) -> Vec<Stroke> {
        if self.snake.has_gaps() {
            return self.beads();
        }
        let extent = self.extent();
        let mut strokes = Vec::new();
        for link in extent.start() / CELL_SIZE..=extent.end() / CELL_SIZE {
            let base = link * CELL_SIZE;
            let (near, far) =
                ((extent.start() - base).max(0), (extent.end() - base).min(CELL_SIZE));
            let girth = |back: i32| self.girth(base + back, &extent);
            let dab =
                |back| Stroke { ends: [self.point_on_link(link, back); 2], girth: girth(back) };
            if (near..=far).step_by(3).chain([far]).any(|back| girth(back) != GIRTH) {
                strokes.extend((near..far).step_by(2).chain([far]).map(dab));
                continue;
            }
            let ends = [near, far].map(|back| self.point_on_link(link, back));
            strokes.push(Stroke { ends, girth: GIRTH });
            let entered = |link| self.segment(link).and_then(|segment| segment.entered);
            if entered(link) != entered(link + 1) {
                strokes.push(dab(far));
            }
        }
        strokes
    }

    /// Calls `draw` with each shift at which something near a point shows: a wrapped edge adds one.
    fn in_each_copy(&self, near: Point, mut draw: impl FnMut(Point)) {
        let Some(size) = self.wraps_at else { return draw(Point::default()) };
        let shifts = |at: i32, size: i32| {
            let margin = 2 * CELL_SIZE;
            [Some(0), (at < margin).then_some(size), (at > size - margin).then_some(-size)]
        };
        for dx in shifts(near.x, size.x).into_iter().flatten() {
            for dy in shifts(near.y, size.y).into_iter().flatten() {
                draw(Point::new(dx, dy));
            }
        }
    }

    fn paint_coats(&self, list: &mut DrawList, colours: &[Colour]) {
        let (strokes, plot) = (self.strokes(), self.plot);
        let coats = if plot.fits_sprites() { COATS } else { THIN_COATS };
        for (&colour, (added, lit)) in colours.iter().zip(coats) {
            for stroke in strokes.iter().filter(|stroke| stroke.girth + added > 0) {
                self.in_each_copy(stroke.ends[0], |shift| {
                    let ends = stroke.ends.map(|end| plot.place(end + shift));
                    let girth = plot.shrink(stroke.girth).max(1) + added;
                    paint_stroke(list, ends.map(|end| end.moved(lit, lit)), girth, colour);
                });
            }
        }
    }

    pub fn draw(&self, list: &mut DrawList) {
        self.plot.clip(list, |list| {
            self.draw_body(list);
            self.draw_head(list);
        });
    }

    pub fn draw_body(&self, list: &mut DrawList) {
        self.paint_coats(list, &self.skin.coats);
        self.draw_marks(list);
    }

    fn draw_marks(&self, list: &mut DrawList) {
        let (spacing, extent) = (mark_spacing(self.skin), self.extent());
        let places = (extent.start() + 12..extent.end() - TAPER / 2).step_by(spacing as usize);
        let marks: Vec<[Point; 2]> = if self.snake.has_gaps() {
            self.beads().iter().filter(|bead| bead.girth == BEAD).map(|bead| bead.ends).collect()
        } else {
            places
                .filter(|&place| !self.is_thread(place))
                .map(|place| [self.point(place), self.point(place - 1)])
                .collect()
        };
        for [at, next] in marks {
            self.in_each_copy(at, |shift| {
                let centre = self.plot.place(at + shift);
                if self.plot.fits_sprites() {
                    draw_mark(list, self.skin, centre, at.x == next.x, self.plot.shrink(GIRTH));
                } else {
                    list.dot(centre, self.skin.coats[1]);
                }
            });
        }
    }

    pub fn draw_head(&self, list: &mut DrawList) {
        let head = self.point(*self.extent().start());
        let moving = if self.face == Face::Dazed { None } else { self.snake.heading() };
        let facing = moving.or(self.snake.next_heading()).unwrap_or(Direction::Right);
        // The eyes show a turn as soon as it is pressed, a step before the body can.
        let gaze = self.snake.next_heading().unwrap_or(facing);
        let head_view = HeadView { skin: self.skin, facing, gaze, face: self.face, age: self.age };
        self.in_each_copy(head, |shift| {
            let centre = self.plot.place(head + shift);
            if self.plot.fits_sprites() {
                head_view.draw(list, centre);
            } else {
                head_view.draw_small(list, centre, self.plot.cell_size + 2);
            }
        });
    }

    /// Draws the snake as a ghost: an outline with no face.
    pub fn draw_faintly(&self, list: &mut DrawList) {
        let (head, plot) = (self.point(*self.extent().start()), self.plot);
        plot.clip(list, |list| {
            self.paint_coats(list, &[Colour::Mist, Colour::Violet]);
            self.in_each_copy(head, |shift| {
                list.disc(plot.place(head + shift), plot.cell_size, Colour::White);
                list.disc(plot.place(head + shift), plot.cell_size - 2, Colour::Lilac);
            });
        });
    }

    /// Draws a short snake for a side panel.
    pub fn draw_portrait(list: &mut DrawList, skin: Skin, centre: Point) {
        let ends = [centre.moved(-18, 0), centre.moved(14, 0)];
        for (colour, (added, lit)) in skin.coats.into_iter().zip(COATS) {
            let [tail, head] = ends.map(|end| end.moved(lit, lit));
            paint_stroke(list, [tail, head], GIRTH + added, colour);
            paint_stroke(list, [tail, tail], GIRTH + added, colour);
        }
        for dx in (-16..6).step_by(mark_spacing(skin) as usize) {
            draw_mark(list, skin, centre.moved(dx, 0), false, GIRTH);
        }
        let facing = Direction::Right;
        HeadView { skin, facing, gaze: facing, face: Face::Calm, age: Ticks::seconds(1) }
            .draw(list, ends[1]);
    }
}

fn mark_spacing(skin: Skin) -> i32 {
    if skin.spot.is_some() { CELL_SIZE } else { CELL_SIZE / 2 }
}

fn draw_mark(list: &mut DrawList, skin: Skin, at: Point, upright: bool, girth: i32) {
    match (skin.spot, upright) {
        (Some(spot), _) => list.centred(spot, 0, at),
        (_, true) => list.fill(Rect::around(at, girth - 2, 2), Colour::Plum),
        (_, false) => list.fill(Rect::around(at, 2, girth - 2), Colour::Plum),
    }
}

struct HeadView {
    skin: Skin,
    facing: Direction,
    gaze: Direction,
    face: Face,
    age: Ticks,
}

impl HeadView {
    /// Draws the head in a cell that is too small for its sprite.
    fn draw_small(&self, list: &mut DrawList, at: Point, size: i32) {
        let ([outline, _, light, _], (dx, dy)) = (self.skin.coats, self.facing.delta());
        list.disc(at, size + 2, outline);
        list.disc(at, size, light);
        let eye = size / 4;
        for side in [-eye, eye] {
            list.fill(Rect::around(at.moved(side * dy + dx, side * dx + dy), eye, eye), outline);
        }
    }

    fn draw(&self, list: &mut DrawList, at: Point) {
        let (skin, frame, (dx, dy)) = (self.skin, self.facing as usize, self.facing.delta());
        let beat = frame_at(self.age, Ticks::millis(170));
        if self.face == Face::Calm && beat % 9 < 2 {
            list.centred(Sprite::Tongue, frame, at.moved(dx * 11, dy * 11));
        }
        list.centred(if self.face == Face::Biting { skin.biting } else { skin.head }, frame, at);
        let eye = match self.face {
            Face::Dazed => Sprite::EyeDazed,
            Face::Calm if beat % 23 == 22 && self.gaze == self.facing => Sprite::EyeShut,
            Face::Calm | Face::Biting => Sprite::Eye,
        };
        for side in [-4, 4] {
            let centre = at.moved(side * dy, side * dx);
            list.disc(centre, 8, skin.coats[1]);
            list.centred(eye, self.gaze as usize, centre);
        }
    }
}

fn paint_stroke(list: &mut DrawList, [a, b]: [Point; 2], girth: i32, colour: Colour) {
    if a == b {
        list.disc(a, girth, colour);
    } else if a.y == b.y {
        list.fill(Rect::new(a.x.min(b.x), a.y - girth / 2, (a.x - b.x).abs(), girth), colour);
    } else {
        list.fill(Rect::new(a.x - girth / 2, a.y.min(b.y), girth, (a.y - b.y).abs()), colour);
    }
}

/// Marks what the snake ran into, and sets stars circling its head.
pub fn draw_daze(list: &mut DrawList, head: Point, impact: Point, age: Ticks) {
    list.centred(Sprite::Sparkle, 1, impact);
    for star in 0..3 {
        let angle = Degrees((age.0 % 180) as i32 * 2 + star * 120);
        list.centred(Sprite::Sparkle, 0, head.moved(angle.cosine(11), angle.sine(4) - 9));
    }
}
