//! A month at a time, in which a past day can be chosen and played.

use parlour_core::Date;

/// The home page reads the results of this year and the last, which these stay within.
const EARLIER_MONTHS: u32 = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Calendar {
    /// The day whose games show. It is always in the month that shows.
    pub chosen: Date,
    pub today: Date,
}

impl Calendar {
    pub(super) fn new(today: Date) -> Self {
        Self { chosen: today, today }
    }

    /// The same calendar once the date is `today`.
    pub(super) fn on(self, today: Date) -> Self {
        let mut calendar = Self::new(today);
        calendar.choose(self.chosen);
        calendar
    }

    /// The month's weeks from Monday to Sunday, with `None` for the days of other months.
    pub fn weeks(self) -> Vec<[Option<Date>; 7]> {
        let first = self.chosen.days() + 1 - i32::from(self.chosen.day());
        let first_monday = first - Date::from_days(first).map_or(0, |first| first.weekday().into());
        let in_month = |day| Date::from_days(day).filter(|date| date.month() == self.chosen.month());
        let weeks =
            (0..6).map(|week| std::array::from_fn(|day| in_month(first_monday + 7 * week + day as i32)));
        weeks.filter(|week| week.iter().any(Option::is_some)).collect()
    }

    pub fn can_choose(self, date: Date) -> bool {
        date <= self.today && month_count(date) + EARLIER_MONTHS >= month_count(self.today)
    }

    pub fn can_turn_back(self) -> bool {
        self.end_of_month_before().is_some_and(|date| self.can_choose(date))
    }

    pub fn can_turn_forward(self) -> bool {
        month_count(self.chosen) < month_count(self.today)
    }

    pub(super) fn choose(&mut self, date: Date) {
        if self.can_choose(date) {
            self.chosen = date;
        }
    }

    pub(super) fn turn_back(&mut self) {
        if let Some(date) = self.end_of_month_before() {
            self.choose(date);
        }
    }

    /// Goes to the next month's last day, or to today if that comes first.
    pub(super) fn turn_forward(&mut self) {
        let later_days = (self.chosen.days()..=self.today.days()).filter_map(Date::from_days);
        let next_month = month_count(self.chosen) + 1;
        self.chosen =
            later_days.take_while(|&date| month_count(date) <= next_month).last().unwrap_or(self.today);
    }

    fn end_of_month_before(self) -> Option<Date> {
        Date::from_days(self.chosen.days() - i32::from(self.chosen.day()))
    }
}

fn month_count(date: Date) -> u32 {
    u32::from(date.year()) * 12 + u32::from(date.month())
}
