use crate::party::{Invitation, Link, Site};

const LINK: &str = "http://192.168.1.20:7777/#k7m2-x9q4t-w3bde";

#[test]
fn a_link_is_found_as_people_type_and_send_it() {
    for typed in [
        LINK,
        "192.168.1.20:7777#k7m2-x9q4t-w3bde",
        "HTTP://192.168.1.20:7777/#K7M2-X9Q4T-W3BDE\r\n",
        "\u{feff}Come and play (http://192.168.1.20:7777/#k7m2-x9q4t-w3bde).",
        "<http://192.168.1.20:7777/?from=chat#k7m2-x9q4t-w3bde>",
    ] {
        assert_eq!(Link::in_text(typed, None).unwrap().to_string(), LINK, "{typed}");
    }
    let misread = Link::in_text("h#O1l0-iiiii-ooooo", None).unwrap();
    assert_eq!(misread.invitation.to_string(), "0110-11111-00000");
}

#[test]
fn what_is_not_a_link_is_not_taken_for_one() {
    for typed in [
        "",
        "#k7m2-x9q4t-w3bde",
        "http://h/#k7m2-x9q4t-w3bd",
        "http://h/#k7m2-x9q4t-w3bde-1",
        "http://h/#k7m2-x9q4t-w3bdé",
        "javascript:alert(1)//#k7m2-x9q4t-w3bde",
        "file:///etc/#k7m2-x9q4t-w3bde",
        "http://me@h/#k7m2-x9q4t-w3bde",
        "https://fair.example/#PXC1R-abc",
    ] {
        assert_eq!(Link::in_text(typed, None), None, "{typed}");
    }
}

#[test]
fn the_sockets_path_has_the_room_and_not_the_secret() {
    let own = Site::parse("https://fair.example/games").unwrap();
    let Link { site, invitation } = Link::in_text("#k7m2-x9q4t-w3bde", Some(&own)).unwrap();
    assert_eq!(site.socket_of(invitation.room), "wss://fair.example/games/party/k7m2");
    assert!(!format!("{invitation:?}").contains("x9q4t"));
}

#[test]
fn a_drawn_invitation_reads_back_and_stands_only_if_made_to() {
    for _ in 0..2000 {
        let drawn = Invitation::random();
        assert_eq!(Link::in_text(&format!("h#{drawn}"), None).unwrap().invitation, drawn);
        assert!(!drawn.is_standing() && drawn.made_standing().is_standing());
    }
}
