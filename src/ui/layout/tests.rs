use super::*;
use crate::gfx::{Colour, Look};
use crate::keys::Device;

const WHITE: Style = Style::small(Colour::White);

fn words<'a>(text: &str) -> Node<'a> {
    label(WHITE, Text::verbatim(text.to_owned()))
}

fn block<'a>(width: i32, height: i32) -> Node<'a> {
    art(width, height, |_, _| {}).target(ActionId::Choose)
}

fn drawn(node: Node, width: i32, height: i32) -> DrawList {
    let mut list = DrawList::default();
    node.draw(&mut list, Rect::new(0, 0, width, height));
    list
}

fn places(list: &DrawList) -> Vec<(i32, i32, i32, i32)> {
    list.spots().iter().map(|spot| (spot.area.x, spot.area.y, spot.area.w, spot.area.h)).collect()
}

fn lines(list: &DrawList) -> Vec<&str> {
    list.labels().iter().map(|label| label.text.as_str()).collect()
}

#[test]
fn nodes_that_grow_share_a_row_alike_unless_one_needs_more() {
    let shared = |widest| row([block(10, 5), block(5, 5).grow(), block(widest, 5).grow()]).gap(2);
    assert_eq!(places(&drawn(shared(9), 94, 5)), [(0, 0, 10, 5), (12, 0, 40, 5), (54, 0, 40, 5)]);
    assert_eq!(places(&drawn(shared(60), 94, 5)), [(0, 0, 10, 5), (12, 0, 20, 5), (34, 0, 60, 5)]);
}

#[test]
fn text_wraps_and_pushes_down_what_follows_and_what_is_absent_leaves_no_gap() {
    let list = drawn(column(nodes![words("one two three"), None, block(5, 5)]).gap(3), 40, 60);
    assert_eq!((lines(&list), places(&list)), (vec!["one two", "three"], vec![(0, 23, 40, 5)]));
}

#[test]
fn a_flow_breaks_into_even_rows() {
    let list = drawn(flow((0..4).map(|_| block(30, 10))).gap(2).centred(), 100, 22);
    assert_eq!(
        places(&list),
        [(19, 0, 30, 10), (51, 0, 30, 10), (19, 12, 30, 10), (51, 12, 30, 10)]
    );
}

#[test]
fn a_long_list_builds_only_the_rows_in_sight_around_its_choice() {
    let rows = long_list(1_000_000, Some(5000), |index| words(&index.to_string()));
    let list = drawn(column([words("Top"), rows, words("Foot")]), 100, 50);
    assert_eq!(lines(&list), ["Top", "4999", "5000", "5001", "Foot"]);
    assert_eq!(list.overflows(), []);
}

#[test]
fn what_cannot_fit_is_noted() {
    assert_eq!(drawn(column([block(5, 30), block(5, 30)]), 10, 50).overflows().len(), 1);
    assert_eq!(drawn(row([block(30, 5), block(30, 5)]), 50, 10).overflows().len(), 1);
}

#[test]
fn a_target_is_as_large_as_a_finger_and_is_named_by_its_text() {
    let mut list = DrawList::new(Look::of(Point::new(360, 640), Device::Touch, false));
    let room = list.look.area.size();
    words("Go").target(ActionId::Choose).draw_at(&mut list, room, |_| Point::default());
    assert_eq!((places(&list), list.spots()[0].name.as_str()), (vec![(0, 0, 35, 35)], "Go"));
}
