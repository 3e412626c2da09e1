//! Declaring a record together with its conversions.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use lorestone_book::Id;
use lorestone_engine::Tally;
use rpds::RedBlackTreeMapSync;

use crate::Pack;

/// A record that stands for a `T`.
pub(super) trait Read<T> {
    fn read(self) -> T;
}

pub(super) trait Write<T> {
    fn write(value: &T) -> Self;
}

/// Declares a record, and converts it field by field. Each conversion names every field and
/// variant on both sides, so none can be added or lost unnoticed.
///
/// - `struct A for B` and `enum A for B` are read and written. `A<F>` holds records of format `F`.
/// - `struct A into B` is only read. Its `former` fields have no namesake in `B`, and `now` works
///   out the fields that only `B` has.
/// - An `optional` field is left out while it is 0, false or empty.
macro_rules! record {
    (
        $(#[$meta:meta])*
        struct $name:ident $(<$format:ident>)? for $model:ty { $($field:ident: $type:ty,)* }
        $(optional { $($(#[$note:meta])* $optional:ident: $optional_type:ty,)* })?
    ) => {
        record! {
            $(#[$meta])*
            struct $name $(<$format>)? into $model { $($field: $type,)* }
            $(optional { $($(#[$note])* $optional: $optional_type,)* })?
        }

        impl super::Write<$model> for $name $(<record!(latest $format)>)? {
            fn write(value: &$model) -> Self {
                Self {
                    $($field: super::Write::write(&value.$field),)*
                    $($($optional: super::Write::write(&value.$optional),)*)?
                }
            }
        }
    };
    (
        $(#[$meta:meta])*
        struct $name:ident $(<$format:ident>)? into $model:ty { $($field:ident: $type:ty,)* }
        $(optional { $($(#[$note:meta])* $optional:ident: $optional_type:ty,)* })?
        $(former { $($(#[$former_note:meta])* $former:ident: $former_type:ty,)* })?
        $(now { $($new:ident: $value:expr,)* })?
    ) => {
        #[derive(serde::Serialize, serde::Deserialize)]
        #[serde(deny_unknown_fields, bound = "")]
        $(#[$meta])*
        pub(super) struct $name $(<$format: super::Format>)? {
            $(pub $field: $type,)*
            $($(
                #[serde(default, skip_serializing_if = "super::record::Blank::is_blank")]
                $(#[$note])*
                pub $optional: $optional_type,
            )*)?
            $($($(#[$former_note])* pub $former: $former_type,)*)?
        }

        impl $(<$format: super::Format>)? super::Read<$model> for $name $(<$format>)? {
            fn read(self) -> $model {
                type Model = $model;
                let Self { $($field,)* $($($optional,)*)? $($($former,)*)? } = self;
                Model {
                    $($($new: $value,)*)?
                    $($field: super::Read::read($field),)*
                    $($($optional: super::Read::read($optional),)*)?
                }
            }
        }
    };
    (
        $(#[$meta:meta])*
        enum $name:ident $(<$format:ident>)? for $model:ty {$(
            $(#[$note:meta])*
            $variant:ident $(($inner:ident: $inner_type:ty))? $({ $($field:ident: $type:ty),* })?,
        )*}
    ) => {
        #[derive(serde::Serialize, serde::Deserialize)]
        #[serde(deny_unknown_fields, bound = "")]
        $(#[$meta])*
        pub(super) enum $name $(<$format: super::Format>)? {
            $($(#[$note])* $variant $(($inner_type))? $({ $($field: $type),* })?,)*
        }

        impl $(<$format: super::Format>)? super::Read<$model> for $name $(<$format>)? {
            fn read(self) -> $model {
                type Model = $model;
                match self {$(
                    Self::$variant $(($inner))? $({ $($field),* })? => Model::$variant
                        $((super::Read::read($inner)))?
                        $({ $($field: super::Read::read($field)),* })?,
                )*}
            }
        }

        impl super::Write<$model> for $name $(<record!(latest $format)>)? {
            fn write(value: &$model) -> Self {
                type Model = $model;
                match value {$(
                    Model::$variant $(($inner))? $({ $($field),* })? => Self::$variant
                        $((super::Write::write($inner)))?
                        $({ $($field: super::Write::write($field)),* })?,
                )*}
            }
        }
    };
    (latest $format:ident) => {
        super::Latest
    };
}

/// Types that are their own records.
macro_rules! plain {
    ($($type:ty),*) => {$(
        impl Read<Self> for $type {
            fn read(self) -> Self {
                self
            }
        }

        impl Write<Self> for $type {
            fn write(value: &Self) -> Self {
                value.to_owned()
            }
        }
    )*};
}

plain! { bool, u8, u32, u64, usize, i32, i64, f64, String, Id, BTreeSet<Id>, Pack }

/// Pairs of conversions for what holds records.
macro_rules! holders {
    ($(<$($model:ident $record:ident),*> $outer:ty as $held:ty: $read:expr, $write:expr;)*) => {$(
        impl<$($model, $record: Read<$model>),*> Read<$outer> for $held {
            fn read(self) -> $outer {
                let read: fn(Self) -> $outer = $read;
                read(self)
            }
        }

        impl<$($model, $record: Write<$model>),*> Write<$outer> for $held {
            fn write(value: &$outer) -> Self {
                let write: fn(&$outer) -> Self = $write;
                write(value)
            }
        }
    )*};
}

holders! {
    <T R> Arc<T> as R: |record| Arc::new(record.read()), |value| R::write(value);
    <T R> Box<T> as R: |record| Box::new(record.read()), |value| R::write(value);
    <T R> Option<T> as Option<R>: |record| record.map(R::read), |value| value.as_ref().map(R::write);
    <T R> [T; 2] as [R; 2]: |pair| pair.map(R::read), |pair| pair.each_ref().map(R::write);
    <T R> (Id, T) as (Id, R): |(id, record)| (id, record.read()), |(id, value)| (*id, R::write(value));
    <T R> Vec<T> as Vec<R>:
        |list| list.into_iter().map(R::read).collect(),
        |list| list.iter().map(R::write).collect();
    <T R> BTreeMap<Id, T> as BTreeMap<Id, R>:
        |map| map.into_iter().map(|(id, record)| (id, record.read())).collect(),
        |map| map.iter().map(|(id, value)| (*id, R::write(value))).collect();
    <T R> RedBlackTreeMapSync<Id, T> as BTreeMap<Id, R>:
        |map| map.into_iter().map(|(id, record)| (id, record.read())).collect(),
        |map| map.iter().map(|(id, value)| (*id, R::write(value))).collect();
    <> Tally as BTreeMap<Id, i32>: |map| map.into_iter().collect(), |tally| tally.iter().collect();
    <> Arc<str> as String: Arc::from, |text| text.to_string();
}

/// The value of an optional field that is left out.
pub(super) trait Blank {
    fn is_blank(&self) -> bool;
}

macro_rules! blanks {
    ($(<$($inner:ident)?> $type:ty: $is_blank:expr;)*) => {$(
        impl<$($inner)?> Blank for $type {
            fn is_blank(&self) -> bool {
                let is_blank: fn(&Self) -> bool = $is_blank;
                is_blank(self)
            }
        }
    )*};
}

blanks! {
    <> bool: |flag| !flag;
    <> i32: |number| *number == 0;
    <> u64: |number| *number == 0;
    <> usize: |number| *number == 0;
    <T> Option<T>: Option::is_none;
    <T> [Option<T>; 2]: |pair| pair.iter().all(Option::is_none);
    <T> Vec<T>: Vec::is_empty;
    <T> BTreeSet<T>: BTreeSet::is_empty;
    <T> BTreeMap<Id, T>: BTreeMap::is_empty;
}
