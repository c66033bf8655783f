#include <solaris/app.hpp>

int main(int argc, char** argv) {
    return solaris::runGame(argc, argv);
}
