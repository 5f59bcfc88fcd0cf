//! The packed link format.

use crate::support::{Dice, grid, shape};
use crc::{CRC_32_ISO_HDLC, Crc};
use ships_and_marbles::link::{Link, pack, unpack};

fn sealed(body: &str) -> String {
    format!("{body}&check={:08x}", Crc::<u32>::new(&CRC_32_ISO_HDLC).checksum(body.as_bytes()))
}

fn refusal(link: &str) -> String {
    unpack(link).unwrap_err().to_string()
}

/// Teachers keep links for years. Add to these, and never change one.
#[test]
fn released_links_open_as_they_always_did() {
    for (link, board, view) in [
        (
            "v=1&game=ships&size=5x6&cells=megedfgehelayad&start=0.0&t=10.5&check=61e93637",
            "vv.^>>\n.^.<>.\n>>.^>v\n.^v>..\n^^...<",
            "start=0.0&t=10.5",
        ),
        ("v=1&game=ships&size=1x8&cells=g2s2&check=3462e660", ">>>><<<<", ""),
        (
            "v=1&game=marbles&size=1x13&cells=fkcacka&tool=predict&ask=stop&check=3e4507fc",
            "W-B--B---BB--",
            "tool=predict&ask=stop",
        ),
    ] {
        assert_eq!(unpack(link).unwrap(), Link { grid: grid(board), view, options: "" });
    }
}

#[test]
fn every_board_comes_back() {
    let mut dice = Dice::new(30);
    for _ in 0..2000 {
        let (grid, view) = (dice.any_board(20), dice.pick(&["", "t=1.5", "start=0.0&tool=starts"]));
        let link = pack(&grid, view) + "&embed=1";
        assert_eq!(unpack(&link).unwrap(), Link { grid, view, options: "&embed=1" });
    }
}

#[test]
fn a_full_statement_sized_board_takes_under_2000_characters() {
    assert!(pack(&shape("random", 50, 50), "start=49.49&t=12345.678&tool=mistakes").len() < 1400);
}

#[test]
fn a_link_that_is_cut_or_changed_anywhere_is_refused() {
    let mut dice = Dice::new(31);
    for _ in 0..60 {
        let link = pack(&dice.any_board(8), "start=0.0&t=17");
        for at in 0..link.len() {
            assert!(refusal(&link[..at]).contains("cut short"));
            let other = dice.pick(&["", "a", "7", "&", "é", "zz"]);
            let changed = format!("{}{other}{}", &link[..at], &link[at + 1..]);
            assert!(changed.starts_with(&link) || unpack(&changed).is_err(), "{changed}");
        }
    }
}

#[test]
fn a_newer_link_says_so() {
    assert!(refusal("v=2&whatever").contains("newer version"));
}

#[test]
fn a_link_cannot_unpack_past_the_limits() {
    assert!(refusal(&sealed("v=1&game=ships&size=5000x5000&cells=g12500000")).contains("250,000"));
    assert!(refusal(&sealed("v=1&game=ships&size=2x2&cells=g4000000000")).contains("damaged"));
}

#[test]
fn nonsense_with_a_good_checksum_never_panics() {
    let mut dice = Dice::new(32);
    let mut accepted = 0;
    for _ in 0..20_000 {
        let game = dice.pick(&["ships", "marbles", "chess"]);
        let size = dice.pick(&["1x2", "2x2", "1x3", "0x1", "x", "4294967295x4294967295"]);
        let cells: String =
            (0..dice.below(4)).map(|_| dice.pick(&["a", "f", "h", "y", "z", "0", "2", "é"])).collect();
        if let Ok(link) = unpack(&sealed(&format!("v=1&game={game}&size={size}&cells={cells}"))) {
            assert_eq!(format!("{}x{}", link.grid.rows(), link.grid.cols()), size);
            accepted += 1;
        }
    }
    assert!(accepted > 100);
}
