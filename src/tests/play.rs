use super::*;
use crate::audio::Sound;
use crate::gfx::{self, Sprite};

fn paddle(visit: &Visit) -> i32 {
    visit.find(Sprite::PaddleLeft).unwrap().x
}

/// A level file for `--levels ~/set.toml`.
fn home_with_bricks(level: &str) -> Home {
    Home::new().write("set.toml", format!("game = 'bricks'\n[[level]]\n{level}")).clone()
}

#[test]
fn each_ready_screen_gives_the_goal_and_the_keys() {
    launch("play snake").shows("Eat and grow").shows("|W|A|S|D|or|↑|←|↓|→|to start|");
    launch("play sprint").shows("Grow to length 8");
    launch("play bricks")
        .shows("Big Top")
        .shows("Break the bricks")
        .shows("|P|to release the ball|");
}

#[test]
fn the_head_has_a_face_whose_eyes_turn_in_the_frame_of_the_key() {
    let mut visit = launch("play snake --seed 1");
    visit.tap("D").ticks(3);
    // The first frame of each sprite faces up.
    assert_eq!((visit.find(Sprite::Eye), visit.find(Sprite::Head)), (None, None));
    visit.down("Up");
    assert!(visit.find(Sprite::Eye).is_some() && visit.find(Sprite::Head).is_none());
}

#[test]
fn a_point_shows_at_once_and_the_best_since_launch_follows_into_every_scene() {
    let home = Home::new();
    home.write("set.toml", "game = 'snake'\n[[level]]\ngrid = '''\n@..#\n####'''");
    let mut visit = home.launch("play snake --levels ~/set.toml --seed 1");
    visit.tap("D").until(|visit| visit.sees("|SCORE|00001|")).shows("|HI SINCE LAUNCH|00001|");
    for keys in ["Esc", "Up Up Enter", "Esc Down Enter", "Tab", "Esc H", "Esc L", "Esc Enter"] {
        visit.tap(keys).shows("|HI SINCE LAUNCH|00001|");
    }
    visit.close().launch("").shows("|HI SINCE LAUNCH|00000|");
}

#[test]
fn hard_mode_lasts_until_the_next_launch() {
    let mut visit = launch("");
    visit.tap("Enter H T O").shows("|Hard speed|Wrapping|Pillars|");
    visit.tap("Esc Up Enter Enter").shows("|Hard speed|Wrapping|Pillars|");
    visit.close().launch("play snake").shows("|Normal|No wrap|Open|");
}

#[test]
fn a_and_d_or_the_arrows_move_the_paddle_and_p_or_space_releases() {
    for (keys, sign) in [("A", -1), ("Left", -1), ("D", 1), ("Right", 1)] {
        let mut visit = launch("play bricks");
        let before = paddle(&visit);
        assert_eq!(paddle(visit.down(keys).wait(50).up(keys).wait(100)) - before, 8 * sign);
    }
    for keys in ["P", "Space"] {
        launch("play bricks")
            .wait(2000)
            .shows("|TIME|0:00|")
            .tap(keys)
            .wait(1000)
            .shows("|TIME|0:01|");
    }
}

#[test]
fn a_direction_stays_down_while_either_of_its_keys_does() {
    let mut visit = launch("play bricks");
    let before = paddle(visit.down("A").down("Left").ticks(1).up("A"));
    assert!(paddle(visit.wait(50)) < before - 5);
}

#[test]
fn a_pause_stops_the_clock_ducks_the_music_and_resumes_with_a_countdown() {
    let mut visit = launch("play snake --wrap");
    visit
        .tap("D")
        .wait(1500)
        .tap("Esc")
        .is_titled("Paused")
        .shows("|Resume|Restart|Settings|Title|");
    assert!(visit.wait(5000).shows("|TIME|0:01|").arcade.ambience().music.ducked);
    visit
        .tap("Esc")
        .is_titled("Snake")
        .shows("|3|SCORE|")
        .wait(1000)
        .shows("|1|SCORE|")
        .shows("|TIME|0:01|");
    assert!(!visit.wait(800).shows("|TIME|0:02|").arcade.ambience().music.ducked);
    visit.tap("Esc Down Enter").shows("|TIME|0:00|").shows("to start");
}

#[test]
fn q_asks_first_and_quits_the_second_time() {
    let mut visit = launch("play bricks");
    assert!(
        visit
            .tap("Q")
            .is_titled("Paused")
            .shows("QUIT?")
            .send(Event::KeyRepeat(key("Q")))
            .arcade
            .is_open()
    );
    assert!(visit.tap("Esc Esc Q").shows("QUIT?").arcade.is_open());
    assert!(!visit.tap("Q").arcade.is_open());
}

#[test]
fn losing_the_focus_pauses_and_leaves_no_key_stuck() {
    let mut visit = launch("play bricks");
    visit.tap("P").down("A").wait(50).send(Event::FocusLost).is_titled("Paused").tap("Enter");
    let before = paddle(&visit);
    assert_eq!(paddle(visit.wait(1600)), before);
}

#[test]
fn a_stall_pauses_play() {
    launch("play snake").tap("D").send(Event::Stalled).is_titled("Paused");
}

