//! By how much one action has beaten another, on deals that both were played on.

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Evidence {
    deals: i128,
    sum: i128,
    squares: i128,
}

impl Evidence {
    pub(super) fn add(&mut self, lead: i64) {
        self.deals += 1;
        self.sum += i128::from(lead);
        self.squares += i128::from(lead) * i128::from(lead);
    }

    pub(super) fn total(&self) -> i128 {
        self.sum
    }

    /// Whether the sum is further from 0 than luck would often take it. `tenths` is the square of how many deviations.
    fn is_beyond(&self, tenths: i128) -> bool {
        self.sum * self.sum * 10 > self.squares * tenths
    }

    pub(super) fn is_convincing(&self) -> bool {
        self.sum > 0 && self.is_beyond(19)
    }

    pub(super) fn is_hopeless(&self) -> bool {
        self.sum < 0 && self.is_beyond(90)
    }

    /// The answer with the least of this has the next trial. One that looks good has many, and none is given up on.
    pub(super) fn attention_had(&self) -> i128 {
        match self.sum.signum() {
            1 => self.deals,
            0 => self.deals * 8,
            _ => self.deals * (2 + 2 * self.sum * self.sum / self.squares),
        }
    }
}
