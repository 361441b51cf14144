//! Where in the drawing of a board its places are, for a cursor and for clicks.

pub struct Grid {
    /// The number of the top left place. The others follow row by row.
    pub first: u8,
    pub columns: u8,
    /// 1 where a player chooses a whole column.
    pub rows: u8,
    /// The terminal's columns before the first place, and the size of each.
    pub margin: u8,
    pub cell_columns: u8,
    pub cell_rows: u8,
}

impl Grid {
    pub fn place(&self, column: u8, row: u8) -> u8 {
        self.first + row * self.columns + column
    }

    pub fn middle(&self) -> u8 {
        self.place(self.columns / 2, self.rows / 2)
    }

    /// The column and the row.
    pub fn cell_of(&self, place: u8) -> (u8, u8) {
        let index = place.saturating_sub(self.first).min(self.columns * self.rows - 1);
        (index % self.columns, index / self.columns)
    }

    /// The place that is drawn in this column and line.
    pub fn place_at(&self, column: usize, line: usize) -> Option<u8> {
        let column = column.saturating_sub(self.margin.into()) / usize::from(self.cell_columns);
        let row = line / usize::from(self.cell_rows);
        let is_inside = column < self.columns.into() && row < self.rows.into();
        is_inside.then(|| self.place(column as u8, row as u8))
    }
}
