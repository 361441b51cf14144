//! A school's server: its settings, its organizers, and their orders.

mod organizers;
