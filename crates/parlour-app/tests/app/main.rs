//! The pages' models on a memory disk and a fake clock.

mod addresses;
mod birthdays;
mod browser;
mod connect_four;
mod games;
mod hi_q;
mod home;
mod languages;
mod match_three;
mod policy;
mod sources;
mod stored;
mod story;
mod tab;
mod text;
mod worker;
