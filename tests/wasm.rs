//! The bindings, in a real browser.
#![cfg(all(target_arch = "wasm32", feature = "command"))]

use js_sys::{JSON, JsString, Reflect, Uint32Array};
use ships_and_marbles::bindings::package;
use ships_and_marbles::bindings::page::mistakes::{shrinking, surveying};
use ships_and_marbles::bindings::viewer::job::Job;
use ships_and_marbles::bindings::viewer::playback::Playback;
use ships_and_marbles::bindings::viewer::solution::{solution_of, solving, with_scores};
use ships_and_marbles::bindings::viewer::values::JsGrid;
use ships_and_marbles::bindings::viewer::{boards, mosaic};
use wasm_bindgen::prelude::*;
use wasm_bindgen_test::*;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

wasm_bindgen_test_configure!(run_in_browser);

fn json(text: &str) -> JsValue {
    JSON::parse(text).unwrap()
}

fn message(error: JsError) -> String {
    JsValue::from(error).dyn_into::<js_sys::Error>().unwrap().message().into()
}

fn field(object: &JsValue, key: &str) -> JsValue {
    Reflect::get(object, &key.into()).unwrap()
}

fn board(text: &str) -> JsGrid {
    field(&boards::read_board(&JsString::from(text)).unwrap(), "board").unchecked_into()
}

fn finish(mut job: Job) -> JsValue {
    while !job.advance() {}
    job.take()
}

#[wasm_bindgen_test]
fn a_board_is_an_array_of_rows_or_a_text() {
    assert_eq!(package::get_max(&json(r#"[">>>><<<<"]"#)).unwrap(), 36);
    assert_eq!(package::durations(&r#"{">.<"}"#.into()).unwrap().to_vec(), [5, 0, 5]);
    assert_eq!(package::play(&"WB--".into()).unwrap(), "-B-W");
}

#[wasm_bindgen_test]
fn steps_arrive_in_batches_of_numbers() {
    let mut flights = package::flights(&">.<".into(), &0.into(), &0.into()).unwrap();
    assert_eq!(flights.take(1), [0, 0, 0, 2, 2, 0]);
    assert_eq!(flights.take(5), [0, 2, 0, -1, 3, 1]);
    assert!(flights.take(5).is_empty());
    assert_eq!(package::moves(&"WB--".into()).unwrap().take(5), [0, 2, 1, 0, 0, 0, 2, 3, 0, 0, 0, 0]);
}

#[wasm_bindgen_test]
fn bad_input_becomes_an_error_with_its_place() {
    assert_eq!(message(package::get_max(&json(r#"["><", 7]"#)).unwrap_err()), "Row 1 is not a string.");
    assert!(message(package::get_max(&json(r#"["><", ">x"]"#)).unwrap_err()).starts_with("Row 1, column 1"));
    assert!(
        message(package::flights(&">".into(), &0.5.into(), &0.into()).err().unwrap())
            .contains("whole number")
    );
}

#[wasm_bindgen_test]
fn a_small_board_is_solved_at_once() {
    for (text, answer) in [(">>>><<<<", "36"), ("WB--", "-B-W"), ("..", "")] {
        let grid = board(text);
        let solution = solution_of(&grid).unwrap();
        assert_eq!(field(&solution, "answer"), answer);
        assert_eq!(field(&solution, "isDone"), true);
        assert_eq!(field(&solution, "board"), *grid);
    }
}

#[wasm_bindgen_test]
fn shares_of_a_solve_add_up() {
    let grid = board(&format!("{}{}", ">".repeat(1500), "<".repeat(1500)));
    let mut solution = solution_of(&grid).unwrap();
    for index in 0..3 {
        let found = Uint32Array::from(finish(solving(&grid, index, 3).unwrap()));
        let next = with_scores(&solution, &found.to_vec()).unwrap();
        assert_eq!(field(&solution, "answer"), "");
        assert!(field(&solution, "settled").lt(&field(&next, "settled")));
        solution = next;
    }
    assert_eq!(field(&solution, "answer"), "4501500");
    assert_eq!(Uint32Array::from(field(&solution, "best")).to_vec(), [1499, 1500]);
    assert!(with_scores(&solution, &[3000, 1, 1]).is_err());
}

#[wasm_bindgen_test]
fn legs_arrive_with_all_that_a_picture_needs() {
    let legs = Playback::new(&board(">.<"), 0).unwrap().legs(-1.0, f64::INFINITY);
    assert_eq!(legs.length(), 2);
    assert_eq!(
        JSON::stringify(&legs.get(0)).unwrap(),
        r#"{"fromRow":0,"fromCol":0,"toRow":0,"toCol":2,"kind":"crash","seconds":2,"layer":0,"across":1,"down":0,"piece":">","hit":"<","leaves":""}"#
    );
    assert_eq!(field(&legs.get(1), "hit"), "");
}

#[wasm_bindgen_test]
fn a_path_from_outside_parts_from_the_right_game() {
    for (text, path, time) in [(">.<", &[0, 0, 0, 1, 1, 1][..], 2), ("W-B-", &[0, 1, 2], 2), ("W-", &[], 0)] {
        let right = Playback::new(&board(text), 0).unwrap();
        let parting = right.parting(&Playback::of_path(&board(text), path).unwrap());
        assert_eq!(field(&parting, "time"), time);
    }
}

#[wasm_bindgen_test]
fn an_unknown_mistake_is_refused() {
    for id in ["ships-fly", "captures"] {
        assert!(message(Playback::of_mistake(&board("><"), 0, id, None).err().unwrap()).contains(id));
        assert!(shrinking(&board("><"), id).is_err());
    }
}

#[wasm_bindgen_test]
fn surveying_and_shrinking_are_jobs() {
    let grid = board("W-B--B---BB-");
    let captures = field(&finish(surveying(&grid, None).unwrap()), "2");
    assert_eq!(field(&captures, "result"), "--------WBB-");
    assert_eq!(field(&captures, "differs"), true);
    let small = finish(shrinking(&grid, "jumps-a-run").unwrap());
    assert_eq!(boards::write_board(small.unchecked_ref(), "rows").unwrap(), "WBB-");
}

#[wasm_bindgen_test]
fn a_mosaic_reaches_the_canvas() {
    let document = web_sys::window().unwrap().document().unwrap();
    let canvas: HtmlCanvasElement = document.create_element("canvas").unwrap().unchecked_into();
    let context: CanvasRenderingContext2d = canvas.get_context("2d").unwrap().unwrap().unchecked_into();
    let [red, green, blue, white] = [[255, 0, 0, 255], [0, 255, 0, 255], [0, 0, 255, 255], [255; 4]];
    // Two tiles, each one pixel wide and two tall, laid out as a chequer.
    mosaic::draw_mosaic(&context, &[0, 1, 1, 0], 2, &[red, green, blue, white].concat(), 1, 2).unwrap();
    let pixels = context.get_image_data(0.0, 0.0, 2.0, 4.0).unwrap().data();
    assert_eq!(*pixels, [red, blue, green, white, blue, red, white, green].concat());
}
