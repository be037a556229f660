//! The part of [`Simulation`](super::Simulation) that is the same in every game that moves in ticks.

/// Inside `impl Simulation`, writes all but the constants, the types, `sides`, `outcome` and
/// `field_hashes`, for a game with this [`TickRate`](crate::TickRate) that is laid out so:
///
/// | Type | Has |
/// |---|---|
/// | The game | The fields `content` and `state`; `new`, `resume`, `carry_out` and `run_ticks` |
/// | Its content | `from_bundle`, `draft`, `rules` and `has` |
/// | Its draft | The fields `format` and `renames` |
/// | Its state, which is also its `Saved` | The field `now`; `is_running`, `each_name` and `impossible_key` |
///
/// `carry_out` and `run_ticks` take a `dyn` observer, so that the rules are compiled only once.
#[macro_export]
macro_rules! ticking_simulation {
    ($rate:expr) => {
        const TICKS: Option<$crate::TickRate> = Some($rate);

        fn load(
            read: impl FnMut(&str) -> Option<Vec<u8>>,
        ) -> Result<Self::Content, $crate::bundle::BundleError<Self::Fault>> {
            Self::Content::from_bundle(read)
        }

        fn content_hash(content: &Self::Content) -> u64 {
            $crate::hash_of(content.rules())
        }

        fn format(content: &Self::Content) -> u64 {
            content.draft().format.max(1)
        }

        fn renames(content: &Self::Content) -> $crate::renames::Renames {
            content.draft().renames.clone()
        }

        fn start(content: Self::Content, scenario: &Self::Scenario, seed: u64) -> Self {
            Self::new(content, scenario, seed)
        }

        fn content(&self) -> &Self::Content {
            &self.content
        }

        fn now(&self) -> $crate::Millis {
            self.state.now
        }

        fn next_event_at(&self) -> $crate::Millis {
            let mut ticks = $rate.between(self.state.now, $crate::Millis::END);
            ticks.next().filter(|_| self.state.is_running()).unwrap_or($crate::Millis::END)
        }

        fn advance_to(
            &mut self,
            time: $crate::Millis,
            mut observer: impl FnMut($crate::Millis, Self::Event),
        ) {
            let time = time.min($crate::Millis::END).max(self.state.now);
            self.run_ticks($rate.between(self.state.now, time), &mut observer);
            self.state.now = time;
        }

        fn apply(
            &mut self,
            command: Self::Command,
            mut observer: impl FnMut($crate::Millis, Self::Event),
        ) -> Result<(), Self::Refusal> {
            self.carry_out(command, &mut observer)
        }

        fn saved(&self) -> Self::Saved {
            self.state.clone()
        }

        fn check_saved(saved: &Self::Saved) -> Result<$crate::Millis, &'static str> {
            saved.impossible_key().map_or(Ok(saved.now), Err)
        }

        fn migrate(save: &$crate::Save<Self>, content: Self::Content) -> (Self, Vec<Self::Gone>) {
            let saved = save.renamed(&content, Self::Saved::each_name, |name| content.has(name));
            Self::resume(&saved, content)
        }
    };
}
