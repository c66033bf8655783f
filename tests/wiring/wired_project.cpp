#include "wired_project.hpp"

#include "support/paths.hpp"

#include <sstream>
#include <stdexcept>

using namespace support;

namespace {

constexpr const char* loadSolstrip = R"cmake(cmake_minimum_required(VERSION 3.25)
project(Game CXX)
set(CMAKE_CXX_STANDARD 20)
add_executable(Solstrip::solstrip IMPORTED)
set_property(TARGET Solstrip::solstrip PROPERTY IMPORTED_LOCATION "${SOLSTRIP}")
add_library(Solstrip::annotations INTERFACE IMPORTED)
target_include_directories(Solstrip::annotations INTERFACE "${SOLARIS}/tools/solstrip/include")
include("${SOLARIS}/cmake/solstrip_target.cmake")
)cmake";

Outcome succeeded(Outcome outcome) {
    if (outcome.status != 0) throw std::runtime_error(outcome.said());
    return outcome;
}

} // namespace

WiredProject::WiredProject(const std::string& commands, std::string generator) : generator_(std::move(generator)) {
    write("CMakeLists.txt", loadSolstrip + commands + "\n");
}

void WiredProject::write(const std::string& name, std::string_view text) const {
    writeFile(source() / name, text);
}

void WiredProject::replace(const std::string& name, std::string_view before, std::string_view after) const {
    std::string text = readFile(source() / name);
    write(name, text.replace(text.find(before), before.size(), after));
}

Outcome WiredProject::tryConfigure(const Words& options) const {
    Words command = {"cmake",
                     "-S",
                     source(),
                     "-B",
                     binary(),
                     "-G",
                     generator_,
                     "-DSOLSTRIP=" + solstripBinary(),
                     "-DSOLARIS=" + sourceRoot().string(),
                     "-DCMAKE_CXX_COMPILER=" + compiler()};
    command.insert(command.end(), options.begin(), options.end());
    return support::run(command);
}

void WiredProject::configure(const std::string& profile, Words options) const {
    options.push_back("-DSOLSTRIP_PROFILE=" + profile);
    succeeded(tryConfigure(options));
}

Outcome WiredProject::tryBuild(const Words& options) const {
    Words command = {"cmake", "--build", binary(), "--parallel", "2"};
    command.insert(command.end(), options.begin(), options.end());
    return support::run(command);
}

std::set<std::string> WiredProject::build(const Words& options) const {
    std::istringstream lines(succeeded(tryBuild(options)).out);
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
