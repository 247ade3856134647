//! Listing the games, and simulating them.

use super::*;

#[test]
fn games_lists_each_game_and_each_option_that_it_lists_names_a_table() {
    let shell = Shell::new();
    let games = shell.json("games");
    let text = |value: &Value| value.as_str().unwrap().to_owned();
    assert_eq!(
        games.iter().map(|game| text(&game["game"])).collect::<Vec<_>>(),
        ["snake", "sprint", "duel", "bricks", "parade"]
    );
    assert_eq!(
        games[2]["options"][0],
        json!({"name": "rival", "flag": "--rival", "about": "who steers the second snake", "kind": "choice",
            "values": ["human", "easy", "fair", "fierce"], "default": "human"})
    );
    assert!(shell.run("games").out.contains("  --hard    twice as fast\n"));
    for (game, option) in games
        .iter()
        .flat_map(|game| game["options"].as_array().unwrap().iter().map(move |it| (game, it)))
    {
        // The second value is the first that is not the default, unless that is a range's far end.
        let (kind, flag) = (text(&option["kind"]), text(&option["flag"]));
        let (value, word) = match kind.as_str() {
            "switch" => (String::new(), text(&option["name"])),
            "size" => (text(&option["values"][0]), text(&option["values"][0])),
            "mix" => ("walls".into(), "twist:walls".into()),
            _ if flag == "--snakes" => ("3".into(), "snakes 3".into()),
            _ if flag == "--paddles" => ("2".into(), "paddles 2".into()),
            _ if flag.starts_with("--seat") => {
                ("easy --snakes 4".into(), format!("{} easy", text(&option["name"])))
            }
            // What a player has opened makes no table of its own.
            "list" => (text(&option["values"][1]), "difficulty 0".into()),
            _ if flag == "--difficulty" => ("1".into(), "difficulty 1".into()),
            _ => (text(&option["values"][1]), text(&option["values"][1])),
        };
        let run = shell.json(&format!(
            "simulate {} --seed 1 --pilot fallible {flag} {value}",
            text(&game["game"])
        ));
        assert!(
            text(&run[0]["variant"]).split('+').any(|part| part == word),
            "{flag} {value}: {run:?}"
        );
    }
}

#[test]
fn a_seat_that_is_empty_makes_no_table_of_its_own() {
    let run = &Shell::new().json("simulate duel --seed 1 --snakes 3 --seat3 easy --seat4 easy")[0];
    assert_eq!(run["variant"], "fair+snakes 3+seat3 easy");
}

#[test]
fn a_simulated_parade_gives_its_round_and_its_acts_and_an_unknown_prize_is_refused() {
    let shell = Shell::new();
    let run = &shell.json("simulate parade --pilot circling --seed 1 --prizes none")[0];
    assert_eq!((&run["outcome"], &run["round"]), (&json!("lost"), &json!(3)));
    assert!(run["acts"][0].is_string() && run["stars"][0].is_number(), "{run}");
    shell.fails("simulate parade --prizes rally,nonsense", 2, "give all, none, or some of");
    shell.fails("simulate snake --difficulty 1", 2, "does not apply to snake");
}

#[test]
fn simulate_counts_seeds_up_and_plays_a_level_alone() {
    let runs = Shell::new().json("simulate bricks --seed 7 --games 2 --level 2");
    let facts: Vec<Value> = runs
        .iter()
        .map(|run| json!([run["game"], run["variant"], run["seed"], run["outcome"], run["level"]]))
        .collect();
    assert_eq!(
        facts,
        [json!(["bricks", "carnival", 7, "won", 2]), json!(["bricks", "carnival", 8, "won", 2])]
    );
    let run = &Shell::new().json("simulate snake --board 6x6 --seed 1")[0];
    assert_eq!(
        json!([run["variant"], run["outcome"], run["length"]]),
        json!(["normal+6x6", "won", 36])
    );
}

#[test]
fn a_simulated_sprint_is_on_fair_seeds_unless_one_is_given() {
    let editions = |arguments| -> Vec<Value> {
        Shell::new().json(arguments).iter().map(|run| run["edition"].clone()).collect()
    };
    assert_eq!(editions("simulate sprint --games 5"), vec![json!(2); 5]);
    assert_eq!(editions("simulate sprint --games 500 --seed 1"), vec![Value::Null; 500]);
}
