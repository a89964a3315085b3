//! The pictures that a kind's `look` may name.

use imagesize::ImageType;

use super::refusal::Refusal;

const MAX_BYTES: usize = 256_000;
const MAX_SIDE: usize = 1024;

/// A PNG or WebP within the limits.
pub(crate) struct Picture {
    pub(crate) bytes: Vec<u8>,
    pub(crate) media_type: &'static str,
}

impl Picture {
    pub(super) fn new(bytes: Vec<u8>) -> Result<Picture, Refusal> {
        let unfit = |why: String| Err(Refusal::Unfit(why));
        if bytes.len() > MAX_BYTES {
            return unfit(format!("it is over {} kB", MAX_BYTES / 1000));
        }
        let (media_type, size) = match (imagesize::image_type(&bytes), imagesize::blob_size(&bytes)) {
            (Ok(ImageType::Png), Ok(size)) => ("image/png", size),
            (Ok(ImageType::Webp), Ok(size)) => ("image/webp", size),
            _ => return unfit("it is no PNG or WebP picture".to_owned()),
        };
        if size.width.max(size.height) > MAX_SIDE {
            return unfit(format!(
                "it is {} × {} pixels, and a side may have {MAX_SIDE}",
                size.width, size.height
            ));
        }
        Ok(Picture { bytes, media_type })
    }
}

pub(super) fn is_named_as_one(path: &str) -> bool {
    [".png", ".webp"].iter().any(|ending| path.to_lowercase().ends_with(ending))
}
