//! The bindings, in a real browser.
#![cfg(target_arch = "wasm32")]

use js_sys::{JSON, JsString, Reflect};
use ships_and_marbles::bindings::analysis::{Analysis, Solving};
use ships_and_marbles::bindings::{Board, boards, package, pictures};
use wasm_bindgen::prelude::*;
use wasm_bindgen_test::*;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

wasm_bindgen_test_configure!(run_in_browser);

fn json(text: &str) -> JsValue {
    JSON::parse(text).unwrap()
}

fn all(mut steps: package::Steps) -> Vec<String> {
    let values = std::iter::from_fn(|| Some(steps.advance()).filter(|step| !step.is_undefined()));
    values.map(|step| JSON::stringify(&step).unwrap().into()).collect()
}

fn message(error: JsError) -> String {
    JsValue::from(error).dyn_into::<js_sys::Error>().unwrap().message().into()
}

fn board(text: &str) -> Board {
    Reflect::get(&boards::read_board(&JsString::from(text)).unwrap(), &"board".into())
        .unwrap()
        .unchecked_into()
}

#[wasm_bindgen_test]
fn a_board_is_an_array_of_rows_or_a_text() {
    assert_eq!(package::get_max(&json(r#"[">>>><<<<"]"#)).unwrap(), 36);
    assert_eq!(package::durations(&r#"{">.<"}"#.into()).unwrap().to_vec(), [5, 0, 5]);
    assert_eq!(package::play(&"WB--".into()).unwrap(), "-B-W");
}

#[wasm_bindgen_test]
fn steps_arrive_as_plain_objects() {
    assert_eq!(
        all(package::flights(&">.<".into(), &0.into(), &0.into()).unwrap()),
        [
            r#"{"from":{"row":0,"col":0},"to":{"row":0,"col":2},"seconds":2,"outcome":"crash"}"#,
            r#"{"from":{"row":0,"col":2},"to":{"row":0,"col":-1},"seconds":3,"outcome":"exit"}"#,
        ]
    );
    assert_eq!(
        all(package::moves(&"WB--".into()).unwrap()),
        [r#"{"from":0,"to":2,"kind":"jump"}"#, r#"{"from":2,"to":3,"kind":"step"}"#]
    );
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
fn shares_of_a_solve_add_up() {
    let board = board(&format!("{}{}", ">".repeat(200), "<".repeat(200)));
    let mut analysis = Analysis::new(&board).unwrap();
    let mut settled = Vec::new();
    for index in 0..3 {
        let mut solving = Solving::new(&board, index, 3).unwrap();
        while !solving.is_done {
            solving.advance(100);
        }
        settled.push(analysis.add(&solving.take()));
    }
    assert!(settled.iter().all(|&count| count > 0) && settled.iter().sum::<usize>() == 400);
    assert_eq!((analysis.longest(), analysis.best_starts()), (400 * 401 / 2, vec![199, 200]));
}

#[wasm_bindgen_test]
fn a_mosaic_reaches_the_canvas() {
    let document = web_sys::window().unwrap().document().unwrap();
    let canvas: HtmlCanvasElement = document.create_element("canvas").unwrap().unchecked_into();
    let context: CanvasRenderingContext2d = canvas.get_context("2d").unwrap().unwrap().unchecked_into();
    let [red, green, blue, white] = [[255, 0, 0, 255], [0, 255, 0, 255], [0, 0, 255, 255], [255; 4]];
    // Two tiles, each one pixel wide and two tall, laid out as a chequer.
    pictures::draw_mosaic(&context, &[0, 1, 1, 0], 2, &[red, green, blue, white].concat(), 1, 2).unwrap();
    let pixels = context.get_image_data(0.0, 0.0, 2.0, 4.0).unwrap().data();
    assert_eq!(*pixels, [red, blue, green, white, blue, red, white, green].concat());
}
