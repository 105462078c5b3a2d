//! One family of line icons. Most leave a small gap in their outline, as a stencil would.

use dossier_schema::Icon;
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Options, Tree};

use super::Image;

/// The side of the square that each is drawn in.
pub(super) const GRID: f32 = 24.0;

pub(super) fn path(icon: Icon) -> &'static str {
    match icon {
        Icon::Shield => "M14,3.2 20,5.5 V12 C20,16.5 16.5,20 12,22 7.5,20 4,16.5 4,12 V5.5 L12,2.5 M12,7 V17",
        Icon::Blade => "M7.5,13.5 17,3.5 21,3 20.5,7 10.5,16.5 M5,11.5 12.5,19 M8.5,15.5 3.5,20.5 M11.5,12.5 16,8",
        Icon::Mask => {
            "M12,5.5 4,3.5 V12 C4,17 8,21 12,22 16,21 20,17 20,12 V3.5 L14,5 M7,10 10,11.5 M17,10 14,11.5 M10,16.5 H14"
        }
        Icon::Ring => "M14,3.2 A9,9 0 1 1 11.5,3 M9,12 H15",
        Icon::Drop => "M13.3,4.3 C16,8 19,11.5 19,15 A7,7 0 0 1 5,15 C5,11 9,6.5 12,2.5 M8.5,15 A3.5,3.5 0 0 0 12,18.5",
        Icon::Flask => "M8,3 H16 M10,3 V9.5 L4,19.5 5,21 H19 L20,19.5 14,9.5 V5.5 M7.5,15 H14",
        Icon::Fracture => "M10,3.5 H4 V20.5 H9 M15,3.5 H20 V20.5 H14 M13,2 9.5,9 14.5,12.5 11,22",
        Icon::Flame => {
            "M12.5,2.5 C13,7 19,9 19,15 A7,7 0 0 1 5,15 C5,12 6.5,10 8,8.5 8.5,10.5 9.5,11.5 10.5,11.5 10,9 10.3,6.5 11.3,4.5 M12,15 V18.5"
        }
        Icon::Cross => "M11,3 H15 V9 H21 V15 H15 V21 H9 V15 H3 V9 H9 V3",
        Icon::Bolt => "M14,2 5,13.5 H11 L10,22 19,10 H13 L13.6,5",
        Icon::Spark => "M12,2 14.5,9.5 22,12 14.5,14.5 12,22 9.5,14.5 2,12 9.5,9.5 11.2,4.4",
        Icon::Cards => "M11,7 H20 V22 H9 V7 M5.5,18 H4 V2.5 H15 V4",
        Icon::Hourglass => "M5,2.5 H19 M5,21.5 H19 M7,5 V7 L17,17 V21.5 M17,2.5 V7 L7,17 V19 M10.5,18.5 H13.5",
        Icon::Eye => "M2,12 C7,4 17,4 22,12 17.5,19.5 8,20 3.3,13.8 M15,12 A3,3 0 1 1 9,12 3,3 0 1 1 15,12",
        Icon::Crosshair => "M14.5,5 A7.5,7.5 0 1 1 12,4.5 V1.5 M12,4.5 V8 M12,16 V22.5 M1.5,12 H8 M16,12 H22.5",
        Icon::Cog => {
            "M18.5,12 A6.5,6.5 0 1 1 18,9.5 M14,12 A2,2 0 1 1 10,12 2,2 0 1 1 14,12 M12,2 V5.5 M12,18.5 V22 M2,12 H5.5 M18.5,12 H22 M5,5 7.4,7.4 M16.6,16.6 19,19 M19,5 16.6,7.4 M7.4,16.6 5,19"
        }
        Icon::Warning => "M13.3,5.2 22,20.5 H2 L12,3 M12,10 V14.5 M12,17.3 V17.6",
        Icon::Chevrons => "M5,12 12,5 19,12 M5,19.5 12,12.5 19,19.5",
        Icon::Hexagon => "M14,3.2 20.5,7 V17 L12,22 3.5,17 V7 L12,2 M12,8.5 15,10.3 V13.7 L12,15.5 9,13.7 V10.3 Z",
        Icon::Coin => "M14,3.2 A9,9 0 1 1 11.5,3 M12,7 16,12 12,17 8,12 Z",
    }
}

/// An icon by itself, in white, `side` pixels wide and high.
pub fn icon_image(icon: Icon, side: u32) -> Option<Image> {
    let svg = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{side}" height="{side}" viewBox="0 0 {GRID} {GRID}"><path d="{}" fill="none" stroke="white" stroke-width="1.7" stroke-linejoin="round" stroke-linecap="round"/></svg>"#,
        path(icon)
    );
    let tree = Tree::from_str(&svg, &Options::default()).ok()?;
    let mut pixmap = Pixmap::new(side, side)?;
    resvg::render(&tree, Transform::identity(), &mut pixmap.as_mut());
    Some(Image(pixmap))
}
