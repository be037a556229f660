//! The behaviour panel: a game's tree of behaviours, drawn as a tree, with the branches that the
//! preview's computer players are on. It changes the tree's table, a step of the history at a time.

mod bar;
mod change;
mod commands;
mod diagram;
mod legend;

use std::collections::VecDeque;

use bistro_base::tr;
use bistro_pipeline::check::Snapshot;
use bistro_pipeline::write_back::Tree;
use egui::Ui;

pub use commands::BehaviourCommand;

use crate::games;
use crate::look::{self, Icon};
use crate::panel::{Panel, PanelContext, Request, Status};
use crate::sessions::{BehaviourTree, LiveBranch, Role};
use change::Change;

bistro_base::catalogue!["behaviour"];

#[derive(Default)]
pub struct BehaviourPanel {
    selected: Option<i64>,
    /// Whether the selected node has yet to be scrolled to.
    is_unseen: bool,
    /// Each is made once the last has been checked, since it goes by what that left.
    waiting: VecDeque<Change>,
    /// How many have left the queue, made or not.
    finished: u64,
    /// As of the last check that could tell.
    has_tree: bool,
    live: Vec<LiveBranch>,
    bar: bar::Bar,
}

/// A project's tree, and what its game says of it.
struct Shown<'a> {
    snapshot: &'a Snapshot,
    game: BehaviourTree,
    tree: Tree<'a>,
}

impl<'a> Shown<'a> {
    fn of(snapshot: &'a Snapshot) -> Option<Self> {
        let game = games::tree_of(snapshot)?;
        Some(Self { snapshot, tree: Tree::of(snapshot.tables.get(game.table)?), game })
    }

    fn role(&self, index: usize) -> Option<Role> {
        self.game.behaviour_of(self.tree.nodes[index].row).map(|it| it.role)
    }
}

impl BehaviourPanel {
    /// The id of the node that is selected.
    pub fn selected(&self) -> Option<i64> {
        self.selected
    }

    pub(crate) fn set_live_branches(&mut self, live: Vec<LiveBranch>) {
        self.live = live;
    }

    pub(crate) fn has_tree(&self) -> bool {
        self.has_tree
    }

    pub(crate) fn edits_asked(&self) -> u64 {
        self.finished + self.waiting.len() as u64
    }

    pub(crate) fn edits_finished(&self) -> u64 {
        self.finished
    }

    fn select(&mut self, id: Option<i64>) {
        (self.selected, self.is_unseen) = (id, true);
    }
}

impl Panel for BehaviourPanel {
    type Command = BehaviourCommand;

    fn tick(&mut self, cx: &mut PanelContext) {
        if let Some(snapshot) = cx.snapshot.filter(|it| !it.is_blank()) {
            self.has_tree = games::tree_of(snapshot).is_some();
        }
        // Text is put in its cell however its field goes: by a save, or with the whole panel.
        if self.bar.is_typing()
            && !cx.ctx.text_edit_focused()
            && let Some(shown) = cx.snapshot.and_then(|snapshot| Shown::of(snapshot))
        {
            self.finish_typing(shown.tree.table);
        }
        let Some(snapshot) = self.waiting.front().and_then(|_| cx.present().1) else { return };
        self.finished += 1;
        let Some((change, shown)) = self.waiting.pop_front().zip(Shown::of(snapshot)) else {
            return;
        };
        let mut selected = self.selected;
        if cx.try_edit(change.name(), |draft| change.apply(draft, &shown, &mut selected)) {
            self.select(selected);
        }
        cx.ctx.request_repaint();
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut PanelContext) {
        let Some(snapshot) = cx.snapshot else {
            return look::empty_state(ui, Icon::Hourglass, &tr!("tables-reading"), "");
        };
        let Some(shown) = Shown::of(snapshot) else {
            let (title, hint) = (tr!("behaviour-none"), tr!("behaviour-none.hint"));
            return look::empty_state(ui, Icon::Network, &title, &hint);
        };
        self.tool_bar(ui, cx, &shown);
        let space = ui.available_rect_before_wrap();
        self.diagram(ui, cx, &shown);
        legend::draw(ui, space, &self.live);
    }

    fn run(&mut self, command: BehaviourCommand, cx: &mut PanelContext) {
        let Some(shown) = cx.snapshot.and_then(|snapshot| Shown::of(snapshot)) else { return };
        let index = self.selected.and_then(|id| shown.tree.index_of(id));
        match (command, index.map(|index| shown.tree.nodes[index])) {
            (BehaviourCommand::Add, _) => self.bar.opens_menu = true,
            (BehaviourCommand::Select(way), _) => self.select(way.neighbour(&shown.tree, index)),
            (BehaviourCommand::Move(way), Some(node)) => {
                self.waiting.push_back(Change::Shift(node.id, way));
            }
            (BehaviourCommand::Delete, Some(node)) => {
                self.waiting.push_back(Change::Delete(node.id))
            }
            (BehaviourCommand::ShowRow, Some(node)) => {
                cx.request(Request::Reveal(node.row.own_place()))
            }
            (_, None) => {}
        }
        cx.ctx.request_repaint();
    }

    fn status(&self, command: BehaviourCommand, cx: &PanelContext) -> Status {
        let Some(shown) = cx.snapshot.and_then(|snapshot| Shown::of(snapshot)) else {
            return Status::Unavailable;
        };
        let index = self.selected.and_then(|id| shown.tree.index_of(id));
        Status::ready_if(match command {
            BehaviourCommand::Add | BehaviourCommand::Select(_) => true,
            BehaviourCommand::Move(way) => index.and_then(|it| way.slot(&shown, it)).is_some(),
            BehaviourCommand::Delete | BehaviourCommand::ShowRow => index.is_some(),
        })
    }

    fn is_busy(&self) -> bool {
        !self.waiting.is_empty()
    }
}
