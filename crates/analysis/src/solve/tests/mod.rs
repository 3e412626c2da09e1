mod random_games;
mod small_books;
mod systems;
