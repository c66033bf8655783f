#include <solaris/app.hpp>

int main(int argc, char** argv) {
    solaris::App app;
    SOL_EDITOR_BLOCK {
        app.attach(solaris::makeEditor());
    }
    return app.run(argc, argv);
}
