mod random_games;
pub mod small_books;
mod systems;
