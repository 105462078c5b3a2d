//! How fast the harness plays. Words after `--` pick the rows.

use std::error::Error;
use std::path::Path;
use std::time::Instant;

use dossier_content::{Origin, Project};
use dossier_engine::{MatchupRequest, Policy, Progress, SimOptions, simulations};
use dossier_schema::{Address, Pack};

/// The same as the program's.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

const REPEATS: usize = 7;

fn read(origin: Origin) -> Result<Pack, Box<dyn Error>> {
    let project = Project::open(origin)?;
    let mut pack = Pack::new(project.manifest().clone(), project.model().clone());
    for entry in project.entries() {
        let Address { kind, id } = &entry.address;
        pack.insert(kind, id, Some(project.model().parse(kind, entry.value(project.model()))?));
    }
    Ok(pack)
}

fn main() -> Result<(), Box<dyn Error>> {
    let builtin = read(Origin::Builtin("expedition"))?;
    let reference =
        read(Origin::Folder(Path::new(env!("CARGO_MANIFEST_DIR")).join("../tests/fixtures/reference_fights")))?;
    let biter = MatchupRequest::of_matchup("biter");
    let wanted = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect::<Vec<_>>();
    let duel = MatchupRequest::of_sides("aegis", "eclipse");
    let squads = MatchupRequest::of_matchup("veterans_vs_reaper_wave");
    let campaign = MatchupRequest::default().with("campaign", "true").with("style", "careful");
    let rows = [
        ("biter, 1 thread", &biter, Policy::Random, 200_000, 1),
        ("random duel, 1 thread", &duel, Policy::Random, 100_000, 1),
        ("random duel, 2 threads", &duel, Policy::Random, 200_000, 2),
        ("quick sim, 2 threads", &duel, Policy::Random, 10_000, 2),
        ("scripted duel, 1 thread", &duel, Policy::Scripted, 50_000, 1),
        ("scripted squads, 1 thread", &squads, Policy::Scripted, 5_000, 1),
        ("campaign, 1 thread", &campaign, Policy::Scripted, 10, 1),
    ];
    for (name, request, policy, runs, threads) in
        rows.into_iter().filter(|row| wanted.iter().all(|word| row.0.contains(word)))
    {
        let options = SimOptions { runs, threads, policy, enemy_policy: policy, ..SimOptions::default() };
        let pack = if *request == biter { &reference } else { &builtin };
        let mut seconds = Vec::new();
        let mut plays = 0;
        for _ in 0..REPEATS {
            let start = Instant::now();
            plays = simulations(pack, request)?[0].run(&options, &Progress::default()).ok_or("cancelled")?.cards_played;
            seconds.push(start.elapsed().as_secs_f64());
        }
        seconds.sort_by(f64::total_cmp);
        let [best, median] = [seconds[0], seconds[REPEATS / 2]];
        let rate = |seconds: f64| plays as f64 / seconds / 1e6;
        println!(
            "{name:28}{runs:>8} runs {:>8.1} ms  {:.2} million plays a second (best {:.2}), {plays} plays",
            median * 1e3,
            rate(median),
            rate(best)
        );
    }
    Ok(())
}
