//! Moving the capsules, and what catching one does.

use super::MOST_BALLS;
use crate::core::{Chance, Degrees, FIELD_HEIGHT, Purpose, Seat};
use crate::games::bricks::rules::{
    Ball, Capsule, Event, Fixed, Heading, Playfield, PowerRules, PowerUp,
};

/// Under LBreakout's rules a capsule sinks straight down.
const SINKING_SPEED: Fixed = Fixed::per_second(55);
const PULL: Fixed = Fixed::per_second(90);
const WIDEST_LAUNCH: i32 = 45;
const LUCKY_DIP: Purpose = Purpose(8);
const LAUNCH: Purpose = Purpose(9);

impl Playfield {
    /// Where a capsule is a tick later.
    pub fn moved(&self, mut capsule: Capsule) -> Capsule {
        match self.powers.rules {
            PowerRules::Own => capsule.fall(),
            PowerRules::LBreakout => capsule.position.y += SINKING_SPEED,
        }
        let is_drawn = capsule.power_up.is_helpful() && self.powers.has(PowerUp::Magnet)
            || capsule.power_up.is_curse() && self.powers.has(PowerUp::Jinx);
        if is_drawn {
            capsule.velocity.x = Fixed::ZERO;
            let gaps = self.paddles.iter().map(|paddle| paddle.x() - capsule.position.x);
            let nearest = gaps.min_by_key(|gap| gap.abs()).unwrap_or(Fixed::ZERO);
            capsule.position.x += nearest.clamp(-PULL, PULL);
        }
        capsule
    }

    pub(super) fn drop_capsules(&mut self, events: &mut Vec<Event>) {
        let mut falling = std::mem::take(&mut self.capsules);
        for capsule in &mut falling {
            *capsule = self.moved(*capsule);
        }
        falling.retain(|capsule| capsule.bounds().top() < Fixed::px(FIELD_HEIGHT));
        let mut caught = Vec::new();
        for capsule in falling {
            match self.catcher_of(capsule.bounds(), self.last_active) {
                Some(seat) => caught.push((seat, capsule.power_up)),
                None => self.capsules.push(capsule),
            }
        }
        for (seat, power_up) in caught {
            self.last_active = seat;
            self.grant(power_up, events);
        }
    }

    pub(in crate::games::bricks::rules) fn grant(
        &mut self,
        power_up: PowerUp,
        events: &mut Vec<Event>,
    ) {
        events.push(Event::PowerUpCaught(power_up));
        match power_up {
            PowerUp::Multiball => {
                let room = MOST_BALLS - self.balls.len();
                let twins: Vec<Ball> = self.balls.iter_mut().take(room).map(Ball::split).collect();
                self.balls.extend(twins);
            }
            PowerUp::ExtraBall if self.balls.len() < MOST_BALLS => {
                let ball = self.launch(self.last_active);
                self.balls.push(ball);
            }
            PowerUp::Sweep => {
                let swept = std::mem::take(&mut self.capsules).into_iter().map(|it| it.power_up);
                for gift in swept.filter(|&it| it.is_helpful() && it != PowerUp::Sweep) {
                    self.grant(gift, events);
                    self.grant(gift, events);
                }
            }
            PowerUp::LuckyDip => {
                let others = Vec::from_iter(PowerUp::ALL.into_iter().filter(|&it| it != power_up));
                let found = self.next_chance(LUCKY_DIP).pick(&others);
                self.grant(found, events);
            }
            PowerUp::Overtime => self.powers.add_overtime(),
            PowerUp::Spoilsport => self.powers.run_out(),
            _ => {
                self.powers.start(power_up);
                self.fit_paddle();
            }
        }
    }

    /// A ball that is just leaving a seat's paddle, in a direction of its own.
    pub(super) fn launch(&mut self, seat: Seat) -> Ball {
        let tilt = Degrees(self.next_chance(LAUNCH).between(-WIDEST_LAUNCH, WIDEST_LAUNCH));
        let mut ball = Ball::flying(
            Ball::served_from(&self.paddles[seat.index()]).position,
            Heading::new(tilt, true),
        );
        (ball.hits_before, ball.sender) = (self.combo.all_hits, seat);
        ball
    }

    /// Chance for something that can happen several times in a tick.
    pub(super) fn next_chance(&mut self, purpose: Purpose) -> Chance {
        self.draws += 1;
        Chance::new(self.seed, purpose, &[self.level_index, self.draws])
    }
}
