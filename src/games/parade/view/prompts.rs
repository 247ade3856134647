//! The words over the ring: a round's banner, a mishap, the payout and the curtain call.

use super::cast;
use super::clicks::by_route;
use super::lessons::Lessons;
use super::panels::short;
use super::reactions::Reactions;
use super::shop::{draw_button, sideways};
use crate::core::{Direction, Rules, Ticks};
use crate::games::parade::feats::OPENING_NIGHT;
use crate::games::parade::rules::{
    BossKind, Breed, Mishap, ParadeGame, Payout, Phase, RunConfig, TALLY,
};
use crate::gfx::{Click, Colour, DrawList, Rect};
use crate::keys::KeySet;
use crate::kit::keys::SHOOT_KEY;
use crate::text::{Message, Text, message, plural, text};
use crate::ui::widgets::{self, BODY, CAPTION, HEADING, LINE, QUIET};
use crate::ui::{LOCAL_FIELD, ViewContext, hud};

/// How long the ring is left in view before the payout covers it.
const LAST_LOOK: Ticks = Ticks::millis(750);
/// What each difficulty from 1 adds.
const HARDSHIPS: [Message; 5] = [
    message!("Higher targets."),
    message!("Higher targets, and dearer hearts."),
    message!("Higher targets, dearer hearts, and stray fire."),
    message!("Higher targets, dearer hearts, fire, and a quicker snake."),
    message!("All the hardships, and a bump costs a heart."),
];

pub fn draw(
    list: &mut DrawList,
    game: &ParadeGame,
    context: &ViewContext,
    lessons: &Lessons,
    seen: &Reactions,
) {
    match *game.phase() {
        Phase::Ready if game.ring().clock() == Ticks::ZERO => draw_banner(list, game, context),
        Phase::Ready if context.prompting => hud::strip(
            list,
            185,
            Text::NONE,
            &[context.steering(KeySet::FIRST, message!("to go on"))],
        ),
        Phase::Playing if context.prompting && !(context.has_prize)(OPENING_NIGHT.id) => {
            lessons.draw(list, game.ring(), context)
        }
        Phase::Dazed { .. } => {
            let words = match seen.mishap {
                None => message!("Boxed in! No harm done."),
                Some(Mishap::OwnBody) => message!("You bit yourself: -1 heart"),
                Some(Mishap::Fire) => message!("Burnt: -1 heart"),
                Some(Mishap::Bump) => message!("Bump: -1 heart"),
            };
            hud::shout(list, if game.ring().head().y < 9 { 170 } else { 70 }, words, Colour::Gold);
        }
        Phase::Tally { payout, left } if TALLY - left > LAST_LOOK => {
            draw_payout(list, game, payout)
        }
        Phase::CurtainCall { encore } => {
            draw_curtain_call(list, context, encore, seen.effects.now())
        }
        _ => {}
    }
}

fn draw_banner(list: &mut DrawList, game: &ParadeGame, context: &ViewContext) {
    let (run, ring) = (game.state(), game.ring());
    let target = short(ring.target());
    let mut lines = match ring.boss().map(|boss| boss.kind) {
        None => vec![text!("Earn {target} applause before the band stops.", target = target)],
        Some(kind) => {
            let pattern = match kind {
                BossKind::Cannon => message!("He fires straight down, and when hurt, across too."),
                BossKind::Jack => message!("He leaps to where you are heading."),
                BossKind::Carousel => message!("Her spokes of fire go round clockwise."),
            };
            vec![
                text!("Earn {target} applause, then hit the boss. Three times!", target = target),
                pattern.into(),
            ]
        }
    };
    if game.is_in_lobby() {
        let RunConfig { version, difficulty, snake } = run.config;
        if difficulty.level == 0 && !(context.has_prize)(OPENING_NIGHT.id) {
            lines.push(text!("Bricks only stop you. Biting yourself costs a heart."));
        }
        if snake.breed != Breed::Garter {
            lines.push(cast::snake_text(snake, version));
        }
        if difficulty.level > 0 {
            lines.push(HARDSHIPS[difficulty.level - 1].into());
        }
    }
    let height = 33 + LINE * lines.len() as i32 + if context.prompting { 16 } else { 0 };
    let area = Rect::new(20, 207 - height, LOCAL_FIELD.w - 40, height);
    widgets::plaque(list, area);
    list.text(area.row(4, LINE), QUIET.centred(), cast::round_name(run.round));
    list.text(area.row(15, 12), HEADING.centred(), cast::ring_name(ring));
    for (index, line) in (0..).zip(&lines) {
        list.text(area.row(30 + LINE * index, LINE), BODY.centred(), line);
    }
    if context.prompting {
        let keys = [
            context.steering(KeySet::FIRST, message!("or")),
            context.steering(KeySet::SECOND, message!("to start")),
        ];
        let fits = widgets::hints_width(&keys, list.language) < area.w;
        widgets::hints(list, area.foot(17).row(0, 14), if fits { &keys } else { &keys[1..] });
    }
}

fn draw_payout(list: &mut DrawList, game: &ParadeGame, payout: Payout) {
    let Payout { is_won, fruit, fruit_for_time, applause_for_time } = payout;
    let area = Rect::around(LOCAL_FIELD.centre(), 190, 58);
    widgets::plaque(list, area);
    let (heading, second) = if is_won {
        let pay = plural!(
            "+{count} fruit, +{applause}",
            "+{count} fruit, +{applause}",
            count = fruit_for_time.0,
            applause = short(applause_for_time)
        );
        (
            message!("BRAVO!"),
            (text!("{seconds} s to spare", seconds = game.ring().time_left().seconds_left()), pay),
        )
    } else {
        (message!("THE BAND STOPS"), (text!("Not enough applause"), text!("-1 heart")))
    };
    list.text(area.row(7, 12), HEADING.centred(), heading);
    for (index, (what, pay)) in (0..).zip([
        second,
        (text!("Fruit gathered"), plural!("+{count} fruit", "+{count} fruit", count = fruit.0)),
    ]) {
        let row = area.inset(10, 0).row(26 + 13 * index, LINE);
        list.text(row, BODY, what);
        list.text(row, CAPTION.right(), pay);
    }
}

fn draw_curtain_call(list: &mut DrawList, context: &ViewContext, encore: bool, age: Ticks) {
    let area = Rect::around(LOCAL_FIELD.centre(), 250, 112);
    list.spot(LOCAL_FIELD, Click::default());
    widgets::marquee(list, area, age);
    let inside = area.inset(16, 14);
    list.text(inside.row(1, 12), HEADING.centred(), message!("THE SHOW IS A HIT!"));
    widgets::paragraph(
        list,
        inside.row(18, 2 * LINE),
        BODY,
        message!("You have won. Stay for an endless encore, and score until your hearts run out?"),
    );
    for (index, (label, is_chosen)) in
        (0..).zip([(message!("Take a bow"), !encore), (message!("Encore!"), encore)])
    {
        let button = inside.column(14 + 100 * index, 90).row(44, 17);
        draw_button(list, button, label, is_chosen, true);
        list.spot(button, by_route(if is_chosen { &[] } else { &[Direction::Left] }, context));
    }
    if context.prompting {
        widgets::hints(
            list,
            inside.foot(16),
            &[sideways(context, message!("Choose")), context.hint(&SHOOT_KEY, message!("Go"))],
        );
    }
}
