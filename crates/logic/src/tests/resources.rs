use super::gives;

#[test]
fn ammo_must_be_held_but_a_drain_takes_what_there_is() {
    gives!([{"ammo": {"type": "PowerBomb", "count": 2}}], {"maxPowerBombs": 5} => [{"powerBombs": 3}]);
    gives!([{"ammo": {"type": "PowerBomb", "count": 2}}], {"maxPowerBombs": 5, "powerBombs": 1} => []);
    gives!([{"ammoDrain": {"type": "Missile", "count": 75}}], {"maxMissiles": 5} => [{"missiles": 0}]);
}

#[test]
fn order_matters_around_a_refill() {
    gives!(["h_trickShot", {"refill": ["Missile", "Energy"]}, "h_trickShot"],
        {"maxMissiles": 3, "energy": 1, "maxReserve": 100, "reserve": 0}
        => [{"missiles": 0, "energy": 99, "reserve": 100}]);
    gives!([{"refill": ["Missile"]}, "h_trickShot", "h_trickShot"], {"maxMissiles": 3} => []);
}

#[test]
fn a_partial_refill_stops_at_its_limit_and_never_takes() {
    gives!([{"partialRefill": {"type": "Super", "limit": 3}}], {"maxSupers": 5, "supers": 1} => [{"supers": 3}]);
    gives!([{"partialRefill": {"type": "Super", "limit": 3}}], {"maxSupers": 5} => [{}]);
    gives!([{"partialRefill": {"type": "Energy", "limit": 150}}], {"energy": 1, "maxReserve": 100, "reserve": 0}
        => [{"energy": 99, "reserve": 51}]);
}

#[test]
fn a_cap_on_all_energy_is_paid_like_damage() {
    gives!([{"resourceAtMost": [{"type": "RegularEnergy", "count": 9}, {"type": "Missile", "count": 9}]}],
        {"maxMissiles": 5, "maxReserve": 100} => [{"energy": 9}]);
    gives!([{"resourceAtMost": [{"type": "Energy", "count": 50}]}], {"maxReserve": 100}
        => [{"energy": 1, "reserve": 49}]);
    gives!([{"resourceAtMost": [{"type": "RegularEnergy", "count": 0}]}], {} => []);
}

#[test]
fn less_reserve_can_leave_more_energy_under_a_cap() {
    gives!([
        {"or": ["free", {"resourceAtMost": [{"type": "ReserveEnergy", "count": 0}]}]},
        {"resourceAtMost": [{"type": "Energy", "count": 50}]}
    ], {"maxReserve": 100} => [{"energy": 1, "reserve": 49}, {"energy": 50, "reserve": 0}]);
}

#[test]
fn tests_of_amounts_count_reserve_as_energy_and_spend_nothing() {
    gives!([{"resourceAvailable": [{"type": "Energy", "count": 199}]}], {"maxReserve": 100, "tech": "all"} => [{}]);
    gives!([{"resourceAvailable": [{"type": "Energy", "count": 199}]}], {"maxReserve": 100} => []);
    gives!([{"resourceAvailable": [{"type": "RegularEnergy", "count": 100}]}], {"maxReserve": 100} => []);
    gives!([{"resourceMissingAtMost": [{"type": "Energy", "count": 10}]}],
        {"energy": 94, "maxReserve": 100, "reserve": 95} => [{}]);
    gives!([{"resourceMissingAtMost": [{"type": "Energy", "count": 9}]}],
        {"energy": 94, "maxReserve": 100, "reserve": 95} => []);
    gives!([{"resourceMissingAtMost": [{"type": "Super", "count": 0}]}], {"supers": 3} => [{}]);
}

#[test]
fn a_limit_on_capacity_is_a_risk() {
    gives!([{"resourceCapacity": [{"type": "Super", "count": 5}]}], {"maxSupers": 5, "supers": 0} => [{}]);
    gives!([{"resourceCapacity": [{"type": "Super", "count": 6}]}], {"maxSupers": 5} => []);
    gives!([{"resourceMaxCapacity": [{"type": "RegularEnergy", "count": 99}]}], {"tech": "all"} => [{}]);
    gives!([{"resourceMaxCapacity": [{"type": "RegularEnergy", "count": 98}]}], {"tech": "all"} => []);
    gives!([{"resourceMaxCapacity": [{"type": "RegularEnergy", "count": 99}]}], {} => []);
    gives!({"waiveCapacityRisk": true}: [{"resourceMaxCapacity": [{"type": "Super", "count": 0}]}], {} => [{}]);
}

#[test]
fn each_kind_of_energy_is_consumed_in_its_own_way() {
    gives!([{"resourceConsumed": [{"type": "ReserveEnergy", "count": 99}]}], {"maxReserve": 100} => [{"reserve": 1}]);
    gives!([{"resourceConsumed": [{"type": "RegularEnergy", "count": 99}]}], {"maxReserve": 100} => []);
    gives!([{"resourceConsumed": [{"type": "Energy", "count": 99}]}], {"maxReserve": 100, "tech": "all"}
        => [{"energy": 1, "reserve": 99}]);
}

#[test]
fn farm_time_is_not_compared() {
    gives!([{"or": [{"cycleFrames": 10}, {"simpleCycleFrames": 500}]}], {} => [{}]);
}
