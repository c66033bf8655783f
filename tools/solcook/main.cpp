#include "cook.hpp"

#include <solaris/files.hpp>

#include <CLI/CLI.hpp>
#include <fmt/format.h>

namespace {

int run(const std::string& maps, const std::string& behaviours, const std::string& out) {
    const solcook::Classes classes(behaviours);
    const solcook::Cooked cooked = classes.keepsEditor() ? solcook::Cooked() : cook(solaris::MapFolder(maps), classes);
    for (const std::string& error : cooked.errors) fmt::print(stderr, "error: {}\n", error);
    if (classes.keepsEditor() || !cooked.errors.empty()) {
        // An earlier pack would ship maps that are no longer the game's.
        if (std::filesystem::is_regular_file(out)) std::filesystem::remove(out);
        return cooked.errors.empty() ? 0 : 1;
    }
    solaris::writeFile(out, encodePack(cooked.pack));
    return 0;
}

} // namespace

int main(int argc, char** argv) try {
    std::string maps;
    std::string behaviours;
    std::string out;
    CLI::App app(
        "Checks a game's maps against its code, and packs what ships. A build that keeps the editor gets no pack.",
        "solcook");
    app.add_option("MAPS", maps, "The folder of maps")->required()->check(CLI::ExistingDirectory.description(""));
    app.add_option("--behaviours", behaviours, "solstrip's description of the game")->required()->type_name("FILE");
    app.add_option("--out", out, "The pack to write")->required()->type_name("FILE");
    app.footer("Exit status: 0 fine, 1 errors in the maps, 2 bad usage or environment.");
    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& misuse) {
        return app.exit(misuse) == 0 ? 0 : 2;
    }
    return run(maps, behaviours, out);
} catch (const std::exception& error) {
    fmt::print(stderr, "solcook: error: {}\n", error.what());
    return 2;
}
