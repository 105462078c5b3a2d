//! `render`.

use std::path::PathBuf;

use clap::{Args, ValueEnum};
use dossier_content::PackFiles;
use dossier_exchange::Overwrite;
use dossier_exporter::{ExportError, ImageType, MAX_BLEED_MM, Paper, Press, Print, Product, Selection};
use dossier_render::language::Translation;
use dossier_render::{Look, MAX_SCALE, State, Studio};
use dossier_schema::count_of;
use serde_json::json;

use crate::console::{Failure, Verdict};
use crate::flags::{Force, Output, named};
use crate::loaded::Loaded;
use crate::progress::progress_bar;

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Sheet {
    /// Every face side by side, as contact.png
    Contact,
    /// Pages to print and cut, as print.pdf
    Print,
    /// Deck sheets for Tabletop Simulator, as tabletop.png, with a saved object that loads them
    Tabletop,
    /// An opaque picture of each card and back for a print shop, with bleed, at 300 dpi
    Singles,
}

#[derive(Args)]
pub(crate) struct Render {
    #[command(flatten)]
    pub output: Output,
    /// Only these: slash, slash+, or KIND.ID for another kind [default: every face]
    #[arg(long, value_name = "IDS", value_delimiter = ',')]
    card: Vec<String>,
    /// Only these kinds
    #[arg(long, value_name = "KINDS", value_delimiter = ',')]
    kind: Vec<String>,
    /// Only this deck's cards; print and tabletop sheets get its counts
    #[arg(long, value_name = "ID")]
    deck: Option<String>,
    /// A field that says how many of each card the print and tabletop sheets get
    #[arg(long, value_name = "FIELD")]
    copies: Option<String>,
    /// A language of the pack, or pseudo
    #[arg(long, value_name = "CODE")]
    lang: Option<String>,
    /// Draw each upgrade too
    #[arg(long)]
    upgrades: bool,
    /// Write a sheet in place of one file for each face
    #[arg(long, value_enum)]
    sheet: Option<Sheet>,
    /// The type of the pictures
    #[arg(long = "type", value_name = "TYPE", default_value = "png", value_parser = named(ImageType::ALL, ImageType::extension))]
    image_type: ImageType,
    /// For a poker card, 1 is 420x588 pixels, and 1.5 the inspect size [default: 1; 0.5 for contact, 0.95 for tabletop]
    #[arg(long, value_name = "N", value_parser = between(0.05, MAX_SCALE))]
    scale: Option<f32>,
    /// How the card is being handled
    #[arg(long, default_value = "idle", value_parser = named(State::ALL, State::name))]
    state: State,
    /// Draw without color
    #[arg(long)]
    grayscale: bool,
    /// Draw black lines on white, with no pictures from the pack
    #[arg(long)]
    low_ink: bool,
    /// The print sheet's paper
    #[arg(long, default_value = "a4", requires = "sheet", value_parser = named(Paper::ALL, Paper::name))]
    paper: Paper,
    /// How far each printed card's edge runs past its cut
    #[arg(long, value_name = "MM", default_value = "0", requires = "sheet", value_parser = between(0.0, MAX_BLEED_MM))]
    bleed: f32,
    /// Follow each printed page with its backs, mirrored for two-sided printing
    #[arg(long, requires = "sheet")]
    backs: bool,
    /// Leave the crop marks off the printed pages
    #[arg(long, requires = "sheet")]
    no_crop_marks: bool,
    /// Where the tabletop sheets will be on the web, for other players to load [default: their files]
    #[arg(long, value_name = "URL", requires = "sheet")]
    base_url: Option<String>,
    #[command(flatten)]
    force: Force,
}

fn between(least: f32, most: f32) -> impl Fn(&str) -> Result<f32, String> + Clone {
    move |typed| match typed.parse::<f32>() {
        Ok(number) if (least..=most).contains(&number) => Ok(number),
        _ => Err(format!("give a number from {least} to {most}")),
    }
}

