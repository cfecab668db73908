//! The simplex method, for small linear programmes in which doing nothing is allowed.
//!
//! It is written out because the crates that solve general programmes would add more to a page's download
//! than the whole coach does, and because its answers are checked anyway.

/// Smaller numbers are rounding errors.
const TOLERANCE: f64 = 1e-9;
/// Far more than a board of 64 holes needs. It ends the cycles that the method can fall into.
const MOST_PIVOTS: usize = 1000;

/// An activity, of which any amount from zero up may be done.
pub(super) struct MatrixColumn {
    /// What one unit of it gains.
    pub(super) gain: f64,
    /// The index of each limit that it draws on, and how much one unit draws.
    pub(super) uses: Vec<(usize, f64)>,
}

/// Maximises the gain within `limits`, none of which is negative, and returns the price of each limit (the
/// dual solution). `None` if it finds no maximum.
pub(super) fn prices(columns: &[MatrixColumn], limits: &[f64]) -> Option<Vec<f64>> {
    // A row has the activities, then a slack for each limit, then the value of its basic variable.
    let value = columns.len() + limits.len();
    let mut rows = vec![vec![0.0; value + 1]; limits.len()];
    let mut costs = vec![0.0; value + 1];
    for (index, column) in columns.iter().enumerate() {
        costs[index] = -column.gain;
        column.uses.iter().for_each(|&(row, amount)| rows[row][index] = amount);
    }
    for (index, row) in rows.iter_mut().enumerate() {
        row[columns.len() + index] = 1.0;
        // Slightly different limits break the ties on which the method stalls.
        row[value] = limits[index] + 1e-7 * (index + 1) as f64;
    }
    for _ in 0..MOST_PIVOTS {
        let entering = (0..value).min_by(|&a, &b| costs[a].total_cmp(&costs[b]))?;
        if costs[entering] > -TOLERANCE {
            return Some(costs[columns.len()..value].to_vec());
        }
        let room = |row: usize| rows[row][value] / rows[row][entering];
        let limiting = (0..rows.len()).filter(|&row| rows[row][entering] > TOLERANCE);
        let leaving = limiting.min_by(|&a, &b| room(a).total_cmp(&room(b)))?;
        let pivot: Vec<f64> = rows[leaving].iter().map(|entry| entry / rows[leaving][entering]).collect();
        for row in rows.iter_mut().chain([&mut costs]) {
            let factor = row[entering];
            if factor != 0.0 {
                row.iter_mut().zip(&pivot).for_each(|(entry, pivot)| *entry -= factor * pivot);
            }
        }
        rows[leaving] = pivot;
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn prices_solve_the_dual_programme() {
        // The most of 3x + 2y with x + y ≤ 4, x + 3y ≤ 9 and x ≤ 3 is 11, which is 2 × 4 + 1 × 3.
        let x = MatrixColumn { gain: 3.0, uses: vec![(0, 1.0), (1, 1.0), (2, 1.0)] };
        let y = MatrixColumn { gain: 2.0, uses: vec![(0, 1.0), (1, 3.0)] };
        assert_eq!(prices(&[x, y], &[4.0, 9.0, 3.0]), Some(vec![2.0, 0.0, 1.0]));
    }

    #[test]
    fn a_gain_without_limit_has_no_prices() {
        assert_eq!(prices(&[MatrixColumn { gain: 1.0, uses: vec![(0, -1.0)] }], &[1.0]), None);
    }
}
