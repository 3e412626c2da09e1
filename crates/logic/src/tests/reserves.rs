//! The notes on `canManageReserves` and `canPauseAbuse`. The Guard's crush costs 120.

use super::gives;

#[test]
fn without_the_tech_reserves_are_emptied_at_once_and_what_overflows_is_lost() {
    gives!([{"lavaFrames": 200}], {"maxReserve": 400} => [{"energy": 98, "reserve": 0}]);
    gives!([{"lavaFrames": 396}], {"maxReserve": 400} => []);
    gives!([{"lavaFrames": 196}], {"maxReserve": 400} => [{"energy": 1}]);
    // The refill comes between the hits, from 39 to 99.
    gives!([{"spikeHits": 2}], {"maxReserve": 100} => [{"energy": 39, "reserve": 0}]);
    gives!([{"spikeHits": 3}], {"maxReserve": 400} => []);
}

#[test]
fn with_the_tech_reserves_cover_just_the_shortfall() {
    gives!([{"lavaFrames": 396}], {"maxReserve": 400, "tech": ["canManageReserves"]} => [{"energy": 1, "reserve": 300}]);
    gives!([{"spikeHits": 2}], {"maxReserve": 100, "tech": ["canManageReserves"]} => [{"energy": 1, "reserve": 78}]);
    gives!([{"spikeHits": 2}], {"maxReserve": 100, "reserve": 21, "tech": ["canManageReserves"]} => []);
}

#[test]
fn a_hit_beyond_the_capacity_kills_or_takes_all_reserve_or_is_paid_by_pausing() {
    gives!(["h_crush"], {"maxReserve": 200} => []);
    gives!(["h_crush"], {"maxReserve": 200, "tech": ["canManageReserves"]} => [{"energy": 1, "reserve": 0}]);
    gives!(["h_crush"], {"maxReserve": 200, "reserve": 0, "tech": ["canManageReserves"]} => []);
    gives!(["h_crush"], {"maxReserve": 200, "tech": "all"} => [{"energy": 1, "reserve": 178}]);
    gives!(["h_crush"], {"maxReserve": 200, "tech": ["canPauseAbuse"]} => []);
    gives!(["h_crush"], {"maxReserve": 100, "maxEnergy": 199, "energy": 50} => [{"energy": 30, "reserve": 0}]);
}

#[test]
fn without_the_tech_a_spark_is_refilled_for_only_beforehand() {
    gives!([{"shinespark": {"frames": 40}}], {"tech": ["canShinespark"], "energy": 10, "maxReserve": 100}
        => [{"energy": 59, "reserve": 0}]);
    gives!([{"shinespark": {"frames": 71}}], {"tech": ["canShinespark"], "maxReserve": 100} => []);
    gives!([{"shinespark": {"frames": 40}}], {"tech": "all", "energy": 10, "maxReserve": 100}
        => [{"energy": 29, "reserve": 41}]);
    gives!([{"shinespark": {"frames": 40}}], {"tech": "all", "energy": 10, "maxReserve": 100, "reserve": 58} => []);
}

#[test]
fn a_spark_on_two_refills_takes_a_tank_or_pausing() {
    gives!([{"shinespark": {"frames": 120}}], {"tech": ["canShinespark", "canManageReserves"], "maxReserve": 200}
        => [{"energy": 29, "reserve": 150}]);
    gives!([{"shinespark": {"frames": 121}}], {"tech": ["canShinespark", "canManageReserves"], "maxReserve": 200} => []);
    gives!([{"shinespark": {"frames": 200}}], {"tech": "all", "maxReserve": 200} => [{"energy": 29, "reserve": 70}]);
    gives!([{"shinespark": {"frames": 200}}],
        {"tech": ["canShinespark", "canManageReserves"], "maxEnergy": 199, "maxReserve": 200}
        => [{"energy": 29, "reserve": 170}]);
}
