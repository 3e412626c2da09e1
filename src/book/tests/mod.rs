mod real_books;
