#include "wired_project.hpp"

#include "support/install.hpp"
#include "support/paths.hpp"

#include <sstream>

using namespace support;

namespace {

constexpr const char* loadSolstrip = R"cmake(cmake_minimum_required(VERSION 3.25)
project(Game CXX)
set(CMAKE_CXX_STANDARD 20)
find_package(Solstrip 0.1 REQUIRED)
)cmake";

} // namespace

WiredProject::WiredProject(const std::string& commands, std::string generator) : generator_(std::move(generator)) {
    install("solstrip", scratch_ / "prefix");
    write("CMakeLists.txt", loadSolstrip + commands + "\n");
}

void WiredProject::write(const std::string& name, std::string_view text) const {
    writeFile(source() / name, text);
}

void WiredProject::replace(const std::string& name, std::string_view before, std::string_view after) const {
    replaceInFile(source() / name, before, after);
}

Outcome WiredProject::tryConfigure(const Words& options) const {
    Words command = {"cmake",
                     "-S",
                     source(),
                     "-B",
                     binary(),
                     "-G",
                     generator_,
                     "-DSOLSTRIP_EXECUTABLE=" + solstripBinary(),
                     "-DCMAKE_PREFIX_PATH=" + (scratch_ / "prefix").string(),
                     "-DCMAKE_CXX_COMPILER=" + compiler()};
    command.insert(command.end(), options.begin(), options.end());
    return support::run(command);
}

void WiredProject::configure(const std::string& profile, Words options) const {
    options.push_back("-DSOLSTRIP_PROFILE=" + profile);
    succeeded(tryConfigure(options), "configure");
}

Outcome WiredProject::tryBuild(const Words& options) const {
    Words command = {"cmake", "--build", binary(), "--parallel", "2"};
    command.insert(command.end(), options.begin(), options.end());
    return support::run(command);
}

std::set<std::string> WiredProject::build(const Words& options) const {
    std::istringstream lines(succeeded(tryBuild(options), "build").out);
    std::set<std::string> steps;
    for (std::string line; std::getline(lines, line);) {
        if (line.find("] Stripping ") != std::string::npos) steps.insert("strip");
        if (line.find("] Building ") != std::string::npos) steps.insert(fs::path(line).stem());
    }
    return steps;
}

std::string WiredProject::run(const std::string& program) const {
    return mustRun({binary() / program}).out;
}
