use super::*;

/// The snake lies still, out of harm's way until it is aimed at.
fn against(night: u32) -> Stage {
    let mut stage = stage_for(&state_at(4 * night, &[]), &[]).frozen();
    stage.ring.target = Score(100);
    stage
}

impl Stage {
    fn boss(&mut self) -> &mut Boss {
        self.ring.boss.as_mut().unwrap()
    }

    /// The floor that the boss marks next. The fire is put out.
    fn next_attack(&mut self) -> Cells {
        let marked = self.until(|event| *event == Event::Warned).ring.dangers.marked();
        self.ring.dangers = Dangers::default();
        marked
    }

    fn hit_boss(&mut self) -> &mut Self {
        let Cell { x, y } = self.boss().centre;
        self.hit((x, y + 1), 1).ring.balls.clear();
        self
    }
}

#[test]
fn a_boss_loses_a_heart_only_after_its_target_and_two_attacks_and_three_end_the_round() {
    let mut stage = against(1);
    for hearts in (1..=3).rev() {
        assert_eq!((stage.hit_boss().ring.earned, stage.boss().hearts), (Score(30), hearts));
        stage.ring.earned = Score(100);
        stage.next_attack();
        assert_eq!(stage.wait(500).hit_boss().boss().hearts, hearts);
        stage.next_attack();
        stage.until(|event| *event == Event::BossOpened).hit_boss();
    }
    assert_eq!(stage.halt, Some(Halt::Won));
}

#[test]
fn attacks_alone_never_lower_its_guard() {
    let mut stage = against(3);
    for _ in 0..5 {
        stage.next_attack();
    }
    assert!(!stage.wait(400).boss().is_open);
}

#[test]
fn the_cannon_rolls_after_the_head_and_fires_down_and_when_hurt_along_its_row_too() {
    let mut stage = against(1);
    let shot = stage.next_attack();
    assert_eq!(shot, Cells::between(Cell::new(8, 3), Cell::new(10, 17)));
    stage.boss().hearts = 2;
    assert_eq!(
        stage.next_attack() - shot,
        Cells::between(Cell::new(0, 15), Cell::new(23, 15)) - shot
    );
}

#[test]
fn the_jack_leaps_ahead_of_the_head_crushes_bricks_and_never_lands_on_the_snake() {
    let set =
        |head| stage_for(&state_at(8, &[]), &[(6, 8, "ooo")]).with_snake(head, Right, 3).frozen();
    let mut stage = set((4, 9));
    assert_eq!(stage.next_attack(), Cells::around(Cell::new(7, 9), 2));
    stage.until(|event| *event == Event::BossLanded);
    assert_eq!((stage.ring.wall.standing(), stage.applause()), (Cells::NONE, 0));

    let mut stage = set((23, 9));
    stage.next_attack();
    assert!(stage.wait(1000).boss().leapt_from.is_some());
}

#[test]
fn the_carousels_spokes_go_round_clockwise_and_double_when_she_is_hurt() {
    let mut stage = against(3);
    let tips = [(16, 3), (18, 7), (16, 11), (12, 13), (8, 11), (6, 7), (8, 3), (12, 1)];
    let burnt = |cells: Cells| {
        Vec::from_iter((0..8).filter(|&at| cells.has(Cell::new(tips[at].0, tips[at].1))))
    };
    assert_eq!([(); 2].map(|()| burnt(stage.next_attack())), [[0, 4], [1, 5]]);
    stage.boss().hearts = 2;
    assert_eq!(burnt(stage.next_attack()), [0, 2, 4, 6]);
}

#[test]
fn keeping_a_boss_waiting_earns_nothing() {
    let mut stage = against(1);
    assert_eq!((0..9).fold(&mut stage, |stage, _| stage.hit_boss()).applause(), 100);
}
