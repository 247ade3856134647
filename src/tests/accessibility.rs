use super::*;
use crate::core::{Score, Ticks};
use crate::gfx::{self, Colour, Palette, Rect, SCREEN, Sprite};
use crate::testing::game;
use crate::ui::top_bar::{self, TopBar};

/// Relative luminance, as WCAG defines it.
pub fn luminance(rgb: [u8; 3]) -> f32 {
    let linear = |value: u8| match f32::from(value) / 255.0 {
        value @ ..=0.04045 => value / 12.92,
        value => ((value + 0.055) / 1.055).powf(2.4),
    };
    0.2126 * linear(rgb[0]) + 0.7152 * linear(rgb[1]) + 0.0722 * linear(rgb[2])
}

pub fn contrast(one: [u8; 3], other: [u8; 3]) -> f32 {
    let (one, other) = (luminance(one) + 0.05, luminance(other) + 0.05);
    one.max(other) / one.min(other)
}

pub fn pixels_in(area: Rect) -> impl Iterator<Item = usize> {
    let area = area.intersection(SCREEN);
    (area.y..area.bottom())
        .flat_map(move |y| (area.x..area.right()).map(move |x| (y * SCREEN.w + x) as usize))
}

#[test]
fn the_longest_names_are_cut_to_their_panels() {
    let (home, name) = (Home::new(), "W".repeat(200));
    let set = |game, grid| {
        format!(
            "game = '{game}'\nname = '{name}'\n[[level]]\nname = '{name}'\nauthor = '{name}'\ngrid = '{grid}'"
        )
    };
    home.write("levels/b.toml", set("bricks", "G")).write("levels/s.toml", set("snake", "@.#@"));
    let field = crate::ui::booth::field_area(gfx::Look::WIDE);
    let places = [
        ("play bricks --levels b", field),
        ("play snake --levels s", field),
        ("play duel --levels s", field),
        ("edit ~/levels/b.toml", SCREEN.column(0, 350)),
    ];
    for (arguments, panel) in places {
        let list = home.launch(arguments).arcade.draw();
        let long: Vec<_> =
            list.labels().iter().filter(|label| label.text.contains("WWW")).collect();
        assert!(
            !long.is_empty()
                && long.iter().all(|label| label.place.intersection(panel) == label.place),
            "{arguments}"
        );
    }
}

#[test]
fn the_top_bar_holds_the_widest_readings_apart() {
    for (slug, lead) in [("bricks", Some(-9_999_999)), ("sprint", Some(8)), ("bricks", None)] {
        let (mut list, score) = (gfx::DrawList::default(), Score(9_999_999));
        let time = Some((game(slug).results.clock)(Ticks::seconds(86_399)));
        top_bar::draw(
            &mut list,
            &TopBar::Run { score, time, lead },
            score,
            true,
            Default::default(),
        );
        let mut places: Vec<Rect> = list.labels().iter().map(|label| label.place).collect();
        places.sort_by_key(|place| place.x);
        assert!(places.windows(2).all(|pair| pair[0].right() < pair[1].x), "{places:?}");
    }
}

/// How many of two sprites' pixels are plainly different with the colour taken out.
fn grey_difference(one: (Sprite, usize), other: (Sprite, usize), palette: Palette) -> usize {
    let greys = |(sprite, frame): (Sprite, usize)| {
        sprite.pixels(frame, 1).map(move |pixel| pixel.unwrap_or(Colour::Night).rgb(palette))
    };
    greys(one).zip(greys(other)).filter(|&(a, b)| contrast(a, b) >= 3.0).count()
}

#[test]
fn brick_strengths_and_the_two_sprint_foods_differ_in_greyscale() {
    let plain =
        [Sprite::BrickGreen, Sprite::BrickYellow, Sprite::BrickRed].map(|sprite| (sprite, 0));
    let rainbow = [0, 1, 2].map(|frame| (Sprite::BrickRainbow, frame));
    for palette in [Palette::Standard, Palette::ColourBlind] {
        for [one, two, three] in [plain, rainbow] {
            // Two pips' worth.
            assert!(
                [(one, two), (two, three), (one, three)]
                    .iter()
                    .all(|&(a, b)| grey_difference(a, b, palette) >= 18)
            );
        }
        assert!(grey_difference((Sprite::Apple, 0), (Sprite::IceCream, 0), palette) >= 50);
    }
}

#[test]
fn reduced_motion_has_no_shake_or_particles() {
    let chips_and_shake = |settings: &str| {
        let mut visit = Home::new().write("settings.toml", settings).launch("play snake --seed 1");
        let list = visit.tap("W").ticks(310).arcade.draw();
        let is_chip = |command: &&gfx::DrawCommand| {
            matches!(command, gfx::DrawCommand::Fill(Rect { w: 2, h: 2, .. }, _))
        };
        let apple_x = |visit: &Visit| {
            visit
                .arcade
                .draw()
                .commands()
                .iter()
                .rev()
                .find(|command| command.area().w == 14)
                .map(|command| command.area().x)
        };
        let places: std::collections::HashSet<_> =
            (0..30).map(|_| apple_x(visit.ticks(1))).collect();
        (list.commands().iter().filter(is_chip).count() > 0, places.len() > 1)
    };
    assert_eq!(chips_and_shake(""), (true, true));
    assert_eq!(chips_and_shake("reduced-motion = true"), (false, false));
}

#[test]
fn a_gift_a_curse_and_a_lucky_dip_differ_in_outline() {
    let shown = [(Sprite::Capsule, 0), (Sprite::Capsule, 1), (Sprite::LuckyBox, 0)];
    let outline = |(sprite, frame): (Sprite, usize)| {
        let middle = (sprite.width() / 2, sprite.height() / 2);
        let filled = (0..).zip(sprite.pixels(frame, 1)).filter(|(_, pixel)| pixel.is_some());
        let place = |at: i32| (at % sprite.width() - middle.0, at / sprite.width() - middle.1);
        std::collections::HashSet::<_>::from_iter(filled.map(|(at, _)| place(at)))
    };
    for (one, other) in [(0, 1), (1, 2), (0, 2)] {
        let differing = outline(shown[one]).symmetric_difference(&outline(shown[other])).count();
        assert!(differing >= 20, "{one} and {other}: {differing}");
    }
}

#[test]
fn with_reduced_motion_a_blackout_only_dims_the_wall() {
    let bricks_shown = |settings: &str| {
        let mut visit = super::screens::blacked_out(Home::new().write("settings.toml", settings));
        let is_red = |command: &&gfx::DrawCommand| matches!(command, gfx::DrawCommand::Blit { from, .. } if *from == Sprite::BrickRed.frame(0));
        visit.wait(900).arcade.draw().commands().iter().filter(is_red).count()
    };
    assert!(bricks_shown("") < 12 && bricks_shown("reduced-motion = true") > 30);
}
