#include <solaris/app.hpp>

int solaris::runGame(int argc, const char* const* argv, SetUp setUp) {
    App app(std::move(setUp));
    SOL_EDITOR_BLOCK {
        app.attach(makeEditor());
    }
    return app.run(argc, argv);
}
