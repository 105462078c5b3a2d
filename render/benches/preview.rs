//! Times a preview of every face of two built-in packs, beside resvg drawing the same face whole, and times the fit check.

use std::error::Error;
use std::hint::black_box;
use std::time::Instant;

use dossier_content::{Origin, Project};
use dossier_render::{CARD_HEIGHT, CARD_WIDTH, Face, Look, Studio, face};
use dossier_schema::{Address, Pack};
use resvg::tiny_skia::{Pixmap, Transform};

/// Every face is timed once in each pass, and its median counts.
const PASSES: usize = 5;

fn milliseconds<T>(work: impl FnOnce() -> T) -> f64 {
    let start = Instant::now();
    black_box(work());
    start.elapsed().as_secs_f64() * 1000.0
}

fn report(what: &str, samples: &[f64], faces: &[Face]) {
    let median = |face: usize| {
        let mut passes: Vec<f64> = samples.iter().skip(face).step_by(faces.len()).copied().collect();
        passes.sort_by(f64::total_cmp);
        passes[PASSES / 2]
    };
    let mut times: Vec<f64> = (0..faces.len()).map(median).collect();
    let slow: Vec<&str> =
        faces.iter().zip(&times).filter(|(_, time)| **time > 16.0).map(|(face, _)| face.id.as_str()).collect();
    times.sort_by(f64::total_cmp);
    let at = |percent: usize| times[(times.len() - 1) * percent / 100];
    println!("{what:<20} median {:7.3} ms, 95th percentile {:7.3} ms, worst {:7.3} ms", at(50), at(95), at(100));
    println!("{:<20} {} over 16 ms: {:?}", "", slow.len(), &slow[..slow.len().min(8)]);
}

fn faces(project: &Project) -> Vec<Face> {
    let mut pack = Pack::new(project.manifest().clone(), project.model().clone());
    for entry in project.entries() {
        let Address { kind, id } = &entry.address;
        pack.insert(kind, id, project.model().parse(kind, entry.value(project.model())).ok());
    }
    let face_at = |Address { kind, id }: &Address| face(&pack, kind, pack.entry(kind, id)?);
    project.entries().filter_map(|entry| face_at(&entry.address)).collect()
}

fn main() -> Result<(), Box<dyn Error>> {
    // One in the dossier template, and one in the plain.
    for id in ["expedition", "forward"] {
        measure(id)?;
    }
    Ok(())
}

fn measure(id: &'static str) -> Result<(), Box<dyn Error>> {
    let project = Project::open(Origin::Builtin(id))?;
    let studio = Studio::new(&project);
    let faces = faces(&project);
    let look = Look::default();
    let [mut opened, mut edited, mut whole, mut checked] = [const { Vec::new() }; 4];
    for face in faces.iter().cycle().take(PASSES * faces.len()) {
        let mut changed = face.clone();
        changed.rules = face.rules.replace('1', "2");
        let mut pixmap = Pixmap::new(CARD_WIDTH, CARD_HEIGHT).ok_or("no pixmap")?;
        opened.push(milliseconds(|| studio.image(face, look, 1.0)));
        edited.push(milliseconds(|| studio.image(&changed, look, 1.0)));
        whole.push(milliseconds(|| {
            studio.tree(face, look, 0.0).map(|tree| resvg::render(&tree, Transform::identity(), &mut pixmap.as_mut()))
        }));
        checked.push(milliseconds(|| studio.misfits(face)));
    }
    println!("{id}: {} faces", faces.len());
    report("after an edit", &edited, &faces);
    report("another entry", &opened, &faces);
    report("resvg, whole face", &whole, &faces);
    report("fit check", &checked, &faces);
    Ok(())
}
