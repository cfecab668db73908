//! The pages' models on a memory disk and a fake clock.
#![allow(dead_code)]

mod browser;
mod connect_four;
mod games;
mod hi_q;
mod match_three;
mod tab;
mod worker;