#[test]
fn time_attack_is_announced_and_hurries_the_music() {
    let mut visit = launch("play bricks --autopilot --seed 1");
    visit.wait(8500).shows("THE BRICKS ARE COMING DOWN!");
    assert!(visit.heard().contains(&Sound::Alarm) && !visit.arcade.ambience().music.hurried);
    assert!(visit.wait(3000).arcade.ambience().music.hurried);
}

#[test]
fn a_power_up_falls_as_a_letter_and_names_itself_when_caught() {
    let home = home_with_bricks(
        "grid = '''\nR\n\n\n\n\n\n\n\n\n\n\n\n\n\nGGGGGGGGGGGGGG'''\ndrops = '''\n\n\n\n\n\n\n\n\n\n\n\n\n\n\nBBBBBBBBBBBBBB'''",
    );
    let mut visit = home.launch("play bricks --levels ~/set.toml --autopilot --seed 1");
    let capsule =
        visit.until(|it| it.find(Sprite::Capsule).is_some()).find(Sprite::Capsule).unwrap();
    let mut letter = crate::gfx::DrawList::default();
    let middle = capsule.moved(Sprite::Capsule.width() / 2, Sprite::Capsule.height() / 2);
    letter.letter(middle, crate::gfx::Colour::Ink, 'B');
    let glyph = |command: &crate::gfx::DrawCommand| match *command {
        crate::gfx::DrawCommand::Blit { from, .. } if command.area().distance_to(middle) < 2 => {
            Some(from)
        }
        _ => None,
    };
    let wanted = glyph(&letter.commands()[0]).unwrap();
    assert!(visit.arcade.draw().commands().iter().any(|it| glyph(it) == Some(wanted)));
    visit
        .until(|visit| visit.sees("Blaster"))
        .lacks("|POWER|None|")
        .until(|visit| visit.find(Sprite::Laser).is_some());
}

#[test]
fn the_carnival_ends_in_victory_and_its_events_each_have_a_sound() {
    use Sound::*;
    let mut visit = launch("play bricks --autopilot --seed 2");
    visit.until(|visit| visit.sees("|UFO|")).shows("|LEVEL|3/3|");
    visit.until_game_over().shows("VICTORY!").shows("The UFO is down");
    let heard = visit.heard();
    let expected = [
        Release,
        Wall,
        Paddle,
        GreenBrick,
        YellowBrick,
        RedBrick,
        RainbowBrick,
        Explosion,
        PowerUp,
        Alarm,
        Descent,
    ];
    for sound in expected.into_iter().chain([
        LevelBegan,
        LevelCleared,
        UfoArrives,
        UfoHit,
        Shield,
        BombWarning,
        Bomb,
        UfoDestroyed,
        Victory,
    ]) {
        assert!(heard.contains(&sound), "{sound:?} was not heard");
    }
}

#[test]
fn drawing_only_what_changed_gives_the_same_picture() {
    use crate::gfx::{Damage, SCREEN};
    let (mut visit, mut damage) = (launch("play bricks --autopilot --seed 3"), Damage::default());
    let mut kept = vec![[0; 3]; (SCREEN.w * SCREEN.h) as usize];
    for frame in 0..150 {
        let list = visit.ticks(13).tap(if frame % 70 >= 68 { "Esc" } else { "" }).arcade.draw();
        let whole = visit.picture().0;
        for area in damage.next_frame(list.commands(), SCREEN) {
            for start in (area.y..area.bottom()).map(|y| (y * SCREEN.w + area.x) as usize) {
                let span = start..start + area.w as usize;
                kept[span.clone()].copy_from_slice(&whole[span]);
            }
        }
        assert!(kept == whole, "frame {frame} differs");
        assert_eq!(damage.next_frame(list.commands(), SCREEN), []);
    }
}

#[test]
fn a_frame_with_only_its_field_drawn_again_differs_from_a_whole_one_only_outside_the_field() {
    for game in ["snake", "duel", "bricks", "parade"] {
        let mut visit = launch(&format!("play {game} --seed 1 --autopilot"));
        let mut list = visit.wait(6000).arcade.draw();
        let field = crate::ui::booth::field_area(list.look);
        let pixels = |list: &gfx::DrawList, is_inside: bool| {
            let (canvas, width) = (gfx::Canvas::of(list), list.look.area.w);
            let all = (0..).zip(canvas.pixels());
            let near = if is_inside { field } else { field.inset(-3, -1) };
            let wanted = all
                .filter(|(at, _)| near.contains(Point::new(at % width, at / width)) == is_inside);
            Vec::from_iter(wanted.map(|(_, &colour)| colour))
        };
        let before = list.clone();
        for _ in 0..3 {
            assert!(visit.wait(100).arcade.redraw_field(&mut list), "{game}");
        }
        assert!(pixels(&list, true) != pixels(&before, true), "{game}");
        assert!(pixels(&list, true) == pixels(&visit.arcade.draw(), true), "{game}");
        assert!(pixels(&list, false) == pixels(&before, false), "{game}");
        assert!(!visit.tap("Esc").arcade.redraw_field(&mut list), "{game}");
    }
}
