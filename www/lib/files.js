/** Long enough for any browser to have begun the download. */
const DOWNLOAD_GRACE_MS = 60_000;

/**
 * @param {string} name
 * @param {BlobPart} content
 * @param {string} type
 */
export function download(name, content, type) {
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_GRACE_MS);
}

/**
 * Unlike `file.text()`, a FileReader follows a byte order mark, so Excel's UTF-16 reads too.
 * @param {Blob} file
 * @returns {Promise<string>}
 */
export function readText(file) {
  const reader = new FileReader();
  reader.readAsText(file);
  return new Promise((resolve, reject) => {
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(new Error("The file could not be read."));
  });
}
