//! The values that flags take, for types that know nothing of the command line.

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use lorestone_book::Lang;
use lorestone_storage::Pack;

pub fn lang() -> impl TypedValueParser<Value = Lang> {
    PossibleValuesParser::new(Lang::ALL.map(Lang::code))
        .try_map(|code| Lang::from_tag(&code).ok_or("unknown language"))
}

pub fn pack() -> impl TypedValueParser<Value = Pack> {
    PossibleValuesParser::new([
        PossibleValue::new(Pack::Of2026.name()).help("The maintained fork of Kai Chronicles"),
        PossibleValue::new(Pack::Of2021.name()).help("The original Kai Chronicles"),
    ])
    .try_map(Pack::try_from)
}
