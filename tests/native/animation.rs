//! The GIF encoder, against the `gif` crate's decoder.

use crate::support::Dice;
use ships_and_marbles::pictures::animation::Animation;

/// The picture after each frame, as palette entries, with the palette.
fn decode(file: &[u8]) -> (Vec<Vec<u8>>, Vec<u8>) {
    let mut options = gif::DecodeOptions::new();
    options.check_frame_consistency(true);
    let mut decoder = options.read_info(file).unwrap();
    let width = usize::from(decoder.width());
    let mut screen = vec![0; width * usize::from(decoder.height())];
    let mut screens = Vec::new();
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        for (y, row) in (usize::from(frame.top)..).zip(frame.buffer.chunks(frame.width.into())) {
            for (x, &entry) in (usize::from(frame.left)..).zip(row) {
                if Some(entry) != frame.transparent {
                    screen[y * width + x] = entry;
                }
            }
        }
        screens.push(screen.clone());
    }
    (screens, decoder.global_palette().unwrap().to_vec())
}

#[test]
fn every_frame_decodes_to_what_was_drawn() {
    // The corners of the colour cube, which no palette confuses.
    let colours: Vec<[u8; 4]> =
        (0..8).map(|bits| [1, 2, 4, 0].map(|bit| if bits & bit == bit { 255 } else { 0 })).collect();
    let mut dice = Dice::new(6);
    for round in 0..60 {
        let most = if round % 4 == 0 { 300 } else { 40 };
        let (width, height) = (1 + dice.below(most), 1 + dice.below(most));
        let area = width * height;
        let mut animation =
            Animation::new(width as u16, height as u16, &colours.concat().repeat(60)).unwrap();
        let mut picture = vec![colours[0]; area];
        let mut drawn = Vec::new();
        for _ in 0..12 {
            // From no change at all to noise that fills the table of codes several times.
            let most_changes = dice.pick(&[1, 4, area / 50 + 1, 2 * area]);
            for _ in 0..dice.below(most_changes) {
                picture[dice.below(area)] = dice.pick(&colours);
            }
            animation.add(picture.concat(), 5).unwrap();
            drawn.push(picture.clone());
        }
        let (screens, palette) = decode(&animation.finish().unwrap());
        let corner = |&entry: &u8| {
            let rgb = &palette[3 * usize::from(entry)..];
            [rgb[0], rgb[1], rgb[2], 255].map(|level| if level < 128 { 0 } else { 255 })
        };
        let shown: Vec<Vec<[u8; 4]>> =
            screens.iter().map(|screen| screen.iter().map(corner).collect()).collect();
        assert!(shown == drawn, "round {round}");
    }
}

#[test]
fn a_frame_costs_only_what_it_changes() {
    let size_with = |frames: usize| {
        let mut animation =
            Animation::new(700, 500, &[[0, 0, 0, 255], [255; 4]].concat().repeat(60)).unwrap();
        let mut pixels = vec![255; 4 * 700 * 500];
        for frame in 0..frames {
            pixels[4 * frame..][..3].fill(0);
            animation.add(pixels.clone(), 5).unwrap();
        }
        animation.finish().unwrap().len()
    };
    assert!(size_with(11) - size_with(1) < 10 * 30);
}

#[test]
fn a_frame_of_another_size_is_refused() {
    assert!(Animation::new(2, 2, &[255; 16]).unwrap().add(vec![255; 12], 5).is_err());
}
