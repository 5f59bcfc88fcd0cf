function play(board) {
  const row = [...board];
  row[0] = "-";
  let white = 0; // @begin
  while (true) {
    const next = row[white + 1];
    const beyond = row[white + 2];
    if (next === "-") { // @can-step
      white += 1; // @step
    } else if (beyond === "-") { // @can-jump
      white += 2; // @jump
    } else {
      row[white] = "W";
      return row.join(""); // @end
    }
  }
}
