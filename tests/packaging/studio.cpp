#include "studio.hpp"

#include "support/install.hpp"
#include "support/paths.hpp"

using namespace support;

void Studio::installSolaris() const {
    install("solstrip", path() / "elsewhere");
    install("solaris", path() / "elsewhere");
    fs::rename(path() / "elsewhere", prefix());
}

std::string Studio::publishSolaris() const {
    const fs::path repository = path() / "repository";
    fs::create_directory(repository);
    for (const char* part : {"CMakeLists.txt", "CMakePresets.json", "cmake", "engine", "profiles", "samples", "tools"})
        fs::copy(sourceRoot() / part, repository / part, fs::copy_options::recursive);
    mustRun({"git", "init", "--initial-branch", "main"}, repository);
    mustRun({"git", "add", "."}, repository);
    mustRun({"GIT_CONFIG_GLOBAL=/dev/null", "git", "-c", "user.name=test", "-c", "user.email=", "commit", "-m", "All"},
            repository);
    return "include(FetchContent)\nFetchContent_Declare(Solaris GIT_REPOSITORY file://" + repository.string() +
           " GIT_TAG main)\nFetchContent_MakeAvailable(Solaris)\n";
}

void Studio::writeProject(const std::string& commands) const {
    write("my game/CMakeLists.txt", "cmake_minimum_required(VERSION 3.25)\nproject(Game CXX)\n" + commands + "\n");
}

Outcome Studio::tryConfigure(const std::string& profile, const Words& options) const {
    Words command = {"CXX=" + compiler(), "cmake", "-S", "my game", "-B", "build", "-G", "Ninja"};
    command.push_back("-DCMAKE_PREFIX_PATH=" + prefix().string());
    command.push_back("-DSOLSTRIP_PROFILE=" + profile);
    command.insert(command.end(), options.begin(), options.end());
    return run(command, path());
}

void Studio::configure(const std::string& profile, const Words& options) const {
    succeeded(tryConfigure(profile, options), "configure");
}

Outcome Studio::tryBuild(const std::string& target) const {
    return run({"cmake", "--build", "build", "--target", target}, path());
}

void Studio::build(const std::string& target) const {
    succeeded(tryBuild(target), "build");
}

bool Studio::strips(const std::string& load, const Words& options) const {
    writeProject(load + "\nadd_executable(viewer main.cpp)\nsolstrip_target(viewer)");
    write("my game/main.cpp", R"(#include <solstrip/annotations.hpp>
SOL_EDITOR_ONLY_OR(false) bool isEditing() { return true; }
int main() { return isEditing(); }
)");
    configure("production", options);
    build();
    return run({path() / "build/viewer"}).status == 0;
}

void Studio::ship(const std::string& game) const {
    build(game + "-archive");
    const Scratch kept;
    fs::rename(path() / "build/dist", kept / "symbols");
    fs::create_directory(kept / "player");
    mustRun({"tar", "-xzf", kept / "symbols" / (game + ".tar.gz")}, kept / "player");
    fs::remove_all(path());
    fs::rename(kept.path(), path());
}
