//! The restaurant in the preview: its log, its customers' cards and its shortcuts for testing.

mod customer_card;
mod log;

use bistro_base::tr;
use bistro_pipeline::balance::Names;
use bistro_pipeline::games::restaurant::Restaurant;
use bistro_runtime::content::{Content, Millis};
use bistro_runtime::game::{Command, CustomerId, Date, Event, Game};
use bistro_runtime::screen::Screen;

use crate::look::Icon;
use crate::panel::Spec;
use crate::sessions::{Cheat, Inspect, today};

bistro_base::catalogue!["restaurant"];

impl Inspect for Restaurant {
    fn sentence(content: &Content, names: &Names, event: Event) -> (Icon, String) {
        log::sentence(content, names, event)
    }

    fn subject(event: Event) -> Option<u64> {
        log::customer_in(event).map(|customer| customer.0)
    }

    fn selected(view: &Screen, game: &Game) -> Option<u64> {
        Some(game.customer(view.selected()?)?.id.0)
    }

    fn select(view: &mut Screen, subject: Option<u64>) {
        view.select(subject.map(CustomerId));
    }

    fn card(game: &Game, names: &Names, subject: u64) -> Vec<String> {
        let customer = game.customer(CustomerId(subject));
        customer.map_or(Vec::new(), |it| customer_card::lines(game, names, &it))
    }

    fn cheats() -> Vec<Cheat<Game>> {
        vec![
            Cheat {
                spec: Spec::new(Icon::Coins, tr!("preview-give-gold"))
                    .tip(tr!("preview-give-gold.tip")),
                command: |game| Command::Give { gold: game.gold().max(10_000), diamonds: 0 },
            },
            Cheat {
                spec: Spec::new(Icon::Gem, tr!("preview-give-diamonds")),
                command: |_| Command::Give { gold: 0, diamonds: 100 },
            },
            Cheat {
                spec: Spec::new(Icon::Sparkles, tr!("preview-own-everything")),
                command: |_| Command::OwnEverything,
            },
            Cheat {
                spec: Spec::new(Icon::Sunrise, tr!("preview-next-day"))
                    .tip(tr!("preview-next-day.tip")),
                command: |game| {
                    Command::NewDate(Date(
                        game.date().map_or_else(today, |it| it.0.saturating_add(1)),
                    ))
                },
            },
            Cheat {
                spec: Spec::new(Icon::House, tr!("preview-come-back"))
                    .tip(tr!("preview-come-back.tip")),
                command: |_| Command::Away(Millis(2 * 3_600_000)),
            },
        ]
    }
}
