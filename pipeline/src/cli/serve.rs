//! `bistro serve`.

use std::io::{self, IsTerminal};

use bistro_base::problems::Problem;
use bistro_base::tr;

use super::project_args::ProjectArgs;
use super::set_args::SetArgs;
use super::watch::Watch;
use super::{Failure, Outcome, outcome, report, terminal};
use crate::check::{Checker, Snapshot};
use crate::project::{Project, Variant};
use crate::serve::{DEFAULT_PORT, News, QrCode, Reach, Server};
use crate::site;

/// Play the game in a browser, which follows each change to the project
///
/// The first line of output is the address. With errors, open pages keep the last good content.
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  bistro serve\n  bistro serve --lan --tier low")]
pub(super) struct Args {
    #[command(flatten)]
    project: ProjectArgs,
    #[command(flatten)]
    set: SetArgs,
    /// The quality tier: high, medium, low, or one from bistro.toml
    #[arg(long, value_name = "NAME")]
    tier: Option<String>,
    /// The port to listen on; 0 takes any that is free. A browser keeps its saves by port
    #[arg(long, value_name = "N", default_value_t = DEFAULT_PORT)]
    port: u16,
    /// Let phones on the same network play, by a secret address and its QR code
    #[arg(long)]
    lan: bool,
    /// Do not open a browser
    #[arg(long)]
    no_open: bool,
}

pub(super) fn run(args: Args) -> Outcome {
    let (mut project, mut checker) = (args.project.open()?, Checker::default());
    let watch = Watch::start(&mut project)?;
    let snapshot = args.check(&project, &mut checker)?;
    site::check_has_game(&snapshot).map_err(Failure::Refused)?;
    let reach = if args.lan { Reach::Network } else { Reach::ThisComputer };
    let on_news = |news| match news {
        News::Problem(problem) => report::to_stderr(&[problem]),
        News::Pages => {}
    };
    let server =
        Server::start(project.root(), reach, args.port, on_news).map_err(Failure::Refused)?;
    let errors = publish(&server, &snapshot);
    args.announce(&server)?;
    let warnings = snapshot.problems.iter().filter(|problem| !problem.is_error());
    report::to_stderr(&warnings.chain(&errors).cloned().collect::<Vec<_>>());
    terminal::note(tr!("bundle-watching"));
    loop {
        watch.next_change(&mut project)?;
        match args.check(&project, &mut checker).map(|snapshot| publish(&server, &snapshot)) {
            Ok(errors) if errors.is_empty() => {
                terminal::note(tr!("serve-updated", pages = server.publisher().pages()));
            }
            Ok(errors) => report::to_stderr(&errors),
            Err(failure) => _ = outcome::exit_code(Err(failure)),
        }
    }
}

/// Gives the errors that kept the snapshot from being served.
fn publish(server: &Server, snapshot: &Snapshot) -> Vec<Problem> {
    let publish = |progress: &_| server.publisher().publish(snapshot, progress);
    terminal::with_progress(&tr!("bundle-progress"), publish).err().unwrap_or_default()
}

impl Args {
    fn check(&self, project: &Project, checker: &mut Checker) -> Result<Snapshot, Failure> {
        let variant = Variant { tier: self.tier.clone(), ..self.project.variant() };
        self.set.check_as(&self.project, checker, project, &variant)
    }

    fn announce(&self, server: &Server) -> Outcome {
        terminal::say(server.address())?;
        if self.lan {
            let addresses = server.network_addresses();
            terminal::picture(QrCode::of(&server.address()).iter().flat_map(QrCode::lines))?;
            terminal::note(match addresses.is_empty() {
                true => tr!("serve-no-network"),
                false => tr!("serve-scan"),
            });
            for address in addresses.iter().skip(1) {
                terminal::note(tr!("serve-also-at", address = address));
            }
        } else {
            terminal::note(tr!("serve-for-a-phone"));
        }
        if !self.no_open && io::stdout().is_terminal() {
            // The address has been printed, for when there is no browser.
            let _ = open::that_detached(server.local_address());
        }
        Ok(())
    }
}
