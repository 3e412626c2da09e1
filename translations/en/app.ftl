app-name = Lorestone
