mod kai_chronicles;
mod real_books;
