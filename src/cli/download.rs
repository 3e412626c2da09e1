//! `lorestone library download`.

use std::time::Duration;

use indicatif::{HumanBytes, ProgressBar, ProgressStyle};
use lorestone_book::{BookId, Lang, Published};
use lorestone_diagnostics::printable;
use lorestone_storage::{Home, Library, Order, Report, Settings, Task};

use super::Failure;

const TERMS: &str = "\
The books are Project Aon's, under the Project Aon License:
https://www.projectaon.org/en/Main/License

In short: as a private individual you may fetch copies from Project Aon for your
own use. You may not pass them on, whole or in any significant part. The grant
can be withdrawn, and you must then delete your copies.

If you have read the licence and accept it, add --accept-licence.";

const CREDIT: &str = "\
The books are published by Project Aon. The rule packs are from Kai Chronicles,
by Toni Bennasar and its later maintainers, under the GPL 3.0.";

#[derive(clap::Args)]
pub struct Arguments {
    /// Lone Wolf numbers, or other books' titles with hyphens for spaces; all the books if none is given
    #[arg(value_name = "BOOK", value_parser = published)]
    books: Vec<BookId>,
    /// Accept Project Aon's licence; without this, its terms are shown and nothing is fetched
    #[arg(long, alias = "accept-license")]
    accept_licence: bool,
    /// With `es`, the Spanish editions too [default: the language in the settings]
    #[arg(long, value_delimiter = ',', value_parser = super::values::lang())]
    lang: Vec<Lang>,
    /// The address that holds en/xml/, en/png/ and the rest of Project Aon's tree. Repeat it to
    /// try several in order
    #[arg(long, value_name = "URL")]
    books_url: Vec<String>,
    /// The address that holds mechanics-N.xml and objects.xml, in place of both usual ones
    #[arg(long, value_name = "URL")]
    rules_url: Vec<String>,
}

fn published(name: &str) -> Result<BookId, String> {
    let book = Published::find(BookId::from_name(name));
    book.map(|book| book.id).ok_or_else(|| {
        let ids = Published::all().iter().map(|book| book.id);
        let (numbered, named): (Vec<_>, _) = ids.partition(|id| matches!(id, BookId::LoneWolf(_)));
        let named: Vec<String> = named.iter().map(ToString::to_string).collect();
        format!(
            "Project Aon has books 1 to {}, {}",
            numbered.len(),
            named.join(", ")
        )
    })
}

pub fn run(home: &Home, library: &Library, arguments: Arguments) -> Result<(), Failure> {
    if !arguments.accept_licence {
        return Err(Failure::Usage(format!(
            "nothing was downloaded.\n\n{TERMS}"
        )));
    }
    let (settings, warning) = Settings::load(home);
    if let Some(warning) = warning {
        eprintln!("warning: {warning}");
    }
    let mut addresses = settings.addresses;
    if !arguments.books_url.is_empty() {
        addresses.books = arguments.books_url.join(" ");
    }
    if !arguments.rules_url.is_empty() {
        addresses.rules = arguments.rules_url.join(" ");
        addresses.spanish_rules.clear();
    }
    let all = Published::all().iter().map(|book| book.id);
    let order = Order {
        books: if arguments.books.is_empty() {
            all.collect()
        } else {
            arguments.books
        },
        spanish: arguments.lang.contains(&Lang::Es)
            || (arguments.lang.is_empty() && settings.lang == Lang::Es),
        addresses,
        licence_accepted: true,
    };
    eprintln!("{CREDIT}");
    super::library::print_report(library, &with_progress_bar(library, &order))
}

/// The bar is drawn only on a terminal.
fn with_progress_bar(library: &Library, order: &Order) -> Report {
    const STEPS: u16 = 1000;
    let style = ProgressStyle::with_template("{bar:30} {percent:>3}%  {wide_msg}");
    let bar = ProgressBar::new(STEPS.into())
        .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()));
    let task = Task::default();
    let (finished, waiting) = std::sync::mpsc::channel::<()>();
    std::thread::scope(|scope| {
        let (task, bar) = (&task, &bar);
        scope.spawn(move || {
            while waiting.recv_timeout(Duration::from_millis(100))
                == Err(std::sync::mpsc::RecvTimeoutError::Timeout)
            {
                let progress = task.progress();
                bar.set_position((progress.fraction * f32::from(STEPS)) as u64);
                bar.set_message(format!(
                    "{}  {}",
                    HumanBytes(progress.bytes),
                    printable(&progress.current)
                ));
            }
            bar.finish_and_clear();
        });
        let report = library.download(order, task);
        drop(finished);
        report
    })
}
