//! The preview of a pasted list or a file.

use super::Lang;

labels! {
    name_heading: "Name", "이름";
}
