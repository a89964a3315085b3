//! Every item that `gemfall-controller` 0.1.1 added.

use gemfall_controller::*;

fn session_record(this: &Session) -> Vec<gemfall_core::Move> { Session::record(this) }

fn snapshot_fields(value: Snapshot) {
    let _: &Vec<gemfall_core::Cell> = &value.covers;
    let _: &Vec<gemfall_core::Wall> = &value.walls;
    let _: &u64 = &value.boosters;
}
