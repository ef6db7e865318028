//! Text files as editors really save them.

use chardet::DetectOptions;

/// Among all the encodings that there are, a short text with one accent is anyone's guess.
const ENCODINGS: [&str; 6] = [
    "utf-8",
    "utf-8-sig",
    "utf-16",
    "utf-16-le",
    "utf-16-be",
    "cp1252",
];
/// DOS programs end a file with it.
const END_OF_FILE: u8 = 0x1a;

/// Decodes UTF-8, UTF-16 or Latin-1, and makes every line end in `\n`. A file that is not text has none.
pub(crate) fn decode_text(bytes: &[u8]) -> String {
    let text = decode(bytes.strip_suffix(&[END_OF_FILE]).unwrap_or(bytes)).unwrap_or_default();
    // Files that were joined may have more than one byte-order mark, or end.
    text.replace("\r\n", "\n")
        .replace('\r', "\n")
        .replace(['\u{feff}', END_OF_FILE.into()], "")
}

fn decode(bytes: &[u8]) -> Option<String> {
    let options = DetectOptions {
        include_encodings: Some(ENCODINGS.map(String::from).into()),
        max_bytes: usize::MAX,
        compat_names: false,
        ..DetectOptions::default()
    };
    let encoding = chardet::detect_with(bytes, &options).ok()?.encoding?;
    String::from_utf8(chardet::codecs::decode_to_utf8_lossy(bytes, &encoding)?).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_accent_is_read_wherever_it_stands() {
        let late = format!("{}{{é}}", "1. e4 e5\n".repeat(30_000));
        for text in ["[White \"Müller\"] *", "{Ça va, São Tomé, ½} 1. e4", &late] {
            let latin: Vec<u8> = text.chars().map(|symbol| symbol as u8).collect();
            let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
            let from_dos = [&latin[..], &[END_OF_FILE]].concat();
            for bytes in [text.as_bytes(), &latin, &utf16, &from_dos] {
                assert!(decode_text(bytes) == text, "{:?}", &bytes[..16]);
            }
        }
    }
}
