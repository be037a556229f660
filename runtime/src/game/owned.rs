//! What the player owns.

use crate::content::{Category, Checked, FurnitureKind};

#[derive(Clone, Debug)]
pub(crate) struct Owned {
    /// Whether each row is owned, by shop.
    rows: [Vec<bool>; 3],
    counts: [u64; 3],
    /// For each piece, how many of its levels are owned.
    levels: Vec<usize>,
    /// For each owned piece, the row of its highest owned level.
    top_rows: Vec<usize>,
    /// Rows of `skins`. This and the two lists of pieces are in rising order, so that a random pick
    /// does not depend on the order of purchase.
    pub(crate) skins: Vec<usize>,
    pub(crate) tables: Vec<usize>,
    pub(crate) decor: Vec<usize>,
}

impl Owned {
    pub(super) fn at_start(content: &Checked) -> Self {
        let pieces = content.layout.pieces.len();
        let mut owned = Self {
            rows: Category::ALL.map(|shop| vec![false; content.draft.rows_in(shop)]),
            counts: [0; 3],
            levels: vec![0; pieces],
            top_rows: vec![0; pieces],
            skins: Vec::new(),
            tables: Vec::new(),
            decor: Vec::new(),
        };
        for shop in Category::ALL {
            owned.add(content, shop, 0);
        }
        owned
    }

    #[inline]
    pub(crate) fn has(&self, shop: Category, row: usize) -> bool {
        self.rows[shop as usize][row]
    }

    pub(crate) fn rows(&self, shop: Category) -> impl Iterator<Item = usize> {
        (0..self.rows[shop as usize].len()).filter(move |row| self.has(shop, *row))
    }

    /// How many items are owned from one shop, or from all.
    pub(crate) fn count(&self, shop: Option<Category>) -> u64 {
        shop.map_or(self.counts.iter().sum(), |shop| self.counts[shop as usize])
    }

    /// The row of the level that counts, for a piece that is owned.
    #[inline]
    pub(crate) fn top_row(&self, piece: usize) -> usize {
        self.top_rows[piece]
    }

    pub(crate) fn has_piece(&self, piece: usize) -> bool {
        self.levels[piece] > 0
    }

    /// The row of the level that a piece's owner can buy next.
    pub(crate) fn next_row(&self, content: &Checked, piece: usize) -> Option<usize> {
        content.layout.pieces[piece].levels.get(self.levels[piece]).copied()
    }

    /// Owns a row, and any levels below it. Returns the piece if that is a new table.
    pub(super) fn add(&mut self, content: &Checked, shop: Category, row: usize) -> Option<usize> {
        match shop {
            _ if self.has(shop, row) => return None,
            Category::Furniture => return self.add_levels(content, row),
            Category::Skin => insert_sorted(&mut self.skins, row),
            Category::Food => {}
        }
        self.mark(shop, row);
        None
    }

    fn add_levels(&mut self, content: &Checked, row: usize) -> Option<usize> {
        let piece = content.layout.piece_of[row];
        let is_new = !self.has_piece(piece);
        while !self.has(Category::Furniture, row) {
            self.mark(Category::Furniture, self.next_row(content, piece)?);
            self.levels[piece] += 1;
        }
        self.top_rows[piece] = row;
        let is_table = content.layout.pieces[piece].kind == FurnitureKind::Table;
        if is_new {
            insert_sorted(if is_table { &mut self.tables } else { &mut self.decor }, piece);
        }
        (is_new && is_table).then_some(piece)
    }

    fn mark(&mut self, shop: Category, row: usize) {
        self.rows[shop as usize][row] = true;
        self.counts[shop as usize] += 1;
    }
}

#[inline]
pub(super) fn insert_sorted(list: &mut Vec<usize>, item: usize) {
    list.insert(list.partition_point(|other| *other < item), item);
}