pub(crate) fn render(arguments: &Render) -> Result<Verdict, Failure> {
    let is_print = arguments.sheet == Some(Sheet::Print);
    let has_print_flags =
        arguments.backs || arguments.no_crop_marks || arguments.bleed > 0.0 || arguments.paper != Paper::A4;
    if has_print_flags && !is_print {
        return Err(Failure("--paper, --bleed, --backs and --no-crop-marks are for `--sheet print`".into()));
    }
    if is_print && arguments.image_type != ImageType::Png {
        return Err(Failure("`--sheet print` writes a PDF; leave --type out".into()));
    }
    if arguments.sheet == Some(Sheet::Singles) && (arguments.image_type != ImageType::Png || arguments.scale.is_some())
    {
        return Err(Failure("`--sheet singles` writes PNG files at 300 dpi; leave --type and --scale out".into()));
    }
    if arguments.base_url.is_some() && arguments.sheet != Some(Sheet::Tabletop) {
        return Err(Failure("--base-url is for `--sheet tabletop`".into()));
    }
    let loaded = Loaded::open(&arguments.output.common)?;
    let Drawn { faces, files } = match draw(arguments, &loaded) {
        Ok(drawn) => drawn,
        Err(error) => return loaded.give_up(&Failure::from(error).0),
    };
    let out = &arguments.output.out;
    let inside = |file: &PathBuf| file.strip_prefix(out).unwrap_or(file).to_string_lossy().replace('\\', "/");
    let paths: Vec<String> = files.iter().map(inside).collect();
    let place = match files.as_slice() {
        [only] => only.display().to_string(),
        _ => format!("{} in {}", count_of(files.len(), "file"), out.display()),
    };
    let json = json!({ "faces": faces, "dir": out.display().to_string(), "files": paths });
    let text = format!("Drew {} as {place}.\n", count_of(faces, "face"));
    loaded.finish(true, || json, &text)
}

struct Drawn {
    faces: usize,
    files: Vec<PathBuf>,
}

fn draw(arguments: &Render, loaded: &Loaded) -> Result<Drawn, ExportError> {
    let selection = Selection {
        entries: arguments.card.clone(),
        kinds: arguments.kind.clone(),
        deck: arguments.deck.clone(),
        upgrades: arguments.upgrades,
        copies: arguments.copies.clone(),
    };
    let translation = match &arguments.lang {
        Some(code) => Some(Translation::existing(&loaded.project, code).map_err(ExportError::Choice)?),
        None => None,
    };
    let faces = selection.pick(&loaded.checked.pack, translation.as_ref())?;
    let has_copies = matches!(arguments.sheet, Some(Sheet::Print | Sheet::Tabletop));
    let count: usize = if has_copies { faces.iter().map(|picked| picked.copies).sum() } else { faces.len() };
    let bar = progress_bar(count as u64, "faces");
    let pack_files = PackFiles::around(&arguments.output.out, &loaded.project);
    let press = Press {
        protected: if arguments.force.overwrite() == Overwrite::Refuse { Some(&pack_files) } else { None },
        studio: &Studio::new(&loaded.project),
        faces: &faces,
        look: Look { state: arguments.state, low_ink: arguments.low_ink, grayscale: arguments.grayscale },
        scale: arguments.scale,
        image_type: arguments.image_type,
        folder: &arguments.output.out,
        on_face: &|| {
            bar.inc(1);
            true
        },
    };
    let print = Print {
        paper: arguments.paper,
        bleed_mm: arguments.bleed,
        crop_marks: !arguments.no_crop_marks,
        backs: arguments.backs,
    };
    let files = press.make(&match arguments.sheet {
        None => Product::Pictures,
        Some(Sheet::Contact) => Product::Contact,
        Some(Sheet::Tabletop) => Product::Tabletop { base_url: arguments.base_url.clone() },
        Some(Sheet::Print) => Product::Pdf(print),
        Some(Sheet::Singles) => Product::PrintShop,
    });
    bar.finish_and_clear();
    Ok(Drawn { faces: count, files: files? })
}
