solaris_add_game(minimal wanderer.cpp)
