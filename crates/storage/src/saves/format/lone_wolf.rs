//! The records that name Lone Wolf's own attacks, powers and sections.

use lorestone_book::Id;
use lorestone_engine as engine;

record! {
    #[serde(rename_all = "camelCase")]
    enum Attack for engine::Attack { None, Surge, Blast, Ray, }
}

record! {
    #[serde(rename_all = "camelCase")]
    enum Special for engine::Special {
        Cartwheel,
        Portholes,
        Venom,
        ArcheryDuel,
        Wagers,
        ArcheryTrial,
        CoinToss,
        MirrorDuel,
        StolenKaiWeapon,
        Barter,
        DeepWounds,
    }
}

record! {
    #[serde(rename_all = "camelCase")]
    enum Upgrade for engine::Upgrade { Same, IncreaseScores, Reroll, RerollWithoutLoyalty, NewHero, }
}

record! {
    #[serde(rename_all = "camelCase")]
    enum Cause for engine::Cause {
        Story,
        QuietStory,
        Player,
        Trade,
        #[serde(alias = "monastery")]
        Store,
        /// Since format 2.
        Cost,
        Gambling,
        Combat,
        Recovery,
        Healing,
        #[serde(rename = "deliverance")]
        Restoration,
        PowerStrike,
        Meal,
        NoMeal,
        Object(object: Id),
        Cull,
        Upgrade,
        ByHand,
    }
}

record! {
    /// Since format 2.
    struct PsychicTerms for engine::lone_wolf::PsychicTerms { multiplier: f64, blast_rolls: usize, }
    optional {
        mindforce_penalty: i32,
        mindforce_loss: i32,
        no_mindblast: bool,
        no_psi_surge: bool,
        no_kai_surge: bool,
        no_kai_blast: bool,
        no_kai_ray: bool,
        mindblast_bonus: i32,
        psi_surge_bonus: i32,
        kai_surge_bonus: i32,
        surge_cost: Option<i32>,
    }
}
