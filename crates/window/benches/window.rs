//! The real window's start, memory and repaints. Needs Linux and a display, such as Xvfb's.
//!
//! A process can open only one window, so this one runs itself again for each measurement.
#![allow(clippy::unwrap_used, clippy::panic)]

mod page_turner;

use std::path::Path;
use std::process::{Command, exit};
use std::sync::atomic::{AtomicU32, Ordering};
use std::thread;
use std::time::{Duration, Instant, SystemTime};

use lorestone_storage::Home;
use lorestone_window::App;

use page_turner::{PageTurner, turn};

const STARTS: usize = 21;
const SECTIONS: u32 = 350;
/// Time for a page's pictures to arrive.
const READING_TIME: Duration = Duration::from_millis(40);
/// Time for the last notices to go.
const SETTLING_TIME: Duration = Duration::from_secs(15);
const IDLE_TIME: Duration = Duration::from_secs(10);

fn main() {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match &arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["start", home] => first_frame(Some(Path::new(home))),
        ["start"] => first_frame(None),
        ["read", home] => read(Path::new(home)),
        ["read-offscreen", home] => read_offscreen(Path::new(home)),
        _ => compare(),
    }
}

fn compare() {
    let library = lorestone_testing::full_library();
    let home = library.path().to_str().unwrap();
    println!(
        "{SECTIONS} sections, no window: {}",
        run(&["read-offscreen", home])
    );
    for (title, arguments) in [
        ("a blank window", &["start"][..]),
        ("a resumed game", &["start", home]),
    ] {
        let mut starts: Vec<(Duration, String)> =
            (0..STARTS).map(|_| time_start(arguments)).collect();
        starts.sort();
        let (time, memory) = &starts[STARTS / 2];
        println!("start of {title}: median {time:.0?}, {memory}");
    }
    println!(
        "{SECTIONS} sections in the window: {}",
        run(&["read", home])
    );
}

fn run(arguments: &[&str]) -> String {
    let mut itself = Command::new(std::env::current_exe().unwrap());
    let output = itself.args(arguments).output().unwrap();
    assert!(
        output.status.success(),
        "{}",
        String::from_utf8_lossy(&output.stderr)
    );
    String::from_utf8(output.stdout).unwrap().trim().to_owned()
}

fn time_start(arguments: &[&str]) -> (Duration, String) {
    let begun = clock();
    let report = run(arguments);
    let (drawn, memory) = report.split_once(' ').unwrap();
    (
        Duration::from_secs_f64(drawn.parse::<f64>().unwrap() - begun),
        memory.to_owned(),
    )
}

fn clock() -> f64 {
    SystemTime::UNIX_EPOCH.elapsed().unwrap().as_secs_f64()
}

/// The first frame is on screen by the time that the second begins.
fn first_frame(home: Option<&Path>) {
    open_window(home, |context| {
        if context.cumulative_frame_nr() > 0 {
            println!("{} {}", clock(), memory());
            exit(0);
        }
        context.request_repaint();
        None
    })
    .unwrap();
}

fn read_offscreen(home: &Path) {
    let mut turner = PageTurner::new(home, "20").unwrap();
    for section in (1..=SECTIONS).rev() {
        turner.turn(section);
        thread::sleep(READING_TIME);
    }
    println!("{}", memory());
}

fn read(home: &Path) {
    static FRAMES: AtomicU32 = AtomicU32::new(0);
    let (mut sections, mut turned) = ((1..=SECTIONS).rev(), Instant::now());
    open_window(Some(home), move |context| {
        FRAMES.fetch_add(1, Ordering::Relaxed);
        if sections.size_hint().0 == 0 {
            return None;
        }
        context.request_repaint();
        if turned.elapsed() < READING_TIME {
            return None;
        }
        turned = Instant::now();
        let section = sections.next();
        if section == Some(1) {
            thread::spawn(|| {
                thread::sleep(SETTLING_TIME);
                FRAMES.store(0, Ordering::Relaxed);
                thread::sleep(IDLE_TIME);
                let frames = FRAMES.load(Ordering::Relaxed);
                println!("{}; then {frames} repaints in {IDLE_TIME:?}", memory());
                exit(0);
            });
        }
        section
    })
    .unwrap();
}

fn memory() -> String {
    let summary = std::fs::read_to_string("/proc/self/smaps_rollup").unwrap();
    let line = summary
        .lines()
        .find(|line| line.starts_with("Pss:"))
        .unwrap();
    let kilobytes: u64 = line.split_whitespace().nth(1).unwrap().parse().unwrap();
    format!("{} MB (PSS)", kilobytes / 1024)
}

/// Opens the real window on `home`, or blank without one. `before_frame` is called at the start of
/// each frame, and may name a section to turn to.
fn open_window(
    home: Option<&Path>,
    before_frame: impl FnMut(&egui::Context) -> Option<u32> + 'static,
) -> Result<(), String> {
    let create = |context: &egui::Context| -> Box<dyn eframe::App> {
        let app = home.map(|home| App::new(context, Home::at(home), None, None));
        Box::new(Watched { app, before_frame })
    };
    lorestone_window::open(&Default::default(), create).map_err(|error| error.to_string())
}

struct Watched<F> {
    app: Option<App>,
    before_frame: F,
}

impl<F: FnMut(&egui::Context) -> Option<u32>> eframe::App for Watched<F> {
    fn ui(&mut self, ui: &mut egui::Ui, _: &mut eframe::Frame) {
        let section = (self.before_frame)(ui.ctx());
        if let Some(app) = &mut self.app {
            section.into_iter().for_each(|section| turn(app, section));
            app.show(ui);
        }
    }
}
